"""The app around the games: routing, home, set-up, the table, saved games, settings."""
