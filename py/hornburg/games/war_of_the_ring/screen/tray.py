"""Under the map: both sides' action dice, the Elven Rings and the hand."""

from collections import Counter
from collections.abc import Iterator

from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES, FACES
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_NAMES, SIDE_OF
from hornburg.games.war_of_the_ring.screen import art, cards
from hornburg.games.war_of_the_ring.screen.draft import Draft
from hornburg.kernel import Json
from hornburg.ui import Attrs, Child, Html, advance, h, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import listed, plural


def _hook(root: Draft | None, face: str) -> Attrs:
    if root is None or root.kind != "die" or root.question == "die.ring":
        return opens("dice")
    if root.question == "die.eye":
        return root.hook(f"die:{face}")
    return advance("die", face)


def _own_dice(view: Json, side: str, root: Draft | None, chosen: str) -> Iterator[Child]:
    """One button for each face. A die in use stays in its place, raised."""
    table = view["table"]
    counts = Counter(table["dice"][side])
    if table["die"] and SIDE_OF[table["actor"]] == side:
        chosen = table["die"]
        counts[chosen] += 1
    live = root is not None and root.question in ("die.spend", "die.eye")
    for face in sorted(counts, key=FACES[side].index):
        name = f"{FACE_NAMES[face]} die" + (f", {counts[face]} of them" * (counts[face] > 1))
        yield h(
            "button.stack-of-dice",
            art.spoken(name, art.die(side, face), counts[face] > 1 and h("b", counts[face])),
            _hook(root if face in table["dice"][side] else None, face),
            cls=classes(face, live=live and not chosen, chosen=face == chosen),
            id=f"die-{side}-{face}-{view['turn']}",
            aria_pressed=str(face == chosen).lower() if live else None,
        )
    if not counts:
        yield h("small", "No dice left" if table["phase"] == "actions" else "Dice not yet rolled")


def _their_dice(table: Json, side: str) -> Html:
    faces = table["dice"][side]
    names = listed(FACE_NAMES[it] for it in faces) or "none"
    return h(
        "button.their-dice",
        [art.die(side, it) for it in faces] or h("span.die.spent", cls=art.TONES[side]),
        opens("dice", label=f"{SIDE_NAMES[side]} dice: {names}"),
    )


def _hand(view: Json, seat: str, root: Draft | None) -> Child:
    table = view["table"]
    counts, held = table["backs"][seat], table["hand"]
    size = sum(counts.values())
    name = f"{'Hand' if held is not None else 'Covered hand'}: {plural(size, 'card')}"
    fan = cards.backs(SIDE_OF[seat], counts)
    offered = root.offered if root else {}
    return [
        h("button.hand", art.spoken(name, fan, h("b", size)), opens("hand")),
        held
        and h(
            ".slips",
            [cards.slip(it, opens("card", it), "lit" * (f"card:{it}" in offered)) for it in held],
        ),
    ]


def draw(view: Json, seat: str, root: Draft | None, chosen: str) -> Html:
    """`seat` sits on this side of the table, and `chosen` is the die picked for a draft."""
    side = SIDE_OF[seat]
    return h(
        ".dice-tray",
        h(".own-dice", _own_dice(view, side, root, chosen), role="group", aria_label="Your dice"),
        _their_dice(view["table"], ENEMY[side]),
        _hand(view, seat, root),
    )
