"""From a player's own battle, or a narrative one with other forces, to a scenario."""

from hornburg.games.strategy_battle.content.scenario import is_points_battle
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.points import arranging


def set_up(game: Battle) -> None:
    """Any battle. Most need nothing of this chapter, which is therefore imported late."""
    options = game.options
    recast = ("armies" in options or "stand_ins" in options) and not is_points_battle(game.scenario)
    if "battle" in options or recast:
        from hornburg.games.strategy_battle.rules.own import starting

        starting.set_up(game)
    else:
        arranging.set_up(game)
