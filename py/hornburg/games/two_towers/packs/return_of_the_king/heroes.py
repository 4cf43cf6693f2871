"""The heroes of The Return of the King."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
)


def frodo_mountain_of_fire(card: str) -> None:
    action(
        card,
        do.choose("resources-to", "hero", do.add_resources("it", 1)),
        cost=(do.exhaust("the-one-ring"),),
        phase="planning",
    )
