"""Levels and search that any game's opponent can use."""

from hornburg.opponents.levels import LEVELS, Advice, Brain, Thinking
from hornburg.opponents.search import best, sample_best

__all__ = ["LEVELS", "Advice", "Brain", "Thinking", "best", "sample_best"]
