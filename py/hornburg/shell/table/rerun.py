"""Plays again, on the table, what happened since the viewer's last decision."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from hornburg.kernel import HornburgError, LogEntry, Told
from hornburg.shell.table.host import Onlooker
from hornburg.shell.table.recap import LATEST, strip
from hornburg.table.flow import BATCH
from hornburg.ui import Html, Position, Screen, advance, h
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.shell.table.page import TablePage

#: Milliseconds for which the first and the last position are shown, at least.
_BEAT = 700


class Rerun(Onlooker):
    """It has a screen of its own, so the player's half-made selection outlasts it."""

    def __init__(self, page: "TablePage", since: int) -> None:
        super().__init__(page.shell, page.sitting)
        history, self._viewer = page.sitting.history, page.holder.viewer
        self._game = history.position(since) or page.sitting.game
        self._moves = history.moves(self._game.decisions)
        self._since = self._at = min(since, self._game.decisions)
        self._entries = self.events_after(self._since)
        self.look_at(self._game, self._viewer, [], asked=False)

    @property
    def is_over(self) -> bool:
        return self._at >= self.sitting.game.decisions

    def _between(self, since: int) -> list[LogEntry]:
        return [it for it in self._entries if since < it[0] <= self._at]

    def _told(self, since: int) -> Position[Any]:
        return Position(self._game, self._viewer, False, self._between(since), self.story.read)

    @property
    def meanwhile(self) -> Sequence[Told]:
        return self._told(self._since).fresh

    def _step(self) -> None:
        """Where a link left a gap in the moves, it leaps to the present."""
        if self._game.decisions == self._at and self._at in self._moves:
            with suppress(HornburgError):
                self._game.choose(self._moves[self._at])
        if self._game.decisions <= self._at:
            self._game = self.sitting.game
        self._at = self._game.decisions

    def go_on(self) -> int:
        """Up to the next thing worth watching. Returns how long to show it."""
        since, pause, stop = self._at, 0, time.monotonic() + BATCH
        while not pause and not self.is_over and time.monotonic() < stop:
            before = self._at
            self._step()
            pause = self.forgiving(partial(self._linger, before))
        self.look_at(self._game, self._viewer, self._between(since), asked=False)
        self.sound(self.screen.sound(self.position.events))
        return max(pause, _BEAT * self.is_over)

    def _linger(self, since: int) -> int:
        return self.screen.linger(self._told(since).events)

    def voice(self) -> Html:
        return strip(self.story.grouped(self._viewer, self._between(self._since)[-LATEST:]))

    def footer(self) -> Html:
        return h(
            "footer.again",
            h("p", icon("ui-rotate-ccw"), " Showing it again"),
            button("Back to the game", advance("end_rerun")),
            id="rerun",
        )


class Reruns:
    def __init__(self, page: "TablePage") -> None:
        self._page = page
        self.showing: Rerun | None = None

    @property
    def screen(self) -> Screen[Any]:
        """The one that is drawn."""
        return (self.showing or self._page).screen

    @property
    def _since(self) -> int:
        return max(self._page.recap.last_move.ended - 1, 0)

    @property
    def is_possible(self) -> bool:
        sitting = self._page.sitting
        return max(self._since, sitting.history.first) < sitting.game.decisions

    def stop(self) -> None:
        self.showing = None

    def on_rerun(self, _: str) -> None:
        if self.is_possible and not self._page.recap.is_watching:
            since = max(self._since, self._page.sitting.history.first)
            self.showing = Rerun(self._page, since)
            self._wait(self.showing, _BEAT)

    def on_end_rerun(self, _: str) -> None:
        self.stop()

    def _wait(self, rerun: Rerun, milliseconds: int) -> None:
        # It was asked for, so it can be watched even where play is set to be instant.
        app = self._page.shell
        app.later(app.settings.pause(milliseconds) or milliseconds, partial(self._go_on, rerun))

    def _go_on(self, rerun: Rerun) -> None:
        if rerun is self.showing:
            self.stop()
            if not rerun.is_over:
                pause = rerun.go_on()
                self.showing = rerun
                self._wait(rerun, pause)
