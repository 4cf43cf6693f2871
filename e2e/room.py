"""A game in one room, through a fake camera. Run only by `test_room.py`, in a namespace."""

import random
import re
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from e2e.driver import PHONE, TABLET, Player
from e2e.hosting import Host
from e2e.together import next_to_play, play_turns, take_turn
from tools.chromium import launch

WIDTH, HEIGHT, SQUARE = 640, 480, 6


class Camera:
    """The film that a browser's fake camera shows. Chromium reads each frame from the file anew."""

    def __init__(self, folder):
        self.path = Path(folder) / "camera.y4m"
        self.path.touch()
        self._write(bytearray([200]) * (WIDTH * HEIGHT))
        self.flags = (
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream",
            f"--use-file-for-fake-video-capture={self.path}",
        )

    def _write(self, light):
        head = f"YUV4MPEG2 W{WIDTH} H{HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
        with self.path.open("r+b") as film:
            film.write(head + light + bytes([128]) * (WIDTH * HEIGHT // 2))

    def point_at(self, player):
        light = bytearray([200]) * (WIDTH * HEIGHT)
        for x, y in re.findall(r"M(\d+) (\d+)", player.page.get_attribute("svg.qr path", "d")):
            for row in range(SQUARE):
                start = (40 + int(y) * SQUARE + row) * WIDTH + 120 + int(x) * SQUARE
                light[start : start + SQUARE] = bytes([30]) * SQUARE
        self._write(light)


def show_code(host):
    host.tap("[data-tap^='sheet:together']")
    host.tap(".way[data-tap^=pair]")


def pair(camera, host, guest, shots=""):
    show_code(host)
    camera.point_at(host)
    if shots:
        host.shot(f"{shots}-host")
    guest.open("#/").press("Join a game in this room")
    camera.point_at(guest)
    if shots:
        guest.shot(f"{shots}-guest")
    host.press("Done")


def network(state):
    """While it is down every UDP packet is lost. The app's own files still come."""
    change = "add" if state == "down" else "del"
    subprocess.run(["ip", "rule", change, "pref", "1", "ipproto", "udp", "unreachable"], check=True)


def with_an_outage_and_a_reload(new_player, camera):
    players = host, guest = [new_player(TABLET), new_player(PHONE)]
    host.start("helms-deep-cards", "standard", seats="human,link", seed=13)
    pair(camera, host, guest, "pairing")
    guest.tap("[data-advance][data-tap^=sit]")
    play_turns(players, 2)

    mover = next_to_play(players)
    network("down")
    take_turn(mover, random.Random(1))
    mover.page.get_by_text("Out of reach").first.wait_for()
    network("up")
    play_turns(players, 2)

    guest.reload()
    host.page.wait_for_selector(".company[data-here=none]")
    pair(camera, host, guest)
    guest.page.wait_for_selector(".company[data-here=all]")
    play_turns(players, 2)
    assert host.decisions == guest.decisions >= 6

    # The same two devices pair again for another game.
    host.start("helms-deep-board", "first-skirmish", seats="human,link")
    pair(camera, host, guest)
    guest.tap("[data-advance][data-tap^=sit]")
    play_turns(players, 2)


def with_four_devices_and_a_network_that_refuses(new_player, camera):
    host = new_player(TABLET).start("war-of-the-ring", "", seats="human,link,link,link")
    players = [host, *(new_player(PHONE) for _ in range(3))]
    show_code(host)
    camera.point_at(host)
    players[1].open("#/join").page.wait_for_selector("svg.qr")
    network("down")
    camera.point_at(players[1])
    host.page.get_by_text("does not let the devices reach").first.wait_for()
    host.page.get_by_role("button", name="Use a mailbox instead").wait_for()
    host.shot("pairing-blocked")
    host.press("Close")
    network("up")
    for guest, seat in zip(players[1:], ("rohan", "witch-king", "saruman"), strict=True):
        pair(camera, host, guest)
        guest.tap(f"[data-tap='sit:{seat}']")
    play_turns(players, 16)
    for it in players:
        it.page.wait_for_selector(".company[data-here=all]")


def run(scenario):
    names = {name for _, name in socket.if_nameindex()}
    assert "hornburg0" in names, "WebRTC is tried only in a network namespace of its own"
    site, players = Host(), []
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        camera = Camera(folder)
        browser = launch(playwright, *camera.flags)

        def new_player(size):
            players.append(Player(browser, site, size))
            return players[-1]

        try:
            scenario(new_player, camera)
        except BaseException:
            for n, it in enumerate(players):
                it.shot(f"failure-{n}")
            raise
        assert not [error for it in players for error in it.errors]


if __name__ == "__main__":
    run(globals()[sys.argv[1]])
