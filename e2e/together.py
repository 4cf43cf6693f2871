"""Several people, each with a browser profile of their own, at one game."""

import random
import time

from e2e.driver import HOOKS

ASKED = f"html:not([data-busy]) :is({HOOKS})"


def use_server(player, mailbox):
    player.allowed = mailbox.url
    player.open("#/settings").page.fill("#field-server-", mailbox.url)
    return player


def invite(host, mailbox, game, scenario="", seats="human,link", seed=1):
    use_server(host, mailbox).start(game, scenario, seats=seats, seed=seed)
    host.tap("[data-tap^='sheet:together']")
    host.tap(".way[data-tap^='sheet:mailbox']")
    host.press("Use the mailbox")
    invitation = host.page.input_value("#link")
    host.press("Close")
    return invitation


def accept(guest, mailbox, invitation, seat=""):
    guest.allowed = mailbox.url
    guest.open(invitation).tap(f"[data-tap^='sit:{seat}']")
    guest.press("Use the mailbox")
    return guest


def is_asked(player):
    return player.page.query_selector(ASKED) is not None


def next_to_play(players, patience=90):
    """None once the game is over for all."""
    stop = time.monotonic() + patience
    while time.monotonic() < stop:
        if all(it.result for it in players):
            return None
        if asked := [it for it in players if is_asked(it)]:
            return asked[0]
        players[0].page.wait_for_timeout(20)
    raise AssertionError([it.text[-200:] for it in players])


def take_turn(player, dice):
    """At least one decision. A hook may vanish for a moment, as after skipping a scene."""
    before, stop = player.decisions, time.monotonic() + 60
    while is_asked(player) or (player.decisions == before and not player.result):
        assert player.decisions > before or time.monotonic() < stop, player.text[-200:]
        player.tap_any(dice)


def play_turns(players, turns, seed=1):
    dice = random.Random(seed)
    for _ in range(turns):
        if player := next_to_play(players):
            take_turn(player, dice)
    next_to_play(players)
    for it in players:
        it.page.wait_for_selector(f'[data-decisions="{max(it.decisions for it in players)}"]')
