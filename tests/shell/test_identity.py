"""Games, documents and results are known by their identity, never by their contents or name."""

import json
from unittest.mock import patch

import pytest

import hornburg
from hornburg.games.helms_deep_board.rules.mission import built_in, to_json
from hornburg.table.documents import Documents
from tests.headless import Device
from tests.shell.test_seats import play_turn, two_friends

NEW = "#/new/helms-deep-cards/standard?seed=3&seats="
MISSION = to_json(built_in("first-skirmish"))


def fates(device):
    """The report's sections."""
    sections = device.html.split('data-fate="')[1:]
    return {it.split('"')[0]: it.split("<b>")[1].split("</b>")[0] for it in sections}


def results(device):
    device = device.reloaded()
    return [it.outcome for it in device.app.settings.results.values() if not it.removed]


def play_on_from(device, decisions):
    device.open(f"#/replay/{device.sitting.details.id}")
    device.send("scrub", "", str(decisions))
    device.tap("branch")


def test_games_that_stand_alike_are_all_restored_with_their_dates_and_replays():
    here = Device(NEW + "easy,easy")
    play_on_from(here, 4)
    here.open(NEW + "human,human")
    here.open(NEW + "human,human")
    assert len(here.saves()) == 4 > len(set(here.saves())) == 2
    with patch("time.time", return_value=4e9):
        there = Device().import_file(here.downloaded("back_up"))
    assert there.store.data == here.store.data
    assert fates(there) == {"added": "4 games"}
    assert fates(there.import_file(here.downloaded("back_up"))) == {"same": "4 games"}


@pytest.mark.parametrize("verb", ["back_up", "export_game"])
def test_a_later_state_updates_a_game_and_an_earlier_one_changes_nothing(verb):
    here = Device(NEW + "human,human")
    here.play(3)
    earlier = here.downloaded(verb)
    here.play(4)
    there = Device().import_file(earlier)
    with patch("time.time", return_value=4e9):
        there.import_file(here.downloaded(verb))
    assert fates(there) == {"updated": "1 game"} or "brought up to date" in there.text
    there.import_file(earlier)
    assert fates(there) == {"behind": "1 game"} or "further on here" in there.text
    assert there.saves() == here.saves()
    assert there.app.saved_games.games()[0].updated == here.sitting.details.updated


def test_a_game_played_on_in_two_places_is_kept_twice_and_only_twice():
    here = Device(NEW + "human,human")
    there = Device().import_file(here.downloaded("export_game"))
    there.play(3, seed=1)
    own = there.saves()
    for fate in ("beside", "updated"):
        here.play(4, seed=5)
        there.import_file(here.downloaded("back_up"))
        assert fates(there) == {fate: "1 game"}
        assert there.saves() == sorted(own + here.saves())


def test_copying_my_games_again_updates_a_game_by_link():
    red, black, _ = two_friends()
    installed = Device().import_file(black.downloaded("back_up"))
    for _ in range(4):
        play_turn(black)
        play_turn(red.join(black.link_for()))
        black.open(red.link_for())
    installed.import_file(black.downloaded("back_up"))
    assert installed.saves() == black.saves()
    installed.open("#/continue")
    play_turn(installed)
    assert red.join(installed.link_for()).sitting.game == installed.sitting.game


def test_a_restore_brings_back_the_settings_whatever_is_set_here():
    here, there = Device("#/settings"), Device("#/settings")
    here.tap("prefer:theme:dark")
    there.tap("prefer:speed:fast")
    there.import_file(here.downloaded("back_up"))
    assert there.reloaded().app.settings == here.app.settings
    assert fates(there) == {"updated": "Your settings and record"}


def test_a_scripts_save_is_imported_once():
    device, text = Device(), hornburg.save(hornburg.new_game("helms-deep-cards", seed=3))
    device.import_file(text).play(2)
    assert device.import_file(text).decisions == 2
    assert len(device.saves()) == 1


def test_each_of_several_deletions_can_be_undone():
    device = Device()
    for _ in range(5):
        device.open(NEW + "human,human")
    stored = dict(device.store.data)
    device.open("#/saved")
    for details in device.app.saved_games.games():
        device.send("delete", details.id)
    for _ in range(5):
        device.press_toast("Undo")
    assert device.store.data == stored


# Documents


def titles(device):
    return sorted(it.name for it in device.app.documents("mission").readable())


def edit(device, key, title):
    device.app.documents("mission").put(MISSION | {"title": title}, key)


def test_a_backup_updates_a_document_and_keeps_one_that_was_edited_in_both_places():
    here = Device()
    for key in "ab":
        edit(here, key, "Twin")
    first = here.downloaded("back_up")
    there = Device().import_file(first)
    assert titles(there) == ["Twin", "Twin"]
    edit(there, "b", "Mine")
    for title in ("Second", "Third"):
        here = here.reloaded()
        edit(here, "a", title)
        edit(here, "b", title + " b")
        there.import_file(here.downloaded("back_up"))
        assert titles(there) == ["Mine", title, title + " b"]
    assert fates(there.import_file(first)) == {"behind": "2 missions"}


def test_a_document_from_before_identities_is_updated_by_its_later_state():
    here, there = Device(), Device()
    for device in (here, there):
        device.store.set("shelf:mission:a", json.dumps(MISSION))
    edit(here, "a", "Later")
    assert titles(there.import_file(here.downloaded("back_up"))) == ["Later"]


@pytest.mark.parametrize(
    ("answer", "kept"), [("replace", ["Theirs"]), ("keep", ["Mine"]), ("both", ["Mine", "Theirs"])]
)
def test_a_friends_edit_of_my_mission_replaces_it_only_if_i_say_so(answer, kept):
    def shared(device):
        device.open("#/tool/helms-deep-board/editor/a")
        return device.downloaded("export_document")

    me = Device()
    edit(me, "a", "Mine")
    friend = Device().import_file(shared(me))
    edit(friend, "a", "Theirs")
    assert titles(me.import_file(shared(friend))) == ["Mine"]
    me.tap(answer)
    assert titles(me) == kept
    assert titles(me.import_file(shared(friend))) == kept
    options = {"mission": json.loads(shared(friend))}
    assert hornburg.new_game("helms-deep-board", options=options).own_title == "Theirs"


def test_set_up_starts_the_picked_mission_as_it_is_now():
    device = Device()
    for key in "ab":
        edit(device, key, "Twin")
    device.open("#/setup/helms-deep-board")
    device.tap("mission:b")
    edit(device, "b", "Edited")
    device.open("#/setup/helms-deep-board")
    assert device.html.count("Your own") == 2
    device.tap("start")
    assert device.sitting.game.own_title == "Edited"


def test_set_up_starts_the_picked_deck_as_it_is_now():
    device = Device("#/tool/two-towers/decks/ready-1")
    device.send("copy")
    device.open("#/tool/two-towers/decks/ready-1")
    device.send("copy")
    route, key = device.route, device.route.rpartition("/")[2]
    device.open("#/setup/two-towers")
    device.send("deck", f"0:{key}")
    device.open(route)
    device.send("name", "", "Renamed")
    device.open("#/setup/two-towers")
    device.tap("start")
    assert device.sitting.game.options["decks"][0]["name"] == "Renamed"
    assert len(Documents(device.store, "deck").ids()) == 2


# The record


def test_only_my_own_games_are_recorded_and_each_once():
    me = Device(NEW + "human,easy")
    me.play()
    exported, mine = me.downloaded("export_game"), results(me)
    play_on_from(me, 2)
    me.play()
    assert results(me.import_file(exported)) == mine
    friend = Device().import_file(exported)
    assert results(friend) == []
    friend.tap("count")
    assert results(friend) == mine


def test_a_game_by_link_counts_once_after_an_old_link_is_opened():
    red, black, link = two_friends()
    while not (red.result and black.result):
        play_turn(black)
        play_turn(red.join(black.link_for()))
        black.open(red.link_for())
    mine = results(black)
    black.open(link)
    black.tap("both")
    for details in black.app.saved_games.games():
        black.open(f"#/game/{details.id}")
    assert results(black) == mine
    black.open("#/continue")
    black.send("concede", "black")
    assert results(black) == mine
    assert len(mine) == 1


def test_a_result_that_is_undone_leaves_the_record():
    device = Device("#/setup/helms-deep-cards")
    device.tap("casual")
    device.tap("start")
    device.play()
    assert len(results(device)) == 1
    device.tap("undo")
    assert results(device) == []


def test_a_result_can_be_removed_and_stays_removed():
    device = Device(NEW + "human,easy")
    device.play()
    route, backup = device.route, device.downloaded("back_up")
    device.open("#/record")
    device.tap("sheet")
    device.tap("remove")
    device.press_toast("Undo")
    assert len(results(device)) == 1
    device.tap("sheet")
    device.tap("remove")
    device.import_file(backup).open(route)
    assert results(device) == []


# Matches and campaigns


def start_match(black):
    device = Device("#/setup/helms-deep-cards")
    device.tap("match")
    device.send("seat", f"black:{black}")
    device.tap("start")
    return device


def test_a_match_goes_on_from_home_and_is_played_once():
    device = start_match("easy")
    first = device.route
    device.play()
    device.open("#/")
    assert "the match goes on" in device.text.split("Continue")[1]
    device.open("#/continue")
    device.tap("next_game")
    second = device.route
    device.play()
    headline = device.html.split('class="result"')[1].split("</h2>")[0]
    assert "won the match" in headline or "match is drawn" in headline
    device.open("#/")
    assert "Continue" not in device.text
    device.open(first)
    device.tap("next_game")
    assert (device.route, len(device.saves())) == (second, 2)


def test_both_friends_start_the_same_second_game():
    red, black = start_match("link"), Device()
    while not (red.result and black.html.count("data-result")):
        play_turn(red)
        play_turn(black.join(red.link_for()))
        red.open(black.link_for())
    for device in (red, black):
        device.tap("next_game")
    assert (red.route, red.sitting.game) == (black.route, black.sitting.game)
    assert (red.sitting.local_seats, black.sitting.local_seats) == (["black"], ["red"])
    red.link_for()
    play_turn(black)
    assert red.join(black.link_for()).sitting.game == black.sitting.game


@pytest.mark.parametrize("second_played", [False, True])
def test_a_match_of_format_1_goes_on_or_is_over(second_played):
    device = start_match("easy")
    first = device.route
    device.play()
    if second_played:
        device.tap("next_game")
        device.play()
    for key in device.store.keys("game:"):
        head = json.loads(device.store.data.pop(key)) | {"format": 1}
        for name in ("sequel", "after", "verdict"):
            head["details"].pop(name, None)
        device.store.data[key if first.endswith(key[5:]) else "game:second"] = json.dumps(head)
    device = Device("#/", device.store)
    assert ("the match goes on" in device.text) != second_played
    device.open(first)
    device.tap("next_game")
    assert len(device.saves()) == 2


def test_another_version_of_a_campaign_asks_even_under_another_id():
    device = Device("#/tool/two-towers/campaign/new")
    device.tap("begin")
    log = json.loads(device.downloaded("export"))
    log["name"], log["identity"] = "Theirs", {"id": "elsewhere", "runs": [[0, "x"]]}
    assert "Which version?" in device.import_file(json.dumps(log)).text
    device.tap("replace")
    assert [it.name for it in device.app.documents("campaign").readable()] == ["Theirs"]
    device.press_toast("Undo")
    assert [it.name for it in device.app.documents("campaign").readable()] != ["Theirs"]


def test_a_game_deleted_in_another_tab_stays_deleted_unless_that_is_undone():
    playing = Device(NEW + "human,human")
    playing.app.documents("mission").put(MISSION)
    Device("#/saved", playing.store).send("delete", playing.sitting.details.id)
    playing.send("storage")
    assert not playing.saves()
    playing.press_toast("Undo")
    assert len(playing.saves()) == 1
