"""The Battle of Helm's Deep, after the LEGO game 50011."""

from hornburg.games.helms_deep_board.rules.knowledge import check, redeal, view
from hornburg.games.helms_deep_board.rules.state import Battle
from hornburg.games.helms_deep_board.rules.turns import set_up
from hornburg.kernel import Rules

RULES = Rules(state=Battle, set_up=set_up, view=view, redeal=redeal, check=check)
