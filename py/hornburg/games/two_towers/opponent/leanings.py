"""How far each price leans from its usual height, by scenario and by how things stand.

`tuned.json` holds percentages, under "WHEN.PRICE". All that apply are multiplied together.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

#: Entries that take the place of those in `tuned.json`.
Settings: TypeAlias = tuple[tuple[str, int], ...]
#: No sign counts for more than this, in hundredths of a step from the ordinary.
_FURTHEST = 150


class Leaning(NamedTuple):
    """In percent."""

    #: Willpower in general, and a character's for the rounds to come.
    willpower: int
    questers: int
    #: A point of progress on the stage, and on a location.
    progress: int
    toil: int
    attack: int
    threat: int
    wounds: int
    #: An engaged enemy.
    peril: int
    cards: int
    #: The Threat of a staged location, and of a staged enemy.
    locations: int
    lurkers: int
    #: How long one location keeps another waiting.
    queue: int


def tuned() -> dict[str, int]:
    found: dict[str, int] = json.loads(files(__package__).joinpath("tuned.json").read_bytes())
    return found


@cache
def _table(settings: Settings) -> dict[str, list[tuple[int, int]]]:
    """By occasion: the place of each price that it changes, and the percentage."""
    table: dict[str, list[tuple[int, int]]] = {}
    for key, percent in (tuned() | dict(settings)).items():
        when, _, price = key.rpartition(".")
        table.setdefault(when, []).append((Leaning._fields.index(price), percent))
    return table


def leaning_of(signs: Mapping[str, int], settings: Settings) -> Leaning:
    """`signs` tells how far each occasion holds, in hundredths. Below zero, its opposite does."""
    table, found = _table(settings), [10_000] * len(Leaning._fields)
    for when, strength in signs.items():
        for place, percent in table.get(when, ()):
            factor = 10_000 + (percent - 100) * min(_FURTHEST, abs(strength))
            factor = max(1000, factor)
            found[place] = (
                found[place] * factor // 10_000 if strength > 0 else found[place] * 10_000 // factor
            )
    return Leaning._make(max(1, it // 100) for it in found)
