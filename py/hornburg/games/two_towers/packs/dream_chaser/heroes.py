"""The heroes of Dream-chaser."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    forced,
    response,
    setup,
    unless,
)


def cirdan_the_shipwright(card: str) -> None:
    constant(card, "you", extra_draws=1)
    forced(
        card,
        "resource-draw",
        do.choose("discard-from-hand", "your hand top:x", do.discard("it")),
        yours=True,
    )


def galdor_of_the_havens_lore_hero(card: str) -> None:
    response(
        card,
        "kept-hand",
        do.pick("discard-from-hand", "your hand", do.discard("it"), then=(do.draw(do.THAT_MUCH),)),
        yours=True,
    )
    action(card, do.draw(6), when=unless("your hand"), limit="game-player")


def denethor_leadership_hero(card: str) -> None:
    setup(card, do.add_resources("this", 2))
    action(card, do.transfer("this", "Gondor hero", 1), limit="round")
