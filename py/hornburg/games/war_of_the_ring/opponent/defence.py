"""Where the Free Peoples expect the blow, from the Shadow's own reckoning of what is cheapest.

A defender is worth the dice that he would cost the enemy, times the chance that he comes there.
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
#: The percentage chance of an attack on a site that is far too dear.
_UNLIKELY = 10


class _Attacker(NamedTuple):
    #: An attack goes from certain to unlikely while the cost of each point goes from this much
    #: below the dearest point that he needs to this much above.
    doubt: int
    #: The cost of a march at which it matters half as much, since there is time to spare.
    distant: int
    #: What a point of his surviving strength is worth to him.
    credit: int

    def chance(self, excess: int) -> int:
        falling = (100 - _UNLIKELY) * (excess + self.doubt) // (2 * self.doubt)
        return max(_UNLIKELY, min(100, 100 - falling))

    def paid(self, excess: int) -> int:
        """The sum of `chance` over every cost up to this one, from an arbitrary start."""
        within = max(-self.doubt, min(self.doubt, excess))
        beyond = (excess - within) * self.chance(excess)
        return (beyond + (within + self.doubt) * (100 + self.chance(within)) // 2) // 100

    def haste(self, march: int) -> int:
        return 100 * self.distant // (self.distant + max(0, march - ORDER))

    def cost(self, armies: list[tuple[int, Muster]], garrison: Host, points: int) -> int:
        held = behind_walls(garrison) if points > 1 else garrison
        return min([march + fought(it, held, points > 1, self.credit)[0] for march, it in armies])


_SHADOW = _Attacker(90, 330, 15)


class Threat(NamedTuple):
    attacker: _Attacker
    points: int
    #: A percentage, which is less the more time there is.
    haste: int
    #: Those that could come, each with the cost of bringing it.
    armies: list[tuple[int, Muster]]
    #: The cost at which the attacker would as soon go elsewhere.
    par: int

    def _excess(self, garrison: Host) -> int:
        return (self.attacker.cost(self.armies, garrison, self.points) - self.par) // self.points

    def urgency(self, garrison: Host) -> int:
        """From 0 to 100: how likely the blow is, and how soon."""
        return self.attacker.chance(self._excess(garrison)) * self.haste // 100

    def worth(self, garrison: Host) -> int:
        """Of that garrison, against having none. The stronger it is, the less likely the blow."""
        manned, empty = (self.attacker.paid(self._excess(it)) for it in (garrison, _NOBODY))
        return (manned - empty) * self.points * self.haste // 100


def _dearest(costs: dict[str, int], missing: int) -> int:
    """What the last points of a victory should each cost."""
    prices = sorted(
        cost // REGIONS[at].points for at, cost in costs.items() for _ in range(REGIONS[at].points)
    )
    last = prices[missing - 1 : missing + 2] or prices[-1:]
    return sum(last) // max(1, len(last))


@lru_cache(maxsize=16)
def _threats(
    columns: tuple[Column, ...],
    sites: tuple[Site, ...],
    garrisons: tuple[Host, ...],
    missing: int,
) -> dict[str, Threat]:
    planner = Planner(sites, "")
    firsts = planner.firsts(Draft(0, missing, (), (), columns))
    dearest = _dearest({at: it.cost for at, it in firsts.items()}, missing)
    found = {}
    for site, garrison in zip(sites, garrisons, strict=True):
        region, first, points = site.region, firsts[site.region], REGIONS[site.region].points
        target = first.legs[-1].target
        coming = [it for leg in first.legs for it in leg.way.columns if it.real]
        coming.sort(key=lambda it: -it.power)
        coming += [it for it in planner.nearest(columns, region) if it not in coming][:1]
        armies = [gathered(target, tuple(coming[: it + 1])) for it in range(len(coming))]
        # The planner also counts on the troops who are near, and on those to be mustered.
        par = points * dearest - first.cost + _SHADOW.cost(armies, garrison, points)
        found[region] = Threat(_SHADOW, points, _SHADOW.haste(armies[0][0]), armies, par)
    return found


def threats_to_the_free(game: War) -> dict[str, Threat]:
    """By City and Stronghold."""
    columns = columns_in(game, {})
    missing = max(1, POINTS_TO_WIN[SHADOW] - game.points(SHADOW))
    sites = tuple(sites_in(game, False))
    garrisons = tuple([host_of(game, game.force(FREE, it.region)) for it in sites])
    return _threats(columns, sites, garrisons, missing) if columns else {}
