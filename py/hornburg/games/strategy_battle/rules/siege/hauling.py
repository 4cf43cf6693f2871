"""Moving and turning a siege engine."""

from itertools import pairwise

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import Answer, heading, point_of, spot
from hornburg.games.strategy_battle.rules.core.geometry import along, grazes, length, within
from hornburg.games.strategy_battle.rules.core.state import ABOARD, ACTED, TURNED, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SIEGE_ENGINE
from hornburg.games.strategy_battle.rules.ground.field import put
from hornburg.games.strategy_battle.rules.ground.paths import Route, Survey
from hornburg.games.strategy_battle.rules.move import activation, stand_fast
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover, allowance
from hornburg.games.strategy_battle.rules.shoot.ballista import crew, is_held
from hornburg.kernel import IllegalChoice, Step, step


def _team(plan: Mover) -> list[Model]:
    """The engine and the three who would move it, this model first; nothing if they cannot."""
    game, model = plan.game, plan.model
    engines = game.bearers(SIEGE_ENGINE)
    engine = next((it for it in engines if it.side == model.side and within(model, it, 5)), None)
    if not engine or model.spent or game.phase != "move":
        return []
    able = activation.ready(game, model.side)
    hands = crew(game, engine)
    others = [it for it in hands if it in able and it is not model]
    if engine.marks & ACTED or model not in hands or len(others) < 2 or is_held(game, engine):
        return []
    return [engine, model, *others[:2]]


def _why_no_haul(plan: Mover, team: list[Model], x: int, y: int) -> str:
    """It goes straight if it can, and otherwise by a way that is wide enough for its crew too."""
    engine = team[0]
    most = min(allowance(plan.game, it) for it in team[1:])
    if not 0 < length(x - engine.x, y - engine.y) <= most:
        return "It moves no further than the slowest of the three."
    trial = plan.game.copy()
    for it in team:
        trial.models[it.id].where = ABOARD
    if _is_open(trial, team, ((x, y),), most):
        return ""
    for margin in (0, 2 * team[1].radius + 4):
        body = engine.copy()
        body.id, body.radius = engine.id, engine.radius + margin
        route = Survey(trial, body, most).route(lambda *_: (x, y), daring=False)
        if route and _is_open(trial, team, route.points, most):
            return ""
    return "It needs a way over open ground for itself and its crew."


def _is_open(game: Battle, team: list[Model], points: tuple[Point, ...], most: int) -> bool:
    """Whether the engine can go by these points, with each of the three keeping his place."""
    engine = team[0]
    for it in team:
        way = [(x + it.x - engine.x, y + it.y - engine.y) for x, y in points]
        survey = Survey(game, it, most)
        route = survey.follow(way)
        legs = pairwise([(it.x, it.y), *way])
        if (
            not isinstance(route, Route)
            or route.cost > most
            or any(
                grazes(area.shape, *a, *b, it.radius) for a, b in legs for area, _ in survey.rough
            )
            or survey.hazards(route.points)
            or not survey.rests(*way[-1])
            or survey.field.height(*way[-1])
        ):
            return False
    return True


def _hauls(plan: Mover) -> list[Answer]:
    team = _team(plan)
    if not team:
        return []
    engine = team[0]
    ahead = along(engine.x, engine.y, *COMPASS[engine.facing], plan.left - 2)
    return [] if _why_no_haul(plan, team, *ahead) else [("haul", plan.model.id, spot(ahead))]


def _make_haul(plan: Mover, answer: Answer) -> Step:
    team = _team(plan)
    if not team or len(answer) != 3:
        raise IllegalChoice(_THREE)
    x, y = point_of(answer[2])
    reason = _why_no_haul(plan, team, x, y)
    if reason:
        raise IllegalChoice(reason)
    return _together(plan, team, x - team[0].x, y - team[0].y, team[0].facing)


def _together(plan: Mover, team: list[Model], dx: int, dy: int, facing: int) -> Step:
    ids = tuple(it.id for it in team)
    return stand_fast.with_helpers(plan.game, ids[2:], _handle(ids, dx, dy, facing))


def _wheels(plan: Mover) -> list[Answer]:
    team = _team(plan)
    return [("wheel", plan.model.id, (team[0].facing + it) % 48) for it in (3, -3) if team]


def _make_wheel(plan: Mover, answer: Answer) -> Step:
    team = _team(plan)
    if not team or len(answer) != 3 or answer[2] not in range(48):
        raise IllegalChoice(_THREE)
    return _together(plan, team, 0, 0, answer[2])


@step("sbg.handle_engine")
def _handle(game: Battle, team: tuple[int, ...], dx: int, dy: int, facing: int) -> None:
    if not all(game.models[it].in_play for it in team):
        return
    for it in (game.models[each] for each in team):
        it.marks |= ACTED
        it.spent += length(dx, dy)
        put(game, it, it.x + dx, it.y + dy)
    engine = game.models[team[0]]
    engine.marks |= TURNED * (facing != engine.facing)
    engine.facing = facing
    game.tell(events.EngineMoved(engine.id, engine.x, engine.y, facing))


_THREE = "It takes three friends who touch the engine and have not moved, and no enemy touching it."


DEEDS["haul"] = Deed(
    _hauls,
    lambda game, answer: "Haul the ballista (no shot this turn)",
    _make_haul,
    _THREE,
    free=True,
)


DEEDS["wheel"] = Deed(
    _wheels,
    lambda game, answer: (
        f"Turn the ballista {heading(*COMPASS[answer[2]])}, to {answer[2] * 15 // 2}°"
    ),
    _make_wheel,
    _THREE,
    free=True,
)
