"""The search for the cheapest sets of expeditions that make up the Shadow's ten points."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.estimates import strength
from hornburg.games.war_of_the_ring.opponent.expeditions import (
    Column,
    Expedition,
    Target,
    expedition,
)
from hornburg.games.war_of_the_ring.opponent.survey import Site, target_at
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.state import HOME

#: They are decided on in this order, and one's survivors can serve in a later one.
_THEATRES = (
    ("helms-deep", "edoras"),
    ("dale", "woodland-realm", "erebor"),
    ("pelargir", "dol-amroth", "minas-tirith"),
    ("lorien",),
    ("rivendell", "the-shire", "grey-havens"),
)
#: Each City with the Stronghold that lies beyond it.
_GATES = (("pelargir", "dol-amroth"), ("dale", "erebor"), ("the-shire", "grey-havens"))
#: The worth of a point of strength that survives, with a further task and without.
NEEDED, SPARE = 28, 5
#: How many columns are considered for a target, and how many points more than are missing.
_MOST_COLUMNS, _SPARE_POINTS = 5, 5
#: A plan that is dearer than the best by this much has no say.
_MOST_PLANS, DEARER = 3, 220
#: The most that a point is worth winning back after the first site.
_FURTHER = 250
#: The percentage that the style's favourite front takes off a cost.
_WHIM = 8
#: In hundredths: the strength that a garrison gains with each move of warning, and what it forgoes
#: for each step that its nation is from war.
_MUSTERED, _ASLEEP = 75, 150


class Leg(NamedTuple):
    target: Target
    way: Expedition


class Draft(NamedTuple):
    cost: int
    missing: int
    taken: tuple[str, ...]
    legs: tuple[Leg, ...]
    columns: tuple[Column, ...]


class _Nearness(dict[Column, int]):
    """How well each column is placed to serve against one site. Less is better."""

    def __init__(self, site: Site) -> None:
        self.away, self.need = distances(site.port), 2 * strength(site.garrison) + 3

    def __missing__(self, it: Column) -> int:
        found = self[it] = (
            (self.away[it.region] + 1) * 1000 // min(self.need, it.power + it.levies // 2 + 1)
        )
        return found


def _with_claims(draft: Draft, claimed: dict[str, int]) -> Draft:
    columns = [
        it._replace(claim=claimed[it.region]) if it.real and it.claim != claimed[it.region] else it
        for it in draft.columns
    ]
    return draft._replace(columns=tuple(columns))


def _rank(draft: Draft) -> int:
    """Of two drafts that cost the same, the better leaves more for the theatres to come."""
    return draft.cost - sum([it.claim for it in draft.columns])


class Planner:
    def __init__(self, sites: tuple[Site, ...], front: str) -> None:
        self.sites, self.front = {it.region: it for it in sites}, front
        self.nearness = {it.region: _Nearness(it) for it in sites}

    def nearest(self, columns: tuple[Column, ...], region: str) -> tuple[Column, ...]:
        return tuple(sorted(columns, key=self.nearness[region].__getitem__)[:_MOST_COLUMNS])

    def extended(self, draft: Draft, region: str, credit: int) -> Draft:
        site, nation, away = self.sites[region], SETTLEMENTS[region], distances(region)
        near = self.nearest(draft.columns, region)
        more = 0
        if site.reserves:
            # The defenders muster while the army marches, the sooner if their nation was attacked.
            blows = sum([1 + REGIONS[it].points for it in draft.taken if SETTLEMENTS[it] == nation])
            warning = 1 if site.port != region else away[near[0].region] + (not near[0].real)
            warning += near[0].power < self.nearness[region].need
            more = min(4, warning) * _MUSTERED - _ASLEEP * max(0, site.steps - blows)
            more = max(0, min(site.reserves, more // 100))
        cleared = tuple(sorted([it for it in draft.taken if away[it] <= 3]))
        target = target_at(site, cleared, more)
        way = expedition(target, near, credit)
        columns = [it for it in draft.columns if it not in way.columns]
        fight = way.fight
        if (left := (fight.left + 5) // 10 - 1) > 0:
            elites = min(fight.elites, left // 2)
            columns.append(Column(region, left - 2 * elites, elites, fight.leadership, real=False))
        cost = (way.cost + site.toll) * (100 - _WHIM * (nation == self.front)) // 100
        return Draft(
            draft.cost + cost,
            draft.missing - REGIONS[region].points * (HOME[region] == FREE),
            (*draft.taken, region),
            (*draft.legs, Leg(target, way)),
            tuple(columns),
        )

    def recovering(self, draft: Draft, worth: int) -> Draft:
        """With each of its own sites that is cheaper to win back than `worth` for each point."""
        left = [it for it in self.sites if HOME[it] == SHADOW]
        while left and draft.columns:
            tried = [self.extended(draft, it, SPARE) for it in left]
            prices = [(it.cost - draft.cost) // REGIONS[it.taken[-1]].points for it in tried]
            if min(prices) > worth:
                break
            draft = tried[prices.index(min(prices))]
            left.remove(draft.taken[-1])
            # Once one is won back, the next matters less.
            worth = min(worth, _FURTHER)
        return draft

    def is_shut(self, draft: Draft, region: str) -> bool:
        """By land, the way to Dol Amroth is through Pelargir."""
        if region != "dol-amroth" or "pelargir" not in self.sites or "pelargir" in draft.taken:
            return False
        away = distances(region)
        return self.sites[region].port == region and all(
            away[it.region] > 2 for it in draft.columns
        )

    def firsts(self, blank: Draft) -> dict[str, Draft]:
        """Each site as if it came first, the cheapest for its points first."""
        firsts = {it: self.extended(blank, it, SPARE) for it in self.sites if HOME[it] == FREE}
        for city, site in _GATES:
            if city in firsts and site in firsts:
                both = self.extended(blank, city, NEEDED)
                both = self.extended(both, site, SPARE) if both.columns else firsts[site]
                both = both._replace(cost=both.cost * 2 // 3)
                if both.cost < firsts[site].cost or self.is_shut(blank, site):
                    firsts[site] = both
        order = sorted(firsts, key=lambda it: firsts[it].cost // REGIONS[it].points)
        return {it: firsts[it] for it in order}

    def likely(self, blank: Draft) -> dict[str, Draft]:
        found, points = {}, 0
        for region, first in self.firsts(blank).items():
            if points < blank.missing + _SPARE_POINTS:
                found[region] = first
                points += REGIONS[region].points
        return found

    def claims(self, blank: Draft, firsts: list[Draft]) -> dict[str, int]:
        """By region: how much dearer the easiest of these Strongholds is without that column."""
        first = min(
            (it for it in firsts if it.taken[-1] in STRONGHOLDS),
            key=lambda it: it.cost,
            default=None,
        )
        if first is None:
            return {}
        found, cost = {}, sum(it.way.cost for it in first.legs)
        for column in [it for leg in first.legs for it in leg.way.columns if it.real]:
            draft = blank._replace(columns=tuple([it for it in blank.columns if it != column]))
            for region in first.taken if draft.columns else ():
                credit = SPARE if region in STRONGHOLDS else NEEDED
                draft = self.extended(draft, region, credit) if draft.columns else draft
            found[column.region] = max(0, min(240, draft.cost - cost)) // 50 * 40
        return found

    def through(self, draft: Draft, theatre: list[str]) -> list[Draft]:
        """The draft with each set of these sites, in its best order."""
        found, edge = [draft], [draft]
        for _ in theatre:
            best: dict[tuple[frozenset[str], int], Draft] = {}
            for before in edge:
                left = [it for it in theatre if it not in before.taken]
                for region in left if before.missing > 0 and before.columns else ():
                    if self.is_shut(before, region):
                        continue
                    # A City is often best taken in passing, by an army with more to do.
                    passing = region not in STRONGHOLDS and len(left) > 1 and before.missing > 1
                    for credit in (SPARE, NEEDED)[: 1 + passing]:
                        after = self.extended(before, region, credit)
                        key = frozenset(after.taken), credit
                        if key not in best or _rank(after) < _rank(best[key]):
                            best[key] = after
            edge = list(best.values())
            found += edge
        return found

    def search(self, blank: Draft) -> list[Draft]:
        """The cheapest plans first. If none reaches ten points, those that come nearest."""
        likely, drafts, whole = self.likely(blank), [blank], list[Draft]()
        points = sum(REGIONS[it].points for it in likely)
        theatres = [[it for it in sites if it in likely] for sites in _THEATRES]
        theatres = [it for it in theatres if it]
        claims = [self.claims(blank, [likely[it] for it in sites]) for sites in theatres[1:]]
        for index, theatre in enumerate(theatres):
            points -= sum(REGIONS[it].points for it in theatre)
            claimed = {
                it.region: max([later.get(it.region, 0) for later in claims[index:]], default=0)
                for it in blank.columns
            }
            grown = [
                it for draft in drafts for it in self.through(_with_claims(draft, claimed), theatre)
            ]
            grown.sort(key=_rank)
            whole += [it for it in grown if it.missing <= 0]
            bound = min([it.cost for it in whole], default=1 << 20) + DEARER
            cheapest = {it.missing: it for it in reversed(grown) if 0 < it.missing <= points}
            drafts = [it for it in cheapest.values() if it.cost + 150 * it.missing < bound]
        unlike: dict[frozenset[str], Draft] = {}
        for draft in sorted(whole, key=lambda it: it.cost):
            if not any(it <= {*draft.taken} for it in unlike):
                unlike[frozenset(draft.taken)] = draft
        return list(unlike.values())[:_MOST_PLANS]
