"""Every card's printed facts. What a card does is in `rules`, and its wording in `text`."""

import json
import os
from typing import NamedTuple

PACKS = {
    "01": "Core Set",
    "141": "The Black Riders",
    "142": "The Road Darkens",
    "143": "The Treason of Saruman",
    "144": "The Land of Shadow",
    "OF": "The Old Forest",
    "FB": "Fog on the Barrow-downs",
}
SPHERES = ("leadership", "tactics", "spirit", "lore", "fellowship", "neutral")


class Printed(NamedTuple):
    #: Our name for the card, as rules, views and saves use it.
    id: str
    #: The RingsDB code. Cards that RingsDB lacks follow its pattern: pack, then number.
    code: str
    title: str
    #: hero, ally, attachment, event, enemy, location, treachery, objective, objective-ally,
    #: quest or campaign.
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
    octgn: str = ""

    @property
    def pack(self) -> str:
        return PACKS[self.code[:-3]]

    @property
    def number(self) -> int:
        return int(self.code[-3:])


def _read(name: str) -> tuple[Printed, ...]:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        rows = json.load(file)
    for row in rows:
        for key in ("variable", "traits", "keywords"):
            row[key] = tuple(row.get(key, ()))
    return tuple(Printed(**row) for row in rows)


#: Heroes, allies, attachments and events that a deck may be built from, and the Fellowship heroes.
PLAYER_CARDS = _read("player_cards.json")
#: Quests and encounter cards. Sméagol is the back of Gollum, so he has no copies of his own.
ENCOUNTER_CARDS = _read("encounter_cards.json")
#: The six campaign cards, boons and burdens.
CAMPAIGN_CARDS = _read("campaign_cards.json")

CARDS = {card.id: card for card in PLAYER_CARDS + ENCOUNTER_CARDS + CAMPAIGN_CARDS}
BY_CODE = {card.code: card for card in CARDS.values()}
