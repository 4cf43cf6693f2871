"""The heroes of The Ring-maker."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    remembers,
)


def haldir_of_lorien_lore_hero(card: str) -> None:
    remembers(card, "engaged")
    action(
        card,
        do.choose("which-enemy", "enemy non-your", do.strike("this", "it", True)),
        cost=EXHAUST_THIS,
        phase="combat",
        when=do.no(do.happened("engaged", "round", "", True)),
        limit="round",
    )
