"""The events of Haradrim."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    playing,
    response,
)


def wait_no_longer(card: str) -> None:
    fewer = do.modify_all("players", "phase", fewer_reveals=1)
    response(
        card,
        "quest-begins",
        do.search_top(
            5, "enemy", do.engage("it"), fewer, deck="encounter-deck", prompt="engage-enemy"
        ),
    )


def oath_of_eorl(card: str) -> None:
    playing(card, only_if=do.two_uniques("Rohan", "Gondor"), needs="needs-card")
    response(card, "combat-begins", do.modify_all("you", "phase", attacks_first=1))
