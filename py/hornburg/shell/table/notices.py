"""What another device asks of this player: a take-back, the next game, catching up, an update."""

from typing import TYPE_CHECKING

from hornburg.shell.words import name_of
from hornburg.table import messages, take_back
from hornburg.ui import Attrs, Child, Html, Sheet, advance, h, opens, tap
from hornburg.ui.widgets import button, listed

if TYPE_CHECKING:
    from hornburg.shell.live.inbox import Trouble
    from hornburg.shell.table.company import Company

_HOW = "The home screen offers Update when it has a connection."


def _notice(words: str, *ways: tuple[str, Attrs]) -> Html:
    buttons = [button(*it, "" if n else "primary") for n, it in enumerate(ways)]
    body = [h("p", words, data_say=True), buttons and h(".row", buttons)]
    return h("aside.asking", body, id="asking", aria_label="From the other players")


class Notices:
    def __init__(self, company: "Company") -> None:
        self._company, self._live, self._sitting = company, company.live, company.sitting
        request = self._sitting.details.request
        #: The number of the last refused request that needs no more telling.
        self._told = request.number if request and request.refused else 0

    def _name(self, seat: str) -> str:
        return name_of(self._sitting.details, seat)

    def draw(self) -> Child:
        trouble = self._live.inbox.troubles.get(self._sitting.details.id)
        if trouble:
            return self._trouble(trouble)
        return self._request() or self._invitation() or self._same_seat()

    def _trouble(self, trouble: "Trouble") -> Child:
        message = trouble.message
        who = listed(dict.fromkeys(map(self._name, message.seats if message else ()))) or "A friend"
        if message is None or trouble.outcome == "newer":
            return _notice(f"{who} has a newer Hornburg. You must update to play on. {_HOW}")
        if trouble.outcome == "older":
            return _notice(f"{who} has an older Hornburg, and must update to play on. {_HOW}")
        if trouble.is_own_device(self._sitting):
            ways = (("That was me", tap("trust")), ("Ignore it", tap("dismiss")))
            return _notice("Another device has played your seat.", *ways)
        if message.game:
            why = "has gone another way" if trouble.outcome == "astray" else "is further on"
            ways = (("Look at it", tap("catch_up")), ("Keep mine", tap("dismiss")))
            return _notice(f"The game on the device of {who} {why}.", *ways)
        if trouble.outcome != "astray":
            then = "They come when another player is online, or with a link."
            return _notice(f"Some moves have not arrived. {then}")
        if message.release != self._live.release:
            return _notice(f"{who} has another version of Hornburg. You must both update. {_HOW}")
        words = f"A move from {who} does not fit this game, so it was not played."
        return _notice(words, ("OK", tap("dismiss")))

    def _request(self) -> Child:
        sitting, details = self._sitting, self._sitting.details
        request, ours = details.open_request, sitting.local_seats
        if request and take_back.is_ours_to_answer(details, ours):
            seen = " Dice or cards have been seen since." * (sitting.game.learned > request.to)
            is_answered = any(details.seen.get(it, 0) > request.to for it in ours)
            also = " Your moves after it are taken back too." * is_answered
            words = f"{self._name(request.seat)} asks to take back their last move.{also}{seen}"
            return _notice(words, ("Allow it", tap("allow", "yes")), ("No", tap("allow")))
        if request and request.seat in ours:
            by_link = [it for it in messages.others(sitting) if not self._company.has_gone(it)]
            sends = [(f"Ask {self._name(it)} by link", tap("send_turn", it)) for it in by_link]
            words = "You have asked to take back your last move."
            return _notice(words, *sends, ("Never mind", tap("allow")))
        if request and sitting.is_held and not self._company.has_gone(request.seat):
            send = (f"Tell {self._name(request.seat)} by link", tap("send_turn", request.seat))
            return _notice(
                "You have allowed the move to be taken back.", send, ("No, after all", tap("allow"))
            )
        last = details.request
        if last and last.refused and last.number > self._told and last.refused not in ours:
            what = "keeps their move" if last.refused == last.seat else "says no to the take-back"
            return _notice(f"{self._name(last.refused)} {what}.", ("OK", tap("noted")))
        return None

    def _invitation(self) -> Child:
        contact = self._sitting.details.contact
        if not (contact and contact.invitation):
            return None
        if self._sitting.details.is_prelude and self._sitting.local_seats:
            # Its own screen begins the same game, and knows which seats are ours.
            return None
        way = ", by the same mailbox" * bool(contact.mailbox)
        words = (
            "A friend has begun the next game too" if contact.after else "The next game has begun"
        )
        return _notice(f"{words}{way}.", ("Join it", advance("join_next")))

    def _same_seat(self) -> Child:
        """One invitation goes to everyone, so two friends may choose the same seat from it."""
        details, ours = self._sitting.details, set(self._sitting.local_seats)
        peers = details.contact.peers.values() if details.contact else ()
        if not any(ours.intersection(it.seats) for it in peers):
            return None
        free = [self._name(it) for it in messages.others(self._sitting) if it not in details.seated]
        words = f"Another device has your seat too. Still free: {listed(free)}."
        return bool(free) and _notice(words, ("Seats", opens("seats")))

    def sheet_ask_back(self, _: str) -> Sheet:
        words = "The others have seen your last move, or what it brought. All of them must agree."
        ways = [button("Ask them", tap("ask_back"), "primary"), button("Play on", tap("close"))]
        return Sheet("Take back your move?", [h("p", words), h(".menu", ways)])

    def on_ask_back(self, _: str) -> None:
        self._company.page.app.close_sheet()
        take_back.ask(self._sitting)
        self._live.send(self._sitting)

    def on_allow(self, yes: str) -> None:
        self._company.page.flow.change(lambda: take_back.answer(self._sitting, bool(yes)))

    def on_noted(self, _: str) -> None:
        request = self._sitting.details.request
        self._told = request.number if request else 0

    def on_dismiss(self, _: str) -> None:
        self._live.inbox.troubles.pop(self._sitting.details.id, None)

    def on_trust(self, _: str) -> None:
        trouble = self._live.inbox.troubles.pop(self._sitting.details.id, None)
        if trouble and trouble.message:
            contact = messages.contact_of(self._sitting)
            contact.own_devices = [*contact.own_devices[-3:], trouble.message.device]
            contact.cursor = ""
            self._company.listen(afresh=True)

    def on_catch_up(self, _: str) -> None:
        trouble = self._live.inbox.troubles.pop(self._sitting.details.id, None)
        if trouble and trouble.message:
            # The letters that came after it are then fetched again.
            self._live.postman.watch([])
            self._live.invitations.invited(trouble.message.game)

    def on_join_next(self, _: str) -> None:
        if invitation := messages.contact_of(self._sitting).invitation:
            self._live.invitations.invited(invitation.game, self._sitting)
