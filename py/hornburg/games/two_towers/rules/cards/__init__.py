"""What each card does. Importing a file registers its cards."""

from hornburg.games.two_towers.rules.cards import orcs, the_uruk_hai

__all__ = ["orcs", "the_uruk_hai"]
