"""Where one model can go: the test of a straight leg, and a search for ways round."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.content.terrain import BARRIERS, Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import (
    INCH,
    TOUCH,
    along,
    corners,
    crosses,
    flat_within,
    grazes,
    length,
    near,
    span,
    to_core2,
    to_line2,
    touches,
)
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    easy_ground,
    has_zone,
    rough_cost,
)
from hornburg.games.strategy_battle.rules.core.state import GROUNDED, PRONE, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import DISGUISED, ELUSIVE, FLY
from hornburg.games.strategy_battle.rules.ground.field import (
    Obstacle,
    around,
    bases_near,
    between,
    field_of,
    overlaps,
)

#: How near a barrier a model stands to defend it.
DEFENDING = 20
#: A search passes obstacles with room to spare, so a way that is this much too long may yet do.
SLACK = 40


class Route(NamedTuple):
    #: The waypoints, then the destination.
    points: tuple[Point, ...]
    cost: int


class Block(NamedTuple):
    """What stops a leg: how far along, and the outline to keep `clearance` from."""

    at: int
    shape: Shape
    clearance: int
    #: `base`, `zone`, `edge`, or the kind of terrain.
    kind: str


class Hazard(NamedTuple):
    """A stretch of a leg that takes a test: `jump`, `climb`, `vault` (a Prone enemy) or `swim`."""

    first: int
    last: int
    kind: str
    model: int = -1


def flies(game: Battle, model: Model) -> bool:
    """Whether it would take to the air from where it is."""
    if not active(model, FLY) or model.marks & GROUNDED:
        return False
    return "wood" not in field_of(game).rough_under(model)


class Survey:
    """The surroundings of a model that has `left` to move. `far` adds distant terrain."""

    def __init__(self, game: Battle, model: Model, left: int, far: int = 0) -> None:
        self.model, self.left = model, left
        self.field = field = field_of(game)
        x, y, radius = model.x, model.y, model.radius
        self.start = x, y
        horizon = left + radius + far
        self.obstacles = around(field.obstacles, x, y, horizon + INCH)
        low = model.height // 2
        self.solids: list[Obstacle] = []
        self.barriers: list[Obstacle] = []
        for it in self.obstacles:
            if it.kind in BARRIERS or it.kind == "cliff":
                if it.height > low:
                    able = it.height <= model.height if model.mount else not model.marks & PRONE
                    (self.barriers if able else self.solids).append(it)
            elif it.kind != "gate" or model.side != GOOD:
                self.solids.append(it)
        self.rough = [
            (it, rough_cost(game, model, it.kind)) for it in around(field.rough, x, y, horizon)
        ]
        self.water = [] if field.in_water(x, y) else around(field.water, x, y, horizon)
        self.bases = bases_near(game, x, y, left + radius + INCH, model)
        self.enemies = [it for it in self.bases if it.side != model.side and not it.unit.thing]
        #: x, y, the distance that the mover's centre keeps, its square, and the model.
        self.circles: list[tuple[int, int, int, int, Model]] = []
        self.zones: list[tuple[int, int, int, int, Model]] = []
        self.hurdles: list[Model] = []
        ghost = ELUSIVE in model.has
        for other in self.bases:
            keep = other.radius + radius
            if other.side != model.side:
                if ghost or ELUSIVE in other.has:
                    continue
                if has_zone(other):
                    self.zones.append((other.x, other.y, keep + INCH, (keep + INCH) ** 2, other))
            if other.marks & PRONE and not model.marks & PRONE:
                if other.side != model.side or other.height > low:
                    self.hurdles.append(other)
            else:
                self.circles.append((other.x, other.y, keep, keep * keep, other))
        #: Set when a search met something that a test could cross.
        self.met_hazard = False
        #: Enemies whom it takes for friends, and may not end touching.
        self.spies = [it for it in self.enemies if DISGUISED in it.has]
        self._eased = easy_ground(game, model) if self.rough else []
        self.flying = FLY in model.has and flies(game, model)
        if self.flying:
            # Nothing stops it in the air. These only say where it may come down.
            self._woods = [it.shape for it, _ in self.rough if it.kind == "wood"]
            self._watches = self.zones
            self.solids, self.barriers, self.rough, self.water = [], [], [], []
            self.circles, self.zones, self.hurdles = [], [], []

    def can_land(self, x: int, y: int) -> bool:
        wooded = any(near(it, x, y, self.model.radius - 1) for it in self._woods)
        return not wooded and not self.field.in_water(x, y)

    def is_watched(self, x: int, y: int) -> bool:
        """Whether one that flies would land there in a Control Zone, nearer than it began."""
        sx, sy = self.start
        return any(
            (zx - x) ** 2 + (zy - y) ** 2 < min(keep2, (zx - sx) ** 2 + (zy - sy) ** 2)
            and not self.field.parting(x, y, zx, zy)
            for zx, zy, _, keep2, _ in self._watches
        )

    def has_room(self, x: int, y: int) -> bool:
        radius = self.model.radius
        if self.flying and not self.can_land(x, y):
            return False
        return not overlaps(self.bases, x, y, radius) and self.field.has_room(x, y, radius)

    def touched(self, x: int, y: int) -> list[Model]:
        """The enemies that it would touch there."""
        reach = self.model.radius + TOUCH
        return [
            it
            for it in self.enemies
            if (it.x - x) ** 2 + (it.y - y) ** 2 <= (it.radius + reach) ** 2
            and not self.field.parting(x, y, it.x, it.y)
        ]

    def rests(self, x: int, y: int) -> bool:
        """Whether a move that is no charge may end here."""
        if self.flying and self.is_watched(x, y):
            return False
        return self.has_room(x, y) and not self.touched(x, y)

    def leg(
        self, ax: int, ay: int, bx: int, by: int, target: Model | None = None, daring: bool = False
    ) -> Block | None:
        """The first thing that stops a straight move. `daring` allows what a test can cross."""
        dx, dy, radius = bx - ax, by - ay, self.model.radius
        square = dx * dx + dy * dy
        if not square:
            return None
        field = self.field
        if not (radius <= bx <= field.width - radius and radius <= by <= field.depth - radius):
            return Block(0, Shape(bx, by, bx, by), 0, "edge")
        total = isqrt(square)
        first: Block | None = None
        offset, longer = ax * dy - ay * dx, total + 1
        for kind, circles in (("base", self.circles), ("zone", self.zones)):
            for x, y, keep, keep2, other in circles:
                # Most of a crowd is well to one side of the line.
                cross = x * dy - y * dx - offset
                if abs(cross) > keep * longer:
                    continue
                dot = (x - ax) * dx + (y - ay) * dy
                if dot <= 0:
                    continue
                room = keep2 * square - cross * cross
                if room <= 0 or (dot >= square and (x - bx) ** 2 + (y - by) ** 2 >= keep2):
                    continue
                root = isqrt(room)
                at = (dot - root) // total
                if first and first.at <= at:
                    continue
                if kind == "zone":
                    stretch = max(0, at), min(total, (dot + root) // total)
                    if self._ignores(other, (ax, ay), (bx, by), stretch, target):
                        continue
                first = Block(at, Shape(x, y, x, y), keep, kind)
        for it in self.solids and between(self.solids, ax, ay, bx, by, radius):
            if grazes(it.shape, ax, ay, bx, by, radius):
                first = self._sooner(first, it.shape, radius, it.kind, ax, ay)
        for it in self.barriers and between(self.barriers, ax, ay, bx, by, radius):
            if grazes(it.shape, ax, ay, bx, by, radius):
                self.met_hazard = True
                if not (daring and self._may_cross(it, ax, ay, bx, by)):
                    first = self._sooner(first, it.shape, radius, it.kind, ax, ay)
        for it in self.water:
            if not daring and grazes(it.shape, ax, ay, bx, by, 1):
                self.met_hazard = True
                first = self._sooner(first, it.shape, 1, it.kind, ax, ay)
        for other in self.hurdles:
            keep, x, y = other.radius + radius, other.x, other.y
            if to_line2(x, y, ax, ay, bx, by) < keep * keep:
                self.met_hazard = True
                if not daring or other is target or (x - bx) ** 2 + (y - by) ** 2 < keep * keep:
                    first = self._sooner(first, Shape(x, y, x, y), keep, "base", ax, ay)
        return first

    @staticmethod
    def _sooner(first: Block | None, shape: Shape, keep: int, kind: str, x: int, y: int) -> Block:
        at = isqrt(to_core2(shape, x, y)) - shape.r - keep
        return first if first and first.at <= at else Block(at, shape, shape.r + keep, kind)

    def _ignores(
        self, owner: Model, a: Point, b: Point, stretch: Point, target: Model | None
    ) -> bool:
        """Whether a leg may spend this stretch inside an enemy's Control Zone."""
        if owner is target:
            return True
        ax, ay = a
        dx, dy = b[0] - ax, b[1] - ay
        if target:
            zone = Shape(target.x, target.y, target.x, target.y, target.radius + INCH)
            inside = span(zone, *a, *b, self.model.radius)
            close = inside and inside[0] - 3 <= stretch[0] and stretch[1] <= inside[1] + 3
            if has_zone(target):
                if close:
                    return True
            else:
                tried = (stretch[0],) if close else (sum(stretch) // 2, *stretch)
                if all(self._screened(owner, along(ax, ay, dx, dy, it)) for it in tried):
                    return True
        if not around(self.obstacles, owner.x, owner.y, owner.radius + INCH):
            return False
        for distance in (stretch[0], sum(stretch) // 2, stretch[1]):
            wall = self.field.parting(owner.x, owner.y, *along(ax, ay, dx, dy, distance))
            if not wall or self.defends(owner, wall):
                return False
        return True

    def crowded(self, owner: Model) -> bool:
        """Whether any base is near enough to screen an enemy from within its zone."""
        reach = INCH + 2 * self.model.radius
        return any(it is not owner and flat_within(it, owner, reach) for it in self.bases)

    def _screened(self, owner: Model, at: Point) -> bool:
        """Ruling: an enemy is out of reach if another base blocks the straight way to it."""
        end = along(
            owner.x, owner.y, at[0] - owner.x, at[1] - owner.y, owner.radius + self.model.radius
        )
        return any(
            it is not owner
            and to_line2(it.x, it.y, *at, *end) < (it.radius + self.model.radius) ** 2
            for it in self.bases
        )

    def defends(self, enemy: Model, wall: Obstacle) -> bool:
        """Whether an enemy holds this barrier against the mover."""
        return (
            wall.kind in BARRIERS
            and not enemy.prone
            and enemy.height > wall.height >= self.model.height // 2
            and touches(enemy, wall.shape, DEFENDING)
        )

    def _may_cross(self, wall: Obstacle, ax: int, ay: int, bx: int, by: int) -> bool:
        shape, radius = wall.shape, self.model.radius
        if not crosses(shape, ax, ay, bx, by) or to_core2(shape, bx, by) < (shape.r + radius) ** 2:
            return False
        astride = span(shape, ax, ay, bx, by, radius) or (0, 0)
        first, last = (along(ax, ay, bx - ax, by - ay, it) for it in astride)
        return not any(
            self.defends(owner, wall) and to_line2(x, y, *first, *last) < keep2
            for x, y, _, keep2, owner in self.zones
        )

    def hazards(self, points: Sequence[Point]) -> list[Hazard]:
        """The tests that a legal route needs, in order, measured from its start."""
        if not (self.barriers or self.water or self.hurdles):
            return []
        found: list[Hazard] = []
        radius, at, gone = self.model.radius, self.start, 0
        for point in points:
            outlines = [
                (it.shape, radius, test, -1)
                for it in self.barriers
                if crosses(it.shape, *at, *point) and (test := self._test(it, at, point))
            ]
            outlines += [
                (Shape(it.x, it.y, it.x, it.y, it.radius), radius, "vault", it.id)
                for it in self.hurdles
            ]
            if all(it.kind != "swim" for it in found):
                outlines += [(it.shape, 1, "swim", -1) for it in self.water]
            for shape, keep, kind, model in outlines:
                if grazes(shape, *at, *point, keep):
                    first, last = span(shape, *at, *point, keep) or (0, 0)
                    found.append(Hazard(gone + first, gone + last, kind, model))
            gone += length(*_minus(point, at))
            at = point
        return sorted(found)

    def _test(self, wall: Obstacle, a: Point, b: Point) -> str:
        """What it takes to cross: a drop of no more than the model's height takes nothing."""
        if wall.height > self.model.height:
            return "climb"
        if wall.kind != "cliff":
            return "jump"
        at, _ = span(wall.shape, *a, *b, 0) or (0, 0)
        before, after = (self.field.height(*along(*a, *_minus(b, a), at + it)) for it in (-9, 9))
        return "jump" if after > before else ""

    def cost(self, ax: int, ay: int, bx: int, by: int) -> int:
        """The movement that a leg uses: more in difficult terrain, and twice a Climb's height."""
        total = length(bx - ax, by - ay)
        for it in self.barriers:
            if it.height > self.model.height and crosses(it.shape, ax, ay, bx, by):
                total += 2 * it.height
        if self.rough:
            radius, reached = self.model.radius, 0
            found = [(span(it.shape, ax, ay, bx, by, radius), times) for it, times in self.rough]
            for (first, last), times in sorted(
                (it, times) for it, times in found if it and times > 1
            ):
                slow = max(0, last - max(first, reached))
                if self._eased:
                    slow -= self._ease((ax, ay), (bx, by), last - slow, last)
                total += slow * (times - 1)
                reached = max(reached, last)
        return total

    def _ease(self, a: Point, b: Point, first: int, last: int) -> int:
        """How much of this stretch of a leg lies where difficult terrain is nothing to it."""
        spans, found = (span(it, *a, *b, self.model.radius) for it in self._eased), 0
        for start, end in sorted(filter(None, spans)):
            found += max(0, min(end, last) - max(start, first))
            first = max(first, end)
        return found

    def follow(self, points: Sequence[Point], target: Model | None = None) -> Route | Block:
        """Check a route as it is given. Its cost may be more than the model has left."""
        at, cost = self.start, 0
        for point in points:
            block = self.leg(*at, *point, target, daring=True)
            if block:
                return block
            cost += self.cost(*at, *point)
            at = point
        return Route(tuple(points), cost)

    def route(
        self, goal: Callable[[int, int], Point], target: Model | None = None, daring: bool = True
    ) -> Route | None:
        """A short way to a goal, which needs no test if there is such a way."""
        self.met_hazard = False
        found = self.search(goal, self.left, target)
        if not found and daring and self.met_hazard:
            found = self.search(goal, self.left, target, daring=True)
        return found

    def search(
        self,
        goal: Callable[[int, int], Point],
        budget: int,
        target: Model | None = None,
        daring: bool = False,
        effort: int = 70,
        seen: list[Route] | None = None,
        start: Point | None = None,
    ) -> Route | None:
        """Best first: head for the goal, and when something blocks, pass it on either side.

        `goal` gives the point to head for from any other. `effort` bounds the legs tried, and
        `seen` collects the places reached on the way.
        """
        x, y = start = start or self.start
        limit, budget = budget, budget + SLACK
        waiting: list[tuple[int, int, int, int, tuple[Point, ...]]] = [(0, 0, x, y, ())]
        cheapest = {(x // 24, y // 24): 0}
        while waiting and effort > 0:
            _, spent, x, y, path = heappop(waiting)
            if seen is not None:
                seen.append(Route(path, spent))
            gx, gy = goal(x, y)
            if spent + length(gx - x, gy - y) > budget:
                continue
            effort -= 1
            block = self.leg(x, y, gx, gy, target, daring)
            if block:
                blocks = [block]
            else:
                cost = spent + self.cost(x, y, gx, gy)
                route = Route((*path, (gx, gy)), cost)
                if path and limit < cost <= budget:
                    route = self.tighten(start, route, target, daring)
                if route.cost <= limit:
                    return route
                blocks = self._rough_between(x, y, gx, gy)
            for block in blocks:
                for side in (1, -1) if block.clearance else ():
                    for point in _tangents(x, y, block, side):
                        px, py = point
                        ahead = length(*_minus(goal(px, py), point))
                        if spent + length(px - x, py - y) + ahead > budget:
                            continue
                        effort -= 1
                        another = self.leg(x, y, px, py, target, daring)
                        if another:
                            if effort > 0 and all(it[1:] != another[1:] for it in blocks):
                                blocks.append(another)
                            continue
                        cost, cell = spent + self.cost(x, y, px, py), (px // 24, py // 24)
                        creeping = cell == (x // 24, y // 24)
                        if creeping or cost < cheapest.get(cell, budget + 25) - 24:
                            cheapest[cell] = min(cost, cheapest.get(cell, cost))
                            heappush(waiting, (cost + ahead, cost, px, py, (*path, point)))
                        break
        return None

    def tighten(self, start: Point, route: Route, target: Model | None, daring: bool) -> Route:
        """Shorten a route by cutting each of its corners as closely as is allowed."""
        points = [start]
        for corner, after in zip(route.points, route.points[1:], strict=False):
            before = points[-1]
            for eighths in (8, 6, 4, 3, 2, 1, 0):
                cut = [
                    (
                        corner[0] + (x - corner[0]) * eighths // 8,
                        corner[1] + (y - corner[1]) * eighths // 8,
                    )
                    for x, y in (before, after)
                ]
                way = [before, *cut, after]
                if not eighths or not any(
                    self.leg(*a, *b, target, daring) for a, b in pairwise(way)
                ):
                    points += cut
                    break
        way = list(dict.fromkeys([*points, route.points[-1]]))
        if any(self.leg(*a, *b, target, daring) for a, b in pairwise(way)):
            return route
        return Route(tuple(way[1:]), sum(self.cost(*a, *b) for a, b in pairwise(way)))

    def _rough_between(self, ax: int, ay: int, bx: int, by: int) -> list[Block]:
        radius = self.model.radius
        return [
            Block(0, it.shape, it.shape.r + radius, it.kind)
            for it, times in self.rough
            if times > 1 and grazes(it.shape, ax, ay, bx, by, radius)
        ]

    def ray(
        self, ax: int, ay: int, dx: int, dy: int, budget: int, limit: int = 10_000
    ) -> Point | None:
        """The furthest place to rest straight ahead, with no test and no charge."""
        field, radius = self.field, self.model.radius
        distance, total = min(budget - 1, limit), length(dx, dy)
        for at, change, size in ((ax, dx, field.width), (ay, dy, field.depth)):
            if change:
                room = size - radius - at if change > 0 else at - radius
                distance = min(distance, room * total // abs(change))
        for _ in range(16):
            if distance < 10:
                break
            end = along(ax, ay, dx, dy, distance)
            block = self.leg(ax, ay, *end)
            if block and block.kind in ("base", "zone"):
                distance = min(distance, block.at) - 2
            elif block or self.cost(ax, ay, *end) > budget:
                distance = self._longest(ax, ay, dx, dy, distance, budget, block)
            elif self.rests(*end):
                return end
            else:
                distance -= 25
        return None

    def _longest(
        self, ax: int, ay: int, dx: int, dy: int, high: int, budget: int, block: Block | None
    ) -> int:
        low = max(0, min(block.at, high) - 2) if block else 0
        while high - low > 2:
            middle = (low + high) // 2
            end = along(ax, ay, dx, dy, middle)
            if block:
                stopped = grazes(block.shape, ax, ay, *end, block.clearance - block.shape.r)
            else:
                stopped = self.cost(ax, ay, *end) > budget
            low, high = (low, middle) if stopped else (middle, high)
        return low


def _minus(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def _tangents(x: int, y: int, block: Block, side: int) -> list[Point]:
    """Waypoints that pass an outline on one side: a little beyond its edge, or level with it."""
    keep = block.clearance + 2
    best = None
    for cx, cy in corners(block.shape):
        px, py = cx - x, cy - y
        run = isqrt(max(0, px * px + py * py - keep * keep))
        # With no run the mover is on the outline, and leans outwards so that rounding clears it.
        lean = run or -keep // 40 - 1
        dx, dy = px * lean - side * py * keep, py * lean + side * px * keep
        if best is None or side * (best[0] * dy - best[1] * dx) > 0:
            best = dx, dy, run
    assert best
    dx, dy, run = best
    beyond = along(x, y, dx, dy, run + max(12, keep // 4))
    found = [beyond, along(x, y, dx, dy, run)] if run > 20 else [beyond]
    return [_square_corner(x, y, block.shape, keep, side), *found] if block.shape.box else found


def _square_corner(x: int, y: int, box: Shape, keep: int, side: int) -> Point:
    """A point from which a box is passed in one turn, where hugging its corner takes several."""
    x1, y1, x2, y2, _, _ = box
    ways = [(px - x, py - y) for px in (x1 - keep, x2 + keep) for py in (y1 - keep, y2 + keep)]
    best = (x1 + x2) // 2 - x, (y1 + y2) // 2 - y
    for dx, dy in ways:
        if side * (best[0] * dy - best[1] * dx) > 0:
            best = dx, dy
    return x + best[0], y + best[1]
