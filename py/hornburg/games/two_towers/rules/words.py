"""Words that compare a card with others, with a number, or with what has happened.

Most go on with a phrase of their own, in which "+" stands for a space and "/" for "|".
"""

import operator
import re
from collections.abc import Callable

from hornburg.games.two_towers.rules import values
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.phrases import (
    FAMILIES,
    WORDS,
    Predicate,
    face,
    matches,
    parse,
    uids_in,
)
from hornburg.games.two_towers.rules.state import NONE, Card, Saga

_COMPARISONS = {"<": operator.lt, ">": operator.gt, "=": operator.eq}
TOKENS = ("resources", "damage", "progress", "this_phase")


def family(start: str) -> Callable[[Callable[[Saga, Card, str], object]], None]:
    """Declare `test(game, card, phrase)` as the words that start so and go on with a phrase."""

    def register(test: Callable[[Saga, Card, str], object]) -> None:
        def make(text: str) -> Predicate:
            phrase = text.replace("+", " ").replace("/", "|")
            parse(phrase)
            return lambda game, card: test(game, card, phrase)

        FAMILIES[start] = make

    return register


@family("with:")
def _with(game: Saga, card: Card, phrase: str) -> bool:
    return any(it.host == card.uid and matches(game, it, phrase) for it in game.board.values())


@family("on:")
def _on(game: Saga, card: Card, phrase: str) -> bool:
    return card.host != NONE and matches(game, game.card(card.host), phrase)


@family("if:")
def _if(game: Saga, card: Card, phrase: str) -> object:
    return find(game, phrase)


@family("was:")
def _was(game: Saga, card: Card, phrase: str) -> bool:
    return matches(game, game.as_it_was(card.uid), phrase)


@family("trait-of:")
def _shares_a_trait(game: Saga, card: Card, phrase: str) -> bool:
    own = values.traits_of(game, game.as_it_was(card.uid))
    return any(own & values.traits_of(game, game.as_it_was(it.uid)) for it in find(game, phrase))


@family("title-of:")
def _shares_a_title(game: Saga, card: Card, phrase: str) -> bool:
    return any(face(it).title == face(card).title for it in find(game, phrase))


@family("sphere-of:")
def _shares_a_sphere(game: Saga, card: Card, phrase: str) -> bool:
    return any(values.belongs_to(game, it, face(card).sphere) for it in find(game, phrase))


@family("first:")
def _first(game: Saga, card: Card, phrase: str) -> bool:
    """For a card being played: it fits, and its player has played none that does this round."""
    if not card.holder or card.zone or not matches(game, card, phrase):
        return False
    played = game.players[card.holder].played
    return not any(matches(game, Card(it, game.names[it]), phrase) for it in played)


def remembered(game: Saga, kind: str, span: str) -> list[tuple[int, str, int]]:
    """The card, player and other card of each such trigger in this "round" or "phase"."""
    if f"history:{kind}" not in game.heeded:
        raise ValueError(f"no card of this game declares that it remembers {kind!r}")
    lately = [it for it in game.history if span == "round" or it[4] == game.phase]
    return [it[1:4] for it in lately if it[0] == kind]


def _lately(span: str) -> Callable[[str], Predicate]:
    return lambda kind: (
        lambda game, card: any(it[0] == card.uid for it in remembered(game, kind, span))
    )


def _compared(number: Callable[[Saga, Card, str], int]) -> Callable[[str], Predicate]:
    """As in "value:defense=0" and "printed:cost<x". With no comparison, it is above 0."""

    def make(text: str) -> Predicate:
        stat, sign, limit = [*re.split("([<>=])", text), ">", "0"][:3]
        compare, fixed = _COMPARISONS[sign], None if limit == "x" else int(limit)
        return lambda game, card: compare(
            number(game, card, stat), game.frame[4] if fixed is None else fixed
        )

    return make


def _value(game: Saga, card: Card, stat: str) -> int:
    return getattr(card, stat) if stat in TOKENS else values.value(game, card, stat)


def _printed(game: Saga, card: Card, stat: str) -> int:
    """A keyword counts as 1, and so does Doomed X."""
    printed = face(card)
    if stat in ("ranged", "sentinel", "restricted", "surge"):
        return stat in printed.keywords
    found = getattr(printed, stat) or (stat == "doomed" and stat in printed.variable)
    return found if isinstance(found, int) else bool(found)


def _among(text: str) -> Predicate:
    uids = uids_in(text)
    return lambda game, card: card.uid in uids


def _shoots(game: Saga, card: Card) -> bool:
    attack = game.attack
    if not attack or attack.by_enemy or card.uid not in attack.characters:
        return False
    elsewhere = values.engaged_with(game, game.as_it_was(attack.enemy)) not in ("", card.holder)
    return values.has(game, card, "shooting") or (elsewhere and values.has(game, card, "ranged"))


def _is_a_starting_hero(game: Saga, card: Card) -> bool:
    is_own = game.owners[card.uid] == game.you and card.uid not in game.from_collection
    return is_own and game.printed(card.uid).kind == "hero"


def _left_with_it(game: Saga, card: Card) -> bool:
    was = game.as_it_was(card.uid)
    return was.host == game.it and "with-host" in was.marks


FAMILIES.update(
    {
        "@": _among,
        # A name that `binding` has yet to fill in.
        "$": lambda text: _among(""),
        "sphere:": lambda sphere: lambda game, card: values.belongs_to(game, card, sphere),
        "value:": _compared(_value),
        "printed:": _compared(_printed),
        "round:": _lately("round"),
        "phase:": _lately("phase"),
    }
)
WORDS.update(
    {
        "owned": lambda game, card: game.owners[card.uid] == game.you,
        "flipped": lambda game, card: card.flipped,
        "facedown": lambda game, card: card.kind == "facedown",
        "guarded": lambda game, card: card.kind == "objective",
        "messenger": lambda game, card: card.uid == game.players[game.you].messenger,
        "starting-hero": _is_a_starting_hero,
        "dared": lambda game, card: values.bonus(game, card, "doomed"),
        "ranged-attacker": _shoots,
        "unhurt": lambda game, card: game.attacks and card.uid not in dict(game.attacks[-1].wounds),
        "left-with-it": _left_with_it,
        "left-defending": lambda game, card: "defending" in game.as_it_was(card.uid).marks,
    }
)
