"""From the names that people and other programs use to our ids, and back."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from hornburg.games.strategy_battle.armies.army import LONGEST_NAME, Army, Entry, Warband
from hornburg.games.strategy_battle.content.lists import (
    ArmyList,
    Unit,
    army_list,
    list_ids,
    option_of,
)

#: Unprintable, but part of emoji and of Persian words.
_JOINERS = "\u200c\u200d"


def tidy(name: str) -> str:
    """One printable line, short enough to keep."""
    composed = unicodedata.normalize("NFC", name[:400])
    kept = (it for it in composed if it.isprintable() or it.isspace() or it in _JOINERS)
    words = "".join(kept).split()
    return " ".join(words)[:LONGEST_NAME].strip()


def plain(name: str) -> str:
    """Without accents, and with a typewriter's apostrophe."""
    letters = unicodedata.normalize("NFKD", name.replace("’", "'"))
    return "".join(it for it in letters if not unicodedata.combining(it))


def key(name: str) -> str:
    """What is left to compare, without case, accents, punctuation or "and"."""
    return "".join(it for it in re.findall(r"[^\W_]+", plain(name).casefold()) if it != "and")


def slug(name: str) -> str:
    """A name as the public list builder spells it in an id."""
    return "-".join(re.findall(r"[\w']+", plain(name).lower()))


def list_called(name: str) -> str:
    """The id of that list, or else the name."""
    return next((it for it in list_ids() if key(it) == key(name)), name)


@cache
def _units(list_id: str) -> dict[str, Unit]:
    units = army_list(list_id).units.values()
    found = {key(name): it for it in units for name in (it.id, it.name)}
    theirs = ((name, it) for it in units if not it.upgrade for name in (it.known_as, it.known_id))
    return found | {key(name): it for name, it in theirs if name}


def _option_called(unit: Unit, name: str) -> str:
    for it in (*unit.options, *unit.included):
        option = option_of(it)
        if key(name) in filter(None, (key(it), key(option.name), key(option.known_as))):
            return it
    return name


def entry_called(source: ArmyList | None, name: str, count: int, options: Iterable[str]) -> Entry:
    """An entry by its names. Those that the list does not know are kept as they are."""
    options = list(options)
    unit = source and _units(source.id).get(key(name))
    if source is None or unit is None:
        lacking = source.lacking if source else ()
        return Entry(next((it for it in lacking if key(it) == key(name)), name), count, (*options,))
    for other in source.units.values():
        upgrades = [it for it in options if other.upgrade and key(it) == key(other.upgrade)]
        if upgrades and other.known_as == unit.known_as:
            unit, options = other, [it for it in options if it not in upgrades]
    found = [_option_called(unit, it) for it in options]
    return Entry(unit.id, count, in_order(unit, [it for it in found if it not in unit.included]))


def in_order(unit: Unit, options: Iterable[str]) -> tuple[str, ...]:
    """As the list gives them, and then any that it does not."""
    places = {it: place for place, it in enumerate(unit.options)}
    return tuple(sorted(options, key=lambda it: places.get(it, len(places))))


def spelt_out(army: Army, entry: Entry) -> tuple[str, list[str]]:
    """Its name and all its options, as the public list builder has them."""
    unit = army.unit(entry)
    if unit is None:
        return entry.unit, list(entry.options)
    names = [
        (option_of(it).known_as or option_of(it).name) if it in unit.prices else it
        for it in (*unit.included, *entry.options)
    ]
    return unit.known_as, [unit.upgrade, *names] if unit.upgrade else names


def relisted(army: Army, list_id: str) -> Army:
    """The same models, chosen from another list. What that list lacks keeps its name."""
    source = army_list(list_id)

    def moved(entry: Entry) -> Entry:
        name, options = spelt_out(army, entry)
        return entry_called(source, name, entry.count, options)

    warbands = (
        Warband(it.captain and moved(it.captain), tuple(map(moved, it.followers)), it.general)
        for it in army.warbands
    )
    return replace(army, list=list_id, warbands=tuple(warbands))


def nearest_lists(army: Army) -> list[str]:
    """The lists that know any of its units, those that know the most first."""

    def known(list_id: str) -> int:
        return sum(key(spelt_out(army, it)[0]) in _units(list_id) for it in army.entries())

    return sorted(filter(known, list_ids()), key=known, reverse=True)
