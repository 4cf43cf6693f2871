"""Hold Ground."""

from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.points.details import marker_ground, tenths_to, way_to
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.roles import is_archer
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand
from hornburg.games.strategy_battle.rules.core.geometry import along, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points.markers import shape_of

_WHY = "The battle goes to whoever has more models near the marker."


def _errand(game: Battle, model: Model, keen: bool) -> Errand | None:
    (x, y), foes = game.markers[0], game.on_board(OTHER[model.side])
    way = way_to(model, shape_of((x, y)), script(game).marker_range)
    goal = along(x, y, model.x - x, model.y - y, 250)
    time, left = tenths_to(game, model, way), clock.turns_left(game)
    if keen and way and time >= 10 * (left - 2):
        due = game.turn + left - 1 if left == clock.turns_allowed(game) else 0
        return Errand(
            goal, _WHY, left == 1 and 300 < way < 2 * move_value(model), vital=True, due=due
        )
    if any(within(model, it, move_value(model) + (600 if keen else 200)) for it in foes):
        return None
    if keen and is_archer(model) and any(within(model, it, 2000) for it in foes):
        return None
    return Errand(goal, _WHY, massed=True)


STRATEGIES["hold-ground"] = for_points(_errand, Bounties(3, 2), 35)._replace(
    ground=lambda game, model: marker_ground(game, model, game.markers, 20_000)
)
