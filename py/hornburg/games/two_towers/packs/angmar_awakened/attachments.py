"""The attachments of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    at_the_threat_limit,
    constant,
    playing,
)


def favor_of_the_valar(card: str) -> None:
    playing(
        card,
        arrives=(
            do.choose_player("which-player", do.if_none(f"your {card}", do.to_your_area("this"))),
        ),
    )
    at_the_threat_limit(card, *DISCARD_THIS, do.set_threat(45))


def sword_thain(card: str) -> None:
    playing(card, "unique ally player-card non-neutral")
    constant(card, "host", becomes_hero=1)
