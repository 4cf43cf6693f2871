"""Takes in another device's message. Every move is played under the rules here, on a copy first."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from hornburg.kernel import Game, HornburgError, require
from hornburg.kernel.records import dumps
from hornburg.opponents.autoplay import COMPUTER, Player, routine, sound_orders
from hornburg.table import seats, take_back, turns
from hornburg.table.contact import Contact, Invitation, Peer
from hornburg.table.history import History
from hornburg.table.lineage import conceder
from hornburg.table.messages import LARGEST_PACKED, Message, contact_of, rules_version
from hornburg.table.sitting import Details, Note, Sitting
from hornburg.table.stamps import KEPT_STAMPS, fingerprint
from hornburg.table.store import is_id

MOST_PEERS = 12

#: "old": a repeat, or overtaken. "behind": its sender has not heard of a take-back. "gap": earlier
#: moves are missing. "astray": its moves do not lead from our position to its own. "our-seat": it
#: plays a seat of ours. "newer" and "older": than our rules.
Outcome: TypeAlias = Literal[
    "taken", "old", "behind", "gap", "astray", "our-seat", "newer", "older"
]


class Heard(NamedTuple):
    outcome: Outcome
    #: The notes that were news.
    notes: Sequence[Note] = ()


class _Refused(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class _Line(NamedTuple):
    game: Game
    history: History


def hear(sitting: Sitting, message: Message, now: int) -> Heard:
    """Unless it is taken, only what we know of its sender changes. Raises BadData."""
    contact = contact_of(sitting)
    peer = contact.peers.get(message.device)
    if message.device == contact.device or (peer and message.serial <= peer.serial):
        return Heard("old")
    theirs = _checked(sitting, message)
    serial = peer.serial if peer else 0
    contact.peers.pop(message.device, None)
    peer = Peer(message.seats, message.at, message.take_backs, now, serial)
    contact.peers = dict(list(contact.peers.items())[1 - MOST_PEERS :]) | {message.device: peer}
    if message.rules != rules_version(sitting):
        return Heard("newer" if message.rules > rules_version(sitting) else "older")
    if message.take_backs < sitting.details.take_backs:
        return Heard("behind")
    try:
        _take_moves(sitting, message)
    except _Refused as refused:
        return Heard(refused.outcome)
    peer.serial = message.serial
    for seat in set(message.seats) - set(sitting.local_seats):
        sitting.players[seat].orders = sound_orders(sitting.game.id, message.orders.get(seat, {}))
    contact.after = ""
    _note_invitation(contact, message.invitation)
    notes = turns.hear_from(sitting, theirs)
    if message.conceded and sitting.settled.game.result is None:
        sitting.concede(message.conceded)
        sitting.details.shared = sitting.game.decisions
    return Heard("taken", notes)


def _note_invitation(contact: Contact, theirs: Invitation | None) -> None:
    if theirs and theirs.outranks(contact.invitation) and theirs.outranks(contact.next_game):
        contact.invitation = theirs


def hear_of_a_rival(sitting: Sitting, message: Message) -> bool:
    """Whether a friend has begun the next game too, so that this one gives way to theirs."""
    contact, theirs = sitting.details.contact, message.invitation
    if not (contact and theirs and message.id == contact.after and theirs.id < sitting.details.id):
        return False
    contact.invitation = theirs
    return True


def _checked(sitting: Sitting, message: Message) -> Details:
    """What it says beside the moves, as details that pass the same checks as a link's."""
    sitting = sitting.settled
    people = {seat for it in seats.people(sitting.details) for seat in it}
    require(message.id == sitting.details.id and is_id(message.device), "it is for another game")
    require({*message.seats, *message.orders} <= people, "it plays a seat that is nobody's")
    require(not message.conceded or message.conceded in people, "nobody has conceded")
    require(len(message.seats) <= len(people) and len(message.moves) <= message.at, "its counts")
    counts = [*message.seen.values(), *(at for it in message.sent.values() for at, _ in it)]
    require(all(0 <= it <= message.at for it in counts), "its counts")
    require(all(len(it) <= KEPT_STAMPS for it in message.sent.values()), "its stamps")
    require(all(0 <= it < 2**53 for it in (message.at, message.serial)), "its counts")
    theirs = sitting.details.copy()
    theirs.seen, theirs.sent, theirs.seated = (
        message.seen,
        message.sent,
        message.seated + message.seats,
    )
    theirs.notes, theirs.request, theirs.mailbox = message.notes, message.request, message.mailbox
    theirs.take_backs, theirs.contact = message.take_backs, None
    for seat, orders in message.orders.items():
        theirs.players[seat].orders = dict(orders)
    Sitting(theirs, sitting.game, sitting.history).check()
    kept = len(dumps([message.invitation, message.orders]))
    require(kept < LARGEST_PACKED, "it is far too large")
    return theirs


def _take_moves(sitting: Sitting, message: Message) -> None:
    details, settled = sitting.details, sitting.settled
    trusted = message.device in contact_of(sitting).own_devices
    line, back_to = _Line(settled.game, settled.history), None
    if message.take_backs > details.take_backs:
        back_to = take_back.agreed_to(sitting, message.take_backs)
        line = _gone_back(settled, back_to)
    if message.conceded in sitting.local_seats and not (trusted or line.game.result):
        raise _Refused("our-seat")
    # A concession is stamped too, and may have crossed a move.
    if back_to is None and not conceder(settled) and _clashes(details, message):
        raise _Refused("astray")
    moves = _unplayed(line, message)
    moved = bool(moves) or back_to is not None
    if moved:
        line = _played(sitting, line, moves, trusted)
        if not (message.conceded or (message.at, fingerprint(line.game)) in _stamps(message)):
            raise _Refused("astray")
    draft = message.draft if message.at == line.game.decisions else []
    goes_on = not moved and draft[: len(sitting.draft)] == sitting.draft
    if goes_on:
        shown = _Line(sitting.game, sitting.history)
        drafted = _played(sitting, shown, draft[len(sitting.draft) :], trusted)
    else:
        drafted = _played(sitting, line, draft, trusted)
    if draft and drafted.game.result:
        raise _Refused("astray")
    # Nothing is refused from here on.
    if moved or draft or settled.game.to_act in message.seats:
        sitting.drop_draft()
    if back_to is not None:
        take_back.forget_after(details, back_to)
    if moved:
        sitting.close_undo()
        sitting.game, sitting.history = line
        details.shared, details.seen, details.sent = message.at, message.seen, message.sent
        contact_of(sitting).follows = True
    if draft:
        sitting.show_draft(draft, *drafted)


def _stamps(message: Message) -> set[tuple[int, int]]:
    return {it for sent in message.sent.values() for it in sent}


def _clashes(details: Details, message: Message) -> bool:
    """Whether a position of so many decisions has been sent in two forms."""
    ours = dict(it for sent in details.sent.values() for it in sent)
    return any(ours.get(at, mark) != mark for at, mark in _stamps(message))


def _gone_back(sitting: Sitting, to: int | None) -> _Line:
    game = None if to is None else sitting.replayed(to)
    if game is None:
        raise _Refused("astray")
    history = sitting.history.copy()
    history.cut(game.decisions)
    return _Line(game, history)


def _unplayed(line: _Line, message: Message) -> list[str]:
    """Those of its moves that we lack. The others must be the ones that we have."""
    start, made = message.at - len(message.moves), line.game.decisions
    ours = line.history.moves(start) if start < made else {}
    if any(ours.get(n, it) != it for n, it in enumerate(message.moves, start)):
        raise _Refused("astray")
    if message.at <= made or line.game.result:
        return []
    if start > made:
        raise _Refused("gap")
    return message.moves[made - start :]


def _played(sitting: Sitting, line: _Line, moves: list[str], trusted: bool) -> _Line:
    if not moves:
        return line
    game, history = line.game.copy(), line.history.copy()
    for move in moves:
        if game.to_act in sitting.local_seats and not (trusted or _ordered(sitting, game, move)):
            raise _Refused("our-seat")
        try:
            game.choose(move)
        except HornburgError:
            raise _Refused("astray") from None
        history.record(move, game)
    return _Line(game, history)


def _ordered(sitting: Sitting, game: Game, move: str) -> bool:
    """Whether standing orders that we have given out would answer so."""
    seat = str(game.to_act)
    given = (it[seat] for it in reversed(contact_of(sitting).orders) if seat in it)
    return any(routine(game, {seat: Player(orders=it)}) in (move, COMPUTER) for it in given)
