"""Groups of cards, named by a phrase such as "your ready Hobbit hero". Every word must fit.

A word is a card's id, a kind, a sphere, a Trait (with _ for a space), a state from `terms`, or one
of the tables below; "#7" is one uid, and "with:Weapon" a card with such an attachment.
 "a|b" is either, and "non-a" the opposite. A phrase looks at the cards in play,
unless it names piles or starts from a card of the frame, such as "it".
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hornburg.games.two_towers.content.cards import CARDS, SPHERES
from hornburg.games.two_towers.rules import values
from hornburg.games.two_towers.rules.state import (
    DECK,
    DISCARD,
    HAND,
    NONE,
    SHARED_PILES,
    Card,
    Saga,
)
from hornburg.games.two_towers.rules.terms import STATES

#: A uid or a phrase.
Cards: TypeAlias = int | str
Predicate: TypeAlias = Callable[[Saga, Card], object]

_KINDS = {
    "character": ("hero", "ally", "objective-ally"),
    "ally": ("ally", "objective-ally"),
    "objective": ("objective", "objective-ally"),
} | {kind: (kind,) for kind in ("hero", "event", "enemy", "location", "treachery")}

#: Words that a card's name alone decides.
_PRINTED = (
    {word: frozenset(it.id for it in CARDS.values() if it.kind in _KINDS[word]) for word in _KINDS}
    | {word: frozenset(it.id for it in CARDS.values() if it.sphere == word) for word in SPHERES}
    | {name: frozenset((name,)) for name in CARDS}
    | {
        "unique": frozenset(it.id for it in CARDS.values() if it.unique),
        "player-card": frozenset(it.id for it in CARDS.values() if it.sphere),
        "Gandalf": frozenset(it.id for it in CARDS.values() if it.title == "Gandalf"),
        "Aragorn": frozenset(it.id for it in CARDS.values() if it.title == "Aragorn"),
    }
)
_ALL = frozenset(CARDS)
TRAITS = {trait for it in CARDS.values() for trait in it.traits} | {"Morgul"}


def _foe(game: Saga) -> int:
    return game.attacks[-1].enemy if game.attacks and not game.attacks[-1].over else NONE


#: Words for one card. "foe" is the enemy in the attack under way, whoever is attacking.
_REFERENCES: dict[str, Callable[[Saga], int]] = {
    "this": lambda game: game.frame[0],
    "it": lambda game: game.frame[2],
    "other": lambda game: game.frame[3],
    "host": lambda game: NONE if game.frame[0] == NONE else game.card(game.frame[0]).host,
    "foe": _foe,
    "quest": lambda game: game.quest,
}


def _yours(game: Saga, card: Card) -> bool:
    if card.holder:
        return card.holder == game.you
    return card.zone == "staging" and values.engaged_with(game, card) == game.you


def _fighting(game: Saga, card: Card, by_enemy: bool) -> bool:
    attack = game.attack
    return bool(attack and attack.by_enemy == by_enemy and card.uid in attack.characters)


WORDS: dict[str, Predicate] = {
    # Controlled by you, or engaged with you.
    "your": _yours,
    "controlled": lambda game, card: card.holder and card.zone != "engaged",
    "engaged": lambda game, card: values.engaged_with(game, card),
    "staging": lambda game, card: card.zone == "staging",
    "active": lambda game, card: card.zone == "active",
    "captive": lambda game, card: card.zone == "captive",
    "revealed": lambda game, card: card.zone == "revealed",
    "attached": lambda game, card: card.zone == "attached",
    "in-play": lambda game, card: card.zone,
    "attachment": lambda game, card: (
        card.zone == "attached" or CARDS[card.name].kind == "attachment"
    ),
    "on-this": lambda game, card: card.host == game.frame[0] != NONE,
    "on-it": lambda game, card: card.host == game.frame[2] != NONE,
    "ready": lambda game, card: card.zone and not card.exhausted,
    "exhausted": lambda game, card: card.exhausted,
    "damaged": lambda game, card: card.damage,
    "committed": lambda game, card: card.committed,
    "attacking": lambda game, card: _fighting(game, card, False),
    "defending": lambda game, card: _fighting(game, card, True),
    "alone": lambda game, card: game.attacks and game.attacks[-1].characters == (card.uid,),
    # An enemy whose engagement cost is higher than your threat.
    "unaware": lambda game, card: (
        values.value(game, card, "engagement") > game.players[game.you].threat
    ),
}
_OWN_PILES = {"hand": HAND, "deck": DECK, "discard": DISCARD}


def word(name: str, predicate: Predicate) -> None:
    """Add a word, before any phrase uses it."""
    WORDS[name] = predicate


class Phrase(NamedTuple):
    start: Callable[[Saga], int] | None
    piles: tuple[str, ...]
    only_yours: bool
    names: frozenset[str]
    tests: tuple[Predicate, ...]
    #: "topmost", "highest:attack", "lowest:threat", or "top:5" for the top of a deck.
    narrow: str


def _is_pile(name: str) -> bool:
    return (
        name in _OWN_PILES
        or name in SHARED_PILES
        or (name.startswith(("under:", "player-")) and ":" in name)
    )


def _names(text: str) -> frozenset[str] | None:
    """The cards that a word fits, if their names alone decide it."""
    if text in _PRINTED:
        return _PRINTED[text]
    if "|" in text:
        parts = [_names(it) for it in text.split("|")]
        return None if None in parts else frozenset().union(*filter(None, parts))
    inner = _names(text[4:]) if text.startswith("non-") else None
    return None if inner is None else _ALL - inner


def _predicate(text: str) -> Predicate:
    if (names := _names(text)) is not None:
        return lambda game, card: card.name in names
    if "|" in text:
        parts = [_predicate(it) for it in text.split("|")]
        return lambda game, card: any(it(game, card) for it in parts)
    if text.startswith("non-"):
        inner = _predicate(text[4:])
        return lambda game, card: not inner(game, card)
    if text in _REFERENCES:
        reference = _REFERENCES[text]
        return lambda game, card: card.uid == reference(game)
    if text in WORDS:
        return WORDS[text]
    if text in STATES:
        return lambda game, card: values.has(game, card, text)
    if text.startswith("#"):
        uid = int(text[1:])
        return lambda game, card: card.uid == uid
    if text.startswith("against:"):
        enemy = int(text[8:])
        return lambda game, card: _foe(game) == enemy
    if text.startswith("with:"):
        fits = _predicate(text[5:])
        return lambda game, card: any(
            it.host == card.uid and fits(game, it) for it in game.board.values()
        )
    trait = text.replace("_", " ")
    if trait not in TRAITS:
        raise ValueError(f"{text!r} is not a word for cards")
    return lambda game, card: values.has_trait(game, card, trait)


@lru_cache(maxsize=2048)
def parse(phrase: str) -> Phrase:
    words = phrase.split()
    start = _REFERENCES[words.pop(0)] if words and words[0] in _REFERENCES else None
    piles = tuple(it for text in words for it in text.split("|") if _is_pile(it))
    names, tests, narrow = _ALL, [], ""
    for text in words:
        if _is_pile(text.split("|")[0]) or (piles and text == "your"):
            continue
        if text == "topmost" or text.startswith(("highest:", "lowest:", "top:")):
            narrow = text
        elif (fitting := _names(text)) is not None:
            names &= fitting
        else:
            tests.append(_predicate(text))
    return Phrase(start, piles, "your" in words, names, tuple(tests), narrow)


def piles_of(game: Saga, phrase: Phrase) -> list[str]:
    seats = (game.you,) if phrase.only_yours else game.order
    return [
        key
        for pile in phrase.piles
        for key in ([_OWN_PILES[pile][it] for it in seats] if pile in _OWN_PILES else [pile])
        if key in game.piles
    ]


def find(game: Saga, cards: Cards) -> list[Card]:
    """The cards that fit. Those out of play are stand-ins, each pile from its top down."""
    if isinstance(cards, int):
        return [] if cards == NONE else [game.card(cards)]
    phrase = parse(cards)
    start, piles, _, names, tests, narrow = phrase
    if piles:
        depth = int(narrow[4:]) if narrow.startswith("top:") else None
        uids = [it for key in piles_of(game, phrase) for it in game.piles[key][::-1][:depth]]
        if start:
            uids = [it for it in uids if it == start(game)]
        found = [Card(it, game.names[it]) for it in uids if game.names[it] in names]
    elif start:
        uid = start(game)
        found = [game.card(uid)] if uid != NONE and game.names[uid] in names else []
    else:
        found = [it for it in game.board.values() if it.name in names]
    for test in tests:
        found = [it for it in found if test(game, it)]
    return _narrowed(game, found, narrow) if narrow and found else found


def _narrowed(game: Saga, found: list[Card], narrow: str) -> list[Card]:
    way, _, stat = narrow.partition(":")
    if way == "top":
        return found
    if way == "topmost":
        return found[:1]
    scores = [values.value(game, it, stat) for it in found]
    best = max(scores) if way == "highest" else min(scores)
    return [it for it, score in zip(found, scores, strict=True) if score == best]


def matches(game: Saga, card: Card, phrase: str) -> bool:
    """Whether one card fits a phrase, leaving aside piles and superlatives."""
    start, _, _, names, tests, _ = parse(phrase)
    if card.name not in names or (start and start(game) != card.uid):
        return False
    return all(test(game, card) for test in tests)


def held(game: Saga, seat: str, kind: str = "character") -> list[Card]:
    """The characters, heroes or allies that a seat controls."""
    names = _PRINTED[kind]
    return [it for it in game.board.values() if it.holder == seat and it.name in names]


def is_a(card: Card, kind: str) -> bool:
    return card.name in _PRINTED[kind]


def uids(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple([it.uid for it in cards])
