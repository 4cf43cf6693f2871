"""Finding the cards that a phrase names, and the words that look at the position.

A phrase looks at the cards in play, unless it names piles or starts from a card of the frame, such
as "it". `phrases` has the grammar.
"""

from collections.abc import Iterable
from typing import TypeAlias

from hornburg.games.two_towers.rules import values
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.phrases import (
    FAMILIES,
    KINDS,
    OWN_PILES,
    WORDS,
    Phrase,
    Predicate,
    attacking_or_attacked,
    face,
    fitting,
    parse,
)
from hornburg.games.two_towers.rules.state import (
    NONE,
    Card,
    Saga,
)
from hornburg.games.two_towers.rules.terms import STATES

#: A uid or a phrase.
Cards: TypeAlias = int | str

_BY_KIND = {kind: fitting(kind) for kind in KINDS}


def _yours(game: Saga, card: Card) -> bool:
    if card.holder:
        return card.holder == game.you
    return card.zone == "staging" and values.engaged_with(game, card) == game.you


def _fighting(game: Saga, card: Card, by_enemy: bool) -> bool:
    attack = game.attack
    return bool(attack and attack.by_enemy == by_enemy and card.uid in attack.characters)


_OF_THE_POSITION: dict[str, Predicate] = {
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
        card.zone == "attached" or FACTS[card.name].kind == "attachment"
    ),
    "on-this": lambda game, card: card.host == game.this != NONE,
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
        values.value(game, card, "engagement") > values.threat_of(game, game.you)
    ),
}


def _state(state: str) -> Predicate:
    return lambda game, card: values.has(game, card, state)


def _trait(text: str) -> Predicate:
    trait = text.replace("_", " ")
    return lambda game, card: values.has_trait(game, card, trait)


def _uid(text: str) -> Predicate:
    uid = int(text)
    return lambda game, card: card.uid == uid


def _against(text: str) -> Predicate:
    """While the enemy with this uid is the one in the attack under way."""
    enemy = int(text)
    return lambda game, card: attacking_or_attacked(game) == enemy


WORDS.update({state: _state(state) for state in STATES} | _OF_THE_POSITION)
FAMILIES.update({"trait:": _trait, "#": _uid, "against:": _against})


def piles_of(game: Saga, phrase: Phrase) -> list[str]:
    seats = (game.you,) if phrase.only_yours else game.order
    return [
        key
        for pile in phrase.piles
        for key in ([OWN_PILES[pile][it] for it in seats] if pile in OWN_PILES else [pile])
        if key in game.piles
    ]


def find(game: Saga, cards: Cards) -> list[Card]:
    """The cards that fit. Those out of play are stand-ins, each pile from its top down."""
    if isinstance(cards, int):
        return [] if cards == NONE else [game.card(cards)]
    if cards == "it" or cards == "this":
        # Half of all that is looked for.
        uid = game.frame[2] if cards == "it" else game.this
        return [] if uid == NONE else [game.board.get(uid) or game.card(uid)]
    phrase = parse(cards)
    start, piles, _, names, tests, narrow, facts, among = phrase
    if piles:
        depth = _depth(game, narrow[4:]) if narrow.startswith("top:") else None
        uids = [it for key in piles_of(game, phrase) for it in game.piles[key][::-1][:depth]]
        if start:
            uids = [it for it in uids if it == start(game)]
        elif among is not None:
            uids = [it for it in uids if it in among]
        found = [Card(it, game.names[it]) for it in uids if game.names[it] in names]
    elif game.recast or among is not None:
        uids = [start(game)] if start else list(game.board if among is None else among)
        found = [game.card(it) for it in uids if it != NONE]
        found = [it for it in found if (facts(face(it)) if it.kind else it.name in names)]
    elif start:
        uid = start(game)
        if uid == NONE or game.names[uid] not in names:
            return []
        card = game.board.get(uid) or game.card(uid)
        for test in tests:
            if not test(game, card):
                return []
        found, tests = [card], ()
    else:
        found = [it for it in game.board.values() if it.name in names]
    for test in tests:
        if not found:
            break
        found = [it for it in found if test(game, it)]
    return _narrowed(game, found, narrow) if narrow and found else found


def _depth(game: Saga, text: str) -> int:
    return game.frame[4] if text == "x" else int(text)


def _narrowed(game: Saga, found: list[Card], narrow: str) -> list[Card]:
    way, _, stat = narrow.partition(":")
    if way == "top":
        return found
    if way == "topmost":
        return found[:1]
    scores = [values.value(game, it, stat) for it in found]
    best = max(scores) if way == "highest" else min(scores)
    return [it for it, score in zip(found, scores, strict=True) if score == best]


def held(game: Saga, seat: str, kind: str = "character") -> list[Card]:
    """The characters, heroes or allies that a seat controls."""
    if game.recast:
        return [it for it in game.board.values() if it.holder == seat and is_a(it, kind)]
    names = _BY_KIND[kind]
    return [it for it in game.board.values() if it.holder == seat and it.name in names]


def is_a(card: Card, kind: str) -> bool:
    return card.kind in KINDS[kind] if card.kind else card.name in _BY_KIND[kind]


def uids(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple([it.uid for it in cards])
