"""The military plan: the cheapest settlements that make up a victory, and who goes to each.

It is worked out afresh from the position. Every step towards a target makes that target cheaper,
so the plan holds until the enemy does something about it.
"""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import WITCH_KING
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, NATIONS, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, host_of, strength, toll
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.board import WARDS, distances, is_warded
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_UNITS, POINTS_TO_WIN, War
from hornburg.kernel.chance import blend

#: The settlements that are worth victory points.
PRIZES = tuple(it.id for it in REGIONS.values() if it.points)

#: In a road's length: one free region, which takes half an Army die.
MARCH = 10
_FAR = 400


@lru_cache(maxsize=512)
def roads(target: str, obstacles: tuple[tuple[str, int], ...]) -> dict[str, int]:
    """How far every region is from the target, counting the delay of each obstacle on the way."""
    delays = dict(obstacles)
    found: dict[str, int] = {}
    queue = [(0, target)]
    while queue:
        length, region = heappop(queue)
        if region not in found:
            found[region] = length
            length += MARCH + (delays.get(region, 0) if region != target else 0)
            for near in ADJACENT[region]:
                if near not in found:
                    heappush(queue, (length, near))
    return found


def _nearby(target: str, blocks: tuple[tuple[str, int], ...]) -> tuple[tuple[str, int], ...]:
    """Leaving out armies that are far from the target keeps its roads the same for longer."""
    away = distances(target)
    return tuple([it for it in blocks if 0 < away[it[0]] <= 4 or it[1] >= _FAR])


def obstacles(game: War, side: str) -> tuple[tuple[str, int], ...]:
    found = {it: _FAR for it in WARDS if is_warded(game, side, it)}
    for region, force in game.forces[ENEMY[side]].items():
        if (power := tally(force).strength) and not game.besieging(side, region):
            walls = region in STRONGHOLDS and game.holder(region) != side
            found[region] = found.get(region, 0) + (36 if walls else 8 + power // 3 * 6)
    return tuple(sorted(found.items()))


class Objective(NamedTuple):
    region: str
    #: The strength that it calls for, and how much of that has yet to be mustered.
    need: int
    short: int
    #: From 100, for the first, downwards.
    priority: int
    road: dict[str, int]


class Plan(NamedTuple):
    objectives: tuple[Objective, ...]
    #: By the region of each army that has a part in it.
    orders: dict[str, Objective]


class _Source(NamedTuple):
    region: str
    power: int
    delay: int
    #: False for the expected survivors of an earlier objective.
    real: bool
    #: A besieger with a fair chance stays where he is.
    pinned: bool = False


def _defence(game: War, side: str, target: str, style: Style) -> tuple[int, int, int]:
    """The strength needed, the losses expected, and the worth of the dice that the fight takes."""
    enemy = ENEMY[side]
    host = host_of(game, game.force(enemy, target))
    walls = target in STRONGHOLDS
    if target not in game.sieges:
        nation = SETTLEMENTS[target]
        helpers = sum(
            game.units(enemy, it) for it in ADJACENT[target] if it not in game.sieges and walls
        )
        musters = NATIONS[nation].side == enemy and game.steps[nation] <= 1 and walls
        host = Host(host.regulars + (helpers + 1) // 2, host.elites + musters, *host[2:])
    if not strength(host):
        return 1, 0, 0
    if walls:
        host = behind_walls(host)
    hits = 130 if walls else 190
    losses = toll(host, hits)
    need = losses * style.caution // 10_000 + min(4, 1 + walls + strength(host))
    dice = 100 * (target not in game.sieges) + (strength(host) * 55 + 40 if walls else 0)
    return need, (losses + 50) // 100, dice + 40 * max(0, need - MOST_UNITS - 1)


def _sources(game: War, side: str, tied: Iterable[str]) -> list[_Source]:
    found = []
    for region in game.armies(side):
        count = tally(game.force(side, region))
        steps = min(game.steps[it] for it in count.nations)
        if not (game.besieged(side, region) or region in tied or (steps and side == FREE)):
            garrison = tally(game.force(ENEMY[side], region)).strength
            found.append(
                _Source(region, count.strength, 25 * steps, True, 0 < garrison < count.strength)
            )
    return found


def _gather(
    sources: list[_Source], road: dict[str, int], need: int, levy_cost: int
) -> tuple[int, int, list[_Source]]:
    """The cost of bringing the strength together, what is still short, and who comes."""
    costs = [
        (length * 6 + it.delay, it)
        for it in sources
        if (length := road[it.region]) < (1 if it.pinned else _FAR)
    ]
    costs.sort(key=lambda it: it[0] * 16 // min(need, it[1].power))
    total, picked = 0, list[_Source]()
    for cost, source in costs:
        for other in picked:
            if other.power + source.power <= MOST_UNITS + 2:
                cost = min(cost, distances(other.region)[source.region] * 60 + source.delay + 30)
        if picked and cost > min(need, source.power) * levy_cost:
            continue
        total += cost
        picked.append(source)
        need -= source.power
        if need <= 0:
            return total, 0, picked
    return total + need * levy_cost, need, picked


def war_has_stalled(game: War) -> bool:
    """The Shadow has far less to show for the turns played than any real campaign would."""
    gained = game.points(SHADOW) + len(game.sieges)
    return gained <= min(5, (game.turn - 5) * 2 // 3 + (WITCH_KING not in game.entered))


def draw_plan(game: War, side: str, style: Style, seed: int, tied: Iterable[str]) -> Plan:
    """`tied` are the armies that cannot be spared from where they stand."""
    blocks, sources = obstacles(game, side), _sources(game, side, tied)
    gathered: dict[str, tuple[int, int, list[_Source]]] = {}
    depots = [
        it
        for it, nation in SETTLEMENTS.items()
        if NATIONS[nation].side == side and it not in game.captured and it not in game.sieges
    ]
    open_targets = {}
    bold = side == SHADOW or war_has_stalled(game)
    for target in PRIZES:
        if game.holder(target) != side and not is_warded(game, side, target):
            away = distances(target)
            if not bold and all(away[it.region] > 3 for it in sources):
                continue
            road = roads(target, _nearby(target, blocks))
            nearest = min((road[it] for it in depots), default=_FAR)
            levy_cost = 60 + nearest if bold else 250
            open_targets[target] = (road, levy_cost, *_defence(game, side, target, style))
    missing = POINTS_TO_WIN[side] - game.points(side)
    objectives: list[Objective] = []
    orders: dict[str, Objective] = {}
    while open_targets and sources and (missing > 0 or len(objectives) < 2):
        bids = []
        for target, (road, levy_cost, need, _, dice) in open_targets.items():
            if target not in gathered:
                gathered[target] = _gather(sources, road, need, levy_cost)
            cost, short, picked = gathered[target]
            cost = (cost + dice + 40) * 100 // _appeal(game, side, target, missing, style, seed)
            if picked:
                bids.append((cost, target, short, picked))
        if not bids:
            break
        cost, target, short, picked = min(bids)
        if not bold and (cost > 190 or short):
            break
        road, _, need, losses, _ = open_targets.pop(target)
        objective = Objective(target, need, short, max(76, 100 - 5 * len(objectives)), road)
        objectives.append(objective)
        orders.update({it.region: objective for it in picked if it.real})
        sources = [it for it in sources if it not in picked]
        if (left := sum(it.power for it in picked) + short - losses - 1) > 1:
            sources.append(_Source(target, left, 40, False))
        gathered = {
            other: bid
            for other, bid in gathered.items()
            if distances(target)[other] > 4 and not any(it in picked for it in bid[2])
        }
        missing -= REGIONS[target].points * (HOME[target] != side)
    return Plan(tuple(objectives), orders)


def _appeal(game: War, side: str, target: str, missing: int, style: Style, seed: int) -> int:
    """A target's points in hundredths, more or less."""
    points = REGIONS[target].points
    if HOME[target] == side:
        enemy = ENEMY[side]
        near_defeat = POINTS_TO_WIN[enemy] - game.points(enemy) <= 2
        return points * (300 if near_defeat else 110)
    appeal = min(points, max(1, missing)) * 100
    if side == FREE:
        return appeal * (200 if points >= missing else 100 if missing <= 3 else 70) // 100
    if game.besieging(side, target):
        appeal += appeal // 2
    if style.whims:
        front = NATIONS_OF[FREE].index(SETTLEMENTS[target])
        appeal += appeal * (blend(seed, front) % 21 - 10) // 100
    return appeal
