"""The pages that list things, on a device that has kept a great many."""

import json
import random
from statistics import median

from playwright.sync_api import Browser

import hornburg
from hornburg.games.strategy_battle.armies.making import opponent
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.screen.decks.saved import SavedDeck
from hornburg.table.documents import Documents
from hornburg.table.library import Library
from hornburg.table.store import Records
from tools.bench.cases import Case
from tools.bench.page import TIME_TAPS, redraw, throttle, visitor
from tools.bench.report import heading, line

GAMES, DECKS, ROUNDS = 250, 100, 3

#: By the page that they start from, what is tapped in turn.
_WALKS = {
    "#/": {
        "Saved games": "a[href='#/saved']",
        "a saved game's menu": "[data-tap^='sheet:game']",
        "deleting it": "[data-tap^=delete]",
        "Home": "header a[href='#/']",
    },
    "#/setup/two-towers": {
        "choosing a deck": "[data-tap^='sheet:decks']",
        "the list of decks": "dialog a[href$=decks]",
        "one deck": "a.tt-deck",
    },
    "#/tool/strategy-battle/armies/a1": {"the list of armies": "header a"},
}


def crowded_store() -> Records:
    """Every tenth game is a War of the Ring; more large ones would not fit in storage."""
    store, dice = Records({}), random.Random(1)
    for n in range(GAMES):
        sitting = Case("helms-deep-cards" if n % 10 else "war-of-the-ring", "standard").begin()
        while not sitting.game.result and sitting.game.decisions < 100:
            sitting.play(dice.choice(sitting.game.choices()).id)
        Library(store).save(sitting)
    for n in range(DECKS):
        deck = SavedDeck.of(READY_MADE[n % len(READY_MADE)])
        deck.name = f"Deck {n}"
        Documents(store, "deck").put(deck.document())
        Documents(store, "army").put(opponent(("good", "evil")[n % 2], 600, n).document, f"a{n}")
    return store


def listing(browser: Browser) -> None:
    heading(f"A tap with {GAMES} games, {DECKS} decks and {DECKS} armies: the median, in redraws")
    records = {f"hornburg:{key}": text for key, text in crowded_store().stored.items()}
    unit = redraw(browser)
    with visitor(browser) as app:
        app.open().page.evaluate(
            "(text) => { Object.assign(localStorage, JSON.parse(text)) }", json.dumps(records)
        )
        app.reload()
        for game_id in hornburg.catalog():
            app.open(f"#/setup/{game_id}").page.wait_for_selector(f".stage.{game_id}")
        app.page.evaluate(TIME_TAPS)
        throttle(app.page)
        for route, steps in _WALKS.items():
            times: dict[str, list[float]] = {name: [] for name in steps}
            for _ in range(ROUNDS):
                app.open(route)
                for name, selector in steps.items():
                    app.tap(selector)
                    times[name].append(app.page.evaluate("taps.at(-1)"))
            for name, each in times.items():
                detail = f"{median(each):.0f} ms, at most {max(each):.0f} ms"
                line(name, median(each) / unit, detail, most=3)
