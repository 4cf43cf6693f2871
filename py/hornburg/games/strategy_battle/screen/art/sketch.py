"""A short way to write a drawing: shapes parted by semicolons, each a paint and then path data.

    cloth M0 0h9v9z      filled, with an outline
    cloth~ M0 0h9v9z     filled, with none
    cloth/3 M0 0h9       a line 3 wide
    cloth=3 M0 0h9       the same, with an outline

A paint is a `#colour`, one of `PAINTS`, or a name that the caller gives.
"""

import re
from collections.abc import Mapping
from functools import cache

PAINTS = {
    "ink": "#17120e",
    "white": "#f7f3e6",
    "steel": "#e3e9ee",
    "iron": "#8b929c",
    "gold": "#f2c447",
    "wood": "#a5713a",
    "leather": "#5a3a20",
    "blood": "#c42a20",
    "fire": "#ff8a1e",
    "spark": "#ffe36b",
    "shade": "#0000003a",
    "shine": "#ffffff55",
}
OUTLINE = 2.6
_SHAPE = re.compile(r"([#\w]+)([~/=]?)([\d.]*) (.*)")


@cache
def _shapes(drawing: str) -> list[tuple[str, ...]]:
    found = []
    for text in filter(None, (" ".join(it.split()) for it in drawing.split(";"))):
        shape = _SHAPE.fullmatch(text)
        if not shape:
            raise ValueError(f"{text[:40]!r} is not a paint and a path")
        found.append(shape.groups())
    return found


def sketch(drawing: str, paints: Mapping[str, str] = PAINTS) -> str:
    """Its outlines come from `inked`, round the whole picture."""
    parts = []
    for name, way, width, data in _shapes(drawing):
        colour = name if name[0] == "#" else paints.get(name) or PAINTS[name]
        if way == "=":
            parts.append(f'<path d="{data}" stroke-width="{float(width) + 2 * OUTLINE:g}"/>')
        if width:
            parts.append(f'<path d="{data}" stroke="{colour}" stroke-width="{width}"/>')
        else:
            bare = ' stroke="none"' * bool(way)
            parts.append(f'<path d="{data}" fill="{colour}"{bare}/>')
    return "".join(parts)


def inked(drawn: str, width: float = OUTLINE) -> str:
    return (
        f'<g fill="none" stroke="{PAINTS["ink"]}" stroke-width="{width}"'
        f' stroke-linecap="round" stroke-linejoin="round">{drawn}</g>'
    )


def put(drawn: str, x: float = 0, y: float = 0, size: float = 1, turn: float = 0) -> str:
    """A negative size also mirrors it."""
    how = f"translate({x:g} {y:g})" + f"rotate({turn:g})" * bool(turn)
    how += f"scale({size:.3g} {abs(size):.3g})" * (size != 1)
    return drawn and f'<g transform="{how}">{drawn}</g>'
