"""The computer: easy grabs what it sees, normal weighs one move, strong searches the replies."""

from hornburg.games.helms_deep_board.opponent.features import win_chance
from hornburg.games.helms_deep_board.opponent.hints import advise
from hornburg.games.helms_deep_board.opponent.play import pick
from hornburg.opponents import Brain

BRAIN = Brain(pick, advise, win_chance)
