"""Moving, turning and sizing one thing on the table: a piece, a zone or an objective's area."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from hornburg.games.strategy_battle.battles.items import SORTS, WALKWAY, Item, form_of, new_item
from hornburg.games.strategy_battle.battles.plan import MARKED, NARROWEST, Plan
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, LARGEST
from hornburg.games.strategy_battle.content.terrain import COMPASS, MARKINGS, Point, Shape
from hornburg.games.strategy_battle.rules.core.geometry import along, bearing, length, near, ring
from hornburg.games.strategy_battle.tables.features import copse

SIDES = (GOOD, EVIL)
#: Things are put down to the half inch.
GRID = 50


class Pick(NamedTuple):
    #: `item`, `zone` or `aim`.
    what: str
    place: int


def picks(plan: Plan, what: str) -> list[Pick]:
    if what == "aim":
        return [Pick(what, n) for n, it in enumerate(plan.aims) if it.area]
    return [Pick(what, n) for n in range(len(plan.items if what == "item" else SIDES))]


def shape_of(plan: Plan, pick: Pick) -> Shape:
    if pick.what == "item":
        return plan.items[pick.place].shape
    if pick.what == "zone":
        return plan.muster(SIDES[pick.place]).zone
    area = plan.aims[pick.place].area
    assert area
    return area


def pick_at(plan: Plan, what: str, at: Point) -> Pick | None:
    """The smallest of those under a finger; or failing that, of those close by."""

    def bulk(pick: Pick) -> int:
        shape = shape_of(plan, pick)
        wide, deep = measures(shape)
        return wide * (2 * shape.r if form_of(shape) == "line" else deep)

    for slack in (40, 170):
        found = [it for it in picks(plan, what) if near(shape_of(plan, it), *at, slack)]
        if found:
            return min(reversed(found), key=bulk)
    return None


def measures(shape: Shape) -> Point:
    """A box's width and depth; twice over, a disc's width or a line's length."""
    x1, y1, x2, y2, r, box = shape
    if box:
        return x2 - x1, y2 - y1
    long = length(x2 - x1, y2 - y1) or 2 * r
    return long, long


def limits(plan: Plan, pick: Pick) -> Point:
    """The least and the most of each of its measures."""
    if pick.what == "item":
        sort = SORTS[plan.items[pick.place].kind]
        return sort.least, sort.most
    marked = pick.what == "aim" and plan.aims[pick.place].kind in MARKED
    return (0, 0) if marked else (NARROWEST, LARGEST)


def on_the_table(size: Point, shape: Shape, wholly: bool = False) -> Shape:
    """With its middle on the table; or, for a box, `wholly`."""
    if not wholly:
        x, y = (
            min(max(at, 50), side - 50) - at for at, side in zip(shape.centre, size, strict=True)
        )
        return shape.moved(x, y)
    wide, deep = (min(it, side) for it, side in zip(measures(shape), size, strict=True))
    x, y = min(max(shape.x1, 0), size[0] - wide), min(max(shape.y1, 0), size[1] - deep)
    return Shape(x, y, x + wide, y + deep, 0, True)


def _trees_in(plan: Plan, pick: Pick) -> list[int]:
    """A wood's trees go where it goes."""
    if pick.what != "item" or plan.items[pick.place].kind != "wood":
        return []
    wood = plan.items[pick.place].shape
    trunks = (n for n, it in enumerate(plan.items) if it.kind == "trunk")
    return [n for n in trunks if near(wood, *plan.items[n].shape.centre, 0)]


def _carried(tree: Shape, old: Shape, new: Shape) -> Shape:
    places = zip(tree.centre, old.centre, new.centre, measures(old), measures(new), strict=True)
    x, y = (to + (at - was) * after // before for at, was, to, before, after in places)
    return Shape(x, y, x, y, tree.r)


def with_shape(plan: Plan, pick: Pick, shape: Shape) -> Plan:
    shape = on_the_table(plan.size, shape, wholly=pick.what == "zone")
    if pick.what == "zone":
        side = SIDES[pick.place]
        return plan.with_muster(side, replace(plan.muster(side), zone=shape))
    if pick.what == "aim":
        aims = list(plan.aims)
        aims[pick.place] = replace(aims[pick.place], area=shape)
        return replace(plan, aims=tuple(aims))
    items, old = list(plan.items), shape_of(plan, pick)
    for tree in _trees_in(plan, pick):
        carried = _carried(items[tree].shape, old, shape)
        items[tree] = items[tree]._replace(shape=on_the_table(plan.size, carried))
    items[pick.place] = items[pick.place]._replace(shape=shape)
    return replace(plan, items=tuple(items))


def snapped(at: Point) -> Point:
    return (at[0] + GRID // 2) // GRID * GRID, (at[1] + GRID // 2) // GRID * GRID


def moved(plan: Plan, pick: Pick, to: Point) -> Plan:
    shape = shape_of(plan, pick)
    return with_shape(plan, pick, shape.moved(to[0] - shape.centre[0], to[1] - shape.centre[1]))


def _bounded(plan: Plan, pick: Pick, wide: int, deep: int) -> Point:
    least, most = limits(plan, pick)
    # A slanting line's ends are rounded, which must not take it past a bound.
    slack = 4 * (form_of(shape_of(plan, pick)) == "line")
    found = [min(max(it, least + slack), most - slack) for it in (wide, deep)]
    if pick.what == "item" and plan.items[pick.place].kind == "wall":
        found[plan.items[pick.place].facing % 2] = WALKWAY
    return found[0], found[1]


def _line(shape: Shape, dx: int, dy: int, long: int) -> Shape:
    x, y = shape.centre
    x1, y1 = along(x, y, -dx, -dy, long // 2)
    return Shape(x1, y1, *along(x1, y1, dx, dy, long), shape.r)


def sized(plan: Plan, pick: Pick, wide: int, deep: int) -> Plan:
    """About its middle. A disc or a line takes only `wide`."""
    shape = shape_of(plan, pick)
    (x, y), (wide, deep) = shape.centre, _bounded(plan, pick, wide, deep)
    if shape.box:
        x, y = x - wide // 2, y - deep // 2
        return with_shape(plan, pick, Shape(x, y, x + wide, y + deep, 0, True))
    if form_of(shape) == "disc":
        return with_shape(plan, pick, shape._replace(r=wide // 2))
    return with_shape(plan, pick, _line(shape, shape.x2 - shape.x1, shape.y2 - shape.y1, wide))


def scaled(plan: Plan, pick: Pick, way: int) -> Plan:
    """Larger for 1 and smaller for -1, by about a sixth. What is long and thin only lengthens."""
    now = measures(shape_of(plan, pick))
    thin = pick.what == "item" and plan.items[pick.place].kind in ("river", "rock-face")
    wide, deep = (
        it if thin and it < max(now) else (it + way * max(100, it // 600 * 100) + 25) // GRID * GRID
        for it in now
    )
    return sized(plan, pick, wide, deep)


def stretched(plan: Plan, pick: Pick, to: Point) -> Plan:
    """Its nearest corner, end or rim goes to a point."""
    shape = shape_of(plan, pick)
    x1, y1, x2, y2, r, _ = shape
    (x, y), (cx, cy) = to, shape.centre
    if form_of(shape) == "disc":
        across = 2 * snapped((length(x - cx, y - cy), 0))[0]
        return sized(plan, pick, across, across)
    if form_of(shape) == "line":
        ax, ay = max((x1, y1), (x2, y2), key=lambda it: length(it[0] - x, it[1] - y))
        long, _ = _bounded(plan, pick, length(x - ax, y - ay), 0)
        end = to if long == length(x - ax, y - ay) else along(ax, ay, x - ax, y - ay, long)
        ends = (ax, ay, *end) if (ax, ay) == (x1, y1) else (*end, ax, ay)
        return with_shape(plan, pick, Shape(*ends, r))
    wide, deep = _bounded(plan, pick, x - x1 if x > cx else x2 - x, y - y1 if y > cy else y2 - y)
    west, north = x1 if x > cx else x2 - wide, y1 if y > cy else y2 - deep
    return with_shape(plan, pick, Shape(west, north, west + wide, north + deep, 0, True))


def can_turn(plan: Plan, pick: Pick) -> bool:
    return form_of(shape_of(plan, pick)) != "disc" or bool(_trees_in(plan, pick))


def turned(plan: Plan, pick: Pick) -> Plan:
    """A box by a quarter, a line by a twelfth, and the trees of a round wood about its middle."""
    shape, items = shape_of(plan, pick), list(plan.items)
    (x, y), (wide, deep) = shape.centre, measures(shape)
    if form_of(shape) == "line":
        way = COMPASS[(bearing(shape.x2 - shape.x1, shape.y2 - shape.y1) // 4 * 4 + 4) % 48]
        return with_shape(plan, pick, _line(shape, *way, _bounded(plan, pick, wide, 0)[0]))
    if not shape.box:
        for place in _trees_in(plan, pick):
            tree = items[place].shape
            dx, dy = tree.x1 - x, tree.y1 - y
            tree = tree.moved(
                (866 * dx - 500 * dy) // 1000 - dx, (500 * dx + 866 * dy) // 1000 - dy
            )
            items[place] = items[place]._replace(shape=on_the_table(plan.size, tree))
        return replace(plan, items=tuple(items))
    if pick.what == "item" and items[pick.place].kind == "wall":
        items[pick.place] = items[pick.place]._replace(facing=(items[pick.place].facing + 1) % 4)
    return sized(replace(plan, items=tuple(items)), pick, deep, wide)


def open_spot(plan: Plan, shape: Shape, others: Iterable[Shape] = ()) -> Point:
    """The nearest to the middle at which a shape about the origin meets nothing."""
    taken = [it.shape.bounds for it in plan.items if it.kind not in MARKINGS | {"ford"}]
    taken += [it._replace(r=max(it.r, 200)).bounds for it in others]
    middle = snapped((plan.size[0] // 2, plan.size[1] // 2))
    for far in range(0, min(plan.size) // 2 - 200, 300):
        for at in map(snapped, ring(*middle, far, 4 if far else 48)):
            w, n, e, s = shape.moved(*at).bounds
            if not any(w < it[2] and it[0] < e and n < it[3] and it[1] < s for it in taken):
                return at
    return middle


def added(plan: Plan, kind: str) -> tuple[Plan, Pick]:
    """A wood comes with its trees."""
    at = open_spot(plan, SORTS[kind].shape, [it.area for it in plan.aims if it.area])
    trees = [Item(it.kind, it.shape) for it in copse(*at, turn=len(plan.items))[1:]]
    new = [new_item(kind, at), *(trees if kind == "wood" else ())]
    new = [it._replace(shape=on_the_table(plan.size, it.shape)) for it in new]
    return replace(plan, items=(*plan.items, *new)), Pick("item", len(plan.items))


def copied(plan: Plan, pick: Pick) -> tuple[Plan, Pick]:
    if pick.what == "aim":
        plan, twin = replace(plan, aims=(*plan.aims, plan.aims[pick.place])), len(plan.aims)
        return moved(plan, Pick("aim", twin), _aside(plan, pick)), Pick("aim", twin)
    (x, y), (to_x, to_y) = shape_of(plan, pick).centre, _aside(plan, pick)
    new = [plan.items[it] for it in (pick.place, *_trees_in(plan, pick))]
    new = [
        it._replace(shape=on_the_table(plan.size, it.shape.moved(to_x - x, to_y - y))) for it in new
    ]
    return replace(plan, items=(*plan.items, *new)), Pick("item", len(plan.items))


def _aside(plan: Plan, pick: Pick) -> Point:
    """Beside it, on the side with more room."""
    shape = shape_of(plan, pick)
    (x, y), (west, _, east, _) = shape.centre, shape.bounds
    return x + (east - west + 200) * (1 if 2 * x <= plan.size[0] else -1), y


def removed(plan: Plan, pick: Pick) -> Plan:
    if pick.what == "aim":
        return replace(plan, aims=plan.aims[: pick.place] + plan.aims[pick.place + 1 :])
    gone = {pick.place, *_trees_in(plan, pick)}
    return replace(plan, items=tuple(it for n, it in enumerate(plan.items) if n not in gone))
