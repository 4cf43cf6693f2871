"""Whatever an earlier version stored opens whole, and plays on."""

import json
import zlib

import pytest

import hornburg
from hornburg.table.shorthand import primer_path
from tests import sampler
from tests.headless import Device, MemoryStore
from tests.network import Network, Phone
from tests.sampler import SAMPLES

#: Steps that a migration has renamed or removed, with the rules version whose migration does so.
RETIRED = {"sbg.riderless": 2}


def samples(*patterns):
    found = sorted(path for pattern in patterns for path in SAMPLES.glob(f"*/{pattern}"))
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda it: f"{it.parent.name}/{it.name}")


def opened(path):
    device = Device("#/open")
    device.send("file", "", path.read_bytes())
    return device


def test_every_game_has_its_samples():
    for game in hornburg.catalog():
        assert len(list(SAMPLES.glob(f"*/{game}.*"))) >= 3, "run python -m tests.sampler"


@samples("*.save.json", "*.export.json")
def test_a_save_loads_and_plays_on(path):
    game = hornburg.load(path.read_bytes())
    goal = game.decisions + 40
    while not game.result and game.decisions < goal:
        game.choose(hornburg.opponent("random", 1).pick(game))
    assert hornburg.load(hornburg.save(game)) == game


@samples("*.link.txt", "*.export.json")
def test_a_link_or_an_export_opens_at_its_table(path):
    device = opened(path)
    if path.suffix == ".txt":
        device.tap("sit")
    saved = hornburg.load(path.with_name(path.name.split(".")[0] + ".save.json").read_bytes())
    # A link may have had no room for the last events.
    saved.log = (
        device.sitting.game.log
        if path.suffix == ".txt" and path.parent.name != "0.1.0"
        else saved.log
    )
    assert device.sitting.game == saved
    assert [it.names for it in device.sitting.players.values()] == [["Háma"], ["Uglúk"]]
    device.play(1)
    assert device.decisions > saved.decisions


@samples("*.document.*")
def test_a_mission_deck_campaign_army_or_battle_opens_whole(path):
    kind = path.name.split(".")[0]
    device = opened(path)
    assert device.route.startswith("#/tool/")
    (stored,) = map(device.app.documents(kind).get, device.app.documents(kind).ids())
    original = json.loads(path.with_suffix(".json").read_text("utf-8"))
    assert stored.items() >= {k: v for k, v in original.items() if k != "format"}.items()


@samples("backup.json")
def test_storage_opens_whole_in_place_and_as_a_backup(path):
    in_place = Device()
    stored = json.loads(path.read_text("utf-8"))["stored"]
    in_place.store.data = dict(stored)
    for device in (in_place.reloaded(), opened(path)):
        settings, games = device.app.settings, device.app.saved_games.games()
        assert (settings.theme, settings.text, settings.speed) == ("dark", "large", "fast")
        assert len(settings.results) == 1
        assert len(games) == len(list(path.parent.glob("*.save.json")))
        assert {*device.store.keys("shelf:")} == {it for it in stored if it.startswith("shelf:")}
        assert len(device.store.keys("shelf:")) >= 3
        for details in games:
            device.open(f"#/game/{details.id}")
            assert device.decisions


@samples("mailbox.json")
def test_letters_left_in_a_mailbox_still_arrive(path):
    sample = json.loads(path.read_text("utf-8"))
    with Network() as net:
        net.letters.update(sample["letters"])
        store = MemoryStore()
        store.data = sample["stored"]
        guest = Phone(net, "#/continue", store)
        net.wait(10)
        assert guest.asked
        assert guest.sitting.game.decisions == sample["decisions"]


def test_no_step_that_a_save_can_name_disappears_without_a_migration():
    now, stored = sampler.steps(), json.loads((SAMPLES / "steps.json").read_text())
    assert not set(now) - set(stored), "list the new steps with python -m tests.sampler"
    for name, (fewest, most) in stored.items():
        if name not in RETIRED:
            assert name in now, f"{name} is gone"
            assert now[name][0] <= fewest <= most <= now[name][1], f"{name} takes other arguments"


def test_a_seed_still_deals_each_scenario_as_it_did():
    assert sampler.deals() == json.loads((SAMPLES / "deals.json").read_text())


PRIMERS = {
    "helms-deep-cards": 3049962054,
    "helms-deep-board": 160537246,
    "war-of-the-ring": 3738702831,
    "two-towers": 2523636971,
    "strategy-battle": 1836538960,
}


@pytest.mark.parametrize("game", PRIMERS)
def test_a_primer_never_changes(game):
    assert zlib.crc32(primer_path(game).read_bytes().strip()) == PRIMERS[game]
