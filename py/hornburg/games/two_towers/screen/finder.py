"""Searching and filtering cards, for the deck builder and the table's card browser."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from hornburg.games.two_towers.content.cards import SPHERES, Printed
from hornburg.games.two_towers.content.keywords import printed_keywords
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.screen.cards import SPHERE_SIGNS
from hornburg.ui import Child, h, tap, typed
from hornburg.ui.widgets import icon

PLURALS = {
    "hero": "Heroes",
    "ally": "Allies",
    "attachment": "Attachments",
    "event": "Events",
    "side-quest": "Side quests",
    "contract": "Contracts",
    "enemy": "Enemies",
    "location": "Locations",
    "treachery": "Treacheries",
    "objective": "Objectives",
    "objective-ally": "Objective allies",
    "quest": "Quests",
    "campaign": "Campaign",
}
COSTS = ("0", "1", "2", "3", "4", "5+")


def _plain(text: str) -> str:
    """Without case, accents or punctuation, but with its spaces."""
    bare = unicodedata.normalize("NFKD", text).casefold().replace("favour", "favor")
    return re.sub(r"[^a-z0-9 \n]", "", bare)


@cache
def _searched(card: Printed) -> str:
    text = wording_of(card.id)
    words = (card.title, card.kind, card.sphere, card.subtype, card.pack, *card.traits)
    said = (*printed_keywords(card), text.rules, text.shadow, text.front)
    return _plain(" ".join((*words, *said)))


def cost_band(card: Printed) -> str:
    return "X" if "cost" in card.variable else COSTS[min(card.cost, 5)]


def in_order(cards: Iterable[Printed]) -> list[Printed]:
    kinds, spheres = list(PLURALS), ("", *SPHERES)
    return sorted(
        cards,
        key=lambda it: (
            kinds.index(it.kind),
            spheres.index(it.sphere),
            it.stage,
            it.cost,
            it.title,
        ),
    )


class Finder:
    """A search box and rows of filters. Its page lists it among its helpers."""

    def __init__(self) -> None:
        self.query = ""
        self.picked: dict[str, set[str]] = {"sphere": set(), "kind": set(), "cost": set()}

    def on_find(self, _: str, text: str) -> None:
        self.query = text[:80]

    def on_filter(self, arg: str) -> None:
        group, _, value = arg.partition(":")
        self.picked[group] ^= {value}

    def found(self, cards: Iterable[Printed]) -> list[Printed]:
        words = _plain(self.query).split()
        spheres, kinds, costs = self.picked.values()
        matches = [
            card
            for card in cards
            if (not spheres or card.sphere in spheres)
            and (not kinds or card.kind in kinds)
            and (not costs or cost_band(card) in costs)
            and all(word in _searched(card) for word in words)
        ]
        found = self.order(matches)
        return sorted(found, key=lambda it: not all(word in _plain(it.title) for word in words))

    def order(self, cards: Sequence[Printed]) -> list[Printed]:
        return in_order(cards)

    def draw(self, spheres: bool = True) -> Child:
        box = h(
            "input.tt-search",
            typed("find"),
            type="search",
            id="tt-search",
            value=self.query,
            placeholder="Search titles, traits and text",
            aria_label="Search cards",
            autocomplete="off",
        )
        signs = [
            self._chip("sphere", it, icon(SPHERE_SIGNS[it]), it.capitalize(), f"tt-{it}")
            for it in SPHERES
        ]
        return h(".tt-finder", box, spheres and h(".tt-chips", signs))

    def _chip(self, group: str, value: str, label: Child, name: str = "", cls: str = "") -> Child:
        pressed = str(value in self.picked[group]).lower()
        action = tap("filter", f"{group}:{value}", name or None)
        return h("button.tt-chip", label, action, aria_pressed=pressed, cls=cls, title=name or None)
