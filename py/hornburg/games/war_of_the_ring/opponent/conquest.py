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
from hornburg.games.war_of_the_ring.opponent.planner import (
    DEARER,
    NEEDED,
    SPARE,
    Draft,
    Leg,
    Planner,
)
from hornburg.games.war_of_the_ring.opponent.survey import Site, columns_in, losses_in, sites_in
from hornburg.games.war_of_the_ring.rules.forces import Force
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War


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


class Conquest:
    def __init__(
        self, columns: tuple[Column, ...], sites: tuple[Site, ...], missing: int, aims: Aims
    ) -> None:
        planner = Planner(sites, aims.front)
        first = planner.recovering(Draft(0, missing, (), (), columns), aims.recovering)
        blank = first._replace(cost=0, taken=(), legs=())
        drafts = planner.search(blank) if first.columns else []
        #: Hundredths of a die, by the cheapest plan.
        self.cost = drafts[0].cost if drafts else 0
        if drafts and first.legs and self.cost < first.cost:
            # Ten points win first, and here they are the nearer.
            first = Draft(0, missing, (), (), columns)
            drafts = planner.search(first) or drafts
            self.cost = drafts[0].cost
        says = [max(0, DEARER + self.cost - it.cost) ** 2 for it in drafts]
        shares: dict[tuple[Target, tuple[Column, ...], int], int] = {}
        for draft, say in zip(drafts, says, strict=True):
            used = {it.region for leg in draft.legs for it in leg.way.columns if not it.real}
            for target, way in draft.legs:
                columns = tuple([it._replace(claim=0) for it in way.columns])
                key = target, columns, NEEDED if target.region in used else SPARE
                shares[key] = shares.get(key, 0) + 100 * say // sum(says)
        urgent = 100 + aims.recovering // 5
        self.tasks = [Task(urgent, target, way, SPARE) for target, way in first.legs]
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
    return _conquest(
        columns_in(game, guards), (*sites_in(game, aims.can_sail), *losses_in(game)), missing, aims
    )
