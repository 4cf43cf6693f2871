"""Strong's plans for the Shadow's ten points, each with what it should still cost in dice.

An order or a recruit is worth what it takes off that cost. The few cheapest plans all have a say,
so what they agree on is done first, and a small change in the position turns no army round.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import SHADOW
from hornburg.games.war_of_the_ring.opponent.campaign import Objective, Plan
from hornburg.games.war_of_the_ring.opponent.expeditions import (
    Column,
    Expedition,
    Target,
    priced,
)
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.opponent.planner import (
    DEARER,
    NEEDED,
    SPARE,
    Draft,
    Leg,
    Planner,
)
from hornburg.games.war_of_the_ring.opponent.survey import Site, columns_in, losses_in, sites_in
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War

#: The say of an expedition against a raider's Stronghold, and the most that it may cost: to lay the
#: siege, and to end it.
_CONTAINING, _SHUTTING_IN, _CRUSHING = 220, 950, 750
#: The farthest that an army is sent on one, and the greatest toll that it brushes aside.
_MOST_MOVES, _PICKET = 4, 24
#: With more points missing than this, ten are never nearer than a settlement of its own.
_WITHIN_REACH = 5
#: At this price for a point of its own, it lifts any siege.
_DESPERATE = 1000


class Task(NamedTuple):
    """An expedition of one of the plans."""

    #: The percentage of the say that it has. Winning back a settlement has more than the whole.
    share: int
    target: Target
    way: Expedition
    credit: int

    def toll(self, origin: str, end: str) -> int:
        """What the plan allows for that one move, with the fight for it."""
        return self.target.march(origin) - self.target.march(end)

    def is_served(self, origin: str, end: str) -> bool:
        """Whether that move brings a column nearer to the target, or joins it to another."""
        nearer = self.target.march(end) < self.target.march(origin)
        return nearer or any(it.region == end for it in self.way.columns)

    def gain(self, gone: str, *new: Column) -> int:
        """What it saves if the column in that region gives way to these."""
        columns = [it for it in self.way.columns if it.region != gone or not it.real]
        return self.way.net - priced(self.target, (*columns, *new), self.credit).net


class Aims(NamedTuple):
    #: Whether the Corsairs can sail.
    can_sail: bool
    #: The nation that it would rather attack.
    front: str
    #: What it would pay to win back a point of its own.
    recovering: int
    #: The Strongholds from which a raid is feared.
    lairs: tuple[str, ...]
    #: Whether the enemy is bent on raiding, and so musters little for his garrisons.
    raided: bool


def _in_the_open(site: Site) -> Site:
    """There is no time to go round a picket, nor to gather more than will overawe the garrison."""
    blocks = tuple([(at, toll if toll > _PICKET else MARCH // 2) for at, toll in site.blocks])
    host = site.garrison.after(1)._replace(leadership=1, captains=0)
    return site._replace(blocks=blocks, garrison=host, walls=False, reserves=0)


def _containing(draft: Draft, lairs: list[Site]) -> Draft:
    """With a siege of each. To lay one takes only an army that they dare not meet in the open."""
    for site in lairs:
        away = distances(site.region)
        free = [it for it in draft.columns if it.region == site.region or not it.besieging]
        # A handful is not worth the dice of a long march.
        near = [it for it in free if it.real and away[it.region] <= min(_MOST_MOVES, it.power - 1)]
        if not near:
            continue
        aim = site if site.besieged else _in_the_open(site)
        # The raiders muster as fast as the Shadow could, so nobody waits for recruits.
        ready = draft._replace(columns=tuple([it._replace(levies=0) for it in near]))
        tried = Planner((aim,), "").extended(ready, site.region, SPARE)
        if tried.cost - draft.cost <= (_CRUSHING if site.besieged else _SHUTTING_IN):
            # The besiegers will not be free for a long time.
            sent = {it.region for it in tried.legs[-1].way.columns}
            others = tuple([it for it in draft.columns if it.region not in sent])
            draft = tried._replace(columns=others)
        elif site.besieged:
            others = tuple([it for it in draft.columns if it.region != site.region])
            draft = draft._replace(taken=(*draft.taken, site.region), columns=others)
    return draft


class Conquest:
    def __init__(
        self, columns: tuple[Column, ...], sites: tuple[Site, ...], missing: int, aims: Aims
    ) -> None:
        start = Draft(0, missing, (), (), columns)
        # Those who have raiders shut in stay, unless the game is all but lost.
        pinned = [it for it in columns if it.region in aims.lairs and aims.recovering < _DESPERATE]
        loose = start._replace(columns=tuple([it for it in columns if it not in pinned]))
        first = Planner(sites, aims.front).recovering(loose, aims.recovering)
        first = first._replace(columns=(*first.columns, *pinned))
        recoveries = len(first.legs)
        lairs = [it for lair in aims.lairs for it in sites if it.region == lair]
        first = _containing(first, sorted(lairs, key=lambda it: not it.besieged))
        planner = Planner(tuple([it for it in sites if it.region not in first.taken]), aims.front)
        blank = first._replace(cost=0, missing=max(1, first.missing), taken=(), legs=())
        drafts = planner.search(blank) if first.columns else []
        #: Hundredths of a die, by the cheapest plan.
        self.cost = drafts[0].cost if drafts else 0
        if first.legs and missing <= _WITHIN_REACH:
            direct = Planner(sites, aims.front).search(start)
            if direct and direct[0].cost < first.cost:
                # Ten points win first, and here they are the nearer.
                first, drafts, self.cost = start, direct, direct[0].cost
        says = [max(0, DEARER + self.cost - it.cost) ** 2 for it in drafts]
        shares: dict[tuple[Target, tuple[Column, ...], int], int] = {}
        for draft, say in zip(drafts, says, strict=True):
            used = {it.region for leg in draft.legs for it in leg.way.columns if not it.real}
            for target, way in draft.legs:
                columns = tuple([it._replace(claim=0) for it in way.columns])
                key = target, columns, NEEDED if target.region in used else SPARE
                shares[key] = shares.get(key, 0) + 100 * say // sum(says)
        urgent = 100 + aims.recovering // 5
        self.tasks = [
            Task(urgent if index < recoveries else _CONTAINING, target, way, SPARE)
            for index, (target, way) in enumerate(first.legs)
        ]
        self.tasks += [
            Task(share, target, priced(target, columns, credit), credit)
            for (target, columns, credit), share in shares.items()
            if share
        ]
        #: By the region of each army that has a part in a plan.
        self.duties: dict[str, list[Task]] = {}
        for task in self.tasks:
            for column in task.way.columns:
                if column.real:
                    self.duties.setdefault(column.region, []).append(task)
        self.plan = _outline((*first.legs, *(drafts[0].legs if drafts else ())))


def _outline(legs: tuple[Leg, ...]) -> Plan:
    objectives, orders = [], {}
    for target, way in legs:
        need = sum(it.power for it in way.columns) + 2 * way.levies
        objectives.append(Objective(target.region, need, 2 * way.levies, 100, target.road))
        orders.update({it.region: objectives[-1] for it in way.columns if it.real})
    return Plan(tuple(objectives), orders)


_conquest = lru_cache(maxsize=16)(Conquest)


def conquest_in(game: War, guards: Mapping[str, Force], aims: Aims) -> Conquest:
    """`guards` stay where they are. With ten points in hand, it plans for one more."""
    missing = max(1, POINTS_TO_WIN[SHADOW] - game.points(SHADOW))
    sites = (*sites_in(game, aims.can_sail), *losses_in(game))
    if aims.raided:
        sites = tuple([it._replace(reserves=min(1, it.reserves)) for it in sites])
    return _conquest(columns_in(game, guards), sites, missing, aims)
