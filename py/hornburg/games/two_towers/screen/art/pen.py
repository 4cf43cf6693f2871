"""Turns a part's strokes into SVG."""

import re
from collections.abc import Mapping

from hornburg.games.two_towers.screen.art.colours import PALETTE, mix, toned
from hornburg.games.two_towers.screen.art.library import Part, part
from hornburg.games.two_towers.screen.art.paths import shaped, turned
from hornburg.ui.cutscenes.figures import FIGURES

_COLOUR = re.compile(r"(\w+)(!?)(\+*)(-*)(?:/([\d.]+))?")
_INK = f'stroke="#{PALETTE["ink"]}"'
_OUTLINE = f'{_INK} stroke-width=".7"'


class Pen:
    """Draws one picture, and gathers the gradients and repeated parts that it refers to."""

    def __init__(self) -> None:
        self.defs: dict[str, str] = {}
        #: The colours that the picture names for itself: skin, hair, lamp, far, near and so on.
        self.colours: dict[str, str] = {}
        #: How far the palette's colours sink into the `shade`. Those marked "!" shine through.
        self.dimness = 0.0

    def colour(self, word: str, own: str = "") -> tuple[str, str]:
        """Its six digits, and its opacity or ""."""
        found = _COLOUR.fullmatch(word)
        if not found:
            raise ValueError(f"{word} is no colour.")
        name, shines, lighter, darker, opacity = found.groups()
        digits = own if name == "own" else self.colours.get(name)
        if not digits:
            digits = PALETTE[name]
            if self.dimness and not shines:
                digits = mix(digits, self.colours["shade"], self.dimness)
        steps = len(lighter) - len(darker)
        return toned(digits, steps) if steps else digits, opacity or ""

    def draw(self, drawn: Part, layer: str, own: str, turning: bool = False) -> str:
        return "".join([self.stroke(it, own, turning) for it in drawn.layers.get(layer, ())])

    def gradient(self, name: str, kind: str, attrs: str, stops: Mapping[float, str]) -> str:
        if name not in self.defs:
            body = "".join(f'<stop offset="{at}" {it}/>' for at, it in stops.items())
            self.defs[name] = f'<{kind}Gradient id="{name}" {attrs}>{body}</{kind}Gradient>'
        return f"url(#{name})"

    def _modelled(self, digits: str) -> str:
        """Lit from the upper left."""
        if f"m{digits}" in self.defs:
            return f"url(#m{digits})"
        tones = {0.08: toned(digits, 1), 0.5: digits, 1: toned(digits, -1.5)}
        stops = {at: f'stop-color="#{it}"' for at, it in tones.items()}
        return self.gradient(f"m{digits}", "linear", 'x2="1" y2=".45"', stops)

    def _fading(self, digits: str) -> str:
        shares = {0: 1, 0.45: 0.5, 1: 0}
        stops = {at: f'stop-color="#{digits}" stop-opacity="{it}"' for at, it in shares.items()}
        return self.gradient(f"r{digits}", "radial", "", stops)

    def stroke(self, stroke: str, own: str = "", turning: bool = False) -> str:
        mirrored = stroke.startswith("2 ")
        verb, word, rest = stroke.removeprefix("2 ").split(" ", 2)
        if verb == "put":
            return self._put(word, rest, own, mirrored, turning)
        digits, opacity = self.colour(word, own)
        if verb == "figure":
            return f'<g color="#{digits}" transform="scale(.42)">{FIGURES[rest]}</g>'
        faint = opacity and f' opacity="{opacity}"'
        if verb in ("line", "rod"):
            width, path = rest.split(" ", 1)
            start = f'<path d="{shaped(path, mirrored, turning)}" fill="none"{faint}'
            edge = f'{start} {_INK} stroke-width="{float(width) + 1.4}"/>' if verb == "rod" else ""
            return f'{edge}{start} stroke="#{digits}" stroke-width="{width}"/>'
        if verb in ("fill", "disc"):
            paint = f'fill="{self._modelled(digits)}" {_OUTLINE}{faint}'
        elif verb == "glow":
            paint = f'fill="{self._fading(digits)}"{faint}'
        elif verb == "mass":
            paint = f'fill="{self._modelled(digits)}"{faint}'
        else:
            paint = f'fill="#{digits}"{faint}'
        if verb in ("fill", "flat", "mass"):
            return f'<path d="{shaped(rest, mirrored, turning)}" {paint}/>'
        if verb not in ("disc", "dot", "glow"):
            raise ValueError(f"{verb} is no stroke.")
        return "".join(
            f'<ellipse cx="{x:.1f}" cy="{y}" rx="{radii[0]}" ry="{radii[-1]}" {paint}/>'
            for x, y, radii, _ in _places(rest, mirrored, turning)
        )

    def _put(self, word: str, places: str, own: str, mirrored: bool, turning: bool) -> str:
        """Another part, at each of several places. A negative scale turns it about."""
        name, _, colour = word.partition(":")
        piece = part(name)
        digits = self.colour(colour or piece.colour, own)[0]
        key = f"{name}{digits}{self.colours['shade'] if self.dimness else ''}"
        if key not in self.defs:
            self.defs[key] = f'<g id="{key}">{self.draw(piece, piece.slot, digits)}</g>'
        uses = []
        for x, y, (size, *angle), side in _places(places, mirrored, turning):
            turn = f"rotate({angle[0]})" if angle else ""
            move = f"translate({x:.1f} {y})scale({side * float(size)} {size.lstrip('-')}){turn}"
            uses.append(f'<use href="#{key}" transform="{move}"/>')
        return "".join(uses)


def _places(text: str, mirrored: bool, turning: bool) -> list[tuple[float, str, list[str], int]]:
    """For each "x y numbers" between commas: those three, and -1 for a reflection or else 1."""
    return [
        (turned(side * float(x)) if turning else side * float(x), y, numbers, side)
        for x, y, *numbers in map(str.split, text.split(","))
        for side in ((1, -1) if mirrored else (1,))
    ]
