"""The attachments of The Hobbit."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
    response,
)


def cram(card: str) -> None:
    playing(card, "hero")
    action(card, do.ready("host"), cost=DISCARD_THIS)


def thrors_key(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", when="host location", blank=1)
    response(card, "added", do.attach("this", "it"), when="it location")
