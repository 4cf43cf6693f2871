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
from hornburg.table import messages, seats, shorthand, turns
from hornburg.table.contact import Owed, Wish
from hornburg.table.hearing import Outcome, hear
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


class Exchange:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.postman, self.room = Postman(self), Room(self)
        #: That of the table on show, if its game is played between devices.
        self.company: Company | None = None
        self.release = str(app.platform.facts().get("release", ""))
        #: By the id of the game.
        self.troubles: dict[str, Trouble] = {}
        self._wished: set[tuple[str, Wish, int]] = set()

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
            if before is None or _guests(earlier) != _guests(later):
                return
            note_sent(later)
            self.take_over_ways(earlier, later)
            self.save(later)
            before.next_id = later.details.id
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

    def tell(self, sitting: Sitting, owed: Owed | None = None) -> None:
        """After a save: each carrier sends what it should."""
        if self.room.serves(sitting.details.id):
            self.room.tell(sitting, owed)
        if sitting.details.contact and sitting.details.contact.mailbox:
            self.postman.tell(sitting, owed)

    def compose(self, sitting: Sitting, owed: Owed | None) -> Message:
        owed, contact = owed or Owed(), contact_of(sitting)
        message = messages.compose(sitting, self.release, owed.behind)
        message.wish, message.draft = owed.wish, messages.draft_of(sitting)
        falls_short = owed.behind is not None and owed.behind < message.at - len(message.moves)
        if (owed.whole or falls_short) and not message.draft:
            message.game = messages.whole_game(sitting)
        with suppress(BadData):
            if contact.next_id:
                message.invitation = messages.whole_game(self.app.saved_games.open(contact.next_id))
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

        def read() -> None:
            turn = turns.read_turn(turns.unpack_turn(packed, "This game"))
            if earlier and earlier.details.id in self.room.games:
                self.room.games.add(turn.sitting.details.id)
            arrive(self.app, turn, join_in)

        self.app.with_games([shorthand.game_of(packed, "This game")], read)

    def take_in(self, sitting: Sitting, letters: Sequence[Letter]) -> None:
        details, company = sitting.details, self.at_table(sitting.details.id)
        shown, made, held = sitting.game, sitting.game.decisions, sitting.is_held
        asked = (details.open_request is not None, contact_of(sitting).invitation)
        latest: dict[str, tuple[Message, int]] = {}
        notes: list[Note] = []
        for letter in letters:
            if message := self._hear(sitting, letter, notes):
                latest[message.device] = (message, letter[1])
        if not latest:
            return
        owed = self._owed(sitting, list(latest.values()))
        moved = sitting.game is not shown or sitting.game.decisions != made
        if company:
            company.hear(made, moved or held != sitting.is_held, notes)
        elif moved or asked != (details.open_request is not None, contact_of(sitting).invitation):
            contact_of(sitting).unread = True
            self.save(sitting, dated=True)
        if owed or not moved:
            self.send(sitting, owed)

    def _hear(self, sitting: Sitting, letter: Letter, notes: list[Note]) -> Message | None:
        """Returns the message, unless it is unreadable, stale or for another game."""
        (packed, sent), sitting_id = letter, sitting.details.id
        if not packed.startswith(f"{sitting.game.id}/"):
            return None
        try:
            message = messages.read(packed)
            heard = hear(sitting, message, min(sent, int(time.time())))
        except NewerData:
            self.note_newer([sitting_id])
            return None
        except BadData:
            return None
        trouble = self.troubles.get(sitting_id)
        earlier = trouble and trouble.message
        if heard.outcome not in ("taken", "old", "behind"):
            if earlier and earlier.game and not message.game:
                message.game = earlier.game
            self.troubles[sitting_id] = Trouble(heard.outcome, message)
        elif trouble and heard.outcome == "taken" and _mends(trouble, message):
            del self.troubles[sitting_id]
        notes += heard.notes
        return None if heard.outcome == "old" else message

    def _owed(self, sitting: Sitting, latest: list[tuple[Message, int]]) -> Owed | None:
        """A wish of ours is made once for each position, so devices never talk in circles."""
        details, at = sitting.details, messages.settled_at(sitting)
        owed = None
        for message, sent in latest:
            is_behind = (message.take_backs, message.at) < (details.take_backs, at)
            if message.wish and (is_behind or self._greets(sitting, message, sent)):
                owed = owed or Owed()
                owed.add(Owed("", min(message.at, at), message.wish == "game"))
        trouble = self.troubles.get(details.id)
        if trouble and not (trouble.message and trouble.message.game):
            wish: Wish = "game" if trouble.outcome == "astray" else "news"
            if (details.id, wish, at) not in self._wished:
                self._wished.add((details.id, wish, at))
                owed = owed or Owed()
                owed.add(Owed(wish))
        return owed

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


def _guests(sitting: Sitting) -> list[list[str]]:
    people = (it for it in seats.people(sitting.details) if it[0] not in sitting.local_seats)
    return sorted(sitting.players[it[0]].names for it in people)
