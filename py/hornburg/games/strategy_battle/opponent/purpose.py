"""Whom a model goes for, and what else is wanted of it."""

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.opponent import garrison, knacks, pacing, siege
from hornburg.games.strategy_battle.opponent.strategy import Errand, strategy_of
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BYSTANDER, DISGUISED


def quarry(game: Battle, model: Model, shrewd: bool = True) -> Model | None:
    foes = [
        it for it in game.on_board(OTHER[model.side]) if it.has.isdisjoint((BYSTANDER, DISGUISED))
    ]
    if shrewd:
        foes = [it for it in foes if it.radius < 300] or foes
    if shrewd and (prey := strategy_of(game).prey):
        foes = [it for it in foes if prey(model, it)] or foes
    if shrewd and (chases := strategy_of(game).chases):
        foes = [it for it in foes if chases(game, model, it)] or foes
    return min(foes, key=lambda it: apart(model, it.x, it.y), default=None)


def errand(game: Battle, model: Model, keen: bool, foe: Model | None = None) -> Errand | None:
    if not game.setting.culvert:
        return knacks.errand(game, model) or strategy_of(game).errand(game, model, keen)
    foe = foe or quarry(game, model)
    if not foe:
        return None
    if model.side == EVIL:
        return (keen and pacing.errand(game, model)) or siege.errand(game, model, foe, keen)
    return garrison.errand(game, model, keen)
