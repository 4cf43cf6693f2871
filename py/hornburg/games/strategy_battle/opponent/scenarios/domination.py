"""Domination."""

from functools import partial

from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.points.details import (
    Task,
    detailed,
    marker_ground,
    rivals,
)
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.points.markers import shape_of

_HOLD = "One model alone at a marker scores in full."
_TAKE = "Few hold that marker, and twice their number can take it."
#: More than so many at a marker are the main battle.
_OUTPOST = 3


def _tasks(game: Battle, side: str, keen: bool) -> list[Task]:
    """A beginner garrisons every marker at once. Strong fights first, and goes just in time."""
    reach, shapes = script(game).marker_range, [shape_of(it) for it in game.markers]
    if not keen:
        each = min(2, max(1, len(game.on_board(side)) // 10))
        return [
            Task(it, reach, each, "Each marker scores for whoever has more there.") for it in shapes
        ]
    held = sorted((rivals(game, side, it, reach), it) for it in shapes)
    stronger = 2 * len(game.on_board(side)) > 3 * len(game.on_board(OTHER[side]))
    tasks = [Task(it, reach, 1, _HOLD, 2, for_bows=True) for count, it in held if not count]
    if stronger or clock.turns_left(game) <= 3:
        tasks += [
            Task(it, reach, 2 * count, _TAKE, 2) for count, it in held if 0 < count <= _OUTPOST
        ]
    return tasks


STRATEGIES["domination"] = for_points(partial(detailed, tasks=_tasks), Bounties(2))._replace(
    ground=lambda game, model: marker_ground(game, model, game.markers, 12_000)
)
