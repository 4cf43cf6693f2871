"""The fixed map, and where things stand on it. `python -m tools.middle_earth` draws both files."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from hornburg.games.war_of_the_ring.content.regions import STRONGHOLDS
from hornburg.games.war_of_the_ring.screen.drawings.moulds import landmark, moulds
from hornburg.ui import Html, fmt, h, join

Point: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[float, float, float, float]

_FOLDER = Path(__file__).parent
_SHAPES = json.loads((_FOLDER / "regions.json").read_text(encoding="utf-8"))

SIZE = (1640, 1440)
ANCHORS: dict[str, Point] = {region: (x, y) for region, (x, y, _) in _SHAPES.items()}
#: The lands where the war is fought, which a narrow screen opens on.
HEARTLANDS: Box = (570, 150, 1010, 890)
MOUNT_DOOM = "gorgoroth"
#: From the gate to the Crack of Doom.
MORDOR_TRACK: tuple[Point, ...] = (
    (1382, 1050),
    (1418, 1062),
    (1455, 1066),
    (1492, 1058),
    (1527, 1034),
    (1555, 996),
)

_MARGIN, _LEAST = 62, 170
#: Figures stand up from the middle of their region, so a view is centred this much above it.
_RISE = 14


def _layers() -> tuple[Html, Html, Html]:
    """The land, what is built on it, and its names. Lit regions and pieces come between them."""
    text = (_FOLDER / "map.svg").read_text(encoding="utf-8")
    start, end = text.index(">") + 1, text.rindex("</svg>")
    walls, names = text.index('<path class="m-walls'), text.index('<text class="m-name')
    return Html(text[start:walls]), Html(text[walls:names]), Html(text[names:end])


def settlements() -> Html:
    strongholds = [landmark(it, ANCHORS[it][0], ANCHORS[it][1] - 6, 0.55) for it in STRONGHOLDS]
    return h("g.wotr-map", _layers()[1], h("g.strongholds", strongholds), aria_hidden="true")


def names() -> Html:
    return h("g.wotr-map", _layers()[2], aria_hidden="true")


def picture() -> Html:
    """The painted map, under a clear sheet of region shapes that take taps and are lit by `use`."""
    painted = _layers()[0]
    shapes = [
        fmt('<g data-tap="region:{0}"><path id="r-{0}" d="{1}"/></g>', region, outline)
        for region, (_, _, outline) in _SHAPES.items()
    ]
    return join(
        moulds(),
        h("g.wotr-map", painted, aria_hidden="true"),
        h("g.shapes", shapes, aria_hidden="true"),
    )


def box_round(regions: Iterable[str]) -> Box:
    """The part of the map that shows these regions with some of their surroundings."""
    xs, ys = zip(*(ANCHORS[it] for it in regions), strict=True)
    (x, width), (y, height) = _span(xs, SIZE[0]), _span(tuple(it - _RISE for it in ys), SIZE[1])
    return x, y, width, height


def _span(values: tuple[int, ...], limit: int) -> tuple[float, float]:
    length = min(limit, max(_LEAST, max(values) - min(values) + 2 * _MARGIN))
    return max(0, min(limit - length, (max(values) + min(values) - length) / 2)), length
