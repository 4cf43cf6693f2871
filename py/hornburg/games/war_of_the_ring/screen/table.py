"""The table: it keeps the order being drafted, answers taps, and puts the parts together."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from hornburg.games.war_of_the_ring.content.aids import RINGS, TOKENS
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.nations import SIDE_OF
from hornburg.games.war_of_the_ring.orders import NO_CARDS_AFTER, NO_CARDS_IN, plays_no_more_cards
from hornburg.games.war_of_the_ring.rules.actions import choose_action, pay_toll
from hornburg.games.war_of_the_ring.rules.answers import DONE, Answer
from hornburg.games.war_of_the_ring.rules.battle import choose_combat_card
from hornburg.games.war_of_the_ring.rules.event_cards import play_event, play_free_card
from hornburg.games.war_of_the_ring.rules.events import TurnBegan
from hornburg.games.war_of_the_ring.rules.groups import pick_leavers
from hornburg.games.war_of_the_ring.rules.hands import discard_excess
from hornburg.games.war_of_the_ring.rules.knowledge import standing_forces
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.strength import open_battle
from hornburg.games.war_of_the_ring.rules.turn import allocate, choose_die, guide_the_ring
from hornburg.games.war_of_the_ring.screen import (
    aids,
    atlas,
    battle_panel,
    board,
    cards,
    fellowship_panel,
    gauges,
    hand,
    panel,
    prompts,
    sheets,
    summary,
    tray,
)
from hornburg.games.war_of_the_ring.screen.map_taps import (
    MapTaps,
    is_instant,
    refusal,
    taps_of,
    way_in_hand,
)
from hornburg.games.war_of_the_ring.screen.narration import ENDINGS, narrate
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.games.war_of_the_ring.screen.pacing import GREAT_MOMENTS, PAUSES, SOUNDS
from hornburg.games.war_of_the_ring.screen.scene import Scene
from hornburg.games.war_of_the_ring.screen.set_up import bid_in
from hornburg.games.war_of_the_ring.screen.steppers import Losses, Party
from hornburg.kernel import Event, IllegalChoice, Told, choice_id
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import Child, Cutscene, Group, Html, Screen, Sheet, TableHost, h, join, tap
from hornburg.ui.widgets import button

_PHASES = {"draw": "Cards", "fellowship": "Fellowship", "hunt": "The Hunt", "actions": "Actions"}
#: The questions whose sheet opens by itself.
_SHEETS = {
    **{it.name: "hand" for it in (play_event, play_free_card, pay_toll, discard_excess)},
    pick_leavers.name: "pick",
}


class WarScreen(Screen[War]):
    pauses, sounds = PAUSES, SOUNDS

    def __init__(self, host: TableHost[War]) -> None:
        super().__init__(host)
        self._scene = Scene()
        #: The question as the game asks it, and as far as the player has answered it. Both are
        #: None unless someone at this device decides.
        self._root: Order | None = None
        self._order: Order | None = None
        self._taps: MapTaps = {}
        self._picker: Party | Losses | None = None
        self._looking_at: list[str] = []
        self._focus = atlas.HEARTLANDS
        #: What others have done since the viewer's last decision, and the box round it.
        self._news: list[Event] = []
        self._glance: atlas.Box | None = None
        self._folded = False
        self._hinted: Answer | None = None
        self._asked: object = None
        self._shelf, self._query = "free-character", ""
        self._near_seat = ""

    @property
    def _open(self) -> Order:
        if self._order is None:
            raise IllegalChoice("The game is over." if self.game.result else "Wait for your turn.")
        return self._order

    def reset(self) -> None:
        position, game, meanwhile = self.position, self.game, self.host.meanwhile
        self._scene.follow(position, meanwhile)
        self._near_seat = position.seat or position.to_act or self._near_seat or game.seats[0]
        self._hinted = None
        self._folded &= game.battle is not None
        self._news = [it.event for it in meanwhile]
        # While others play the view follows each action, and at last shows them all together.
        seen = board.where(self._news if position.question else self._scene.events, game)
        fighting = [game.battle.origin, game.battle.region] if game.battle else []
        self._glance = atlas.box_round(seen) if meanwhile and set(seen) - set(fighting) else None
        if game.battle:
            self._look_at(fighting)
        elif game.hunt or ("guide" in self.host.details.series and not game.decisions):
            self._look_at_the_ring()
        else:
            own = [it.event for it in position.fresh if not meanwhile or it.at < meanwhile[0].at]
            self._look_at(board.where(own, game))
        self._root = Order(position) if position.question else None
        # A change of standing orders draws the same question again, under a sheet of its own.
        asked = (game.decisions, position.question)
        # The hand would hide how the last turn ended.
        hides_news = position.asks(discard_excess) and any(
            isinstance(it, TurnBegan) for it in self._scene.events[1:]
        )
        self._go_to(self._root, opens_sheet=asked != self._asked and not hides_news)
        self._asked = asked

    def _look_at(self, regions: list[str]) -> None:
        if regions:
            self._looking_at, self._focus = regions, atlas.box_round(regions)

    def _look_at_the_ring(self) -> None:
        self._look_at([self.game.fellowship.region or atlas.MOUNT_DOOM])

    def _go_to(self, order: Order | None, opens_sheet: bool = True) -> None:
        self._order, self._taps, self._picker = order, {}, None
        if order is None:
            return
        if order.before:
            self._glance = None
        self._taps = taps_of(order)
        if len(self._taps) == 1 and order.kind in ("recruit", "figure") and not order.selected:
            self._order = order = order.only_at(*self._taps)
        if order.kind == "group" or order.is_attack:
            self._picker = Party(order)
        elif order.kind == "loss":
            self._picker = Losses(order)
            self._look_at([] if self.game.battle else [self._picker.region])
        elif order.held == prompts.MOVE_FELLOWSHIP:
            self._look_at_the_ring()
        self._look_at(board.interest(order, self._taps, self._looking_at))
        if opens_sheet and order.draft.question in _SHEETS:
            self.host.app.open_sheet(_SHEETS[order.draft.question])

    # Drawing

    def status(self) -> Child:
        game = self.game
        turn = h("span", f"Turn {game.turn}", h("small", _PHASES[game.phase]))
        if not game.turn:
            turn = h("span", "Set-up")
        return h("span.war-status", turn, gauges.score(game))

    def _panel(self) -> panel.Panel | None:
        order, party = self._order, self._picker if isinstance(self._picker, Party) else None
        if order and (deciding := panel.for_decision(order, party)):
            return deciding
        if order and order.draft.drafted and self.position.asks(choose_die):
            return None
        if order and (order.asks(choose_action) or way_in_hand(order, self._taps)):
            return None
        if order and order.before and self.position.asks(guide_the_ring):
            return None
        shown = panel.for_events(self.position, self._scene, SIDE_OF[self._near_seat])
        if (
            shown
            and order
            and self.game.battle
            and plays_no_more_cards(self.game, self.host.orders)
        ):
            again = button("Ask me for combat cards again", tap("cards_again"), "quiet")
            return shown._replace(body=[shown.body, again])
        return shown

    def table(self) -> Child:
        shown = self._panel()
        return h(
            ".war",
            gauges.draw(self.host.app, self.game),
            board.draw(
                self.host.app,
                self.position,
                self._news or self._scene.events,
                self._order,
                self._taps,
                self._hinted,
                self._focus,
                self._glance,
            ),
            h(
                ".rail",
                shown and panel.draw(shown, self._folded),
                tray.open_hand(self.host.app, self.position, self._root),
            ),
            self._aids(),
        )

    def _aids(self) -> Child:
        """They lie on the map, and make way whenever it is needed."""
        game = self.game
        if not (game.tokens or game.dwarven_rings) or self._taps or game.battle or game.hunt:
            return None
        chosen = self._order.token if self._order else ""
        return self._with_hint(
            join(aids.draw(game, SIDE_OF[self._near_seat], self._root, chosen)), ""
        )

    def _chosen_die(self) -> str:
        drafting = self._order and self._order.draft.drafted and not self.game.die
        return self._open.game.die if drafting else ""

    def tray(self) -> Child:
        drawn = tray.draw(self.position, self._near_seat, self._root, self._chosen_die())
        return self._with_hint(drawn, "")

    def prompt(self) -> str:
        remark = self._picker.remark if isinstance(self._picker, Party) else ""
        return f"{prompts.prompt(self._open, self._taps)} {remark}".rstrip()

    def actions(self) -> Child:
        return self._with_hint(join(prompts.actions(self._open, self._taps, self._picker)), "pick:")

    def _with_hint(self, drawn: Html, verb: str) -> Html:
        if self._hinted is None:
            return drawn
        hook = f' data-tap="{verb}{choice_id(self._hinted)}"'
        return Html(drawn.replace(hook, f"{hook} data-hinted"))

    def question(self) -> str:
        order = self._open
        return allocate.name if order.held == prompts.MOVE_FELLOWSHIP else order.draft.question

    def rematches(self) -> Child:
        return len(self.game.seats) != 3 and button("Bid for sides", tap("bid_for_sides"))

    def narrate(self, event: Event, at: int) -> str:
        return narrate(event)

    def group(self, told: Sequence[Told]) -> Iterable[Group]:
        return summary.lines(told)

    @property
    def _audience(self) -> str:
        """The side that the people at this device play, or "" if they play both or neither."""
        players = self.host.details.players
        sides = {SIDE_OF[seat] for seat, it in players.items() if it.kind == HUMAN}
        return sides.pop() if len(sides) == 1 else ""

    def opening(self) -> Cutscene:
        from hornburg.games.war_of_the_ring.screen import cutscenes

        return cutscenes.opening(self._audience)

    def cutscene(self, event: Event) -> Cutscene | None:
        if not isinstance(event, GREAT_MOMENTS):
            return None
        from hornburg.games.war_of_the_ring.screen import cutscenes

        return cutscenes.moment(event)

    def finale(self) -> Cutscene:
        from hornburg.games.war_of_the_ring.screen import cutscenes

        result = self.game.result
        assert result
        return cutscenes.FINALES[result.reason, self._audience or SIDE_OF[result.winners[0]]]

    def ending(self) -> str:
        assert self.game.result
        return ENDINGS[self.game.result.reason]

    def aftermath(self) -> Child:
        return gauges.reckoning(self.game)

    def show_hint(self, answer: Answer) -> None:
        self._go_to(self._root, opens_sheet=False)
        self._hinted = answer
        self._look_at([it for it in answer[1:] if isinstance(it, str) and it in atlas.ANCHORS])

    # Taps

    def on_die(self, face: str) -> None:
        """A second tap puts the die down again."""
        again = face == self._chosen_die()
        self._go_to(self._root)
        if not again:
            self._pick([("die", face)])

    def on_token(self, kind: str) -> None:
        """A second tap puts the token down again."""
        again = kind == self._open.token
        self._go_to(self._root)
        if not again:
            self._pick([("token", kind)])

    def on_bid_for_sides(self, _: str) -> None:
        form, game = self.host.again(), self.game
        bid_in(form, RINGS if game.dwarven_rings and not game.tokens else TOKENS)
        self.host.app.start(form)

    def on_pick(self, choices: str) -> None:
        self._pick(choices.split())

    def _pick(self, answers: Sequence[Answer | str]) -> None:
        order = self._open
        held = order.holding(answers[:-1], answers[-1])
        self.host.app.close_sheet()
        # A slip of the finger on the map must not end an action beyond recall.
        final = (
            held.target
            and not way_in_hand(order, self._taps)
            and held.draft.after(answers[-1]).is_past_recall
        )
        if final or held.is_attack or held.held == prompts.MOVE_FELLOWSHIP:
            self._folded = False
            self._go_to(held)
        else:
            self._answer(answers)

    def _answer(self, answers: Sequence[Answer | str]) -> None:
        further = self._open.after(*answers)
        if further.is_open:
            self._go_to(further)
        else:
            self.host.play(*further.draft.drafted)

    def on_way(self, choice: str) -> None:
        order = self._open
        self.host.app.close_sheet()
        # Back leads to the map, however many ways have been looked at.
        self._go_to(replace(order.holding((), choice), before=order.before))

    def on_select(self, region: str) -> None:
        self._go_to(self._open.selecting(region))

    def on_back(self, _: str) -> None:
        self._go_to(self._open.before or self._root, opens_sheet=False)

    def on_region(self, region: str) -> None:
        """A tap on a region that is not lit, or just beside one that is."""
        order, found = self._order, self._taps.get(region)
        if order and found and is_instant(order, region, found):
            self._pick(found[0].answers)
        elif order and found and region != order.selected:
            self.on_select(region)
        elif order and order.before and region == board.origin_of(order):
            self.on_back("")
        elif order and order.selected and order.before and region in taps_of(order.before):
            self.on_select(region)
        elif order and (reason := refusal(order, region)) and not self._is_occupied(region):
            raise IllegalChoice(reason)
        else:
            self.host.app.open_sheet("region", region)

    def _is_occupied(self, region: str) -> bool:
        return any(region in it for it in standing_forces(self.game).values())

    def on_why(self, choice: str) -> None:
        self._open.game.validate(choice)

    def on_more(self, key: str) -> None:
        if self._picker:
            self._picker.step(key, up=True)

    def on_fewer(self, key: str) -> None:
        if self._picker:
            self._picker.step(key, up=False)

    def on_confirm(self, _: str) -> None:
        picker, order = self._picker, self._open
        if picker and picker.fault:
            raise IllegalChoice(picker.fault)
        self.host.app.close_sheet()
        if isinstance(picker, Losses):
            self.host.play_on(picker.player())
        elif picker:
            self._answer(picker.answers())
        elif order.held:
            self._answer([order.held])

    def on_no_more_cards(self, _: str) -> None:
        self.host.app.close_sheet()
        if self.position.asks(choose_combat_card):
            game = self.game
            self.host.set_order(NO_CARDS_AFTER, game.decisions)
            self.host.set_order(NO_CARDS_IN, open_battle(game).began)
            self.host.play(DONE)

    def on_cards_again(self, _: str) -> None:
        self.host.set_order(NO_CARDS_IN, None)

    def on_fold(self, _: str) -> None:
        self._folded = not self._folded

    def on_find(self, region: str) -> None:
        self.host.app.close_sheet()
        self._look_at([region])

    def on_shelf(self, shelf: str) -> None:
        self._shelf, self._query = shelf, ""

    def on_search_cards(self, _: str, text: str) -> None:
        self._query = text

    # Sheets

    def _own_order(self) -> Order | None:
        """The order, if the hand on show is that of the seat who is asked."""
        return self._order if self.position.seat == self.position.to_act else None

    def sheet_hand(self, _: str) -> Sheet:
        order = self._own_order()
        more = order and order.kind == "card" and prompts.plain_answers(order)
        return hand.sheet_hand(self.position, order, self.host.covered, more or None)

    def sheet_card(self, card: str) -> Sheet:
        if card not in CARDS:
            return Sheet("Character", cards.character(card))
        held = card in (cards.hand_of(self.position) or ())
        return Sheet("Card", hand.in_hand(self._own_order() if held else None, card))

    def sheet_pick(self, _: str) -> Sheet | None:
        picker, order = self._picker, self._order
        if picker is None or order is None:
            return None
        attacking = isinstance(picker, Party) and picker.group.purpose == "attack"
        question, mark, remark = str(self.prompt()).partition("? ")
        return Sheet(
            question + mark.strip(),
            [
                remark and h("small", remark),
                h(".entries", picker.rows()),
                isinstance(picker, Party)
                and attacking
                and not picker.fault
                and battle_panel.preview(order.game, picker.group, picker.picked),
                h("p.warn", picker.fault, data_say=True) if picker.fault else None,
                button(
                    picker.summary,
                    order.confirming(*picker.answers()),
                    "primary",
                    bool(picker.fault),
                ),
            ],
        )

    def sheet_actions(self, _: str) -> Sheet | None:
        order = self._order
        return prompts.sheet_actions(order) if order and order.asks(choose_action) else None

    def sheet_ways(self, _: str) -> Sheet | None:
        return prompts.sheet_ways(self._order, self._taps) if self._order else None

    def sheet_ring(self, _: str) -> Sheet | None:
        order = self._order
        return prompts.sheet_ring(order) if order and order.asks(choose_die) else None

    def sheet_reroll(self, _: str) -> Sheet | None:
        return aids.sheet_reroll(self._root) if self._root else None

    def sheet_aids(self, _: str) -> Sheet:
        return aids.sheet_aids(self.game)

    def sheet_region(self, region: str) -> Sheet:
        lit = region in self._taps
        reason = refusal(self._order, region) if self._order and not lit else ""
        return sheets.sheet_region(self.game, region, reason)

    def sheet_fellowship(self, _: str) -> Sheet:
        return fellowship_panel.sheet_fellowship(self.game)

    def sheet_hunt(self, _: str) -> Sheet:
        return fellowship_panel.sheet_hunt(self.game)

    def sheet_politics(self, _: str) -> Sheet:
        return sheets.sheet_politics(self.game)

    def sheet_forces(self, _: str) -> Sheet:
        return sheets.sheet_forces(self.game)

    def sheet_victory(self, _: str) -> Sheet:
        return sheets.sheet_victory(self.game)

    def sheet_dice(self, _: str) -> Sheet:
        return sheets.sheet_dice(self.game)

    def sheet_on_table(self, _: str) -> Sheet:
        return cards.sheet_table(self.position)

    def sheet_library(self, _: str) -> Sheet:
        return cards.sheet_library(self.position, self._shelf, self._query)
