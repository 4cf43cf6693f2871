"""Exported files: one game with its history, or a backup of everything."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum, require_kind, restore, save
from hornburg.table.format_1 import upgrade_details
from hornburg.table.history import Chunk, Entry, History
from hornburg.table.packing import LARGEST_PIECE, Allowance, TooLarge
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import Records, is_id

GAME_FORMAT, BACKUP_FORMAT = 2, 1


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
class _Backup(Record):
    """Storage as it stands, so that even what this version cannot read is carried over."""

    hornburg: str
    format: int
    check: int
    stored: dict[str, str] = field(default_factory=dict)


def export_game(sitting: Sitting) -> str:
    sitting = sitting.settled
    history, state = sitting.history, json.loads(save(sitting.game))
    past = (history.index, history.packed, history.open)
    return dumps(_GameFile("table", GAME_FORMAT, sitting.details, state, *past))


def read_game(data: Json) -> Sitting:
    """The sitting in an exported game. Its game's rules must be installed."""
    what = "an exported game"
    version = require_kind(data, "table", GAME_FORMAT, what)
    if len(dumps([data.get("save"), data.get("open")])) > LARGEST_PIECE:
        raise TooLarge("This exported game")
    if version == 1:
        data = data | {"details": upgrade_details(data.get("details"), dumps(data.get("save")))}
    file = read_record(_GameFile, data, what)
    if len(file.chunks) != len(file.index):
        raise BadData("This exported game is damaged: part of its history is missing.")
    Allowance("This exported game").spend(file.chunks)
    sitting = Sitting(file.details, restore(file.save), History(file.index, file.chunks, file.open))
    sitting.check()
    sitting.details.contact = None
    return sitting


def export_stored(records: Mapping[str, str]) -> str:
    stored = {key: records[key] for key in sorted(records) if _is_key(key)}
    return dumps(_Backup("backup", BACKUP_FORMAT, checksum(dumps(stored)), stored))


def _is_key(key: str) -> bool:
    return all(map(is_id, key.split(":")))


def read_backup(data: Json) -> Records:
    require_kind(data, "backup", BACKUP_FORMAT, "a backup")
    backup = read_record(_Backup, data, "a backup")
    if backup.check != checksum(dumps(dict(sorted(backup.stored.items())))):
        raise BadData("This backup has been altered or damaged: its checksum is wrong.")
    if not all(map(_is_key, backup.stored)):
        raise BadData("This backup is damaged: it holds a name that is not one of ours.")
    return Records(backup.stored)
