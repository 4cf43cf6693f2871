"""Set-up says how hard a game is, from measured games, and a newcomer's default can be won."""

import re

import pytest

import hornburg
from hornburg.kernel import catalog
from hornburg.table.settings import Entry
from hornburg.ui import difficulty
from hornburg.ui.difficulty import Outlook, Sample
from tests.headless import Device

BOARD = "helms-deep-board"
SKIRMISH, GATES, _ = hornburg.catalog()[BOARD]


@pytest.fixture
def measured(monkeypatch):
    def set_up(game, *rows):
        monkeypatch.setattr(difficulty, "samples", lambda _: [Sample(*it) for it in rows])
        return Device(f"#/setup/{game}")

    return set_up


def outlook(device):
    return device.text.split("Casual play")[1]


def test_the_verdict_follows_the_seats_and_gives_its_count(measured):
    device = measured(
        BOARD,
        (SKIRMISH, {}, ["normal", "normal"], [4, 36], 40),
        (SKIRMISH, {}, ["normal", "easy"], [30, 10], 40),
    )
    assert "In your favour" in outlook(device)
    assert "won 30 of 40 test games as Uruk-hai against easy." in outlook(device)
    device.tap("seat:rohirrim:normal")
    assert "Very hard" in outlook(device)
    device.tap("swap")
    assert "won 36 of 40 test games as Rohirrim against itself." in outlook(device)
    device.tap("seat:uruk-hai:human")
    assert "Favours Rohirrim" in outlook(device)
    device.tap("option:advance:1")
    assert "with the usual options" in outlook(device)
    device.tap(f"scenario:{GATES}")
    assert "not measured" in outlook(device)


def test_a_few_games_never_give_an_extreme_verdict():
    def band(wins, games):
        return Outlook(Sample("", {}, ["normal"], [wins], games), 0).band

    assert (band(1, 1), band(0, 4), band(0, 40), band(36, 40)) == (1, 2, 3, 0)


def test_a_newcomer_gets_the_first_gentle_scenario_until_they_have_won(measured):
    device = measured(
        BOARD,
        (SKIRMISH, {}, ["normal", "easy"], [8, 32], 40),
        (GATES, {}, ["normal", "easy"], [30, 10], 40),
    )
    assert (device.app.form.scenario, device.app.form.players["rohirrim"].kind) == (GATES, "easy")
    device.app.settings.results["won"] = Entry(BOARD, GATES, "easy", "won")
    device.app.form = None
    device.open(device.route)
    assert device.app.form.scenario == SKIRMISH
    assert device.app.form.players["rohirrim"].kind == "normal"


def test_a_newcomer_changes_sides_when_the_first_seat_is_hopeless(measured):
    device = measured(
        BOARD,
        (SKIRMISH, {}, ["normal", "easy"], [2, 38], 40),
        (SKIRMISH, {}, ["easy", "normal"], [2, 38], 40),
    )
    assert [it.kind for it in device.app.form.seated().values()] == ["easy", "human"]


@pytest.mark.parametrize("game", hornburg.catalog())
def test_every_game_s_default_is_measured_and_can_be_won(game):
    form = Device(f"#/setup/{game}").app.form
    assert difficulty.outlook(form, form.scenario).chance >= 0.25
    assert {it.scenario for it in difficulty.samples(game)} <= set(hornburg.catalog()[game])


def test_home_leads_with_the_deepest_games():
    shown = re.findall('href="#/setup/(.*?)"', Device().html)
    weights = [catalog.manifest(it).weight for it in shown]
    assert sorted(shown) == sorted(hornburg.catalog())
    assert weights == sorted(weights, reverse=True)
