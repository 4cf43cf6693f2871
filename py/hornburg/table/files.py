"""Exported files: one game with its history, or a backup of everything."""

import json
from dataclasses import dataclass, field

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum, require_kind, restore, save
from hornburg.table.history import Chunk, Entry, History, read_chunk
from hornburg.table.library import Library
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import StorageFailed, Store, is_id, new_id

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
    check: int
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
    for packed in filter(None, file.chunks):
        read_chunk(packed)
    history = History(file.index, file.open, lambda number: None)
    history.unsaved = dict(enumerate(file.chunks))
    sitting = Sitting(file.details, restore(file.save), history)
    sitting.check()
    return sitting


def export_stored(store: Store, prefixes: tuple[str, ...] = ("",)) -> str:
    keys = [key for prefix in prefixes for key in store.keys(prefix)]
    stored = {key: store.get(key) or "" for key in sorted(keys) if _is_key(key)}
    return dumps(Backup("backup", FORMAT, checksum(dumps(stored)), stored))


def _is_key(key: str) -> bool:
    return all(map(is_id, key.split(":")))


def read_backup(data: Json) -> Backup:
    require_kind(data, "backup", FORMAT, "a backup")
    backup = read_record(Backup, data, "a backup")
    if backup.check != checksum(dumps(dict(sorted(backup.stored.items())))):
        raise BadData("This backup has been altered or damaged: its checksum is wrong.")
    if not all(map(_is_key, backup.stored)):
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
    sitting_id = new_id() if library.has(sitting.details.id) else sitting.details.id
    add_as(library, sitting, sitting_id)
    return sitting_id, True


def add_as(library: Library, sitting: Sitting, sitting_id: str) -> None:
    """Save a game, with all its history, under a free id. If storage fails, nothing is left."""
    history = sitting.history
    history.unsaved = {number: history.packed(number) for number in range(len(history.index))}
    known_as, stored = sitting.details.id, sitting.stored
    sitting.details.id, sitting.stored = sitting_id, None
    try:
        library.save(sitting)
    except StorageFailed:
        library.delete(sitting_id)
        sitting.details.id, sitting.stored = known_as, stored
        raise
