"""To the Death!"""

from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES

STRATEGIES["to-the-death"] = for_points(lambda game, model, keen: None, Bounties(5, 4, 1))
