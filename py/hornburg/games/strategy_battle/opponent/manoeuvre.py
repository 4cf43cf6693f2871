"""The strong level's Move in the open: the best place, against the best charge or support."""

from functools import partial
from heapq import heapify, heappop, heappush

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import formation, fray
from hornburg.games.strategy_battle.opponent.charging import keen_charge
from hornburg.games.strategy_battle.opponent.going import advice_for, go_round, head_for
from hornburg.games.strategy_battle.opponent.outlook import Outlook
from hornburg.games.strategy_battle.opponent.roles import is_spared, is_spear, keeps_back
from hornburg.games.strategy_battle.opponent.strategy import Errand
from hornburg.games.strategy_battle.opponent.supporting import keen_support
from hornburg.games.strategy_battle.opponent.values import apart
from hornburg.games.strategy_battle.rules.core.geometry import along, gap
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.ground.paths import Route
from hornburg.games.strategy_battle.rules.move import moves
from hornburg.games.strategy_battle.rules.move.mover import STAY, Mover, nearest
from hornburg.opponents import Advice, Thinking

#: A move must gain this much, or it would only be shuffling.
_STILL = 60
#: How much worse than the best place a fight may look, and still be joined. A rider who picks
#: his fights wants it as much better.
_ZEAL = 1000
#: For each step of what a place adds to the ranks, and as much again if it could be charged.
_RANK = 250
#: The same in the face of cavalry, which rides through any gap.
_CLOSE_RANK = 750
#: The ways round a crowd that are looked for, in one choice among places.
_SEARCHES = 3


class _Places:
    """Ways and lines of fire are dear, so they are looked at only for a place that would win."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.plan, self.start = outlook, outlook.plan, outlook.plan.survey.start
        self.merits = {at: outlook.merits(at) for at in (self.start, *outlook.places())}
        self.routes = {self.start: STAY}

    def add_detour(self) -> None:
        """The way round whatever lies between the model and its goal."""
        outlook, survey, (x, y) = self.outlook, self.plan.survey, self.start
        goal, winding = outlook.goal, outlook.waypoint != outlook.goal
        ahead = along(x, y, goal[0] - x, goal[1] - y, self.plan.left // 2)
        far = apart(self.plan.model, *goal) > self.plan.left**2
        if not (winding or survey.rough or (far and survey.leg(x, y, *ahead))):
            return
        route = head_for(self.plan, goal, outlook.threats.pitched)
        for at in route.points[-1:]:
            merits = outlook.merits(at)
            headway = route.cost * outlook.pace // 100 if winding else merits.headway
            self.routes[at], self.merits[at] = route, merits._replace(headway=headway)

    def add_ranks(self, foe: Model) -> None:
        threats = self.outlook.threats
        each = _CLOSE_RANK if threats.outpaced else _RANK
        best = self.best()
        if threats.pitched and not threats.is_pressed(best):
            # On the march, a place in the ranks is not worth stopping for.
            each = _RANK // 3
        for at, steps in formation.slots(threats, best, foe):
            if self._is_open(at):
                rank = each * steps * (1 + threats.is_pressed(at))
                self.merits[at] = self.outlook.merits(at)._replace(rank=rank)

    def _is_open(self, at: Point) -> bool:
        plan = self.plan
        near = apart(plan.model, *at) <= plan.left**2 and not plan.strays(*at)
        return near and plan.survey.rests(*at) and not plan.survey.field.in_water(*at)

    def best(self) -> Point:
        survey, left, searches = self.plan.survey, self.plan.left, _SEARCHES
        waiting = [
            (-sum(it) - _STILL * (at == self.start), at, False) for at, it in self.merits.items()
        ]
        heapify(waiting)
        while True:
            score, at, sighted = heappop(waiting)
            if at not in self.routes:
                if not self._is_open(at):
                    continue
                route = None
                if not survey.leg(*self.start, *at):
                    route = Route((at,), survey.cost(*self.start, *at))
                elif searches:
                    searches -= 1
                    route = survey.search(partial(nearest, [at]), left, effort=16)
                if not route or route.cost > left:
                    continue
                self.routes[at] = route
            merits = self.merits[at]
            if sighted or not merits.shot:
                return at
            shot = min(merits.shot, self.outlook.volleys.worth(at, sighted=True))
            self.merits[at] = merits._replace(shot=shot)
            heappush(waiting, (score + merits.shot - shot, at, True))

    def advice(self, at: Point) -> Advice:
        """A move is explained against staying, and staying against going on."""
        if at != self.start:
            why = self.outlook.reason(self.merits[at], self.merits[self.start])
            return Advice(moves.as_answer("move", self.plan.model, self.routes[at].points), why)
        onward = max(self.merits.values(), key=lambda it: it.headway)
        if sum(onward) > sum(self.merits[at]) + _STILL:
            # It would have gone there, had there been a way.
            return advice_for(self.plan, STAY, "")
        why = self.outlook.reason(self.merits[at], onward)
        return advice_for(self.plan, STAY, why, why)


def manoeuvre(plan: Mover, thinking: Thinking, foe: Model, errand: Errand | None) -> Advice:
    outlook, model = Outlook(plan, foe, errand), plan.model
    is_needed = outlook.threats.committed and not errand and not is_spared(plan.game, model)
    if is_needed and (fight := fray.fight(outlook, thinking)):
        return fight
    holds = outlook.ground and outlook.ground.worth(plan.survey.start)
    if is_needed and not outlook.threats.swift and not holds:
        return fray.close_up(outlook, foe)
    places = _Places(outlook)
    places.add_detour()
    if not errand or errand.massed:
        places.add_ranks(foe)
    at = places.best()
    if is_needed:
        return places.advice(at)
    merits, glance = places.merits[at], outlook.at_a_glance(at)
    least = sum(merits._replace(safety=glance.safety, opening=glance.opening))
    waits = outlook.threats.choosy and not errand and plan.game.idle < 3
    least += _ZEAL if waits else -_ZEAL

    def standing(place: Point, fighting: Model | None = None) -> int:
        return sum(outlook.at_a_glance(place, fighting)._replace(shot=0))

    least, support = keen_support(plan, standing, least) or (least, None)
    fight = keen_charge(plan, thinking, outlook.threats, standing, least) or support
    if fight:
        return fight
    shut_out = foe.foes and gap(model, foe) < plan.left and not outlook.threats.swift
    useful = merits.shot or (merits.rank and is_spear(model)) or keeps_back(model) or outlook.ground
    return (go_round(plan) if shut_out and not useful else None) or places.advice(at)
