"""Ridges, woods and buildings. Each is one colour, and stands on the line that it is given."""

from itertools import pairwise

from hornburg.ui.cutscenes import HIGH, WIDE, mix, paint, put, scatter, shape, stroke
from hornburg.ui.cutscenes.light import Mood, glow, mist
from hornburg.ui.html import Html, join

_LAMP = "#ffcf6e"


def _skyline(y: float, height: float, seed: int, rough: float, tilt: float) -> list[float]:
    luck = scatter(seed)
    heights = [
        y - height * next(luck) * (0.45, 1)[n % 2] - height * 0.3 * (n % 2) for n in range(9)
    ]
    for step in range(3):
        shake = height * rough / 1.8**step
        pairs = pairwise(heights)
        middles = [(a + b) / 2 + shake * (next(luck) - 0.5) for a, b in pairs]
        heights = [
            *(it for pair in zip(heights, middles, strict=False) for it in pair),
            heights[-1],
        ]
    return [it + tilt * (n / 64 - 0.5) for n, it in enumerate(heights)]


def ridge(y: float, height: float, colour: str, seed: int = 1, tilt: float = 0) -> Html:
    """Crags across the picture, filled to its foot. `tilt` lowers the right end so much."""
    line = _skyline(y, height, seed, 0.45, tilt)
    points = "".join(f"L{n * WIDE / 64:.0f} {it:.0f}" for n, it in enumerate(line))
    return shape(f"M0 {HIGH}{points}V{HIGH}z", colour)


def mountains(y: float, height: float, colour: str, lit: str, seed: int = 1) -> Html:
    """A ridge whose peaks catch the light."""
    line, faces = _skyline(y, height, seed, 0.45, 0), ""
    for top in range(8, 64, 16):
        slope = "L".join(f"{n * WIDE / 64:.0f} {line[n]:.0f}" for n in range(top, top + 8))
        x, peak = top * WIDE / 64, line[top]
        back = ((46, 0.95), (8, 0.6), (26, 0.42), (-6, 0.24), (8, 0.12))
        faces += f"M{slope}" + "".join(f"L{x + dx:.0f} {peak + height * dy:.0f}" for dx, dy in back)
    return join(ridge(y, height, colour, seed), shape(faces, paint("down", lit), 0.55))


def hill(left: float, middle: float, right: float, colour: str) -> Html:
    """Smooth ground through these three heights."""
    bend = 2 * middle - (left + right) / 2
    return shape(f"M0 {HIGH}V{left}Q{WIDE // 2} {bend} {WIDE} {right}V{HIGH}z", colour)


def distance(mood: Mood, y: float = 560, seed: int = 1) -> Html:
    """The usual background: two ranges in haze."""
    return join(
        mountains(y - 40, 170, mood.depth(0), mood.light, seed),
        mist(y, 130, mood.sky[-1], 0.55),
        ridge(y + 30, 90, mood.depth(0.25), seed + 7),
        mist(y + 70, 90, mood.sky[-1], 0.3),
    )


def crag(x: float, y: float, scale: float, colour: str, flip: bool = False) -> Html:
    """A jutting rock for someone to stand on at (x, y)."""
    rock = (
        "M-700 130l260-50 130-44 120-10 90-24L90 0l36 12-30 34 14 30-52 50 10 60-44 70 20 300H-700z"
    )
    return put(shape(rock, colour), x, y, scale, flip)


def forest(y: float, height: float, colour: str, start: float = 0, end: float = WIDE) -> Html:
    luck, path, x = scatter(int(y + start)), "", start
    while x < end:
        tall = height * (0.6 + 0.4 * next(luck))
        side = [(0.08, 0.72), (0.04, 0.72), (0.15, 0.44), (0.08, 0.45), (0.22, 0.12), (0.03, 0.14)]
        outline = [
            (0.0, 1.0),
            *side,
            (0.03, -0.3),
            (-0.03, -0.3),
            *((-a, b) for a, b in side[::-1]),
        ]
        path += "M" + "L".join(f"{x + a * tall:.0f} {y - b * tall:.0f}" for a, b in outline) + "z"
        x += height * (0.12 + 0.2 * next(luck))
    return shape(path, colour)


def grass(y: float, colour: str, height: float = 34) -> Html:
    luck = scatter(int(y))
    blades = "".join(
        f"M{x} {y}q2-{(tall := height * (0.4 + next(luck))) * 0.6:.0f} {22 * next(luck) - 4:.0f}"
        f"-{tall:.0f}L{x + 7} {y}z"
        for x in range(0, WIDE, 9)
    )
    return shape(f"{blades}M0 {y - 1}H{WIDE}V{HIGH}H0z", colour)


def wall(
    start: float, end: float, top: float, foot: float, colour: str, merlon: float = 16
) -> Html:
    """With battlements, and courses of stone."""
    count = max(1, round((end - start) / merlon / 2))
    step = (end - start) / (2 * count - 1)
    teeth = f"h{step:.1f}v{merlon}h{step:.1f}v-{merlon}" * (count - 1)
    luck, joints = scatter(int(start + top)), ""
    for y in range(int(top + 2.2 * merlon), int(foot), int(merlon * 1.2) + 1):
        for _ in range(int((end - start) / merlon / 7) + 1):
            long = min(merlon * (1 + 2 * next(luck)), end - start)
            joints += f"M{start + (end - start - long) * next(luck):.0f} {y}h{long:.0f}"
    return join(
        shape(f"M{start} {foot}V{top}{teeth}H{end}V{foot}z", colour),
        stroke(joints, mix(colour, "#ffffff", 0.09), merlon / 8),
    )


def tower(x: float, foot: float, wide: float, high: float, colour: str, lit: bool = True) -> Html:
    half, top = wide / 2, foot - high
    body = (
        f"M{x - half * 1.12} {foot}L{x - half * 0.86} {top}h{wide * 0.86}L{x + half * 1.12} {foot}z"
    )
    shade = f"M{x + half * 0.3} {top}H{x + half * 0.86}L{x + half * 1.12} {foot}H{x + half * 0.4}z"
    slits = [(x - half * 0.2, top + wide * 0.6), (x + half * 0.15, top + wide * 1.3)]
    return join(
        shape(body, colour),
        shape(shade, "#000000", 0.16),
        wall(
            x - half * 1.08, x + half * 1.08, top - wide * 0.26, top + wide * 0.08, colour, wide / 7
        ),
        [
            [glow(a, b, wide * 0.4, _LAMP, 0.5), stroke(f"M{a} {b}v{wide / 9}", _LAMP, wide / 14)]
            for a, b in slits
            if lit and b < foot - wide / 3
        ],
    )


def gate(x: float, foot: float, wide: float, colour: str) -> Html:
    """An arch, filled with darkness or with light."""
    half = wide / 2
    return shape(f"M{x - half} {foot}v-{wide}a{half} {half * 1.2} 0 0 1 {wide} 0v{wide}z", colour)


def stronghold(x: float, y: float, scale: float, colour: str, lit: bool = True) -> Html:
    """A castle on its hill, 520 wide and 330 tall at scale 1."""
    rock = mix(colour, "#000000", 0.25)
    behind = mix(colour, "#ffffff", 0.07)
    art = [
        tower(10, -80, 84, 230, behind, lit),
        tower(-96, -80, 50, 140, behind, lit),
        wall(-150, 160, -165, 0, behind, 11),
        wall(-230, 230, -100, 40, colour, 12),
        [tower(at, 40, 60, high, colour, lit) for at, high in ((-230, 190), (230, 190))],
        [tower(at, 40, 42, 165, colour, False) for at in (-52, 52)],
        gate(0, 10, 44, _LAMP if lit else mix(colour, "#000000", 0.6)),
        shape("M-620 200l250-110 80-62 130-18H160l130 20 90 64 240 106v400H-620z", rock),
    ]
    return put(art, x, y, scale)


def hornburg(x: float, y: float, scale: float, colour: str, lit: bool = True) -> Html:
    """The keep on its rock at (x, y), 400 tall, and the Deeping Wall running 900 to its left."""
    behind = mix(colour, "#ffffff", 0.07)
    art = [
        shape("M120 40l40-300 70-70 30-110 80-60 60-130 300-90V40z", mix(colour, "#ffffff", 0.03)),
        tower(40, -150, 70, 240, behind, lit),
        wall(-70, 190, -235, -100, behind, 11),
        wall(-900, -120, -92, 40, behind, 11),
        tower(-520, 40, 52, 160, behind, lit),
        gate(-300, 14, 24, mix(colour, "#000000", 0.6)),
        wall(-140, 240, -160, 0, colour, 12),
        [tower(at, 0, 48, 190, colour, lit) for at in (-130, -10, 90)],
        gate(40, -50, 36, _LAMP if lit else mix(colour, "#000000", 0.6)),
        shape("M-200 60l34-84 60-16 110-10h76l150 10 200 30v70z", mix(colour, "#000000", 0.25)),
    ]
    return put(art, x, y, scale)


def spire(x: float, y: float, scale: float, colour: str) -> Html:
    """A horned tower, as Orthanc or Barad-dûr, 460 tall at scale 1."""
    half = "M0 200H110L84 0L62-50l-8-70-8 14-8-130-7 12-5-130 14-40-4-66-14 62-12 10H0z"
    return put([shape(half, colour), put(shape(half, colour), 1, 0, flip=True)], x, y, scale)


def volcano(x: float, y: float, scale: float, colour: str) -> Html:
    """Its mouth is 330 above its foot at scale 1."""
    cone = "M-560 0l230-80 130-90 90-80 62-84"
    cone += " 30 10 34-8 30 4 60 90 110 100 130 70L560 0l640 200v400H-1200V200z"
    lava = "M-14-322l-16 60 14 40-40 70 6 50-50 70"
    lava += "M14-324l22 70-8 44 50 60 10 60 60 60M28-210l-30 80 12 70"
    art = [
        glow(0, -340, 330, "#ff6a1a"),
        shape(cone, colour),
        stroke(lava, "#ff4a10", 14, 0.3),
        stroke(lava, "#ffae3a", 4),
    ]
    return put(art, x, y, scale)


def ladder(x: float, y: float, length: float, turn: float, colour: str) -> Html:
    rungs = "".join(f"M-11-{it}h22" for it in range(14, int(length), 20))
    return put(stroke(f"M-11 0v-{length}M11 0v-{length}{rungs}", colour, 4), x, y, turn=turn)
