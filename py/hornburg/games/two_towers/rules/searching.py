"""Looking at, searching, ordering and discarding the cards of decks and hands.

Whether one of these can be done never depends on a hidden card. `deck` is "deck", for yours, or
"encounter-deck".
"""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.binding import bound, pick, picking
from hornburg.games.two_towers.rules.choices import Steps, choose, for_each, order_discards, with_it
from hornburg.games.two_towers.rules.effects import discard, is_free, on_cards
from hornburg.games.two_towers.rules.groups import Cards, find, uids
from hornburg.games.two_towers.rules.phrases import listed
from hornburg.games.two_towers.rules.staging import look
from hornburg.games.two_towers.rules.state import DECK, HAND, Card, Saga
from hornburg.games.two_towers.rules.timing import effect, flow
from hornburg.kernel import Step

WHOLE_DECK = 999
#: Each may be shuffled into the encounter deck so many times by each player.
MOST_SET_ASIDE = 3


def _pile(game: Saga, deck: str) -> str:
    return DECK[game.you] if deck == "deck" else deck


def _has_cards(game: Saga, deck: str, depth: Amount, *args: object) -> object:
    remade = deck != "deck" and game.phase == "quest" and game.discards()
    has_any = game.piles[_pile(game, deck)] or remade
    return has_any and game.you in game.order and work_out(game, depth) > 0


def _top(game: Saga, deck: str, depth: Amount) -> list[int]:
    moves.refill(game)
    return game.piles[_pile(game, deck)][::-1][: max(0, work_out(game, depth))]


def top_of(game: Saga, pile: str, below: int) -> str:
    """The phrase for all but the bottom cards of a pile."""
    return f"{pile} top:{max(0, len(game.piles[pile]) - below)}"


# Looking


@effect("tt.show", lambda game, cards: find(game, cards))
def show(game: Saga, cards: Cards) -> None:
    """Everyone sees these cards, which stay where they are."""
    if seen := uids(find(game, cards)):
        moves.learn(game, game.seats, *seen)
        game.show(events.Shown(game.you, game.refs(seen)))


@flow("tt.look_at_top", _has_cards)
def _look_at_top(game: Saga, deck: str, depth: Amount, public: bool, *steps: Step) -> None:
    if _has_cards(game, deck, depth) and (seen := _top(game, deck, depth)):
        sight = show(listed(seen)) if public else look(listed(seen))
        game.within(with_it(game, seen[0]), sight, *bound(steps, "seen", seen))


def look_at_top(depth: Amount, *steps: Step, deck: str = "deck", public: bool = False) -> Step:
    """The steps follow with the cards as `$seen`, and the top one as "it"."""
    return _look_at_top(deck, depth, public, *steps)


@flow("tt.arrange")
def arrange(game: Saga, pile: str, below: int, placed: int = 0, others: str = "") -> None:
    """Put the cards that were looked at back in any order, from the top down."""
    if len(game.piles[pile]) - below - placed > 1:
        prompt = "arrange-next" if placed else "arrange-top"
        cards = top_of(game, pile, below) + others
        game.then(choose(prompt, cards, _arranged(pile, below, placed, others)))


@flow("tt.arranged")
def _arranged(game: Saga, pile: str, below: int, placed: int, others: str) -> None:
    deck = game.piles[pile]
    if game.it in deck:
        deck.remove(game.it)
        deck.insert(len(deck) - placed, game.it)
    game.then(arrange(pile, below, placed + 1, f"{others} non-#{game.it}"))


@flow("tt.rearrange")
def rearrange(game: Saga, cards: Cards) -> None:
    """You order those of these cards that lie together on top of a deck."""
    among = uids(find(game, cards))
    for pile in DECK[game.you], DECK[""]:
        below = len(game.piles[pile])
        while below and game.piles[pile][below - 1] in among:
            below -= 1
        on_top = game.piles[pile][below:]
        for uid in on_top if on_top[1:] else ():
            # Whoever else knew where they lay does so no longer.
            game.known[uid] = (game.you,)
        game.then(arrange(pile, below))


# Searching


@flow("tt.search_top", _has_cards)
def _search_top(
    game: Saga,
    deck: str,
    depth: Amount,
    prompt: str,
    cards: str,
    most: Amount,
    steps: Steps,
    otherwise: Steps,
) -> None:
    if not _has_cards(game, deck, depth):
        game.then(*otherwise)
        return
    pile, seen = _pile(game, deck), _top(game, deck, depth)
    moves.learn(game, (game.you,), *seen)
    # Only a player's own deck may be searched in vain, and not where anything would do.
    least = 0 if deck == "deck" and cards else 1
    last = ("tt.take_found", pile, bool(cards), steps, otherwise)
    among = f"{pile} top:{len(seen)} {cards}".strip()
    game.then(picking(prompt, among, least, work_out(game, most), steps, last, (), game.frame))
    if len(seen) < len(game.piles[pile]):
        game.then(look(listed(seen)))


@flow("tt.take_found")
def _take_found(
    game: Saga, pile: str, public: bool, steps: Steps, otherwise: Steps, found: tuple[int, ...]
) -> None:
    """A deck is shuffled as soon as the cards are out of it."""
    if not public and steps == (("tt.to_hand", "it"),):
        game.then(for_each(listed(found), *steps), ("tt.shuffle", pile))
        return
    if found and not public:
        # Any card would do, so nobody is shown it. It waits at the bottom, out of sight.
        moves.shuffle(game, pile)
        game.piles[pile].sort(key=lambda it: it not in found)
        moves.learn(game, (game.you,), *found)
        game.then(for_each(listed(found), *steps))
        return
    for uid in found:
        game.show(events.Found(game.you, game.ref(uid), pile))
        moves.put(game, uid, "limbo")
    moves.shuffle(game, pile)
    if found:
        game.then(for_each(listed(found), *steps), ("tt.shuffle_in", f"{listed(found)} limbo"))
    else:
        game.tell(events.FoundNothing(game.you, game.cause))
        game.then(*otherwise)


def search_top(
    depth: Amount,
    cards: str,
    *steps: Step,
    deck: str = "deck",
    most: Amount = 1,
    prompt: str = "choose-card",
    otherwise: Steps = (),
) -> Step:
    """Choose up to `most` such cards, and shuffle. The steps follow for each, as "it"."""
    return _search_top(deck, depth, prompt, cards, most, steps, otherwise)


def fetch(depth: Amount, cards: str = "", *, most: Amount = 1) -> Step:
    """Search your deck's top cards, and add what you find to your hand."""
    return search_top(depth, cards, ("tt.to_hand", "it"), most=most, prompt="take-card")


# Discarding


def _can_mill(game: Saga, amount: Amount, *steps: Step) -> bool:
    return len(game.deck(game.you)) >= work_out(game, amount) > 0


@effect("tt.discard_from_deck", _can_mill)
def discard_from_deck(game: Saga, amount: Amount, *steps: Step) -> None:
    """From the top of yours. The steps follow with the cards as `$discarded`, the last as "it"."""
    if found := _top(game, "deck", amount):
        for uid in found:
            moves.discard(game, uid)
        game.within(with_it(game, found[-1]), *bound(steps, "discarded", found))


def discard_cards(number: Amount) -> Step:
    """From your hand. The card whose text this is cannot be one of them."""
    return pick("discard-from-hand", "your hand non-this", discard("it"), least=number, most=number)


@flow("tt.discard_together", lambda game, cards: find(game, cards))
def discard_together(game: Saga, cards: str) -> None:
    """Several cards from a hand, which their owner may put in order."""
    game.then(discard(cards), order_discards(uids(find(game, cards))))


# Into decks and hands


def _to_its_deck(game: Saga, card: Card, on_top: bool) -> None:
    pile, source = DECK[game.owners[card.uid]], moves.pile_of(game, card.uid)
    is_hidden = source.endswith(("hand", "deck"))
    knowers = game.known.get(card.uid, ()) if is_hidden else game.seats
    knowers += (game.you,) if source == HAND[game.you] else ()
    if source == pile and not on_top:
        game.tell(events.Buried(game.you, pile))
    else:
        game.tell(events.Put(game.ref(card.uid), pile), to=knowers if is_hidden else None)
    moves.put(game, card.uid, pile)
    if card.uid in game.piles[pile]:
        if not on_top:
            game.piles[pile].insert(0, game.piles[pile].pop())
        if knowers:
            moves.learn(game, knowers, card.uid)


@on_cards("tt.to_top", is_free)
def to_top(game: Saga, card: Card) -> None:
    """Of its owner's deck, or the encounter deck, from anywhere."""
    _to_its_deck(game, card, True)


@on_cards("tt.to_bottom", is_free)
def to_bottom(game: Saga, card: Card) -> None:
    _to_its_deck(game, card, False)


@on_cards(
    "tt.to_your_hand",
    lambda game, card: game.you in game.order and card.uid not in game.hand(game.you),
)
def to_your_hand(game: Saga, card: Card) -> None:
    """Whoever owns it. Ruling: everyone sees it change hands."""
    game.show(events.TookInHand(game.you, game.ref(card.uid)))
    moves.put(game, card.uid, HAND[game.you])
    moves.learn(game, game.seats, card.uid)


def _has_one_aside(game: Saga, name: str) -> bool:
    return game.tallies.get(f"game:{name}:{game.you}", 0) < MOST_SET_ASIDE


@effect("tt.summon", _has_one_aside)
def summon(game: Saga, name: str) -> None:
    """Shuffle one of your set-aside Encounter cards into the encounter deck."""
    if _has_one_aside(game, name):
        key = f"game:{name}:{game.you}"
        game.tallies[key] = game.tallies.get(key, 0) + 1
        game.then(("tt.from_the_box", name, DECK[""]))
