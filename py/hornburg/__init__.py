"""Tabletop games of the War of the Ring, with every rule enforced. See docs/interface.md."""

from typing import Any

from hornburg.kernel.catalog import catalog, part
from hornburg.kernel.errors import HornburgError
from hornburg.kernel.game import new_game
from hornburg.kernel.saves import load, save
from hornburg.opponents.levels import opponent, win_chance

__version__ = "0.2.0"

__all__ = [
    "HornburgError",
    "catalog",
    "load",
    "new_game",
    "opponent",
    "read_army",
    "read_deck",
    "save",
    "win_chance",
]


def read_deck(data: bytes | str) -> Any:
    """Read a Two Towers deck from text, RingsDB JSON or OCTGN XML.

    The result has `heroes` (RingsDB codes), `cards` (copies by code), `contract` (a code or
    None), `unknown` (the names of cards outside our pool), `name` and `notes`.
    """
    return part("two-towers", "content.decklists").read_deck(data)


def read_army(data: bytes | str) -> Any:
    """Read a Strategy Battle Game army from the MESBG List Builder's JSON or text, or from ours.

    The result has `name`, `points`, `models`, `problems` (why it is illegal), `unknown` (the names
    that we lack), `notes`, and `document`, which is JSON for the option `armies`.
    """
    return part("strategy-battle", "armies.files").read_army(data)
