"""The points battles' sentences, and how long each of their events is shown."""

from hornburg.games.strategy_battle.rules.points.arrivals import (
    MAELSTROM,
    ArrivalChanged,
    ArrivalRolled,
    Delayed,
    EntryPicked,
)
from hornburg.games.strategy_battle.rules.points.battle import EndRolled, PointsCounted
from hornburg.games.strategy_battle.rules.points.markers import MarkerPlaced
from hornburg.games.strategy_battle.rules.points.secrets import (
    HeroPicked,
    PicksNoted,
    TerrainPicked,
)
from hornburg.games.strategy_battle.rules.points.warbands import WarbandDeployed
from hornburg.games.strategy_battle.rules.points.zones import EdgeTaken, SidesRolledOff
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import SuppliesDestroyed
from hornburg.games.strategy_battle.screen.effects import PAUSES, SOUNDS
from hornburg.games.strategy_battle.screen.grouping import NEWS
from hornburg.games.strategy_battle.screen.narration import Name, says
from hornburg.ui import GREAT, NOTABLE, ROUTINE


def _rolled_off(roll: SidesRolledOff, name: Name) -> str:
    prize = "places a marker first" if roll.what == "markers" else "chooses an edge"
    winner = "Good" if roll.good > roll.evil else "Evil"
    result = "they roll again" if roll.good == roll.evil else f"{winner} {prize}"
    return f"Good rolls {roll.good} and Evil {roll.evil}: {result}."


def _arrival(roll: ArrivalRolled, name: Name) -> str:
    bonus = f" + {roll.bonus} (there was no room last turn)" * bool(roll.bonus)
    rolled = f"{name(roll.captain)}’s warband rolls {roll.die}{bonus} to arrive"
    score = min(6, roll.die + roll.bonus)
    if roll.need or score not in MAELSTROM:
        return f"{rolled}, and needs {roll.need or 2}+."
    own, edges = MAELSTROM[score]
    where = "any edge" if len(edges) > 2 else " or ".join(edges)
    return f"{rolled}: {'its own side' if own else 'the enemy'} picks, {where}."


def _changed(change: ArrivalChanged, name: Name) -> str:
    if not change.was:
        return f"{name(change.captain)} picks a {change.now} for his warband."
    return f"Master of Reserves turns the {change.was} into a {change.now}."


def _delayed(delay: Delayed, name: Name) -> str:
    why = "has no room to come on" if delay.crowded else "does not arrive"
    return f"{name(delay.captain)}’s warband {why}."


says(SidesRolledOff, _rolled_off)
says(MarkerPlaced, lambda it, name: f"{it.side.title()} places a marker.")
says(EdgeTaken, lambda it, name: f"{it.side.title()} takes the {it.edge} edge.")
says(WarbandDeployed, lambda it, name: f"{name(it.captain)}’s warband deploys.")
says(ArrivalRolled, _arrival)
says(ArrivalChanged, _changed)
says(Delayed, _delayed)
says(
    EntryPicked,
    lambda it, name: f"{it.side.title()} has {name(it.captain)} come on from the {it.edge}.",
)
says(HeroPicked, lambda it, name: f"{it.side.title()}’s Hero to {it.what} is {name(it.hero)}.")
says(
    TerrainPicked,
    lambda it, name: (
        f"{it.side.title()}’s terrain to take is the {it.where} {it.kind.replace('-', ' ')}."
    ),
)
says(PicksNoted, lambda it, name: f"{it.side.title()} has made its secret picks.")
says(SuppliesDestroyed, lambda it, name: f"{name(it.model)} destroys the enemy’s supplies!")
says(
    EndRolled,
    lambda it, name: (
        f"An army is Broken, so a 1 or 2 ends the battle. The die shows {it.die}: "
        f"{'it is over' if it.die <= 2 else 'it goes on'}."
    ),
)
says(PointsCounted, lambda it, name: f"Victory Points: Good {it.good}, Evil {it.evil}.")

NEWS.update(
    {
        SidesRolledOff: lambda it: ("", "gi-rolling-dices", ROUTINE),
        ArrivalRolled: lambda it: ("", "gi-sands-of-time", ROUTINE),
        Delayed: lambda it: ("", "gi-sands-of-time", NOTABLE),
        EntryPicked: lambda it: ("", "gi-knight-banner", NOTABLE),
        WarbandDeployed: lambda it: ("", "gi-knight-banner", NOTABLE),
        SuppliesDestroyed: lambda it: ("", "gi-fire", GREAT),
        EndRolled: lambda it: ("", "gi-sands-of-time", NOTABLE),
        PointsCounted: lambda it: ("", "gi-crown", GREAT),
    }
)
PAUSES |= {
    **dict.fromkeys((SidesRolledOff, ArrivalRolled, SuppliesDestroyed), 900),
    **dict.fromkeys((MarkerPlaced, EdgeTaken, WarbandDeployed), 600),
    EndRolled: 1400,
}
SOUNDS["dice"] += (SidesRolledOff, ArrivalRolled, EndRolled)
SOUNDS["crash"] += (SuppliesDestroyed,)
SOUNDS["move"] += (MarkerPlaced, WarbandDeployed)
