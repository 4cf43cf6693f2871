"""A plain opponent: it charges when the odds are fair, and otherwise heads for its objective."""

from fractions import Fraction
from typing import Any

from hornburg.opponents import Brain, Thinking

from ..rules import queries
from ..rules.answers import END
from ..rules.geometry import beside, gap, length, touches
from ..rules.script import script
from ..rules.state import OTHER, Battle, Model


def _goal(game: Battle, model: Model) -> tuple[int, int]:
    edge = script(game).exit_edge(game, model)
    if edge:
        return model.x, model.radius if edge == "north" else game.setting.size[1] - model.radius
    goals = [
        beside(it, model.x, model.y, model.radius) for it in script(game).landmarks(game, model)
    ]
    goals = goals or [(it.x, it.y) for it in game.on_board(OTHER[model.side])]
    return min(
        goals or [(model.x, model.y)], key=lambda it: length(it[0] - model.x, it[1] - model.y)
    )


def _move(game: Battle, model: Model, thinking: Thinking) -> Any:
    answers = game.answers()
    by_verb = {it[0]: it for it in reversed(answers)}
    for verb in ("exit", "stand", "trample", "push", "climb"):
        if verb in by_verb:
            return by_verb[verb]
    if "hold" not in by_verb:
        return answers[0]
    if any(touches(model, it) for it in script(game).landmarks(game, model)):
        return by_verb["hold"]
    fair = Fraction(0) if thinking.level == "easy" else Fraction(1, 3)
    for answer in [it for it in answers if it[0] in ("throw", "charge")][:4]:
        if queries.charge_odds(game, model.id, answer[2])[model.side].win >= fair:
            return answer
    archer = (
        not model.mount and not model.unit.hero and any(not it.thrown for it in model.unit.weapons)
    )
    if archer and any(gap(model, it) < 1200 for it in game.on_board(OTHER[model.side])):
        return by_verb["hold"]
    return queries.toward(game, model.id, *_goal(game, model)) or by_verb["hold"]


def pick(game: Battle, thinking: Thinking) -> Any:
    name, _, *args = game.asking
    answers = game.answers()
    if name == "sbg.move":
        return _move(game, game.moving[0], thinking)
    if name == "sbg.shoot":
        able = queries.shooters(game, thinking.seat)
        return ("aim", able[0]) if able else END
    if name == "sbg.duel_dice" and args == ["might"] and thinking.level != "easy":
        return min(answers[1:], key=lambda it: it[2])
    return answers[0]


def explain(game: Battle, choice: str) -> str:
    verb = choice.partition(":")[0]
    if verb in ("charge", "throw"):
        return "The odds of this fight are fair."
    return "It closes on the objective." if verb == "move" else "This is the usual choice here."


BRAIN = Brain(pick, explain)
