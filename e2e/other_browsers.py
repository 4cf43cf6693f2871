"""`make browsers`: start, play, open links and reload offline, in Firefox and WebKit.

On Debian it needs `firefox-esr webkit2gtk-driver xvfb xauth dbus-x11`, and geckodriver on the PATH.
"""

import glob
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import JavascriptException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait

import hornburg
from e2e.driver import AIM, HOOKS
from e2e.hosting import Host
from hornburg.opponents.autoplay import Player
from hornburg.table.links import game_link
from hornburg.table.sitting import Sitting

_STATE = """const { decisions, turn, result } = document.querySelector("[data-decisions]").dataset;
return [Number(decisions), Number(turn), result, !!document.querySelector("#sheet-fault")];"""
_NOTE_POINTER = (
    """addEventListener("pointerdown", (it) => (window.pointer = it.pointerType), true)"""
)

# Objects are frozen only when a snapshot is taken. page.js's hook puts the working folder last.
_MARK_SNAPSHOT = """const tag = Object.assign(document.createElement("script"), {type: "py"});
tag.textContent = `import gc, js, sys
js.document.body.dataset.frozen = gc.get_freeze_count()
js.document.body.dataset.lastPath = sys.path[-1]`;
document.body.append(tag);"""


def needed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"{names[0]} is not installed. {__doc__.splitlines()[-1]}")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(needed("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [needed("xvfb-run"), "-a", needed("dbus-run-session"), needed("WebKitWebDriver")]
    server = subprocess.Popen(
        [*command, "--host=127.0.0.1", f"--port={port}"],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        # With no graphics card, its emulated one takes seconds for each frame of a battle.
        env=os.environ
        | {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = needed(
        "MiniBrowser", *glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")
    )
    options.add_argument("--automation")
    # Its driver can wait for ever on a page that a service worker has served.
    options.page_load_strategy = "none"

    def listening(_):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        WebDriverWait(None, 60).until(listening)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield driver
    finally:
        os.killpg(server.pid, signal.SIGTERM)


def wait_for(driver, selector):
    found = "return document.querySelector(arguments[0]) !== null"
    WebDriverWait(driver, 300, ignored_exceptions=[JavascriptException]).until(
        lambda it: it.execute_script(found, selector), selector
    )


def tap(driver, selector, dice):
    """A real finger, as far as the browser's driver has one, where a random hook is drawn."""
    aim = [selector, dice.random(), dice.random() < 0.7]
    point = driver.execute_script(f"return ({AIM})(arguments[0])", aim)
    if point:
        finger = ActionBuilder(driver, mouse=PointerInput("touch", "finger"), duration=0)
        finger.pointer_action.move_to_location(*map(round, point)).pointer_down().pointer_up()
        finger.perform()


def play(driver, decisions=0, turns=0):
    """Until so many more decisions are made and so many more turns have begun."""
    dice, start = random.Random(1), driver.execute_script(_STATE)
    for _ in range(3000):
        decided, turn, result, fault = driver.execute_script(_STATE)
        assert not fault, "the app reported a fault"
        if result or (decided >= start[0] + decisions and turn >= start[1] + turns):
            return
        tap(driver, HOOKS, dice)
        time.sleep(0.05)
    raise AssertionError("the game does not move on")


def link_to(game_id, address):
    """A link from the computer's opponent, a few decisions in."""
    seats = hornburg.new_game(game_id).seats
    sitting = Sitting.begin(game_id, None, {}, [Player() for _ in seats], seed=2)
    while sitting.game.decisions < 10:
        sitting.decide(hornburg.opponent("normal", 2).pick(sitting.game))
    for seat in set(seats) - {sitting.game.to_act}:
        sitting.players[seat].kind = "easy"
    return game_link(sitting, sitting.game.to_act, address)


def check(driver, host):
    driver.set_window_size(500, 900)
    driver.get(f"{host.url}#/new/helms-deep-cards/standard?seed=3&seats=human,normal")
    wait_for(driver, "html[data-offline=ready] [data-decisions]")
    driver.execute_script(_NOTE_POINTER)
    play(driver, decisions=4)
    # WebKit has no disk cache under automation, so its service worker fetches each file again.
    for_the_page = host.sent[: host.sent.index("sw.js")]
    assert len(for_the_page) == len(set(for_the_page)), f"fetched twice: {sorted(for_the_page)}"
    driver.execute_script(_MARK_SNAPSHOT)
    wait_for(driver, "body[data-last-path='']")
    yield f"starts and plays by {driver.execute_script('return pointer')}, fetching no file twice"
    host.stop()
    # WebDriver's own refresh is a forced reload, which goes round the service worker.
    driver.execute_script("document.documentElement.dataset.app = 'gone'; location.reload()")
    wait_for(driver, "html[data-app=ready] [data-decisions]")
    play(driver, decisions=4)
    driver.execute_script(_MARK_SNAPSHOT)
    wait_for(driver, "body[data-frozen]:not([data-frozen='0'])")
    yield "reloads offline, from the snapshot, and plays on"
    for game_id in hornburg.catalog():
        driver.execute_script("location.href = arguments[0]", link_to(game_id, host.url))
        wait_for(driver, f".{game_id} [data-tap^=sit]")
        driver.execute_script("document.querySelector('[data-tap^=sit]').click()")
        wait_for(driver, f".{game_id} [data-decisions]")
        play(driver, decisions=6, turns=1)
        yield f"opens a link of {game_id} and plays into the next turn"


def main():
    for browser in (webkit, firefox):
        with browser() as driver:
            for passed in check(driver, Host()):
                print(f"{browser.__name__}: {passed}", flush=True)


if __name__ == "__main__":
    main()
