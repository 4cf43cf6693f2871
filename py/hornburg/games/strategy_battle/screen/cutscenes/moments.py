"""The great moments of a battle."""

from collections.abc import Callable

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.screen.art import pieces, towers
from hornburg.games.strategy_battle.screen.art.sketch import inked, sketch
from hornburg.games.strategy_battle.screen.cutscenes import stage
from hornburg.games.strategy_battle.screen.cutscenes.stage import (
    Place,
    company,
    field,
    player,
    verge,
)
from hornburg.ui import Child, Cutscene, Html
from hornburg.ui.cutscenes import folk, land, light, moving, music, put, shape, stroke
from hornburg.ui.cutscenes.light import DAWN, DUSK, FIRE, GLOOM, NIGHT, RADIANCE, STORM, Mood
from hornburg.ui.cutscenes.music import drums, roar, tune

_RIDER, _URUK = "rider-of-rohan+throwing-spears@horse", "uruk-hai-warrior+shield"
_GANDALF, _EOMER = "gandalf@shadowfax", "eomer+shield@firefoot"


def _set(place: Place, mood: Mood, players: Callable[[Mood], Child]) -> Callable[[], Child]:
    return lambda: [place(mood), field(mood), players(mood), verge(mood)]


def _breach() -> Child:
    gap = "M470 340l30 90-40 60 50 70-10 90h200l-14-100 44-60-36-70 40-80z"
    return [
        moving("shake", stage.rampart(FIRE), shape(gap, FIRE.sky[-1]), after=0.3),
        light.blast(600, 630, 1.15),
        field(FIRE),
        moving("charge", player(_URUK, 380, 730, 1.7, FIRE)),
        moving("charge-left", player("uruk-hai-berserker+torch", 820, 730, 1.8, FIRE, True)),
        verge(FIRE),
        light.flash(),
    ]


BREACH = Cutscene(
    "The wall is breached!", "Saruman’s fire tears open the Deeping Wall.", _breach, music.BLAST
)


def _gate() -> Child:
    planks = [
        put(shape("M-70-12h140l-14 12 14 12h-140z", "#6b451f"), x, y, turn=x * y)
        for x, y in ((470, 330), (730, 300), (560, 230), (680, 420), (420, 470), (790, 480))
    ]
    return [
        light.sky(FIRE),
        land.wall(0, 1200, 300, 660, FIRE.depth(0.6), 24),
        put(stage.hazed(towers.gateway(0, 0), FIRE, 0.5), 600, 650, 0.85),
        light.glow(600, 520, 330, FIRE.light),
        moving("shake", planks, after=0.2),
        field(FIRE),
        company(["uruk-hai-captain", _URUK, "uruk-hai-warrior+pike"], FIRE),
        verge(FIRE),
    ]


GATE = Cutscene(
    "The gate is broken",
    "The great gate splits apart. The way into the Hornburg is open.",
    _gate,
    drums("X..X..X", 0.2) + roar(1.2, 1.2, 1400, 120),
)


def _horn() -> Child:
    waves = [
        moving(
            "pulse",
            stroke(
                (
                    f"M{740 + 40 * n} {270 - 34 * n}q{60 + 24 * n} {60 + 30 * n} "
                    f"{20 + 6 * n} {130 + 76 * n}"
                ),
                DAWN.light,
                9 - n,
                0.8,
            ),
            after=-0.3 * n,
        )
        for n in range(5)
    ]
    horn = put(Html(inked(sketch(towers.HORN), 3)), 610, 440, 2.2)
    return [
        light.sky(DAWN),
        light.rays(730, 340, DAWN.light),
        land.distance(DAWN),
        waves,
        put(stage.hazed(towers.tower(0, 0, 520, 500), DAWN, 0.6, 0.4), 600, 990, 0.8),
        stroke("M560 500v110M670 470v140", DAWN.ink, 14),
        moving("shake", horn, player("gimli", 390, 640, 2.4, DAWN), after=0.5),
    ]


def _sunrise(mood: Mood) -> Child:
    return [
        light.rays(600, 330, "#ffffff", opacity=0.9),
        light.disc(600, 330, 70, "#fffbe6"),
        company([_EOMER, _RIDER, _RIDER, _RIDER, _RIDER], mood),
        light.flash("#fff3c8"),
    ]


#: By the name of what is done once in a game.
ONCE = {
    "horn": Cutscene(
        "The horn of Helm Hammerhand",
        "It sounds in the Deep one last time. This turn, the riders cause Terror.",
        _horn,
        music.HORN_CALL,
    ),
    "look-to-the-sun": Cutscene(
        "The sun rises",
        "The light blinds the Uruk-hai. This turn, they get -1 against riders who charge.",
        _set(stage.plain, DAWN, _sunrise),
        tune("choir", "G3+D4- B3+G4- D4+B4+G5-----") + tune("bell", ". . . . G5"),
    ),
    "time-of-the-orc": Cutscene(
        "The time of the Orc",
        "Gothmog drives his army forward. This turn, Orcs near him can re-roll To Wound.",
        _set(
            stage.pelennor,
            FIRE,
            lambda mood: company(
                ["gothmog", *["morannon-orc-warrior+shield+spear"] * 4], mood, True
            ),
        ),
        drums("XxXxXxX.X", 0.16) + tune("growl", "E2- G2- F2---"),
    ),
}


def _white_rider(mood: Mood) -> Child:
    return [
        light.rays(690, 330, "#ffffff", opacity=1),
        moving("pulse", light.glow(670, 330, 380, "#ffffff")),
        company([_GANDALF, _EOMER, _RIDER, _RIDER, _RIDER], mood),
        light.flash(),
    ]


def _mumakil(mood: Mood) -> Child:
    herd = [player("mumak", x, 640, 0.5, mood, True) for x in (230, 990)]
    return [
        moving(
            "charge-left",
            herd,
            moving("bob", player("royal-war-mumak", 650, 720, 0.8, mood, True)),
        ),
        player(_RIDER, 350, 750, 0.9, mood),
    ]


#: By the profile whose coming onto the table is one.
ARRIVALS = {
    "gandalf": Cutscene(
        "Gandalf has come",
        "At first light the White Rider is on the hill, with Éomer and all his riders.",
        _set(stage.plain, RADIANCE, _white_rider),
        music.WONDER + tune("horn", ". . . A3 D4 A4---", 0.2),
    ),
    "elfhelm": Cutscene(
        "Elfhelm has come",
        "Riders from Edoras reach the fords at last.",
        _set(
            stage.ford,
            DAWN,
            lambda mood: moving(
                "charge-left", company(["elfhelm@horse", *[_RIDER] * 4], mood, True)
            ),
        ),
        music.CHARGE,
    ),
    "royal-war-mumak": Cutscene(
        "The Mûmakil come",
        "The ground shakes. The great beasts of Harad crush all who stand in their way.",
        _set(stage.plain, DUSK, _mumakil),
        drums("X..X..X..X", 0.28) + tune("growl", "C3 Db3--- C3+Gb3----"),
    ),
}


def _fallen_mumak(mood: Mood) -> Child:
    dust = [light.glow(x, 660, 190, mood.sky[-1], 0.7, 0.6) for x in (330, 520, 720, 900)]
    beast = put(player("mumak", 0, 0, 0.72, mood, True), 680, 690, turn=-19)
    return [
        moving("shake", beast, after=0.4),
        land.hill(690, 670, 700, mood.depth(0.8)),
        moving("appear", dust, after=0.4),
        player(_RIDER, 830, 740, 1.2, mood, True),
    ]


MUMAK_FALLS = Cutscene(
    "A Mûmak falls",
    "The great beast crashes to the ground, with its tower and all who ride in it.",
    _set(stage.plain, DUSK, _fallen_mumak),
    tune("growl", "G3- E3- C3- G2---") + roar(1.4, 1.8, 300, 40),
)


def _stampede(mood: Mood) -> Child:
    fleeing = [player("haradrim-warrior+spear", x, 750, 1.1, mood) for x in (790, 880)]
    return [
        moving(
            "charge",
            moving("gallop", put(player("mumak", 0, 0, 0.75, mood), 560, 710, turn=-9)),
            fleeing,
        )
    ]


STAMPEDE = Cutscene(
    "Stampede!",
    "The Mûmak is mad with pain. It tramples friend and enemy alike.",
    _set(stage.plain, FIRE, _stampede),
    drums("XXxXXxXXxXX", 0.14) + tune("growl", "A3 Bb3-- A3 C4--"),
)


def broken(haradrim: bool) -> Cutscene:
    model = "haradrim-warrior+spear" if haradrim else "morannon-orc-warrior+shield"

    def rout(mood: Mood) -> Child:
        flag = put(folk.banner(0, 0, 330, "#b0262e", mood.ink), 470, 720, turn=38)
        runners = [
            player(model, x, y, size, mood)
            for x, y, size in ((720, 660, 1.4), (930, 680, 1.6), (790, 730, 2.1))
        ]
        return [flag, moving("charge", runners, player(_RIDER, 370, 720, 1.8, mood))]

    return Cutscene(
        "The Haradrim are Broken" if haradrim else "Gothmog’s army is Broken",
        "More than half are dead. From now on, each must pass a Courage test or flee.",
        _set(stage.pelennor, DAWN, rout),
        tune("horn", "D4 C4 A3 F3 D3---", 0.18) + drums("X.x.x..x...x", 0.18),
    )


CITY_SAFE = Cutscene(
    "The riders reach the city",
    "Rohan has cut through to Minas Tirith. That objective is won for good.",
    _set(
        stage.pelennor,
        RADIANCE,
        lambda mood: [
            player("rider-of-rohan+banner@horse", 400, 730, 1.7, mood),
            player(_RIDER, 810, 730, 1.7, mood, True),
        ],
    ),
    music.FANFARE + tune("bell", "C5- G4- C5- G4-", 0.2),
)
RIDE_OUT = Cutscene(
    "The King rides out",
    "Théoden mounts Snowmane, for wrath and for ruin.",
    _set(stage.fortress, DAWN, lambda mood: company(["theoden+shield@snowmane-armoured"], mood)),
    drums("xxX.xxX.xxX", 0.13) + tune("horn", "D3 A3 D4- F#4 A4---", 0.2),
)


def house_burns(house: str, raider: tuple[str, str] | None = None) -> Cutscene:
    """`raider` is the kind and the name of one who is no Wild Man."""
    kind = raider[0] if raider else "wild-man-of-dunland+flaming-brand"

    def blaze(mood: Mood) -> Child:
        return [
            light.smoke(620, 380, 1.1, mood.ink),
            put(stage.hazed(inked(sketch(pieces.HALL), 6), mood, 0.6, 0.3), 640, 490, 0.85),
            [
                put(moving("grow", light.fire(0, 0, size), after=0.2), x, y)
                for x, y, size in ((520, 480, 1.7), (660, 440, 2.6), (800, 500, 1.6))
            ],
            player(kind, 400, 730, 2.2, mood),
            light.embers(400, 150, 500, 350),
        ]

    who = f"{raider[1]} has" if raider else "The Wild Men have"
    words = f"{who} set {house} on fire."
    return Cutscene(
        "Fire!",
        words,
        _set(stage.plain, FIRE, blaze),
        roar(0, 2.2, 2400, 500) + tune("bell", "E5 E5 E5 E5", 0.3),
    )


def escape(kind: str) -> Cutscene:
    return Cutscene(
        f"{UNITS[kind].name} escapes",
        "He disappears under the dark trees of Fangorn.",
        _set(
            stage.forest,
            NIGHT,
            lambda mood: [
                light.embers(300, 350, 600, 300, "#dcf5b0"),
                moving("charge", player(kind, 600, 720, 3.4, mood)),
            ],
        ),
        tune("harp", "G4 A4 B4 D5 B4 D5 G5--", 0.15),
    )


def hero_falls(model: str, killer: str, fled: bool, place: Place) -> Cutscene:
    """`model` is as `stage.player` takes it. He is seen as he was, against the light."""
    unit = UNITS[model.partition("@")[0]]
    good = side_of(unit.profile) == GOOD
    mood = STORM if good else GLOOM if fled else DUSK

    def last_stand(mood: Mood) -> Child:
        if fled:
            return moving("charge", player(model, 660, 720, 2.6, mood))
        kneeling = put(
            player(unit.key, 0, 0, 3.3, mood, not good), 600, 730, turn=-16 if good else 16
        )
        return [
            light.glow(600, 480, 380, mood.light if good else "#e2261a", 0.9),
            moving("shake", kneeling),
            folk.arrows(330, 690, 540, 30, 9, 68, mood.ink),
            land.hill(740, 716, 740, mood.depth(0.9)),
            light.rain() if good else light.embers(350, 350, 500, 300),
        ]

    if fled:
        words, sound = (
            "His courage fails, and he leaves the battle.",
            tune("harp", "E4 D4 B3 G3 E3--", 0.16),
        )
    elif good:
        words, sound = (
            f"Killed by {killer}. " * bool(killer) + "His friends must fight on.",
            music.DIRGE,
        )
    else:
        words = f"Killed by {killer}. " * bool(killer) + "Evil has lost one of its leaders."
        sound = drums("X..X") + tune("growl", "A2- F2- D2---") + tune("horn", ". . . . D4 A4---")
    words = (
        words.replace("His ", "Her ").replace(" he ", " she ") if unit.profile == "eowyn" else words
    )
    return Cutscene(
        f"{unit.name} {'flees' if fled else 'falls'}", words, _set(place, mood, last_stand), sound
    )
