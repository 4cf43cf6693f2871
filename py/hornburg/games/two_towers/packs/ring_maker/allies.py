"""The allies of The Ring-maker."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
    response,
)


def greyflood_wanderer(card: str) -> None:
    playing(card, dares=2)
    response(card, "played", do.progress("location", 1), when="it this dared")


def treebeard_neutral_ally(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1, income=1)
    constant(card, when="being-played Ent from-hand", may_pay=1)
    action(
        card,
        do.choose("ready-character", "Ent character", do.ready("it")),
        cost=(do.spend("this", 2),),
    )
