"""The heroes of Against the Shadow."""

from hornburg.games.two_towers.rules.abilities import (
    constant,
)


def beregond_tactics_hero(card: str) -> None:
    constant(card, "Weapon|Armor attachment", when="target this", cost=-2)


def hirluin_the_fair(card: str) -> None:
    constant(card, when="being-played Outlands ally", may_pay=1)


def mirlonde(card: str) -> None:
    constant(card, "your lore hero", threat_cost=-1)
