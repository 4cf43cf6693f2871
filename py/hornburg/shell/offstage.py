"""The app with no page, to make ready what lets a later start be quick."""

from collections.abc import Callable

from hornburg.kernel import Json
from hornburg.kernel.records import dumps
from hornburg.shell.app import App
from hornburg.table.store import Records, Scratch, Store
from hornburg.ui.platform import Platform


class _Offstage:
    """A `Platform` on which no time passes, and nothing is stored or sent."""

    def __init__(self, store: Store, address: str = "", facts: Json | None = None) -> None:
        self.store = Scratch(store)
        self._address, self._facts = address, facts or {}
        self.html = self.route = ""
        self.faults: list[str] = []

    def draw(self, html: str, title: str) -> None:
        self.html = self.html or html

    def set_route(self, route: str, replace: bool) -> None:
        self.route = route

    def address(self) -> str:
        return self._address

    def facts(self) -> Json:
        return self._facts

    def later(self, milliseconds: int, action: Callable[[], None]) -> None: ...

    def install(self, game_id: str, done: Callable[[str], None]) -> None:
        done("")

    def think(self, game_id: str, request: str, done: Callable[[Json], None]) -> None: ...

    def qr_code(self, text: str, done: Callable[[str], None]) -> None: ...

    def do(self, action: str, *args: str) -> None:
        if action == "log":
            self.faults += args


def on_reopening(platform: Platform, sitting_id: str) -> str:
    """What a new start would draw first for a stored game under way, as JSON; or else "".

    It is really opened afresh, so it holds no selection, and no secret that is on show just now.
    """
    from hornburg.shell.table.page import TablePage

    stage = _Offstage(platform.store, platform.address(), platform.facts())
    app = App(stage)
    app.handle("route", f"#/game/{sitting_id}")
    page = app.page
    if stage.faults or not (isinstance(page, TablePage) and page.details.in_progress):
        return ""
    return dumps({"game": page.game_id, "title": page.title, "html": stage.html})


def rehearse(game_id: str) -> None:
    """Imports and works out all that opening this game needs, for the memory snapshot."""
    first = _Offstage(Records({}))
    App(first).handle("route", f"#/new/{game_id}/?seed=1")
    again = _Offstage(first.store)
    App(again).handle("route", first.route)
    if faults := first.faults + again.faults:
        raise RuntimeError(faults[0])
