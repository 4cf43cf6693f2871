"""Play through a mailbox on loopback. With `ntfy` on the PATH, or in $NTFY, that is the server."""

import random
import subprocess
from urllib.request import Request, urlopen

import pytest

from e2e.hosting import ROOT
from e2e.mailbox import mailbox_server
from e2e.together import accept, invite, next_to_play, play_turns, take_turn


@pytest.fixture
def mailbox(tmp_path):
    server = mailbox_server(tmp_path)
    yield server
    server.stop()


def friends_at(new_player, mailbox, game, **how):
    host = new_player()
    invitation = invite(host, mailbox, game, **how)
    return [host, accept(new_player(), mailbox, invitation)]


def test_an_invitation_leads_to_the_same_topic_and_key_in_every_release():
    script = """import { keysOf, unseal } from "./static/js/live/seal.js";
const { topic, key } = await keysOf("AAECAwQFBgcICQoLDA0ODw");
console.log(topic, await unseal(key, process.argv[1]));"""
    letter = "DgwAgYjhLDAWXwUJx+fdw5Ey4764MpaXX9cYS+3Z1R5VUAgV+tWr3BUsRA=="
    printed = subprocess.check_output(
        ["node", "--input-type=module", "-e", script, letter], cwd=ROOT
    )
    assert printed.decode().strip() == "4d1306b5cb3a4b098a147a2367dfd347 Forth Eorlingas"


def lose_the_server(players, mailbox, words, burst=None):
    """The player is told, is offered a link, and does nothing. The move goes when it can."""
    mover = next_to_play(players)
    mailbox.stop()
    if burst:
        mailbox.start(burst)
        for _ in range(burst):
            urlopen(Request(f"{mailbox.url}/another-topic", b"x"))
    take_turn(mover, random.Random(1))
    mover.page.get_by_text(words).first.wait_for()
    mover.page.get_by_role("button", name="Send a link").wait_for()
    if burst:
        mailbox.stop()
    mailbox.start()
    play_turns(players, 2)


def test_a_game_by_mailbox_is_sealed_and_outlasts_a_reload_and_a_dead_server(new_player, mailbox):
    players = host, guest = friends_at(new_player, mailbox, "helms-deep-cards", seed=13)
    posts = []
    host.context.on("request", lambda it: it.method == "POST" and posts.append(it))
    play_turns(players, 2)
    assert not any(
        "helms" in it.url + it.post_data or "referer" in it.all_headers() for it in posts
    )
    topic, body = posts[-1].url.partition("?")[0], posts[-1].post_data
    for forged in (body, body[:-8] + "AAAAAAAA", "hello"):
        urlopen(Request(topic, forged.encode()))
    route = guest.page.url
    guest.page.goto("about:blank")
    take_turn(next_to_play([host]), random.Random(1))
    guest.open("#/").page.get_by_text("Your turn").wait_for()
    guest.open(route)
    lose_the_server(players, mailbox, "does not answer")
    assert host.decisions == guest.decisions >= 6


@pytest.mark.soak
def test_a_whole_war_of_the_ring_by_mailbox(new_player, mailbox):
    players = friends_at(new_player, mailbox, "war-of-the-ring")
    play_turns(players, 10)
    players[0].reload()
    play_turns(players, 10)
    lose_the_server(players, mailbox, "does not answer")
    players[1].reload()
    lose_the_server(players, mailbox, "no more moves", burst=1)
    while not players[0].result:
        # Here both share one address's allowance, and play far faster than the app would post.
        mailbox.stop()
        mailbox.start(burst=1000)
        for it in players:
            it.reload()
        play_turns(players, 70)
    assert players[0].result == players[1].result


@pytest.mark.soak
def test_four_players_by_one_invitation(new_player, mailbox):
    host = new_player()
    invitation = invite(host, mailbox, "war-of-the-ring", seats="human,link,link,link")
    seats = ("rohan", "witch-king", "saruman")
    players = [host, *(accept(new_player(), mailbox, invitation, it) for it in seats)]
    play_turns(players, 24)
    for it in players:
        assert it.page.get_attribute(".company", "data-here") == "all"
