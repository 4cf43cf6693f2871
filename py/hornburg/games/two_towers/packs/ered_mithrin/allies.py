"""The allies of Ered Mithrin."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
)


def wild_stallion(card: str) -> None:
    constant(card, no_attachments=1)
    constant(card, when="this attached", restricted=1, trait="Mount")
    constant(card, "host", willpower=1, attack=1, defense=1, hit_points=1)
    riders = f"your ally non-this non-no_restricted non-with:{card}"
    action(
        card,
        do.choose("which-ally", riders, do.attach("this", "it")),
        phase="planning",
        when="this ally",
    )
