"""What a model is for."""

from hornburg.games.strategy_battle.opponent.values import health, impetus, is_prize, power
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BANNER,
    CASTER,
    SIEGE_ENGINE,
    TREACHEROUS,
)
from hornburg.games.strategy_battle.rules.fight import combat
from hornburg.games.strategy_battle.rules.special.isengard import WAR_DRUM


def is_archer(model: Model) -> bool:
    return (
        not model.mount
        and not model.unit.hero
        and model.unit.attacks < 2
        and any(it.range > 1000 for it in model.unit.weapons)
    )


def is_spear(model: Model) -> bool:
    return not model.mount and not model.unit.hero and combat.has_spear(model)


def is_outmatched(game: Battle, hero: Model) -> bool:
    """Whether he is a Hero on foot whom one of the enemy's would ride down."""
    if not hero.unit.hero or hero.mount:
        return False
    enemy = (game.army if game.phase == "deploy" else game.on_board)(OTHER[hero.side])
    rivals = (it for it in enemy if it.mount and it.unit.hero)
    return any(2 * (power(it) + impetus(it)) > 3 * power(hero) for it in rivals)


def is_crew(game: Battle, model: Model) -> bool:
    return any(it.group == model.group for it in game.bearers(SIEGE_ENGINE))


def keeps_back(model: Model) -> bool:
    """Banners, drummers, and Heroes who are there for something other than their swords."""
    is_frail = model.unit.attacks < 2 and not model.has.isdisjoint((CASTER, TREACHEROUS))
    return is_frail or BANNER in model.has or WAR_DRUM in model.has


def is_spared(game: Battle, model: Model) -> bool:
    """Whether it is worth too much, for what it adds to a fight, to be thrown in."""
    if keeps_back(model):
        return True
    return is_prize(game, model) and (health(model) < 700 or is_outmatched(game, model))
