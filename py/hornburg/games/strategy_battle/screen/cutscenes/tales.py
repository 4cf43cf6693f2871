"""Each scenario's opening and endings. One that has no tale here gets a plain one."""

from collections.abc import Sequence
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Scenario
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.screen.cutscenes import stage
from hornburg.ui import Child, Cutscene
from hornburg.ui.cutscenes import light, music
from hornburg.ui.cutscenes.light import DAWN, DAY, DUSK, FIRE, GLOOM, NIGHT, STORM, Mood


class Tale(NamedTuple):
    words: str
    #: What Good must do, and what Evil must.
    aims: tuple[str, str]
    #: The titles of Good's victory and of Evil's.
    victories: tuple[str, str]
    place: stage.Place = stage.plain
    mood: Mood = DAY
    #: For the horn.
    theme: str = "D3- A3- G3 A3 D4---"
    #: The profiles that lead each side in the pictures, where those are not its first Heroes.
    leads: tuple[str, ...] = ()


TALES = {
    "rampage-over-rohan": Tale(
        (
            "Saruman has sent the Wild Men down from the hills. "
            "They come with fire to a village of Rohan."
        ),
        (
            "Keep three of the five houses safe for 10 turns.",
            "Have three houses on fire when turn 10 ends.",
        ),
        ("The village is saved", "The Westfold burns"),
        stage.village,
        DUSK,
        "A3 C4 D4- C4 A3 G3 A3---",
    ),
    "the-prince-of-rohan": Tale(
        "The raiders sleep among the homes that they burned. Théodred has found their camp.",
        (
            "Destroy five tents and the banner. Théodred must live.",
            "Kill ten of the thirteen riders.",
        ),
        ("The camp is destroyed", "The raid fails"),
        stage.camp,
        NIGHT,
        "E3- B3- A3 G3 E3 B3---",
    ),
    "the-fords-of-isen": Tale(
        (
            "Saruman’s army has one order: kill the King’s son. "
            "Théodred stands in the river and waits."
        ),
        (
            "Hold the ford, and keep Théodred and Elfhelm alive for 12 turns.",
            "Kill them, take the ford and get across.",
        ),
        ("The fords are held", "The fords are lost"),
        stage.ford,
        STORM,
        "D3- F3 A3- G3 F3 E3 D3---",
    ),
    "ambush-at-night": Tale(
        (
            "Uglúk has made camp beside Fangorn, with two Hobbits tied up. "
            "In the dark, riders are closing in."
        ),
        (
            "Get both Hobbits into the forest, and kill three quarters of the enemy.",
            "Kill three quarters of Good’s army.",
        ),
        ("The Orcs are destroyed", "The riders are beaten"),
        stage.forest,
        NIGHT,
        "G3 . G3 Bb3 D4- C4 G3---",
        ("eomer", "merry", "pippin", "ugluk", "grishnakh"),
    ),
    "warg-attack": Tale(
        "The people of Edoras are on the road to Helm’s Deep. Then Wargs come over the hill.",
        ("Lose no more than two Heroes in 12 turns.", "Kill any three Heroes within 12 turns."),
        ("The road is open", "The wolves have fed"),
        stage.downs,
        DAY,
        "E3 E3 G3 E3 B3- A3 E4---",
        ("aragorn", "legolas", "theoden", "sharku"),
    ),
    "walls-of-helms-deep": Tale(
        (
            "The ladders are up, and the Elves are fighting on the wall. "
            "Below, the Uruk-hai carry fire to the culvert."
        ),
        (
            "Kill 35 enemies before the wall is blown up.",
            'Light a Demolition Charge within 1" of the culvert.',
        ),
        ("The wall stands", "The wall has fallen"),
        stage.rampart,
        STORM,
        "C3- G3- Ab3 G3 C4---",
        ("aragorn", "haldir", "gimli", "uruk-hai-berserker"),
    ),
    "ride-out-from-helms-deep": Tale(
        "The fortress is lost, and the sun is rising. Théoden opens the gate for one last charge.",
        ("Kill all 25 Uruk-hai. The horn can help you once.", "Kill all eight riders."),
        ("Forth Eorlingas!", "The last charge fails"),
        stage.fortress,
        DAWN,
        "D3 A3 D4- E4 F#4- D4 A4---",
        ("theoden", "aragorn", "gamling"),
    ),
    "eomers-return": Tale(
        (
            "It is dawn on the fifth day. Gandalf has brought Éomer’s riders, "
            "and the pikes of Isengard wait below."
        ),
        ("Kill 25 of the 33 Uruk-hai.", "Kill both Éomer and Gandalf."),
        ("Helm’s Deep is saved", "The pikes hold"),
        stage.slope,
        light.RADIANCE,
        "G3 B3 D4 G4- F#4 D4 G4---",
        ("gandalf", "eomer"),
    ),
    "siege-of-helms-deep": Tale(
        (
            "Ten thousand have marched from Isengard. Rohan must hold "
            "the wall and the keep until help comes."
        ),
        (
            "Hold more of the seven objectives. Gandalf comes on turn 10.",
            "Break the wall, take the keep and kill the Heroes.",
        ),
        ("The Hornburg stands", "The Hornburg falls"),
        stage.fortress,
        STORM,
        "A2- E3- A3- G3 E3 A3----",
        ("theoden", "aragorn", "legolas", "uruk-hai-captain", "uruk-hai-berserker"),
    ),
    "paths-of-the-druadan": Tale(
        (
            "The road to Gondor is watched. The Woses know a hidden "
            "way, but there are Orcs in the forest."
        ),
        ("Get nine Rohirrim off the south edge. Théoden must live.", "Kill nine Rohirrim first."),
        ("On to Gondor", "The forest is closed"),
        stage.forest,
        GLOOM,
        "F3 G3 Bb3- C4 Bb3 G3 F3---",
        ("ghan-buri-ghan", "theoden"),
    ),
    "ride-of-the-rohirrim": Tale(
        "Minas Tirith is burning. Horns sound in the north: Rohan has come at last.",
        (
            "Hold more of the five objectives after 10 turns.",
            "Do the same. The Mûmakil come on turn 3.",
        ),
        ("The city is saved", "Rohan rode in vain"),
        stage.pelennor,
        DAWN,
        "A3 D4- A3 D4 E4 F4- E4 D4 A4---",
        ("theoden", "eomer", "eowyn", "gothmog"),
    ),
}


def tale_of(setting: Scenario, scenario: str = "") -> Tale:
    """`scenario` is the id of a built-in one."""
    aim = "See the objectives under the table." if setting.script else "Destroy the enemy army."
    mood = NIGHT if setting.night else DAY
    plain = Tale(setting.story, (aim, aim), ("Good wins", "Evil wins"), mood=mood)
    return TALES.get(scenario, plain)


def cast_of(setting: Scenario, tale: Tale, side: str, dead: Sequence[str] = ()) -> list[str]:
    """A side's leads, then its other Heroes and its Warriors. Warriors stand in for the dead."""
    rows = [row for it in setting.groups if it.side == side for row in it.units]
    rows = [it for it in rows if not UNITS[it.kind].thing and UNITS[it.kind].radius < 100]
    rows = [it for it in rows if it.profile not in dead] or rows
    order = [*tale.leads, setting.general]
    rows.sort(
        key=lambda it: order.index(it.profile) if it.profile in order else 99 - UNITS[it.kind].hero
    )
    found = [*dict.fromkeys(it.kind + f"@{it.mount}" * bool(it.mount) for it in rows)]
    return found or ["warrior-of-rohan" if side == GOOD else "uruk-hai-warrior"]


def _weather(mood: Mood) -> Child:
    return [mood is STORM and light.rain(), mood is FIRE and light.embers(200, 300, 800, 400)]


def opening(setting: Scenario, tale: Tale) -> Cutscene:
    def art() -> Child:
        mood, sides = tale.mood, (cast_of(setting, tale, it) for it in (GOOD, EVIL))
        return [
            tale.place(mood),
            stage.field(mood),
            stage.facing(next(sides), next(sides), mood),
            stage.verge(mood),
            _weather(mood),
        ]

    good, evil = tale.aims
    sound = music.drums("X.x.X.xxX") + music.tune("horn", f". . {tale.theme}")
    return Cutscene(
        setting.title,
        tale.words,
        art,
        sound,
        good if good == evil else f"Good: {good} Evil: {evil}",
    )


def ending(
    setting: Scenario, tale: Tale, winner: str, words: str, dead: Sequence[str] = ()
) -> Cutscene:
    """With no `winner` it is a draw. `dead` are the profiles of the Heroes who fell."""
    mood = {GOOD: DAWN, EVIL: FIRE}.get(winner, DUSK)

    def art() -> Child:
        good, evil = (cast_of(setting, tale, it, dead) for it in (GOOD, EVIL))
        if winner == GOOD:
            players = [light.rays(600, 470, mood.light, opacity=0.4), stage.company(good, mood)]
        elif winner:
            fires = [
                [light.smoke(x, 620, 0.8, mood.ink), light.fire(x, 630, 1.5)] for x in (330, 880)
            ]
            players = [fires, stage.company(evil, mood, flip=True)]
        else:
            players = [stage.facing(good[:1], evil[:1], mood)]
        return [tale.place(mood), stage.field(mood), players, stage.verge(mood), _weather(mood)]

    if winner == GOOD:
        sound = (
            music.tune("horn", tale.theme, 0.2)
            + music.tune("harp", tale.theme, 0.2)
            + music.drums("X.....X.X", 0.2)
        )
    else:
        sound = music.tune("growl" if winner else "choir", tale.theme, 0.32) + music.drums(
            "X...X...X" * bool(winner)
        )
    title = {GOOD: tale.victories[0], EVIL: tale.victories[1]}.get(winner, "Neither side wins")
    return Cutscene(title, words, art, sound)
