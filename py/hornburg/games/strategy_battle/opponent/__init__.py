"""The computer general. It moves one model at a time, by quick estimates.

Easy charges the nearest enemy, hoards its Might, and forgets the objective when a foe is near.
Normal plays the objective and takes the best fight in reach, but does not ask what the enemy will
do next. Strong does, and deploys for its plan, keeps rank, and ties down cavalry.
"""

from typing import Any

from hornburg.games.strategy_battle.opponent import moving, scenarios
from hornburg.games.strategy_battle.opponent.features import features
from hornburg.games.strategy_battle.opponent.tactics import TACTICS
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.kernel import choice_id
from hornburg.opponents import Advice, Brain, Thinking
from hornburg.opponents.evaluator import chance_of, evaluator_of

_USUAL = {
    "sbg.priority": "Moving first means choosing the charges.",
    "sbg.deploy": "Shields stand in front of spears, with the Heroes in the middle.",
    "sbg.fate": "Fate is of no use to the dead.",
    "sbg.shoot": "Every shot is worth taking.",
    "sbg.support": "A spear adds a die at no risk.",
    "sbg.call": "Friends who go with him share the advantage.",
    "sbg.douse": "A house that is left burning counts for the enemy anyway.",
    "sbg.duel_dice": "The banner’s re-roll costs nothing.",
    "sbg.back_away": "Straight back keeps the line.",
    "sbg.edge": "This edge is as good a way in as any.",
    "sbg.tent": "A tent near the middle of the camp is never far from help.",
    "sbg.copy_heroic": "It costs him nothing.",
    "sbg.next_heroic": "Each will have his turn unless the enemy reaches him first.",
    "sbg.part": "A Wound on the rider counts for more than one on his mount.",
    "sbg.fight": "Every Combat must be fought, and this one can go first.",
    "sbg.strike": "That Strike is the likeliest to kill.",
    "sbg.expert_rider": "A second roll is worth taking only when the first is a disaster.",
    "sbg.will": "Will has little other use here, and passing the test does.",
    "sbg.reroll": "A Wound is worth Might to be sure of saving, and any other die a second roll.",
    "sbg.whose": "That point is the one that would be missed least.",
    "sbg.next_back": "One with a clear way goes first, and may leave room for the rest.",
    "sbg.step_down": "That side is nearest the enemy, without being in his Control Zone.",
    "sbg.strike_part": "A Wound on the rider counts for more than one on his mount.",
    "sbg.head_taker": "He will most likely pass, and every Warrior is needed.",
    "sbg.sound_horn": "A Broken army has no better moment to wait for.",
    "sbg.foil": "That power does most to keep us from him.",
    "sbg.trip": "One who is knocked down cannot strike back.",
    "sbg.cross": "Once over, he no longer fights across the barrier.",
    "sbg.kit": "On foot, a shield keeps him alive.",
    "sbg.take_banner": "The banner’s re-roll is worth more than one warrior’s weapon.",
    "sbg.batter": "A gate must be broken to let anyone in.",
    "sbg.scatter": "The bolt does us least harm there.",
    "sbg.footing": "The nearest place keeps the ladder by those who will climb it.",
    "sbg.ride_ladder": "Riding the ladder puts him at the top at once.",
    "sbg.spell": "A Hero, or else the nearest, is the best mark for it.",
    "sbg.cast": "That much Will makes it likely to work, and leaves some for later.",
    "sbg.resist": "Will is there to be spent against magic.",
    "sbg.drive": "That way does the enemy most harm.",
    "sbg.inspire": "He has the least Might left.",
    "sbg.commander": "A commander never shoots, so a spearman is best if one is left.",
    "sbg.rise": "He can do nothing while he lies there.",
    "sbg.marker": "A marker in that quarter favours no edge.",
    "sbg.table_edge": "This edge is as good as any.",
    "sbg.warband": "The warbands stand side by side, from the middle outwards.",
    "sbg.adjust": "Shields stand in front of spears, with the Captain in the middle.",
    "sbg.next_warband": "Each rolls in turn, and one who can alter rolls is wanted first.",
    "sbg.pick_arrival": "A 6 lets him come on wherever he likes.",
    "sbg.pick_hero": "The hardiest is easiest to protect, and the frailest to kill.",
    "sbg.pick_terrain": "That piece is the nearest to the middle.",
    "sbg.play_on": "Whoever is ahead stops, and whoever is not plays on.",
    "sbg.curse": "The rider’s Fate matters more than his mount’s.",
    "sbg.lightning": "There it catches most of them.",
    "sbg.barge": "Straight back clears the Monster’s way.",
    "sbg.take_horse": "A Hero makes more of a horse than a Warrior does.",
    "sbg.waypoint": "That is the difficult ground nearest to the middle of the table.",
    "sbg.traitor": "He does most harm beside the enemy’s greatest Hero.",
    "sbg.plant": "There his whispers reach that Hero.",
    "sbg.ward": "Each has the same claim, and he is the first of them.",
    "sbg.deceit": "The dearest Hero is the likeliest mark for his spells.",
    "sbg.fire_going": "Round the fire each of ours counts as two.",
    "sbg.rappel_to": "Behind the beast he is out of its path.",
    "sbg.detonation_die": "The greater blast is the better.",
    "sbg.raze": "Every tent that is destroyed counts towards the five.",
}
#: Where the usual answer is sometimes to decline, the reason for that.
_DECLINED = {
    "sbg.fate": "Fate is better kept for his own Wounds than spent on his mount.",
    "sbg.will": "Passing would cost Might, which is better kept for the duels.",
    "sbg.batter": "A charge or an engine is better disabled than struck.",
    "sbg.copy_heroic": "A march would stop him charging.",
}


def advise(game: Battle, thinking: Thinking) -> Advice:
    name = str(game.asking[0])
    if name in ("sbg.activate", "sbg.move"):
        model = game.moving[0] if name == "sbg.move" else moving.next_model(game, thinking)
        advice = moving.advise(game, model, thinking)
        if not queries.why_not(game, choice_id(advice.choice)):
            return advice
        return Advice(queries.acts(game, model.id)[0], "Nothing better is open to it.")
    skilled = thinking.level != "easy" or name in ("sbg.detonate", "sbg.enter")
    found = TACTICS[name](game, thinking) if skilled and name in TACTICS else None
    if found:
        return found
    first = game.answers()[0]
    reasons = _DECLINED if first == PASS else _USUAL
    return Advice(first, reasons.get(name, "This is the usual choice here."))


def pick(game: Battle, thinking: Thinking) -> Any:
    return advise(game, thinking).choice


def win_chance(game: Battle, thinking: Thinking) -> float:
    """What the two sides' chances leave is that of a draw."""
    game._memo["viewer"] = thinking.seat
    ours, theirs = (
        chance_of(evaluator_of(__name__).odds(features(game, seat)))
        for seat in (thinking.seat, OTHER[thinking.seat])
    )
    return ours / max(1, ours + theirs)


# `scenarios` is imported for the strategies that it registers.
__all__ = ["BRAIN", "scenarios"]

BRAIN = Brain(pick, advise, win_chance)
