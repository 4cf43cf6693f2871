"""The battles in the fields of Rohan and on the road to Gondor."""

from random import Random

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, built_in
from hornburg.games.strategy_battle.content.terrain import box
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.scenarios.ambush_at_night import BondsTried
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import (
    BellRung,
    Doused,
    Kindled,
)
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import CityMadeSafe
from hornburg.games.strategy_battle.rules.scenarios.the_fords_of_isen import ReliefRolled
from hornburg.games.strategy_battle.rules.scenarios.the_prince_of_rohan import (
    Roused,
    TentDestroyed,
    TentPitched,
)
from hornburg.games.strategy_battle.screen.art.battlefield import fringe
from hornburg.games.strategy_battle.screen.art.pen import block, fill
from hornburg.games.strategy_battle.screen.art.scenery import SCENERY, Scenery
from hornburg.games.strategy_battle.screen.art.sketch import inked, put, sketch
from hornburg.games.strategy_battle.screen.art.stamps import stamp
from hornburg.games.strategy_battle.screen.art.towers import white_city
from hornburg.games.strategy_battle.screen.grouping import DEEDS, NEWS, VERBS
from hornburg.games.strategy_battle.screen.narration import RECAST, Name, says
from hornburg.games.strategy_battle.screen.words import house_name
from hornburg.ui import GREAT, NOTABLE, ROUTINE
from hornburg.ui.widgets import capitalised

_BELFRY = """#5a3a20=12 M-46 0v-110M46 0v-110; #e2bf66 M-80-100L0-170l80 70z;
    gold M-28-34q4-14 4-34a24 24 0 0 1 48 0q0 20 4 34z; ink/12 M0-30h.1"""


def _village(breached: bool, dice: Random) -> list[str]:
    return [put(inked(sketch(_BELFRY), 6), 2400, 2290)]


def _fields(dice: Random) -> list[str]:
    ricks = [(x + dice.randint(-40, 40), -90) for x in (500, 700, 1900, 2100, 3900)]
    return [fringe(built_in("rampage-over-rohan"), dice), stamp("hay", ricks)]


def _fangorn(dice: Random) -> list[str]:
    rows = [
        (x + dice.randint(-60, 60), y) for y in (-620, -330, -40) for x in range(-300, 5200, 330)
    ]
    return [
        fill(block(-300, -800, 5400, 800), "#33502a"),
        stamp("oak", [(x, y + dice.randint(-50, 30)) for x, y in rows], 1.7),
        fringe(built_in("ambush-at-night"), dice, "esw"),
    ]


def _minas_tirith(dice: Random) -> list[str]:
    foothills = [(x, 6350 + dice.randint(-60, 60)) for x in range(-200, 5300, 480)]
    return [
        fringe(built_in("ride-of-the-rohirrim"), dice, "new"),
        stamp("peak", foothills, 2),
        white_city(2400, 6200),
    ]


SCENERY["rampage-over-rohan"] = Scenery(
    "M-300 3070Q900 2950 1800 2900T2900 2850 5100 1600M2950 5100Q3000 3600 2900 "
    "2850T2950 1700 3050 -360M1200 1450Q1500 2000 1800 2900T1550 3600M2950 1700L3500 1450",
    buildings=_village,
    beyond=_fields,
)
SCENERY["the-fords-of-isen"] = Scenery(
    "M-300 2200Q1100 2550 2100 2400H2700Q3700 2250 5100 2650",
    (box(36, 0, 48, 48), "Breakthrough", (4560, 2400, 130, 90)),
)
SCENERY["ambush-at-night"] = Scenery(
    goal=(box(0, 0, 48, 0.6), "Fangorn", (2050, 400, 110, 0)),
    margins=(300, 800, 300, 300),
    beyond=_fangorn,
)
SCENERY["warg-attack"] = Scenery("M-300 2250Q1200 2650 2400 2400T5100 2520")
SCENERY["paths-of-the-druadan"] = Scenery(
    "M2950 -360Q3000 1300 1900 1700T1600 3000 2950 3700 2950 5100",
    (box(0, 46.5, 48, 48), "To Gondor", (2400, 4760, 100, 0)),
)
SCENERY["ride-of-the-rohirrim"] = Scenery(
    goal=(box(0, 38, 48, 48), "Make safe the city", (1500, 4500, 130, 0)),
    margins=(300, 360, 300, 1650),
    beyond=_minas_tirith,
)


def _kindled(roll: Kindled, name: Name) -> str:
    model, house, die, need = roll
    result = "it burns!" if die >= need else "no fire."
    needs = f"{need}+" + " with his Flaming Brand" * (need < 5)
    return f"{name(model)} rolls {die} to burn {house_name(house)}, and needs {needs}: {result}"


def _doused(roll: Doused, name: Name) -> str:
    model, house, die = roll
    result = {1: "the house is lost", 6: "it is out"}.get(die, "it still burns")
    return f"{name(model)} rolls {die} against the fire in {house_name(house)}: {result}."


def _bonds(roll: BondsTried, name: Name) -> str:
    result = "free!" if roll.die >= roll.need else "still bound."
    return (
        f"{name(roll.hobbit)} rolls {roll.die} to cut his ropes, and needs {roll.need}+: {result}"
    )


def _relief(roll: ReliefRolled, name: Name, who: str = "Elfhelm") -> str:
    result = "he comes next turn" if roll.die + roll.turn >= 8 else "no sign of him"
    return f"For {who}, {roll.die} + turn {roll.turn} must make 8+: {result}."


def _broken(army: events.Broken, name: Name) -> str:
    if army.group in (GOOD, EVIL):
        return f"The {army.group.title()} army is Broken."
    return "The Haradrim are Broken." if army.group == "haradrim" else "Gothmog’s army is Broken."


DEEDS[Kindled] = "kindle"
VERBS["kindle"] = ("fails to start a fire", "fail to start a fire", "gi-fire", ROUTINE)
NEWS.update(
    {
        Kindled: lambda it: (
            (f"{capitalised(house_name(it.house))} burns!", "gi-fire", GREAT)
            if it.die >= it.need
            else None
        ),
        Doused: lambda it: ("", "gi-full-wood-bucket", GREAT if it.die in (1, 6) else ROUTINE),
        BellRung: lambda it: ("", "gi-ringing-bell", NOTABLE),
        TentPitched: lambda it: ("", "gi-camping-tent", ROUTINE),
        TentDestroyed: lambda it: ("", "gi-camping-tent", GREAT),
        BondsTried: lambda it: ("", "gi-rope-coil", GREAT if it.die >= it.need else ROUTINE),
        CityMadeSafe: lambda it: ("", "gi-castle", GREAT),
    }
)

says(Kindled, _kindled)
says(Doused, _doused)
says(
    BellRung,
    lambda it, name: (
        f"{name(it.model)} rings the bell: all Rohan counts as under a banner this turn."
    ),
)
says(TentPitched, lambda it, name: f"{it.side.title()} places a tent.")
says(
    Roused, lambda it, name: f"The camp wakes: up to {it.one} + {it.two} may come out of the tents."
)
says(TentDestroyed, lambda it, name: f"{name(it.model)} tears down a tent.")
says(BondsTried, _bonds)
says(ReliefRolled, _relief)
says(events.Broken, _broken)
says(CityMadeSafe, lambda it, name: "Rohan has made safe the city.")


_ARMIES = {"gothmog": "Evil’s first army", "haradrim": "Evil’s second army"}
RECAST.update(
    {
        BellRung: lambda it, name: (
            f"{name(it.model)} rings the bell: all of Good counts as under a banner this turn."
        ),
        ReliefRolled: lambda it, name: _relief(it, name, "the relief’s leader"),
        events.Broken: lambda it, name: (
            f"{_ARMIES[it.group]} is Broken." if it.group in _ARMIES else _broken(it, name)
        ),
        CityMadeSafe: lambda it, name: "Good has made safe the city.",
    }
)
