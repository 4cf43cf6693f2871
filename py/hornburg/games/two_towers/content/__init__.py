"""Printed facts: cards, scenarios, decks and our rulings."""
