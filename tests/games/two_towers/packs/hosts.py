"""What an attachment could be played on."""

from hornburg.games.two_towers.rules import moves
from hornburg.games.two_towers.rules.costs import legal_hosts
from tests.games.two_towers.kit import P1


def hosts(t, name):
    """Their ids, in alphabetical order, as one string."""
    [uid] = t.hand(name)
    found = legal_hosts(t.game, P1, uid)
    moves.put(t.game, uid, "removed")
    return " ".join(sorted(t.game.names[it] for it in found))
