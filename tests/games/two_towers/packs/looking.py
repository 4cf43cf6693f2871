"""Questions about a `kit.Table` that the tests of several cycles ask."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.costs import legal_hosts
from tests.games.two_towers.kit import P1

#: An ally with no text. Decks are full of him.
GUARD = "guard-of-the-citadel"


def hosts(table, attachment):
    """The ids of the cards that a new copy could go on, sorted."""
    [uid] = table.hand(attachment)
    found = legal_hosts(table.game, P1, uid)
    moves.put(table.game, uid, "removed")
    return sorted(table.game.names[it] for it in found)


def is_quiet(table):
    """Nobody is offered a response."""
    return table.asking != "tt.respond"
