"""What a tap can lose here: a Hero, or the battle."""

from hornburg.games.strategy_battle.rules.core.script import STALL, script
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle
from hornburg.table.stakes import Stakes

#: The questions at which a model of the side that is asked can die without a further say.
_DEADLY = frozenset(
    f"sbg.{it}" for it in ("might", "will", "fate", "resist", "detonate", "ride_ladder", "truce")
)
#: In a battle of no more models than this, a trial costs too little to be worth sparing.
_SKIRMISH = 30
_HOST = 100


def _fallen(game: Battle, seat: str) -> list[str]:
    slain = (it for it in game.models if it.where == SLAIN and it.side == seat)
    return [it.name for it in slain if it.unit.hero]


def _worth_trying(game: Battle, choice: str) -> bool:
    if game.asking[0] in _DEADLY or choice.startswith("exit"):
        return True
    models = sum(it.in_play for it in game.models)
    # Most battles are judged as a turn ends, and any tap may be the one that ends it. A host that
    # is moving still has shots and Combats before it.
    last_turn = game.turn == script(game).last_turn(game) or game.idle >= STALL - 1
    return models <= _SKIRMISH or (last_turn and (models <= _HOST or game.phase != "move"))


def _turned_up(before: Battle, after: Battle) -> bool:
    """Secret picks have their say as the battle ends."""
    return after.has_secrets and after.result is not None


STAKES = Stakes(_fallen, _worth_trying, some_hero="a Hero", turned_up=_turned_up)
