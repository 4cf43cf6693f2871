"""The pictures for parts 7 to 9."""

from hornburg.games.two_towers.screen.cutscenes.canvas import close_up, country, piece
from hornburg.ui import Child
from hornburg.ui.cutscenes import folk, land, light, moving, paint, put, shape, stroke
from hornburg.ui.cutscenes.light import DAWN, DAY, DUSK, FIRE, GLOOM, NIGHT, STORM, Mood

_HOST = ("uruk", "pikeman", "uruk", "torchbearer")


def chase() -> Child:
    mood = DAWN
    hunters = (
        folk.figure("dwarf", 400, 700, 2.5, mood.ink, rim=mood.light),
        folk.figure("archer", 520, 690, 2.6, mood.ink, rim=mood.light),
        folk.figure("captain", 670, 680, 2.9, mood.ink, rim=mood.light),
    )
    return (
        country(mood, (760, 400)),
        land.hill(640, 610, 590, mood.depth(0.4)),
        moving("drift", folk.crowd(_HOST, (740, 606), (1100, 592), 16, 0.4, mood.depth(0.7))),
        land.crag(640, 680, 1, mood.ink),
        moving("charge", hunters),
    )


def orc_camp() -> Child:
    return (
        country(NIGHT, (380, 190), 3),
        land.forest(640, 260, NIGHT.depth(0.6)),
        land.hill(680, 650, 680, NIGHT.ink),
        [light.fire(x, 690, 1.3) for x in (330, 880)],
        folk.crowd(_HOST, (80, 700), (1150, 700), 12, 1.5, NIGHT.ink),
        close_up("uruk:umber lank handprint spikes cleaver"),
        light.embers(200, 300, 800, 400),
    )


def captives_freed() -> Child:
    return (
        country(DAWN, (600, 380)),
        light.rays(600, 380, DAWN.light),
        land.forest(700, 240, DAWN.depth(0.6)),
        close_up("aragorn smile & merry & pippin", scale=5),
    )


def captives_lost() -> Child:
    return (
        country(FIRE, seed=4),
        light.glow(600, 420, 380, FIRE.light, 0.6),
        land.spire(600, 620, 1.05, FIRE.depth(0.8)),
        land.hill(680, 630, 680, FIRE.ink),
        moving("charge", folk.crowd(_HOST, (120, 710), (960, 690), 11, 1.5, FIRE.ink)),
        light.embers(0, 200, 1200, 500),
    )


def _deep(mood: Mood, lit: bool = True) -> Child:
    return land.hornburg(680, 620, 1, mood.depth(0.7), lit), land.hill(640, 660, 640, mood.ink)


def eve_of_battle() -> Child:
    return (
        country(DUSK, (380, 400)),
        _deep(DUSK),
        light.torches((0, 660), (520, 670), 70, 40),
        folk.banner(350, 770, 420, "#2f6b3a", DUSK.ink),
        moving("rise", folk.figure("king", 500, 760, 2.8, DUSK.ink, rim=DUSK.light)),
    )


def assault() -> Child:
    return (
        country(STORM),
        light.lightning(420, 440),
        _deep(STORM),
        light.torches((0, 660), (1200, 660), 160, 60),
        moving("charge", folk.crowd(_HOST, (0, 800), (1100, 800), 12, 2, STORM.ink)),
        light.rain(),
        light.flash(),
    )


def ladders() -> Child:
    top, wall = 360, FIRE.depth(0.65)
    return (
        light.sky(FIRE),
        folk.crowd(
            ("spearman", "archer", "swordsman"), (150, top + 14), (1100, top + 14), 10, 1.2, wall
        ),
        land.wall(0, 1200, top, 800, wall, 26),
        light.glow(600, 760, 520, "#ff8a2a", 0.7),
        moving("rise", [land.ladder(x, 800, 470, 10, FIRE.ink) for x in (340, 580, 800)]),
        [folk.figure("uruk", x, y, 1.3, FIRE.ink) for x, y in ((372, 600), (630, 510), (822, 660))],
        folk.crowd(_HOST, (0, 830), (1200, 830), 14, 1.7, FIRE.ink),
        folk.arrows(300, 120, 600, 160, 14, 20, FIRE.ink),
        light.embers(0, 300, 1200, 400),
    )


def breach() -> Child:
    wall = NIGHT.depth(0.75)
    broken = [
        land.wall(0, 450, 430, 720, wall, 22),
        land.wall(750, 1200, 430, 720, wall, 22),
        shape("M448 450l36 70-20 40 60 160h-76zM752 450l-40 80 22 40-56 150h74z", wall),
    ]
    return (
        country(NIGHT),
        light.blast(600, 680, 1.25),
        moving("shake", broken, after=0.3),
        land.hill(700, 690, 700, NIGHT.ink),
        folk.crowd(_HOST, (100, 790), (1100, 790), 9, 1.5, NIGHT.ink),
        light.flash("#ffe9a0"),
    )


def riding_out() -> Child:
    riders = folk.crowd(["rider"], (60, 650), (1100, 660), 9, 1.2, DAWN.depth(0.7))
    king = folk.figure("horse-lord", 590, 720, 2.7, DAWN.ink, rim=DAWN.light)
    return (
        country(DAWN, (700, 400)),
        light.rays(700, 400, DAWN.light),
        land.hill(650, 640, 660, DAWN.depth(0.7)),
        moving("charge", riders, moving("gallop", king)),
        land.grass(720, DAWN.ink),
    )


def white_rider() -> Child:
    mood = light.RADIANCE
    return (
        country(mood, (600, 300)),
        light.rays(600, 300, mood.light, opacity=0.9),
        land.hill(640, 620, 640, mood.depth(0.5)),
        moving("charge", folk.crowd(["rider"], (0, 660), (1200, 660), 12, 1.1, mood.depth(0.7))),
        close_up("gandalf long:white robe:white no:hat lit-staff"),
    )


def deep_fallen() -> Child:
    return (
        country(FIRE),
        [light.smoke(x, 460, 1, FIRE.ink) for x in (380, 740)],
        _deep(FIRE, lit=False),
        [
            light.fire(x, y, size)
            for x, y, size in ((720, 250, 1), (560, 470, 1.2), (380, 540, 1.4))
        ],
        moving("rise", folk.crowd(_HOST, (0, 810), (1200, 810), 11, 1.9, FIRE.ink)),
        light.embers(0, 100, 1200, 600),
    )


def entmoot() -> Child:
    return (
        light.sky(GLOOM),
        light.rays(600, 120, GLOOM.light, opacity=0.35),
        land.forest(640, 420, GLOOM.depth(0.3)),
        [
            piece("tree-herd", x, 700, 2.2, GLOOM.depth(0.75), x > 600)
            for x in (150, 340, 860, 1050)
        ],
        land.hill(700, 690, 700, GLOOM.ink),
        close_up("treebeard", scale=5.6),
        light.embers(200, 200, 800, 500, GLOOM.light),
    )


def ents_march() -> Child:
    ents = [
        piece("tree-herd", x, y, size, DUSK.ink)
        for x, y, size in ((150, 720, 1.8), (440, 750, 2.7))
    ]
    return (
        country(DUSK, (560, 400), 2),
        land.spire(760, 620, 1, DUSK.depth(0.75)),
        land.wall(520, 1200, 570, 680, DUSK.depth(0.8), 12),
        [light.fire(x, 590, 0.7) for x in (640, 880)],
        land.hill(690, 670, 690, DUSK.ink),
        moving("charge", ents),
    )


def saruman() -> Child:
    return (
        country(STORM),
        light.rays(600, 400, "#c9a8ff", opacity=0.5),
        land.spire(390, 700, 1.2, STORM.depth(0.9)),
        light.lightning(800, 360),
        close_up("saruman", "appear"),
    )


def isengard_drowned() -> Child:
    ripples = "".join(f"M{x} {y}q30-14 60 0t60 0" for x, y in ((260, 680), (700, 660), (520, 740)))
    return (
        country(DAY, (820, 200), 2),
        land.spire(640, 640, 1.05, DAY.depth(0.85)),
        [light.smoke(x, 620, 0.6, "#ffffff", 0.5) for x in (420, 800)],
        shape("M0 610H1200V800H0z", paint("down", "#9cc6dc", "#24506c")),
        moving("drift", put(stroke(ripples, "#ffffff", 4, 0.6), 0, 0)),
        moving("rise", piece("tree-herd", 420, 790, 2.4, DAY.ink)),
    )
