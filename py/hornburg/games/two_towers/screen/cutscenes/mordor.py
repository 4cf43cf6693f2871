"""The pictures for parts 10 to 12, and for the Enemy's triumphs anywhere."""

from hornburg.games.two_towers.screen.cutscenes.canvas import (
    close_up,
    country,
    piece,
    setting,
    veil,
)
from hornburg.ui import Child
from hornburg.ui.cutscenes import folk, land, light, moving
from hornburg.ui.cutscenes.light import DAWN, DUSK, FIRE, GLOOM, Mood

_CANDLE = "#c8ffe0"


def _travellers(x: float, y: float, scale: float, mood: Mood) -> Child:
    hobbits = [
        folk.figure("hobbit", x + it * scale, y, scale, mood.ink, rim=mood.light) for it in (0, 52)
    ]
    return moving("charge", hobbits)


def marshes() -> Child:
    return (
        setting("marsh fell"),
        piece("fell-beast", 760, 220, 1.1, GLOOM.ink),
        light.mist(640, 160, GLOOM.light, 0.3),
        land.hill(730, 700, 740, GLOOM.ink),
        _travellers(480, 712, 3.6, GLOOM),
        light.embers(100, 380, 1000, 300, _CANDLE),
    )


def sinking_ground() -> Child:
    return (
        setting("marsh:teal dusk"),
        light.mist(620, 140, DUSK.light, 0.3),
        land.grass(730, DUSK.ink, 70),
        _travellers(460, 730, 3.2, DUSK),
    )


def dead_faces() -> Child:
    return (
        setting("mere fell"),
        close_up("the-dead no:air & the-dead gondor-helm:iron & the-dead hood:slate", scale=5),
        light.mist(780, 200, _CANDLE, 0.4),
        light.embers(100, 200, 1000, 500, _CANDLE),
    )


def black_gate() -> Child:
    return (
        setting("black-gate gloom"),
        land.crag(620, 720, 1, GLOOM.ink),
        _travellers(440, 726, 3, DAWN),
    )


def ithilien() -> Child:
    column = folk.crowd(("spearman", "pikeman"), (520, 610), (1200, 600), 14, 0.7, "#5a1a1c")
    return (
        country(DUSK, (780, 400), 5),
        land.hill(600, 610, 590, DUSK.depth(0.45)),
        moving("drift", column),
        land.forest(720, 460, DUSK.ink, 0, 330),
        land.crag(560, 700, 1, DUSK.ink),
        moving("rise", folk.figure("archer", 500, 704, 3.1, DUSK.ink, rim=DUSK.light)),
    )


def oliphaunt() -> Child:
    return setting("forest dusk"), moving("shake", close_up("oliphaunt", scale=6.6), after=0.6)


def fallen_king() -> Child:
    return (
        setting("cross-roads dusk"),
        light.rays(300, 420, DAWN.light),
        close_up("frodo calm:blue & sam smile no:pack", scale=4.6),
    )


def gate_reached() -> Child:
    host = folk.crowd(("spearman", "pikeman"), (0, 800), (1200, 800), 16, 1.6, FIRE.ink)
    return setting("black-gate blaze"), moving("rise", host), light.embers(0, 200, 1200, 500)


def stairs() -> Child:
    return (
        setting("morgul fell"),
        piece("fell-beast", 440, 190, 1, GLOOM.ink),
        land.crag(700, 700, 1, GLOOM.ink, flip=True),
        _travellers(660, 706, 2.6, GLOOM),
        light.embers(300, 300, 600, 400, _CANDLE),
    )


def shelob() -> Child:
    return setting("webs gloom"), close_up("spider", "descend", 7), light.flash("#000000")


def cleft() -> Child:
    return (
        setting("cleft blaze"),
        close_up("spider strands", "grow", 6),
        light.embers(0, 200, 1200, 500),
    )


def phial() -> Child:
    return (
        setting("webs night"),
        light.rays(800, 560, "#ffffff", opacity=0.8),
        close_up("sam stern no:pack phial"),
        light.flash(),
    )


def smeagol() -> Child:
    return setting("river dusk"), close_up("smeagol")


def gollum() -> Child:
    return setting("cave fell"), close_up("stinker-gollum", "shake", 7), light.flash("#9cff9c")


def lost_in_the_dark() -> Child:
    return (
        setting("marsh gloom"),
        land.hill(730, 700, 740, GLOOM.ink),
        folk.figure("hobbit", 560, 712, 3.6, GLOOM.ink, rim=GLOOM.light),
        light.rain(),
        moving("appear", veil("#000000", 0.3)),
    )


def the_eye() -> Child:
    return (
        country(FIRE),
        light.rays(600, 240, FIRE.light, opacity=0.4),
        land.spire(600, 800, 1.1, FIRE.ink),
        light.eye(600, 240, 150),
        land.ridge(760, 90, FIRE.ink),
        light.embers(0, 300, 1200, 400),
    )


def ring_lost() -> Child:
    return country(FIRE), close_up("wraith", "appear"), light.ring(790, 600, 70)


def relic(words: str) -> Child:
    """What is left on a hill in the rain."""
    return (
        country(DUSK, (600, 440), 6),
        land.hill(720, 660, 720, DUSK.ink),
        close_up(words, "appear", 5.6),
        light.rain(),
    )
