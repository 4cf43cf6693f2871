"""The events of The Ring-maker."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
)


def deep_knowledge(card: str) -> None:
    action(card, do.by("each", do.draw(2)))


def follow_me(card: str) -> None:
    action(card, do.take_first_player(), do.draw())


def ride_them_down(card: str) -> None:
    action(
        card,
        do.choose(
            "which-enemy", "staging enemy non-unique", do.modify("it", "phase", ridden_down=1)
        ),
        phase="quest",
    )
