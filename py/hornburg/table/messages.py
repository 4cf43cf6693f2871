"""What one device tells the others about a game. See docs/live-play.md.

There is one kind of message, and it says how things stand: the sender's position, the moves that
lead to it from where the others were last known to be, and what it wishes. A later message says
all that an earlier one did, so one that is lost, repeated or late does no harm.
"""

import time
from dataclasses import dataclass, field

from hornburg.kernel import Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum, require_kind
from hornburg.table import seats, shorthand, turns
from hornburg.table.contact import Contact, Invitation, Mailbox, Request, Wish
from hornburg.table.lineage import conceder
from hornburg.table.sitting import Details, Note, Sitting, Stamp
from hornburg.table.stamps import awaits_a_friend, note_orders_sent
from hornburg.table.store import new_id

FORMAT = 1
#: In characters: of JSON, and packed.
LARGEST, LARGEST_PACKED = 60_000, 24_000
#: Whoever is further behind is sent the whole game, when they ask.
MOST_MOVES = 1000
#: A whole game inside a message is trimmed to this, if it can be.
_WHOLE_GAME = (6000, 16_000)


@dataclass(slots=True, kw_only=True)
class Message(Record):
    hornburg: str
    format: int
    id: str
    #: The version of the game's rules, and the app's build.
    rules: int
    release: str
    device: str
    #: Counts the sender's messages.
    serial: int
    seats: list[str]
    #: The number of decisions that are settled, and the last moves before it.
    at: int
    moves: list[str] = field(default_factory=list)
    #: Moves after that, which the sender may still undo.
    draft: list[str] = field(default_factory=list)
    conceded: str = ""
    #: The standing orders of the sender's seats.
    orders: dict[str, Json] = field(default_factory=dict)
    seen: dict[str, int] = field(default_factory=dict)
    sent: dict[str, list[Stamp]] = field(default_factory=dict)
    seated: list[str] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    request: Request | None = None
    take_backs: int = 0
    mailbox: Mailbox | None = None
    wish: Wish = ""
    #: This game, as a packed `turn` document.
    game: str = ""
    invitation: Invitation | None = None


def contact_of(sitting: Sitting) -> Contact:
    """It is made when a game first goes live."""
    details = sitting.details
    if details.contact is None:
        # Until they hear from us, the others play by our seats' default orders.
        usual: dict[str, Json] = {it: {} for it in sitting.game.seats}
        details.contact = Contact(
            device=new_id(), start=details.shared, follows=awaits_a_friend(sitting), orders=[usual]
        )
        note_orders_sent(sitting)
    return details.contact


def rules_version(sitting: Sitting) -> int:
    return len(sitting.game.rules.migrations) + 1


def settled_at(sitting: Sitting) -> int:
    """A concession counts as a decision, but is no move."""
    details = sitting.details
    return min(details.shared, sitting.settled.game.decisions - bool(conceder(sitting)))


def reached(details: Details, seat: str) -> int:
    """How many of our decisions the holder of a seat is known to have."""
    contact = details.contact
    assert contact
    peers = [it for it in contact.peers.values() if seat in it.seats]
    latest = max(peers, key=lambda it: it.heard, default=None)
    # Someone who plays by link says nothing, but has whatever they stamped.
    stamped = (at for at, _ in details.sent.get(seat, ()))
    at = max([latest.at if latest else contact.start, *stamped])
    has_gone_back = (latest.take_backs if latest else 0) >= details.take_backs
    return at if has_gone_back or not details.request else min(at, details.request.to)


def others(sitting: Sitting) -> list[str]:
    """The first seat of each person who plays elsewhere."""
    return [it[0] for it in seats.people(sitting.details) if it[0] not in sitting.local_seats]


def whole_game(sitting: Sitting) -> str:
    free = [it for it in others(sitting) if it not in sitting.details.seated]
    return turns.pack_turn(sitting, [*free, *others(sitting), *sitting.local_seats][0], _WHOLE_GAME)


def compose(sitting: Sitting, release: str, behind: int | None = None) -> Message:
    """`behind` is the position of someone who has asked, and who may hold no seat."""
    sitting, details, contact = sitting.settled, sitting.details, contact_of(sitting)
    at, game = settled_at(sitting), sitting.game
    known = [reached(details, it) for it in others(sitting)]
    since = min([*known, at if behind is None else behind])
    gave_up = conceder(sitting) if details.shared == game.decisions else None
    # It follows the clock, so that it still rises after a reload that came before a save.
    contact.serial = max(contact.serial + 1, int(time.time() * 10))
    return Message(
        hornburg="message",
        format=FORMAT,
        id=details.id,
        rules=rules_version(sitting),
        release=release,
        device=contact.device,
        serial=contact.serial,
        seats=sitting.local_seats,
        at=at,
        moves=sitting.history.last_moves(max(since, at - MOST_MOVES), at),
        conceded=gave_up or "",
        orders={it: sitting.players[it].orders for it in sitting.local_seats},
        seen={seat: min(it, at) for seat, it in details.seen.items()},
        sent={seat: [it for it in sent if it[0] <= at] for seat, sent in details.sent.items()},
        seated=details.seated,
        notes=turns.worth_sending(details.notes),
        request=details.request,
        take_backs=details.take_backs,
        mailbox=details.mailbox,
        invitation=contact.next_game,
    )


def draft_of(sitting: Sitting) -> list[str]:
    """Our own moves that are not settled yet."""
    sitting = sitting.settled
    at, end = sitting.details.shared, sitting.game.decisions
    moves = sitting.history.last_moves(at, end) if at < end <= at + MOST_MOVES else []
    return moves if len(moves) == end - at else []


def own_news(sitting: Sitting) -> int:
    """Changes with whatever this device has to tell, and not with what it is told."""
    details, ours, request = sitting.details, sitting.local_seats, sitting.details.request
    answered = request and not set(ours).isdisjoint([*request.agreed, request.refused])
    contact, orders = contact_of(sitting), {it: sitting.players[it].orders for it in ours}
    # Nobody needs our orders before we hand over.
    is_our_turn = sitting.settled.game.to_act in ours
    news = [
        [(it, details.sent.get(it)) for it in ours],
        contact.orders[-1:] if is_our_turn else [orders],
        (request.number, request.refused in ours) if request and answered else None,
        bool(request and request.seat in ours and request.after < details.take_backs),
        contact.next_game and contact.next_game.id,
    ]
    return checksum(dumps(news)) or 1


def write(game_id: str, message: Message) -> str:
    return shorthand.pack(game_id, message)


def read(packed: str) -> Message:
    """Raises BadData, or NewerData. Its game must be installed."""
    data = shorthand.unpack(packed[:LARGEST_PACKED], "This message", LARGEST)
    require_kind(data, "message", FORMAT, "a message")
    return read_record(Message, data, "a message")
