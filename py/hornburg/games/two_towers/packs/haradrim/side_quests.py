"""The side quests of Haradrim."""

from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def the_storm_comes(card: str) -> None:
    constant(card, "first:ally", no_match=1)
