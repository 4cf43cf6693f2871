"""The military plan: the cheapest settlements that make up a victory, and who goes to each.

It is worked out afresh from the position. Every step towards a target makes that target cheaper,
so the plan holds until the enemy does something about it.
"""

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from hornburg.games.war_of_the_ring.content.figures import ELITE, WITCH_KING, figure_id
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, NATIONS, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, host_of, strength
from hornburg.games.war_of_the_ring.opponent.gathering import (
    FAR,
    MARCH,
    MOST_POWER,
    Defence,
    Source,
    enough,
    gather,
    stormings,
)
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.board import WARDS, distances, is_warded
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, POINTS_TO_WIN, War
from hornburg.kernel.chance import blend

#: The settlements that are worth victory points.
PRIZES = tuple(it.id for it in REGIONS.values() if it.points)


#: Regions that are hard to pass, each with its delay.
Blocks: TypeAlias = tuple[tuple[str, int], ...]


@lru_cache(maxsize=512)
def roads(target: str, obstacles: Blocks) -> dict[str, int]:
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


@lru_cache(maxsize=512)
def _approach(target: str, blocks: Blocks, depots: tuple[str, ...]) -> tuple[Blocks, int]:
    """The obstacles that matter, and how far off the nearest depot is.

    Leaving out armies that are far from the target keeps its roads the same for longer.
    """
    away = distances(target)
    nearby = tuple([it for it in blocks if 0 < away[it[0]] <= 4 or it[1] >= FAR])
    road = roads(target, nearby)
    return nearby, min([road[it] for it in depots], default=FAR)


def obstacles(game: War, side: str) -> Blocks:
    found = {it: FAR for it in WARDS if is_warded(game, side, it)}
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


def _defenders(game: War, side: str, target: str, style: Style, away: int) -> Defence:
    """`away` is the distance of the nearest army, which is the defenders' time to muster."""
    enemy = ENEMY[side]
    foes = game.forces[enemy]
    host = host_of(game, foes.get(target, ()))
    walls = target in STRONGHOLDS and not game.besieged(side, target)
    if target not in game.sieges:
        nation = SETTLEMENTS[target]
        near = [it for it in ADJACENT[target] if walls and it in foes and it not in game.sieges]
        helpers = sum([tally(foes[it]).units for it in near])
        musters = NATIONS[nation].side == enemy and game.steps[nation] <= 1 and walls
        elites = int(musters)
        if style.plans and NATIONS[nation].side == enemy and walls:
            elites = max(0, min(2, (away + 1) // 2 - game.steps[nation])) * (away > 1)
            elites = min(elites, game.reinforcements[figure_id(nation, ELITE)])
        host = Host(host.regulars + (helpers + 1) // 2, host.elites + elites, *host[2:])
    return Defence(
        behind_walls(host) if walls else host,
        walls,
        target in game.sieges,
        style.caution,
        style.edge * (side == SHADOW),
    )


def _sources(game: War, side: str, tied: Iterable[str]) -> list[Source]:
    found = []
    for region, force in sorted(game.forces[side].items()):
        count = tally(force)
        if not count.units:
            continue
        steps = min(map(game.steps.__getitem__, count.nations))
        if not ((steps and side == FREE) or region in tied or game.besieged(side, region)):
            pinned = 0 < tally(game.force(ENEMY[side], region)).strength < count.strength
            at_home = side == SHADOW == HOME.get(region) and region not in game.captured
            power = count.strength - (at_home and region in STRONGHOLDS and count.units > 1)
            found.append(Source(region, power, count.elites, 25 * steps, True, pinned, at_home))
    return found


def war_has_stalled(game: War) -> bool:
    """The Shadow has far less to show for the turns played than any real campaign would."""
    gained = game.points(SHADOW) + len(game.sieges)
    return gained <= min(5, (game.turn - 5) * 2 // 3 + (WITCH_KING not in game.entered))


class _Target(NamedTuple):
    region: str
    #: The obstacles on the roads to it.
    blocks: Blocks
    #: The cost of each point of strength mustered where the army stands, and sent after it.
    levy_costs: tuple[int, int]
    defence: Defence
    #: The percentage by which the style's whims add to its appeal.
    whim: int


class _Campaign(NamedTuple):
    """All that a plan is made from. The planner never sees the game."""

    side: str
    bold: bool
    #: The victory points of the side and of its enemy.
    points: int
    points_lost: int
    sources: tuple[Source, ...]
    targets: tuple[_Target, ...]


class _Bid(NamedTuple):
    #: For each victory point.
    cost: int
    region: str
    short: int
    picked: list[Source]


class _Draft(NamedTuple):
    """A plan as far as it has got."""

    cost: int
    missing: int
    bids: tuple[_Bid, ...]
    sources: list[Source]
    #: By target: what `gather` gave, while that still holds.
    gathered: dict[str, tuple[int, int, list[Source]]]


def _survey(game: War, side: str, style: Style, seed: int, sources: list[Source]) -> _Campaign:
    bold = side == SHADOW or war_has_stalled(game)
    blocks = obstacles(game, side)
    lost = {*game.captured, *game.sieges}
    depots = tuple([it for it, home in HOME.items() if home == side and it not in lost])
    armies = [it.region for it in sources if it.power > 3]
    targets = []
    for region in PRIZES:
        if game.holder(region) == side or is_warded(game, side, region):
            continue
        away = distances(region)
        if bold or any(away[it.region] <= 3 for it in sources):
            nearby, depot = _approach(region, blocks, depots)
            nearest = min([away[it] for it in armies], default=9)
            defence = _defenders(game, side, region, style, nearest)
            whim = _whim(seed, region, style) if HOME[region] == FREE else 0
            levy_costs = (style.levy, style.levy + 20 + depot * 3 // 2) if bold else (250, 250)
            targets.append(_Target(region, nearby, levy_costs, defence, whim))
    points = game.points(side), game.points(ENEMY[side])
    return _Campaign(side, bold, *points, tuple(sources), tuple(targets))


def _whim(seed: int, region: str, style: Style) -> int:
    if style.plans:
        return 20 * (SETTLEMENTS[region] == style.front)
    return blend(seed, NATIONS_OF[FREE].index(SETTLEMENTS[region])) % 21 - 10


class _Planner:
    def __init__(self, campaign: _Campaign) -> None:
        self.campaign, self.side, self.bold = campaign, campaign.side, campaign.bold
        missing = POINTS_TO_WIN[self.side] - campaign.points
        self.blank = _Draft(0, missing, (), list(campaign.sources), {})
        self.targets = {it.region: it for it in campaign.targets}
        self.roads = {it.region: roads(it.region, it.blocks) for it in campaign.targets}

    def bids(self, draft: _Draft) -> list[_Bid]:
        """For the next objective, the cheapest first."""
        taken, bids = {it.region for it in draft.bids}, []
        for region, target in self.targets.items():
            if region in taken:
                continue
            if region not in draft.gathered:
                gathered = gather(
                    draft.sources, self.roads[region], target.defence, target.levy_costs
                )
                draft.gathered[region] = gathered
            cost, short, picked = draft.gathered[region]
            if picked:
                appeal = _appeal(self.campaign, target, draft.missing)
                bids.append(_Bid((cost + 40) * 100 // appeal, region, short, picked))
        return sorted(bids)

    def accept(self, draft: _Draft, bid: _Bid) -> _Draft:
        cost, region, short, picked = bid
        sources = [it for it in draft.sources if it not in picked]
        power, elites = sum(it.power for it in picked) + short, sum(it.elites for it in picked)
        storming = stormings(self.targets[region].defence)[min(power, MOST_POWER)]
        if (left := power - storming.losses - min(elites, storming.rounds - 1) - 1) > 1:
            sources.append(Source(region, left, max(0, elites - storming.rounds + 1), 40, False))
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


def draw_plan(game: War, side: str, style: Style, seed: int, tied: Iterable[str]) -> Plan:
    """`tied` are the armies that cannot be spared from where they stand."""
    sources = _sources(game, side, tied)
    return _plan(_survey(game, side, style, seed, sources)) if sources else Plan((), {})


@lru_cache(maxsize=32)
def _plan(campaign: _Campaign) -> Plan:
    planner, side = _Planner(campaign), campaign.side
    bids = planner.complete(planner.blank).bids
    objectives: list[Objective] = []
    orders: dict[str, Objective] = {}
    for _, region, short, picked in bids:
        target, priority = planner.targets[region], max(76, 100 - 5 * len(objectives))
        if HOME[region] == side == SHADOW:
            priority += 30 * campaign.points_lost
        objectives.append(
            Objective(region, enough(target.defence), short, priority, planner.roads[region])
        )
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
            need = garrison * 5 // 4 + 1 + walls
            march = min((9 * away[at] + 7 * max(0, need - it) for at, it in armies), default=FAR)
            price = march + (3 * garrison + 10 if walls else 2 * garrison)
            prices.append((price + 20 * is_warded(game, SHADOW, region), REGIONS[region].points))
    missing = POINTS_TO_WIN[SHADOW] - game.points(SHADOW)
    cheapest = [0] + [FAR] * max(0, missing)
    for price, points in prices:
        for wanted in range(missing, 0, -1):
            cheapest[wanted] = min(cheapest[wanted], cheapest[max(0, wanted - points)] + price)
    # Dice show the wrong face or go to the Hunt, and the defenders do not stand still. The factor
    # is fitted to the computer's own games, so that a conquest has even odds with this many.
    return cheapest[-1] * 14 // 5


def _appeal(campaign: _Campaign, target: _Target, missing: int) -> int:
    """A target's points in hundredths, more or less."""
    side, points = campaign.side, REGIONS[target.region].points
    if HOME[target.region] == side:
        near_defeat = POINTS_TO_WIN[ENEMY[side]] - campaign.points_lost <= 2
        return points * (300 if near_defeat else 110)
    appeal = min(points, max(1, missing)) * 100
    if side == FREE:
        return appeal * (200 if points >= missing else 100 if missing <= 3 else 70) // 100
    if target.defence.besieged:
        appeal += appeal // 2
    return appeal + appeal * target.whim // 100
