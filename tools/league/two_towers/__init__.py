"""The Two Towers in the league."""
