"""The action dice and the Hunt tiles."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW

FACE_NAMES = {
    "character": "Character",
    "army": "Army",
    "muster": "Muster",
    "army-muster": "Army/Muster",
    "event": "Event",
    "will": "Will of the West",
    "eye": "Eye",
}
FACES = {
    FREE: ("character", "character", "muster", "army-muster", "event", "will"),
    SHADOW: ("character", "army", "muster", "army-muster", "event", "eye"),
}
STARTING_DICE = {FREE: 4, SHADOW: 7}


class Tile(NamedTuple):
    id: str
    #: A number, "eye" or "die".
    value: int | str
    reveal: bool = False
    stop: bool = False
    #: Empty for a standard tile. A special tile has the side and the id of its card.
    side: str = ""
    copies: int = 1


TILES = {
    it.id: it
    for it in (
        Tile("0r", 0, reveal=True, copies=2),
        Tile("1", 1, copies=2),
        Tile("1r", 1, reveal=True, copies=2),
        Tile("2", 2, copies=2),
        Tile("2r", 2, reveal=True),
        Tile("3", 3, copies=3),
        Tile("eye", "eye", reveal=True, copies=4),
        Tile("elven-cloaks", 0, side=FREE),
        Tile("elven-rope", 0, side=FREE),
        Tile("phial-of-galadriel", -2, side=FREE),
        Tile("smeagol-helps-nice-master", -1, side=FREE),
        Tile("shelobs-lair", "die", stop=True, side=SHADOW),
        Tile("ring-is-mine", "eye", reveal=True, stop=True, side=SHADOW),
        Tile("on-on-they-went", 3, stop=True, side=SHADOW),
        Tile("give-it-to-uss", 1, reveal=True, stop=True, side=SHADOW),
    )
}
STANDARD_TILES = tuple(it.id for it in TILES.values() if not it.side for _ in range(it.copies))
