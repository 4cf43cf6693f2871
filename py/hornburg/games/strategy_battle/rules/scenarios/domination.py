"""Domination."""

from functools import partial

from hornburg.games.strategy_battle.rules.core.script import Line
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.points import counting, markers, scoring, zones
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle
from hornburg.kernel import Step


def held(ours: int, theirs: int) -> int:
    return 3 if not theirs else 2 if ours >= 2 * theirs else 1


class Domination(PointsBattle, id="domination"):
    zone_depth, marker_range = 2400, 300

    def set_up(self, game: Battle) -> list[Step]:
        game.markers = (markers.nearest_place(game, zones.centre(game)),)
        return [markers.place_in_turn(4), *super().set_up(game)]

    def lines(self, game: Battle) -> list[Line]:
        found = []
        for marker, title in zip(game.markers, markers.titles(game), strict=True):
            count = partial(counting.near_marker, game, marker=marker)
            found += scoring.contest(title, 3, count, held)
        return found + scoring.general(game, 1, 2) + scoring.broken(game, 1, 3)
