"""The heroes of Dwarrowdelf."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    response,
    unless,
)


def elrond_lore_hero(card: str) -> None:
    constant(card, when="being-played leadership|tactics|spirit ally", may_pay=1)
    # By id, since under Thorongil "this" is the hero who borrows the text.
    response(card, "healed", do.heal("it character", 1), when=unless(f"other {card}"))


def dwalin_spirit_hero(card: str) -> None:
    response(card, "slew", do.reduce_threat(2), when=both("it this", "other Orc"))


def bifur_lore_hero(card: str) -> None:
    action(card, do.add_resources("this", 1), cost=(do.pay(1),), limit="round", anyone=True)


def elrohir_leadership_hero(card: str) -> None:
    constant(card, when="titled:Elladan", defense=2)
    response(
        card, "defender-declared", do.ready("this"), cost=(do.spend("this", 1),), when="it this"
    )


def elladan_tactics_hero(card: str) -> None:
    constant(card, when="titled:Elrohir", attack=2)
    response(
        card, "attacker-declared", do.ready("this"), cost=(do.spend("this", 1),), when="it this"
    )


def aragorn_lore_hero(card: str) -> None:
    action(
        card,
        do.set_threat(do.STARTING_THREAT),
        phase="refresh",
        when=do.minus(do.THREAT, do.STARTING_THREAT),
        limit="game-player",
        use="refresh",
    )


def hama_tactics_hero(card: str) -> None:
    swap = do.choose(
        "take-back",
        "your discard tactics event",
        do.to_hand("it"),
        do.if_able(do.discard_from_hand()),
    )
    response(card, "attacker-declared", swap, when="it this", limit="game-group", times=3)


def glorfindel_spirit_hero(card: str) -> None:
    forced(card, "committed", do.raise_threat(1), when=both("it this", do.BY_EXHAUSTING))
