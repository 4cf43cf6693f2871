"""Every scenario can be won with the starter decks, from an ordinary set-up."""

import json
from pathlib import Path

import pytest

import hornburg

WINS = Path(__file__).with_name("wins")
STALE = "the rules have changed: run `python -m tools.two_towers_wins`"


@pytest.mark.parametrize("name", [*hornburg.catalog()["two-towers"], "solo"])
def test_a_recorded_win_replays(name):
    win = json.loads((WINS / f"{name}.json").read_text())
    assert name in (win["scenario"], "solo")
    assert set(win["options"]) == {"players", "mode"}, "the default decks are the starter decks"
    game = hornburg.new_game("two-towers", win["scenario"], win["seed"], win["options"])
    for choice in win["choices"]:
        assert game.result is None and choice in game.offer(), STALE
        game.choose(choice)
    assert game.result and game.result.winners == game.seats, STALE
