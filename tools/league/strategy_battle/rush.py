"""A sparring style: run for the objective, and fight only when there is no way on."""

from typing import Any

from hornburg.games.strategy_battle import opponent
from hornburg.games.strategy_battle.opponent import going, moving, purpose
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import beside
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.rules.points import zones
from hornburg.opponents import Thinking


def pick(game: Battle, thinking: Thinking) -> Any:
    if game.asking[0] != "sbg.activate":
        return opponent.pick(game, thinking)
    model = moving.next_model(game, thinking)
    plan, errand = mover(game, model.id), purpose.errand(game, model, False)
    goal = errand and errand.goal
    edge = script(game).exit_edge(game, model)
    if edge and script(game).for_points:
        _, out = zones.measured_by(game, edge, (model.x, model.y))
        goal = zones.point_by(game, edge, 120 + model.id % 3 * 170, max(model.radius, out - 1200))
    elif edge == "south":
        # All by one flank, where fewest can reach them.
        goal = game.setting.size[0] - 120 - model.id % 3 * 170, model.y + 1200
    elif landmarks := script(game).for_points and script(game).landmarks(game, model):
        goal = beside(landmarks[0], model.x, model.y, model.radius)
    if goal and not plan.way_out():
        choice = going.go(plan, goal, "").choice
        if choice[0] == "move" and not queries.why_not(game, choice):
            return choice
    return opponent.pick(game, thinking)
