"""The kit that every cutscene is drawn with: layers of silhouettes against light.

A picture is 1200 by 800. A phone crops it to about x 300 to 900, and a tablet to about y 90 to 710,
so the subject belongs inside both. What is drawn is the still; `moving` says how it gets there.
"""

import re
from collections.abc import Iterator
from typing import Literal

from hornburg.ui.cutscenes.figures import FIGURES
from hornburg.ui.html import Child, Html, fmt, h, join

WIDE, HIGH = 1200, 800

#: These end where the thing is drawn.
Arrival = Literal["appear", "rise", "descend", "charge", "charge-left", "grow", "shake"]
#: These begin where it is drawn, and leave nothing in the still.
Departure = Literal["vanish", "topple", "sink", "flash"]
Loop = Literal["drift", "flicker", "pulse", "sway", "bob", "gallop", "turn", "ascend", "pour"]


def shape(path: str, fill: str, opacity: float = 1) -> Html:
    return h("path", d=path, fill=fill, opacity=None if opacity == 1 else opacity)


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> Html:
    template = '<path d="{}" fill="none" stroke="{}" stroke-width="{}" opacity="{}"/>'
    return fmt(template, path, colour, width, opacity)


def put(
    art: Child, x: float, y: float, scale: float = 1, flip: bool = False, turn: float = 0
) -> Html:
    """Moves a thing that is drawn about the origin. `turn` is in degrees, clockwise."""
    across = -scale if flip else scale
    place = f"translate({x:.0f} {y:.0f}) rotate({turn:.0f}) scale({across:.3f} {scale:.3f})"
    return h("g", art, transform=place)


def moving(motion: Arrival | Departure | Loop, *art: Child, after: float = 0) -> Html:
    """Things turn and grow about the origin, so `put` what moves, and not the other way round."""
    return h("g", art, cls=f"cs-{motion}", style=f"--after:{after:.2f}s" if after else None)


def paint(kind: Literal["glow", "down", "up"], *colours: str) -> str:
    """A fill from colours written `#rrggbb`. One colour fades out: outwards, down or up."""
    return f"url(#cs-{kind}-{'-'.join(it[1:] for it in colours)})"


def mix(one: str, other: str, share: float) -> str:
    """The colour that lies so far from one towards the other."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def scatter(seed: int) -> Iterator[float]:
    """Numbers from 0 to 1, the same every time."""
    state = seed * 7919 + 13
    while True:
        state = (state * 48271 + 11) % 2147483647
        yield (state * state >> 9) % 1000 / 1000


def _definition(kind: str, rest: str) -> str:
    name = f"cs-{kind}-{rest}"
    if kind == "figure":
        return f'<g id="{name}">{FIGURES[rest]}</g>'
    colours = rest.split("-")
    stops = [(n / max(1, len(colours) - 1), it, 1.0) for n, it in enumerate(colours)]
    if len(colours) == 1:
        fading = ((0, 1), (0.25, 0.55), (0.6, 0.16), (1, 0)) if kind == "glow" else ((0, 1), (1, 0))
        stops = [(at, rest, opacity) for at, opacity in fading]
    inside = "".join(
        f'<stop offset="{at:.2f}" stop-color="#{colour}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )
    if kind == "glow":
        return f'<radialGradient id="{name}">{inside}</radialGradient>'
    way = 'y2="1"' if kind == "down" else 'y1="1" y2="0"'
    return f'<linearGradient id="{name}" x2="0" {way}>{inside}</linearGradient>'


def picture(*layers: Child, view: str = f"0 0 {WIDE} {HIGH}", key: str = "cs") -> Html:
    """The layers as an SVG that fills its box, with the paints and figures that they name.

    Their ids begin with `key`, so give each picture that shares a page its own.
    """
    art = join(layers)
    named = dict.fromkeys(re.findall(r"#cs-(glow|down|up|figure)-([a-z0-9-]+)", art))
    definitions = "".join(_definition(*it) for it in named).replace('id="cs-', f'id="{key}-')
    return h(
        "svg.cs",
        Html(f"<defs>{definitions}</defs>"),
        h(
            "g",
            Html(art.replace("#cs-", f"#{key}-")),
            stroke_linecap="round",
            stroke_linejoin="round",
        ),
        viewBox=view,
        preserveAspectRatio="xMidYMid slice",
    )
