"""The library, with a place in memory for games that storage has refused."""

from hornburg.kernel import BadData
from hornburg.table.library import Library
from hornburg.table.sitting import Details, Sitting
from hornburg.table.store import StorageFailed, Store


class Keeper:
    def __init__(self, store: Store) -> None:
        self.library = Library(store)
        self.unsaved: dict[str, Sitting] = {}
        #: Games that list well, but turned out to be unreadable when they were opened.
        self.damaged: dict[str, BadData] = {}

    def save(self, sitting: Sitting) -> None:
        """Play goes on even if storage fails. Raises Overtaken."""
        self.unsaved.pop(sitting.details.id, None)
        try:
            self.library.save(sitting)
        except StorageFailed:
            self.unsaved[sitting.details.id] = sitting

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

    def delete(self, sitting_id: str) -> dict[str, str]:
        """Returns what puts it back. The space that it frees goes to any unsaved game."""
        held = self.unsaved.pop(sitting_id, None)
        self.damaged.pop(sitting_id, None)
        removed = self.library.delete(sitting_id) | (Library.records(held) if held else {})
        for sitting in list(self.unsaved.values()):
            self.save(sitting)
        return removed

    def games(self) -> list[Details]:
        """Newest first."""
        elsewhere = {*self.unsaved, *self.damaged}
        stored = [it for it in self.library.list_all()[0] if it.id not in elsewhere]
        return [it.details for it in self.unsaved.values()] + stored

    def backup(self) -> str:
        """Everything, with the unsaved games as they stand now."""
        from hornburg.table.files import FORMAT, Backup, export_stored

        store = self.library.store
        copy = Backup("backup", FORMAT, 0, {key: store.get(key) or "" for key in store.keys("")})
        for sitting in self.unsaved.values():
            copy.stored |= Library.records(sitting)
        return export_stored(copy)
