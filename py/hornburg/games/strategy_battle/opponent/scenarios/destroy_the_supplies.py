"""Destroy the Supplies."""

from functools import partial

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.errands import visit
from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import VP, Bounties
from hornburg.games.strategy_battle.opponent.points.details import (
    Task,
    detailed,
    rivals,
    spare,
    way_to,
)
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand
from hornburg.games.strategy_battle.opponent.threats import fighters, is_free
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import along, touches, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points.markers import shape_of
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import supplies

_BURN = "A model that touches the enemy’s supplies, and does nothing else, destroys them."
_GUARD = "The enemy is making for those supplies."
#: More than so many are the main battle, which no detail could stop or slip past.
_PARTY = 4


def _guard(marker: Point, raider: Model, model: Model, index: int) -> Errand:
    """Two who touch opposite sides of a marker leave no way to it but through them."""
    if index > 1 or (within(model, raider, move_value(model)) and not model.foes):
        return Errand((raider.x, raider.y), _GUARD, vital=True)
    x, y = marker
    side = 1 if (model.x - x) * (raider.x - x) + (model.y - y) * (raider.y - y) > 0 else -1
    side = 1 if not index else side
    reach = shape_of(marker).r + model.radius + 3
    return Errand(
        along(x, y, side * (raider.x - x), side * (raider.y - y), reach), _GUARD, vital=True
    )


def _watches(game: Battle, side: str) -> list[Task]:
    found, ours = [], game.on_board(side)
    free = [it for it in fighters(game, OTHER[side]) if not it.foes]
    for marker in supplies(game, side):
        shape = shape_of(marker)
        raiders = [it for it in free if way_to(it, shape, 0) <= 5 * move_value(it) // 2]
        raiders.sort(key=lambda it: apart(it, *marker))
        # Where the army stands between, it is the guard.
        if raiders and (
            len(raiders) <= _PARTY
            or sum(apart(it, *marker) < apart(raiders[0], *marker) for it in ours) < 3
        ):
            wanted = min(_PARTY, len(raiders) + 1)
            found.append(
                Task(shape, 300, wanted, _GUARD, errand=partial(_guard, marker, raiders[0]))
            )
    return found


def _tasks(game: Battle, side: str, keen: bool) -> list[Task]:
    marks = [shape_of(it) for it in supplies(game, OTHER[side])]
    if not keen:
        each = min(2, max(1, len(game.on_board(side)) // 10))
        raids = [Task(it, 0, each, _BURN) for it in marks]
        return raids + [
            Task(shape_of(it), 200, 1, "It guards the supplies.") for it in supplies(game, side)
        ]
    army, at_hand, raids = spare(game, side), [], []
    for mark in marks:
        guards = rivals(game, side, mark, 300)
        if any(not it.foes and way_to(it, mark, 0) <= move_value(it) for it in army):
            at_hand.append(Task(mark, 0, min(_PARTY, 1 + guards), _BURN))
        elif guards < _PARTY:
            raids.append(Task(mark, 0, min(2 + guards, max(2, len(army) // 5)), _BURN))

    def effort(raid: Task) -> int:
        return raid.wanted + min((way_to(it, raid.place, 0) for it in army), default=0) // 600

    raids.sort(key=effort)
    parties = 3 if clock.turns_left(game) <= 3 else 1 + (len(army) > 20)
    return at_hand + _watches(game, side) + raids[:parties]


def _denial(game: Battle, enemy: Model) -> int:
    """One who is charged destroys nothing in this turn."""
    reach = move_value(enemy) if is_free(game, enemy) else 5
    marks = (shape_of(it) for it in supplies(game, OTHER[enemy.side]))
    way = min((way_to(enemy, it, 0) for it in marks), default=9999)
    return 2000 * VP if way <= reach else 300 * VP * (way <= move_value(enemy))


def _sabotage(game: Battle, spy: Model) -> Errand | None:
    return visit(spy, [shape_of(it) for it in supplies(game, OTHER[spy.side])], _BURN, True)


def _holds_fire(game: Battle, model: Model) -> str:
    there = any(touches(model, shape_of(it)) for it in supplies(game, OTHER[model.side]))
    return "If it does nothing more, it destroys the supplies that it touches." * there


STRATEGIES["destroy-the-supplies"] = for_points(
    partial(detailed, tasks=_tasks), Bounties(3, 4), 60
)._replace(denial=_denial, holds_fire=_holds_fire, sabotage=_sabotage)
