"""Writes a deck in each format that `read_deck` reads."""

import json
from collections import Counter
from collections.abc import Callable
from html import escape
from typing import NamedTuple

from hornburg.games.two_towers.content.cards import BY_CODE, Printed
from hornburg.games.two_towers.content.decklists.listing import tidy
from hornburg.games.two_towers.content.decklists.octgn import GAME, SHARED_SECTIONS
from hornburg.games.two_towers.content.decklists.titles import fold
from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.content.printings import printings_of

_PLURALS = {
    "Hero": "Heroes",
    "Contract": "Contracts",
    "Ally": "Allies",
    "Attachment": "Attachments",
    "Event": "Events",
    "Player Side Quest": "Player Side Quests",
    "Campaign": "Campaign",
}
#: OCTGN has no section for contracts, or for the burdens that live in a deck.
_OCTGN_SECTIONS = {"treachery": "Event", "contract": "Hero", "side-quest": "Side Quest"}


class Format(NamedTuple):
    title: str
    extension: str
    write: Callable[[Deck], str]


def _sections(deck: Deck) -> dict[str, list[tuple[Printed, int]]]:
    found: dict[str, list[tuple[Printed, int]]] = {it: [] for it in _PLURALS}
    found["Hero"] = [(BY_CODE[code], n) for code, n in Counter(deck.heroes).items()]
    found["Contract"] = [(BY_CODE[deck.contract], 1)] if deck.contract else []
    for code in sorted(deck.cards, key=lambda it: fold(BY_CODE[it].title)):
        card = BY_CODE[code]
        section = "Campaign" if card.subtype else card.kind.capitalize()
        found[section.replace("Side-quest", "Player Side Quest")].append((card, deck.cards[code]))
    return {section: cards for section, cards in found.items() if cards}


def _listed(card: Printed, section: str) -> str:
    mark = "(MotK) " if section == "Hero" and card.kind == "ally" else ""
    return f"{mark}{card.title} ({card.pack})"


def _name(deck: Deck) -> str:
    return tidy(deck.name) or "Untitled deck"


def _packs(deck: Deck) -> list[str]:
    cards = [BY_CODE[code] for code in sorted((*deck.heroes, *deck.cards))]
    return [card.pack for card in cards] or ["Core Set"]


def ringsdb_download(deck: Deck) -> str:
    """Headings are plural and count different cards."""
    packs = _packs(deck)
    lines = [_name(deck), "", f"Packs: From {packs[0]} to {packs[-1]}", ""]
    for section, cards in _sections(deck).items():
        lines += ["", f"{_PLURALS[section]} ({len(cards)})", ""]
        lines += [f"{copies}x {_listed(card, section)}" for card, copies in cards]
    return "\r\n".join([*lines, ""])


def ringsdb_paste(deck: Deck) -> str:
    """Headings are singular and count copies, and heroes have no number."""
    lines = [_name(deck), "", "Main Deck"]
    for section, cards in _sections(deck).items():
        lines += ["", f"{section} ({sum(copies for _, copies in cards)})"]
        for card, copies in cards:
            title = _listed(card, section)
            lines += [title] * copies if section == "Hero" else [f"{copies}x {title}"]
    lines += ["", f"{len(deck.heroes)} Heroes, {deck.size} Cards"]
    return "\n".join([*lines, f"Cards up to {_packs(deck)[-1]}", ""])


def ringsdb_json(deck: Deck) -> str:
    """In the form that RingsDB serves. It cannot import that."""
    as_hero = {it: printings_of(BY_CODE[it].id).messenger or it for it in deck.messengers}
    heroes = dict(Counter(as_hero.get(it, it) for it in deck.heroes))
    contract = {deck.contract: 1} if deck.contract else {}
    data = {
        "name": _name(deck),
        "heroes": heroes,
        "slots": dict(sorted((heroes | contract | dict(deck.cards)).items())),
        "sideslots": [],
        "last_pack": _packs(deck)[-1],
        "starting_threat": deck.threat,
    }
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def octgn(deck: Deck) -> str:
    listed = [
        (
            "Hero" if section == "Hero" else _OCTGN_SECTIONS.get(card.kind, card.kind.capitalize()),
            card,
            copies,
        )
        for section, cards in _sections(deck).items()
        for card, copies in cards
    ]
    lines = ['<?xml version="1.0" encoding="utf-8" standalone="yes"?>', f'<deck game="{GAME}">']
    for section in ("Hero", "Ally", "Attachment", "Event", "Side Quest", "Sideboard"):
        lines.append(f'  <section name="{section}" shared="False">')
        lines += [
            f'    <card qty="{copies}" id="{card.octgn}">{escape(card.title, False)}</card>'
            for under, card, copies in listed
            if under == section
        ]
        lines.append("  </section>")
    lines += [f'  <section name="{section}" shared="True" />' for section in SHARED_SECTIONS]
    return "\n".join([*lines, "  <notes></notes>", "</deck>", ""])


FORMATS = {
    "paste": Format("Text for a forum or chat", "txt", ringsdb_paste),
    "text": Format("Text, for RingsDB", "txt", ringsdb_download),
    "json": Format("JSON, for scripts", "json", ringsdb_json),
    "o8d": Format("OCTGN and DragnCards", "o8d", octgn),
}
