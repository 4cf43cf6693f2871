"""Carrying out a move: tests of nerve, the Jump, Climb and Swim tests on the way, and contact.

The base stays where it started until every test is rolled, and is then put where they leave it.
"""

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import events, forward, hooks
from hornburg.games.strategy_battle.rules.core.geometry import INCH, along, gap, length
from hornburg.games.strategy_battle.rules.core.models import (
    engage,
    has_zone,
    is_infantry,
    move_value,
)
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CHARGED,
    LEFT,
    MARCHING,
    NOBODY,
    PRONE,
    RAN_DOWN,
    TESTED,
    THREW,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import PIKE
from hornburg.games.strategy_battle.rules.damage import falls, lapses
from hornburg.games.strategy_battle.rules.damage.agility import agile_test
from hornburg.games.strategy_battle.rules.ground.field import field_of, put
from hornburg.games.strategy_battle.rules.ground.paths import Hazard, Route, Survey
from hornburg.games.strategy_battle.rules.move import nerve
from hornburg.games.strategy_battle.rules.move.mover import Mover
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.kernel import Step, step

Points = tuple[Point, ...]
#: What follows a move that reaches its end: nothing, or a step.
DONE: Step = ()
#: About each model that has charged over a barrier: one more than the id of its defender.
CHARGED_ACROSS = Note("charged-across", "turn")


def use(game: Battle, cost: int) -> None:
    model, move = game.moving
    move.left = max(0, move.left - cost)
    if move.kind == "move":
        model.spent += cost


def stand_up(game: Battle) -> None:
    model, move = game.moving
    nerve.set_out(game)
    model.marks &= ~PRONE
    move.turned = True
    use(game, move_value(model) // 2)
    game.tell(events.Stood(model.id))


def set_off(plan: Mover, route: Route, target: int = NOBODY, then: Step = DONE) -> Step:
    """The step that makes a move which `plan` has allowed."""
    safe = not plan.survey.hazards(route.points)
    return _go(route.points, route.cost if safe else -1, target, plan.rising, then)


@step("sbg.go")
def _go(game: Battle, points: Points, cost: int, target: int, rising: bool, then: Step) -> None:
    """`cost` is -1 for a route with tests on it."""
    model, move = game.moving
    if not model.in_play:
        return
    if target != NOBODY:
        met = [game.models[target]]
        if points and model.where == BOARD:
            touched = Survey(game, model, move.left).touched(*points[-1])
            met += [it for it in touched if it.id not in move.shunned]
        if causes := nerve.owed(game, model, met):
            game.then(nerve.test(model, causes[0], _go(points, cost, target, rising, then)))
            return
    if then or not 0 <= cost <= move.left:
        nerve.set_out(game)
    if rising:
        stand_up(game)
    if 0 <= cost <= move.left:
        _arrive(game, points, cost, target, then)
    else:
        game.then(_walk(points, target, then, 0))


def advance(game: Battle, points: Points, cost: int) -> None:
    model, _ = game.moving
    if points:
        put(game, model, *points[-1])
        use(game, cost)
        game.tell(events.Moved(model.id, *points[-1], cost))


def _arrive(game: Battle, points: Points, cost: int, target: int, then: Step) -> None:
    advance(game, points, cost)
    if then:
        game.then(then)
    elif target != NOBODY:
        make_contact(game, game.models[target])


@step("sbg.close_with")
def close_with(game: Battle, target: int) -> None:
    """A charge that needs no further movement."""
    game.then(_go((), 0, target, False, DONE))


def make_contact(game: Battle, target: Model) -> None:
    """The charge is made: against the target, and any other enemy that the base touches."""
    model, move = game.moving
    move.stopped, move.quarry = False, ()
    plan = Mover(game, model)
    others = plan.survey.touched(model.x, model.y) if model.where == BOARD else []
    met = [target, *(it for it in others if it is not target and not plan.barred(it))]
    model.marks = model.marks & ~RAN_DOWN | CHARGED
    for foe in met:
        engage(model, foe)
        lose_march(game, foe)
        if field_of(game).parting(model.x, model.y, foe.x, foe.y):
            CHARGED_ACROSS.set(game, foe.id + 1, model.id)
        model.marks |= RAN_DOWN * (not is_infantry(foe))
        if foe.mount and PIKE in model.has:
            # A pike is braced only against the horse that charges it.
            game.unbraced.append((model.id, foe.id))
    game.tell(events.Charged(model.id, tuple(it.id for it in met)))
    for rule in hooks.SHOWS_HAND.about(game, model):
        rule(game, model)


def cut(survey: Survey, points: Points, distance: int) -> Route:
    """So much of a route, by its length on the table."""
    at, cost = survey.start, 0
    for index, point in enumerate(points):
        dx, dy = point[0] - at[0], point[1] - at[1]
        if length(dx, dy) > distance:
            end = along(*at, dx, dy, max(0, distance))
            return Route((*points[:index], end), cost + survey.cost(*at, *end))
        distance -= length(dx, dy)
        cost += survey.cost(*at, *point)
        at = point
    return Route(points, cost)


def _halt(game: Battle, survey: Survey, points: Points, distance: int) -> None:
    """Stop at the last place up to here that has room and that its movement reaches."""
    for it in range(distance, 0, -8):
        part = cut(survey, points, it)
        if part.cost <= game.moving[1].left and survey.rests(*part.points[-1]):
            advance(game, *part)
            return


def _land(game: Battle, survey: Survey, points: Points, hazard: Hazard) -> None:
    """Stop at the first place with room beyond an obstacle."""
    for it in range(hazard.last + 3, hazard.last + 1200, 8):
        part = cut(survey, points, it)
        if part.cost > game.moving[1].left:
            break
        if survey.has_room(*part.points[-1]):
            advance(game, *part)
            return
    _halt(game, survey, points, hazard.first - 2)


@step("sbg.walk")
def _walk(game: Battle, points: Points, target: int, then: Step, passed: int) -> None:
    model, move = game.moving
    survey = _survey(game)
    for hazard in survey.hazards(points)[passed:]:
        if cut(survey, points, hazard.first).cost >= move.left:
            break
        model.marks |= TESTED
        tested = _tested(points, target, then, passed)
        if hazard.kind == "swim":
            game.then(falls.swim(model.id, 0, tested))
        else:
            what = "climb" if hazard.kind == "climb" else "jump"
            agile_test(game, model, what, 0, (2, 6), tested)
        return
    whole = cut(survey, points, 10_000)
    if whole.cost <= move.left:
        _arrive(game, *whole, target, then)
    else:
        _halt(game, survey, points, move.left)


def _survey(game: Battle) -> Survey:
    # A Swim test shortens the Move, but the tests along the route must keep their numbers.
    model, _ = game.moving
    return Survey(game, model, move_value(model))


@step("sbg.tested")
def _tested(
    game: Battle, points: Points, target: int, then: Step, passed: int, score: int = 0
) -> None:
    move, survey = game.moving[1], _survey(game)
    hazard = survey.hazards(points)[passed]
    if hazard.kind == "swim" and score < 6:
        move.left = (move.left + cut(survey, points, hazard.first).cost) // 2
    if hazard.kind == "swim" or score == 6:
        game.then(_walk(points, target, then, passed + 1))
    elif score > 1:
        _land(game, survey, points, hazard)
        stop_in_zone(game, hazard.model)
    else:
        _stumble(game, survey, points, hazard)


def _stumble(game: Battle, survey: Survey, points: Points, hazard: Hazard) -> None:
    model, move = game.moving
    _halt(game, survey, points, hazard.first - 2)
    if hazard.kind == "vault":
        lying, move.shunned = game.models[hazard.model], ()
        plan = Mover(game, model)
        route = None if plan.barred(lying) else plan.reach(lying)
        if route and not plan.survey.hazards(route.points):
            game.then(set_off(plan, route, lying.id))
    elif hazard.kind == "climb":
        x, y = cut(survey, points, hazard.last + 3).points[-1]
        drop = model.z - field_of(game).height(x, y)
        fall = falls.fall(model.id, drop, x, y)
        game.then(fall if drop > 0 else falls.knock_down(model.id))
    elif model.mount:
        game.then(falls.throw_rider(model.id, True))


def stop_in_zone(game: Battle, may_charge: int = NOBODY) -> None:
    """A model set down in an enemy's Control Zone must charge the nearest such enemy if it can."""
    model, move = game.moving
    owners = zone_owners(game, model)
    move.stopped, move.forced = True, bool(owners)
    move.quarry = (owners[0].id,) if owners else () if may_charge == NOBODY else (may_charge,)
    game.then(forward.go_on())


def zone_owners(game: Battle, model: Model) -> list[Model]:
    """The enemies whose Control Zones it stands in, nearest first."""
    field = field_of(game)
    found = [
        it
        for it in Survey(game, model, 0).enemies
        if has_zone(it) and not field.parting(model.x, model.y, it.x, it.y)
    ]
    return sorted(found, key=lambda it: gap(model, it))


def throwing_place(plan: Mover, route: Route, target: Model) -> Route:
    """The part of a charge that is made before the throw: up to 1" short of the target."""
    survey = plan.survey
    reach = (plan.model.radius + target.radius + INCH) ** 2
    at, gone = survey.start, 0
    for point in route.points:
        gone += length(point[0] - at[0], point[1] - at[1])
        at = point
    for distance in range(gone - INCH + 2, 0, -12):
        part = cut(survey, route.points, distance)
        x, y = part.points[-1]
        if (x - target.x) ** 2 + (y - target.y) ** 2 >= reach - 1200 and survey.has_room(x, y):
            return part
    return Route((), 0)


@step("sbg.throw")
def throw(game: Battle, target: int, rest: Points) -> None:
    model, _ = game.moving
    model.marks |= THREW
    weapon = next(it for it in model.unit.weapons if it.thrown)
    game.then(shots.fire(model.id, target, weapon.id, "charging"), _after_throw(target, rest))


@step("sbg.after_throw")
def _after_throw(game: Battle, target: int, rest: Points) -> None:
    """If the target lives, the charge must be completed. If not, the Move goes on."""
    model, move = game.moving
    foe = game.models[target]
    if foe.where != BOARD:
        move.shunned = ()  # A charge that opens up now is tested now.
        game.then(forward.go_on())
        return
    # An unhorsed target has a smaller base, which must not save it from the charge.
    move.left += 40
    plan = Mover(game, model)
    given = plan.survey.follow(rest, foe)
    end = rest[-1] if rest else plan.survey.start
    still = (
        isinstance(given, Route) and plan.survey.has_room(*end) and foe in plan.survey.touched(*end)
    )
    route = given if still and isinstance(given, Route) else plan.reach(foe)
    if route:
        game.then(set_off(plan, route, target))


@step("sbg.leave")
def leave(game: Battle) -> None:
    model, _ = game.moving
    game.idle = 0
    for it in (model, *game.aboard(model)):
        lapses.leave_play(game, it)
        it.where, it.carrier = LEFT, NOBODY
        game.tell(events.Left(it.id))


def lose_march(game: Battle, hero: Model) -> None:
    """One who is charged before he Activates has lost his Heroic March or Move, even if freed."""
    if (hero.id, "move") in game.heroics:
        game.heroics.remove((hero.id, "move"))
        game.tell(events.HeroicLost(hero.id, "move"))
    if (hero.id, "march") in game.heroics:
        game.heroics.remove((hero.id, "march"))
        hero.marks &= ~MARCHING
        game.tell(events.HeroicLost(hero.id, "march"))
