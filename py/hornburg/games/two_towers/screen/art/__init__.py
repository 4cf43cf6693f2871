"""The cards' pictures, put together from parts. Imported only when a picture is first wanted."""

from functools import lru_cache

from hornburg.games.two_towers.content.cards import BY_CODE, Printed
from hornburg.games.two_towers.screen.art.compose import compose
from hornburg.games.two_towers.screen.art.library import cast, lines
from hornburg.games.two_towers.screen.art.stand_ins import stand_in


def line_of(card: Printed) -> str:
    return lines(card.code[:-3]).get(card.code) or stand_in(card)


@lru_cache(maxsize=256)
def paint(key: str) -> str:
    """The SVG for a card's code, or for a name in the cast."""
    return compose(key if key in cast() else line_of(BY_CODE[key]), key)
