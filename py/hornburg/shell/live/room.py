"""The devices in one room: pairing them, who is there, and what is said."""

import time
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.kernel.errors import NewerData
from hornburg.kernel.records import dumps
from hornburg.table import messages, shorthand
from hornburg.table.contact import Owed
from hornburg.table.sitting import Sitting

if TYPE_CHECKING:
    from hornburg.shell.live.exchange import Exchange


class Room:
    def __init__(self, exchange: "Exchange") -> None:
        self._exchange, self._app = exchange, exchange.app
        #: The ids of the games that are played in it. Nothing is said or heard of any other.
        self.games: set[str] = set()
        #: Where pairing stands, as static/js/live/pairing.js tells it, and the code to show.
        self.step = self.qr_code = ""
        #: Whether this device waits to be told which game the room plays.
        self.is_joining = False
        #: By device: the id of the game that it shows, and then its seats.
        self._roll: dict[str, list[str]] = {}
        self._met: set[str] = set()
        #: By the id of the game, what was last said of it.
        self._said: dict[str, str] = {}

    def serves(self, sitting_id: str) -> bool:
        return sitting_id in self.games and bool(self._roll)

    def has(self, sitting_id: str, seat: str) -> bool:
        return any(it[0] == sitting_id and seat in it[1:] for it in self._roll.values())

    def has_everyone(self, sitting: Sitting) -> bool:
        others = messages.others(sitting)
        return bool(others) and all(self.has(sitting.details.id, it) for it in others)

    def sit(self, sitting: Sitting | None) -> None:
        if sitting and sitting.details.id in self.games:
            self._exchange.order("sit", [sitting.details.id, *sitting.local_seats])
        elif self.games:
            self._exchange.order("sit", [])

    # Pairing

    def host(self, sitting: Sitting) -> None:
        self.games.add(sitting.details.id)
        self.sit(sitting)
        self._begin("host")

    def join(self, code: str) -> None:
        self.is_joining = True
        self._begin("join", code)

    def _begin(self, *order: str) -> None:
        self.step = self.qr_code = ""
        self._exchange.order(*order)

    def stop_pairing(self) -> None:
        self.is_joining = False
        self._begin("stop_pairing")

    def leave(self) -> None:
        self.games.clear()
        self._roll = {}
        self._exchange.order("leave")

    def on_pairing(self, step: str, code: str) -> None:
        self.step, self.qr_code = step, ""
        if code:
            # As an address, the host's code also works in a phone's own camera app.
            text = f"{self._app.platform.address()}#/{code}" if step == "join" else code
            self._app.platform.qr_code(
                text, lambda it: self._app.run(partial(self._show, step, it))
            )

    def _show(self, step: str, qr_code: str) -> None:
        if self.step == step:
            self.qr_code = qr_code

    # Messages

    def on_roll(self, roll: dict[str, list[str]]) -> None:
        arrived = any(self._roll.get(device) != it for device, it in roll.items())
        strangers = not self._met.issuperset(roll) and self.step in ("connecting", "paired")
        self._roll, self._met = roll, self._met | set(roll)
        company = self._exchange.company
        if company and company.sitting.details.id in self.games:
            owed = Owed("news", whole=strangers) if arrived else None
            self._exchange.send(company.sitting, owed)
            if arrived and (earlier := messages.contact_of(company.sitting).after):
                # Its invitation may have been lost.
                self._exchange.with_sitting(earlier, partial(self._exchange.send, owed=Owed()))

    def tell(self, sitting: Sitting, owed: Owed | None) -> None:
        message = self._exchange.compose(sitting, owed)
        said = dumps(replace(message, serial=0, moves=[], wish="", game=""))
        if owed or said != self._said.get(message.id):
            self._said[message.id] = said
            self._exchange.order("say", messages.write(sitting.game.id, message))

    def on_said(self, packed: str) -> None:
        try:
            game_id = shorthand.game_of(packed, "This message")
        except BadData as error:
            self._cannot_read(error)
        else:
            self._app.when_installed(game_id, partial(self._hear, packed))

    def _cannot_read(self, error: BadData) -> None:
        if isinstance(error, NewerData) and self.is_joining:
            self.step = "newer"
        elif isinstance(error, NewerData):
            self._exchange.inbox.note_newer(self.games)

    def _hear(self, packed: str) -> None:
        try:
            message = messages.read(packed)
        except BadData as error:
            self._cannot_read(error)
            return
        if self.is_joining and message.game:
            self.is_joining, self.games = False, {message.id}
            if not self._app.has_game(message.id):
                self._exchange.invitations.invited(message.game)
                return
            self._app.go(f"#/game/{message.id}", replace=True)
        if message.id in self.games:
            letters = [(packed, int(time.time()))]
            self._exchange.with_sitting(
                message.id, partial(self._exchange.inbox.take_in, letters=letters)
            )
