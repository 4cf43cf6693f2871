"""The allies of Shadows of Mirkwood."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    response,
)


def eagles_of_the_misty_mountains(card: str) -> None:
    flock = do.count("facedown on-this")
    constant(card, no_restricted=1, attack=flock, defense=flock)
    response(
        card,
        "left",
        do.attach_facedown("it discard|hand|deck", "this"),
        when="it Eagle character non-this",
    )
