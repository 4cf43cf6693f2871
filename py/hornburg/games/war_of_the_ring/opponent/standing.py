"""The worth of having an army in a region, apart from where the plan would take it."""

from hornburg.games.war_of_the_ring.content.figures import (
    SARUMAN,
)
from hornburg.games.war_of_the_ring.content.nations import SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.analysis import (
    DECISIVE,
    LIFE,
    Analysis,
    Verdict,
    name_of,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, plus, tally
from hornburg.games.war_of_the_ring.rules.state import (
    MOST_DICE,
    MOST_UNITS,
)

#: The worth of each point of strength that keeps raiders shut in their Stronghold.
_PENNING = 70


def _exposure(analysis: Analysis, region: str, force: Force) -> int:
    """What the force stands to lose in the open beside a stronger enemy."""
    power = tally(force).strength
    if not power or analysis.strongest_neighbours.get(region, 0) <= power + 2:
        return 0
    sheltered = region in STRONGHOLDS and analysis.game.holder(region) == analysis.side
    return 0 if sheltered else min(power, 3) * LIFE[analysis.side] // 2


def lasting_prize(analysis: Analysis, region: str, power: int) -> int:
    """A settlement that the enemy can take straight back costs him little more than a die."""
    worth = analysis.prize(region)
    fleeting = (
        region not in STRONGHOLDS and analysis.strongest_neighbours.get(region, 0) > power + 2
    )
    return worth // 3 if fleeting and worth < DECISIVE else worth


def _harrying(analysis: Analysis, force: Force) -> int:
    """Shadow units in the Fellowship's region give the Hunt a re-roll."""
    hunting = analysis.side == SHADOW and analysis.steps_to_gate and tally(force).units
    if not hunting:
        return 0
    return analysis.re_roll if analysis.style.reckons else analysis.taint // 2


def _pens(analysis: Analysis, region: str) -> bool:
    """Whether a siege there keeps raiders in, at home or in a Stronghold that they have taken."""
    taken = analysis.raided and region in analysis.game.captured
    return (taken or region in analysis.lairs) and not analysis.stand


def worth_of_standing(analysis: Analysis, region: str, force: Force) -> int:
    """The worth of having the force there, apart from the plan."""
    if not force:
        return 0
    worth = analysis.station(region, force)
    if worth > 0 and analysis.conquest and region in analysis.guards:
        # The rest of an army will march sooner or later, so it counts for little as a garrison.
        guards = plus(analysis.guards[region], (SARUMAN,) * (SARUMAN in force))
        worth = min(worth, (worth + 5 * analysis.station(region, guards)) // 6)
    if region == analysis.game.fellowship.region:
        worth += _harrying(analysis, force)
    if analysis.game.besieging(analysis.side, region):
        garrison = tally(analysis.foes(region)).strength
        count = tally(force)
        if count.units and analysis.conquest:
            worth += 60 + 8 * min(count.strength, 2 * garrison + 2)
            worth += _PENNING * min(count.strength, garrison + 3) * _pens(analysis, region)
        elif count.units:
            worth += 60 + 32 * min(count.strength, 2 * garrison + 2)
            worth += 20 * min(count.leadership, count.units, MOST_DICE)
    return worth - _exposure(analysis, region, force)


def worth_held(analysis: Analysis, region: str) -> int:
    return worth_of_standing(analysis, region, analysis.own(region))


def judge_refuge(analysis: Analysis, region: str, force: Force) -> Verdict:
    """A region to retreat to."""
    together = plus(analysis.own(region), force)
    worth = worth_of_standing(analysis, region, together) - worth_held(analysis, region)
    worth += 5 * tally(analysis.own(region)).units - 40 * max(0, tally(together).units - MOST_UNITS)
    return worth, f"The army is worth more alive in {name_of(region)}."
