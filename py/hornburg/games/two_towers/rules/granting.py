"""Effects that play a card, or make the next one cheaper."""

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.abilities import ACTIONS
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.choices import Steps
from hornburg.games.two_towers.rules.costs import EVENTS, obstacle
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.paying import play as begin_playing
from hornburg.games.two_towers.rules.phrases import parse
from hornburg.games.two_towers.rules.playing import PLANNED, event_is_open
from hornburg.games.two_towers.rules.state import NONE, Discount, Saga
from hornburg.games.two_towers.rules.timing import flow, frame_of, has_ended
from hornburg.kernel import Step


def _is_worth_it(
    game: Saga,
    cards: str,
    amount: Amount,
    until: str,
    least: int,
    anyone: bool,
    no_match: bool,
    *then: Step,
) -> bool:
    return not has_ended(game, until) and (no_match or work_out(game, amount) > 0)


@flow("tt.discount", _is_worth_it)
def _discount(
    game: Saga,
    cards: str,
    amount: Amount,
    until: str,
    least: int,
    anyone: bool,
    no_match: bool,
    *then: Step,
) -> None:
    seat, off = "" if anyone else game.you, max(0, work_out(game, amount))
    game.discounts.append(
        Discount(cards, seat, off, least, until, no_match, steps=then, frame=game.frame)
    )
    game.tell(events.Discounted(off, game.cause))


def discount(
    cards: str,
    amount: Amount,
    *,
    until: str = "phase",
    least: int = 0,
    anyone: bool = False,
    no_match: bool = False,
    then: Steps = (),
) -> Step:
    """The next such card that you play this "phase", "round" or "game" costs less.

    `then` follows with that card as "it".
    """
    parse(cards)
    return _discount(cards, amount, until, least, anyone, no_match, *then)


#: So much off, to a minimum; for no cost; with no match; as if in hand; and on which host.
Way = tuple[int, int, bool, bool, bool, str]


def _terms(game: Saga, uid: int, way: Way, then: Steps) -> Discount:
    off, least, free, no_match, as_if_in_hand, on = way
    host = next((it.uid for it in find(game, on)), NONE) if on else NONE
    from_hand = as_if_in_hand or uid in game.hand(game.you)
    return Discount(
        f"@{uid}", game.you, off, least, "play", no_match, free, from_hand, host, then, game.frame
    )


def _playable(game: Saga, cards: Cards, way: Way, *then: Step) -> int | None:
    for card in find(game, cards) if game.you in game.order else ():
        if card.zone or (way[5] and game.printed(card.uid).guarded):
            continue
        game.discounts.append(_terms(game, card.uid, way, ()))
        if card.name in PLANNED:
            is_open = not obstacle(game, game.you, card.uid)
        else:
            is_action = card.name in EVENTS and card.name in ACTIONS
            is_open = is_action and event_is_open(game, game.you, card.uid)
        game.discounts.pop()
        if is_open:
            return card.uid
    return None


@flow("tt.play_granted", lambda game, *args: _playable(game, *args) is not None)
def _play(game: Saga, cards: Cards, way: Way, *then: Step) -> None:
    if (uid := _playable(game, cards, way)) is not None:
        game.discounts.append(_terms(game, uid, way, then))
        game.learned = game.decisions
        place = ACTIONS[game.names[uid]][0] if game.names[uid] in EVENTS else NONE
        game.then(begin_playing(game.you, uid, place, frame_of(uid, game.you)))


def play(
    card: Cards,
    *,
    off: int = 0,
    least: int = 0,
    free: bool = False,
    no_match: bool = False,
    as_if_in_hand: bool = False,
    on: str = "",
    then: Steps = (),
) -> Step:
    """You play it now, from wherever it is, whatever the phase. An event keeps its own timing.

    `then` follows with it as "it".
    """
    return _play(card, (off, least, free, no_match, as_if_in_hand, on), *then)
