"""Fog of War. A side looks only at its own picks; a redeal has made the enemy's up."""

from hornburg.games.strategy_battle.opponent.errands import flee
from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.points.details import ALWAYS, Task, detailed, rivals
from hornburg.games.strategy_battle.opponent.points.plans import for_points
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand
from hornburg.games.strategy_battle.opponent.tactics import TACTICS
from hornburg.games.strategy_battle.opponent.threats import fighters
from hornburg.games.strategy_battle.opponent.values import apart, impetus, power
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.geometry import length, touches, within
from hornburg.games.strategy_battle.rules.core.state import BOARD, NOBODY, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points import secrets
from hornburg.opponents import Advice, Thinking

_TAKE = "That is the terrain that we picked to take."
_CONTEST = "A few of the enemy keep to that terrain, so it is likely to be their pick."


def _contests(game: Battle, side: str) -> list[Task]:
    """The enemy's pick is guessed from what anyone can see: who stands idle, and where."""
    idle = [it for it in game.on_board(OTHER[side]) if not it.unit.hero]
    able = secrets.candidates(game, OTHER[side], secrets.TAKE)
    shapes = (game.setting.pieces[it].shape for it in able)
    counts = ((sum(touches(it, shape) for it in idle), shape) for shape in shapes)
    held = [it for it in counts if 2 <= it[0] <= 4]
    return [Task(shape, 0, count, _CONTEST, 2) for count, shape in sorted(held)[-1:]]


def _tasks(game: Battle, side: str, keen: bool) -> list[Task]:
    pick = secrets.picked(game, side, secrets.TAKE)
    if pick == NOBODY:
        return []
    shape = game.setting.pieces[pick].shape
    wanted = min(6, 3 + rivals(game, side, shape, 0)) if keen else 3
    wanted = min(wanted, max(2, len(game.on_board(side)) // 4))
    ours = Task(shape, 0, wanted, _TAKE, 3 if keen else ALWAYS)
    return [ours, *_contests(game, side)] if keen else [ours]


def _hunt(game: Battle, model: Model) -> Errand | None:
    """Our best Hero goes for the one whom we picked, if he is the better and is near."""
    pick = secrets.picked(game, model.side, secrets.KILL)
    mark = game.models[pick] if pick != NOBODY else None
    if not mark or mark.where != BOARD or not within(model, mark, 2000):
        return None
    best = max(fighters(game, model.side), key=lambda it: power(it) + impetus(it), default=None)
    if model is not best or power(model) + impetus(model) <= power(mark):
        return None
    return Errand((mark.x, mark.y), f"{mark.name} is the Hero whom we picked to kill.", massed=True)


def _errand(game: Battle, model: Model, keen: bool) -> Errand | None:
    is_ward = model.id == secrets.picked(game, model.side, secrets.PROTECT)
    if is_ward and (keen or model.fate < model.unit.fate):
        bows = sum(bool(it.unit.weapons) for it in game.on_board(OTHER[model.side]))
        why = "He is the Hero whom we picked to protect."
        return flee(game, model, why, far=2900 if bows > 3 else 1800)
    return detailed(game, model, keen, _tasks) or (_hunt(game, model) if keen else None)


def _pick_hero(game: Battle, thinking: Thinking) -> Advice:
    is_own = game.asking[2] == secrets.PROTECT
    if thinking.level != "strong":
        why = "He is the hardest to kill." if is_own else "He is the easiest to kill."
        return Advice(game.answers()[0], why)
    heroes = [game.models[it[1]] for it in game.answers()]
    if is_own:
        hero = min(heroes, key=lambda it: (it.where != BOARD, it.unit.points))
        return Advice(("hero", hero.id), "The fight can best spare him, so he can keep out of it.")

    def toughness(hero: Model) -> int:
        # One who is no use in a fight is likely to be kept out of it.
        shy = hero.where != BOARD or hero.unit.attacks < 2
        return (2 * hero.wounds + hero.fate) * (hero.unit.defence + hero.unit.fight) + 60 * shy

    # A choice between equals is left to chance, so that the enemy cannot work it out.
    least = min(map(toughness, heroes))
    hero = thinking.chance.pick([it for it in heroes if 4 * toughness(it) <= 5 * least])
    return Advice(("hero", hero.id), "Of those who will have to fight, he is among the frailest.")


def _pick_terrain(game: Battle, thinking: Thinking) -> Advice | None:
    if thinking.level != "strong":
        return None
    ours, theirs = game.on_board(thinking.seat), game.on_board(OTHER[thinking.seat])

    def effort(answer: Answer) -> int:
        x, y = game.setting.pieces[answer[1]].shape.centre
        way = min((length(it.x - x, it.y - y) for it in ours), default=0)
        return way + 100 * min(12, sum(apart(it, x, y) < 1300**2 for it in theirs))

    return Advice(
        min(game.answers(), key=effort), "We can reach it soon, and few of them are near."
    )


TACTICS["sbg.pick_hero"], TACTICS["sbg.pick_terrain"] = _pick_hero, _pick_terrain
STRATEGIES["fog-of-war"] = for_points(_errand, Bounties(2))
