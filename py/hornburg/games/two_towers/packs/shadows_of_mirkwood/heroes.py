"""The heroes of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    response,
)


def frodo_baggins_spirit_hero(card: str) -> None:
    response(
        card,
        "damaging",
        do.with_amount(do.INCOMING, do.cancel_damage(), do.raise_threat(do.THAT_MUCH)),
        when="it this",
        limit="phase",
    )
