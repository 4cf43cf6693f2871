"""Raised ground. Each top is drawn in its true place, with its south and east faces below it."""

from collections.abc import Iterator, Sequence
from math import atan2, degrees, hypot
from random import Random

from hornburg.games.strategy_battle.content import fortress
from hornburg.games.strategy_battle.content.terrain import Platform, Point, Shape
from hornburg.games.strategy_battle.screen.art.pen import (
    SHADOW,
    Spot,
    blob,
    block,
    edged,
    fill,
    label,
    lumps,
    polygon,
    polyline,
    ring,
    stroke,
)
from hornburg.games.strategy_battle.screen.art.pieces import kerbs, paving
from hornburg.games.strategy_battle.screen.art.sketch import put
from hornburg.games.strategy_battle.screen.art.stamps import stamp
from hornburg.games.strategy_battle.screen.art.towers import horn_tower, tower

WALKWAY, PARAPET, DARK = "#cfcabb", "#e9e5d8", "#33322f"
#: From the top of a wall to its foot.
_DOWN = (96, 120)


def _sides(platform: Platform, letters: str) -> Iterator[tuple[Point, Point]]:
    corners = platform.corners
    for a, b, letter in zip(corners, corners[1:] + corners[:1], platform.sides, strict=True):
        if letter in letters:
            yield a, b


def _lines(platforms: Sequence[Platform], letters: str) -> list[str]:
    return [polyline(side) for it in platforms for side in _sides(it, letters)]


def _cast(corners: Sequence[Spot], share: float) -> str:
    """An upright mass, so far down. Every part is wound one way, so none cancels."""
    dx, dy = (it * share for it in _DOWN)
    parts = []
    for (ax, ay), (bx, by) in zip(corners, [*corners[1:], corners[0]], strict=True):
        quad = [(ax, ay), (bx, by), (bx + dx, by + dy), (ax + dx, ay + dy)]
        parts.append(polygon(quad if (bx - ax) * dy > (by - ay) * dx else quad[::-1]))
    return "".join(parts)


def _faces(walls: Sequence[Platform]) -> str:
    """Four courses of masonry, from the foot up, so that each hides the inside of the last."""
    edges, parts = "".join(polygon(it.corners) for it in walls), []
    course = "".join(_cast(it.corners, 0.25) for it in walls)
    for n, colour in enumerate(("#6f6d68", "#7f7c74", "#8d897f", "#9b978b")):
        dx, dy = (it * (3 - n) // 4 for it in _DOWN)
        joints = f'stroke-dasharray="5 105" stroke-dashoffset="{55 * n}"'
        line = put(stroke(edges, "#3f3d39" if n else DARK, 7 if n else 16), 24, 30)
        stones = fill(course, colour) + put(stroke(edges, "#3f3d39", 22, joints), 12, 15)
        parts.append(put(line + stones, dx, dy))
    return "".join(parts)


def _stairs(platform: Platform) -> str:
    head_a, head_b, foot_b, foot_a = platform.corners

    def tread(share: float) -> list[Spot]:
        return [
            (fx + (hx - fx) * share, fy + (hy - fy) * share)
            for (fx, fy), (hx, hy) in ((foot_a, head_a), (foot_b, head_b))
        ]

    steps = [
        fill(
            polygon(tread(n / 7) + tread((n + 1) / 7)[::-1]),
            "#" + bytes((126 + 13 * n, 123 + 13 * n, 112 + 12 * n)).hex(),
            edged("#4b4944", 5),
        )
        for n in range(7)
    ]
    return "".join(steps) + stroke(_lines([platform], "r"), DARK, 16)


def _outcrop(platform: Platform, dice: Random) -> str:
    shape = polygon(platform.corners)
    x, y = (sum(it) // len(it) for it in zip(*platform.corners, strict=True))
    cracks = [
        f"M{x} {y}l{(ox - x) / 8 + dice.randint(-9, 9):.0f} {(oy - y) / 8:.0f}"
        for (x, y), (ox, oy) in zip(
            platform.corners, platform.corners[3:] + platform.corners[:3], strict=True
        )
    ]
    return "".join(
        (
            f'<path d="{_cast(platform.corners, 0.8)}" {SHADOW}/>',
            fill(_cast(platform.corners, 0.45), "#6d6b66", edged("#45433f", 7)),
            fill(shape, "#a5a295", edged("#55534d", 14)),
            fill(polygon(lumps(dice, x - 15, y - 15, 135, 9, 0.3)), "#c4c0b2"),
            fill(blob(lumps(dice, x + 45, y + 40, 70, 7, 0.4)), "#8b9a5c"),
            stroke(cracks, "#55534d", 8),
        )
    )


def raised_ground(platforms: Sequence[Platform], breached: bool, dice: Random) -> str:
    walls = [it for it in platforms if it.kind == "wall" or (it.kind == "breach" and not breached)]
    tops = [polygon(it.corners) for it in walls]
    battlements, merlons = _lines(walls, "b"), 'stroke-dasharray="46 31" stroke-dashoffset="23"'
    return "".join(
        (
            *(_outcrop(it, dice) for it in platforms if it.kind == "outcrop"),
            f'<path d="{"".join(_cast(it.corners, 1.8) for it in walls)}" {SHADOW}/>',
            _faces(walls) * bool(walls),
            *(_stairs(it) for it in platforms if it.kind == "stairs"),
            *(fill(it, WALKWAY) + fill(it, "url(#sbg-flags)") for it in tops),
            stroke(_lines(walls, "dj" if breached else "d"), DARK, 12, 'stroke-linecap="round"'),
            stroke(battlements, DARK, 52, 'stroke-linecap="round"'),
            stroke(battlements, "#77746c", 34),
            stroke(battlements, DARK, 52, 'stroke-dasharray="58 19" stroke-dashoffset="29"'),
            put(stroke(battlements, PARAPET, 40, merlons), -7, -9),
        )
    )


def stream(culvert: Shape, west: int, east: int) -> str:
    """The Deeping Stream: only a picture, too shallow to hinder anyone."""
    x, y = culvert.centre
    down = f"M{x} {y}q{(east - x) / 8} -40 {(east - x) / 4} 20" + f"t{(east - x) / 4} 30" * 3
    up = f"M{x} {y}q{(west - x) / 6} 50 {(west - x) / 3} -40" + f"t{(west - x) / 3} -60" * 2
    water = (("#737560", 112, ""), ("#7fb0c2", 76, ""), ("#d9edf2", 7, 'stroke-dasharray="50 130"'))
    return "".join(stroke([down, up], *it) for it in water)


def hole(gap: Shape) -> str:
    x1, y1, x2, y2, _, _ = gap
    return fill(block(x1, y1, x2 - x1, y2 - y1), "#3c3a30")


def grating(culvert: Shape) -> str:
    """An arch in the wall's east face."""
    x, y1, _, y2, _, _ = culvert
    foot, top, wide = x + _DOWN[0] + 6, y1 + 20, y2 - y1
    bars = [f"M{foot} {y}l-56 -30" for y in range(top + 44, top + wide, 36)]
    mouth = f"M{foot} {top}c-110 -70 -110 {wide - 50} 0 {wide}z"
    return fill(mouth, "#10171b", edged(PARAPET, 16)) + stroke(bars, "#8d959b", 8)


def courts(dice: Random) -> str:
    """What lies inside the Hornburg's two rings, and the causeway up to its gate."""
    outer, inner = ring(0, 0, fortress.HORNBURG.r - 20), ring(0, 0, 1400)
    ramp = fortress.CAUSEWAY
    return "".join(
        (
            paving(polygon(ramp)),
            kerbs(polyline(ramp[:2]) + polyline(ramp[2:])),
            fill(outer, "#8f8b80"),
            fill(inner, "#a19c90"),
            fill(outer, "url(#sbg-flags)"),
            stamp("boulder", [(dice.uniform(-20, 30), y) for y in range(2560, 4900, 120)], 1.1),
            label("The Hornburg", 1250, 1400, 60, -42),
            label("The Deep", 1000, 4150, 110),
        )
    )


def keep(shape: Shape) -> str:
    """The great tower, on a square plinth that fills its footprint."""
    x1, y1, x2, y2, _, _ = shape
    x, y = shape.centre
    plinth = Platform(
        "wall", ((x1, y1), (x2 - 90, y1), (x2 - 90, y2 - 110), (x1, y2 - 110)), "bbbb"
    )
    spire = horn_tower(x - 50, y - 240, (x2 - x1) * 3 // 10, 560)
    return raised_ground([plinth], False, Random(1)) + tower(
        x - 50, y, (x2 - x1) * 2 // 5, 240, spire
    )


def gate(line: Shape, wounds: int, most: int) -> str:
    """Centred on the origin. Cracks show its Wounds, and splinters are all that is left at none."""
    x1, y1, x2, y2, _, _ = line
    half = round(hypot(x2 - x1, y2 - y1) / 2)
    if wounds:
        planks = [f"M{x} -32v64" for x in range(-half + 26, half, 26)]
        cracks = [f"M{x} -36l-16 26l24 16l-14 30" for x in (-60, 70)[: most - wounds]]
        body = (
            fill(block(-half, -34, 2 * half, 68), "#8a5a2b", edged("#24170a", 10))
            + stroke(planks, "#4a2f16", 5)
            + stroke(f"M{-half} -16H{half}M{-half} 16H{half}M0 -34v68", "#2b2b2e", 9)
            + stroke(cracks, "#ffcf7a", 11)
        )
    else:
        splinters = f"M{-half} 0l60 70M{half} 0l-46 84M-30 60l70 40M10 130l-60 30M60 20l30-50"
        body = stroke(splinters, "#6b451f", 20, 'stroke-linecap="round"')
    return f'<g transform="rotate({degrees(atan2(y2 - y1, x2 - x1)):.0f})">{body}</g>'
