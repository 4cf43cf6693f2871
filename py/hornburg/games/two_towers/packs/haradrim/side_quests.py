"""The side quests of Haradrim."""

from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def the_storm_comes(card: str) -> None:
    constant(card, "first:ally", no_match=1)


def prepare_for_battle(card: str) -> None:
    constant(card, "first", extra_draws=1)


def explore_secret_ways(card: str) -> None:
    constant(card, "staging location title-of:active", no_threat=1)


def keep_watch(card: str) -> None:
    constant(card, "engaged enemy non-unique", attack=-1)


def rally_the_west(card: str) -> None:
    constant(card, "hero", willpower=1)
