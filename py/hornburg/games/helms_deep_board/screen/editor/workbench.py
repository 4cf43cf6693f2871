"""One mission on the bench. Every change is saved at once, and can be undone."""

from dataclasses import replace
from itertools import pairwise

from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.board import Board, board_of
from hornburg.games.helms_deep_board.rules.mission import (
    LONGEST_TITLE,
    TERRAIN,
    Mission,
    from_json,
    to_json,
    write_mission,
)
from hornburg.games.helms_deep_board.rules.problems import oddities, problems
from hornburg.games.helms_deep_board.screen.art.castle import castle, doors
from hornburg.games.helms_deep_board.screen.art.figures import cast, mould
from hornburg.games.helms_deep_board.screen.art.layout import Layout, layout_of
from hornburg.games.helms_deep_board.screen.art.marks import axes, marks, tile
from hornburg.games.helms_deep_board.screen.editor import drafting
from hornburg.games.helms_deep_board.screen.editor.palette import (
    HAND,
    TRAYS,
    hand_tools,
    name_of,
    palette,
)
from hornburg.games.helms_deep_board.screen.editor.particulars import Particulars
from hornburg.games.helms_deep_board.screen.stored import EDITOR, form_for
from hornburg.kernel import Json
from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.ui import Child, Host, Html, Sheet, h, opens, tap
from hornburg.ui.bench import Bench, verdict
from hornburg.ui.widgets import button, icon, text_field, viewport

#: A stroke is followed in steps of this many units, so that a fast finger skips no space.
_STEP = 20


class Workbench(Bench[Mission]):
    kind, shelf = "mission", EDITOR

    def __init__(self, host: Host, key: str) -> None:
        super().__init__(host, key)
        self.tray, self.brush, self.names = "Terrain", "wall", ""
        self._particulars = Particulars(self)

    def helpers(self) -> tuple[object, ...]:
        return (self._particulars,)

    def read(self, document: Json) -> Mission:
        return from_json(document)

    def write(self, draft: Mission) -> Json:
        return to_json(draft)

    @property
    def name(self) -> str:
        return self.mission.name

    def renamed(self, name: str) -> Mission:
        return replace(self.mission, title=name[:LONGEST_TITLE])

    def file_text(self, document: Json) -> str:
        return write_mission(self.mission, document)

    def take(self, draft: Mission) -> None:
        self.draft = self.mission = draft
        # Without its words, so that typing a story neither checks nor redraws the board.
        board = board_of(replace(draft, title="", story=""))
        if board is not getattr(self, "board", None):
            self.board: Board = board
            self.problems, self.oddities = problems(board), oddities(board)

    @property
    def layout(self) -> Layout:
        return layout_of(self.board, roomy=False)

    # Painting

    def on_tray(self, tray: str) -> None:
        self.tray, self.brush = tray, TRAYS[tray][0]

    def on_brush(self, brush: str) -> None:
        self.brush = brush

    def on_stroke(self, stroke: str) -> None:
        corners = [tuple(map(int, it.split(","))) for it in stroke.split()]
        places = corners[:1]
        for (x, y), (far_x, far_y) in pairwise(corners):
            steps = max(abs(far_x - x), abs(far_y - y)) // _STEP + 1
            places += [
                (x + (far_x - x) * n // steps, y + (far_y - y) * n // steps)
                for n in range(steps + 1)
            ]
        spaces = (self.layout.space_at(x, y) for x, y in places)
        points = [self.board.points[it] for it in dict.fromkeys(spaces) if it is not None]
        self.change(drafting.paint(self.mission, self.brush, points))

    def on_names(self, _: str, text: str) -> None:
        self.names = text

    def on_place(self, _: str) -> None:
        points = drafting.named_points(self.mission, self.names)
        self.change(drafting.paint(self.mission, self.brush, points))
        self.names = ""
        self.host.close_sheet()

    # Drawing

    def draw(self) -> Child:
        stroke = None if self.brush == HAND else "stroke"
        return h(
            "main.page.workbench",
            self.header(),
            h(
                ".canvas",
                viewport(
                    "draft",
                    self.layout.size,
                    self.host.once("mould", 0, mould),
                    self.host.once("draft-picture", self.board, self._picture),
                    label="The mission’s board",
                    max_zoom=max(2.5, max(self.board.width, self.board.height) / 4),
                    stroke=stroke,
                    snap=False,
                ),
            ),
            h(
                ".tools",
                h(".row", self._verdict(), hand_tools(self.brush)),
                palette(self.tray, self.brush),
                h(
                    ".row",
                    button([icon("ui-pencil"), "Story and settings"], opens("particulars")),
                    button([icon("ui-play"), "Play"], opens("play"), "primary"),
                ),
            ),
        )

    def _picture(self) -> Child:
        layout, board, mission = self.layout, self.board, self.mission
        figures = sorted((y * board.width + x, kind) for kind, x, y in mission.figures)
        faulty = {space for it in self.problems for space in it.spaces}
        return (
            castle(layout),
            marks(layout, [], board.spaces(mission.starts)),
            [doors(layout, gate, False) for gate in range(len(board.gates))],
            [
                h("g", cast(kind), transform="translate({} {})".format(*layout.feet(it)))
                for it, kind in figures
            ],
            [tile(layout, it, "faulty") for it in sorted(faulty)],
            axes(layout),
        )

    def _verdict(self) -> Html:
        return verdict([it.text for it in self.problems], [it.text for it in self.oddities])

    # Sheets

    def sheet_play(self, _: str) -> Sheet:
        notes = [h("li", it.text) for it in (*self.problems, *self.oddities)]
        if self.problems:
            return Sheet("Not playable yet", h("ul.faults", notes))
        ways = (
            button("Attack the computer’s castle", tap("play", URUK), "primary"),
            button("Defend against the computer", tap("play", ROHAN), "primary"),
            button("Two players", tap("play", "both"), "primary"),
            button("Levels, handicap and variants", tap("play_with_options")),
        )
        return Sheet("Play", [bool(notes) and h("ul.faults", notes), h(".menu", ways)])

    def sheet_mission(self, _: str) -> Sheet:
        typing = button([icon("ui-keyboard"), "Place by typing"], opens("typing"))
        return Sheet(self.mission.name, self.menu(typing))

    def sheet_typing(self, _: str) -> Sheet:
        brush = "the chosen brush" if self.brush == HAND else name_of(self.brush)
        body = (
            text_field(f"Spaces for {brush}", self.names, "names", placeholder="E5, A1-C3"),
            button("Place", tap("place"), "primary", disabled=self.brush == HAND),
            h("dl.inventory", [(h("dt", name), h("dd", it)) for name, it in self._inventory()]),
        )
        return Sheet("Place by typing", body)

    def _inventory(self) -> list[tuple[str, str]]:
        """The board in words, grass aside."""
        board, mission = self.board, self.mission
        things = [(KINDS[kind].name, y * board.width + x) for kind, x, y in mission.figures]
        marked = (
            (drafting.GATE, list(board.gate_at)),
            (drafting.FRONT, sorted(board.any_front)),
            (drafting.TARGET, [board.target] if mission.target else []),
            (drafting.REINFORCEMENT, board.reinforcements),
            (drafting.START, board.spaces(mission.starts)),
        )
        things += [(name_of(brush), it) for brush, spaces in marked for it in spaces]
        things += [
            (name_of(TERRAIN[mark]), it) for it, mark in enumerate(board.terrain) if mark != "."
        ]
        where: dict[str, list[str]] = {}
        for name, space in things:
            where.setdefault(name, []).append(board.names[space])
        return [(name, ", ".join(spaces)) for name, spaces in where.items()]

    def on_play(self, person: str) -> None:
        form = form_for(self.mission)
        form.players = {
            it: Player(HUMAN if person in (it, "both") else "normal") for it in (URUK, ROHAN)
        }
        self.host.start(form)

    def on_play_with_options(self, _: str) -> None:
        self.host.set_up(replace(form_for(self.mission), picked={"mission": self.key}))
