"""The miniatures. Each stands with its feet at the origin, about 90 units tall.

The Rohirrim have round green bases and the Uruk-hai angular white ones.
"""

from functools import cache

from hornburg.games.helms_deep_board.content.figures import KINDS, LEADER_HEALTH, URUK
from hornburg.ui.html import Html, fmt, h, join

_INK, _SKIN, _STEEL, _GOLD, _WHITE = "#1b1611", "#f3c9a0", "#dde3e8", "#f0c040", "#f7f4ea"
_IRON, _HIDE, _WOOD, _GREEN, _RED = "#4a4d55", "#8a8f78", "#8a5a2b", "#2f8a3c", "#c22f27"


def _fill(colour: str, path: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def _line(colour: str, width: float, path: str) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width}" d="{path}"/>'


def _rod(colour: str, path: str) -> str:
    return _line(_INK, 8, path) + _line(colour, 4, path)


def _disc(colour: str, x: int, y: int, radius: int) -> str:
    return f'<circle fill="{colour}" cx="{x}" cy="{y}" r="{radius}"/>'


def _body(colour: str, belt: str = _WOOD) -> str:
    return _fill(colour, "M-19 0l3-36q16-12 32 0l3 36q-19 7-38 0z") + _line(belt, 5, "M-15-15h30")


def _cloak(colour: str) -> str:
    return _fill(colour, "M-15-42q-13 16-14 41h58q-1-25-14-41z")


def _head(skin: str = _SKIN) -> str:
    return _disc(skin, 0, -55, 18)


def _hand(x: int, y: int) -> str:
    """The White Hand."""
    return _line(_WHITE, 3, f"M{x} {y}v-11m-5 2l3 9m7-9l-3 9m-10-3l7 5h3") + _line(
        _WHITE, 8, f"M{x} {y}v1"
    )


def _bow(colour: str) -> str:
    return _line(_WHITE, 1.5, "M25-76V-4") + _rod(colour, "M25-78q2 8 10 16 12 22 0 44-8 8-10 16")


_EYES = _line(_INK, 4.5, "M-6-54v1M6-54v1")
_GLARE = _line("#ffd23e", 3.5, "M-10-56l6 2M10-56l-6 2")
_SWORD = _fill(_STEEL, "M25-30v-44l5-9 5 9v44z") + _rod(_GOLD, "M21-29h18M30-27v9")
_CLEAVER = _fill("#aeb4bb", "M25-26v-52h19l-8 9v43z") + _rod(_IRON, "M30-25v9")
_LOCKS = "M-21-30v-26a21 21 0 0 1 42 0v26z"
_FRINGE = "M-19-52a19 21 0 1 1 38 0q-9-3-19-14-10 11-19 14z"
_EARS = _fill(_SKIN, "M-17-58l-12-7 6 15 6 1zM17-58l12-7-6 15-6 1z")
_HERB = _disc(_WHITE, -23, -20, 13) + _line(_GREEN, 5, "M-23-27v14m-7-7h14")
_VISOR = _fill(_IRON, "M-19-40v-18a19 18 0 0 1 38 0v18l-10-2v-5h-18v5z") + _line(
    _INK, 8, "M-11-55h22"
)

_ART = {
    "aragorn": (
        _cloak("#33424f"),
        _body("#8c2f2a"),
        _fill("#3b2a1c", "M-22-38v-18a22 21 0 0 1 44 0v18z"),
        _head(),
        _fill("#3b2a1c", _FRINGE),
        _line("#3b2a1c", 4, "M-10-44q10 8 20 0"),
        _EYES,
        _fill(_STEEL, "M25-28v-56l5-10 5 10v56z") + _rod(_GOLD, "M18-27h24M30-25v13"),
    ),
    "gimli": (
        _fill("#6d4326", "M-24 0l3-28q21-12 42 0l3 28q-24 7-48 0z"),
        _disc(_SKIN, 0, -44, 18),
        _fill("#d4621f", "M-19-44q8 9 19 4 11 5 19-4 3 28-19 39-22-11-19-39z"),
        _fill("#a99a7c", "M-20-49a20 20 0 0 1 40 0z") + _line(_GOLD, 4, "M-18-51h36M0-52v-15"),
        _line(_INK, 4.5, "M-7-44v.5M7-44v.5"),
        _rod(_WOOD, "M31-4v-66"),
        _fill(_STEEL, "M31-64l13-11q9 16 0 32l-13-11-11 9q-7-14 0-28z"),
    ),
    "legolas": (
        _body("#5f9447"),
        _fill("#f6e08a", _LOCKS),
        _EARS,
        _head(),
        _fill("#f6e08a", _FRINGE),
        _EYES,
        _bow("#d9a75a"),
    ),
    "haldir": (
        _cloak(_RED),
        _body(_GOLD, _RED),
        _fill("#eeeade", _LOCKS),
        _EARS,
        _head(),
        _fill("#eeeade", _FRINGE),
        _EYES,
        _bow(_GOLD),
    ),
    "theoden": (
        _cloak("#1f6a35"),
        _body("#7d2c3a", _GOLD),
        _fill("#d8c9a3", "M-22-40v-16a22 19 0 0 1 44 0v16z"),
        _head(),
        _fill("#d8c9a3", "M-12-46q12-4 24 0-3 15-12 16-9-1-12-16z"),
        _fill(_GOLD, "M-19-62l-3-22 12 9 10-14 10 14 12-9-3 22z"),
        _EYES,
        _SWORD,
        _HERB,
    ),
    "eowyn": (
        _fill("#eab54a", "M-25-20q-2-18 4-36a21 21 0 0 1 42 0q6 18 4 36z"),
        _fill(_WHITE, "M-23 0l11-38h24l11 38q-23 7-46 0z") + _line(_GOLD, 4, "M-13-22l13 6 13-6"),
        _head(),
        _fill("#eab54a", _FRINGE),
        _EYES,
        _line(_RED, 2, "M-4-45q4 3 8 0"),
        _SWORD,
        _HERB,
    ),
    "rohan-swordsman": (
        _body("#8d9488"),
        _head(),
        _fill(_WHITE, "M-2-74q-4-14-20-6 8 2 10 12z"),
        _fill("#c9b27a", "M-19-44v-13a19 19 0 0 1 38 0v13l-6-3v-12h-26v12z"),
        _line("#c9b27a", 4, "M0-60v9"),
        _EYES,
        _SWORD,
        _disc(_GREEN, -17, -21, 18) + _disc(_GOLD, -17, -21, 6),
    ),
    "general": (
        _rod(_WOOD, "M29-4v-86"),
        _cloak(_RED),
        _body("#2c2e34", _GOLD),
        _fill("#b9bec6", "M-24-60a24 30 0 0 1 48 0z")
        + _line(_INK, 2, "M-15-82l8 14M0-89v18M15-82l-8 14"),
        _head(_HIDE),
        _VISOR,
        _GLARE,
        _fill("#16161a", "M24-88h25v40l-12-7-13 7z") + _hand(37, -67),
    ),
    "uruk-archer": (
        _body("#5a4632", _IRON),
        _fill("#16161a", "M-23-34v-22a23 21 0 0 1 46 0v22z"),
        _head(_HIDE),
        _fill("#16161a", "M-19-58a19 19 0 0 1 38 0q-19-12-38 0zM-5-75l5-13 5 13z"),
        _GLARE,
        _line(_WHITE, 3, "M-6-43v-3M6-43v-3"),
        _rod(_WOOD, "M-16-18l52-18"),
        _line(_WHITE, 1.5, "M18-58L4-25l31 15"),
        _rod("#aeb4bb", "M18-58q24 18 17 48"),
    ),
    "berserker": (
        _body("#b23a2c", _INK),
        _hand(0, -24),
        _head(_HIDE),
        _fill("#c3c8ce", "M-18-46v-12a18 18 0 0 1 36 0v12l-18-3z") + _line(_INK, 7, "M-11-55h22"),
        _line(_RED, 4, "M0-74v10M-8-72v8M8-72v8"),
        _GLARE,
        _fill("#aeb4bb", "M24-26v-52l-9-10h30l-9 10v52z") + _rod(_RED, "M30-25v15"),
    ),
    "uruk-swordsman": (
        _body("#33353c", _IRON),
        _head(_HIDE),
        _fill(_IRON, "M-27-60l12-8h30l12 8z"),
        _VISOR,
        _GLARE,
        _CLEAVER,
        _fill("#16161a", "M-33-42l13 4 13-4v36l-13 7-13-7z") + _hand(-19, -16),
    ),
}

_ROUND = f'<ellipse fill="{_GREEN}" stroke="{_GOLD}" stroke-width="4" rx="36" ry="14"/>'
_ANGULAR = _fill(_WHITE, "M-41 0l16-14h50l16 14-16 14h-50z")


@cache
def miniature(kind: str) -> Html:
    base = _ANGULAR if KINDS[kind].side == URUK else _ROUND
    style = f'stroke="{_INK}" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round"'
    return Html(f"<g {style}>{base}{''.join(_ART[kind])}</g>")


def mould() -> Html:
    """Every miniature, once, for `cast` to refer to."""
    return h("defs", [h("g", miniature(kind), id=f"figure-{kind}") for kind in KINDS])


@cache
def cast(kind: str) -> Html:
    return fmt('<use href="#figure-{}"/>', kind)


@cache
def portrait(kind: str) -> Html:
    """A miniature on its own, beside text."""
    return h("svg.portrait", miniature(kind), viewBox="-48 -96 100 114", aria_hidden="true")


@cache
def health_bar(left: int) -> Html:
    pip = '<rect class="pip {}" x="{}" y="5" width="14" height="12" rx="2"/>'
    state = "low" if left == 1 else "full"
    return join(
        Html('<rect class="pips" x="-36" y="1" width="72" height="20" rx="6"/>'),
        [fmt(pip, state if n < left else "lost", 17 * n - 33) for n in range(LEADER_HEALTH)],
    )
