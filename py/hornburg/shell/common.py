"""Taps and sheets that every page answers."""

from typing import TYPE_CHECKING

from hornburg.shell.sharing import Sharing
from hornburg.table.settings import load_settings
from hornburg.table.sitting import bug_report
from hornburg.ui import Sheet, h, tap
from hornburg.ui.widgets import button

if TYPE_CHECKING:
    from hornburg.shell.app import App


class Common:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.sharing = Sharing(app)
        self._report = ""

    def on_route(self, route: str) -> None:
        self._app.visit(route)

    def on_go(self, route: str) -> None:
        self._app.go(route)

    def on_sheet(self, arg: str) -> None:
        name, _, rest = arg.partition(":")
        self._app.open_sheet(name, rest)

    def on_close(self, _: str) -> None:
        self._app.close_sheet()

    def on_toast(self, text: str) -> None:
        self._app.toast(text)

    def on_storage(self, _: str) -> None:
        """Another tab, or another app on the origin, has changed storage."""
        app = self._app
        if not app.settings_unsaved:
            app.settings = load_settings(app.saved_games.storage)
        app.page.storage_changed()

    def on_live(self, event: str) -> None:
        self._app.live.handle(event)

    def on_toast_button(self, number: str) -> None:
        self._app.overlay.press(int(number))

    # Sharing

    def sheet_share(self, _: str) -> Sheet:
        return self.sharing.sheet()

    def on_send(self, how: str) -> None:
        self.sharing.send(how)

    # Faults

    def report_fault(self, trace: str, report: str = "") -> None:
        sitting = getattr(self._app.page, "sitting", None)
        self._report = report or bug_report(sitting and sitting.game, None, trace)
        self._app.platform.do("log", trace)
        self._app.open_sheet("fault")

    def sheet_fault(self, _: str) -> Sheet:
        body = [
            h("p", "Your game is as it was before that choice, and you can play on."),
            h("p", "A bug report holds the position, secrets included, and what went wrong."),
            button("Save a bug report", tap("save_report"), "primary"),
        ]
        return Sheet("Something went wrong", body)

    def on_save_report(self, _: str) -> None:
        self._app.download("hornburg-bug-report.json", self._report)
