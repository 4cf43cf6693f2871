"""The shape of a card's wording."""

from typing import NamedTuple


class Text(NamedTuple):
    """What a card does, in our words. Keywords and victory points are facts, so they are left out.

    One ability a line, each after its timing ("Action:"). Capitalised Willpower, Attack, Defense
    and Threat are the values on cards; lower-case threat is a player's.
    """

    icon: str
    rules: str = ""
    shadow: str = ""
    #: Side A of a quest or campaign card, whose side B is `rules`.
    front: str = ""
