"""Starting, navigating and updating."""

import os
import shutil

import pytest

from e2e.hosting import SITE
from hornburg.opponents.autoplay import Player
from hornburg.table.library import Library
from hornburg.table.sitting import Sitting

GAME = ("helms-deep-cards", "standard")


def test_the_home_screen_paints_before_python_and_a_tap_on_it_is_honoured(phone, host):
    held = []
    phone.page.route("**/*.wasm", lambda route: held.append(route))
    phone.page.goto(host.url, wait_until="commit")
    phone.tap("a.game")
    assert phone.page.get_attribute("html", "data-app") == "loading"
    phone.page.unroute("**/*.wasm")
    phone.page.wait_for_selector(".seats")

    phone.press("Back")
    phone.page.wait_for_selector("html[data-offline=unavailable]", state="attached")
    assert "needs a connection" in phone.text


@pytest.mark.parametrize("missing", [".wasm", "none-any.whl", "core.js"])
def test_a_failed_start_says_why_and_can_be_tried_again(phone, host, missing):
    host.missing = (missing,)
    phone.page.goto(host.url)
    assert "could not be downloaded" in phone.page.inner_text("#notice-boot")
    host.missing = ()
    phone.press("Try again")
    phone.ready()
    assert phone.errors
    phone.errors.clear()


def test_back_closes_a_sheet_then_leaves_and_starts_nothing(phone):
    phone.open().start(*GAME, seats="human,human")
    table = phone.page.url
    phone.press("Menu")
    phone.page.go_back()
    phone.page.wait_for_selector("dialog", state="detached")
    assert phone.page.url == table

    phone.press("Menu")
    phone.press("Close")
    phone.page.go_back()
    phone.page.wait_for_selector(".resume")
    assert (
        phone.page.evaluate("Object.keys(localStorage).filter(it => it.includes(':game:')).length")
        == 1
    )
    assert phone.page.evaluate("Object.keys(localStorage).every(it => it.startsWith('hornburg:'))")


def publish_an_update(host, folder):
    """A site in which only the page's description has changed."""
    shutil.copytree(SITE, folder)
    page, worker = folder / "index.html", folder / "sw.js"
    page.write_text(page.read_text("utf-8").replace("Plays offline.", "Second edition."), "utf-8")
    entry = 'url:"index.html",revision:"'
    assert entry in worker.read_text()
    worker.write_text(worker.read_text().replace(entry, entry + "2"))
    for path in (page, worker):
        os.utime(path, (path.stat().st_mtime + 5,) * 2)
    host.folder = folder


def test_an_update_mid_game_is_offered_small_and_starts_offline(new_player, host, tmp_path):
    phone = new_player(offline=True).start(*GAME, seats="human,human").play(3)
    phone.saved_for_offline()
    phone.page.evaluate("caches.open('someone-elses-app').then(() => window.untouched = true)")
    publish_an_update(host, tmp_path / "site")
    host.sent.clear()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.page.wait_for_function("JSON.parse(hornburgPage.facts()).update")
    assert sorted(set(host.sent)) == ["index.html", "sw.js"]
    phone.play(2)
    assert phone.page.evaluate("window.untouched")

    phone.press("Leave the table")
    with phone.page.expect_navigation():
        phone.press("Update")
    phone.ready()
    host.stop()
    phone.reload().tap(".resume")
    assert "Second edition" in phone.page.get_attribute("meta[name=description]", "content")
    assert phone.wait().decisions == 5
    names = phone.page.evaluate("caches.keys()")
    kinds = sorted("-".join(it.split("-")[:2]) for it in names)
    assert kinds == ["hornburg-drawings", "hornburg-precache", "hornburg-snapshot", "someone-elses"]


_LIT_IN_SIGHT = """() => {
  const { top, bottom } = players.getBoundingClientRect();
  const lit = [...players.querySelectorAll("[data-choice], [data-advance]")];
  const boxes = lit.map((it) => it.getBoundingClientRect());
  return boxes.some((it) => it.top >= top && it.bottom <= bottom);
}"""


def test_a_table_that_scrolls_brings_a_lit_piece_into_sight(new_player):
    seats = [Player("human"), *[Player("easy")] * 3]
    sitting = Sitting.begin("two-towers", "journey-to-the-cross-roads", {"players": 4}, seats, 3)
    while sitting.game.asking[:2] != ("tt.commit", "player-1"):
        sitting.play(sitting.game.choices()[0].id)
    sitting.details.seen["player-1"] = sitting.game.decisions
    records = {f"hornburg:{key}": text for key, text in Library.records(sitting).items()}
    # So short that the heroes start partly out of sight.
    player = new_player((360, 526)).open()
    player.page.evaluate("(records) => { Object.assign(localStorage, records) }", records)
    player.open(f"#/game/{sitting.details.id}").wait()
    player.page.wait_for_function(_LIT_IN_SIGHT, timeout=5000)
    assert player.page.evaluate("players.scrollTop") > 0
