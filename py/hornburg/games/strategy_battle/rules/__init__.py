"""The Strategy Battle Game's rules, 2024 edition."""

from hornburg.games.strategy_battle.rules import abridging, check, knowledge, scenarios, special
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.migration import to_version_2
from hornburg.games.strategy_battle.rules.move import scrambling
from hornburg.games.strategy_battle.rules.own import set_up
from hornburg.games.strategy_battle.rules.siege import carrying, climbing, hauling
from hornburg.kernel import Rules

# These are imported for the deeds, special rules and scripts that they register.
__all__ = ["RULES", "carrying", "climbing", "hauling", "scenarios", "scrambling", "special"]

RULES = Rules(
    state=Battle,
    set_up=set_up,
    view=knowledge.view,
    redeal=knowledge.redeal,
    check=check.check,
    events=event,
    migrations=(to_version_2,),
    abridge=abridging.abridge,
    unabridge=abridging.unabridge,
)
