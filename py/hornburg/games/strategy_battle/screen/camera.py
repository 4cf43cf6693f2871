"""Where the view should be. It moves only when what matters is outside what it last showed."""

from collections import Counter
from collections.abc import Sequence
from math import dist

from hornburg.games.strategy_battle.content.terrain import Point, Shape

Box = tuple[int, int, int, int]

_MARGIN, _SMALLEST = 220, 800
#: A wider view than this would make the figures too small to know on a phone.
WIDEST = 2000


def _fits(points: Sequence[Point], span: int) -> bool:
    return all(max(it) - min(it) <= span for it in zip(*points, strict=True))


def thickest(points: Sequence[Point], span: int = WIDEST) -> list[Point]:
    """Of points that are spread wider than `span`, the most that a square of that side holds."""
    if not points or _fits(points, span):
        return list(points)
    cell = span // 4
    crowd = Counter((x // cell, y // cell) for x, y in points)
    windows = Counter[Point]()
    for (column, row), count in crowd.items():
        for step in range(16):
            windows[column - step % 4, row - step // 4] += count
    left, top = max(windows, key=windows.__getitem__)
    return [(x, y) for x, y in points if 0 <= x // cell - left < 4 and 0 <= y // cell - top < 4]


def heart(groups: Sequence[Sequence[Point]], span: int = WIDEST) -> list[Point]:
    """The largest group, and as many of the others, whole, as a square of that side holds."""
    first, *rest = sorted(groups, key=len, reverse=True)
    found = thickest(first, span)
    for group in sorted(rest, key=lambda it: dist(it[0], found[0])):
        if _fits([*found, *group], span):
            found += group
    return found


class Camera:
    def __init__(self, size: Point, land: Shape) -> None:
        """`size` is the table's, and `land` all that is drawn."""
        self._size, self._land = size, land
        self.box: Box = (0, 0, *size)

    def _holds(self, x: int, y: int) -> bool:
        left, top, wide, high = self.box
        x, y = min(max(x, 0), self._size[0]), min(max(y, 0), self._size[1])
        return left <= x <= left + wide and top <= y <= top + high

    def around(self, points: Sequence[Point]) -> Box:
        spans, land = [], self._land
        limits = (land.x1, land.x2), (land.y1, land.y2)
        for values, (least, most) in zip(zip(*points, strict=True), limits, strict=True):
            low, high = min(values), max(values)
            length = min(most - least, max(_SMALLEST, high - low + 2 * _MARGIN))
            spans.append((min(max(least, (low + high - length) // 2), most - length), length))
        (left, wide), (top, high) = spans
        return left, top, wide, high

    def look(self, points: Sequence[Point], insist: bool = False) -> None:
        """With `insist`, it also closes in on what is already in view."""
        if not points or (not insist and all(self._holds(*it) for it in points)):
            return
        left, top, wide, high = box = self.around(points)
        # The viewport follows only a change, and the player may have panned away from this box.
        self.box = (left, top, wide - (box == self.box), high)

    def shows_any(self, points: Sequence[Point]) -> bool:
        return any(self._holds(*it) for it in points)

    def overview(self) -> None:
        self.look([(0, 0), self._size], insist=True)
