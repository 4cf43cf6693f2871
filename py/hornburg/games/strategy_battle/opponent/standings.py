"""Parts from which a scenario reckons its `standing`. Each is in thousandths, and for Good."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.values import health
from hornburg.games.strategy_battle.rules.core.cast import playing
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.core.traits import Trait


def time_left(game: Battle) -> int:
    """The share of a battle with a last turn that is still to come."""
    last = script(game).last_turn(game)
    return (
        1000
        * max(0, 2 * (last - game.turn) + (game.phase in ("priority", "move")))
        // (2 * last + 1)
    )


def hurt(game: Battle, *heroes: Trait) -> int:
    """How much of these Heroes has been lost, at a thousand each."""
    return sum(1000 - health(it) for who in heroes if (it := playing(game, who)))


def held(game: Battle) -> int:
    """Good's lead in objectives. One that is counted is partly won by getting near its number."""
    lead, left = 0, time_left(game)
    for it in script(game).objectives(game):
        sign = (it.holder == GOOD) - (it.holder == EVIL)
        nearly = it.done * it.done * min(1000, 3 * left) // it.goal**2 if it.done < it.goal else 0
        lead += sign * (1000 - nearly)
    return lead


def progress(game: Battle, index: int) -> int:
    """How much of the count has been reached, for the objective at this place in the list."""
    objective = script(game).objectives(game)[index]
    return 1000 * min(objective.done, objective.goal) // objective.goal
