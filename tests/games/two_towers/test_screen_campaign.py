"""The campaign's screens. Games are really started, and then arranged to end."""

import json
import unicodedata

import pytest

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import campaign
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.campaign import Earned
from hornburg.games.two_towers.screen.campaign.saved import ROUTE
from tests.games.two_towers.kit import P1
from tests.headless import Device
from tests.test_screens import MARKUP, check_the_page_is_sound


def begun(*settings):
    device = Device(f"{ROUTE}/new")
    for it in settings:
        device.send(*it) if isinstance(it, tuple) else device.tap(it)
    device.tap("begin")
    return device


def log_of(device):
    shelf = device.app.documents("campaign")
    (log_id,) = shelf.ids()
    return campaign.read(shelf.get(log_id))


def to_the_log(device):
    device.open(next(it["href"] for it in device.elements() if f"{ROUTE}/" in it.get("href", "")))


def play_part(device, *steps):
    """Start the next part, take these steps once it is set up, and reload at the result."""
    device.tap("play")
    sitting = device.sitting
    while sitting.game.phase == "setup":
        sitting.play(sitting.game.choices()[0].id)
    game = sitting.game
    game.within((-1, P1, -1, -1, 0, ""), *steps)
    game.run()
    while not game.result:
        game.play(game.answers()[0])
    sitting.history.leap(game, [])
    device.app.saved_games.save(sitting)
    return device.reloaded()


def test_a_campaign_runs_to_its_end_with_a_loss_a_fallen_hero_and_reloads():
    device = play_part(begun(), do.lose("threat"))
    to_the_log(device)
    assert "1 loss" in device.text
    assert "Try part 7 again" in device.text
    for part in range(7, 13):
        deaths = [do.damage("merry", 9)] * (part == 8)
        device = play_part(device, *deaths, do.win()).reloaded().reloaded()
        assert [it.part for it in log_of(device).games] == [7, *range(7, part + 1)]
        to_the_log(device)
        check_the_page_is_sound(device)
        while "decide" in dict(device.hooks("tap")):
            assert "play" not in dict(device.hooks("tap"))
            device.tap("decide")
        if part == 8:
            assert "1 fallen hero to replace" in device.text
            log_route = device.route
            device.open(f"{log_route}/0")
            device.tap("choose:heroes")
            device.send("find", "", "Merry")
            assert "Fallen" in device.text
            device.send("find", "", "Legolas")
            device.tap(f"hero:{CARDS['legolas-hero'].code}")
            device.open(log_route)
            assert "adds 1 to everyone’s starting threat" in device.text
            assert "Starting threat 29 (1 of it a penalty)" in device.text
    log = log_of(device)
    assert (log.part, log.fallen) == (13, ["merry"])
    assert f"Score {log.score}" in device.text


def test_a_game_under_way_is_continued_after_a_reload():
    device = begun()
    log_route = device.route
    device.tap("play")
    game_route = device.route
    device = Device(log_route, device.store)
    assert "Continue part 7" in device.text
    assert f'href="{game_route}"' in device.html


def test_the_form_takes_a_log_of_the_first_six_parts():
    device = begun(
        "expert",
        "continuing",
        "penalty:0:1",
        "penalty:0:2",
        "wounds:treebeard:1",
        ("captive", "0", "pippin"),
        "sheet:past_heroes:fallen",
        "past_hero:fallen:gloin",
        "sheet:past_cards:",
        "earn:noble-hero",
        ("bearer", "0", "Merry"),
        "sheet:past_cards:",
        "earn:sting",
    )
    log = log_of(device)
    assert (log.members[0].penalty, log.captives, log.fallen) == (2, ["Pippin"], ["gloin"])
    assert log.earned == [Earned("noble-hero", 0, "Merry"), Earned("sting", 0)]
    device.tap("heal:0:Treebeard")
    assert "Starting threat 28" in device.text
    device.send("carrier", "1", "-1")
    device.tap("play")
    game = device.sitting.game
    assert game.players[P1].threat == 28
    assert ("noble-hero" in game.names, "sting" in game.names) == (True, False)


def test_an_impossible_earlier_log_is_refused_with_the_reason():
    device = begun("option:players:1", "continuing", ("captive", "0", "pippin"))
    assert "one captive among each player's heroes" in device.text
    assert not device.app.documents("campaign").ids()


def test_the_computer_can_be_a_partner():
    device = begun("option:players:1")
    device.tap("computer:1")
    device = device.reloaded()
    device.tap("play")
    assert [it.kind for it in device.sitting.players.values()] == ["human", "strong"]


def test_a_log_travels_by_file_and_by_link_and_its_name_stays_text():
    device = begun(("name", "", MARKUP))
    device.tap("sheet:more:")
    device.tap("export")
    ((_, text),) = device.actions("download")
    device.tap("share")
    url = next(it["value"] for it in device.elements() if "#/link" in it.get("value", ""))
    by_file, by_link = Device(ROUTE), Device()
    for _ in range(2):
        by_file.open(ROUTE)
        by_file.send("file", "", text.encode("utf-8-sig"))
        by_link.open(url)
    assert log_of(by_file) == log_of(by_link) == log_of(device)
    assert MARKUP in by_file.text
    assert "<img src=x" not in by_file.html


def test_a_log_with_its_accents_saved_apart_is_the_same_log():
    log = log_of(
        begun("sheet:decks:0", "deck:0:ready-2", "continuing", ("captive", "0", "theoden"))
    )
    text = unicodedata.normalize("NFD", json.dumps(campaign.write(log), ensure_ascii=False))
    device = Device(ROUTE)
    device.send("file", "", text.encode("utf-16"))
    assert log_of(device) == log


@pytest.mark.parametrize("harm", [{"part": 3}, {"format": 99}, {"hornburg": "deck"}, "deck"])
def test_a_damaged_log_is_refused_and_changes_nothing(harm):
    document = campaign.write(log_of(begun()))
    if harm == "deck":
        document["members"][0]["deck"]["heroes"] = ["99999"]
    else:
        document |= harm
    device = Device(ROUTE)
    device.send("file", "", json.dumps(document).encode())
    assert 'role="alert"' in device.html
    assert not device.app.documents("campaign").ids()


def test_a_result_waits_for_a_log_that_was_deleted():
    device = begun()
    (log_id,) = device.app.documents("campaign").ids()
    document = campaign.write(log_of(device))
    device.app.documents("campaign").remove(log_id)
    device = play_part(device, do.win())
    assert "no log for the campaign" in device.text
    device.app.documents("campaign").put(document)
    assert log_of(device.reloaded()).part == 8


def test_starting_a_part_again_asks_first_and_a_deleted_game_is_not_continued():
    device = begun()
    route = device.route
    device.tap("play")
    first = device.sitting.details.id
    device.open(route)
    assert "play" not in dict(device.hooks("tap"))
    device.tap("sheet:again:")
    device.tap("play")
    second = device.sitting.details.id
    assert {it.id for it in device.app.saved_games.games()} == {first, second}
    device.open("#/saved")
    device.send("delete", second)
    device.open(route)
    assert "Play part 7" in device.text
    assert "Continue" not in device.text


def test_an_abandoned_game_is_entered_in_the_log_only_when_asked():
    device = begun()
    route = device.route
    device.tap("play")
    first = device.route
    device.open(route)
    device.send("play")
    device.open(first)
    device.send("concede", P1)
    assert log_of(device).games == []
    device.tap("enter_result")
    assert len(log_of(device).games) == 1
