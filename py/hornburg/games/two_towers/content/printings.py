"""Where cards are sold, what else they are called, and the cards that this saga cannot use.

Only the deck builder and the importer need this, so a game reads none of it.
"""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS, Printed, pack_folders
from hornburg.kernel import Json

_REASONS = {
    "villain": "In this saga Saruman, Gríma and Sméagol belong to the story, so no deck may field "
    "them.",
    "master": "The Ring is Frodo's burden here, so no deck may hold it or a Master card.",
    "staff": "Only Saruman can carry it, and no deck may field him in this saga.",
    "baggins": "The Baggins sphere belongs to the quests of The Hobbit.",
    "later": "This Fellowship Aragorn is supplied by the quests from part 13 on.",
}


class Printings(NamedTuple):
    """A line of a pack's `printings.jsonl`."""

    id: str
    #: Its percentage of all use in public decks: among heroes and contracts, or among the rest.
    popularity: float = 0
    #: The RingsDB codes and OCTGN ids of its reprints, and the packs that hold them.
    codes: tuple[str, ...] = ()
    octgn: tuple[str, ...] = ()
    packs: tuple[str, ...] = ()
    #: Other spellings of its title.
    titles: tuple[str, ...] = ()
    #: RingsDB's code for this ally as a hero, under Messenger of the King.
    messenger: str = ""


class Unusable(NamedTuple):
    code: str
    title: str
    kind: str
    sphere: str
    pack: str
    octgn: str
    why: str

    @property
    def reason(self) -> str:
        return _REASONS[self.why]


def _rows(folder: str, name: str) -> Iterator[Json]:
    path = os.path.join(folder, name)
    if os.path.isfile(path):
        with open(path, encoding="utf-8") as file:
            yield from map(json.loads, file)


@cache
def _by_id() -> Mapping[str, Printings]:
    found = {}
    for folder in pack_folders().values():
        for row in _rows(folder, "printings.jsonl"):
            for key in ("codes", "octgn", "packs", "titles"):
                row[key] = tuple(row.get(key, ()))
            found[row["id"]] = Printings(**row)
    return found


def printings_of(card_id: str) -> Printings:
    return _by_id().get(card_id) or Printings(card_id)


def sold_in(card: Printed) -> tuple[str, ...]:
    """Every pack that holds it, its first printing's first."""
    return (card.pack, *printings_of(card.id).packs)


def by_popularity(cards: Iterable[Printed]) -> list[Printed]:
    return sorted(cards, key=lambda it: (-printings_of(it.id).popularity, it.title, it.code))


@cache
def _aliases() -> Mapping[str, tuple[str, bool]]:
    known = [it for it in _by_id().values() if it.id in CARDS]
    found = {key: (it.id, False) for it in known for key in (*it.codes, *it.octgn)}
    found |= {it.messenger: (it.id, True) for it in known if it.messenger}
    return found | {it.octgn: (it.id, False) for it in CARDS.values() if it.octgn}


def identify(key: str) -> tuple[Printed | None, bool]:
    """The card with this RingsDB code or OCTGN id in any printing, and whether as a Messenger."""
    if key in BY_CODE:
        return BY_CODE[key], False
    card_id, is_messenger = _aliases().get(key, ("", False))
    return CARDS.get(card_id), is_messenger


@cache
def unusable() -> tuple[Unusable, ...]:
    return tuple(Unusable(**it) for it in _rows(os.path.dirname(__file__), "unusable.jsonl"))
