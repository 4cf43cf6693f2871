"""A Free Peoples raider who goes straight for four victory points.

It is written from the rules alone, so that it shares no blind spot with the computer that it tests.
At each decision it prices, in dice, every way to bring an army to a Shadow City or Stronghold, and
spends its dice on the cheapest one or two campaigns that would win. Routine questions go to normal.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    BOROMIR,
    FIGURES,
    STRIDER,
    UNITS,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.actions import open_actions
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.characters import CROWNING, GWAIHIR, SWIFTER
from hornburg.games.war_of_the_ring.rules.decks.free_character import DEAD_MEN, ENTS
from hornburg.games.war_of_the_ring.rules.event_cards import GRANTS, bar_to_event
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally
from hornburg.games.war_of_the_ring.rules.groups import open_group, picks_for
from hornburg.games.war_of_the_ring.rules.movement import may_cross, unmoved
from hornburg.games.war_of_the_ring.rules.politics import diplomacy_options
from hornburg.games.war_of_the_ring.rules.recruiting import fillers, muster_options
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_UNITS, POINTS_TO_WIN, War
from hornburg.games.war_of_the_ring.rules.strength import army, open_battle
from hornburg.kernel import choice_id
from hornburg.opponents import Thinking

PRIZES = tuple(it for it, side in HOME.items() if side == SHADOW and REGIONS[it].points)
#: The dice that it would pay to make success e times as likely.
RISK = 6
#: The longest march that it considers, in dice.
REACH = 7
#: He is left in Fangorn to wake the Ents.
ENT_FRIEND = "meriadoc"
DAY_AND_NIGHT = "through-a-day-and-a-night"
ROUSED_BY = {"a-power-too-great": "elves", "power-of-tom-bombadil": "north", "red-arrow": "rohan"}
#: What spending each face gives up.
FACE_COST = {"event": 0.0, "muster": 0.5, "character": 1.0, "army-muster": 2.0, "will": 2.5}
#: The best first.
COMBAT_CARDS = (
    *("anduril", "ents-rage", "sudden-strike", "valour", "mighty-attack", "nameless-wood"),
    *("servant-of-the-secret-fire", "charge", "brave-stand", "no-quarter", "confusion"),
    *("daylight", "shield-wall", "fateful-strike"),
)
DEFENCES = ("advantageous-position", "daylight", "shield-wall", "confusion")


# Odds


class Might(NamedTuple):
    strength: int
    units: int
    leadership: int
    captains: int


@cache
def might(force: Force) -> Might:
    count = tally(force)
    units, leadership = min(5, count.units), min(5, count.leadership)
    return Might(min(12, count.strength), units, leadership, min(2, count.captains))


@cache
def _hits(dice: int, rerolls: int, faces: int) -> tuple[float, ...]:
    """The chance of each number of hits. A re-roll is counted as tied to one die."""
    chances = [1.0]
    for die in range(dice):
        miss = (1 - faces / 6) ** (2 if die < rerolls else 1)
        chances = [
            a * miss + b * (1 - miss) for a, b in zip([*chances, 0], [0, *chances], strict=True)
        ]
    return tuple(chances)


@cache
def _wounded(side: Might, hits: int) -> Might:
    left = max(0, side.strength - hits)
    return Might(left, min(side.units, left), side.leadership, side.captains)


@cache
def odds(ours: Might, theirs: Might, siege: bool) -> tuple[float, float, float]:
    """Of a fight to the end: the chance to win, and on a win the rounds and the strength left."""
    if ours.strength <= 0 or theirs.strength <= 0:
        return float(ours.strength > 0), 0, max(0, ours.strength)
    dealt = _hits(min(5, ours.units + ours.captains), ours.leadership, 1 if siege else 2)
    taken = _hits(theirs.units, theirs.leadership, 2)
    survivors = [(_wounded(ours, it), chance) for it, chance in enumerate(taken[: ours.strength])]
    win = rounds = left = 0.0
    for hits, chance in enumerate(dealt):
        enemy = _wounded(theirs, hits)
        for us, other in survivors[not hits :]:
            after = odds(us, enemy, siege)
            share = chance * other * after[0]
            win, rounds, left = win + share, rounds + share * after[1], left + share * after[2]
    decisive = 1 - dealt[0] * taken[0]
    return win / decisive, rounds / win + 1 / decisive, left / win


def price(chance: float) -> float:
    return -RISK * math.log(max(chance, 1e-4))


# Plans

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


def _roads(prize: str, foes: Foes) -> dict[str, tuple[float, str]]:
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
        return {it: _roads(it, self.foes) for it in PRIZES if it not in self.game.captured}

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
        self._legs[ours, origin, prize] = dice, _wounded(ours, ours.strength - round(left) + 1)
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


# Orders


class Order(NamedTuple):
    worth: float
    action: str
    #: The region, nation, figure or card that it starts from, and the region where it ends.
    subject: str = ""
    target: str = ""


def army_orders(game: War, plan: Plan) -> Iterator[Order]:
    for campaign in plan.campaigns:
        host, prize = campaign.host, campaign.prizes[0]
        origin, step, worth = host.region, plan.roads[prize][host.region][1], 8.0
        if host.ally:
            origin, step = host.ally, _roads(origin, plan.foes).get(host.ally, (0, origin))[1]
        force = plan.field_army(origin)
        peace = sum(game.steps[it] for it in tally(force).nations)
        if not host.ally and (host.recruits or peace > 1):
            continue
        if host.band and not host.ally:
            worth = 6
        if step == origin or (game.units(SHADOW, step) and not game.besieging(FREE, step)):
            if not peace and (step == prize or _field_odds(game, force, step) > 0.6):
                yield Order(worth + 3 + (step != origin), "attack", origin, step)
        elif may_cross(game, force, (step,)) == force:
            yield Order(worth + 5 * (step == prize) + campaign.dice / 100, "move", origin, step)
    # Spare moves bring stray troops to a conquest, or behind walls.
    busy = {region for it in plan.campaigns for region in it.host.uses}
    for origin in game.armies(FREE):
        if origin in busy or REGIONS[origin].points or origin in game.sieges:
            continue
        force = unmoved(game, FREE, origin)
        for step in ADJACENT[origin]:
            held = REGIONS[step].points and game.holder(step) == FREE and step not in game.sieges
            fits = game.units(FREE, step) + tally(force).units <= (
                MOST_UNITS if step in busy else 5
            )
            if held and fits and force and may_cross(game, force, (step,)) == force:
                yield Order(
                    9 if step in PRIZES else 2 + plan.threat(step) / 9, "move", origin, step
                )


def _field_odds(game: War, force: Force, region: str) -> float:
    return odds(might(force), might(game.force(SHADOW, region)), False)[0]


def nation_worth(plan: Plan, nation: str) -> float:
    for campaign in plan.campaigns:
        if nation in tally(campaign.host.force).nations:
            return 9 - campaign.dice / 100
    return {"gondor": 3.6, "elves": 3.8, "rohan": 3.4, "north": 3.2}.get(nation, 0)


def recruit_worth(plan: Plan, figure: str, region: str) -> float:
    elite = FIGURES[figure].kind == "elite"
    for campaign in plan.campaigns:
        host = campaign.host
        if region in (host.region, host.ally) and plan.game.units(FREE, region) < MOST_UNITS:
            leads = FIGURES[figure].kind == "leader" and tally(host.force).leadership < 4
            return (8 if host.recruits else 4.5) + elite + 0.5 * leads
    room = plan.game.units(FREE, region) < 5
    return 1 + elite / 2 + room * REGIONS[region].points * min(1.5, plan.threat(region) / 5)


def journeys(game: War, plan: Plan) -> Iterator[Order]:
    for region, force in sorted(game.forces[FREE].items()):
        for companion in tally(minus(force, game.moved.get(region, ()))).companions:
            goal = plan.goal(companion, region)
            if goal != region and not game.besieged(FREE, region):
                called = any(it.host.band == region for it in plan.campaigns)
                worth = 10 if companion == STRIDER else 9 if called else 3
                yield Order(worth, "move-companions", region, goal)


def card_worth(game: War, plan: Plan, card: str) -> float:
    if card in GRANTS:
        gains = [(it, slot[0]) for slot in GRANTS[card] for it in fillers(game, slot)]
        return 1.5 + max((recruit_worth(plan, *it) for it in gains), default=-2)
    if nation := ROUSED_BY.get(card):
        return 1 + (nation_worth(plan, nation) if game.steps[nation] else 2)
    if card == "wisdom-of-elrond":
        return 1 + max((nation_worth(plan, it) for it in game.steps if game.steps[it]), default=-1)
    if card in ENTS:
        ripe = any("orthanc" in it.prizes for it in plan.campaigns)
        ripe = ripe or game.units(SHADOW, "orthanc") < 3
        return 0 if "orthanc" in game.captured else 11 if ripe else 3
    if card in (GWAIHIR, SWIFTER, "book-of-mazarbul", "fear-fire-foes"):
        return max((it.worth for it in journeys(game, plan)), default=0)
    if card == DAY_AND_NIGHT:
        return max((it.worth + 2 for it in forced_marches(game, plan)), default=0)
    if card == DEAD_MEN:
        return 12 if game.where(STRIDER) else 0
    if card == "mirror-of-galadriel":
        crown = any(it[1] == "enter" for it in open_actions(game, FREE, "will"))
        return 12 if crown and "character" in game.dice[FREE] and game.die != "character" else 0
    if card == "faramirs-rangers":
        return 4 if game.units(FREE, "osgiliath") else 0
    fixed = {"grey-company": 5, "house-of-the-stewards": 5, "eomer": 4, "riders-of-theoden": 4}
    return fixed.get(card, 0)


def forced_marches(game: War, plan: Plan) -> Iterator[Order]:
    for order in army_orders(game, plan):
        if order.action == "move" and tally(plan.field_army(order.subject)).companions:
            for campaign in plan.campaigns:
                if campaign.host.region == order.subject and not campaign.host.ally:
                    far = plan.roads[campaign.prizes[0]].get(order.target, (0, order.target))[1]
                    clear = not game.units(SHADOW, far) and far != order.target
                    yield Order(order.worth + 4, "move", order.subject, far) if clear else order


def orders(game: War, plan: Plan, die: str) -> list[Order]:
    """All that the die can usefully do."""
    fellowship = game.fellowship
    found = [
        Order(0, "skip"),
        Order(2 if len(game.hands[FREE]) < 6 else 0.5, "draw"),
        Order(20, f"enter:{WHITE}"),
        Order(21, f"enter:{ARAGORN}"),
        Order(10 if STRIDER in fellowship.companions else 0, "separate"),
        # A Fellowship that stirs obliges the Shadow to give a die to the Hunt.
        Order(2.5 if fellowship.corruption < 6 else -1, "move-fellowship"),
        Order(1.5, "hide"),
        *journeys(game, plan),
    ]
    found += [
        it
        for it in army_orders(game, plan)
        if die != "character" or tally(plan.field_army(it.subject)).leadership
    ]
    found += [Order(nation_worth(plan, it[1]), "diplomacy") for it in diplomacy_options(game, FREE)]
    found += [Order(recruit_worth(plan, *it[1:]), "recruit") for it in muster_options(game, FREE)]
    found += [
        Order(worth, "play", it)
        for it in game.hands[FREE]
        if not bar_to_event(game, FREE, it, die) and (worth := card_worth(game, plan, it)) > 0
    ]
    legal = {choice_id(it[1:]) for it in open_actions(game, FREE, die)}
    return [it for it in found if it.action in legal]


# Answers. Each gives a choice id, or anything else to leave the question to normal.


def _best(game: War, worth: Callable[..., float]) -> str:
    real = [it for it in game.answers() if it[0] != "done"]
    return choice_id(max(real, key=lambda it: worth(*it[1:]))) if real else "done"


def _spend(game: War, plan: Plan) -> str:
    # Waiting makes the Shadow spend its dice before it sees the blow.
    near = {it for region in game.armies(FREE) for it in (region, *ADJACENT[region])}
    if "pass" in game.offer() and all(it in game.captured for it in near.intersection(PRIZES)):
        return "pass"
    best = {it: max(orders(game, plan, it)) for it in sorted(set(game.dice[FREE]))}
    die = max(best, key=lambda it: best[it].worth - FACE_COST[it])
    urgent = best[die].worth >= 11 and best[die].action in ("move", "attack")
    if f"ring:{die}" in game.offer() and best[die].worth < 6 and plan.dice < 11:
        face = _ring_face(game, plan)
        worth = max(orders(game, plan, face)).worth
        last = "pass" not in game.offer() and plan.dice < 3 + 2 * game.rings[FREE]
        if face != die and worth >= (8 if last else 11):
            return f"ring:{die}"
    return "pass" if "pass" in game.offer() and not urgent else f"die:{die}"


def _ring_face(game: War, plan: Plan) -> str:
    return max(("army-muster", "character"), key=lambda it: max(orders(game, plan, it)).worth)


def _army_order(game: War, plan: Plan, action: str, origin: str = "") -> Order:
    source = forced_marches if game.event == DAY_AND_NIGHT else army_orders
    offered = {it[1] for it in game.answers() if len(it) > 1}
    fitting = (
        it
        for it in source(game, plan)
        if it.action == action
        and (it.subject == origin and it.target in offered if origin else it.subject in offered)
    )
    return max(fitting, default=Order(0, ""))


def _members(game: War, plan: Plan) -> str:
    group = open_group(game)
    wanted = group.pool
    if group.purpose == "travel":
        goals = {it: plan.goal(it, group.region) for it in group.pool}
        lead = max(goals, key=lambda it: (goals[it] != group.region, it == STRIDER))
        wanted = tuple(it for it in group.pool if goals[it] == goals[lead])
    elif group.purpose in ("move", "advance"):
        wanted = minus(wanted, minus(wanted, plan.field_army(group.region))) or wanted
    return choice_id(picks_for(group, wanted)[0])


def _destination(game: War, plan: Plan) -> str:
    group = open_group(game)
    away = distances(plan.goal(group.picked[0], group.region))
    return _best(game, lambda it: -away[it])


def _fight_on(game: War, plan: Plan) -> str:
    battle = open_battle(game)
    ours, theirs = might(army(game, FREE)), might(army(game, SHADOW))
    if battle.kind != "siege":
        return "option:press" if odds(ours, theirs, False)[0] > 0.5 else "option:cease"
    elite = game.answers()[0][1]
    regular = elite.replace("elite", "regular")
    loss = 1 if game.reinforcements[regular] or game.casualties.get(regular) else 2
    now, later = (odds(_wounded(ours, it), theirs, True)[0] for it in (loss, 0))
    again = any(it in ("character", "army-muster", "will") for it in game.dice[FREE])
    haste = 1 + 2 * (not again) * (1 + (plan.wanted <= 2)) + plan.threat(battle.region) / 5
    return f"reduce:{elite}" if now > 0.2 and price(now) - price(later) < haste else "done"


def _combat_card(game: War, plan: Plan) -> str:
    battle = open_battle(game)
    if battle.attacker != FREE and battle.region not in PRIZES:
        # The best cards are kept for the conquests.
        spare = (it for it in game.answers()[:-1] if it[1] != DAY_AND_NIGHT)
        return next((choice_id(it) for it in spare if CARDS[it[1]].combat in DEFENCES), "done")
    held = {CARDS[it[1]].combat: it[1] for it in game.answers() if it[0] == "card"}
    return next((f"card:{held[it]}" for it in COMBAT_CARDS if it in held), "")


def _discard(game: War, plan: Plan) -> str:
    def worth(card: str) -> float:
        combat = CARDS[card].combat
        fights = 6 - COMBAT_CARDS.index(combat) / 4 if combat in COMBAT_CARDS else 0
        return max(fights, card_worth(game, plan, card), 6 * (card == DAY_AND_NIGHT))

    return _best(game, lambda it: -worth(it))


def _event(game: War, plan: Plan) -> str:
    choice = _best(game, lambda it: card_worth(game, plan, it))
    useful = choice != "done" and card_worth(game, plan, choice.removeprefix("card:")) > 0
    return choice if useful else "done"


def _or_done(region: str) -> str:
    return f"region:{region}" if region else "done"


def _onward(game: War, plan: Plan, action: str) -> str:
    target = _army_order(game, plan, action, str(game.asking[2])).target
    return next((choice_id(it) for it in game.answers() if it[1] == target), "")


ANSWERS: dict[str, Callable[[War, Plan], str]] = {
    "die.spend": _spend,
    "die.ring": lambda game, plan: f"die:{_ring_face(game, plan)}",
    "action.die": lambda game, plan: f"action:{max(orders(game, plan, game.die)).action}",
    "nation.advance": lambda game, plan: _best(game, lambda it: nation_worth(plan, it)),
    "nation.elrond": lambda game, plan: _best(game, lambda it: nation_worth(plan, it)),
    "recruit.muster": lambda game, plan: _best(game, lambda *it: recruit_worth(plan, *it)),
    "recruit.card": lambda game, plan: _best(game, lambda *it: recruit_worth(plan, *it)),
    "region.army": lambda game, plan: _or_done(_army_order(game, plan, "move").subject),
    "region.attacker": lambda game, plan: _or_done(_army_order(game, plan, "attack").subject),
    "region.move": lambda game, plan: _onward(game, plan, "move"),
    "route.march": lambda game, plan: _onward(game, plan, "move"),
    "region.attack": lambda game, plan: _onward(game, plan, "attack"),
    "region.travellers": lambda game, plan: _or_done(
        max(journeys(game, plan), default=Order(0, "")).subject
    ),
    "region.travel": _destination,
    "group.move": _members,
    "group.advance": _members,
    "group.travel": _members,
    "option.press": _fight_on,
    "option.extend": _fight_on,
    "number.reroll": lambda game, plan: choice_id(game.answers()[0]),
    "card.combat": _combat_card,
    "card.discard": _discard,
    "card.event": _event,
    "card.free": _event,
}
#: Answers that need no plan. Moria is on the Companions' shortest way to Lórien and Gondor.
HABITS = {
    "action.fellowship": "done",
    "group.separate": "all",
    "group.attack": "all",
    "region.separate": "region:moria",
    "region.dead-men": "region:pelargir",
    "number.dead-men": "number:3",
    "option.separate-or-move": "option:move",
    "option.withdraw": "option:withdraw",
    "option.white-rider": "option:yes",
    "deck.draw": "deck:free-strategy",
}


def pick(game: War, thinking: Thinking) -> Any:
    question = str(game.asking[0]).removeprefix("wotr.")
    choice = ""
    if thinking.seat == FREE:
        answer = ANSWERS.get(question)
        choice = answer(game, plan_for(game)) if answer else HABITS.get(question, "")
    if choice in game.offer():
        return choice
    return hornburg.opponent("normal", thinking.seed).pick(game)
