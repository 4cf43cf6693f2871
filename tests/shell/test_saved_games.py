"""Export, import, deleting, and saves that cannot be read."""

import json

import pytest

import hornburg
from tests.headless import Device

NEW = "#/new/helms-deep-cards/standard?seats=human,human&seed="


def with_games(count):
    device = Device()
    for seed in range(count):
        device.open(f"{NEW}{seed}")
        device.play(3)
    return device


def test_an_exported_game_opens_elsewhere_with_its_replay():
    here, there = with_games(1), Device()
    there.import_file(here.downloaded("export_game"))
    assert there.saves() == here.saves()
    assert there.sitting.history.position(0) == hornburg.new_game("helms-deep-cards", seed=0)


def test_a_save_made_by_a_script_can_be_played():
    device = Device()
    device.import_file(hornburg.save(hornburg.new_game("helms-deep-cards", seed=3)))
    device.play(2)
    assert device.decisions == 2


def test_a_backup_merges_games_documents_and_results():
    here, there = with_games(2), with_games(1)
    here.play()
    here.app.documents("note").put({"hornburg": "note", "format": 1})
    there.play(1)
    own = there.saves()
    for _ in range(2):
        there.import_file(here.downloaded("back_up"))
        assert there.saves() == sorted(own + here.saves())
        assert len(there.app.documents("note").ids()) == 1
        assert there.app.settings.results == here.app.settings.results


@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```\n"])
def test_copied_games_can_be_pasted(wrapping):
    here, there = with_games(2), Device("#/open")
    here.send("copy_everything")
    there.send("paste", "", wrapping.format(here.actions("copy")[0][0]))
    there.tap("open")
    assert there.saves() == here.saves()


@pytest.mark.parametrize("verb", ["export_game", "back_up"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text.replace("helms-deep-cards", "helms-deep-board"), "altered"),
        (lambda text: text.replace('"format":', '"format":9', 1), "newer version"),
        (lambda text: "A shopping list", "not a Hornburg link"),
    ],
)
def test_a_bad_file_names_the_cause_and_changes_nothing(verb, spoil, cause):
    device = Device()
    device.import_file(spoil(with_games(1).downloaded(verb)))
    assert cause in device.text
    assert not device.store.data


def test_deleting_can_be_undone():
    device = with_games(2)
    stored = dict(device.store.data)
    device.open("#/saved")
    device.send("delete", device.app.saved_games.games()[0].id)
    assert len(device.saves()) == 1
    device.press_toast("Undo")
    assert device.store.data == stored


@pytest.mark.parametrize(
    ("change", "says"),
    [({"format": 9}, "Update"), ({"details": 3}, "damaged"), ({"save": "AAAA"}, "damaged")],
)
def test_an_unreadable_save_is_set_aside_untouched_and_the_others_load(change, says):
    device = with_games(2)
    key = "game:" + device.sitting.details.id
    spoilt = device.store.data[key] = json.dumps(json.loads(device.store.data[key]) | change)
    device = device.reloaded()
    assert says in device.text
    device.open("#/saved")
    assert says in device.text.split("Set aside")[1]
    device.open("#/continue")
    assert device.decisions == 3
    assert device.store.data[key] == spoilt


def test_settings_are_kept_but_a_newer_versions_are_left_alone():
    device = Device("#/settings")
    device.tap("prefer:theme:dark")
    assert device.reloaded().app.settings.theme == "dark"
    newer = device.store.data["settings"] = '{"hornburg":"settings","format":9}'
    device = device.reloaded()
    device.tap("prefer:sound")
    assert device.store.data["settings"] == newer


def test_a_long_list_shows_more_on_request_and_follows_another_tabs_changes():
    device = Device("#/about")
    for seed in range(25):
        device.open(f"#/new/helms-deep-cards/?seed={seed}&seats=human,human")
    key = "game:" + device.route.rpartition("/")[2]
    device.open("#/saved")
    assert device.html.count('href="#/game/') == 20
    device.tap("show_more")
    assert device.html.count('href="#/game/') == 25
    assert "Show more" not in device.html
    device.store.data[key] = "{"
    device.send("storage")
    assert device.html.count('href="#/game/') == 24
    assert "Set aside" in device.html
