"""What tables are furnished with: a few pieces that belong together, about a point."""

from hornburg.games.strategy_battle.content.terrain import COMPASS, Piece, Shape, tent

Feature = list[Piece]


def _disc(x: int, y: int, r: int) -> Shape:
    return Shape(x, y, x, y, r)


def _box(x: int, y: int, wide: int, deep: int) -> Shape:
    return Shape(x - wide // 2, y - deep // 2, x + wide // 2, y + deep // 2, 0, True)


def _round(x: int, y: int, far: int, bearing: int) -> tuple[int, int]:
    dx, dy = COMPASS[bearing % 48]
    return x + dx * far // 100_000 * 10, y + dy * far // 100_000 * 10


def tree(x: int, y: int) -> Feature:
    return [Piece("trunk", _disc(x, y, 35), 500)]


def scrub(x: int, y: int, r: int = 100) -> Feature:
    return [Piece("bush", _disc(x, y, r))]


def rocks(x: int, y: int, r: int = 150) -> Feature:
    return [Piece("rocks", _disc(x, y, r), 200)]


def hill(x: int, y: int, r: int = 450) -> Feature:
    return [Piece("hill", _disc(x, y, r), 150)]


def barrier(kind: str, x1: int, y1: int, x2: int, y2: int) -> Feature:
    return [Piece(kind, Shape(x1, y1, x2, y2, 10), 80)]


def house(x: int, y: int, turned: bool = False, kind: str = "house") -> Feature:
    return [Piece(kind, _box(x, y, 400, 600) if turned else _box(x, y, 600, 400), 400)]


def cottage(x: int, y: int, kind: str = "house") -> Feature:
    return [Piece(kind, _box(x, y, 450, 300), 400)]


def rubble(x: int, y: int, r: int = 150) -> Feature:
    return [Piece("rubble", _disc(x, y, r))]


def crag(x: int, y: int, wide: int = 700, deep: int = 300) -> Feature:
    return [Piece("rock-face", _box(x, y, wide, deep), 800)]


def copse(x: int, y: int, r: int = 400, turn: int = 0) -> Feature:
    """A wood, with its trunks far enough apart for a horse."""
    count = 3 if r < 450 else 4
    trunks = [_round(x, y, r * 6 // 10, turn + n * 48 // count) for n in range(count)]
    return [Piece("wood", _disc(x, y, r)), *(it for at in trunks for it in tree(*at))]


def farm(x: int, y: int, hand: int = 1) -> Feature:
    """A house, with a fenced plot to its east, or to its west if `hand` is -1."""
    plot = x + hand * 400
    return [
        *house(x - hand * 200, y, turned=True),
        Piece("field", _box(plot - hand * 60, y, 400, 500)),
        *barrier("fence", plot + hand * 180, y - 290, plot + hand * 180, y + 290),
    ]


def croft(x: int, y: int, wide: int = 700, deep: int = 500, hand: int = 1) -> Feature:
    """A field, hedged on two sides."""
    side, end = x + hand * (wide // 2 + 40), y - deep // 2 - 40
    return [
        Piece("field", _box(x, y, wide, deep)),
        *barrier("hedge", x - hand * wide // 2, end, side, end),
        *barrier("hedge", side, end, side, y + deep // 2),
    ]


def tor(x: int, y: int, turn: int = 0) -> Feature:
    """A hill with rocks at its foot."""
    return [*hill(x, y, 400), *rocks(*_round(x, y, 380, turn), 130)]


def camp(x: int, y: int, turn: int = 0) -> Feature:
    tents = [tent(_round(x, y, 390, turn + n * 13)) for n in range(3)]
    return [Piece("campfire", _disc(x, y, 50), 30), *tents]


def wreck(x: int, y: int, hand: int = 1) -> Feature:
    """A burnt hall, and its fallen stones."""
    return [*house(x, y, kind="ruin"), *rubble(x + hand * 450, y + 130, 140)]


def river(eastward: bool = False) -> Feature:
    """Through the table's middle, with a wide ford there and a narrow one at each marker."""
    ends = (-100, 1000, 1400, 2000, 2800, 3400, 3800, 4900)
    stretches = [(("river", "ford")[n % 2], ends[n], ends[n + 1]) for n in range(7)]
    return [
        Piece(
            kind, Shape(a, 2250, b, 2550, 0, True) if eastward else Shape(2250, a, 2550, b, 0, True)
        )
        for kind, a, b in stretches
    ]
