"""What a wizard casts."""

from hornburg.games.strategy_battle.rules.core.dice import store
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.heroes import magic
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Mover
from hornburg.opponents import Advice, Thinking

#: So many bows that bear on him make Blinding Light better than a blast.
_VOLLEY = 5


def _bows(plan: Mover) -> int:
    return sum(
        any(not arm.thrown and within(it, plan.model, arm.range) for arm in it.unit.weapons)
        for it in plan.game.on_board(OTHER[plan.model.side])
        if not it.foes
    )


def spell(plan: Mover) -> Advice | None:
    game, wizard = plan.game, plan.model
    powers = {it[2]: it for it in DEEDS["cast"].offers(plan)}
    foes = magic.targets(game, wizard, "transfix") if "transfix" in powers else []
    bows = _bows(plan) if "blinding-light" in powers else 0
    spare = store(game, wizard, "will", casting=True) > wizard.will
    light = "In Blinding Light the enemy’s shots hit only on a 6."
    for power, wanted, why in (
        (
            "transfix",
            foes and foes[0].unit.hero and foes[0].foes,
            "A Hero who is Transfixed cannot strike back.",
        ),
        ("blinding-light", bows >= _VOLLEY, light),
        ("sorcerous-blast", True, "A blast can kill, and always knocks down."),
        ("terrifying-aura", True, "The aura lasts, and keeps some from charging him."),
        ("blinding-light", bows and spare, light),
        ("strengthen-will", spare, "The staff’s free point would otherwise go to waste."),
    ):
        if wanted and power in powers:
            return Advice(powers[power], why)
    return None


def dice(game: Battle, thinking: Thinking) -> Advice | None:
    """Spending a point of his own to give one back would gain nothing."""
    if game.asking[3] == "strengthen-will":
        return Advice(("dice", 1), "The staff’s free point is enough for this.")
    return None
