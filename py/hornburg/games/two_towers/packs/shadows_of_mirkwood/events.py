"""The events of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    playing,
)


def gildors_counsel(card: str) -> None:
    playing(card, only_if=do.BEFORE_COMMITTING, needs="needs-moment")
    action(card, do.modify_all("players", "phase", fewer_reveals_to_one=1), phase="quest")
