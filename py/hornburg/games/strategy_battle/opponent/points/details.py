"""Sending a few models to each objective, and leaving the rest to fight.

Nothing is remembered, so the details are made up afresh for each pick. A model that has yet to move
counts as a Move nearer, which keeps them the same through a turn.
"""

from collections.abc import Callable, Iterable
from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.roles import is_archer, is_crew, keeps_back
from hornburg.games.strategy_battle.opponent.strategy import Errand, Ground
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import along, beside, length, near, to_core2
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting, markers

#: Any number of turns.
ALWAYS = 99
#: The tenths of a turn that it takes to get clear of the fighting.
_TANGLED = 25
#: How wide a detail passes the enemy.
_BERTH = 750


class Task(NamedTuple):
    place: Shape
    #: How near to it a model must be.
    reach: int
    wanted: int
    why: str
    #: The turns that a model may have in hand, and yet be sent.
    slack: int = ALWAYS
    #: Whether bows are sent whatever the time, as they can shoot from there.
    for_bows: bool = False
    #: The errand of each who is sent, by his place in the detail, if not simply to go there.
    errand: Callable[[Model, int], Errand] | None = None


def way_to(model: Model, place: Shape, reach: int) -> int:
    return max(0, isqrt(to_core2(place, model.x, model.y)) - place.r - model.radius - reach)


def tenths_to(game: Battle, model: Model, way: int) -> int:
    """Tenths of a turn, counted from the start of this one, to go so far by a roundabout road."""
    if not way:
        return 0
    return 11 * way // max(100, move_value(model, False)) + 10 * (not is_free(game, model))


def spare(game: Battle, side: str) -> list[Model]:
    """Those who can be sent off. Heroes go only when few others are left."""
    army = [it for it in fighters(game, side) if not is_crew(game, it)]
    rank_and_file = [it for it in army if not it.unit.hero and not keeps_back(it)]
    return rank_and_file if len(rank_and_file) > 5 and clock.turns_left(game) > 1 else army


def _reluctance(model: Model) -> int:
    """In tenths of a turn: how much it would be missed."""
    return min(25, model.unit.points // 3) - 4 * is_archer(model) + 10 * bool(model.foes)


def _tangled(game: Battle, side: str, pool: list[Model]) -> set[int]:
    """Those who are in the thick of it."""
    foes = [(it.x, it.y) for it in game.on_board(OTHER[side])[::2]]
    return {
        it.id for it in pool if any((it.x - x) ** 2 + (it.y - y) ** 2 < 450**2 for x, y in foes)
    }


def share_out(
    game: Battle, side: str, tasks: list[Task], keen: bool
) -> dict[int, tuple[Task, int]]:
    """By model, its task and its place in the detail. Each task in turn takes the best left."""
    pool, left, given = spare(game, side), clock.turns_left(game), {}
    ways = [{it.id: way_to(it, task.place, task.reach) for it in pool} for task in tasks]
    tangled = _tangled(game, side, pool) if keen and tasks else set()
    # Whoever is nearest to a task is not taken for one that is further from him.
    claims: dict[int, int] = {}
    for way in ways if pool else ():
        _, first = min((far + 1200 * (it in tangled and far > 600), it) for it, far in way.items())
        claims[first] = min(way[first], claims.get(first, way[first]))
    for task, way in zip(tasks, ways, strict=True):
        times = {it.id: tenths_to(game, it, way[it.id]) for it in pool}
        able = [it for it in pool if not (it.foes and way[it.id])]
        able = [it for it in able if way[it.id] <= claims.get(it.id, way[it.id])]
        able.sort(
            key=lambda it: (
                times[it.id]
                + _reluctance(it)
                + _TANGLED * (it.id in tangled and times[it.id] > 20)
                - 12 * (task.for_bows and is_archer(it))
            )
        )
        for index, model in enumerate(sorted(able[: task.wanted], key=lambda it: it.id)):
            is_due = 10 * (left - task.slack) <= times[model.id]
            if is_due or (task.for_bows and is_archer(model)):
                given[model.id] = task, index
                pool.remove(model)
    return given


def by_the_flank(game: Battle, model: Model, goal: Point) -> Point:
    """The goal; or if the enemy's army is in the way, a point beyond the nearer end of its line."""
    dx, dy = goal[0] - model.x, goal[1] - model.y
    way, line = length(dx, dy), []
    for it in fighters(game, OTHER[model.side]) if way > move_value(model) else ():
        x, y = it.x - model.x, it.y - model.y
        ahead, aside = (x * dx + y * dy) // way, (y * dx - x * dy) // way
        if 0 < ahead < way - 500 and abs(aside) < 2 * _BERTH:
            line.append((aside, ahead))
    if sum(abs(aside) < _BERTH - 150 for aside, _ in line) < 3:
        return goal
    (width, depth), points = game.setting.size, []
    for (aside, ahead), berth in ((min(line), -_BERTH), (max(line), _BERTH)):
        x, y = along(*along(model.x, model.y, dx, dy, max(400, ahead)), -dy, dx, aside + berth)
        at = min(max(x, 200), width - 200), min(max(y, 200), depth - 200)
        squeeze = length(at[0] - x, at[1] - y)
        walk = isqrt(apart(model, *at)) + length(at[0] - goal[0], at[1] - goal[1])
        points.append((walk + 2 * squeeze, at))
    return min(points)[1]


def errand_for(game: Battle, model: Model, task: Task, index: int, keen: bool) -> Errand:
    if task.errand:
        return task.errand(model, index)
    way, left = way_to(model, task.place, task.reach), clock.turns_left(game)
    pressed = keen and 10 * (left - 1) <= tenths_to(game, model, way) <= 10 * (left + 2)
    if not task.reach:
        goal = beside(task.place, model.x, model.y, model.radius) if way else (model.x, model.y)
        goal = by_the_flank(game, model, goal) if keen else goal
        return Errand(goal, task.why, pressed, task.place, vital=True)
    x, y = task.place.centre
    goal = (model.x, model.y)
    if way or apart(model, x, y) > task.reach**2:
        goal = along(x, y, model.x - x, model.y - y, task.reach // 2 + model.radius)
        goal = by_the_flank(game, model, goal) if keen else goal
    due = game.turn + left - 1 if way and left == clock.turns_allowed(game) else 0
    return Errand(goal, task.why, pressed and bool(way), vital=True, due=due)


def detailed(
    game: Battle, model: Model, keen: bool, tasks: Callable[[Battle, str, bool], list[Task]]
) -> Errand | None:
    key = "details", model.side, keen
    if key not in game._memo:
        game._memo[key] = share_out(game, model.side, tasks(game, model.side, keen), keen)
    found = game._memo[key].get(model.id)
    return errand_for(game, model, found[0], found[1], keen) if found else None


def rivals(game: Battle, side: str, place: Shape, reach: int) -> int:
    """The enemies of this side who are so near a place, or could be before the battle ends."""
    more = clock.turns_left(game) > 1
    return sum(
        way_to(it, place, reach) <= move_value(it) * (not it.foes and (more or is_free(game, it)))
        for it in game.on_board(OTHER[side])
    )


def marker_ground(game: Battle, model: Model, places: Iterable[Point], most: int) -> Ground | None:
    """As the end nears, it pays to stand and fight where the count is close.

    `most` is what one model may be worth there in the last turn, in thousandths of a point.
    """
    left, reach = clock.turns_left(game), script(game).marker_range
    prizes = []
    for at in places if left <= 4 else ():
        shape = markers.shape_of(at)
        if way_to(model, shape, reach) <= move_value(model):
            ours = counting.near_marker(game, model.side, at) - (not way_to(model, shape, reach))
            theirs = rivals(game, model.side, shape, reach)
            is_safe = ours > 3 * theirs
            prizes.append((shape, most // left**2 // (8 if is_safe else 1 + theirs // 6)))
    if not prizes:
        return None

    def worth(at: Point) -> int:
        return sum(prize for shape, prize in prizes if near(shape, *at, reach + model.radius - 5))

    return Ground(worth, "The end is near, and there it counts towards holding the marker.")
