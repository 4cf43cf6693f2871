"""Takes in whatever arrives by link or file."""

import re
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from hornburg.kernel import BadData, Json, catalog
from hornburg.kernel.errors import NewerData
from hornburg.kernel.game import settle_seed
from hornburg.kernel.reading import read_json, read_text
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import restore
from hornburg.opponents.autoplay import Player
from hornburg.shell import restored
from hornburg.shell.arrivals import arrive
from hornburg.table import files, links, turns
from hornburg.table.library import Library
from hornburg.table.merging import Outcome, merge_game
from hornburg.table.packing import LARGEST_PIECE, TooLarge
from hornburg.table.sitting import Sitting
from hornburg.table.store import id_from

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
    packed = links.find_link(text)
    app.with_games(links.games_needed(packed), lambda: _import(app, links.read_packed(packed)))


def _import(app: "App", data: Json) -> None:
    kind = data.get("hornburg")
    if kind == "backup":
        backup = files.read_backup(data)
        wanted = {it.game for it in Library(backup).list_all()[0]}
        app.with_games(sorted(wanted), lambda: restored.restore(app, backup))
    elif isinstance(kind, str) and kind in _GAMES:
        app.with_games([_game_in(data)], lambda: _GAMES[kind](app, data))
    else:
        app.receive(data)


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


_OUTCOMES: dict[Outcome, str] = {
    "added": "The game is imported.",
    "updated": "Your game is brought up to date.",
    "same": "You have this game already.",
    "behind": "You have this game already, and it is further on here.",
    "beside": "This game has gone another way than yours, so you now have both.",
}


def _add_game(app: "App", sitting: Sitting) -> None:
    # It may be a friend's. Its result offers to add it to the record.
    sitting.details.counts = False
    sitting_id, outcome = merge_game(app.saved_games, sitting)
    app.go(f"#/game/{sitting_id}", replace=True)
    app.toast(_OUTCOMES[outcome])


def _import_exported(app: "App", data: Json) -> None:
    sitting = files.read_game(data)
    if sitting.details.by_link:
        arrive(app, turns.as_turn(sitting))
    else:
        _add_game(app, sitting)


def _import_position(app: "App", data: Json) -> None:
    """A save made by a script, or a bug report. It names no players, so people take every seat."""
    state = data.get("save", data)
    if len(dumps(state)) > LARGEST_PIECE:
        raise TooLarge("This saved game")
    game = restore(state)
    sitting = Sitting.around(game, {it: Player() for it in game.seats}, settle_seed(None))
    sitting.details.id, sitting.details.updated = id_from(dumps(state)), int(time.time())
    _add_game(app, sitting)


_GAMES: dict[str, Callable[["App", Json], None]] = {
    "turn": lambda app, data: arrive(app, turns.read_turn(data)),
    "table": _import_exported,
    "game": _import_position,
    "report": _import_position,
}
