"""Under the map: both sides' action dice, the Elven Rings and the hand."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache

from hornburg.games.war_of_the_ring.content.card_text import COMBAT_TEXT, EVENT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES, FACES
from hornburg.games.war_of_the_ring.content.nations import ENEMY, SIDE_NAMES, SIDE_OF
from hornburg.games.war_of_the_ring.rules.aids import offer_reroll
from hornburg.games.war_of_the_ring.rules.decks.shadow_character import open_eye
from hornburg.games.war_of_the_ring.rules.knowledge import backs
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import change_die, choose_die
from hornburg.games.war_of_the_ring.screen import art, cards
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.table.position import Position
from hornburg.ui import Attrs, Child, Host, Html, advance, h, opens
from hornburg.ui.html import classes
from hornburg.ui.widgets import listed, plural


def _hook(root: Order | None, face: str) -> Attrs:
    if root and root.asks(offer_reroll):
        return advance("sheet", "reroll:")
    if root is None or root.kind != "die" or root.asks(change_die):
        return opens("dice")
    if root.asks(open_eye):
        return root.hook(("die", face))
    return advance("die", face)


@cache
def _stack(side: str, face: str, count: int) -> Html:
    name = f"{FACE_NAMES[face]} die" + f", {count} of them" * (count > 1)
    return art.spoken(name, art.die(side, face), count > 1 and h("b", count))


def _own_dice(game: War, side: str, root: Order | None, chosen: str) -> Iterator[Child]:
    """One button for each face. A die in use stays in its place, raised."""
    counts = Counter(game.dice[side])
    if game.die and SIDE_OF[game.actor] == side:
        chosen = game.die
        counts[chosen] += 1
    live = root is not None and root.asks(choose_die, open_eye, offer_reroll)
    for face in sorted(counts, key=FACES[side].index):
        yield h(
            "button.stack-of-dice",
            _stack(side, face, counts[face]),
            _hook(root if face in game.dice[side] else None, face),
            cls=classes(face, live=live and not chosen, chosen=face == chosen),
            id=f"die-{side}-{face}-{game.turn}",
            aria_pressed=str(face == chosen).lower() if live else None,
        )
    if not counts:
        yield h("small", "No dice left" if game.phase == "actions" else "Dice not yet rolled")


@lru_cache(maxsize=16)
def _their_dice(side: str, faces: tuple[str, ...]) -> Html:
    names = listed(FACE_NAMES[it] for it in faces) or "none"
    return h(
        "button.their-dice",
        [art.die(side, it) for it in faces] or h("span.die.spent", cls=art.TONES[side]),
        opens("dice", label=f"{SIDE_NAMES[side]} dice: {names}"),
    )


@lru_cache(maxsize=64)
def _hand(side: str, covered: bool, **counts: int) -> Html:
    size = sum(counts.values())
    name = f"{'Covered hand' if covered else 'Hand'}: {plural(size, 'card')}"
    fan = cards.backs(side, counts)
    return h("button.hand", art.spoken(name, fan, h("b", size)), opens("hand"))


def open_hand(app: Host, position: Position[War], root: Order | None) -> Html:
    """Beside a wide map, the cards lie face up with their wording."""
    held = cards.hand_of(position)
    lit = [it for it in held or () if root and root.draft.offers(("card", it))]

    fighting = position.game.battle is not None

    def slip(card: str) -> Html:
        words = COMBAT_TEXT[CARDS[card].combat] if fighting else EVENT_TEXT[card]
        return cards.slip(card, opens("card", card), "lit" * (card in lit), words)

    def slips() -> Child:
        none = "Hands are covered." if held is None else "You hold no cards."
        return map(slip, held) if held else h("p.none", none)

    title = h("h2", "Your hand, as combat cards" if fighting else "Your hand")
    return h(".open-hand", title, app.once("wotr-hand", (held, lit, fighting), slips, "div"))


def draw(position: Position[War], seat: str, root: Order | None, chosen: str) -> Html:
    """`seat` sits on this side of the table, and `chosen` is the die picked for an order."""
    side = SIDE_OF[seat]
    return h(
        ".dice-tray",
        h(
            ".own-dice",
            _own_dice(position.game, side, root, chosen),
            role="group",
            aria_label="Your dice",
        ),
        _their_dice(ENEMY[side], position.game.dice[ENEMY[side]]),
        _hand(side, cards.hand_of(position) is None, **backs(position.game.hands[seat])),
        cls=classes(aside=bool(position.game.battle or position.game.hunt)),
    )
