"""Terror and Fearful: tested as the Move starts, by a model that means to charge."""

from hornburg.games.strategy_battle.rules.core import events, forward
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.dice import courage, courage_needed
from hornburg.games.strategy_battle.rules.core.models import causes_terror
from hornburg.games.strategy_battle.rules.core.state import (
    BALKED,
    BRAVED,
    DAUNTED,
    RAISED,
    STEELED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import FEARFUL
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import Step, step

_MARKS = {"fearful": STEELED, "terror": BRAVED}


def owed(game: Battle, model: Model, foes: list[Model]) -> list[str]:
    """The tests that it has still to pass, to charge these."""
    found = []
    if (FEARFUL in model.has or model.marks & DAUNTED) and not model.marks & STEELED:
        found.append("fearful")
    if not model.marks & BRAVED and any(causes_terror(game, it, model) for it in foes):
        found.append("terror")
    return found


def test(model: Model, cause: str, then: Step) -> Step:
    return courage(model.id, cause, _steeled(_MARKS[cause], then))


@step("sbg.steeled")
def _steeled(game: Battle, mark: int, then: Step, passed: bool = False) -> None:
    model, move = game.moving
    if passed:
        model.marks |= mark
        game.then(then)
    else:
        model.marks |= BALKED
        move.stopped, move.quarry, move.forced = True, (), False
        game.tell(events.Balked(model.id))
        game.then(forward.go_on())


def daunting(plan: Mover) -> list[Model]:
    """Those whom it could charge only after a test, if its Move has not begun."""
    game, model, survey = plan.game, plan.model, plan.survey
    if plan.move.begun or model.radius > 300:
        return []
    climbers = [
        it for ladder in survey.bases if ladder.marks & RAISED for it in game.aboard(ladder)
    ]
    found = [
        it for it in (*survey.enemies, *climbers) if owed(game, model, [it]) and not plan.barred(it)
    ]
    if not found or not courage_needed(game, model):
        return []
    # One on another level may be reached by a ladder or a Climb, which `charge` does not try.
    return [it for it in found if it.z != model.z or plan.any_charge(it)]


def set_out(game: Battle) -> None:
    """The Move begins, and with it goes the chance to test."""
    model, move = game.moving
    if not move.begun:
        move.shunned = tuple(it.id for it in daunting(Mover(game, model)))
        move.begun = True


def _offers(plan: Mover) -> list[Answer]:
    causes = {owed(plan.game, plan.model, [it])[-1] for it in daunting(plan)}
    return [("steel", plan.model.id, it) for it in sorted(causes)]


def _steel(plan: Mover, answer: Answer) -> Step:
    made = forward.go_on()
    for cause in reversed(owed(plan.game, plan.model, daunting(plan) * (answer[2] == "terror"))):
        made = test(plan.model, cause, made)
    return made


DEEDS["steel"] = Deed(
    _offers,
    lambda game, answer: f"Take the {answer[2].title()} test now, to charge later in this Move",
    _steel,
    "Terror and Fearful are tested as the Move starts, by a model that could then charge.",
)
