"""The longest wait for the computer: all of Evil's moves in a turn of the Siege."""

from statistics import mean
from typing import Any

from playwright.sync_api import Browser

import hornburg
from tools.bench.cases import SIEGE
from tools.bench.page import THROTTLE, redraw, store, throttle, visitor
from tools.bench.report import heading, line

PHASES = 3

# The worker's time is counted from a request to its answer. A hint has started the worker.
_TIME_PHASE = """() => new Promise((done) => {
  const { think, draw } = hornburgPage;
  let inWorker = 0;
  hornburgPage.think = (game, request, answer) => {
    const asked = performance.now();
    think(game, request, (reply) => ((inWorker += performance.now() - asked), answer(reply)));
  };
  hornburgPage.draw = (...drawing) => {
    draw(...drawing);
    if (document.querySelector(".phases [aria-current]").textContent !== "Move") {
      done([performance.now() - start, inWorker]);
    }
  };
  const end = document.getElementById("app").appendChild(document.createElement("button"));
  end.dataset.choice = "end";
  const start = performance.now();
  end.click();
})"""


def move_phase(browser: Browser) -> None:
    heading("The computer's Move Phase in the Siege, without animation, in redraws")
    sitting = SIEGE.begin()
    game: Any = sitting.game
    computer, before = hornburg.opponent("normal", 3), redraw(browser)
    times: list[float] = []
    while len(times) < PHASES:
        last = game.asking == ("sbg.activate", "good") and len(game.answers()) == 2
        if last and game.priority == "good" and game.phase == "move" and not game.called:
            with visitor(browser, speed="instant") as app:
                app.open(store(app.open(), sitting)).wait().press("Hint")
                app.page.wait_for_selector("[aria-busy=true]", state="detached")
                throttle(app.page)
                whole, in_worker = app.page.evaluate(_TIME_PHASE)
            times.append(whole + (THROTTLE - 1) * in_worker)
        sitting.play(computer.pick(game))
    unit = mean([before, redraw(browser)])
    each = ", ".join(f"{it / 1000:.1f}" for it in times)
    detail = f"{each} s; a redraw is {unit:.0f} ms"
    line(f"the mean of {PHASES} phases", mean(times) / unit, detail, most=100)
