"""Ride of the Rohirrim."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.opponent.errands import flee
from hornburg.games.strategy_battle.opponent.standings import held, time_left
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Post, Strategy
from hornburg.games.strategy_battle.rules.core.cast import on_stage, plays
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.state import WAITING, Battle, Model
from hornburg.games.strategy_battle.rules.scenarios.ride_of_the_rohirrim import CITY_SAFE, vanguard
from hornburg.games.strategy_battle.rules.special.mordor import GOTHMOG

_GOTHMOG = "Gothmog is an objective while he lives."


def _pelennor(game: Battle, model: Model, keen: bool) -> Errand | None:
    if plays(game, model, GOTHMOG) and (keen or 2 * model.wounds + model.fate <= 4):
        return flee(game, model, _GOTHMOG, far=2900 if keen else 1800)
    if model.side == EVIL:
        return None
    beasts = [it for it in game.on_board(EVIL) if it.radius > 300]
    due = any(it.radius > 300 and it.where == WAITING for it in game.models)
    coming = game.turn in (2, 3) and due and not beasts and model.x > 3300
    if coming:
        return Errand((2700, model.y), "The Mûmakil will come on from the east.", True, vital=True)
    if not CITY_SAFE.get(game) and not model.unit.hero and game.turn < 10:
        riders = [
            it
            for it in game.on_board(GOOD)
            if (it.mount or game.setting.recast) and not it.unit.hero
        ]
        if (
            model
            in sorted(riders, key=lambda it: it.x - it.y)[
                : vanguard(game) * (15 if keen else 12) // 10
            ]
        ):
            # Round the western flank, away from where the Mûmakil come on.
            lane = 120 + model.id % 4 * 170
            goal = lane, 2900 if model.y < 2400 else 4000
            if model.y >= 3000:
                # Each has its own place, or those who are there first would shut the rest out.
                goal = 150 + model.id % 6 * 180, 3900 + model.id // 6 % 4 * 180
            goal = (model.x, model.y) if model.y > 4100 else goal
            return Errand(goal, "Enough in the south make the city safe.", True, vital=True)
    if keen and model.unit.hero and game.broken and any(within(model, it, 2000) for it in beasts):
        return flee(game, model, "The Orcs are Broken, and four Heroes must live.", beasts, 2600)
    if not keen and any(within(model, it, 1100 if model.unit.hero else 850) for it in beasts):
        away = flee(game, model, "It keeps out of the Mûmakil’s path.", beasts)
        return away._replace(urgent=model.unit.hero)
    gothmog = on_stage(game, GOTHMOG) if game.broken else None
    return (
        Errand((gothmog.x, gothmog.y), "Gothmog’s death is an objective.", vital=True)
        if gothmog
        else None
    )


def _post(game: Battle, model: Model) -> Post | None:
    if plays(game, model, GOTHMOG):
        return Post((4700, 2340), (4700, 0), _GOTHMOG)
    if model.side == EVIL:
        why = "The Orcs hold the riders in the middle, and leave the Mûmakil a clear run at them."
        return Post((2400, 2140), (2400, 0), why, 24)
    riders = [it for it in game.army(GOOD) if not it.unit.hero]
    if model not in riders[-(vanguard(game) * 3 // 2) :]:
        return None
    return Post((400, 1270), (400, 4800), "These will ride round the flank to the city.", 5)


def _standing(game: Battle, lead: int) -> int:
    left = time_left(game)
    return (held(game) + 3 * left) * 1000 // (300 + 2 * left) + 4 * (lead + 100) * left // 1000


STRATEGIES["ride-of-the-rohirrim"] = Strategy(
    _pelennor, prizes=(GOTHMOG,), post=_post, standing=_standing
)
