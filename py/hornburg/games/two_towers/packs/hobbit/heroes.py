"""The heroes of The Hobbit."""

from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def beorn_tactics_hero(card: str) -> None:
    constant(card, immune=1, no_attachments=1, defends_unexhausted=1)
