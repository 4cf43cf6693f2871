"""The outline of where a model can walk, for showing only: the rules judge each move exactly.

Rays fan out from the model. Where a long ray passes a short one, something is hidden behind an
obstacle, and a further fan is spread from just beyond it with the movement that is left there.
"""

from copy import copy
from heapq import heappop, heappush
from math import asin, atan2, ceil, floor, hypot, sqrt, tau

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core.geometry import INCH
from hornburg.games.strategy_battle.rules.ground.field import between
from hornburg.games.strategy_battle.rules.move import moves
from hornburg.games.strategy_battle.rules.move.mover import Mover

_RAYS = len(COMPASS)
#: The most fans, the rays in each after the first, and how far beyond an obstacle one is spread.
_FANS, _SPREAD, _BEYOND = 26, 16, 50
#: Ground no wider than this cannot be seen round a base.
_SLIVER = 20


class _Surroundings:
    def __init__(self, plan: Mover) -> None:
        survey, radius = plan.survey, plan.model.radius
        zones = [
            it
            for it in survey.zones
            if not (wall := survey.field.parting(*survey.start, it[0], it[1]))
            or wall.height < 2 * INCH
        ]
        self._discs = [(x, y, keep) for x, y, keep, *_ in (*survey.circles, *zones)]
        self._discs += [(it.x, it.y, it.radius + radius) for it in survey.hurdles]
        self._terrain = [*survey.solids, *survey.barriers, *survey.water]
        self._terrain += [it for it, times in survey.rough if times > 1]
        #: The rules measure the terrain. Bases are so many that they are swept here instead.
        self._bare = bare = copy(survey)
        bare.circles, bare.zones, bare.hurdles, bare.bases, bare.enemies = [], [], [], [], []

    def rays(self, x: int, y: int, left: int, ways: range) -> list[int]:
        """How far it can go in each of these directions."""
        far = dict.fromkeys((it % _RAYS for it in ways), float(left))
        for cx, cy, keep in self._discs:
            dx, dy = cx - x, cy - y
            apart = hypot(dx, dy)
            if not 0 < apart < left + keep:
                continue
            keep_off, middle = min(keep, apart), atan2(dy, dx) * _RAYS / tau
            half = asin(keep_off / apart) * _RAYS / tau - 0.01
            for way in range(ceil(middle - half), floor(middle + half) + 1):
                if way % _RAYS in far:
                    ux, uy = COMPASS[way % _RAYS]
                    ahead = (dx * ux + dy * uy) / 10000
                    meets = ahead - sqrt(max(0, keep_off**2 - apart**2 + ahead**2))
                    far[way % _RAYS] = min(far[way % _RAYS], max(0, meets))
        return [self._over_terrain(x, y, it, left, int(far[it % _RAYS])) for it in ways]

    def _over_terrain(self, x: int, y: int, way: int, left: int, far: int) -> int:
        survey, radius = self._bare, self._bare.model.radius
        ex, ey = _go(x, y, way, far)
        inside = (
            radius < ex < survey.field.width - radius and radius < ey < survey.field.depth - radius
        )
        if inside and not between(self._terrain, x, y, ex, ey, radius):
            return far
        ex, ey = survey.ray(x, y, *COMPASS[way % _RAYS], left, far) or (x, y)
        return int(hypot(ex - x, ey - y))

    def cost(self, a: Point, b: Point) -> int:
        return self._bare.cost(*a, *b)


def _go(x: int, y: int, way: int, far: int) -> Point:
    dx, dy = COMPASS[way % _RAYS]
    return x + round(dx * far / 10000), y + round(dy * far / 10000)


def outline(plan: Mover, bound: bool = True) -> list[list[Point]]:
    """Polygons whose union is where its centre can go with no test and no charge."""
    if moves.is_rooted(plan) or (bound and plan.duty[0]):
        return []
    around = _Surroundings(plan)
    waiting = [(0, plan.survey.start, 0, _RAYS)]
    spread: list[tuple[Point, int]] = []
    fans: list[list[Point]] = []
    while waiting and len(fans) < _FANS:
        spent, at, first, count = heappop(waiting)
        if any(hypot(at[0] - x, at[1] - y) < 40 and abs(first - way) < 4 for (x, y), way in spread):
            continue
        spread.append((at, first + 99 * (count == _RAYS)))
        ways = range(first, first + count + 1)
        far = around.rays(*at, plan.left - spent, ways)
        fans.append([at] * (count < _RAYS) + [_go(*at, *it) for it in zip(ways, far, strict=True)])
        for way, one, other in zip(ways, far, far[1:], strict=False):
            if abs(one - other) > _BEYOND + min(one, other) // 4:
                corner = _go(*at, way + (other > one), min(one, other) + _BEYOND)
                start = way + 1 - _SPREAD if other > one else way
                cost = spent + around.cost(at, corner)
                if cost < plan.left - 30:
                    heappush(waiting, (cost, corner, start % _RAYS, _SPREAD))
    return fans


def has_ground(fans: list[list[Point]]) -> bool:
    """Whether an outline lights enough to be tapped."""
    points = [it for fan in fans for it in fan]
    return any(hypot(x - points[0][0], y - points[0][1]) > _SLIVER for x, y in points)


def may_cross(plan: Mover) -> bool:
    """Whether a Jump, Climb or Swim would take it anywhere in a straight line."""
    survey = plan.survey
    if not (survey.barriers or survey.water or survey.hurdles):
        return False
    ends = (_go(*survey.start, way, far) for way in range(_RAYS) for far in (150, 250, 350))
    return any(
        survey.rests(*it)
        and survey.cost(*survey.start, *it) <= plan.left
        and not survey.leg(*survey.start, *it, daring=True)
        for it in ends
    )
