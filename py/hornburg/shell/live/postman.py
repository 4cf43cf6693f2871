"""Decides when a game's mailbox is posted to, within what a public ntfy service allows."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from hornburg.table import messages
from hornburg.table.contact import Owed
from hornburg.table.sitting import Details, Sitting

if TYPE_CHECKING:
    from hornburg.shell.live.exchange import Exchange

DAY = 86_400
#: The service keeps a letter for 12 hours, and a copy for three days before that.
EXPIRY, COPY_DELAY = DAY // 2, 3 * DAY
#: It allows an address 60 requests at once, one more every 5 seconds, and 250 letters a day.
#: Listening takes a few of the 60. Letters that no game needs stop well short of the 250.
BURST, REFILL, SPARE = 45, 5.5, 120
#: Someone who was heard from within so many seconds is taken to be there.
PRESENT = 600
#: Seconds: for more changes to come, between two glimpses of a turn under way, before a greeting,
#: and before the first and the last retry.
SETTLING, GLIMPSE, GREETING, SOONEST, LATEST = 4, 8, 2, 5, 300
#: A browser opens only six connections to a plain server. Further games are asked after once.
MOST_STREAMS = 4
#: The characters of a message that one piece holds, once it is sealed.
_PIECE = 2970
OK = 200


@dataclass(slots=True)
class _Line:
    """One game's mailbox, in this visit. Times are seconds since 1970."""

    owed: Owed | None = None
    #: What is on its way: a checksum of our news, and whether it is the copy.
    sending: tuple[int, bool] | None = None
    #: The server's last answer to a letter, and to listening. 0 is none at all.
    posting: int = OK
    listening: int = OK
    pause: int = SOONEST
    not_before: float = 0
    greets_at: float = 0
    #: When our news last changed, and when a timer will next look.
    changed: float = 0
    looks_at: float = 0
    #: The decisions that were settled, and that were made, as of the last letter.
    settled: int = -1
    made: int = -1


class Postman:
    def __init__(self, exchange: "Exchange") -> None:
        self._exchange, self._app = exchange, exchange.app
        self._lines: dict[str, _Line] = {}
        self._watched: list[str] = []
        self._allowance, self._counted = float(BURST), time.time()

    def _line(self, sitting_id: str) -> _Line:
        return self._lines.setdefault(sitting_id, _Line())

    def status(self, sitting_id: str) -> int:
        line = self._line(sitting_id)
        return line.listening if line.posting == OK else line.posting

    def holds_a_move(self, details: Details) -> bool:
        """Whether what is due is more than a change of standing orders."""
        line = self._line(details.id)
        return line.sending is not None or line.settled != details.shared

    # Listening

    def watch(self, games: Sequence[Details], afresh: bool = False) -> None:
        """Listen for these games and no others, and post what any of them has left unposted."""
        wanted = [(it.id, it.contact) for it in games if it.contact and it.contact.mailbox]
        watches = [
            {"game": key, "mailbox": it.mailbox, "cursor": it.cursor, "once": n >= MOST_STREAMS}
            for n, (key, it) in enumerate(wanted)
        ]
        if afresh:
            self._exchange.order("watch", [])
        if wanted or self._watched:
            self._exchange.order("watch", watches)
        self._watched = [key for key, _ in wanted]
        for key, contact in wanted:
            if contact.due or time.time() > contact.posted + EXPIRY:
                self._look_later(key, time.time() + GREETING)

    def on_letters(self, sitting_id: str, letters: list[tuple[str, int, bool]], at: str) -> None:
        def take_in(sitting: Sitting) -> None:
            contact = sitting.details.contact
            if contact and contact.mailbox:
                dated = [(text, sent - COPY_DELAY * is_copy) for text, sent, is_copy in letters]
                self._exchange.inbox.take_in(sitting, dated, at)

        self.forget_deleted()
        self._exchange.with_sitting(sitting_id, take_in)

    def forget_deleted(self) -> None:
        if not all(map(self._app.has_game, self._watched)):
            games = (it for it in self._app.saved_games.games() if it.id in self._watched)
            self.watch(list(games))

    def on_line(self, sitting_id: str, status: int) -> None:
        self.forget_deleted()
        line = self._line(sitting_id)
        is_back, line.listening = line.listening == 0 and status == OK, status
        if is_back:
            line.not_before = 0
            self._exchange.with_sitting(sitting_id, self.tell)

    def on_sight(self, hidden: bool) -> None:
        """A phone may suspend a hidden page at any moment."""
        for sitting_id in self._watched:
            self._exchange.with_sitting(sitting_id, partial(self.tell, leaving=hidden))

    # Posting

    def greet(self, sitting: Sitting) -> None:
        """On sitting down, once the waiting letters have had time to arrive."""
        line, contact = self._line(sitting.details.id), messages.contact_of(sitting)
        if time.time() > contact.posted + PRESENT:
            line.owed = line.owed or Owed("news")
            line.greets_at = time.time() + GREETING

    def should_greet(self, sitting: Sitting, asked: int) -> bool:
        posted = messages.contact_of(sitting).posted
        return posted + PRESENT // 2 < time.time() < asked + PRESENT

    def note_change(self, sitting: Sitting) -> None:
        self._line(sitting.details.id).changed = time.time()

    def tell(self, sitting: Sitting, owed: Owed | None = None, leaving: bool = False) -> None:
        """Post now, or set a timer for when there may be something to post."""
        details, contact = sitting.details, messages.contact_of(sitting)
        line, now = self._line(details.id), time.time()
        if contact.mailbox is None or self._exchange.room.has_everyone(sitting):
            return
        if owed:
            line.owed = line.owed or Owed()
            line.owed.add(owed)
        if line.sending or not (due := self._next_letter(sitting, line, leaving)):
            return
        self._allowance = min(BURST, self._allowance + (now - self._counted) / REFILL)
        self._counted = now
        when, as_copy = due
        when = max(when, line.not_before, now + (1 - self._allowance) * REFILL)
        if when > now:
            self._look_later(details.id, when)
            return
        # A copy outlasts the letter before it, so it repeats what that asked for.
        trouble = self._exchange.inbox.troubles.get(details.id)
        again = Owed(trouble.wish(sitting)) if trouble else None
        message = self._exchange.compose(sitting, again if as_copy else line.owed)
        packed = messages.write(sitting.game.id, message)
        pieces = pieces_of(packed)
        self._allowance -= pieces
        self._app.settings.posted = (int(now // DAY), self._posted_today + pieces)
        self._app.save_settings()
        line.sending, line.owed = (contact.news, as_copy), None
        line.settled, line.made = details.shared, sitting.settled.game.decisions
        self._exchange.order("post", details.id, contact.mailbox, packed, as_copy)

    @property
    def _posted_today(self) -> int:
        day, count = self._app.settings.posted
        return count if day == time.time() // DAY else 0

    def _next_letter(
        self, sitting: Sitting, line: _Line, leaving: bool
    ) -> tuple[float, bool] | None:
        """When it is due, and whether it is a copy for someone who is away."""
        details, contact, game = sitting.details, messages.contact_of(sitting), sitting.settled.game
        now, has_spare = time.time(), self._posted_today < SPARE
        if contact.due and (leaving or line.settled != details.shared):
            return 0, False
        if line.owed:
            return line.greets_at, False
        if contact.due:
            is_editing = self._exchange.company and self._exchange.company.is_answering_ahead
            return (now if is_editing else line.changed) + SETTLING, False
        others = messages.others(sitting)
        if game.to_act in sitting.local_seats and not details.open_request:
            together = len({game.manifest.team(it) for it in game.seats}) == 1
            is_new = game.decisions != max(line.made, details.shared)
            watched = together and any(is_present(details, it) for it in others)
            return (contact.posted + GLIMPSE, False) if is_new and watched and has_spare else None
        at = messages.settled_at(sitting)
        awaited = [it for it in others if game.result or details.open_request or it == game.to_act]
        if not any(game.result is None or messages.reached(details, it) <= at for it in awaited):
            return None
        if now > contact.posted + EXPIRY:
            return None if game.result and now > details.updated + COPY_DELAY else (0, False)
        if contact.left_copy:
            return None
        is_awaited_here = all(is_present(details, it) for it in awaited)
        return (
            contact.posted + PRESENT if is_awaited_here and not (leaving and has_spare) else 0
        ), True

    def _look_later(self, sitting_id: str, when: float) -> None:
        line = self._line(sitting_id)

        def look() -> None:
            if line.looks_at == when:
                line.looks_at = 0
                self._exchange.with_sitting(sitting_id, self.tell)

        if not 0 < line.looks_at <= when:
            line.looks_at = when
            self._app.later(int(1000 * (when - time.time())) + 20, look)

    def on_posted(self, sitting_id: str, status: int) -> None:
        line, now = self._line(sitting_id), time.time()
        (news, as_copy), line.sending = line.sending or (0, False), None
        # A server may refuse to hold letters back. The game can do without.
        is_done = status == OK or (as_copy and 400 <= status < 429)
        line.posting = OK if is_done or as_copy else status
        if not is_done:
            line.not_before, line.pause = now + line.pause, min(LATEST, 2 * line.pause)
            line.settled, line.owed = -1, line.owed or (None if as_copy else Owed("news"))
            self._look_later(sitting_id, line.not_before)
            return
        line.pause = SOONEST

        def note(sitting: Sitting) -> None:
            contact = messages.contact_of(sitting)
            if as_copy:
                contact.left_copy = True
            else:
                contact.left_copy &= not contact.due and now < contact.posted + EXPIRY
                contact.posted, contact.due = int(now), contact.due and contact.news != news
            self._exchange.save(sitting)
            self.tell(sitting)

        self._exchange.with_sitting(sitting_id, note)


def pieces_of(packed: str) -> int:
    return len(packed) // _PIECE + 1


def last_heard(details: Details, seat: str) -> int:
    """In seconds since 1970; 0 for never."""
    peers = details.contact.peers.values() if details.contact else ()
    return max((it.heard for it in peers if seat in it.seats), default=0)


def is_present(details: Details, seat: str) -> bool:
    return time.time() < last_heard(details, seat) + PRESENT
