"""The battles at Helm's Deep. `siege` and `garrison` give the errands of those with walls."""

from collections.abc import Callable

from hornburg.games.strategy_battle.content.fortress import MINED_STRETCH
from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import pacing
from hornburg.games.strategy_battle.opponent.standings import held, hurt, progress, time_left
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Post, Strategy
from hornburg.games.strategy_battle.rules.core.geometry import length, touches
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPLOSIVE,
    OBJECT,
    TORCH,
    WARRIOR,
    Trait,
)
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.scenarios.siege_of_helms_deep import URUK_CAPTAIN
from hornburg.games.strategy_battle.rules.scenarios.walls_of_helms_deep import (
    ATTACKERS_SLAIN,
    toll,
)
from hornburg.games.strategy_battle.rules.special.fellowship import GANDALF
from hornburg.games.strategy_battle.rules.special.rohan import EOMER, THEODEN

_ENGINEER = named("uruk-hai-engineer")
#: Of the garrison's eight Heroes, those whose deaths come cheapest.
_FRAIL = "haleth", "aldor", "haldir", "gamling"


def _is_in_a_team(game: Battle, enemy: Model) -> bool:
    return enemy.group == "teams"


def _count_is_near(game: Battle) -> str:
    near = ATTACKERS_SLAIN.get(game) >= toll(game) * 4 // 7
    return "More on the ladders would only add to the count of the dead." if near else ""


def _decides_the_race(game: Battle, enemy: Model) -> bool:
    """The teams carry the charges, and the bows on the wall shoot the teams."""
    return enemy.group == "teams" or any(not it.thrown for it in enemy.unit.weapons)


def _phalanx(at: Point, facing: Point) -> Callable[[Battle, Model], Post | None]:
    post = Post(at, facing, "The pikes stand two deep behind the shields.")
    return lambda game, model: post if model.side == EVIL else None


def _riding_out(game: Battle, lead: int) -> int:
    return 2500 + 13 * (lead + 200)


def _returning(game: Battle, lead: int) -> int:
    return 2800 + 12 * lead + 2 * progress(game, 0) - 2 * hurt(game, EOMER, GANDALF)


def _on_the_walls(game: Battle, lead: int) -> int:
    """Whether the count of the dead will be reached before a charge and a torch arrive."""
    assert game.setting.culvert
    x, y = game.setting.culvert.centre

    def way(trait: Trait) -> int:
        return min((length(it.x - x, it.y - y) for it in game.bearers(trait)), default=6000)

    turns = max(way(EXPLOSIVE), way(TORCH)) * 1000 // 550 + 700 * (game.phase != "move")
    return 4 * (progress(game, 0) + turns * 4 // toll(game) - 850) if game.turn else -500


def _besieged(game: Battle, lead: int) -> int:
    left = time_left(game)
    return held(game) * 1000 // (400 + 2 * left) + 4 * (lead + 70) * min(300, left) // 300


STRATEGIES["ride-out-from-helms-deep"] = Strategy(
    post=_phalanx((2300, 2300), (300, 1200)), standing=_riding_out
)
STRATEGIES["eomers-return"] = Strategy(
    prizes=(EOMER, GANDALF), post=_phalanx((1200, 1200), (1200, 4800)), standing=_returning
)

# Good races the engineers to 35 kills, and a charge that an arrow sets off may lose the game.
STRATEGIES["walls-of-helms-deep"] = Strategy(
    bounties=((WARRIOR, 15), (_ENGINEER, 70), (TORCH, 105), (OBJECT, -13)),
    spoils=_decides_the_race,
    stations=(pacing.stations, "The teams have the shortest way, and an escort goes to meet them."),
    holds_back=_count_is_near,
    standing=_on_the_walls,
)

# Anyone can take an engineer's place, but nothing replaces a torch or a charge.
STRATEGIES["siege-of-helms-deep"] = Strategy(
    prizes=(THEODEN, EOMER, URUK_CAPTAIN),
    tolls=tuple((named(it), 60) for it in _FRAIL),
    bounties=((_ENGINEER, 10), (TORCH, 120), (EXPLOSIVE, 250)),
    spoils=_is_in_a_team,
    stations=(pacing.siege_stations, "Each torch starts in the shelter of his team."),
    exposed=lambda model: bool(model.z) and touches(model, MINED_STRETCH, 10),
    standing=_besieged,
)
