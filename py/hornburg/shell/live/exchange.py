"""Passes a game's messages between its sitting and whichever carriers it has."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.kernel.records import dumps
from hornburg.opponents.levels import LEVELS
from hornburg.shell.live.inbox import Inbox
from hornburg.shell.live.invitations import Invitations
from hornburg.shell.live.postman import Postman
from hornburg.shell.live.room import Room
from hornburg.table import messages
from hornburg.table.contact import Owed
from hornburg.table.library import Overtaken
from hornburg.table.messages import Message, contact_of
from hornburg.table.sitting import Sitting
from hornburg.table.stamps import note_orders_sent, note_sent

if TYPE_CHECKING:
    from hornburg.shell.app import App
    from hornburg.shell.table.company import Company


class Exchange:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.postman, self.room = Postman(self), Room(self)
        self.inbox, self.invitations = Inbox(self), Invitations(self)
        #: That of the table on show, if its game is played between devices.
        self.company: Company | None = None
        self.release = str(app.platform.facts().get("release", ""))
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
