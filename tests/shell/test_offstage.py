"""The drawing that stands in for a saved game while Python starts."""

import json

import pytest

import hornburg
from hornburg.shell.offstage import on_reopening, rehearse
from tests.headless import Device


def reopened(device):
    made = on_reopening(device, device.route.rpartition("/")[2])
    return made and json.loads(made)["html"]


def first_drawing(device):
    other = Device("#/about", store=device.store)
    other.send("route", device.route, settle=False)
    other.step()
    return other.html


def inside(html):
    return html.partition(">")[2]


@pytest.mark.parametrize("game", hornburg.catalog())
def test_it_is_what_a_new_start_draws_and_changes_nothing(game):
    seats = ",".join(["human", "normal"][: len(hornburg.new_game(game).seats)])
    device = Device(f"#/new/{game}/?seed=2&seats={seats}")
    device.send("sheet", "menu")
    stored, done = dict(device.store.data), list(device.done)
    html = reopened(device)
    assert (device.store.data, device.done) == (stored, done)
    assert "data-keep" not in html
    assert inside(html) == inside(first_drawing(device))
    rehearse(game)


def test_a_hand_that_is_on_show_on_a_shared_device_is_covered():
    device = Device("#/new/war-of-the-ring/?seed=2&seats=human,human")
    for _ in range(20):
        if 'id="hand-over"' in device.html:
            break
        device.send("choice", hornburg.opponent("easy", 1).pick(device.app.page.sitting.game))
    device.tap("take")
    assert 'id="hand-over"' not in device.html
    html = reopened(device)
    assert 'id="hand-over"' in html
    assert "data-choice" not in html
    assert inside(html) == inside(first_drawing(device))


def test_a_finished_deleted_or_damaged_game_has_none():
    device = Device("#/new/helms-deep-cards/?seed=2&seats=normal,normal")
    assert not reopened(device)
    assert not on_reopening(device, "gone")
    device.store.data["game:bad"] = "{"
    assert not on_reopening(device, "bad")
