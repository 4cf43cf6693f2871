"""Draws War of the Ring's map: `PYTHONPATH=py python -m tools.middle_earth`."""
