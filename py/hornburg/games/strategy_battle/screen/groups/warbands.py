"""Group orders of points battles: a warband comes on in formation, and scouts leave by an edge."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act
from hornburg.games.strategy_battle.rules.core.geometry import along, length
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.rules.points import arrivals, formation, gateways, zones
from hornburg.games.strategy_battle.screen.groups.moving import Manoeuvre


class ComeOn(Manoeuvre):
    """The Captain leads, and the rest form their ranks on him, at the pace of the slowest."""

    led = False

    def __init__(self, game: Battle, band: list[Model], goal: Point) -> None:
        point = arrivals.entry_point(game)
        edge, slots = gateways.edge_at(game, point), formation.slots(band)
        pace = min(move_value(it) - it.radius for it in band) - 60
        dx, dy = goal[0] - point[0], goal[1] - point[1]
        goal = along(*point, dx, dy, min(pace, length(dx, dy)))
        aside, out = zones.measured_by(game, edge, goal)
        out = max(out, *(slots[it.id][1] + it.radius for it in band))
        self._goals = {
            it: zones.point_by(game, edge, aside + x, out - y) for it, (x, y) in slots.items()
        }
        # The front rank and the wings go first, so that nobody stands in another's way.
        rest = sorted(band[1:], key=lambda it: (slots[it.id][1], -abs(slots[it.id][0])))
        super().__init__(game, [it.id for it in (band[0], *rest)], goal)

    def entrance(self, game: Battle, model: Model) -> Point:
        return self._goals[model.id]

    def act(self, game: Battle, model: Model) -> Act | None:
        return queries.toward(game, model.id, *self._goals[model.id])


class Escape(Manoeuvre):
    """Each leaves by the edge that the scenario opens, or gets as near to it as he can."""

    def __init__(self, game: Battle, ids: Sequence[int], edge: str) -> None:
        first, self._edge = game.models[ids[0]], edge

        def far(it: int) -> int:
            return zones.measured_by(game, self._edge, (game.models[it].x, game.models[it].y))[1]

        super().__init__(game, sorted(ids, key=far), self._brink(game, first))

    def _brink(self, game: Battle, model: Model) -> Point:
        aside = zones.measured_by(game, self._edge, (model.x, model.y))[0]
        return zones.point_by(game, self._edge, aside, model.radius)

    def act(self, game: Battle, model: Model) -> Act | None:
        if mover(game, model.id).way_out():
            return ("exit", model.id)
        return queries.toward(game, model.id, *self._brink(game, model))
