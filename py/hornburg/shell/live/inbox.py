"""Takes in what the carriers bring, and works out what is owed in reply."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from hornburg.kernel import BadData
from hornburg.kernel.errors import NewerData
from hornburg.kernel.records import dumps
from hornburg.table import messages, take_back
from hornburg.table.contact import Owed, Wish
from hornburg.table.hearing import Outcome, hear, hear_of_a_rival
from hornburg.table.messages import Message, contact_of
from hornburg.table.sitting import Note, Sitting

if TYPE_CHECKING:
    from hornburg.shell.live.exchange import Exchange

#: A packed message, and when it was sent, in seconds since 1970.
Letter: TypeAlias = tuple[str, int]


@dataclass(slots=True)
class Trouble:
    """Why the last message could not be taken in."""

    outcome: Outcome
    #: None if it could not even be read.
    message: Message | None = None

    def is_own_device(self, sitting: Sitting) -> bool:
        """Whether it comes from a device that says that it holds a seat of ours."""
        claimed = self.message.seats if self.message else ()
        return self.outcome == "our-seat" and not set(sitting.local_seats).isdisjoint(claimed)

    def wish(self, sitting: Sitting) -> Wish:
        """What might mend it."""
        if (self.message and self.message.game) or self.is_own_device(sitting):
            return ""
        return "game" if self.outcome in ("astray", "our-seat") else "news"


class Inbox:
    def __init__(self, exchange: "Exchange") -> None:
        self._live, self._app = exchange, exchange.app
        #: By the id of the game.
        self.troubles: dict[str, Trouble] = {}
        self._wished: set[tuple[str, Wish, int, int]] = set()
        #: By device, the serial of its last wish. A refused letter is fetched again and again.
        self._granted: dict[str, int] = {}

    def note_newer(self, sitting_ids: Iterable[str]) -> None:
        self.troubles |= {it: Trouble("newer") for it in sitting_ids}

    def take_in(self, sitting: Sitting, letters: Sequence[Letter], cursor: str = "") -> None:
        """`cursor` is the mailbox's name for the last of them."""
        details, contact = sitting.details, contact_of(sitting)
        company = self._live.at_table(details.id)
        shown, made, held = sitting.game, sitting.game.decisions, sitting.is_held
        asked, orders = (details.open_request is not None, contact.invitation), _orders(sitting)
        notes: list[Note] = []
        heard = [
            (it, sent) for text, sent in letters if (it := self._hear(sitting, text, sent, notes))
        ]
        # An update may mend what was refused. What follows an invitation is for that game.
        if cursor and details.id not in self.troubles and not contact.invitation:
            contact.cursor = cursor
        if not heard:
            return
        owed = self._owed(sitting, heard)
        moved = sitting.game is not shown or sitting.game.decisions != made
        if company:
            company.hear(made, moved or held != sitting.is_held, notes, orders != _orders(sitting))
        else:
            is_asked = asked != (details.open_request is not None, contact.invitation)
            if take_back.carry_out(sitting) or moved or is_asked:
                contact.unread = True
                self._live.save(sitting, dated=True)
        if owed or not moved or not company:
            self._live.send(sitting, owed)

    def _hear(self, sitting: Sitting, packed: str, sent: int, notes: list[Note]) -> Message | None:
        """Returns the message, unless it is unreadable, stale or for another game."""
        if not packed.startswith(f"{sitting.game.id}/"):
            return None
        try:
            message = messages.read(packed)
            begun = self._live.company.sitting if self._live.company else sitting
            if hear_of_a_rival(begun, message):
                self._live.save(begun)
            heard = hear(sitting, message, min(sent, int(time.time())))
        except NewerData:
            self.note_newer([sitting.details.id])
            return None
        except BadData:
            return None
        self._note_trouble(sitting, heard.outcome, message)
        notes += heard.notes
        return None if heard.outcome == "old" else message

    def _note_trouble(self, sitting: Sitting, outcome: Outcome, message: Message) -> None:
        sitting_id, new = sitting.details.id, Trouble(outcome, message)
        trouble = self.troubles.get(sitting_id)
        if outcome in ("taken", "old", "behind"):
            if trouble and outcome == "taken" and _mends(trouble, message):
                del self.troubles[sitting_id]
        # Whatever comes after the moves of one's own second device fails for want of those.
        elif new.is_own_device(sitting) or not (trouble and trouble.is_own_device(sitting)):
            if trouble and trouble.message:
                message.game = message.game or trouble.message.game
            self.troubles[sitting_id] = new

    def _owed(self, sitting: Sitting, heard: list[tuple[Message, int]]) -> Owed | None:
        """Each wish is made once and granted once, so devices never talk in circles."""
        details, at = sitting.details, messages.settled_at(sitting)
        latest = {message.device: message for message, _ in heard}
        owed, owes = Owed(), False
        for message, sent in heard:
            if not message.wish or message.serial <= self._granted.get(message.device, 0):
                continue
            self._granted[message.device], last = message.serial, latest[message.device]
            if message.wish == "game" and message.at < last.at and details.id not in self.troubles:
                continue
            is_behind = (last.take_backs, last.at) < (details.take_backs, at)
            if is_behind or self._greets(sitting, message, sent):
                owes = True
                owed.add(Owed("", min(last.at, at), message.wish == "game"))
        trouble = self.troubles.get(details.id)
        if trouble and (wish := trouble.wish(sitting)):
            occasion = (details.id, wish, at, trouble.message.at if trouble.message else 0)
            if occasion not in self._wished:
                self._wished.add(occasion)
                owed.wish, owes = wish, True
        return owed if owes else None

    def _greets(self, sitting: Sitting, message: Message, sent: int) -> bool:
        """Whether to answer someone who lacks no move, so that they see who is there."""
        if message.wish == "game" or self._live.room.serves(sitting.details.id):
            return True
        return bool(self._live.at_table(sitting.details.id)) and self._live.postman.should_greet(
            sitting, sent
        )


def _mends(trouble: Trouble, taken: Message) -> bool:
    refused = trouble.message
    if refused is None or refused.device == taken.device:
        return True
    return trouble.outcome == "gap" and taken.at >= refused.at


def _orders(sitting: Sitting) -> str:
    return dumps([it.orders for it in sitting.players.values()])
