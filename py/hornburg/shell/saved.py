"""The list of saved games, and what can be done with each."""

from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.kernel.errors import NewerData
from hornburg.shell.home import cover
from hornburg.shell.words import ago, game_title, line_up, standing
from hornburg.table.files import export_game, export_stored
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import read_all, size
from hornburg.ui import Child, Html, Page, Sheet, h, opens, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, icon, icon_button, link

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: The least that any browser we know of allows, in characters.
QUOTA = 2_600_000


def export(app: "App", sitting: Sitting) -> None:
    details = sitting.details
    app.download(f"hornburg-{details.game}-{details.id}.json", export_game(sitting))


class SavedGamesPage(Page):
    title = "Saved games"

    def __init__(self, app: "App") -> None:
        self._app = app
        self._used = 0
        self._games, self._unreadable = app.saved_games.list_all()

    def enter(self) -> None:
        self._app.after_drawing(self._weigh)

    def storage_changed(self) -> None:
        self._games, self._unreadable = self._app.saved_games.list_all()
        self._app.after_drawing(self._weigh)

    def _weigh(self) -> bool:
        self._used = size(read_all(self._app.saved_games.storage.plain, ""))
        return True

    def _rows(self, name: str, games: list[Details]) -> Child:
        shown, more = self._app.paged(name, games)
        return [h("ul.list", [self._row(it) for it in shown]), more] if games else None

    def draw(self) -> Child:
        games = self._games
        playing = self._rows("playing", [it for it in games if it.in_progress])
        over = self._rows("over", [it for it in games if not (it.in_progress or it.is_frozen)])
        aside = [self._row(it) for it in games if it.is_frozen]
        aside += [self._set_aside(*it) for it in self._unreadable.items()]
        return frame(
            self.title,
            not (games or aside)
            and h(
                ".empty",
                icon("gi-scroll-unfurled"),
                h("p", "Every game you start is saved here, move by move."),
            ),
            playing and [h("h2", "In progress"), playing],
            over and [h("h2", "Finished"), over],
            aside and [h("h2", "Set aside"), h("ul.list", aside)],
            self._storage(),
        )

    def _row(self, details: Details) -> Html:
        words = h(
            "span",
            h("b", game_title(details)),
            h("small", line_up(details), details.copy_of and " · a copy"),
            h("small", f"{standing(details)} · {ago(details.updated)}"),
        )
        return h(
            "li",
            h("a", cover(details.game), words, href=f"#/game/{details.id}"),
            icon_button(
                "ui-ellipsis-vertical", f"More for {game_title(details)}", opens("game", details.id)
            ),
        )

    def _set_aside(self, sitting_id: str, error: BadData) -> Html:
        actions = [
            isinstance(error, NewerData) and button("Update", tap("update"), "primary"),
            button("Export", tap("export_raw", sitting_id)),
            button("Delete", tap("delete", sitting_id), "danger"),
        ]
        return h("li.aside", h("p", str(error)), h(".row", actions))

    def _storage(self) -> Child:
        device = self._app.platform.facts()
        return [
            h("h2", "Storage"),
            h("meter", value=self._used, max=QUOTA, aria_label="Storage used"),
            h(
                "p",
                f"{-(-self._used // 1000):,} kB used, of at least {QUOTA // 1000:,} kB.",
            ),
            not (device["persistent"] or device["installed"])
            and h(
                "p.note",
                "This browser may erase a site’s data, as Safari does after a week without a "
                "visit. Install Hornburg or keep a backup.",
            ),
            h(
                ".row",
                button([icon("ui-download"), "Export everything"], tap("back_up")),
                link([icon("ui-upload"), "Import"], "#/open"),
                any(not it.in_progress for it in self._games)
                and button([icon("ui-archive"), "Archive old games"], opens("archive")),
            ),
        ]

    def sheet_game(self, sitting_id: str) -> Sheet:
        details = self._app.saved_games.details(sitting_id)
        actions = [
            bool(details.result and not details.is_prelude)
            and link([icon("ui-chart-line"), "Review"], f"#/review/{sitting_id}"),
            link([icon("ui-history"), "Replay"], f"#/replay/{sitting_id}"),
            button([icon("ui-download"), "Export"], tap("export", sitting_id)),
            button([icon("ui-trash-2"), "Delete"], tap("delete", sitting_id), "danger"),
        ]
        return Sheet(game_title(details), h(".menu", actions))

    def on_export(self, sitting_id: str) -> None:
        app = self._app

        def then() -> None:
            app.show(SavedGamesPage(app))
            export(app, app.saved_games.open(sitting_id))

        app.with_games([app.saved_games.details(sitting_id).game], then)

    def on_export_raw(self, sitting_id: str) -> None:
        stored = export_stored(self._app.saved_games.records(sitting_id))
        self._app.download(f"hornburg-{sitting_id}.json", stored)

    def on_delete(self, sitting_id: str) -> None:
        self._app.close_sheet()
        listed = (game_title(it) for it in self._games if it.id == sitting_id)
        self._app.delete_games(f"{next(listed, 'The game')} is deleted.", [sitting_id])
