"""Terrain as a battle's author places it: the forms and sizes of each kind, and what it becomes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import (
    COMPASS,
    Piece,
    Platform,
    Point,
    Shape,
)

Form = Literal["box", "disc", "line"]
WALKWAY, _STAIRS = 300, 220


class Item(NamedTuple):
    kind: str
    shape: Shape
    #: For a wall, the side of its battlement: 0 is east, and each more is a quarter turn clockwise.
    facing: int = 0


class Sort(NamedTuple):
    name: str
    #: As it is first put down, about the origin.
    shape: Shape
    #: The bounds on each of its measures: a box's sides, a disc's width, or a line's length.
    least: int
    most: int
    height: int
    effect: str


def _box(wide: int, deep: int) -> Shape:
    return Shape(-wide // 2, -deep // 2, wide // 2, deep // 2, 0, True)


def _disc(across: int) -> Shape:
    return Shape(0, 0, 0, 0, across // 2)


_SHUT, _SLOW = "Impassable.", "Difficult ground."
_BARRIER = "A barrier: a Jump on foot, and it can be defended."
_PICTURE = "Open ground."
SORTS = {
    "house": Sort("House", _box(600, 400), 300, 1200, 400, "Impassable. It can be burnt."),
    "wood": Sort("Wood", _disc(800), 300, 4800, 0, "Difficult ground, which stops a Mûmak."),
    "hill": Sort("Hill", _disc(800), 400, 2400, 150, "Open ground that blocks sight."),
    "rocks": Sort("Rocks", _disc(300), 150, 800, 200, _SHUT),
    "fence": Sort("Fence", Shape(-300, 0, 300, 0, 10), 200, 2400, 80, _BARRIER),
    "hedge": Sort("Hedge", Shape(-300, 0, 300, 0, 10), 200, 2400, 80, _BARRIER),
    "trunk": Sort("Tree", _disc(70), 70, 70, 500, _SHUT),
    "bush": Sort("Scrub", _disc(200), 150, 800, 0, _SLOW),
    "river": Sort("River", _box(400, 1600), 200, 7800, 0, "Deep water: a Swim test."),
    "ford": Sort("Ford", _box(400, 600), 200, 2400, 0, "Open ground. It parts any river under it."),
    "ruin": Sort("Ruin", _box(600, 400), 300, 1200, 400, _SHUT),
    "rubble": Sort("Rubble", _disc(300), 200, 1200, 0, _SLOW),
    "tent": Sort("Tent", _disc(300), 300, 300, 200, "Impassable. It can be pulled down."),
    "campfire": Sort("Campfire", _disc(100), 100, 200, 30, _SHUT),
    "outcrop": Sort("Outcrop", _disc(400), 300, 1000, 150, "Raised ground: a Climb."),
    "rock-face": Sort("Cliffs", _box(900, 300), 200, 4800, 800, _SHUT),
    "wall": Sort("Wall", _box(1200, WALKWAY), 600, 4800, 400, "A battlement, with stairs behind."),
    "keep": Sort("Tower", _box(600, 600), 400, 1000, 800, _SHUT),
    "causeway": Sort("Causeway", _box(800, 400), 200, 2400, 0, _PICTURE),
    "road": Sort("Road", Shape(-600, 0, 600, 0, 110), 200, 7800, 0, _PICTURE),
    "field": Sort("Field", _box(700, 500), 200, 2400, 0, _PICTURE),
}


def form_of(shape: Shape) -> Form:
    return "box" if shape.box else "disc" if shape[:2] == shape[2:4] else "line"


def new_item(kind: str, at: Point) -> Item:
    return Item(kind, SORTS[kind].shape.moved(*at), 3 * (kind == "wall"))


def is_sound(item: Item) -> bool:
    """Whether it has a form and a size that its kind can have."""
    kind, (x1, y1, x2, y2, r, _), facing = item
    sort, form = SORTS[kind], form_of(item.shape)
    if form != form_of(sort.shape) and not (form == "box" and kind in ("wood", "rubble")):
        return False
    if facing not in range(4 if kind == "wall" else 1):
        return False
    if form == "disc":
        return sort.least <= 2 * r <= sort.most
    if form == "line":
        square = (x2 - x1) ** 2 + (y2 - y1) ** 2
        return r == sort.shape.r and sort.least**2 <= square <= sort.most**2
    sides = [x2 - x1, y2 - y1]
    if kind == "wall" and sides.pop(facing % 2) != WALKWAY:
        return False
    return not r and all(sort.least <= it <= sort.most for it in sides)


def items_of(pieces: Iterable[Piece], platforms: Iterable[Platform] = ()) -> tuple[Item, ...]:
    """The terrain of a table or a scenario, but for any fortress."""
    found = [Item(kind, shape) for kind, shape, _ in pieces]
    for platform in platforms:
        if platform.kind == "outcrop":
            xs, ys = zip(*platform.corners, strict=True)
            x, y = (min(xs) + max(xs)) // 2, (min(ys) + max(ys)) // 2
            found.append(Item("outcrop", Shape(x, y, x, y, max(xs) - x)))
    return tuple(found)


def _parted(river: Shape, ford: Shape) -> list[Shape]:
    """What is left of a river on either side of a ford that spans at least half of it."""
    down = river.y2 - river.y1 > river.x2 - river.x1
    along, across = (1, 0) if down else (0, 1)
    shared = min(river[across + 2], ford[across + 2]) - max(river[across], ford[across])
    apart = ford[along] >= river[along + 2] or ford[along + 2] <= river[along]
    if apart or 2 * shared < river[across + 2] - river[across]:
        return [river]
    before = river._replace(y2=ford.y1) if down else river._replace(x2=ford.x1)
    after = river._replace(y1=ford.y2) if down else river._replace(x1=ford.x2)
    return [it for it in (before, after) if it[along + 2] - it[along] >= 100]


def pieces_of(items: Iterable[Item]) -> tuple[Piece, ...]:
    placed = [it for it in items if it.kind not in ("wall", "outcrop")]
    fords = [it.shape for it in placed if it.kind in ("ford", "causeway")]
    found: list[Piece] = []
    for kind, shape, _ in placed:
        parts = [shape]
        for ford in fords if kind == "river" else ():
            parts = [part for it in parts for part in _parted(it, ford)]
        found += [Piece(kind, it, SORTS[kind].height) for it in parts]
    return tuple(found)


def _wall(item: Item) -> list[Platform]:
    (x, y), shape = item.shape.centre, item.shape
    half = max(shape.x2 - shape.x1, shape.y2 - shape.y1) // 2
    fx, fy = (it // 10000 for it in COMPASS[12 * item.facing])

    def corners(*places: Point) -> tuple[Point, ...]:
        return tuple((x + fx * out - fy * by, y + fy * out + fx * by) for out, by in places)

    front, back, step = WALKWAY // 2, -WALKWAY // 2, _STAIRS // 2
    head = (back, -step), (back, step)
    walkway = corners((front, -half), (front, half), (back, half), *head[::-1], (back, -half))
    stairs = corners(*head, (back - 300, step), (back - 300, -step))
    return [Platform("wall", walkway, "bddodd"), Platform("stairs", stairs, "oror")]


def platforms_of(items: Iterable[Item]) -> tuple[Platform, ...]:
    found = []
    for item in items:
        if item.kind == "wall":
            found += _wall(item)
        elif item.kind == "outcrop":
            (x, y), r = item.shape.centre, item.shape.r
            corners = tuple((x + dx * r // 10000, y + dy * r // 10000) for dx, dy in COMPASS[::8])
            found.append(Platform("outcrop", corners, "cccccc", SORTS["outcrop"].height))
    return tuple(found)
