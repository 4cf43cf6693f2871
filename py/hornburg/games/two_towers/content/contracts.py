"""What each contract asks of a deck. What it does in a game is in its pack."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import SPHERES, Printed

MESSENGER, BURGLAR = "messenger-of-the-king", "the-burglars-turn"
LOOT = 14
Copies: TypeAlias = Mapping[Printed, int]


class Terms(NamedTuple):
    most_heroes: int = 3
    smallest_deck: int = 50
    most_copies: int = 3
    #: A kind of card that the deck may not hold.
    barred: str = ""
    #: Further faults of these heroes and cards, each completing "Under this contract, ...".
    faults: Callable[[Sequence[Printed], Copies], Iterator[str]] = lambda heroes, cards: iter(())


def _bond_of_friendship(heroes: Sequence[Printed], cards: Copies) -> Iterator[str]:
    if len({it.sphere for it in heroes}) < len(heroes):
        yield "each hero is of a different sphere"
    if (size := sum(cards.values())) > 50:
        yield f"a deck has exactly 50 cards, and this has {size}"
    split: Counter[str] = Counter()
    for card, copies in cards.items():
        split[card.sphere] += copies
    for sphere in SPHERES[:4]:
        if split[sphere] != 10:
            yield f"a deck has exactly 10 {sphere.capitalize()} cards, and this has {split[sphere]}"


def _messenger(heroes: Sequence[Printed], cards: Copies) -> Iterator[str]:
    named = sum(it.kind == "ally" for it in heroes)
    if named > 1:
        yield "only one ally becomes a hero"
    elif not 1 <= len(heroes) - named <= 2:
        yield f"a deck has one or two heroes beside the ally, and this has {len(heroes) - named}"
    if not any(map(can_be_messenger, cards)):
        yield "a deck needs a unique ally that is not neutral"


_TERMS = {
    "bond-of-friendship": Terms(most_heroes=4, most_copies=2, faults=_bond_of_friendship),
    "council-of-the-wise": Terms(most_copies=1),
    "a-perilous-voyage": Terms(smallest_deck=100),
    "forth-the-three-hunters": Terms(barred="ally"),
    "the-grey-wanderer": Terms(most_heroes=1),
    BURGLAR: Terms(barred="attachment"),
    MESSENGER: Terms(faults=_messenger),
}


def terms_of(contract: str) -> Terms:
    """By a contract's id. "" has the ordinary terms."""
    return _TERMS.get(contract, Terms())


def can_be_messenger(card: Printed) -> bool:
    return card.kind == "ally" and card.unique and card.sphere in SPHERES[:4]


def can_be_a_hero(card: Printed) -> bool:
    return card.kind == "hero" or can_be_messenger(card)


def can_be_loot(card: Printed) -> bool:
    is_treasure = "Item" in card.traits or "Artifact" in card.traits
    return card.kind == "attachment" and is_treasure and bool(card.sphere) and not card.subtype
