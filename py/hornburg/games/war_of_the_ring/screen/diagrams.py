"""The pictures of the rules page, drawn with the table's own pieces."""

from collections.abc import Iterable

from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES, STANDARD_TILES
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.screen import art, cards, pieces
from hornburg.games.war_of_the_ring.screen.drawings.moulds import BEARERS, moulds
from hornburg.games.war_of_the_ring.screen.fellowship_panel import track
from hornburg.games.war_of_the_ring.screen.sheets import nation_row
from hornburg.games.war_of_the_ring.screen.troops import Stand, drawn
from hornburg.ui import Child, Html, h, join
from hornburg.ui.widgets import d6

_GARRISON = ("gondor-elite", "gondor-leader", *["gondor-regular"] * 3)
_HOST = ("sauron-elite", *["sauron-regular"] * 7)


def _key(rows: Iterable[tuple[Child, Child]]) -> Html:
    return h("dl.legend", [[h("dt", picture), h("dd", text)] for picture, text in rows])


def _piece(*drawing: Child, box: str = "-52 -48 104 62") -> Html:
    return h("svg", drawing, viewBox=box, aria_hidden="true")


def _with_moulds(key: Html, *figures: str) -> Html:
    """The rules page has no map to cast its miniatures from."""
    needed = dict.fromkeys((*_GARRISON, *_HOST, *figures))
    return join(h("svg.moulds", moulds(needed), aria_hidden="true"), key)


def legend() -> Html:
    stands = (
        (
            Stand(_GARRISON),
            True,
            "Three Regulars, an Elite and a Leader of Gondor. A Regular is on foot, an Elite is "
            "mounted or huge, and a Leader carries a flag.",
        ),
        (
            Stand(_GARRISON),
            False,
            "The same four units from afar. A gem is an Elite, and a pennant means a Leader.",
        ),
        (Stand((), _HOST), True, "Eight of Sauron’s units."),
        (Stand(("strider",), ("nazgul", "nazgul")), True, "A Companion, and two Nazgûl."),
    )
    key = _key(
        (
            *((_piece(drawn(stand, near).drawing), text) for stand, near, text in stands),
            (_piece(pieces.ring_token(3, True)), "The Fellowship, three moves from here."),
            (_piece(pieces.ring_token(0, False)), "The Fellowship, revealed."),
        )
    )
    return _with_moulds(key, "strider", "nazgul", BEARERS)


def faces() -> Html:
    uses = (
        (
            FREE,
            "character",
            "Move or hide the Fellowship, separate or move characters, move or attack with "
            "one led army, or play a Character card.",
        ),
        (SHADOW, "army", "Move two armies, attack with one, or play an Army card."),
        (FREE, "muster", "Advance a nation, recruit, bring in a Minion, or play a Muster card."),
        (FREE, "army-muster", "Either of the last two."),
        (FREE, "event", "Draw a card, or play any."),
        (FREE, "will", "Any other face, or bring in Aragorn or Gandalf the White."),
        (SHADOW, "eye", "Joins the Hunt."),
    )
    return _key(
        (art.die(side, face), [h("b", FACE_NAMES[face], ". "), use]) for side, face, use in uses
    )


def card() -> Html:
    return cards.face("horn-of-gondor")


def politics() -> Html:
    rows = (("rohan", 1, False), ("elves", 2, True), ("gondor", 0, True))
    return h(".nations", [nation_row(*it) for it in rows])


def combat() -> Html:
    first = [d6(it, "hit" if it > 4 else "miss") for it in (6, 4, 2, 1)]
    return _key(
        (
            (h("span.throw", first), "Four units roll four dice: one hit."),
            (d6(5, "hit"), "Their one Leader re-rolls a miss: a second hit."),
        )
    )


def siege() -> Html:
    stand = Stand(_GARRISON, _HOST, besieged=FREE)
    drawing = _piece(drawn(stand, True).drawing, box="-52 -80 104 94")
    text = "The garrison is above, inside the ring. Its besiegers are below."
    return _with_moulds(_key([(drawing, text)]))


def tiles() -> Html:
    return h(".row", map(art.tile, STANDARD_TILES))


def mordor() -> Html:
    return track("Two steps taken, and three to go", 2, 5, "journey")
