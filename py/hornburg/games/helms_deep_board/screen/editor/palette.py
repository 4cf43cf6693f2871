"""The brushes, in their trays."""

from functools import cache

from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.board import Board
from hornburg.games.helms_deep_board.rules.mission import (
    GRASS,
    LADDER,
    STAIRS,
    WALL,
    Gate,
    Mission,
)
from hornburg.games.helms_deep_board.screen.art.castle import castle, doors
from hornburg.games.helms_deep_board.screen.art.figures import portrait
from hornburg.games.helms_deep_board.screen.art.layout import Layout
from hornburg.games.helms_deep_board.screen.art.marks import MARK_ICONS
from hornburg.games.helms_deep_board.screen.editor.drafting import (
    ERASER,
    FRONT,
    GATE,
    MARK_OF,
    REINFORCEMENT,
    START,
    TARGET,
)
from hornburg.ui import Html, h, tap
from hornburg.ui.widgets import icon, segmented

#: Paints nothing, so that one finger slides the board.
HAND = "hand"

TRAYS = {
    "Terrain": ("wall", "ladder", "stairs", "tower", "grass", "paving", "rock", "water"),
    "Spaces": (GATE, FRONT, TARGET, REINFORCEMENT, START),
    "Rohirrim": tuple(it for it in KINDS if KINDS[it].side == ROHAN),
    "Uruk-hai": tuple(it for it in KINDS if KINDS[it].side == URUK),
}
_NAMES = {
    GATE: "Gates",
    FRONT: "Gate front",
    REINFORCEMENT: "Reinforce",
    START: "Blue start",
    HAND: "Slide",
    ERASER: "Erase",
}
_TOOL_ICONS = {HAND: "ui-move", ERASER: "ui-eraser"}
_TIPS = {
    "wall": "Drag to build a wall. Figures walk along its top.",
    "ladder": "Put a ladder next to a wall.",
    "stairs": "Put stairs next to a wall.",
    GATE: "Tap a wall to put gates in it. Their three front spaces come too.",
    FRONT: "Tap to move one of the three spaces that open the nearest gates.",
    TARGET: "The Uruk-hai win by ending a turn here.",
    REINFORCEMENT: "The General brings Swordsmen back on these.",
    START: "With New Battle Plans, Rohirrim Leaders may start on these.",
    ERASER: "Takes away the figure, then any mark, then the terrain.",
    HAND: "Drag to slide the board. Two fingers always slide and zoom it.",
}


def name_of(brush: str) -> str:
    return KINDS[brush].name if brush in KINDS else _NAMES.get(brush, brush.title())


def tip(brush: str) -> str:
    if brush in KINDS:
        return "Tap to place a figure, and again to take it away."
    blocks = brush in ("tower", "rock", "water")
    return _TIPS.get(brush, "Tap or drag to paint." + " Nobody can cross it." * blocks)


@cache
def _sample(brush: str) -> Html:
    if brush in KINDS:
        return portrait(brush)
    if brush in _TOOL_ICONS:
        return h("span.swatch", icon(_TOOL_ICONS[brush]))
    if brush in MARK_ICONS:
        return h("span.swatch", icon(MARK_ICONS[brush]), cls=brush)
    mark = MARK_OF.get(brush, GRASS)
    behind = WALL if mark in (LADDER, STAIRS) else GRASS
    gates = (Gate(((0, 1),), ()),) if brush == GATE else ()
    layout = Layout(Board(Mission(map=(behind, mark), gates=gates)), roomy=False)
    x, y = layout.ground(0, 1)[:2]
    picture = castle(layout), bool(gates) and doors(layout, 0, False)
    return h(
        "svg.swatch",
        picture,
        viewBox=f"{x} {y - 28} 100 128",
        preserveAspectRatio="none",
        aria_hidden="true",
    )


def _brush(brush: str, current: str) -> Html:
    return h(
        "button.brush",
        _sample(brush),
        h("small", name_of(brush).removeprefix("Rohan ").removeprefix("Uruk ")),
        tap("brush", brush, name_of(brush)),
        aria_pressed=str(brush == current).lower(),
    )


def hand_tools(current: str) -> list[Html]:
    return [_brush(it, current) for it in (ERASER, HAND)]


def palette(tray: str, current: str) -> Html:
    """A tablet shows every tray, and a phone one at a time."""
    trays = [
        h(
            ".brushes",
            [_brush(it, current) for it in brushes],
            cls="current" if name == tray else None,
            role="group",
            aria_label=name,
        )
        for name, brushes in TRAYS.items()
    ]
    return h(
        ".palette",
        segmented("What to place", "tray", [(it, it) for it in TRAYS], tray),
        trays,
        h("small.usage", tip(current), data_say=True),
    )
