"""The Strategy Battle Game's rules, 2024 edition."""

from hornburg.kernel import Rules

# These two are imported for the deeds and scripts that they register.
from . import magic, scenarios
from .deployment import set_up
from .knowledge import check, redeal, view
from .state import Battle

__all__ = ["RULES", "magic", "scenarios"]

RULES = Rules(state=Battle, set_up=set_up, view=view, redeal=redeal, check=check)
