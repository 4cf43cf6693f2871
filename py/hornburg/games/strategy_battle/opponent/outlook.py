"""What each place is worth to one model, in thousandths of a point."""

from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import COMPASS, Point
from hornburg.games.strategy_battle.opponent import formation
from hornburg.games.strategy_battle.opponent.cover import Cover
from hornburg.games.strategy_battle.opponent.going import mire, skirt
from hornburg.games.strategy_battle.opponent.roles import is_archer, is_spared, is_spear
from hornburg.games.strategy_battle.opponent.routes import next_point
from hornburg.games.strategy_battle.opponent.strategy import Errand, strategy_of
from hornburg.games.strategy_battle.opponent.threats import Threats, is_free
from hornburg.games.strategy_battle.opponent.values import apart, worth
from hornburg.games.strategy_battle.opponent.volleys import Volleys
from hornburg.games.strategy_battle.rules.core.geometry import along, length
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.move.mover import Mover

#: For each inch gained: before the fighting, during it or on an errand, and for an idle turn.
_PACE, _BUSY_PACE, _IMPATIENCE = 150, 250, 100
#: For each hundredth of an inch that a horse stands inside difficult terrain.
_BOGGED = 8
#: The percent of a danger that counts for one of the line, which must meet it somewhere.
_STEADY = 25
#: For each inch outside the body of the army.
_ASTRAY = 150
#: For each inch that a Hero rides beyond help, and each point of his worth.
_OUTRIDING = 12
#: For a Combat that a banner reaches, and for a follower who can fight near his Hero.
_BANNER, _FOLLOWER = 400, 1000
#: The percent that the next turn counts for. It is little against a charge, since one who hangs
#: back leaves the same enemies to his friends; and little for one who cannot get away.
_FORESIGHT, _GLANCE = 50, 10


class Merits(NamedTuple):
    shot: int
    safety: int
    opening: int
    headway: int
    company: int
    banner: int
    following: int
    ground: int
    cover: int
    rank: int = 0


_REASONS = {
    "shot": "That is where it has its best shot.",
    "safety": "That is where the enemy is least able to catch it at a disadvantage.",
    "opening": "That is where it should have a good charge in the next turn.",
    "company": "It keeps with the rest of the army, and is not caught alone.",
    "banner": "That is where its banner reaches most of the fighting.",
    "following": "Those whom he has called can reach the enemy and still be near him.",
    "cover": "That is where it is best sheltered from the enemy’s bows.",
    "rank": "It takes its place in the ranks, where shields and spears cover each other.",
}


class Outlook:
    def __init__(self, plan: Mover, foe: Model, errand: Errand | None) -> None:
        game, model, threats = plan.game, plan.model, Threats(plan)
        self.plan, self.threats, self.volleys = plan, threats, Volleys(threats)
        self._cover = Cover(threats, plan.left)
        self.ground = strategy_of(game).ground(game, model)
        self.goal = errand.goal if errand else (foe.x, foe.y)
        self.waypoint, _ = next_point(plan.survey.field, plan.survey.start, self.goal)
        if threats.pitched:
            self.waypoint = skirt(plan.survey, plan.survey.start, self.waypoint)
        if plan.survey.flying:
            self.waypoint = self.goal
        #: For each inch gained.
        self.pace = self._pace(errand)
        #: Nearer than this, there is nothing more to be gained by closing.
        self._enough = 0
        if not errand and self.waypoint == self.goal:
            self._enough = move_value(model) * 3 // 4 + 100
        self._way = max(isqrt(apart(model, *self.waypoint)), self._enough)
        shoots = is_archer(model) and self.volleys.worth(plan.survey.start)
        apart_from_all = errand and not errand.massed
        hurries = threats.pitched and (errand or threats.committed)
        self._body = (
            None
            if apart_from_all or threats.swift or threats.beasts or shoots or hurries
            else formation.body(threats, self.goal)
        )
        self._is_of_the_line = threats.pitched and not (
            apart_from_all or model.mount or threats.beasts or is_spared(game, model)
        )
        self._escort = [] if apart_from_all else formation.escort(threats)
        self._called = [it for it in threats.friends if any(by == model.id for by, _ in it.leaders)]
        self._covered = [
            it for it in threats.friends if model.unit.banner and not is_free(game, it)
        ]
        self._reasons = _REASONS | {
            "headway": errand.why if errand else f"It closes on {foe.name}.",
            "ground": self.ground.why if self.ground else "",
        }

    def _pace(self, errand: Errand | None) -> int:
        plan, idle = self.plan, max(0, self.plan.game.idle - 2)
        busy = errand or self.threats.committed or any(it.foes for it in self.threats.friends)
        pace = (_BUSY_PACE if busy else _PACE) + _IMPATIENCE * idle
        if errand:
            return 3 * pace if errand.vital else pace
        if not self.threats.foes:
            return 0
        # The last few are simply run down.
        mopping_up = 4 * len(self.threats.foes) <= len(self.threats.friends) + 1
        if mopping_up:
            return 4 * pace
        if self.threats.committed and not is_spared(plan.game, plan.model):
            return 2 * pace
        if not self.volleys.worth(plan.survey.start):
            return pace
        return 0 if self.threats.choosy and not (idle or self.threats.pitched) else pace // 2

    def merits(self, at: Point) -> Merits:
        is_bound = self.threats.outpaced or self.threats.committed
        merits = self._merits(at, None, _GLANCE if is_bound else _FORESIGHT)
        if self._is_of_the_line:
            return merits._replace(safety=merits.safety * _STEADY // 100)
        return merits

    def at_a_glance(self, at: Point, fighting: Model | None = None) -> Merits:
        """For weighing a place against the end of a charge."""
        return self._merits(at, fighting, _GLANCE)

    def _merits(self, at: Point, fighting: Model | None, foresight: int) -> Merits:
        (x, y), (width, depth) = at, self.plan.game.setting.size
        soon, later = self.threats.judge(at, fighting)
        later = later * foresight // 100
        cornered = sum(max(0, 400 - it) for it in (x, y, width - x, depth - y))
        if self.threats.pitched and self.plan.model.mount:
            cornered += _BOGGED * mire(self.plan.survey, at)
        way = max(length(x - self.waypoint[0], y - self.waypoint[1]), self._enough)
        shot = 0 if fighting else self.volleys.worth(at)
        return Merits(
            shot * 2 // 3 if soon else shot,
            soon + min(0, later) - cornered - self.threats.trampling(at),
            max(0, later),
            (self._way - way) * self.pace // 100,
            -self._astray(at) - self._outriding(at),
            self._banner(at),
            self._following(at),
            self.ground.worth(at) if self.ground else 0,
            0 if fighting else self._cover.worth(at),
        )

    def _astray(self, at: Point) -> int:
        if not self._body:
            return 0
        (x, y), room = self._body
        return min(1800, max(0, length(at[0] - x, at[1] - y) - room)) * _ASTRAY // 100

    def _outriding(self, at: Point) -> int:
        """An enemy who falls back must not draw a Hero on, beyond the help of his three nearest."""
        if not self._escort or not any(apart(it, *at) < 1600**2 for it in self.threats.foes):
            return 0
        beyond = sorted(isqrt(apart(it, *at)) - move_value(it) for it in self._escort)[2]
        return max(0, beyond) * worth(self.plan.game, self.plan.model) * _OUTRIDING // 100

    def _banner(self, at: Point) -> int:
        model = self.plan.model
        reach = model.unit.banner + model.radius
        covered = (it for it in self._covered if apart(it, *at) <= (reach + it.radius) ** 2)
        each = _BANNER * (1 + self.threats.committed)
        return sum(each if it.foes else each // 3 for it in covered)

    def _following(self, at: Point) -> int:
        """Those whom a Hero has called must end near him, so he keeps their enemies near too."""
        if not self._called:
            return 0
        foes = sum(apart(it, *at) <= 750**2 for it in self.threats.foes)
        return _FOLLOWER * min(foes, sum(apart(it, *at) <= 1100**2 for it in self._called))

    def places(self) -> list[Point]:
        """Those worth judging: onwards, all round, back, at the brink of a charge, and in cover."""
        (x, y), left = self.plan.survey.start, self.plan.left - 4
        if self.threats.outpaced and self._body and not is_spear(self.plan.model):
            # The front rank steps short, so that the rest can dress on it.
            left = left * 5 // 6
        dx, dy = self.waypoint[0] - x, self.waypoint[1] - y
        found = [along(x, y, dx, dy, left * it // 4) for it in (4, 3, 2, 1)]
        found += [along(x, y, *it, left) for it in COMPASS[::4]]
        found += [along(x, y, *it, left // 2) for it in COMPASS[2::4]]
        found += [along(x, y, -dx, -dy, left * it // 2) for it in (1, 2)]
        return [*found, *self.threats.brinks(), *self._cover.places(), self.waypoint]

    def reason(self, chosen: Merits, rival: Merits) -> str:
        """The merit by which the one most beats the other."""
        gains = [ours - theirs for ours, theirs in zip(chosen, rival, strict=True)]
        if max(gains) <= 0:
            return "No place that it can reach is better than this."
        return self._reasons[Merits._fields[gains.index(max(gains))]]
