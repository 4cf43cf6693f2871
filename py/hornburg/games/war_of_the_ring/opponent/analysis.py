"""One decision's reading of the position, and the table of who judges which question."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

from hornburg.games.war_of_the_ring.content.figures import (
    SARUMAN,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import (
    REGIONS,
)
from hornburg.games.war_of_the_ring.opponent.campaign import (
    Objective,
    Plan,
    dice_to_conquer,
    draw_plan,
)
from hornburg.games.war_of_the_ring.opponent.conquest import Aims, Conquest, conquest_in
from hornburg.games.war_of_the_ring.opponent.garrisons import Garrisons
from hornburg.games.war_of_the_ring.opponent.offensive import (
    with_offensive,
)
from hornburg.games.war_of_the_ring.opponent.raids import SITES
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    POINTS_TO_WIN,
    War,
)
from hornburg.kernel import Plain

#: An option's worth, and one sentence on why.
Verdict: TypeAlias = tuple[int, str]
Judge: TypeAlias = Callable[..., Verdict]

#: By question: `judge(analysis, answer, *args)`.
JUDGES: dict[Plain, Judge] = {}

NOTHING: Verdict = (0, "Nothing else here would do any good.")

#: The worth of one point of an army's strength. The Free Peoples' dead do not come back.
LIFE = {FREE: 40, SHADOW: 28}

#: What settles the game is worth at least this.
DECISIVE = 700

#: What it is worth to win back a point, by those that the Free Peoples hold or are besieging.
_RECOVERING = (0, 200, 480, 650, 1500)


def judges(*names: str) -> Callable[[Judge], Judge]:
    def register(judge: Judge) -> Judge:
        JUDGES.update({f"wotr.{it}": judge for it in names})
        return judge

    return register


def name_of(region: str) -> str:
    return REGIONS[region].name


def people(nation: str) -> str:
    """A nation's name within a sentence."""
    name = NATIONS[nation].name.removeprefix("The ")
    return f"the {name}" if nation in ("dwarves", "elves", "north", "southrons") else name


class Analysis(Garrisons):
    def __init__(self, game: War, style: Style, seed: int, seat: str = "") -> None:
        self.seat, self.seed = seat or str(game.to_act), seed
        super().__init__(game, style, SIDE_OF[self.seat])
        self.hand = game.hands[self.seat]
        self._objectives: dict[str, Objective | None] = {}

    @cached_property
    def conquest(self) -> Conquest | None:
        """The Shadow's, at a level that prices one."""
        game = self.game
        if self.side == FREE or not self.style.plans:
            return None
        ringed = sum(
            REGIONS[it].points for it in game.sieges if game.besieged(SHADOW, it) and it in SITES
        )
        lost = min(POINTS_TO_WIN[FREE], game.points(FREE) + ringed)
        can_sail = CORSAIRS in (*self.hand, game.event)
        aims = Aims(can_sail, self.style.front, _RECOVERING[lost], self.lairs, self.raided)
        found = conquest_in(game, self.guards, aims)
        return found if found.tasks else None

    @cached_property
    def plan(self) -> Plan:
        if self.conquest:
            return self.conquest.plan
        tied = [it for it in self.pressures if self.side == FREE and self.urgency(it) > 45]
        plan = draw_plan(self.game, self.side, self.style, self.seed, tied)
        if self.side == FREE and self.style.zeal:
            hope = (100 - self.doubt) * (100 - self.lateness) // 100
            return with_offensive(plan, self.game, self.raids, self.style, hope)
        return plan

    def objective(self, region: str) -> Objective | None:
        """Where troops there should go. The Shadow's spare ones follow the nearest of the rest."""
        if region not in self._objectives:
            self._objectives[region] = self.plan.orders.get(region) or _nearest(self, region)
        return self._objectives[region]

    def prize(self, region: str) -> int:
        """The worth of taking the settlement from the enemy."""
        game, points = self.game, REGIONS[region].points
        if game.holder(region) != self.enemy:
            return 0
        if not points:
            return 25
        if HOME[region] == self.side:
            saves = self.points_lost >= POINTS_TO_WIN[self.enemy]
            return min(DECISIVE - 1, points * 2 * self.alarm) + 900 * saves
        wins = 0 < POINTS_TO_WIN[self.side] - game.points(self.side) <= points
        worth = points * (150 if self.side == SHADOW else 110) + 600 * wins
        return worth + self.extra_die * (self.style.zeal > 0 and SARUMAN in self.foes(region))

    @cached_property
    def dice_to_conquer(self) -> int:
        """In tenths. The Shadow has its own plan to go by, but not every die can give an order."""
        rough = dice_to_conquer(self.game)
        return (rough + 2 * (self.conquest.cost // 5)) // 3 if rough and self.conquest else rough


def _nearest(analysis: Analysis, region: str) -> Objective | None:
    if analysis.side == FREE or not analysis.plan.objectives:
        return None
    nearest = min(analysis.plan.objectives, key=lambda it: it.road[region] - 4 * it.short)
    region, need, short, priority, road = nearest
    return Objective(region, need, short, priority * 55 // 100, road)
