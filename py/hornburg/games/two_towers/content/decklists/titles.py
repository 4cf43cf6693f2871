"""Which of our cards a written title means."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from hornburg.games.two_towers.content.cards import CARDS, SPHERES, Printed, pack_names
from hornburg.games.two_towers.content.printings import printings_of, sold_in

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
            spellings = (card.title, _garbled(card.title), *printings_of(card.id).titles)
            for spelling in set(map(fold, spellings)):
                found.setdefault(spelling, []).append(card)
    return found


@cache
def _packs(card: Printed) -> set[str]:
    """What a list may call the packs that hold a card."""
    own = () if card.printed_in else pack_names(card.folder)
    initials = ["".join(word[0] for word in it.replace("-", " ").split()) for it in sold_in(card)]
    short = [it[1:] for it in initials if it[0] == "T"]
    return {fold(it) for it in (*own, *sold_in(card), *(it for it in initials + short if it[1:]))}


def titled(title: str) -> list[Printed]:
    return _by_title().get(fold(title), [])


def has_namesakes(card: Printed) -> bool:
    """Whether another pack, or a fan, may have a different card of this title."""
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
        key = re.sub(r"(sagaexpansion|saga|starterdeck)?(no)?\d*$", "", fold(hint))
        if any(key in _packs(it) for it in found):
            named_pack = True
            found = [it for it in found if key in _packs(it)]
        elif key in _KINDS or key in SPHERES:
            found = [it for it in found if key in (it.kind, it.sphere)]
        elif key:
            return []
    if hero is None or (named_pack and len(found) == 1):
        return found
    return [it for it in found if (it.kind == "hero") == hero]
