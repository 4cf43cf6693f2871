"""Action Tokens and Dwarven Rings: the pieces at the map's edge, and their sheets."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from hornburg.games.war_of_the_ring.content.aids import (
    AID_NAMES,
    KINDS_OF,
    RINGS,
    TOKEN_KINDS,
    TOKENS,
    other_faces,
)
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_NAMES, SIDES
from hornburg.games.war_of_the_ring.rules.aids import is_unlimited, offer_reroll
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import choose_die
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.ui import Attrs, Child, Html, Sheet, advance, choice, h, opens, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, icon, percent

_ICONS = {
    "card": "gi-card-draw",
    "politics": "gi-scroll-unfurled",
    "nazgul": "gi-evil-wings",
    RINGS: "gi-big-diamond-ring",
}
ENDLESS = "∞"


@cache
def piece(side: str, kind: str) -> Html:
    """A token of that kind, or with `RINGS` a Dwarven Ring."""
    return h("span.aid", icon(_ICONS[kind]), cls=classes(art.TONES[side], dwarven=kind == RINGS))


def _name(kind: str) -> str:
    return AID_NAMES[RINGS] if kind == RINGS else f"{TOKEN_KINDS[kind].name} token"


def _held(game: War, side: str) -> Iterator[tuple[str, str]]:
    """Each kind that the side has, and how many."""
    tokens = game.tokens.get(side, ())
    for kind in KINDS_OF[side]:
        if kind in tokens:
            yield kind, ENDLESS if is_unlimited(game, TOKENS, side) else str(tokens.count(kind))
    if rings := game.dwarven_rings.get(side):
        yield RINGS, ENDLESS if is_unlimited(game, RINGS, side) else str(rings)


def _spoken(kind: str, count: str) -> str:
    return _name(kind) + {"1": "", ENDLESS: ", unlimited"}.get(count, f", {count} of them")


def _pile(side: str, kind: str, count: str) -> Child:
    return piece(side, kind), count != "1" and h("b", count)


def _hook(root: Order | None, side: str, kind: str) -> Attrs:
    if root and kind == RINGS and root.asks(choose_die, offer_reroll):
        return advance("sheet", "reroll:") if side in root.game.may_reroll else opens("aids")
    if root and root.asks(choose_die):
        return (advance if root.draft.offers(("token", kind)) else tap)("token", kind)
    return opens("aids")


def draw(game: War, side: str, root: Order | None, chosen: str) -> Child:
    """`side` is on this side of the table, and `chosen` is the token picked for an order."""
    own = [
        h(
            "button.pile",
            art.spoken(_spoken(kind, count), _pile(side, kind, count)),
            hook,
            cls=classes(
                live="data-advance" in hook and not chosen,
                chosen=kind == chosen,
                resting=kind != RINGS and side in game.token_used,
            ),
            id=f"aid-{kind}",
        )
        for kind, count in _held(game, side)
        for hook in [_hook(root, side, kind)]
    ]
    theirs = list(_held(game, ENEMY[side]))
    names = "; ".join(_spoken(*it) for it in theirs)
    piles = [h("span.pile", _pile(ENEMY[side], *it)) for it in theirs]
    other = theirs and h(
        "button.their-aids",
        art.spoken(f"{SIDE_NAMES[ENEMY[side]]}: {names}", piles),
        opens("aids"),
    )
    return (own or other) and h(".aids", own, other, role="group", aria_label="Tokens and Rings")


def _use(kind: str) -> str:
    if kind == RINGS:
        return "Before the turn’s first action, re-roll a die."
    return f"In place of a die, {TOKEN_KINDS[kind].effect}."


def sheet_aids(game: War) -> Sheet:
    parts: list[Child] = []
    for side in SIDES:
        rows = [
            h(".line", piece(side, it), h("span", h("b", _spoken(it, count), ". "), _use(it)))
            for it, count in _held(game, side)
        ]
        used = side in game.token_used and h("small", "This turn’s token has been used.")
        parts.append(rows and [h("h3", SIDE_NAMES[side]), h(".entries", rows), used])
    rules = [
        bool(game.tokens) and button("How tokens work", opens("rule", "tokens"), "quiet"),
        bool(game.dwarven_rings)
        and button("How Dwarven Rings work", opens("rule", "dwarven-rings"), "quiet"),
    ]
    return Sheet("Tokens and Rings", [parts, h(".menu", rules)])


def sheet_reroll(root: Order) -> Sheet | None:
    """Each unused die, with the chance of each face that it could get."""
    side, rows = root.side, []
    for face in (it[1] for it in root.answers if it[0] == "reroll"):
        faces = other_faces(side, face)
        odds = {it: percent(n / len(faces)) for it, n in Counter(faces).items()}
        words = ", ".join(f"{FACE_NAMES[it]} {chance}" for it, chance in odds.items())
        shown = art.spoken(
            f"Re-roll {FACE_NAMES[face]}: {words}",
            art.die(side, face),
            icon("ui-arrow-right"),
            [h("span.may-be", art.die(side, it), h("small", odds[it])) for it in odds],
        )
        rows.append(h("button.btn.rerolling", shown, choice(("reroll", face))))
    fate = "" if is_unlimited(root.game, RINGS, side) else " The Ring is then gone."
    note = h("p", f"Tap the die to re-roll. It will show something else.{fate}")
    return Sheet("Use a Dwarven Ring", [note, h(".menu", rows)]) if rows else None
