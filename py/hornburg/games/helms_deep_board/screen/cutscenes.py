"""A mission's opening, its great moments and its endings, acted by the miniatures."""

from collections.abc import Iterator, Sequence
from functools import partial

from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.screen.art.figures import miniature
from hornburg.ui import Child, Cutscene, h
from hornburg.ui.cutscenes import folk, land, light, moving, music, picture, put, shape, stroke
from hornburg.ui.widgets import capitalised

_HOST = ("uruk", "pikeman", "pikeman")
_GREEN, _BLACK = "#2f8a3c", "#1a1a20"
_WOOD = "currentColor"


def _cast(kinds: Sequence[str], side: str, most: int) -> list[str]:
    """One of each of a side's kinds, Leaders first."""
    own = dict.fromkeys(it for it in kinds if KINDS[it].side == side)
    return sorted(own, key=lambda it: not KINDS[it].leader)[:most]


def _line_up(kinds: Sequence[str], x: int, y: int, scale: float, cheering: bool = False) -> Child:
    drawn = []
    for place, kind in enumerate(kinds):
        figure = miniature(kind)
        motion = moving("gallop" if cheering else "rise", figure, after=0.13 * place)
        drawn.append(put(motion, x + 78 * scale * (place - (len(kinds) - 1) / 2), y, scale))
    return drawn


def valley() -> Child:
    """What lies round the board, where the screen is larger."""
    skies = [
        h("g", light.sky(mood, 360), land.distance(mood, 340), cls=name)
        for name, mood in (("by-day", light.DAY), ("by-night", light.NIGHT))
    ]
    far = h("g.far", land.forest(470, 120, _WOOD), land.hill(450, 480, 450, _WOOD))
    near = h("g.near", land.forest(700, 250, _WOOD), land.hill(670, 720, 670, _WOOD))
    return h(".valley", picture(skies, far, near, key="valley"), aria_hidden="true")


def _siege(kinds: Sequence[str]) -> Child:
    mood = light.NIGHT
    stone = mood.depth(0.45)
    return [
        [light.sky(mood, 480), light.disc(400, 130, 40, mood.light), land.distance(mood, 420)],
        [land.tower(x, 520, 120, 330, mood.depth(0.6)) for x in (130, 1070)],
        _line_up(_cast(kinds, ROHAN, 4), 595, 362, 1.6),
        [
            land.wall(-20, 1220, 355, 640, stone, 20),
            light.fire(250, 365, 0.6),
            light.fire(950, 365, 0.6),
        ],
        [land.ladder(x, 650, 300, turn, "#8a5a2b") for x, turn in ((330, 7), (880, -7))],
        [
            land.hill(620, 610, 620, mood.depth(0.85)),
            light.glow(600, 640, 560, "#ff7a1e", 0.5, 0.35),
        ],
        folk.crowd(_HOST, (0, 650), (1200, 650), 30, 0.9, mood.ink),
        [land.hill(660, 650, 660, mood.ink), _line_up(_cast(kinds, URUK, 3), 600, 690, 2)],
        light.rain(opacity=0.2),
    ]


def opening(title: str, story: str, kinds: Sequence[str], has_target: bool) -> Cutscene:
    aim = "Defeat every enemy Leader to win."
    aim += " The Uruk-hai also win by reaching the red target." * has_target
    return Cutscene(title, story, partial(_siege, kinds), music.MUSTER, aim)


def _gates() -> Child:
    mood = light.NIGHT
    stone = mood.depth(0.5)
    leaf = [
        shape("M0 0v-250l70-30V20z", "#6b4220"),
        stroke("M0-200l70-14M0-60l70 4", "#23180e", 12),
    ]
    return moving(
        "shake",
        [light.sky(mood), land.wall(-20, 1220, 190, 680, stone, 26)],
        [land.tower(x, 680, 170, 560, mood.depth(0.62)) for x in (290, 910)],
        [land.gate(600, 640, 250, "#ffd68a"), light.glow(600, 480, 420, "#ffb347", 0.8)],
        [
            put(leaf, 475, 640),
            put(leaf, 725, 640, flip=True),
            light.blast(600, 560, 0.55, "#6b4220"),
        ],
        land.hill(650, 640, 650, mood.ink),
        _line_up(("uruk-swordsman", "berserker", "uruk-swordsman"), 600, 690, 2),
        light.flash("#ffe08a"),
        after=0.3,
    )


GATES = Cutscene("The gates break", "The way into the castle is open.", _gates, music.BLAST)


def _fall(kind: str) -> Child:
    mood = light.STORM if KINDS[kind].side == ROHAN else light.DUSK
    cloth = _GREEN if KINDS[kind].side == ROHAN else _BLACK
    return [
        [light.sky(mood), land.distance(mood), land.hornburg(900, 600, 0.7, mood.depth(0.5))],
        [light.rays(590, 480, mood.light, 620, 0.4), land.hill(700, 610, 700, mood.depth(0.9))],
        put(folk.banner(0, 0, 380, cloth, mood.ink, flip=True), 700, 640, turn=14),
        put(moving("topple", miniature(kind), after=0.7), 700, 590, 3.4),
        put(moving("appear", put(miniature(kind), 0, 0, turn=-80), after=1.9), 700, 570, 3.4),
        [land.grass(720, mood.ink), KINDS[kind].side == ROHAN and light.rain()],
    ]


def fall(kind: str) -> Cutscene:
    ours = KINDS[kind].side == ROHAN
    words = f"The {'Rohirrim' if ours else 'Uruk-hai'} have lost a Leader."
    sound = music.DIRGE if ours else music.drums("X.x.x..X") + music.tune("growl", "G2- E2- C2---")
    return Cutscene(f"{capitalised(KINDS[kind].called)} falls", words, partial(_fall, kind), sound)


def _first_light() -> Child:
    mood = light.DAWN
    return [
        [light.sky(light.NIGHT), moving("appear", light.mist(540, 320, mood.sky[-2], 0.9))],
        [moving("rise", light.glow(430, 500, 380, mood.light)), land.distance(mood, 580)],
        [land.hornburg(780, 660, 1, mood.depth(0.8)), land.hill(690, 700, 690, mood.ink)],
        light.torches((0, 710), (1200, 710), 80, 60),
    ]


def dawn_nears(turns: int) -> Cutscene:
    words = f"If the attack stands still for {turns} more turns each, the Rohirrim win."
    return Cutscene("Dawn is near", words, _first_light, music.HORN_CALL)


def _triumph(side: str, kinds: Sequence[str]) -> Child:
    mood, cloth = (light.DAWN, _GREEN) if side == ROHAN else (light.FIRE, _BLACK)
    device = folk.WHITE_HORSE if side == ROHAN else folk.WHITE_HAND
    fires = [light.fire(x, 440, 1.3) for x in (400, 600, 800)]
    return [
        [light.sky(mood), light.rays(600, 420, mood.light), light.glow(600, 420, 460, mood.light)],
        [land.distance(mood), side == URUK and fires],
        [land.stronghold(600, 520, 0.95, mood.depth(0.55)), land.hill(700, 630, 700, mood.ink)],
        [folk.banner(x, 640, 300, cloth, mood.ink, device, x < 600) for x in (440, 760)],
        _line_up(_cast(kinds, side, 3), 590, 670, 2.1, cheering=True),
        light.embers(200, 150, 800, 500, mood.light),
    ]


def finale(side: str, standing: Sequence[str], words: str) -> Cutscene:
    """`standing` are the kinds of the figures that are left."""
    art = partial(_triumph, side, standing)
    if side == ROHAN:
        return Cutscene("Helm’s Deep stands", words, art, music.FANFARE)
    return Cutscene("Helm’s Deep is taken", words, art, music.DOOM)


def gallery() -> Iterator[Cutscene]:
    everyone = list(KINDS)
    yield opening("Fight for the Gates", "The Uruk-hai march up the causeway.", everyone, True)
    yield from (GATES, fall("gimli"), fall("general"), dawn_nears(5))
    yield from (finale(it, everyone, "The last Leader is defeated.") for it in (ROHAN, URUK))
