"""Levels and search that any game's opponent can use."""

from hornburg.opponents.levels import LEVELS, Brain, Thinking
from hornburg.opponents.search import best, roughly_best, sample_best

__all__ = ["LEVELS", "Brain", "Thinking", "best", "roughly_best", "sample_best"]
