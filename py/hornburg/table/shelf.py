"""A player's own documents: missions, decks, campaigns."""

from hornburg.kernel import BadData, Json
from hornburg.kernel.reading import read_json
from hornburg.kernel.records import dumps
from hornburg.table.store import Store, new_id


class Shelf:
    """Documents of one kind. Each is JSON that starts `{"hornburg": KIND, "format": N}`."""

    def __init__(self, store: Store, kind: str) -> None:
        self._store = store
        self._kind = kind
        self._prefix = f"shelf:{kind}:"

    def ids(self) -> list[str]:
        return sorted(key.removeprefix(self._prefix) for key in self._store.keys(self._prefix))

    def get(self, document_id: str) -> Json:
        """Raises BadData when it is missing or is not JSON."""
        text = self._store.get(self._prefix + document_id)
        if text is None:
            raise BadData(f"That {self._kind} is not saved in this browser.")
        return read_json(text, f"a {self._kind}")

    def put(self, document: Json, document_id: str | None = None) -> str:
        """Save under that id or a new one, and return it. Raises StorageFailed."""
        document_id = document_id or new_id()
        self._store.set(self._prefix + document_id, dumps(document))
        return document_id

    def merge(self, document: Json, document_id: str | None = None) -> str:
        """Add a document from outside, unless it is here already. Nothing is overwritten."""
        text, ids = dumps(document), self.ids()
        for known in ids:
            if self._store.get(self._prefix + known) == text:
                return known
        return self.put(document, None if document_id in ids else document_id)

    def remove(self, document_id: str) -> dict[str, str]:
        """Returns what `Host.offer_undo` needs to put it back."""
        key = self._prefix + document_id
        text = self._store.get(key)
        self._store.remove(key)
        return {} if text is None else {key: text}
