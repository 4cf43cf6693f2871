"""Whom to charge."""

from collections.abc import Callable
from functools import partial
from itertools import combinations
from math import isqrt

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.going import mire
from hornburg.games.strategy_battle.opponent.powers import failing
from hornburg.games.strategy_battle.opponent.roles import is_archer, is_spear
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.opponent.threats import Threats, is_free
from hornburg.games.strategy_battle.opponent.traps import bars, ways_back
from hornburg.games.strategy_battle.opponent.values import apart, impetus, power, stake
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import spot
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import (
    along,
    flat_within,
    gap,
    pockets,
    ring,
    within,
)
from hornburg.games.strategy_battle.rules.core.models import causes_terror, move_value
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    BRAVED,
    THREW,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import PIKE
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import moves
from hornburg.games.strategy_battle.rules.move.mover import Mover, nearest
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.kernel import choice_id
from hornburg.opponents import Advice, Thinking

#: For each point of power in an enemy who is charged before he can choose his own fight.
_PIN = 330
#: The same in a pitched battle, where many who are left free can find no room to fight.
_PITCHED_PIN = 270
#: The same, to a rider who picks his fights and has nobody to rescue.
_IDLE_PIN = 80


def _spears(plan: Mover, model: Model) -> int:
    """How many spears seem to stand behind it."""
    if model.mount:
        return 0
    for it in plan.survey.bases:
        if (
            it.side == model.side
            and it is not model
            and not it.foes
            and within(it, model, 5)
            and is_spear(it)
        ):
            return 1 + (PIKE in it.has)
    return 0


def _lends_a_spear(plan: Mover, target: Model) -> bool:
    return (
        not target.foes
        and is_spear(target)
        and any(
            it.foes and it.side == target.side and within(it, target, 5) for it in plan.survey.bases
        )
    )


def _pinning(plan: Mover, target: Model, threats: Threats | None) -> int:
    """What it is worth to keep a free enemy from doing what he would have done."""
    game = plan.game
    gain = 600 * is_archer(target) + 1500 * bool(threats and _lends_a_spear(plan, target))
    gain += strategy_of(game).denial(game, target)
    if threats and is_archer(target):
        gain += 12_000 if strategy_of(game).spoils(game, target) and target.z else 500
    if not is_free(game, target) or target.radius > 300:
        return gain
    if script(game).exit_edge(game, target) or strategy_of(game).spoils(game, target):
        gain += 4000
    if not threats:
        return gain + 2500 * bool(target.mount)
    sure = threats.is_occupied(target) or move_value(target) > move_value(plan.model)
    force = power(target) + impetus(target, not plan.model.mount)
    if threats.choosy and not target.mount:
        return gain + force * _IDLE_PIN * sure
    pin = _PITCHED_PIN if threats.pitched else _PIN
    return gain + force * (pin if sure else 0 if threats.swift else pin * 2 // 5)


def charge_gain(plan: Mover, charger: Model, target: Model, threats: Threats | None) -> int:
    """Only the strong level has `threats`."""
    game, keen = plan.game, bool(threats)
    friends = [game.models[it] for it in target.foes]
    spears = _spears(plan, target)
    if len(friends) == 1 and len(friends[0].foes) > 1:
        # Pairing off will take this enemy from a friend who is outnumbered.
        gang = [game.models[it] for it in friends[0].foes]
        rest = [it for it in gang if it is not target]
        relief = duels.fight(game, friends, rest) - duels.fight(game, friends, gang)
        return relief + duels.fight(game, [charger], [target], (0, spears), shields=keen)
    ours = max([_spears(plan, it) for it in friends], default=0)
    trap = keen and len(friends) > 1
    gain = duels.fight(game, [*friends, charger], [target], (ours, spears), trap, keen)
    if friends:
        trap = keen and len(friends) > 2
        return gain - duels.fight(game, friends, [target], (ours, spears), trap, keen)
    return gain + _pinning(plan, target, threats) + keen * _throw(plan, target, gain)


def _throw(plan: Mover, target: Model, fight: int) -> int:
    """What a throw adds to a charge. One who kills with it may well find another enemy."""
    game, model = plan.game, plan.model
    if game.phase != "move" or model.marks & THREW:
        return 0
    for weapon in model.unit.weapons:
        if weapon.thrown:
            wounds = duels.landing(shots.blow(game, model, target, RIDER, weapon))
            chance = wounds * (7 - model.unit.shoot) // 6
            return chance * (1000 * stake(game, target) - max(0, fight) // 3) // 1000
    return 0


def _nerve(plan: Mover, target: Model) -> int:
    """The chance, in 36, that it dares to charge."""
    if not causes_terror(plan.game, target, plan.model) or plan.model.marks & BRAVED:
        return 36
    return 36 - failing(plan.game, plan.model)


def _two_at_once(plan: Mover, targets: list[Model], least: int, threats: Threats) -> Advice | None:
    """A Hero has Strikes to spare for a second enemy, and anyone can hold up two."""
    game, model = plan.game, plan.model
    charger, free = duels.charging(model), [it for it in targets if not it.foes]
    if not model.unit.hero:
        free = [it for it in free if it.mount and is_free(game, it)]
    found = []
    for one, other in combinations(free, 2):
        if within(one, other, 2 * model.radius) and one.z == other.z:
            reaches = [it.radius + model.radius + 2 for it in (one, other)]
            places = [
                at
                for at in pockets((one.x, one.y), reaches[0], (other.x, other.y), reaches[1])
                if apart(model, *at) <= plan.left**2
                and plan.survey.has_room(*at)
                and len(plan.survey.touched(*at)) == 2
            ]
            if places:
                spears = 0, _spears(plan, one) + _spears(plan, other)
                gain = duels.fight(game, [charger], [one, other], spears, shields=True)
                gain += _pinning(plan, one, threats) + _pinning(plan, other, threats)
                found += [
                    (gain - isqrt(apart(model, *at)), one, other, at)
                    for at in places
                    if gain > least
                ]
    for _, one, other, at in sorted(found, key=lambda it: -it[0])[:4]:
        choice = _order(plan, one, at)
        if choice:
            can = "He has Strikes enough for" if model.unit.hero else "It holds up"
            return Advice(choice, f"{can} both {one.name} and {other.name}.")
    return None


def _order(plan: Mover, target: Model, at: Point) -> str:
    """The choice that charges to that very place, if there is an easy way to it."""
    route = plan.survey.route(partial(nearest, [at]), target, daring=False)
    if not route:
        return ""
    verb = "charge" if moves.why_no_throw(plan, target, route) else "throw"
    choice = choice_id((verb, plan.model.id, target.id, *map(spot, (at, *route.points[:-1]))))
    return "" if queries.why_not(plan.game, choice) else choice


def _from_behind(plan: Mover, target: Model) -> Advice | None:
    """The side of an Engaged enemy that leaves him least room to back away."""
    model, survey = plan.model, plan.survey

    ways = ways_back(plan.game, target)
    places = [
        (sum(not bars(target, end, at, model.radius) for end in ways), apart(model, *at), at)
        for at in ring(target.x, target.y, target.radius + model.radius + 2, 3)
        if ways
        and apart(model, *at) <= plan.left**2
        and survey.has_room(*at)
        and survey.touched(*at) == [target]
    ]
    for left, _, at in sorted(places)[:3]:
        if choice := _order(plan, target, at):
            why = "leaves {} little room to back away" if left else "traps {}"
            return Advice(choice, f"From that side it {why.format(target.name)}.")
    return None


def _swims(plan: Mover, route: Route) -> bool:
    return any(it.kind == "swim" for it in plan.survey.hazards(route.points))


def _in_reach(plan: Mover) -> list[Model]:
    model = plan.model
    if plan.barred() or model.where != BOARD:
        return []
    close = plan.duty[0] or [
        it
        for it in plan.survey.enemies
        if flat_within(model, it, plan.left + 5) and abs(it.z - model.z) < 400
    ]
    return sorted(close, key=lambda it: gap(model, it))


def _way_to(plan: Mover, target: Model, rash: bool = False) -> Route | None:
    if plan.duty[0]:
        return plan.any_charge(target)
    route = plan.charge(target)
    return route if route and (rash or not _swims(plan, route)) else None


def _advice(plan: Mover, target: Model, why: str = "") -> Advice:
    verb = "charge" if moves.why_no_throw(plan, target) else "throw"
    usual = (
        f"It joins the fight against {target.name}."
        if target.foes
        else f"{target.name} is its best opponent."
    )
    return Advice(choice_id((verb, plan.model.id, target.id)), plan.duty[1] or why or usual)


def best_charge(plan: Mover, thinking: Thinking, least: int) -> Advice | None:
    """A charge that gains at least so much in its own Combat."""
    model, close, easy = plan.model, _in_reach(plan), thinking.level == "easy"
    if close and thinking.level == "strong":
        threats = Threats(plan)
        return keen_charge(plan, thinking, threats, lambda *it: threats.judge(*it)[0], least)
    charger = duels.charging(model)
    if easy:
        gains = [(0, it) for it in close[:3]]
    else:
        gains = [(charge_gain(plan, charger, it, None) - gap(model, it), it) for it in close[:5]]
    for gain, target in sorted(gains, key=lambda it: -it[0])[:4]:
        if (gain >= least or plan.duty[0]) and _way_to(plan, target, easy):
            return _advice(plan, target)
    return None


def keen_charge(
    plan: Mover,
    thinking: Thinking,
    threats: Threats,
    standing: Callable[[Point, Model], int],
    least: int,
) -> Advice | None:
    """`standing` is the worth of the place where a charge at that enemy ends."""
    game, model, charger = plan.game, plan.model, duels.charging(plan.model)
    close = [it for it in _in_reach(plan) if not plan.barred(it)][: 4 if thinking.late else 14]
    gains = []
    for it in close:
        at = along(it.x, it.y, model.x - it.x, model.y - it.y, it.radius + model.radius)
        is_bogged = model.mount and mire(plan.survey, at)
        gain = charge_gain(plan, model if is_bogged else charger, it, threats)
        whole = gain + standing(at, it) - gap(model, it) // 2
        gains.append((least + (whole - least) * _nerve(plan, it) // 36, gain, it))
    ranked = sorted(gains, key=lambda it: -it[0])
    # The best marks are often in the rear, where there is no way to them.
    for whole, gain, target in ranked[:7] + [it for it in ranked[7:] if it[2] in close[:4]]:
        if whole < least and not plan.duty[0]:
            break
        if _way_to(plan, target):
            both = _two_at_once(plan, close[:8], gain + 1500, threats)
            safe = target.foes and not threats.is_pressed((target.x, target.y))
            why = ""
            if not target.foes and 2 * strategy_of(game).denial(game, target) > gain:
                why = f"It keeps {target.name} from his objective."
            elif (
                not target.foes
                and 2 * _pinning(plan, target, threats) > gain
                and is_free(game, target)
            ):
                why = f"It ties down {target.name} before he can move."
            return (
                both or (_from_behind(plan, target) if safe else None) or _advice(plan, target, why)
            )
    return None
