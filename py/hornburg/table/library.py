"""Saved games in storage.

`game:ID` holds the details, the game and the open end of its history, and is replaced in one write.
`past:ID:N` holds closed chunk N of the history, and is written first.
"""

import time
from dataclasses import dataclass

from hornburg.kernel import BadData, HornburgError, Record, catalog
from hornburg.kernel.errors import NewerData
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import load_own, require_kind, save
from hornburg.table import format_1
from hornburg.table.history import Entry, History, read_chunk
from hornburg.table.packing import pack, unpack
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import Store, read_all, write_all

FORMAT = 2
_WHAT = "a saved game"


class Overtaken(HornburgError):
    def __init__(self) -> None:
        super().__init__("This game has moved on in another tab, so this tab has caught up.")


@dataclass(slots=True)
class _Head(Record):
    hornburg: str
    format: int
    details: Details
    index: list[Entry]
    open: str
    save: str


def _read_head(text: str, sitting_id: str) -> _Head:
    data = read_json(text, _WHAT)
    if require_kind(data, "sitting", FORMAT, _WHAT) == 1 and '"ancestry"' in text:
        state = unpack(str(data.get("save")), "This saved game")
        data["details"] = format_1.upgrade_details(data.get("details"), state)
    head = read_record(_Head, data, _WHAT)
    details = head.details
    details.id = sitting_id
    manifest = catalog.manifests().get(details.game)
    if manifest is None or all(it.id != details.scenario for it in manifest.scenarios):
        raise NewerData("This game is not in this version of Hornburg. Update the app to open it.")
    seats = {seat.id for seat in manifest.seats}
    named = {*details.players, *(details.result.winners if details.result else ())}
    if not named <= seats or details.to_act not in (None, *details.players):
        raise BadData("This saved game is damaged: its players do not match its seats.")
    return head


def _is_old_match(head: _Head) -> bool:
    return head.format == 1 and format_1.opens_a_match(head.details)


class Library:
    def __init__(self, store: Store) -> None:
        self.store = store
        #: By id, the hash of a head and what was read from it. Reading hundreds again is slow.
        self._listed: dict[str, tuple[int, Details, bool]] = {}

    def ids(self) -> list[str]:
        return [key.removeprefix("game:") for key in self.store.keys("game:")]

    def list_all(self) -> tuple[list[Details], dict[str, BadData]]:
        """The games, newest first; and, left untouched, those that cannot be read and why."""
        listed, unreadable = {}, {}
        for sitting_id in self.ids():
            try:
                listed[sitting_id] = self._list(sitting_id)
            except BadData as error:
                unreadable[sitting_id] = error
        self._listed = listed
        games = [details.copy() for _, details, _ in listed.values()]
        for details, (_, _, is_old_match) in zip(games, listed.values(), strict=True):
            if is_old_match:
                format_1.find_second_game(details, games)
        return sorted(games, key=lambda it: -it.updated), unreadable

    def _list(self, sitting_id: str) -> tuple[int, Details, bool]:
        text, known = self._text(sitting_id), self._listed.get(sitting_id)
        if known and known[0] == hash(text):
            return known
        head = _read_head(text, sitting_id)
        return hash(text), head.details, _is_old_match(head)

    def has(self, sitting_id: str) -> bool:
        return self.store.get(f"game:{sitting_id}") is not None

    def _text(self, sitting_id: str) -> str:
        text = self.store.get(f"game:{sitting_id}")
        if text is None:
            raise BadData("This game is not saved in this browser. To move one, share its link.")
        return text

    def details(self, sitting_id: str) -> Details:
        return _read_head(self._text(sitting_id), sitting_id).details

    def open(self, sitting_id: str) -> Sitting:
        text = self._text(sitting_id)
        head = _read_head(text, sitting_id)
        if _is_old_match(head):
            format_1.find_second_game(head.details, self.list_all()[0])
        game = load_own(unpack(head.save, "This saved game"))
        packed = [self.store.get(f"past:{sitting_id}:{n}") or "" for n in range(len(head.index))]
        history = History(head.index, packed, read_chunk(head.open))
        history.stored = len(packed)
        sitting = Sitting(head.details, game, history)
        sitting.check()
        sitting.stored = text
        return sitting

    def overtaken(self, sitting: Sitting) -> bool:
        """Whether another tab has written this game since we last did."""
        return self.store.get(f"game:{sitting.details.id}") not in (None, sitting.stored)

    def save(self, sitting: Sitting, dated: bool = True) -> None:
        """Raises Overtaken or StorageFailed, and then the last good save stays whole."""
        if self.overtaken(sitting):
            raise Overtaken
        if dated:
            sitting.details.revision += 1
            sitting.details.updated = int(time.time())
        self._write(sitting, whole=not self.has(sitting.details.id))

    def replace(self, sitting: Sitting) -> None:
        """Write a game as it is, with all its history, over whatever has its id."""
        self._write(sitting, whole=True)
        current = self.records(sitting)
        for key in self.store.keys(f"past:{sitting.details.id}:"):
            if key not in current:
                self.store.remove(key)

    def _write(self, sitting: Sitting, whole: bool) -> None:
        history = sitting.settled.history
        records = self.records(sitting, 0 if whole else history.stored)
        write_all(self.store, records)
        sitting.stored = records[f"game:{sitting.details.id}"]
        history.stored = len(history.packed)

    @staticmethod
    def records(sitting: Sitting, first_chunk: int = 0) -> dict[str, str]:
        """What a save writes, in order."""
        sitting = sitting.settled
        sitting.note_standing()
        details, history = sitting.details, sitting.history
        chunks = enumerate(history.packed[first_chunk:], first_chunk)
        records = {f"past:{details.id}:{n}": packed for n, packed in chunks if packed}
        quickly = 1
        open_chunk, state = pack(dumps(history.open), quickly), pack(save(sitting.game), quickly)
        head = _Head("sitting", FORMAT, details, history.index, open_chunk, state)
        return records | {f"game:{details.id}": dumps(head)}

    def raw(self, sitting_id: str) -> dict[str, str]:
        """Everything stored for a game, readable or not. The head comes last."""
        head = self.store.get(f"game:{sitting_id}")
        past = read_all(self.store, f"past:{sitting_id}:")
        return past if head is None else past | {f"game:{sitting_id}": head}

    def pieces(self, sitting_id: str) -> list[str]:
        """All that is packed in a game."""
        head = _read_head(self._text(sitting_id), sitting_id)
        return [head.save, head.open, *read_all(self.store, f"past:{sitting_id}:").values()]

    def delete(self, sitting_id: str) -> dict[str, str]:
        """Returns what was stored."""
        removed = self.raw(sitting_id)
        for key in reversed(removed):
            self.store.remove(key)
        return removed
