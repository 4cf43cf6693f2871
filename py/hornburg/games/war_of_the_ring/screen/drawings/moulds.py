"""Each miniature is in the page once, and is cast from there wherever it stands."""

from collections.abc import Iterable
from functools import cache

from hornburg.games.war_of_the_ring.screen.drawings.characters import CHARACTERS, FRODO, SAM
from hornburg.games.war_of_the_ring.screen.drawings.landmarks import LANDMARKS
from hornburg.games.war_of_the_ring.screen.drawings.pen import INK, at, inked
from hornburg.games.war_of_the_ring.screen.drawings.soldiers import SOLDIERS
from hornburg.ui import Html, h

BEARERS = "ring-bearers"
MINIATURES = SOLDIERS | CHARACTERS | {BEARERS: at(-17, -2, 0.95, SAM) + at(15, 0, 1, FRODO)}
#: These would be lost on the map by night, so the style sheet gives them a pale rim.
_BLACK = ("orthanc", "barad-dur", "morannon", "dol-guldur")
_GLOW = Html(
    '<radialGradient id="w-glow"><stop offset=".45" stop-color="#fbf0d0" class="w-glow"/>'
    '<stop offset="1" stop-color="#fbf0d0" stop-opacity="0"/></radialGradient>'
)


def _outlined(name: str, drawing: str, width: float) -> Html:
    rimmed = f'<g style="stroke:var(--rim,{INK})">{drawing}</g>' if name in _BLACK else drawing
    return Html(inked(rimmed, width=width))


def _mould(figure: str) -> Html:
    """As an image, so that each cast is one element to style and lay out, and not twenty."""
    start = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -124 120 130">'
    source = f"{start}{inked(MINIATURES[figure], width=2.6)}</svg>".replace('"', "'")
    quoted = source.replace("#", "%23").replace("<", "%3C").replace(">", "%3E")
    box = 'x="-60" y="-124" width="120" height="130"'
    return Html(f'<image id="w-{figure}" {box} href="data:image/svg+xml,{quoted}"/>')


def moulds(figures: Iterable[str] = MINIATURES) -> Html:
    return h("defs", _GLOW, map(_mould, figures))


def cast(figure: str, x: float, y: float, scale: float, mirrored: bool = False) -> Html:
    across = -scale if mirrored else scale
    return Html(f'<use href="#w-{figure}" transform="matrix({across} 0 0 {scale} {x:g} {y:g})"/>')


@cache
def portrait(figure: str) -> Html:
    """A miniature on its own, beside text."""
    tall = "-48 -108 96 112" if figure in SOLDIERS else "-42 -98 84 102"
    box = (
        "-42 -76 84 80" if figure in (BEARERS, "gimli", "meriadoc", "peregrin", "gollum") else tall
    )
    return h("svg.miniature", cast(figure, 0, 0, 1), viewBox=box, aria_hidden="true")


def landmark(region: str, x: int, y: int, scale: float) -> Html:
    drawing = Html(at(x, y, scale, _outlined(region, LANDMARKS[region], 2.2)))
    return h("g", drawing, id=f"stronghold-{region}")


def view_of(stronghold: str) -> Html:
    drawing = _outlined(stronghold, LANDMARKS[stronghold], 1.8)
    return h("svg.miniature", drawing, viewBox="-68 -130 136 136", aria_hidden="true")
