"""The pictures of each side's opening, and of the four endings as each side sees them."""

from hornburg.games.war_of_the_ring.screen.drawings import props
from hornburg.games.war_of_the_ring.screen.drawings.moments import (
    MEN,
    ORCS,
    backdrop,
    host,
    sacked,
)
from hornburg.ui import Child
from hornburg.ui.cutscenes import folk, land, light, moving, paint, put, shape
from hornburg.ui.cutscenes.light import DAWN, DUSK, FIRE, GLOOM, NIGHT, STORM

_NINE = ("captain", "herald", "hobbit", "hobbit", "dwarf", "hobbit", "hobbit", "archer", "wizard")


def setting_out() -> Child:
    walkers = [
        folk.figure(kind, 345 + 62 * n, 642 + (n - 4) ** 2 * 0.9, 1.25, DAWN.ink, rim=DAWN.light)
        for n, kind in enumerate(_NINE)
    ]
    return [
        light.sky(DAWN),
        light.clouds(250, DAWN.light, 2, 0.16),
        land.volcano(840, 500, 0.4, DAWN.depth(0.15)),
        land.distance(DAWN, 600, 3),
        light.glow(600, 580, 420, DAWN.light, 0.9, 0.4),
        moving("appear", light.ring(580, 250, 105), after=0.4),
        moving("appear", walkers),
        land.hill(720, 640, 720, DAWN.ink),
        land.forest(760, 380, DAWN.ink, -20, 200),
    ]


def mustering() -> Child:
    return [
        backdrop(FIRE, 2),
        land.volcano(300, 600, 0.7, FIRE.depth(0.45)),
        props.dark_tower(620, 680, 1.08, FIRE.depth(0.8)),
        props.fell_beast(820, 300, 0.35, FIRE.ink, flip=True),
        props.fell_beast(420, 220, 0.25, FIRE.ink, flip=True),
        light.torches((0, 630), (1200, 630), 120, 50),
        host(ORCS, FIRE, flip=True),
        [props.eye_banner(x, 790, 270, FIRE.ink) for x in (360, 790)],
    ]


def ring_melts() -> Child:
    return [
        light.sky(DAWN),
        light.rays(600, 330, DAWN.light),
        light.blast(600, 350, 0.6),
        land.volcano(600, 680, 1.05, DAWN.depth(0.75)),
        moving("descend", light.ring(600, 230, 62)),
        moving(
            "charge", props.eagle(400, 250, 0.8, DAWN.ink), props.eagle(810, 190, 0.55, DAWN.ink)
        ),
        light.glow(600, 700, 420, "#ff8a2a", 0.9, 0.4),
        land.crag(600, 700, 1, DAWN.ink),
        [folk.figure("hobbit", x, 703, 2, DAWN.ink, x > 600, DAWN.light) for x in (555, 640)],
        light.embers(200, 200, 800, 450),
    ]


def tower_falls() -> Child:
    tower = props.dark_tower(0, 0, 1, STORM.ink, awake=False)
    return [
        backdrop(STORM, 2),
        land.volcano(250, 600, 0.7, STORM.depth(0.5)),
        light.lightning(470, 430),
        put(moving("shake", tower), 520, 720, turn=24),
        light.blast(560, 660, 0.7, STORM.ink),
        [light.smoke(x, 720, 0.8, STORM.sky[-1], 0.5) for x in (360, 760)],
        land.ridge(760, 80, STORM.ink, 5),
        light.flash(),
    ]


def ring_claimed() -> Child:
    return [
        light.sky(FIRE, 760),
        light.eye(600, 220, 190),
        props.fell_beast(360, 400, 0.45, FIRE.ink),
        props.fell_beast(840, 380, 0.5, FIRE.ink, flip=True),
        light.glow(600, 600, 300, "#ffd257"),
        land.crag(600, 690, 1, FIRE.ink),
        folk.figure("hobbit", 600, 692, 3.4, FIRE.ink, rim=FIRE.light),
        moving("grow", light.ring(604, 570, 30)),
        props.gollum(420, 716, 1.7, FIRE.ink),
        light.embers(200, 300, 800, 450),
    ]


def ring_returns() -> Child:
    return [
        backdrop(GLOOM, 4),
        light.rays(600, 220, "#ffb52e"),
        props.dark_tower(600, 700, 1, GLOOM.depth(0.85)),
        moving("descend", light.ring(600, 222, 150)),
        land.hill(720, 700, 720, GLOOM.ink),
        [
            folk.figure("wraith", 330 + 68 * n, 740, 1.5, GLOOM.ink, n > 4, "#ffb52e")
            for n in range(9)
        ],
    ]


def west_in_ruins() -> Child:
    return [
        backdrop(NIGHT, 3),
        [light.smoke(x, 500, 1.1, NIGHT.ink, 0.7) for x in (620, 800)],
        light.glow(720, 520, 360, "#ff6a1a", 0.8),
        props.stronghold("minas-tirith", 720, 640, 3.4, "#1c0e14", 0.75),
        [light.fire(*it) for it in ((620, 590, 0.9), (730, 440, 0.7), (830, 620, 1.1))],
        props.fell_beast(480, 230, 0.5, NIGHT.ink),
        land.hill(660, 650, 700, NIGHT.depth(0.85)),
        land.crag(440, 690, 1, NIGHT.ink),
        put(props.tree_banner(0, 0, 220, NIGHT.ink), 340, 705, turn=-20),
        folk.figure("mourner", 450, 692, 2, NIGHT.ink, rim="#ff9a2a"),
    ]


def west_conquered() -> Child:
    return sacked("minas-tirith"), moving("charge", props.fell_beast(740, 220, 0.7, FIRE.ink, True))


def west_triumphant() -> Child:
    return [
        light.sky(DAWN),
        light.rays(520, 430, DAWN.light),
        light.disc(520, 430, 70, DAWN.light),
        land.distance(DAWN, 600, 4),
        light.smoke(830, 400, 0.8, DAWN.ink, 0.4),
        props.dark_tower(830, 640, 0.7, DAWN.depth(0.5), awake=False),
        host(MEN, DAWN),
        land.crag(540, 650, 1, DAWN.ink),
        props.tree_banner(380, 680, 300, DAWN.ink),
        folk.figure("horse-lord", 540, 648, 2.2, DAWN.ink, rim=DAWN.light),
    ]


def shadow_routed() -> Child:
    return [
        backdrop(DUSK, 6),
        shape("M0 0H520L0 640z", paint("down", DUSK.light), 0.35),
        light.smoke(700, 420, 1, DUSK.ink, 0.6),
        props.stronghold("morannon", 680, 650, 3.8, "#2a1224", 0.55),
        [light.fire(x, 640, 1.3) for x in (620, 800)],
        land.hill(670, 650, 670, DUSK.depth(0.85)),
        moving("charge", folk.crowd(("rider",), (-40, 740), (540, 730), 6, 1.35, DUSK.ink)),
        put(props.eye_banner(0, 0, 240, DUSK.ink), 700, 740, turn=48),
        folk.crowd(ORCS[:1], (860, 740), (1200, 740), 5, 1.2, DUSK.ink),
        land.hill(745, 735, 745, DUSK.ink),
    ]
