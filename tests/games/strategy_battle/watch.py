"""What must hold at every decision, worked out here without the engine's own path checks."""

import random
from itertools import pairwise
from math import dist

from hornburg.games.strategy_battle.content.terrain import SOLID
from hornburg.games.strategy_battle.rules import check, queries
from hornburg.games.strategy_battle.rules.core.geometry import to_core2
from hornburg.games.strategy_battle.rules.core.models import has_zone, move_value
from hornburg.games.strategy_battle.rules.core.state import BOARD
from hornburg.games.strategy_battle.rules.core.traits import ELUSIVE
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.kernel import choice_id

_NEVER_CROSSED = SOLID | {"battlement", "drop", "rail"}
_KEEN = ("charge", "throw", "climb", "lift", "push", "repel", "detonate", "shoot", "hoist", "cast")


def check_position(game):
    assert not check.overlapping(game)
    field = field_of(game)
    for it in game.models:
        if it.where == BOARD and 0 < it.radius < 300 and not game.breached:
            assert field.has_room(it.x, it.y, it.radius), f"{it.name} stands on an obstacle"


def check_move(game, choice):
    """Walk a move or charge in small steps: it is short enough, and crosses nothing it may not."""
    preview = queries.preview(game, choice)
    model, field = game.models[int(choice.split(":")[1])], field_of(game)
    points = [(model.x, model.y), *preview.points]
    assert sum(map(dist, points, points[1:])) <= preview.cost <= move_value(model)
    others = [it for it in game.models if it.where == BOARD and it.radius and it is not model]
    others = [it for it in others if dist(points[0], (it.x, it.y)) < preview.cost + 600]
    ghosts = [it for it in others if it.side != model.side and ELUSIVE in it.has | model.has]
    solid = [it for it in others if not it.prone and it not in ghosts]
    walls = [it for it in field.solids if it.kind in _NEVER_CROSSED]
    for a, b in pairwise(points):
        count = int(dist(a, b)) // 25 + 1
        for index in range(1, count + 1):
            x, y = (round(p + (q - p) * index / count) for p, q in zip(a, b, strict=True))
            for it in solid:
                apart = dist((x, y), (it.x, it.y)) - it.radius - model.radius
                assert apart > -1.5, f"{choice} passes through {it.name}"
                if preview.target < 0 and it.side != model.side and has_zone(it):
                    began = dist(points[0], (it.x, it.y)) - it.radius - model.radius
                    fair = apart > min(100, began) - 1.5 or field.parting(x, y, it.x, it.y)
                    assert fair, f"{choice} enters the Control Zone of {it.name}"
            for it in walls:
                clear = to_core2(it.shape, x, y) ** 0.5 - it.shape.r - model.radius
                assert clear > -1.5, f"{choice} crosses a {it.kind}"


def keen_choice(game, dice):
    """Random play that closes with the enemy, so that fights and sieges happen."""
    answers = [it for it in game.answers() if it[0] != "end"] or game.answers()
    keen = [it for it in answers if it[0] in _KEEN]
    if game.asking[0] == "sbg.move" and not (keen and dice.random() < 0.85):
        model = game.moving[0]
        foes = game.on_board("good" if model.side == "evil" else "evil")
        foe = min(foes, key=lambda it: dist((it.x, it.y), (model.x, model.y)), default=model)
        goal = foe.x, foe.y
        load = game.active.load
        if load >= 0 and game.models[load].kind == "demolition-charge" and game.setting.culvert:
            goal = game.setting.culvert.centre
        way = queries.toward(game, model.id, *goal)
        move = way and choice_id(way)
        if move and dice.random() < 0.9:
            return move
    return ":".join(map(str, dice.choice(keen if keen and dice.random() < 0.9 else answers)))


def play_out(game, seed, keen=False, last_turn=10_000, every=1):
    """Play at random under watch, and return the kinds of event that were seen."""
    dice, seen = random.Random(seed), set()
    while not game.result and game.turn <= last_turn:
        choice = keen_choice(game, dice) if keen else dice.choice(game.choices()).id
        watched = game.decisions % every == 0
        if watched and game.asking[0] == "sbg.move" and choice.startswith(("move", "charge")):
            check_move(game, choice)
        if watched and game.asking[0] == "sbg.move":
            refused = [it for it in game.offer() if queries.why_not(game, it)]
            assert not refused, "offered, yet refused"
        game.choose(choice)
        seen.update(it[1] for it in game.log)
        if watched:
            check.check(game)
            check_position(game)
        assert game.decisions < 100_000
    return seen
