"""How the figures in one region are drawn.

They are drawn twice, and the style sheet shows one drawing. From afar an army is a soldier behind a
shield that counts its units. Close up it is a miniature of each kind, on a base that counts them.
Nothing reaches more than `FOOT` below the region's middle, since its name is written there.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import (
    CHARACTERS,
    ELITE,
    FIGURES,
    LEADER,
    NAZGUL,
    REGULAR,
    UNITS,
    figure_id,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDES
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.drawings.moulds import cast
from hornburg.ui import Child, Html, fmt, h, join

FOOT = 11
_SHIELDS = {
    FREE: "M-11.5-14q11.5-4 23 0v10q0 10-11.5 15q-11.5-5-11.5-15z",
    SHADOW: "M-13.5-17l7.5 3 6-3 6 3 7.5-3-2 12 2 5-13.5 11-13.5-11 2-5z",
}
#: The room that each kind takes on a base, and the most that a region's figures may take.
_ROOM, _WIDEST = {REGULAR: 23, ELITE: 28, LEADER: 23}, 92


class Stand(NamedTuple):
    """All that is in one region."""

    free: Force = ()
    shadow: Force = ()
    #: The side inside a besieged Stronghold, and the side that has captured the settlement.
    besieged: str = ""
    captor: str = ""


class Part(NamedTuple):
    """A drawing about its own middle."""

    width: int
    drawing: Html


def _nations(force: Force) -> list[str]:
    return [
        it for it, _ in Counter(FIGURES[it].nation for it in force if it in UNITS).most_common()
    ]


def _allies(nations: Sequence[str], x: int, y: int) -> Child:
    dot = '<circle class="ally n-{}" cx="{}" cy="{}" r="3.5"/>'
    return [fmt(dot, it, x, y - 7 * n) for n, it in enumerate(nations)]


def _glow(radius: float) -> Html:
    """Torchlight, which sets figures apart from the walls or the night behind them."""
    return fmt('<ellipse fill="url(#w-glow)" cy="-15" rx="{}" ry="24"/>', radius)


def _shield(side: str, force: Force) -> Part:
    count, (first, *others) = tally(force), _nations(force)
    gem, gems = '<path class="pip" d="M{} 5l2.4 3-2.4 3-2.4-3z"/>', min(count.elites, 5)
    return Part(
        26,
        h(
            "g.army",
            _glow(19),
            bool(count.leaders) and Html('<path class="pennant" d="M-9-12v-19l-10 4 10 4"/>'),
            cast(figure_id(first, REGULAR), 0, -3 if first == "dwarves" else 2, 0.36),
            fmt('<path class="plate" d="{}"/>', _SHIELDS[side]),
            _allies(others, 12, 3),
            fmt('<text y="3">{}</text>', count.units),
            [fmt(gem, (n - (gems - 1) / 2) * 5) for n in range(gems)],
            cls=f"{art.TONES[side]} n-{first}",
        ),
    )


def _ranks(side: str, force: Force) -> Part:
    """The Regulars, Elites and Leaders. Each kind is shown by its most numerous nation."""
    troops = Counter(it for it in force if it not in CHARACTERS).most_common()
    kinds = {kind: [it for it in troops if FIGURES[it[0]].kind == kind] for kind in _ROOM}
    width = sum(_ROOM[kind] for kind, found in kinds.items() if found)
    figures, numbers, x = [], [], -width / 2
    for kind, found in kinds.items():
        if found:
            middle, x = x + _ROOM[kind] / 2, x + _ROOM[kind]
            figures.append(cast(found[0][0], middle, -5, 0.33, side == SHADOW))
            numbers.append(fmt('<text x="{}" y="7.5">{}</text>', middle, sum(n for _, n in found)))
    ends = "a8.5 8.5 0 0 1 0 17h{}a8.5 8.5 0 0 1 0-17z"
    ends = ends if side == FREE else "l8 8.5-8 8.5h{}l-8-8.5z"
    outline = f"M{6 - width / 2}-6.5h{width - 12}" + ends.format(12 - width)
    first, *others = _nations(force) or ["nazgul"]
    plate = fmt('<path class="plate" d="{}"/>', outline)
    allies = _allies(others, width // 2 + 1, 7)
    drawing = h(
        "g.army",
        _glow(width // 2 + 10),
        figures,
        plate,
        numbers,
        allies,
        cls=f"{art.TONES[side]} n-{first}",
    )
    return Part(width + 4, drawing)


def _heroes(side: str, figures: Sequence[str], scale: float, count: int = 0) -> Part:
    """On a golden base, or a black one. A count above 1 is written on it."""
    step = min(19, 50 // len(figures))
    half = step * (len(figures) - 1) / 2
    return Part(
        round(2 * half) + 21,
        h(
            "g.heroes",
            _glow(half + 18),
            fmt('<ellipse class="base" cy="5" rx="{}" ry="5"/>', half + 12),
            [cast(it, half - n * step, 4, scale) for n, it in enumerate(reversed(figures))],
            count > 1 and fmt('<text x="7" y="10">{}</text>', count),
            cls=art.TONES[side],
        ),
    )


def _parts(side: str, force: Force, near: bool) -> list[Part]:
    named = sorted((it for it in force if it in CHARACTERS), key=lambda it: -FIGURES[it].level)
    if near:
        ranks = [_ranks(side, force)] if len(named) < len(force) else []
        return [*ranks, _heroes(side, named, 0.4)] if named else ranks
    named += [it for it in force if it == NAZGUL]
    army = [_shield(side, force)] if tally(force).units else []
    if not named:
        return army
    # The greatest stands for them all, close beside his army.
    return [*army, _heroes(side, named[:1], 0.29, len(named))._replace(width=15 if army else 22)]


def _row(parts: Sequence[Part], y: int = 0, scale: float = 1) -> Part:
    width = sum(it.width for it in parts)
    if len(parts) == 1 and (y, scale) == (0, 1):
        return parts[0]
    scale = round(min(scale, _WIDEST / width), 2)
    placed, x = [], -width / 2
    for part in parts:
        placed.append(fmt('<g transform="translate({})">{}</g>', x + part.width / 2, part.drawing))
        x += part.width
    # The first is drawn last, so that nothing hides an army's numbers.
    drawing = h("g", placed[::-1], transform=f"matrix({scale} 0 0 {scale} 0 {y})")
    return Part(round(width * scale), drawing)


@lru_cache(maxsize=1200)
def drawn(stand: Stand, near: bool) -> Part:
    parts = {FREE: _parts(FREE, stand.free, near), SHADOW: _parts(SHADOW, stand.shadow, near)}
    if not (tally(stand.free).units and tally(stand.shadow).units):
        together = [it for side in SIDES for it in parts[side]]
        return _row(together) if together else Part(0, Html())
    inside = stand.besieged or FREE
    if near:
        garrison, besiegers = _row(parts[inside], -37, 0.88), _row(parts[ENEMY[inside]], 1, 0.88)
        ring = Html('<ellipse class="siege" cy="-27" rx="46" ry="37"/>')
        width = max(garrison.width, besiegers.width)
        return Part(width, join(ring, besiegers.drawing, garrison.drawing))
    both = _row([*parts[inside][::-1], *parts[ENEMY[inside]]], 0, 0.85)
    ring = fmt('<ellipse class="siege" cy="-9" rx="{}" ry="19"/>', both.width // 2 + 3)
    return Part(both.width + 6, join(ring, both.drawing))
