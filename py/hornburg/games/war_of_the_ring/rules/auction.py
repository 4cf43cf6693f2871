"""The auction for sides. It is a short game of its own, whose seats are the bidders'.

The war that follows is set up from its `Terms`, so nobody ever changes seats within a game.
"""

from typing import Literal, NamedTuple, TypeAlias

from hornburg.games.war_of_the_ring.content.aids import (
    AID_OPTIONS,
    AMOUNTS,
    UNLIMITED,
    in_words,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDE_NAMES, SIDES
from hornburg.games.war_of_the_ring.manifest import BIDDERS
from hornburg.games.war_of_the_ring.rules.aids import given
from hornburg.games.war_of_the_ring.rules.events import AuctionOpened, BidMade, SidesChosen
from hornburg.games.war_of_the_ring.rules.state import Auction, War
from hornburg.kernel import BadSetUp, Json, question, require

SIDES_CHOSEN = "sides-chosen"
COIN, FIRST = "coin", "first"

#: The side that is wanted, and how many aids the other is to get.
ABid: TypeAlias = tuple[Literal["bid"], str, int | str]
Accept: TypeAlias = tuple[Literal["accept"]]
ACCEPT: Accept = ("accept",)


class Terms(NamedTuple):
    #: The war's options, and the auction's seats in the order of the war's.
    options: Json
    seats: tuple[str, ...]


def aid_at_stake(game: War) -> str:
    """What is bid in; "" in a game that is no auction. Raises BadSetUp."""
    aid: str = game.options.get("auction", "")
    if aid not in ("", *AID_OPTIONS):
        raise BadSetUp('The option \'auction\' must be "", "tokens" or "rings".')
    if game.options.get("opener", COIN) not in (COIN, FIRST):
        raise BadSetUp(f'The option \'opener\' must be "{COIN}" or "{FIRST}".')
    if aid and len(game.seats) == 3:
        raise BadSetUp("Three players cannot bid for sides, as one plays alone against two.")
    if aid and any(given(game, aid, side) for side in SIDES):
        raise BadSetUp(f"The auction settles the number of {aid}, so no option may give any.")
    return aid


def open_auction(game: War) -> None:
    tossed = game.options.get("opener", COIN) == COIN
    opener = game.chance.pick(BIDDERS) if tossed else BIDDERS[0]
    game.auction = Auction(opener=opener)
    game.tell(AuctionOpened(opener, tossed))
    game.then(make_bid(opener))


def auction_of(game: War) -> Auction:
    assert game.auction
    return game.auction


def rival(bidder: str) -> str:
    return BIDDERS[bidder == BIDDERS[0]]


def maker_of(auction: Auction, number: int) -> str:
    """Who made the bid at that index, or is to make it."""
    return rival(auction.opener) if number % 2 else auction.opener


def higher_than(bid: int | str) -> tuple[int | str, ...]:
    return AMOUNTS[AMOUNTS.index(bid) + 1 :]


def _bids(game: War, seat: str) -> list[ABid | Accept]:
    auction = auction_of(game)
    if not auction.bids:
        return [("bid", side, it) for side in (SHADOW, FREE) for it in AMOUNTS]
    raises: list[ABid] = [("bid", auction.side, it) for it in higher_than(auction.bids[-1])]
    return [ACCEPT, *raises]


def _prompt(game: War, seat: str) -> str:
    auction = auction_of(game)
    if not auction.bids:
        return "Name the side that you want, and what you would give for it."
    return f"Accept, or bid more for the {SIDE_NAMES[auction.side]}."


def _label(game: War, seat: str, answer: ABid | Accept) -> str:
    auction, aid = auction_of(game), game.options["auction"]
    if answer[0] == "bid":
        return f"Give {in_words(aid, answer[2])} to play the {SIDE_NAMES[answer[1]]}"
    side = SIDE_NAMES[ENEMY[auction.side]]
    return f"Accept: play the {side} with {in_words(aid, auction.bids[-1])}"


def _refusal(game: War, seat: str, choice: str) -> str:
    auction = auction_of(game)
    if not auction.bids:
        return "The opening bid names a side, and a number from 0 to 8 or unlimited."
    return f"A bid must be for the {SIDE_NAMES[auction.side]}, and higher than the last."


@question("wotr-auction.bid", options=_bids, prompt=_prompt, label=_label, why=_refusal)
def make_bid(game: War, seat: str, answer: ABid | Accept) -> None:
    auction, aid = auction_of(game), game.options["auction"]
    if answer[0] == "bid":
        auction.side, auction.bids = answer[1], (*auction.bids, answer[2])
        game.tell(BidMade(seat, auction.side, aid, answer[2]))
    if answer[0] == "bid" and answer[2] != UNLIMITED:
        game.then(make_bid(rival(seat)))
        return
    buyer = maker_of(auction, len(auction.bids) - 1)
    game.tell(SidesChosen(buyer, auction.side, aid, auction.bids[-1]))
    game.finish((), SIDES_CHOSEN)


def terms(game: War) -> Terms | None:
    """None until a bid has been accepted."""
    if game.result is None or game.result.reason != SIDES_CHOSEN:
        return None
    auction = auction_of(game)
    buyer = maker_of(auction, len(auction.bids) - 1)
    free = buyer if auction.side == FREE else rival(buyer)
    options = {name: it for name, it in game.options.items() if name not in ("auction", "opener")}
    options[AID_OPTIONS[game.options["auction"]][ENEMY[auction.side]]] = auction.bids[-1]
    seats = sorted(game.seats, key=lambda it: game.manifest.team(it) != free)
    return Terms(game.manifest.kept(options), tuple(seats))


def check_auction(game: War) -> None:
    auction = auction_of(game)
    require(auction.opener in BIDDERS, "a stranger has opened its auction")
    require(auction.side in (SIDES if auction.bids else ("",)), "its bids are for no side")
    require(
        auction.bids == tuple(it for it in AMOUNTS if it in auction.bids), "its bids do not rise"
    )
    if game.result:
        require(auction.bids or game.result.reason != SIDES_CHOSEN, "nobody has bid")
    else:
        waiting = [make_bid(maker_of(auction, len(auction.bids)))]
        require(game.stack == waiting and UNLIMITED not in auction.bids, "it is out of turn")


def view_auction(game: War) -> Json:
    auction, agreed = auction_of(game), terms(game)
    return {
        "phase": "auction",
        "auction": {
            "aid": game.options["auction"],
            "opener": auction.opener,
            "side": auction.side,
            "bids": auction.bids,
            "terms": agreed and agreed._asdict(),
        },
    }
