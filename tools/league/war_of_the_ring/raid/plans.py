"""The campaigns that would win four points most cheaply."""

import heapq
import math
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

from hornburg.games.war_of_the_ring.content.figures import (
    BOROMIR,
    FIGURES,
    STRIDER,
    UNITS,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.characters import CROWNING
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.movement import unmoved
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_UNITS, POINTS_TO_WIN, War
from tools.league.war_of_the_ring.raid.odds import Might, might, odds, price, wounded

PRIZES = tuple(it for it, side in HOME.items() if side == SHADOW and REGIONS[it].points)
#: The longest march that it considers, in dice.
REACH = 7
#: He is left in Fangorn to wake the Ents.
ENT_FRIEND = "meriadoc"

#: Each Shadow army's region and strength.
Foes: TypeAlias = tuple[tuple[str, int], ...]


class Host(NamedTuple):
    """An army as it will be once it has been made ready."""

    region: str
    force: Force
    dice: float
    #: The armies, Companions and reinforcements that no other campaign can then count on.
    uses: frozenset[str]
    recruits: Force = ()
    #: Where an army, and where Companions, come from to join it.
    ally: str = ""
    band: str = ""


class Campaign(NamedTuple):
    dice: float
    host: Host
    prizes: tuple[str, ...]


def roads_to(prize: str, foes: Foes) -> dict[str, tuple[float, str]]:
    """From each region in reach: the dice that it takes to get to the prize, and the first step."""
    away = distances(prize)
    return _roads_past(prize, tuple(it for it in foes if 0 < away[it[0]] < 5))


@lru_cache(maxsize=1024)
def _roads_past(prize: str, foes: Foes) -> dict[str, tuple[float, str]]:
    toll = dict.fromkeys(REGIONS, 1.0)
    for region, strength in foes:
        toll[region] += 0.3 + strength * (0.4 + strength / 10) + 3 * (region in STRONGHOLDS)
        for near in ADJACENT[region] if strength > 5 else ():
            toll[near] += strength / 20
    toll[prize] = 1
    found: dict[str, tuple[float, str]] = {}
    queue = [(0.0, prize, prize)]
    while queue:
        dice, region, step = heapq.heappop(queue)
        if region not in found and dice <= REACH:
            found[region] = dice, step
            for near in ADJACENT[region]:
                if near not in found:
                    heapq.heappush(queue, (dice + toll[region], near, region))
    return found


class Plan:
    """The campaigns that win most cheaply from this position."""

    def __init__(self, game: War) -> None:
        self.game = game
        self.foes = tuple(
            (it, tally(game.force(SHADOW, it)).strength) for it in game.armies(SHADOW)
        )
        self.wanted = POINTS_TO_WIN[FREE] - game.points(FREE)
        self._threats: dict[str, float] = {}
        self._legs: dict[tuple[Might, str, str], tuple[float, Might]] = {}

    @cached_property
    def roads(self) -> dict[str, dict[str, tuple[float, str]]]:
        return {it: roads_to(it, self.foes) for it in PRIZES if it not in self.game.captured}

    @property
    def dice(self) -> float:
        return sum(it.dice for it in self.campaigns)

    def threat(self, region: str) -> float:
        """The strongest army that could soon come there, counted for less the farther it is."""
        if region not in self._threats:
            away = distances(region)
            near = (it * (0, 1, 0.6, 0.3)[away[at]] for at, it in self.foes if away[at] < 4)
            self._threats[region] = max(near, default=0)
        return self._threats[region]

    def field_army(self, region: str) -> Force:
        """Those who may leave: not a conquest's garrison, nor Strider waiting for his crown."""
        game = self.game
        force = unmoved(game, FREE, region)
        units = sorted((it for it in force if it in UNITS), key=lambda it: "elite" in it)
        keep = 0
        if region in PRIZES and region in game.captured:
            keep = min(5, round(self.threat(region) / 2 + 0.3)) if self.wanted > 0 else MOST_UNITS
        elif region in STRONGHOLDS and HOME[region] == FREE and len(units) > 4:
            keep = self.threat(region) > 1
        if keep >= len(units):
            return ()
        return minus(force, [*units[:keep], *[STRIDER] * (region in CROWNING)])

    def errand(self, companion: str, region: str) -> str:
        """Where a Companion goes whatever the campaigns are, or ""."""
        game = self.game
        if companion == ENT_FRIEND and distances(region)["fangorn"] <= 3 and game.turn < 5:
            return "fangorn"
        if companion == ENT_FRIEND and region == "fangorn":
            return region
        company = game.force(FREE, region)
        thrones = [it for it in CROWNING if it not in game.captured and it not in game.sieges]
        if companion not in (STRIDER, BOROMIR) or STRIDER not in company or not thrones:
            return ""
        if ENT_FRIEND in company and 0 < distances(region)["fangorn"] <= 3:
            return "fangorn"
        return min(thrones, key=distances(region).__getitem__)

    def band(self, region: str) -> Force:
        companions = tally(self.game.force(FREE, region)).companions
        return tuple(it for it in companions if not self.errand(it, region))

    def _hosts(self) -> Iterator[Host]:
        game = self.game
        free = [it for it in sorted(game.forces[FREE]) if not game.besieged(FREE, it)]
        armies = {it: force for it in free if (force := self.field_army(it))}
        bands = {it: band for it in free if (band := self.band(it))}
        for region, force in armies.items():
            away, nation = distances(region), REGIONS[region].nation
            # A siege that waits for help gives the Shadow time to relieve it.
            pace = 1.8 if region in game.sieges else 1
            hosts = [Host(region, force, 0, frozenset([region]))]
            hosts += [
                Host(region, both, away[it] * pace, frozenset([region, it]), ally=it)
                for it, other in armies.items()
                if 0 < away[it] <= 2 + (region in game.sieges)
                and 1 < tally(other).strength <= tally(force).strength + 6 * (region in game.sieges)
                and tally(both := plus(force, other)).units <= MOST_UNITS
            ]
            if HOME.get(region) == FREE and region not in game.captured:
                spare = [
                    figure
                    for figure in (f"{nation}-elite", f"{nation}-regular")
                    for _ in range(game.reinforcements[figure])
                ]
                hosts += [
                    it._replace(
                        force=plus(it.force, spare[:count]),
                        dice=it.dice + count * 0.8,
                        uses=it.uses | {nation},
                        recruits=tuple(spare[:count]),
                    )
                    for it in hosts[:2]
                    for count in (1, 3)
                    if count <= min(len(spare), MOST_UNITS - tally(it.force).units)
                ]
            for host in hosts:
                count = tally(host.force)
                delay = sum(game.steps[it] + 3 * (it not in game.active) for it in count.nations)
                ready = host._replace(dice=host.dice + delay * 0.8)
                yield ready
                for place, band in bands.items() if count.leadership < 4 else ():
                    if place not in host.uses and away[place] <= 6 and count.strength > 2:
                        level = max(FIGURES[it].level for it in band)
                        walk = math.ceil(away[place] / level) * (pace + 0.3)
                        missed = self.threat(place) / 3 if place in PRIZES else 0
                        yield ready._replace(
                            force=plus(host.force, band),
                            dice=ready.dice + walk + missed,
                            uses=host.uses | {place},
                            band=place,
                        )

    def _leg(self, ours: Might, origin: str, prize: str) -> tuple[float, Might]:
        """What it costs to take the prize, and what is left of the army."""
        if known := self._legs.get((ours, origin, prize)):
            return known
        game, steps = self.game, distances(prize)[origin]
        garrison = tally(game.force(SHADOW, prize))
        mustered = min(3, max(0, steps - 1))
        units = min(5, garrison.units + (mustered + 1) // 2)
        strength = min(garrison.strength + mustered, units + garrison.elites + mustered // 2)
        theirs = Might(strength, units, min(2, garrison.leadership), 0)
        chance, rounds, left = odds(ours, theirs, prize in STRONGHOLDS)
        relief = min(8, 3 * (self.threat(prize) / (ours.strength + 1)) ** 2)
        march = self.roads[prize][origin][0] * (1 if ours.leadership else 1.4)
        dice = march + 0.6 * rounds * (prize in STRONGHOLDS) + price(chance) + relief
        self._legs[ours, origin, prize] = dice, wounded(ours, ours.strength - round(left) + 1)
        return self._legs[ours, origin, prize]

    @cached_property
    def campaigns(self) -> tuple[Campaign, ...]:
        found: dict[tuple[tuple[str, ...], frozenset[str]], Campaign] = {}

        def note(dice: float, host: Host, *prizes: str) -> None:
            if (prizes, host.uses) not in found or dice < found[prizes, host.uses].dice:
                found[prizes, host.uses] = Campaign(dice, host, prizes)

        def within(origin: str, dice: float) -> list[str]:
            return [it for it, roads in self.roads.items() if roads.get(origin, (99,))[0] <= dice]

        reach = cache(within)
        for host in self._hosts():
            ours = might(host.force)
            for prize in reach(host.region, ours.strength + (ours.leadership > 0)):
                dice, left = self._leg(ours, host.region, prize)
                note(host.dice + dice, host, prize)
                if left.strength > 2 and dice < 12 and self.wanted > REGIONS[prize].points:
                    abandon = 1 + self.threat(prize) / 3
                    for second in reach(prize, 5):
                        if second != prize:
                            more = abandon + self._leg(left, prize, second)[0]
                            note(host.dice + dice + more, host, prize, second)
        best: dict[tuple[str, ...], list[Campaign]] = {}
        for campaign in sorted(found.values(), key=lambda it: it.dice):
            best.setdefault(campaign.prizes, []).append(campaign)
        short = [it for ways in list(best.values())[:10] for it in ways[:3]]
        plans: list[tuple[Campaign, ...]] = [(it,) for it in short]
        plans += [
            (one, other)
            for one, other in combinations(short, 2)
            if one.host.uses.isdisjoint(other.host.uses)
            and set(one.prizes).isdisjoint(other.prizes)
        ]

        def cost(plan: tuple[Campaign, ...]) -> float:
            points = sum(REGIONS[prize].points for it in plan for prize in it.prizes)
            missing = max(0, self.wanted - points)
            return sum(it.dice for it in plan) + (18 + 4 * missing if missing else 0)

        return min(plans, key=cost, default=())

    def goal(self, companion: str, region: str) -> str:
        """Where a Companion who stands there should be."""
        if errand := self.errand(companion, region):
            return errand
        hosts = [it.host for it in self.campaigns]
        for host in hosts:
            if host.band == region and self.wanted > 0:
                return host.region
        guarding = region in PRIZES and self.game.units(FREE, region)
        if not hosts or guarding or any(region in (it.region, it.ally) for it in hosts):
            return region
        return min((it.region for it in hosts), key=distances(region).__getitem__)


_LAST: dict[object, Plan] = {}


def plan_for(game: War) -> Plan:
    """One action asks several questions of the same position, so the last plan is kept."""
    tables: list[dict[str, Any]] = [*game.forces.values(), game.moved]
    tables += [game.reinforcements, game.steps, game.captured]
    facts = game.active, game.sieges, game.turn
    key = facts, *(tuple(it.items()) for it in tables)
    if key not in _LAST:
        _LAST.clear()
        _LAST[key] = Plan(game.copy())
    return _LAST[key]
