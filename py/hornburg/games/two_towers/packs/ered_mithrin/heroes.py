"""The heroes of Ered Mithrin."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    response,
)


def bard_son_of_brand(card: str) -> None:
    constant(
        card, when="being-played Item attachment", leadership_icon=1, tactics_icon=1, lore_icon=1
    )
    response(card, "left", do.to_hand("discard left-with-it"), when="it character", limit="phase")
