"""Where each space lies in the picture, which looks down on the castle from the south."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from hornburg.games.helms_deep_board.rules.board import Board
from hornburg.games.helms_deep_board.rules.mission import IMPASSABLE, LADDER, STAIRS, TOWER, WALL

CELL, EDGE = 100, 10
NORTH, WEST, EAST, SOUTH = (0, -1), (-1, 0), (1, 0), (0, 1)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Layout:
    """A wall's top is drawn `lift` above its ground, so it hides part of the row behind it.

    With `roomy`, that row is made deeper by as much. The editor goes without, and has lower
    walls, so that painting never shifts the board under the finger.
    """

    def __init__(self, board: Board, roomy: bool = True) -> None:
        self.board = board
        self.lift = 48 if roomy else 26
        self.sky = self.lift + 26
        self.depths = [CELL + self.lift * (roomy and self._hidden(y)) for y in range(board.height)]
        self.tops = list(accumulate(self.depths, initial=self.sky))
        self.size = (board.width * CELL + 2 * EDGE, self.tops[-1] + 2 * EDGE)
        #: For each space, the part of it that can be seen.
        self.boxes = [self._box(x, y) for x, y in board.points]

    def mark(self, x: int, y: int) -> str:
        """The terrain there, or a blank off the board."""
        board = self.board
        inside = 0 <= x < board.width and 0 <= y < board.height
        return board.terrain[y * board.width + x] if inside else " "

    def _hidden(self, y: int) -> bool:
        return any(
            self.mark(x, y + 1) in (WALL, TOWER)
            and self.mark(x, y) not in IMPASSABLE + WALL + STAIRS
            for x in range(self.board.width)
        )

    def ground(self, x: int, y: int) -> Box:
        return Box(EDGE + x * CELL, self.tops[y], CELL, self.depths[y])

    def _box(self, x: int, y: int) -> Box:
        left, top, _, depth = self.ground(x, y)
        mark, behind_wall = self.mark(x, y), self.mark(x, y + 1) == WALL
        if mark == WALL:
            return Box(left, top - self.lift, CELL, depth)
        rise = self.lift // 2 if mark == STAIRS and self.climbs(x, y) != SOUTH else 0
        return Box(left, top - rise, CELL, depth - (self.lift - rise) * behind_wall)

    def climbs(self, x: int, y: int) -> tuple[int, int]:
        """The way up a ladder or stairs."""
        ways = (NORTH, WEST, EAST, SOUTH)
        found = (
            it for to in (WALL, LADDER) for it in ways if self.mark(x + it[0], y + it[1]) == to
        )
        return next(found, NORTH)

    def middle(self, space: int) -> tuple[int, int]:
        x, y, width, height = self.boxes[space]
        return x + width // 2, y + height // 2

    def feet(self, space: int) -> tuple[int, int]:
        x, y = self.middle(space)
        return x, y + (12 if self.board.terrain[space] == LADDER else 24)

    def gap(self, space: int, x: float, y: float) -> float:
        """How far a point lies outside a space."""
        left, top, width, height = self.boxes[space]
        return max(left - x, x - left - width, top - y, y - top - height, 0)

    def space_at(self, x: float, y: float) -> int | None:
        """The space drawn at a point. A wall's face counts as the wall."""
        column = int((x - EDGE) // CELL)
        if not 0 <= column < self.board.width or y >= self.tops[-1]:
            return None
        spaces = range(column, len(self.boxes), self.board.width)
        return max((it for it in spaces if self.boxes[it].y <= y), default=None)


@lru_cache(maxsize=4)
def layout_of(board: Board, roomy: bool = True) -> Layout:
    return Layout(board, roomy)
