"""What each model brings to a Combat: dice, Fight Value, Strikes, supports and banners."""

from itertools import combinations

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import BARRIERS
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import (
    MOUNT,
    RIDER,
    Blow,
    Strike,
    parried,
    wound_needs,
)
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    challenged,
    easy_ground,
    has_charged,
    has_declared,
    is_infantry,
    on_ladder,
    rough_cost,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    CHARGED,
    CLINGING,
    DAZED,
    FOUGHT,
    INACTIVE,
    LOOSED,
    NOBODY,
    PRONE,
    RAN_DOWN,
    SUPPORTED,
    THREW,
    TRANSFIXED,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    BANNER,
    BOTH_HANDS,
    ELUSIVE,
    ELVEN,
    HAND_WEAPON,
    MASTER_FORGED,
    PIKE,
    SHIELDING,
    SPEAR_MASTERY,
    SUPPORTS,
    THROWING_SPEARS,
    TWO_HANDED,
    WINS_TIES,
    Trait,
)
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.ground.field import field_of, touching
from hornburg.games.strategy_battle.rules.ground.sight import sees
from hornburg.games.strategy_battle.rules.move.walking import CHARGED_ACROSS

_NO_SUPPORT = CLINGING | PRONE | DAZED | TRANSFIXED | LOOSED | THREW | SUPPORTED | FOUGHT


def current(game: Battle) -> Fight:
    assert game.fight
    return game.fight


def muster(game: Battle, fighters: list[int]) -> Fight:
    """A Combat of these models, before any choice of weapons or supports."""
    fight = Fight(sorted(fighters))
    models = [game.models[it] for it in fight.fighters]
    _mark_the_barrier(game, fight, models)
    for model in models:
        if TWO_HANDED in model.has and HAND_WEAPON not in model.has:
            fight.two_handed.append(model.id)
        if wounds.in_shieldwall(game, model):
            fight.walled.append(model.id)
        free = fight.attacker == NOBODY and _has_impetus(game, model)
        if free and all(map(is_infantry, enemies(game, fight, model.side))):
            fight.charging.append(model.id)
    return fight


def _across(game: Battle, models: list[Model]) -> tuple[Model, Model] | None:
    """One who attacks over a barrier or battlements, and the model that holds them."""
    for model in models:
        if on_ladder(game, model):
            return model, next(it for it in models if it.side != model.side)
    field = field_of(game)
    for one, other in combinations(models, 2) if field.barriers else ():
        wall = one.side != other.side and field.parting(one.x, one.y, other.x, other.y)
        if wall and wall.kind in BARRIERS:
            defends = CHARGED_ACROSS.get(game, other.id) == one.id + 1 or not one.marks & CHARGED
            return (other, one) if defends else (one, other)
    return None


def _mark_the_barrier(game: Battle, fight: Fight, models: list[Model]) -> None:
    """It counts only while the defender stands, and neither is beset on his own side."""
    found = _across(game, models)
    if not found:
        return
    attacker, defender = found
    allies = [it for it in models if it.side == attacker.side and it is not attacker]
    if on_ladder(game, attacker):
        alone, flanked = True, not all(on_ladder(game, it) for it in allies)
    else:
        alone, flanked = len(models) - len(allies) == 2, bool(allies)
    if alone and (flanked or defender.prone):
        fight.crossing = attacker.id, defender.x, defender.y
    elif alone:
        fight.attacker = attacker.id


def _has_impetus(game: Battle, model: Model) -> bool:
    return has_charged(model) and not model.marks & RAN_DOWN and is_unhindered(game, model)


def is_unhindered(game: Battle, model: Model) -> bool:
    """Whether neither a spell nor the ground has taken the force from its charge."""
    if model.marks & TRANSFIXED:
        return False
    rough = field_of(game).rough_under(model)
    if all(rough_cost(game, model, it) == 1 for it in rough):
        return True
    return any(touches(model, it, 0) for it in easy_ground(game, model))


def friends(game: Battle, fight: Fight, side: str) -> list[Model]:
    return [game.models[it] for it in fight.fighters if game.models[it].side == side]


def enemies(game: Battle, fight: Fight, side: str) -> list[Model]:
    return [game.models[it] for it in fight.fighters if game.models[it].side != side]


def rollers(game: Battle, fight: Fight, side: str) -> list[Model]:
    """A side's fighters, then its supporters."""
    everyone = (game.models[it] for it in (*fight.fighters, *fight.supports))
    return [it for it in everyone if it.side == side]


def may_shield(model: Model) -> bool:
    return active(model, SHIELDING) and not model.mount


def may_use_both_hands(model: Model) -> bool:
    return _wields(model, BOTH_HANDS)


def has_spear(model: Model) -> bool:
    has = model.has
    if THROWING_SPEARS in has and active(model, SPEAR_MASTERY):
        return not model.marks & THREW
    return SUPPORTS in has


def supporters(game: Battle, fight: Fight, model: Model) -> list[Model]:
    """Those who could support this fighter, or this supporting pike."""
    through = model.id in fight.supports
    if model.where != BOARD or model.side in fight.shielding or model.id in fight.supports.values():
        return []
    if through and (PIKE not in model.has or fight.supports[model.id] in fight.supports):
        return []
    return [
        it
        for it in touching(game, model)
        if it.side == model.side
        and not it.foes
        and not it.marks & _NO_SUPPORT
        and has_spear(it)
        and is_infantry(it)
        and it.radius >= model.radius
        and it.id not in fight.supports
        and not (game.phase == "fight" and it.id in game.declared)
        and (not through or PIKE in it.has)
    ]


def fight_value(game: Battle, fight: Fight, model: Model) -> int:
    """With Heroic Strike once that has been rolled."""
    value = model.unit.fight
    if model.mount:
        value = max(value, UNITS[model.mount].fight)
    for rule in hooks.FIGHT_VALUE.about(game, model):
        value = rule(game, fight, model, value)
    return min(10, value + game.heroic_strikes.get(model.id, 0))


def attacks(game: Battle, fight: Fight, model: Model) -> int:
    """Its duel dice before Shielding, and its Strikes."""
    if model.id in fight.supports:
        return 1
    count = model.unit.attacks
    if model.mount:
        count = max(count, UNITS[model.mount].attacks)
    for rule in hooks.ATTACKS.about(game, model):
        count = rule(game, fight, model, count)
    if game.challenges:
        count += any(challenged(game, model, it) for it in enemies(game, fight, model.side))
    return count + (model.id in fight.charging)


def dice(game: Battle, fight: Fight, model: Model) -> int:
    return attacks(game, fight, model) * (2 if model.side in fight.shielding else 1)


def score(game: Battle, fight: Fight, model: Model, natural: int) -> int:
    """A duel die after its modifiers."""
    has = model.has
    clumsy = model.id in fight.two_handed and MASTER_FORGED not in has and natural < 6
    laden = PIKE in has and (SHIELDING in has or bool(model.unit.weapons))
    modifier = -clumsy - laden - (BANNER in has)
    for rule in hooks.DUEL_MODIFIER.about(game, model):
        modifier = rule(game, fight, model, modifier)
    return max(1, min(6, natural + modifier))


def rerolls_ones(game: Battle, model: Model) -> bool:
    return any(rule(game, model) for rule in hooks.DUEL_ONES.about(game, model))


def bannered(game: Battle, fight: Fight, side: str) -> list[int]:
    """The models of which one die may be re-rolled."""
    ours = rollers(game, fight, side)
    for bearer in game.models:
        if bearer.side == side and bearer.unit.banner and bearer.in_play:
            reach = bearer.unit.banner
            close = (within(it, bearer, reach) and sees(game, it, bearer) for it in ours)
            if not bearer.prone and any(close):
                return [it.id for it in ours]
    return [
        it.id for it in ours if any(rule(game, it) for rule in hooks.UNDER_BANNER.about(game, it))
    ]


def tie_goes_to(game: Battle, fight: Fight) -> str | int:
    """The side that wins equal dice, or else the score on a D6 with which Good does."""
    best = {
        side: max(fight_value(game, fight, it) for it in rollers(game, fight, side))
        for side in (GOOD, EVIL)
    }
    if best[GOOD] != best[EVIL]:
        return GOOD if best[GOOD] > best[EVIL] else EVIL
    armed = [
        it for side in best if side not in fight.shielding for it in rollers(game, fight, side)
    ]
    outright = {
        it.side
        for it in armed
        if _wields(it, WINS_TIES) and fight_value(game, fight, it) == best[it.side]
    }
    if len(outright) == 1:
        return outright.pop()
    elven = {it.side for it in armed if _wields(it, ELVEN)}
    return 4 - (GOOD in elven) + (EVIL in elven)


def _wields(model: Model, ability: Trait) -> bool:
    """Whether it has this from wargear that it is in a state to use."""
    if ability not in model.has:
        return False
    sources = (it for it in model.has if ability in it.implies)
    return not model.marks & INACTIVE or not all(it.active for it in sources)


def grapple(game: Battle, fight: Fight) -> bool:
    """Whether all in it are elusive, so that being Prone is ignored."""
    return all(ELUSIVE in game.models[it].has for it in fight.fighters)


def is_trapped(game: Battle, fight: Fight, model: Model) -> bool:
    if model.carrier in fight.fighters:
        model = game.models[model.carrier]
    return model.id in fight.trapped or (model.prone and not grapple(game, fight))


def may_strike(game: Battle, fight: Fight, model: Model) -> bool:
    if model.marks & (DAZED | TRANSFIXED) or model.side in fight.shielding:
        return False
    return not model.prone or grapple(game, fight)


def strength(game: Battle, model: Model) -> int:
    for fixing in hooks.FIXED_STRENGTH.about(game, model):
        if fixed := fixing(game, model):
            return fixed
    value = model.unit.strength
    if model.mount:
        value = max(value, UNITS[model.mount].strength)
    for rule in hooks.STRENGTH.about(game, model):
        value = rule(game, model, value)
    return min(10, value * (2 if has_declared(game, model, "strength") else 1))


def is_braced(game: Battle, fight: Fight, model: Model, rider: Model) -> bool:
    met = PIKE in model.has and model.id in fight.fighters and has_charged(rider)
    return met and (model.id, rider.id) not in game.unbraced


def blow(
    game: Battle, fight: Fight, model: Model, target: Model, part: str, trapped: bool = False
) -> Blow:
    """One Strike's roll To Wound."""
    defence, bonus = wounds.defence(target, part), int(model.id in fight.two_handed)
    if part == RIDER:
        defence += target.id in fight.walled
        defence -= target.id in fight.two_handed and wounds.is_shielded(target)
        bonus += challenged(game, model, target)
    else:
        bonus += is_braced(game, fight, model, target)
    needs = wound_needs(strength(game, model), defence)
    found = Blow(*needs, bonus)
    for rule in hooks.STRIKE_WOUND.about(game, model):
        found = rule(game, Strike(model, target, part, trapped), found)
    if part == RIDER and has_declared(game, target, "defence"):
        return parried(needs, found.reroll)
    return found


def toughness(
    game: Battle, fight: Fight, model: Model, target: Model, part: str
) -> tuple[int, ...]:
    """A key that puts the likeliest kill first, and mounts last."""
    needs = blow(game, fight, model, target, part)
    hardness = (needs.need or 20) + needs.second - needs.bonus
    return part == MOUNT, target.wounds + target.fate, hardness
