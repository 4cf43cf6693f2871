"""The events of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    response,
)
from hornburg.games.two_towers.rules.collection import shelf
from hornburg.games.two_towers.rules.costs import legal_hosts
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import effect
from hornburg.games.two_towers.rules.values import PLAYER_CARDS, value


def a_desperate_path(card: str) -> None:
    rally = (do.ready("your committed"), do.modify("your committed", "phase", willpower=1))
    response(
        card,
        "staging-ends",
        do.discard_until("treachery", do.resolve_when_revealed("it"), *rally),
        when="your committed",
    )


@shelf("helm-of-secrecy", "hero")
def _could_stand_in(game: Saga, hero: Printed) -> bool:
    old = game.card(game.it)
    titles = [game.title(uid) for uid in game.board if uid != old.uid and game.printed(uid).unique]
    is_cheap = hero.cost <= value(game, old, "threat_cost")
    return is_cheap and hero.id != old.name and hero.title not in titles


@effect("tt.helm_of_secrecy")
def _swap_heroes(game: Saga) -> None:
    """Ruling: the new hero enters play ready, and the old one leaves play and is set aside."""
    old, new = game.board[game.frame[3]], moves.move(game, game.it, "area", game.you)
    for card in [it for it in game.board.values() if it.host == old.uid]:
        has_a_rule = card.name in PLAYER_CARDS and not game.printed(card.uid).subtype
        fits = (
            new.uid in legal_hosts(game, game.you, card.uid)
            if has_a_rule
            else moves.may_attach(game, card, new)
        )
        if fits and card.name != "thorongil":
            moves.move(game, card.uid, "attached", card.holder, new.uid)
    game.tell(events.Put(game.ref(old.uid), "aside"))
    moves.leave_play(game, old, "aside")


def helm_of_secrecy(card: str) -> None:
    action(
        card,
        do.choose(
            "which-hero",
            "your hero non-fellowship",
            do.from_collection(f"{card}.hero", card, _swap_heroes()),
        ),
        use="planning prevent",
    )
