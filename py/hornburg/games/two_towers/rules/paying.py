"""Playing a card: its target, its price and its payment.

`place` is its ability's, or NONE for a card that enters play.
"""

from itertools import chain, product
from typing import Any

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.abilities import ABILITIES, PLAYING
from hornburg.games.two_towers.rules.answers import (
    Answer,
    Pay,
    PickCard,
    PickNumber,
    shares,
)
from hornburg.games.two_towers.rules.arriving import arrive
from hornburg.games.two_towers.rules.choices import ask_option, may, option
from hornburg.games.two_towers.rules.costs import (
    PLAIN,
    amount_for,
    cost_of,
    funds,
    hosts,
    is_free_of_charge,
    is_from_hand,
    is_from_top,
    is_granted,
    payers,
    terms_for,
    top_mark,
    wizard,
)
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.state import NONE, Discount, Frame, Saga
from hornburg.games.two_towers.rules.timing import (
    can_all,
    effect,
    flow,
    frame_of,
    happen,
)
from hornburg.games.two_towers.rules.using import as_a_cost, count_use
from hornburg.games.two_towers.rules.values import bonus
from hornburg.kernel import question


@flow("tt.play")
def play(game: Saga, seat: str, uid: int, place: int, frame: Frame) -> None:
    from_top = is_from_top(game, seat, uid)
    if from_top:
        add_lasting(game, "used:top", 1, "phase", card=wizard(game, seat).uid)
        game.tallies[top_mark(uid)] = 1
        game.learned = game.decisions
    if uid in game.discards(seat) and not is_granted(game, uid):
        game.discounts.append(Discount(f"@{uid}", seat, until="play", from_hand=False))
    moves.put(game, uid, "limbo")
    needs = PLAYING.get(game.names[uid], PLAIN)
    if (needs.also or needs.rebate) and not is_free_of_charge(game, seat, uid):
        times = amount_for(game, seat, uid, needs.rebate.times) if needs.rebate else 0
        game.within(frame, *needs.also, bargain(seat, uid, place, frame, from_top, times))
    else:
        _ask_for_the_price(game, seat, uid, place, frame, from_top)


@flow("tt.bargain")
def bargain(
    game: Saga, seat: str, uid: int, place: int, frame: Frame, from_top: bool, times: int
) -> None:
    """Its player takes its rebate as often as they like, and at least until they can pay."""
    rebate, cost = PLAYING[game.names[uid]].rebate, cost_of(game, seat, uid)
    is_affordable = seat in game.order and cost <= funds(game, seat, uid, from_top)
    if rebate and times and seat in game.order and can_all(game, rebate.steps):
        again = bargain(seat, uid, place, frame, from_top, times - 1)
        take = option(rebate.option, *rebate.steps, _rebated(seat, uid, rebate.amount), again)
        stop = option("pay-now", bargain(seat, uid, place, frame, from_top, 0))
        game.then(ask_option(seat, (take, stop) if is_affordable else (take,)))
    elif is_affordable:
        _ask_for_the_price(game, seat, uid, place, frame, from_top)
    else:
        # What was paid so far has cost its player the means.
        game.discounts = [it for it in game.discounts if it.cards != f"@{uid}"]
        game.tallies.pop(top_mark(uid), None)
        game.then(("tt.to_hand", uid))


@flow("tt.rebated")
def _rebated(game: Saga, seat: str, uid: int, amount: int) -> None:
    game.discounts.append(Discount(f"@{uid}", seat, amount))


def _ask_for_the_price(
    game: Saga, seat: str, uid: int, place: int, frame: Frame, from_top: bool
) -> None:
    needs = PLAYING.get(game.names[uid], PLAIN)
    if needs.target:
        game.then(ask_target(seat, uid, place, frame, from_top))
    elif needs.most_x:
        game.then(ask_x(seat, uid, place, frame, from_top))
    else:
        game.then(ask_payment(seat, uid, place, frame, from_top, cost_of(game, seat, uid)))


def _affordable_hosts(
    game: Saga, seat: str, uid: int, place: int, frame: Frame, from_top: bool
) -> list[Answer]:
    saved = funds(game, seat, uid, from_top)
    found = hosts(game, seat, uid, from_top)
    return [("card", it) for it in found if cost_of(game, seat, uid, it) <= saved]


@question(
    "tt.target",
    options=_affordable_hosts,
    prompt=lambda game, seat, uid, *args: f"Play {game.title(uid)} on which card?",
    label=lambda game, seat, answer, *args: game.title(answer[1]),
    why=lambda game, seat, choice, uid, *args: f"{game.title(uid)} cannot be played on that.",
    auto=True,
)
def ask_target(
    game: Saga, seat: str, answer: PickCard, uid: int, place: int, frame: Frame, from_top: bool
) -> None:
    cost = cost_of(game, seat, uid, answer[1])
    game.then(ask_payment(seat, uid, place, frame_of(uid, seat, answer[1]), from_top, cost))


def _xs(game: Saga, seat: str, uid: int, place: int, frame: Frame, from_top: bool) -> list[Answer]:
    most = amount_for(game, seat, uid, PLAYING[game.names[uid]].most_x)
    saved = funds(game, seat, uid, from_top)
    span = range(1, max(1, most) + 1)
    return [("number", it) for it in span if cost_of(game, seat, uid, NONE, it) <= saved]


@question(
    "tt.number",
    options=_xs,
    prompt=lambda game, seat, uid, *args: f"{game.title(uid)}: how much do you pay?",
    label=lambda game, seat, answer, *args: str(answer[1]),
    auto=True,
)
def ask_x(
    game: Saga, seat: str, answer: PickNumber, uid: int, place: int, frame: Frame, from_top: bool
) -> None:
    cost = cost_of(game, seat, uid, NONE, answer[1])
    game.then(ask_payment(seat, uid, place, (*frame[:4], answer[1], ""), from_top, cost))


def _payments(
    game: Saga, seat: str, uid: int, place: int, frame: Frame, from_top: bool, cost: int
) -> list[Answer]:
    """Every split, as ("pay", hero, amount, ...). The first leaves the pools most even."""
    heroes = [it for it in payers(game, seat, uid, from_top) if it.resources]
    needs = PLAYING.get(game.names[uid], PLAIN)
    fewest, most = min(cost, needs.pools), 1 if needs.one_pool else cost
    splits = [
        split
        for split in product(*(range(min(cost, it.resources) + 1) for it in heroes))
        if sum(split) == cost and fewest <= len(split) - split.count(0) <= most
    ]

    def unevenness(split: tuple[int, ...]) -> int:
        # Fellowship resources buy the fewest cards, so they count as the spare ones.
        return sum(
            (hero.resources - paid + (hero.uid == game.fellowship)) ** 2
            for hero, paid in zip(heroes, split, strict=True)
        )

    def as_answer(split: tuple[int, ...]) -> Pay:
        paying = [(hero.uid, paid) for hero, paid in zip(heroes, split, strict=True) if paid]
        return ("pay", *chain.from_iterable(paying))

    return [as_answer(split) for split in sorted(splits, key=unevenness)]


def _payment_label(game: Saga, seat: str, answer: Pay, *args: Any) -> str:
    paying = shares(answer).items()
    return ", ".join(f"{paid} from {game.title(hero)}" for hero, paid in paying) or "Free"


@question(
    "tt.pay",
    options=_payments,
    prompt=lambda game, seat, uid, *args: f"Pay {args[-1]} for {game.title(uid)}.",
    label=_payment_label,
    why=lambda game, *args: "Pay the exact cost, from heroes of the card's sphere.",
    auto=True,
)
def ask_payment(
    game: Saga,
    seat: str,
    answer: Pay,
    uid: int,
    place: int,
    frame: Frame,
    from_top: bool,
    cost: int,
) -> None:
    paying = shares(answer)
    for hero, paid in paying.items():
        game.board[hero].resources -= paid
        game.remember("spent", hero, seat)
    from_hand, terms = is_from_hand(game, seat, uid), terms_for(game, seat, uid)
    for it in terms:
        game.discounts.remove(it)
        if it.steps:
            game.within((*it.frame[:2], uid, it.frame[2], *it.frame[4:]), *it.steps)
    game.players[seat].played += (uid,)
    game.tell(events.Played(seat, game.ref(uid), cost))
    printed, dares = game.printed(uid), PLAYING.get(game.names[uid], PLAIN).dares
    steps = [may(f"dare:{dares}", give_doomed(uid, dares))] if dares and from_hand else []
    if "playing" in game.heeded:
        steps.append(happen("playing", uid, seat))
    if place == NONE:
        steps.append(arrive(uid))
    else:
        ability = ABILITIES[game.names[uid]][place]
        count_use(game, ability, place, frame)
        if printed.doomed or "playing" in game.heeded:
            steps.append(doom_of(uid))
        steps += (*as_a_cost(ability.cost), *ability.steps)
    payer = next(iter(paying)) if len(paying) == 1 else NONE
    other = frame[2] if printed.kind == "attachment" else payer
    game.within(frame, *steps, played(seat, uid, other, from_hand))


@flow("tt.give_doomed")
def give_doomed(game: Saga, cards: Cards, amount: int) -> None:
    """To a card that is being played."""
    for card in find(game, cards):
        add_lasting(game, "doomed", amount, "phase", card=card.uid)


@effect("tt.doom_of")
def doom_of(game: Saga, uid: int) -> None:
    """An event's Doomed comes before its effect."""
    moves.doom(game, game.printed(uid).doomed + bonus(game, game.card(uid), "doomed"), uid)
    game.lasting, game._modifiers = [it for it in game.lasting if it.card != uid], None


@effect("tt.played")
def played(game: Saga, seat: str, uid: int, other: int = NONE, from_hand: bool = True) -> None:
    game.tallies.pop(top_mark(uid), None)
    if uid in game.piles["limbo"]:
        moves.put(game, uid, moves.discard_pile(game, uid))
    game.announce("played", uid, seat, other, int(from_hand))
