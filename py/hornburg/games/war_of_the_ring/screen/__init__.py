"""War of the Ring's table, rules page and guide."""

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDE_OF
from hornburg.games.war_of_the_ring.content.regions import MORDOR_GATES
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.state import LOST_TO_THE_RING, POINTS_TO_WIN, War
from hornburg.games.war_of_the_ring.screen.guide import GUIDE
from hornburg.games.war_of_the_ring.screen.set_up import WarSetUp
from hornburg.games.war_of_the_ring.screen.table import WarScreen
from hornburg.games.war_of_the_ring.screen.topics import TOPICS
from hornburg.ui import Screen, Screens, TableHost

#: Moves from Rivendell to the gates of Mordor, and from there to the Crack of Doom.
_TO_MORDOR, _WHOLE_WAY = 10, 15


def _swing(game: War) -> int:
    """How far each side has come along the nearer of its two roads to victory."""
    if game.auction:
        return 0
    if game.result:
        return 100 if SIDE_OF[game.result.winners[0]] == FREE else -100
    fellowship = game.fellowship
    come = _TO_MORDOR + (fellowship.mordor or 0)
    if fellowship.mordor is None:
        away = min(distances(fellowship.region)[it] for it in MORDOR_GATES)
        come -= max(0, away - fellowship.progress)
    conquest = {side: 100 * game.points(side) // goal for side, goal in POINTS_TO_WIN.items()}
    free = max(100 * come // _WHOLE_WAY, conquest[FREE])
    shadow = max(100 * fellowship.corruption // LOST_TO_THE_RING, conquest[SHADOW])
    return max(-100, min(100, free - shadow))


def _table(host: TableHost[War]) -> Screen[War]:
    if not host.details.is_prelude:
        return WarScreen(host)
    from hornburg.games.war_of_the_ring.screen.auction import AuctionScreen

    return AuctionScreen(host)


SCREEN = Screens(table=_table, topics=TOPICS, swing=_swing, set_up=WarSetUp, guide=GUIDE)
