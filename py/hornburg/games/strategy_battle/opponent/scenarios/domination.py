"""Domination."""

from functools import partial

from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.points.details import (
    Task,
    detailed,
    marker_ground,
    rivals,
    spare,
    way_to,
)
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.points.markers import shape_of

_HOLD = "One model alone at a marker scores in full."
_TAKE = "Few hold that marker, and twice their number can take it."
#: More than so many at a marker are the main battle.
_OUTPOST = 3


def _tasks(game: Battle, side: str, keen: bool) -> list[Task]:
    """A beginner garrisons every marker at once. Strong goes in time, and in enough force."""
    reach, shapes = script(game).marker_range, [shape_of(it) for it in game.markers]
    if not keen:
        each = min(2, max(1, len(game.on_board(side)) // 10))
        return [
            Task(it, reach, each, "Each marker scores for whoever has more there.") for it in shapes
        ]
    held = sorted((rivals(game, side, it, reach), it) for it in shapes)
    tasks = [Task(it, reach, 1, _HOLD, 3, for_bows=True) for count, it in held if not count]
    army = spare(game, side)
    hands = len(army) // (2 if clock.turns_left(game) <= 3 else 3) - len(tasks)
    outposts = [(count, it) for count, it in held if 0 < count <= _OUTPOST]
    outposts.sort(key=lambda it: min((way_to(by, it[1], reach) for by in army), default=0))
    for count, it in outposts:
        if hands >= count:
            tasks.append(Task(it, reach, min(hands, 2 * count + 1), _TAKE, 3))
            hands -= tasks[-1].wanted
    return tasks


STRATEGIES["domination"] = for_points(partial(detailed, tasks=_tasks), Bounties(2), 35)._replace(
    ground=lambda game, model: marker_ground(game, model, game.markers, 12_000)
)
