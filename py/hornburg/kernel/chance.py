"""A generator whose whole state is one integer, so that it can be saved with a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from hornburg.kernel.records import Record

T = TypeVar("T")

_MASK = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    """The SplitMix64 output function."""
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & _MASK
    return value ^ (value >> 31)


def blend(*seeds: int) -> int:
    """One generator state from any integers. Near seeds give unrelated states."""
    state = 0
    for seed in seeds:
        state = _scramble((state + seed + 0x632BE59BD9B4E019) & _MASK)
    return state


@dataclass(slots=True)
class Chance(Record):
    """SplitMix64: integers only, so a seed means the same in CPython and Pyodide."""

    state: int

    def below(self, bound: int) -> int:
        """An integer from 0 to `bound` - 1."""
        self.state = (self.state + _STRIDE) & _MASK
        return (_scramble(self.state) * bound) >> 64

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        # `below`, written out: every redeal shuffles.
        state = self.state
        for last in range(len(items) - 1, 0, -1):
            state = (state + _STRIDE) & _MASK
            other = (_scramble(state) * (last + 1)) >> 64
            items[last], items[other] = items[other], items[last]
        self.state = state

    def deal_again(self, *piles: list[Any]) -> None:
        """Pool the piles and deal them back at their old sizes.

        Sorting first makes the outcome independent of the true order, as a redeal must be.
        """
        pool = sorted(card for pile in piles for card in pile)
        self.shuffle(pool)
        for pile in piles:
            size = len(pile)
            pile[:], pool = pool[:size], pool[size:]
