"""The computer general. It judges one model at a time, by quick estimates.

Easy charges the nearest enemy, hoards its Might, and forgets the objective when a foe is near.
Strong skirmishes with cavalry, shelters the Heroes who are objectives, goes round crowds, and
chooses stances, pairings and Strikes.
"""

from typing import Any

from hornburg.kernel import Chance, choice_id
from hornburg.opponents import Brain, Thinking

from ..rules import queries
from ..rules.state import Battle
from . import moving
from .tactics import TACTICS
from .values import Advice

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
}


def advise(game: Battle, thinking: Thinking) -> Advice:
    name = str(game.asking[0])
    if name in ("sbg.activate", "sbg.move"):
        model = game.moving[0] if name == "sbg.move" else moving.next_model(game, thinking)
        advice = moving.advise(game, model, thinking)
        if not queries.why_not(game, choice_id(advice.choice)):
            return advice
        return Advice(queries.choices_for(game, model.id)[0][0], "Nothing better is open to it.")
    skilled = thinking.level != "easy" or name in ("sbg.detonate", "sbg.enter")
    found = TACTICS[name](game, thinking) if skilled and name in TACTICS else None
    return found or Advice(game.answers()[0], _USUAL.get(name, "This is the usual choice here."))


def pick(game: Battle, thinking: Thinking) -> Any:
    return advise(game, thinking).choice


def explain(game: Battle, choice: str) -> str:
    advice = advise(game, Thinking("strong", str(game.to_act), Chance(0), 0))
    return (
        advice.why if choice_id(advice.choice) == choice else "It is one of the choices open now."
    )


BRAIN = Brain(pick, explain)
