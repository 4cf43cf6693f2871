"""The risks of a move, in words and odds, for before it is made."""

from collections.abc import Iterable
from fractions import Fraction
from math import dist

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import odds, queries
from hornburg.games.strategy_battle.rules.core.answers import Act
from hornburg.games.strategy_battle.rules.core.dice import courage_needed
from hornburg.games.strategy_battle.rules.core.geometry import INCH, inches
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.games.strategy_battle.rules.move import nerve, scrambling, walking
from hornburg.games.strategy_battle.rules.move.mover import STAY, Mover, mover
from hornburg.ui.widgets import percent, plural

_TESTS = {
    "jump": "It must Jump. On a 1 it stops, on 2–5 it crosses and stops, on a 6 it goes on.",
    "climb": "It must Climb. On a 1 it falls, on 2–5 it climbs and stops, on a 6 it goes on.",
    "vault": "It must Jump over a Prone model. On a 1 it stops, on 2–5 it crosses and stops.",
}
#: How far past an edge a tap still asks to go over it.
_JUST_BEYOND = 3 * INCH


def tests(model: Model, kinds: Iterable[str]) -> list[str]:
    drowns = 1 - falls.swim_modifier(model)
    risk = (
        "it cannot drown"
        if drowns < 1
        else f"it drowns on {'a 1' if drowns == 1 else f'1–{drowns}'}"
    )
    return [_TESTS.get(it, f"It must Swim: {risk}.") for it in dict.fromkeys(kinds)]


def way_over(game: Battle, model: Model, at: Point) -> Act | None:
    """The Climb, Leap or drop that a tap just beyond an edge asks for, if one is allowed."""
    plan = mover(game, model.id)
    field, start = plan.survey.field, (model.x, model.y)
    aims = [(at[0] + dx, at[1] + dy) for dx in (-60, 0, 60) for dy in (-60, 0, 60)] + [start]
    level = field.height(*at)
    found = [
        (dist(start, it.near) + 2 * dist(it.far, at), act)
        for verb in ("leap", "scale")
        for act, it in scrambling.options(plan, verb, aims)
        if dist(it.far, at) < min(_JUST_BEYOND, dist(it.near, at) + model.radius)
        and abs(field.height(*it.far) - level) <= abs(field.height(*it.near) - level)
        and not field.parting(*it.far, *at)
    ]
    return next((it for _, it in sorted(found)[:8] if not queries.why_not(game, it)), None)


def scramble(plan: Mover, way: scrambling.Scramble) -> str:
    model, (near, far, rise, _, middle) = plan.body, way.crossing
    field = plan.survey.field
    drop = field.height(*near) - field.height(*(middle or far))
    hits = 1 + (drop - model.height) // INCH if drop > model.height else 0
    harm = f"{plural(hits, 'hit')} at Strength 3"
    fall = f"on a 1 it falls, and takes {harm}" if hits else "on a 1 it falls"
    if way.short is not None:
        height = inches(way.short - min(field.height(*near), field.height(*far)))
        note = f"Climb: {fall}. It stops {height} above the ground, and tests again next turn."
    else:
        note = {
            "step": f"It steps {'up' if rise > 0 else 'down'} with no test.",
            "ride": f"Riding down, its mount takes {harm}.",
            "jump": _TESTS["jump"],
        }.get(
            way.how, f"{way.how.title()}: {fall}; on 2–5 it crosses and stops; on a 6 it goes on."
        )
    return " ".join(
        [*tests(model, (it.kind for it in plan.survey.hazards(way.route.points))), note]
    )


def courage(game: Battle, model: Model, foe: Model) -> list[str]:
    causes, need = nerve.owed(game, model, [foe]), courage_needed(game, model)
    if not causes or not need:
        return []
    ways = sum(one + two >= need for one in range(1, 7) for two in range(1, 7))
    chance = percent((ways / 36) ** len(causes))
    return [
        (
            f"{' and '.join(map(str.title, causes))}: it needs {need}+ on "
            f"two dice ({chance}), or it cannot move."
        )
    ]


def throw(game: Battle, model: Model, foe: Model) -> Fraction:
    """The chance that a weapon thrown on the way in wounds the enemy or his mount."""
    plan = mover(game, model.id)
    before = walking.throwing_place(plan, plan.any_charge(foe) or STAY, foe)
    thrower = plan.body.copy()
    thrower.x, thrower.y = before.points[-1] if before.points else (model.x, model.y)
    weapon = next(it for it in model.unit.weapons if it.thrown)
    chances = odds.shot(game, thrower, foe, weapon.id, "charging")
    return chances.wound + chances.mount
