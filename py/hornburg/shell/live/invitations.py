"""Whole games that go by message: to a newcomer in the room, and the next game of a series."""

from typing import TYPE_CHECKING

from hornburg.table import messages, seats, shorthand, turns
from hornburg.table.contact import Invitation
from hornburg.table.messages import contact_of
from hornburg.table.sitting import Sitting
from hornburg.table.stamps import note_sent

if TYPE_CHECKING:
    from hornburg.shell.live.exchange import Exchange


class Invitations:
    def __init__(self, exchange: "Exchange") -> None:
        self._live, self._app = exchange, exchange.app

    def carry_on(self, earlier_id: str, later: Sitting) -> None:
        """A rematch, or the next game of a series, goes by the same ways to the same people."""

        def invite(earlier: Sitting) -> None:
            before = earlier.details.contact
            if not (before and (before.mailbox or earlier_id in self._live.room.games)):
                return
            if _guests(earlier) != _guests(later):
                return
            note_sent(later)
            self._take_over_ways(earlier, later)
            contact, theirs = contact_of(later), before.invitation
            contact.after = earlier_id
            if theirs and theirs.id != later.details.id and not self._app.has_game(theirs.id):
                contact.invitation = theirs
            else:
                start = messages.whole_game(later)
                before.next_game = Invitation(later.details.id, before.device, start)
            self._live.save(later)
            self._live.send(earlier)

        self._live.with_sitting(earlier_id, invite)

    def _take_over_ways(self, earlier: Sitting, later: Sitting) -> None:
        before, contact = contact_of(earlier), contact_of(later)
        later.details.mailbox = later.details.mailbox or before.mailbox
        if later.details.mailbox == before.mailbox:
            contact.mailbox, contact.offered = before.mailbox, before.mailbox
            contact.cursor = before.cursor
        if earlier.details.id in self._live.room.games:
            self._live.room.games.add(later.details.id)

    def invited(self, packed: str, earlier: Sitting | None = None) -> None:
        """A whole game that came in a message is taken as a link would be."""
        from hornburg.shell.arrivals import arrive

        def join_in(sitting: Sitting) -> None:
            if earlier:
                self._take_over_ways(earlier, sitting)
            contact_of(sitting).follows = True
            if earlier and contact_of(earlier).after:
                self._give_way(earlier)

        def read() -> None:
            turn = turns.read_turn(turns.unpack_turn(packed, "This game"))
            if earlier and earlier.details.id in self._live.room.games:
                self._live.room.games.add(turn.sitting.details.id)
            if earlier and self._app.has_game(turn.sitting.details.id):
                self._app.go(f"#/game/{turn.sitting.details.id}")
            else:
                arrive(self._app, turn, join_in)

        self._app.with_games([shorthand.game_of(packed, "This game")], read)

    def _give_way(self, rival: Sitting) -> None:
        """Two players began the next game at once, and this one has joined the other's."""

        def mark_read(first: Sitting) -> None:
            contact_of(first).unread = False
            self._live.save(first)

        self._live.with_sitting(contact_of(rival).after, mark_read)
        self._app.delete_games("Your own new game is deleted.", [rival.details.id])


def _guests(sitting: Sitting) -> list[list[str]]:
    people = (it for it in seats.people(sitting.details) if it[0] not in sitting.local_seats)
    return sorted(sitting.players[it[0]].names for it in people)
