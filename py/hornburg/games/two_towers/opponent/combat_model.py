"""A quick model of one combat phase, on plain tuples.

It is greedy: the hardest hitter is defended first, and the best bargain is killed first.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.opponent import prices
from hornburg.games.two_towers.rules.state import NONE

#: (percent, extra Attack) for what a shadow card may do.
Shadows: TypeAlias = tuple[tuple[int, int], ...]
NO_SHADOWS: Shadows = ((100, 0),)
UNLIMITED = 99
#: The sting of a wound on a character that is about to leave anyway.
PASSING = 1
#: A cost that means that a hero is likely to fall.
_GRIEVOUS = 1800


class Body(NamedTuple):
    health: int
    #: What its death costs, and each point of damage.
    stake: int
    sting: int


class Fighter(NamedTuple):
    uid: int
    seat: str
    willpower: int
    attack: int
    defense: int
    body: Body
    #: How often it can still exhaust this round.
    uses: int
    hero: bool
    defends: bool = True
    sentinel: bool = False
    ranged: bool = False
    knacks: frozenset[str] = frozenset()
    #: What its last use costs, because it could have quested instead.
    wage: int = 0
    #: Its Attack and Defense in later rounds, once this round's bonuses are gone.
    usual: tuple[int, int] = (0, 0)


class Foe(NamedTuple):
    uid: int
    seat: str
    attack: int
    #: Defense and Toughness.
    guard: int
    health: int
    #: What it costs to have it still engaged after this round, and how much each wound takes off.
    burden: int
    per_wound: int
    attacks: int = 1
    #: The further cost if it destroys a character.
    bounty: int = 0
    most: int = UNLIMITED
    shielded: bool = False
    heroes_only: bool = False
    #: It has yet to engage, so engagement triggers are still to come.
    fresh: bool = False
    unaware: bool = False
    tramples: bool = False
    #: By uid: the Attack and Defense that a character gains against it.
    edges: dict[int, tuple[int, int]] | None = None


class Means(NamedTuple):
    """What the players expect of shadow cards, and what they can still buy."""

    shadows: Shadows = NO_SHADOWS
    #: The price of each readying of a hero, and of each card that stops an attack.
    rallies: tuple[int, ...] = ()
    parries: tuple[int, ...] = ()
    #: The percent chance that a shadow card brings another attack.
    again: int = 0


class CombatPlan(NamedTuple):
    value: int
    #: (enemy, attackers), in the order to declare them.
    strikes: tuple[tuple[int, tuple[int, ...]], ...] = ()
    #: Those whose wage is counted in the value.
    hired: tuple[Fighter, ...] = ()


def vigour(health: int, stake: int, sting: int) -> int:
    """What a living character's hit points are worth."""
    return health * sting - (stake * prices.FRAILTY[health] // 1000 if health < 5 else 0)


def hurt(body: Body, damage: int) -> int:
    health, stake, sting = body
    if damage >= health:
        return stake + vigour(health, stake, sting)
    return vigour(health, stake, sting) - vigour(health - damage, stake, sting)


@lru_cache(maxsize=4096)
def risk(body: Body, margin: int, bounty: int, shadows: Shadows) -> int:
    """The expected cost of an attack that beats the Defense by `margin` before its shadow card."""
    total = 0
    for percent, extra in shadows:
        if extra and margin < body.health <= margin + extra and body.stake > _GRIEVOUS:
            # No healer answers a shadow card that kills a hero.
            percent = percent * 100 // prices.WARINESS
        if (damage := margin + extra) > 0:
            total += percent * (hurt(body, damage) + bounty * (damage >= body.health))
    return total // 100


def volley(fighters: list[Fighter], points: int) -> int:
    """Share out Archery, each point where it hurts least, and return the cost."""
    total = 0
    for _ in range(points):
        costs = [(hurt(it.body, 1), place) for place, it in enumerate(fighters) if it.body.health]
        # A guest that can still fight is worth more than its stake.
        costs = [
            (max(cost, 200 * fighters[n].uses * (fighters[n].body.health == 1)), n)
            for cost, n in costs
        ]
        if costs:
            cost, place = min(costs)
            it, total = fighters[place], total + cost
            body = it.body._replace(health=it.body.health - 1)
            fighters[place] = it._replace(body=body, uses=it.uses * bool(body.health))
    return total


def wounding(foe: Foe, damage: int) -> int:
    """What dealing this much, after its guard, gains."""
    damage = min(damage, foe.most)
    if damage <= 0:
        return 0
    if foe.shielded:
        return foe.per_wound
    return foe.burden if damage >= foe.health else foe.per_wound * damage


def _enough(pool: list[tuple[int, int]], need: int) -> list[int]:
    """Few attackers, with little Attack to spare."""
    chosen: list[int] = []
    for index, (attack, place) in enumerate(pool):
        if need <= 0:
            break
        if attack >= need:
            return [*chosen, [it for it in pool[index:] if it[0] >= need][-1][1]]
        chosen.append(place)
        need -= attack
    return chosen


class _Fight:
    """Characters go by their place among the fighters."""

    def __init__(self, fighters: Sequence[Fighter], means: Means) -> None:
        self.fighters, self.shadows = list(fighters), means.shadows
        self.uses = [it.uses for it in fighters]
        self.wages = [it.wage for it in fighters]
        self.bodies = [it.body for it in fighters]
        self.rallies, self.parries = list(means.rallies), list(means.parries)
        self.hired: list[Fighter] = []

    def _ready(self, place: int) -> None:
        self.uses[place], self.wages[place] = self.uses[place] or 1, 0

    def _exhaust(self, place: int) -> int:
        """Returns its price."""
        if not self.uses[place]:
            return self.rallies.pop(0)
        self.uses[place] -= 1
        if self.uses[place] or not self.wages[place]:
            return 0
        self.hired.append(self.fighters[place])
        wage, self.wages[place] = self.wages[place], 0
        return wage

    def engage(self, foe: Foe, first: bool) -> None:
        own = [(place, it) for place, it in enumerate(self.fighters) if it.seat == foe.seat]
        for place, it in own if foe.tramples else ():
            self.uses[place] *= it.hero
        for place, it in own:
            if "roused" in it.knacks and foe.unaware:
                self._ready(place)
                self.fighters[place] = it._replace(attack=it.attack + 1, defense=it.defense + 1)
            elif "captain" in it.knacks and first:
                for other, ally in own:
                    if not ally.hero and (self.wages[other] or not self.uses[other]):
                        self._ready(other)
                        break

    def cheapest(self, foe: Foe, opposed: bool) -> tuple[int, int, int, int, bool]:
        """The best way to take an attack: its whole cost, its harm, who takes it, the damage, and
        whether that one defends."""
        strength, bounty, seat, edges = foe.attack, foe.bounty, foe.seat, foe.edges
        shadows, uses, rallies = self.shadows, self.uses, self.rallies
        least = harm = self.parries[0] if self.parries else prices.LOSS * 2
        chosen, margin, defends = NONE, 0, False
        for place, it in enumerate(self.fighters):
            body = self.bodies[place]
            if not body.health or not (it.seat == seat or it.sentinel):
                continue
            left = uses[place]
            able = opposed and it.defends and (it.hero or not foe.heroes_only)
            if able and (left or (rallies and it.hero)):
                through = strength - it.defense
                if edges and it.uid in edges:
                    through -= edges[it.uid][1]
                cost = risk(body, through, bounty, shadows)
                if left == 1:
                    price = self.wages[place] or it.attack * prices.ATTACK_FORGONE
                else:
                    price = 0 if left else rallies[0]
                if cost + price < least:
                    least, harm, chosen, margin, defends = cost + price, cost, place, through, True
            if it.hero and it.seat == seat and least > strength * body.sting:
                cost = risk(body, strength, bounty, shadows)
                if cost < least:
                    least, harm, chosen, margin, defends = cost, cost, place, strength, False
        return least, harm, chosen, margin, defends

    def defend(self, foe: Foe, opposed: bool) -> int:
        """Take one attack, and return its cost."""
        _, harm, chosen, margin, defends = self.cheapest(foe, opposed)
        if chosen == NONE:
            return self.parries.pop(0) if self.parries else prices.LOSS
        harm += prices.SHADOW
        knacks = self.fighters[chosen].knacks
        if defends and not ("steadfast" in knacks or (margin > 0 and "dogged" in knacks)):
            harm += self._exhaust(chosen)
        if margin > 0:
            health, stake, sting = self.bodies[chosen]
            self.bodies[chosen] = Body(max(0, health - margin), stake, sting)
            if margin >= health:
                self.uses[chosen] = 0
        return harm

    def _reaching(self, foe: Foe) -> tuple[list[tuple[int, int]], list[tuple[int, int, int]]]:
        """(Attack, place) for those who strike for nothing, and (price, Attack, place) for others.

        A place below zero stands for a point of Attack that its character bleeds for.
        """
        free: list[tuple[int, int]] = []
        paid: list[tuple[int, int, int]] = []
        rallies, edges = self.rallies[:], foe.edges
        for place, it in enumerate(self.fighters):
            if not it.attack:
                break
            if not (it.seat == foe.seat or it.ranged) or (foe.heroes_only and not it.hero):
                continue
            left, body = self.uses[place], self.bodies[place]
            attack = it.attack + (edges[it.uid][0] if edges and it.uid in edges else 0)
            if left > 1 or (left and not self.wages[place]):
                # Whoever readies another attacker should be among them.
                free.insert(0 if "comrade" in it.knacks else len(free), (attack, place))
                if "bleeds" in it.knacks:
                    for points in range(1, min(5, body.health - 1)):
                        paid.append((hurt(body, points) - hurt(body, points - 1), 1, -1 - place))
            elif left:
                paid.append((self.wages[place], attack, place))
            elif rallies and it.hero and body.health:
                paid.append((rallies.pop(0), attack, place))
        return free, paid

    def strike(self, foe: Foe, only_to_kill: bool) -> tuple[int, list[int]]:
        """The gain, and the attackers."""
        free, paid = self._reaching(foe)
        need = foe.guard + (1 if foe.shielded else min(foe.health, foe.most))
        strength = sum([it[0] for it in free])
        gain, bought = wounding(foe, strength - foe.guard), 0
        if strength < need and paid:
            paid.sort(key=lambda it: it[0] // it[1])
            total, spent = strength, 0
            for count, (price, attack, _) in enumerate(paid, 1):
                total, spent = total + attack, spent + price
                if (net := wounding(foe, total - foe.guard) - spent) > gain:
                    gain, bought = net, count
                if total >= need:
                    break
        boost = sum([it[1] for it in paid[:bought]])
        if gain <= 0 or (only_to_kill and strength + boost < need and not foe.heroes_only):
            return 0, []
        chosen = _enough(free, need - boost)
        for _, _, place in paid[:bought]:
            if place >= 0:
                chosen.append(place)
        for place in chosen:
            self._exhaust(place)
        if strength + boost >= foe.guard + foe.health:
            others = [it for it in chosen if "comrade" not in self.fighters[it].knacks]
            if others and len(others) < len(chosen):
                self.uses[others[0]] += 1
        return gain, chosen


def _defence(
    fighters: Sequence[Fighter],
    foes: Sequence[Foe],
    attacks: list[Foe],
    means: Means,
    unopposed: int,
) -> tuple[int, _Fight]:
    state, met = _Fight(fighters, means), []
    for foe in foes:
        if foe.fresh:
            state.engage(foe, foe.seat not in met)
            met.append(foe.seat)
    return sum([state.defend(it, place != unopposed) for place, it in enumerate(attacks)]), state


def fight(fighters: Sequence[Fighter], foes: Sequence[Foe], means: Means) -> CombatPlan:
    """The fighters must come in order of Attack, the highest first."""
    if not foes:
        return CombatPlan(0)
    attacks = sorted([it for it in foes for _ in range(it.attacks)], key=lambda it: -it.attack)
    harm, state = _defence(fighters, foes, attacks, means, NONE)
    if harm > _GRIEVOUS and len(attacks) > 1:
        # A defender may have been spent on an attack that a hero could have taken without one.
        for unopposed in range(min(3, len(attacks) - 1)):
            other = _defence(fighters, foes, attacks, means, unopposed)
            harm, state = min((harm, state), other, key=lambda it: it[0])
    for foe in attacks[:3] if means.again else ():
        harm += min(prices.LOSS, state.cheapest(foe, True)[0]) * means.again // 100
    value = -harm - sum([it.burden for it in foes])
    strikes = []
    standing = [it.seat for it in foes if it.burden]
    targets = [it for it in foes if it.most]
    targets.sort(key=lambda it: -it.burden * 8 // (it.guard + it.health + 1))
    for only_to_kill in (True, False)[len(targets) == 1 :]:
        for foe in targets[:]:
            gain, chosen = state.strike(foe, only_to_kill)
            if chosen:
                value += gain
                targets.remove(foe)
                strikes.append((foe.uid, tuple([fighters[it].uid for it in chosen])))
                if gain > foe.per_wound * foe.health and foe.seat in standing:
                    standing.remove(foe.seat)
    for place, seat in enumerate(standing):
        value -= prices.CROWDING * standing[:place].count(seat)
    return CombatPlan(value, tuple(strikes), tuple(state.hired))
