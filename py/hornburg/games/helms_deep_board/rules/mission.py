"""The mission file: reading it, with every limit checked, and writing it.

A mission that reads may still be unplayable, as a draft often is. `problems` says why.
"""

import json
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from hornburg.games.helms_deep_board.content.figures import ENEMY, KINDS, SIDE_NAMES
from hornburg.games.helms_deep_board.content.missions import MISSIONS
from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import as_json
from hornburg.kernel.saves import ENVELOPE, require_kind
from hornburg.kernel.text import storable

FORMAT = 1
SMALLEST, LARGEST = 3, 30
MOST_FIGURES, MOST_GATES, WIDEST_GATE = 40, 4, 3
LONGEST_TITLE, LONGEST_STORY, LARGEST_FILE = 60, 1000, 200_000
LONGEST_MOVE, LONGEST_RANGE = 6, 30

GRASS, PAVING, WALL, STAIRS, LADDER, ROCK, WATER, TOWER = ".", ",", "#", "=", "H", "^", "~", "T"
TERRAIN = {
    GRASS: "grass",
    PAVING: "paving",
    WALL: "wall",
    STAIRS: "stairs",
    LADDER: "ladder",
    ROCK: "rock",
    WATER: "water",
    TOWER: "tower",
}
IMPASSABLE = ROCK + WATER + TOWER

RING, SWORD, SKULL = "ring", "sword", "skull"
BLOWS = (RING, SWORD, SKULL)

#: Column and row, counted from 0 at the top left.
Point: TypeAlias = tuple[int, int]
#: What the face means for a move (a number or the Ring), and what it means in a fight.
Face: TypeAlias = tuple[int | str, str]

DIE: tuple[Face, ...] = ((RING, RING), (3, SWORD), (3, SWORD), (2, SWORD), (2, SKULL), (2, SKULL))

_WHAT = "a mission"


@dataclass(slots=True, frozen=True)
class Gate(Record):
    spaces: tuple[Point, ...]
    front: tuple[Point, ...]

    @property
    def is_whole(self) -> bool:
        """Whether its spaces make one unbroken straight line."""
        xs, ys = {x for x, _ in self.spaces}, {y for _, y in self.spaces}
        if min(len(xs), len(ys)) != 1:
            return False
        return max(xs) - min(xs) + max(ys) - min(ys) + 1 == len(self.spaces)


@dataclass(slots=True, frozen=True, kw_only=True)
class Mission(Record):
    title: str = ""
    story: str = ""
    map: tuple[str, ...] = ()
    figures: tuple[tuple[str, int, int], ...] = ()
    gates: tuple[Gate, ...] = ()
    #: The blue spaces, on which New Battle Plans lets the Rohirrim Leaders start.
    starts: tuple[Point, ...] = ()
    reinforcements: tuple[Point, ...] = ()
    target: Point | None = None
    die: tuple[Face, ...] = DIE
    range: int = 5

    @property
    def name(self) -> str:
        return self.title.strip() or "Untitled mission"

    @property
    def width(self) -> int:
        return len(self.map[0])

    @property
    def height(self) -> int:
        return len(self.map)


def point_name(x: int, y: int) -> str:
    """A space as players call it: A1 is the top left, and AA follows Z."""
    return f"{'A' * (x // 26)}{chr(65 + x % 26)}{y + 1}"


@cache
def built_in(scenario: str) -> Mission:
    return from_json(MISSIONS[scenario])


def read_mission(data: str | bytes) -> Json:
    """The document in a user's file, checked and tidied, or BadData."""
    document = read_json(data, _WHAT, LARGEST_FILE)
    envelope = {key: document[key] for key in ENVELOPE if key in document}
    return envelope | to_json(from_json(document))


def from_json(data: object) -> Mission:
    if not isinstance(data, dict):
        raise BadData("This is not a mission.")
    require_kind(data, "mission", FORMAT, _WHAT)
    body = {key: value for key, value in data.items() if key not in ENVELOPE}
    mission = _tidied(read_record(Mission, as_json(body), _WHAT))
    for check in (_check_map, _check_figures, _check_marks, _check_settings):
        check(mission)
    return mission


def _tidied(mission: Mission) -> Mission:
    """A file may have been edited by hand, where " Sword" means "sword"."""

    def word(text: str) -> str:
        return "-".join(text.lower().split())

    return replace(
        mission,
        title=storable(mission.title).replace("\n", " "),
        story=storable(mission.story),
        figures=tuple((word(kind), x, y) for kind, x, y in mission.figures),
        die=tuple(
            (it if isinstance(it, int) else word(it), word(blow)) for it, blow in mission.die
        ),
    )


def to_json(mission: Mission) -> Json:
    """The die and range are always written, so that a file shows all that can be changed."""
    settings = {"die": mission.die, "range": mission.range}
    return {"hornburg": "mission", "format": FORMAT, **as_json(mission), **as_json(settings)}


def write_mission(mission: Mission, envelope: Json | None = None) -> str:
    """The text of a mission file, with the map laid out so that it can be edited by hand."""
    lines = []
    for key, value in (to_json(mission) | (envelope or {})).items():
        text = json.dumps(value, ensure_ascii=False)
        if key in ("map", "figures"):
            text = "[\n" + ",\n".join(f"    {json.dumps(it)}" for it in value) + "\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _need(condition: object, why: str) -> None:
    if not condition:
        raise BadData(f"This mission cannot be opened: {why}.")


def _check_map(mission: Mission) -> None:
    _need(mission.map, "it has no map")
    width, height = max(map(len, mission.map)), mission.height
    size = f"its board is {width} × {height}"
    _need(max(width, height) <= LARGEST, f"{size}, and the largest is {LARGEST} × {LARGEST}")
    _need(min(width, height) >= SMALLEST, f"{size}, and the smallest is {SMALLEST} × {SMALLEST}")
    for y, row in enumerate(mission.map):
        _need(len(row) == width, f"row {y + 1} of its map is shorter than the others")
        for x, mark in enumerate(row):
            if mark not in TERRAIN:
                _need(False, f"{mark!a} at {point_name(x, y)} is not a kind of terrain")


def _check_points(mission: Mission, points: list[Point], what: str) -> None:
    seen = set()
    for x, y in points:
        _need(0 <= x < mission.width and 0 <= y < mission.height, f"a {what} is off the board")
        _need((x, y) not in seen, f"two {what}s share {point_name(x, y)}")
        seen.add((x, y))


def _check_figures(mission: Mission) -> None:
    kinds = [kind for kind, _, _ in mission.figures]
    for kind in dict.fromkeys(kinds):
        _need(kind in KINDS, f"{kind[:30]!a} is not a kind of figure")
        _need(not KINDS[kind].hero or kinds.count(kind) == 1, f"{KINDS[kind].name} is in it twice")
    for side in ENEMY:
        count = sum(KINDS[kind].side == side for kind in kinds)
        _need(count <= MOST_FIGURES, f"the {SIDE_NAMES[side]} have over {MOST_FIGURES} figures")
    _check_points(mission, [(x, y) for _, x, y in mission.figures], "figure")


def _check_marks(mission: Mission) -> None:
    _need(len(mission.gates) <= MOST_GATES, f"it has more than {MOST_GATES} gates")
    for gate in mission.gates:
        _need(1 <= len(gate.spaces) <= WIDEST_GATE, f"a gate is 1 to {WIDEST_GATE} spaces wide")
        _need(gate.is_whole, "a gate’s spaces are not in one straight line")
        _need(len(gate.front) <= 3, "a gate has more than three front spaces")
        _check_points(mission, list(gate.front), "front space")
    _check_points(mission, [it for gate in mission.gates for it in gate.spaces], "gate")
    _check_points(mission, list(mission.starts), "starting space")
    _check_points(mission, list(mission.reinforcements), "reinforcement space")
    _check_points(mission, [mission.target] if mission.target else [], "target")


def _check_settings(mission: Mission) -> None:
    _need(len(mission.title) <= LONGEST_TITLE, f"its title is over {LONGEST_TITLE} characters")
    _need(len(mission.story) <= LONGEST_STORY, f"its story is over {LONGEST_STORY} characters")
    _need(1 <= mission.range <= LONGEST_RANGE, f"archery range is 1 to {LONGEST_RANGE} spaces")
    _need(len(mission.die) == 6, "its die does not have six faces")
    for n, (move, blow) in enumerate(mission.die, 1):
        face, moves = f"face {n} of its die shows", (RING, *range(1, LONGEST_MOVE + 1))
        _need(move in moves, f"{face} {move!a:.20}, not a move of 1 to {LONGEST_MOVE} or ring")
        _need(blow in BLOWS, f"{face} {blow!a:.20}, not ring, sword or skull")
