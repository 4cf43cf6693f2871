"""Shows a game's cutscenes over the table, one after another, while play waits.

Nothing of it is saved, and only what happens in this visit is shown, so a reload repeats nothing.
"""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from hornburg.kernel import LogEntry
from hornburg.shell.table.device import AppDevice
from hornburg.ui import Child, Cutscene, Html, advance, h
from hornburg.ui.widgets import icon

if TYPE_CHECKING:
    from hornburg.shell.app import App
    from hornburg.shell.table.page import TablePage

#: A cutscene stays for so many milliseconds, and so many more for each character.
_LEAST, _A_LETTER, _LONGEST = 2600, 30, 6000
#: An opening that does not wait comes from an address that starts a game at once.
_LONGEST_OPENING = 4500
#: After a long absence only the latest are shown.
MOST_WAITING = 3


class _Showing(NamedTuple):
    scene: Cutscene
    number: int
    #: Whether it stays until it is tapped.
    waits: bool


class Cinema:
    def __init__(self, page: "TablePage") -> None:
        self._page, self._app = page, page.shell
        self._queue: list[_Showing] = []
        self._count = self._started = 0
        self._held: list[Callable[[], None]] = []
        #: A sheet that the game opened meanwhile, and that would have hidden the cutscene.
        self._sheet: tuple[str, str] | None = None
        self._was_over = page.sitting.game.result is not None
        self._opens: bool | None = None
        self._arrived = False

    @property
    def is_showing(self) -> bool:
        return bool(self._queue)

    @property
    def _is_wanted(self) -> bool:
        return self._app.settings.speed != "instant"

    def note_arrival(self) -> None:
        """Moves have come while the table was not on show."""
        self._arrived = True

    def raise_curtain(self) -> None:
        """The table is about to be shown for the first time in this visit."""
        app, sitting = self._app, self._page.sitting
        started, app.just_started = app.just_started == sitting.details.id, ""
        self._arrived |= app.came_from.startswith("#/link/")
        moved = any(it in sitting.details.seen for it in sitting.local_seats)
        if started or (self._arrived and sitting.local_seats and not moved):
            # The address `#/new` promises a game that starts by itself.
            self._opens = bool(sitting.local_seats) and not app.came_from.startswith("#/new/")
        self._was_over &= not self._arrived

    def _moments(self, entries: Sequence[LogEntry]) -> list[Cutscene]:
        screen, read = self._page.screen, self._page.story.read
        public = (read(it) for it in entries if it[2] is None)
        return [scene for it in public if it is not None and (scene := screen.cutscene(it))]

    def would_show(self, fresh: Sequence[LogEntry]) -> bool:
        return self._is_wanted and (bool(self._opens) or bool(self._moments(fresh)))

    def follow(self, fresh: Sequence[LogEntry], sheet: tuple[str, str] | None) -> None:
        """The screen has a new position. `sheet` is the one that was open before it had."""
        page, result = self._page, self._page.sitting.game.result
        if self._is_wanted:
            if self._opens is not None:
                self._add(page.screen.opening(), self._opens)
            if self._arrived:
                fresh = page.events_after(page.recap.last_move.ended)
            for scene in self._moments(fresh)[-MOST_WAITING:]:
                self._add(scene)
            if result and not self._was_over and result.reason != "conceded":
                self._add(page.screen.finale())
        self._opens, self._arrived, self._was_over = None, False, result is not None
        opened = self._app.overlay.sheet
        if self._queue and opened and opened != sheet and opened[0] != "fault":
            self._sheet = opened
            self._app.close_sheet()
        self._start()

    def _add(self, scene: Cutscene | None, waits: bool = False) -> None:
        if scene:
            self._count += 1
            self._queue.append(_Showing(scene, self._count, waits))
            del self._queue[1:-MOST_WAITING]

    def _start(self) -> None:
        if not self._queue or self._queue[0].number == self._started:
            return
        self._started = self._queue[0].number
        # Drawing a large table can take so long that the sound would be dropped as too late.
        self._app.after_drawing(partial(self._play, self._queue[0]))

    def _play(self, showing: _Showing) -> bool:
        (scene, number, waits), app = showing, self._app
        if showing in self._queue and app.settings.sound:
            app.platform.do("sound", json.dumps(scene.sound))
        if showing in self._queue and app.settings.haptics:
            app.platform.do("buzz", "horn")
        if not waits:
            longest = _LONGEST_OPENING if scene.aim else _LONGEST
            reading = min(longest, _LEAST + _A_LETTER * len(scene.words + scene.aim))
            pause = max(_LEAST, app.settings.pause(reading))
            app.later(pause, partial(self.on_end_cutscene, str(number)))
        return False

    def hold(self, action: Callable[[], None]) -> None:
        if self._queue:
            self._held.append(action)
        else:
            action()

    def clear(self) -> None:
        """The flow itself ignores a held pause that play has overtaken."""
        self._queue, self._sheet = [], None
        held, self._held = self._held, []
        for action in held:
            self._app.later(0, action)

    def on_end_cutscene(self, number: str) -> None:
        if not self._queue or str(self._queue[0].number) != number:
            return
        del self._queue[0]
        self._start()
        if not self._queue:
            self._app.overlay.sheet = self._app.overlay.sheet or self._sheet
            self.clear()

    def on_opening(self, _: str) -> None:
        self._app.close_sheet()
        self._add(self._page.screen.opening(), waits=True)
        self._start()

    def draw(self) -> Html:
        scene, number, waits = self._queue[0]
        art = self._app.once(f"cutscene-art-{number}", 0, partial(_picture, scene), "span")
        begun = self._page.sitting.game.decisions > 0
        way_on = ("Play on" if begun else "Begin") if waits else "Skip"
        return draw_cutscene(scene, art, way_on, number)


def _picture(scene: Cutscene) -> Html:
    from hornburg.ui.cutscenes import picture

    return picture(scene.art())


def draw_cutscene(scene: Cutscene, art: Child, way_on: str = "Skip", number: int = 0) -> Html:
    """A tap anywhere on it goes on."""
    action = advance("end_cutscene", number)
    return h(
        "section.cutscene",
        h(".cutscene-art", art, aria_hidden="true"),
        h(
            ".cutscene-words",
            h("h2", scene.title, data_say=True),
            scene.words and h("p", scene.words, data_say=True),
            scene.aim and h("p.cutscene-aim", icon("ui-flag"), h("span", scene.aim), data_say=True),
            h("button.btn", way_on, action, cls="quiet" if way_on == "Skip" else "primary"),
        ),
        data_tap=action["data-tap"],
        id=f"cutscene-{number}",
        aria_label=scene.title,
    )


class HeldDevice(AppDevice):
    """A flow's pauses do not end while a cutscene is on show."""

    def __init__(self, app: "App", cinema: Cinema) -> None:
        super().__init__(app)
        self._cinema = cinema

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        super().later(milliseconds, partial(self._cinema.hold, action))
