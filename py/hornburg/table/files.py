"""Exported files: one game with its history, or a backup of everything."""

import json
from dataclasses import dataclass, field

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import require_kind, restore, save
from hornburg.table.history import Chunk, Entry, History
from hornburg.table.library import Library
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import Store, is_id, new_id

FORMAT = 1


@dataclass(slots=True)
class _GameFile(Record):
    hornburg: str
    format: int
    details: Details
    save: Json
    index: list[Entry]
    chunks: list[str]
    open: Chunk


@dataclass(slots=True)
class Backup(Record):
    """Storage as it stands, so that even what this version cannot read is carried over."""

    hornburg: str
    format: int
    stored: dict[str, str] = field(default_factory=dict)

    def get(self, key: str) -> str | None:
        return self.stored.get(key)

    def set(self, key: str, value: str) -> None:
        self.stored[key] = value

    def remove(self, key: str) -> None:
        self.stored.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.stored if key.startswith(prefix)]


def export_game(sitting: Sitting) -> str:
    history = sitting.history
    chunks = [history.packed(number) for number in range(len(history.index))]
    state = json.loads(save(sitting.game))
    return dumps(
        _GameFile("table", FORMAT, sitting.details, state, history.index, chunks, history.open)
    )


def read_game(data: Json) -> Sitting:
    """The sitting in an exported game. Its game's rules must be installed."""
    what = "an exported game"
    require_kind(data, "table", FORMAT, what)
    file = read_record(_GameFile, data, what)
    if len(file.chunks) != len(file.index):
        raise BadData("This exported game is damaged: part of its history is missing.")
    history = History(file.index, file.open, lambda number: None)
    history.unsaved = dict(enumerate(file.chunks))
    sitting = Sitting(file.details, restore(file.save), history)
    sitting.check()
    return sitting


def export_stored(store: Store, prefixes: tuple[str, ...] = ("",)) -> str:
    keys = [key for prefix in prefixes for key in store.keys(prefix)]
    return dumps(Backup("backup", FORMAT, {key: store.get(key) or "" for key in sorted(keys)}))


def read_backup(data: Json) -> Backup:
    require_kind(data, "backup", FORMAT, "a backup")
    backup = read_record(Backup, data, "a backup")
    if not all(all(map(is_id, key.split(":"))) for key in backup.stored):
        raise BadData("This backup is damaged: it holds a name that is not one of ours.")
    return backup


def merge_game(library: Library, sitting: Sitting) -> tuple[str, bool]:
    """Add a game from outside. Returns its id, and whether it was new here.

    A different game under the same id stays, and the newcomer is kept beside it.
    """
    state = save(sitting.game)
    for details in library.list_all()[0]:
        if (details.game, details.seed) == (sitting.details.game, sitting.details.seed):
            try:
                if save(library.open(details.id).game) == state:
                    return details.id, False
            except BadData:
                continue
    history = sitting.history
    history.unsaved = {number: history.packed(number) for number in range(len(history.index))}
    if library.has(sitting.details.id):
        sitting.details.id = new_id()
    sitting.stored = None
    library.save(sitting)
    return sitting.details.id, True
