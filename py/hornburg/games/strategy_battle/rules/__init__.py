"""The Middle-earth Strategy Battle Game, 2024 edition."""
