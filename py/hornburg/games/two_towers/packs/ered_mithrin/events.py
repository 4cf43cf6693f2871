"""The events of Ered Mithrin."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
)


def reforged(card: str) -> None:
    playing(card, "discard Item attachment", extra_cost=do.printed("it", "cost"))
    action(card, do.play("it", free=True))
