"""The heroes of Dwarrowdelf."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    response,
    unless,
)


def elrond_lore_hero(card: str) -> None:
    constant(card, when="being-played leadership|tactics|spirit ally", may_pay=1)
    response(card, "healed", do.heal("it character", 1), when=unless("other this"))
