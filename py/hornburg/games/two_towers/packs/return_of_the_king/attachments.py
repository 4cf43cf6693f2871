"""The attachments of The Return of the King."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    playing,
    response,
)


def orc_disguise(card: str) -> None:
    playing(card, "Ring-bearer character", one_each=True)
    constant(card, "Orc enemy", when=do.WHO_IS_YOU, check_cost=5)
    response(
        card, "engaged", do.spare_you("it", "round"), cost=DISCARD_THIS, when="it Orc", yours=True
    )
