"""A player's own battle as it is stored and sent. `rules/own` makes a scenario of it."""
