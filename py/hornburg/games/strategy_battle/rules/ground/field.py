"""The terrain as it stands, sorted by its effect, and where a base may be put."""

from collections.abc import Iterable
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD, Scenario
from hornburg.games.strategy_battle.content.terrain import (
    BARRIERS,
    BATTLEMENT_HEIGHT,
    DEEP,
    DIFFICULT,
    FACES,
    SIDES,
    SOLID,
    Piece,
    Point,
    Shape,
    tent,
)
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.geometry import (
    TOUCH,
    encloses,
    grazes,
    near,
    ring,
    to_core2,
    to_line2,
    within,
)
from hornburg.games.strategy_battle.rules.core.state import ABOARD, BOARD, CLINGING, Battle, Model
from hornburg.games.strategy_battle.rules.core.units import MARKER_RADIUS


class Obstacle(NamedTuple):
    """A piece, a platform's side or a gate, with the box that bounds it."""

    west: int
    north: int
    east: int
    south: int
    kind: str
    shape: Shape
    height: int


def _obstacle(kind: str, shape: Shape, height: int) -> Obstacle:
    x1, y1, x2, y2, r, _ = shape
    bounds = min(x1, x2) - r, min(y1, y2) - r, max(x1, x2) + r, max(y1, y2) + r
    return Obstacle(*bounds, kind, shape, height)


def around(found: Iterable[Obstacle], x: int, y: int, distance: int) -> list[Obstacle]:
    """Those that may be within this distance of a point."""
    west, north, east, south = x - distance, y - distance, x + distance, y + distance
    return [
        it for it in found if it[0] <= east and it[2] >= west and it[1] <= south and it[3] >= north
    ]


def between(
    found: Iterable[Obstacle], ax: int, ay: int, bx: int, by: int, r: int
) -> list[Obstacle]:
    """Those that may be within `r` of the way from a to b."""
    west, east = (ax - r, bx + r) if ax < bx else (bx - r, ax + r)
    north, south = (ay - r, by + r) if ay < by else (by - r, ay + r)
    return [
        it for it in found if it[0] <= east and it[2] >= west and it[1] <= south and it[3] >= north
    ]


class Field:
    def __init__(
        self,
        setting: Scenario,
        tents: tuple[Point, ...],
        breached: bool,
        gates: tuple[str, ...],
        markers: tuple[Point, ...] = (),
    ) -> None:
        self.width, self.depth = setting.size
        self.markers = markers
        self.pieces = (*setting.pieces, *map(tent, tents))
        if breached and setting.rubble:
            self.pieces += (Piece("rubble", setting.rubble),)
        self.platforms = [it for it in setting.platforms if not (breached and it.kind == "breach")]
        self._platform_bands = [
            (min(y for _, y in it.corners), max(y for _, y in it.corners), it)
            for it in self.platforms
        ]
        found = [_obstacle(*piece) for piece in self.pieces]
        found += [_obstacle("gate", setting.gates[it], 400) for it in gates]
        for platform in self.platforms:
            points = platform.corners
            for a, b, letter in zip(points, points[1:] + points[:1], platform.sides, strict=True):
                kind = SIDES[letter]
                if kind == "joint":
                    kind = "drop" if breached else "open"
                top = 0 if kind == "rail" else platform.height + BATTLEMENT_HEIGHT * (letter == "b")
                found.append(_obstacle(kind, Shape(*a, *b), top))
        #: What no base crosses (but the holders pass their gates), and what takes a Jump or Climb.
        self.solids = [it for it in found if it.kind in SOLID or it.kind in _WALLS]
        self.barriers = [it for it in found if it.kind in BARRIERS or it.kind == "cliff"]
        self.rough = [it for it in found if it.kind in DIFFICULT]
        self.water = [it for it in found if it.kind == DEEP]
        self.hills = [it for it in found if it.kind == "hill"]
        self.battlements = [it for it in found if it.kind == "battlement"]
        self.faces = [it for it in found if it.kind in FACES]
        self.obstacles = self.solids + self.barriers
        self.cover = [it for it in self.obstacles + self.hills if it.height]

    def height(self, x: int, y: int) -> int:
        for north, south, (kind, corners, _, height) in self._platform_bands:
            if north <= y <= south and encloses(corners, x, y):
                if kind != "stairs":
                    return height
                up = isqrt(to_line2(x, y, *corners[2], *corners[3]))
                down = isqrt(to_line2(x, y, *corners[0], *corners[1]))
                return height * up // (up + down)
        return max((it.height for it in self.hills if near(it.shape, x, y, 0)), default=0)

    def in_water(self, x: int, y: int) -> bool:
        """Ruling: a base is in deep water when its centre is."""
        return any(to_core2(it.shape, x, y) == 0 for it in self.water)

    def rough_under(self, model: Model) -> list[str]:
        return [it.kind for it in self.rough if near(it.shape, model.x, model.y, model.radius - 1)]

    def parting(self, ax: int, ay: int, bx: int, by: int) -> Obstacle | None:
        """An obstacle on the straight line between two points."""
        for it in between(self.obstacles, ax, ay, bx, by, 0):
            if grazes(it.shape, ax, ay, bx, by, 0):
                return it
        return None

    def on_marker(self, x: int, y: int, radius: int) -> bool:
        """Whether a base may not rest here for an objective marker. A War Beast may."""
        keep = (radius + MARKER_RADIUS) ** 2
        for mx, my in self.markers:
            if (mx - x) ** 2 + (my - y) ** 2 < keep:
                return radius < 300
        return False

    def has_room(self, x: int, y: int, radius: int) -> bool:
        """Whether a base here is on the table, and clear of obstacles and markers."""
        if not (radius <= x <= self.width - radius and radius <= y <= self.depth - radius):
            return False
        if self.markers and self.on_marker(x, y, radius):
            return False
        return all(
            to_core2(it.shape, x, y) >= (it.shape.r + radius) ** 2
            for it in around(self.obstacles, x, y, radius)
        )


_WALLS = frozenset({"battlement", "drop", "rail", "gate"})
_field = lru_cache(maxsize=32)(Field)


def field_of(game: Battle) -> Field:
    setting = game.setting
    gates: tuple[str, ...] = ()
    if setting.gates:
        gates = tuple([it.kind for it in game.models[: len(setting.gates)] if it.where == BOARD])
    return _field(setting, tuple(game.tents), game.breached, gates, game.markers)


def bases_near(
    game: Battle, x: int, y: int, distance: int, but: Model | None = None
) -> list[Model]:
    """The bases on the table that have a part within this distance of a point."""
    west, east = x - distance - 320, x + distance + 320
    north, south = y - distance - 320, y + distance + 320
    skip = but.id if but else -1
    return [
        it
        for it in game.models
        if west < it.x < east
        and north < it.y < south
        and (it.x - x) ** 2 + (it.y - y) ** 2 <= (distance + it.radius) ** 2
        and it.where == BOARD
        and it.id != skip
        and it.radius
    ]


def overlaps(bases: Iterable[Model], x: int, y: int, radius: int) -> bool:
    for it in bases:
        keep, dx = it.radius + radius, it.x - x
        if -keep < dx < keep and dx * dx + (it.y - y) ** 2 < keep * keep:
            return True
    return False


def fits(game: Battle, model: Model, x: int, y: int) -> bool:
    radius = model.radius
    if not field_of(game).has_room(x, y, radius):
        return False
    return not overlaps(bases_near(game, x, y, radius, model), x, y, radius)


def in_contact(game: Battle, a: Model, b: Model) -> bool:
    return within(a, b, TOUCH) and not field_of(game).parting(a.x, a.y, b.x, b.y)


def touching(game: Battle, model: Model) -> list[Model]:
    """The models and objects in base contact."""
    close = bases_near(game, model.x, model.y, model.radius + TOUCH, model)
    return [it for it in close if in_contact(game, model, it)]


def enemies_at(game: Battle, model: Model, x: int, y: int, distance: int) -> list[Model]:
    """The enemy models that would be this near it there, with no obstacle between."""
    return [
        it
        for it in bases_near(game, x, y, model.radius + distance, model)
        if it.side != model.side
        and not it.unit.thing
        and not field_of(game).parting(x, y, it.x, it.y)
    ]


def put(game: Battle, model: Model, x: int, y: int) -> None:
    """Set a base on the table. Whatever is aboard goes with it."""
    dx, dy = x - model.x, y - model.y
    model.x, model.y, model.where, model.carrier = x, y, BOARD, -1
    field = field_of(game)
    model.z = field.height(x, y) if field.platforms else 0
    model.marks &= ~CLINGING
    if model.radius > 49:
        for rider in game.models:
            if rider.carrier == model.id and rider.where in (ABOARD, "waiting"):
                rider.x, rider.y, rider.where = rider.x + dx, rider.y + dy, ABOARD
                rider.z = model.z + (0 if model.side == GOOD else model.unit.height)


def free_spot(game: Battle, model: Model, x: int, y: int, low: bool = False) -> Point:
    """The nearest place with room: on the same side of any wall, and off enemies, if possible."""
    field, radius = field_of(game), model.radius
    for fussy, limit in ((True, 500), (False, 7000)):
        bases = bases_near(game, x, y, limit + radius + TOUCH, model)
        foes = [it for it in bases if it.side != model.side and fussy]
        for distance in range(0, limit, 26):
            for px, py in ring(x, y, distance, 2 if distance else 48):
                if overlaps(bases, px, py, radius) or overlaps(foes, px, py, radius + TOUCH + 1):
                    continue
                if not field.has_room(px, py, radius) or (low and field.height(px, py)):
                    continue
                if not fussy or not field.parting(x, y, px, py):
                    return px, py
    raise RuntimeError("the table is full")


def settle(game: Battle, model: Model, x: int, y: int, low: bool = False) -> None:
    """Put a model here, nudged clear of other bases."""
    if low or not fits(game, model, x, y):
        x, y = free_spot(game, model, x, y, low)
    put(game, model, x, y)
    game.tell(events.Placed(model.id, x, y))
