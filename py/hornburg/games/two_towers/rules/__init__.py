"""The rules of The Two Towers. The docs page says which file holds what."""

from hornburg.games.two_towers.rules import cards as cards
from hornburg.games.two_towers.rules import responses as responses
from hornburg.games.two_towers.rules.secrets import check, redeal
from hornburg.games.two_towers.rules.set_up import set_up
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.view import view
from hornburg.kernel import Rules

RULES = Rules(Saga, set_up, view, redeal, check)
