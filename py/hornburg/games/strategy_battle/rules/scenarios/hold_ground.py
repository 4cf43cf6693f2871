"""Hold Ground."""

from functools import partial

from hornburg.games.strategy_battle.rules.core.script import Line
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.points import counting, markers, scoring, zones
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle
from hornburg.kernel import Step


def _held(ours: int, theirs: int) -> int:
    return 12 if ours >= 3 * theirs else 8 if ours >= 2 * theirs else 4


class HoldGround(PointsBattle, id="hold-ground"):
    by_roll = maelstrom = random_end = True
    marker_range = 600

    def set_up(self, game: Battle) -> list[Step]:
        game.markers = (markers.nearest_place(game, zones.centre(game)),)
        return super().set_up(game)

    def lines(self, game: Battle) -> list[Line]:
        count = partial(counting.near_marker, game, marker=game.markers[0])
        return [
            *scoring.contest("The marker", 12, count, _held),
            *scoring.general(game, 1, 3),
            *scoring.broken(game, 1, 3),
            *scoring.no_enemy_banner(game),
        ]
