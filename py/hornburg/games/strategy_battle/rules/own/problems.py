"""What makes a battle unplayable, and what is only odd about one."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from hornburg.games.strategy_battle.battles.plan import MARKED, Plan
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim, Row, Scenario, Zone
from hornburg.games.strategy_battle.content.terrain import Shape, tent
from hornburg.games.strategy_battle.rules.core.geometry import INCH, length
from hornburg.games.strategy_battle.rules.core.script import SCRIPTS
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, MARKER_RADIUS, UNITS
from hornburg.games.strategy_battle.rules.own import building, forces
from hornburg.games.strategy_battle.rules.own.room import Ground
from hornburg.games.strategy_battle.rules.setup.playable import require_playable
from hornburg.games.strategy_battle.tables import landmarks
from hornburg.kernel import BadSetUp

#: What a Heroic March adds to a rider's Move.
_MARCH = 500


class Problem(NamedTuple):
    text: str
    #: Where on the table it lies, if anywhere.
    where: Shape | None = None
    #: Whether the battle can be played in spite of it.
    slight: bool = False


def _gap(one: Shape, other: Shape) -> int:
    """Between the boxes about them; negative if those overlap."""
    a, b = one.bounds, other.bounds
    dx, dy = (max(a[it] - b[it + 2], b[it] - a[it + 2]) for it in (0, 1))
    return length(dx, dy) if dx > 0 and dy > 0 else max(dx, dy)


def _rows(setting: Scenario, side: str) -> list[Row]:
    rows = (row for it in setting.groups if it.side == side for row in it.roll_call())
    return [it for it in rows if not UNITS[it.kind].thing]


def _terrain(plan: Plan) -> Iterator[Problem]:
    raised = [it.shape for it in plan.items if it.kind in ("wall", "outcrop")]
    for one, other in combinations(raised, 2):
        if _gap(one, other) < 0:
            yield Problem("Walls and outcrops cannot overlap each other.", other)
            return


def _zones(plan: Plan, setting: Scenario, ground: Ground) -> Iterator[Problem]:
    if _gap(plan.good.zone, plan.evil.zone) <= INCH:
        yield Problem('The two zones must be more than 1" apart.', plan.evil.zone)
    for side in (GOOD, EVIL):
        shape, bands = plan.muster(side).zone, [it for it in setting.groups if it.side == side]
        if not ground.has_room(Zone((shape,), True), bands, 100):
            yield Problem(no_room(side), shape)


def no_room(side: str) -> str:
    return f"{side.title()}’s zone has no room for its force. Enlarge it, or clear some terrain."


def _edge(setting: Scenario, edge: str) -> Shape:
    width, depth = setting.size
    x, y = width * (edge == "east"), depth * (edge == "south")
    return Shape(x, y, width, y) if edge in ("north", "south") else Shape(x, y, x, depth)


def _goals(setting: Scenario, aim: Aim) -> tuple[str, list[Shape], int]:
    """What must be got to, and how many of them."""
    if aim.kind == "burn":
        return "houses", [it.shape for it in setting.pieces if it.kind == "house"], aim.count
    if aim.kind == "raze":
        return "tents", [tent(it).shape for it in setting.tents], aim.count
    if aim.kind == "leave":
        return f"the {aim.edge} edge", [_edge(setting, aim.edge)], 1
    if aim.area and aim.kind in MARKED:
        name = "the marker" if aim.kind == "marker" else "the supplies"
        return name, [aim.area._replace(r=MARKER_RADIUS)], 1
    return "the area", [aim.area] if aim.area else [], bool(aim.area)


def _counts(setting: Scenario, aim: Aim) -> str:
    side, foe = aim.side.title(), OTHER[aim.side].title()
    ours, theirs = (_rows(setting, it) for it in (aim.side, OTHER[aim.side]))
    places, heroes = len(_goals(setting, aim)[1]), sum(UNITS[it.kind].hero for it in theirs)
    limits = {
        "burn": ("burn {} house{}", "the table", places),
        "raze": ("destroy {} tent{}", "the table", places),
        "leave": ("get {} model{} off the table", "it", len(ours)),
        "reach": ("get {} model{} to the area", "it", len(ours)),
        "kill": ("slay {} model{}", foe, len(theirs)),
        "heroes": ("slay {} Hero{}", foe, heroes),
    }
    task, owner, most = limits.get(aim.kind, ("", "", aim.count))
    if aim.count <= most:
        return ""
    ending = "" if aim.count == 1 else "es" if aim.kind == "heroes" else "s"
    has = f"only {most}" if most else "none"
    return f"{side} must {task.format(aim.count, ending)}, but {owner} has {has}."


class _Reach:
    """Where each side can get to at all, and where it can by the last turn."""

    def __init__(self, plan: Plan, setting: Scenario, ground: Ground) -> None:
        self.setting, self.ground = setting, ground
        self.ever, self.in_time = dict[str, int](), dict[str, int]()
        for side in (GOOD, EVIL):
            zone = Zone((plan.muster(side).zone,), True)
            pace = max(UNITS[it.mount or it.kind].move for it in _rows(setting, side)) + _MARCH
            self.ever[side] = ground.within_reach(zone)
            self.in_time[side] = ground.within_reach(zone, plan.turns * pace or None)

    def fault(self, aim: Aim, side: str) -> str:
        name, goals, needed = _goals(self.setting, aim)
        name = f"enough {name}" if aim.kind in ("burn", "raze") else name
        for places, why in ((self.ever, ": terrain shuts it off"), (self.in_time, " in time")):
            if sum(self.ground.meets(places[side], it) for it in goals) < needed:
                return f"{side.title()} cannot reach {name}{why}."
        return ""


def _aims(plan: Plan, setting: Scenario, ground: Ground) -> Iterator[Problem]:
    aims, reach = setting.aims, _Reach(plan, setting, ground)
    if not aims:
        yield Problem("Add an objective, so that the battle can be won.")
    kinds: list[tuple[str, str]] = [(it.kind, it.side * (it.kind == "leave")) for it in aims]
    for kind, words in (("burn", "burning houses"), ("raze", "destroying tents")):
        if kinds.count((kind, "")) > 1:
            yield Problem(f"There can be only one objective of {words}.")
    if any(kinds.count(("leave", it)) > 1 for it in (GOOD, EVIL)):
        yield Problem("A side can leave by only one edge.")
    marks = [it.area for it in aims if it.area and it.kind in MARKED]
    for one, other in combinations(marks, 2):
        if _gap(one, other) < 2 * (MARKER_RADIUS + FOOT_RADIUS):
            yield Problem('Markers and supplies must be at least 2" apart.', other)
    for aim in aims:
        sides = (GOOD, EVIL) if aim.kind in ("marker", "hold") else (aim.side,)
        if aim.area in marks and not ground.field.has_room(*aim.area.centre, MARKER_RADIUS):
            yield Problem("A marker or supplies must lie on open ground.", aim.area)
        elif fault := _counts(setting, aim):
            yield Problem(fault, aim.area)
        elif faults := [it for side in sides if (it := reach.fault(aim, side))]:
            yield Problem(faults[0], aim.area)
        elif aim.kind == "reach" and aim.area and ground.capacity(aim.area) < aim.count:
            yield Problem(f"That area has no room for {aim.count} models.", aim.area)
        if aim.kind == "banner" and not any(
            UNITS[it.kind].banner for it in _rows(setting, OTHER[aim.side])
        ):
            text = f"{OTHER[aim.side].title()} has no banner, so that objective is won already."
            yield Problem(text, slight=not aim.decisive)
    if reach.ever[GOOD] and reach.ever[EVIL] and not reach.ever[GOOD] & reach.ever[EVIL]:
        yield Problem("Terrain keeps the two forces apart: they can only shoot.", slight=True)


def _for_points(setting: Scenario, ground: Ground) -> Iterator[Problem]:
    """The edges are not yet chosen, so all four must do."""
    rules, (width, depth) = SCRIPTS[setting.script], setting.size
    middle = Shape(width // 2, depth // 2, width // 2, depth // 2)
    named = [setting.pieces[it].shape.bounds for it in landmarks(setting.pieces)]
    for edge in ("north", "east", "south", "west"):
        line = _edge(setting, edge)
        half = (depth if edge in ("north", "south") else width) // 2
        zone = Zone((line._replace(r=min(half, rules.zone_depth or 1200)),), True)
        for side in (GOOD, EVIL):
            if not ground.has_room(zone, [it for it in setting.groups if it.side == side], 100):
                yield Problem(f"{side.title()}’s force has no room by the {edge} edge.", line)
                return
        if rules.marker_range and not ground.meets(ground.within_reach(zone), middle, 600):
            yield Problem(f"The middle cannot be reached from the {edge} edge.", middle)
            return
        axis = int(edge in ("north", "south"))
        near = (
            it[axis + 2] <= half if edge in ("north", "west") else it[axis] >= half for it in named
        )
        if rules.secret and not any(near):
            yield Problem(f"This scenario needs a piece of terrain wholly in the {edge} half.")
            return


def _found(plan: Plan) -> Iterator[Problem]:
    faults = []
    for side in (GOOD, EVIL):
        muster = plan.muster(side)
        try:
            if not (muster.is_empty and building.is_narrative(plan)):
                building.troops_of(muster, side)
        except BadSetUp as error:
            faults.append(Problem(str(error)))
        for name in forces.twins(muster.rows):
            yield Problem(f"There is only one {name}, but {side.title()} has more.")
    yield from faults
    if faults:
        return
    try:
        setting = building.setting_of(plan)
        require_playable(setting)
    except BadSetUp as error:
        yield Problem(str(error))
        return
    if building.is_narrative(plan):
        return
    yield from _terrain(plan)
    ground = Ground(setting)
    if plan.scenario:
        yield from _for_points(setting, ground)
    elif crowded := list(_zones(plan, setting, ground)):
        yield from crowded
    else:
        yield from _aims(plan, setting, ground)


def problems(plan: Plan) -> list[Problem]:
    """Quick enough to follow every edit. Starting the battle also draws both forces up."""
    return sorted(dict.fromkeys(_found(plan)), key=lambda it: it.slight)
