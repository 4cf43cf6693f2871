"""The worth of moving an army, and of attacking with one."""

from hornburg.games.war_of_the_ring.content.figures import ELITE, FIGURES, UNITS, WITCH_KING
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.campaign import MARCH, PRIZES, Objective
from hornburg.games.war_of_the_ring.opponent.estimates import (
    Forecast,
    behind_walls,
    duel,
    host_of,
    strength,
)
from hornburg.games.war_of_the_ring.opponent.mind import (
    DECISIVE,
    LIFE,
    NOTHING,
    Mind,
    Verdict,
    judges,
    name_of,
    strongholds_near,
)
from hornburg.games.war_of_the_ring.rules.asking import DONE, Answer
from hornburg.games.war_of_the_ring.rules.attacks import RELIEF, armies_in_reach, attackers, targets
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.board import distances, is_passable
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import ALL, NEEDS, fault_in, open_group
from hornburg.games.war_of_the_ring.rules.movement import STEP, Path, legal_paths, movers
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    MOST_BESIEGED,
    MOST_DICE,
    MOST_UNITS,
    Group,
)
from hornburg.games.war_of_the_ring.rules.strength import has_walls
from hornburg.kernel import Plain

#: An army this weak could be wiped out in one assault, and the Witch-king with it.
_BODYGUARD = 3


def weakest_first(force: Force) -> list[str]:
    return sorted((it for it in force if it in UNITS), key=lambda it: FIGURES[it].kind == ELITE)


def _exposure(mind: Mind, region: str, force: Force) -> int:
    """What the force stands to lose in the open beside a stronger enemy."""
    game, power = mind.game, tally(force).strength
    if not power or (region in STRONGHOLDS and game.holder(region) == mind.side):
        return 0
    worst = mind.once(_strongest_neighbour, region)
    return min(power, 3) * LIFE[mind.side] // 2 if worst > power + 2 else 0


def _strongest_neighbour(mind: Mind, region: str) -> int:
    game, worst = mind.game, 0
    foes = game.forces[mind.enemy]
    for near in ADJACENT[region]:
        if near in foes and not game.besieged(mind.enemy, near):
            count = tally(foes[near])
            if count.strength > worst and any(game.at_war(it) for it in count.nations):
                worst = count.strength
    return worst


def _lasting_prize(mind: Mind, region: str, power: int) -> int:
    """A settlement that the enemy can take straight back costs him little more than a die."""
    worth = mind.prize(region)
    fleeting = region not in STRONGHOLDS and mind.once(_strongest_neighbour, region) > power + 2
    return worth // 3 if fleeting and worth < DECISIVE else worth


def _harrying(mind: Mind, region: str, force: Force) -> int:
    """Shadow units in the Fellowship's region give the Hunt a re-roll."""
    there = mind.side == SHADOW and region == mind.game.fellowship.region
    return mind.taint // 2 if there and mind.steps_to_gate and tally(force).units else 0


def _holding(mind: Mind, region: str, force: Force) -> int:
    """The worth of having the force there, apart from the plan."""
    if not force:
        return 0
    worth = mind.station(region, force) + _harrying(mind, region, force)
    if mind.game.besieging(mind.side, region):
        garrison = tally(mind.foes(region)).strength
        count = tally(force)
        if count.units:
            worth += 60 + 32 * min(count.strength, 2 * garrison + 2)
            worth += 20 * min(count.leadership, count.units, MOST_DICE)
    return worth - _exposure(mind, region, force)


def _progress(mind: Mind, origin: str, target: str, picked: Force) -> int:
    objective = mind.objective(origin)
    if objective is None:
        return 0
    road, count, style = objective.road, tally(picked), mind.style
    nearer = road[origin] - road[target]
    limit = MARCH * distances(origin)[target]
    worth = max(-limit, min(limit, nearer)) * style.march // MARCH
    whole = tally(mind.own(origin))
    least = 20
    if origin in mind.plan.orders:
        least = 60 if 3 * whole.strength >= min(objective.need, MOST_UNITS) else 35
    worth = worth * (least + (100 - least) * min(count.strength, 10) // 10) // 100
    worth = worth * (whole.strength + count.strength) // (2 * whole.strength or 1)
    if worth > 0:
        waiting = mind.game.units(mind.side, target)
        if not waiting and count.units == 1 < whole.units:
            return 0
        joins = waiting and target not in mind.game.moved and waiting + count.units <= MOST_UNITS
        if joins and mind.objective(target):
            worth += (20 + min(30, road[target] // 2)) * min(3, count.strength) // 3
        elif _should_wait(mind, origin, objective):
            worth = worth * 3 // 5
        if REGIONS[target].nation not in ("", *mind.game.active, SETTLEMENTS[objective.region]):
            worth -= 12
    return worth * objective.priority // 100


def _should_wait(mind: Mind, origin: str, objective: Objective) -> bool:
    """Whether more troops are about to join it here, by march or by muster."""
    room = MOST_UNITS - mind.game.units(mind.side, origin)
    if objective.short > 1 and room and HOME.get(origin) == mind.side:
        return True
    return any(
        mind.plan.orders.get(it) is objective
        and objective.road[it] > objective.road[origin]
        and mind.game.units(mind.side, it) <= room
        for it in ADJACENT[origin]
    )


def _worth_of_going(mind: Mind, origin: str, path: Path, picked: Force) -> int:
    game, target = mind.game, path[-1]
    here, there = mind.own(origin), mind.own(target)
    worth = _progress(mind, origin, target, picked)
    if target != origin:
        worth += _holding(mind, origin, minus(here, picked)) - mind.once(_held, origin)
        worth += _holding(mind, target, plus(there, picked)) - mind.once(_held, target)
    for region in path:
        if region in HOME and not game.units(mind.enemy, region):
            worth += _lasting_prize(mind, region, tally(picked).strength)
    return worth - 60 * max(0, tally(there).units + tally(picked).units - MOST_UNITS)


def _held(mind: Mind, region: str) -> int:
    return _holding(mind, region, mind.own(region))


def best_party(mind: Mind, group: Group) -> tuple[int, Force]:
    """Who should go: all, all that fit, all but a small garrison, or a lone scout."""
    game, pool = mind.game, group.pool
    units = weakest_first(pool)
    over = len(units) + game.units(mind.side, group.target) - MOST_UNITS
    staying = {0, max(0, over)}
    if mind.once(_held, group.region) > 15:
        staying |= {1, 2, len(units) - 1, len(units) - MOST_BESIEGED}
    parties = [minus(pool, units[:it]) for it in sorted(staying) if 0 <= it < len(units)]
    if group.region in game.sieges:
        parties += [tuple(it for it in party if it in UNITS) for party in parties]
    if len(units) > 1 and (
        mind.prize(group.target) or group.target in (game.fellowship.region, *mind.pressures)
    ):
        parties.append((units[0],))
    path = (*group.via, group.target)
    scored = [
        (_worth_of_going(mind, group.region, path, it), it)
        for it in parties
        if not fault_in(game, group, it)
    ]
    return max(scored, key=lambda it: it[0], default=(-500, pool))


def _is_promising(mind: Mind, origin: str, path: Path) -> bool:
    """A move needs a purpose. This also spares most of them a full look."""
    target, objective = path[-1], mind.objective(origin)
    if objective and objective.road[target] <= objective.road[origin] - MARCH // 2:
        return True
    if target in mind.pressures and mind.pressures[target].raid > 15:
        return True
    if any(it in PRIZES and mind.prize(it) for it in path):
        return True
    if mind.side == SHADOW:
        return target == mind.game.fellowship.region
    return origin not in STRONGHOLDS and any(
        distances(site)[target] < distances(site)[origin] and mind.urgency(site) > 20
        for site, _ in mind.once(strongholds_near, target)
    )


def _party_for(mind: Mind, origin: str, path: Path, need: str) -> tuple[int, Force]:
    return best_party(mind, movers(mind.game, mind.seat, origin, path, need))


def judge_path(mind: Mind, origin: str, path: Path, need: str) -> Verdict:
    if not _is_promising(mind, origin, path):
        return -100, "That leads away from where the army is needed."
    target, objective = path[-1], mind.objective(origin)
    worth, party = mind.once(_party_for, origin, path, "")
    if need and not NEEDS[need][0](mind.game, party):
        worth, _ = _party_for(mind, origin, path, need)
    nearer = objective and objective.road[target] < objective.road[origin]
    if mind.prize(target) and target not in mind.game.sieges and (target in PRIZES or not nearer):
        return worth, f"{name_of(target)} is undefended, so an army can walk in and take it."
    if objective and nearer:
        return worth, f"It brings the army in {name_of(origin)} nearer {name_of(objective.region)}."
    if mind.side == SHADOW and target == mind.game.fellowship.region:
        return worth, "Troops in the Fellowship's region give the Hunt a re-roll."
    return worth, f"The troops in {name_of(origin)} will defend better from {name_of(target)}."


def judge_army(mind: Mind, origin: str, mode: str, need: str) -> Verdict:
    game = mind.game
    if mode != STEP:
        paths = list(legal_paths(game, mind.seat, origin, mode, need))
    elif game.besieged(mind.side, origin) or (need and not NEEDS[need][0](game, mind.own(origin))):
        paths = []
    else:
        paths = mind.once(_steps_from, origin)
    return max((mind.once(judge_path, origin, it, need) for it in paths), default=(-500, ""))


def _steps_from(mind: Mind, origin: str) -> list[Path]:
    near = [(it,) for it in ADJACENT[origin] if _is_promising(mind, origin, (it,))]
    return [it for it in near if is_passable(mind.game, mind.side, it[0])]


def best_moves(mind: Mind, mode: str, need: str, armies: int) -> Verdict:
    regions = mind.game.armies(mind.side)
    verdicts = sorted((mind.once(judge_army, it, mode, need) for it in regions), reverse=True)
    if not verdicts or verdicts[0][0] <= 0:
        return -20, "No army would be better off for moving."
    return sum(max(0, worth) for worth, _ in verdicts[:armies]), verdicts[0][1]


@judges("region.army")
def _army(mind: Mind, answer: Answer, mode: str, need: str, *_: Plain) -> Verdict:
    if answer == DONE:
        return 1, "No other army would be better off for moving."
    return mind.once(judge_army, answer[1], mode, need)


@judges("region.move", "route.march")
def _destination(mind: Mind, answer: Answer, origin: str, mode: str, need: str) -> Verdict:
    return mind.once(judge_path, origin, (*answer[2:], answer[1]), need)


def towards(mind: Mind, answer: Answer, wanted: Force, why: str) -> Verdict:
    """Judges one step of picking a group, given the figures that are wanted."""
    group = open_group(mind.game)
    if answer == ALL:
        return (3 if wanted == group.pool else 0), why
    if answer == DONE:
        return 1, why
    return (2 if answer[1] in minus(wanted, group.picked) else -1), why


def _party(mind: Mind) -> Force:
    """An attack that was meant to lay a siege, or to land, is carried through."""
    game, group = mind.game, open_group(mind.game)
    if game.event == CORSAIRS:
        return group.pool
    worth, party = best_party(mind, group)
    if group.purpose != "advance":
        return party
    if game.units(mind.enemy, group.target):
        return (
            party
            if tally(party).strength > tally(mind.foes(group.target)).strength + 2
            else group.pool
        )
    return party if worth + stake(mind, group.region, group.target) // 2 >= 0 else ()


@judges("group.move", "group.advance")
def _who_goes(mind: Mind, answer: Answer) -> Verdict:
    party = mind.now(_party)
    if party == open_group(mind.game).pool:
        return towards(mind, answer, party, "The army is strongest together.")
    return towards(mind, answer, party, "Some troops are worth more where they stand.")


@judges("group.attack")
def _who_attacks(mind: Mind, answer: Answer) -> Verdict:
    pool = open_group(mind.game).pool
    return towards(mind, answer, pool, "A rearguard would only weaken the attack.")


def trade(mind: Mind, forecast: Forecast) -> int:
    """The balance of the losses, for the attacker."""
    return (forecast.dealt * LIFE[mind.enemy] - forecast.lost * LIFE[mind.side]) // 100


def _reserves(mind: Mind, region: str) -> int:
    """The strength that one move would bring up for the siege."""
    near = [it for it in ADJACENT[region] if it in mind.plan.orders]
    return sum(tally(mind.own(it)).strength for it in near if mind.plan.orders[it].region == region)


def judge_assault(mind: Mind, region: str, ours: Host) -> Verdict:
    garrison = host_of(mind.game, mind.foes(region))
    # A full army can grow no stronger by waiting, and those behind it will make good its losses.
    full = ours.regulars + ours.elites >= MOST_UNITS - 1
    reserves = _reserves(mind, region)
    forecast = duel(ours._replace(regulars=ours.regulars + reserves * full), garrison, 6, 6)
    bar = 38 if mind.style.caution > 100 and not full else 15
    if WITCH_KING in mind.own(region) and strength(ours) <= _BODYGUARD:
        bar += 20
    if mind.side == SHADOW and mind.ring_turns <= 18:
        bar = 15
    if forecast.chance < bar:
        return forecast.chance - bar - 10, f"The army is too weak to storm {name_of(region)}."
    dice = 1 + max(0, forecast.rounds - 1 - ours.elites)
    worth = (mind.style.assault * 2 // 3 + mind.prize(region) // (2 * dice)) * forecast.chance // 85
    if mind.style.waits and forecast.chance < 80 and reserves > 2 and not full:
        worth = min(worth // 2, 90)
    return worth, f"The besiegers are strong enough to storm {name_of(region)}."


def stake(mind: Mind, origin: str, target: str) -> int:
    """The worth of driving the enemy from the region, losses aside."""
    game, objective = mind.game, mind.objective(origin)
    if game.besieged(mind.side, target):
        return 2 * mind.alarm
    worth = _lasting_prize(mind, target, tally(mind.own(origin)).strength) * 2 // 3
    if objective and objective.road[target] < objective.road[origin]:
        clear = [it for it in ADJACENT[origin] if is_passable(game, mind.side, it)]
        if all(objective.road[it] > objective.road[target] + MARCH // 2 for it in clear):
            worth += objective.priority * 11 // 10
    return worth


def judge_attack(mind: Mind, origin: str, target: str, fewer_dice: int = 0) -> Verdict:
    game, name = mind.game, name_of(target)
    pool = attackers(game, mind.seat, origin, target, "").pool
    ours, theirs = host_of(game, pool), host_of(game, mind.foes(target))
    if game.besieging(mind.side, target):
        return judge_assault(mind, target, ours)
    forecast = duel(ours, theirs, 6 if has_walls(target) else 5, 5)
    chance = min(98, forecast.chance + 10 * fewer_dice + max(0, 100 - mind.style.caution) // 2)
    if target in STRONGHOLDS and game.holder(target) == mind.enemy:
        objective = mind.objective(origin)
        storm = duel(ours, behind_walls(theirs), 6, 6).chance
        if chance < 55 or not (storm > 60 or (objective and objective.region == target)):
            return -30, f"The army could not hold {name} under siege."
        worth = mind.style.assault * (50 + storm // 2) // 90 + 40 * game.at_war(SETTLEMENTS[target])
        if origin in game.sieges:
            worth -= mind.once(_held, origin)
        return worth, f"A siege stops the enemy mustering in {name}, and is the way to take it."
    if chance < 55:
        return chance - 100, f"The attack on {name} would probably fail."
    balance = trade(mind, forecast) + 25 * fewer_dice
    worth = stake(mind, origin, target) * chance // 100 + balance // 2
    if mind.side == FREE:
        worth -= mind.guard(origin, pool) * forecast.lost // (150 * strength(ours))
    if game.besieged(mind.side, target):
        return worth, f"The odds are good of breaking the siege of {name}."
    return worth, f"The odds are good against the army in {name}."


def judge_attacker(mind: Mind, origin: str, cause: str, need: str) -> Verdict:
    found = targets(mind.game, mind.seat, origin, cause, need)
    return max((_target(mind, ("region", it), origin, cause) for it in found), default=(-500, ""))


def best_attack(mind: Mind, cause: str, need: str) -> Verdict:
    regions = armies_in_reach(mind.game, mind.seat, cause, need)
    return max((judge_attacker(mind, it, cause, need) for it in regions), default=(-20, NOTHING[1]))


@judges("region.attacker")
def _attacker(mind: Mind, answer: Answer, cause: str, need: str) -> Verdict:
    return judge_attacker(mind, answer[1], cause, need)


@judges("region.attack")
def _target(mind: Mind, answer: Answer, origin: str, cause: str, *_: Plain) -> Verdict:
    fewer_dice = mind.game.units(FREE, answer[1]) if cause == RELIEF else 0
    return mind.once(judge_attack, origin, answer[1], fewer_dice)


def judge_refuge(mind: Mind, region: str, force: Force) -> Verdict:
    """A region to retreat to."""
    together = plus(mind.own(region), force)
    worth = _holding(mind, region, together) - _held(mind, region)
    worth += 5 * tally(mind.own(region)).units - 40 * max(0, tally(together).units - MOST_UNITS)
    return worth, f"The army is worth more alive in {name_of(region)}."
