"""Plain SVG shapes. Only numbers and our own colours go in, so nothing here is escaped."""

from collections.abc import Iterable
from math import cos, sin, tau
from random import Random

from hornburg.games.strategy_battle.content.terrain import Shape

Spot = tuple[float, float]

SHADOW = 'fill="#0b1005" opacity=".3"'


def polyline(points: Iterable[Spot]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def polygon(points: Iterable[Spot]) -> str:
    return polyline(points) + "z"


def ring(x: float, y: float, r: float) -> str:
    """A circle as path data, so that many can share one element."""
    r = round(r)
    return f"M{x - r:.0f} {y:.0f}a{r} {r} 0 1 1 {2 * r} 0a{r} {r} 0 1 1 {-2 * r} 0z"


def block(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h{-width:.0f}z"


def fill(data: str | Iterable[str], colour: str, more: str = "") -> str:
    return f'<path d="{"".join(data)}" fill="{colour}" {more}/>'


def stroke(data: str | Iterable[str], colour: str, width: float, more: str = "") -> str:
    return (
        f'<path d="{"".join(data)}" fill="none" stroke="{colour}" stroke-width="{width}" {more}/>'
    )


def edged(colour: str, width: float) -> str:
    return f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'


def shadow(data: str | Iterable[str], length: float) -> str:
    return f'<path d="{"".join(data)}" {SHADOW} transform="translate({length} {length})"/>'


def lumps(dice: Random, x: float, y: float, r: float, count: int, rough: float) -> list[Spot]:
    turn = dice.random() * tau
    radii = [r * (1 - rough * dice.random()) for _ in range(count)]
    angles = [turn + tau * it / count for it in range(count)]
    return [(x + far * cos(a), y + far * sin(a)) for far, a in zip(radii, angles, strict=True)]


def blob(points: list[Spot]) -> str:
    """A smooth closed curve near these points."""
    pairs = zip(points, points[1:] + points[:1], strict=True)
    bends = [
        f"Q{ax:.0f} {ay:.0f} {(ax + bx) / 2:.0f} {(ay + by) / 2:.0f}"
        for (ax, ay), (bx, by) in pairs
    ]
    (ax, ay), (bx, by) = points[-1], points[0]
    return f"M{(ax + bx) / 2:.0f} {(ay + by) / 2:.0f}{''.join(bends)}z"


def outline(shape: Shape, grow: int = 0) -> str:
    """A shape's true edge, or the line that is `grow` outside it."""
    x1, y1, x2, y2, r, box = shape
    r += grow
    if (x1, y1) == (x2, y2):
        return ring(x1, y1, r)
    arc = f"a{r} {r} 0 0 1 "
    if box and not r:
        return block(x1, y1, x2 - x1, y2 - y1)
    if box:
        wide, high = x2 - x1, y2 - y1
        return (
            f"M{x1} {y1 - r}h{wide}{arc}{r} {r}v{high}{arc}{-r} {r}"
            f"h{-wide}{arc}{-r} {-r}v{-high}{arc}{r} {-r}z"
        )
    scale = r / ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    nx, ny = round((y2 - y1) * scale), round((x1 - x2) * scale)
    return (
        f"M{x1 + nx} {y1 + ny}L{x2 + nx} {y2 + ny}{arc}{-2 * nx} {-2 * ny}"
        f"L{x1 - nx} {y1 - ny}{arc}{2 * nx} {2 * ny}z"
    )


def scatter(dice: Random, shape: Shape, count: int, margin: int = 0) -> list[Spot]:
    """Random points inside a box or a disc."""
    x1, y1, x2, y2, r, box = shape
    if box:
        return [
            (dice.uniform(x1 + margin, x2 - margin), dice.uniform(y1 + margin, y2 - margin))
            for _ in range(count)
        ]
    polar = [((r - margin) * dice.random() ** 0.5, dice.random() * tau) for _ in range(count)]
    return [(x1 + far * cos(a), y1 + far * sin(a)) for far, a in polar]


def label(text: str, x: float, y: float, size: int = 80, turn: int = 0) -> str:
    """A place's name, lettered on the ground."""
    where = f"translate({x} {y}) rotate({turn})"
    return f'<text class="place" transform="{where}" font-size="{size}">{text}</text>'


def emblem(name: str, size: int, colour: str, x: int = 0, y: int = 0) -> str:
    box = f'x="{x - size // 2}" y="{y - size // 2}" width="{size}" height="{size}"'
    return f'<use href="#{name}" {box} color="{colour}"/>'


def symbol(key: str, drawn: str, scaled: bool = True) -> str:
    """A picture to stamp on a path's corners, `scaled` by that path's stroke width.

    Unlike the target of a `use`, it is not copied into the page for each time that it is drawn.
    """
    units = "" if scaled else ' markerUnits="userSpaceOnUse"'
    return f'<marker id="{key}" overflow="visible"{units}>{drawn}</marker>'
