"""The app in Chromium, against the stock page, both at 4x CPU throttle."""

import gzip
import json
import random
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page

import hornburg
from e2e.driver import PHONE, Player
from e2e.hosting import ROOT, SITE, Host
from hornburg.table.library import Library
from hornburg.table.sitting import Sitting
from tools.bench.cases import MID_GAMES, RIDE, SIEGE
from tools.bench.report import heading, line
from tools.bench.stock import build_stock

THROTTLE = 4
RUNS = 5
TAPS = 100

MEMORY_CASES = (("helms-deep-cards", False), ("war-of-the-ring", False), ("war-of-the-ring", True))

_NOTE_READY = """new MutationObserver(() => {
  const { app, lastDrawing } = document.documentElement.dataset;
  if (app === "ready") window.readyAt ??= performance.now();
  if (app !== "ready" && lastDrawing === undefined) return;
  // In the frame after next, the table has been laid out and painted.
  const note = () => (window.shownAt ??= performance.now());
  requestAnimationFrame(() => requestAnimationFrame(note));
}).observe(document, { attributeFilter: ["data-app", "data-last-drawing"], subtree: true })"""

# From the start of the tap's event until the new drawing has been laid out.
TIME_TAPS = """() => {
  let start;
  window.taps = [];
  for (const type of ["pointerup", "click"]) {
    addEventListener(type, () => (start = performance.now()), true);
  }
  // A group order's feedback is the busy ring.
  new MutationObserver(() => {
    if (!("busy" in document.documentElement.dataset)) return;
    document.body.getBoundingClientRect();
    taps.push(performance.now() - start);
  }).observe(document.documentElement, { attributeFilter: ["data-busy"] });
  const { draw } = hornburgPage;
  hornburgPage.draw = (...drawing) => {
    draw(...drawing);
    if (!["pointerup", "click"].includes(window.event?.type)) return;
    document.body.getBoundingClientRect();
    taps.push(performance.now() - start);
  };
}"""

_PLAY_ON = """async ([route, wanted]) => {
  const count = () => Number(document.querySelector("[data-decisions]")?.dataset.decisions ?? 0);
  for (let earlier = 0, start = count(); earlier + count() - start < wanted; ) {
    if (document.querySelector("#result")) {
      earlier += count();
      location.hash = route;
      await new Promise((done) => setTimeout(done, 300));
    }
    const hooks = document.querySelectorAll("[data-choice], [data-advance]");
    const hook = hooks[Math.floor(Math.random() * hooks.length)];
    hook?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    await new Promise((done) => setTimeout(done));
  }
}"""


@contextmanager
def visitor(browser: Browser, stock: bool = False, **settings: Any) -> Iterator[Any]:
    host = Host(build_stock(ROOT / "build" / "stock") if stock else SITE, compress=True)
    player = Player(browser, host, PHONE, **settings)
    player.context.add_init_script(_NOTE_READY)
    player.context.set_default_timeout(300_000)
    try:
        yield player
    finally:
        player.context.close()
        host.stop()


def throttle(page: Page, network: bool = False) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    if network:
        link = {"latency": 80, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **link})


def start_up(player: Any, route: str = "", network: bool = False) -> tuple[float, float]:
    """Seconds from navigation, in a new tab, until a table is shown, and until it answers taps."""
    page = player.new_tab()
    throttle(page, network)
    page.goto(player.host.url + route, wait_until="commit")
    page.wait_for_function("window.readyAt && window.shownAt", polling=250)
    seconds = page.evaluate("shownAt") / 1000, page.evaluate("readyAt") / 1000
    assert not route or page.query_selector("[data-decisions]"), "no game was drawn"
    page.close()
    return seconds


def store(player: Any, sitting: Sitting) -> str:
    """Puts a game into storage, and returns its route."""
    sitting.details.seen[sitting.game.seats[0]] = sitting.game.decisions - 1
    records = {f"hornburg:{key}": text for key, text in Library.records(sitting).items()}
    player.page.evaluate(
        "(text) => { Object.assign(localStorage, JSON.parse(text)) }", json.dumps(records)
    )
    return f"#/game/{sitting.details.id}"


def starting(browser: Browser) -> None:
    heading("Warm start to a resumed game, as a multiple of the stock page's")
    with visitor(browser, True, offline=True) as stock, visitor(browser, offline=True) as app:
        stock.page.goto(stock.host.url)
        stock.page.evaluate("navigator.serviceWorker.register('sw.js')")
        stock.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        app.open().saved_for_offline()
        routes = {case: store(app, case.mid_game()) for case in MID_GAMES}
        for (game_id, *_), route in routes.items():
            app.open(route).page.wait_for_selector(f".{game_id} [data-decisions]")
            app.with_snapshot_of(game_id)
        for player in (stock, app):
            player.page.goto("about:blank")
            player.page.close()
        start_up(stock)
        rounds = [
            [start_up(stock), *(start_up(app, it) for it in routes.values())] for _ in range(RUNS)
        ]
    (_, theirs), *times = (map(median, zip(*it, strict=True)) for it in zip(*rounds, strict=True))
    for case, (shown, ready) in zip(routes, times, strict=True):
        line(case.name, shown / theirs, f"on screen in {shown:.2f} s", most=0.1)
        line("  answers taps", ready / theirs, f"{ready:.1f} s against {theirs:.1f} s", most=0.4)


def first_visit(browser: Browser) -> None:
    heading("First visit at 10 Mbit/s, to a playable game, as a multiple of the stock page's")

    def cold(route: str) -> float:
        with visitor(browser, stock=not route, offline=True) as player:
            return start_up(player, route, network=True)[1]

    routes = [f"#/new/{it}/?seed=3&seats=human,human" for it in list(hornburg.catalog())[:2]]
    theirs, *ours = map(
        median, zip(*([cold(it) for it in ["", *routes]] for _ in range(RUNS)), strict=True)
    )
    for route, seconds in zip(routes, ours, strict=True):
        line(
            route.split("/")[2],
            seconds / theirs,
            f"{seconds:.1f} s against {theirs:.1f} s",
            most=0.55,
        )
    size = sum(len(gzip.compress(it.read_bytes(), 6)) for it in SITE.rglob("*") if it.is_file())
    line("the whole offline download, MB gzipped", size / 1e6, most=10)


def redraw(browser: Browser) -> float:
    with visitor(browser, stock=True) as stock:
        stock.page.goto(stock.host.url)
        stock.page.wait_for_function("window.readyAt")
        throttle(stock.page)
        times: list[float] = [stock.page.evaluate(f"redraw({shift})") for shift in range(41)]
    return median(times)


def tapping(browser: Browser) -> None:
    heading("From a tap to the updated screen, 95th percentile, in redraws")
    for case in MID_GAMES:
        before = redraw(browser)
        with visitor(browser, speed="fast") as app:
            app.open(store(app.open(), case.mid_game())).wait()
            app.page.wait_for_timeout(3000)
            app.page.evaluate(TIME_TAPS)
            throttle(app.page)
            dice = random.Random(1)
            while app.page.evaluate("taps.length") < TAPS:
                if app.page.query_selector("#result"):
                    app.start(case.game, case.scenario, ",".join(case.seats), **case.options)
                app.wait().tap_any(dice)
            taps = app.page.evaluate("taps")
        slow, unit = quantiles(taps, n=20)[-1], (before + redraw(browser)) / 2
        detail = f"{slow:.0f} ms, median {median(taps):.0f} ms; a redraw is {unit:.0f} ms"
        line(case.name, slow / unit, detail, most=3 if case in (RIDE, SIEGE) else 2)


def renderer_memory(browser: Browser, page: Page) -> float:
    """The largest renderer's proportional set size in MB, which holds its worker's too."""
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(3000)
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    rollups = [
        Path(f"/proc/{it['id']}/smaps_rollup") for it in processes if it["type"] == "renderer"
    ]
    return max(int(re.findall(r"\nPss: +(\d+)", it.read_text())[0]) for it in rollups) / 1024


def memory(browser: Browser) -> None:
    heading("Renderer memory with the worker, as a multiple of the stock page's")
    if not Path("/proc/self/smaps_rollup").exists():
        print("  It is read from /proc, so it needs Linux.")
        return
    with visitor(browser, stock=True) as stock:
        stock.page.goto(stock.host.url)
        stock.page.wait_for_function("window.readyAt")
        theirs = renderer_memory(browser, stock.page)
    for game_id, later_visit in MEMORY_CASES:
        route = f"#/new/{game_id}/standard?seats=human,normal"
        with visitor(browser, offline=later_visit) as app:
            if later_visit:
                app.open().saved_for_offline().page.close()
                app.page = app.new_tab()
            app.open(route)
            sizes = []
            for decisions in (500, 2000):
                app.page.evaluate(_PLAY_ON, [route, decisions])
                sizes.append(renderer_memory(browser, app.page))
        name = game_id + ", from the snapshot" * later_visit
        line(name, sizes[0] / theirs, f"{sizes[0]:.0f} MB against {theirs:.0f} MB", most=1.6)
        line("  after 2,000 more decisions", sizes[1] / theirs, f"{sizes[1]:.0f} MB", most=1.6)
