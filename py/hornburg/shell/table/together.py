"""The sheets in which a game is given its carriers: the room, a mailbox, or links."""

import os
import time
from functools import partial
from typing import TYPE_CHECKING

from hornburg.kernel import HornburgError
from hornburg.opponents.autoplay import LINK
from hornburg.shell.live.pairing import host_sheet, other_ways
from hornburg.shell.sharing import Offer
from hornburg.shell.words import person_name
from hornburg.table import links, messages, seats, turns
from hornburg.table.contact import DEFAULT_SERVER, Mailbox, server_address
from hornburg.table.stamps import note_sent
from hornburg.ui import Attrs, Html, Sheet, h, opens, tap
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.shell.table.company import Company

_HONOUR = "It holds the whole game, so its secrets rest on the players’ honour."


def _way(symbol: str, title: str, words: str, action: Attrs) -> Html:
    return h("button.way", icon(symbol), h("span", h("b", title), h("small", words)), action)


class Together:
    def __init__(self, company: "Company") -> None:
        self._company, self._live = company, company.live
        self._app, self._sitting = company.page.shell, company.sitting

    @property
    def _addressee(self) -> str | None:
        """Whoever has yet to join, or else is awaited."""
        sitting, details = self._sitting, self._sitting.details
        others = messages.others(sitting)
        awaited = [it for it in details.seats_of(LINK) if it == sitting.game.to_act]
        return next(
            iter([*(it for it in others if it not in details.seated), *awaited, *others]), None
        )

    def sheet_together(self, _: str) -> Sheet:
        details, to = self._sitting.details, self._addressee
        mailbox = details.contact.mailbox if details.contact else None
        in_room = details.id in self._live.room.games
        ways = [
            _way(
                "ui-qr-code",
                "Pair a device",
                "In one room, on the same Wi-Fi. It needs no internet.",
                tap("pair"),
            ),
            _way(
                "ui-send",
                "Invite a friend",
                f"One link for everyone. Moves go through {mailbox.host}.",
                tap("invite"),
            )
            if mailbox
            else _way(
                "ui-mailbox",
                "Use a mailbox",
                "Far apart. After one invitation, moves simply appear.",
                opens("mailbox"),
            ),
            to
            and not mailbox
            and _way(
                "ui-link", "Send links", "One for each turn, through any chat app.", tap("by_links")
            ),
        ]
        more = [
            button("Seats", opens("seats"), "quiet"),
            bool(mailbox and to) and button("Send a link", tap("by_links"), "quiet"),
            bool(mailbox) and button("Stop using the mailbox", tap("close_mailbox"), "quiet"),
            in_room and button("Leave the room", tap("leave_room"), "quiet"),
        ]
        people = [self._person(it) for it in seats.people(details)]
        return Sheet("Play together", [h("ul.people", people), h(".ways", ways), h(".row", more)])

    def _person(self, held: list[str]) -> Html:
        sitting, seat = self._sitting, held[0]
        here = seat in sitting.local_seats or self._company.is_here(seat)
        name = h("b", person_name(sitting.details, seat))
        return h(
            "li",
            h("i.lamp", cls="lit" * here),
            h("span", name, h("small", self._company.whereabouts(seat))),
            sitting.game.to_act in held and h("span.badge", "To play"),
        )

    # The room

    def on_pair(self, _: str) -> None:
        messages.contact_of(self._sitting)
        self._live.room.host(self._sitting)
        self._app.open_sheet("pair")

    def sheet_pair(self, _: str) -> Sheet:
        return host_sheet(self._live.room, other_ways(self._addressee))

    def on_leave_room(self, _: str) -> None:
        self._live.room.leave()

    # The mailbox

    def sheet_mailbox(self, _: str) -> Sheet:
        offered = self._sitting.details.mailbox
        mailbox = offered or Mailbox(server_address(self._app.settings.server), "")
        host = h("b", mailbox.host)
        kind = "a free public service" if mailbox.server == DEFAULT_SERVER else "an ntfy server"
        chosen = "This game has a mailbox at " if offered else "This game’s moves will go through "
        facts = [
            (
                "ui-lock",
                "It cannot read them. They are encrypted, and only the game’s links hold the key.",
            ),
            (
                "ui-eye",
                "It sees each player’s internet address, when you play, and each message’s size.",
            ),
            (
                "ui-clock",
                "It keeps a message for up to four days. If it fails, you can go on by link.",
            ),
        ]
        ways = [
            button("Use the mailbox", tap("open_mailbox"), "primary"),
            button("No, not for this game", tap("close")),
            bool(offered) and button("Open a new one instead", opens("new_mailbox"), "quiet"),
        ]
        return Sheet(
            "Play by mailbox",
            [
                h("p", chosen, host, f", {kind} that Hornburg does not run.", data_say=True),
                h("ul.facts-list", [h("li", icon(symbol), h("span", it)) for symbol, it in facts]),
                h(".menu", ways),
                not offered and h("small", "You can name another server under Settings."),
            ],
        )

    def sheet_new_mailbox(self, _: str) -> Sheet:
        host = Mailbox(server_address(self._app.settings.server), "").host
        words = (
            f"It will be at {host}, which you can change under Settings. That server sees what the "
            "other did. The other players need a new invitation."
        )
        ways = [
            button("Open it", tap("open_mailbox", "new"), "primary"),
            button("No", opens("mailbox")),
        ]
        return Sheet("A new mailbox", [h("p", words), h(".menu", ways)])

    def on_open_mailbox(self, new: str) -> None:
        details, contact = self._sitting.details, messages.contact_of(self._sitting)
        opens_one = bool(new) or details.mailbox is None
        if opens_one:
            server = server_address(self._app.settings.server)
            opened = max(int(time.time()), details.mailbox.opened + 1 if details.mailbox else 0)
            details.mailbox = Mailbox(server, os.urandom(16).hex(), opened)
        contact.mailbox = contact.offered = details.mailbox
        contact.cursor, contact.news, contact.posted = "", 0, 0
        self._app.close_sheet()
        self._company.listen(afresh=True)
        if opens_one and not self._live.room.has_everyone(self._sitting):
            self.on_invite("")

    def on_close_mailbox(self, _: str) -> None:
        contact = messages.contact_of(self._sitting)
        contact.mailbox, contact.due = None, False
        self._live.save(self._sitting)
        self._company.listen()

    # Links

    def on_by_links(self, _: str) -> None:
        awaited = self._sitting.game.to_act
        if awaited in self._sitting.details.seats_of(LINK):
            self.on_send_turn(str(awaited))
        else:
            self._app.close_sheet()
            self._app.toast("Play your turn. Then send the link.")

    def on_invite(self, _: str) -> None:
        if self._sitting.routine():
            raise HornburgError(
                "The computer is still playing. Invite your friends when it has done."
            )
        note = f"Send it once, to everyone who plays. Then moves appear by themselves. {_HONOUR}"
        self._offer("Invite a friend", note, self._addressee or self._sitting.local_seats[0])

    def on_send_turn(self, seat: str) -> None:
        details = self._sitting.details
        if self._company.uses_mailbox and seat not in details.seated:
            self.on_invite("")
        else:
            note = f"When your friend has moved, they send a link back. {_HONOUR}"
            self._offer(f"For {person_name(details, seat)}", note, seat)

    def on_ahead_of_link(self, arg: str) -> None:
        seat, _, answer = arg.partition(":")
        self._company.planning.on_ahead(answer)
        self.on_send_turn(seat)

    def _offer(self, title: str, note: str, seat: str) -> None:
        sitting = self._sitting
        note_sent(sitting)
        self._live.settle(sitting)
        self._app.saved_games.save(sitting)
        self._live.tell(sitting)
        try:
            url = links.game_link(sitting, seat, self._app.platform.address())
        except links.TooLongForALink:
            url = ""
        file, asks = turns.turn_file(sitting, seat), self._company.planning.with_the_link
        self._app.common.sharing.offer(Offer(title, note, url, file, first=partial(asks, seat)))
