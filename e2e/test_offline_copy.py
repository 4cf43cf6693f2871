"""The app says that it is ready offline only when it is, whatever has happened to its caches."""

import re
import shutil

import pytest

from e2e.hosting import SITE
from e2e.test_app import GAME
from e2e.test_snapshot import is_from_snapshot

_DELETE_CACHES = "async () => { for (const it of await caches.keys()) await caches.delete(it) }"
_CACHED = """async () => {
  const name = (await caches.keys()).find((it) => it.includes("precache"));
  return (await (await caches.open(name)).keys()).map((it) => it.url).join();
}"""


def come_back(player):
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def wait_until(player, state):
    player.page.wait_for_selector(f"html[data-offline={state}]", state="attached")


def publish_a_release(host, folder):
    """A site in which the card game's wheel has a new name. Returns its old one."""
    shutil.copytree(SITE, folder, copy_function=shutil.copyfile)
    [wheel] = folder.glob("static/wheels/*helms_deep_cards*")
    renamed = wheel.rename(wheel.with_name(wheel.name.replace("-py3", "2-py3")))
    release = re.search(r'"release": "(\w+)"', (folder / "index.html").read_text("utf-8"))[1]
    entry = 'url:"index.html",revision:"'
    for path in (folder / "index.html", folder / "sw.js"):
        text = path.read_text("utf-8").replace(wheel.name, renamed.name)
        path.write_text(text.replace(release, "second").replace(entry, entry + "2"), "utf-8")
    host.folder = folder
    return wheel.name


def test_deleted_caches_are_noticed_and_mended(new_player, host):
    phone = new_player(offline=True).open().saved_for_offline()
    phone.page.evaluate(_DELETE_CACHES)
    host.missing = ("licences.html",)
    come_back(phone)
    wait_until(phone, "failed")
    assert "Ready to play offline" not in phone.text

    host.missing = ()
    come_back(phone)
    phone.saved_for_offline().page.evaluate(_DELETE_CACHES)
    phone.reload().saved_for_offline()
    host.stop()
    assert is_from_snapshot(phone.reload().saved_for_offline())
    assert phone.start(*GAME, seats="normal,human").decisions == 1

    phone.page.evaluate(_DELETE_CACHES)
    come_back(phone)
    wait_until(phone, "failed")
    phone.errors.clear()


@pytest.mark.soak
def test_caches_deleted_after_a_release_are_filled_from_that_release(new_player, host, tmp_path):
    phone = new_player(offline=True).open().saved_for_offline()
    phone.page.evaluate(_DELETE_CACHES)
    publish_a_release(host, tmp_path / "site")
    come_back(phone)
    phone.page.wait_for_selector("#app >> text=A new version")
    phone.saved_for_offline()
    host.stop()
    assert phone.reload().page.evaluate("hornburgPaths.release") == "second"
    assert phone.start(*GAME, seats="normal,human").decisions == 1


@pytest.mark.soak
def test_an_update_in_one_tab_leaves_the_other_its_files(new_player, host, tmp_path):
    phone = new_player(offline=True).open().saved_for_offline()
    old_tab, new_tab = phone.page, phone.new_tab()
    phone.page = new_tab
    phone.open().saved_for_offline()
    old_wheel = publish_a_release(host, tmp_path / "site")
    come_back(phone)
    with new_tab.expect_navigation():
        phone.press("Update")
    phone.ready().saved_for_offline()
    assert "A new version" not in phone.text
    host.stop()

    phone.page = old_tab
    old_tab.bring_to_front()
    old_tab.wait_for_selector("#app >> text=A new version")
    assert phone.start(*GAME, seats="normal,human").decisions == 1
    assert old_tab.evaluate("hornburgPaths.release") != "second"

    old_tab.close()
    phone.page = new_tab
    assert old_wheel not in phone.reload().saved_for_offline().page.evaluate(_CACHED)
