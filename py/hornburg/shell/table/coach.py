"""The guide's coach: one idea at a time, pointing at the thing to tap."""

from typing import TYPE_CHECKING, Any

from hornburg.table.sitting import Sitting
from hornburg.ui import Child, Html, Lesson, Position, h, tap
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.shell.app import App


class Coach:
    """The numbers of the finished lessons are kept in the sitting's series, under "guide"."""

    def __init__(self, app: "App", sitting: Sitting) -> None:
        self._app, self._sitting = app, sitting
        guide = screens_of(sitting.details.game).guide
        self._lessons: tuple[Lesson[Any], ...] = ()
        if guide:
            self._lessons = (*guide.lessons, Lesson(guide.farewell, point="", act=False))
        self._position: Position[Any] | None = None
        self._current: int | None = None
        #: The lesson that was on show when the learner decided.
        self._tried: int | None = None

    def note_decision(self) -> None:
        self._tried = self._current

    def look(self, position: Position[Any]) -> None:
        tried, self._tried, self._position = self._tried, None, position
        if tried is not None and self._lessons[tried].act and self._lessons[tried].done(position):
            self._finish(tried)
        finished = self._sitting.details.series.get("guide")
        self._current = None
        if isinstance(finished, list) and position.question:
            farewell = len(self._lessons) - 1
            waiting = (
                number
                for number, it in enumerate(self._lessons)
                if number not in finished
                and (farewell - 1 in finished if number == farewell else it.when(position))
            )
            self._current = next(waiting, None)

    def _finish(self, number: int) -> None:
        self._sitting.details.series["guide"].append(number)
        self._app.saved_games.save(self._sitting)

    def on_next_lesson(self, _: str) -> None:
        if self._current is not None and self._position:
            self._finish(self._current)
            self.look(self._position)

    on_skip_lesson = on_next_lesson

    def on_leave_guide(self, _: str) -> None:
        self._sitting.details.series.pop("guide", None)
        self._current = None
        self._app.saved_games.save(self._sitting)

    def draw(self) -> Child:
        if self._current is None:
            return None
        lesson = self._lessons[self._current]
        if lesson is self._lessons[-1]:
            ways: Child = button("Play on", tap("next_lesson"), "primary")
        else:
            ways = [
                button("Leave the guide", tap("leave_guide"), "quiet"),
                button("Skip this", tap("skip_lesson"), "quiet")
                if lesson.act
                else button("Next", tap("next_lesson"), "primary"),
            ]
        return h(
            "aside.coach",
            icon("gi-wizard-face"),
            h("p", lesson.text, data_say=True),
            h(".row", ways),
            lesson.point and h("style", Html(f":is({lesson.point}){{animation:var(--pointed)}}")),
            id=f"lesson-{self._current}",
            aria_label="Guide",
            data_subject=lesson.point or None,
        )
