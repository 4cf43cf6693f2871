"""Playing by link."""

import json
import random
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornburg
from hornburg.opponents.autoplay import Player
from hornburg.table import links, shorthand, turns
from hornburg.table.contact import DEFAULT_SERVER, Mailbox
from hornburg.table.packing import pack
from hornburg.table.sitting import Note, Sitting
from hornburg.table.stamps import fingerprint
from tests.contract import SCENARIOS
from tests.games.two_towers.soak import all_cards, random_decks
from tests.headless import ADDRESS, Device

NEW = "#/new/helms-deep-cards/standard?seed=3&seats=human,link"


def take_turn(device, seed=1):
    dice = random.Random(seed)
    while "send_turn" not in device.html:
        device.tap_any(dice)
    return device.link_for()


def test_two_devices_finish_a_game_by_links_alone():
    devices = [Device(NEW), Device()]
    while not devices[1].html.count("data-result"):
        devices[1].join(take_turn(devices[0]))
        devices.reverse()
    assert devices[0].sitting.game == devices[1].sitting.game
    assert [len(it.store.keys("game:")) for it in devices] == [1, 1]
    devices[0].open(devices[0].route.replace("game", "replay"))
    for _ in range(60):
        devices[0].send("step", "1")
    assert devices[0].app.page.position.game.result


def test_a_link_opens_with_a_recap_and_sharing_it_closes_undo():
    black = Device().join(take_turn(Device(NEW)))
    assert "shoots" in black.text.split("Meanwhile")[1]
    black.play(1)
    assert black.sitting.can_undo
    take_turn(black)
    assert not black.sitting.can_undo


def test_an_older_link_asks_first():
    red = Device(NEW)
    old = take_turn(red)
    black = Device().join(old)
    red.open(take_turn(black))
    black.open(take_turn(red))
    stored = dict(black.store.data)
    black.open(old)
    assert "older" in black.text
    black.tap("keep")
    assert black.store.data == stored


def test_a_diverging_link_asks_first_and_both_games_are_kept():
    red = Device(NEW)
    link = take_turn(red)
    one, other = take_turn(Device().join(link), seed=1), take_turn(Device().join(link), seed=5)
    red.open(one)
    first = red.sitting.game
    red.open(other)
    assert "different ways" in red.text
    red.tap("both")
    games = [red.app.saved_games.open(it.id).game for it in red.app.saved_games.games()]
    assert first != red.sitting.game
    assert sorted(map(hornburg.save, games)) == sorted(
        map(hornburg.save, [first, red.sitting.game])
    )


def test_standing_orders_travel():
    red = Device(NEW)
    red.send("standing_order", "spies:1")
    assert Device().join(take_turn(red)).sitting.players["red"].orders == {"spies": "exposed"}


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: f"Your move: {link}. Good luck!",
        lambda link: f"<{link}>",
        lambda link: "\r\n".join(textwrap.wrap(link, 60)),
        lambda link: "\n".join(f"> {it}" for it in textwrap.wrap(link, 60)),
        lambda link: f"{link} your turn",
    ],
)
def test_a_link_survives_a_chat_app(mangle):
    device = Device("#/open")
    device.send("paste", "", mangle(take_turn(Device(NEW))))
    device.tap("open")
    device.tap("sit:black")
    assert device.decisions == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda link: link[:-30], "cut short"),
        (lambda link: link[:300] + link[300:320].swapcase() + link[320:], "altered|cut short"),
        (lambda link: links.ROUTE + pack('{"hornburg":"recipe"}'), "holds a Hornburg recipe"),
        (lambda link: links.ROUTE + pack('{"a":' * 9999), "nested too deeply"),
        (lambda link: links.ROUTE + pack(" " * 6_000_000), "too large"),
    ],
)
def test_a_bad_link_names_the_cause_and_changes_nothing(spoil, cause):
    device = Device(spoil(take_turn(Device(NEW))))
    assert any(it in device.text for it in cause.split("|"))
    assert not device.store.data


def check_links_fit(case, level, one_in, decisions):
    players = [Player(names=["Théodred son of Théoden"]) for _ in case.start(1).seats]
    sitting = Sitting.begin(case.game, case.scenario, {}, players, 1)
    details, seats = sitting.details, sitting.game.seats
    details.mailbox = Mailbox(DEFAULT_SERVER, "5f0c9e27a1b84d36c7e2089ab4f1d653", 1_798_692_403)
    for n, seat in enumerate(seats):
        details.sent[seat] = [(0, 2**32 - 1 - 987_654_321 // (2 * n + it)) for it in (1, 2)]
        details.add_notes(*(Note(it, kind, seat) for it, kind in enumerate(("joined", "moved"))))
    computer = hornburg.opponent(level, 1)
    while not sitting.game.result and sitting.game.decisions < decisions:
        sitting.decide(computer.pick(sitting.game))
        if sitting.game.decisions % one_in == 0:
            link = links.game_link(sitting, sitting.game.seats[0], ADDRESS)
            is_small = len(seats) == 2 and len(getattr(sitting.game, "models", ())) <= 100
            assert len(link) < (2000 if is_small else 4000)
            assert max(map(len, link.split("-"))) < 280
    return turns.read_turn(links.read_link(link))[0]


@pytest.mark.parametrize("case", SCENARIOS, ids=str)
def test_links_stay_short_enough(case):
    assert check_links_fit(case, "random", 10, 60).game.decisions


@pytest.mark.soak
@pytest.mark.parametrize("case", SCENARIOS, ids=str)
def test_links_stay_short_enough_all_game(case):
    assert check_links_fit(case, "normal", 7, 50_000).game.decisions


def test_a_link_without_room_for_its_events_still_tells_them_all(monkeypatch):
    host = Device("#/new/war-of-the-ring/standard?seed=3&seats=human,link")
    guest = Device().join(take_turn(host))
    host.open(take_turn(guest))
    whole = take_turn(host)
    monkeypatch.setattr(links, "SHORT", len(whole) - 20)
    link = host.link_for()
    assert "log" not in links.read_link(link)["save"]["state"]
    guest.open(link)
    assert guest.sitting.game == host.sitting.game
    assert [*guest.sitting.history.recent_events()][:9] == [*host.sitting.history.recent_events()][
        :9
    ]


def test_a_link_cut_anywhere_says_so_and_a_file_is_always_on_offer():
    host = Device(NEW)
    link = take_turn(host)
    for end in range(link.index("#/link/") + 7, len(link) - 2, 9):
        with pytest.raises(hornburg.HornburgError, match="cut short"):
            links.read_link(link[:end])
    host.tap("send_turn")
    guest = Device().import_file(host.downloaded("send", "file"))
    guest.tap("sit")
    assert guest.sitting.game == host.sitting.game


@given(st.lists(st.dictionaries(st.sampled_from(["", "a", "b", "c"]), st.none() | st.integers())))
def test_columns_give_back_exactly_their_rows(rows):
    for value in (rows, {str(n): it for n, it in enumerate(rows)}):
        if columns := shorthand.in_columns(value):
            assert json.dumps(shorthand.in_rows(columns)) == json.dumps(value)


@given(st.dictionaries(st.text(), st.text() | st.sampled_from(["shadow", "region:bree", "é\x80"])))
def test_any_text_survives_shorthand(document):
    assert shorthand.unpack(shorthand.pack("war-of-the-ring", document), "It", 9999) == document


@pytest.mark.parametrize("players", [2, 4])
def test_a_link_with_the_players_own_decks_fits_and_gives_them_back(players):
    dice = random.Random(players)
    for scenario in ("helms-deep", "shelobs-lair"):
        options = {"players": players, "decks": random_decks(dice, players, scenario, all_cards())}
        sitting = Sitting.begin("two-towers", scenario, options, [Player()] * players, 1)
        link = links.game_link(sitting, "player-1", ADDRESS)
        assert len(link) < 1000 * players
        assert fingerprint(turns.read_turn(links.read_link(link))[0].game) == fingerprint(
            sitting.game
        )
