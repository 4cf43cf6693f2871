"""The Activation Phase: models act one at a time, in the order their player likes."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import forward, hooks
from hornburg.games.strategy_battle.rules.core.answers import (
    END,
    Act,
    Answer,
    model_at,
    not_now,
    read,
)
from hornburg.games.strategy_battle.rules.core.armies import is_broken
from hornburg.games.strategy_battle.rules.core.dice import courage
from hornburg.games.strategy_battle.rules.core.models import commander, on_ladder, profit
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ABOARD,
    ACTED,
    BALKED,
    BOARD,
    CAST,
    CLINGING,
    COMPELLED,
    DAZED,
    GROUNDED,
    NOBODY,
    PANICKED,
    PRONE,
    TESTED,
    TRANSFIXED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import FLY, RESTLESS, WILFUL
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.paths import flies
from hornburg.games.strategy_battle.rules.move import (
    beasts,
    deeds,
    following,
    loads,
    moves,
    stand_fast,
    truce,
)
from hornburg.games.strategy_battle.rules.move.mover import Mover, allowance, begin, duties, mover
from hornburg.kernel import IllegalChoice, Step, question, step

_SPENT = ACTED | DAZED | TRANSFIXED | BALKED


def why_idle(game: Battle, model: Model) -> str:
    """The rule that stops a model from Activating now, if any does."""
    if model.unit.thing:
        return "An object is moved by those who carry it."
    if model.where != BOARD and not (model.where == ABOARD and on_ladder(game, model)):
        return "It rides with another." if model.in_play else "It is not on the battlefield."
    if model.marks & (DAZED | TRANSFIXED):
        return "It is Transfixed." if model.marks & TRANSFIXED else "It has just been thrown."
    if model.foes and model.radius < 300:
        return "An Engaged model cannot Activate."
    if model.marks & BALKED:
        return "It failed a Courage test to charge, and cannot Move in this turn."
    if model.marks & ACTED:
        return "It has already Activated this turn."
    if game.called and model.id not in game.called:
        return "Only those called by the Heroic Action act now."
    if not allowance(game, model) and RESTLESS not in model.has and not model.marks & COMPELLED:
        return "Evil models cannot move on the first turn."
    waiting = any(it is model for it in ready(game, model.side))
    return "" if waiting else "A stampeding beast must Activate first."


def ready(game: Battle, side: str) -> list[Model]:
    """The side's models that can Activate now."""
    pool = [game.models[it] for it in game.called] if game.called else game.models
    found = [
        it
        for it in pool
        if it.side == side
        and not it.marks & _SPENT
        and (not it.foes or it.radius > 300)
        and (it.where == BOARD or (it.where == ABOARD and on_ladder(game, it)))
        and not it.unit.thing
    ]
    if game.turn == 1 and script(game).ambush:
        return [it for it in found if allowance(game, it) or RESTLESS in it.has]
    return [it for it in found if it.marks & PANICKED] or found


@step("sbg.activations")
def activations(game: Battle, side: str) -> None:
    """Go on until none is left. With `game.called`, only those act."""
    waiting = ready(game, side)
    if not waiting:
        game.called = []
    elif not (waiting[0].marks & PANICKED and stampedes(game, side, activations(side))):
        game.then(activate(side))


def stampedes(game: Battle, side: str, then: Step) -> bool:
    """Activate a panicked War Beast, if there is one: it must be the side's first."""
    for beast in ready(game, side)[:1]:
        if beast.marks & PANICKED:
            game.then(then)
            start(game, beast, beasts.stampede())
            return True
    return False


def _options(game: Battle, seat: str) -> list[Answer]:
    return [*[("activate", it.id) for it in ready(game, seat)], END]


def _accept(game: Battle, seat: str, choice: str) -> Answer:
    answer = read(choice)
    if answer == END:
        return answer
    if answer == truce.PROPOSAL:
        return truce.require_open(game)
    model = model_at(game, answer, 1)
    reason = "That model is the enemy’s." if model.side != seat else why_idle(game, model)
    if reason:
        raise IllegalChoice(reason)
    if answer != ("activate", model.id):
        moves.make(game, answer)
    return answer


def _prompt(game: Battle, seat: str) -> str:
    if game.called:
        what = "Heroic Combat" if game.phase == "fight" else "Heroic Move"
        return f"{what}: these models move now."
    return "Move your models."


def _label(game: Battle, seat: str, answer: Answer) -> str:
    if answer[0] == "activate":
        return game.models[answer[1]].name
    return "The rest stay where they are" if answer == END else moves.label(game, answer)


@question("sbg.activate", options=_options, prompt=_prompt, label=_label, accept=_accept)
def activate(game: Battle, seat: str, answer: Act | tuple[Literal["end", "truce"]]) -> None:
    """Beside what it lists, it accepts any choice of `sbg.move` for a model that is ready."""
    if len(answer) > 1:
        model = game.models[answer[1]]
        first = go_on() if answer[0] == "activate" else moves.make(game, answer)
        game.then(activations(seat))
        following.note(game, model, answer)
        if answer[0] == "hold" and _forgoes(game, model):
            model.marks |= ACTED
            _end(game, model)
        else:
            start(game, model, first)
    elif answer == END:
        game.then(_rest(seat))
    else:
        game.then(truce.propose(seat), activations(seat))


@step("sbg.rest")
def _rest(game: Battle, side: str) -> None:
    """Every model must Activate: the rest do, Heroes first, standing up but staying put."""
    waiting = ready(game, side)
    if not waiting:
        game.called = []
        return
    waiting.sort(key=lambda it: not it.unit.hero)
    depth = len(game.stack)
    game.then(_rest(side))
    for model in waiting:
        if WILFUL in model.has and game.called and model.leaders:
            model.leaders = ()
            game.called = [it for it in game.called if it != model.id]
            if not game.called:
                del game.stack[depth:]
                return
        elif _is_plain(game, model) or _forgoes(game, model):
            model.marks |= ACTED
            _end(game, model)
            if len(game.stack) != depth + 1:
                return
        else:
            start(game, model, _stay_put())
            return


def _forgoes(game: Battle, model: Model) -> bool:
    """Whether by staying out of range of a call it loses its Activation, tests and all."""
    astray = bool(model.leaders) and following.is_astray(Mover(game, model))
    return astray and not duties(game, model) and not model.marks & CLINGING


def _is_plain(game: Battle, model: Model) -> bool:
    """Whether its Activation can pass with nothing to roll or decide."""
    return not (
        model.unit.hero
        or model.marks & (PRONE | CLINGING)
        or model.radius > 300
        or is_broken(game, model)
        or (model.id, "march") in game.heroics
        or field_of(game).in_water(model.x, model.y)
        or duties(game, model)
    )


@step("sbg.stay_put")
def _stay_put(game: Battle) -> None:
    assert game.active
    plan = Mover(game, game.models[game.active.model])
    if not plan.model.in_play:
        return
    if plan.duty[0] or moves.must_move(plan) or (plan.model.foes and beasts.facings(plan)):
        game.then(go_on())
    elif plan.rising and not (plan.model.leaders and plan.strays(plan.model.x, plan.model.y)):
        game.then(deeds.stand(False))


def start(game: Battle, model: Model, first: Step) -> None:
    """Begin an Activation: its tests, then `first`, then its end."""
    game.active = begin(game, model)
    if FLY in model.has and not flies(game, model):
        model.marks |= GROUNDED
    model.marks |= ACTED
    if model.radius > 300 and not model.marks & PANICKED and not commander(game, model):
        first = courage(model.id, "stampede", beasts.unridden(first))
    steps = [first, _finish()]
    if game.phase == "move":
        if (model.id, "march") in game.heroics:
            steps.insert(0, forward.at_the_double(model.id))
        steps[:0] = stand_fast.tests(game, model)
    if field_of(game).in_water(model.x, model.y) and model.radius < 300:
        steps.insert(-2, _swim())
    game.then(*steps)


@step("sbg.tread_water")
def _swim(game: Battle) -> None:
    assert game.active
    model = game.models[game.active.model]
    if model.in_play:
        model.marks |= TESTED
        game.then(falls.swim(model.id, 0, _swum()))


@step("sbg.trod_water")
def _swum(game: Battle, score: int = 0) -> None:
    assert game.active
    if score < 6:
        game.active.left //= 2


@step("sbg.go_on")
def go_on(game: Battle) -> None:
    """Ask what the moving model does next, unless it can do nothing more."""
    assert game.active
    model = game.models[game.active.model]
    # A spell of its own may have brought an enemy into contact.
    if not model.in_play or (model.foes and model.marks & CAST):
        return
    if game.active.stopped or not game.active.left:
        plan = Mover(game, model)
        left = moves.offers(plan)
        if left == [("hold", model.id)]:
            return
        if len(left) == 1 and game.active.forced:
            game.then(moves.make(game, left[0], plan))
            return
    game.then(move(model.side, model.id))


def _accept_move(game: Battle, seat: str, choice: str, model_id: int) -> Answer:
    answer = read(choice)
    if len(answer) < 2:
        raise not_now(answer)
    if model_at(game, answer, 1).id != model_id:
        raise IllegalChoice(f"{game.models[model_id].name} must finish its Move first.")
    moves.make(game, answer)
    return answer


@question(
    "sbg.move",
    options=lambda game, seat, model: moves.offers(mover(game, model)),
    prompt=lambda game, seat, model: (
        mover(game, model).duty[1] or f"Move {game.models[model].name}."
    ),
    label=lambda game, seat, answer, model: moves.label(game, answer),
    accept=_accept_move,
)
def move(game: Battle, seat: str, answer: Act, model_id: int) -> None:
    game.then(moves.make(game, answer))
    following.note(game, game.models[model_id], answer)


@step("sbg.end_activation")
def _finish(game: Battle) -> None:
    done = game.active
    if done:
        if done.load != NOBODY:
            loads.set_down(game)
        game.active = None
        model = game.models[done.model]
        model.marks &= ~GROUNDED
        for rule in hooks.MOVED.about(game, model):
            game.then(*rule(game, model))
        stand_fast.given(game, model)
        _end(game, model)


def _end(game: Battle, model: Model) -> None:
    if model.leaders:
        forgone = Mover(game, model).strays(model.x, model.y)
        model.leaders = ()
        if forgone:
            return
        profit(game, model)
    if model.where == BOARD and not model.foes:
        script(game).after_move(game, model)
