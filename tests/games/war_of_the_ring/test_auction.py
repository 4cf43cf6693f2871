"""The auction for sides, and how its players reach their seats in the war."""

import random

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.table.stamps import fingerprint
from tests.games.war_of_the_ring.position import refusal
from tests.headless import Device
from tests.network import Network
from tests.shell.test_live import by_mailbox, in_a_room, play
from tests.support import offered

GAME = "war-of-the-ring"


def auction(*choices, seed=1, **options):
    game = hornburg.new_game(
        GAME, seed=seed, options={"auction": "tokens", "opener": "first"} | options
    )
    for choice in choices:
        game.choose(choice)
    return game


def terms(game):
    return game.view(None)["table"]["auction"]["terms"]


def route(seats):
    return f"#/new/{GAME}/standard?seed=3&seats={seats}&o.auction=tokens&o.opener=first"


def test_the_higher_seed_opens_or_else_a_coin_decides():
    assert {auction(seed=it).to_act for it in range(12)} == {"bidder-1"}
    assert {auction(seed=it, opener="coin").to_act for it in range(12)} == {"bidder-1", "bidder-2"}


def test_the_opener_names_either_side_and_any_number():
    amounts = (*range(9), "unlimited")
    assert offered(auction()) == {f"bid:{side}:{n}" for side in (FREE, SHADOW) for n in amounts}


def test_the_other_accepts_or_bids_higher_for_that_side():
    game = auction("bid:shadow:6")
    assert game.to_act == "bidder-2"
    assert offered(game) == {"accept", "bid:shadow:7", "bid:shadow:8", "bid:shadow:unlimited"}
    assert "higher" in refusal(game, "bid:shadow:6")
    assert "for the Shadow" in refusal(game, f"bid:{FREE}:7")


@pytest.mark.parametrize(
    ("choices", "options", "given", "free"),
    [
        (["bid:shadow:0", "accept"], {}, {}, "bidder-2"),
        (["bid:shadow:1", "bid:shadow:3", "accept"], {}, {"action_tokens": 3}, "bidder-1"),
        ([f"bid:{FREE}:2", "accept"], {}, {"shadow_tokens": 2}, "bidder-1"),
        (["bid:shadow:unlimited"], {}, {"action_tokens": "unlimited"}, "bidder-2"),
        (["bid:shadow:1", "accept"], {"auction": "rings"}, {"dwarven_rings": 1}, "bidder-2"),
        (
            ["bid:shadow:2", "accept"],
            {"dwarven_rings": 1},
            {"action_tokens": 2, "dwarven_rings": 1},
            "bidder-2",
        ),
    ],
)
def test_the_last_bidder_takes_the_side_and_gives_the_bid(choices, options, given, free):
    game = auction(*choices, **options)
    assert (game.result.winners, game.result.reason) == ((), "sides-chosen")
    assert (terms(game)["options"], terms(game)["seats"][0]) == ({"players": 2} | given, free)


def test_teams_stay_together():
    game = auction("bid:shadow:1", "accept", players=4)
    assert terms(game)["seats"] == ["bidder-2", "partner-2", "bidder-1", "partner-1"]


@pytest.mark.parametrize(
    "options",
    [{"players": 3}, {"auction": "gold"}, {"auction": [1]}, {"opener": 2}, {"action_tokens": 2}],
)
def test_a_senseless_auction_is_refused(options):
    with pytest.raises(hornburg.HornburgError):
        auction(**options)


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_the_computer_pays_a_little_for_the_shadow_and_no_more(level):
    for seed in range(8):
        computer, game = hornburg.opponent(level, seed), auction()
        while not game.result:
            game.choose(computer.pick(game))
        assert 1 <= terms(game)["options"]["action_tokens"] <= 4
        assert computer.pick(auction("bid:shadow:0")) == "bid:shadow:1"
        assert computer.pick(auction("bid:shadow:4")) == "accept"
        assert computer.pick(auction(f"bid:{FREE}:0")) == "accept"


# Reaching the seats


def named(device):
    return {seat: (it.kind, *it.names) for seat, it in device.sitting.players.items()}


def test_on_one_device_from_set_up_to_the_record_and_a_rematch():
    device = Device(f"#/setup/{GAME}")
    device.send("seat", f"{SHADOW}:human")
    device.send("name", f"{FREE}:0", "Háma")
    device.send("name", f"{SHADOW}:0", "<b>Uglúk")
    device.tap("auction:tokens")
    device.tap("opener:first")
    device.tap("start")
    device.tap("amount:1")
    device.tap("amount:2")
    assert device.hooks("choice") == [("choice", "bid:shadow:2")]
    device.decide("bid:shadow:2")
    device = device.reloaded()
    assert "Háma bid 2 Action Tokens for the Shadow" in device.text
    device.decide("accept")
    assert "<b>Uglúk" not in device.html and "The Shadow for Háma" in device.text
    device.open("#/saved")
    assert "the game is ready to begin" in device.text
    device.open("#/continue")
    device.tap("war")
    assert named(device) == {FREE: ("human", "<b>Uglúk"), SHADOW: ("human", "Háma")}
    assert device.sitting.game.tokens == {FREE: ("card", "politics")}
    assert device.app.page.covered
    assert [it.in_progress for it in device.app.saved_games.games()].count(True) == 1
    device.send("concede", FREE)
    assert list(device.app.settings.results) == [device.sitting.details.id]
    device.tap("sheet:rematch:")
    device.tap("bid_for_sides")
    assert named(device) == {"bidder-1": ("human", "<b>Uglúk"), "bidder-2": ("human", "Háma")}


def test_three_players_are_seated_as_they_are():
    device = Device(f"#/setup/{GAME}")
    device.tap("auction:rings")
    device.tap("option:players:1")
    assert "Three players cannot bid" in device.text
    device.tap("start")
    assert device.sitting.game.seats == (FREE, "witch-king", "saruman")


def test_against_the_computer_the_record_has_the_side_that_was_played():
    device = Device(route("human,easy"))
    device.decide("bid:shadow:5")
    bidding = device.sitting.details.id
    device.tap("war")
    assert named(device) == {FREE: ("easy",), SHADOW: ("human",)}
    assert len(device.sitting.game.tokens[FREE]) == 5
    device.send("concede", SHADOW)
    assert [(it.against, it.outcome) for it in device.app.settings.results.values()] == [
        ("easy", "lost")
    ]
    for page in ("replay", "review", "game"):
        device.open(f"#/{page}/{bidding}")
    device.tap("war")
    assert device.result == "conceded"


def test_by_links_the_wars_first_link_ends_the_auction():
    host = Device(route("human,link"))
    host.decide("bid:shadow:2")
    guest = Device().join(host.link_for())
    guest.decide("accept")
    guest.tap("war")
    while guest.app.page.flow.asked:
        guest.decide("done")
    host.join(guest.link_for())
    assert (host.sitting.local_seats, guest.sitting.local_seats) == ([SHADOW], [FREE])
    assert host.sitting.game == guest.sitting.game
    for device in (host, guest):
        playing = [it.id for it in device.app.saved_games.games() if it.in_progress]
        assert playing == [host.sitting.details.id]


def test_a_limit_given_ahead_bids_on_the_other_device():
    host = Device(route("human,link"))
    host.decide("bid:shadow:0")
    host.tap("send_turn")
    assert "Raise, up to 2" in host.text
    host.tap("ahead_of_link:bidder-2:ahead:bid:2")
    guest = Device().join(host.link_for("bidder-2"))
    guest.decide("bid:shadow:1")
    assert guest.sitting.game.auction.bids == (0, 1, 2)
    guest.decide("bid:shadow:3")
    assert terms(guest.sitting.game)["seats"] == ["bidder-1", "bidder-2"]


@pytest.mark.parametrize("at_once", [False, True])
@pytest.mark.parametrize("meet", [by_mailbox, in_a_room])
def test_the_war_goes_on_by_the_same_mailbox_or_room(meet, at_once):
    random.seed(1)
    with Network() as net:
        phones = host, guest = meet(net, route("human,link"))
        for phone, choice in ((host, "bid:shadow:3"), (guest, "accept")):
            phone.decide(choice)
            net.wait(10)
        if at_once:
            net.reach(host, False) if meet is in_a_room else net.server_answers(503)
        guest.tap("war")
        net.wait(10)
        host.tap("war")
        net.reach(host, True) if meet is in_a_room else net.server_answers(200)
        net.wait(120)
        assert (host.sitting.local_seats, guest.sitting.local_seats) == ([SHADOW], [FREE])
        assert fingerprint(host.sitting.game) == fingerprint(guest.sitting.game)
        play(net, phones, 3)
        for phone in phones:
            assert [it.in_progress for it in phone.app.saved_games.games()].count(True) == 1
