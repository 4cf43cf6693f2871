"""Action Tokens and Dwarven Rings, with which tournaments even out the sides."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.dice import FACES
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW


class Token(NamedTuple):
    name: str
    #: The key in `actions.ACTIONS` of what it does, and the same in words.
    action: str
    effect: str


TOKEN_KINDS = {
    "card": Token("Card", "draw", "draw a card"),
    "nazgul": Token("Nazgûl", "move-minions", "move Nazgûl and Minions"),
    "politics": Token("Politics", "diplomacy", "advance a nation"),
}
KINDS_OF = {FREE: ("card", "politics"), SHADOW: ("nazgul", "politics")}

TOKENS, RINGS = "tokens", "rings"
AID_NAMES = {TOKENS: "Action Token", RINGS: "Dwarven Ring"}
#: By aid and side, the option that says how many it is given.
AID_OPTIONS = {
    TOKENS: {FREE: "action_tokens", SHADOW: "shadow_tokens"},
    RINGS: {FREE: "dwarven_rings", SHADOW: "shadow_rings"},
}
UNLIMITED = "unlimited"
#: From the least to the most.
AMOUNTS: tuple[int | str, ...] = (*range(9), UNLIMITED)


def in_words(aid: str, amount: int | str) -> str:
    """As in "2 Action Tokens"."""
    return f"{amount or 'no'} {AID_NAMES[aid]}{'s' * (amount != 1)}"


def other_faces(side: str, face: str) -> tuple[str, ...]:
    """What a Dwarven Ring can make of a die. Army/Muster shares a result with Army and Muster."""
    shown = set(face.split("-"))
    return tuple(it for it in FACES[side] if shown.isdisjoint(it.split("-")))
