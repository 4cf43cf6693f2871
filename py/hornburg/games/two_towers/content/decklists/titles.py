"""Which of our cards a written title means."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from hornburg.games.two_towers.content.cards import CARDS, SPHERES, Printed, pack_names
from hornburg.games.two_towers.content.printings import sold_in

#: Starter decks reprint cards from many packs, so their names do not tell versions apart.
_REPRINTS = ("dwarvesofdurin", "elvesoflorien", "defendersofgondor", "ridersofrohan")
_KINDS = ("hero", "ally", "attachment", "event")


def fold(text: str) -> str:
    """A name without its case, accents, spaces, punctuation or leading article."""
    plain = unicodedata.normalize("NFKD", text).casefold().replace("&", "and")
    plain = re.sub(r"^\W*(the|a)\s", "", plain).replace("favour", "favor")
    return re.sub(r"[^a-z0-9]", "", plain)


def _garbled(title: str) -> str:
    """As old forums show it: Ã‰owyn for Éowyn."""
    return title.encode().decode("cp1252", "replace")


@cache
def _by_title() -> dict[str, list[Printed]]:
    found: dict[str, list[Printed]] = {}
    for card in sorted(CARDS.values(), key=lambda it: (len(it.code), it.code)):
        if card.player_back or card.sphere:
            for spelling in {fold(card.title), fold(_garbled(card.title))}:
                found.setdefault(spelling, []).append(card)
    return found


@cache
def _packs(card: Printed) -> set[str]:
    """What a list may call the packs that hold a card."""
    own = () if card.printed_in else pack_names(card.folder)
    return {fold(it) for it in (*own, *sold_in(card))}


def titled(title: str) -> list[Printed]:
    return _by_title().get(fold(title), [])


def is_reprint(hint: str) -> bool:
    return fold(hint).removesuffix("starterdeck") in _REPRINTS


def has_namesakes(card: Printed) -> bool:
    """Whether packs outside our pool may hold a different card of this title."""
    return card.unique and (card.kind in ("hero", "ally") or bool(card.subtype))


def versions(title: str, hints: Iterable[str], hero: bool | None) -> list[Printed]:
    """The cards that fit a title, what stands in brackets after it, and its section.

    `hero` says whether the section holds heroes, and is None where there is no telling.
    """
    found = titled(title)
    if len(found) == 1 and not has_namesakes(found[0]):
        return found
    named_pack = False
    for hint in hints:
        key = re.sub(r"(sagaexpansion|saga)?(no)?\d*$", "", fold(hint))
        if any(key in _packs(it) for it in found):
            named_pack = True
            found = [it for it in found if key in _packs(it)]
        elif key in _KINDS or key in SPHERES:
            found = [it for it in found if key in (it.kind, it.sphere)]
        elif key and not is_reprint(hint):
            return []
    if hero is None or (named_pack and len(found) == 1):
        return found
    return [it for it in found if (it.kind == "hero") == hero]
