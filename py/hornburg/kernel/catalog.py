"""Finds games by their folders, and imports each part of one only when it is needed."""

import os
from functools import cache
from importlib import import_module
from types import ModuleType

from hornburg.kernel.errors import BadSetUp
from hornburg.kernel.manifest import Manifest

_PACKAGE = "hornburg.games"


@cache
def manifests() -> dict[str, Manifest]:
    """Every game, in the order of the home screen."""
    folder = import_module(_PACKAGE).__path__[0]
    found: list[Manifest] = [
        import_module(f"{_PACKAGE}.{name}.manifest").MANIFEST
        for name in os.listdir(folder)
        if any(os.path.exists(f"{folder}/{name}/manifest.{ext}") for ext in ("py", "pyc"))
    ]
    return {it.id: it for it in sorted(found, key=lambda it: it.order)}


def manifest(game_id: str) -> Manifest:
    if not isinstance(game_id, str) or game_id not in manifests():
        raise BadSetUp(f"There is no game {game_id!r}. The games are: {', '.join(manifests())}.")
    return manifests()[game_id]


def folder_name(game_id: str) -> str:
    return manifest(game_id).id.replace("-", "_")


@cache
def part(game_id: str, name: str) -> ModuleType:
    """A game's `rules`, `opponent`, `orders` or `screen`."""
    return import_module(f"{_PACKAGE}.{folder_name(game_id)}.{name}")


def catalog() -> dict[str, list[str]]:
    """Every game's id, with the ids of its scenarios."""
    return {it.id: [scenario.id for scenario in it.scenarios] for it in manifests().values()}
