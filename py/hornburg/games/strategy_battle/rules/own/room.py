"""Where a base can stand and where it can get to, on a grid kept as the bits of a number."""

from collections.abc import Iterable
from functools import lru_cache

from hornburg.games.strategy_battle.content.scenario import Group, Scenario, Zone
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import holds, near
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS
from hornburg.games.strategy_battle.rules.ground.field import Field
from hornburg.games.strategy_battle.rules.own.forces import radius_of

#: Between the grid's points. A base is wider, so none can step over a wall.
STEP = 25


def _row(size: Point) -> int:
    """The bits in a row. The last is never set, and keeps the rows apart."""
    return size[0] // STEP + 2


@lru_cache(maxsize=1024)
def cells(size: Point, shape: Shape, reach: int) -> int:
    """The points within `reach` of a shape; or with a negative one, so far inside it."""
    west, north, east, south = shape.bounds
    test, far = (near, reach) if reach >= 0 else (holds, -reach)
    columns = range(max(0, (west - reach) // STEP), min(size[0], east + reach) // STEP + 1)
    found = 0
    for y in range(max(0, (north - reach) // STEP), min(size[1], south + reach) // STEP + 1):
        # Every shape is convex, so its part of a row is one run.
        first = next((x for x in columns if test(shape, x * STEP, y * STEP, far)), None)
        if first is not None:
            last = next(x for x in reversed(columns) if test(shape, x * STEP, y * STEP, far))
            found |= ((2 << (last - first)) - 1) << (y * _row(size) + first)
    return found


class Ground:
    def __init__(self, setting: Scenario) -> None:
        self.size, self.field = setting.size, Field(setting, setting.tents, False, ())

    def _clear_of(self, shapes: Iterable[Shape], radius: int) -> int:
        found = cells(self.size, Shape(0, 0, *self.size, box=True), -radius)
        for shape in shapes:
            found &= ~cells(self.size, shape, radius - 1)
        return found

    def places(self, zone: Zone, radius: int) -> int:
        """Where a base may deploy."""
        found = 0
        for area in zone.areas:
            found |= cells(self.size, area, -radius if zone.wholly else radius)
        if zone.inside:
            found &= cells(self.size, zone.inside, -radius)
        found &= self._clear_of((it.shape for it in self.field.obstacles), radius)
        for it in self.field.water:
            found &= ~cells(self.size, it.shape, 0)
        return found

    def has_room(self, zone: Zone, groups: Iterable[Group], percent: int) -> bool:
        """Whether the largest base fits, and the zone has this share of the squares about all."""
        radii = [radius_of(row) for it in groups for row in it.roll_call() if not row.rides]
        if not radii:
            return True
        room = self.places(zone, 1).bit_count() * STEP * STEP
        needed = sum(4 * it * it for it in radii)
        return 100 * room >= percent * needed and bool(self.places(zone, max(radii)))

    def capacity(self, area: Shape) -> int:
        """The most men that could have a part of their bases in an area."""
        room = self.places(Zone((area,)), FOOT_RADIUS).bit_count() * STEP * STEP
        return room // (3 * FOOT_RADIUS * FOOT_RADIUS)

    def within_reach(self, zone: Zone, distance: int | None = None) -> int:
        """Where a man can get to from a zone, by jumping, climbing and swimming if he must.

        His base is narrowed by the grid's error, and a diagonal step counts as a straight one, so
        that no place which he can reach is left out.
        """
        free = self._clear_of((it.shape for it in self.field.solids), FOOT_RADIUS - STEP // 2)
        found, row = self.places(zone, FOOT_RADIUS), _row(self.size)
        for _ in range(row * row if distance is None else distance // STEP + 1):
            wider = found | found << 1 | found >> 1
            further = (wider | wider << row | wider >> row) & free
            if further == found:
                break
            found = further
        return found

    def meets(self, places: int, shape: Shape, reach: int = 0) -> bool:
        """Whether a man at one of these places is within `reach` of a shape."""
        return bool(places & cells(self.size, shape, reach + FOOT_RADIUS + STEP * 3 // 4))
