"""The settings screen."""

from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.table.contact import DEFAULT_SERVER, server_address
from hornburg.ui import Child, Html, Page, h, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import field, segmented, switch, text_field

if TYPE_CHECKING:
    from hornburg.shell.app import App

_PICKS = {
    "theme": ("Theme", (("system", "System"), ("light", "Day"), ("dark", "Night"))),
    "text": ("Text size", (("normal", "Normal"), ("large", "Large"))),
    "speed": (
        "Animation speed",
        (("slow", "Slow"), ("normal", "Normal"), ("fast", "Fast"), ("instant", "Instant")),
    ),
}
_SWITCHES = {
    "sound": ("Sound", ""),
    "chime": ("Chime when it is my turn", "In a game between devices."),
    "haptics": ("Haptics", "Where the device allows them."),
    "awake": ("Keep the screen awake", "During a game."),
    "install_hint": ("Suggest installing", "On the home screen."),
}


class Preferences:
    """The fields, for the settings screen and for the table's menu."""

    def __init__(self, app: "App") -> None:
        self._app = app
        self._typed, self._fault = app.settings.server, ""

    def draw(self) -> Html:
        settings = self._app.settings
        picks = [
            field(
                label,
                segmented(
                    label,
                    "prefer",
                    [(f"{name}:{value}", text) for value, text in values],
                    f"{name}:{getattr(settings, name)}",
                ),
            )
            for name, (label, values) in _PICKS.items()
        ]
        switches = [
            switch(label, getattr(settings, name), tap("prefer", name), help)
            for name, (label, help) in _SWITCHES.items()
        ]
        server = [
            text_field(
                "Mailbox server",
                self._typed,
                "server",
                placeholder=DEFAULT_SERVER,
                inputmode="url",
                autocapitalize="off",
                spellcheck="false",
            ),
            h(
                "small",
                self._fault or "An ntfy server, for the mailboxes that you open from now on.",
                cls="fault" * bool(self._fault),
            ),
        ]
        return h(".stack", picks, switches, h(".field", server))

    def on_server(self, _: str, text: str) -> None:
        self._typed, self._fault = text, ""
        try:
            self._app.settings.server = server_address(text.strip() or DEFAULT_SERVER)
        except BadData as error:
            self._fault = str(error)
        else:
            self._app.save_settings()

    def on_prefer(self, arg: str) -> None:
        settings = self._app.settings
        name, _, value = arg.partition(":")
        setattr(settings, name, value or not getattr(settings, name))
        self._app.save_settings()
        if name == "sound" and settings.sound:
            self._app.platform.do("sound", "dice")


class SettingsPage(Page):
    title = "Settings"

    def __init__(self, app: "App") -> None:
        self._preferences = Preferences(app)

    def helpers(self) -> tuple[object, ...]:
        return (self._preferences,)

    def draw(self) -> Child:
        return frame(self.title, self._preferences.draw())
