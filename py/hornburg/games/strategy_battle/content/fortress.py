"""Helm's Deep: the Hornburg's two rings about the north-west corner, and the Deeping Wall."""

from hornburg.games.strategy_battle.content.terrain import (
    COMPASS,
    Piece,
    Platform,
    Point,
    Shape,
    box,
    line,
)

HORNBURG_RADIUS = 2360


def _at(radius: int, bearing: int) -> Point:
    dx, dy = COMPASS[bearing]
    return dx * radius // 10000, dy * radius // 10000


def _ring(outer: int, inner: int, first: int, outside: str, inside: str) -> list[Platform]:
    """An arc of wall, a side to each compass step, with stairs at each open inner side."""
    bearings = range(first, first + len(outside) + 1)
    corners = [_at(outer, it) for it in bearings] + [_at(inner, it) for it in bearings[::-1]]
    found = [Platform("wall", tuple(corners), f"{outside}d{inside[::-1]}d")]
    for bearing, side in zip(bearings, inside, strict=False):
        if side == "o":
            (ax, ay), (bx, by) = _at(inner, bearing), _at(inner, bearing + 1)
            dx, dy = (ax + bx) * 125 // inner, (ay + by) * 125 // inner
            found.append(_stairs((ax, ay), (bx, by), -dx, -dy))
    return found


def _stairs(a: Point, b: Point, dx: int, dy: int) -> Platform:
    return Platform("stairs", (a, b, (b[0] + dx, b[1] + dy), (a[0] + dx, a[1] + dy)), "oror")


_NORTH = ((2400, 2400), (2400, 3000), (2100, 3000), (2100, 2810), (2100, 2590), (2100, 2530))
_SOUTH = ((2400, 4200), (2400, 4800), (2100, 4800), (2100, 4610), (2100, 4390), (2100, 4200))

PLATFORMS = (
    *_ring(2360, 2060, 0, "bb", "od"),
    *_ring(2360, 2060, 3, "bbbobb", "dodddo"),
    *_ring(2360, 2060, 10, "bb", "do"),
    *_ring(1500, 1250, 0, "bbb", "dod"),
    *_ring(1500, 1250, 4, "bbbbbbbb", "ddddoddd"),
    Platform("wall", (_at(2360, 6), *_NORTH, _at(2360, 7)), "bbjdoddo"),
    Platform("breach", ((2400, 3000), (2400, 4200), (2100, 4200), (2100, 3000)), "bodo"),
    Platform("wall", _SOUTH, "bododj"),
    _stairs((2100, 2590), (2100, 2810), -300, 0),
    _stairs((2100, 4390), (2100, 4610), -300, 0),
)

#: Each gate's profile and the line that it closes.
GATES = {
    "fortress-gate": Shape(*_at(2360, 2), *_at(2360, 3)),
    "heavy-door": Shape(*_at(2360, 9), *_at(2360, 10)),
    "inner-door": Shape(*_at(1500, 3), *_at(1500, 4)),
}

CAUSEWAY: tuple[Point, ...] = ((2288, 587), (2809, 764), (2693, 1105), (2172, 928))
CULVERT = line(24, 35, 24, 37)
KEEP = Piece("keep", box(0, 0, 6, 6), 800)
RUBBLE = Piece("rubble", box(21, 30, 24, 42))
DEEPING_WALL = (line(15.53, 17.7, 22.5, 24.65, 1.6), box(21, 24, 24, 48))
