"""What a model may do in its Move besides moving: standing, lying, dismounting, leaving."""

from hornburg.games.strategy_battle.rules.core import events, forward
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.models import (
    is_infantry,
    move_value,
    passenger,
)
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BOARD,
    COMPELLED,
    GROUNDED,
    HEROIC_MOVED,
    MARCHING,
    NOBODY,
    PRONE,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import FLY, SPRY, SWARM, UNIQUE, WILFUL
from hornburg.games.strategy_battle.rules.damage import mounts
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.paths import flies
from hornburg.games.strategy_battle.rules.move import nerve, walking
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.kernel import Step, step


def _only(verb: str, plan: Mover, condition: object) -> list[Answer]:
    return [(verb, plan.model.id)] if condition else []


@step("sbg.stand")
def stand(game: Battle, goes_on: bool) -> None:
    model, _ = game.moving
    if model.in_play:
        walking.stand_up(game)
        if goes_on:
            game.then(forward.go_on())


DEEDS["stand"] = Deed(
    lambda plan: _only("stand", plan, plan.rising),
    lambda game, answer: "Stand up",
    lambda plan, answer: stand(True),
    "Only a Prone model stands up, and it takes half its Move.",
)


def _may_lie(plan: Mover) -> bool:
    model, move = plan.model, plan.move
    if not is_infantry(model) or model.prone or move.turned or model.where != BOARD:
        return False
    if SWARM in model.has or (model.leaders and plan.strays(model.x, model.y)):
        return False
    enough = move.left >= move_value(model) // 2 and move.load == NOBODY
    return enough and not field_of(plan.game).in_water(model.x, model.y)


@step("sbg.lie")
def _lie(game: Battle) -> None:
    model, _ = game.moving
    if model.in_play:
        walking.use(game, move_value(model) // 2)
        model.marks |= PRONE
        game.tell(events.FellProne(model.id))


DEEDS["lie"] = Deed(
    lambda plan: _only("lie", plan, _may_lie(plan)),
    lambda game, answer: "Lie down",
    lambda plan, answer: _lie(),
    "Lying down takes half a Move, on foot and on dry land, not after standing up, and not out "
    "of range of a Hero who has called it.",
)


def _set_down(game: Battle, carrier: Model, then: Step) -> bool:
    """A passenger has then moved, but too little to stop him shooting."""
    rider = passenger(game, carrier)
    if rider:
        rider.marks |= ACTED * (SPRY not in rider.has or game.phase != "move")
        rider.spent = 1
        game.then(mounts.step_down(rider.side, rider.id, carrier.x, carrier.y), then)
    return rider is not None


@step("sbg.dismount")
def _dismount(game: Battle) -> None:
    """A passenger gets down first. The distance ridden comes off the rider's own Move."""
    model, move = game.moving
    if not model.in_play or _set_down(game, model, _dismount()):
        return
    nerve.set_out(game)
    ridden = move_value(model, move.kind == "move") - move.left
    game.then(forward.go_on())
    mounts.unmount(game, model)
    # What terrifies only a horse is nothing to him now.
    move.shunned = tuple(it for it in move.shunned if nerve.owed(game, model, [game.models[it]]))
    move.left = max(0, move_value(model, move.kind == "move") - ridden)


DEEDS["dismount"] = Deed(
    lambda plan: _only("dismount", plan, plan.model.mount and not plan.model.marks & COMPELLED),
    lambda game, answer: "Dismount for good",
    lambda plan, answer: _dismount(),
    "Only cavalry can dismount.",
)


@step("sbg.alight")
def _alight(game: Battle) -> None:
    model, _ = game.moving
    if model.in_play:
        _set_down(game, model, forward.go_on())


DEEDS["alight"] = Deed(
    lambda plan: _only("alight", plan, passenger(plan.game, plan.model)),
    lambda game, answer: f"Set {game.aboard(game.models[answer[1]])[0].name} down",
    lambda plan, answer: _alight(),
    "It carries no passenger.",
    needs=UNIQUE,
)


@step("sbg.take_to_foot")
def _take_to_foot(game: Battle) -> None:
    model, move = game.moving
    if model.in_play:
        nerve.set_out(game)
        model.marks |= GROUNDED
        move.left = min(move.left, move_value(model, move.kind == "move"))
        game.then(forward.go_on())


def _may_walk(plan: Mover) -> bool:
    model = plan.model
    unmoved = (model.x, model.y) == (plan.move.x, plan.move.y)
    return unmoved and bool(plan.left) and flies(plan.game, model)


DEEDS["walk"] = Deed(
    lambda plan: _only("walk", plan, _may_walk(plan)),
    lambda game, answer: 'Walk 4" instead of flying',
    lambda plan, answer: _take_to_foot(),
    "One that can Fly chooses to walk before it moves.",
    needs=FLY,
)


def _exit(plan: Mover, answer: Answer) -> Step:
    route = plan.way_out()
    assert route
    return walking.set_off(plan, route, then=walking.leave())


DEEDS["exit"] = Deed(
    lambda plan: _only("exit", plan, plan.way_out()),
    lambda game, answer: "Leave the battlefield",
    _exit,
    "A model leaves only by an edge that the scenario names and that its Move reaches.",
)


@step("sbg.opt_out")
def _opt_out(game: Battle) -> None:
    model, _ = game.moving
    model.leaders = ()
    model.marks &= ~(MARCHING | HEROIC_MOVED | ACTED)
    game.called = [it for it in game.called if it != model.id]
    game.active = None


DEEDS["opt-out"] = Deed(
    lambda plan: _only("opt-out", plan, plan.model.leaders and not plan.model.spent),
    lambda game, answer: "Ignore the call and Activate as usual",
    lambda plan, answer: _opt_out(),
    "It takes a special rule to ignore a friend’s call, and that only before moving.",
    needs=WILFUL,
)
