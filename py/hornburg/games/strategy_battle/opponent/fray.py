"""Once a pitched battle is joined, strong brings every model to bear.

One who hangs back for his own safety only leaves the same enemies to his friends.
"""

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent.charging import keen_charge
from hornburg.games.strategy_battle.opponent.going import advice_for, go_round, head_for
from hornburg.games.strategy_battle.opponent.outlook import Outlook
from hornburg.games.strategy_battle.opponent.roles import is_archer, is_spear
from hornburg.games.strategy_battle.opponent.supporting import keen_support, support
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.move.mover import STAY
from hornburg.opponents import Advice, Thinking

#: The percent that counts of what the enemy could still do to it in this turn.
_CAUTION = 60
#: How much worse than standing by a fight may look, and still be joined.
_ZEAL = 700
#: A shot that is worth more than a Move towards the fighting.
_GOOD_SHOT = 500


def fight(outlook: Outlook, thinking: Thinking) -> Advice | None:
    """The charge or support that adds most to the turn's Combats."""
    plan, threats, ground = outlook.plan, outlook.threats, outlook.ground

    def standing(at: Point, fighting: Model | None = None) -> int:
        soon = threats.judge(at, fighting)[0] * _CAUTION // 100 - threats.trampling(at)
        return soon + (ground.worth(at) if ground else 0)

    start = plan.survey.start
    least = standing(start) + outlook.volleys.worth(start) // 2 - _ZEAL
    least, backing = keen_support(plan, standing, least) or (least, None)
    return keen_charge(plan, thinking, threats, standing, least) or backing


def close_up(outlook: Outlook, foe: Model) -> Advice:
    """For one who cannot fight in this turn: to where he can in the next."""
    plan, model = outlook.plan, outlook.plan.model
    if is_archer(model) and outlook.volleys.worth(plan.survey.start, sighted=True) >= _GOOD_SHOT:
        why = "It has a good shot from where it stands."
        return advice_for(plan, STAY, why, why)
    if gap(model, foe) < plan.left + move_value(model) // 2:
        is_ready = is_spear(model) and outlook.threats.is_pressed(plan.survey.start)
        if found := (support(plan, foe) if is_ready else None) or go_round(plan):
            return found
    route = head_for(plan, (foe.x, foe.y), shrewd=True)
    return advice_for(plan, route, "The battle is joined, and it is needed there.")
