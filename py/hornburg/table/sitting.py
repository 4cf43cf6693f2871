"""One game with its players, its history and its undo."""

import json
import time
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from heapq import merge
from itertools import takewhile
from typing import Literal, TypeAlias

from hornburg.kernel import (
    BadSetUp,
    Game,
    HornburgError,
    IllegalChoice,
    Json,
    LogEntry,
    Record,
    Result,
    catalog,
    require,
)
from hornburg.kernel.game import new_game, settle_seed
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import save
from hornburg.opponents.autoplay import HUMAN, KINDS, LINK, Player, orders_of, routine, sound_orders
from hornburg.opponents.levels import LEVELS
from hornburg.table.contact import Contact, Mailbox, Request
from hornburg.table.history import History, without_log
from hornburg.table.store import is_id, new_id

LONGEST_NAME = 24
MOST_TAKE_BACKS = 300
KEPT_POSITIONS = 12
#: In characters. Details are stored unpacked, and their orders and series are free JSON.
LARGEST_DETAILS = 20_000
MOST_NOTES = 100
#: In seconds: how long a rematch is listened for, and the next part of a campaign.
REMATCH_TIME, SERIES_TIME = 3 * 86_400, 30 * 86_400

#: A position that was sent as a link: its number of decisions, and its checksum.
Stamp: TypeAlias = tuple[int, int]


def bug_report(game: Game | None, choice: str | None, trace: str) -> str:
    """A file that `hornburg.load` reads, so that playing its choice reproduces the fault."""
    state = json.loads(save(game)) if game else None
    return json.dumps(
        {"hornburg": "report", "format": 1, "choice": choice, "error": trace, "save": state}
    )


class RulesFault(HornburgError):
    """The rules raised an exception. The game is as it was."""

    def __init__(self, game: Game, choice: str | None, trace: str) -> None:
        super().__init__("Something went wrong inside Hornburg. Your game is as it was.")
        self.trace = trace
        self.report = bug_report(game, choice, trace)


@dataclass(slots=True, frozen=True)
class Note(Record):
    """Something done beside the game that every player's log must show."""

    #: The number of decisions made by then.
    at: int
    kind: Literal["joined", "moved", "took", "left", "undid", "went-back", "switched", "took-back"]
    seat: str
    #: For a seat that was taken: one that the taker held already.
    by: str = ""


@dataclass(slots=True, kw_only=True)
class Details(Record):
    """All about a sitting but the game itself; enough to list it without loading any rules."""

    id: str
    game: str
    scenario: str
    players: dict[str, Player]
    #: Deals this game again, and seeds the computer.
    seed: int
    #: Any move may be taken back.
    casual: bool = False
    #: The match, campaign or guide that it belongs to. Its contents are the game screen's.
    series: Json = field(default_factory=dict)
    revision: int = 0
    #: Seconds since 1970.
    updated: int = 0
    #: See `Game.own_title`.
    own_title: str = ""
    turn: int = 0
    to_act: str | None = None
    result: Result | None = None
    #: The decision counts that undo goes back to, and the seat whose decisions they are.
    undo: list[int] = field(default_factory=list)
    undo_seat: str = ""
    #: By seat, the decision count just after its last own decision: where its recap starts.
    seen: dict[str, int] = field(default_factory=dict)
    #: The decision count of the last position that was sent or received as a link.
    shared: int = 0
    #: By seat, the last positions that its holder sent after playing. See `lineage`.
    sent: dict[str, list[Stamp]] = field(default_factory=dict)
    #: The seats that someone has sat down in, on any device.
    seated: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    #: The id that this game had, before it went its own way and was kept beside the other.
    copy_of: str = ""
    #: Whether its result belongs in this device's record.
    counts: bool = True
    #: The game before it in a match; whether a game after it is still to come or has begun; and
    #: the match's verdict, once there is one.
    after: str = ""
    sequel: Literal["", "due", "begun"] = ""
    verdict: str = ""
    #: The id of the game after it, where that does not follow from its own.
    sequel_id: str = ""
    #: Whether it has been played on since it was last sent.
    unsent: bool = False
    #: The undo stops of `undo_seat` when undo last closed, in a game between devices.
    last_go: list[int] = field(default_factory=list)
    #: The latest request to take a move back, and how many have been granted.
    request: Request | None = None
    take_backs: int = 0
    #: The mailbox that some player has chosen for it. See `Contact.mailbox` for this one's choice.
    mailbox: Mailbox | None = None
    contact: Contact | None = None

    def seats_of(self, kind: str) -> list[str]:
        return [seat for seat, player in self.players.items() if player.kind == kind]

    @property
    def by_link(self) -> bool:
        return bool(self.seats_of(LINK))

    @property
    def is_prelude(self) -> bool:
        prelude = catalog.manifest(self.game).prelude
        return prelude is not None and tuple(self.players) in dict(prelude.seating).values()

    @property
    def in_progress(self) -> bool:
        waiting = self.result is None or self.sequel == "due" or self.unsent
        in_the_post = self.contact is not None and (self.contact.due or self.contact.unread)
        return (waiting or in_the_post) and not self.is_frozen

    @property
    def wants_us(self) -> bool:
        """Whether, in a game between devices, the others wait for this one."""
        ours, request = self.seats_of(HUMAN), self.open_request
        asks = request is not None and not set(ours) <= set(request.agreed)
        return self.by_link and (self.to_act in ours or self.unsent or asks or self._runs_computer)

    @property
    def _runs_computer(self) -> bool:
        leads = self.contact is not None and not self.contact.follows
        return leads and self.to_act is not None and self.players[self.to_act].kind in LEVELS

    @property
    def expects_post(self) -> bool:
        """A finished game is listened to for a while, as a rematch may follow."""
        contact = self.contact
        if contact is None or contact.mailbox is None:
            return False
        patience = SERIES_TIME if self.series and not self.verdict else REMATCH_TIME
        is_recent = time.time() < self.updated + patience
        return self.in_progress or (is_recent and not (contact.invitation or contact.next_game))

    @property
    def open_request(self) -> Request | None:
        """It lapses when its asker plays on, or the game ends."""
        request = self.request
        if request is None or request.refused or self.result or request.after != self.take_backs:
            return None
        return request if self.seen.get(request.seat, 0) <= request.at else None

    @property
    def is_frozen(self) -> bool:
        """Playing on in a copy of a game by link would show its secrets, and tell nobody."""
        return bool(self.copy_of) and self.by_link and self.result is None

    def add_notes(self, *notes: Note) -> None:
        every = dict.fromkeys([*self.notes, *notes])
        self.notes = sorted(every, key=lambda it: it.at)[-MOST_NOTES:]


def _moment(it: LogEntry | Note) -> int:
    return it.at if isinstance(it, Note) else it[0]


class Sitting:
    def __init__(self, details: Details, game: Game, history: History) -> None:
        self.details = details
        self.game = game
        self.history = history
        #: The text last read from or written to storage, to notice another tab's writes.
        self.stored: str | None = None
        self._positions: dict[int, Game] = {}
        #: Another player's moves that are on show, though that player may still undo them.
        self.draft: list[str] = []
        self._settled: Sitting | None = None

    @classmethod
    def begin(
        cls,
        game_id: str,
        scenario: str | None,
        options: Json,
        players: list[Player],
        seed: int | None = None,
    ) -> "Sitting":
        seed = settle_seed(seed)
        game = new_game(game_id, scenario, seed, options)
        if len(players) != len(game.seats):
            raise BadSetUp(f"This game needs {len(game.seats)} players.")
        for player in players:
            if player.kind not in KINDS:
                raise BadSetUp(f"A seat is one of: {', '.join(KINDS)}.")
        kinds = {player.kind for player in players}
        if LINK in kinds and HUMAN not in kinds:
            raise BadSetUp("A game by link needs a seat for you. Make one of them a person here.")
        here = [it.names for it in players if it.kind == HUMAN and it.names]
        if any(it.kind == LINK and it.names in here for it in players):
            raise BadSetUp("A friend by link needs another name than yours.")
        return cls.around(game, dict(zip(game.seats, players, strict=True)), seed)

    @classmethod
    def around(cls, game: Game, players: dict[str, Player], seed: int) -> "Sitting":
        """A new sitting that starts from any position."""
        seated = {seat: player.copy() for seat, player in players.items()}
        details = Details(
            id=new_id(), game=game.id, scenario=game.scenario, players=seated, seed=seed
        )
        details.shared = game.decisions
        return cls(details, game, History.begin(game))

    def check(self) -> None:
        """Refuse details from outside that do not fit the game, and drop senseless orders."""
        details, game = self.details, self.game
        require(is_id(details.id), "its id is not one of ours")
        require((details.game, details.scenario) == (game.id, game.scenario), "it names two games")
        require(tuple(details.players) == game.seats, "its players do not match its seats")
        for player in details.players.values():
            require(player.kind in KINDS, "a seat is held by nobody")
            require(len(player.names) <= game.manifest.people_per_seat, "a seat is overfull")
            require(all(len(name) <= LONGEST_NAME for name in player.names), "a name is too long")
            player.orders = sound_orders(game.id, player.orders)
        size = len(dumps(details)) - len(dumps(details.contact))
        require(size <= LARGEST_DETAILS, "its details are far too large")
        named = [*details.seen, *details.sent, *details.seated]
        named += [seat for it in details.notes for seat in (it.seat, it.by or it.seat)]
        if request := details.request:
            named += [request.seat, request.refused or request.seat, *request.agreed]
            require(0 <= request.to < request.at, "it asks to take back nothing")
        require(details.mailbox is None or details.mailbox.is_sound, "its mailbox has no address")
        require(set(named) <= set(game.seats), "it names a seat that the game does not have")
        require(
            all(is_id(it) for it in (details.after, details.copy_of, details.sequel_id) if it),
            "its ids",
        )
        require(all(0 <= it < game.decisions for it in details.undo), "its undo lies ahead of it")
        ends = [entry.end for entry in self.history.index] + [self.history.open.start]
        require(ends == sorted(ends) and 0 <= ends[0] <= ends[-1] <= game.decisions, "its history")

    def note_standing(self) -> None:
        details, game = self.details, self.game
        details.turn, details.to_act, details.result = game.turn, game.to_act, game.result
        details.own_title = game.own_title
        details.unsent = (
            details.by_link and bool(self.local_seats) and game.decisions > details.shared
        )

    @property
    def players(self) -> dict[str, Player]:
        return self.details.players

    @property
    def local_seats(self) -> list[str]:
        return self.details.seats_of(HUMAN)

    def story(self, since: int = -1, until: int | None = None) -> Iterator[LogEntry | Note]:
        """The events and notes after so many decisions, newest first."""
        events = takewhile(lambda it: it[0] > since, self.history.recent_events(until))
        notes = [it for it in reversed(self.details.notes) if it.at >= since]
        notes = [it for it in notes if until is None or it.at <= until]
        told: Iterator[LogEntry | Note] = merge(notes, events, key=_moment, reverse=True)
        return told

    @property
    def settled(self) -> "Sitting":
        """Without any draft. This is what is stored and sent."""
        return self._settled or self

    def show_draft(self, draft: list[str], game: Game, history: History) -> None:
        self._settled = self._settled or Sitting(self.details, self.game, self.history)
        self.draft, self.game, self.history = draft, game, history

    def drop_draft(self) -> None:
        self.game, self.history = self.settled.game, self.settled.history
        self.draft, self._settled = [], None

    @property
    def is_held(self) -> bool:
        """Whether the position may yet be taken back elsewhere, so that nobody here plays on."""
        request, ours = self.details.open_request, self.local_seats
        granted = request and request.seat not in ours and set(ours) & set(request.agreed)
        return bool(self.draft or granted) and self.game.result is None

    def routine(self) -> str | None:
        """The device that made the last move plays on, so no two answer the same question."""
        contact = self.details.contact
        follows = contact and contact.follows and self.game.to_act not in self.local_seats
        return None if follows or self.is_held else routine(self.game, self.players)

    def play(self, choice: str, undo_stops: bool = False) -> None:
        """Play a choice. `undo_stops` marks the position before it as one to go back to."""
        game, details = self.game, self.details
        seat = str(game.to_act)
        answer = game.validate(choice)
        before = game.copy()
        try:
            game.play(answer)
        except Exception as error:
            self.game = before
            raise RulesFault(before, choice, traceback.format_exc()) from error
        self.history.record(choice, game)
        if details.contact:
            details.contact.follows = False
        if seat != details.undo_seat and not details.casual:
            self.close_undo()
        if undo_stops:
            details.undo_seat = seat
            details.undo = [*details.undo[-MOST_TAKE_BACKS:], before.decisions]
            self._positions[before.decisions] = before
            if len(self._positions) > KEPT_POSITIONS:
                del self._positions[min(self._positions)]
        if (game.learned == game.decisions or game.result) and not details.casual:
            self.close_undo()

    def decide(self, choice: str) -> None:
        """A person's own decision."""
        once = iter([choice])
        self.decide_all(lambda game: next(once, None))

    def decide_all(self, next_choice: Callable[[Game], str | None]) -> None:
        """A group order: it undoes as one, back to its last reveal.

        It runs for as long as the same seat is to act and `next_choice` gives a choice.
        """
        seat = self.game.to_act
        if seat not in self.local_seats:
            raise IllegalChoice("It is not your turn." if seat else "The game is over.")
        first = True
        while self.game.to_act == seat and (choice := next_choice(self.game)) is not None:
            self.play(choice, undo_stops=first or not self.details.undo)
            self.details.seen[str(seat)] = self.game.decisions
            first = False

    def close_undo(self) -> None:
        if self.details.undo and self.details.by_link:
            self.details.last_go = self.details.undo
        self.details.undo = []
        self._positions.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self.details.undo)

    def undo(self) -> None:
        """Go back one decision or group order. The generator goes back too, so nothing re-rolls."""
        if not self.details.undo:
            raise IllegalChoice("Nothing can be taken back: something new has been learned.")
        decisions = self.details.undo.pop()
        game = self._positions.pop(decisions, None) or self.replayed(decisions)
        if game is None:
            self.close_undo()
            raise IllegalChoice("That position is no longer in this game's history.")
        if self.details.by_link and self.game.learned > decisions:
            self.details.add_notes(Note(decisions, "undid", str(game.to_act)))
        self.game = game
        for player in self.players.values():
            for name in orders_of(game.id).undone:
                player.orders.pop(name, None)
        self.history.cut(decisions)
        if self.details.last_go[-1:] >= [decisions]:
            self.details.last_go = []
        self.details.seen = {seat: min(at, decisions) for seat, at in self.details.seen.items()}

    def replayed(self, decisions: int) -> Game | None:
        """Old moves may lead elsewhere under new rules, so they must first lead back to here."""
        game = self.history.position(decisions)
        if game is None or game.decisions != decisions:
            return None
        onward = self.history.position(self.game.decisions, game)
        return game if onward and without_log(onward) == without_log(self.game) else None

    def concede(self, seat: str) -> None:
        self.drop_draft()
        self.game.concede(seat)
        self.details.seen[seat] = self.game.decisions
        self.history.leap(self.game)
        self.close_undo()
