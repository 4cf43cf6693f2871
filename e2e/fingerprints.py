"""Runs in both CPython and Pyodide, and must give the same in each."""

import pkgutil
import zlib
from importlib import import_module

import hornburg


def fingerprints():
    found = {}
    for game_id, scenarios in hornburg.catalog().items():
        for scenario in scenarios:
            game = hornburg.new_game(game_id, scenario, seed=11)
            while not game.result and game.decisions < 150:
                level = "normal" if game.decisions % 10 == 9 else "random"
                game.choose(hornburg.opponent(level, seed=11).pick(game))
            found[f"{game_id}/{scenario}"] = zlib.crc32(hornburg.save(game).encode())
    return found


def import_everything():
    """Fails if the trimmed standard library lacks something."""
    for module in pkgutil.walk_packages(hornburg.__path__, "hornburg."):
        if module.name != "hornburg.ui.browser":
            import_module(module.name)
