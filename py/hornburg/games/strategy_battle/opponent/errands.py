"""What each scenario wants of a model, beyond fighting the nearest enemy."""

from collections.abc import Callable
from typing import NamedTuple

from ..content.terrain import Point, Shape, tent
from ..rules.geometry import beside, touches, within
from ..rules.scenarios.westfold import BURNING, HOUSES, WHOLE
from ..rules.script import script
from ..rules.state import ACTED, BOUND, EVIL, GOOD, LEFT, Battle, Model
from .values import apart


class Errand(NamedTuple):
    goal: Point
    why: str
    #: Whether it passes up a charge for this.
    urgent: bool = False
    #: What it gains by touching, which comes before a charge if it can get there now.
    shape: Shape | None = None


def _visit(model: Model, shapes: list[Shape], why: str, urgent: bool = False) -> Errand | None:
    places = [(beside(it, model.x, model.y, model.radius), it) for it in shapes]
    if not places:
        return None
    goal, shape = min(places, key=lambda it: apart(model, *it[0]))
    return Errand(goal, why, urgent, shape)


def flee(game: Battle, model: Model, why: str, foes: list[Model] | None = None) -> Errand:
    """To whichever of a few refuges is furthest from the enemy."""
    foes = foes or game.on_board(EVIL if model.side == GOOD else GOOD)
    width, depth = game.setting.size
    steps = ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
    places = [
        (
            min(max(model.x + dx * 900, 300), width - 300),
            min(max(model.y + dy * 900, 300), depth - 300),
        )
        for dx, dy in steps
    ]
    goal = max(places, key=lambda at: min([1800**2, *(apart(it, *at) for it in foes)]))
    return Errand(goal if goal != places[0] else (model.x, model.y), why, True)


def _rampage(game: Battle, model: Model) -> Errand | None:
    def houses(fire: int) -> list[Shape]:
        return [it for it, state in zip(HOUSES, game.fires, strict=True) if state == fire]

    lit = len(HOUSES) - len(houses(WHOLE))
    if model.side == EVIL:
        if lit >= 4 or model.unit.hero:
            return None
        why = "A house can be set alight from there."
        return _visit(model, houses(WHOLE), why, lit < 3 and "flaming-brand" in model.has)
    close = [it for it in houses(BURNING) if lit >= 3 or touches(model, it, 600)]
    return (
        None
        if model.unit.hero
        else _visit(model, close, "That fire must be put out.", lit >= 3 and game.turn > 7)
    )


def _prince(game: Battle, model: Model) -> Errand | None:
    if model.side == EVIL:
        return (
            flee(game, model, "The camp is not lost while its banner flies.")
            if "banner" in model.has
            else None
        )
    if model.unit.hero and model.wounds == 1:
        return flee(game, model, "Rohan cannot win if Théodred falls.")
    others = [it for it in game.on_board(GOOD) if it is not model and it.marks & ACTED]
    tents = [tent(it).shape for it in game.tents]
    free = [shape for shape in tents if not any(touches(it, shape) for it in others)]
    bearer = game.models[0]
    if len(free) > 2 and not (
        bearer.in_play and apart(model, bearer.x, bearer.y) < 1100**2 and model.id % 2
    ):
        return _visit(model, free, "A rider who touches a tent destroys it.", not model.unit.hero)
    return Errand((bearer.x, bearer.y), "The banner must fall.") if bearer.in_play else None


def _fords(game: Battle, model: Model) -> Errand | None:
    place = 2200 + model.id % 5 * 100, 2200 + model.id // 5 % 5 * 100
    ford = Errand(place, "The ford goes to whoever has more models on it.", game.turn == 12)
    if model.side == GOOD:
        if model.unit.profile == "theodred" or (model.unit.profile == "elfhelm" and not model.fate):
            return flee(game, model, f"{model.name} is an objective while he lives.")
        return ford if game.turn >= 11 else None
    if game.turn < 8:
        return None
    runners = sorted((it for it in game.on_board(EVIL) if not it.foes), key=lambda it: -it.x)
    if len(runners) >= 14 and model in runners[:13]:
        return Errand(
            (max(model.x, 3750), model.y), "Twelve must break through to the east.", game.turn >= 10
        )
    return ford if game.turn >= 10 else None


def _ambush(game: Battle, model: Model) -> Errand | None:
    if "captive" in model.has:
        why = "It crawls away from Grishnákh." if model.marks & BOUND else "Fangorn is safety."
        return Errand((model.x, model.radius), why, True)
    hobbits = [it for it in game.models[:2] if it.in_play] if "crawler" in model.has else []
    for it in sorted(hobbits, key=lambda it: apart(model, it.x, it.y)):
        return Errand((it.x, it.y), "Only Grishnákh can harm the Hobbits.")
    return None


def _wargs(game: Battle, model: Model) -> Errand | None:
    frail = model.side == GOOD and model.unit.hero and 2 * model.wounds + model.fate <= 3
    return flee(game, model, "The Wargs win by killing three Heroes.") if frail else None


def _druadan(game: Battle, model: Model) -> Errand | None:
    if not script(game).exit_edge(game, model):
        return None
    out = sum(it.where == LEFT for it in game.models)
    ahead = [it for it in game.on_board(EVIL) if it.y > model.y - 200]

    if model.unit.profile == "theoden" and ahead:
        return flee(game, model, "Théoden need not get through, but he must live.")

    def danger(x: int) -> int:
        return abs(x - model.x) + 250 * sum(abs(it.x - x) < 700 for it in ahead)

    x = min((model.x, *range(150, 4800, 450)), key=danger)
    goal = x, min(model.y + 1200, 4800 - model.radius)
    blocked = any(abs(it.x - model.x) < 300 and it.y < model.y + 800 for it in ahead)
    return Errand(goal, "Nine must leave by the southern edge.", bool(out) or not blocked)


def _pelennor(game: Battle, model: Model) -> Errand | None:
    if model.unit.profile == "gothmog" and 2 * model.wounds + model.fate <= 4:
        return flee(game, model, "Gothmog is an objective while he lives.")
    if model.side == EVIL:
        return None
    beasts = [it for it in game.on_board(EVIL) if it.radius > 300]
    if "city" not in game.tallies and not model.unit.hero and game.turn < 10:
        riders = [it for it in game.on_board(GOOD) if it.mount and not it.unit.hero]
        if model in sorted(riders, key=lambda it: it.x - it.y)[:12]:
            # Round the western flank, away from where the Mûmakil come on.
            lane = 120 + model.id % 4 * 170
            goal = lane, 2900 if model.y < 2400 else 4000 + model.id % 3 * 170
            return Errand(goal, "Ten in the south make the city safe.", True)
    if any(within(model, it, 1100 if model.unit.hero else 850) for it in beasts):
        away = flee(game, model, "It keeps out of the Mûmakil’s path.", beasts)
        return away._replace(urgent=model.unit.hero)
    gothmog = game.present("gothmog") if game.broken else None
    return Errand((gothmog.x, gothmog.y), "Gothmog’s death is an objective.") if gothmog else None


_ERRANDS: dict[str, Callable[[Battle, Model], Errand | None]] = {
    "rampage-over-rohan": _rampage,
    "the-prince-of-rohan": _prince,
    "the-fords-of-isen": _fords,
    "ambush-at-night": _ambush,
    "warg-attack": _wargs,
    "paths-of-the-druadan": _druadan,
    "ride-of-the-rohirrim": _pelennor,
}


def errand(game: Battle, model: Model) -> Errand | None:
    return _ERRANDS[game.scenario](game, model) if game.scenario in _ERRANDS else None


def spoils(game: Battle, target: Model) -> bool:
    """Whether charging this enemy would keep him from his own errand."""
    if game.scenario == "rampage-over-rohan":
        wanted = WHOLE if target.side == EVIL else BURNING
        return any(
            fire == wanted and touches(target, it, 300)
            for it, fire in zip(HOUSES, game.fires, strict=True)
        )
    return bool(script(game).exit_edge(game, target)) or target.group == "teams"
