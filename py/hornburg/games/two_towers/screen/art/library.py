"""Reads the parts, the cast and the cards' lines: see docs/games/two-towers-pictures.md."""

import os
from functools import cache
from typing import NamedTuple

_HERE = os.path.dirname(__file__)


class Part(NamedTuple):
    name: str
    #: A picture has one part in each slot: a later word replaces an earlier one.
    slot: str
    colour: str
    #: By layer, its strokes. Those before any "@" are in the layer named after the slot.
    layers: dict[str, list[str]]


def _read(*path: str) -> str:
    with open(os.path.join(_HERE, *path), encoding="utf-8") as file:
        return file.read()


def _listed(folder: str) -> list[str]:
    return sorted(os.listdir(os.path.join(_HERE, folder)))


@cache
def sources() -> dict[str, str]:
    """Each part's text, by its name. It is parsed when it is first drawn."""
    blocks = [it for name in _listed("parts") for it in _read("parts", name).split("\n= ")[1:]]
    found = {it[: it.index(" ")]: it for it in blocks}
    if len(found) != len(blocks):
        raise ValueError("Two parts have one name.")
    return found


@cache
def part(name: str) -> Part:
    header, *lines = sources()[name].split("\n")
    _, slot, colour = header.split()
    layers: dict[str, list[str]] = {}
    layer = slot
    for line in lines:
        if line.startswith("@ "):
            layer = line[2:]
        elif line.startswith("as "):
            for each, strokes in part(line[3:]).layers.items():
                layers.setdefault(each, []).extend(strokes)
        elif line and not line.startswith("#"):
            layers.setdefault(layer, []).append(line)
    return Part(name, slot, colour, layers)


def _entries(text: str) -> dict[str, str]:
    lines = (it.partition("#")[0].strip().partition(" ") for it in text.split("\n"))
    return {key: words for key, _, words in lines if key}


@cache
def cast() -> dict[str, str]:
    """The words that a name stands for: a person, or a people."""
    return _entries(_read("cast.txt"))


@cache
def lines(prefix: str) -> dict[str, str]:
    """By code, the lines of the box or cycle whose codes begin so."""
    names = [it for it in _listed("pictures") if it.startswith(f"{prefix}-")]
    return _entries("\n".join(_read("pictures", it) for it in names))


def prefixes() -> list[str]:
    return [it.partition("-")[0] for it in _listed("pictures")]
