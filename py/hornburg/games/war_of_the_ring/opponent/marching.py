"""The worth of moving an army."""

from collections.abc import Iterable
from functools import cache, lru_cache

from hornburg.games.war_of_the_ring.content.figures import (
    UNITS,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent import warfare
from hornburg.games.war_of_the_ring.opponent.analysis import (
    Analysis,
    Verdict,
    judges,
    name_of,
)
from hornburg.games.war_of_the_ring.opponent.campaign import PRIZES, Objective
from hornburg.games.war_of_the_ring.opponent.estimates import (
    weakest_first,
)
from hornburg.games.war_of_the_ring.opponent.garrisons import ON_THE_WAY
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.opponent.standing import (
    lasting_prize,
    worth_held,
    worth_of_standing,
)
from hornburg.games.war_of_the_ring.rules.answers import (
    AMember,
    ARegion,
    ARoute,
    Done,
)
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.board import distances, is_passable
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import NEEDS, fault_in, open_group
from hornburg.games.war_of_the_ring.rules.movement import STEP, Path, legal_paths, movers
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    MOST_BESIEGED,
    MOST_UNITS,
    Group,
)
from hornburg.kernel import Plain

#: The least worth against raids for which a move gets a full look.
_COVERING = 20


@lru_cache(maxsize=4096)
def _ground_gained(nearer: int, steps: int, march: int, going: int, whole: int, need: int) -> int:
    """`going` is part of the `whole` strength. `need` is 0 for troops with no part in the plan."""
    worth = max(-MARCH * steps, min(MARCH * steps, nearer)) * march // MARCH
    least = 20 if not need else 60 if 3 * whole >= min(need, MOST_UNITS) else 35
    worth = worth * (least + (100 - least) * min(going, 10) // 10) // 100
    return worth * (whole + going) // (2 * whole or 1)


def _progress(analysis: Analysis, origin: str, target: str, picked: Force) -> int:
    if not (conquest := analysis.conquest):
        return _nearing(analysis, origin, target, picked)
    worth = warfare.worth_of_march(analysis, conquest, origin, target, picked)
    if stand := analysis.stand:
        whole = tally(analysis.own(origin)).strength
        worth += stand.worth(origin, target) * tally(picked).strength // max(1, whole)
    if origin not in conquest.plan.orders:
        worth += _nearing(analysis, origin, target, picked) // 2
    return worth


def _nearing(analysis: Analysis, origin: str, target: str, picked: Force) -> int:
    objective = analysis.objective(origin)
    if objective is None:
        return 0
    road, count, whole = objective.road, tally(picked), tally(analysis.own(origin))
    need = objective.need if origin in analysis.plan.orders else 0
    nearer, steps = road[origin] - road[target], distances(origin)[target]
    worth = _ground_gained(
        nearer, steps, analysis.style.march, count.strength, whole.strength, need
    )
    if worth > 0:
        waiting = analysis.game.units(analysis.side, target)
        if not waiting and count.units == 1 < whole.units:
            return 0
        joins = (
            waiting and target not in analysis.game.moved and waiting + count.units <= MOST_UNITS
        )
        if joins and analysis.objective(target):
            worth += (20 + min(30, road[target] // 2)) * min(3, count.strength) // 3
        elif _should_wait(analysis, origin, objective):
            worth = 0 if analysis.side == FREE and objective.short else worth * 3 // 5
        if REGIONS[target].nation not in ("", *analysis.game.active, SETTLEMENTS[objective.region]):
            worth -= 12
    return worth * objective.priority // 100


def _should_wait(analysis: Analysis, origin: str, objective: Objective) -> bool:
    """Whether more troops are about to join it here, by march or by muster."""
    room = MOST_UNITS - analysis.game.units(analysis.side, origin)
    if objective.short > 1 and room and HOME.get(origin) == analysis.side:
        return True
    return any(
        analysis.plan.orders.get(it) is objective
        and objective.road[it] > objective.road[origin]
        and analysis.game.units(analysis.side, it) <= room
        for it in ADJACENT[origin]
    )


def _worth_of_going(analysis: Analysis, origin: str, path: Path, picked: Force) -> int:
    game, target, count = analysis.game, path[-1], tally(picked)
    there, held = analysis.own(target), analysis.once(worth_held, origin)
    worth = _progress(analysis, origin, target, picked)
    if target != origin:
        left = minus(analysis.own(origin), picked)
        missed = held - worth_of_standing(analysis, origin, left)
        if analysis.side == FREE and origin in STRONGHOLDS and origin in analysis.threats:
            # Its going changes the enemy's plans, which would then call it back.
            missed += max(0, missed) // 2 + 35
        worth -= missed
        worth += worth_of_standing(analysis, target, plus(there, picked))
        worth -= analysis.once(worth_held, target) if there else 0
        worth += analysis.cover({origin: left, target: plus(there, picked)})
    for region in path:
        if game.holder(region) == analysis.enemy and not game.units(analysis.enemy, region):
            worth += lasting_prize(analysis, region, count.strength)
    return worth - 60 * max(0, tally(there).units + count.units - MOST_UNITS)


@lru_cache(maxsize=1024)
def _parties(pool: Force, over: int, needed_here: bool) -> tuple[Force, ...]:
    units, staying = weakest_first(pool), {0, over}
    if needed_here:
        staying |= {1, 2, 3, len(units) - 1, len(units) - MOST_BESIEGED}
    return tuple(minus(pool, units[:it]) for it in sorted(staying) if 0 <= it < len(units))


def best_party(analysis: Analysis, group: Group) -> tuple[int, Force]:
    """Who should go: all, all that fit, all but a small garrison, or a lone scout."""
    game, pool = analysis.game, group.pool
    units = weakest_first(pool)
    over = len(units) + game.units(analysis.side, group.target) - MOST_UNITS
    parties = list(_parties(pool, max(0, over), analysis.once(worth_held, group.region) > 15))
    if analysis.conquest and group.region not in game.sieges:
        # A few units more or less are all that is worth weighing.
        guards = len(analysis.guards.get(group.region, ()))
        staying = {max(0, over), max(over, guards - 1, 0), max(over, guards)}
        staying |= {1} if group.region == game.fellowship.region else set()
        parties = [minus(pool, units[:it]) for it in sorted(staying) if it < len(units)]
    if group.region in game.sieges:
        parties += [tuple(it for it in party if it in UNITS) for party in parties]
    if len(units) > 1 and (
        group.target in analysis.pressures
        or group.target == game.fellowship.region
        or game.holder(group.target) == analysis.enemy
    ):
        parties.append((units[0],))
    path = (*group.via, group.target)
    scored = [
        (_worth_of_going(analysis, group.region, path, it), it)
        for it in parties
        if not fault_in(game, group, it)
    ]
    return max(scored, key=lambda it: it[0], default=(-500, pool))


def _promising(analysis: Analysis, origin: str, ends: Iterable[str]) -> list[str]:
    """The regions that a move would have a purpose in. The rest are spared a full look."""
    objective, pressures = analysis.objective(origin), analysis.pressures
    road = objective.road if objective else None
    nearer = road[origin] - MARCH // 2 if road else 0
    ring = analysis.game.fellowship.region if analysis.side == SHADOW else ""
    defending = analysis.side == FREE and origin not in STRONGHOLDS
    needy = _needy_beyond(analysis, origin) if defending else ()
    if conquest := analysis.conquest:
        duties = conquest.duties.get(origin, ())
        ends = list(ends)
        needy = {end for end in ends if any(it.is_served(origin, end) for it in duties)}
    if stand := analysis.stand:
        needy = {*needy, *(it for it in ADJACENT[origin] if stand.worth(origin, it))}
    if danger := analysis.danger:
        ends = list(ends)
        needy = {*needy, *danger.marches, *(it for it in ends if _covers(analysis, origin, it))}
    return [
        end
        for end in ends
        if (road and road[end] <= nearer)
        or (end in pressures and pressures[end].raid > 15)
        or end in analysis.prizes
        or end == ring
        or end in needy
    ]


def _covers(analysis: Analysis, origin: str, end: str) -> bool:
    """Whether the army would be much better placed there to catch a raid."""
    force = analysis.own(origin)
    if not analysis.danger or tally(force).strength < 2:
        return False
    return analysis.cover({origin: (), end: plus(analysis.own(end), force)}) > _COVERING


def _needy_beyond(analysis: Analysis, origin: str) -> set[str]:
    """The regions that are nearer than `origin` to a Stronghold that wants defenders."""
    found: set[str] = set()
    for site, pressure in analysis.pressures.items():
        if site in STRONGHOLDS and pressure.urgency > 20 and site not in analysis.game.sieges:
            found |= _within(site, min(distances(site)[origin], len(ON_THE_WAY)) - 1)
    return found


@cache
def _within(site: str, steps: int) -> frozenset[str]:
    return frozenset(region for region, away in distances(site).items() if away <= steps)


def _party_for(analysis: Analysis, origin: str, path: Path, need: str) -> tuple[int, Force]:
    return best_party(analysis, movers(analysis.game, analysis.seat, origin, path, need))


def judge_path(analysis: Analysis, origin: str, path: Path, need: str) -> Verdict:
    if not (_promising(analysis, origin, path[-1:]) or analysis.prizes.intersection(path)):
        return -100, "That leads away from where the army is needed."
    return _judge_promising(analysis, origin, path, need)


def _judge_promising(analysis: Analysis, origin: str, path: Path, need: str) -> Verdict:
    target, objective = path[-1], analysis.objective(origin)
    worth, party = analysis.once(_party_for, origin, path, "")
    if need and not NEEDS[need][0](analysis.game, party):
        worth, _ = _party_for(analysis, origin, path, need)
    nearer = objective and objective.road[target] < objective.road[origin]
    if (
        analysis.prize(target)
        and target not in analysis.game.sieges
        and (target in PRIZES or not nearer)
    ):
        return worth, f"{name_of(target)} is undefended, so an army can walk in and take it."
    if analysis.danger and 2 * _progress(analysis, origin, target, party) < worth:
        if target in analysis.danger.marches:
            return worth, f"{name_of(target)} needs defenders before raiders reach it."
        if _covers(analysis, origin, target):
            return worth, f"From {name_of(target)} the army can fall on the enemy's raiders."
    if analysis.conquest and (site := warfare.errand(analysis.conquest, origin, target)):
        return worth, f"It brings the army in {name_of(origin)} nearer {name_of(site)}."
    if objective and nearer:
        return worth, f"It brings the army in {name_of(origin)} nearer {name_of(objective.region)}."
    if analysis.side == SHADOW and target == analysis.game.fellowship.region:
        return worth, "Troops in the Fellowship's region give the Hunt a re-roll."
    return worth, f"The troops in {name_of(origin)} will defend better from {name_of(target)}."


def judge_army(analysis: Analysis, origin: str, mode: str, need: str) -> Verdict:
    game, stuck = analysis.game, (-500, "")
    if mode != STEP:
        paths = legal_paths(game, analysis.seat, origin, mode, need)
        return max((judge_path(analysis, origin, it, need) for it in paths), default=stuck)
    if game.besieged(analysis.side, origin) or (
        need and not NEEDS[need][0](game, analysis.own(origin))
    ):
        return stuck
    verdicts = [
        _judge_promising(analysis, origin, (it,), need)
        for it in _promising(analysis, origin, ADJACENT[origin])
        if is_passable(game, analysis.side, it)
    ]
    return max(verdicts, default=stuck)


def best_moves(analysis: Analysis, mode: str, need: str, armies: int) -> Verdict:
    regions = analysis.game.armies(analysis.side)
    verdicts = sorted((analysis.once(judge_army, it, mode, need) for it in regions), reverse=True)
    if not verdicts or verdicts[0][0] <= 0:
        return -20, "No army would be better off for moving."
    return sum(max(0, worth) for worth, _ in verdicts[:armies]), verdicts[0][1]


@judges("region.army")
def _army(analysis: Analysis, answer: ARegion | Done, mode: str, need: str, *_: Plain) -> Verdict:
    if answer[0] == "done":
        return 1, "No other army would be better off for moving."
    return analysis.once(judge_army, answer[1], mode, need)


@judges("region.move", "route.march")
def _destination(
    analysis: Analysis, answer: ARegion | ARoute, origin: str, mode: str, need: str
) -> Verdict:
    return judge_path(analysis, origin, (*answer[2:], answer[1]), need)


def towards(analysis: Analysis, answer: AMember | Done, wanted: Force, why: str) -> Verdict:
    """Judges one step of picking a group, given the figures that are wanted."""
    group = open_group(analysis.game)
    if answer[0] == "all":
        return (3 if wanted == group.pool else 0), why
    if answer[0] == "done":
        return 1, why
    return (2 if answer[1] in minus(wanted, group.picked) else -1), why


def crew_of(analysis: Analysis, force: Force) -> Force:
    """Those of the army in Umbar who would sail with the Corsairs."""
    guards = analysis.guards.get("umbar", ()) if analysis.style.watch else ()
    return minus(force, guards) or force


def _party(analysis: Analysis) -> Force:
    """An attack that was meant to lay a siege, or to land, is carried through."""
    game, group = analysis.game, open_group(analysis.game)
    if game.event == CORSAIRS:
        return crew_of(analysis, group.pool)
    worth, party = best_party(analysis, group)
    if group.purpose != "advance":
        return party
    if game.units(analysis.enemy, group.target):
        return (
            party
            if tally(party).strength > tally(analysis.foes(group.target)).strength + 2
            else group.pool
        )
    if analysis.conquest and analysis.prize(group.target) > 100:
        return party
    return party if worth + stake(analysis, group.region, group.target) // 2 >= 0 else ()


@judges("group.move", "group.advance")
def _who_goes(analysis: Analysis, answer: AMember | Done) -> Verdict:
    party = analysis.once(_party)
    if party == open_group(analysis.game).pool:
        return towards(analysis, answer, party, "The army is strongest together.")
    return towards(analysis, answer, party, "Some troops are worth more where they stand.")


@judges("group.attack")
def _who_attacks(analysis: Analysis, answer: AMember | Done) -> Verdict:
    pool = open_group(analysis.game).pool
    return towards(analysis, answer, pool, "A rearguard would only weaken the attack.")


def stake(analysis: Analysis, origin: str, target: str) -> int:
    """The worth of driving the enemy from the region, losses aside."""
    game, objective = analysis.game, analysis.objective(origin)
    if game.besieged(analysis.side, target):
        return 2 * analysis.alarm
    worth = lasting_prize(analysis, target, tally(analysis.own(origin)).strength) * 2 // 3
    if objective and objective.road[target] < objective.road[origin]:
        clear = [it for it in ADJACENT[origin] if is_passable(game, analysis.side, it)]
        if all(objective.road[it] > objective.road[target] + MARCH // 2 for it in clear):
            worth += objective.priority * 11 // 10
    return worth
