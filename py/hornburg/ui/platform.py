"""What the app needs from a browser. Tests run the whole app on a stand-in."""

from collections.abc import Callable
from typing import Protocol

from hornburg.kernel import Json
from hornburg.table.store import Store


class Platform(Protocol):
    @property
    def store(self) -> Store: ...

    def draw(self, html: str, title: str) -> None: ...

    def set_route(self, route: str, replace: bool) -> None:
        """Change the address without telling the app."""

    def address(self) -> str:
        """The app's own URL, without a fragment."""

    def facts(self) -> Json:
        """What `facts` in static/js/device.js reports, such as "installed" and "offline"."""

    def later(self, milliseconds: int, action: Callable[[], None]) -> None: ...

    def install(self, game_id: str, done: Callable[[str], None]) -> None:
        """Fetch a game's code, styles and icons. `done` gets "" or the reason for failure."""

    def think(self, game_id: str, request: str, done: Callable[[Json], None]) -> None:
        """Ask the worker. `done` gets its answer, or {"error": traceback or reason}."""

    def qr_code(self, text: str, done: Callable[[str], None]) -> None:
        """`done` gets the path of a QR code's dark squares, preceded by its size and a space."""

    def do(self, action: str, *args: str) -> None:
        """Call one of the actions in static/js/device.js, such as "download" or "sound"."""
