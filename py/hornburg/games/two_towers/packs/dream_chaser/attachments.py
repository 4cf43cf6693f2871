"""The attachments of Dream-chaser."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    playing,
    response,
)


def explorers_almanac(card: str) -> None:
    playing(card, "staging location")
    constant(card, "host", takes_quest_progress=1)


def vigilant_guard(card: str) -> None:
    playing(card, "Warrior character", one_each=True)
    constant(card, "host", hit_points=2)
    response(card, "assigned", do.redirect_damage("host", 1))
