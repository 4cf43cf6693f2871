"""The allies of The Return of the King."""

from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def prince_imrahil_spirit_ally(card: str) -> None:
    constant(card, when="your discard hero", becomes_hero=1)
