"""Whatever is done to a save or a link, the outcome is a game or a HornburgError."""

import json
from contextlib import suppress
from functools import cache
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornburg
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.opponents.autoplay import Player
from hornburg.table import links, turns
from hornburg.table.packing import pack
from hornburg.table.sitting import Sitting
from tests.contract import Case, random_play
from tests.headless import ADDRESS, Device

GAMES = list(hornburg.catalog())
VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 7, 10**9, 1.5, "", "x", [], [0], [[]], {}, {"a": 1}]
)


@cache
def mid_game(game_id):
    *_, (game, _) = islice(random_play(Case(game_id, None, {}, None), seed=4), 14)
    return Sitting.around(game, {seat: Player() for seat in game.seats}, 4)


def spoil_text(text, data):
    start = data.draw(st.integers(0, len(text)))
    return (
        text[:start] + data.draw(st.text(max_size=3)) + text[start + data.draw(st.integers(0, 9)) :]
    )


def spoil_value(value, data):
    """Replace or remove one value, at any depth."""
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if value[key] and isinstance(value[key], dict | list) and data.draw(st.integers(0, 4)):
        spoil_value(value[key], data)
    elif data.draw(st.integers(0, 4)):
        value[key] = data.draw(VALUES)
    else:
        del value[key]


def check_it_plays(game):
    sitting = Sitting.around(game, {seat: Player() for seat in game.seats}, 1)
    for _ in range(3):
        if sitting.game.to_act:
            with suppress(hornburg.HornburgError):
                sitting.decide(sitting.game.choices()[0].id)
    assert sitting.game.result or sitting.game.choices()


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_a_damaged_save_or_link_is_refused_or_means_the_same(game, data):
    sitting = mid_game(game)
    with suppress(hornburg.HornburgError):
        assert hornburg.load(spoil_text(hornburg.save(sitting.game), data)) == sitting.game
    link = links.game_link(sitting, sitting.game.to_act, ADDRESS)
    with suppress(hornburg.HornburgError):
        assert turns.read_turn(links.read_link(spoil_text(link, data)))[0].game == sitting.game


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
def test_a_forged_save_is_refused_or_plays(game, data):
    forged = json.loads(hornburg.save(mid_game(game).game))
    spoil_value(forged["state"], data)
    forged["check"] = checksum(dumps(forged["state"]))
    try:
        loaded = hornburg.load(dumps(forged))
    except hornburg.HornburgError:
        return
    check_it_plays(loaded)


@given(data=st.data())
def test_a_forged_link_opens_or_is_refused_and_stores_nothing(data):
    sitting = mid_game("helms-deep-cards")
    forged = json.loads(turns.turn_file(sitting, sitting.game.to_act))
    forged |= {"series": {"match": [[1, 2, 3]], "guide": [0]}, "recap": [[1, "shot", None, [1]]]}
    forged |= {"notes": [{"at": 1, "kind": "took", "seat": "red", "by": "black"}], "after": "a"}
    forged["players"]["red"]["orders"] = {"spies": "exposed"}
    spoil_value(forged, data)
    device = Device(links.ROUTE + pack(dumps(forged)))
    assert not device.store.data
    if "Who are you?" in device.text:
        device.tap("sit")
    assert ("data-decisions" in device.html) == bool(device.store.keys("game:"))
