"""The page at which a game is played."""
