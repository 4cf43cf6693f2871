"""The Shadow's cheapest way to take one settlement: who marches, where they meet, and the fight.

Costs are hundredths of a die.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.regions import STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.assaults import ORDER, Fight, led_fight
from hornburg.games.war_of_the_ring.opponent.campaign import Blocks, roads
from hornburg.games.war_of_the_ring.opponent.estimates import strength
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, MOST_UNITS

#: One army's move of one region. An Army die makes two, but a Character die only one.
STRIDE = 55
#: Each move beyond so many is dearer by this much, since the war will have changed by then.
_NEAR, _FARTHER = 3, 22
#: The whole cost of mustering so many Elites. Muster dice come slowly, so each is dearer.
_LEVIES = (0, 80, 175, 290)
#: What a point of strength might do elsewhere, so that no army is called on for a trifle.
_ELSEWHERE = 6
#: Giving up a siege.
_LIFTING = 250


class Column(NamedTuple):
    """The part of an army that is free to march."""

    region: str
    regulars: int
    elites: int
    leadership: int
    #: The Elites that could be mustered where it stands.
    levies: int = 0
    #: The cost of its nation's steps to war.
    delay: int = 0
    besieging: bool = False
    #: False for those who should survive an earlier expedition.
    real: bool = True
    #: What a later theatre of the war would lose without it.
    claim: int = 0

    @property
    def power(self) -> int:
        return self.regulars + 2 * self.elites


class Target:
    """`port` is where the armies gather to reach it by sea, or else the region itself."""

    def __init__(
        self, region: str, port: str, blocks: Blocks, foe: Host, walls: bool, besieged: bool
    ) -> None:
        self.region, self.port, self.foe, self.walls = region, port, foe, walls
        self.road = roads(port, blocks)
        attack = ORDER - STRIDE if strength(foe) and not besieged else 0
        self.entry = attack if port == region else ORDER

    def march(self, region: str) -> int:
        return 0 if region == self.region else self.road[region] * STRIDE // MARCH + self.entry


target_of = lru_cache(maxsize=512)(Target)


@cache
def _detour(joiner: str, other: str, goal: str) -> int:
    """The moves that it adds to the other's march on the goal if they meet at the best place."""
    ours, theirs, onward = distances(joiner), distances(other), distances(goal)
    places = [it for it in theirs if it != goal or goal in STRONGHOLDS or goal == other]
    return min([ours[it] + theirs[it] + onward[it] for it in places]) - onward[other]


@lru_cache(maxsize=16_384)
def _marching(target: Target, regions: tuple[str, ...]) -> int:
    road, away = target.road, distances(target.port)
    first, *rest = sorted(regions, key=lambda it: (it == target.region, -away[it], it))
    if target.region in regions:
        # The siege is laid, and the rest have only to walk in.
        total = road[first] * STRIDE // MARCH * (first != target.region)
        rest = rest[:-1]
    else:
        total = target.march(first)
    total += _FARTHER * max(0, away[first] - _NEAR)
    met = [first]
    for region in rest:
        toll = road[region] - MARCH * away[region]
        total += min(
            [
                STRIDE * _detour(region, it, target.port)
                + max(0, toll - road[it] + MARCH * away[it]) * STRIDE // MARCH
                for it in met
            ]
        )
        met.append(region)
    return total


class Expedition(NamedTuple):
    #: With the claims on its columns, less `credit` for each point of strength that survives.
    net: int
    cost: int
    #: The Elites to be mustered first.
    levies: int
    fight: Fight
    columns: tuple[Column, ...]


class Muster(NamedTuple):
    """Columns as one army."""

    regulars: int
    elites: int
    leadership: int
    levies: int


def gathered(target: Target, columns: tuple[Column, ...]) -> tuple[int, Muster]:
    """What it costs to bring them to the target, and what arrives."""
    regulars = elites = leadership = levies = delay = cost = 0
    for region, some, best, led, raised, late, besieging, _, _ in columns:
        regulars += some
        elites += best
        leadership += led
        levies, delay = max(levies, raised), max(delay, late)
        if besieging and region != target.region:
            cost += _LIFTING
    march = _marching(target, tuple([it.region for it in columns]))
    if regulars + elites > MOST_UNITS:
        # They are too many to march as one.
        march += max(0, sum([target.march(it.region) for it in columns]) - march) * 3 // 5
    return cost + delay + march, Muster(regulars, elites, min(MOST_DICE, leadership), levies)


@lru_cache(maxsize=16_384)
def priced(target: Target, columns: tuple[Column, ...], credit: int) -> Expedition:
    cost, army = gathered(target, columns)
    net, dice, levies, fight = fought(army, target.foe, target.walls, credit)
    claims = sum([it.claim for it in columns])
    return Expedition(cost + net + claims, cost + dice, levies, fight, columns)


@lru_cache(maxsize=32_768)
def fought(army: Muster, foe: Host, walls: bool, credit: int) -> tuple[int, int, int, Fight]:
    """With the best number of Elites mustered first: the net cost, the cost, and that number."""
    ways: list[tuple[int, int, int, Fight]] = []
    for levies in range(army.levies + 1):
        fight = led_fight(army.regulars, army.elites + levies, army.leadership, foe, walls)
        cost = _LEVIES[levies] + fight.cost
        ways.append((cost - credit * min(110, fight.left) // 10, cost, levies, fight))
        if fight.chance > 90:
            break
    return min(ways)


@lru_cache(maxsize=8192)
def expedition(target: Target, near: tuple[Column, ...], credit: int) -> Expedition:
    """Of these columns, one after another joins while that makes it cheaper."""
    best = min([priced(target, (it,), credit) for it in near])
    rest = [it for it in near if it != best.columns[0]]
    while rest:
        tried = [priced(target, (*best.columns, it), credit) for it in rest]
        gains = [best.net - it.net - _ELSEWHERE * it.columns[-1].power for it in tried]
        if max(gains) <= 0:
            break
        best = tried[gains.index(max(gains))]
        rest = [
            it
            for it, gain in zip(rest, gains, strict=True)
            if it != best.columns[-1] and gain > -2 * STRIDE
        ]
    return best
