"""The allies of Dream-chaser."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    response,
)


def deorwine(card: str) -> None:
    response(
        card,
        "shadow-turned",
        do.cancel_shadow(),
        cost=(do.pay(1, "leadership"),),
        when="this defending",
        anyone=True,
    )
