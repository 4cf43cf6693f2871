"""Games between devices by message: in one room, and through a mailbox."""

import random
from dataclasses import replace

import pytest

import hornburg
from hornburg.table import messages, shorthand
from hornburg.table.contact import Invitation
from hornburg.table.stamps import fingerprint
from tests.network import DAY, HOUR, Network, Phone

CARDS = "#/new/helms-deep-cards/standard?seed=13&seats=human,link"
BOARD = "#/new/helms-deep-board/first-skirmish?seed=2&seats=human,link"
WAR = "#/new/war-of-the-ring/standard?seed=3&seats="


@pytest.fixture
def net():
    random.seed(1)
    with Network() as network:
        yield network


def by_mailbox(net, route=CARDS):
    host = net.phone(route)
    invitation = host.open_mailbox()
    return [
        host,
        *(net.phone().accept(invitation, it) for it in host.sitting.details.seats_of("link")),
    ]


def in_a_room(net, route=CARDS):
    phones = [net.phone(route)]
    for seat in phones[0].sitting.details.seats_of("link"):
        phones.append(net.phone())
        net.pair(phones[0], phones[-1])
        phones[-1].tap(f"sit:{seat}")
    return phones


def agree(phones):
    return len({fingerprint(it.sitting.game) for it in phones}) == 1


def turn_of(phones):
    (asked,) = [it for it in phones if it.asked]
    return asked


def play(net, phones, turns=1000):
    for _ in range(turns):
        if phones[0].result:
            return
        one_turn(phones)
        net.wait(20)
        assert agree(phones)


def one_turn(phones):
    phone = turn_of(phones)
    while phone.asked and not any(it.asked for it in phones if it is not phone):
        phone.move()


WAYS = pytest.mark.parametrize("meet", [by_mailbox, in_a_room])


@WAYS
def test_a_whole_game_needs_no_link_after_the_first(net, meet):
    phones = meet(net)
    play(net, phones)
    assert phones[0].result == phones[1].result is not None
    assert not [it for phone in phones for it in phone.hooks("tap") if it[0] == "send_turn"]
    assert phones[0].sitting.history.moves(0) == phones[1].sitting.history.moves(0)
    assert not phones[0].sitting.details.in_progress


@WAYS
def test_four_players_each_keep_their_own_seat(net, meet):
    phones = meet(net, WAR + "human,link,link,link")
    play(net, phones, 14)
    assert [it.app.page.position.seat for it in phones] == list(phones[0].sitting.game.seats)
    phones[0].send("sheet", "together")
    assert phones[0].html.count('class="lamp lit"') == 4


@WAYS
def test_each_computer_move_is_thought_on_one_device(net, meet, monkeypatch):
    asked = []
    real = Phone.think

    def think(self, game_id, request, done):
        asked.append(self.sitting.game.decisions)
        real(self, game_id, request, done)

    monkeypatch.setattr(Phone, "think", think)
    phones = meet(net, WAR + "human,link,easy,easy")
    play(net, phones, 8)
    assert len(asked) == len(set(asked)) > 3


def test_without_that_choice_nothing_leaves_the_app(net):
    host = net.phone(CARDS)
    guest = net.phone()
    guest.open(host.open_mailbox())
    guest.tap("sit")
    assert "ntfy.sh" in guest.text and "internet address" in guest.text
    guest.tap("close")
    guest = guest.reloaded()
    assert "internet address" not in guest.text
    restored = net.phone().import_file(host.downloaded("back_up"))
    restored.open("#/")
    restored.open(host.route)
    assert "internet address" in restored.text
    net.wait(DAY)
    assert not guest.actions("live") and not restored.actions("live")


def test_in_a_room_each_move_shows_as_it_is_made_and_can_still_be_undone(net):
    host, guest = in_a_room(net, WAR + "human,link")
    while (mover := turn_of([host, guest])).sitting.game.asking[0] != "wotr.die.spend":
        mover.move()
    watcher = guest if mover is host else host
    before = watcher.decisions
    mover.decide(mover.sitting.game.choices()[0].id)
    assert watcher.decisions == before + 1 and agree([host, guest])
    assert watcher.app.saved_games.library.open(host.sitting.details.id).game.decisions == before
    mover.tap("undo")
    assert watcher.decisions == before and agree([host, guest])


def test_an_outage_heals_and_a_reload_resumes_the_seat(net):
    host, guest = in_a_room(net)
    play(net, [host, guest], 2)
    net.reach(guest, False)
    mover = turn_of([host, guest])
    mover.take_turn()
    assert "Out of reach" in mover.text and not agree([host, guest])
    net.reach(guest, True)
    assert agree([host, guest])
    guest = guest.reloaded("#/")
    net.pair(host, guest)
    assert guest.sitting.local_seats == ["black"]
    play(net, [host, guest])


def test_a_game_moves_between_all_three_carriers(net):
    phones = host, guest = in_a_room(net, BOARD)
    play(net, phones, 2)
    guest.send("leave_room")
    for _ in range(3):
        mover = turn_of(phones)
        mover.take_turn()
        (guest if mover is host else host).open(mover.link_for())
        assert agree(phones)
    guest.open(host.open_mailbox())
    guest.tap("open_mailbox")
    net.wait(10)
    play(net, phones)
    assert host.sitting.history.moves(0) == guest.sitting.history.moves(0)


@pytest.mark.parametrize(("status", "words"), [(0, "does not answer"), (429, "no more moves")])
def test_a_failing_server_leaves_a_link_and_is_tried_again(net, status, words):
    phones = by_mailbox(net)
    mover = turn_of(phones)
    other = phones[mover is phones[0]]
    net.server_answers(status)
    mover.take_turn()
    assert words in mover.text and "has not gone" in mover.text
    other.open(mover.link_for())
    other.take_turn()
    net.server_answers(200)
    net.wait(600)
    assert agree(phones) and words not in mover.text + other.text
    play(net, phones)


@pytest.mark.parametrize("pause", [11 * HOUR, DAY, 3 * DAY])
def test_a_move_a_day_arrives_on_opening_and_home_says_whose_turn_it_is(net, pause):
    phones = by_mailbox(net)
    mover = turn_of(phones)
    waiter = phones[mover is phones[0]]
    route = mover.route
    waiter.switch_off()
    net.wait(HOUR)
    for _ in range(3):
        mover.take_turn()
        mover.switch_off()
        net.wait(pause)
        waiter = waiter.reloaded("#/")
        assert "Your turn" in waiter.text
        waiter.open(route)
        assert waiter.asked
        mover, waiter = waiter, mover


def test_an_expired_move_is_sent_again(net):
    phones = by_mailbox(net)
    mover = turn_of(phones)
    waiter = phones[mover is phones[0]]
    waiter.switch_off()
    mover.take_turn()
    mover.switch_off()
    net.wait(5 * DAY)
    waiter = waiter.reloaded()
    assert not waiter.asked
    waiter.switch_off()
    net.wait(DAY)
    mover.reloaded("#/")
    net.wait(10)
    assert waiter.reloaded().asked


def test_it_chimes_when_the_turn_comes_back(net):
    phones = by_mailbox(net)
    mover = turn_of(phones)
    mover.take_turn()
    assert "Your move has gone" in mover.text and not mover.actions("sound")
    one_turn(phones)
    assert len(mover.actions("sound")) == 1


def test_partners_see_each_others_plays_by_mailbox(net):
    phones = by_mailbox(net, "#/new/two-towers/helms-deep?seed=3&seats=human,link")
    while (mover := turn_of(phones)).sitting.game.asking[2:3] != ("planning",):
        mover.decide(mover.sitting.game.choices()[0].id)
    mover.decide(mover.sitting.game.choices()[1].id)
    assert mover.asked and not agree(phones)
    net.wait(10)
    assert agree(phones)


def wait_for_a_take_back(phones):
    """Returns the asker, the other, and the position before the asker's last decision."""
    mover = turn_of(phones)
    while mover.asked:
        before = fingerprint(mover.sitting.game)
        mover.move()
    mover.tap("sheet:ask_back:")
    mover.tap("ask_back")
    return mover, phones[mover is phones[0]], before


@WAYS
def test_a_move_is_taken_back_only_with_leave(net, meet):
    phones = meet(net, BOARD)
    play(net, phones, 1)
    mover, other, before = wait_for_a_take_back(phones)
    net.wait(10)
    other.tap("allow:")
    net.wait(10)
    assert "says no" in mover.text and other.asked and agree(phones)
    mover.send("ask_back")
    net.wait(10)
    other.tap("allow:yes")
    assert not other.asked
    net.wait(10)
    assert mover.asked and fingerprint(mover.sitting.game) == before
    assert "took back a move" in other.text
    play(net, phones)


def test_a_move_is_taken_back_by_link_and_its_old_link_cannot_bring_it_back(net):
    host = net.phone(BOARD)
    host.take_turn()
    guest = net.phone().join(host.link_for())
    guest.take_turn()
    host.open(taken_back := guest.link_for())
    guest.send("ask_back")
    host.open(guest.link_for())
    host.tap("allow:yes")
    guest.open(host.link_for())
    guest.take_turn(random.Random(5))
    host.open(guest.link_for())
    assert agree([host, guest]) and host.asked
    host.open(taken_back)
    assert "older" in host.text


@WAYS
def test_a_concession_and_a_rematch_reach_everyone(net, meet):
    phones = meet(net, BOARD)
    play(net, phones, 2)
    mover = turn_of(phones)
    waiter = phones[mover is phones[0]]
    mover.move()
    seat = waiter.sitting.local_seats[0]
    waiter.send("concede", seat)
    assert mover.result == "conceded" and seat not in mover.sitting.game.result.winners
    waiter.send("rematch", "swap")
    net.wait(10)
    mover.tap("join_next")
    mover.tap("sit")
    net.wait(10)
    assert mover.sitting.local_seats == [seat] and not mover.result
    play(net, phones, 4)


@WAYS
def test_both_games_of_a_match_are_played(net, meet):
    phones = host, guest = meet(net)
    for it in phones:
        it.sitting.details.series = {"match": []}
    play(net, phones)
    host.tap("next_game")
    net.wait(10)
    guest.tap("join_next")
    guest.tap("sit")
    net.wait(10)
    play(net, phones)
    verdicts = {it.sitting.details.verdict for it in phones}
    assert verdicts == {"You won the match", "Your friend won the match"}


def forgeries(true, seat_moves):
    yield replace(true, id="another-game")
    yield replace(true, moves=[*true.moves[:-1], "no-such-move"])
    yield replace(true, sent={seat: [(true.at, 1)] for seat in true.sent})
    yield replace(true, at=true.at + 5)
    yield replace(true, at=-1)
    yield replace(true, seats=["sauron"])
    yield replace(true, draft=["no-such-move"])
    yield replace(true, draft=seat_moves)
    yield replace(true, conceded="black")
    yield replace(true, take_backs=1)
    yield replace(true, rules=true.rules + 1)
    yield replace(true, format=2)
    yield replace(true, orders={"red": {"x": "y" * 40_000}})
    yield replace(true, invitation=Invitation("next", "one", "x" * 200_000))


def test_a_forged_repeated_late_oversized_or_illegal_message_changes_nothing(net):
    host, guest = in_a_room(net)
    held = []
    net.meddle = lambda to, text: (to is guest and held.append(text)) or []
    host.take_turn()
    true = messages.read(held[-1])
    ours = [host.sitting.game.choices()[0].id]
    before = hornburg.save(guest.sitting.game)
    junk = ["", "x", held[-1][:-9], "helms-deep-cards/1" + "A" * 50_000, "war-of-the-ring/1AAAA"]
    for text in junk + [shorthand.pack("helms-deep-cards", it) for it in forgeries(true, ours)]:
        guest.report("said", text)
        net.run()
        assert hornburg.save(guest.sitting.game) == before == guest.saves()[0]
    for text in [*reversed(held), *held]:
        guest.report("said", text)
        net.run()
        assert agree([host, guest])
    assert 'id="asking"' not in guest.html


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"rules": 99}, "You must update"),
        ({"format": 99}, "You must update"),
        ({"rules": 0}, "Red has an older Hornburg, and must update"),
        ({"release": "two", "moves": ["new-move"], "at": 1}, "You must both update"),
    ],
)
def test_another_version_says_who_must_update(net, change, words):
    host, guest = in_a_room(net)
    net.meddle = lambda to, text: []
    message = replace(messages.compose(host.sitting, "one"), **change)
    guest.report("said", messages.write("helms-deep-cards", message))
    net.run()
    assert words in guest.text


def test_ones_own_second_device_is_followed_only_when_one_says_so(net):
    host, phone = by_mailbox(net)
    one_turn([host, phone])
    host.send("invite")
    tablet = net.phone().accept(host.copied(), "black")
    before = phone.decisions
    tablet.take_turn()
    net.wait(10)
    assert phone.decisions == before and "Another device has played your seat" in phone.text
    phone.tap("trust")
    assert agree([host, phone, tablet])


def test_the_server_is_a_setting_and_must_be_https(net):
    host = net.phone("#/settings")
    host.send("server", "", "http://mail.example")
    assert "https address" in host.text
    host.send("server", "", " Mail.Example/ntfy/ ")
    host.open(CARDS)
    host.open_mailbox()
    assert host.sitting.details.mailbox.server == "https://mail.example/ntfy"


@WAYS
def test_casual_play_takes_back_a_roll_on_every_screen(net, meet):
    phones = meet(net, BOARD)
    mover = turn_of(phones)
    mover.sitting.details.casual = True
    start = mover.decisions
    while mover.sitting.game.learned <= start:
        mover.move()
    assert mover.asked
    while mover.sitting.can_undo:
        mover.tap("undo")
    assert mover.decisions == start and agree(phones)
    play(net, phones, 3)


def test_a_watcher_sees_no_hand_and_two_people_can_share_one_device(net):
    host = net.phone(WAR + "human,human,link,link")
    invitation = host.open_mailbox()
    phones = [host, *(net.phone().accept(invitation, it) for it in ("witch-king", "saruman"))]
    watcher = net.phone()
    watcher.open(invitation)
    watcher.send("sit")
    watcher.tap("open_mailbox")
    while host.decisions < 40:
        mover = turn_of(phones)
        if mover.app.page.handing_over:
            mover.tap("take")
        mover.move()
        net.wait(10)
        assert watcher.app.page.position.seat is None
        assert host.asked or host.app.page.position.seat is None
    turn_of(phones).send("send_turn", "saruman")
    net.wait(10)
    assert agree([*phones, watcher])
