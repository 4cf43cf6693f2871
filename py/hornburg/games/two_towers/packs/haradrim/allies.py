"""The allies of Haradrim."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    response,
)


def steward_of_orthanc(card: str) -> None:
    response(
        card,
        "playing",
        do.draw(),
        cost=(do.give_doomed("it", 1),),
        when="it event",
        yours=True,
        limit="round-player",
    )
