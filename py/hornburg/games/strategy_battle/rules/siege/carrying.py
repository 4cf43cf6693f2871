"""Heavy Objects: Demolition Charges and ladders, carried by one at half pace or by two at full."""

from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.core.answers import Answer, model_at, point_of
from hornburg.games.strategy_battle.rules.core.geometry import TOUCH, along, gap, within
from hornburg.games.strategy_battle.rules.core.models import is_infantry
from hornburg.games.strategy_battle.rules.core.state import (
    ABOARD,
    ACTED,
    BOARD,
    COMBAT_MOVED,
    COMPELLED,
    NOBODY,
    RAISED,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import BEAST, HEAVY, TORCH
from hornburg.games.strategy_battle.rules.ground.field import field_of, in_contact, touching
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import activation, moves, stand_fast, walking
from hornburg.games.strategy_battle.rules.move.loads import POST, keeps_hold, room_beside, set_down
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, STAY, Deed, Mover, allowance
from hornburg.kernel import IllegalChoice, Step, step


def _moved(game: Battle) -> int:
    """The mark of an object that has moved in this phase."""
    return COMBAT_MOVED if game.phase == "fight" else ACTED


def _loads(plan: Mover) -> list[Model]:
    model, game = plan.body, plan.game
    if HEAVY not in game.roster.in_force or not is_infantry(model) or BEAST in model.has:
        return []
    if plan.move.load != NOBODY or model.prone or model.where != BOARD or model.marks & COMPELLED:
        return []
    return [
        it for it in plan.survey.bases if HEAVY in it.has and not it.marks & (RAISED | _moved(game))
    ]


def partners(plan: Mover, load: Model) -> list[Model]:
    """Those who could carry it with this model, the torch-bearer last."""
    game, model = plan.game, plan.model
    if model.spent or model.prone or not in_contact(game, model, load):
        return []
    found = [
        it
        for it in touching(game, load)
        if it.side == model.side and it.id != model.id and is_infantry(it) and not it.prone
        if BEAST not in it.has
    ]
    able = activation.ready(game, model.side) if found else []
    return sorted((it for it in found if it in able), key=lambda it: TORCH in it.has)


def _way_to(plan: Mover, load: Model) -> Route | None:
    if in_contact(plan.game, plan.model, load):
        return STAY
    route = plan.approach(Shape(load.x, load.y, load.x, load.y, load.radius))
    if (
        not route
        or not route.points
        or field_of(plan.game).parting(*route.points[-1], load.x, load.y)
    ):
        return None
    return None if plan.strays(*route.points[-1]) else route


def _lifts(plan: Mover) -> list[Answer]:
    """Listed are the objects that it touches, or else the nearest. Any in reach is accepted."""
    model, loads = plan.model, _loads(plan)
    close = [it for it in loads if within(model, it, TOUCH)]
    found: list[Answer] = []
    for load in close or sorted(loads, key=lambda it: gap(model, it))[:1]:
        found += [("lift", model.id, load.id, it.id) for it in partners(plan, load)]
        found += [("lift", model.id, load.id)] * bool(_way_to(plan, load))
    return found


def _make_lift(plan: Mover, answer: Answer) -> Step:
    load = model_at(plan.game, answer, 2)
    route = _way_to(plan, load) if load in _loads(plan) else None
    if not route or answer[3:] not in [(), *((it.id,) for it in partners(plan, load))]:
        raise IllegalChoice(DEEDS["lift"].rule)
    lift = _lift(answer[2], (*answer, NOBODY)[3], activation.go_on())
    return walking.set_off(plan, route, then=stand_fast.with_helpers(plan.game, answer[3:], lift))


def _take_up(game: Battle, load_id: int, partner_id: int) -> None:
    model, move = game.moving
    move.load, move.partner = load_id, partner_id
    if partner_id == NOBODY:
        move.left //= 2
    else:
        partner = game.models[partner_id]
        move.left = min(move.left, allowance(game, partner))
        partner.where, partner.carrier, partner.leaders = ABOARD, model.id, ()
        partner.marks |= ACTED
    load = game.models[load_id]
    load.where, load.carrier = ABOARD, model.id
    load.marks |= _moved(game)


@step("sbg.lift")
def _lift(game: Battle, load: int, partner: int, then: Step) -> None:
    if partner != NOBODY and not game.models[partner].in_play:
        # He has fled, so the Move must be thought out again.
        game.then(activation.go_on())
    elif game.moving[0].in_play:
        _take_up(game, load, partner)
        game.then(then)


def laden(plan: Mover, load: Model, partner: int) -> Mover:
    """The Mover that this one would be on lifting an object, with a partner or with NOBODY."""
    trial = plan.game.copy()
    trial.active = plan.move.copy()
    _take_up(trial, load.id, partner)
    return Mover(trial, trial.models[plan.model.id])


def _make_carry(plan: Mover, answer: Answer) -> Step:
    """`carry:MODEL:OBJECT[:PARTNER]:X,Y` is a lift and a move in one.

    A model that names itself carries alone. With no partner named, any that is there helps.
    """
    load = model_at(plan.game, answer, 2)
    if load not in _loads(plan) or not in_contact(plan.game, plan.model, load) or plan.rising:
        raise IllegalChoice(DEEDS["carry"].rule)
    able, way = [it.id for it in partners(plan, load)], answer[3:]
    partner = (*able, NOBODY)[0]
    if way and isinstance(way[0], int):
        partner, way = NOBODY if way[0] == plan.model.id else way[0], way[1:]
        if partner not in (*able, NOBODY):
            raise IllegalChoice("Two carriers must both touch it before either Activates.")
    after = laden(plan, load, partner)
    move = moves.make(after.game, ("move", plan.model.id, *way), after)
    helpers = [partner] * (partner != NOBODY)
    return stand_fast.with_helpers(plan.game, helpers, _lift(load.id, partner, move))


DEEDS["lift"] = Deed(
    _lifts,
    lambda game, answer: (
        f"Carry {game.models[answer[2]].name} "
        + (f"with {game.models[answer[3]].name}" if answer[3:] else "alone, at half pace")
    ),
    _make_lift,
    "Infantry pick up a Heavy Object by touching it, and it moves once in a phase.",
    free=True,
)
DEEDS["carry"] = Deed(
    lambda plan: [],
    lambda game, answer: f"Carry {game.models[answer[2]].name}",
    _make_carry,
    "It must stand touching a Heavy Object that has not yet moved.",
    free=True,
)


def _make_put(plan: Mover, answer: Answer) -> Step:
    """`put:MODEL:X,Y` ends the Move with the object on that side of its carrier."""
    if plan.move.load == NOBODY or len(answer) != 3:
        raise IllegalChoice(DEEDS["put"].rule)
    model, load, (x, y) = plan.model, plan.game.models[plan.move.load], point_of(answer[2])
    place = along(model.x, model.y, x - model.x, y - model.y, model.radius + load.radius + 2)
    if not room_beside(plan.game, model, load, place):
        raise IllegalChoice("There is no room for it there.")
    if not keeps_hold(plan.game, place):
        raise IllegalChoice("The second carrier could not keep hold of it there.")
    return _put(*place)


@step("sbg.put")
def _put(game: Battle, x: int, y: int) -> None:
    set_down(game, (x, y))


DEEDS["put"] = Deed(
    lambda plan: [], lambda game, answer: "Set it down", _make_put, "It carries nothing.", free=True
)


def _make_post(plan: Mover, answer: Answer) -> Step:
    """`post:MODEL:X,Y` has the second carrier end on the side of the object that faces a point."""
    if plan.move.partner == NOBODY or len(answer) != 3:
        raise IllegalChoice(DEEDS["post"].rule)
    x, y = point_of(answer[2])
    return _post(max(0, x), max(0, y))


@step("sbg.post")
def _post(game: Battle, x: int, y: int) -> None:
    for note, value in zip(POST, (x, y), strict=True):
        note.set(game, value + 1, game.moving[1].partner)
    game.then(activation.go_on())


DEEDS["post"] = Deed(
    lambda plan: [],
    lambda game, answer: "Place the second carrier",
    _make_post,
    "Nobody helps it to carry.",
    free=True,
)
