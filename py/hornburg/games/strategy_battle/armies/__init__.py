"""A player's army for a points battle: the document, its legality, its files, and its making."""
