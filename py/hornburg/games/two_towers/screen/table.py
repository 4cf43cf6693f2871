"""The game's screen: it keeps what the person has picked, and answers their taps."""

from collections.abc import Iterable, Sequence

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.answers import DONE, Answer
from hornburg.games.two_towers.rules.choices import ask_assign, ask_card
from hornburg.games.two_towers.rules.combat import ask_defender, ask_victim
from hornburg.games.two_towers.rules.knowledge import campaign_outcome
from hornburg.games.two_towers.rules.playing import (
    ask_action,
    ask_payment,
    open_top_card,
)
from hornburg.games.two_towers.rules.responses import ask_response
from hornburg.games.two_towers.rules.rounds import PHASES
from hornburg.games.two_towers.rules.set_up import score
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.games.two_towers.screen import cards, grouping, narration, prompts
from hornburg.games.two_towers.screen.campaign.saved import ROUTE, SERIES, enter_result, seating
from hornburg.games.two_towers.screen.decision import DIRECT, DRAFTED, OPENED, Decision
from hornburg.games.two_towers.screen.finder import Finder
from hornburg.games.two_towers.screen.news import BEAT, News, turned_up
from hornburg.games.two_towers.screen.pieces import Pieces
from hornburg.games.two_towers.screen.sheets import Sheets
from hornburg.games.two_towers.screen.spotlight import spotlight
from hornburg.games.two_towers.screen.tableau import Tableau
from hornburg.kernel import Event, HornburgError, Told
from hornburg.opponents.levels import LEVELS
from hornburg.ui import Child, Cutscene, Group, Screen, Sheet, TableHost, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, link, picture

REMEMBERED = 200
#: From these sizes on, a hand takes two rows on a narrow, a usual and a wide screen. See hand.css.
_HANDFULS = (("six", 6), ("seven", 7), ("ten", 10))
_SOUNDS = {
    "horn": (events.StageShown,),
    "crash": (events.Destroyed,),
    "hit": (events.EnemyStruck, events.PlayerStruck),
    "magic": (events.Used,),
    "card": (events.Revealed, events.Played, events.Drew),
    "move": (events.Committed, events.Moved),
}
_WORTH_A_PAUSE = (events.EnemyStruck, events.PlayerStruck, events.QuestResolved, events.Destroyed)
_PARTNERS_MOVES = (events.Played, events.Used, events.Committed, events.Chose)
_SCORE = {
    "threat": "Threat",
    "dead_heroes": "Fallen heroes",
    "damage": "Damage on heroes",
    "rounds": "Rounds",
    "victory": "Victory points",
    "total": "Score (lower is better)",
}


class SagaScreen(Screen[Saga]):
    sounds = _SOUNDS

    def __init__(self, host: TableHost[Saga]) -> None:
        super().__init__(host)
        self._events: list[Told] = []
        self._campaign: Child = None
        self._sheets = Sheets(host, Finder())
        self.on_find, self.on_filter = self._sheets.finder.on_find, self._sheets.finder.on_filter
        self.on_browse, self.on_stop = self._sheets.on_browse, self._sheets.on_stop
        self.on_everywhere = self._sheets.on_everywhere

    def reset(self) -> None:
        self.decision = self._sheets.decision = Decision(self.position)
        recent, now = self.position.recent, self.game.decisions
        # The game's own log is short, and a partner's turn can be longer.
        start = recent[0].at if recent else now + 1
        self._events = [it for it in self._events[-REMEMBERED:] if it.at < start] + recent
        last_decided = max(self.host.details.seen.values(), default=0)
        self._news = News(self._events, min(last_decided, now))
        # The first stage would cover the heroes that a lesson points at.
        is_taught = "guide" in self.host.details.series and self.game.phase == "setup"
        self._showing = [] if is_taught else turned_up(self.position.events)
        self._reading = False

    @property
    def _seat(self) -> str:
        """Whose side of the table is nearest."""
        return self.position.seat or self.position.to_act or self.game.seats[0]

    def _pieces(self) -> Pieces:
        return Pieces(self.decision, self._news, self._reading, self._seat)

    # Drawing

    def status(self) -> Child:
        phase = self.game.phase
        pips = [h("i", cls="now" if it == phase else None) for it in PHASES]
        words = "Setting up" if phase == "setup" else f"Round {self.game.turn} · {phase.title()}"
        return h("span.tt-status", words, h("span.tt-pips", pips))

    def table(self) -> Child:
        tableau = Tableau(self._pieces(), self._seat, self.host.name)
        scenario = self.host.details.scenario
        return h(
            ".tt-table",
            h(".tt-scenery.enlarged", picture(f"land-of-{scenario}")),
            tableau.quest_line(),
            tableau.zones(scenario),
            h(
                ".tt-under",
                tableau.strip(self._seat),
                not self.game.result and spotlight(self.decision, self._news, self._seat),
                self._magnifier(),
            ),
            self._showcase(),
            cls=classes(unbegun=self.game.quest == NONE),
        )

    def _magnifier(self) -> Child:
        """While taps pick cards, this makes them open cards instead."""
        if not self.position.asks(*DRAFTED, *DIRECT, ask_payment):
            return None
        # While reading, it is the only way back to the choices.
        action = {**tap("read"), "data-advance": self._reading}
        pressed = str(self._reading).lower()
        return h(
            "button.tt-read", icon("ui-zoom-in"), h("small", "Read"), action, aria_pressed=pressed
        )

    def _showcase(self) -> Child:
        """Cards that have just turned up, each held over the table for a moment."""
        shown = [
            h(
                ".tt-shown",
                h("b.tt-caption", caption),
                cards.face(CARDS[card_id]),
                style=f"--place:{sum(it[2] for it in self._showing[:place])};--beats:{beats}",
                cls="shadow" if caption == "Shadow" else None,
                data_tap="dismiss:",
            )
            for place, (caption, card_id, beats) in enumerate(self._showing)
        ]
        key = f"shown-{self.game.decisions}"
        return shown and h(".tt-showcase", shown, id=key, aria_hidden="true")

    def tray(self) -> Child:
        decision, pieces, seat = self.decision, self._pieces(), self.position.seat
        held = [ref for ref in decision.known.hand(seat) if ref] if seat else []
        held.sort(key=lambda ref: (ref.uid not in decision.by_card, CARDS[ref.id].cost, ref.id))
        hand = [pieces.out_of_play(*ref) for ref in held]
        if seat and (top := open_top_card(decision.game, seat)) != NONE:
            held.append(decision.game.ref(top))
            hand.append(pieces.out_of_play(*held[-1], "Top of deck"))
        hand += [
            pieces.ghost(uid, card_id, "Discarded")
            for uid, (card_id, whose) in self._news.shed.items()
            if whose == seat and uid not in self._news.gone
        ]
        in_hand = {ref.uid for ref in held}
        offers = [
            pieces.out_of_play(uid, decision.game.names[uid], self._whereabouts(uid), "offer")
            for uid in decision.by_card
            if uid not in in_hand and self._needs_offering(uid)
        ]
        resting = decision.position.asks(*DRAFTED, *DIRECT, ask_defender, ask_victim, ask_payment)
        empty = "Your hand is empty." if seat else "Hands are covered."
        return (
            offers and h(".tt-cards.offers", offers, role="group", aria_label="Cards on offer"),
            h(
                ".tt-cards.hand",
                hand or h("small", empty),
                style=f"--held:{len(hand)};--half:{min(6, (len(hand) + 1) // 2)}",
                cls=classes(*(it for it, size in _HANDFULS if len(hand) >= size), resting=resting),
            ),
        )

    def _needs_offering(self, uid: int) -> bool:
        """Whether a card that can be chosen has no tile of its own on the table."""
        position, card = self.decision.position, self.decision.game.board.get(uid)
        if position.asks(*OPENED) and card:
            return card.zone == "attached" and not self._is_drawn(card.host)
        return not self._is_drawn(uid)

    def _is_drawn(self, uid: int) -> bool:
        return self.decision.game.card(uid).zone not in ("", "attached")

    def _whereabouts(self, uid: int) -> str:
        game = self.decision.game
        if (host := game.card(uid).host) != NONE:
            return f"On {game.title(host)}"
        return "In discard" if uid in game.discards(game.owners[uid]) else ""

    def question(self) -> str:
        """Damage that a card shares out is no Archery, and is explained with other effects."""
        position = self.decision.position
        is_an_effect = position.asks(ask_assign) and self.game.source != NONE
        return ask_card.name if is_an_effect else position.question

    def prompt(self) -> Child:
        if self._reading:
            return "Tap any card to read it. Tap Read again to go on choosing."
        return prompts.words(self.decision)

    def actions(self) -> Child:
        return prompts.buttons(self.decision, self.host.name)

    def menu(self) -> Child:
        return [
            button([icon("ui-layers"), "Piles"], opens("piles", "encounter")),
            button([icon("ui-search"), "Browse the cards"], opens("browser")),
            self.position.question and button([icon("ui-hand"), "Stops"], opens("stops")),
        ]

    # Taps

    def on_dismiss(self, _: str) -> None:
        self._showing = []

    def on_open(self, uid: str) -> None:
        self._showing = []
        self.host.app.open_sheet("card", uid)

    def on_toggle(self, uid: str) -> None:
        self._showing = []
        self.decision.toggle(int(uid))

    def on_take_all(self, _: str) -> None:
        self.decision.take_all()

    def on_pick(self, uid: str) -> None:
        self._showing = []
        self.decision.pick(int(uid))

    def on_read(self, _: str) -> None:
        self._reading = not self._reading

    def on_confirm(self, _: str) -> None:
        if self.decision.draft:
            self.host.play(*self.decision.draft, DONE)

    def on_buy(self, arg: str) -> None:
        answer = self.position.answer(ask_action, arg) or self.position.answer(ask_response, arg)
        if answer and (paying := self._sheets.at_payment(answer)):
            self.host.play(answer, paying.answers(ask_payment)[0])

    def show_hint(self, answer: Answer) -> None:
        self._reading = False
        self.decision.point_at(answer)

    def sheet_card(self, uid: str) -> Sheet | None:
        return self._sheets.card(int(uid))

    def sheet_printed(self, card_id: str) -> Sheet:
        return self._sheets.printed(card_id)

    def sheet_browsed(self, card_id: str) -> Sheet:
        return self._sheets.printed(card_id, "browser")

    def sheet_payments(self, _: str) -> Sheet | None:
        return self._sheets.payments()

    def sheet_questing(self, _: str) -> Sheet:
        return self._sheets.questing()

    def sheet_piles(self, whose: str) -> Sheet:
        return self._sheets.piles(whose)

    def sheet_browser(self, _: str) -> Sheet:
        return self._sheets.browser()

    def sheet_stops(self, _: str) -> Sheet:
        return self._sheets.stops()

    # The story

    def narrate(self, event: Event, at: int) -> str:
        return narration.narrate(event, self._called)

    def _called(self, seat: str) -> str:
        return "you" if len(self.host.details.players) == 1 else self.host.name(seat)

    def group(self, told: Sequence[Told]) -> Iterable[Group]:
        return grouping.group(told, self._called)

    def opening(self) -> Cutscene:
        from hornburg.games.two_towers.screen import cutscenes

        return cutscenes.OPENINGS[self.host.details.scenario]

    def cutscene(self, event: Event) -> Cutscene | None:
        if not grouping.may_be_a_moment(event):
            return None
        from hornburg.games.two_towers.screen import cutscenes

        return cutscenes.moment(event)

    def finale(self) -> Cutscene:
        from hornburg.games.two_towers.screen import cutscenes

        reason = self.game.result.reason if self.game.result else ""
        return cutscenes.finale(self.host.details.scenario, reason)

    def linger(self, events: Sequence[Event]) -> int:
        if shown := turned_up(events):
            return BEAT * sum(it[2] for it in shown)
        players = self.host.details.players
        for event in events:
            if isinstance(event, _WORTH_A_PAUSE) or (
                isinstance(event, _PARTNERS_MOVES) and players[event.seat].kind in LEVELS
            ):
                return 700
        return 0

    def ending(self) -> str:
        reason = self.game.result.reason if self.game.result else ""
        return narration.ENDINGS.get(reason, "The quest has failed.")

    def aftermath(self) -> Child:
        parts = score(self.game) if self.game.result and self.game.result.winners else {}
        lines = [h("li", words, h("b", parts[it])) for it, words in _SCORE.items() if parts]
        return lines and h("ul.tt-ledger.score", lines), self._campaign

    def finished(self) -> None:
        details = self.host.details
        abandoned = seating(self.host.app, str(details.series.get(SERIES))).abandoned
        if SERIES in details.series and (details.copy_of or details.id in abandoned):
            self._campaign = button("Enter this in the campaign log", tap("enter_result"))
        else:
            self.on_enter_result("")

    def on_enter_result(self, _: str) -> None:
        details, outcome = self.host.details, campaign_outcome(self.game)
        if not outcome or SERIES not in details.series:
            return
        try:
            entered = enter_result(self.host.app, details.series[SERIES], details.id, outcome)
        except HornburgError as error:
            words = f"The campaign log is not updated: {error} Open this game again to retry."
            self._campaign = h("p.tt-notice.bad", words)
            return
        if entered is None and details.by_link:
            words = "The campaign’s log is on another device, which starts the next part."
            self._campaign = h("p.tt-notice", words)
        elif entered is None:
            words = "This browser has no log for the campaign. Import it, then reopen this game."
            self._campaign = h("p.tt-notice", words)
        else:
            self._campaign = link("To the campaign log", f"{ROUTE}/{entered[0]}", "primary")
