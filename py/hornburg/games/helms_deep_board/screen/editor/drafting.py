"""Changes to a mission. Each gives a new one that can still be saved and read back."""

import re
from collections.abc import Iterable
from dataclasses import replace

from hornburg.games.helms_deep_board.content.figures import KINDS, SIDE_NAMES
from hornburg.games.helms_deep_board.rules.mission import (
    GRASS,
    IMPASSABLE,
    MOST_FIGURES,
    MOST_GATES,
    PAVING,
    TERRAIN,
    WALL,
    WIDEST_GATE,
    Gate,
    Mission,
    Point,
    point_name,
)
from hornburg.kernel import HornburgError

#: A brush is one of these, the name of a terrain or the id of a kind of figure.
GATE, FRONT, START, REINFORCEMENT, TARGET = "gate", "front", "start", "reinforcement", "target"
ERASER = "eraser"
MARK_OF = {name: mark for mark, name in TERRAIN.items()}

BLANK = Mission(title="My mission", map=(GRASS * 9,) * 11)


def paint(mission: Mission, brush: str, points: list[Point]) -> Mission:
    """A stroke only adds. One tap on the very thing that the brush places takes it away."""
    tapped = len(points) == 1
    for point in points:
        if brush in MARK_OF:
            mission = _terrain(_without_gate(mission, point), point, MARK_OF[brush])
        elif brush in KINDS:
            mission = _figure(mission, point, brush, tapped)
        elif brush == GATE:
            mission = _gate(mission, point, tapped)
        elif brush == FRONT:
            mission = _front(mission, point, tapped)
        elif brush == START:
            mission = replace(mission, starts=_toggled(mission.starts, point, tapped))
        elif brush == REINFORCEMENT:
            spaces = _toggled(mission.reinforcements, point, tapped)
            mission = replace(mission, reinforcements=spaces)
        elif brush == TARGET:
            mission = replace(mission, target=None if tapped and mission.target == point else point)
        else:
            mission = _erased(mission, point)
    return mission


def _without(points: Iterable[Point], point: Point) -> tuple[Point, ...]:
    return tuple(it for it in points if it != point)


def _toggled(points: tuple[Point, ...], point: Point, tapped: bool) -> tuple[Point, ...]:
    others = _without(points, point)
    return others if tapped and point in points else (*others, point)


def _terrain(mission: Mission, point: Point, mark: str) -> Mission:
    (x, y), rows = point, list(mission.map)
    rows[y] = rows[y][:x] + mark + rows[y][x + 1 :]
    return replace(mission, map=tuple(rows))


def _figure(mission: Mission, point: Point, kind: str, tapped: bool) -> Mission:
    """There is one of each named Leader, so placing one again moves it."""
    new, side = (kind, *point), KINDS[kind].side
    kept = [it for it in mission.figures if it[1:] != point]
    if tapped and new in mission.figures:
        return replace(mission, figures=tuple(kept))
    kept = [it for it in kept if it[0] != kind or not KINDS[kind].hero]
    if sum(KINDS[it[0]].side == side for it in kept) >= MOST_FIGURES:
        raise HornburgError(f"The {SIDE_NAMES[side]} may have at most {MOST_FIGURES} figures.")
    return replace(mission, figures=(*kept, new))


def _without_gate(mission: Mission, point: Point) -> Mission:
    """A gate that loses its middle goes altogether."""
    gates = [Gate(_without(it.spaces, point), it.front) for it in mission.gates]
    return replace(mission, gates=tuple(it for it in gates if it.is_whole))


def _gate(mission: Mission, point: Point, tapped: bool) -> Mission:
    if any(point in it.spaces for it in mission.gates):
        return _without_gate(mission, point) if tapped else mission
    mission, gates = _terrain(mission, point, PAVING), list(mission.gates)
    for n, gate in enumerate(gates):
        spaces = tuple(sorted((*gate.spaces, point)))
        if Gate(spaces, ()).is_whole and len(spaces) <= WIDEST_GATE:
            gates[n] = Gate(spaces, _usual_front(mission, spaces))
            return replace(mission, gates=tuple(gates))
    if len(gates) == MOST_GATES:
        raise HornburgError(f"A mission may have at most {MOST_GATES} gates.")
    return replace(mission, gates=(*gates, Gate((point,), _usual_front(mission, (point,)))))


def _usual_front(mission: Mission, spaces: tuple[Point, ...]) -> tuple[Point, ...]:
    """Three spaces in a row on the open side of a gate: below it, if that will do."""
    x, y = spaces[len(spaces) // 2]
    rows = [[(x + it, y + way) for it in (-1, 0, 1)] for way in (1, -1)]
    rows += [[(x + way, y + it) for it in (-1, 0, 1)] for way in (-1, 1)]

    def free(point: Point) -> bool:
        inside = 0 <= point[0] < mission.width and 0 <= point[1] < mission.height
        ground = inside and mission.map[point[1]][point[0]] not in IMPASSABLE + WALL
        return ground and point not in spaces

    return max((tuple(filter(free, row)) for row in rows), key=len)


def _front(mission: Mission, point: Point, tapped: bool) -> Mission:
    """It goes to the nearest gate, in place of the oldest if that has three."""
    if not mission.gates:
        raise HornburgError("Place the gates first.")

    def distance(gate: Gate) -> int:
        steps = min(abs(x - point[0]) + abs(y - point[1]) for x, y in gate.spaces)
        return -1 if point in gate.front else steps

    nearest = min(mission.gates, key=distance)
    changed = Gate(nearest.spaces, _toggled(nearest.front, point, tapped)[-3:])
    return replace(mission, gates=tuple(changed if it is nearest else it for it in mission.gates))


def _erased(mission: Mission, point: Point) -> Mission:
    """The topmost thing goes: the figure, then the marks and the gate, then the terrain."""
    bare = replace(mission, figures=tuple(it for it in mission.figures if it[1:] != point))
    if bare == mission:
        bare = replace(
            _without_gate(mission, point),
            starts=_without(mission.starts, point),
            reinforcements=_without(mission.reinforcements, point),
            target=None if mission.target == point else mission.target,
        )
        gates = [Gate(it.spaces, _without(it.front, point)) for it in bare.gates]
        bare = replace(bare, gates=tuple(gates))
    return _terrain(mission, point, GRASS) if bare == mission else bare


def resized(mission: Mission, width: int, height: int, from_top_left: bool = False) -> Mission:
    """New spaces are grass, and whatever stood on removed ones goes with them."""
    right = (width - mission.width) * from_top_left
    down = (height - mission.height) * from_top_left

    def moved(points: Iterable[Point]) -> tuple[Point, ...]:
        shifted = ((x + right, y + down) for x, y in points)
        return tuple((x, y) for x, y in shifted if 0 <= x < width and 0 <= y < height)

    old = {
        (x + right, y + down): it for y, row in enumerate(mission.map) for x, it in enumerate(row)
    }
    gates = [Gate(moved(it.spaces), moved(it.front)) for it in mission.gates]
    return replace(
        mission,
        map=tuple("".join(old.get((x, y), GRASS) for x in range(width)) for y in range(height)),
        figures=tuple((kind, *it) for kind, x, y in mission.figures for it in moved([(x, y)])),
        gates=tuple(it for it in gates if it.spaces),
        starts=moved(mission.starts),
        reinforcements=moved(mission.reinforcements),
        target=next(iter(moved([mission.target] if mission.target else [])), None),
    )


def named_points(mission: Mission, text: str) -> list[Point]:
    """The spaces in a list such as "E5, A1-C3", where a dash gives a whole block."""
    spaces = [(x, y) for y in range(mission.height) for x in range(mission.width)]
    names = {point_name(*it): it for it in spaces}
    found: list[Point] = []
    for part in re.split(r"[\s,;]+", re.sub(r"\s*[-–:]\s*", "-", text.strip().upper())):
        corners = [names[it] for it in part.split("-") if it in names]
        if len(corners) != part.count("-") + 1:
            last = point_name(*spaces[-1])
            raise HornburgError(f"“{part[:12]}” is not a space. They run from A1 to {last}.")
        xs, ys = zip(*corners, strict=True)
        found += [(x, y) for x, y in spaces if min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys)]
    return list(dict.fromkeys(found))
