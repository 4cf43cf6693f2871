"""The events of The Hobbit."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
)


def late_adventurer(card: str) -> None:
    action(
        card, do.choose("which-character", "your character", do.commit("it", True)), phase="quest"
    )
