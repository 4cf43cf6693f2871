"""Every game on this device: the library, and in memory those that storage has refused."""

from contextlib import suppress

from hornburg.kernel import BadData
from hornburg.table.library import Library, Overtaken
from hornburg.table.sitting import Details, Sitting
from hornburg.table.storage import Storage
from hornburg.table.store import StorageFailed, read_all


class SavedGames:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.library = Library(storage)
        self.unsaved: dict[str, Sitting] = {}
        #: Games that list well, but turned out to be unreadable when they were opened.
        self.damaged: dict[str, BadData] = {}

    def save(self, sitting: Sitting, dated: bool = True) -> None:
        """Play goes on even if storage fails. Raises Overtaken."""
        self.unsaved.pop(sitting.details.id, None)
        try:
            self.library.save(sitting, dated)
        except StorageFailed:
            self.unsaved[sitting.details.id] = sitting

    def try_again(self) -> None:
        """There may be room now. A game that another tab has played on stays held, to export."""
        for sitting in list(self.unsaved.values()):
            with suppress(Overtaken, StorageFailed):
                self.library.save(sitting, dated=False)
                del self.unsaved[sitting.details.id]
        self.storage.restore_replays()

    def has(self, sitting_id: str) -> bool:
        return sitting_id in self.unsaved or self.library.has(sitting_id)

    def details(self, sitting_id: str) -> Details:
        held = self.unsaved.get(sitting_id)
        return held.details if held else self.library.details(sitting_id)

    def open(self, sitting_id: str) -> Sitting:
        try:
            return self.unsaved.get(sitting_id) or self.library.open(sitting_id)
        except BadData as error:
            if self.library.has(sitting_id):
                self.damaged[sitting_id] = error
            raise

    def records(self, sitting_id: str) -> dict[str, str]:
        """All that is known of a game, as it would be stored. The head comes last."""
        if held := self.unsaved.get(sitting_id):
            return Library.records(held)
        past = f"past:{sitting_id}:"
        dropped = {key: it for key, it in self.storage.dropped.items() if key.startswith(past)}
        return dropped | self.library.raw(sitting_id)

    def delete(self, sitting_id: str) -> dict[str, str]:
        """Returns what puts it back. The space that it frees goes to any unsaved game."""
        removed = self.records(sitting_id)
        self.library.delete(sitting_id)
        self.unsaved.pop(sitting_id, None)
        self.damaged.pop(sitting_id, None)
        for key in removed:
            self.storage.dropped.pop(key, None)
        self.try_again()
        return removed

    def games(self) -> list[Details]:
        """Newest first."""
        return self.list_all()[0]

    def list_all(self) -> tuple[list[Details], dict[str, BadData]]:
        """The games, newest first; and those that cannot be read, and why."""
        stored, unreadable = self.library.list_all()
        elsewhere = {*self.unsaved, *self.damaged}
        held = [it.details for it in self.unsaved.values()]
        return held + [it for it in stored if it.id not in elsewhere], unreadable | self.damaged

    def everything(self) -> dict[str, str]:
        """All of storage, with what it has refused or given up."""
        records = self.storage.dropped | read_all(self.storage, "")
        for sitting in self.unsaved.values():
            records |= Library.records(sitting)
        return records
