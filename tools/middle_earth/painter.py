"""The picture: sea, land, borders, rivers, woods, mountains, settlements and names.

Everything of one kind is one path, and colours come from the style sheet, so that the map is
cheap to pan and has a night face.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from random import Random

from hornburg.games.war_of_the_ring.content.regions import REGIONS
from tools.middle_earth import pen, sketch
from tools.middle_earth.sketch import HEARTS, HEIGHT, WIDTH, Point
from tools.middle_earth.survey import (
    BEYOND,
    PEAKS,
    WATER,
    Border,
    Grid,
    cell_at,
    course,
    noise,
    rings,
    smooth,
)

# What each cover is drawn with, its class, the gap between marks, and how patchy it is.
COVERS: dict[str, tuple[Callable[[int, int, Random], str], str, int, float]] = {
    "pines": (pen.pine, "pines", 11, -1),
    "trees": (pen.tree, "trees", 11, -1),
    "groves": (pen.tree, "trees", 12, 0.1),
    "hills": (pen.hill, "hills", 20, -0.25),
    "marsh": (pen.marsh, "marsh", 17, -1),
    "dunes": (pen.dune, "grass", 28, -0.3),
    "grass": (pen.grass, "grass", 25, -0.1),
}


def _path(style: str, data: str) -> str:
    return f'<path class="m-{style}" d="{data}"/>'


def paint(grid: Grid, lines: Sequence[Border], anchors: Mapping[str, Point]) -> str:
    dice = Random(3019)
    layers = [
        *_sea(grid, lines, dice),
        *_lands(lines),
        *_cover(grid, anchors, dice),
        *_mountains(grid, dice),
        *_ornaments(),
        *_settlements(anchors),
        _path("frame", f"M0 0h{WIDTH}v{HEIGHT}H0z"),
        _path("frame-rule", f"M0 0h{WIDTH}v{HEIGHT}H0z"),
        *_names(anchors),
    ]
    return "\n".join(layers) + "\n"


def _scatter(gap: float, allowed: Callable[[int, int], bool], dice: Random) -> list[Point]:
    """Spots no closer than `gap`, from north to south."""
    taken: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for _ in range(int(WIDTH * HEIGHT / gap**2 * 7)):
        x, y = dice.randrange(WIDTH), dice.randrange(HEIGHT)
        i, j = int(x // gap), int(y // gap)
        near = (spot for a in (-1, 0, 1) for b in (-1, 0, 1) for spot in taken[i + a, j + b])
        if allowed(x, y) and all(math.dist(spot, (x, y)) >= gap for spot in near):
            taken[i, j].append((x, y))
    return sorted((spot for spots in taken.values() for spot in spots), key=lambda s: s[::-1])


def _within(grid: Grid, x: float, y: float, margin: float) -> str | None:
    """The ground here, if it is the same all round."""
    ground = grid.get(cell_at(x, y))
    around = ((margin, 0), (-margin, 0), (0, margin), (0, -margin))
    return ground if all(grid.get(cell_at(x + a, y + b)) == ground for a, b in around) else None


def _coast(lines: Sequence[Border]) -> str:
    return "".join(pen.line(b.points) for b in lines if WATER in b[:2] and BEYOND not in b[:2])


def _sea(grid: Grid, lines: Sequence[Border], dice: Random) -> Iterator[str]:
    yield _path("sea", f"M0 0h{WIDTH}v{HEIGHT}H0z")
    shores = "".join(
        pen.line([*b.points[:-1:3], b.points[-1]])
        for b in lines
        if WATER in b[:2] and BEYOND not in b[:2]
    )
    yield f'<svg width="{WIDTH}" height="{HEIGHT}">'
    for depth in ("deep", "shoal", "surf"):
        yield _path(depth, shores)
    yield "</svg>"
    busy = [sketch.COMPASS, sketch.SHIP, *(at for _, at, _, _ in sketch.FAR_NAMES)]
    busy += [(sketch.TITLE[0] + dx, sketch.TITLE[1]) for dx in (-150, 0, 150)]

    def open_water(x: int, y: int) -> bool:
        return _within(grid, x, y, 45) == WATER and all(math.dist((x, y), b) > 105 for b in busy)

    spots = _scatter(58, open_water, dice)
    yield _path("waves", "".join(pen.wave(int(x), int(y), dice) for x, y in spots))


def _lands(lines: Sequence[Border]) -> Iterator[str]:
    yield _path("land", pen.shape(rings(lines, {*HEARTS, PEAKS})))
    yield (
        '<radialGradient id="m-stain"><stop class="m-stain" stop-opacity=".2"/>'
        '<stop class="m-stain" offset="1" stop-opacity="0"/></radialGradient>'
    )
    for x, y, radius in sketch.STAINS:
        yield f'<circle cx="{x}" cy="{y}" r="{radius}" fill="url(#m-stain)"/>'
    nations: dict[str, set[str]] = defaultdict(set)
    for region in HEARTS:
        if nation := REGIONS[region].nation:
            nations[nation].add(region)
    yield _path("wood", pen.shape(rings(lines, {*sketch.COVER["pines"], *sketch.COVER["trees"]})))
    for nation, regions in sorted(nations.items()):
        # The stroke is clipped to the inside, like a colourist's wash along a frontier.
        outline = pen.shape(rings(lines, regions))
        yield f'<clipPath id="m-{nation}"><path id="m-{nation}-edge" d="{outline}"/></clipPath>'
        yield (
            f'<use class="m-nation n-{nation}" href="#m-{nation}-edge" '
            f'clip-path="url(#m-{nation})"/>'
        )
    yield _path("rock", pen.shape(rings(lines, {PEAKS})))
    for width, waypoints in sketch.RIVERS:
        yield _path("river", pen.ribbon(smooth(course(lines, waypoints), 1), width))
    open_borders = (b.points for b in lines if b.left in HEARTS and b.right in HEARTS)
    yield _path("border", "".join(map(pen.line, open_borders)))
    yield _path("coast", _coast(lines))


def _cover(grid: Grid, anchors: Mapping[str, Point], dice: Random) -> Iterator[str]:
    covers = {region: cover for cover, regions in sketch.COVER.items() for region in regions}
    for cover, (draw, style, gap, patchy) in COVERS.items():

        def clear(x: int, y: int, cover: str = cover, patchy: float = patchy) -> bool:
            region = grid[cell_at(x, y)]
            if region not in HEARTS or covers.get(region, "grass") != cover:
                return False
            dx, dy = abs(x - anchors[region][0]), y - anchors[region][1]
            name = _wrap(region)
            on_name = dx < max(map(len, name)) * 3.9 + 7 and 12 < dy < 30 + 13 * len(name)
            on_walls = REGIONS[region].site and dx < 36 and -52 < dy < 2
            return (
                not (on_name or on_walls or math.dist((x, y), sketch.MOUNT_DOOM) < 55)
                and noise(x / 40, y / 40, 9) > patchy
                and _within(grid, x, y - 4, 8 if cover in ("pines", "trees") else 14) == region
            )

        spots = _scatter(gap, clear, dice)
        yield _path(style, "".join(draw(int(x), int(y), dice) for x, y in spots))


def _mountains(grid: Grid, dice: Random) -> Iterator[str]:
    """Row by row from the north, so that nearer peaks hide farther ones."""
    rows: dict[tuple[int, bool], list[tuple[str, str]]] = defaultdict(list)
    for x, y in _scatter(13.5, lambda x, y: _within(grid, x, y, 4) == PEAKS, dice):
        depth = sum(_within(grid, x, y, margin) == PEAKS for margin in (9, 14, 22))
        beyond_the_range = y < 260 and x > 1250 and grid.get(cell_at(x - 20, y + 62)) == PEAKS
        if beyond_the_range or (depth == 3 and dice.random() < 0.4):
            continue
        size = 9.5 + 2.6 * depth + dice.uniform(-1, 1.5)
        of_mordor = x > 1240 and 760 < y < 1270
        rows[int(y // 10), of_mordor].append(pen.mountain(x, y + size / 2, size, dice))
    for (_, of_mordor), peaks in sorted(rows.items()):
        yield _path("peak m-ash" if of_mordor else "peak", "".join(face for face, _ in peaks))
        yield _path("shade", "".join(shade for _, shade in peaks))


def _ornaments() -> Iterator[str]:
    x, y = sketch.MOUNT_DOOM
    smoke = "c-14-10-4-16-12-24 12-12 22 0 32-10 16-4 26 8 16 16-14 8-24 2-30 18z"
    yield _path("smoke", f"M{x} {y - 24}{smoke}")
    yield _path("peak m-ash", f"M{x - 42} {y + 26}q24-14 33-50l6 3 5-3 6 1q9 34 36 49z")
    yield _path("shade", f"M{x + 8} {y - 23}q9 34 36 49h-32l-6-20z")
    yield _path("lava", f"M{x - 9} {y - 24}l6 3 5-3 6 1 2 9-4-3-1 16-4-13-6 22 1-22-7 4z")
    x, y = sketch.COMPASS
    light, dark = pen.compass(x, y)
    for radius in (50, 56):
        yield f'<circle class="m-rule" cx="{x}" cy="{y}" r="{radius}"/>'
    yield _path("rose", light) + _path("rose m-rose-dark", dark)
    yield f'<text class="m-title" x="{x}" y="{y - 84}" font-size="22">N</text>'
    x, y = sketch.SHIP
    yield _path(
        "rose",
        f"M{x - 36} {y - 16}q6 22 22 22h30q14-2 16-20 0-8 7-6-2-8-9-5-5 4-5 14-2 6-10 6"
        "h-36q-9 0-15-11z"
        f"M{x - 14} {y - 48}h28q9 18 0 36h-28q8-18 0-36zM{x} {y - 48}v-12l14 4-14 3m0 41v7",
    )
    x, y = sketch.TITLE
    yield f'<text class="m-title" x="{x}" y="{y}" font-size="54">Middle-earth</text>'
    yield _path("rule", f"M{x - 200} {y + 20}h182m36 0h182M{x - 12} {y + 20}l12-6 12 6-12 6z")
    yield (
        f'<text class="m-title" x="{x}" y="{y + 54}" font-size="19">'
        "at the end of the Third Age</text>"
    )
    for name, (x, y), slant, size in sketch.FAR_NAMES:
        place = f'transform="translate({x} {y})rotate({slant})"'
        yield f'<text class="m-water-name" {place} font-size="{size}">{name}</text>'


def _settlements(anchors: Mapping[str, Point]) -> Iterator[str]:
    built: dict[str, str] = defaultdict(str)
    for region, (x, y) in anchors.items():
        kind, nation = REGIONS[region].site, REGIONS[region].nation
        # The screen draws each Stronghold's own picture.
        if kind in pen.SETTLEMENTS:
            style = f"walls n-{nation}" if kind != "fortification" else "walls m-fort"
            built[style] += f"M{x - 18} {y - (8 if kind == 'town' else 17)}" + pen.SETTLEMENTS[kind]
    for style, data in sorted(built.items()):
        yield _path(style, data)


def _wrap(region: str) -> list[str]:
    name: str = REGIONS[region].name
    if len(name) <= 11 or " " not in name:
        return [name]
    words = name.split()
    splits = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(splits, key=lambda rows: max(map(len, rows)))


def _names(anchors: Mapping[str, Point]) -> Iterator[str]:
    for region, (x, y) in anchors.items():
        style = "m-name m-great" if REGIONS[region].site in ("city", "stronghold") else "m-name"
        first, *rest = map(escape, _wrap(region))
        more = "".join(f'<tspan x="{x}" dy="1em">{row}</tspan>' for row in rest)
        yield f'<text class="{style}" x="{x}" y="{y + 26}">{first}{more}</text>'
