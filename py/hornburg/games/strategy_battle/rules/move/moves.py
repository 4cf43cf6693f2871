"""The choices of one model's Move: what is offered, what is accepted, and the step that each makes.

A move or a charge may go to any point. Anything else is a deed, which is legal if it is offered.
"""

from collections.abc import Sequence

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import forward
from hornburg.games.strategy_battle.rules.core.answers import (
    Answer,
    heading,
    model_at,
    not_now,
    point_of,
    spot,
)
from hornburg.games.strategy_battle.rules.core.geometry import inches, length
from hornburg.games.strategy_battle.rules.core.models import may_stand
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    ARRIVED,
    BOARD,
    CLINGING,
    LOOSED,
    OTHER,
    TESTED,
    THREW,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import beasts, following, loads, steering, walking
from hornburg.games.strategy_battle.rules.move.mover import (
    CLIMB_ON,
    DEEDS,
    STAY,
    Mover,
    allowance,
    mover,
    why_still,
)
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.kernel import IllegalChoice, Step, step

_MOVES = ("move", "step", "crawl")


def is_rooted(plan: Mover) -> bool:
    """Whether it can make no ordinary move."""
    model = plan.model
    if model.marks & CLINGING:
        return True
    return plan.move.stopped or model.where != BOARD or model.radius > 300 or not plan.left


def offers(plan: Mover) -> list[Answer]:
    model = plan.model
    owed, _ = plan.duty
    found: list[Answer] = []
    limited = bool(owed) or plan.move.stopped or bool(_drawn(plan).points)
    limited = limited or bool(model.marks & CLINGING)
    if plan.rising and not limited:
        found.append(("stand", model.id))
    if not owed and following.must_rejoin(plan) and not must_move(plan):
        found.append(as_answer("move", model, following.way_back(plan).points))
    elif not owed and not must_move(plan):
        found.append(("hold", model.id))
    for target in owed or (() if model.radius > 300 or _drawn(plan).points else plan.targets):
        if not why_no_throw(plan, target):
            found.append(("throw", model.id, target.id))
        found.append(("charge", model.id, target.id))
    if not owed and not is_rooted(plan):
        found += suggestions(plan)
    has = model.has
    for _, deed in sorted(DEEDS.items()):
        if (deed.always or not limited) and (not deed.needs or deed.needs in has):
            found += deed.offers(plan)
    idle = [it for it in found if it[0] in following.STATIONARY] if model.leaders else []
    if idle and following.is_left_behind(plan):
        found = [it for it in found if it not in idle]
    return list(dict.fromkeys(found))


def must_move(plan: Mover) -> bool:
    """A War Beast must trample unless charged, a Climb must go on, and a Duty may draw a model."""
    if plan.model.marks & CLINGING:
        return True
    if plan.model.radius > 300:
        free = plan.model.marks & ARRIVED or plan.model.foes
        return not free and bool(beasts.facings(plan))
    return bool(_drawn(plan).points)


def _drawn(plan: Mover) -> Route:
    """The move that a special rule demands, towards another model."""
    for duty in plan.bindings:
        if duty.goal and not is_rooted(plan):
            return steering.toward(plan, duty.goal.x, duty.goal.y)
    return STAY


def _must_close(plan: Mover) -> IllegalChoice:
    return IllegalChoice(next(it.why_goal for it in plan.bindings if it.goal))


def as_answer(verb: str, model: Model, points: Sequence[Point]) -> Answer:
    """The destination comes first, then the waypoints."""
    return (verb, model.id, spot(points[-1]), *map(spot, points[:-1]))


def brief(plan: Mover, route: Route) -> Answer:
    """The answer for a route, with its waypoints only if the way would not be found without."""
    end = route.points[-1]
    found = len(route.points) > 1 and plan.survey.route(lambda x, y: end, daring=False)
    return as_answer("move", plan.model, [end] if found else route.points)


def suggestions(plan: Mover) -> list[Answer]:
    """A few of the places that it could go to: landmarks, towards the enemy, and all round."""
    game, model, survey = plan.game, plan.model, plan.survey
    if _drawn(plan).points:
        return [as_answer("move", model, _drawn(plan).points)]
    x, y = survey.start
    routes = [plan.approach(it) for it in script(game).landmarks(game, model)]
    ways = [it.points for it in routes if it and it.points]
    aims = [(game.models[it].x - x, game.models[it].y - y) for it, _ in model.leaders]
    aims += [(gx - x, gy - y) for gx, gy in loads.goals(plan)]
    side = OTHER[model.side]
    foes = [
        ((it.x - x) ** 2 + (it.y - y) ** 2, it.x - x, it.y - y)
        for it in game.models
        if it.side == side and it.where == BOARD and it.radius
    ]
    if foes:
        aims.append(min(foes)[1:])
    for dx, dy in (*aims, *COMPASS[::6]):
        end = survey.ray(x, y, dx, dy, plan.left) if dx or dy else None
        if end:
            ways.append((end,))
    return [as_answer("move", model, it) for it in ways if not plan.strays(*it[-1])]


def why_no_throw(plan: Mover, target: Model, route: Route | None = None) -> str:
    model = plan.body
    if not any(it.thrown for it in model.unit.weapons):
        return "It has no throwing weapon."
    if plan.move.kind == "combat":
        return "There is no throw in the Move that a Heroic Combat earns."
    if model.marks & (THREW | LOOSED):
        return "A model shoots or throws only once a turn."
    route = route or plan.any_charge(target) or STAY
    swims = plan.survey.field.in_water(model.x, model.y)
    if swims or model.marks & TESTED or plan.survey.hazards(route.points):
        return "No model may shoot after a Jump, Climb, Leap or Swim."
    before = walking.throwing_place(plan, route, target)
    thrower = model.copy()
    thrower.x, thrower.y = before.points[-1] if before.points else (model.x, model.y)
    thrower.z = plan.survey.field.height(thrower.x, thrower.y) if plan.survey.field.platforms else 0
    return shots.why_not_at(plan.game, thrower, target)


def make(game: Battle, answer: Answer, plan: Mover | None = None) -> Step:
    """The step that plays an answer, or IllegalChoice with the rule that stops it."""
    verb = answer[0]
    key = "step", answer
    if not plan and key in game._memo:
        known: Step = game._memo[key]
        return known
    given = plan is not None
    plan = plan or mover(game, answer[1], crawling=verb == "crawl")
    if verb in _MOVES or verb in ("charge", "throw"):
        made = _go(plan, verb, *way(plan, answer))
    elif verb == "hold" and len(answer) == 2:
        _require_freedom(plan)
        if must_move(plan):
            raise IllegalChoice(f"{plan.model.name} must move if it can.")
        if following.must_rejoin(plan):
            raise IllegalChoice(plan.strays(plan.model.x, plan.model.y))
        made = stay()
    elif verb in DEEDS:
        deed = DEEDS[verb]
        if verb in following.STATIONARY and following.is_left_behind(plan):
            raise IllegalChoice("It cannot end near the Hero who called it, so it does nothing.")
        if not deed.always:
            _require_freedom(plan)
            if _drawn(plan).points:
                raise _must_close(plan)
        able = (deed.always or not plan.move.stopped) and deed.needs in (None, *plan.model.has)
        if not able or not (deed.free or answer in deed.offers(plan)):
            raise IllegalChoice(deed.rule)
        made = deed.make(plan, answer)
    else:
        raise not_now(answer)
    if not given:
        game._memo[key] = made
    return made


def _require_freedom(plan: Mover) -> None:
    if plan.model.marks & CLINGING:
        raise IllegalChoice(CLIMB_ON)
    owed, rule = plan.duty
    if owed:
        raise IllegalChoice(rule)


def way(plan: Mover, answer: Answer) -> tuple[Route, Model | None]:
    """The route of a move or a charge and whom it charges, or IllegalChoice."""
    verb, model = answer[0], plan.model
    if len(answer) < 3 or verb not in (*_MOVES, "charge", "throw"):
        raise not_now(answer)
    if model.radius > 300:
        raise IllegalChoice("A War Beast moves only by trampling.")
    if model.where != BOARD:
        raise IllegalChoice("A model on a ladder can only climb up or down.")
    if model.marks & CLINGING:
        raise IllegalChoice(CLIMB_ON)
    if verb not in _MOVES:
        target = model_at(plan.game, answer, 2)
        return _charge(plan, target, [point_of(it) for it in answer[3:]]), target
    end, *waypoints = points = [point_of(it) for it in answer[2:]]
    if verb == "crawl" and not model.prone:
        raise IllegalChoice("Only a Prone model crawls.")
    survey, refused = plan.survey, None
    touched = survey.touched(*end) if verb == "move" and end != survey.start else []
    for target in touched if touched and survey.has_room(*end) else ():
        try:
            return _charge(plan, target, points), target
        except IllegalChoice as error:
            refused = refused or error
    if refused:
        raise refused
    _require_freedom(plan)
    if not allowance(plan.game, model):
        raise IllegalChoice(why_still(model))
    if plan.move.stopped:
        raise IllegalChoice("Its Move has been stopped.")
    if must_move(plan) and (verb != "move" or end != _drawn(plan).points[-1]):
        raise _must_close(plan)
    route = plan.route_to(*end, waypoints)
    if plan.strays(*end):
        raise IllegalChoice(plan.strays(*end))
    return route, None


def _charge(plan: Mover, target: Model, points: list[Point]) -> Route:
    owed, rule = plan.duty
    if owed and not plan.fulfils(target):
        raise IllegalChoice(rule)
    if not owed and must_move(plan):
        raise _must_close(plan)
    return plan.charge_at(target, points[0] if points else None, points[1:])


def _go(plan: Mover, verb: str, route: Route, target: Model | None) -> Step:
    if not target:
        goes_on = verb == "step" and not (plan.body.prone and may_stand(plan.model))
        return walking.set_off(plan, route, then=forward.go_on() if goes_on else walking.DONE)
    if verb != "throw":
        return walking.set_off(plan, route, target.id)
    reason = why_no_throw(plan, target, route)
    if reason:
        raise IllegalChoice(reason)
    before = walking.throwing_place(plan, route, target)
    rest = route.points[max(0, len(before.points) - 1) :]
    return walking.set_off(plan, before, target.id, walking.throw(target.id, rest))


def label(game: Battle, answer: Answer) -> str:
    verb, model = answer[0], game.models[answer[1]]
    if verb in _MOVES:
        x, y = point_of(answer[2])
        dx, dy = x - model.x, y - model.y
        return (
            f"{'Crawl' if verb == 'crawl' else 'Move'} {inches(length(dx, dy))} {heading(dx, dy)}"
        )
    if verb == "hold":
        return "Stay here"
    if verb in ("charge", "throw"):
        how = "Charge" if verb == "charge" else "Throw at and charge"
        return f"{how} {game.models[answer[2]].name}"
    return DEEDS[verb].label(game, answer)


@step("sbg.stay")
def stay(game: Battle) -> None:
    """A model may Activate and do nothing."""
