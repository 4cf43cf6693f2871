"""What a game between devices keeps, beside its position. See docs/live-play.md."""

import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from hornburg.kernel import BadData, Json, Record

DEFAULT_SERVER = "https://ntfy.sh"
_PATH = r"(:\d{1,5})?(/[\w.~-]+){0,4}"
_SERVER = re.compile(rf"(https://[a-z0-9.-]{{1,100}}|http://(127\.0\.0\.1|localhost)){_PATH}", re.A)
_SECRET = re.compile(r"[0-9a-f]{32}")

#: "news": an answer from whoever is there. "game": the whole game, as moves will not do.
Wish: TypeAlias = Literal["", "news", "game"]


def server_address(typed: str) -> str:
    """An ntfy server's address as a person types it, in the form that is stored."""
    scheme, _, rest = typed.strip().rstrip("/").rpartition("://")
    host, slash, path = rest.partition("/")
    address = f"{scheme.lower() or 'https'}://{host.lower()}{slash}{path}"
    if len(address) > 200 or not _SERVER.fullmatch(address):
        raise BadData(f"A mailbox server has an https address, such as {DEFAULT_SERVER}.")
    return address


@dataclass(slots=True, frozen=True)
class Mailbox(Record):
    """It travels in the game's links. Its topic and its key both follow from the secret."""

    server: str
    secret: str
    #: Seconds since 1970. Of two mailboxes for one game, the later counts.
    opened: int = 0

    @property
    def host(self) -> str:
        return self.server.split("/")[2]

    @property
    def is_sound(self) -> bool:
        return bool(_SERVER.fullmatch(self.server) and _SECRET.fullmatch(self.secret))


def later_of(*mailboxes: Mailbox | None) -> Mailbox | None:
    return max(filter(None, mailboxes), key=lambda it: (it.opened, it.secret), default=None)


@dataclass(slots=True, frozen=True)
class Invitation(Record):
    """A game that has been begun after another, for the same people."""

    id: str
    #: The device that began it, and the packed `turn` document of its start.
    by: str
    game: str

    def outranks(self, other: "Invitation | None") -> bool:
        """Two players may each begin one. Every device then prefers the same."""
        return other is None or self.by == other.by or self.id < other.id


@dataclass(slots=True)
class Request(Record):
    """A player's wish to take back their last move."""

    #: Counts the game's requests, so that a later one replaces an earlier.
    number: int
    seat: str
    #: The number of decisions when it was made, and the number to go back to.
    at: int
    to: int
    #: How many moves had been taken back before it.
    after: int = 0
    agreed: list[str] = field(default_factory=list)
    #: The seat that said no, or that withdrew it.
    refused: str = ""


@dataclass(slots=True)
class Peer(Record):
    """Another device, as of its last message."""

    seats: list[str]
    #: Its number of decisions, and of moves taken back.
    at: int
    take_backs: int
    #: Seconds since 1970.
    heard: int
    #: That of the last message that was taken in.
    serial: int = 0


@dataclass(slots=True, kw_only=True)
class Contact(Record):
    """This device's part in a game's messages. No link carries it, and no import keeps it."""

    device: str
    serial: int = 0
    #: The number of decisions that everyone is taken to have, until they say otherwise.
    start: int = 0
    peers: dict[str, Peer] = field(default_factory=dict)
    #: Other devices whose moves for our seats the player has accepted.
    own_devices: list[str] = field(default_factory=list)
    #: Another device plays the computer and the standing orders, until a seat here is asked.
    follows: bool = False
    #: Our seats' standing orders as they were lately sent. Others may still be using any of them.
    orders: list[dict[str, Json]] = field(default_factory=list)
    #: The game begun after this one: here, and elsewhere.
    next_game: Invitation | None = None
    invitation: Invitation | None = None
    #: The id of the game after which this one was begun here, until somebody joins it.
    after: str = ""
    #: Whether something has arrived since the table was last on show.
    unread: bool = False

    #: The mailbox that the player has agreed to use. Without one, no request leaves the app.
    mailbox: Mailbox | None = None
    #: The one that they were last asked about.
    offered: Mailbox | None = None
    #: The last letter that need not be fetched again.
    cursor: str = ""
    #: A checksum of our own news as last noticed, and whether that has still to be posted.
    news: int = 0
    due: bool = False
    #: When we last posted, and whether a copy was left for someone who is away.
    posted: int = 0
    left_copy: bool = False


@dataclass(slots=True)
class Owed:
    """What the next message must hold beside our own news."""

    wish: Wish = ""
    #: The position of whoever asked for the moves.
    behind: int | None = None
    whole: bool = False

    def add(self, other: "Owed") -> None:
        known = [it for it in (self.behind, other.behind) if it is not None]
        self.wish = "game" if "game" in (self.wish, other.wish) else self.wish or other.wish
        self.behind, self.whole = min(known, default=None), self.whole or other.whole
