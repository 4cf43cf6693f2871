"""The points battles' tales and moments, which any two armies may play."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Scenario
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.core.traits import GENERAL
from hornburg.games.strategy_battle.screen.art import markers
from hornburg.games.strategy_battle.screen.cutscenes import stage
from hornburg.games.strategy_battle.screen.cutscenes.tales import Tale, cast_of
from hornburg.ui import Child, Cutscene
from hornburg.ui.cutscenes import folk, light, moving, put
from hornburg.ui.cutscenes.light import DAWN, DAY, DUSK, FIRE, GLOOM, STORM, Mood
from hornburg.ui.cutscenes.music import drums, tune


def _props(thing: str, *places: tuple[int, int, float, str]) -> stage.Place:
    def draw(mood: Mood) -> Child:
        drawn = [
            put(stage.hazed(markers.drawing(thing, side), mood, 0.5, 0.3), x, y, size)
            for x, y, size, side in places
        ]
        return [stage.plain(mood), drawn]

    return draw


_FLAGS = _props(
    markers.STANDARD,
    *((x, 590, 0.7, side) for x, side in ((130, GOOD), (380, GOOD), (800, EVIL), (1050, EVIL))),
    (590, 575, 1.2, ""),
)
_HILL = _props(markers.STANDARD, (585, 570, 1.7, ""))
_STORES = _props(
    markers.SUPPLIES, (200, 590, 1.1, GOOD), (600, 570, 1.4, ""), (990, 590, 1.1, EVIL)
)


def _misty(mood: Mood) -> Child:
    return [stage.forest(mood), light.mist(520, 160, mood.light, 0.45)]


def _tale(
    words: str, aim: str, victories: tuple[str, str], place: stage.Place, mood: Mood, theme: str
) -> Tale:
    return Tale(words, (aim, aim), victories, place, mood, theme)


#: By the id of a script.
TALES = {
    "domination": _tale(
        "Five places command this country. Both armies have marched all night to take them.",
        'Have the most models within 3" of each marker when an army is down to a quarter.',
        ("The land is held", "The land is overrun"),
        *(_FLAGS, DAY, "D3 F3 A3- D4- C4 A3 D4---"),
    ),
    "to-the-death": _tale(
        "There is no ground to win here, and no way back. One army will not leave this field.",
        "Break the enemy, kill his General and his Heroes, and keep your banners flying.",
        ("The Shadow is broken", "None are left to tell"),
        *(stage.plain, STORM, "A2- A2 E3- D3 C3 A2---"),
    ),
    "hold-ground": _tale(
        "The warbands were scattered in the night. Now friend and foe make for the same hill.",
        'Have most models within 6" of the centre. Once an army breaks, any turn may end it.',
        ("The hill is held", "The hill is lost"),
        *(_HILL, DAWN, "G3 G3 D4- C4 Bb3 C4 D4---"),
    ),
    "destroy-the-supplies": _tale(
        "Two armies have camped within sight of each other. Neither can march without its stores.",
        "Destroy the enemy’s three supply markers by standing against them, and guard your own.",
        ("The enemy goes hungry", "The stores are burning"),
        *(_STORES, DUSK, "E3 G3 A3- B3 A3 G3 E3---"),
    ),
    "reconnoitre": _tale(
        "Each captain must learn what lies behind the other’s lines. The scouts are already out.",
        "Get more of your models off the enemy’s edge than he gets off yours.",
        ("The scouts are through", "The enemy has slipped by"),
        *(stage.ford, DAY, "C4 G3 C4 E4- D4 C4 G4---"),
    ),
    "fog-of-war": _tale(
        "Mist lies on the field. Each army has its orders, and can only guess at the other’s.",
        "Keep your chosen Hero safe, kill the one you have marked, and take the place you picked.",
        ("The mist lifts on victory", "Darkness keeps its secret"),
        *(_misty, GLOOM, "F3- Ab3 G3- . C4 B3 G3---"),
    ),
}


def tale_of(setting: Scenario) -> Tale:
    """The Generals lead the players. An own battle keeps its own story."""
    rows = (row for group in setting.groups for row in group.units)
    tale = TALES[setting.script]
    leads = tuple(it.profile for it in rows if GENERAL.id in it.granted)
    return tale._replace(words=setting.story or tale.words, leads=leads)


def broken(setting: Scenario, tale: Tale, side: str) -> Cutscene:
    mood = DAWN if side == EVIL else FIRE

    def art() -> Child:
        beaten, victor = cast_of(setting, tale, side)[-1], cast_of(setting, tale, OTHER[side])[-1]
        colour = "#b0262e" if side == EVIL else "#1f7a3a"
        places = (720, 660, 1.4), (930, 680, 1.6), (790, 730, 2.1)
        runners = [stage.player(beaten, *it, mood) for it in places]
        return [
            *(tale.place(mood), stage.field(mood)),
            put(folk.banner(0, 0, 330, colour, mood.ink), 470, 720, turn=38),
            moving("charge", runners, stage.player(victor, 370, 720, 1.8, mood)),
            stage.verge(mood),
        ]

    return Cutscene(
        f"The {side.title()} army is Broken",
        "From now on, each of its models must pass a Courage test or flee.",
        art,
        tune("horn", "D4 C4 A3 F3 D3---", 0.18) + drums("X.x.x..x...x", 0.18),
    )


def supplies_burn(raider: str, name: str, side: str) -> Cutscene:
    """`raider` is the kind of the model that burns them, and `side` is his."""

    def art() -> Child:
        stores = stage.hazed(markers.drawing(markers.SUPPLIES, OTHER[side]), FIRE, 0.8, 0.2)
        return [
            *(stage.plain(FIRE), stage.field(FIRE)),
            light.smoke(760, 620, 0.9, FIRE.ink),
            put(stores, 760, 660, 2.4),
            light.fire(740, 690, 1.7),
            moving("appear", stage.player(raider, 430, 716, 2.5, FIRE)),
            stage.verge(FIRE),
        ]

    return Cutscene(
        "The supplies burn",
        f"{name} has reached the enemy’s stores. That scores for {side.title()}.",
        art,
        tune("horn", "E3 G3 B3---", 0.16) + drums("X..X..X", 0.16),
    )
