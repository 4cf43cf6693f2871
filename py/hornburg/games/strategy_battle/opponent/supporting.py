"""Spears and pikes: whom to stand behind."""

from collections.abc import Callable, Iterator
from functools import partial

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.roles import is_archer, is_spear
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import spot
from hornburg.games.strategy_battle.rules.core.geometry import along, bearing, gap, within
from hornburg.games.strategy_battle.rules.core.models import is_infantry
from hornburg.games.strategy_battle.rules.core.state import ACTED, THREW, Model
from hornburg.games.strategy_battle.rules.core.traits import PIKE, SPEAR_MASTERY
from hornburg.games.strategy_battle.rules.ground.field import overlaps
from hornburg.games.strategy_battle.rules.move import moves
from hornburg.games.strategy_battle.rules.move.mover import Mover, nearest
from hornburg.opponents import Advice


def support(plan: Mover, foe: Model) -> Advice | None:
    """Get behind a friend who is fighting, or a pike that is behind one."""
    game, model, survey = plan.game, plan.model, plan.survey
    friends = [it for it in survey.bases if it.side == model.side and is_infantry(it)]
    spears = [it for it in friends if is_spear(it) and not it.foes and it.marks & ACTED]
    fronts = [(it, game.models[it.foes[0]]) for it in friends if it.foes]
    if PIKE in model.has:
        fronts += [
            (it, front)
            for front, _ in fronts
            for it in spears
            if PIKE in it.has and within(it, front, 5)
        ]
    fronts.sort(key=lambda it: (not it[0].foes, apart(model, it[0].x, it[0].y)))
    if not fronts and within(model, foe, 1400) and SPEAR_MASTERY not in model.has:
        fronts = [
            (it, foe)
            for it in friends
            if it.marks & ACTED and not is_spear(it) and not is_archer(it)
        ]
        fronts = [it for it in fronts if gap(it[0], foe) < gap(model, foe) - 100]
        fronts.sort(key=lambda it: apart(model, it[0].x, it[0].y))
    tries = 0
    for front, before in fronts:
        if any(it is not front and within(it, front, 5) for it in spears if it is not before):
            continue
        why = f"Its spear {'supports' if front.foes else 'is ready behind'} {front.name}."
        if within(model, front, 5) and front.foes:
            return Advice(("hold", model.id), why)
        back = bearing(front.x - before.x, front.y - before.y)
        for turn in (0, 5, -5):
            place = along(
                front.x, front.y, *COMPASS[(back + turn) % 48], front.radius + model.radius + 2
            )
            if apart(model, *place) <= plan.left**2 and not overlaps(
                survey.bases, *place, model.radius
            ):
                choice, tries = f"move:{model.id}:{spot(place)}", tries + 1
                easy = not survey.touched(*place) and survey.route(partial(nearest, [place]))
                if easy and not queries.why_not(game, choice):
                    return Advice(choice, why)
                break
        if tries >= 2:
            break
    return None


def _openings(plan: Mover) -> Iterator[tuple[Model, Model]]:
    """Each fighter who lacks a spear or a second pike, and the one whom that would touch."""
    model = plan.model
    friends = [it for it in plan.survey.bases if it.side == model.side and is_infantry(it)]
    spears = [it for it in friends if is_spear(it) and not it.foes and it.marks & ACTED]
    fronts = sorted((it for it in friends if it.foes), key=lambda it: apart(model, it.x, it.y))
    for front in fronts[:8]:
        first = next((it for it in spears if within(it, front, 5)), None)
        if not first:
            yield front, front
            continue
        spears.remove(first)
        if PIKE in first.has and PIKE in model.has:
            second = next((it for it in spears if PIKE in it.has and within(it, first, 5)), None)
            if second:
                spears.remove(second)
            else:
                yield front, first


def keen_support(
    plan: Mover, standing: Callable[[Point], int], least: int
) -> tuple[int, Advice] | None:
    """The support that adds most to a Combat, and its worth, if that is more than `least`."""
    game, model, survey = plan.game, plan.model, plan.survey
    if not is_spear(model) or model.marks & THREW:
        return None
    found = []
    for front, before in _openings(plan):
        foe = game.models[front.foes[0]]
        back = bearing(before.x - foe.x, before.y - foe.y)
        pitch = before.radius + model.radius + 2
        around = (COMPASS[(back + it) % 48] for it in (0, 5, -5, 10, -10, 14, -14))
        places = [along(before.x, before.y, *it, pitch) for it in around]
        places = [it for it in places if apart(model, *it) <= plan.left**2 and survey.rests(*it)]
        if within(model, before, 5):
            places = [survey.start]
        if places:
            ours = [game.models[it] for it in foe.foes]
            theirs = [game.models[it] for it in front.foes]
            had = int(before is not front)
            gain = duels.fight(game, ours, theirs, (had + 1, 0))
            gain -= duels.fight(game, ours, theirs, (had, 0), shields=True)
            found.append((gain + standing(places[0]), places[:2], front))
    for gain, places, front in sorted(found, key=lambda it: -it[0])[:3]:
        why = f"Its spear supports {front.name}."
        for place in places if gain > least else ():
            if place == survey.start:
                return gain, Advice(("stand" if plan.rising else "hold", model.id), why)
            route = survey.route(partial(nearest, [place]), daring=False)
            if route and not plan.strays(*place):
                return gain, Advice(moves.as_answer("move", model, route.points), why)
    return None
