"""Builds the static site into build/site: `python -m tools.site`."""
