"""Answering ahead while a friend is to play: the sheet of answers, and planning on the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hornburg.kernel import Answer, Game, IllegalChoice, choice_id
from hornburg.opponents.ahead import PLANS, Draft, Plan, ahead_of, as_order
from hornburg.opponents.autoplay import orders_of
from hornburg.shell.table.host import Onlooker
from hornburg.ui import Child, Html, Sheet, h, join, opens, tap
from hornburg.ui.widgets import button, icon, icon_button, option_field, picked

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage


class Planner(Onlooker):
    """The game's own screen, on the position as it would be if the other side did nothing."""

    def __init__(self, page: "TablePage", draft: Draft, done: Callable[[Plan], None]) -> None:
        super().__init__(page.shell, page.sitting)
        self._draft, self._done = draft, done
        self.look_at(draft.game, draft.seat, [], asked=True)

    def play_on(self, next_answer: Callable[[Any], Answer | None]) -> bool:
        draft = self._draft
        while draft.is_open and (answer := next_answer(draft.game)) is not None:
            draft.choose(choice_id(answer))
        if draft.is_open:
            self.look_at(draft.game, draft.seat, [], asked=True)
        else:
            self._done(draft.plan)
        return True

    def explain(self, answer: Answer) -> None:
        self.position.game.validate(choice_id(answer))

    def set_order(self, name: str, value: Any) -> None:
        raise IllegalChoice("That cannot be part of a plan.")

    def voice(self) -> Html:
        words = "You are planning your next action. Nothing is played yet."
        return h("aside.asking.planning", h("p", icon("ui-pencil"), " ", words), id="asking")

    def footer(self) -> Html:
        actions = join(self.screen.actions())
        return h(
            "footer.prompt",
            icon_button("ui-x", "Stop planning", tap("end_plan")),
            h("p.question", h("span", self.screen.prompt()), data_say=True, tabindex=-1),
            actions and h(".actions", actions),
            id="prompt",
            cls="" if actions else "bare",
        )


class Planning:
    def __init__(self, page: "TablePage") -> None:
        self._page, self._app, self._sitting = page, page.shell, page.sitting
        self._ahead = ahead_of(page.game_id)
        self.showing: Planner | None = None

    @property
    def _seat(self) -> str | None:
        """Whose answers may be given now."""
        page = self._page
        is_waiting = page.flow.waiting_for is not None and page.flow.asked is None
        return page.seat if self._ahead and is_waiting and not self._sitting.is_held else None

    def _known(self, seat: str) -> Game:
        return self._sitting.game.redeal(unknown_to=seat, seed=0)

    def stop(self) -> None:
        self.showing = None

    def button(self) -> Child:
        return self._seat and button([icon("ui-list-checks"), "Answer ahead"], opens("ahead"))

    def _fields(self, game: Game, seat: str, verb: str) -> Child:
        orders = self._page.orders
        return [
            option_field(it, orders[it.name] if orders.get(it.name) in it.allowed else "", verb)
            for it in (self._ahead.questions(game, seat) if self._ahead else ())
        ]

    def with_the_link(self, to: str) -> Child:
        """In a battle, a few answers spare several more links."""
        seat = self._seat
        if not (self._ahead and seat and self._ahead.is_pressing(self._sitting.game, seat)):
            return None
        fields = self._fields(self._known(seat), seat, f"ahead_of_link:{to}")
        return [h("h3", "Answer ahead, to send fewer links"), fields]

    def sheet_ahead(self, _: str) -> Sheet | None:
        ahead, seat, orders = self._ahead, self._seat, self._page.orders
        if not (ahead and seat):
            return None
        game = self._known(seat)
        plans, draft = ahead.plans_to_come(game, seat, orders)
        planned = [h("li", it.words) for it in plans]
        ways = [
            draft is not None
            and button(
                [icon("ui-pencil"), "Plan another" if plans else "Plan my next action"], tap("plan")
            ),
            bool(plans) and button("Forget them" if plans[1:] else "Forget it", tap("unplan")),
        ]
        return Sheet(
            "Answer ahead",
            [
                h("p", "Each answer saves waiting. Your friend learns it only when it is played."),
                bool(draft or plans)
                and h(
                    ".field",
                    planned and h("ol.plans", planned),
                    h(".row", ways),
                    h("small", ahead.caution),
                ),
                self._fields(game, seat, "ahead"),
                bool(orders_of(game.id).offered)
                and button("Standing orders", opens("orders"), "quiet"),
                button("Done", tap("close"), "primary"),
            ],
        )

    def on_ahead(self, arg: str) -> None:
        if self._ahead and (seat := self._seat):
            name, value = picked(self._ahead.questions(self._known(seat), seat), arg)
            self._page.set_order(name, value or None)

    def on_plan(self, _: str) -> None:
        if not (self._ahead and (seat := self._seat)):
            return
        plans, draft = self._ahead.plans_to_come(self._known(seat), seat, self._page.orders)

        def keep(plan: Plan) -> None:
            self._page.set_order(PLANS, as_order([*plans, plan]))
            self._app.open_sheet("ahead")

        if draft:
            self._app.close_sheet()
            self.showing = Planner(self._page, draft, keep)

    def on_unplan(self, _: str) -> None:
        self._page.set_order(PLANS, None)

    def on_end_plan(self, _: str) -> None:
        self.stop()
        self._app.open_sheet("ahead")
