"""War of the Ring, second edition."""

from hornburg.games.war_of_the_ring.rules import auction, knowledge
from hornburg.games.war_of_the_ring.rules.aids import check_aids
from hornburg.games.war_of_the_ring.rules.check import check
from hornburg.games.war_of_the_ring.rules.decks import (  # noqa: F401  Each declares its cards.
    free_character,
    free_strategy,
    shadow_character,
    shadow_strategy,
)
from hornburg.games.war_of_the_ring.rules.events import event
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import set_up
from hornburg.kernel import Json, Rules, require


def _set_up(game: War) -> None:
    check_aids(game)
    (auction.open_auction if auction.aid_at_stake(game) else set_up)(game)


def _view(game: War, seat: str | None) -> Json:
    return auction.view_auction(game) if game.auction else knowledge.view(game, seat)


def _redeal(game: War, seat: str) -> None:
    if game.auction is None:
        knowledge.redeal(game, seat)


def _check(game: War) -> None:
    check_aids(game)
    require(bool(auction.aid_at_stake(game)) == bool(game.auction), "its auction is misplaced")
    (auction.check_auction if game.auction else check)(game)


RULES = Rules(War, _set_up, _view, _redeal, _check, event)
