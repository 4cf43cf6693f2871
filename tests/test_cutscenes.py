"""Every game has an opening for each scenario, and cutscenes that can be drawn and heard."""

import json
import re
from xml.etree import ElementTree

import pytest

import hornburg
from hornburg.shell.table.cinema import draw_cutscene
from hornburg.ui.cutscenes import picture
from tests.headless import Device
from tools.pictures.cutscenes import gallery

GAMES = list(hornburg.catalog())
SCENARIOS = [(game, it) for game, scenarios in hornburg.catalog().items() for it in scenarios]


@pytest.mark.parametrize(("game", "scenario"), SCENARIOS)
def test_every_scenario_opens_with_its_story_and_its_aim(game, scenario):
    device = Device()
    device.skips_openings = False
    device.send("route", f"#/setup/{game}/{scenario}")
    device.tap("start")
    assert "cutscene-aim" in device.html
    assert [verb for verb, _ in device.hooks("advance") + device.hooks("choice")] == [
        "end_cutscene"
    ]
    assert device.decisions == 0


@pytest.mark.parametrize("game", GAMES)
def test_every_cutscene_can_be_drawn_and_heard(game):
    scenes = gallery(game)
    assert len(scenes) >= 4
    for scene in scenes:
        art = picture(scene.art())
        ids = {it.get("id") for it in ElementTree.fromstring(art).iter()}
        assert set(re.findall(r"#(cs-[\w-]+)", art)) <= ids, scene.title
        assert "data-advance" in draw_cutscene(scene, art)
        for start, length, _, *rest in json.loads(json.dumps(scene.sound)):
            assert 0 <= start < 6
            assert min(length, *rest) > 0, "Web Audio cannot ramp to zero"
        assert scene.sound, scene.title
