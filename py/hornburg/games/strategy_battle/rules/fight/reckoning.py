"""The sums of `combat`, told term by term. A test holds the two to the same totals."""

from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Strike
from hornburg.games.strategy_battle.rules.core.models import challenged, has_declared
from hornburg.games.strategy_battle.rules.core.state import Battle, Fight, Model
from hornburg.games.strategy_battle.rules.core.sums import Sum
from hornburg.games.strategy_battle.rules.core.traits import BANNER, MASTER_FORGED, PIKE, SHIELDING
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.fight import combat


def tell_duel(game: Battle, fight: Fight, model: Model) -> None:
    """What alters a model's Fight Value, the number of its dice, and their scores."""
    unit, steed, has = model.unit, model.steed or model.unit, model.has
    value = Sum(game, model, "fight", unit.fight).add("mount", max(0, steed.fight - unit.fight))
    value.ask(hooks.FIGHT_VALUE, fight, model)
    value.add("heroic-strike", game.heroic_strikes.get(model.id, 0)).at_most(10).tell()
    if model.id not in fight.supports:
        dice = Sum(game, model, "dice", unit.attacks)
        dice.add("mount", max(0, steed.attacks - unit.attacks)).ask(hooks.ATTACKS, fight, model)
        rivals = combat.enemies(game, fight, model.side) if game.challenges else ()
        dice.add("heroic-challenge", any(challenged(game, model, it) for it in rivals))
        dice.add("cavalry-charge", model.id in fight.charging)
        dice.add("shielding", dice.value * (model.side in fight.shielding)).tell()
    score = Sum(game, model, "duel")
    score.add("clumsy", -(model.id in fight.two_handed and MASTER_FORGED not in has))
    score.add("laden", -(PIKE in has and (SHIELDING in has or bool(unit.weapons))))
    score.add("banner", -(BANNER in has)).ask(hooks.DUEL_MODIFIER, fight, model).tell()


def tell_strike(game: Battle, fight: Fight, strike: Strike) -> None:
    model, target, part, _ = strike
    unit, steed = model.unit, model.steed or model.unit
    strength = Sum(game, model, "strength", unit.strength)
    strength.add("mount", max(0, steed.strength - unit.strength)).ask(hooks.STRENGTH, model)
    strength.add("heroic-strength", strength.value * has_declared(game, model, "strength"))
    for rule in hooks.FIXED_STRENGTH.about(game, model):
        if fixed := rule(game, model):
            strength.add(hooks.FIXED_STRENGTH.owner(game, model, rule).id, fixed - strength.value)
    defence = wounds.reckon_defence(game, target, part)
    bonus = Sum(game, model, "wound").add("two-handed", model.id in fight.two_handed)
    if part == RIDER:
        defence.add("shieldwall", target.id in fight.walled)
        defence.add("no-shield", -(target.id in fight.two_handed and wounds.is_shielded(target)))
        bonus.add("heroic-challenge", challenged(game, model, target))
    else:
        bonus.add("pike", combat.is_braced(game, fight, model, target))
    game.tell(events.Matched(strength.at_most(10).tell(), defence.tell()))
    if part == RIDER and has_declared(game, target, "defence"):
        game.tell(events.Parried(target.id))
    else:
        bonus.ask_of_blow(hooks.STRIKE_WOUND, strike).tell()
