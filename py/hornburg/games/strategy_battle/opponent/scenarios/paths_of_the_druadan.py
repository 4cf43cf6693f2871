"""Paths of the Drúadan."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.errands import flee
from hornburg.games.strategy_battle.opponent.standings import hurt, progress
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Strategy
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.cast import plays
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import LEFT, Battle, Model
from hornburg.games.strategy_battle.rules.scenarios.paths_of_the_druadan import half
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN


def _bar_the_road(game: Battle, model: Model) -> Errand | None:
    """Orcs cannot catch a rider, but they can stand where he must pass."""
    riders = [it for it in game.on_board(GOOD) if it.mount and it.y < model.y and not it.foes]
    rider = min(riders, key=lambda it: apart(model, it.x, it.y), default=None)
    if not rider or within(model, rider, 700):
        return None
    return Errand((rider.x, max(model.y, 3300)), "It keeps between the riders and the south.")


def _druadan(game: Battle, model: Model, keen: bool) -> Errand | None:
    if keen and model.side == EVIL:
        return _bar_the_road(game, model)
    if not script(game).exit_edge(game, model):
        return None
    out = sum(it.where == LEFT for it in game.models)
    ahead = [it for it in game.on_board(EVIL) if it.y > model.y - 200]

    if plays(game, model, THEODEN) and ahead and out < half(game) - 1:
        return flee(game, model, f"{model.name} need not get through, but must live.")

    def danger(x: int) -> int:
        return abs(x - model.x) + 250 * sum(abs(it.x - x) < 700 for it in ahead)

    x = min((model.x, *range(150, 4800, 450)), key=danger)
    goal = x, min(model.y + 1200, 4800 - model.radius)
    blocked = any(abs(it.x - model.x) < 300 and it.y < model.y + 800 for it in ahead)
    why = f"{half(game)} must leave by the southern edge."
    return Errand(goal, why, bool(out) or not blocked, vital=len(ahead) < 4 and not model.unit.hero)


def _prey(model: Model, enemy: Model) -> bool:
    return (
        model.side == GOOD
        or enemy.group != "woses"
        or ROHAN in enemy.has
        or within(model, enemy, 600)
    )


def _standing(game: Battle, lead: int) -> int:
    out, lost = progress(game, 0), progress(game, 1)
    return 200 + 10 * lead + 3 * out - 5 * lost * lost // 1000 - lost - hurt(game, THEODEN)


STRATEGIES["paths-of-the-druadan"] = Strategy(
    _druadan, prey=_prey, tolls=((ROHAN, 15),), standing=_standing
)
