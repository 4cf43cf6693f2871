"""The ways to four points, by the odds of each siege and the dice that it takes to get there."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations
from math import exp, log
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, War

PRIZES = [it for it, side in HOME.items() if side == SHADOW and REGIONS[it].points]
HAVENS = [it for it, side in HOME.items() if side == FREE and REGIONS[it].points]


@lru_cache(maxsize=5000)
def host_of(force: Force) -> Host:
    count = tally(force)
    return Host(count.units - count.elites, count.elites, count.leadership, count.captains)


def hits_of(host: Host) -> int:
    return host.regulars + 2 * host.elites


@lru_cache(maxsize=50_000)
def fight(ours: Host, theirs: Host, walls: bool) -> tuple[float, Host, float]:
    """Roughly: the chance of winning, who is left, and the dice that it takes."""
    if not hits_of(theirs):
        return 1.0, ours, 0.0
    guards = min(5, theirs.regulars + theirs.elites) if walls else theirs.regulars + theirs.elites
    dice = min(5, ours.regulars + ours.elites + ours.captains)
    dealt = (dice + min(ours.leadership, 0.8 * dice)) / (6 if walls else 3.2) + 0.2
    rounds = max(1.0, (guards + min(guards, theirs.elites)) / dealt)
    taken = min(5, 0.7 * guards + 0.3) / 3 + 0.2 * min(guards, theirs.leadership) + 0.25
    spent = min(ours.elites, rounds - 1) if walls else 0
    lost = rounds * taken + 0.7 * spent
    chance = 1 / (1 + exp(min(20, (lost + 1 - hits_of(ours)) / (0.6 + 0.17 * lost))))
    left = ours.after(max(0, min(round(lost), hits_of(ours) - 2)), True)
    return chance, left, 0.8 * (rounds - spent) if walls else 0.0


@lru_cache(maxsize=2000)
def roads(prize: str, foes: tuple[tuple[str, int], ...]) -> dict[str, tuple[float, float, str]]:
    """From each region near enough: the dice, the hits lost on the way, and the next region."""
    found, strength = dict[str, tuple[float, float, str]](), dict(foes)
    queue = [(0.0, 0.0, prize, prize)]
    while queue:
        dice, blood, region, onward = heappop(queue)
        if region not in found:
            found[region] = (dice, blood, onward)
            foe = 0 if region == prize else strength.get(region, 0)
            dice, blood = dice + 1 + 0.3 * foe, blood + foe * (0.4 + 0.05 * foe)
            for near in ADJACENT[region] if dice <= 6 else ():
                if near not in found:
                    heappush(queue, (dice, blood, near, region))
    return found


class Front:
    """The Shadow's side of the map. `musters` is whether it could recruit at once."""

    def __init__(self, forces: tuple[tuple[str, Force], ...], points: int, musters: bool) -> None:
        self.hosts = {region: host_of(it) for region, it in forces if tally(it).units}
        self.musters, self.haste = musters, 0.11 + 0.012 * points
        self.roads, self.threat = {}, {}
        for site in (*PRIZES, *HAVENS):
            far = distances(site)
            near = tuple((it, hits_of(host)) for it, host in self.hosts.items() if far[it] <= 4)
            weights = (site in HAVENS, 1, 0.65, 0.4, 0.2)
            threats = [0, *(hits * weights[far[it]] for it, hits in near)]
            self.threat[site] = 0.6 * max(threats) + 0.4 * sum(threats)
            if site in PRIZES:
                self.roads[site] = roads(site, near)

    def garrison(self, prize: str, dice: float) -> Host:
        """As it may stand by the time that an army so far away arrives."""
        host = self.hosts.get(prize, Host(0, 0, 0, 0))
        if dice == 0 or (dice == 1 and not self.musters):
            return host
        more = round(0.25 * self.threat[prize]) + (dice > 1)
        return Host(host.regulars + more, host.elites + 1, host.leadership + (dice > 1), 0)

    def safety(self, site: str, hits: int) -> float:
        threat = self.threat[site] + 1
        return 1 - 0.85 * threat / (threat + 2 + hits * (2 + 0.4 * min(hits, 10)))


_front = lru_cache(maxsize=64)(Front)


def front_of(game: War) -> Front:
    musters = not {"muster", "army-muster"}.isdisjoint(game.dice[SHADOW])
    return _front(tuple(game.forces[SHADOW].items()), game.points(SHADOW), musters)


class Leg(NamedTuple):
    """One army's way to one prize."""

    #: The logarithm of its chance, less so much for each die that it takes.
    worth: float
    prize: str
    left: Host
    #: The army's region, then that of an army that joins it and the nation that recruits for it.
    uses: tuple[str, ...]


@lru_cache(maxsize=20_000)
def legs(front: Front, host: Host, uses: tuple[str, ...], reserves: int) -> dict[str, Leg]:
    """By prize, with the best number of those Elites recruited first."""
    found: dict[str, Leg] = {}
    # An army that the Shadow is about to besiege will hardly get away.
    pinned = 0.09 * front.threat[uses[0]] if uses[0] in HAVENS else 0
    for prize, road in front.roads.items():
        if uses[0] not in road:
            continue
        dice, blood, _ = road[uses[0]]
        garrison, threat = front.garrison(prize, dice), front.threat[prize] ** 2
        for more in range(reserves, bool(reserves) - 1, -1):
            if (hits := hits_of(host) + 2 * more - round(blood)) <= 0.7 * hits_of(garrison):
                break
            ours = Host(host[0], host[1] + more, *host[2:]).after(round(blood), True)
            chance, left, assaults = fight(ours, garrison, prize in STRONGHOLDS)
            chance *= 1 - min(0.7, 0.25 * dice) * threat / (threat + hits**2)
            chance *= front.safety(prize, hits_of(left)) ** 0.6
            worth = log(chance) - pinned - front.haste * (1.7 * dice + assaults + 0.7 * more)
            if prize in found and worth < found[prize].worth:
                break
            found[prize] = Leg(worth, prize, left, uses)
    return found


class Camp(NamedTuple):
    """The Free Peoples' side of the map."""

    armies: tuple[tuple[str, Force], ...]
    #: By nation: its dice from war, and the Elites that it has to spare.
    nations: tuple[tuple[str, float, int], ...]
    captured: tuple[str, ...]
    besieged: tuple[str, ...]


def musterings(camp: Camp) -> Iterator[tuple[Host, tuple[str, ...], int, float]]:
    """Each army alone, with recruits or with a neighbour, and the dice before it can set out."""
    armies = [(it, force, tally(force)) for it, force in camp.armies if it not in camp.besieged]
    waits, spare = {it[0]: it[1] for it in camp.nations}, {it[0]: it[2] for it in camp.nations}
    for region, force, count in armies:
        if region in PRIZES and region in camp.captured:
            yield host_of(force).after(2, True), (region,), 0, 0
            continue
        far = distances(region)
        bands: list[tuple[Force, tuple[str, ...], float]] = [(force, (region,), 0)]
        for other, more, size in armies if count.strength + count.leadership > 3 else ():
            smaller = size.strength < count.strength and other not in STRONGHOLDS
            if smaller and far[other] <= min(2, size.strength):
                bands.append((force + more, (region, other), 0.5 + 1.3 * far[other]))
        home = "" if region in camp.captured else REGIONS[region].nation * (region in HOME)
        for band, uses, delay in bands:
            if (whole := tally(band)).units <= 11:
                delay += sum([waits[it] for it in whole.nations])
                yield host_of(band), uses, 0, delay
                if home in whole.nations and whole.units < 10 and spare[home]:
                    yield host_of(band), (*uses, home), min(10 - whole.units, spare[home]), delay


def plans(game: War) -> list[tuple[float, tuple[Leg, ...]]]:
    """The best way to each set of prizes that makes four points, the likeliest first."""
    nations = tuple(
        (it, game.steps[it] + 1.5 * (it not in game.active), game.reinforcements[f"{it}-elite"])
        for it in NATIONS_OF[FREE]
    )
    armies = tuple(it for it in game.forces[FREE].items() if tally(it[1]).units)
    besieged = tuple(it for it in game.sieges if game.besieged(FREE, it))
    return _plans(Camp(armies, nations, tuple(game.captured), besieged), front_of(game))


@lru_cache(maxsize=500)
def _plans(camp: Camp, front: Front) -> list[tuple[float, tuple[Leg, ...]]]:
    ways: dict[str, list[tuple[float, Leg]]] = {it: [] for it in PRIZES}
    for host, uses, reserves, delay in musterings(camp):
        for prize, leg in legs(front, host, uses, reserves).items():
            ways[prize].append((leg.worth - front.haste * delay, leg))
    held = [it for it in PRIZES if it in camp.captured]
    for prize in held:
        hits = tally(dict(camp.armies).get(prize, ())).strength
        ways[prize] = [
            (0.3 + log(front.safety(prize, it)), Leg(0, prize, Host(0, 0, 0, 0), uses))
            for it, uses in ((hits, (prize,)), (min(hits, 2), ()))
        ]
    best = {it: sorted(found, reverse=True)[:5] for it, found in ways.items() if found}
    # Failing two prizes, one is a start.
    found: list[tuple[float, tuple[Leg, ...]]] = [
        (it[0][0] - 7, (it[0][1],)) for prize, it in best.items() if prize not in held
    ]
    for pair in combinations([it for it in best if it in STRONGHOLDS], 2):
        options: list[tuple[float, tuple[Leg, ...]]] = [(-20, ())]
        for worth, one in best[pair[0]]:
            for more, other in best[pair[1]]:
                if set(one.uses).isdisjoint(other.uses):
                    options.append((worth + more, (one, other)))
                    break
        for first, second in (pair, pair[::-1]):
            worth, one = best[first][0]
            onward = legs(front, one.left.after(2, True), (first,), 0).get(second)
            if onward and first not in held and second not in held:
                options.append((worth + onward.worth, (one,)))
        found.append(max(options))
    if "angmar" in best and "far-harad" in best:
        for prize in STRONGHOLDS.keys() & best.keys():
            three = [best[it][0] for it in (prize, "angmar", "far-harad")]
            if len({it[1].uses[:1] for it in three}) == 3:
                found.append((sum(it[0] for it in three), tuple(it[1] for it in three)))
    return sorted(found, reverse=True)


def chief_legs(game: War) -> list[Leg]:
    return [leg for _, plan in plans(game)[:1] for leg in plan if leg.uses]
