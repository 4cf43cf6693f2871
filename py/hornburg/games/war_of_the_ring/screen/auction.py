"""The auction's table: the two sides, what each would be given, and the bids so far."""

from typing import Any

from hornburg.games.war_of_the_ring.content.aids import (
    AID_NAMES,
    AMOUNTS,
    KINDS_OF,
    RINGS,
    UNLIMITED,
    in_words,
)
from hornburg.games.war_of_the_ring.content.figures import WHITE, WITCH_KING
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW, SIDE_NAMES, SIDES
from hornburg.games.war_of_the_ring.rules.auction import (
    ACCEPT,
    ABid,
    auction_of,
    higher_than,
    maker_of,
    rival,
    terms,
)
from hornburg.games.war_of_the_ring.rules.events import AuctionOpened, BidMade, SidesChosen
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.screen import art
from hornburg.games.war_of_the_ring.screen.aids import ENDLESS, piece
from hornburg.games.war_of_the_ring.screen.drawings.moulds import moulds
from hornburg.games.war_of_the_ring.screen.set_up import amount_stepper
from hornburg.kernel import Event, IllegalChoice
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import Child, Html, Screen, advance, choice, h, tap
from hornburg.ui.html import classes
from hornburg.ui.widgets import button, listed

_CHAMPIONS = {FREE: WHITE, SHADOW: WITCH_KING}
_PAUSES: dict[type, int] = {BidMade: 900}
_SOUNDS: dict[str, tuple[type, ...]] = {"horn": (SidesChosen,), "move": (BidMade,)}


class AuctionScreen(Screen[War]):
    pauses, sounds = _PAUSES, _SOUNDS

    def reset(self) -> None:
        auction = auction_of(self.game)
        #: The bid being put together.
        self._side = auction.side or SHADOW
        self._least = (*higher_than(auction.bids[-1]), UNLIMITED)[0] if auction.bids else 0
        self._amount = self._least

    @property
    def _aid(self) -> str:
        return str(self.game.options["auction"])

    def _team(self, bidder: str) -> str:
        game = self.game
        seats = (it for it in game.seats if game.manifest.team(it) == bidder)
        return listed(dict.fromkeys(map(self.host.name, seats)))

    def status(self) -> Child:
        return "Bidding for sides"

    def _gift(self, side: str, amount: int | str) -> Child:
        kinds = (RINGS, RINGS) if self._aid == RINGS else KINDS_OF[side]
        count = amount if isinstance(amount, int) else 2
        pieces: list[Child] = [piece(side, kinds[n % 2]) for n in range(count)]
        if count % 2 and self._aid != RINGS:
            pieces[-1] = h("span.aid", "?", cls=art.TONES[side])
        return [
            h("span.gift", pieces, amount == UNLIMITED and h("b", ENDLESS), aria_hidden="true"),
            h("small", f"with {in_words(self._aid, amount)}"),
        ]

    def _banner(self, side: str) -> Html:
        """As the last bid would have it. Before there is one, as the bid in the making would."""
        auction, opening = auction_of(self.game), self._is_opening
        wanted, amount = (self._side, self._amount) if opening else (auction.side, 0)
        buyer = auction.opener
        if auction.bids:
            buyer, amount = maker_of(auction, len(auction.bids) - 1), auction.bids[-1]
        holder = self._team(buyer if side == wanted else rival(buyer)) if wanted else "Who?"
        return h(
            "button.banner-of" if opening else ".banner-of",
            art.figure_chip(_CHAMPIONS[side]),
            h("span.side-name", SIDE_NAMES[side]),
            h("b", holder),
            wanted == ENEMY[side] and self._gift(side, amount),
            tap("side", side) if opening else None,
            cls=classes(art.TONES[side], wanted=side == wanted),
            aria_pressed=str(side == wanted).lower() if opening else None,
        )

    @property
    def _is_opening(self) -> bool:
        return bool(self.position.question) and not auction_of(self.game).bids

    def table(self) -> Child:
        auction = auction_of(self.game)
        bids = [
            h("li", h("span", self._team(maker_of(auction, n))), h("b", str(it).capitalize()))
            for n, it in enumerate(auction.bids)
        ]
        rule = (
            f"A bid is the number of {AID_NAMES[self._aid]}s that you would give your opponent, to "
            "play the side that is bid for. The cards are dealt afterwards."
        )
        return h(
            ".auction",
            h("svg.moulds", moulds(_CHAMPIONS.values()), aria_hidden="true"),
            h(".banners", map(self._banner, SIDES)),
            bids and h("ol.bids", bids, aria_label=f"Bids for the {SIDE_NAMES[auction.side]}"),
            not self.game.result and h("p", rule),
            tabindex=0,
        )

    def prompt(self) -> Child:
        if self._is_opening:
            return "Tap the side that you want, and bid for it."
        return self.position.prompt

    def actions(self) -> Child:
        bid: ABid = ("bid", self._side, self._amount)
        accept = self.position.offers(ACCEPT) and button(
            f"Accept, and play the {SIDE_NAMES[ENEMY[self._side]]}", choice(ACCEPT), "whole-line"
        )
        return [
            amount_stepper(f"{AID_NAMES[self._aid]}s", self._amount, "amount", self._least),
            button(f"Bid {self._amount} for the {SIDE_NAMES[self._side]}", choice(bid), "narrow"),
            accept,
        ]

    def show_hint(self, answer: Any) -> None:
        if answer != ACCEPT:
            _, self._side, self._amount = answer

    def on_side(self, side: str) -> None:
        if self._is_opening:
            self._side = side

    def on_amount(self, place: str) -> None:
        self._amount = AMOUNTS[max(AMOUNTS.index(self._least), int(place))]

    def narrate(self, event: Event, at: int) -> str:
        match event:
            case AuctionOpened(seat, tossed):
                return f"{self.host.name(seat)} {'won the toss, and ' * tossed}opens the bidding."
            case BidMade(seat, side, aid, amount):
                price = in_words(aid, amount) if amount else "0"
                return f"{self.host.name(seat)} bid {price} for the {SIDE_NAMES[side]}."
            case SidesChosen(seat, _, _, amount):
                deed = "had to accept" if amount == UNLIMITED else "accepted"
                return f"{self.host.name(rival(seat))} {deed}."
        raise LookupError(f"no sentence for {event}")

    # The end

    def match_standing(self) -> tuple[bool, str]:
        auction = auction_of(self.game)
        if terms(self.game) is None:
            return False, "The auction was called off"
        buyer = self._team(maker_of(auction, len(auction.bids) - 1))
        return bool(
            self.host.details.seats_of(HUMAN)
        ), f"The {SIDE_NAMES[auction.side]} for {buyer}"

    def ending(self) -> str:
        auction = auction_of(self.game)
        other, side = self._team(maker_of(auction, len(auction.bids))), ENEMY[auction.side]
        price = in_words(self._aid, auction.bids[-1])
        return f"{other} will play the {SIDE_NAMES[side]}, with {price}."

    def aftermath(self) -> Child:
        details = self.host.details
        may_begin = terms(self.game) and (details.seats_of(HUMAN) or not details.by_link)
        has_begun = details.sequel == "begun" or (details.contact and details.contact.invitation)
        label = "To the war" if has_begun else "Begin the war"
        return bool(may_begin) and button(label, advance("war"), "primary")

    def on_war(self, _: str) -> None:
        """Every device that taps this begins the same game."""
        agreed = terms(self.game)
        if agreed is None:
            raise IllegalChoice("The sides are not chosen yet.")
        form = self.host.again()
        bidders, form.options, form.after = dict(form.players), agreed.options, self.host.details
        form.players = dict(zip(form.seated(), (bidders[it] for it in agreed.seats), strict=True))
        self.host.app.start(form)
