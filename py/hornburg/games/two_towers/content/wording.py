"""What cards say and ask, in our own words, from each pack's `wording.json`.

Games and saves hold only keys. Words are looked up when they are shown.
"""

import json
import os
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import CARDS, pack_folders
from hornburg.kernel import Json


class Wording(NamedTuple):
    """What a card does. Keywords and victory points are facts, so they are left out.

    One ability a line, each after its timing ("Action:"). Capitalised Willpower, Attack, Defense
    and Threat are the values on cards; lower-case threat is a player's.
    """

    rules: str = ""
    shadow: str = ""
    #: Side A of a quest, contract or campaign card, whose side B is `rules`.
    front: str = ""
    #: Its own questions, options and refusals, by key.
    prompts: Mapping[str, str] = MappingProxyType({})


@cache
def _read(folder: str, name: str) -> Json:
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        found: Json = json.load(file)
    return found


@cache
def wording_of(card_id: str) -> Wording:
    return Wording(**_read(pack_folders()[CARDS[card_id].folder], "wording.json")[card_id])


@cache
def common_prompts() -> Mapping[str, str]:
    """Those that cards share, and those that the vocabulary itself asks."""
    folder = os.path.dirname(__file__)
    return _read(folder, "prompts.json") | _read(folder, "effect_prompts.json")


def words(key: str) -> str:
    """A question or option: "heal-hero" is a common one, and "mablung.engage" one card's own.

    What follows a colon fills its braces, as in "heal:2". A card's id there becomes its title.
    """
    key, _, detail = key.partition(":")
    card_id, _, name = key.rpartition(".")
    prompts = wording_of(card_id).prompts if card_id else common_prompts()
    return prompts[name].format(CARDS[detail].title if detail in CARDS else detail)
