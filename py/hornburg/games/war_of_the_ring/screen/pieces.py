"""What stands on the map: armies, the Fellowship, conquests, and the marks of what was done."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.knowledge import standing_forces
from hornburg.games.war_of_the_ring.rules.state import HOME, Fellowship, War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.atlas import ANCHORS, MORDOR_TRACK, Point
from hornburg.games.war_of_the_ring.screen.drawings.moulds import BEARERS, cast
from hornburg.games.war_of_the_ring.screen.troops import Stand, drawn
from hornburg.ui import Child, Html, fmt, h, join
from hornburg.ui.widgets import glyph

#: Half the width of the Fellowship's piece, from afar and close up.
_RING_FAR, _RING_NEAR = 15, 19
_FROM_THE_NORTH = {region: (y, x) for region, (x, y) in ANCHORS.items()}


@lru_cache(maxsize=600)
def _stand(stand: Stand) -> Html:
    return join(h("g.far", drawn(stand, False).drawing), h("g.near", drawn(stand, True).drawing))


def _piece(key: str, at: Point, body: Child, start: Point | None = None) -> Html:
    slide = start and f";--dx:{start[0] - at[0]}px;--dy:{start[1] - at[1]}px"
    template = '<g id="{}" class="piece{}" style="--x:{}px;--y:{}px{}">{}</g>'
    return fmt(template, key, Html(" arriving" if start else ""), *at, slide, body)


@lru_cache(maxsize=128)
def _at_rest(region: str, stand: Stand) -> Html:
    return _piece(f"at-{region}", ANCHORS[region], _stand(stand))


def stands(game: War) -> dict[str, Stand]:
    forces, captured = standing_forces(game), game.captured
    free, shadow = forces[FREE], forces[SHADOW]
    found = {}
    for region in sorted({*free, *shadow, *captured}, key=_FROM_THE_NORTH.__getitem__):
        captor = SIDE_OF[captured[region]] if region in captured else ""
        besieged = (captor or HOME[region]) if region in game.sieges else ""
        found[region] = Stand(free.get(region, ()), shadow.get(region, ()), besieged, captor)
    return found


def conquests(found: dict[str, Stand]) -> Iterator[Child]:
    for region, stand in found.items():
        if stand.captor:
            x, y = ANCHORS[region]
            tone = art.TONES[stand.captor]
            yield fmt('<use class="conquered {}" href="#r-{}"/>', tone, region)
            yield fmt(
                '<path class="standard {}" d="M{} {}v-26h20l-5 6 5 6h-20"/>',
                *(tone, x + 22, y - (42 if region in STRONGHOLDS else 22)),
            )


def armies(found: dict[str, Stand], arrivals: dict[str, str], moment: int) -> Iterator[Child]:
    """`arrivals` gives the region from which the figures in a region have just come."""
    for region, stand in found.items():
        if region in arrivals:
            start = ANCHORS[arrivals[region]]
            yield _piece(f"at-{region}-{moment}", ANCHORS[region], _stand(stand), start)
        elif stand.free or stand.shadow:
            yield _at_rest(region, stand)


def spans(found: dict[str, Stand], fellowship: Fellowship) -> dict[str, tuple[int, int]]:
    """How far each region's pieces reach to the left and to the right, from afar."""
    halves = {region: drawn(stand, False).width // 2 for region, stand in found.items()}
    reach = {region: (-half, half) for region, half in halves.items() if half}
    if fellowship.mordor is None:
        half = halves.get(fellowship.region, 0)
        beside = (-half - 2 * _RING_FAR, half)
        reach[fellowship.region] = beside if half else (-_RING_FAR, _RING_FAR)
    return reach


@lru_cache(maxsize=32)
def ring_token(progress: int, hidden: bool) -> Html:
    """Frodo and Sam within the Ring. Footprints count the moves that they have made in secret."""
    steps = h(
        "g.moves",
        Html('<rect x="-15" y="-41" width="30" height="15" rx="7.5"/>'),
        glyph(art.STEPS, -7, -33.5, 11),
        fmt('<text x="6" y="-29">{}</text>', progress),
    )
    seen = h("g.moves", Html('<circle cy="-30" r="9"/>'), glyph(art.EYE, 0, -30, 15))
    return h(
        "g.bearers",
        Html('<circle class="halo" cy="-8" r="18"/><circle class="band" cy="-8" r="16"/>'),
        cast(BEARERS, 1, 7, 0.4),
        bool(progress) and steps if hidden else seen,
        cls=None if hidden else "revealed",
    )


def ring_point(fellowship: Fellowship) -> Point:
    step = fellowship.mordor
    return ANCHORS[fellowship.region] if step is None else MORDOR_TRACK[step]


def ring(fellowship: Fellowship, stand: Stand | None) -> Child:
    step = fellowship.mordor
    token = ring_token(fellowship.progress if step is None else 0, fellowship.hidden)
    if step is not None:
        line = " ".join(f"{x},{y}" for x, y in MORDOR_TRACK)
        stone = '<circle cx="{0}" cy="{1}" r="9"/><text x="{0}" y="{1}" dy="4.5">{2}</text>'
        stones = [fmt(stone, *it, n or "") for n, it in enumerate(MORDOR_TRACK)]
        track = h("g.mordor-track", h("polyline", points=line), stones)
        return [track, _piece("the-ring", MORDOR_TRACK[step], h("g.beside", token))]
    far, near = (drawn(stand or Stand(), it).width // 2 for it in (False, True))
    aside = f"--far:{-far - _RING_FAR}px;--near:{-near - _RING_NEAR}px" if far else None
    return _piece("the-ring", ANCHORS[fellowship.region], h("g.beside", token, style=aside))


def arrow(regions: Sequence[str], tone: str) -> Child:
    points = [ANCHORS[it] for it, after in pairwise((*regions, "")) if it != after]
    if len(points) < 2:
        return None
    (ax, ay), (bx, by) = points[-2:]
    length = math.hypot(bx - ax, by - ay)
    # The head stops short, where the pieces will not hide it.
    short = min(0.48, 56 / length)
    x, y = round(bx - (bx - ax) * short), round(by - (by - ay) * short)
    turn = round(math.degrees(math.atan2(by - ay, bx - ax)))
    return h(
        "g.arrow",
        h("polyline", points=" ".join(f"{x},{y}" for x, y in (*points[:-1], (x, y)))),
        h("g", h("path", d="M-5-11l19 11-19 11z"), transform=f"translate({x} {y})rotate({turn})"),
        cls=tone,
    )


def badge(at: Point, side: str, text: str, tone: str, picture: str = "") -> Html:
    """What was gained or lost here. It stays until the player has decided something."""
    half = 4 * len(text) + (12 if picture else 4)
    x = (-14 - half if side == FREE else 14 + half) * (not picture)
    drawing = h(
        "g.change",
        fmt('<rect x="{}" y="-9" width="{}" height="18" rx="9"/>', -half, 2 * half),
        picture and glyph(picture, 10 - half, 0, 14),
        fmt('<text x="{}" y="5">{}</text>', 7 * bool(picture), text.replace("-", "−")),
        cls=tone,
        transform=f"translate({x} {-52 if picture else -24})",
    )
    return fmt('<g class="piece" style="--x:{}px;--y:{}px">{}</g>', *at, drawing)
