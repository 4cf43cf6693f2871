"""Warg Attack."""

from math import isqrt

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.errands import detail, flee
from hornburg.games.strategy_battle.opponent.standings import time_left
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Strategy
from hornburg.games.strategy_battle.opponent.values import apart, health
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.special.fellowship import LEGOLAS
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN

_FRAIL = THEODEN, LEGOLAS, named("gamling"), named("hama")


def _hunt(game: Battle, model: Model) -> Errand | None:
    """Any three Heroes will do, so the pack goes for those who are easiest to kill."""

    pack = [it for it in game.on_board(EVIL) if not it.foes and not it.unit.hero]
    frail = [it for it in game.on_board(GOOD) if it.unit.hero and 2 * it.wounds + it.fate <= 3]
    task = detail(pack, [((it.x, it.y), 3) for it in frail]).get(model.id)
    if task is not None and not within(model, frail[task], 400):
        hero = frail[task]
        return Errand((hero.x, hero.y), f"{hero.name} is hurt, and must not get away.", vital=True)

    def effort(hero: Model) -> int:
        return 40 * (2 * hero.wounds + hero.fate) * hero.unit.fight + isqrt(
            apart(model, hero.x, hero.y)
        )

    prey = min((it for it in game.on_board(GOOD) if it.unit.hero), key=effort, default=None)
    if not prey or within(model, prey, 400):
        return None
    return Errand((prey.x, prey.y), f"{prey.name} is the easiest Hero to bring down.", vital=True)


def _column(game: Battle, scout: Model) -> Model | None:
    """The nearest of the King's company, until the scout has joined it."""
    riders = [it for it in game.on_board(GOOD) if it.group == "column"]
    nearest = min(riders, key=lambda it: apart(scout, it.x, it.y), default=None)
    return nearest if nearest and game.turn <= 3 and not within(scout, nearest, 400) else None


def _wargs(game: Battle, model: Model, keen: bool) -> Errand | None:
    if keen and model.side == EVIL:
        return _hunt(game, model)
    why = "He falls back on the King’s company before the pack arrives."
    if keen and model.group == "gamling" and game.turn <= 2 and model.x < 3600:
        return Errand((3800, model.y), why, True, vital=True)
    if keen and model.group in ("hama", "gamling") and (column := _column(game, model)):
        return Errand((column.x, column.y), why, True, vital=True)
    frail = model.side == GOOD and model.unit.hero and 2 * model.wounds + model.fate <= 3
    return flee(game, model, "The Wargs win by killing three Heroes.") if frail else None


def _standing(game: Battle, lead: int) -> int:
    """Most hangs on the third Hero who would fall."""
    heroes = sorted(health(it) for it in game.army(GOOD) if it.unit.hero)
    late = 500 - min(500, time_left(game))
    return 5 * lead + sum(heroes[:2]) // 2 + 3 * sum(heroes[2:3]) + 5 * late - 2900


STRATEGIES["warg-attack"] = Strategy(
    _wargs,
    # Any three will do, and Aragorn and Gimli are by far the hardest to kill.
    prizes=_FRAIL,
    tolls=tuple((it, 50) for it in _FRAIL),
    standing=_standing,
)
