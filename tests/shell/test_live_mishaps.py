"""Games between devices, when things cross, come twice, or are lost. Play must always go on."""

import json
import random

import pytest

import hornburg
from hornburg.games.two_towers.screen.campaign.saved import ROUTE as CAMPAIGNS
from hornburg.table import messages
from hornburg.table.stamps import fingerprint
from tests.network import DAY, Network
from tests.shell.test_live import (
    BOARD,
    CARDS,
    WAR,
    WAYS,
    agree,
    by_mailbox,
    in_a_room,
    one_turn,
    play,
    turn_of,
)

BATTLE = "#/new/strategy-battle/?seed=3&seats=human,link"


@pytest.fixture
def net():
    random.seed(1)
    with Network() as network:
        yield network


def mover_and_waiter(phones):
    mover = turn_of(phones)
    return mover, phones[mover is phones[0]]


def finish(net, phones):
    phones[0].send("concede", phones[0].sitting.local_seats[0])
    net.wait(10)


# Invitations


def test_the_same_two_devices_pair_again_for_another_game(net):
    host, guest = in_a_room(net)
    host.open(BOARD)
    net.pair(host, guest)
    guest.tap("sit")
    play(net, [host, guest], 2)


def test_an_invitation_that_is_opened_again_leads_to_the_game(net):
    host = net.phone(CARDS)
    guest = net.phone().accept(invitation := host.open_mailbox(), "black")
    play(net, [host, guest], 2)
    guest.open(invitation)
    assert "Which game?" not in guest.text and agree([host, guest])


def test_an_invitation_and_a_request_count_though_the_friend_has_begun_to_play(net):
    host = net.phone(BOARD)
    host.take_turn()
    guest = net.phone().join(host.link_for())
    guest.move()
    host.send("ask_back")
    guest.open(host.link_for())
    guest.tap("allow:")
    guest.open(host.open_mailbox())
    guest.tap("open_mailbox")
    play(net, [host, guest], 2)


def test_when_both_open_a_mailbox_they_meet_in_the_later(net):
    host = net.phone(BOARD)
    host.take_turn()
    guest = net.phone().join(host.link_for())
    first = host.open_mailbox()
    net.wait(5)
    host.open(guest.open_mailbox())
    guest.open(first)
    host.tap("open_mailbox")
    assert guest.app.overlay.sheet is None
    play(net, [host, guest], 2)


def test_two_friends_who_choose_the_same_seat_are_told(net):
    host = net.phone(WAR + "human,link,link")
    invitation, seat = host.open_mailbox(), host.sitting.details.seats_of("link")[0]
    guests = [net.phone().accept(invitation, seat) for _ in range(2)]
    net.wait(10)
    assert all("has your seat too" in it.text for it in guests)


@WAYS
@pytest.mark.parametrize("at_once", [True, False])
def test_two_rematches_become_one(net, meet, at_once):
    phones = meet(net, BOARD)
    finish(net, phones)
    net.meddle, fault = lambda to, text: [text] * (not at_once), net.meddle
    net.fault = 0 if at_once else None
    for it in phones:
        it.send("rematch")
    net.meddle = fault
    net.server_answers(200)
    for it in phones if meet is in_a_room and at_once else ():
        net.reach(it, False)
        net.reach(it, True)
    net.wait(60)
    (invited,) = [it for it in phones if "begun the next game too" in it.text]
    invited.tap("join_next")
    invited.tap("sit")
    net.wait(10)
    play(net, phones, 2)
    for it in phones:
        it.open("#/")
        assert it.text.count("Continue") == 1


@WAYS
def test_a_campaign_goes_on_to_its_next_part_a_week_later(net, meet):
    host, guest = net.phone(f"{CAMPAIGNS}/new"), net.phone()
    for it in ("option:players:1", "begin", "elsewhere:1"):
        host.tap(it)
    log = host.route
    host.tap("play")
    if meet is by_mailbox:
        guest.accept(host.open_mailbox(), host.sitting.details.seats_of("link")[0])
    else:
        net.pair(host, guest)
        guest.tap("sit")
    play(net, [host, guest], 2)
    finish(net, [guest])
    assert "log is on another device" in guest.text
    if meet is by_mailbox:
        net.wait(7 * DAY)
        guest = guest.reloaded("#/")
    host.open(log)
    host.tap("play")
    net.wait(10)
    if meet is by_mailbox:
        assert "The next game has begun" in guest.text
        guest.open("#/continue")
    earlier = guest.route
    guest.tap("join_next")
    guest.tap("sit")
    net.wait(10)
    play(net, [host, guest], 2)
    guest.open(earlier)
    guest.tap("join_next")
    assert guest.route == host.route


# Orders


@pytest.mark.soak
def test_orders_that_are_withdrawn_are_not_played_on_from_the_computers_plan(net):
    phones = by_mailbox(net, BATTLE)
    while (mover := turn_of(phones)).sitting.game.phase != "move":
        mover.decide(hornburg.opponent("easy", 1).pick(mover.sitting.game))
    mover, waiter = mover_and_waiter(phones)
    waiter.app.page.set_order("finish", "1:move")
    net.wait(10)
    mover.app.page.set_order("finish", "1:move")
    while mover.sitting.game.to_act in mover.sitting.local_seats:
        mover.step()
    waiter.app.page.set_order("finish", None)
    mover.app.handle("live", json.dumps(["letters", *letter_from(waiter, net)]))
    net.run()
    net.wait(10)
    assert waiter.asked and agree(phones)


def letter_from(phone, net):
    sitting = phone.sitting
    text = messages.write(sitting.game.id, messages.compose(sitting, "one"))
    return sitting.details.id, [(text, int(net.now), False)], ""


# Taking back


def test_a_move_is_taken_back_before_its_turn_has_been_posted(net):
    phones = by_mailbox(net, WAR + "human,link")
    while True:
        mover, waiter = mover_and_waiter(phones)
        before, details = fingerprint(mover.sitting.game), mover.sitting.details
        mover.move()
        net.wait(5)
        if mover.asked and not details.undo and details.last_go[:1] > [details.shared]:
            break
    mover.send("ask_back")
    net.wait(10)
    waiter.tap("allow:yes")
    net.wait(10)
    assert fingerprint(mover.sitting.game) == before and agree(phones)
    assert not waiter.app.live.inbox.troubles


def test_home_says_that_it_is_my_turn_again_once_my_friend_agrees(net):
    phones = by_mailbox(net, BOARD)
    mover, waiter = mover_and_waiter(phones)
    mover.take_turn()
    mover.send("ask_back")
    mover.open("#/")
    waiter.tap("allow:yes")
    net.wait(10)
    assert "Your turn" in mover.text and not waiter.sitting.details.open_request


def test_the_computer_plays_on_after_a_take_back_that_was_allowed_and_then_withdrawn(net):
    phones = by_mailbox(net, WAR + "human,link,easy,easy")
    while True:
        mover, waiter = mover_and_waiter(phones)
        mover.app.handle("choice", random.choice(mover.sitting.game.choices()).id)
        if mover.thoughts and waiter.sitting.details.last_go:
            break
        net.run()
        net.wait(5)
    mover.thoughts.clear()
    mover.timers.clear()
    waiter.send("ask_back")
    net.wait(10)
    net.fault = 0
    mover.tap("allow:yes")
    net.fault = None
    waiter.send("allow", "")
    net.wait(30)
    assert not waiter.sitting.details.take_backs
    assert turn_of(phones) and agree(phones)


def test_a_concession_that_crosses_a_move_troubles_nobody(net):
    phones = in_a_room(net)
    mover, waiter = mover_and_waiter(phones)
    held = []
    net.meddle = lambda to, text: held.append((to, text)) or []
    mover.take_turn()
    waiter.send("concede", waiter.sitting.local_seats[0])
    for to, text in list(held):
        to.report("said", text)
    net.run()
    assert mover.result == waiter.result == "conceded"
    assert not mover.app.live.inbox.troubles and not waiter.app.live.inbox.troubles


# Lost moves


def test_a_device_that_has_lost_its_own_move_is_offered_the_game(net):
    phones = by_mailbox(net, BOARD)
    play(net, phones, 2)
    mover, waiter = mover_and_waiter(phones)
    mover.store.blocked = True
    mover.take_turn()
    mover.switch_off()
    net.wait(5 * DAY)
    waiter.take_turn()
    mover.store.blocked = False
    mover = mover.reloaded()
    net.wait(60)
    mover.tap("catch_up")
    net.wait(10)
    play(net, [mover, waiter], 2)


def test_a_move_that_needed_an_update_is_there_after_the_update(net, monkeypatch):
    phones = by_mailbox(net)
    mover, waiter = mover_and_waiter(phones)
    with monkeypatch.context() as older:
        older.setattr("hornburg.table.hearing.rules_version", lambda sitting: 0)
        mover.take_turn()
        mover.switch_off()
        net.wait(10)
        assert "You must update" in waiter.text
    for letters in net.letters.values():
        letters[:] = [(text, 0 if is_copy else at, is_copy) for text, at, is_copy in letters]
    assert waiter.reloaded().asked


# Requests


def test_a_finished_game_from_a_backup_uses_no_mailbox(net):
    host, _ = phones = by_mailbox(net)
    finish(net, phones)
    restored = net.phone().import_file(host.downloaded("back_up"))
    restored.open("#/")
    restored.open(host.route)
    assert restored.result and not restored.actions("live")


def test_a_deleted_game_is_not_listened_for(net):
    host, _ = by_mailbox(net)
    sitting_id = host.sitting.details.id
    host.open("#/saved")
    host.send("delete", sitting_id)
    assert not host.watching


def test_orders_given_in_ones_own_turn_wait_for_the_hand_over(net):
    phones = by_mailbox(net, WAR + "human,link")
    net.wait(60)
    mover, waiter = mover_and_waiter(phones)
    before = net.posts.total()
    mover.app.page.set_order("advance", True)
    net.wait(60)
    assert net.posts.total() == before
    mover.take_turn()
    assert waiter.sitting.players[mover.sitting.local_seats[0]].orders["advance"]


@pytest.mark.soak
def test_a_player_by_link_keeps_up_with_two_by_mailbox_and_lengthens_no_letter(net):
    host = net.phone(WAR + "human,link,link")
    seats, invitation = host.sitting.details.seats_of("link"), host.open_mailbox()
    guest, by_link = net.phone().accept(invitation, seats[0]), net.phone()
    by_link.open(invitation)
    by_link.tap(f"sit:{seats[1]}")
    by_link.tap("close")
    for _ in range(12):
        if host.sitting.game.to_act == seats[1]:
            by_link.open(host.link_for(seats[1]))
            by_link.take_turn()
            guest.open(by_link.link_for(seats[0]))
        else:
            one_turn([host, guest])
        net.wait(20)
        assert agree([host, guest])
    last = messages.compose(host.sitting, "")
    assert last.at - len(last.moves) >= last.sent[seats[1]][-1][0] > 0
    assert not by_link.actions("live")
