"""Harad and its Mûmakil."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.dice import roll, spend
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    agent,
    commander,
    in_howdah,
    near_to,
)
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import INACTIVE, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BANNER,
    BOTH_HANDS,
    DECLARES,
    SUPPORTS,
    WAR_BEAST,
    SpecialRule,
    Trait,
    Wargear,
    Weapon,
)
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.special.common import POISONED, army_rule
from hornburg.games.strategy_battle.rules.special.wargear import BOW, WAR_SPEAR

#: His followers may deploy within 12" of his beast.
FAR_COMMAND = named("mumak-war-leader")

LONG_BLADED_SPEAR = Wargear(
    "long-bladed-spear",
    "Long-bladed spear",
    "Serves as a spear or as a two-handed weapon.",
    implies=(SUPPORTS, BOTH_HANDS),
)
AWESOME_PRESENCE = SpecialRule(
    "awesome-presence",
    "Awesome Presence",
    'The beast serves its side as a banner that reaches 6".',
    banner=600,
)

SIGILS_OF_DEFIANCE = Wargear(
    "sigils-of-defiance",
    "Sigils of Defiance",
    "The beast and all aboard ignore a Wound on a 6, and get a free die to resist magic.",
)


@hooks.RESISTS.everyone(SIGILS_OF_DEFIANCE)
def _is_under_sigils(game: Battle, model: Model) -> bool:
    return SIGILS_OF_DEFIANCE in agent(game, model).has and not model.unit.thing


@hooks.SAVE.everyone(SIGILS_OF_DEFIANCE)
def _sigils(game: Battle, model: Model, against: str) -> Trait | None:
    return SIGILS_OF_DEFIANCE if against == RIDER and _is_under_sigils(game, model) else None


# The War Leader

HIGH_KING_OF_THE_SOUTH = SpecialRule(
    "high-king-of-the-south", "High King of the South", 'His Stand Fast reaches 12".'
)
IMPOSING_PRESENCE = SpecialRule(
    "imposing-presence",
    "Imposing Presence",
    'While he rides, a 4+ cancels the turn’s first enemy Heroic Move within 12" of his beast.',
)
OVERAWED = Note("imposing-presence", "turn")


@hooks.STAND_FAST.own(HIGH_KING_OF_THE_SOUTH)
def _high_king(game: Battle, hero: Model, reach: int) -> int:
    return 1200


@hooks.CANCELS.everyone(IMPOSING_PRESENCE)
def _imposing_presence(game: Battle, hero: Model, action: str) -> bool:
    king = game.present(IMPOSING_PRESENCE) if action == "move" else None
    if not king or king.side == hero.side or not in_howdah(game, king) or OVERAWED.get(game):
        return False
    if not within(hero, agent(game, king), 1200):
        return False
    OVERAWED.set(game)
    return roll(game, king, IMPOSING_PRESENCE.id, 4) >= 4


# Raiders and Taskmasters


@hooks.ON_FOOT.own(named("haradrim-raider"))
def _raider_on_foot(game: Battle, model: Model) -> list[str]:
    kits = [it.id for it in (BANNER, BOW) if it in model.has] + ["spear"] * (WAR_SPEAR in model.has)
    return [f"haradrim-warrior+{it}" for it in kits] or ["haradrim-warrior"]


WHIPS_OF_THE_MASTER = SpecialRule(
    "whips-of-the-master",
    "Whips of the Master",
    'A Heroic Move, March or Shoot that a friend declares within 6" of him is free on a 4+.',
    active=True,
)


def _lashed(game: Battle, hero: Model) -> None:
    if roll(game, hero, WHIPS_OF_THE_MASTER.id, 4) < 4:
        spend(game, hero, "might")


@hooks.PRICE.everyone(WHIPS_OF_THE_MASTER)
def _driven_on(game: Battle, hero: Model, action: str) -> tuple[Payment, int] | None:
    masters = (it for it in game.bearers(WHIPS_OF_THE_MASTER) if active(it, WHIPS_OF_THE_MASTER))
    near = any(it.side == hero.side and within(it, hero, 600) for it in masters)
    if near and action in ("move", "march", "shoot"):
        return Payment("might", "1 Might, or free on a 4+", _lashed), 1
    return None


# The army rules of Harad

BEASTS_FROM_THE_SOUTH = army_rule(
    "harbinger-of-evil",
    "War Beasts from the South",
    'Mûmakil are Harbingers of Evil: enemies within 12" of one have -1 on Courage tests.',
)
SCORPIONS_STING = army_rule(
    "scorpions-sting",
    "The Scorpion’s Sting",
    "Those who have Poisoned Attacks re-roll a 1 To Wound with every weapon, Strikes included.",
)
RAMPAGE = army_rule(
    "rampage",
    "Monstrous Rampage",
    "Once in a game, each Hero who commands a Mûmak may declare a free Heroic Combat for the "
    "beast. It does not pivot for the Trample that this earns.",
    DECLARES,
)
#: About each Hero who has done so.
RAMPAGED = Note("rampaged", "game")


@hooks.COURAGE.everyone(BEASTS_FROM_THE_SOUTH)
def _dread(game: Battle, model: Model, need: int) -> int:
    return need and need + (model.side == GOOD and near_to(game, model, WAR_BEAST, 1200))


@hooks.STRIKE_WOUND.everyone(SCORPIONS_STING)
def _envenomed(game: Battle, strike: Strike, blow: Blow) -> Blow:
    stings = strike.striker.side == EVIL and active(strike.striker, POISONED)
    return blow.rerolling("ones") if stings else blow


@hooks.SHOT_WOUND.everyone(SCORPIONS_STING)
def _every_missile(game: Battle, shooter: Model, weapon: Weapon, blow: Blow) -> Blow:
    return blow.rerolling("ones") if shooter.side == EVIL and active(shooter, POISONED) else blow


@hooks.OUTFIT.everyone(RAMPAGE)
def _may_rampage(game: Battle, model: Model) -> Trait | None:
    return RAMPAGE if WAR_BEAST in model.has else None


@hooks.PAYMENTS.own(RAMPAGE)
def _rampage(game: Battle, beast: Model, action: str) -> list[Payment]:
    hero = commander(game, beast) if action == "combat" else None
    if not hero or not hero.unit.hero or hero.marks & INACTIVE or RAMPAGED.get(game, hero.id):
        return []
    return [Payment("free", "free, once", lambda game, _: RAMPAGED.set(game, about=hero.id))]
