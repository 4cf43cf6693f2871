"""A player's own battle: each objective claims a share of the army, and the rest fight."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import GOOD, Aim
from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.opponent.errands import detail, flee, visit
from hornburg.games.strategy_battle.opponent.standings import time_left
from hornburg.games.strategy_battle.opponent.strategy import STRATEGIES, Errand, Strategy
from hornburg.games.strategy_battle.opponent.values import apart, health
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    beside,
    length,
    nearest_on,
    touches,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.move.entering import edge_line
from hornburg.games.strategy_battle.rules.points import counting, markers
from hornburg.games.strategy_battle.rules.scenarios import own

#: What a decisive objective counts for, in Victory Points.
_DECISIVE = 12
_WHY = {
    "stand": "That ground is an objective.",
    "touch": "Reaching that is an objective.",
    "douse": "That fire must be put out.",
    "leave": "Enough must leave by that edge.",
    "guard": "It bars the enemy’s way to his objective.",
}


class _Task(NamedTuple):
    what: str
    shape: Shape
    hands: int


def _weight(aim: Aim) -> int:
    return _DECISIVE if aim.decisive else aim.worth * (2 if aim.kind == "marker" else 1)


def _nearest(shapes: list[Shape], band: list[Model], count: int) -> list[Shape]:
    return sorted(shapes, key=lambda it: min(apart(model, *it.centre) for model in band))[:count]


def _to_stand(game: Battle, aim: Aim, side: str, share: int) -> _Task:
    area = own.area_of(aim)
    if aim.kind == "marker":
        area = area._replace(r=250)
    if aim.kind == "reach":
        return _Task("stand", area, aim.count + 1 + aim.count // 4)
    rivals = sum(touches(it, area, 600) for it in game.on_board(OTHER[side]))
    return _Task("stand", area, min(share, 2 + 2 * rivals))


def _to_guard(game: Battle, aim: Aim, foes: list[Model], share: int) -> list[_Task]:
    if aim.kind == "leave":
        goals = [edge_line(game, aim.edge)]
    else:
        goals = [own.area_of(aim)] if aim.kind == "reach" else own.targets(game, aim)
    tasks = [_Task("douse", it, 3) for it in own.blazes(game) if aim.kind == "burn"]
    for goal in _nearest(goals, foes, 3):
        foe = min(foes, key=lambda it: apart(it, *nearest_on(goal, it.x, it.y)))
        x, y = beside(goal, foe.x, foe.y, 0)
        at = along(x, y, foe.x - x, foe.y - y, min(900, length(foe.x - x, foe.y - y) * 2 // 3))
        tasks.append(_Task("guard", Shape(*at, *at), max(1, share // min(3, len(goals)))))
    return tasks


def _tasks(game: Battle, side: str, band: list[Model]) -> list[_Task]:
    aims, foes = game.setting.aims, game.on_board(OTHER[side])
    total, tasks = sum(map(_weight, aims)), []
    for aim in aims:
        share = max(2, len(band) * _weight(aim) // total)
        if aim.kind in own.CONTESTED or (aim.kind == "reach" and aim.side == side):
            tasks.append(_to_stand(game, aim, side, share))
        elif aim.side != side:
            tasks += _to_guard(game, aim, foes, share * 2 // 3) if foes else []
        elif aim.kind == "leave" and (more := aim.count - counting.escaped(game, side)) > 0:
            tasks.append(_Task("leave", edge_line(game, aim.edge), more + 1 + more // 3))
        elif shapes := own.targets(game, aim):
            _, _, _, done, goal = own.standing(game, aim).objective
            # A fire may be put out, so one to spare is worth lighting.
            wanted = _nearest(shapes, band, goal - done + (aim.kind == "burn"))
            tasks += [_Task("touch", it, max(2, share // len(wanted))) for it in wanted]
    return tasks


def _place_in(area: Shape, model: Model) -> Point:
    """The near part of an area, far enough in to leave room for those behind."""
    x, y = area.centre
    near = beside(area, model.x, model.y, -3) if not touches(model, area, -model.radius) else None
    near = near or (model.x, model.y)
    return along(*near, x - near[0], y - near[1], min(150, length(x - near[0], y - near[1])))


def _carry_out(game: Battle, model: Model, task: _Task) -> Errand | None:
    what, shape, _ = task
    last = script(game).last_turn(game)
    if what == "guard":
        engaged = any(within(model, it, 800) for it in game.on_board(OTHER[model.side]))
        return None if engaged else Errand(shape.centre, _WHY[what])
    if what == "leave":
        (x, y), (width, depth), r = (
            nearest_on(shape, model.x, model.y),
            game.setting.size,
            model.radius,
        )
        brink = min(max(x, r), width - r), min(max(y, r), depth - r)
        return Errand(brink, _WHY[what], True, vital=True)
    if what != "stand":
        errand = visit(model, [shape], _WHY[what], what == "touch" and not model.unit.hero)
        return errand and errand._replace(vital=what == "touch")
    there = touches(model, shape, -model.radius)
    goal = (model.x, model.y) if there and shape.centre in game.markers else _place_in(shape, model)
    way = length(goal[0] - model.x, goal[1] - model.y)
    late = way >= (last - game.turn) * move_value(model) * 2 // 3
    return Errand(goal, _WHY[what], late, vital=True, due=last)


def _about_heroes(game: Battle, model: Model) -> Errand | None:
    for aim in (it for it in game.setting.aims if it.hero):
        hero = own.hero_of(game, aim)
        frail = health(hero) <= (600 if aim.decisive else 400) or hero.unit.wounds == 1
        if hero is model and frail:
            return flee(game, model, f"{model.name} is an objective while alive.")
        hunts = hero.side != model.side and (model.unit.hero or _weight(aim) > 2)
        if hunts and hero.in_play and not within(model, hero, 400) and within(model, hero, 1500):
            return Errand((hero.x, hero.y), f"{hero.name}’s death is an objective.")
    return None


def _errand(game: Battle, model: Model, keen: bool) -> Errand | None:
    personal = _about_heroes(game, model)
    band = [it for it in game.on_board(model.side) if not it.foes and it.radius < 300]
    if (personal and personal.urgent) or model not in band:
        return personal
    tasks = _tasks(game, model.side, band)
    middle = sum(it.x for it in band) // len(band), sum(it.y for it in band) // len(band)
    places = [(nearest_on(it.shape, *middle), it.hands) for it in tasks]
    # Heroes are wanted in the fighting, and riders get there sooner.
    given = detail(band, places, lambda it: 1500 * it.unit.hero - 400 * bool(it.mount))
    if model.id not in given:
        return personal
    return _carry_out(game, model, tasks[given[model.id]]) or personal


def _spoils(game: Battle, enemy: Model) -> bool:
    aims = (it for it in game.setting.aims if it.side == enemy.side)
    shapes = [it for aim in aims for it in own.targets(game, aim)]
    shapes += [markers.shape_of(it) for it in game.markers if time_left(game) < 200]
    return any(touches(enemy, it, 600) for it in shapes)


def _standing(game: Battle, lead: int) -> int:
    """A count is partly won by getting near its number; the score counts more as time runs out."""
    left, total, score = time_left(game), 0, 0
    for aim, (it, points, most, _) in zip(game.setting.aims, own.standings(game), strict=True):
        sign = (it.holder == GOOD) - (it.holder == OTHER[GOOD])
        nearly = it.done**2 * min(2000, 6 * left) // it.goal**2 if it.done < it.goal else 0
        score += sign * (1000 - nearly) * (_DECISIVE if aim.decisive else points)
        total += _DECISIVE if aim.decisive else most
    return 3 * score * (1100 - left) // (1000 * total) + 7 * lead * min(400, left + 50) // 400


STRATEGIES["own"] = Strategy(_errand, pitched=True, spoils=_spoils, standing=_standing)
