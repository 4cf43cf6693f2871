"""What models are worth to a general, in points."""

from functools import cache

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.rules.core.cast import plays
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BANNER
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.scenarios.own import marked_heroes
from hornburg.games.strategy_battle.rules.special.dunland import FLAMING_BRAND

#: A Hero with such a bounty on him is a prize.
_PRIZE = 45


def is_prize(game: Battle, model: Model) -> bool:
    bounty = strategy_of(game).bounty
    return _is_named(game, model) or bool(
        bounty and model.unit.hero and bounty(game, model) >= _PRIZE
    )


def _is_named(game: Battle, model: Model) -> bool:
    prizes = (*strategy_of(game).prizes, *script(game).precious)
    if game.setting.cast:
        return any(plays(game, model, it) for it in prizes)
    if game.setting.aims:
        return model.id in marked_heroes(game)
    return not model.has.isdisjoint(prizes)


def worth(game: Battle, model: Model) -> int:
    """Roughly its points, and more for what the scenario turns on."""
    unit = model.unit
    value = (unit.points or (150 if model.radius > 300 else 10 + 30 * unit.hero)) + 3
    strategy = strategy_of(game)
    for trait, more in strategy.tolls:
        value += more * (trait in unit.has)
    if strategy.bounty:
        key = "bounty", model.id
        if key not in game._memo:
            game._memo[key] = strategy.bounty(game, model)
        value += game._memo[key]
    if unit.hero:
        return value + 80 * _is_named(game, model)
    value += 15 * (BANNER in unit.has) + 4 * (FLAMING_BRAND in unit.has)
    if model.side == EVIL and not game.breached:
        for trait, more in strategy.bounties:
            value += more * (trait in unit.has)
    return max(0, value)


def stake(game: Battle, model: Model) -> int:
    """What one Wound takes from it."""
    return 2 * worth(game, model) // max(2, 2 * model.wounds + model.fate)


def mount_worth(model: Model) -> int:
    """What it loses with its mount: speed, and the charge that doubles its Strikes."""
    return (model.unit.points or 10) * 4 // 10


def health(model: Model | None) -> int:
    """The thousandths that are left of its Wounds and Fate."""
    if not model or model.where == SLAIN:
        return 0
    return 1000 * (2 * model.wounds + model.fate) // (2 * model.unit.wounds + model.unit.fate)


def apart(model: Model, x: int, y: int) -> int:
    """The squared distance from its centre."""
    return (model.x - x) ** 2 + (model.y - y) ** 2


@cache
def _prowess(kind: str, mount: str) -> int:
    unit = UNITS[kind]
    strength = max(unit.strength, UNITS[mount].strength if mount else 0)
    prowess = 10 * unit.attacks + 2 * (unit.fight + strength) + unit.defence + 2 * bool(mount)
    return max(1, prowess - 20)


def power(model: Model) -> int:
    """What it adds to a melee, where a plain Orc adds 10."""
    return _prowess(model.kind, model.mount) + 4 * model.wounds + 2 * model.might + model.fate


def impetus(model: Model, at_infantry: bool = True) -> int:
    """What charging adds to its `power`."""
    riding = 10 + 4 * model.unit.attacks if model.mount and at_infantry else 0
    return riding + 5 * _throws(model.kind)


@cache
def _throws(kind: str) -> bool:
    return any(it.thrown for it in UNITS[kind].weapons)
