"""Each kind of terrain. It stands upright, on a footprint that is drawn to its true edge."""

from collections.abc import Callable
from math import hypot
from random import Random

from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.screen.art.pen import (
    Spot,
    blob,
    block,
    edged,
    fill,
    lumps,
    outline,
    polygon,
    polyline,
    ring,
    scatter,
    shadow,
    stroke,
)
from hornburg.games.strategy_battle.screen.art.sketch import inked, put, sketch
from hornburg.games.strategy_battle.screen.art.stamps import stamp

ROUND = 'stroke-linecap="round"'

#: These two are 600 by 400, about the origin.
HALL = """
    shade~ M-280-170h620l30 410h-640z; #8d8c88 M-300 170h600v32h-600z;
    #9a6a3a M-290 50h580v122h-580z;
    #6b4524/4 M-250 70v100M-170 70v100M-130 70v100M130 70v100M170 70v100M250 70v100;
    #4a2f16/16 M-282 60v108M-80 60v108M80 60v108M282 60v108;
    #2a1d14 M-42 200v-90q42-30 84 0v90zM-232 104h48v40h-48zM184 104h48v40h-48z;
    #2f8040/7 M-52 196v-90q52-38 104 0v90; shade~ M-290 50h580v50h-580z;
    #b8923f M-300-200h600l-60 60h-480z;
    #e2bf66 M-236-170h472l84 240-40 12-40-10-40 12-40-10-40 12-40-10-80-50-80 50-40 10-40-12-40
        10-40-12-40 10-40-12z;
    #c7a04a~ M236-166l80 234-36 10-40-10-40 12-40-10q60-90 76-236z;
    #a8832f/5 M-262-90q262 26 524 0M-290-14q290 26 580 0M-180-150l-10 44M-90-146l-4 44M0-146v44
        M90-146l4 44M180-150l10 44M-220-66l-12 44M-130-60l-6 44M-44-58l-2 44M44-58l2 44M130-60l6 44
        M220-66l12 44M-260 12l-10 40M-170 18l-6 40M170 18l6 40M260 12l10 40;
    #5a3a20=16 M-240-172h480M-84 72L22-4M84 72L-22-4;
    #f2c447=10 M22-4l14-22 22 12M-22-4l-14-22-22 12;
    #5a3a20=13 M-240-172l-30-50-26 16M240-172l30-50 26 16"""
#: The hall from its gable end, 400 by 600.
_GABLE = """
    shade~ M-180-270h420l30 610h-440z; #8d8c88 M-200 270h400v32h-400z;
    #9a6a3a M-190 272V190L0 50l190 140v82z;
    #6b4524/4 M-150 170v100M-110 140v130M110 140v130M150 170v100M0 60v110;
    #4a2f16/16 M-182 190v78M-70 110v158M70 110v158M182 190v78;
    #2a1d14 M-40 300v-86q40-30 80 0v86z; #2f8040/7 M-50 296v-86q50-38 100 0v86;
    #e2bf66 M0-330l-212 70v470l34-6L0 74z; #c7a04a M0-330l212 70v470l-34-6L0 74z;
    #a8832f/5 M-72-300v420M-144-276v446M72-300v420M144-276v446M-60-200l44-18M-60-70l44-22
        M-134-140l46-20M-134 10l46-26M-200-190l44-18M-200-40l44-22M-200 110l44-28M60-200l-44-18
        M60-70l-44-22M134-140l-46-20M134 10l-46-26M200-190l-44-18M200-40l-44-22M200 110l-44-28;
    #5a3a20=16 M0-330V70M-200 212L34 44M200 212L-34 44;
    #f2c447=10 M34 44l14-22 22 12M-34 44l-14-22-22 12; #5a3a20=13 M0-330l30-40M0-330l-30-40"""
_RUIN = """
    #4b453e M-300-200h600v400h-600z; #77706a~ M-200-60q60-100 200-60 160-30 190 80-20 130-200
        120-190 20-190-140z;
    #3a2c22 M-300-160v-90l60 30 30-50 60 60 70-20 20 70zM120-160l20-70 50 20 40-60 70 40v70z;
    #241a14=18 M-284-180v-130M284-180v-100M-284 190V30M284 190V70M-80 190v-90M-270
        40l230-130M60-170l190 230M-120 120l260-60;
    #3a2c22 M-300 200v-80l50-30 40 50 60-30 50 90zM60 200l30-60 60 20 50-70 100 50v60z"""
#: It is 300 across, about the origin.
TENT = """
    shade~ M-130 20a160 140 0 1 0 0-.1z; #5a3a20=9 M-30-270l50 100M30-270l-50 100;
    #c9aa78 M0-210L140-40q30 120-50 164-90 50-180 0-80-44-50-164z;
    #9a7c52~ M0-204L137-38q28 116-48 160l-24 11z;
    #6b4d2c/5 M0-206L-104 112M0-206L66 132M-84-106q84 44 168 0;
    #2a1d14 M-14-10l50 154q-50 8-98-4z; #f7f3e6/8 M-84 10l-14-34M-76 6l-4-40M-68 8l6-36M-62
        16l14-24;
    #f7f3e6/26 M-74 20v4"""


def _fitted(drawing: str, shape: Shape, wide: int = 600, deep: int = 400) -> str:
    x, y = shape.centre
    size = f"{(shape.x2 - shape.x1) / wide:.2f} {(shape.y2 - shape.y1) / deep:.2f}"
    return f'<g transform="translate({x} {y})scale({size})">{inked(sketch(drawing), 7)}</g>'


def _is_tall(shape: Shape) -> bool:
    return shape.y2 - shape.y1 > shape.x2 - shape.x1


def _share(shape: Shape, count: int, of: int) -> int:
    """So many for a piece of `of` square inches, and in proportion for this one."""
    west, north, east, south = shape.bounds
    return max(1, min(3 * count, count * (east - west) * (south - north) // (of * 10000)))


def house(shape: Shape, dice: Random) -> str:
    """Thatch, with crossed horse heads over the door."""
    return _fitted(_GABLE, shape, 400, 600) if _is_tall(shape) else _fitted(HALL, shape)


def ruin(shape: Shape, dice: Random) -> str:
    reach = (shape.x2 - shape.x1 + shape.y2 - shape.y1) * 0.47
    ash = fill(blob(lumps(dice, *shape.centre, reach, 12, 0.25)), "#1d1a16", 'opacity=".4"')
    return ash + _fitted(_RUIN, shape)


def _along(shape: Shape, pitch: int) -> list[Spot]:
    x1, y1, x2, y2, _, _ = shape
    count = max(1, round(hypot(x2 - x1, y2 - y1) / pitch))
    return [(x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count) for n in range(count + 1)]


def fence(shape: Shape, dice: Random) -> str:
    """One that runs north and south leans, or it would show only its edge."""
    posts, dx, dy = _along(shape, 100), shape.x2 - shape.x1, shape.y2 - shape.y1
    lean = (-0.7 if dx * dy > 0 else 0.7) * (abs(dx) * 2 < abs(dy))
    rails = "".join(polyline((x - up * lean, y - up) for x, y in posts) for up in (12, 46))
    uprights = "".join(f"M{x + 6:.0f} {y + 6:.0f}l{-68 * lean:.0f} -68" for x, y in posts)
    return shadow(outline(shape, 8), 12) + inked(
        sketch(f"#e0b97c=11 {rails}; #b58a52=17 {uprights}")
    )


def hedge(shape: Shape, dice: Random) -> str:
    spots = [(x + dice.uniform(-7, 7), y + dice.uniform(8, 20)) for x, y in _along(shape, 46)]
    return stamp("shrub", spots, 0.85)


def bush(shape: Shape, dice: Random) -> str:
    x, y = shape.centre
    spots = [(x, y + 16), *lumps(dice, x, y + 16, shape.r - 40, 7, 0.15)]
    for inner in range(shape.r - 110, 30, -70):
        spots += lumps(dice, x, y + 16, inner, inner // 14, 0.3)
    if shape.r > 130:
        spots += lumps(dice, x, y + 16, shape.r - 35, shape.r // 20, 0.1)
    return fill(outline(shape), "#4d6e32") + stamp("shrub", spots, 0.9)


def trunk(shape: Shape, dice: Random) -> str:
    return stamp(dice.choice(("oak", "oak", "pine")), [shape.centre], dice.choice((1, 1.1, 1.2)))


def wood(shape: Shape, dice: Random) -> str:
    """Only its floor. Its trees are pieces of their own."""
    litter = [f"M{x:.0f} {y:.0f}l9 4" for x, y in scatter(dice, shape, 30, 20)]
    moss = [
        blob(lumps(dice, *it, 130, 7, 0.4))
        for it in scatter(dice, shape, 7, min(130, shape.r or 130))
    ]
    return "".join(
        (
            fill(outline(shape), "#4a6b36"),
            stroke(outline(shape), "#4a6b36", 44, f'{ROUND} stroke-dasharray="1 58"'),
            fill(moss, "#3e5d2f"),
            stroke(litter, "#b98f3c", 11, ROUND),
            stamp("fern", scatter(dice, shape, 22, 40)),
            stamp("shrub", scatter(dice, shape, 6, 50), 0.7),
        )
    )


def rocks(shape: Shape, dice: Random) -> str:
    x, y = shape.centre
    spots = [*lumps(dice, x, y + 10, shape.r * 0.58, 6, 0.1), (x, y)]
    return fill(outline(shape), "#6d6a60") + stamp("boulder", spots, round(shape.r / 120, 1))


def rubble(shape: Shape, dice: Random) -> str:
    """What a blast has left, flung far and wide."""
    x, y = shape.centre
    flung = scatter(dice, Shape(x - 520, y - 560, x + 620, y + 560, box=True), 30)
    scorch = fill(blob(lumps(dice, x, y, 760, 16, 0.5)), "#1d1a16", 'opacity=".3"')
    return scorch + stamp("block", flung, 0.6) + fallen_stones(shape, dice)


def fallen_stones(shape: Shape, dice: Random) -> str:
    blocks = scatter(dice, shape, _share(shape, 44, 36), 20)
    return fill(outline(shape), "#5e5a53") + stamp("block", blocks, 1.2)


def rock_face(shape: Shape, dice: Random) -> str:
    x1, y1, x2, y2, _, _ = shape
    thick = min(x2 - x1, y2 - y1)
    if _is_tall(shape):
        x = (x1 + x2) // 2
        spots = [
            (x + dice.uniform(-20, 20), y + 0.0) for y in range(y1 + thick * 2 // 3, y2 + 1, 130)
        ]
    else:
        spots = [
            (x + dice.uniform(-30, 30), y + dice.uniform(-30, 0))
            for y, inset in ((y1 + thick // 2, thick * 3 // 4), (y2 - 10, thick * 2 // 5))
            for x in (x1 + inset, *range(x2 - inset, x1 + inset + 60, -thick * 3 // 5))
        ]
    floor = fill(outline(shape), "#6d6a60", edged("#6d6a60", 20))
    return floor + stamp("crag", spots, round(thick / 400, 2))


def hill(shape: Shape, dice: Random) -> str:
    x, y = shape.centre
    steps = ((1, "#b4bd68"), (0.72, "#c2c874"), (0.42, "#d0d384"))
    parts = []
    for n, (share, colour) in enumerate(steps):
        top = blob(lumps(dice, x, y - 22 * n - 16, shape.r * share * 1.04, 16, 0.08))
        parts += [put(fill(top, "#7c8444"), 6, 34), fill(top, colour), fill(top, "url(#sbg-turf)")]
    return "".join(parts)


def _ripples(shape: Shape, dice: Random, count: int) -> str:
    waves = [f"M{x:.0f} {y:.0f}q14 30 0 60t0 60" for x, y in scatter(dice, shape, count, 50)]
    return stroke(waves, "#dff1f2", 6, f'{ROUND} opacity=".45"')


def flipped(shape: Shape) -> Shape:
    """With x and y changed over."""
    return Shape(shape.y1, shape.x1, shape.y2, shape.x2, shape.r, shape.box)


def _crosswise(drawn: str) -> str:
    return f'<g transform="matrix(0 1 1 0 0 0)">{drawn}</g>'


def river(shape: Shape, dice: Random) -> str:
    """It flows the long way."""
    down = shape if _is_tall(shape) else flipped(shape)
    x1, y1, x2, y2, _, _ = down

    def water(inset: int, wobble: int) -> str:
        rows, inset = [*range(y1, y2, 100), y2], min(inset, inset * (x2 - x1) // 600)
        west = [(x1 + inset + dice.uniform(-wobble, wobble), y) for y in rows]
        return polygon(west + [(x2 - inset + dice.uniform(-wobble, wobble), y) for y in rows][::-1])

    bands = ((-50, 16, "#c6b684"), (0, 7, "#6fb0bd"), (60, 20, "#4690ab"), (170, 30, "#347799"))
    layers = [fill(water(inset, wobble), colour) for inset, wobble, colour in bands]
    sides = (x1 - 20, x2 + 20) * min(12, (y2 - y1) // 190)
    banks = [(x + dice.uniform(-20, 20), dice.uniform(y1, y2)) for x in sides]
    drawn = "".join(layers) + _ripples(down._replace(y2=y2 - 80), dice, _share(down, 34, 140))
    if down is shape:
        return drawn + stamp("reeds", banks)
    return _crosswise(drawn) + stamp("reeds", [(y, x) for x, y in banks])


def ford(shape: Shape, dice: Random, eastward: bool = False) -> str:
    """Across a river that flows south, or else `eastward`."""
    if eastward:
        return _crosswise(ford(flipped(shape), dice))
    x1, y1, x2, y2, _, _ = shape
    stones = scatter(dice, shape, _share(shape, 110, 36), 8)
    pebbles = [ring(*it, dice.randint(7, 17)) for it in stones]
    foam = f"M{x1} {y1}H{x2}M{x1} {y2}H{x2}"
    return "".join(
        (
            fill(block(x1 - 50, y1, x2 - x1 + 100, y2 - y1), "#c6b684"),
            fill(outline(shape), "#9dbab0"),
            fill(pebbles, "#cfc6a4", edged("#6f8c86", 3)),
            _ripples(shape._replace(y2=y2 - 80), dice, _share(shape, 8, 36)),
            stroke(foam, "#eef7f5", 16, f'{ROUND} stroke-dasharray="30 26 4 24"'),
        )
    )


def field(shape: Shape, dice: Random) -> str:
    """Ploughland or young corn. It is faint, since it is open ground."""
    x1, y1, x2, y2, _, _ = shape
    earth, crop = dice.choice(
        (("#b39a66", "#8f7648"), ("#cdbf6c", "#b09c48"), ("#a9a868", "#6f9440"))
    )
    if _is_tall(shape):
        furrows = [f"M{x} {y1 + 30}V{y2 - 30}" for x in range(x1 + 40, x2 - 20, 55)]
    else:
        furrows = [f"M{x1 + 30} {y}H{x2 - 30}" for y in range(y1 + 40, y2 - 20, 55)]
    return fill(outline(shape), earth, edged(earth, 30)) + stroke(
        furrows, crop, 14, f'{ROUND} stroke-dasharray="90 22 40 20"'
    )


def campfire(shape: Shape, dice: Random) -> str:
    """Its flame is drawn with the lights."""
    x, y = shape.centre
    return fill(outline(shape), "#2a1c12") + stamp("boulder", lumps(dice, x, y, shape.r, 9, 0), 0.3)


def tent(shape: Shape, dice: Random) -> str:
    return put(inked(sketch(TENT), 7), *shape.centre, shape.r / 150)


def paving(data: str) -> str:
    side = put(fill(data, "#6d6a62", edged("#2a2824", 8)), 14, 46)
    return shadow(data, 70) + side + fill(data, "#b3ae9f") + fill(data, "url(#sbg-flags)")


def kerbs(data: str) -> str:
    return stroke(data, "#2a2824", 38) + stroke(data, "#dcd8ca", 24, 'stroke-dasharray="70 6"')


def causeway(shape: Shape, dice: Random) -> str:
    x1, y1, x2, y2, _, _ = shape
    sides = (
        f"M{x1} {y1}V{y2}M{x2} {y1}V{y2}" if _is_tall(shape) else f"M{x1} {y1}H{x2}M{x1} {y2}H{x2}"
    )
    return paving(outline(shape)) + kerbs(sides)


#: Roads are drawn together, by `ground.roads`, and a keep with the walls.
PAINTERS: dict[str, Callable[[Shape, Random], str]] = {
    "house": house,
    "ruin": ruin,
    "fence": fence,
    "hedge": hedge,
    "bush": bush,
    "trunk": trunk,
    "wood": wood,
    "rocks": rocks,
    "rubble": fallen_stones,
    "field": field,
    "rock-face": rock_face,
    "hill": hill,
    "river": river,
    "ford": ford,
    "campfire": campfire,
    "tent": tent,
    "causeway": causeway,
}
