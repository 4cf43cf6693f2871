"""The hand: each card with what can be done with it now."""

from hornburg.games.war_of_the_ring.content.dice import FACE_NAMES
from hornburg.games.war_of_the_ring.content.nations import SEAT_NAMES, SIDE_OF, SIDES
from hornburg.games.war_of_the_ring.rules.actions import choose_action, pay_toll
from hornburg.games.war_of_the_ring.rules.answers import ACard, Answer
from hornburg.games.war_of_the_ring.rules.battle import choose_combat_card
from hornburg.games.war_of_the_ring.rules.event_cards import (
    bar_to_event,
    does_nothing,
    play_event,
    play_free_card,
)
from hornburg.games.war_of_the_ring.rules.forces import kinds
from hornburg.games.war_of_the_ring.rules.hands import discard_excess, swap_cards
from hornburg.games.war_of_the_ring.rules.knowledge import backs
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import choose_die
from hornburg.games.war_of_the_ring.screen import art, cards
from hornburg.games.war_of_the_ring.screen.order import Order
from hornburg.kernel import IllegalChoice, choice_id
from hornburg.table.position import Position
from hornburg.ui import Child, Sheet, h, tap
from hornburg.ui.widgets import button

_VERBS = {
    play_event.name: "Play the event",
    play_free_card.name: "Play the event",
    choose_combat_card.name: "Play in this round",
    discard_excess.name: "Discard",
    pay_toll.name: "Discard",
    swap_cards.name: "Offer to swap",
}
_HALVES = {
    play_event.name: "for-event",
    play_free_card.name: "for-event",
    choose_combat_card.name: "for-combat",
}


def _idle(order: Order, card: str) -> Child:
    wasted = does_nothing(order.game, order.seat, card)
    return wasted and h("small.warn", "It would do nothing just now.")


def _asked_for(order: Order, card: str) -> Child:
    answer: ACard = ("card", card)
    try:
        order.game.validate(choice_id(answer))
    except IllegalChoice as error:
        return h("small", str(error))
    return [
        order.asks(play_event, play_free_card) and _idle(order, card),
        button(_VERBS[order.draft.question], order.hook(answer), "primary"),
    ]


def _paid_for(order: Order, card: str) -> Child:
    """Before the action is chosen, a card offers each die that could play it."""
    game, chosen = order.game, order.face
    faces = [chosen] if chosen else kinds(game.dice[order.side])
    bars = {it: bar_to_event(game, order.seat, card, it) for it in faces}
    if not faces:
        return h("small", "It takes a die to play a card, and you have none left.")
    if all(bars.values()):
        return h("small", bar_to_event(game, order.seat, card, "event") or bars[faces[0]])
    play: tuple[Answer, ...] = (("action", "play"), ("card", card))
    return [
        _idle(order, card),
        [
            button(
                [art.die(order.side, it), "Play", h("span.unseen", f" with {FACE_NAMES[it]}")],
                order.hook(*play) if chosen else order.hook(("die", it), *play),
            )
            for it in faces
            if not bars[it]
        ],
    ]


def in_hand(order: Order | None, card: str) -> Child:
    if order is None:
        return cards.face(card)
    if order.kind == "card":
        usable = order.draft.offers(("card", card))
        style = f"{_HALVES.get(order.draft.question, '')}{'' if usable else ' barred'}"
        return cards.face(card, _asked_for(order, card), style)
    acting = order.asks(choose_die, choose_action) and not order.held
    return cards.face(card, acting and _paid_for(order, card))


def _others(position: Position[War]) -> Child:
    game = position.game
    return [
        h(".holding", h("b", SEAT_NAMES[seat]), cards.backs(SIDE_OF[seat], backs(hand)))
        for seat, hand in game.hands.items()
        if seat != position.seat
    ], h("small", " ".join(cards.deck_sizes(game, it) for it in SIDES))


def sheet_hand(position: Position[War], order: Order | None, covered: bool, more: Child) -> Sheet:
    """`more` holds the answers that are not cards."""
    held = cards.hand_of(position)
    if held is None:
        peek = covered and button("Show my hand", tap("peek"), "primary")
        return Sheet("Hands", [h("p", "Every hand is covered."), peek, _others(position)])
    if order is None or order.kind != "card":
        faces = cards.spread((in_hand(order, it) for it in held), "You hold no cards.")
        return Sheet("Your hand", [faces, _others(position)])
    usable = [it[1] for it in order.answers if it[0] == "card"]
    faces = cards.spread(in_hand(order, it) for it in kinds([*usable, *held]))
    declines = h(".row.declines", more)
    # Declining is the usual answer in battle, and a last resort once a die has been spent.
    usual = order.asks(choose_combat_card, swap_cards)
    return Sheet(order.draft.prompt, [declines, faces] if usual else [faces, declines])
