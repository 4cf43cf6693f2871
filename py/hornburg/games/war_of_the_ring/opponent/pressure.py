"""The armies that bear on a settlement by their nearness alone, and a garrison's worth there."""

from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import (
    SARUMAN,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    MOST_BESIEGED,
)

#: How much an enemy army matters, by its distance.
_LOOMING = (100, 100, 85, 60, 40, 25, 12)
#: The greatest strength against which a few units left behind can hold a conquest.
_RAIDERS = 4


class Pressure(NamedTuple):
    #: The enemy strength that bears on a settlement.
    power: int
    #: From 0 to 100: how soon a real army could be there, and how soon any could.
    urgency: int
    raid: int


@lru_cache(maxsize=4096)
def _bearing(
    region: str, power: int, share: int, held: tuple[str, ...], sight: int
) -> list[tuple[str, int, int, int]]:
    """One army's pressure on each settlement that it could come for. The nearest feel it most."""
    away, found = distances(region), []
    for site in held:
        if away[site] <= sight:
            weight = _LOOMING[away[site]] * share // 100
            if any(away[it] < away[site] for it in held):
                weight = weight * 2 // 3
            found.append((site, power * weight, weight * min(7, power) // 7, weight**2 // 100))
    return found


@lru_cache(maxsize=64)
def pressures_on(
    threats: tuple[tuple[str, int, int], ...], held: tuple[str, ...], sight: int
) -> dict[str, Pressure]:
    totals: dict[str, tuple[int, int, int]] = {}
    for threat in threats:
        for site, power, urgency, raid in _bearing(*threat, held, sight):
            if before := totals.get(site):
                power += before[0]
                urgency, raid = max(urgency, before[1]), max(raid, before[2])
            totals[site] = power, urgency, raid
    return {site: Pressure(it[0] // 100, *it[1:]) for site, it in sorted(totals.items())}


class Post(NamedTuple):
    """A settlement under pressure, as far as the worth of a garrison there goes."""

    site: str
    side: str
    pressure: Pressure
    invaded: bool
    stakes: int
    #: The style's worth of a garrison, and that of Saruman's die.
    garrison: int
    extra_die: int


@lru_cache(maxsize=4096)
def worth_of_garrison(post: Post, force: Force) -> int:
    site, (power, urgency, raid), count = post.site, post.pressure, tally(force)
    if not count.units:
        return 0
    walls = site in STRONGHOLDS
    units = min(count.units, MOST_BESIEGED) if walls else count.units
    body = 100 * (units + min(units, count.elites))
    enough = power * (60 if walls else 100) + 100
    worth = min(body, enough) + max(0, body - enough) // 6
    worth += 60 * min(count.leadership, units) + 40 * min(count.captains, max(0, 5 - units))
    worth = worth * urgency * post.garrison // (10_000 if walls else 25_000)
    if post.side == SHADOW:
        worth //= 5 if HOME[site] == FREE else 1 if post.invaded else 3
        if HOME[site] == FREE and 0 < power <= _RAIDERS:
            worth += raid * 110 * min(count.strength, power) // (100 * power)
    worth += raid * (120 if walls else 55) // 100
    if walls and post.invaded:
        worth += raid * (post.extra_die // 2 if SARUMAN in force else 100) // 100
    return worth * post.stakes // 100
