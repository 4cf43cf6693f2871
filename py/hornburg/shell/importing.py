"""Takes in whatever arrives by link or file. Nothing is overwritten without asking."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from hornburg.kernel import BadData, Json, catalog
from hornburg.kernel.errors import NewerData
from hornburg.kernel.game import settle_seed
from hornburg.kernel.reading import read_json, read_text
from hornburg.kernel.saves import restore
from hornburg.opponents.autoplay import Player
from hornburg.shell.words import game_title, standing
from hornburg.table import files, links
from hornburg.table.library import Library
from hornburg.table.settings import read_settings
from hornburg.table.sitting import Sitting
from hornburg.table.store import new_id
from hornburg.ui import Child, Page, h, tap
from hornburg.ui.page import frame
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import button, plural

if TYPE_CHECKING:
    from hornburg.shell.app import App

_WHAT = "a Hornburg link or file"


def import_anything(app: "App", data: str | bytes) -> None:
    # Chat apps put pasted data between backticks.
    text = read_text(data, _WHAT).strip().strip("`").removeprefix("json").strip()
    if text.startswith("{") or not text:
        _import(app, read_json(text, _WHAT))
    elif deal := re.search(r"#/new/[^\s<>\"]*[^\s<>\".,;:!?)]", text):
        app.go(deal[0])
    else:
        import_link(app, text)


def import_link(app: "App", text: str) -> None:
    _import(app, links.read_link(text))


def _import(app: "App", data: Json) -> None:
    kind = data.get("hornburg")
    if kind == "backup":
        backup = files.read_backup(data)
        wanted = {it.game for it in Library(backup).list_all()[0]}
        app.with_games(sorted(wanted), lambda: _merge_backup(app, backup))
    elif isinstance(kind, str) and kind in _GAMES:
        app.with_games([_game_in(data)], lambda: _GAMES[kind](app, data))
    else:
        _import_document(app, data)


def _game_in(data: Json) -> str:
    try:
        game_id = data.get("save", data)["state"]["id"]
    except (KeyError, TypeError):
        game_id = None
    if not isinstance(game_id, str):
        raise BadData("This is damaged: it names no game.")
    if game_id not in catalog.manifests():
        raise NewerData("This game is not in this version of Hornburg. Update the app to open it.")
    return game_id


def _import_document(app: "App", data: Json) -> None:
    kind = data.get("hornburg")
    manifests = catalog.manifests().values()
    found = [
        (it.id, tool) for it in manifests for tool in it.tools if tool.keeps and tool.keeps == kind
    ]
    if not found:
        named = f": it holds a Hornburg {kind[:20]}" if isinstance(kind, str) else ""
        raise BadData(f"This is not a game, a backup, a mission, a deck or a campaign{named}.")
    game_id, tool = found[0]

    def shelve() -> None:
        document = screens_of(game_id).tools[tool.id]().read(data)
        app.go(f"#/tool/{game_id}/{tool.id}/{app.shelf(tool.keeps).merge(document)}", replace=True)

    app.with_games([game_id], shelve)


def _sit_down(app: "App", sitting_id: str, message: str = "") -> None:
    app.go(f"#/game/{sitting_id}", replace=True)
    if message:
        app.toast(message)


def _add_game(app: "App", sitting: Sitting) -> None:
    sitting_id, new = files.merge_game(app.keeper.library, sitting)
    _sit_down(app, sitting_id, "The game is imported." if new else "You have this game already.")


def _import_position(app: "App", data: Json) -> None:
    """A save made by a script, or a bug report. It names no players, so people take every seat."""
    game = restore(data.get("save", data))
    _add_game(app, Sitting.around(game, {it: Player() for it in game.seats}, settle_seed(None)))


def _import_turn(app: "App", data: Json) -> None:
    theirs, seat = links.read_game_link(data)
    sitting_id = theirs.details.id
    if not app.keeper.has(sitting_id):
        player = theirs.players[seat]
        player.orders = player.orders or dict(app.settings.orders.get(theirs.game.id, {}))
        app.keeper.save(theirs)
        app.platform.do("persist")
        _sit_down(app, sitting_id)
        return
    try:
        ours = app.keeper.open(sitting_id)
    except BadData:
        app.show(Conflict(app, None, theirs, "damaged"))
        return
    order = links.compare(ours, theirs)
    if order == "newer":
        links.catch_up(ours, theirs, seat)
        app.keeper.save(ours)
    if order in ("same", "newer"):
        _sit_down(app, sitting_id)
    else:
        app.show(Conflict(app, ours, theirs, order))


_GAMES: dict[str, Callable[["App", Json], None]] = {
    "turn": _import_turn,
    "table": lambda app, data: _add_game(app, files.read_game(data)),
    "game": _import_position,
    "report": _import_position,
}


def _merge_backup(app: "App", backup: files.Backup) -> None:
    theirs, ours, store = Library(backup), app.keeper.library, app.platform.store
    added = aside = 0
    for sitting_id in theirs.ids():
        try:
            added += files.merge_game(ours, theirs.open(sitting_id))[1]
        except BadData:
            aside += 1
            if not ours.has(sitting_id):
                ours.put_back(theirs.raw(sitting_id))
    for key in backup.keys("shelf:"):
        _, kind, document_id = [*key.split(":"), ""][:3]
        before = len(store.keys("shelf:"))
        try:
            app.shelf(kind).merge(read_json(backup.stored[key], f"a {kind}"), document_id)
        except BadData:
            aside += 1
        added += len(store.keys("shelf:")) - before
    _merge_settings(app, backup)
    app.go("#/saved", replace=True)
    unread = f" {plural(aside, 'item')} could not be read." if aside else ""
    app.toast(f"Imported {plural(added, 'new item')}. Nothing was overwritten.{unread}")


def _merge_settings(app: "App", backup: files.Backup) -> None:
    try:
        theirs = read_settings(read_json(backup.get("settings") or "", "settings"))
    except BadData:
        return
    if app.platform.store.get("settings") is None:
        app.settings = theirs
    app.settings.results = theirs.results | app.settings.results
    app.save_settings()


class Conflict(Page):
    """A link that does not follow on from the game saved here."""

    title = "Which game?"
    _WHY = (
        ("older", "This link is older than the game saved here."),
        ("diverged", "This link and the game saved here have gone different ways."),
        ("damaged", "The game saved here cannot be read, but this link can."),
    )

    def __init__(self, app: "App", ours: Sitting | None, theirs: Sitting, why: str) -> None:
        self._app, self._ours, self._theirs, self._why = app, ours, theirs, dict(self._WHY)[why]

    def draw(self) -> Child:
        ours, theirs = self._ours, self._theirs
        places = [("Saved here", ours)] * bool(ours) + [("In the link", theirs)]
        return frame(
            self.title,
            h("h2", game_title(theirs.details)),
            h("p", self._why, data_say=True),
            h("dl", [(h("dt", name), h("dd", self._where(it))) for name, it in places if it]),
            h(
                ".menu",
                bool(ours) and button("Keep my game", tap("keep"), "primary"),
                button("Open the link, and keep mine as a copy", tap("both")),
            ),
        )

    @staticmethod
    def _where(sitting: Sitting) -> str:
        sitting.note_standing()
        return f"{standing(sitting.details)}, after {plural(sitting.game.decisions, 'decision')}"

    def on_keep(self, _: str) -> None:
        _sit_down(self._app, self._theirs.details.id)

    def on_both(self, _: str) -> None:
        """The link takes over the id, so that the friend's next link follows on from it."""
        keeper, sitting_id = self._app.keeper, self._theirs.details.id
        if self._ours:
            files.add_as(keeper.library, self._ours, new_id())
        else:
            copy_id, raw = new_id(), keeper.library.raw(sitting_id)
            keeper.library.put_back({k.replace(sitting_id, copy_id): it for k, it in raw.items()})
        keeper.delete(sitting_id)
        keeper.save(self._theirs)
        _sit_down(self._app, sitting_id, "Your own game is kept under Saved games.")
