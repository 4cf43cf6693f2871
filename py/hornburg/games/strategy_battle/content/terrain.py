"""What boards are made of. x runs east and y south from the north-west corner, in 1/100 inch."""

from typing import Literal, NamedTuple

Point = tuple[int, int]

_QUARTER = (10000, 9914, 9659, 9239, 8660, 7934, 7071, 6088, 5000, 3827, 2588, 1305, 0)
_COSINES = (*_QUARTER, *(-it for it in _QUARTER[-2::-1]))
_COSINES += _COSINES[-2:0:-1]

#: 48 directions of length 10,000, clockwise from east. Trigonometry differs between platforms.
COMPASS: tuple[Point, ...] = tuple((_COSINES[it], _COSINES[it - 12]) for it in range(48))


class Shape(NamedTuple):
    """All that lies within `r` of a line (of a point, if its ends meet) or of an upright box."""

    x1: int
    y1: int
    x2: int
    y2: int
    r: int = 0
    box: bool = False

    @property
    def centre(self) -> Point:
        return (self.x1 + self.x2) // 2, (self.y1 + self.y2) // 2

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """Its west, north, east and south."""
        x1, y1, x2, y2, r, _ = self
        return min(x1, x2) - r, min(y1, y2) - r, max(x1, x2) + r, max(y1, y2) + r

    def moved(self, dx: int, dy: int) -> "Shape":
        return Shape(self.x1 + dx, self.y1 + dy, self.x2 + dx, self.y2 + dy, self.r, self.box)


class Piece(NamedTuple):
    kind: str
    shape: Shape
    height: int = 0


#: Kinds of piece by their effect. A `hill` raises what stands on it; other kinds are open ground.
SOLID = frozenset({"house", "ruin", "tent", "rocks", "rock-face", "campfire", "trunk", "keep"})
BARRIERS = frozenset({"fence", "hedge"})
DIFFICULT = frozenset({"bush", "wood", "rubble"})
DEEP = "river"
#: Only pictures on open ground: no rule counts one as a piece of terrain.
MARKINGS = frozenset({"road", "field"})
KINDS = SOLID | BARRIERS | DIFFICULT | MARKINGS | {DEEP, "hill", "ford", "causeway"}

SoilName = Literal["grass", "plains", "forest", "mud", "dry"]

#: The kinds of a platform's sides, by letter. A joint is open until the wall is breached.
SIDES = {"b": "battlement", "d": "drop", "c": "cliff", "r": "rail", "j": "joint", "o": "open"}
#: The sides that a model may go over.
FACES = frozenset({"cliff", "drop", "rail"})
WALL_HEIGHT, BATTLEMENT_HEIGHT = 400, 70


class Platform(NamedTuple):
    """Raised ground: a `wall`, the removable `breach`, an `outcrop`, or `stairs`.

    Side n runs from corner n to the next. Stairs are level with the wall along side 0, and with the
    ground along side 2. Nothing passes under a platform, so a point has one height.
    """

    kind: str
    corners: tuple[Point, ...]
    sides: str
    height: int = WALL_HEIGHT


def disc(x: float, y: float, across: float) -> Shape:
    """This and the other helpers take inches."""
    return line(x, y, x, y, across / 2)


def line(x1: float, y1: float, x2: float, y2: float, r: float = 0) -> Shape:
    return Shape(round(x1 * 100), round(y1 * 100), round(x2 * 100), round(y2 * 100), round(r * 100))


def box(x1: float, y1: float, x2: float, y2: float, r: float = 0) -> Shape:
    return line(x1, y1, x2, y2, r)._replace(box=True)


def tent(at: Point) -> Piece:
    return Piece("tent", Shape(*at, *at, 150), 200)
