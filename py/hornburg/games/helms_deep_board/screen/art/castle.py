"""The board as a castle, painted from the back row forwards. The colours are in castle.css."""

from hornburg.games.helms_deep_board.rules.mission import (
    GRASS,
    IMPASSABLE,
    LADDER,
    PAVING,
    ROCK,
    STAIRS,
    TOWER,
    WALL,
    WATER,
)
from hornburg.games.helms_deep_board.screen.art.layout import (
    CELL,
    EAST,
    EDGE,
    NORTH,
    SOUTH,
    WEST,
    Layout,
)
from hornburg.ui.html import Html, fmt, h, join

_GROUND = "grass", "meadow", "paving", "flags", "scree", "cobbles", "tufts", "grid", "pool", "water"
_BUILT = "crag", "crag-shade", "snow", "face", "courses", "top", "hole", "merlon-face", "merlon"


class _Inks:
    """One path for each colour, however many shapes it has, drawn in the order of the names."""

    def __init__(self, *names: str) -> None:
        self.paths: dict[str, list[str]] = {name: [] for name in names}

    def add(self, ink: str, path: str) -> None:
        self.paths[ink].append(path)

    def rect(self, ink: str, x: int, y: int, width: int, height: int) -> None:
        self.add(ink, f"M{x} {y}h{width}v{height}h{-width}z")

    def draw(self) -> Html:
        used = [(ink, "".join(path)) for ink, path in self.paths.items() if path]
        return join([fmt('<path class="c-{}" d="{}"/>', *it) for it in used])


def _vary(x: int, y: int, salt: int, span: int) -> int:
    """A number below `span` that looks random but belongs to the space."""
    mixed = (x * 7349 + y * 9157 + salt * 613 + 17) ** 2 // 97
    return mixed % span


def castle(layout: Layout) -> Html:
    """All that never moves. The gates' doors are drawn by `doors`."""
    width, height = layout.size
    parts = [h("rect.c-slab", width=width, height=height, rx=18), _sky(layout), _ground(layout)]
    parts += [_row(layout, y) for y in range(layout.board.height)]
    parts += [_ladder(layout, x, y) for x, y in layout.board.points if layout.mark(x, y) == LADDER]
    return join(parts)


def _sky(layout: Layout) -> Html:
    inks, wide = _Inks("sky", "far"), layout.board.width * CELL
    inks.rect("sky", EDGE, EDGE, wide, layout.sky)
    peaks = "".join(
        f"L{EDGE + n * 50} {EDGE + 6 + _vary(n, 0, 1, 14) + (n % 2 == 0) * layout.sky // 3}"
        for n in range(wide // 50 + 1)
    )
    inks.add("far", f"M{EDGE} {layout.sky + 1}{peaks}V{layout.sky + 1}z")
    return inks.draw()


def _ground(layout: Layout) -> Html:
    inks = _Inks(*_GROUND, "ripples", "shadow")
    for x, y in layout.board.points:
        mark, box = layout.mark(x, y), layout.ground(x, y)
        left, top, _, depth = box
        if mark == ROCK:
            inks.rect("scree", *box)
        elif mark in (PAVING, STAIRS):
            inks.rect("paving" if (x + y) % 2 else "flags", *box)
            for n in range(3):
                at = left + 10 + _vary(x, y, n, 52), top + 12 + n * (depth - 14) // 3
                inks.rect("cobbles", *at, 22 + _vary(x, y, n + 5, 10), 13)
        else:
            inks.rect("grass" if (x + y) % 2 else "meadow", *box)
        if mark == GRASS:
            for n in range(_vary(x, y, 9, 3)):
                tuft = f"M{left + 14 + _vary(x, y, n, 66)} {top + 24 + _vary(x, y, n + 3, 64)}"
                inks.add("tufts", f"{tuft}l-5-9m9 9v-13m4 13l5-9")
        if mark not in IMPASSABLE:
            inks.rect("grid", *box)
        if mark == WATER:
            _water(inks, layout, x, y)
        if layout.mark(x, y - 1) in (WALL, ROCK) and mark != ROCK:
            inks.rect("shadow", left, top, CELL, 15)
        if layout.mark(x - 1, y) == WALL:
            inks.rect("shadow", left, top + 15, 13, depth - 15)
    return inks.draw()


def _water(inks: _Inks, layout: Layout, x: int, y: int) -> None:
    """Thick round strokes from the middle to each neighbour that the stream runs on to."""
    left, top, _, depth = layout.ground(x, y)
    middle = f"M{left + 50} {top + depth // 2}"
    path = f"{middle}h0"
    for across, down in (NORTH, WEST, EAST, SOUTH):
        beside = layout.mark(x + across, y + down)
        if beside == WATER:
            path += f"{middle}l{across * 50} {down * depth // 2}"
        elif beside == " " or (beside == WALL and down):
            edge = (left + 12, top + depth // 2 * (down > 0), 76, depth // 2)
            if across:
                edge = (left + 50 * (across > 0), top + depth // 2 - 38, 50, 76)
            inks.rect("pool", *edge)
    inks.add("water", path)
    if layout.mark(x - 1, y) == layout.mark(x, y - 1) == layout.mark(x - 1, y - 1) == WATER:
        inks.rect("pool", left - 50, top - 50, CELL, CELL)
    for n in range(2):
        at = f"M{left + 24 + _vary(x, y, n, 20)} {top + depth // 2 - 14 + 28 * n}"
        inks.add("ripples", f"{at}q8-7 16 0t16 0")


def _row(layout: Layout, y: int) -> Html:
    inks, towers = _Inks(*_BUILT), []
    steps = []
    for x in range(layout.board.width):
        mark = layout.mark(x, y)
        if mark == ROCK:
            _rock(inks, layout, x, y)
        elif mark == WALL:
            _wall(inks, layout, x, y)
        elif mark == STAIRS:
            steps.append(_stairs(layout, x, y))
        elif mark == TOWER:
            towers.append(_tower(layout, x, y))
    return join(steps, inks.draw(), towers)


def _rock(inks: _Inks, layout: Layout, x: int, y: int) -> None:
    left, top, _, depth = layout.ground(x, y)
    high = layout.mark(x, y - 1) in (ROCK, " ")
    foot = top + depth - 2
    peak_x = left + 34 + _vary(x, y, 1, 32)
    peak_y = top - (layout.lift - _vary(x, y, 2, 26) if high else -4)
    tall = foot - peak_y
    shoulder = f"L{left + 90} {foot - tall * 2 // 5 - _vary(x, y, 3, 14)}L{left + CELL} {foot}"
    flank = f"L{left + 9} {foot - tall // 3 - _vary(x, y, 4, 18)}"
    inks.add("crag", f"M{left} {foot}{flank}L{peak_x} {peak_y}{shoulder}z")
    ridge = f"H{peak_x + 12}L{peak_x - 7} {foot - tall // 3}L{peak_x + 6} {foot - tall * 3 // 5}"
    inks.add("crag-shade", f"M{peak_x} {peak_y}{shoulder}{ridge}z")
    if high and y < 2:
        inks.add("snow", f"M{peak_x} {peak_y}l13 27-9-5-6 9-5-9-7 3z")


def _wall(inks: _Inks, layout: Layout, x: int, y: int) -> None:
    left, ground, _, depth = layout.ground(x, y)
    lift = layout.lift
    top, brink = ground - lift, ground + depth - lift
    inks.rect("top", left, top, CELL, depth)
    below = layout.mark(x, y + 1)
    if below != WALL:
        inks.rect("face", left, brink, CELL, lift)
        course = lift // 3
        for n in range(3):
            joints = "".join(f"M{left + it} {brink + n * course}v{course}" for it in _joints(n))
            inks.add("courses", f"M{left} {brink + n * course}h{CELL}{joints}")
        if below == WATER:
            inks.add("hole", f"M{left + 20} {brink + lift}a30 {lift * 3 // 4} 0 0 1 60 0z")
        elif below not in (LADDER, STAIRS) and x % 2:
            inks.rect("hole", left + 47, brink + lift // 4, 7, lift // 2)

    def bare(way: tuple[int, int]) -> bool:
        return layout.mark(x + way[0], y + way[1]) not in (WALL, TOWER, STAIRS, LADDER)

    merlons = []
    for way, edge in ((NORTH, top + 2), (SOUTH, brink - 8)):
        merlons += [(left + it, edge, 22, 8) for it in (6, 39, 72) if bare(way)]
    for way, edge in ((WEST, left), (EAST, left + CELL - 9)):
        merlons += [(edge, top + it, 9, 14) for it in range(22, depth - 20, 34) if bare(way)]
    for at_x, at_y, wide, deep in merlons:
        inks.rect("merlon-face", at_x, at_y + deep - 10, wide, 10)
        inks.rect("merlon", at_x, at_y - 10, wide, deep)


def _joints(course: int) -> tuple[int, ...]:
    return (25, 75) if course % 2 else (0, 50)


def _stairs(layout: Layout, x: int, y: int) -> Html:
    left, top, _, depth = layout.ground(x, y)
    way, count, drawn = layout.climbs(x, y), 5, []
    for n in range(count):
        high = layout.lift * (count - n if way in (NORTH, WEST) else n + 1) // (count + 1)
        box = (left + n * CELL // count, top, CELL // count, depth)
        if way in (NORTH, SOUTH):
            box = (left + 6, top + n * depth // count, CELL - 12, depth // count + 1)
        inks = _Inks("face", "tread", "shadow")
        inks.rect("face", box[0], box[1] + box[3] - high, box[2], high)
        inks.rect("tread", box[0], box[1] - high, box[2], box[3])
        if way == SOUTH:
            inks.rect("shadow", box[0], box[1] - high, box[2], 4 + 2 * (count - n))
        drawn.append(inks.draw())
    return join(drawn)


def _ladder(layout: Layout, x: int, y: int) -> Html:
    left, top, _, depth = layout.ground(x, y)
    across, down = layout.climbs(x, y)
    middle_x, middle_y = left + 50, top + depth // 2
    foot = middle_x - 38 * across, middle_y - (depth // 2 - 10) * down
    head = middle_x + 60 * across, middle_y + (depth // 2 + 14) * down - layout.lift
    half = (0, 22) if across else (22, 0)
    rail = f"{head[0] - foot[0]} {head[1] - foot[1]}"
    path = "".join(f"M{foot[0] + it * half[0]} {foot[1] + it * half[1]}l{rail}" for it in (-1, 1))
    rungs = max(abs(head[0] - foot[0]), abs(head[1] - foot[1])) // 21
    for n in range(rungs):
        at = [foot[it] + (head[it] - foot[it]) * (2 * n + 1) // (2 * rungs) for it in (0, 1)]
        path += f"M{at[0] - half[0]} {at[1] - half[1]}l{2 * half[0]} {2 * half[1]}"
    return fmt('<path class="c-timber-edge" d="{0}"/><path class="c-timber" d="{0}"/>', path)


_TOWER = (
    '<g transform="translate({x} {y})">'
    '<path class="c-face c-edged" d="M-50 -{tall}V-16a50 18 0 0 0 100 0V-{tall}z"/>'
    '<path class="c-shadow" d="M22 -{tall}V0a50 18 0 0 0 28-16V-{tall}z"/>'
    '<path class="c-courses" d="M-50-36a50 18 0 0 0 100 0M-50-56a50 18 0 0 0 100 0'
    'M-50-76a50 18 0 0 0 100 0M-24 0v-20M14 1v-20M-36-23v-20M30-22v-20M-22-40v-20"/>'
    '<path class="c-window" d="M-8-30v-19a7 8 0 0 1 14 0v19z"/>'
    '<g transform="translate(0 -{tall})"><ellipse class="c-merlon" rx="52" ry="23"/>'
    '<ellipse class="c-floor" cy="2" rx="39" ry="14"/>'
    '<path class="c-merlon-face" d="M-52 2v-14l12 8v17zM-30 19V1l19 4v18zM11 23V5l19-4v18z'
    'M40 13V-4l12-8V2zM-38-11v-15l17-5v14zM-9-18v-15h18v15zM21-17v-14l17 5v15z"/>{flag}</g></g>'
)
_FLAG = Html(
    '<path class="c-pole" d="M0 4v-46"/><path class="c-flag" d="M1-42q14-5 36 2l-9 9 9 10'
    'q-22-6-36-1z"/><circle class="c-sun" cx="14" cy="-32" r="5"/>'
)


def _tower(layout: Layout, x: int, y: int) -> Html:
    left, top, _, depth = layout.ground(x, y)
    tall = depth + layout.lift - 34
    flag = layout.mark(x, y - 1) in IMPASSABLE and _FLAG
    return fmt(_TOWER, x=left + 50, y=top + depth, tall=tall, flag=flag)


def doors(layout: Layout, gate: int, opened: bool) -> Html:
    """Two leaves between two posts. A change of class swings them open."""
    points = [layout.board.points[it] for it in layout.board.gates[gate]]
    (x, y), (last_x, last_y) = min(points), max(points)
    state = "open" if opened else None
    sides = layout.mark(x - 1, y) + layout.mark(last_x + 1, y)
    ends = layout.mark(x, y - 1) + layout.mark(x, last_y + 1)
    if last_y > y or (last_x == x and _solid(ends) > _solid(sides)):
        left, top = layout.ground(x, y)[:2]
        half = (layout.tops[last_y + 1] - top - layout.lift) // 2
        return h(
            "g.c-gate.side-on",
            [
                h(f"path.c-leaf.{it}", d=f"M{left + 36} {top + n * half}h28v{half}h-28z")
                for n, it in enumerate(("first", "second"))
            ],
            cls=state,
        )
    left, top, _, depth = layout.ground(x, y)
    half, tall = (last_x - x + 1) * CELL // 2, layout.lift + 34
    wide = half - 6
    planks = "".join(f"M{it} 0V{12 - tall}" for it in range(14, wide, 15))
    leaf = fmt(
        '<g class="c-leaf"><path d="M0 0V{}Q{} {} {} {}V0z"/><path class="c-planks" d="{}"/>'
        '<path class="c-iron" d="M0-14h{}M0 {}h{}"/></g>',
        *(20 - tall, wide // 4, -tall, wide, -tall, planks, wide, 30 - tall, wide),
    )
    post = fmt(
        '<path class="c-merlon-face" d="M-16 2V{0}h18V2z"/>'
        '<path class="c-merlon" d="M-19 {0}v-10h24v10z"/>'
        '<g transform="translate(-7 {1})">'
        '<circle class="c-glow" r="46"/><circle class="c-glow" r="26"/>'
        '<path class="c-flame" d="M0 10c-13-3-7-15 0-27 7 12 13 24 0 27z"/></g>',
        *(6 - tall, -14 - tall),
    )
    halves = [h("g", leaf, post, transform=f"scale({it} 1) translate({-wide} 0)") for it in (1, -1)]
    lock = Html(
        '<g class="c-lock"><path d="M-6-40v-6a6 6 0 0 1 12 0v6"/>'
        '<rect x="-10" y="-40" width="20" height="16" rx="3"/></g>'
    )
    return h(
        "g.c-gate", halves, lock, cls=state, transform=f"translate({left + half} {top + depth})"
    )


def _solid(marks: str) -> int:
    return sum(it in IMPASSABLE + WALL for it in marks)
