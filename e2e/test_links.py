"""Two browser profiles that share nothing but links."""

import random

import pytest

import hornburg


def take_turn(player, dice):
    while not player.wait().page.query_selector("[data-tap^=send_turn]"):
        player.tap_any(dice)
    player.tap("[data-tap^=send_turn]")
    return player.page.input_value("#link")


def hand_on(players, dice):
    link = take_turn(players[0], dice)
    sent = players[0].decisions
    players.reverse()
    players[0].join(link, sent)


@pytest.fixture
def friends(new_player):
    return [new_player(), new_player()]


@pytest.mark.parametrize("links", [4, pytest.param(1000, marks=pytest.mark.soak, id="whole")])
def test_a_game_by_link(friends, links):
    dice = random.Random(1)
    friends[0].start("helms-deep-cards", "standard", seats="human,link", seed=13)
    hand_on(friends, dice)
    assert "Meanwhile" in friends[0].page.text_content("#recap")
    friends[1].press("QR code")
    friends[1].page.wait_for_selector("svg.qr path")
    for _ in range(links):
        if not all(it.result for it in friends):
            hand_on(friends, dice)
    assert friends[0].decisions == friends[1].decisions >= 5
    assert friends[0].result or links == 4
    assert friends[0].result == friends[1].result


@pytest.mark.soak
def test_a_turn_of_each_large_game_by_link(friends):
    dice = random.Random(1)
    for game in list(hornburg.catalog())[2:]:
        friends[0].start(game, "", seats="human,link")
        for _ in range(3):
            hand_on(friends, dice)
        assert friends[0].decisions == friends[1].decisions > 0
