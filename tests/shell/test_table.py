"""The table's flow: saving, the computer, hints, hand-over and faults."""

from unittest.mock import patch

import pytest

import hornburg
from hornburg.games.helms_deep_cards.rules import red
from hornburg.opponents.autoplay import orders_of, sound_orders
from hornburg.shell.table.menu import Menu
from hornburg.table.library import Library
from tests.headless import Device

NEW = "#/new/helms-deep-cards/standard?seed=3&seats="


def stored_game(device):
    library = Library(device.store)
    return library.open(device.route.removeprefix("#/game/")).game


def test_the_new_route_deals_as_the_interface_does_and_is_replaced():
    device = Device(NEW + "human,easy&o.aces=low")
    assert device.route.startswith("#/game/")
    assert stored_game(device) == hornburg.new_game(
        "helms-deep-cards", seed=3, options={"aces": "low"}
    )


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("#/nowhere", "no page"),
        ("#/new/chess/standard", "no game"),
        ("#/new/helms-deep-cards/short", "no scenario"),
        ("#/new/helms-deep-cards/standard?seed=x", "whole number"),
        (NEW + "human", "2 seats"),
        (NEW + "human,wizard", "A seat is one of"),
        (NEW + "human,easy&o.jokers=3", "no option"),
        ("#/game/unknown", "not saved in this browser"),
        ("#/tool/helms-deep-cards/editor", "no tool"),
    ],
)
def test_a_bad_address_says_why_and_stores_nothing(route, reason):
    device = Device(route)
    assert reason in device.text
    assert not device.store.data


def test_every_position_is_saved_before_it_is_drawn():
    device = Device(NEW + "human,normal")
    drawn = []

    def draw(html, title):
        device.html = html
        drawn.append((device.decisions, stored_game(device).decisions))

    device.draw = draw
    device.play()
    assert len(drawn) > device.decisions
    assert all(shown == saved for shown, saved in drawn)


def test_the_computer_plays_both_sides_to_a_result():
    assert Device(NEW + "easy,normal").result


def test_the_computers_moves_are_shown_one_by_one_unless_skipped():
    for skip in (False, True):
        device = Device()
        device.send("route", NEW + "easy,easy", settle=False)
        seen = set()
        while device.timers or device.thoughts:
            device.step()
            seen.add(device.decisions)
            if skip:
                device.send("skip", settle=False)
        assert (len(seen) > device.decisions // 2) != skip


@pytest.mark.parametrize("interruption", [("undo", ""), ("go", "#/saved")])
def test_an_answer_that_comes_too_late_is_discarded(interruption):
    device = Device("#/setup/helms-deep-cards")
    device.app.form.seed = 3
    device.tap("casual")
    device.tap("start")
    library, sitting_id = Library(device.store), device.sitting.details.id
    device.send(*device.hooks("choice")[0], settle=False)
    assert device.thoughts
    device.send(*interruption)
    assert library.open(sitting_id).game.decisions == (interruption[0] != "undo")


def test_a_failed_worker_can_be_tried_again():
    device = Device(NEW + "human,normal", expect_faults=True)
    device.send(*device.hooks("choice")[0], settle=False)
    device.thoughts.popleft()[1]({"error": "It died."})
    device.settle()
    assert "could not move" in device.text
    device.tap("close")
    device.tap("retry")
    assert device.decisions >= 2


def test_a_hint_gives_a_reason_and_can_be_played():
    device = Device(NEW + "human,human")
    device.tap("hint")
    assert "Shoot the highest attacker that you outrank" in device.text
    assert "data-hinted" in device.html
    device.tap("choice")
    assert device.decisions == 1


def test_what_happened_meanwhile_is_shown_and_outlasts_a_reload():
    device = Device(NEW + "human,normal")
    device.play(1)
    assert "breaks down" in device.text.split("Meanwhile")[1]
    assert "breaks down" in device.reloaded().text.split("Meanwhile")[1]


def test_a_fault_in_the_rules_offers_a_report_and_play_goes_on():
    device = Device(NEW + "human,human", expect_faults=True)
    with patch.object(red, "settle", side_effect=ZeroDivisionError):
        device.send(*device.hooks("choice")[0])
    device.tap("save_report")
    assert hornburg.load(device.actions("download")[0][1]) == stored_game(device)
    device.tap("close")
    device.play(2)
    assert device.decisions == 2


def test_with_storage_full_play_goes_on_under_a_warning_that_offers_export():
    device = Device(NEW + "human,human")
    device.store.quota, route = 0, device.route
    device.play(5)
    device.open("#/")
    assert "Not saved" in device.text
    device.open(route)
    assert (device.decisions, stored_game(device).decisions) == (5, 0)
    device.tap("back_up")
    elsewhere = Device("#/open")
    elsewhere.send("file", "", device.actions("download")[0][1].encode())
    elsewhere.open(route)
    assert elsewhere.decisions == 5
    device.store.quota = 10**6
    device.play(1)
    assert "Not saved" not in device.text


def test_a_second_tab_catches_up_and_overwrites_nothing():
    one = Device(NEW + "human,human")
    other = one.reloaded()
    one.play(4)
    other.send(*other.hooks("choice")[0])
    assert "another tab" in other.text
    assert other.sitting.game == stored_game(one) == one.sitting.game


def test_a_result_is_recorded_once_and_its_deal_can_be_shared():
    device = Device(NEW + "human,easy&o.aces=low")
    first_deal = stored_game(device)
    device.play()
    device = device.reloaded()
    assert [(it.game, it.scenario, it.against) for it in device.app.settings.results.values()] == [
        ("helms-deep-cards", "standard", "easy")
    ]
    device.tap("share_deal")
    device.tap("send:copy")
    assert stored_game(Device(device.actions("copy")[0][0])) == first_deal
    device.open("#/record")
    assert "against easy" in device.text


def test_a_rematch_can_swap_sides():
    device = Device(NEW + "human,easy")
    device.send("concede", "red")
    device.tap("sheet:rematch:")
    device.tap("rematch:swap")
    assert [it.kind for it in device.sitting.players.values()] == ["easy", "human"]
    assert len(device.store.keys("game:")) == 2


def test_a_shared_device_is_handed_over_before_any_secret_is_drawn():
    device = Device("#/new/war-of-the-ring/standard?seed=2&seats=human,human")
    hand_overs = 0
    while device.decisions < 60:
        game, position = device.sitting.game, device.app.page.position
        assert position.seat in (None, game.to_act)
        if "Pass the device" in device.text:
            hand_overs += 1
            assert (position.seat, position.offer) == (None, {})
            assert device.hooks("advance") == [("take", game.to_act)]
            device.tap("take")
        else:
            device.send("choice", list(position.offer)[-1])
    assert hand_overs
    assert device.reloaded().app.page.position.seat is None


def test_a_fault_in_a_sheet_or_a_standing_order_is_reported_and_not_hidden():
    device = Device(NEW + "human,human", expect_faults=True)
    with patch.object(Menu, "sheet_menu", side_effect=KeyError("x")):
        device.tap("sheet:menu:")
    assert "Something went wrong" in device.text
    with patch("hornburg.table.sitting.routine", side_effect=TypeError("y")):
        device.send("retry")
    assert [it[0].splitlines()[-1] for it in device.actions("log")] == [
        "KeyError: 'x'",
        "TypeError: y",
    ]


def test_senseless_standing_orders_from_outside_are_dropped():
    given = {"might": [], "fate": False, "delegated": 3, "plain": 2, "kit": 1, "unknown": True}
    assert sound_orders("strategy-battle", given) == {"fate": False, "plain": 2}


def test_the_first_answer_by_a_default_standing_order_is_said_once_with_a_way_to_change_it():
    route = "#/new/strategy-battle/rampage-over-rohan?seed=1&seats=human,normal"
    device, computer = Device(route), hornburg.opponent("normal", 1)
    while "answered for you" not in device.text:
        assert device.decisions < 300
        device.decide(computer.pick(device.sitting.game))
    (told, *_) = device.app.settings.told_orders
    label = next(it.label for it in orders_of("strategy-battle").offered if told.endswith(it.name))
    assert label in device.text
    goal = device.decisions
    device.press_toast("Change")
    assert "Standing orders: Good" in device.text
    again = Device(route, device.store)
    while again.decisions < goal:
        again.decide(computer.pick(again.sitting.game))
    assert "answered for you" not in again.text
