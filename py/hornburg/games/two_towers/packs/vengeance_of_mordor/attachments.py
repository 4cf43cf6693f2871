"""The attachments of Vengeance of Mordor."""

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    playing,
    response,
)
from hornburg.games.two_towers.rules.collection import shelf
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.values import ICONS


def golden_belt(card: str) -> None:
    playing(card, "hero", one_each=True)
    constant(card, "host", extra_restricted=1)


@shelf("thorongil", "hero")
def _is_another_version(game: Saga, hero: Printed) -> bool:
    return any(hero.title == game.title(it.uid) and hero.id != it.name for it in find(game, "host"))


@on_cards("tt.thorongil", lambda game, hero: find(game, "this attached"))
def _lend_its_text(game: Saga, hero: Card) -> None:
    name = game.board[game.source]
    moves.move(game, hero.uid, "attached", name.holder, name.uid)
    game.lent[hero.uid] = name.host


def thorongil(card: str) -> None:
    playing(card, "your hero non-fellowship")
    response(
        card,
        "attached",
        do.from_collection(f"{card}.version", card, _lend_its_text("it")),
        when="it this",
        routine=True,
    )
    for sphere, icon in ICONS.items():
        constant(card, "host", when=f"on-this {sphere}", trait="", **{icon: 1})
    constant(card, "host", when="on-this printed:ranged", ranged=1)
    constant(card, "host", when="on-this printed:sentinel", sentinel=1)
