"""A game's past, in chunks that are written once: moves, events, and a snapshot each turn.

The game itself never depends on its history. Under changed rules a replay may stop short, and
goes on from the next snapshot.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from hornburg.kernel import BadData, Game, HornburgError, LogEntry, Record
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import load_own, save
from hornburg.table.packing import pack, unpack

#: The open chunk is rewritten with every move, so it is kept small. It closes at the first new
#: turn after the lower number of moves, or else at the higher.
FEWEST_MOVES, MOST_MOVES = 60, 200
KEPT_UNPACKED = 12


@dataclass(slots=True)
class Chunk(Record):
    #: The number of decisions made before it.
    start: int = 0
    #: Fewer than the decisions it spans where a link or a concession left a gap.
    moves: list[str] = field(default_factory=list)
    events: list[LogEntry] = field(default_factory=list)
    #: The save at its end, if a turn began there.
    snapshot: str = ""


@dataclass(slots=True, frozen=True)
class Entry(Record):
    """What is known of a closed chunk without unpacking it."""

    end: int
    #: The turn of its snapshot, or None without one.
    turn: int | None = None


class History:
    def __init__(self, index: list[Entry], packed: list[str], open_chunk: Chunk) -> None:
        self.index = index
        #: The closed chunks; "" for one that is lost. All are held, in case storage is cleared.
        self.packed = packed
        self.open = open_chunk
        #: How many of the closed chunks storage has.
        self.stored = 0
        self._read: dict[int, Chunk] = {}

    @classmethod
    def begin(
        cls, game: Game, events: Sequence[LogEntry] = (), moves: Sequence[str] = ()
    ) -> "History":
        """From any position, with the events before its own log and the moves that led to it."""
        earlier = Chunk(game.decisions - len(moves), list(moves), [*events, *game.log])
        history = cls([], [], earlier)
        history._close(game, snapshot=True)
        return history

    def copy(self) -> "History":
        twin = History(self.index[:], self.packed[:], self.open.copy())
        twin.stored, twin._read = self.stored, dict(self._read)
        return twin

    @property
    def first(self) -> int:
        return self.index[0].end if self.index else self.open.start

    def record(self, choice: str, game: Game) -> None:
        self.open.moves.append(choice)
        self.open.events += [event for event in game.log if event[0] == game.decisions]
        self._close_if_full(game)

    def leap(self, game: Game, events: Sequence[LogEntry] = (), moves: Sequence[str] = ()) -> None:
        """Note a later position that was reached elsewhere, with the last moves before it."""
        made = self.open.start + len(self.open.moves)
        self.open.events += [event for event in events if event[0] > made]
        if 0 < game.decisions - made <= len(moves):
            self.open.moves += moves[made - game.decisions :]
            self._close_if_full(game)
        else:
            self._close(game, snapshot=True)

    def moves(self, since: int) -> dict[int, str]:
        """The moves that are known after so many decisions, by how many came before each."""
        found: dict[int, str] = {}
        for number in range(len(self.index) + 1):
            if number == len(self.index) or self.index[number].end > since:
                chunk = self.chunk(number)
                found |= {n: it for n, it in enumerate(chunk.moves, chunk.start) if n >= since}
        return found

    def last_moves(self, since: int, until: int) -> list[str]:
        """The unbroken run of moves that ends at `until`, going back no further than `since`."""
        known, start = self.moves(since), until
        while start - 1 in known:
            start -= 1
        return [known[n] for n in range(start, until)]

    def cut(self, decisions: int) -> None:
        """Forget everything after so many decisions."""
        while self.open.start > decisions and len(self.index) > 1:
            number = len(self.index) - 1
            self.open = self.chunk(number).copy()
            self.open.snapshot = ""
            del self.index[number], self.packed[number]
            self.stored = min(self.stored, number)
            self._read.pop(number, None)
        del self.open.moves[decisions - self.open.start :]
        self.open.events = [event for event in self.open.events if event[0] <= decisions]

    def recent_events(self, until: int | None = None) -> Iterator[LogEntry]:
        """Newest first, unpacking only as far back as the caller reads."""
        for number in range(len(self.index), -1, -1):
            if until is None:
                yield from reversed(self.chunk(number).events)
            elif number == 0 or self.index[number - 1].end < until:
                yield from (it for it in reversed(self.chunk(number).events) if it[0] <= until)

    def position(self, decisions: int, start: Game | None = None) -> Game | None:
        """The game after so many decisions, or the nearest before that which can be rebuilt.

        `start`, an earlier position, saves replaying from the last snapshot.
        """
        game = start.copy() if start and start.decisions <= decisions else None
        for number in range(len(self.index) - 1, -1, -1):
            entry = self.index[number]
            if game and entry.end <= game.decisions:
                break
            if entry.turn is not None and entry.end <= decisions:
                try:
                    game = load_own(self.chunk(number).snapshot)
                    break
                except BadData:
                    continue
        if game:
            self._replay(game, decisions)
        return game

    def _replay(self, game: Game, until: int) -> None:
        for number in range(len(self.index) + 1):
            if number < len(self.index) and self.index[number].end <= game.decisions:
                continue
            chunk = self.chunk(number)
            if game.decisions >= until or chunk.start > game.decisions:
                return
            for move in chunk.moves[game.decisions - chunk.start : until - chunk.start]:
                try:
                    game.choose(move)
                except HornburgError:
                    return

    def chunk(self, number: int) -> Chunk:
        """A lost or damaged chunk reads as empty: the game matters more than its past."""
        if number == len(self.index):
            return self.open
        if number not in self._read:
            try:
                self._remember(number, read_chunk(self.packed[number]))
            except BadData:
                self._remember(number, Chunk(self.index[max(0, number - 1)].end))
        return self._read[number]

    def _remember(self, number: int, chunk: Chunk) -> None:
        if len(self._read) >= KEPT_UNPACKED:
            del self._read[next(iter(self._read))]
        self._read[number] = chunk

    def _close_if_full(self, game: Game) -> None:
        count = len(self.open.moves)
        if count >= FEWEST_MOVES:
            last = next((it.turn for it in reversed(self.index) if it.turn is not None), None)
            if game.turn != last or count >= MOST_MOVES:
                self._close(game, snapshot=game.turn != last)

    def _close(self, game: Game, snapshot: bool) -> None:
        self.open.snapshot = save(game) if snapshot else ""
        self._remember(len(self.index), self.open)
        self.packed.append(pack(dumps(self.open)))
        self.index.append(Entry(game.decisions, game.turn if snapshot else None))
        self.open = Chunk(game.decisions)


def without_log(game: Game) -> Game:
    """A link may have no room for the last events, so they do not tell two positions apart."""
    bare = game.copy()
    bare.log = []
    return bare


def read_chunk(packed: str) -> Chunk:
    what = "a game's history"
    return read_record(Chunk, read_json(unpack(packed, "This game's history"), what), what)
