"""The heroes of The Return of the King."""

from hornburg.games.two_towers.packs.player_effects import unscathed
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    response,
    setup,
)


def frodo_mountain_of_fire(card: str) -> None:
    action(
        card,
        do.choose("resources-to", "hero", do.add_resources("it", 1)),
        cost=(do.exhaust("the-one-ring"),),
        phase="planning",
    )


def eowyn_tactics_hero(card: str) -> None:
    setup(card, do.reduce_threat(3))
    action(
        card,
        do.ready("this"),
        do.modify("this", "phase", attack=9),
        cost=(do.raise_threat(3),),
        limit="game-group",
    )


def beregond_spirit_hero(card: str) -> None:
    response(
        card,
        "withstood",
        do.by("who", do.reduce_threat(1)),
        when=both("it this", unscathed(card)),
        limit="round",
        routine=True,
    )


def eomer_leadership_hero(card: str) -> None:
    response(
        card,
        "committed",
        do.choose("which-enemy", "staging enemy", do.strike("this", "it", True)),
        cost=(do.spend("this", 1),),
        when="it this",
    )


def tom_cotton(card: str) -> None:
    constant(card, "your first:Hobbit+ally", when="your enemy unaware", no_match=1)
    response(card, "entered", do.modify("it", "round", attack=2), when="it Hobbit ally")
