"""Sitting down at a position, for tests of the screen with or without a browser."""

from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.table.library import Library
from hornburg.table.sitting import Sitting
from tests.headless import Device, MemoryStore


def stored(game, others=HUMAN):
    """A store with this game in it, and its route. A person holds the seat that is to act."""
    players = {seat: Player(HUMAN if seat == game.to_act else others) for seat in game.seats}
    sitting, store = Sitting.around(game, players, 1), MemoryStore()
    Library(store).save(sitting)
    return store, f"#/game/{sitting.details.id}"


def sit_at(game, others=HUMAN):
    store, route = stored(game, others)
    return Device(route, store)
