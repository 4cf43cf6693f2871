"""Making headway through terrain and crowds."""

from collections.abc import Callable
from math import isqrt

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.opponent.routes import next_point, way_round
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    gap,
    grazes,
    length,
    ring,
    to_core2,
    to_line2,
)
from hornburg.games.strategy_battle.rules.core.state import OTHER
from hornburg.games.strategy_battle.rules.ground.field import overlaps
from hornburg.games.strategy_battle.rules.ground.paths import Route, Survey
from hornburg.games.strategy_battle.rules.move import moves, steering
from hornburg.games.strategy_battle.rules.move.mover import STAY, Mover
from hornburg.opponents import Advice

#: What each base of a crowd adds to a walk.
_DETOUR = 110


#: The reason for staying, when the reason for going has come to nothing.
BLOCKED = "It can get no nearer to where it is wanted, so it stays."


def advice_for(plan: Mover, route: Route, why: str, why_stay: str = BLOCKED) -> Advice:
    """A hint's reason is that of the move which is made, and not of the one that was tried."""
    if route.points and (route.cost > 40 or plan.rising):
        return Advice(moves.as_answer("move", plan.model, route.points), why)
    return Advice(("stand" if plan.rising else "hold", plan.model.id), why_stay)


def _walk(plan: Mover, start: Point, goal: Point) -> int:
    """The straight distance, and if a base stands between, more for each in the crowd."""
    blocked, crowd = False, 0
    for x, y, keep, keep2, _ in plan.survey.circles:
        aside = to_line2(x, y, *start, *goal)
        crowd += aside < (keep + 150) ** 2
        if aside < (keep - 10) ** 2 and (x - goal[0]) ** 2 + (y - goal[1]) ** 2 >= keep2:
            blocked = True
    return length(start[0] - goal[0], start[1] - goal[1]) + _DETOUR * min(6, crowd) * blocked


def best_step(plan: Mover, left: Callable[[Point], int], *tried: Route) -> Route:
    """Of these and a fan of straight moves, the one that leaves least."""
    survey, routes = plan.survey, [STAY, *tried]
    x, y = survey.start
    for dx, dy in COMPASS[::3]:
        end = survey.ray(x, y, dx, dy, plan.left)
        for at in (end, ((x + end[0]) // 2, (y + end[1]) // 2)) if end else ():
            if survey.rests(*at) and not plan.strays(*at) and not survey.leg(x, y, *at):
                routes.append(Route((at,), survey.cost(x, y, *at)))
    return min(routes, key=lambda it: left(it.points[-1] if it.points else (x, y)))


def mire(survey: Survey, at: Point) -> int:
    """How far a base there is inside terrain that slows it."""
    depths = (
        it.shape.r + survey.model.radius - isqrt(to_core2(it.shape, *at))
        for it, times in survey.rough
        if times > 1
    )
    return max([0, *depths])


def skirt(survey: Survey, start: Point, goal: Point) -> Point:
    """The goal, or a point by which the difficult terrain before it is sooner passed or left."""
    radius, (dx, dy) = survey.model.radius, (goal[0] - start[0], goal[1] - start[1])
    points = [goal]
    for piece, times in survey.rough:
        if times > 1 and grazes(piece.shape, *start, *goal, radius):
            x, y = piece.shape.centre
            west, north, east, south = piece.shape.bounds
            clear = max(east - west, south - north) * 6 // 10 + radius + 20
            ways = (-dy, dx), (dy, -dx), (start[0] - x, start[1] - y)
            points += [along(x, y, *it, clear) for it in ways]
    if not points[1:]:
        return goal

    def cost(by: Point) -> int:
        return survey.cost(*start, *by) + survey.cost(*by, *goal) + 30 * (by != goal)

    return min((it for it in points if it == goal or survey.field.has_room(*it, radius)), key=cost)


def head_for(plan: Mover, goal: Point, shrewd: bool = False) -> Route:
    """One who is shrewd goes round difficult terrain, if that is quicker."""
    survey = plan.survey
    if survey.flying:
        return steering.toward(plan, *goal, effort=24)
    point, _ = next_point(survey.field, survey.start, goal)
    point = way_round(survey.field, survey.start, point, plan.model.radius)
    point = skirt(survey, survey.start, point) if shrewd else point
    route = steering.toward(plan, *point, effort=24)
    for _ in range(3):
        if point == goal or route.points[-1:] != (point,) or route.cost > plan.left - 60:
            break
        point, _ = next_point(survey.field, point, goal)
        point = skirt(survey, route.points[-1], point) if shrewd else point
        further = steering.follow(survey, (*route.points, point), plan.left)
        if further.cost > route.cost and not plan.strays(*further.points[-1]):
            route = further
    if _is_held_up(plan, route, point) and apart(plan.model, *goal) > 400**2 and not plan.model.z:
        return best_step(plan, lambda at: _walk(plan, at, point), route)
    return route


def _is_held_up(plan: Mover, route: Route, goal: Point) -> bool:
    x, y = route.points[-1] if route.points else plan.survey.start
    return route.cost < plan.left // 2 and length(x - goal[0], y - goal[1]) > 100


def go(plan: Mover, goal: Point, why: str) -> Advice:
    """`why` must be true both of making for the goal and of staying at it."""
    if apart(plan.model, *goal) <= 30**2:
        return advice_for(plan, STAY, why, why)
    return advice_for(plan, STAY if moves.is_rooted(plan) else head_for(plan, goal), why)


def go_round(plan: Mover) -> Advice | None:
    """For one who is behind a crowd: to where there is room to fight next turn."""
    model, survey = plan.model, plan.survey
    foes = sorted(plan.game.on_board(OTHER[model.side]), key=lambda it: gap(model, it))[:8]
    places = [
        at
        for foe in foes
        for at in ring(foe.x, foe.y, foe.radius + model.radius + 3, 6)
        if not overlaps(survey.bases, *at, model.radius)
        and not survey.field.in_water(*at)
        and not survey.field.parting(*at, foe.x, foe.y)
    ]
    if not places or moves.is_rooted(plan):
        return None

    def left(at: Point) -> int:
        close = sorted(places, key=lambda it: (it[0] - at[0]) ** 2 + (it[1] - at[1]) ** 2)
        return min(_walk(plan, at, it) for it in close[:2])

    nearest = min(places, key=lambda it: apart(model, *it))
    route = best_step(plan, left, steering.toward(plan, *nearest, effort=24))
    return advice_for(plan, route, "It goes round the crowd, to where there is room to fight.")
