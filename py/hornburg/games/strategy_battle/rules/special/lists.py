"""The army rules of each army list."""

from hornburg.games.strategy_battle.content.profiles import side_of
from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.core.traits import Trait
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.special import (
    harad,
    isengard_lists,
    mordor,
    rohan_lists,
    voice,
)
from hornburg.kernel import Chance

_RULES: dict[str, tuple[Trait, ...]] = {
    "kingdom-of-rohan": (rohan_lists.RIDE_FOR_RUIN, rohan_lists.HOME_OF_THE_HORSE_LORDS),
    "defenders-of-helms-deep": (rohan_lists.ALLIES, rohan_lists.FALL_BACK, rohan_lists.VOLLEY),
    "ride-out": (rohan_lists.RED_DAWN, rohan_lists.HORN_OF_HELM, rohan_lists.DEATH_AND_GLORY),
    "riders-of-eomer": (
        rohan_lists.LOOK_TO_THE_SUN,
        rohan_lists.RIDE_FOR_RUIN,
        rohan_lists.TO_THE_KING,
    ),
    "riders-of-theoden": (rohan_lists.RIDE_FOR_RUIN, rohan_lists.DEATH, rohan_lists.EORLINGAS),
    "fords-of-isen": (
        rohan_lists.PROTECT_THE_PRINCE,
        rohan_lists.RESOLUTE,
        rohan_lists.COURAGE_OF_ELFHELM,
    ),
    "road-to-helms-deep": (
        rohan_lists.RIDE_FOR_RUIN,
        rohan_lists.LEGOLAS_AND_GIMLI,
        rohan_lists.BACK_ON_YOUR_HORSES,
    ),
    "paths-of-the-druadan": (
        rohan_lists.KNOW_ALL_PATHS,
        rohan_lists.KILL_ORC_FOLK,
        rohan_lists.WAYPOINTS,
    ),
    "assault-upon-helms-deep": (
        isengard_lists.NO_PAIN,
        isengard_lists.COMMANDER,
        isengard_lists.BREAK_THE_WALLS,
    ),
    "muster-of-isengard": (
        isengard_lists.NO_PAIN,
        isengard_lists.UNLEASHED,
        isengard_lists.NO_DAWN,
    ),
    "army-of-the-white-hand": (isengard_lists.SERVE, voice.VOICE, isengard_lists.SPIES),
    "ugluks-scouts": (
        isengard_lists.QUICKENED,
        isengard_lists.GET_A_FIRE_GOING,
        isengard_lists.ANIMOSITY,
    ),
    "lurtzs-scouts": (
        isengard_lists.RELENTLESS,
        isengard_lists.NO_PAIN,
        isengard_lists.KILL_THE_OTHERS,
    ),
    "army-of-gothmog": (mordor.DESTRUCTION_OF_MEN, mordor.TYRANNICAL_RULE, mordor.RUTHLESS_ASSAULT),
    "wolves-of-isengard": (
        isengard_lists.LEADER_OF_THE_PACK,
        isengard_lists.SAVAGE_CHARGE,
        isengard_lists.WARG_SCOUTS,
        isengard_lists.AMBUSH,
    ),
    "harad": (harad.BEASTS_FROM_THE_SOUTH, harad.SCORPIONS_STING, harad.RAMPAGE),
}


def list_ids() -> list[str]:
    return list(_RULES)


def rules_of(list_id: str) -> tuple[str, ...]:
    """The ids that go in `Scenario.rules`. Each of them acts only for the list's own side."""
    return tuple(it.id for it in _RULES[list_id])


def outfitted(list_id: str, kind: str) -> str:
    """A key in UNITS, with what the list's rules would add to such a model as it is mustered."""
    setting = Scenario(rules=rules_of(list_id))
    game = Battle(id="", scenario="", options={}, seats=(), chance=Chance(0), own_setting=setting)
    game.enlist(kind, side_of(UNITS[kind].profile), "")
    armies.outfit(game)
    return game.models[0].kind
