"""One turning point on the table: the move played, strong's, and the way to try again."""

from itertools import accumulate
from typing import TYPE_CHECKING

from hornburg.kernel import Game, LogEntry
from hornburg.opponents.levels import LEVELS
from hornburg.review.study import Scene
from hornburg.shell.replay import play_on_from
from hornburg.shell.review import wording
from hornburg.shell.review.reviewer import Reviewer
from hornburg.shell.rules import Reader
from hornburg.shell.table.host import Onlooker
from hornburg.shell.table.layout import board_and_side, status_bar
from hornburg.shell.table.recap import LATEST
from hornburg.shell.table.story import Line, log
from hornburg.ui import Child, Html, h, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, icon, icon_button, link, segmented

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: In characters: how much of a long move is spelt out.
_SPELT = 64


class MomentPage(Onlooker):
    def __init__(self, app: "App", reviewer: Reviewer, start: int) -> None:
        super().__init__(app, reviewer.sitting)
        self._reviewer, self._start = reviewer, start
        self._reader = Reader(self.game_id)
        #: Which position is on the table: "before", "played", "strong", or none yet.
        self._shown = ""
        self._lines: list[Line] = []
        #: A small screen gives the verdict's room to the table on request.
        self._folded = False

    def helpers(self) -> tuple[object, ...]:
        return (self._reviewer, self.screen, self._reader)

    def enter(self) -> None:
        self._reviewer.start(self._start)

    def leave(self) -> None:
        self._reviewer.stop()

    @property
    def _scene(self) -> Scene | None:
        return self._reviewer.study.scene_at(self._start)

    def _position(self, decisions: int) -> Game:
        game = self.sitting.history.position(decisions)
        assert game, "the sweep has replayed this position"
        return game

    def _choice(self, scene: Scene) -> Game:
        return self._position(scene.chosen_at if scene.seat else scene.start)

    def on_show(self, which: str) -> None:
        if (scene := self._scene) is None:
            return
        game, viewer = self._choice(scene), scene.seat or self._reviewer.study.seat
        forked, fresh = game.decisions, list[LogEntry]()
        if which == "played":
            game = self._position(scene.end)
            fresh = [it for it in self.events_after(forked) if it[0] <= scene.end]
        elif which == "strong":
            for choice in self._reviewer.study.findings[scene.start].line:
                game.choose(choice)
                fresh += [it for it in game.log if it[0] == game.decisions]
        self._shown = which
        self.look_at(game, viewer, fresh, asked=False)
        told = [*reversed(fresh), *self.sitting.story(until=forked)]
        self._lines = self.story.grouped(viewer, told[:LATEST][::-1])

    def _last_own(self, scene: Scene) -> Scene:
        """From the computer's own move, it would only play the same again."""
        players, scenes = self.sitting.players, self._reviewer.study.scenes
        own = [it for it in scenes if it.seat and players[it.seat].kind not in LEVELS]
        return next((it for it in reversed(own) if it.start <= scene.start), scene)

    def on_branch(self, _: str) -> None:
        if scene := self._scene:
            play_on_from(self.shell, self.sitting, self._choice(self._last_own(scene)))

    def on_fold(self, _: str) -> None:
        self._folded = not self._folded

    def on_moment(self, start: str) -> None:
        self.app.go(f"{self._reviewer.route}/{start}", replace=True)

    def draw(self) -> Child:
        reviewer, scene = self._reviewer, self._scene
        if scene is None:
            missing = [h("p", "The review has no such moment."), link("The review", reviewer.route)]
            body = h(".empty", missing) if reviewer.study.swept else reviewer.progress()
            return frame("Review", body, back=reviewer.route)
        if not self._shown:
            self.on_show("before")
        bar = status_bar(
            self.screen.status(), reviewer.route, self._steps(scene), way_out="Back to the review"
        )
        running = h("div", log(self.story, self._lines), id="running")
        table = board_and_side(self.screen, running, self._lesson(scene), self._controls(scene))
        return h("main.table.moment.upright", h(".frame", bar, table))

    def _lesson(self, scene: Scene) -> Html:
        reviewer = self._reviewer
        found, known = reviewer.study.findings.get(scene.start), reviewer.study.verdict(scene)
        moves = None
        if found and found.has_line:
            why = h("small", found.why)
            alike = found.is_same or found.played_words == found.strong_words
            moves = h(
                "dl",
                h("dt", self.name(scene.seat)),
                h("dd", _spelt(found.played_words), alike and why),
                not alike and [h("dt", "Strong"), h("dd", _spelt(found.strong_words), why)],
            )
        return h(
            "section.lesson",
            h("h2.gist", wording.headline(self.story, scene), data_say=True, tabindex=-1),
            h(
                "button.icon-btn",
                icon("ui-chevron-up" if self._folded else "ui-chevron-down"),
                tap("fold", label="Details"),
                aria_expanded=str(not self._folded).lower(),
            ),
            h(
                "p.about",
                h("small", wording.when(reviewer, scene), " · ", wording.team_name(reviewer)),
                wording.swing(scene),
                wording.badge(reviewer, scene),
            ),
            moves,
            h("p.evidence", wording.evidence(reviewer, scene), data_say=True)
            if known
            else reviewer.progress(),
            id="lesson",
            cls="folded" if self._folded else None,
            tabindex=0,
            aria_label="The verdict",
            data_verdict=known,
        )

    def _steps(self, scene: Scene) -> Child:
        starts = [it.start for it in self._reviewer.study.moments()]
        earlier = max((it for it in starts if it < scene.start), default=-1)
        later = min((it for it in starts if it > scene.start), default=-1)
        return [
            icon_button(name, f"{way} turning point", tap("moment", start), disabled=start < 0)
            for name, way, start in (
                ("ui-step-back", "Earlier", earlier),
                ("ui-step-forward", "Later", later),
            )
        ]

    def _controls(self, scene: Scene) -> Html:
        found = self._reviewer.study.findings.get(scene.start)
        views = [("before", "Before"), ("played", "Played")]
        if found and found.has_line and not found.is_same:
            views.append(("strong", "Strong"))
        where = "from here" if self._last_own(scene) is scene else "a move earlier"
        return h(
            "footer",
            segmented("The position", "show", views, self._shown),
            button(f"Try again {where}", tap("branch"), "primary"),
            id="onward",
        )


def _spelt(words: list[str]) -> Html:
    lengths = accumulate(len(it) + 3 for it in words)
    shown = max(1, sum(it <= _SPELT for it in lengths))
    more = len(words) - shown
    return h("b", " › ".join(words[:shown]), more > 0 and h("span", f" and {more} more"))
