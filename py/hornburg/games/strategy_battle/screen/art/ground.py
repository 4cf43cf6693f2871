"""Open ground. All of it is flat and faint, so that none looks like terrain."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.screen.art.pen import (
    blob,
    block,
    edged,
    fill,
    lumps,
    outline,
    ring,
    scatter,
    stroke,
)
from hornburg.games.strategy_battle.screen.art.stamps import stamp

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


class Soil(NamedTuple):
    base: str
    light: str
    dark: str
    tuft: str
    #: Flowers or pebbles.
    speck: str
    #: The stamp that grows beyond the table's edge.
    growth: str


SOILS = {
    "grass": Soil("#8cab58", "#9bb761", "#7d9f50", "#587d38", "#fbf6d8", "oak"),
    "plains": Soil("#b3b062", "#c3bc6d", "#a0a558", "#7a7f3a", "#fbf6d8", "boulder"),
    "forest": Soil("#7f9c50", "#8ea758", "#708f48", "#4b6b32", "#d9b04a", "pine"),
    "mud": Soil("#93a070", "#a3a67e", "#819462", "#566a40", "#c9c6b8", "boulder"),
    "dry": Soil("#c4b26e", "#d0bf7c", "#b3a662", "#8a8242", "#e9dfb8", "shrub"),
}
FLAGSTONES = (
    '<pattern id="sbg-flags" width="200" height="150" patternUnits="userSpaceOnUse">'
    + stroke("M0 2h200M0 77h200M2 0v75M110 0v75M55 75v75M150 75v75", "#00000030", 4)
    + fill(block(2, 2, 108, 75), "#ffffff18")
    + fill(block(55, 77, 95, 73), "#00000010")
    + "</pattern>"
)


def _turf(soil: Soil, dice: Random) -> str:
    tile = Shape(0, 0, 730, 730, box=True)
    blades = "q-2 -12 -11 -18m14 18q-2 -16 1 -27m3 27q2 -13 11 -19"
    tufts = [f"M{x:.0f} {y:.0f}{blades}" for x, y in scatter(dice, tile, 20, 30)]
    grain = [f"M{x:.0f} {y:.0f}h{dice.randint(8, 26)}" for x, y in scatter(dice, tile, 60, 28)]
    return (
        '<pattern id="sbg-turf" width="730" height="730" patternUnits="userSpaceOnUse">'
        + stroke(grain[:30], "#ffffff26", 5, ROUND)
        + stroke(grain[30:], "#0000001a", 5, ROUND)
        + stroke(tufts, soil.tuft, 4, ROUND)
        + "</pattern>"
    )


def _patches(dice: Random, land: Shape, count: int, least: int, most: int) -> list[str]:
    """They lie wider than deep, as ground does when it is seen at a slant."""
    return [
        blob([(px, y + (py - y) * 0.5) for px, py in lumps(dice, x, y, size, 11, 0.5)])
        for x, y in scatter(dice, land, count)
        for size in [dice.randint(least, most)]
    ]


def _track(track: str) -> str:
    return "".join(
        (
            stroke(track, "#a8956a", 250, ROUND),
            stroke(track, "#a8956a", 290, f'{ROUND} stroke-dasharray="1 170 30 240"'),
            stroke(track, "#c6b184", 214, ROUND),
            stroke(track, "#b39e72", 110, ROUND),
            stroke(track, "#c6b184", 84, ROUND),
            stroke(track, "#94825a", 9, f'{ROUND} stroke-dasharray="6 90 14 150"'),
        )
    )


def roads(stretches: Sequence[Shape]) -> str:
    """Stretches that follow on from each other are one road, with its bends rounded."""
    ways: list[list[Point]] = []
    for x1, y1, x2, y2, _, _ in stretches:
        if not ways or ways[-1][-1] != (x1, y1):
            ways.append([(x1, y1)])
        ways[-1].append((x2, y2))
    data = ""
    for way in ways:
        data += "M{} {}".format(*way[0])
        for (ax, ay), (x, y), (bx, by) in zip(way, way[1:], way[2:], strict=False):
            data += f"L{(ax + x) // 2} {(ay + y) // 2}Q{x} {y} {(x + bx) // 2} {(y + by) // 2}"
        data += "L{} {}".format(*way[-1])
    return _track(data) if data else ""


def ground(name: str, track: str, land: Shape, dice: Random) -> str:
    soil = SOILS[name]
    clumps = [Shape(int(x), int(y), int(x), int(y), 110) for x, y in scatter(dice, land, 36)]
    specks = [f"M{x:.0f} {y:.0f}h1" for it in clumps for x, y in scatter(dice, it, 6)]
    stones = [ring(*it, dice.randint(8, 15)) for it in scatter(dice, land, 50)]
    puddles = _patches(dice, land, 16 * (name == "mud"), 60, 170)
    return "".join(
        (
            f"<defs>{_turf(soil, dice)}</defs>",
            fill(outline(land), soil.base),
            # Apart, so that each part of the screen paints only those that lie in it.
            *(fill(it, soil.dark) for it in _patches(dice, land, 26, 260, 760)),
            *(fill(it, soil.light) for it in _patches(dice, land, 30, 160, 560)),
            fill(outline(land), "url(#sbg-turf)", 'class="turf"'),
            fill(puddles, "#a9c2cc", edged("#737560", 9)),
            stroke(specks, soil.speck, 11, ROUND),
            _track(track) * bool(track),
            fill(stones, "#bdb9aa", edged("#6d6b5c", 4)),
            stamp("arrows", scatter(dice, land, 30 * (name == "mud"))),
        )
    )
