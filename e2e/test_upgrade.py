"""From the last release's site to this one, with everything under way. It needs git history."""

import io
import os
import random
import subprocess
import sys
import tarfile

import pytest

import hornburg
from e2e.hosting import ROOT, SITE
from e2e.test_helms_deep_board import touch
from e2e.test_links import take_turn

RELEASE = "898a51f"
BRUSHES = (
    ("Terrain", "Ladder", ["B6"]),
    ("Spaces", "Gates", ["E5"]),
    ("Spaces", "Target", ["E3"]),
    ("Rohirrim", "Éowyn", ["C5"]),
    ("Uruk-hai", "Uruk Archer", ["E8"]),
    ("Uruk-hai", "Berserker", ["D7", "F7"]),
)


def released_site():
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not (folder / "build" / "site" / "sw.js").exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        own = os.environ | {"PYTHONPATH": "py:."}
        subprocess.run([sys.executable, "-m", "tools.site"], cwd=folder, env=own, check=True)
    # Older than this build, or the host would answer that nothing has changed.
    for path in (folder / "build" / "site").rglob("*"):
        os.utime(path, (0, 0))
    return folder / "build" / "site"


def make_a_mission(phone):
    phone.open("#/tool/helms-deep-board/editor").press("New mission")
    phone.page.wait_for_selector("#draft")
    touch(phone, "A5", "E5", "I5")
    for tray, brush, spaces in BRUSHES:
        phone.press(tray)
        phone.press(brush)
        touch(phone, *spaces)
    assert "Ready to play" in phone.text
    phone.press("Story and settings")
    phone.page.get_by_label("Title").fill("Éowyn’s Stand")
    return phone.page.url


def begin_a_campaign_with_an_own_deck(phone):
    phone.open("#/setup/two-towers").press("Deck builder")
    phone.tap("a.tt-deck")
    phone.page.get_by_role("button", name="copy").first.tap()
    deck = phone.page.url
    phone.open("#/setup/two-towers").press("Campaign")
    phone.press("New campaign")
    phone.tap(".tt-deck")
    phone.tap("dialog .tt-deck")
    phone.press("Begin")
    log = phone.page.url
    phone.press("Play part 7")
    phone.wait().play(3)
    return deck, log


@pytest.mark.soak
def test_all_that_was_under_way_opens_and_plays_on_after_the_update(new_player, host):
    host.folder = released_site()
    phone, friend, games = new_player(offline=True), new_player(), {}
    for game in hornburg.catalog():
        phone.start(game, "", seats="human" if game == "two-towers" else "human,normal", seed=13)
        games[phone.page.url] = phone.play(4).wait().decisions
    mission = make_a_mission(phone)
    deck, log = begin_a_campaign_with_an_own_deck(phone)
    in_campaign = phone.decisions
    link = take_turn(phone.start("war-of-the-ring", "", seats="human,link"), random.Random(1))
    by_link, sent = phone.page.url, phone.decisions
    phone.open().saved_for_offline()

    host.folder = SITE
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_selector("#app >> text=A new version")
    with phone.page.expect_navigation():
        phone.press("Update")
    phone.ready().saved_for_offline()
    assert "Join a game in this room" in phone.text
    reply = take_turn(friend.join(link, sent), random.Random(1))
    host.stop()

    for address, decisions in games.items():
        phone.open(address).page.wait_for_selector(f'[data-decisions="{decisions}"]')
        assert phone.play(3).decisions > decisions
    assert phone.join(reply, friend.decisions).page.url == by_link
    assert phone.play(1).decisions > friend.decisions
    phone.open(log).press("Continue part 7")
    assert phone.wait().decisions == in_campaign
    phone.play(3)
    phone.open(deck).page.get_by_text("Legal").first.wait_for()
    phone.open(mission).press("Play")
    phone.press("Defend against the computer")
    assert "Éowyn’s Stand" in phone.wait().text
