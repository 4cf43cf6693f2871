"""The sheet for all that is not on the board: story, size, die and range."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hornburg.games.helms_deep_board.rules.mission import (
    BLOWS,
    DIE,
    LARGEST,
    LONGEST_MOVE,
    LONGEST_RANGE,
    LONGEST_STORY,
    LONGEST_TITLE,
    RING,
    SMALLEST,
    Face,
)
from hornburg.games.helms_deep_board.screen.art.marks import BLOW_ICONS, BLOW_NAMES
from hornburg.games.helms_deep_board.screen.editor.drafting import resized
from hornburg.kernel.text import storable
from hornburg.ui import Child, Html, Sheet, h, tap
from hornburg.ui.bench import number
from hornburg.ui.widgets import button, field, icon, segmented, text_field

if TYPE_CHECKING:
    from hornburg.games.helms_deep_board.screen.editor.workbench import Workbench

_MOVES = (*range(1, LONGEST_MOVE + 1), RING)
_EDGES = (("end", "Right and bottom"), ("start", "Left and top"))


def _face(index: int, face: Face) -> Html:
    move, blow = face
    far = BLOW_NAMES[RING] if move == RING else move
    return h(
        ".face",
        h(
            "button",
            icon(BLOW_ICONS[RING]) if move == RING else move,
            tap("face_move", index, f"Face {index + 1} moves: {far}"),
        ),
        h(
            "button",
            icon(BLOW_ICONS[blow]),
            tap("face_blow", index, f"Face {index + 1} in a fight: {BLOW_NAMES[blow]}"),
        ),
    )


class Particulars:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        self.edge = "end"

    def sheet_particulars(self, _: str) -> Sheet:
        mission = self.bench.mission
        faces = h(".die-faces", [_face(n, it) for n, it in enumerate(mission.die)])
        body: Child = [
            text_field("Title", mission.title, "title", maxlength=LONGEST_TITLE),
            text_field("Story", mission.story, "story", rows=3, maxlength=LONGEST_STORY),
            h(
                ".row",
                number("Columns", "columns", mission.width, SMALLEST, LARGEST),
                number("Rows", "rows", mission.height, SMALLEST, LARGEST),
            ),
            field("Grow and shrink at the", segmented("Edges", "edge", _EDGES, self.edge)),
            field("The die", faces, "Tap to change a face: its move above, its fight below."),
            mission.die != DIE and button("Back to the usual die", tap("usual_die"), "quiet"),
            number("Archery range", "range", mission.range, 1, LONGEST_RANGE),
        ]
        return Sheet("Story and settings", h(".particulars", body))

    def on_title(self, _: str, text: str) -> None:
        title = storable(text[:LONGEST_TITLE])
        self.bench.change(replace(self.bench.mission, title=title), "title")

    def on_story(self, _: str, text: str) -> None:
        story = storable(text[:LONGEST_STORY])
        self.bench.change(replace(self.bench.mission, story=story), "story")

    def on_edge(self, edge: str) -> None:
        self.edge = edge

    def on_columns(self, count: str) -> None:
        mission = self.bench.mission
        self.bench.change(resized(mission, int(count), mission.height, self.edge == "start"))

    def on_rows(self, count: str) -> None:
        mission = self.bench.mission
        self.bench.change(resized(mission, mission.width, int(count), self.edge == "start"))

    def on_range(self, spaces: str) -> None:
        self.bench.change(replace(self.bench.mission, range=int(spaces)))

    def _set_face(self, index: int, face: Face) -> None:
        die = tuple(face if n == index else it for n, it in enumerate(self.bench.mission.die))
        self.bench.change(replace(self.bench.mission, die=die))

    def on_face_move(self, index: str) -> None:
        move, blow = self.bench.mission.die[int(index)]
        self._set_face(int(index), (_MOVES[(_MOVES.index(move) + 1) % len(_MOVES)], blow))

    def on_face_blow(self, index: str) -> None:
        move, blow = self.bench.mission.die[int(index)]
        self._set_face(int(index), (move, BLOWS[(BLOWS.index(blow) + 1) % len(BLOWS)]))

    def on_usual_die(self, _: str) -> None:
        self.bench.change(replace(self.bench.mission, die=DIE))
