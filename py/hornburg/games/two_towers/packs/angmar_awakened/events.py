"""The events of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import (
    plain_or_valour,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
)


def ranger_summons(card: str) -> None:
    playing(card, only_if="your Dúnedain hero", needs="needs-card")
    action(
        card,
        do.and_then(do.summon("ranger-of-the-north"), do.put("this", "removed")),
        phase="planning",
    )


def horns_cry(card: str) -> None:
    rout = do.choose_player("which-player", do.modify("your enemy", "phase", attack=-3))
    action(card, plain_or_valour((do.modify("enemy", "phase", attack=-1),), (rout,)))


def elven_light(card: str) -> None:
    playing(card, source="discard")
    action(card, do.to_hand("this"), do.draw())
