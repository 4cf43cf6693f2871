"""Rampage over Rohan."""

from math import isqrt

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.opponent.errands import detail, visit
from hornburg.games.strategy_battle.opponent.standings import time_left
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Post, Strategy
from hornburg.games.strategy_battle.opponent.tactics import TACTICS
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.answers import PASS
from hornburg.games.strategy_battle.rules.core.geometry import beside, touches, within
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.scenarios import rampage_over_rohan as rampage
from hornburg.games.strategy_battle.rules.scenarios.rampage_over_rohan import BURNING, WHOLE
from hornburg.games.strategy_battle.rules.special.dunland import FLAMING_BRAND
from hornburg.opponents import Advice, Thinking

_KINDLE = "A house can be set alight from there."
_DOUSE = "That fire must be put out."


def is_raided(game: Battle, villager: Model) -> bool:
    return any(within(villager, it, 700) for it in game.on_board(EVIL))


def _houses(game: Battle, fire: int) -> list[Shape]:
    return [it for it, state in zip(rampage.houses(game), game.fires, strict=True) if state == fire]


def _raid(game: Battle, model: Model) -> Errand | None:
    """A few run to each house, and the rest fight their way to the least guarded.

    Half of the fires will be put out, so all five are worth lighting.
    """
    whole = _houses(game, WHOLE)
    near = [it for it in whole if touches(model, it, _reach(game))]
    if model.unit.hero or not near:
        return None
    raiders = [it for it in game.on_board(EVIL) if not it.unit.hero and not it.foes]
    tasks = [(it.centre, 6 if game.turn > 5 else 4) for it in whole]
    task = detail(raiders, tasks, lambda it: 0 if FLAMING_BRAND in it.has else 500).get(model.id)
    if task is not None and whole[task] in near:
        return visit(model, [whole[task]], _KINDLE, True)

    def effort(house: Shape) -> int:
        guards = sum(touches(it, house, 800) for it in game.on_board(GOOD) if not it.foes)
        return isqrt(apart(model, *house.centre)) + 200 * guards

    return visit(model, [min(near, key=effort)], _KINDLE) if len(whole) > 1 else None


def _reach(game: Battle) -> int:
    """How far a man can still go."""
    return 600 * (script(game).last_turn(game) + 1 - game.turn)


def _runners(game: Battle, house: Shape) -> list[Model]:
    """The raiders who are nearer to it than half of the village is, the nearest first."""
    ways = sorted(apart(it, *house.centre) for it in game.on_board(GOOD))
    ahead = (isqrt(ways[len(ways) // 2]) + 100) ** 2
    close = [it for it in game.on_board(EVIL) if touches(it, house, min(2400, _reach(game)))]
    close.sort(key=lambda it: apart(it, *house.centre))
    return [it for it in close if apart(it, *house.centre) < ahead]


def _guard(game: Battle, model: Model) -> Errand | None:
    """Three houses are enough, so a few go to head off any who run for the safest three."""
    raiders, whole = game.on_board(EVIL), _houses(game, WHOLE)
    whole.sort(key=lambda house: -min((apart(it, *house.centre) for it in raiders), default=0))
    watches = [(it, runners) for it in whole[:3] if (runners := _runners(game, it))]
    tasks = [
        (beside(house, runners[0].x, runners[0].y, 500), min(4, 3 * len(runners)))
        for house, runners in watches
    ]
    losing = len(whole) < 3
    fires = [
        house
        for house in _houses(game, BURNING)
        if (losing and game.turn >= 6) or not any(touches(it, house, 1200) for it in raiders)
    ]
    tasks += [(it.centre, 6 if losing else 3) for it in fires]
    villagers = [it for it in game.on_board(GOOD) if not it.foes]
    task = detail(villagers, tasks, lambda it: 2000 * it.unit.hero).get(model.id)
    if task is None:
        return None
    if task >= len(watches):
        return visit(model, [fires[task - len(watches)]], _DOUSE, losing and game.turn >= 7)
    house, (raider, *_) = watches[task]
    if touches(raider, house, 1100) or within(model, raider, 700):
        return Errand((raider.x, raider.y), "That raider must not reach the house.")
    return Errand(tasks[task][0], "It stands between the raiders and a house that is still whole.")


def _rampage(game: Battle, model: Model, keen: bool) -> Errand | None:
    if keen:
        return _raid(game, model) if model.side == EVIL else _guard(game, model)
    lit = len(game.fires) - game.fires.count(WHOLE)
    if model.unit.hero:
        return None
    if model.side == EVIL:
        eager = lit < 3 and FLAMING_BRAND in model.has
        return None if lit >= 4 else visit(model, _houses(game, WHOLE), _KINDLE, eager)
    close = [it for it in _houses(game, BURNING) if lit >= 3 or touches(model, it, 600)]
    return visit(model, close, _DOUSE, lit >= 3 and game.turn > 7)


def _post(game: Battle, model: Model) -> Post | None:
    """The villagers deploy before the edge is chosen, so they stay a few to each house."""
    if model.side == GOOD:
        return None

    def at(aside: int, inwards: int) -> Point:
        aside = 4800 - aside if model.id % 2 else aside
        far = inwards if game.edge in ("north", "west") else 4800 - inwards
        return (aside, far) if game.edge in ("north", "south") else (far, aside)

    if FLAMING_BRAND in model.has:
        return Post(at(900, 640), at(900, 2400), "The brands start nearest to the houses.")
    why = "The raiders start on the flanks, by which the far houses are reached."
    return Post(at(500, 640), at(500, 2400), why)


def _spoils(game: Battle, enemy: Model) -> bool:
    wanted = WHOLE if enemy.side == EVIL else BURNING
    return any(
        fire == wanted and touches(enemy, it, 600)
        for it, fire in zip(rampage.houses(game), game.fires, strict=True)
    )


def _douse(game: Battle, thinking: Thinking) -> Advice | None:
    model = game.models[int(str(game.asking[2]))]
    if thinking.level == "strong" and is_raided(game, model) and game.turn < 8:
        return Advice(PASS, "The raiders would only light it again, and a 1 loses it for good.")
    return None


def _standing(game: Battle, lead: int) -> int:
    """A fire can be put out one time in two, by those who have the time and the upper hand."""
    left, burning = time_left(game), game.fires.count(BURNING)
    hope = min(500, 3 * left) * min(1000, max(0, 400 + lead)) // 1000
    spare = 2500 - 1000 * (len(game.fires) - game.fires.count(WHOLE)) + hope * burning
    return spare * 1000 // (250 + 2 * left) + 5 * (lead - 150) * min(500, left) // 500 - 500


TACTICS["sbg.douse"] = _douse
STRATEGIES["rampage-over-rohan"] = Strategy(
    _rampage, spoils=_spoils, post=_post, standing=_standing
)
