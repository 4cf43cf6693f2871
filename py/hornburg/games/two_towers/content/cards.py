"""The cards' printed facts, from each pack's `facts.jsonl`. A line is parsed when its card is used.

So a game pays only for its own cards. Going through `CARDS` parses them all.
"""

import json
import os
import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import NamedTuple

#: Named and not imported, since what packs hold beside their facts is built on the rules.
PACKS = "hornburg.games.two_towers.packs"
_KEYS = re.compile(r'^\{\s*"id":\s*"([^"]+)",\s*"code":\s*"([^"]+)".*', re.MULTILINE)
SPHERES = ("leadership", "tactics", "spirit", "lore", "fellowship", "neutral")


class Printed(NamedTuple):
    #: Our name for the card, as rules, views and saves use it.
    id: str
    #: The RingsDB code. Cards that RingsDB lacks follow its pattern: pack, then number.
    code: str
    title: str
    #: hero, ally, attachment, event, side-quest, contract, enemy, location, treachery, objective,
    #: objective-ally, quest or campaign.
    kind: str
    unique: bool = False
    sphere: str = ""
    #: For a hero, the threat cost.
    cost: int = 0
    engagement: int = 0
    threat: int = 0
    willpower: int = 0
    attack: int = 0
    defense: int = 0
    hit_points: int = 0
    #: 0 on a stage that progress cannot defeat.
    quest_points: int = 0
    victory: int = 0
    stage: int = 0
    archery: int = 0
    toughness: int = 0
    doomed: int = 0
    mire: int = 0
    secrecy: int = 0
    #: What guards it: "enemy", "location" or "enemy|location".
    guarded: str = ""
    #: Whether it has a Valour action or response.
    valour: bool = False
    #: The names of the numbers above that are printed as X. They hold 0 here.
    variable: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    #: Those without a number, in lower case.
    keywords: tuple[str, ...] = ()
    #: Whether it has a shadow effect.
    shadow: bool = False
    #: boon or burden.
    subtype: str = ""
    player_back: bool = False
    #: The encounter set, or a burden's burden set.
    set: str = ""
    copies: int = 3
    #: How many of the copies easy mode leaves out.
    hard_copies: int = 0
    #: How many a deck may hold.
    deck_limit: int = 3
    octgn: str = ""
    #: Where its folder holds a whole cycle: the pack of its first printing.
    printed_in: str = ""
    #: Its collector number, where its code does not end in that.
    numbered: int = 0
    #: The name of its pack's folder.
    folder: str = ""

    @property
    def pack(self) -> str:
        return self.printed_in or pack_names(self.folder)[0]

    @property
    def number(self) -> int:
        return self.numbered or int(self.code[-3:])

    @property
    def threat_cost(self) -> int:
        """For an ally, what Messenger of the King adds to the starting threat."""
        if self.kind == "ally":
            return self.willpower + self.attack + self.defense + self.hit_points
        return self.cost if self.kind == "hero" else 0


@cache
def pack_folders() -> dict[str, str]:
    """The path of every folder in `packs` that holds cards, by its name."""
    return {
        name: os.path.join(root, name)
        for root in import_module(PACKS).__path__
        for name in sorted(os.listdir(root))
        if os.path.isfile(os.path.join(root, name, "facts.jsonl"))
    }


def pack_names(folder: str) -> tuple[str, ...]:
    """A pack's title, and then what else deck lists call it."""
    pack = import_module(f"{PACKS}.{folder}")
    return (pack.TITLE, *getattr(pack, "OTHER_NAMES", ()))


@cache
def _lines() -> dict[str, tuple[str, re.Match[str]]]:
    """By id: each card's pack and its line, of which only the id and code have been read."""
    found: dict[str, tuple[str, re.Match[str]]] = {}
    for folder, path in pack_folders().items():
        with open(os.path.join(path, "facts.jsonl"), encoding="utf-8") as file:
            text = file.read()
        expected = len(found) + text.count("{")
        found |= {line[1]: (folder, line) for line in _KEYS.finditer(text)}
        if len(found) != expected:
            raise ValueError(f"{folder}: each card is one line, with a new id and then its code")
    return found


@cache
def _ids() -> dict[str, str]:
    return {line[2]: card_id for card_id, (_, line) in _lines().items()}


@cache
def parse_card(card_id: str) -> Printed:
    folder, line = _lines()[card_id]
    row = json.loads(line[0])
    for key in ("variable", "traits", "keywords"):
        row[key] = tuple(row.get(key, ()))
    return Printed(**row, folder=folder)


def code_of(card_id: str) -> str:
    return _lines()[card_id][1][2]


@cache
def cards_with(field: str, value: str) -> tuple[Printed, ...]:
    """Those with this title, kind, set or the like. Lines that lack the value are not parsed."""
    plain, escaped = json.dumps(value, ensure_ascii=False), json.dumps(value)
    texts = {line.string for _, line in _lines().values()}
    holding = {text for text in texts if plain in text or escaped in text}
    likely = [
        card_id
        for card_id, (_, line) in _lines().items()
        if line.string in holding and (plain in line[0] or escaped in line[0])
    ]
    return tuple(card for card in map(parse_card, likely) if getattr(card, field) == value)


class _ById(Mapping[str, Printed]):
    __getitem__ = staticmethod(parse_card)

    def __contains__(self, card_id: object) -> bool:
        return card_id in _lines()

    def __iter__(self) -> Iterator[str]:
        return iter(_lines())

    def __len__(self) -> int:
        return len(_lines())


class _ByCode(Mapping[str, Printed]):
    def __getitem__(self, code: str) -> Printed:
        return parse_card(_ids()[code])

    def __iter__(self) -> Iterator[str]:
        return iter(_ids())

    def __len__(self) -> int:
        return len(_ids())


CARDS: Mapping[str, Printed] = _ById()
BY_CODE: Mapping[str, Printed] = _ByCode()


def player_cards() -> list[Printed]:
    """The cards that decks are built from, and Fellowship heroes. Contracts are apart."""
    return [it for it in CARDS.values() if it.sphere and it.player_back and not it.subtype]


def contracts() -> tuple[Printed, ...]:
    return cards_with("kind", "contract")


def campaign_cards() -> tuple[Printed, ...]:
    """Boons and burdens."""
    return cards_with("subtype", "boon") + cards_with("subtype", "burden")
