"""The places where scenes are set, and the table's own miniatures as their players."""

import re
from collections.abc import Callable, Sequence

from hornburg.games.strategy_battle.screen.art import figures, pieces, towers
from hornburg.games.strategy_battle.screen.art.sketch import inked, sketch
from hornburg.games.strategy_battle.screen.art.stamps import drawing
from hornburg.ui import Child, Html
from hornburg.ui.cutscenes import folk, land, light, mix, moving, put, shape, stroke
from hornburg.ui.cutscenes.light import Mood

#: Draws a background, down to about y 640.
Place = Callable[[Mood], Child]


def hazed(drawn: str, mood: Mood, nearness: float, share: float = 0.55) -> Html:
    """A drawing in the light of a scene."""
    air = mood.depth(nearness)
    return Html(re.sub(r'(?<=")#[0-9a-f]{6}', lambda it: mix(it[0], air, share), drawn))


def player(model: str, x: float, y: float, scale: float, mood: Mood, flip: bool = False) -> Child:
    """`model` is a kind, or "kind@mount". Whoever is smaller is further off, and so is dimmer."""
    kind, _, mount = model.partition("@")
    drawn = figures.miniature(kind, mount).replace('stroke-width="2.6"', 'stroke-width="1.9"')
    wide = figures.radius_of(kind, mount)
    if wide > 300:
        drawn += figures.miniature("royal-howdah" if kind.startswith("royal") else "howdah")
        archer = figures.miniature("haradrim-warrior+bow")
        drawn += "".join(put(Html(archer), at, -200, 0.9) for at in (-160, -50, 60))
    feet = 212 if wide > 300 else 33 if wide > 60 else 20
    tinted = hazed(drawn, mood, 0.8, max(0.1, 0.62 - 0.2 * scale * (3 if wide > 300 else 1)))
    shadow = light.glow(x, y, wide * scale * 1.7, mood.ink, 0.9, 0.16)
    return [shadow, put(tinted, x, y - feet * scale, scale, flip)]


def company(models: Sequence[str], mood: Mood, flip: bool = False) -> Child:
    """The first in front, and up to four more behind him."""
    riding = "@" in models[0]
    places = (
        (600, 716, 2.7 if riding else 3.1),
        (410, 672, 1.9),
        (800, 672, 1.9),
        (230, 650, 1.5),
        (980, 650, 1.5),
    )
    cast = [player(it, *at, mood, flip) for it, at in zip(models, places, strict=False)]
    return moving("rise", cast[:0:-1]), moving("appear", cast[0])


def facing(good: Sequence[str], evil: Sequence[str], mood: Mood) -> Child:
    """Two sides, about to meet."""

    riding = "@" in good[0] + evil[0]

    def side(models: Sequence[str], way: int) -> Child:
        places = (
            (160 + 10 * riding, 716, 1.9 if riding else 2.4),
            (310, 668, 1.5),
            (470, 690, 1.7),
        )
        cast = [
            player(it, 600 - way * far, y, size, mood, way < 0)
            for it, (far, y, size) in zip(models, places, strict=False)
        ]
        return moving("charge" if way > 0 else "charge-left", cast[1:], cast[0])

    return side(good, 1), side(evil, -1)


def field(mood: Mood) -> Child:
    """The ground that the players stand on."""
    return [light.mist(630, 70, mood.sky[-1], 0.35), land.hill(636, 622, 640, mood.depth(0.7))]


def verge(mood: Mood) -> Child:
    return land.grass(760, mood.ink, 40)


def _open_sky(mood: Mood, seed: int = 1) -> Child:
    sun = (
        light.disc(760, 200, 40, mood.light)
        if mood.stars
        else light.glow(600, 420, 520, mood.light, 0.7)
    )
    return [
        light.sky(mood),
        sun,
        light.clouds(230, mood.light, seed, 0.16),
        land.distance(mood, seed=seed),
    ]


def _row(
    drawn: str, mood: Mood, places: Sequence[tuple[int, int, float]], share: float = 0.55
) -> Child:
    tinted = hazed(drawn, mood, 0.5, share)
    return [put(tinted, *it) for it in places]


def plain(mood: Mood) -> Child:
    return [_open_sky(mood), land.hill(590, 560, 600, mood.depth(0.45))]


def downs(mood: Mood) -> Child:
    return [
        _open_sky(mood, 4),
        land.hill(600, 540, 440, mood.depth(0.4)),
        folk.crowd(["warg-rider"], (620, 530), (1160, 450), 7, 0.6, mood.depth(0.55), flip=True),
        land.hill(520, 590, 620, mood.depth(0.55)),
    ]


def village(mood: Mood) -> Child:
    halls = (
        (330, 540, 0.4),
        (880, 540, 0.42),
        (600, 500, 0.62),
        (90, 560, 0.36),
        (1120, 560, 0.36),
    )
    return [plain(mood), _row(inked(sketch(pieces.HALL), 7), mood, halls, 0.4)]


def camp(mood: Mood) -> Child:
    tents = ((200, 560, 0.5), (400, 545, 0.55), (800, 545, 0.55), (1020, 560, 0.5), (600, 520, 0.8))
    return [
        plain(mood),
        _row(inked(sketch(pieces.TENT), 7), mood, tents),
        [light.fire(x, 618, 0.5) for x in (300, 715, 910)],
    ]


def forest(mood: Mood) -> Child:
    oaks = [(x, 620, 1.2 + x % 7 / 9) for x in (40, 290, 910, 1160)]
    return [
        _open_sky(mood, 2),
        land.forest(570, 220, mood.depth(0.35)),
        light.mist(600, 90, mood.sky[-1], 0.4),
        land.forest(630, 250, mood.depth(0.55)),
        _row(drawing("oak"), mood, oaks, 0.7),
    ]


def ford(mood: Mood) -> Child:
    river = "M560 540h70q-40 30 60 50t330 60H240q200-30 290-60t30-50z"
    return [
        _open_sky(mood, 3),
        land.spire(760, 520, 0.5, mood.depth(0.35)),
        land.hill(560, 540, 560, mood.depth(0.45)),
        shape(river, mix(mood.sky[-1], "#6fb0d8", 0.5)),
        stroke("M540 580h60M600 600h90M440 615h110", mood.light, 4, 0.7),
    ]


def fortress(mood: Mood) -> Child:
    """The Hornburg, with the Deeping Wall to its right."""
    return [
        light.sky(mood),
        light.glow(700, 330, 520, mood.light, 0.6),
        land.mountains(400, 260, mood.depth(0.15), mood.light, 5),
        land.ridge(520, 160, mood.depth(0.35), 2, 120),
        land.wall(640, 1200, 500, 640, mood.depth(0.55), 13),
        put(hazed(towers.hornburg(0, 0), mood, 0.45, 0.5), 680, 625, 0.27),
    ]


def slope(mood: Mood) -> Child:
    """The hill above the Deep, with riders along its crest."""
    return [
        light.sky(mood),
        light.rays(420, 330, "#ffffff", opacity=0.8),
        light.disc(420, 330, 50, "#fffbe6"),
        land.distance(mood),
        put(hazed(towers.hornburg(0, 0), mood, 0.3), 900, 590, 0.13),
        folk.crowd(["rider"], (0, 330), (640, 530), 15, 0.55, mood.depth(0.6)),
        shape("M0 320Q330 400 860 640H0z", mood.depth(0.55)),
    ]


def rampart(mood: Mood) -> Child:
    """The Deeping Wall from below."""
    ink = mood.depth(0.55)
    return [
        light.sky(mood),
        light.glow(600, 300, 520, mood.light, 0.5),
        land.mountains(380, 220, mood.depth(0.1), mood.light, 3),
        folk.crowd(["archer", "spearman"], (20, 372), (1180, 372), 24, 0.62, mood.depth(0.7)),
        land.wall(0, 1200, 350, 650, ink, 20),
        land.gate(600, 640, 70, mood.ink),
        [land.ladder(x, 650, 330, turn, mood.depth(0.9)) for x, turn in ((240, 9), (930, -8))],
    ]


def pelennor(mood: Mood) -> Child:
    return [
        _open_sky(mood, 6),
        land.mountains(480, 250, mood.depth(0.25), mood.light, 7),
        put(hazed(towers.white_city(0, 0), mood, 0.1, 0.3), 600, 520, 0.28),
        land.hill(590, 580, 590, mood.depth(0.45)),
        light.smoke(380, 580, 0.6, mood.depth(0.8), 0.6),
        folk.crowd(["pikeman", "uruk"], (640, 612), (1190, 612), 22, 0.42, mood.depth(0.6), True),
        folk.crowd(["rider"], (10, 612), (560, 612), 14, 0.42, mood.depth(0.6)),
    ]
