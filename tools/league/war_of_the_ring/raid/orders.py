"""What each die and card could do for the plan."""

from collections.abc import Iterator
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    FIGURES,
    STRIDER,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS
from hornburg.games.war_of_the_ring.rules.actions import open_actions
from hornburg.games.war_of_the_ring.rules.characters import GWAIHIR, SWIFTER
from hornburg.games.war_of_the_ring.rules.decks.free_character import DEAD_MEN, ENTS
from hornburg.games.war_of_the_ring.rules.event_cards import GRANTS, bar_to_event
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, tally
from hornburg.games.war_of_the_ring.rules.movement import may_cross, unmoved
from hornburg.games.war_of_the_ring.rules.politics import diplomacy_options
from hornburg.games.war_of_the_ring.rules.recruiting import fillers, muster_options
from hornburg.games.war_of_the_ring.rules.state import MOST_UNITS, War
from hornburg.kernel import choice_id
from tools.league.war_of_the_ring.raid.odds import might, odds
from tools.league.war_of_the_ring.raid.plans import PRIZES, Plan, roads_to

DAY_AND_NIGHT = "through-a-day-and-a-night"
ROUSED_BY = {"a-power-too-great": "elves", "power-of-tom-bombadil": "north", "red-arrow": "rohan"}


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
            origin, step = host.ally, roads_to(origin, plan.foes).get(host.ally, (0, origin))[1]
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
