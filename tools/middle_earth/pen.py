"""Pen strokes as SVG path data: outlines, and the little pictures that dress the land."""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from tools.middle_earth.sketch import Point


def line(points: Sequence[Point], digits: int = 0) -> str:
    marks = [(round(x, digits), round(y, digits)) for x, y in points]
    moves = " ".join(
        f"{round(b[0] - a[0], digits):g} {round(b[1] - a[1], digits):g}"
        for a, b in pairwise(marks)
        if a != b
    )
    return f"M{marks[0][0]:g} {marks[0][1]:g}l{moves}".replace(" -", "-") if moves else ""


def shape(rings: Sequence[Sequence[Point]]) -> str:
    return "".join(line(ring) + "z" for ring in rings)


def ribbon(points: Sequence[Point], width: float) -> str:
    """A river, widening from its spring to its mouth."""
    banks: tuple[list[Point], list[Point]] = [], []
    for n, (x, y) in enumerate(points):
        before, after = points[max(0, n - 1)], points[min(len(points) - 1, n + 1)]
        length = math.dist(before, after)
        half = width / 2 * (0.3 + 0.7 * (n / len(points)) ** 0.6) / length
        dx, dy = (after[1] - before[1]) * half, (before[0] - after[0]) * half
        banks[0].append((x + dx, y + dy))
        banks[1].append((x - dx, y - dy))
    return line(banks[0] + banks[1][::-1], 1) + "z"


def mountain(x: float, y: float, size: float, dice: Random) -> tuple[str, str]:
    """A peak standing on (x, y): its outline, and its shaded eastern face."""
    half, high = size * dice.uniform(0.85, 1.1), size * dice.uniform(1.15, 1.55)
    top = x + dice.uniform(-2, 2), y - high
    west = [(x - half, y), (x - half * 0.5, y - high * dice.uniform(0.35, 0.6)), top]
    east = [(x + half * 0.45, y - high * dice.uniform(0.4, 0.65)), (x + half, y)]
    spine = [(x + half * 0.2, y + 2), (x - half * 0.12, y - high * 0.3), (x + 2, y - high * 0.55)]
    return line(west + east), line([top, *east, *spine]) + "z"


def pine(x: int, y: int, dice: Random) -> str:
    tall = dice.choice((5, 6, 7))
    return f"M{x} {y}v-2h-5l3-5h-2l4-{tall + 1} 4 {tall + 1}h-2l3 5h-5"


def tree(x: int, y: int, dice: Random) -> str:
    crown = dice.choice((3.5, 4))
    return f"M{x} {y}v-3c-7 1-7-6-3.5-6.5a{crown} 4 0 1 1 7 0c3.5.5 3.5 7.5-3.5 6.5"


def hill(x: int, y: int, dice: Random) -> str:
    half = dice.choice((7, 8, 10))
    return f"M{x - half} {y}q{half}-{half + 5} {2 * half} 0m-5-3l-2 3m-1-5l-2 4"


def marsh(x: int, y: int, dice: Random) -> str:
    return f"M{x - 6} {y}h12m-9 2.5h{dice.choice((5, 7))}M{x} {y}v-6m-2 6l-2-4m6 4l2-4"


def dune(x: int, y: int, dice: Random) -> str:
    return f"M{x - 9} {y}q6-{dice.choice((4, 6))} 10-2t9 1"


def grass(x: int, y: int, dice: Random) -> str:
    return f"M{x} {y}v-{dice.choice((3, 4))}m-2 4l-1.5-3m5.5 3l1.5-3"


def wave(x: int, y: int, dice: Random) -> str:
    return f"M{x - 12} {y}" + "q4 4 8-1" + "q4 5 8 0" * dice.choice((1, 2))


def compass(x: float, y: float) -> tuple[str, str]:
    """The light and the dark halves of a compass rose's eight points."""
    halves = ["", ""]
    for n in (1, 3, 5, 7, 0, 2, 4, 6):
        reach, turn = 44 if n % 2 else 76, n * math.pi / 4
        tip = x + reach * math.sin(turn), y - reach * math.cos(turn)
        for half, lean in enumerate((-math.pi / 8, math.pi / 8)):
            heel = x + 22 * math.sin(turn + lean), y - 22 * math.cos(turn + lean)
            halves[half] += line([(x, y), tip, heel], 1) + "z"
    return halves[0], halves[1]


# Each stands on its origin.
SETTLEMENTS = {
    "city": "m-14 0v-9l4-5 4 5v-7l5-8 5 8v9l5-5 5 5v7h-12.5v-5h-5v5z",
    "town": "m-8 0v-6h-2l7-7 3 3v-3h2v5l2 2h4l3 3h-2v3z",
    "fortification": "m-13 0v-12h3v2.5h2.5v-2.5h3v6h9v-6h3v2.5h2.5v-2.5h3v12z",
}
