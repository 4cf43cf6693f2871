"""The opening, the two jokers, the breach and the endings."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from hornburg.games.helms_deep_cards.manifest import MANIFEST
from hornburg.games.helms_deep_cards.rules.cards import BLACK_CARDS, GANDALF, NAMES, SARUMAN
from hornburg.games.helms_deep_cards.rules.state import BLACK, RED
from hornburg.games.helms_deep_cards.screen.narration import ENDINGS
from hornburg.ui import Child, Cutscene, h
from hornburg.ui.cutscenes import folk, land, light, moving, music, put, shape
from hornburg.ui.widgets import plural

_HOST = ("uruk", "pikeman", "pikeman")
_GREEN, _BLACK = "#2f7a40", "#1a1a20"
_AIMS = {
    RED: "You are Red. Shoot every black card before your last archer falls.",
    BLACK: "You are Black. Break through both walls, and destroy every archer.",
}


def _flung(cards: Sequence[str], y: int) -> Child:
    """The cards that a joker takes, tossed across the picture."""
    drawn = []
    for place, card in enumerate(cards):
        paper, ink = ("#1d1d24", "#f4f2ec") if card in BLACK_CARDS else ("#fbf3df", "#a81f17")
        name = "★" if card in (GANDALF, SARUMAN) else NAMES[card]
        face = [
            h("rect", x=-38, y=-52, width=76, height=104, rx=9, fill=paper, stroke="#f3cd74"),
            h("text", name, y=11, fill=ink, font_size=32, font_weight=700, text_anchor="middle"),
        ]
        off = place - (len(cards) - 1) / 2
        thrown = moving("descend", face, after=0.5 + 0.12 * place)
        drawn.append(put(thrown, 600 + 86 * off, y + 4 * off * off, turn=7 * off))
    return drawn


def _long_night() -> Child:
    mood = light.STORM
    return [
        [
            light.sky(mood, 480),
            light.clouds(150, mood.ink, opacity=0.45),
            light.lightning(820, 380),
        ],
        [land.distance(mood, 440), land.hill(500, 490, 500, mood.depth(0.6))],
        [
            light.glow(760, 560, 620, "#ff7a1e", 0.5, 0.3),
            light.torches((0, 500), (1200, 500), 420, 170),
        ],
        moving("charge", folk.arrows(640, 200, 420, 150, 9, -14, mood.light)),
        folk.banner(315, 660, 420, _GREEN, mood.ink, folk.WHITE_HORSE),
        folk.figure("archer", 740, 690, 2.3, mood.ink, rim=mood.light),
        folk.figure("archer", 490, 720, 3.6, mood.ink, rim=mood.light),
        [land.wall(-20, 1220, 640, 800, mood.ink, 46), light.rain()],
    ]


def opening(own: Collection[str]) -> Cutscene:
    """`own` are the seats at this device."""
    scenario = MANIFEST.scenarios[0]
    aim = _AIMS[next(iter(own))] if len(own) == 1 else scenario.story
    words = (
        "The army of Isengard has come to Helm’s Deep. Hearts are walls, and diamonds are archers."
    )
    return Cutscene(scenario.title, words, _long_night, music.MUSTER, aim)


def _white_rider(victims: Sequence[str]) -> Child:
    mood = light.DAWN
    rider = [
        light.glow(-30, -370, 110, "#ffffff"),
        folk.figure("white-rider", -3, 4, 2.3, "#8a7fa8"),
        folk.figure("white-rider", 0, 0, 2.3, "#ffffff"),
    ]
    return [
        [
            light.sky(mood),
            light.rays(600, 330, mood.light),
            light.glow(600, 520, 420, mood.light, 0.6),
        ],
        [land.distance(mood, 600), land.hill(430, 520, 700, mood.depth(0.55))],
        moving("charge", folk.crowd(["rider"], (-40, 435), (430, 490), 6, 0.8, mood.depth(0.55))),
        [land.crag(590, 520, 1.3, mood.depth(0.85)), put(moving("appear", rider), 640, 520)],
        folk.crowd(_HOST, (800, 720), (1220, 700), 9, 1.4, mood.ink),
        [land.ridge(740, 40, mood.ink), _flung(victims, 630), light.flash()],
    ]


def gandalf(victims: Sequence[str]) -> Cutscene:
    words = f"The red joker! He destroys {plural(len(victims), 'black card')} at once."
    sound = music.WONDER + music.tune("horn", ". . A3 D4- F#4 A4---")
    return Cutscene("Gandalf rides in", words, partial(_white_rider, victims), sound)


def _sorcery(victims: Sequence[str]) -> Child:
    mood = light.FIRE
    return [
        [light.sky(mood, 640), light.clouds(170, mood.ink, 3), land.distance(mood, 640)],
        [land.spire(900, 640, 1.1, mood.depth(0.6)), light.rays(700, 190, "#ffd257", 600)],
        [light.fire(330, 600, 2.2), light.fire(860, 620, 1.7), land.crag(600, 560, 1.1, mood.ink)],
        put(moving("grow", light.glow(0, 0, 190, "#fff3c0"), after=0.3), 700, 160),
        folk.figure("sorcerer", 600, 565, 3.1, mood.ink, rim=mood.light),
        [land.ridge(700, 70, mood.ink, 4), light.embers(200, 200, 800, 450), _flung(victims, 630)],
        light.flash("#ff9a2a"),
    ]


def saruman(victims: Sequence[str]) -> Cutscene:
    words = "The black joker! His fire takes the top two cards of every archer pile."
    sound = music.DOOM + music.roar(0.4, 1.8, 2400, 300)
    return Cutscene("Saruman’s fire", words, partial(_sorcery, victims), sound)


def _breach() -> Child:
    mood = light.NIGHT
    stone = mood.depth(0.85)
    return moving(
        "shake",
        [light.sky(mood), land.distance(mood, 520), light.blast(600, 640, 1.15)],
        [land.wall(-20, 410, 400, 720, stone, 22), land.wall(790, 1220, 400, 720, stone, 22)],
        shape(
            "M405 420l34 50-14 40 50 46 4 60 70 40 110 4 60-50 10-60 44-40-8-50 30-40v300H405z",
            stone,
        ),
        [folk.figure("archer", x, 410, 1, stone, x > 600) for x in (210, 340, 880, 1010)],
        moving("rise", folk.crowd(_HOST, (150, 760), (1080, 760), 15, 1.5, mood.ink), after=0.8),
        [land.ridge(770, 30, mood.ink), light.embers(350, 200, 500, 400), light.flash("#ffe08a")],
        after=0.3,
    )


BREACH = Cutscene("The wall is breached", "Black can now attack the archers.", _breach, music.BLAST)


def _dawn() -> Child:
    mood = light.DAWN
    return [
        [
            light.sky(mood),
            light.rays(560, 380, mood.light),
            moving("rise", light.disc(560, 380, 62, mood.light)),
        ],
        [light.clouds(200, mood.light, 2, 0.25), land.distance(mood, 580)],
        land.hornburg(780, 680, 0.85, mood.depth(0.6), lit=False),
        [
            land.crag(470, 640, 1, mood.ink),
            folk.banner(580, 655, 200, _GREEN, mood.ink, folk.WHITE_HORSE),
        ],
        folk.figure("king", 490, 645, 2.7, mood.ink, rim=mood.light),
        land.grass(740, mood.ink),
    ]


def _ruin(taken: bool) -> Child:
    mood = light.FIRE if taken else light.DUSK
    victor = [
        folk.banner(735, 740, 270, _BLACK, mood.ink, folk.WHITE_HAND),
        folk.figure("uruk", 480, 700, 3, mood.ink, rim=mood.light),
        folk.crowd(_HOST, (640, 760), (1220, 740), 10, 1.3, mood.ink),
    ]
    return [
        [light.sky(mood), land.distance(mood), light.smoke(720, 400, 1.1, mood.ink, 0.6)],
        [light.fire(x, y, size) for x, y, size in ((700, 450, 1.4), (860, 420, 1), (300, 570, 1))],
        [
            land.hornburg(720, 640, 0.95, mood.depth(0.7), lit=False),
            land.hill(670, 680, 740, mood.ink),
        ],
        victor
        if taken
        else [folk.figure("fallen", x, 672, 1.6, mood.ink, x > 600) for x in (420, 700)],
        light.embers(200, 150, 900, 500),
    ]


def finale(reason: str) -> Cutscene:
    words = ENDINGS[reason]
    if reason == "archers-destroyed":
        return Cutscene("The fortress falls", words, partial(_ruin, True), music.DOOM)
    if reason == "both-destroyed":
        return Cutscene("Nobody is left", words, partial(_ruin, False), music.DIRGE)
    return Cutscene("Dawn", words, _dawn, music.FANFARE)


def gallery() -> Iterator[Cutscene]:
    yield opening([RED])
    yield gandalf(("KS", "10C", "4S", "AC", "7S", "2C"))
    yield saruman(("QD", "3D", "9D", "AD", "5D", "10D"))
    yield BREACH
    yield from map(finale, ENDINGS)
