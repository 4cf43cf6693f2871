"""The grammar of phrases such as "your ready Hobbit hero". Every word must fit.

A word is a kind, a sphere, a card's id, a Trait (with _ for a space), or one of those that `groups`
and packs add. "a|b" is either, and "non-a" the opposite. Pending steps and lasting effects hold
phrases, so the words are save format.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import CARDS, SPHERES, Printed
from hornburg.games.two_towers.rules.loading import FACTS, cards_that
from hornburg.games.two_towers.rules.state import (
    DECK,
    DISCARD,
    HAND,
    LOOT,
    NONE,
    SHARED_PILES,
    Card,
    Saga,
)

Predicate: TypeAlias = Callable[[Saga, Card], object]
FactTest: TypeAlias = Callable[[Printed], object]

KINDS = {
    "character": ("hero", "ally", "objective-ally"),
    "ally": ("ally", "objective-ally"),
    "objective": ("objective", "objective-ally"),
    "quest-card": ("quest", "side-quest"),
} | {
    kind: (kind,)
    for kind in ("hero", "event", "enemy", "location", "treachery", "side-quest", "contract")
}
OWN_PILES = {"hand": HAND, "deck": DECK, "discard": DISCARD, "loot": LOOT}


def attacking_or_attacked(game: Saga) -> int:
    """The enemy in the attack under way."""
    return game.attacks[-1].enemy if game.attacks and not game.attacks[-1].over else NONE


#: Words for one card.
REFERENCES: dict[str, Callable[[Saga], int]] = {
    "this": lambda game: game.this if game.lent else game.frame[0],
    "it": lambda game: game.frame[2],
    "other": lambda game: game.frame[3],
    "host": lambda game: NONE if game.frame[0] == NONE else game.as_it_was(game.frame[0]).host,
    "foe": attacking_or_attacked,
    "quest": lambda game: game.quest,
    "current-quest": lambda game: game.current_quest,
    "being-played": lambda game: game._playing[0],
    "target": lambda game: game._playing[1],
}
WORDS: dict[str, Predicate] = {}
#: Words that go on with a detail, such as "with:Weapon", by how they start.
FAMILIES: dict[str, Callable[[str], Predicate]] = {}


def word(name: str, predicate: Predicate) -> None:
    """Add a word, before any phrase uses it."""
    if name in WORDS or name in CARDS:
        raise ValueError(f"{name!r} is a word already")
    WORDS[name] = predicate


class Phrase(NamedTuple):
    start: Callable[[Saga], int] | None
    piles: tuple[str, ...]
    only_yours: bool
    names: set[str]
    tests: tuple[Predicate, ...]
    #: "topmost", "highest:attack", "lowest:threat", or "top:5" for the top of a deck.
    narrow: str
    #: What `names` were found by, for a card that counts as another kind.
    facts: FactTest
    #: If it starts as "@3,17" does: those cards, wherever they are.
    among: tuple[int, ...] | None


@cache
def _recast(name: str, kind: str) -> Printed:
    if kind == "facedown":
        return Printed("", "", "", "attachment", sphere="neutral")
    return FACTS[name]._replace(kind=kind)


def face(card: Card) -> Printed:
    """Its facts, with the kind that it counts as now."""
    return _recast(card.name, card.kind) if card.kind else FACTS[card.name]


def listed(cards: Iterable[int]) -> str:
    """The phrase for exactly these cards."""
    return "@" + ",".join(map(str, cards))


def uids_in(text: str) -> tuple[int, ...]:
    return tuple([int(it) for it in text.split(",") if it])


def _is_pile(name: str) -> bool:
    return (
        name in OWN_PILES
        or name in (*SHARED_PILES, "collection")
        or (name.startswith(("under:", "player-")) and ":" in name)
    )


@cache
def _fact_test(text: str) -> FactTest | None:
    """For a word that a card's printed facts alone decide."""
    if "|" in text:
        parts = [_fact_test(it) for it in text.split("|")]
        return None if None in parts else lambda card: any(it and it(card) for it in parts)
    if text.startswith("non-"):
        inner = _fact_test(text[4:])
        return inner and (lambda card: not inner(card))
    if text in KINDS:
        return lambda card: card.kind in KINDS[text]
    if text in SPHERES:
        return lambda card: card.sphere == text
    if text == "unique":
        return lambda card: card.unique
    if text == "player-card":
        # Ruling: boons with a player back are player cards; the burdens that have one are not.
        return lambda card: card.sphere or card.kind == "contract"
    if text.startswith("titled:"):
        title = text[7:].replace("_", " ")
        return lambda card: card.title == title
    return (lambda card: card.id == text) if text in CARDS else None


@cache
def _all_facts(*words: str) -> FactTest:
    tests = [test for it in words if (test := _fact_test(it))]
    return lambda card: all(test(card) for test in tests)


@cache
def fitting(*words: str) -> set[str]:
    """The ids that fit all these words, each of which printed facts decide."""
    return cards_that(_all_facts(*words))


def predicate(text: str) -> Predicate:
    if facts := _fact_test(text):
        names = fitting(text)
        return lambda game, card: facts(face(card)) if card.kind else card.name in names
    if "|" in text:
        parts = [predicate(it) for it in text.split("|")]
        return lambda game, card: any(it(game, card) for it in parts)
    if text.startswith("non-"):
        inner = predicate(text[4:])
        return lambda game, card: not inner(game, card)
    if text in REFERENCES:
        reference = REFERENCES[text]
        return lambda game, card: card.uid == reference(game)
    if text in WORDS:
        return WORDS[text]
    if text[:1].isupper():
        return FAMILIES["trait:"](text)
    for start, make in FAMILIES.items():
        if text.startswith(start):
            return make(text.removeprefix(start))
    raise ValueError(f"{text!r} is not a word for cards")


@lru_cache(maxsize=2048)
def parse(phrase: str) -> Phrase:
    words = phrase.split()
    start = REFERENCES[words.pop(0)] if words and words[0] in REFERENCES else None
    is_list = words and words[0].startswith("@") and "|" not in words[0]
    among = uids_in(words.pop(0)[1:]) if is_list else None
    piles = tuple(it for text in words for it in text.split("|") if _is_pile(it))
    printed, tests, narrow = [], [], ""
    for text in words:
        if _is_pile(text.split("|")[0]) or (piles and text == "your"):
            continue
        if text == "topmost" or text.startswith(("highest:", "lowest:", "top:")):
            narrow = text
        elif _fact_test(text):
            printed.append(text)
        else:
            tests.append(predicate(text))
    names, facts = fitting(*printed), _all_facts(*printed)
    return Phrase(start, piles, "your" in words, names, tuple(tests), narrow, facts, among)


def matches(game: Saga, card: Card, phrase: str) -> bool:
    """Whether one card fits a phrase, leaving aside piles and superlatives."""
    start, _, _, names, tests, _, facts, among = parse(phrase)
    if not (facts(face(card)) if card.kind else card.name in names):
        return False
    if (start and start(game) != card.uid) or (among is not None and card.uid not in among):
        return False
    return all(test(game, card) for test in tests)
