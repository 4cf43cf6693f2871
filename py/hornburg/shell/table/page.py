"""The table: a game's own screen inside the frame that every game shares."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from hornburg.kernel import Answer, HornburgError, IllegalChoice, Json, Told, choice_id
from hornburg.opponents.autoplay import orders_of
from hornburg.opponents.levels import LEVELS
from hornburg.shell.table.cinema import Cinema, HeldDevice
from hornburg.shell.table.coach import Coach
from hornburg.shell.table.defaults import DefaultOrders
from hornburg.shell.table.host import Onlooker
from hornburg.shell.table.layout import draw_table
from hornburg.shell.table.menu import Menu
from hornburg.shell.table.recap import Recap
from hornburg.shell.table.rerun import Reruns
from hornburg.shell.table.seating import Seating
from hornburg.shell.table.warning import LossWarning
from hornburg.table import record, sequels
from hornburg.table.flow import Flow
from hornburg.table.holder import DeviceHolder
from hornburg.table.sitting import Sitting
from hornburg.ui import Child, Html, Position

if TYPE_CHECKING:
    from hornburg.shell.app import App
    from hornburg.shell.table.company import Company
    from hornburg.shell.table.planning import Planner


class TablePage(Onlooker):
    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        self.cinema = Cinema(self)
        self.flow = Flow(sitting, HeldDevice(app, self.cinema), self)
        self.holder = DeviceHolder(sitting)
        self.coach = Coach(app, sitting)
        self.recap, self.reruns = Recap(self), Reruns(self)
        self._menu, self._seating = Menu(self), Seating(self)
        self._warning = LossWarning(app, sitting)
        self._defaults = DefaultOrders(app, sitting)
        #: None, empty while the worker thinks, then its "choice" and "why".
        self.hint: Json | None = None
        #: In a game between devices.
        self.company: Company | None = None
        if sitting.details.by_link:
            from hornburg.shell.table import company

            self.company = company.Company(self)

    @property
    def planner(self) -> "Planner | None":
        return self.company.planning.showing if self.company else None

    def helpers(self) -> tuple[object, ...]:
        menu = self._menu
        sheets = (self._warning, self._seating, menu, menu.reader, menu.preferences)
        screen = self.planner.screen if self.planner else self.reruns.screen
        others = self.company.helpers() if self.company else ()
        return (screen, *sheets, self.recap, self.reruns, self.cinema, self.coach, *others)

    def enter(self) -> None:
        platform = self.shell.platform
        platform.do("awake", "yes" if self.shell.settings.awake else "")
        if self.company:
            self.company.enter()
        self.cinema.raise_curtain()
        self.flow.start()
        if self.flow.asked and any(it.kind in LEVELS for it in self.sitting.players.values()):
            platform.later(400, partial(platform.do, "warm", self.game_id))

    def leave(self) -> None:
        self.flow.stop()
        if self.company:
            self.company.leave()
        self.reruns.stop()
        self.cinema.clear()
        self._defaults.move_on()
        self.shell.platform.do("awake", "")

    def storage_changed(self) -> None:
        games = self.shell.saved_games
        if games.library.overtaken(self.sitting):
            self.catch_up()
        elif games.has(self.details.id):
            return
        elif games.storage.emptied:
            games.save(self.sitting, dated=False)
        else:
            self.app.go("#/saved", replace=True)
            removed = games.library.records(self.sitting)
            self.app.offer_undo("That game was deleted in another tab.", removed)

    @property
    def veiled(self) -> bool:
        return self.cinema.is_showing

    def draw(self) -> Child:
        table = self.forgiving(partial(draw_table, self))
        self._opening = False
        return table

    def touch_up(self, html: Html) -> Html:
        return html if self.planner else self._warning.mark(self.position, html)

    # The flow's audience

    def linger(self, since: int) -> int:
        viewer = self.holder.viewer
        if not self._looked:
            self.look_at(self.sitting.game, viewer, [], asked=False)
        fresh = self.events_after(since)

        def watch() -> int:
            unseen = Position(self.sitting.game, viewer, False, fresh, self.story.read)
            return max(self.screen.linger(unseen.events), self.cinema.would_show(fresh))

        return self.forgiving(watch)

    def would_cover(self, seat: str) -> bool:
        return self.holder.would_cover(seat)

    def answer_for(self, seat: str) -> None:
        self._defaults.answer_for(seat)

    def show(self, since: int) -> None:
        game, asked = self.sitting.game, self.flow.asked
        if since < game.decisions and self.holder.has_secrets_on_show:
            self.holder.follow_play(self.flow.next_question())
        self.holder.follow(asked)
        if self.handing_over:
            self.app.close_sheet()
        self.hint = None
        self.reruns.stop()
        self.recap.follow()
        sheet, fresh = self.shell.overlay.sheet, self.events_after(since)
        self.look_at(game, self.holder.viewer, fresh, asked is not None)
        self.coach.look(self.position)
        self._note_result()
        self.forgiving(partial(self.cinema.follow, fresh, sheet))
        if not self.cinema.is_showing:
            self.forgiving(self._make_a_sound)
        if self.company:
            self.company.follow()

    def _note_result(self) -> None:
        """Called for a game under way too, since its end may have been undone."""
        games, over = self.shell.saved_games, self.sitting.game.result is not None
        if record.note_result(self.shell.settings, self.sitting):
            self.shell.save_settings()
        if over:
            self.screen.finished()
        due, verdict = self.screen.match_standing() if over else (False, "")
        if sequels.note_standing(games, self.details, due, verdict):
            games.save(self.sitting, dated=False)

    @property
    def is_uncounted(self) -> bool:
        ids = (self.details.id, self.details.copy_of)
        counted = any(record.is_counted(self.shell.settings, it) for it in ids)
        return not counted and record.entry_for(self.sitting) is not None

    def on_count(self, _: str) -> None:
        self.details.counts = True
        self.shell.saved_games.save(self.sitting, dated=False)
        record.note_result(self.shell.settings, self.sitting)
        record.count(self.shell.settings, self.details.id, True)
        self.shell.save_settings()

    def catch_up(self) -> None:
        self.shell.saved_games.unsaved.pop(self.details.id, None)
        self.shell.visit(self.shell.route)
        self.app.toast("This game has moved on in another tab, and this one has caught up.")

    def _make_a_sound(self) -> None:
        self.sound(self.screen.sound(self.position.events) if self.position.events else "")

    # What the screen may ask for

    @property
    def handing_over(self) -> bool:
        return self.holder.must_hand_over(self.flow.asked)

    @property
    def covered(self) -> bool:
        return self.holder.shared and self.holder.viewer is None

    @property
    def meanwhile(self) -> Sequence[Told]:
        return self.recap.meanwhile()

    @property
    def seat(self) -> str | None:
        return self.flow.asked or self.holder.viewer

    def play(self, *answers: Answer) -> None:
        choices = [choice_id(it) for it in answers]
        if not self._warning.holds_back(self.position, choices, partial(self.play, *answers)):
            waiting = iter(choices)
            self._decide(lambda game: next(waiting, None))

    def play_on(self, next_answer: Callable[[Any], Answer | None]) -> bool:
        self._warning.drop_question()
        self._carry_out(next_answer, [])
        return self._warning.waiting() is None

    def _carry_out(self, order: Callable[[Any], Answer | None], first: list[str]) -> None:
        """A group order stops short of a fatal choice, and goes on once that is confirmed."""

        def next_choice(game: Any) -> str | None:
            answer = first.pop() if first else order(game)
            if answer is None:
                return None
            choice = choice_id(answer)
            now = Position(game, self.position.seat)
            resume = partial(self._carry_out, order, [choice])
            return None if self._warning.holds_back(now, [choice], resume) else choice

        self._decide(next_choice)

    def _decide(self, next_choice: Callable[[Any], str | None]) -> None:
        if self.handing_over:
            raise IllegalChoice("The device must be handed over first.")
        started = False

        def checked(game: Any) -> str | None:
            nonlocal started
            choice = next_choice(game)
            if choice is not None and not started:
                game.validate(choice)
                started = True
                self._move_on()
                self.recap.note_decision()
                self.coach.note_decision()
            return choice

        self.flow.decide(checked)

    def _move_on(self) -> None:
        self.cinema.clear()
        self.app.close_sheet()
        self.shell.overlay.clear_toast()
        self._defaults.move_on()

    def explain(self, answer: Answer) -> None:
        if self.flow.asked is None or self.handing_over:
            raise IllegalChoice(
                "The game is over." if self.sitting.game.result else "Wait for your turn."
            )
        self.position.game.validate(choice_id(answer))

    def set_order(self, name: str, value: Any) -> None:
        if self.seat is None:
            raise IllegalChoice("Standing orders can be given on your turn.")
        orders = self.sitting.players[self.seat].orders
        if any(it.name == name for it in orders_of(self.game_id).offered) and value is not None:
            self.shell.settings.orders.setdefault(self.game_id, {})[name] = value
            self.shell.save_settings()
        self.flow.change(partial(_put, orders, name, value))

    # Taps

    def on_choice(self, choice: str) -> None:
        (self.planner or self).play(choice)

    def on_undo(self, _: str) -> None:
        self._move_on()
        self._warning.forget()
        self.flow.change(self._undo)

    def _undo(self) -> None:
        was_over = self.sitting.game.result is not None
        self.sitting.undo()
        if was_over:
            record.take_back(self.shell.settings, self.details.id)
            self.shell.save_settings()

    def on_skip(self, _: str) -> None:
        self.flow.skip()

    def on_retry(self, _: str) -> None:
        self.flow.stop()
        self.flow.start()

    def on_take(self, seat: str) -> None:
        self.holder.take(seat)
        self.app.close_sheet()
        self.show(self.sitting.game.decisions)

    def on_peek(self, _: str) -> None:
        self.app.open_sheet("peek")

    def on_cover(self, _: str) -> None:
        self.holder.cover()
        self._move_on()
        self.show(self.sitting.game.decisions)

    def on_hint(self, _: str) -> None:
        if self.covered:
            raise HornburgError(
                "A hint may betray your secrets. Show them first, with the eye at the top."
            )
        if self.hint is not None:
            self.hint = None
        elif self.flow.asked:
            self.hint = {}
            in_two = self.position.question in self.screen.hinted_in_two
            self.flow.ask_worker("hints" if in_two else "hint", self._advise)

    def _advise(self, reply: Json) -> None:
        if self.hint is None:
            return
        if "error" in reply:
            self.hint = None
            self.shell.common.report_fault(reply["error"])
        else:
            self.hint = reply
            self.screen.show_hint(self.sitting.game.validate(reply["choice"]))
            if "then" in reply:
                ahead = self.position.after(reply["choice"]).game
                self.screen.show_hint(ahead.validate(reply["then"]))


def _put(orders: Json, name: str, value: Any) -> None:
    if value is None:
        orders.pop(name, None)
    else:
        orders[name] = value
