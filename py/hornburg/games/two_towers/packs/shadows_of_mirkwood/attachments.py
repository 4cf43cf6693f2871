"""The attachments of Shadows of Mirkwood."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
)


def song_of_travel(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", spirit_icon=1)


def song_of_mocking(card: str) -> None:
    playing(card, "hero")
    action(
        card,
        do.choose("which-hero", "hero non-host", do.shelter("it", "host", "phase")),
        cost=EXHAUST_THIS,
    )
