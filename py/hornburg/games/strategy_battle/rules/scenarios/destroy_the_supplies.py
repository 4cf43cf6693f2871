"""Destroy the Supplies."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import armies, state
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import length, touches
from hornburg.games.strategy_battle.rules.core.script import Line
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.points import counting, markers, scoring, zones
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle

#: A model with one of these has done too much in this turn, or could do nothing.
_BUSY = (
    state.CAST
    | state.LOOSED
    | state.THREW
    | state.FOUGHT
    | state.COMBAT_MOVED
    | state.SUPPORTED
    | state.INACTIVE
    | state.BALKED
    | state.PRONE
)
_EACH = 3


@event("supplies-destroyed")
class SuppliesDestroyed(NamedTuple):
    model: int
    x: int
    y: int


def supplies(game: Battle, side: str) -> list[Point]:
    """Those of a side's markers that still stand: the ones in its half."""
    edge = zones.edge_of(game, side)
    if not edge:
        return []
    middle = zones.extent(game, edge)[1] // 2
    return [it for it in game.markers if zones.measured_by(game, edge, it)[1] < middle]


def places(game: Battle, side: str) -> list[Point]:
    """On the front line of its zone, which on a small table stops short of the middle."""
    edge = zones.edge_of(game, side)
    along, across = zones.extent(game, edge)
    out = min(zones.depth_from(game, edge), across // 4)
    return [zones.point_by(game, edge, along * it // 4, out) for it in (1, 2, 3)]


def _destroys(game: Battle, model: Model, marker: Point) -> bool:
    if not touches(model, markers.shape_of(marker)) or model.marks & _BUSY or model.foes:
        return False
    return not armies.hexed(game, model) and not field_of(game).parting(model.x, model.y, *marker)


def try_to_destroy(game: Battle, side: str, marker: Point) -> None:
    able = [it for it in game.on_board(side) if _destroys(game, it, marker)]
    # A spy leaves it to another, rather than be unmasked.
    for model in sorted(able, key=lambda it: not armies.is_pickable(it))[:1]:
        game.markers = tuple(it for it in game.markers if it != marker)
        game.tell(SuppliesDestroyed(model.id, *marker))
        armies.acts_on_marker(game, model)


class DestroyTheSupplies(PointsBattle, id="destroy-the-supplies"):
    zone_depth, marker_range = 1200, 300

    def edges_taken(self, game: Battle) -> None:
        for at in (*places(game, GOOD), *places(game, EVIL)):
            game.markers += (markers.nearest_place(game, at),)

    def landmarks(self, game: Battle, model: Model) -> list[Shape]:
        theirs = supplies(game, OTHER[model.side])
        theirs.sort(key=lambda it: length(it[0] - model.x, it[1] - model.y))
        return [markers.shape_of(it) for it in theirs[:1]]

    def end_phase(self, game: Battle) -> None:
        for side in (GOOD, EVIL):
            for marker in supplies(game, OTHER[side]):
                try_to_destroy(game, side, marker)

    def lines(self, game: Battle) -> list[Line]:
        standing = {it: supplies(game, OTHER[it]) for it in OTHER}
        burnt = {it: _EACH - len(standing[it]) if game.edge else 0 for it in OTHER}

        def destroyed(side: str) -> scoring.Tally:
            return 3 * burnt[side], f"{burnt[side]} of {_EACH}"

        def overrun(side: str) -> scoring.Tally:
            held = sum(
                counting.near_marker(game, side, it) > counting.near_marker(game, OTHER[side], it)
                for it in standing[side]
            )
            return held, f"More models at {held} of {len(standing[side])}"

        return [
            *scoring.line("Supplies destroyed", 9, destroyed),
            *scoring.line("Supplies overrun", 3, overrun),
            *scoring.contest("More destroyed", 1, burnt.__getitem__, lambda ours, theirs: 1),
            *scoring.general(game, 1, 3),
            *scoring.broken(game, 1, 3),
            *scoring.no_enemy_banner(game),
            *scoring.own_banner(game),
        ]
