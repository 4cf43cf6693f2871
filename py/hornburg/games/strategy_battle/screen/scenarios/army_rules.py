"""The sentences for what Monsters, spells and the rules of army lists tell."""

from hornburg.games.strategy_battle.rules.core.blows import MOUNT
from hornburg.games.strategy_battle.rules.fight import brutal, fighting
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.games.strategy_battle.rules.special import (
    bodyguard,
    harad,
    isengard_lists,
    mumakil,
    rohan_lists,
    saruman,
    sorcery,
    voice,
)
from hornburg.games.strategy_battle.screen.grouping import FOLLOWING, NEWS, PEOPLES
from hornburg.games.strategy_battle.screen.narration import ROLLS, Name, says
from hornburg.games.strategy_battle.screen.words import name_of
from hornburg.ui import GREAT

_WORKINGS = {
    "lightning": "conjures lightning",
    "gale": "summons a gale: his enemies have half their Move",
    "thunder": "calls thunder: his enemies are Fearful",
}


def _brutal(told: brutal.AttackMade, name: Name) -> str:
    if told.attack == "barge":
        return f"{name(told.monster)} barges through."
    return f"{name(told.monster)} {told.attack}s {name(told.victim)}."


def _intelligence(test: brutal.IntelligenceTested, name: Name) -> str:
    model, one, two, need = test
    verdict = "passed" if one + two >= need else "failed, so the enemy takes the aim"
    return f"{name(model)} tests Intelligence: rolls {one} + {two}, needs {need}+: {verdict}."


says(brutal.AttackMade, _brutal)
says(brutal.IntelligenceTested, _intelligence)
says(
    brutal.ReachRolled,
    lambda it, name: (
        f'{name(it.monster)} may {"move on" if it.attack == "barge" else "throw"} {it.inches}".'
    ),
)
says(brutal.ThrownAt, lambda it, name: f"{name(it.model)} is flung at {name(it.target)}.")
says(
    fighting.OneRerolled,
    lambda it, name: f"{name(it.model)} re-rolls a 1 ({name_of(it.rule)}) and gets {it.now}.",
)
says(
    demolition.TwoDiceRolled,
    lambda it, name: f"{name(it.charge)} rolls {it.high} and {it.low}, of which one counts.",
)
says(bodyguard.WardChosen, lambda it, name: f"The Bodyguards guard {name(it.hero)}.")
says(rohan_lists.HorseTaken, lambda it, name: f"{name(it.hero)} takes {name(it.warrior)}’s horse.")
says(rohan_lists.WaypointPlaced, lambda it, name: "The Woses mark a waypoint.")
says(isengard_lists.ScoutsRolled, lambda it, name: f"Warg Scouts: up to {it.scouts} may go ahead.")
says(saruman.Deceived, lambda it, name: f"Saruman’s Deceit falls on {name(it.hero)}.")
says(saruman.TraitorPlaced, lambda it, name: f"{name(it.model)} starts with {name(it.host)}.")
says(saruman.Unmasked, lambda it, name: f"{name(it.model)} is unmasked!")
says(voice.VoiceRaised, lambda it, name: f"{name(it.model)} {_WORKINGS[it.working]}.")
says(
    sorcery.Cursed,
    lambda it, name: f"{name(it.model)}{'’s mount' * (it.part == MOUNT)} loses a point of Fate.",
)

ROLLS[mumakil.RAPPELLING_LINES.id] = ("to go down the lines", "he lands", "he falls")
ROLLS[harad.WHIPS_OF_THE_MASTER.id] = ("under the whip", "it is free", "he pays")
NEWS[saruman.Unmasked] = lambda it: ("", "gi-crown", GREAT)
NEWS[voice.VoiceRaised] = lambda it: ("", "gi-wizard-staff", GREAT)
PEOPLES.update(troll=("Troll", "Trolls"), bird=("flock of Crebain", "flocks of Crebain"))
FOLLOWING.update(
    (brutal.AttackMade, brutal.IntelligenceTested, brutal.ReachRolled, brutal.ThrownAt),
    (fighting.OneRerolled, demolition.TwoDiceRolled),
)
