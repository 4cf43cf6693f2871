"""The military plan: the cheapest settlements that make up a victory, and who goes to each.

It is worked out afresh from the position. Every step towards a target makes that target cheaper,
so the plan holds until the enemy does something about it.
"""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import ELITE, WITCH_KING, figure_id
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
#: A longer march is dearer by the step, since the enemy has time to answer it.
_SHORT_MARCH = 3 * MARCH

#: Whole plans are compared once so few points are missing, trying so many objectives at each step.
_SEARCHED_POINTS, _BRANCHES = 8, 4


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
    #: From 100, for the first, downwards. Higher for what the Shadow must win back.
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


def _defence(game: War, side: str, target: str, style: Style, away: int) -> tuple[int, int, int]:
    """The strength needed, the losses expected, and the worth of the dice that the fight takes.

    `away` is the distance of the nearest army, which is the defenders' time to muster.
    """
    enemy = ENEMY[side]
    host = host_of(game, game.force(enemy, target))
    walls = target in STRONGHOLDS
    if target not in game.sieges:
        nation = SETTLEMENTS[target]
        helpers = sum(
            game.units(enemy, it) for it in ADJACENT[target] if it not in game.sieges and walls
        )
        musters = NATIONS[nation].side == enemy and game.steps[nation] <= 1 and walls
        elites = int(musters)
        if style.plans and NATIONS[nation].side == enemy and walls:
            elites = max(0, min(2, (away + 1) // 2 - game.steps[nation])) * (away > 1)
            elites = min(elites, game.reinforcements[figure_id(nation, ELITE)])
        host = Host(host.regulars + (helpers + 1) // 2, host.elites + elites, *host[2:])
    if not strength(host):
        return 1, 0, 0
    if walls:
        host = behind_walls(host)
    hits = 130 if walls else 190
    losses = toll(host, hits)
    need = losses * style.caution // 10_000 + min(
        4, 1 + (walls or host.leadership > 0) + strength(host)
    )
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
        (length * 6 + max(0, length - _SHORT_MARCH) * 4 + it.delay, it)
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


class _Target(NamedTuple):
    road: dict[str, int]
    #: The cost of each point of strength that has to be mustered for it.
    levy_cost: int
    need: int
    losses: int
    dice: int


class _Bid(NamedTuple):
    #: For each victory point.
    cost: int
    region: str
    short: int
    picked: list[_Source]


class _Draft(NamedTuple):
    """A plan as far as it has got."""

    cost: int
    missing: int
    bids: tuple[_Bid, ...]
    sources: list[_Source]
    #: By target: what `_gather` gave, while that still holds.
    gathered: dict[str, tuple[int, int, list[_Source]]]


class _Planner:
    def __init__(self, game: War, side: str, style: Style, seed: int, tied: Iterable[str]) -> None:
        self.game, self.side, self.style, self.seed = game, side, style, seed
        self.bold = side == SHADOW or war_has_stalled(game)
        blocks, sources = obstacles(game, side), _sources(game, side, tied)
        self.blank = _Draft(0, POINTS_TO_WIN[side] - game.points(side), (), sources, {})
        depots = [
            it
            for it, nation in SETTLEMENTS.items()
            if NATIONS[nation].side == side and it not in game.captured and it not in game.sieges
        ]
        self.targets: dict[str, _Target] = {}
        for target in PRIZES:
            if game.holder(target) != side and not is_warded(game, side, target):
                away = distances(target)
                if self.bold or any(away[it.region] <= 3 for it in sources):
                    road = roads(target, _nearby(target, blocks))
                    nearest = min((road[it] for it in depots), default=_FAR)
                    levy_cost = 60 + nearest if self.bold else 250
                    armies = [away[it.region] for it in sources if it.power > 3]
                    defence = _defence(game, side, target, style, min(armies, default=9))
                    self.targets[target] = _Target(road, levy_cost, *defence)

    def bids(self, draft: _Draft) -> list[_Bid]:
        """For the next objective, the cheapest first."""
        taken, bids = {it.region for it in draft.bids}, []
        for region, target in self.targets.items():
            if region in taken:
                continue
            if region not in draft.gathered:
                gathered = _gather(draft.sources, target.road, target.need, target.levy_cost)
                draft.gathered[region] = gathered
            cost, short, picked = draft.gathered[region]
            if picked:
                appeal = _appeal(self.game, self.side, region, draft.missing, self.style, self.seed)
                bids.append(_Bid((cost + target.dice + 40) * 100 // appeal, region, short, picked))
        return sorted(bids)

    def accept(self, draft: _Draft, bid: _Bid) -> _Draft:
        cost, region, short, picked = bid
        sources = [it for it in draft.sources if it not in picked]
        if (left := sum(it.power for it in picked) + short - self.targets[region].losses - 1) > 1:
            sources.append(_Source(region, left, 40, False))
        gathered = {
            other: known
            for other, known in draft.gathered.items()
            if distances(region)[other] > 4 and not any(it in picked for it in known[2])
        }
        points = REGIONS[region].points * (HOME[region] != self.side)
        cost = draft.cost + cost * max(0, min(points, draft.missing))
        return _Draft(cost, draft.missing - points, (*draft.bids, bid), sources, gathered)

    def complete(self, draft: _Draft) -> _Draft:
        """By taking the cheapest objective each time."""
        while (draft.missing > 0 or len(draft.bids) < 2) and (bids := self.bids(draft)):
            if not self.bold and (bids[0].cost > 190 or bids[0].short):
                break
            draft = self.accept(draft, bids[0])
        return draft

    def search(self) -> _Draft:
        """The cheapest objective may take the one army that could have won a dearer one."""
        drafts = [self.blank]
        for missing in range(self.blank.missing, 0, -1):
            level = sorted((it for it in drafts if it.missing == missing), key=lambda it: it.cost)
            unlike = {frozenset(bid.region for bid in it.bids): it for it in reversed(level)}
            for draft in sorted(unlike.values(), key=lambda it: it.cost)[: self.style.plans]:
                while (bids := self.bids(draft)) and HOME[bids[0].region] == self.side:
                    draft = self.accept(draft, bids[0])
                gains = [it for it in bids if HOME[it.region] != self.side]
                drafts += [self.accept(draft, it) for it in gains[:_BRANCHES]]
        return min(drafts, key=lambda it: (max(0, it.missing), it.cost))


def draw_plan(game: War, side: str, style: Style, seed: int, tied: Iterable[str]) -> Plan:
    """`tied` are the armies that cannot be spared from where they stand."""
    planner = _Planner(game, side, style, seed, tied)
    searches = style.plans and side == SHADOW and planner.blank.missing <= _SEARCHED_POINTS
    bids = planner.complete(planner.search() if searches else planner.blank).bids
    if searches:
        bids = tuple(sorted(bids, key=lambda it: (not any(at.real for at in it.picked), it.cost)))
    objectives: list[Objective] = []
    orders: dict[str, Objective] = {}
    for _, region, short, picked in bids:
        target, priority = planner.targets[region], max(76, 100 - 5 * len(objectives))
        if HOME[region] == side == SHADOW:
            priority += 30 * game.points(FREE)
        objectives.append(Objective(region, target.need, short, priority, target.road))
        orders.update({it.region: objectives[-1] for it in picked if it.real})
    return Plan(tuple(objectives), orders)


def dice_to_conquer(game: War) -> int:
    """In tenths: roughly the dice that the Shadow still needs, as either side would guess."""
    armies = [(it, tally(game.force(SHADOW, it)).strength) for it in game.armies(SHADOW)]
    prices = []
    for region in PRIZES:
        if game.holder(region) == FREE == HOME[region]:
            walls, away = region in STRONGHOLDS, distances(region)
            garrison = strength(behind_walls(host_of(game, game.force(FREE, region))))
            need = garrison * 8 // 5 + 1 + walls
            march = min((9 * away[at] + 7 * max(0, need - it) for at, it in armies), default=_FAR)
            price = march + (6 * garrison + 4 if walls else 2 * garrison)
            prices.append((price + 20 * is_warded(game, SHADOW, region), REGIONS[region].points))
    missing = POINTS_TO_WIN[SHADOW] - game.points(SHADOW)
    cheapest = [0] + [_FAR] * max(0, missing)
    for price, points in prices:
        for wanted in range(missing, 0, -1):
            cheapest[wanted] = min(cheapest[wanted], cheapest[max(0, wanted - points)] + price)
    # Some dice show the wrong face, and the defenders do not stand still.
    return cheapest[-1] * 3 // 2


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
