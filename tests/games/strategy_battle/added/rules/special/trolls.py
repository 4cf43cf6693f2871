"""An army, with a special rule that remembers something and tells of it."""

from typing import NamedTuple

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.traits import Keyword, SpecialRule

HILL_FOLK = Keyword("hill-folk")
SLOW_TO_ANGER = SpecialRule(
    "slow-to-anger", "Slow to Anger", "Once he has been wounded, he has two more Attacks."
)
ANGRY = Note("angry", "game")


@event("roared")
class Roared(NamedTuple):
    troll: int


@hooks.WOUNDED.own(SLOW_TO_ANGER)
def _roars(game, troll, source, wounds):
    if not ANGRY.get(game, troll.id):
        ANGRY.set(game, about=troll.id)
        game.tell(Roared(troll.id))
    return []


@hooks.ATTACKS.own(SLOW_TO_ANGER)
def _lashes_out(game, fight, troll, attacks):
    return attacks + 2 if ANGRY.get(game, troll.id) else attacks
