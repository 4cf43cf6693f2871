"""The attachments of The Ring-maker."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
    response,
)


def keys_of_orthanc(card: str) -> None:
    playing(card, "hero")
    response(
        card, "doomed", do.add_resources("host", 1), cost=EXHAUST_THIS, yours=True, routine=True
    )


def o_lorien(card: str) -> None:
    playing(card, "hero")
    action(card, do.discount("Silvan ally", 1, least=1, anyone=True), cost=EXHAUST_THIS)
