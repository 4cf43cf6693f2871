"""The attachments of Ered Mithrin."""

from hornburg.games.two_towers.packs.player_effects import (
    trap_in_your_area,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    playing,
    response,
)


def glamdring_lore_attachment(card: str) -> None:
    playing(card, "hero|titled:Gandalf character")
    constant(card, "host", attack=2)
    response(card, "slew", do.draw(), when="it host")


def outmatched(card: str) -> None:
    trap_in_your_area(card)
    response(card, "defended", do.ready("it"), when="other host")
