"""The set-up screen's part for tournament play: the auction, Action Tokens and Dwarven Rings."""

from hornburg.games.war_of_the_ring.content.aids import (
    AID_NAMES,
    AID_OPTIONS,
    AMOUNTS,
    RINGS,
    TOKENS,
    UNLIMITED,
)
from hornburg.games.war_of_the_ring.content.nations import SIDE_NAMES, SIDES
from hornburg.games.war_of_the_ring.rules.auction import COIN, FIRST
from hornburg.games.war_of_the_ring.screen.aids import ENDLESS, piece
from hornburg.ui import Attrs, Child, Form, Html, SetUp, h, tap
from hornburg.ui.widgets import field, segmented, stepper

_HELP = {
    TOKENS: "Each is one small action that takes no die. Two for the Free Peoples is usual.",
    RINGS: "Each re-rolls one action die.",
}


def bid_in(form: Form, aid: str) -> None:
    """Turn the auction on or off, for the same players in the same order."""
    players = list(form.seated().values())
    settled = AID_OPTIONS[aid].values() if aid else ()
    form.options = {name: it for name, it in form.options.items() if name not in settled}
    form.options["auction"] = aid
    form.players |= dict(zip(form.seated(), players, strict=True))


def amount_stepper(label: str, amount: int | str, verb: str, least: int | str = 0) -> Html:
    """A tap calls the verb with the new amount's place in `AMOUNTS`."""
    place = AMOUNTS.index(amount)
    less: Attrs | None = tap(verb, place - 1) if amount != least else None
    more: Attrs | None = tap(verb, place + 1) if amount != UNLIMITED else None
    return stepper(label, ENDLESS if amount == UNLIMITED else amount, less, more)


class WarSetUp(SetUp):
    @property
    def _may_bid(self) -> bool:
        return len(self.form.seated()) != 3

    @property
    def _auction(self) -> str:
        return str(self.form.options.get("auction", "")) if self._may_bid else ""

    def _sides(self) -> Child:
        if not self._may_bid:
            return h("small", "Three players cannot bid for sides, as one plays alone against two.")
        ways = (("", "As seated"), (TOKENS, "Bid in tokens"), (RINGS, "Bid in Rings"))
        help = "The higher bidder takes the side that they want, and gives the other their bid."
        openers = ((COIN, "Toss a coin"), (FIRST, "Player 1"))
        opener = segmented("Who opens", "opener", openers, self.form.options.get("opener", COIN))
        return [
            field("Sides", segmented("Sides", "auction", ways, self._auction), help),
            self._auction
            and field("Who opens the bidding", opener, "In a tournament, the higher seed does."),
        ]

    def _amounts(self, aid: str) -> Html:
        rows = [
            h(
                ".allowance",
                piece(side, RINGS if aid == RINGS else "politics"),
                h("span", SIDE_NAMES[side]),
                amount_stepper(
                    f"{AID_NAMES[aid]}s for the {SIDE_NAMES[side]}",
                    self.form.options.get(AID_OPTIONS[aid][side], 0),
                    f"amount:{AID_OPTIONS[aid][side]}",
                ),
            )
            for side in SIDES
        ]
        return field(f"{AID_NAMES[aid]}s", rows, _HELP[aid])

    def fields(self) -> Child:
        amounts = [self._amounts(it) for it in AID_OPTIONS if it != self._auction]
        return [h("h2", "Tournament play"), self._sides(), amounts]

    def on_auction(self, aid: str) -> None:
        bid_in(self.form, aid)

    def on_opener(self, opener: str) -> None:
        self.form.options["opener"] = opener

    def on_amount(self, arg: str) -> None:
        name, _, place = arg.partition(":")
        self.form.options[name] = AMOUNTS[int(place)]

    def start(self) -> None:
        bid_in(self.form, self._auction)
        super().start()
