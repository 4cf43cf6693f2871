"""To the Death!"""

from hornburg.games.strategy_battle.rules.core.script import Line, fallen
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.points import counting, scoring
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle


class ToTheDeath(PointsBattle, id="to-the-death"):
    zone_depth = 1200

    def lines(self, game: Battle) -> list[Line]:
        def quartered(side: str) -> scoring.Tally:
            foe = OTHER[side]
            status = f"{counting.left(game, foe)} left; quartered at {counting.quarter(game, foe)}"
            return 3 * counting.is_quartered(game, foe), status

        def heroes(side: str) -> scoring.Tally:
            theirs = [it for it in game.army(OTHER[side]) if it.unit.hero]
            return min(3, fallen(theirs)), f"{fallen(theirs)} of {len(theirs)} slain"

        return [
            *scoring.general(game, 1, 5, last_wound=3),
            *scoring.broken(game, 3, 5),
            *scoring.line("Enemy quartered", 3, quartered),
            *scoring.line("Enemy Heroes", 3, heroes),
            *scoring.no_enemy_banner(game),
            *scoring.own_banner(game),
        ]
