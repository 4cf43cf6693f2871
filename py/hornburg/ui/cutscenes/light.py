"""Skies, weather, fire and light."""

from math import cos, sin, tau
from typing import NamedTuple

from hornburg.ui.cutscenes import HIGH, WIDE, mix, moving, paint, put, scatter, shape, stroke
from hornburg.ui.html import Html, fmt, join


class Mood(NamedTuple):
    """A picture's colours: the sky from its top down to the horizon, its light, and its shadow."""

    sky: tuple[str, ...]
    light: str
    ink: str
    stars: bool = False

    def depth(self, nearness: float) -> str:
        """The colour of land and figures, from 0 at the horizon to 1 in front."""
        return mix(mix(self.sky[-2], self.sky[-1], 0.3), self.ink, 0.22 + 0.78 * nearness)


DAWN = Mood(("#27406e", "#7f6a92", "#e8926a", "#ffe2a0"), "#fff3c8", "#17111f")
DAY = Mood(("#3f7fb8", "#7fb4d4", "#c4dcd4", "#f6efc8"), "#fffbe6", "#14251c")
DUSK = Mood(("#1d1838", "#58305a", "#b8504a", "#f4a552"), "#ffd68a", "#130b18")
NIGHT = Mood(("#060a1a", "#12224a", "#2c4c7c", "#6f97b8"), "#dcebff", "#05070f", stars=True)
STORM = Mood(("#0a0e16", "#1e2b3a", "#41586a", "#8ca3ab"), "#e6f2ff", "#06080d")
FIRE = Mood(("#120708", "#43110e", "#a22e12", "#f8962e"), "#ffd257", "#0d0506")
GLOOM = Mood(("#060d0d", "#12302b", "#35624d", "#9cba82"), "#dcf5b0", "#040807")
RADIANCE = Mood(("#4a6ea8", "#9db9dc", "#e4e4e0", "#fff8dc"), "#ffffff", "#1b2238")


def sky(mood: Mood, horizon: float = 560) -> Html:
    luck = scatter(3)
    stars = "".join(f"M{WIDE * next(luck):.0f} {400 * next(luck):.0f}h.1" for _ in range(90))
    return join(
        shape(f"M0 0H{WIDE}V{HIGH}H0z", mood.sky[-1]),
        shape(f"M0 0H{WIDE}V{horizon}H0z", paint("down", *mood.sky)),
        mood.stars and stroke(stars, mood.light, 2.4, 0.7),
    )


def glow(
    x: float, y: float, radius: float, colour: str, opacity: float = 1, flat: float = 1
) -> Html:
    template = '<ellipse cx="{}" cy="{}" rx="{}" ry="{}" fill="{}" opacity="{}"/>'
    return fmt(template, round(x), round(y), radius, radius * flat, paint("glow", colour), opacity)


def disc(x: float, y: float, radius: float, colour: str) -> Html:
    """The sun or the moon, in its halo."""
    ball = fmt('<circle cx="{}" cy="{}" r="{}" fill="{}"/>', x, y, radius, colour)
    return join(glow(x, y, radius * 5, colour, 0.8), ball)


def rays(x: float, y: float, colour: str, reach: float = 800, opacity: float = 0.55) -> Html:
    luck, path = scatter(5), ""
    for number in range(18):
        start = tau * (number + next(luck) * 0.4) / 18
        ends = (start, start + 0.05 + 0.11 * next(luck))
        path += "M0 0" + "".join(f"L{reach * cos(it):.0f} {reach * sin(it):.0f}" for it in ends)
    return put(moving("turn", shape(path, paint("glow", colour), opacity)), x, y)


def clouds(y: float, colour: str, seed: int = 1, opacity: float = 0.5, count: int = 6) -> Html:
    """Long banks, drifting at about this height."""
    luck, banks = scatter(seed), []
    bank = "M-200 0q40-16 84-13 22-24 62-16 34-26 74-4 42-9 62 15 64-2 118 18-200 16-400 0z"
    for number in range(count):
        x, size = WIDE * (number + next(luck)) / count, 0.6 + next(luck)
        drawn = shape(bank, colour, opacity)
        banks.append(put(drawn, x, y + 170 * next(luck) - 85, size, flip=next(luck) < 0.5))
    return moving("drift", banks)


def mist(y: float, height: float, colour: str, opacity: float = 0.5) -> Html:
    """It lies on this line, and thins upwards. Draw the next ridge over its foot."""
    return join(
        shape(f"M0 {y - height}H{WIDE}V{y}H0z", paint("up", colour), opacity),
        shape(f"M0 {y}H{WIDE}v{height}H0z", paint("down", colour), opacity),
    )


def rain(colour: str = "#c8dcf0", opacity: float = 0.3) -> Html:
    luck = scatter(9)
    drops = [(round(1400 * next(luck)), round(200 * next(luck))) for _ in range(34)]
    path = "".join(
        f"M{x - 50 * row} {y + 200 * row}l-9 36" for row in range(-1, 4) for x, y in drops
    )
    return moving("pour", stroke(path, colour, 1.6, opacity))


def lightning(x: float, y: float, colour: str = "#f2f7ff") -> Html:
    """From the top of the sky down to about this point."""
    bolt = "M40-420l-46 110 34 16-62 104 36 10-44 96 20 6L0 0M-34-190l-58 44 10 22-44 50"
    art = [glow(0, -200, 330, colour, 0.4), stroke(bolt, colour, 9, 0.25), stroke(bolt, colour, 3)]
    return put(moving("appear", moving("pulse", art), after=0.4), x, y)


def embers(
    x: float, y: float, wide: float, high: float, colour: str = "#ffb347", count: int = 40
) -> Html:
    """Sparks or motes that rise inside a box."""
    luck, layers = scatter(count + int(x)), []
    for size in (3, 4.5, 6):
        places = ((x + wide * next(luck), y + high * next(luck)) for _ in range(count // 3))
        path = "".join(f"M{a:.0f} {b:.0f}l.6-1.4" for a, b in places)
        layers.append(moving("ascend", stroke(path, colour, size, 0.85), after=-size * 0.9))
    return join(layers)


_FLAME = (
    "M0 0c-34 0-44-28-32-52 3 10 8 14 12 15-6-26 4-44 18-63-1 20 10 28 16 42 5-5 7-12 6-20"
    "C44-48 40 0 0 0z"
)


def fire(x: float, y: float, scale: float = 1) -> Html:
    """At scale 1 it is as tall as a man."""
    tongues = [
        put(moving("flicker", shape(_FLAME, colour), after=-x % 7 / 9 - size), 0, 0, size, flip)
        for colour, size, flip in (
            ("#e2481a", 1, False),
            ("#ff9a2a", 0.74, True),
            ("#ffe9a0", 0.42, False),
        )
    ]
    return put([glow(0, -36, 150, "#ff8a2a", 0.65), tongues], x, y, scale)


def torches(start: tuple[float, float], end: tuple[float, float], count: int, deep: float) -> Html:
    """The lights of a host that is too far off to be seen."""
    luck, path = scatter(count), ""
    for _ in range(count):
        share = next(luck)
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        path += f"M{x:.0f} {y + deep * next(luck):.0f}v-1.5"
    return moving("pulse", stroke(path, "#ff7a1e", 11, 0.22), stroke(path, "#ffd27a", 3.2))


def smoke(x: float, y: float, scale: float, colour: str, opacity: float = 0.8) -> Html:
    """A column that leans to the right."""
    luck = scatter(int(x))
    puffs = [
        glow(n * n * 2.4 + 30 * next(luck) - 15, -42 * n, 60 + 17 * n, colour, opacity)
        for n in range(9)
    ]
    return put(moving("sway", puffs), x, y, scale)


def blast(x: float, y: float, scale: float = 1, stone: str = "#0d0506") -> Html:
    """A burst of fire, with stones flung out of it."""
    luck = scatter(4)

    def burst(reach: float, colour: str) -> Html:
        spikes = [
            (tau / 2 + tau / 2 * n / 26, reach * (0.5 if n % 2 else 0.75 + 0.5 * next(luck)))
            for n in range(27)
        ]
        points = "".join(f"L{0.85 * far * cos(at):.0f} {far * sin(at):.0f}" for at, far in spikes)
        return shape(f"M0 10{points}z", colour, 0.92)

    fires = [
        burst(*it) for it in ((330, "#e2481a"), (250, "#ff9a2a"), (170, "#ffe08a"), (95, "#ffffff"))
    ]
    stones = []
    for _ in range(30):
        at, far = tau * (0.54 + 0.42 * next(luck)), 130 + 290 * next(luck)
        block = shape("M-14-9l25-3 4 17-24 6z", stone)
        stones.append(
            put(block, far * cos(at), far * sin(at), 0.35 + 1.1 * next(luck), turn=far * 7)
        )
    return put(moving("grow", glow(0, -90, 600, "#ff9a2a"), fires, stones, after=0.3), x, y, scale)


def flash(colour: str = "#ffffff", after: float = 0.3) -> Html:
    """The whole picture lights up once."""
    return moving("flash", shape(f"M0 0H{WIDE}V{HIGH}H0z", colour), after=after)


def ring(x: float, y: float, radius: float) -> Html:
    """The One Ring, with its letters alight."""
    band = "M-100 0a100 62 0 1 0 200 0a100 62 0 1 0-200 0"
    script = "M-78 40q6-12 9 2t10 3q5-12 9 4t11 1q4-12 9 3t12 1q5-13 9 1t12-1"
    script += "q4-13 9-1t11-3q4-12 9-3t10-5q4-10 9-5"
    art = [
        moving("pulse", glow(0, 0, 280, "#ffb52e", 0.8)),
        put(stroke(band, "#8a5208", 22), 0, 10),
        stroke(band, "#e8a820", 22),
        put(stroke(band, "#ffe9a0", 5), 0, -8),
        put(stroke(script, "#fff4d0", 2), 0, 8),
    ]
    return put(art, x, y, radius / 100, turn=-12)


def eye(x: float, y: float, radius: float) -> Html:
    """The Eye of Sauron."""
    lid = "M-100 0Q0-84 100 0Q0 84-100 0z"
    art = [
        moving("pulse", glow(0, 0, 300, "#ff5a14")),
        moving("flicker", put(shape(lid, "#c8260c", 0.7), 0, 0, 1.25)),
        shape(lid, paint("glow", "#fff3b0", "#ffab24", "#d8380c")),
        shape("M0-41Q17 0 0 41Q-17 0 0-41z", "#140404"),
    ]
    return put(art, x, y, radius / 100)
