"""The attachments of Against the Shadow."""

from hornburg.games.two_towers.packs.player_effects import (
    record,
    trap,
)
from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def ranger_spikes(card: str) -> None:
    trap(card)
    constant(card, "host", threat=-2, no_checks=1)


def book_of_eldacar(card: str) -> None:
    record(card, "tactics")
