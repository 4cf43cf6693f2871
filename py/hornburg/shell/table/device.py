"""The app as the device that a flow runs on."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hornburg.kernel import Json
from hornburg.table.library import Overtaken
from hornburg.table.sitting import RulesFault, Sitting

if TYPE_CHECKING:
    from hornburg.shell.app import App


class AppDevice:
    def __init__(self, app: "App") -> None:
        self._app = app

    def pace(self, milliseconds: int) -> int:
        return self._app.settings.pause(milliseconds)

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        self._app.later(milliseconds, action)

    def save(self, sitting: Sitting) -> bool:
        """Only what has been saved is sent, so a reload cannot take it back."""
        live = self._app.live if sitting.details.contact else None
        if live:
            live.settle(sitting)
        try:
            self._app.saved_games.save(sitting)
        except Overtaken:
            return False
        if live:
            live.tell(sitting)
        return True

    def think(self, game_id: str, request: str, done: Callable[[Json], None]) -> None:
        app = self._app
        app.platform.think(game_id, request, lambda reply: app.run(partial(done, reply)))

    def report(self, fault: RulesFault) -> None:
        self._app.common.report_fault(fault.trace, fault.report)
