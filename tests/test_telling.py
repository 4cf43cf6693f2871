"""Every game tells what just happened, and can play it again."""

import re
from collections import Counter
from html import unescape

import pytest

import hornburg
from hornburg.kernel.game import rules_of
from hornburg.ui import GREAT
from tests.headless import Device

GAMES = list(hornburg.catalog())
SCENARIOS = [(game, it) for game, scenarios in hornburg.catalog().items() for it in scenarios]


def words_in(html):
    """The text of each element that holds nothing else."""
    return [unescape(it).strip() for it in re.findall(r">([^<>]+)</(?:span|p|li)>", html)]


def recap_of(device):
    return re.search(r'<aside[^>]* id="recap".*?</aside>', device.html, re.S)[0]


def check_all_is_told(device, since):
    """The events are read from the history and worded by the game, without the shell's help."""
    page, events = device.app.page, rules_of(device.sitting.game.id).events
    public = [it for it in page.events_after(since) if it[2] is None]
    sentences = Counter(
        filter(None, (page.screen.narrate(events.read(it), it[0]) for it in public))
    )
    recap, sheet = recap_of(device), device.app.overlay.sheet
    lines = [it for part in page.recap.lines() for it in part]
    shown = [it for it in lines if it.text in words_in(recap)]
    assert shown or not sentences
    assert len(shown) == len(lines) or "more in the log" in recap
    if any(it.weight == GREAT for it in lines):
        assert any(it.weight == GREAT for it in shown)
    inside = Counter(
        it.rstrip(".") for line in lines for it in page.story.inside(line) or [line.text]
    )
    device.send("sheet", "log:")
    in_log = Counter(it.rstrip(".") for it in words_in(device.html.partition("<dialog")[2]))
    for sentence, count in sentences.items():
        assert inside[sentence.rstrip(".")] >= count, f"the recap leaves out: {sentence}"
        assert in_log[sentence.rstrip(".")] >= count, f"the log leaves out: {sentence}"
    device.send("sheet", ":".join(sheet)) if sheet else device.send("close")
    return sum(sentences.values())


def play_against_the_computer(game, scenario, seat, questions):
    count = len(hornburg.new_game(game, scenario, seed=1).seats)
    seats = ",".join("human" if n == seat % count else "easy" for n in range(count))
    device = Device(f"#/new/{game}/{scenario}?seed=5&seats={seats}")
    person, told = hornburg.opponent("easy", 2), check_all_is_told(device, -1)
    while not device.result and questions:
        since, questions = device.decisions, questions - 1
        device.decide(person.pick(device.sitting.game))
        told += check_all_is_told(device, since)
    assert told > 5
    return device


@pytest.mark.parametrize("game", GAMES)
def test_every_public_event_is_told_before_the_next_decision(game):
    play_against_the_computer(game, hornburg.catalog()[game][0], 1, questions=16)


@pytest.mark.soak
@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_every_public_event_of_a_whole_game_is_told(game, scenario, seat):
    assert play_against_the_computer(game, scenario, seat, questions=-1).result


@pytest.mark.parametrize("game", GAMES)
def test_what_happened_can_be_played_again_and_changes_nothing(game):
    device = play_against_the_computer(game, hornburg.catalog()[game][0], 0, questions=8)
    device.send("close")
    saved, stored, hooks = (
        hornburg.save(device.sitting.game),
        dict(device.store.data),
        device.hooks("choice"),
    )
    device.send("rerun", settle=False)
    rerun, positions = device.app.page.reruns.showing, []
    while device.app.page.reruns.showing:
        assert not device.hooks("choice")
        assert ("end_rerun", "") in device.hooks("advance")
        positions.append(rerun.position.game.decisions)
        device.step()
    assert positions[0] < positions[-1] == device.decisions
    device.settle()
    assert (hornburg.save(device.sitting.game), device.store.data) == (saved, stored)
    assert device.hooks("choice") == hooks
