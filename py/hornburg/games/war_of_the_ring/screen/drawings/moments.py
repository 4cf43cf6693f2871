"""The pictures of the great moments."""

from hornburg.games.war_of_the_ring.screen.drawings import props
from hornburg.ui import Child
from hornburg.ui.cutscenes import folk, land, light, moving, paint, put, shape, stroke
from hornburg.ui.cutscenes.light import DAWN, DAY, DUSK, FIRE, GLOOM, NIGHT, RADIANCE, STORM, Mood

ORCS, MEN = ("uruk", "pikeman", "torchbearer"), ("spearman", "swordsman", "spearman", "archer")
_SHAPES = {
    "gandalf-the-grey": "wizard",
    "gandalf-the-white": "wizard",
    "strider": "captain",
    "aragorn": "king",
    "boromir": "herald",
    "legolas": "archer",
    "gimli": "dwarf",
    "meriadoc": "hobbit",
    "peregrin": "hobbit",
}


def backdrop(mood: Mood, seed: int = 1) -> Child:
    return (
        light.sky(mood),
        light.clouds(210, mood.light, seed, 0.13),
        land.distance(mood, 560, seed),
    )


def host(kinds: tuple[str, ...], mood: Mood, flip: bool = False) -> Child:
    """Two ranks in the foreground."""
    return [
        land.hill(690, 670, 690, mood.depth(0.85)),
        folk.crowd(kinds, (0, 690), (1200, 690), 34, 0.7, mood.depth(0.85), flip),
        moving(
            "charge-left" if flip else "charge",
            folk.crowd(kinds, (-40, 790), (1240, 790), 15, 1.45, mood.ink, flip),
        ),
        land.hill(775, 785, 775, mood.ink),
    ]


def sacked(region: str) -> Child:
    return [
        backdrop(FIRE, len(region)),
        [light.smoke(x, 440, 1, FIRE.ink, 0.6) for x in (470, 720)],
        light.glow(600, 480, 460, "#ff8a2a", 0.8),
        props.stronghold(region, 600, 650, 4.2, "#3a0e08", 0.62),
        [light.fire(*it) for it in ((440, 570, 1.2), (650, 480, 0.9), (770, 620, 1.5))],
        host(ORCS, FIRE, flip=True),
        moving("rise", props.eye_banner(380, 790, 330, FIRE.ink)),
        light.embers(200, 200, 800, 500),
    ]


def stormed(region: str) -> Child:
    return [
        light.sky(DAWN),
        light.rays(600, 430, DAWN.light),
        light.glow(600, 430, 420, DAWN.light),
        land.distance(DAWN, 570, len(region)),
        props.stronghold(region, 600, 650, 4.2, "#4a3454", 0.45),
        host(MEN, DAWN),
        moving("rise", props.tree_banner(370, 790, 330, DAWN.ink)),
    ]


def white_rider() -> Child:
    mood = RADIANCE
    return [
        backdrop(NIGHT, 4),
        land.forest(700, 330, NIGHT.depth(0.5)),
        moving("appear", light.rays(600, 340, mood.light, opacity=0.8)),
        light.glow(600, 380, 430, "#dcebff"),
        land.forest(800, 640, NIGHT.ink, -40, 250),
        land.forest(800, 640, NIGHT.ink, 980, 1240),
        land.crag(640, 620, 1, NIGHT.ink),
        moving("appear", folk.figure("white-rider", 620, 640, 2.5, "#ffffff"), after=0.3),
        light.embers(380, 200, 460, 400, "#ffffff"),
        light.flash(),
    ]


def crowning() -> Child:
    steps = "M0 800V730H380v-26h50v-26h50v-26h240v26h50v26h50v26H1200V800z"
    return [
        backdrop(DAY, 3),
        light.rays(600, 230, DAY.light),
        props.stronghold("minas-tirith", 600, 680, 5, "#c4dcd4", 0.35),
        light.mist(690, 200, DAY.sky[-1], 0.7),
        shape(steps, DAY.ink),
        folk.crowd(MEN, (0, 735), (370, 735), 8, 1.2, DAY.ink),
        folk.crowd(MEN, (840, 735), (1200, 735), 8, 1.2, DAY.ink, flip=True),
        props.tree_banner(410, 710, 290, DAY.ink, flip=True),
        props.tree_banner(790, 710, 290, DAY.ink),
        folk.figure("captain", 600, 654, 2.7, DAY.ink, rim=DAY.light),
        moving(
            "descend",
            light.glow(602, 370, 110, "#ffe27a"),
            props.crown(602, 394, 0.6, "#f5b91e", True),
        ),
        light.embers(300, 150, 600, 500, "#ffffff"),
    ]


def witch_king() -> Child:
    return [
        backdrop(GLOOM, 2),
        light.disc(600, 290, 130, GLOOM.light),
        shape("M776 420L750 0h100L824 420z", paint("up", "#7dffc0"), 0.6),
        props.stronghold("minas-morgul", 800, 680, 2.6, "#0b1d19", 0.6),
        host(ORCS, GLOOM),
        moving("charge", props.fell_beast(590, 350, 1.3, GLOOM.ink)),
    ]


def saruman() -> Child:
    return [
        backdrop(STORM, 5),
        light.lightning(430, 400),
        light.glow(740, 640, 380, "#ff7a1e", 0.6),
        land.spire(760, 660, 1.15, STORM.depth(0.75)),
        land.hill(670, 650, 670, STORM.depth(0.8)),
        light.torches((500, 670), (1200, 670), 110, 70),
        folk.crowd(("pikeman", "uruk"), (560, 790), (1200, 790), 16, 0.9, STORM.ink, flip=True),
        land.crag(500, 640, 1, STORM.ink),
        light.glow(490, 470, 220, STORM.light, 0.5),
        moving("appear", props.wizard(490, 642, 2.9, "#b9c0c4", "#ffffff")),
    ]


def black_gate() -> Child:
    return [
        backdrop(FIRE, 6),
        props.stronghold("morannon", 600, 660, 5, "#1c0808", 0.6),
        moving(
            "appear", shape("M570 660V390h60v270z", "#ffae3a"), light.glow(600, 560, 300, "#ff8a2a")
        ),
        land.hill(660, 655, 660, FIRE.depth(0.85)),
        shape("M570 657h60l190 143H380z", paint("down", "#ffae3a"), 0.7),
        moving("appear", folk.figure("horse-lord", 600, 720, 1.9, FIRE.ink), after=0.4),
        props.eye_banner(400, 790, 260, FIRE.ink, flip=True),
        props.eye_banner(800, 790, 260, FIRE.ink),
    ]


def minion_falls(minion: str) -> Child:
    """The Witch-king and the Mouth leave nothing but a crown."""
    victor = folk.figure("captain", 450, 690, 2.7, DAWN.ink, rim=DAWN.light)
    if minion == "saruman":
        return [
            backdrop(DAWN, 5),
            light.smoke(700, 560, 1, DAWN.ink, 0.4),
            land.spire(700, 660, 1.15, DAWN.depth(0.7)),
            shape("M0 640H1200V800H0z", paint("down", "#e8b48a", "#3a3556")),
            put(
                moving("descend", props.wizard(0, 0, 1.2, "#d9d5ca", "#ffffff")), 770, 330, turn=125
            ),
            land.hill(670, 700, 790, DAWN.ink),
            victor,
        ]
    return [
        backdrop(DAWN, 2),
        light.rays(700, 480, DAWN.light),
        light.smoke(720, 660, 0.9, DAWN.ink, 0.45),
        moving("sink", folk.figure("wraith", 720, 690, 3.4, DAWN.ink, flip=True), after=0.5),
        land.hill(700, 680, 700, DAWN.ink),
        shape("M610 690q40-40 80-26 40-26 80 4 40-6 70 22z", DAWN.ink),
        moving("descend", props.crown(715, 660, 0.9, DAWN.depth(0.9), False, 18), after=1),
        victor,
        light.flash(),
    ]


def companion_falls(companion: str) -> Child:
    ghost = folk.figure(_SHAPES[companion], 600, 500, 3, DUSK.light)
    return [
        backdrop(DUSK, len(companion)),
        light.glow(600, 380, 300, DUSK.light, 0.5),
        moving("rise", put(moving("pulse", ghost), 0, 0)),
        light.mist(540, 130, DUSK.sky[-1], 0.8),
        land.hill(740, 670, 740, DUSK.ink),
        shape("M510 680q90-80 180 0z", DUSK.ink),
        shape("M572 650l6-70 20-16 24 18 8 68z", DUSK.ink),
        folk.figure("hobbit", 440, 682, 2, DUSK.ink, rim=DUSK.light),
        folk.figure("hobbit", 760, 682, 2, DUSK.ink, True, DUSK.light),
        land.grass(740, DUSK.ink),
    ]


def hobbits(x: float, y: float, scale: float, mood: Mood) -> Child:
    return [
        folk.figure("hobbit", x - 34 * scale, y + 3, scale, mood.ink, rim=mood.light),
        folk.figure("hobbit", x, y, scale, mood.ink, rim=mood.light),
        moving("pulse", light.glow(x + 5 * scale, y - 38 * scale, 9 * scale, "#ffd257")),
    ]


def revealed() -> Child:
    return [
        backdrop(DUSK, 8),
        props.dark_tower(770, 690, 1, DUSK.depth(0.6)),
        land.ridge(690, 80, DUSK.depth(0.75), 3),
        moving(
            "appear", shape("M770 212L270 640l330 90z", paint("down", "#ffd257", "#ff5a14"), 0.5)
        ),
        put(moving("grow", light.eye(0, 0, 105)), 770, 212),
        light.glow(450, 620, 200, "#ffd257", 0.8),
        land.crag(480, 680, 1, DUSK.ink),
        hobbits(490, 680, 2.4, DUSK),
    ]


def mordor() -> Child:
    return [
        light.sky(FIRE),
        light.smoke(690, 300, 1.2, FIRE.ink, 0.7),
        props.dark_tower(880, 600, 0.62, FIRE.depth(0.5)),
        land.volcano(680, 620, 0.95, FIRE.depth(0.6)),
        land.ridge(680, 60, FIRE.depth(0.75), 4),
        light.torches((500, 690), (1200, 690), 90, 70),
        light.glow(420, 560, 240, "#ff8a2a", 0.7),
        land.crag(440, 640, 1, FIRE.ink),
        moving("appear", hobbits(460, 640, 2.3, FIRE)),
        light.embers(300, 200, 700, 450),
    ]


def shelob() -> Child:
    spokes = "".join(
        f"M600 180L{x} {y}"
        for x, y in ((0, 0), (0, 300), (60, 760), (1140, 760), (1200, 300), (1200, 0))
    )
    turns = "".join(f"M{600 - r} 180a{r} {r * 0.8} 0 0 0 {2 * r} 0" for r in range(120, 700, 70))
    return [
        light.sky(GLOOM, 760),
        stroke(spokes + turns, GLOOM.light, 2, 0.25),
        shape("M0 0H330Q120 260 250 800H0zM1200 0H870q210 260 80 800h250z", GLOOM.ink),
        moving("descend", props.spider(600, 340, 1.05, GLOOM.ink)),
        light.glow(626, 600, 240, "#ffffff", 0.9),
        land.hill(730, 700, 730, GLOOM.ink),
        folk.figure("hobbit", 585, 704, 2, GLOOM.ink),
        light.disc(624, 586, 7, "#ffffff"),
    ]


def balrog() -> Child:
    pillars = "".join(f"M{x} 0h70v800h-70z" for x in (40, 200, 930, 1090))
    return [
        light.sky(FIRE, 700),
        shape(pillars, FIRE.depth(0.8)),
        light.glow(680, 420, 420, "#ff8a2a"),
        [light.fire(x, 690, 2.4) for x in (540, 690, 830)],
        moving("rise", props.balrog(680, 650, 1.15, FIRE.ink)),
        shape("M0 660Q600 620 1200 660V800H1050Q600 590 150 800H0z", FIRE.ink),
        hobbits(420, 646, 1.5, FIRE),
        light.embers(300, 150, 700, 500),
    ]


def ents() -> Child:
    return [
        backdrop(NIGHT, 7),
        light.disc(560, 270, 100, NIGHT.light),
        land.spire(820, 650, 0.95, NIGHT.depth(0.55)),
        light.fire(830, 660, 0.9),
        land.forest(680, 170, NIGHT.depth(0.7), 0, 640),
        moving(
            "charge",
            props.ent(330, 710, 0.9, NIGHT.depth(0.85)),
            props.ent(690, 700, 0.7, NIGHT.depth(0.85)),
        ),
        land.hill(700, 690, 700, NIGHT.depth(0.85)),
        moving("charge", props.ent(500, 750, 1.45, NIGHT.ink)),
        land.grass(745, NIGHT.ink),
    ]
