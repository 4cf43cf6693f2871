"""What the host and a guest see while their devices are paired."""

from typing import TYPE_CHECKING

from hornburg.shell.live.room import Room
from hornburg.shell.sharing import qr_picture
from hornburg.ui import Child, Html, Page, Sheet, h, opens, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, icon, link

if TYPE_CHECKING:
    from hornburg.shell.app import App

_BLOCKED = (
    "This network does not let the devices reach each other. Guest and hotel Wi-Fi often does "
    "not. Put both on the same Wi-Fi, or on one phone’s hotspot."
)
_FAULTS = {
    "no-camera": "Pairing needs the camera, and Hornburg may not use it. Allow it, and try again.",
    "no-network": "This device is on no network. Join the same Wi-Fi or hotspot as the others. It "
    "needs no internet.",
    "blocked": _BLOCKED,
    "failed": "This browser could not make a direct connection.",
    "newer": "The other device has a newer Hornburg. Update this one, on its home screen.",
}


def _camera() -> Html:
    return h(".camera", id="camera", data_keep=True, role="img", aria_label="The camera’s picture")


def _step(number: int, *words: Child) -> Html:
    return h("p.step", h("b.number", number), h("span", words), data_say=True)


def _code(room: Room) -> Child:
    return qr_picture(room.qr_code) or h(".qr")


def host_sheet(room: Room, other_ways: Child) -> Sheet:
    body: Child
    if room.step in _FAULTS:
        again = button("Try again", tap("pair"), "primary")
        body = [h("p.note", _FAULTS[room.step], data_say=True), h(".menu", again, other_ways)]
    elif room.step == "paired":
        ways = [button("Done", tap("close"), "primary"), button("Pair another device", tap("pair"))]
        body = [
            h("p.paired", icon("ui-check"), "The devices are paired.", data_say=True),
            h(".menu", ways),
        ]
    elif room.step == "connecting":
        body = h("p.paired", h("span.thinking", "Connecting"), data_say=True)
    else:
        join = h("b", "Join a game in this room")
        body = h(
            ".pairing",
            h(
                "div",
                _step(1, "On their home screen, your friend taps ", join, " and scans this."),
                _code(room),
            ),
            h(
                ".reply",
                _step(2, "Their screen then shows a code. Point your camera at it."),
                _camera(),
            ),
        )
    return Sheet("Pair a device", body)


def other_ways(seat: str | None) -> Child:
    return [
        button([icon("ui-mailbox"), "Use a mailbox instead"], opens("mailbox")),
        seat and button([icon("ui-send"), "Send a link instead"], tap("send_turn", seat)),
    ]


class JoinPage(Page):
    title = "Join a game"

    def __init__(self, app: "App", code: str) -> None:
        self._room, self._code = app.live.room, code

    def enter(self) -> None:
        self._room.join(self._code)

    def leave(self) -> None:
        self._room.stop_pairing()

    def on_again(self, _: str) -> None:
        self._room.join("")

    def draw(self) -> Child:
        room = self._room
        instead = h("p", "Or ask your friend for a link, or for an invitation to a mailbox.")
        body: Child
        if room.step in _FAULTS:
            ways = [button("Try again", tap("again"), "primary"), link("Open a link", "#/open")]
            body = [h("p.note", _FAULTS[room.step], data_say=True), instead, h(".menu", ways)]
        elif room.step == "reply":
            body = [
                _step(2, "Now let your friend’s camera see this."),
                _code(room),
                h("details.help", h("summary", "Nothing happens?"), h("p", _BLOCKED), instead),
                button("Scan again", tap("again"), "quiet"),
            ]
        elif room.step == "paired":
            body = h("p.paired", icon("ui-check"), h("span.thinking", "Paired. Fetching the game"))
        else:
            pair = h("b", "Pair a device")
            body = [
                _step(
                    1,
                    "In the game, your friend taps ",
                    icon("ui-users"),
                    " and ",
                    pair,
                    ". Point your camera at their code.",
                ),
                _camera(),
                h("small", "You both need the same Wi-Fi or hotspot. You need no internet."),
            ]
        return frame(self.title, h(".joining", body))
