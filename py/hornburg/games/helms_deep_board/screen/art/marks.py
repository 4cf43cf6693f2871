"""What is printed on the board, and the faces of the die."""

from collections.abc import Sequence

from hornburg.games.helms_deep_board.rules.board import NOWHERE
from hornburg.games.helms_deep_board.rules.mission import RING, SKULL, SWORD, Face, point_name
from hornburg.games.helms_deep_board.screen.art.layout import Layout
from hornburg.ui.html import Attrs, Html, fmt, h, join
from hornburg.ui.widgets import glyph

BLOW_ICONS = {RING: "gi-ring", SWORD: "gi-broadsword", SKULL: "gi-death-skull"}
BLOW_NAMES = {RING: "the Ring", SWORD: "a Sword", SKULL: "a Skull"}
MARK_ICONS = {
    "front": "gi-siege-ram",
    "reinforcement": "gi-hand",
    "start": "gi-horse-head",
    "target": "gi-flying-flag",
}


def tile(layout: Layout, space: int, cls: str, attrs: Attrs | None = None, inset: int = 5) -> Html:
    x, y, width, height = layout.boxes[space]
    return fmt(
        '<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="12"{}/>',
        *(cls, x + inset, y + inset, width - 2 * inset, height - 2 * inset, attrs),
    )


def _mark(layout: Layout, space: int, kind: str) -> Html:
    symbol = glyph(MARK_ICONS[kind], *layout.middle(space), 54)
    return h("g.mark", tile(layout, space, "", inset=9), symbol, cls=kind)


def marks(layout: Layout, opened: list[int], blue: Sequence[int] = ()) -> Html:
    """The special spaces. Those in front of a gate go once it is open."""
    board = layout.board
    shut = [it for gate, front in enumerate(board.fronts) if gate not in opened for it in front]
    return join(
        [_mark(layout, it, "start") for it in blue],
        [_mark(layout, it, "reinforcement") for it in board.reinforcements],
        [_mark(layout, it, "front") for it in shut],
        board.target != NOWHERE and _mark(layout, board.target, "target"),
    )


def axes(layout: Layout) -> Html:
    """The letters and numbers by which the log and the editor name spaces."""
    board = layout.board
    letters = [(point_name(x, 0)[:-1], layout.middle(x)[0], 30) for x in range(board.width)]
    numbers = [(str(y + 1), 20, layout.tops[y] + 22) for y in range(board.height)]
    labels = [fmt('<text x="{1}" y="{2}">{0}</text>', *it) for it in letters + numbers]
    return h("g.axes", labels, aria_hidden="true")


def face_name(face: Face) -> str:
    move, blow = face
    if move == blow:
        return BLOW_NAMES[RING]
    return f"{BLOW_NAMES[RING] if move == RING else move} and {BLOW_NAMES[blow]}"


def die(face: Face, fighting: bool = False, key: str | None = None) -> Html:
    """A face, with the half that counts drawn large. With a new `key` it tumbles in."""
    move, blow = face
    if fighting or move == RING:
        symbol = blow if fighting else RING
        shown = glyph(BLOW_ICONS[symbol], 30, 30, 42, symbol)
    else:
        shown = join(h("text", move, x=25, y=43), glyph(BLOW_ICONS[blow], 46, 16, 16, "minor"))
    return h(
        "svg.die",
        Html('<rect x="2" y="2" width="56" height="56" rx="13"/>'),
        shown,
        viewBox="0 0 60 60",
        id=key,
        cls=key and "thrown",
        aria_hidden="true",
    )
