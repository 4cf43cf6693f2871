"""The heroes of The Hobbit."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    both,
    constant,
    forced,
    response,
)


def beorn_tactics_hero(card: str) -> None:
    constant(card, immune=1, no_attachments=1, defends_unexhausted=1)


def thorin_oakenshield(card: str) -> None:
    # It is added by his text, not collected, so Harbor Master can answer it.
    forced(card, "resource-draw", do.add_resources("this", 1), when=do.FIVE_DWARVES, yours=True)


def nori_spirit_hero(card: str) -> None:
    response(
        card,
        "played",
        do.reduce_threat(1),
        when=both("it Dwarf character", do.FROM_HAND),
        yours=True,
    )


def ori(card: str) -> None:
    constant(card, "you", when=do.FIVE_DWARVES, extra_draws=1)


def balin(card: str) -> None:
    response(
        card,
        "shadow-turned",
        do.and_then(do.cancel_shadow(), do.by_the_rules(do.deal_shadow("foe"))),
        cost=(do.spend("this", 1),),
        limit="attack",
    )


def bard_the_bowman(card: str) -> None:
    forced(
        card,
        "attacker-declared",
        do.modify("other", "phase", defense=-2),
        when="it this ranged-attacker",
        early=True,
    )


def oin(card: str) -> None:
    constant(card, when=do.FIVE_DWARVES, attack=1, tactics_icon=1)


def bombur_lore_hero(card: str) -> None:
    constant(card, counts_twice=1)
