"""Armies by their keys: the player's own, which are stored, and those that are made on demand."""

import re
from functools import lru_cache
from typing import NamedTuple

from hornburg.games.strategy_battle.armies.army import KIND, Army, read_document
from hornburg.games.strategy_battle.armies.legality import problems
from hornburg.games.strategy_battle.armies.making import opponent, ready_made
from hornburg.games.strategy_battle.armies.tally import Tally, tally
from hornburg.games.strategy_battle.content.lists import is_list
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.ui import Host

ROUTE, SET_UP = f"#/tool/{MANIFEST.id}/armies", f"#/setup/{MANIFEST.id}"
#: Ends the route of an army that was opened from the set-up screen, which Back then returns to.
FROM_SET_UP = "set-up"


class Recipe(NamedTuple):
    """A ready-made army, by its list; or an opponent, by its side and a seed."""

    of: str
    points: int
    seed: int = 0

    @property
    def key(self) -> str:
        """No stored document's id has a dot."""
        return f"{self.of}.{self.points}.{self.seed}"

    @property
    def army(self) -> Army:
        return _made(self)


@lru_cache(maxsize=32)
def _made(recipe: Recipe) -> Army:
    if is_list(recipe.of):
        return ready_made(recipe.of, recipe.points)
    return opponent(*recipe)


def recipe_of(key: str) -> Recipe | None:
    found = re.fullmatch(r"([a-z-]+)\.([0-9]{1,4})\.([0-9]{1,9})", key)
    if found and (is_list(found[1]) or found[1] in ("good", "evil")):
        return Recipe(found[1], int(found[2]), int(found[3]))
    return None


def army_at(host: Host, key: str) -> Army:
    """Raises a HornburgError if it is gone, or cannot be read or made."""
    recipe = recipe_of(key)
    return recipe.army if recipe else read_document(host.documents(KIND).get(key))


def own_armies(host: Host) -> tuple[dict[str, Army], dict[str, str]]:
    """The player's armies by id, in the order of their titles; and why any others are unread."""
    armies, damaged = host.documents(KIND).read_all(read_document)
    return dict(sorted(armies.items(), key=lambda it: it[1].title.casefold())), damaged


@lru_cache(maxsize=512)
def summary(army: Army) -> tuple[Tally, int]:
    """Its totals, and how many problems it has."""
    return tally(army), len(problems(army))


def size_of(army: Army) -> int:
    """The size of battle that it is for: its limit, or else its points rounded up."""
    return army.limit or -(-summary(army)[0].points // 50) * 50
