"""The `turn` document, which is a whole game for another device; and catching up with one."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile
from typing import NamedTuple

from hornburg.kernel import BadData, Game, Json, LogEntry, Record, require
from hornburg.kernel.game import LOG_TAIL, rules_of
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import as_json, dumps
from hornburg.kernel.saves import checksum, require_kind, restore, save
from hornburg.opponents.ahead import lasting
from hornburg.opponents.autoplay import HUMAN, LINK, Player, routine
from hornburg.table import seats, shorthand, take_back
from hornburg.table.contact import Mailbox, Request, later_of
from hornburg.table.history import History, without_log
from hornburg.table.packing import TooLarge
from hornburg.table.sitting import Details, Note, Sitting, Stamp

FORMAT = 2

#: In characters of JSON. The Siege of Helm's Deep with its recap is about a third of it.
LARGEST = 150_000
LONGEST_RECAP = 256
MOST_MOVES = 600
MOST_NOTES = 8


@dataclass(slots=True)
class _Turn(Record):
    hornburg: str
    format: int
    id: str
    #: The seat of whoever opens it.
    to: str
    players: dict[str, Player]
    seed: int
    save: Json
    #: The last moves before the save, from which the receiver's history goes on.
    moves: list[str] = field(default_factory=list)
    #: Events from before the tail that the save itself keeps, if it has one.
    recap: list[LogEntry] = field(default_factory=list)
    seen: dict[str, int] = field(default_factory=dict)
    series: Json = field(default_factory=dict)
    sent: dict[str, list[Stamp]] = field(default_factory=dict)
    seated: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    after: str = ""
    request: Request | None = None
    take_backs: int = 0
    mailbox: Mailbox | None = None


class Turn(NamedTuple):
    """A game that has come from another device. None of its seats is ours yet."""

    sitting: Sitting
    #: The seat that it is meant for.
    to: str


# Sending


def _last_heard(details: Details, seat: str) -> int:
    return details.sent[seat][-1][0] if details.sent.get(seat) else details.seen.get(seat, 0)


def _news(sitting: Sitting, to: str) -> list[LogEntry]:
    since = _last_heard(sitting.details, to)
    news = takewhile(lambda event: event[0] > since, sitting.history.recent_events())
    # What only a third player may read goes along, as their next link may come from the receiver.
    ours = set(sitting.local_seats) - {to}
    told = (it for it in news if it[2] is None or not ours.issuperset(it[2]))
    return list(islice(told, LONGEST_RECAP))[::-1]


def _turn(sitting: Sitting, to: str) -> _Turn:
    details, game = sitting.details, sitting.game
    # With their own last turn, a backup that they made in the middle of it is seen to lead here.
    own = details.sent[to][-2][0] if len(details.sent.get(to, ())) > 1 else 0
    tail = game.log[0][0] if game.log else game.decisions + 1
    players = {seat: player.copy() for seat, player in details.players.items()}
    players[to].orders = lasting(players[to].orders)
    return _Turn(
        hornburg="turn",
        format=FORMAT,
        id=details.id,
        to=to,
        players=players,
        seed=details.seed,
        save=json.loads(save(game)),
        moves=sitting.history.last_moves(max(own, game.decisions - MOST_MOVES), game.decisions),
        recap=[it for it in _news(sitting, to) if it[0] < tail],
        seen=details.seen,
        series=details.series,
        sent=details.sent,
        seated=details.seated,
        notes=worth_sending(details.notes),
        after=details.after,
        request=details.request if details.request and details.request.at >= own else None,
        take_backs=details.take_backs,
        mailbox=details.mailbox,
    )


def worth_sending(notes: list[Note]) -> list[Note]:
    """The last of each kind for each seat come first, so that no note can be crowded out."""
    lasts = {(it.kind, it.seat): it for it in notes}.values()
    return list(dict.fromkeys([*notes[-MOST_NOTES:], *lasts]))


def turn_file(sitting: Sitting, to: str) -> str:
    return dumps(_turn(sitting.settled, to))


def compact(turn: Json) -> Json:
    """As it is packed. zlib's checksum stands in for the save's."""
    state = rules_of(turn["save"]["state"]["id"]).abridge(turn["save"]["state"])
    columns = {name: it for name in state if (it := shorthand.in_columns(state[name]))}
    saved = {name: it for name, it in turn["save"].items() if name != "check"}
    return turn | {"save": saved | {"state": state | columns, "columns": list(columns)}}


def pack_turn(
    sitting: Sitting, to: str, limits: Sequence[int], length: Callable[[str], int] = len
) -> str:
    """As full as it can be under the first limit that the bare position meets.

    Moves matter most: a device that has the game replays them, and so gets every event.
    """
    sitting = sitting.settled
    whole = compact(as_json(_turn(sitting, to)))
    state = {name: it for name, it in whole["save"]["state"].items() if name != "log"}
    bare: Json = whole | {"save": whole["save"] | {"state": state}, "moves": [], "recap": []}
    shortest = shorthand.pack(sitting.game.id, bare)
    limit = next((it for it in limits if length(shortest) < it), 0)

    def within(turn: Json) -> str:
        packed = shorthand.pack(sitting.game.id, turn)
        return packed if length(packed) < limit and len(dumps(turn)) < LARGEST // 2 else ""

    if packed := within(whole):
        return packed
    moves = whole.get("moves", []) if to in sitting.details.seated else []
    unseen = sitting.game.decisions - _last_heard(sitting.details, to)
    for kept in (moves, moves[max(0, len(moves) - unseen) :]):
        if packed := within(bare | {"moves": kept}):
            bare["moves"], shortest = kept, packed
            break
    recap = _news(sitting, to)
    while recap and not (packed := within(bare | {"recap": recap})):
        recap = recap[(len(recap) + 1) // 2 :]
    return packed if recap else shortest


# Receiving


def unpack_turn(packed: str, what: str) -> Json:
    turn = shorthand.unpack(packed, what, LARGEST)
    require_kind(turn, "turn", FORMAT, "a link to a game")
    try:
        state = turn["save"]["state"]
        for name in turn["save"].pop("columns"):
            state[name] = shorthand.in_rows(state[name])
        state = turn["save"]["state"] = rules_of(shorthand.game_of(packed, what)).unabridge(state)
    except (KeyError, TypeError, ValueError, AttributeError):
        raise BadData(f"{what} has been altered or damaged.") from None
    turn["save"]["check"] = checksum(dumps(state))
    return turn


def read_turn(data: Json) -> Turn:
    what = "a link to a game"
    version = require_kind(data, "turn", FORMAT, what)
    if len(dumps(data)) > LARGEST:
        raise TooLarge("This link")
    current = {key: it for key, it in data.items() if version > 1 or key != "ancestry"}
    turn = read_record(_Turn, current, what)
    game = restore(turn.save)
    require(len(turn.moves) <= game.decisions, "it has more moves than decisions")
    if not game.log:
        game.log = [it for it in turn.recap if it[0] > game.decisions - LOG_TAIL]
        turn.recap = [it for it in turn.recap if it[0] <= game.decisions - LOG_TAIL]
    details = Details(
        id=turn.id,
        game=game.id,
        scenario=game.scenario,
        players=turn.players,
        seed=turn.seed,
        series=turn.series,
        seen=turn.seen,
        shared=game.decisions,
        sent=turn.sent,
        after=turn.after,
        request=turn.request,
        take_backs=turn.take_backs,
        mailbox=turn.mailbox,
    )
    details.seated = list(dict.fromkeys([*turn.seated, *turn.seen, *details.seats_of(HUMAN)]))
    details.add_notes(*turn.notes)
    seats.hold_only(details, [])
    require(any(turn.to in it for it in seats.people(details)), "it is for nobody in the game")
    sitting = Sitting(details, game, History.begin(game, turn.recap, turn.moves))
    sitting.check()
    return Turn(sitting, turn.to)


def as_turn(exported: Sitting) -> Turn:
    """An exported game by link may be a friend's, so its seats are not ours for the taking."""
    details = exported.details
    held = exported.local_seats or details.seats_of(LINK)
    details.seated = list(dict.fromkeys(details.seated + exported.local_seats))
    details.counts = not details.copy_of
    seats.hold_only(details, [])
    exported.close_undo()
    return Turn(exported, held[0])


def hear_from(ours: Sitting, theirs: Details) -> list[Note]:
    """Learn what another device knows beside the position. Returns the notes that are news."""
    details = ours.details
    news = [it for it in theirs.notes if it not in details.notes]
    details.add_notes(*news)
    details.seated = list(dict.fromkeys(details.seated + theirs.seated))
    if theirs.take_backs == details.take_backs:
        details.request = take_back.merged(details, theirs.request, ours.local_seats)
    details.mailbox = later_of(details.mailbox, theirs.mailbox)
    return news


def catch_up(ours: Sitting, theirs: Sitting) -> None:
    """Take a later position, keeping our history, our seats and our standing orders."""
    ours.drop_draft()
    made, details, held = ours.game.decisions, ours.details, ours.local_seats
    back_to = take_back.agreed_to(ours, theirs.details.take_backs)
    if back_to is not None:
        back_to = min(back_to, theirs.game.decisions)
        take_back.forget_after(details, back_to)
        details.request = take_back.merged(details, theirs.details.request, held)
    start = ours.game if back_to is None else ours.replayed(back_to)
    if start is None:
        ours.game, ours.history = theirs.game, theirs.history
    else:
        made = start.decisions
        ours.history.cut(made)
        moves = theirs.history.last_moves(made, theirs.game.decisions)
        if not _replays(ours, start, moves, theirs.game):
            news = takewhile(lambda event: event[0] > made, theirs.history.recent_events())
            ours.history.leap(theirs.game, list(news)[::-1], moves)
            ours.game = theirs.game
    details.seen, details.series = theirs.details.seen, theirs.details.series
    details.shared, details.sent = theirs.details.shared, theirs.details.sent
    details.players |= {seat: it for seat, it in theirs.players.items() if seat not in held}
    seats.hold_only(details, held)
    ours.close_undo()
    if details.contact:
        # Those who share the mailbox may not have had this link.
        details.contact.follows, details.contact.news = not routine(ours.game, ours.players), 0


def _replays(ours: Sitting, start: Game, moves: list[str], end: Game) -> bool:
    """Go there move by move, if they lead there under the rules that this device has."""
    if start.decisions + len(moves) != end.decisions:
        return False
    game, history = start.copy(), ours.history.copy()
    try:
        for move in moves:
            game.choose(move)
            history.record(move, game)
    except Exception:
        return False
    if without_log(game) != without_log(end):
        return False
    ours.game, ours.history = game, history
    return True
