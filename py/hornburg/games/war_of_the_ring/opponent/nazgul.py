"""Where Nazgûl and Minions are worth most."""

from hornburg.games.war_of_the_ring.content.figures import (
    FIGURES,
    MOUTH,
    SARUMAN,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import SHADOW
from hornburg.games.war_of_the_ring.content.regions import ADJACENT
from hornburg.games.war_of_the_ring.opponent.analysis import (
    Analysis,
    Verdict,
    name_of,
)
from hornburg.games.war_of_the_ring.opponent.attacking import judge_attacker
from hornburg.games.war_of_the_ring.opponent.estimates import host_of
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.opponent.warfare import roosts
from hornburg.games.war_of_the_ring.rules.characters import (
    closed_to_minions,
    travellers,
    travellers_at,
    walk,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, plus, tally

#: The worth of a point of Leadership, by the army's distance from its objective.
_LEADING = (52, 38, 26, 17, 11, 6)


def _about_to_fight(analysis: Analysis, region: str) -> bool:
    return judge_attacker(analysis, region, "attack", "")[0] > 100


def _roosts(analysis: Analysis) -> dict[str, int]:
    """By army: the worth of each point of Leadership that it can use."""
    if analysis.conquest:
        return roosts(analysis, analysis.conquest)
    found = {}
    for region in analysis.game.armies(SHADOW):
        objective, units = analysis.objective(region), analysis.game.units(SHADOW, region)
        if objective and not analysis.game.besieged(SHADOW, region):
            worth = _LEADING[min(objective.road[region] // MARCH, len(_LEADING) - 1)]
            if objective.road[region] < 3 * MARCH and _about_to_fight(analysis, region):
                worth = _LEADING[0] - 8 * (region not in analysis.game.sieges)
            if region == objective.region:
                worth += 8 * min(5, tally(analysis.foes(region)).strength)
            found[region] = worth * min(units, 5) // 5 * analysis.style.leadership // 100
    return found


#: In tenths of a die: how near a raid is when Nazgûl join the garrison.
_IMMINENT = 10
#: The cards that go on to order an army with a Nazgûl, and whether he must be the Witch-king.
_ORDERED_BY = {"ringwraiths-are-abroad": False, "black-captain-commands": True}


def _next_to_attack(analysis: Analysis) -> str:
    attacks = [(judge_attacker(analysis, it, "attack", "")[0], it) for it in analysis.once(_roosts)]
    worth, region = max(attacks, default=(0, ""))
    return region if worth > 100 else ""


def _watchtowers(analysis: Analysis) -> list[str]:
    """Its own settlements that are about to be attacked, where Leadership tells as well."""
    marches = analysis.danger.marches if analysis.danger else {}
    return [it for it, march in marches.items() if analysis.own(it) and march <= _IMMINENT]


def _worth_of_roost(analysis: Analysis, region: str, force: Force) -> int:
    game, count = analysis.game, tally(force)
    worth = 0
    if each := analysis.once(_roosts).get(region):
        led = min(count.units, host_of(game, force).leadership)
        worth = each * led + (25 if led and count.units > 4 else 0)
        if count.minions:
            foes = max(tally(analysis.foes(it)).strength for it in (region, *ADJACENT[region]))
            worth += each * (WITCH_KING in force) - 150 * (count.strength < min(4, foes + 1))
    if count.units and region in analysis.once(_watchtowers):
        worth += analysis.guard(region, force) // 2 - 250 * bool({*count.minions} - {SARUMAN})
    if game.event in _ORDERED_BY and region == analysis.once(_next_to_attack):
        worth += 200 * (WITCH_KING in force if _ORDERED_BY[game.event] else count.nazgul > 0)
    if region == game.fellowship.region and count.nazgul:
        sought = game.event in ("nazgul-search", "nazgul-strike")
        hunting = 15 + analysis.taint * 2 // 5
        if analysis.style.reckons:
            hunting = 10 + analysis.re_roll - 50 * (WITCH_KING in force and not count.units)
        worth += 400 if sought else hunting * bool(analysis.steps_to_gate)
    return worth


def landing(analysis: Analysis, forces: dict[str, Force], figures: Force, region: str) -> int:
    there = forces.get(region, ())
    together = analysis.once(_worth_of_roost, region, plus(there, figures))
    return together - analysis.once(_worth_of_roost, region, there)


def flights(analysis: Analysis, how: str) -> list[tuple[int, str, str, str]]:
    """The moves worth making, as (gain, figure, from, to), each allowing for those before it."""
    game, seat = analysis.game, analysis.seat
    forces = dict(game.forces[SHADOW])
    fliers = [
        (it, at) for at in travellers_at(game, seat, how) for it in travellers(game, seat, at, how)
    ]
    worths = analysis.once(_roosts)
    places = sorted(worths, key=lambda it: -worths[it])[:5]
    places += [it for it in analysis.once(_watchtowers) if it not in places]
    if (ring := game.fellowship.region) and not closed_to_minions(game, ring):
        places.append(ring)
    found = []
    while fliers:
        options = [(0, "", "", "")]
        for figure, origin in dict.fromkeys(fliers):
            left = minus(forces[origin], [figure])
            loss = landing(analysis, {origin: left}, (figure,), origin)
            reach = walk(game, SHADOW, origin, FIGURES[MOUTH].level) if figure == MOUTH else places
            options += [
                (landing(analysis, forces, (figure,), it) - loss, figure, origin, it)
                for it in places
                if it != origin and it in reach
            ]
        gain, figure, origin, target = flight = max(options)
        if gain < 8:
            break
        found.append(flight)
        fliers.remove((figure, origin))
        forces[origin] = minus(forces[origin], [figure])
        forces[target] = plus(forces.get(target, ()), [figure])
    return found


def why_there(analysis: Analysis, region: str) -> str:
    if region == analysis.game.fellowship.region:
        return "A Nazgûl in the Fellowship's region sharpens the Hunt."
    return f"Leadership will give the army in {name_of(region)} its re-rolls."


def best_flights(analysis: Analysis, how: str) -> Verdict:
    found = analysis.once(flights, how)
    if not found:
        return -10, "The Nazgûl are already where they are needed."
    return sum(it[0] for it in found), why_there(analysis, found[0][3])
