"""Restores a backup beside what is here, most precious first, and reports on every item."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from hornburg.kernel import BadData, catalog
from hornburg.table import seats
from hornburg.table.documents import Documents
from hornburg.table.library import Library
from hornburg.table.merging import Outcome, merge_document, merge_game
from hornburg.table.packing import Allowance
from hornburg.table.room import HEADROOM, has_room, held_free
from hornburg.table.saved_games import SavedGames
from hornburg.table.settings import KEY as SETTINGS
from hornburg.table.sitting import Details
from hornburg.table.store import Records, StorageFailed, id_from, size, write_all

#: "aside": this version cannot read it, and it is stored as it is.
Fate = Outcome | Literal["no-room", "aside", "refused"]


class Item(NamedTuple):
    #: "game", "settings", or a kind of document.
    kind: str
    fate: Fate
    #: A readable game's details, or a document's name.
    about: Details | str = ""


class Restoring:
    """The rules of the backup's games must be installed."""

    def __init__(
        self, games: SavedGames, backup: Records, reached: Mapping[str, int], moved: bool = True
    ) -> None:
        self._games, self._backup, self._store = games, backup, games.storage.plain
        self._theirs = Library(backup)
        #: Whether the games come from elsewhere, and were not deleted here a moment ago.
        self._moved = moved
        #: See `Settings.reached`.
        self._reached = reached
        self._allowance = Allowance("This backup")
        self._copies: dict[str, list[str]] = defaultdict(list)

    def restore(self) -> list[Item]:
        """All but the settings, which are the app's to merge."""
        readable, unreadable = self._theirs.list_all()
        for it in self._games.games() if self._moved else ():
            if it.copy_of and not self._theirs.has(it.id):
                self._copies[it.copy_of].append(it.id)
        items = self._documents()
        finished = [it for it in readable if not (it.in_progress or self._games.has(it.id))]
        ids = {it.id for it in finished}
        items += self._each([it for it in readable if it.id not in ids])
        items += self._finished(finished)
        items += [Item("game", _attempt(partial(self._set_aside, it))) for it in unreadable]
        for key, text in self._backup.stored.items():
            if key != SETTINGS and not key.startswith(("game:", "past:", "shelf:")):
                items.append(Item("item", _attempt(partial(self._carry, key, text))))
        return items

    def _each(self, games: list[Details]) -> list[Item]:
        return [Item("game", _attempt(partial(self._game, it)), it) for it in games]

    def _finished(self, games: list[Details]) -> list[Item]:
        """If some must be left out anyway, room is left to play in."""
        needed = sum(size(self._theirs.raw(it.id)) for it in games)
        if not games or has_room(self._store, needed):
            return self._each(games)
        with held_free(self._store, HEADROOM) as found:
            return self._each(games) if found else [Item("game", "no-room", it) for it in games]

    def _documents(self) -> list[Item]:
        kept = {tool.keeps for it in catalog.manifests().values() for tool in it.tools}
        items = []
        for kind in dict.fromkeys(key.split(":")[1] for key in self._backup.keys("shelf:")):
            ours, theirs = Documents(self._store, kind), Documents(self._backup, kind)
            for it in ours.readable() if self._moved else ():
                if it.identity.copy_of and not theirs.has(it.identity.id):
                    self._copies[it.identity.copy_of].append(it.identity.id)
            for key in theirs.ids():
                fate = _attempt(partial(self._document, kind, key, kind in kept))
                if kind in kept or fate == "no-room":
                    items.append(
                        Item(kind, fate, "".join(it.name for it in theirs.readable([key])))
                    )
        return items

    def _document(self, kind: str, document_id: str, players_own: bool) -> Fate:
        """What a game only remembers of this device, such as its seating, is never doubled."""
        ours, key = Documents(self._games.storage, kind), f"shelf:{kind}:{document_id}"
        text = self._backup.stored[key]
        try:
            theirs = Documents(self._backup, kind).whole(document_id)
        except BadData:
            return self._carry(key, text)
        if not players_own and ours.has(document_id):
            here = ours.readable([document_id])
            if not here or here[0].compare(theirs) != "newer":
                return "same"
        return merge_document(ours, theirs, self._copies[document_id]).outcome

    def _game(self, details: Details) -> Fate:
        games, records = self._games, self._theirs.raw(details.id)
        here = games.has(details.id)
        if here and games.library.raw(details.id) == records:
            return "same"
        self._allowance.spend(self._theirs.pieces(details.id))
        copies = self._copies[details.id]
        announced = self._moved and details.by_link and details.in_progress
        # The choice of a mailbox belongs to the device that made it.
        if not (here or copies or announced or (self._moved and details.contact)):
            write_all(games.storage if details.in_progress else self._store, records)
            return "added"
        try:
            theirs = self._theirs.open(details.id)
        except BadData:
            return self._set_aside(details.id)
        if announced and not here:
            went_back = self._reached.get(details.id, 0) > theirs.game.decisions
            seats.note_for_holders(theirs, "went-back" if went_back else "moved")
        return merge_game(games, theirs, copies).outcome

    def _set_aside(self, sitting_id: str) -> Fate:
        """A later version may read it. Its id is made from its text, so it is never added twice."""
        records, head = self._theirs.raw(sitting_id), f"game:{sitting_id}"
        if self._games.has(sitting_id) and self._store.get(head) != records[head]:
            other = id_from(records[head])
            records = {
                key.replace(f":{sitting_id}", f":{other}", 1): it for key, it in records.items()
            }
        write_all(self._store, records)
        return "aside"

    def _carry(self, key: str, text: str) -> Fate:
        here = self._store.get(key)
        if here is None:
            self._store.set(key, text)
        return "aside" if here in (None, text) else "refused"


def _attempt(restore: Callable[[], Fate]) -> Fate:
    try:
        return restore()
    except StorageFailed:
        return "no-room"
    except BadData:
        return "refused"
