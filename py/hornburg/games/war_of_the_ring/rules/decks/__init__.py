"""The upper halves of the 96 cards, one file for each deck."""
