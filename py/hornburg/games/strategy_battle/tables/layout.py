"""A table, and the half turn that makes it the same for both sides whichever edges they take."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from hornburg.games.strategy_battle.content.terrain import MARKINGS, Piece, Point, Shape, SoilName

SIDE = 4800
MIDDLE = SIDE // 2
#: Where any scenario puts a marker, for either pair of edges.
MARKER_PLACES: tuple[Point, ...] = tuple(
    (x, y) for x in (1200, 2400, 3600) for y in (1200, 2400, 3600)
)
#: The rules treat these alike, so a table's halves need not look the same.
_LIKE = {"fence": "hedge", "hedge": "fence"}
_BURNT = {"house": "ruin", "ruin": "house"}


class Table(NamedTuple):
    title: str
    soil: SoilName
    pieces: tuple[Piece, ...]
    size: Point = (SIDE, SIDE)


def opposite(shape: Shape) -> Shape:
    """Where a half turn about the table's middle takes it."""
    x1, y1, x2, y2, r, box = shape
    return Shape(SIDE - x2, SIDE - y2, SIDE - x1, SIDE - y1, r, box)


def with_twins(half: Iterable[Piece], raided: bool = False) -> list[Piece]:
    """Each piece, and its like opposite. On a `raided` table one house of each pair is burnt."""
    like = _LIKE | _BURNT if raided else _LIKE
    found = list(half)
    return found + [Piece(like.get(kind, kind), opposite(it), high) for kind, it, high in found]


def through_middle(bends: Sequence[Point]) -> list[Point]:
    """A way from one edge to the other, given its bends from the first edge inwards."""
    return [*bends, *((SIDE - x, SIDE - y) for x, y in reversed(bends))]


def road(way: Sequence[Point]) -> list[Piece]:
    return [Piece("road", Shape(*a, *b, 110)) for a, b in pairwise(way)]


def landmarks(pieces: Sequence[Piece]) -> list[int]:
    """The places in `pieces` of those that a player would call a piece of terrain."""
    lesser = MARKINGS | {"trunk", "campfire", "ford"}
    return [index for index, it in enumerate(pieces) if it.kind not in lesser]
