"""Whether panning and a scene keep up with the display, over the largest table."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from statistics import median

from playwright.sync_api import Browser, Page

from tools.bench.cases import SIEGE
from tools.bench.page import store, throttle, visitor
from tools.bench.report import heading, line

RUNS = 3
SCENE_MILLISECONDS = 3000
#: A finger crosses most of a phone and comes back, in so many steps of so many pixels.
_STEPS, _STEP = 40, (6, 4)

_COUNT_FRAMES = """() => {
  const times = (window.frameTimes = [performance.now()]);
  const note = () => {
    times.push(performance.now());
    if (window.frameTimes === times) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
_STOP_COUNTING = "() => [[...frameTimes, performance.now()], (window.frameTimes = null)][0]"
_PLACE = """() => {
  const { x, y } = document.querySelector(".viewport .world").getBoundingClientRect();
  return [x, y];
}"""


def gaps(page: Page, action: Callable[[], None]) -> list[float]:
    """The milliseconds until the first frame, from each to the next, and after the last."""
    page.evaluate(_COUNT_FRAMES)
    action()
    return [later - earlier for earlier, later in pairwise(page.evaluate(_STOP_COUNTING))]


def pan(page: Page) -> None:
    session, box = page.context.new_cdp_session(page), page.locator("#board").bounding_box()
    assert box
    places = []
    for way in (1, -1):
        steps = range(-way * _STEPS // 2, way * _STEPS // 2, way)
        for n in steps:
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            finger = {"x": x + n * _STEP[0], "y": y + n * _STEP[1]}
            kind = "touchStart" if n == steps[0] else "touchMove"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        places.append(page.evaluate(_PLACE))
    assert places[0] != places[1], "the table did not move"


def frame_rates(browser: Browser) -> None:
    heading("Frames a second in the Siege, as a share of the display's")
    runs: dict[str, list[list[float]]] = {"panning": [], "the opening scene": []}
    with visitor(browser, speed="normal") as app:
        page = app.page
        refresh = median(gaps(page, partial(page.wait_for_timeout, 1000)))
        app.open(store(app.open(), SIEGE.mid_game())).wait()
        page.wait_for_timeout(3000)
        throttle(page)
        for _ in range(RUNS):
            runs["panning"].append(gaps(page, partial(pan, page)))
        for _ in range(RUNS):
            app.press("Menu")
            app.tap("[data-tap^=opening]")
            page.wait_for_selector(".cutscene", state="attached")
            watch = partial(page.wait_for_timeout, SCENE_MILLISECONDS)
            runs["the opening scene"].append(gaps(page, watch))
            app.tap(".cutscene button")
    for name, each in runs.items():
        rate = median(1000 * (len(it) - 1) / sum(it) for it in each)
        detail = f"{rate:.0f} of {1000 / refresh:.0f}; longest wait {max(map(max, each)):.0f} ms"
        line(name, rate * refresh / 1000, detail, least=0.9)
