"""Where the Free Peoples expect the blow, from the Shadow's own reckoning of what is cheapest.

A defender is worth the dice that he would cost the Shadow, times the chance that it comes there.
"""

from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.opponent.assaults import ORDER
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, host_of
from hornburg.games.war_of_the_ring.opponent.expeditions import Column, Muster, fought, gathered
from hornburg.games.war_of_the_ring.opponent.planner import Draft, Planner
from hornburg.games.war_of_the_ring.opponent.survey import Site, columns_in, sites_in
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War

_NOBODY = Host(0, 0, 0, 0)
#: The chance that a site is attacked falls from certain to `_UNLIKELY` percent while its cost for
#: each point goes from this much below the dearest point that the Shadow needs to this much above.
_DOUBT, _UNLIKELY = 90, 10
#: The cost of the Shadow's march at which it matters half as much, since there is time to spare.
_DISTANT = 330
#: What the Shadow's survivors are worth to it.
_CREDIT = 15


def _chance(excess: int) -> int:
    return max(_UNLIKELY, min(100, 100 - (100 - _UNLIKELY) * (excess + _DOUBT) // (2 * _DOUBT)))


def _paid(excess: int) -> int:
    """The sum of `_chance` over every cost up to this one, from an arbitrary start."""
    within = max(-_DOUBT, min(_DOUBT, excess))
    beyond = (excess - within) * _chance(excess)
    return (beyond + (within + _DOUBT) * (100 + _chance(within)) // 2) // 100


def _cost(armies: list[tuple[int, Muster]], garrison: Host, walls: bool) -> int:
    held = behind_walls(garrison) if walls else garrison
    return min([march + fought(it, held, walls, _CREDIT)[0] for march, it in armies])


class Threat(NamedTuple):
    points: int
    #: A percentage, which is less the more time there is.
    haste: int
    #: A smaller army and greater ones, each with the cost of bringing it.
    armies: list[tuple[int, Muster]]
    #: The cost at which the Shadow would as soon go elsewhere.
    par: int

    def _excess(self, garrison: Host) -> int:
        return (_cost(self.armies, garrison, self.points > 1) - self.par) // self.points

    def urgency(self, garrison: Host) -> int:
        """From 0 to 100: how likely the blow is, and how soon."""
        return _chance(self._excess(garrison)) * self.haste // 100

    def worth(self, garrison: Host) -> int:
        """Of that garrison, against having none. The stronger it is, the less likely the blow."""
        paid = _paid(self._excess(garrison)) - _paid(self._excess(_NOBODY))
        return paid * self.points * self.haste // 100


@lru_cache(maxsize=16)
def _threats(
    columns: tuple[Column, ...],
    sites: tuple[Site, ...],
    garrisons: tuple[Host, ...],
    missing: int,
) -> dict[str, Threat]:
    planner = Planner(sites, "")
    firsts = planner.firsts(Draft(0, missing, (), (), columns))
    prices = [
        it.cost // REGIONS[at].points
        for at, it in firsts.items()
        for _ in range(REGIONS[at].points)
    ]
    dearest = prices[missing - 1 : missing + 2] or prices[-1:]
    found = {}
    for site, garrison in zip(sites, garrisons, strict=True):
        region, first, points = site.region, firsts[site.region], REGIONS[site.region].points
        target = first.legs[-1].target
        coming = [it for leg in first.legs for it in leg.way.columns if it.real]
        coming.sort(key=lambda it: -it.power)
        coming += [it for it in planner.nearest(columns, region) if it not in coming][:1]
        armies = [gathered(target, tuple(coming[: it + 1])) for it in range(len(coming))]
        haste = 100 * _DISTANT // (_DISTANT + max(0, armies[0][0] - ORDER))
        # The planner also counts on the troops who are near, and on those to be mustered.
        more = first.cost - _cost(armies, garrison, target.walls)
        found[region] = Threat(points, haste, armies, points * sum(dearest) // len(dearest) - more)
    return found


def threats_in(game: War) -> dict[str, Threat]:
    """By City and Stronghold."""
    columns = columns_in(game, {})
    missing = max(1, POINTS_TO_WIN[SHADOW] - game.points(SHADOW))
    sites = tuple(sites_in(game, False))
    garrisons = tuple([host_of(game, game.force(FREE, it.region)) for it in sites])
    return _threats(columns, sites, garrisons, missing) if columns else {}
