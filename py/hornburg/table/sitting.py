"""One game with its players, its history and its undo."""

import json
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field

from hornburg.kernel import (
    BadSetUp,
    Game,
    HornburgError,
    IllegalChoice,
    Json,
    Record,
    Result,
    require,
)
from hornburg.kernel.game import new_game, settle_seed
from hornburg.kernel.saves import save
from hornburg.opponents.autoplay import HUMAN, KINDS, Player, routine
from hornburg.table.history import History
from hornburg.table.store import is_id, new_id

LONGEST_NAME = 24
MOST_TAKE_BACKS = 300
KEPT_POSITIONS = 12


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
    #: Checksums of the positions sent or received as links, oldest first.
    ancestry: list[int] = field(default_factory=list)


class Sitting:
    def __init__(self, details: Details, game: Game, history: History) -> None:
        self.details = details
        self.game = game
        self.history = history
        #: The text last read from or written to storage, to notice another tab's writes.
        self.stored: str | None = None
        self._positions: dict[int, Game] = {}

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
        return cls.around(game, dict(zip(game.seats, players, strict=True)), seed)

    @classmethod
    def around(cls, game: Game, players: dict[str, Player], seed: int) -> "Sitting":
        """A new sitting that starts from any position."""
        seated = {seat: player.copy() for seat, player in players.items()}
        details = Details(
            id=new_id(), game=game.id, scenario=game.scenario, players=seated, seed=seed
        )
        return cls(details, game, History.begin(game))

    def check(self) -> None:
        """Refuse details that were read from outside and do not fit the game."""
        details, game = self.details, self.game
        require(is_id(details.id), "its id is not one of ours")
        require((details.game, details.scenario) == (game.id, game.scenario), "it names two games")
        require(tuple(details.players) == game.seats, "its players do not match its seats")
        for player in details.players.values():
            require(player.kind in KINDS, "a seat is held by nobody")
            require(len(player.names) <= game.manifest.people_per_seat, "a seat is overfull")
            require(all(len(name) <= LONGEST_NAME for name in player.names), "a name is too long")
        require(all(0 <= it < game.decisions for it in details.undo), "its undo lies ahead of it")
        ends = [entry.end for entry in self.history.index] + [self.history.open.start]
        require(ends == sorted(ends) and 0 <= ends[0] <= ends[-1] <= game.decisions, "its history")

    def note_standing(self) -> None:
        details, game = self.details, self.game
        details.turn, details.to_act, details.result = game.turn, game.to_act, game.result
        details.own_title = game.own_title

    @property
    def players(self) -> dict[str, Player]:
        return self.details.players

    @property
    def local_seats(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player.kind == HUMAN]

    def routine(self) -> str | None:
        try:
            return routine(self.game, self.players)
        except (LookupError, TypeError, ValueError, AttributeError):
            # Orders may come from a link. The player can always be asked instead.
            return None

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
        game = self._positions.pop(decisions, None) or self.history.position(decisions)
        if game is None or game.decisions != decisions:
            self.close_undo()
            raise IllegalChoice("That position is no longer in this game's history.")
        self.game = game
        self.history.cut(decisions)
        self.details.seen = {seat: min(at, decisions) for seat, at in self.details.seen.items()}

    def concede(self, seat: str) -> None:
        self.game.concede(seat)
        self.history.leap(self.game, [])
        self.close_undo()
