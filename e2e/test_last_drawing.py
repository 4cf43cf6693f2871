"""A resumed game is on screen before Python, and is never stale."""

import random

from e2e.driver import HOOKS

_HOLD_PYTHON = """if (sessionStorage.hold) {
  const instantiate = WebAssembly.instantiateStreaming;
  const released = new Promise((done) => (window.release = done));
  WebAssembly.instantiateStreaming = (...args) => {
    window.isHeld = true;
    return released.then(() => instantiate(...args));
  };
}"""
_SCROLL = "document.querySelector('.pane').scrollLeft"


def restart(player, route=None):
    """Leaves Python waiting to start. Returns whether a table is drawn all the same."""
    page = player.page
    page.evaluate("sessionStorage.hold = 'yes'")
    page.evaluate("(route) => history.replaceState(null, '', route ?? location.hash)", route)
    page.reload()
    page.wait_for_function("window.isHeld")
    return bool(page.query_selector("[data-decisions]"))


def release(player):
    player.page.evaluate("release()")
    return player.ready()


def test_the_last_drawing_pans_keeps_a_tap_and_is_never_stale(new_player):
    phone = new_player(offline=True)
    phone.context.add_init_script(_HOLD_PYTHON)
    phone.start("strategy-battle", "ride-out-from-helms-deep", seats="human,normal")
    phone.saved_for_offline().play(2)
    before, page = phone.decisions, phone.page
    key = "hornburg:game:" + page.url.rpartition("/")[2]
    older = page.evaluate("(key) => localStorage[key]", key)

    assert not restart(phone, "#/")
    phone.tap(".resume")
    page.wait_for_selector(f"html[data-last-drawing] [data-decisions='{before}']")
    start = page.evaluate(_SCROLL)
    touch = phone.context.new_cdp_session(page)
    for n, x in enumerate([200, 220, 240, 260, 260]):
        finger = {"type": "touchMove" if n else "touchStart", "touchPoints": [{"x": x, "y": 300}]}
        touch.send("Input.dispatchTouchEvent", finger)
        page.wait_for_timeout(100)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(300)
    panned = page.evaluate(_SCROLL)
    assert panned < start
    phone.tap("[data-tap^='sheet:menu']")
    page.get_by_text("Your tap is kept").wait_for()
    phone.shot("last-drawing")
    release(phone).page.wait_for_selector("#sheet-menu")
    assert page.evaluate(_SCROLL) == panned
    phone.press("Close")

    later = phone.play(2).decisions
    assert restart(phone)
    assert phone.decisions == later
    dice = random.Random(1)
    while not page.query_selector(".kept-tap"):
        phone.tap_any(dice, HOOKS)
    drawn = page.inner_html("#app")
    assert release(phone).page.inner_html("#app") != drawn
    assert not page.query_selector(".kept-tap")

    phone.wait().open("#/about")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert restart(phone, "#/continue")
    page.evaluate("([key, text]) => { localStorage[key] = text }", [key, older])
    assert not restart(phone)
    assert release(phone).decisions == before


def test_a_first_visit_saves_the_open_game_first_and_says_what_is_ready(new_player, host):
    [last] = host.folder.glob("static/wheels/*helms_deep_cards*")
    host.missing = (last.name,)
    phone = new_player(offline=True).start("two-towers", "helms-deep", seats="human")
    phone.page.wait_for_selector("html[data-offline=failed]", state="attached")
    notes = phone.open().page.locator("a.game:has-text('Ready offline') h2").all_inner_texts()
    assert len(notes) == 1
    assert "two towers" in notes[0].lower()
    phone.shot("partly-offline")
    host.stop()
    assert phone.reload().open("#/continue").wait().decisions >= 0
    phone.errors.clear()
