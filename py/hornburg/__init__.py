"""Tabletop games of the War of the Ring, with every rule enforced. See docs/interface.md."""

from hornburg.kernel.catalog import catalog
from hornburg.kernel.errors import HornburgError
from hornburg.kernel.game import new_game
from hornburg.kernel.saves import load, save
from hornburg.opponents.levels import opponent

__version__ = "0.1.0"

__all__ = ["HornburgError", "catalog", "load", "new_game", "opponent", "save"]
