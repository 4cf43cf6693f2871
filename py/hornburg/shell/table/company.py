"""The other devices at a table: who is there, whether a move has gone, and what they ask."""

import time
from functools import partial
from typing import TYPE_CHECKING

from hornburg.opponents.autoplay import LINK
from hornburg.shell.live.postman import OK, is_present, last_heard
from hornburg.shell.table import notices
from hornburg.shell.table.planning import Planning
from hornburg.shell.table.together import Together
from hornburg.shell.words import ago, note_sentence
from hornburg.table import messages, take_back
from hornburg.table.contact import Owed
from hornburg.table.sitting import Note
from hornburg.ui import Child, h, opens, tap
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage

_CHIME = '[[0,0.5,"sine",784,784,0.16],[0.16,0.9,"sine",1175,1175,0.13]]'
_TOO_MANY = 429
#: In seconds.
_AN_EVENING = 4 * 3600


class Company:
    def __init__(self, page: "TablePage") -> None:
        self.page, self.sitting, self._app = page, page.sitting, page.shell
        self.live = page.shell.live
        self.together, self.planning = Together(self), Planning(page)
        self._notices = notices.Notices(self)
        self._was_waiting = False
        app, details = self._app, page.details
        from_set_up = app.came_from.startswith(("#/setup/", "#/tool/"))
        self._is_new = app.just_started == details.id and from_set_up and not details.contact

    def helpers(self) -> tuple[object, ...]:
        return (self.together, self.planning, self._notices)

    def enter(self) -> None:
        """Before the flow starts."""
        sitting, contact = self.sitting, self.sitting.details.contact
        self.live.company = self
        unread = bool(contact and contact.unread)
        if contact and unread:
            contact.unread = False
            self.page.cinema.note_arrival()
        if take_back.carry_out(sitting) or unread:
            self.live.save(sitting)
        trouble = self.live.inbox.troubles.get(sitting.details.id)
        has_caught_up = trouble and trouble.message and trouble.message.at <= sitting.game.decisions
        if has_caught_up and self._app.came_from.startswith("#/link/"):
            del self.live.inbox.troubles[sitting.details.id]
        self.live.room.sit(sitting)
        self.listen()

    def listen(self, afresh: bool = False) -> None:
        sitting, live = self.sitting, self.live
        live.postman.watch([sitting.details], afresh)
        if live.is_live(sitting):
            live.postman.greet(sitting)
            live.send(sitting, Owed("news") if live.room.serves(sitting.details.id) else None)

    def leave(self) -> None:
        sitting, contact = self.sitting, self.sitting.details.contact
        self.live.company = None
        self.live.room.sit(None)
        sitting.drop_draft()
        if contact and contact.mailbox and self._app.has_game(sitting.details.id):
            self.live.tell(sitting, leaving=True)

    def hear(self, since: int, moved: bool, notes: list[Note], new_orders: bool) -> None:
        """Messages have been taken in."""
        details, flow = self.sitting.details, self.page.flow
        if take_back.carry_out(self.sitting):
            self._app.toast("Everyone has agreed. Your move is taken back.")
            moved = True
        elif notes:
            self._app.toast(" ".join(note_sentence(details, it) for it in notes[-2:]))
        # Moves that are waiting to be shown were worked out under the old orders.
        plays_on = flow.waiting_for is None or self.sitting.routine()
        if moved or (new_orders and plays_on):
            flow.moved_on(since)
        else:
            self._offer_a_sheet()

    def follow(self) -> None:
        """The table has a new position."""
        flow, platform, settings = self.page.flow, self._app.platform, self._app.settings
        self.planning.stop()
        is_ours = bool(flow.asked or self.sitting.game.result)
        if is_ours and self._was_waiting and self.live.is_live(self.sitting):
            if settings.chime:
                platform.do("sound", _CHIME)
            if settings.haptics:
                platform.do("buzz", "magic")
        self._was_waiting = not is_ours and (self._was_waiting or flow.waiting_for is not None)
        self._offer_a_sheet()

    def _offer_a_sheet(self) -> None:
        """Once each: the ways to play a new game, and a mailbox that a friend has chosen."""
        details, app = self.sitting.details, self._app
        if self.page.flow.waiting_for is None:
            return
        if details.mailbox and details.mailbox != messages.contact_of(self.sitting).offered:
            messages.contact_of(self.sitting).offered = details.mailbox
            self.live.save(self.sitting)
            self.page.cinema.hold(partial(app.open_sheet, "mailbox"))
        elif self._is_new:
            self.page.cinema.hold(partial(app.open_sheet, "together"))
        self._is_new = False

    @property
    def is_answering_ahead(self) -> bool:
        return bool(self.planning.showing) or self._app.overlay.sheet == ("ahead", "")

    @property
    def uses_mailbox(self) -> bool:
        contact = self.sitting.details.contact
        return bool(contact and contact.mailbox)

    def is_here(self, seat: str) -> bool:
        details = self.sitting.details
        by_mail = self.uses_mailbox and is_present(details, seat) and not self._mail_trouble
        return self.live.room.has(details.id, seat) or by_mail

    def whereabouts(self, seat: str) -> str:
        details = self.sitting.details
        if seat in self.sitting.local_seats:
            return "On this device"
        if self.live.room.has(details.id, seat):
            return "In this room"
        if heard := last_heard(details, seat):
            return f"Last seen {ago(heard)}"
        if seat not in details.seated:
            return "Has not joined yet"
        return "Not seen in the mailbox yet" if self.uses_mailbox else "Plays by link"

    @property
    def _mail_trouble(self) -> str:
        status = self.live.postman.status(self.sitting.details.id) if self.uses_mailbox else OK
        if status == OK:
            return ""
        if status == _TOO_MANY:
            return "The mailbox takes no more moves for now."
        return (
            "The mailbox refuses this game."
            if 400 <= status < 500
            else "The mailbox does not answer."
        )

    def has_gone(self, seat: str) -> bool:
        """Whether all that this device has to tell is on its way to that seat, with no link."""
        details, contact = self.sitting.details, self.sitting.details.contact
        if self.live.room.has(details.id, seat):
            return True
        return (
            bool(contact and contact.mailbox and last_heard(details, seat))
            and not self._mail_trouble
        )

    # Drawing

    def badge(self) -> Child:
        others = messages.others(self.sitting)
        here = sum(map(self.is_here, others))
        state = "all" if here == len(others) else "some" if here else "none"
        is_live = self.uses_mailbox or self.sitting.details.id in self.live.room.games
        words = f"Players: {here} of {len(others)} here" if is_live else "Play together"
        return h(
            "button.icon-btn.company",
            icon("ui-users"),
            opens("together"),
            aria_label=words,
            title=words,
            data_here=is_live and ("trouble" if self._mail_trouble else state),
        )

    def notice(self) -> Child:
        return self._notices.draw()

    def waiting(self) -> tuple[Child, Child]:
        """The prompt's words and buttons while somebody else must decide."""
        sitting, details = self.sitting, self.sitting.details
        seat = str(sitting.game.to_act)
        ahead = self.planning.button()
        if sitting.is_held and not sitting.draft:
            return "Waiting for the move to be taken back.", None
        if sitting.players[seat].kind != LINK:
            return h("span.thinking", "Another device is playing this"), None
        send = partial(button, action=tap("send_turn", seat))
        if self.live.room.has(details.id, seat):
            return h("span.thinking", "is playing"), None
        if self.uses_mailbox:
            words, way = self._by_mailbox(seat)
            urgent = "quiet" if self.has_gone(seat) else "primary"
            return words, [way and send(way, style=urgent), ahead]
        by_link = send([icon("ui-send"), "Send the link"], style="primary")
        heard, again = last_heard(details, seat), button("Pair again", tap("pair"))
        if details.id in self.live.room.games and heard:
            words = "Out of reach. Play goes on by itself when they are back."
            return words, [again, send("Send a link")]
        ours = _may_be_ours(self.page, seat) and button(
            "It’s me", opens("take_seat", seat), "quiet"
        )
        was_in_the_room = details.mailbox is None and time.time() < heard + _AN_EVENING
        return "It is your friend’s turn.", [by_link, was_in_the_room and again, ahead, ours]

    def _by_mailbox(self, seat: str) -> tuple[Child, str]:
        """What to say, and the label of a button that sends a link, if one is of use."""
        details, contact = self.sitting.details, messages.contact_of(self.sitting)
        is_unsent = contact.due and self.live.postman.holds_a_move(details)
        if trouble := self._mail_trouble:
            then = "Your move has not gone yet." if is_unsent else "Hornburg keeps trying."
            return f"{trouble} {then}", "Send a link"
        if is_unsent:
            return h("span.thinking", "Sending your move"), ""
        if not last_heard(details, seat):
            return (
                f"{self.whereabouts(seat)}.",
                "Send the link" if seat in details.seated else "Invite",
            )
        gone = (
            "Your move has gone."
            if any(it in details.seen for it in self.sitting.local_seats)
            else ""
        )
        if self.is_here(seat):
            return f"is playing. {gone}", ""
        return f"{self.whereabouts(seat)}. {gone}", "Send a link"


def _may_be_ours(page: "TablePage", seat: str) -> bool:
    """A seat that nobody is named for or has sat in may be a second one of this device's."""
    open_to_all = seat not in page.details.seated and not page.details.players[seat].names
    return not page.sitting.local_seats or (open_to_all and len(page.details.players) > 2)
