"""The choices of one model's Move: what is offered, what is accepted, and the step that each makes.

A move or a charge may go to any point. Anything else is a deed, which is legal if it is offered.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from hornburg.kernel import IllegalChoice, Step

from ..content.terrain import COMPASS, Point
from . import activation, shots, walking
from .answers import Answer, heading, model_at, not_now, point_of, spot
from .geometry import inches, length
from .mover import STAY, Mover, mover
from .paths import Route
from .script import script
from .state import BOARD, LOOSED, OTHER, TESTED, THREW, Battle, Model
from .traits import may_stand


class Deed(NamedTuple):
    #: The answers of this verb that are open now.
    offers: Callable[[Mover], Sequence[Answer]]
    label: Callable[[Battle, Answer], str]
    #: The step that does it. Where `free`, it also judges the answer, and raises IllegalChoice.
    make: Callable[[Mover, Answer], Step]
    #: What the deed needs, for a refusal.
    rule: str
    #: A keyword that the model must have, which saves asking `offers`.
    needs: str = ""
    free: bool = False
    #: Whether it is open to a model that must charge, or whose Move has been stopped.
    always: bool = False


DEEDS: dict[str, Deed] = {}
_MOVES = ("move", "step", "crawl")


def is_rooted(plan: Mover) -> bool:
    """Whether it can make no ordinary move."""
    model = plan.model
    return plan.move.stopped or model.where != BOARD or model.radius > 300 or not plan.left


def offers(plan: Mover) -> list[Answer]:
    model = plan.model
    owed, _ = plan.duty
    found: list[Answer] = []
    if not owed and plan.rising:
        found.append(("stand", model.id))
    if not owed and not must_move(plan):
        found.append(("hold", model.id))
    for target in owed or (plan.targets if model.radius < 300 else ()):
        if not why_no_throw(plan, target):
            found.append(("throw", model.id, target.id))
        found.append(("charge", model.id, target.id))
    if not owed and not is_rooted(plan):
        found += suggestions(plan)
    limited = bool(owed) or plan.move.stopped
    has = model.has
    for deed in DEEDS.values():
        if (deed.always or not limited) and (not deed.needs or deed.needs in has):
            found += deed.offers(plan)
    return list(dict.fromkeys(found))


def must_move(plan: Mover) -> bool:
    """A War Beast must trample if it can, and For Théoden! must bring Déorwine nearer."""
    if plan.model.radius > 300:
        return bool(DEEDS["trample"].offers(plan))
    return bool(_to_the_king(plan).points)


def _to_the_king(plan: Mover) -> Route:
    game = plan.game
    king = game.present("theoden") if game.effects.get("for-theoden") == plan.model.id else None
    if not king or is_rooted(plan):
        return STAY
    survey, seen = plan.survey, [STAY]
    survey.search(lambda x, y: (king.x, king.y), 3 * plan.left, seen=seen)
    routes = [STAY]
    for path, cost in seen:
        x, y = path[-1] if path else survey.start
        end = cost < plan.left and survey.ray(x, y, king.x - x, king.y - y, plan.left - cost)
        if end:
            routes.append(Route((*path, end), cost + survey.cost(x, y, *end)))
    ends = {it: it.points[-1] if it.points else survey.start for it in routes}
    return min(routes, key=lambda it: length(ends[it][0] - king.x, ends[it][1] - king.y))


def as_answer(verb: str, model: Model, points: Sequence[Point]) -> Answer:
    """The destination comes first, then the waypoints."""
    return (verb, model.id, spot(points[-1]), *map(spot, points[:-1]))


def suggestions(plan: Mover) -> list[Answer]:
    """A few of the places that it could go to: landmarks, towards the enemy, and all round."""
    game, model, survey = plan.game, plan.model, plan.survey
    if "for-theoden" in game.effects and must_move(plan):
        return [as_answer("move", model, _to_the_king(plan).points)]
    x, y = survey.start
    routes = [plan.approach(it) for it in script(game).landmarks(game, model)]
    ways = [it.points for it in routes if it and it.points]
    aims = [(game.models[it].x - x, game.models[it].y - y) for it, _ in model.leaders]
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
    if model.marks & (THREW | LOOSED):
        return "A model shoots or throws only once a turn."
    route = route or plan.charge(target) or STAY
    if model.marks & TESTED or plan.survey.hazards(route.points):
        return "No model may shoot after a Jump, Climb or Swim."
    before = walking.throwing_place(plan, route, target)
    thrower = model.copy()
    thrower.x, thrower.y = before.points[-1] if before.points else (model.x, model.y)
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
    if verb in _MOVES and len(answer) > 2:
        made = _move(plan, answer)
    elif verb in ("charge", "throw"):
        target = model_at(game, answer, 2)
        points = [point_of(it) for it in answer[3:]]
        made = _charge(plan, target, points, verb == "throw")
    elif verb == "hold" and len(answer) == 2:
        _require_freedom(plan)
        if must_move(plan):
            raise IllegalChoice(f"{plan.model.name} must move if it can.")
        made = activation.stay()
    elif verb in DEEDS:
        deed = DEEDS[verb]
        if not deed.always:
            _require_freedom(plan)
        able = (deed.always or not plan.move.stopped) and deed.needs in ("", *plan.model.has)
        if not able or not (deed.free or answer in deed.offers(plan)):
            raise IllegalChoice(deed.rule)
        made = deed.make(plan, answer)
    else:
        raise not_now(answer)
    if not given:
        game._memo[key] = made
    return made


def _require_freedom(plan: Mover) -> None:
    owed, rule = plan.duty
    if owed:
        raise IllegalChoice(rule)


def _require_legs(plan: Mover) -> None:
    if plan.model.radius > 300:
        raise IllegalChoice("A War Beast moves only by trampling.")
    if plan.model.where != BOARD:
        raise IllegalChoice("A model on a ladder can only climb up or down.")


def _move(plan: Mover, answer: Answer) -> Step:
    verb, model = answer[0], plan.model
    end, *waypoints = points = [point_of(it) for it in answer[2:]]
    _require_legs(plan)
    if verb == "crawl" and not model.prone:
        raise IllegalChoice("Only a Prone model crawls.")
    refused = None
    touched = plan.survey.touched(*end) if verb == "move" and end != plan.survey.start else []
    for target in touched if touched and plan.survey.has_room(*end) else ():
        try:
            return _charge(plan, target, points, False)
        except IllegalChoice as error:
            refused = refused or error
    if refused:
        raise refused
    _require_freedom(plan)
    if plan.move.stopped or not plan.left:
        raise IllegalChoice(plan.barred() if not plan.move.left and plan.barred() else "It can move no further.")
    if must_move(plan) and (verb != "move" or end != _to_the_king(plan).points[-1]):
        raise IllegalChoice("For Théoden!: he must end as near the King as he can.")
    route = plan.route_to(*end, waypoints)
    if plan.strays(*end):
        raise IllegalChoice(plan.strays(*end))
    goes_on = verb == "step" and not (plan.body.prone and may_stand(model))
    return walking.set_off(plan, route, then=activation.go_on() if goes_on else walking.DONE)


def _charge(plan: Mover, target: Model, points: list[Point], throwing: bool) -> Step:
    _require_legs(plan)
    owed, rule = plan.duty
    if owed and target not in owed:
        raise IllegalChoice(rule)
    if not owed and must_move(plan):
        raise IllegalChoice("For Théoden!: he must end as near the King as he can.")
    route = plan.charge_at(target, points[0] if points else None, points[1:])
    if not throwing:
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
        return f"{'Crawl' if verb == 'crawl' else 'Move'} {inches(length(dx, dy))} {heading(dx, dy)}"
    if verb == "hold":
        return "Stay here"
    if verb in ("charge", "throw"):
        return f"{'Charge' if verb == 'charge' else 'Throw at and charge'} {game.models[answer[2]].name}"
    return DEEDS[verb].label(game, answer)
