"""Who could reach a place, in this turn or the next, and who would be there to help.

A melee is judged by the `power` on each side of it. Worth is in thousandths of a point.
"""

from math import isqrt
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.strategy import strategy_of
from hornburg.games.strategy_battle.opponent.values import (
    apart,
    health,
    impetus,
    is_prize,
    power,
    worth,
)
from hornburg.games.strategy_battle.rules.core.geometry import along, grazes, to_line2, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BALKED,
    CHARGED,
    INACTIVE,
    MARCHING,
    OTHER,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import BYSTANDER, CRAWLS, DISGUISED
from hornburg.games.strategy_battle.rules.move.mover import Mover, allowance

#: Friends this near share a model's lot.
_COMPANY = 650
#: The percent of his power that counts for an enemy who has another of ours to charge anyway; and
#: the same for cavalry, who bring more of the infantry into the fight with each charge.
_SUNK, _SUNK_TO_CAVALRY = 20, 85
#: The enemy's power is judged against this percent of ours: for most, for mounted archers, and for
#: a rider who picks his fights.
_PAR, _SKIRMISH_PAR, _CHOOSY_PAR = 111, 80, 60
#: For each point of power in friends who could follow it into a Combat.
_HELP = 180
#: A Hero of this power does his friends no good by keeping out of the fight.
_CHAMPION = 45
#: A battle is joined once more than one in so many of an army is at close quarters.
_JOINED = 12
_NO_FIGHTERS = BYSTANDER, CRAWLS, DISGUISED


def overmatch(game: Battle, hero: Model, foe: Model) -> int:
    """What a Hero stands to lose if this enemy charges him."""
    return max(0, duels.fight(game, [duels.charging(foe)], [hero])) if foe.unit.hero else 0


def fighters(game: Battle, side: str) -> list[Model]:
    return [it for it in game.on_board(side) if it.has.isdisjoint(_NO_FIGHTERS) and it.radius < 300]


def is_free(game: Battle, model: Model) -> bool:
    """Whether it has yet to move in this turn."""
    return game.phase == "move" and not model.foes and not model.marks & (ACTED | INACTIVE | BALKED)


def _is_joined(ours: list[Model], theirs: list[Model]) -> bool:
    """Whether enough of an army is fighting, or has just fought, for the rest to be needed."""
    wanted = 1 + len(ours) // _JOINED
    for it in ours:
        x, y, reach = it.x, it.y, (it.radius + 260) ** 2
        wanted -= bool(it.foes) or any((by.x - x) ** 2 + (by.y - y) ** 2 < reach for by in theirs)
        if not wanted:
            return True
    return False


class _Friend(NamedTuple):
    x: int
    y: int
    #: Squared: how far off he is still company.
    reach: int
    standing: int
    charging: int
    free: bool


class _Foe(NamedTuple):
    x: int
    y: int
    #: Squared: its reach in this turn and by the end of its next Move, and ours by then.
    now: int
    later: int
    ours: int
    #: Its power if it charges us in this turn, if it does so in the next, and if it is charged.
    pressing: int
    charging: int
    standing: int
    #: What its charge would cost our Hero, beyond that.
    menace: int
    model: Model


class Threats:
    """The table as one model that is about to move finds it."""

    def __init__(self, plan: Mover) -> None:
        game, model = self.game, self.model = plan.game, plan.model
        self.foes = fighters(game, OTHER[model.side])
        self.friends = [it for it in fighters(game, model.side) if it is not model]
        self.foes.sort(key=lambda it: apart(model, it.x, it.y))
        close = self.foes[:6]
        #: Whether the enemy at hand is on foot.
        self.afoot = 2 * sum(not it.mount for it in close) > len(close)
        self._standing = power(model)
        self._charging = self._standing + impetus(model, self.afoot)
        self._usual = min(close, key=lambda it: it.unit.hero, default=model)
        self._combats: dict[tuple[int, bool], int] = {}
        ours, theirs = (sum(map(power, it)) for it in ([model, *self.friends], self.foes))
        #: Whether there is no getting away from them, and whether it can choose when to fight.
        self.outpaced = not model.mount and not self.afoot
        self.swift = bool(model.mount) and self.afoot
        self.pitched = strategy_of(game).pitched
        #: Whether the army is in a battle that it must not keep out of.
        self.committed = self.pitched and _is_joined([model, *self.friends], self.foes)
        #: Whether it waits for a fight that it should win, as no Hero near it needs help.
        self.choosy = self.swift and not (
            model.unit.hero or self.committed or any(map(self._needs_help, self.friends))
        )
        champion = self._standing >= _CHAMPION and not model.mount and health(model) > 600
        self._is_champion = champion and not is_prize(game, model)
        # The weaker army cannot wait for better odds than it has in all, nor anyone wait for ever.
        skirmishes = self.swift and any(not it.thrown for it in model.unit.weapons)
        self._par = _SKIRMISH_PAR if skirmishes else _PAR * max(ours, theirs) // ours
        if self.choosy:
            self._par = _CHOOSY_PAR
        if is_prize(game, model) and 2 * model.wounds + model.fate <= 5:
            # The enemy will not share himself out evenly, with such a prize to be had.
            self._par = self._par * 7 // 10
        self._par += 30 * max(0, game.idle - 2)
        self.beasts = [it for it in game.on_board(OTHER[model.side]) if it.radius > 300]
        self._friends = [
            self._friend(it) for it in self.friends if within(model, it, plan.left + 1400)
        ]
        self._targets = [it for it in self.friends if not is_free(game, it)]
        self._foes = [
            self._foe(plan, it)
            for it in self.foes
            if within(model, it, plan.left + move_value(it) + max(map(move_value, (it, model))))
        ]

    def _needs_help(self, hero: Model) -> bool:
        if not hero.unit.hero or not within(self.model, hero, 2200):
            return False
        caught = bool(hero.foes) and (not hero.marks & CHARGED or is_prize(self.game, hero))
        beset = sum(within(hero, it, 600) for it in self.foes) > 2
        return beset and (caught or not hero.mount or bool(hero.hurt))

    def _friend(self, friend: Model) -> _Friend:
        free = is_free(self.game, friend)
        reach = _COMPANY + move_value(friend) * 2 // 3 * free + 250 * bool(friend.mount)
        standing = power(friend) * (3 if friend.foes else 4) // 4
        charging = standing + impetus(friend, self.afoot)
        return _Friend(friend.x, friend.y, reach * reach, standing, charging, free)

    def _foe(self, plan: Mover, foe: Model) -> _Foe:
        game, model = self.game, self.model
        step = allowance(game, foe) // (1 + foe.prone) * is_free(game, foe)
        edges = foe.radius + model.radius + 10
        if any(grazes(it.shape, foe.x, foe.y, model.x, model.y, 1) for it in plan.survey.water):
            edges -= 250
        standing = power(foe) * (3 if foe.foes else 4) // 4
        charging = standing + impetus(foe, not model.mount)
        busy = bool(step) and self.is_occupied(foe)
        onward = step // 2 if busy else step
        now = step + edges if step and not foe.marks & MARCHING else 0
        near = model.unit.hero and within(model, foe, plan.left + move_value(foe))
        return _Foe(
            foe.x,
            foe.y,
            now * now,
            (onward + move_value(foe, False) + edges) ** 2,
            (onward + move_value(model, False) + edges - 60) ** 2,
            charging * (_SUNK_TO_CAVALRY if self.swift else _SUNK) // 100 if busy else charging,
            charging,
            standing,
            overmatch(game, model, foe) if near else 0,
            foe,
        )

    def is_occupied(self, foe: Model) -> bool:
        """Whether it has another of ours to fight, whatever this one does."""
        reach, x, y = (move_value(foe) + foe.radius + 49) ** 2, foe.x, foe.y
        return any((it.x - x) ** 2 + (it.y - y) ** 2 <= reach for it in self._targets)

    def _exposure(self, at: Point, foe: Model) -> int:
        """The percent of an enemy Hero's menace that counts, by the friends who stand round."""
        close = [it for it in self._targets if apart(it, *at) < 240**2]
        way = apart(foe, *at)
        screened = any(
            apart(foe, it.x, it.y) < way and to_line2(it.x, it.y, foe.x, foe.y, *at) < 80**2
            for it in close
        )
        return max(20, 110 - 25 * len(close)) if screened else 200

    def _against(self, count: int, first: bool) -> int:
        """Its Combat with so many of the enemy's rank and file, if we charge or if they do."""
        if (count, first) not in self._combats:
            model, foe = self.model, self._usual
            ours, theirs = (duels.charging(model), foe) if first else (model, duels.charging(foe))
            self._combats[count, first] = -duels.fight(
                self.game, [theirs] * count, [ours], trap=count > 2
            )
        return self._combats[count, first]

    def _exchange(self, theirs: int, first: bool) -> int:
        """The same, with as many as make up that power. Only so many can get at one model."""
        each = power(self._usual) + impetus(self._usual, not self.model.mount) * (not first)
        count, part = divmod(max(each, min(theirs, each * (4 + bool(self.model.mount)))), each)
        fewer = self._against(count, first)
        return fewer + (self._against(count + 1, first) - fewer) * part // each if part else fewer

    def judge(self, at: Point, fighting: Model | None = None) -> tuple[int, int]:
        """What is to come of being there in the rest of this turn, and in the next.

        Friends nearby share the enemy's attention, and Priority is an even chance.
        """
        x, y = at
        pressing = charging = standing = rivals = menace = looming = 0
        for fx, fy, now, later, ours, presses, charges, stands, worst, foe in self._foes:
            square = (fx - x) ** 2 + (fy - y) ** 2
            if square <= later:
                charging += charges
                if worst and foe.mount and not self.model.mount:
                    worst = worst * self._exposure(at, foe) // 100
                looming = max(looming, worst)
                if square <= now and foe is not fighting:
                    pressing += presses
                    menace = max(menace, worst)
            if square <= ours:
                standing += stands
                rivals += 1
        if not charging and not standing:
            return 0, 0
        alone, riding = self._standing, self._charging
        company, chargers, spare = alone, riding, 0
        for fx, fy, reach, stands, charges, free in self._friends:
            square = (fx - x) ** 2 + (fy - y) ** 2
            if square < reach:
                share = min(100, 200 * (reach - square) // reach)
                company += stands * share // 100
                chargers += charges * share // 100
                spare += stands * share // 100 * free
        par = self._par
        extra = 100 * alone * pressing // (par * company)
        if fighting:
            met = power(self._usual)
            soon = self._exchange(met + extra, True) - self._exchange(met, True)
            # Friends who have nobody of their own to charge will join it.
            joined = not fighting.foes and not self.choosy
            soon += min(20, spare // max(1, rivals)) * _HELP * joined
        else:
            soon = (
                min(0, self._exchange(extra, False)) * min(10, max(2, extra)) // 10 * bool(pressing)
            )
        theirs_first = self._exchange(100 * alone * charging // (par * company), False)
        if standing:
            ours_first = self._exchange(100 * riding * standing // (par * chargers), True)
            ours_first = max(ours_first, min(0, theirs_first) // 2)
        else:
            ours_first = min(0, theirs_first) * 2 // 3
        ahead = (min(theirs_first, ours_first) + ours_first) // 2 if charging else ours_first
        if self._is_champion:
            # Those whom he does not fight would fall on weaker friends.
            soon, ahead = max(soon, soon // 3), max(ahead, ahead // 3)
        return soon - menace // 5, ahead - looming // 10

    def trampling(self, at: Point) -> int:
        """What War Beasts would cost it there. They pass by the distant, and make for a crowd."""
        cost = 0
        for it in self.beasts:
            reach = (move_value(it) + 150) * (1 + is_free(self.game, it)) + it.radius + 300
            depth = max(0, reach - isqrt(apart(it, *at)))
            cost += worth(self.game, self.model) * depth // 3
        crowd = sum(apart(it, *at) <= 500**2 for it in self._targets) if cost else 0
        return cost * (3 + crowd) // 3

    def is_pressed(self, at: Point) -> bool:
        """Whether an enemy could charge that place in this turn."""
        return any((it.x - at[0]) ** 2 + (it.y - at[1]) ** 2 < it.now for it in self._foes)

    def brinks(self) -> list[Point]:
        """Places just beyond the nearest enemy's reach, and just within our own."""
        model, found = self.model, []
        for foe in self._foes[:1]:
            dx, dy = model.x - foe.x, model.y - foe.y
            for square, more in ((foe.now, 30), (foe.later, 30), (foe.ours, -30)):
                if square:
                    found.append(along(foe.x, foe.y, dx, dy, isqrt(square) + more))
        return found
