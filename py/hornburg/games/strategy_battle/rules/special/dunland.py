"""Dunland."""

from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import Blow, Strike
from hornburg.games.strategy_battle.rules.core.models import near_to
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    BEACON,
    BEAST,
    SCATTERED,
    SpecialRule,
    Wargear,
)
from hornburg.games.strategy_battle.rules.special.keywords import DUNLAND
from hornburg.games.strategy_battle.rules.special.saruman import SARUMAN

FLAMING_BRAND = Wargear(
    "flaming-brand",
    "Flaming Brand",
    "Cavalry and beasts treat its bearer as causing Terror. He counts as two models near an "
    "objective marker, and has +1 when setting a house alight.",
    implies=(BEACON,),
)


@hooks.TERROR.own(FLAMING_BRAND)
def _frightens_beasts(game: Battle, target: Model, charger: Model) -> bool:
    return bool(charger.mount) or BEAST in charger.has


CLOUD_OF_BIRDS = SpecialRule(
    "cloud-of-birds",
    "Cloud of Birds",
    "Only a natural 6 hits it with a shot.",
    implies=(SCATTERED,),
)

# The Oathmaker

BLOODOATH = SpecialRule(
    "bloodoath", "Bloodoath", 'Friends of Dunland within 6" of him never fail a Courage test.'
)
DIE_FOR_SARUMAN = SpecialRule(
    "we-will-die-for-saruman",
    "We will die for Saruman",
    "With Saruman on the table, he and all friends of Dunland re-roll a 1 To Wound with Strikes.",
)


@hooks.COURAGE.everyone(BLOODOATH)
def _sworn(game: Battle, model: Model, need: int) -> int:
    return 0 if DUNLAND in model.has and near_to(game, model, BLOODOATH, 600) else need


@hooks.STRIKE_WOUND.everyone(DIE_FOR_SARUMAN)
def _zealous(game: Battle, strike: Strike, blow: Blow) -> Blow:
    led = game.present(SARUMAN) and game.present(DIE_FOR_SARUMAN)
    return blow.rerolling("ones") if led and DUNLAND in strike.striker.has else blow
