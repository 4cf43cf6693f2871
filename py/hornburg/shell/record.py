"""The record of results, by game, scenario and level."""

from collections import Counter
from typing import TYPE_CHECKING

from hornburg.kernel import catalog
from hornburg.kernel.manifest import Manifest, Scenario
from hornburg.opponents.levels import LEVELS
from hornburg.table.sitting import Sitting
from hornburg.ui import Child, Page, h
from hornburg.ui.page import frame
from hornburg.ui.widgets import icon

if TYPE_CHECKING:
    from hornburg.shell.app import App

_OUTCOMES = ("won", "lost", "drawn")
_OWN = Scenario("own", "Your own", "")


def note_result(app: "App", sitting: Sitting) -> None:
    """Kept by the sitting's id, so a game counts once however often it is reopened."""
    game = sitting.game
    team = game.manifest.team
    ours = {team(seat) for seat in sitting.local_seats}
    if game.result is None or not ours:
        return
    rivals = [it.kind for seat, it in sitting.players.items() if team(seat) not in ours]
    against = next((it for it in reversed(LEVELS) if it in rivals), "people")
    if len(ours) > 1:
        outcome = "played"
    elif ours & set(map(team, game.result.winners)):
        outcome = "won"
    else:
        outcome = "drawn" if rivals and not game.result.winners else "lost"
    if len(ours) == 1 and not rivals:
        against = "the game"
    entry = (game.id, _OWN.id if game.own_title else game.scenario, against, outcome)
    if app.settings.results.get(sitting.details.id) != entry:
        app.settings.results[sitting.details.id] = entry
        app.save_settings()


class RecordPage(Page):
    title = "Record"

    def __init__(self, app: "App") -> None:
        self._tally = Counter(app.settings.results.values())

    def draw(self) -> Child:
        tables = [table for it in catalog.manifests().values() if (table := self._table(it))]
        empty = h(
            ".empty",
            icon("gi-laurels-trophy"),
            h("p", "Finish a game, and its result is kept here."),
        )
        return frame(self.title, tables or empty)

    def _table(self, manifest: Manifest) -> Child:
        rows = []
        for scenario in (*manifest.scenarios, _OWN):
            for against in (*LEVELS, "people", "the game"):
                key = (manifest.id, scenario.id, against)
                counts = [self._tally[(*key, it)] for it in _OUTCOMES]
                if played := sum(counts) + self._tally[(*key, "played")]:
                    name = h("th", scenario.title, h("small", f"against {against}"), scope="row")
                    rows.append(h("tr", name, [h("td", it) for it in (played, *counts)]))
        heads = [h("th", it.title(), scope="col") for it in ("scenario", "played", *_OUTCOMES)]
        return rows and [
            h("h2", manifest.title),
            h("table", h("thead", h("tr", heads)), h("tbody", rows)),
        ]
