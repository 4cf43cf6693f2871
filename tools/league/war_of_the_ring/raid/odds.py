"""The raider's own odds of a fight."""

import math
from functools import cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.rules.forces import Force, tally

#: The dice that it would pay to make success e times as likely.
RISK = 6


class Might(NamedTuple):
    strength: int
    units: int
    leadership: int
    captains: int


@cache
def might(force: Force) -> Might:
    count = tally(force)
    units, leadership = min(5, count.units), min(5, count.leadership)
    return Might(min(12, count.strength), units, leadership, min(2, count.captains))


@cache
def _hits(dice: int, rerolls: int, faces: int) -> tuple[float, ...]:
    """The chance of each number of hits. A re-roll is counted as tied to one die."""
    chances = [1.0]
    for die in range(dice):
        miss = (1 - faces / 6) ** (2 if die < rerolls else 1)
        chances = [
            a * miss + b * (1 - miss) for a, b in zip([*chances, 0], [0, *chances], strict=True)
        ]
    return tuple(chances)


@cache
def wounded(side: Might, hits: int) -> Might:
    left = max(0, side.strength - hits)
    return Might(left, min(side.units, left), side.leadership, side.captains)


@cache
def odds(ours: Might, theirs: Might, siege: bool) -> tuple[float, float, float]:
    """Of a fight to the end: the chance to win, and on a win the rounds and the strength left."""
    if ours.strength <= 0 or theirs.strength <= 0:
        return float(ours.strength > 0), 0, max(0, ours.strength)
    dealt = _hits(min(5, ours.units + ours.captains), ours.leadership, 1 if siege else 2)
    taken = _hits(theirs.units, theirs.leadership, 2)
    survivors = [(wounded(ours, it), chance) for it, chance in enumerate(taken[: ours.strength])]
    win = rounds = left = 0.0
    for hits, chance in enumerate(dealt):
        enemy = wounded(theirs, hits)
        for us, other in survivors[not hits :]:
            after = odds(us, enemy, siege)
            share = chance * other * after[0]
            win, rounds, left = win + share, rounds + share * after[1], left + share * after[2]
    decisive = 1 - dealt[0] * taken[0]
    return win / decisive, rounds / win + 1 / decisive, left / win


def price(chance: float) -> float:
    return -RISK * math.log(max(chance, 1e-4))
