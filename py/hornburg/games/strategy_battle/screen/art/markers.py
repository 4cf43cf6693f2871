"""What a points battle lays on the table: markers and their ranges, supplies, edges and zones."""

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core.units import MARKER_RADIUS
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.art.sketch import PAINTS, inked, put, sketch
from hornburg.ui import Child, Html, fmt, h

_DISC = """#cfc6ad M-49 0a49 49 0 1 0 98 0a49 49 0 1 0-98 0z;
    #a59b80/4 M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0"""
STANDARD = f"""{_DISC}; iron M-26 10l8-22 20-6 22 10 4 20-26 8z; wood=7 M0-6v-176;
    cloth M4-178h96l-24 30 24 30h-96z; device M34-166l15 18-15 18-15-18z;
    gold M0-204l10 16-10 12-10-12z"""
SUPPLIES = f"""{_DISC}; wood M-44-62h52v70h-52z; leather/4 M-44-62l52 70M8-62l-52 70;
    #c08a4a M6-44q-8 34 0 66h38q8-32 0-66z; iron/5 M3-26h44M3 4h44;
    #e6d6a8 M-34-62q-8-34 12-40l-4-12h20l-4 12q20 6 12 40z; wood=5 M26-44v-112;
    cloth M29-154h62l-14 20 14 20h-62z; device M50-145l10 11-10 11-10-11z"""
WAYPOINT = (
    """#9a9a8a M-30 14q-10-60 6-86q24-26 48 0q16 26 6 86z; ink/5 M-14-56h8M6-56h8M-10-30h20"""
)
CAMPFIRE = """wood=8 M-28 10l56-14M-28-4l56 14;
    fire M0-2q-34-10-14-48 4 12 10 12-2-24 12-40 34 56-8 76z;
    spark~ M0-6q-12-10 2-32 12 22-2 32z"""
_ASHES = """#2a241ccc~ M-60 6q4-44 56-44t62 38q0 40-58 42t-60-36z;
    #4a3420=7 M-34 14l50-34M-22-22l56 30; fire~ M-8 4l8-22 8 22z"""
#: By who holds a marker: the cloth of its flag, and the device on it.
_COLOURS = {
    "": ("#f1ead2", "#a59b80"),
    "good": ("#1f7a3a", "#f2c447"),
    "evil": ("#1c1a1a", "#f7f3e6"),
}


def drawing(thing: str, side: str) -> str:
    cloth, device = _COLOURS[side]
    return inked(sketch(thing, {**PAINTS, "cloth": cloth, "device": device}), 4)


def marker(at: Point, thing: str, side: str) -> Html:
    """From afar it is drawn larger, as a Hero is."""
    return fmt(
        '<g transform="translate({} {})"><g class="proud">{}</g></g>',
        *at,
        Html(drawing(thing, side)),
    )


def ashes(at: Point) -> Html:
    return Html(put(inked(sketch(_ASHES), 4), *at))


def scope(at: Point, reach: int, holder: str) -> Html:
    """The ground from which a model counts for a marker."""
    return marks.circle(at, reach + MARKER_RADIUS, f"scope {holder}")


def count(at: Point, good: int, evil: int) -> Child:
    """Each side's models, as a round badge and a square one."""
    badges = fmt(
        '<circle class="good" cx="-11" cy="12" r="10"/><text class="good" x="-11" y="16">{}</text>'
        '<rect class="evil" x="2" y="3" width="19" height="18" rx="3"/>'
        '<text class="evil" x="11.5" y="16">{}</text>',
        *(good, evil),
    )
    return marks.fixed((at[0], at[1] + MARKER_RADIUS), badges, cls="count")


def home(strip: Shape, side: str) -> Html:
    """A side's own edge, or its deployment zone."""
    return marks.area([strip], f"home {side}")


def secret(shape: Shape, words: str) -> Child:
    """Round something that the viewer has picked in secret."""
    x, _ = shape.centre
    return h(
        "g", marks.area([shape], "picked"), marks.tag((x, shape.bounds[3] + 130), words, "quiet")
    )
