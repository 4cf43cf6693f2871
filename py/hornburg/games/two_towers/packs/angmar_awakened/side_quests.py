"""The side quests of Angmar Awakened."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    response,
)


def gather_information(card: str) -> None:
    response(
        card,
        "defeated",
        do.by("each", do.may(f"{card}.search", do.fetch(do.WHOLE_DECK)), do.shuffle("deck")),
        when="it this",
        routine=True,
    )


def delay_the_enemy(card: str) -> None:
    response(
        card,
        "defeated",
        do.by("each", do.may_choose("discard-enemy", "your enemy non-unique", do.discard("it"))),
        when="it this",
        routine=True,
    )
