"""A player's own missions, decks, armies and so on, each with an identity that travels with it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import as_json, dumps
from hornburg.table.lineage import Order
from hornburg.table.store import Store, id_from, is_id, new_id

#: The key under which a document holds its `Identity`. Its own reader passes over it.
IDENTITY = "identity"
KEPT_RUNS = 24

T = TypeVar("T")


@dataclass(slots=True)
class Identity(Record):
    id: str
    revision: int = 0
    #: The last runs of edits, each as its first revision and a mark of the visit that made it.
    runs: list[tuple[int, str]] = field(default_factory=list)
    #: The id that it had, before it went its own way and was kept beside the other.
    copy_of: str = ""

    def mark_at(self, revision: int) -> str | None:
        return next((mark for first, mark in reversed(self.runs) if first <= revision), None)

    def follows(self, earlier: "Identity") -> bool:
        mark = self.mark_at(earlier.revision)
        return self.revision > earlier.revision and mark == earlier.mark_at(earlier.revision)


@dataclass(slots=True)
class Document:
    contents: Json
    identity: Identity

    @classmethod
    def read(cls, data: Json, known_as: str = "") -> "Document":
        """One from before identities, or written by hand, starts its line from its contents."""
        contents = {key: it for key, it in data.items() if key != IDENTITY}
        if IDENTITY in data:
            identity = read_record(Identity, data[IDENTITY], "a Hornburg document")
        else:
            mark, own = id_from(dumps(contents)), contents.get("id")
            identity = Identity(
                own if isinstance(own, str) and is_id(own) else mark, 0, [(0, mark)]
            )
        identity.id = known_as or identity.id
        if not is_id(identity.id):
            raise BadData("This document is damaged: its id is not one of ours.")
        return cls(contents, identity)

    @property
    def name(self) -> str:
        return str(self.contents.get("name") or self.contents.get("title") or "")[:80]

    @property
    def line(self) -> set[str]:
        """The ids that it shares with its other versions. A campaign has one of its own too."""
        own = self.contents.get("id")
        ids = (self.identity.id, self.identity.copy_of, own if isinstance(own, str) else "")
        return set(filter(None, ids))

    def as_json(self) -> Json:
        return self.contents | {IDENTITY: as_json(self.identity)}

    def compare(self, theirs: "Document") -> Order:
        """How their state stands to this one."""
        if theirs.identity.follows(self.identity):
            return "newer"
        if theirs.contents == self.contents:
            return "same"
        return "older" if self.identity.follows(theirs.identity) else "diverged"


class Documents:
    """Those of one kind. Each is JSON that starts `{"hornburg": KIND, "format": N}`."""

    def __init__(self, store: Store, kind: str) -> None:
        self._store = store
        self._kind = kind
        self._prefix = f"shelf:{kind}:"
        #: By id, the revision that was last written from here.
        self._written: dict[str, int] = {}
        #: By reader and id, the stored text and what was made of it.
        self._read: dict[tuple[object, str], tuple[str | None, Any]] = {}

    def ids(self) -> list[str]:
        return sorted(key.removeprefix(self._prefix) for key in self._store.keys(self._prefix))

    def has(self, document_id: str) -> bool:
        return self._store.get(self._prefix + document_id) is not None

    def whole(self, document_id: str) -> Document:
        """Raises BadData when it is missing or is not JSON."""
        text = self._store.get(self._prefix + document_id)
        if text is None:
            raise BadData(f"That {self._kind} is not saved in this browser.")
        return Document.read(read_json(text, f"a saved {self._kind}"), document_id)

    def get(self, document_id: str) -> Json:
        return self.whole(document_id).contents

    def readable(self, ids: Iterable[str] | None = None) -> list[Document]:
        found = []
        for document_id in self.ids() if ids is None else ids:
            try:
                found.append(self.whole(document_id))
            except BadData:
                continue
        return found

    def read_all(self, read: Callable[[Json], T]) -> tuple[dict[str, T], dict[str, str]]:
        """By id, what `read` makes of each; and why any others cannot be read.

        What it makes is given again until that document changes, so it must not be altered.
        """
        found, damaged = {}, {}
        for document_id in self.ids():
            key, text = (read, document_id), self._store.get(self._prefix + document_id)
            try:
                if key not in self._read or self._read[key][0] != text:
                    self._read[key] = text, read(self.get(document_id))
                found[document_id] = self._read[key][1]
            except BadData as error:
                damaged[document_id] = str(error)
        return found, damaged

    def put(self, contents: Json, document_id: str | None = None) -> str:
        """Save an edit, or a new document, and return its id. Raises StorageFailed."""
        document_id = document_id or new_id()
        try:
            identity = self.whole(document_id).identity
        except BadData:
            identity = Identity(document_id)
        if self._written.get(document_id) != identity.revision:
            identity.runs = [*identity.runs, (identity.revision + 1, new_id()[:6])][-KEPT_RUNS:]
        identity.revision += 1
        self.write(Document(contents, identity))
        self._written[document_id] = identity.revision
        return document_id

    def write(self, document: Document) -> None:
        """Store a document as it is, over whatever has its id."""
        self._store.set(self._prefix + document.identity.id, dumps(document.as_json()))
        self._written.pop(document.identity.id, None)

    def add_once(self, contents: Json) -> str:
        """A new document, unless one with just these contents is still there, untouched."""
        untouched = (it for it in self.readable() if it.identity.revision <= 1)
        found = next((it.identity.id for it in untouched if it.contents == contents), None)
        return found or self.put(contents)

    def outgoing(self, contents: Json, document_id: str) -> Json:
        """What a link or a file holds. A ready-made document is not stored, and has no identity."""
        if not self.has(document_id):
            return contents
        return Document(contents, self.whole(document_id).identity).as_json()

    def remove(self, document_id: str) -> dict[str, str]:
        """Returns what `Host.offer_undo` needs to put it back."""
        key = self._prefix + document_id
        text = self._store.get(key)
        self._store.remove(key)
        return {} if text is None else {key: text}
