"""The names of the great places as they are seen from afar. Each keeps clear of the pieces."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from hornburg.games.war_of_the_ring.content.regions import REGIONS
from hornburg.games.war_of_the_ring.screen.atlas import ANCHORS, SIZE
from hornburg.games.war_of_the_ring.screen.troops import FOOT
from hornburg.ui import Child, Html, fmt

#: Left, top, right and bottom.
Edges: TypeAlias = tuple[float, float, float, float]

#: The most that map.css enlarges a piece. Other measures are in a piece's own units.
LARGEST = 2.1
_LETTER, _LINE, _HEAD = 6.2, 11, 29
_GREAT = [it.id for it in REGIONS.values() if it.points]


class Label(NamedTuple):
    region: str
    lines: tuple[str, ...]
    #: The middle of its top edge.
    x: int
    y: int
    edges: Edges


def _on_the_map(region: str, left: float, top: float, right: float, bottom: float) -> Edges:
    x, y = ANCHORS[region]
    return x + left * LARGEST, y + top * LARGEST, x + right * LARGEST, y + bottom * LARGEST


@cache
def piece_edges(region: str, span: tuple[int, int]) -> Edges:
    return _on_the_map(region, span[0], -_HEAD, span[1], FOOT)


def overlap(a: Edges, b: Edges) -> float:
    wide = min(a[2], b[2]) - max(a[0], b[0])
    return wide * max(0, min(a[3], b[3]) - max(a[1], b[1])) if wide > 0 else 0


def _halves(name: str) -> tuple[str, ...]:
    words = name.split()
    cut = (len(words) + 1) // 2
    return tuple(filter(None, (" ".join(words[:cut]), " ".join(words[cut:]))))


@cache
def _places(region: str, left: int, right: int) -> list[Label]:
    """Where the name could go, best first: under its pieces, beside them, above them."""
    name = REGIONS[region].name
    found = []
    for lines in dict.fromkeys(((name,), _halves(name))):
        half, high = round(max(map(len, lines)) * _LETTER / 2), _LINE * len(lines)
        slide, level = max(0, half - 10), -3 - high // 2
        spots = (
            *([(0, level)] if left == right else []),
            *((x, FOOT) for x in (0, -slide // 2, slide // 2, -slide, slide)),
            *((x, y) for y in (level, level + 10) for x in (right + half + 1, left - half - 1)),
            *((x, -_HEAD - high) for x in (0, -slide, slide)),
        )
        for rank, (x, y) in enumerate(spots):
            edges = _on_the_map(region, x - half, y, x + half, y + high)
            if edges[0] > 0 and edges[1] > 0 and edges[2] < SIZE[0] and edges[3] < SIZE[1]:
                found.append((rank + 3 * len(lines), Label(region, lines, x, y, edges)))
    return [label for _, label in sorted(found)]


@cache
def _around(region: str) -> list[str]:
    x, y = ANCHORS[region]
    return [it for it, (a, b) in ANCHORS.items() if abs(a - x) < 260 and abs(b - y) < 180]


@lru_cache(maxsize=512)
def _clearest(region: str, span: tuple[int, int], near: tuple[Edges, ...]) -> Label:
    """A move disturbs few names, so the rest are not worked out again."""
    tried: list[tuple[float, int, Label]] = []
    for label in _places(region, *span):
        tried.append((sum([overlap(label.edges, it) for it in near]), len(tried), label))
        if not tried[-1][0]:
            break
    return min(tried)[2]


def placed(spans: Mapping[str, tuple[int, int]], lit: Sequence[str] = ()) -> Iterator[Label]:
    """`spans` gives how far the pieces in each region reach to the left and to the right.

    Regions that are `lit` are named too, however humble.
    """
    taken = {region: [piece_edges(region, span)] for region, span in spans.items()}
    for region in dict.fromkeys((*lit, *_GREAT)):
        near = tuple([edges for it in _around(region) if it in taken for edges in taken[it]])
        best = _clearest(region, spans.get(region, (-14, 14) if region in _GREAT else (0, 0)), near)
        taken.setdefault(region, []).append(best.edges)
        yield best


@lru_cache(maxsize=512)
def _written(label: Label) -> Html:
    region, lines, x, y, _ = label
    line = '<text x="{}" y="{}">{}</text>'
    texts = [fmt(line, x, y + 9 + _LINE * n, it) for n, it in enumerate(lines)]
    return fmt('<g class="piece" style="--x:{}px;--y:{}px">{}</g>', *ANCHORS[region], texts)


def draw(spans: Mapping[str, tuple[int, int]], lit: Sequence[str]) -> Iterator[Child]:
    return map(_written, placed(spans, lit))
