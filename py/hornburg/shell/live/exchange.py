"""Passes a game's messages between its sitting and whichever carriers it has."""

import json
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from hornburg.kernel import BadData
from hornburg.kernel.errors import NewerData
from hornburg.kernel.records import dumps
from hornburg.opponents.levels import LEVELS
from hornburg.shell.live.postman import Postman
from hornburg.shell.live.room import Room
from hornburg.table import messages, seats, shorthand, take_back, turns
from hornburg.table.contact import Invitation, Owed, Wish
from hornburg.table.hearing import Outcome, hear, hear_of_a_rival
from hornburg.table.library import Overtaken
from hornburg.table.messages import Message, contact_of
from hornburg.table.sitting import Note, Sitting
from hornburg.table.stamps import note_orders_sent, note_sent

if TYPE_CHECKING:
    from hornburg.shell.app import App
    from hornburg.shell.table.company import Company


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


class Exchange:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.postman, self.room = Postman(self), Room(self)
        #: That of the table on show, if its game is played between devices.
        self.company: Company | None = None
        self.release = str(app.platform.facts().get("release", ""))
        #: By the id of the game.
        self.troubles: dict[str, Trouble] = {}
        self._wished: set[tuple[str, Wish, int, int]] = set()
        #: By device, the serial of its last wish. A refused letter is fetched again and again.
        self._granted: dict[str, int] = {}
        #: That of our last message. A game that is not on show is not saved again after one.
        self._serial = 0

    # The scripts in static/js/live

    def order(self, name: str, *args: object) -> None:
        self.app.platform.do("live", dumps([name, *args]))

    def handle(self, event: str) -> None:
        name, *args = json.loads(event)
        carrier = self.postman if hasattr(self.postman, f"on_{name}") else self.room
        getattr(carrier, f"on_{name}")(*args)

    # Games

    def at_table(self, sitting_id: str) -> "Company | None":
        company = self.company
        return company if company and company.sitting.details.id == sitting_id else None

    def with_sitting(self, sitting_id: str, action: Callable[[Sitting], None]) -> None:
        """Nothing happens if the game has been deleted, or cannot be read."""
        games = self.app.saved_games

        def act() -> None:
            company = self.at_table(sitting_id)
            if company and games.library.overtaken(company.sitting):
                company.page.catch_up()
                company = self.at_table(sitting_id)
            try:
                sitting = company.sitting if company else games.open(sitting_id)
            except BadData:
                return
            action(sitting)

        with suppress(BadData):
            self.app.when_installed(games.details(sitting_id).game, act)

    def save(self, sitting: Sitting, dated: bool = False) -> None:
        with suppress(Overtaken):
            self.app.saved_games.save(sitting, dated)
        if not self.at_table(sitting.details.id):
            self.app.page.storage_changed()

    def is_live(self, sitting: Sitting) -> bool:
        contact = sitting.details.contact
        return bool(contact and contact.mailbox) or self.room.serves(sitting.details.id)

    def carry_on(self, earlier_id: str, later: Sitting) -> None:
        """A rematch, or the next game of a series, goes by the same ways to the same people."""

        def invite(earlier: Sitting) -> None:
            before = earlier.details.contact
            if not (before and (before.mailbox or earlier_id in self.room.games)):
                return
            if _guests(earlier) != _guests(later):
                return
            note_sent(later)
            self.take_over_ways(earlier, later)
            contact, theirs = contact_of(later), before.invitation
            contact.after = earlier_id
            if theirs and theirs.id != later.details.id and not self.app.has_game(theirs.id):
                contact.invitation = theirs
            else:
                start = messages.whole_game(later)
                before.next_game = Invitation(later.details.id, before.device, start)
            self.save(later)
            self.send(earlier)

        self.with_sitting(earlier_id, invite)

    def take_over_ways(self, earlier: Sitting, later: Sitting) -> None:
        before, contact = contact_of(earlier), contact_of(later)
        later.details.mailbox = later.details.mailbox or before.mailbox
        if later.details.mailbox == before.mailbox:
            contact.mailbox, contact.offered = before.mailbox, before.mailbox
            contact.cursor = before.cursor
        if earlier.details.id in self.room.games:
            self.room.games.add(later.details.id)

    # Sending

    def send(self, sitting: Sitting, owed: Owed | None = None) -> None:
        if owed and owed.whole:
            note_sent(sitting)
        self.settle(sitting)
        self.save(sitting)
        self.tell(sitting, owed)

    def settle(self, sitting: Sitting) -> None:
        """Before a save: gives up undo for what is about to be sent as final."""
        if not self.is_live(sitting):
            return
        details, contact, game = sitting.details, contact_of(sitting), sitting.settled.game
        ours = game.to_act in sitting.local_seats
        by_computer = game.to_act is not None and sitting.players[game.to_act].kind in LEVELS
        hands_over = not ours and not sitting.routine()
        # A friend's seat is never sent while their orders answer here, or they would answer too.
        is_final = self.room.serves(details.id) and not sitting.can_undo and (ours or by_computer)
        if game.decisions > details.shared and (hands_over or is_final):
            note_sent(sitting)
        if (news := messages.own_news(sitting)) != contact.news:
            contact.news, contact.due = news, bool(contact.mailbox)
            self.postman.note_change(sitting)

    def tell(self, sitting: Sitting, owed: Owed | None = None, leaving: bool = False) -> None:
        """After a save: each carrier sends what it should."""
        if self.app.saved_games.library.overtaken(sitting):
            return
        if self.room.serves(sitting.details.id):
            self.room.tell(sitting, owed)
        if sitting.details.contact and sitting.details.contact.mailbox:
            self.postman.tell(sitting, owed, leaving)

    def compose(self, sitting: Sitting, owed: Owed | None) -> Message:
        owed, contact = owed or Owed(), contact_of(sitting)
        contact.serial = max(contact.serial, self._serial)
        message = messages.compose(sitting, self.release, owed.behind)
        self._serial = message.serial
        message.wish, message.draft = owed.wish, messages.draft_of(sitting)
        falls_short = owed.behind is not None and owed.behind < message.at - len(message.moves)
        if (owed.whole or falls_short) and not message.draft:
            message.game = messages.whole_game(sitting)
        note_orders_sent(sitting)
        return message

    # Receiving

    def note_newer(self, sitting_ids: Iterable[str]) -> None:
        self.troubles |= {it: Trouble("newer") for it in sitting_ids}

    def invited(self, packed: str, earlier: Sitting | None = None) -> None:
        """A whole game that came in a message is taken as a link would be."""
        from hornburg.shell.arrivals import arrive

        def join_in(sitting: Sitting) -> None:
            if earlier:
                self.take_over_ways(earlier, sitting)
            contact_of(sitting).follows = True
            if earlier and contact_of(earlier).after:
                self._give_way(earlier)

        def read() -> None:
            turn = turns.read_turn(turns.unpack_turn(packed, "This game"))
            if earlier and earlier.details.id in self.room.games:
                self.room.games.add(turn.sitting.details.id)
            if earlier and self.app.has_game(turn.sitting.details.id):
                self.app.go(f"#/game/{turn.sitting.details.id}")
            else:
                arrive(self.app, turn, join_in)

        self.app.with_games([shorthand.game_of(packed, "This game")], read)

    def _give_way(self, rival: Sitting) -> None:
        """Two players began the next game at once, and this one has joined the other's."""

        def mark_read(first: Sitting) -> None:
            contact_of(first).unread = False
            self.save(first)

        self.with_sitting(contact_of(rival).after, mark_read)
        self.app.delete_games("Your own new game is deleted.", [rival.details.id])

    def take_in(self, sitting: Sitting, letters: Sequence[Letter], cursor: str = "") -> None:
        """`cursor` is the mailbox's name for the last of them."""
        details, contact = sitting.details, contact_of(sitting)
        company = self.at_table(details.id)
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
                self.save(sitting, dated=True)
        if owed or not moved or not company:
            self.send(sitting, owed)

    def _hear(self, sitting: Sitting, packed: str, sent: int, notes: list[Note]) -> Message | None:
        """Returns the message, unless it is unreadable, stale or for another game."""
        if not packed.startswith(f"{sitting.game.id}/"):
            return None
        try:
            message = messages.read(packed)
            begun = self.company.sitting if self.company else sitting
            if hear_of_a_rival(begun, message):
                self.save(begun)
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
        if message.wish == "game" or self.room.serves(sitting.details.id):
            return True
        return bool(self.at_table(sitting.details.id)) and self.postman.should_greet(sitting, sent)


def _mends(trouble: Trouble, taken: Message) -> bool:
    refused = trouble.message
    if refused is None or refused.device == taken.device:
        return True
    return trouble.outcome == "gap" and taken.at >= refused.at


def _orders(sitting: Sitting) -> str:
    return dumps([it.orders for it in sitting.players.values()])


def _guests(sitting: Sitting) -> list[list[str]]:
    people = (it for it in seats.people(sitting.details) if it[0] not in sitting.local_seats)
    return sorted(sitting.players[it[0]].names for it in people)
