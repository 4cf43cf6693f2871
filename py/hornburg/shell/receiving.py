"""A player's own document, such as a deck or an army, that arrives by link or file."""

from functools import partial
from typing import TYPE_CHECKING, ClassVar

from hornburg.kernel import BadData, Json, catalog
from hornburg.kernel.manifest import Tool
from hornburg.kernel.records import dumps
from hornburg.table.documents import IDENTITY, Document
from hornburg.table.lineage import Order
from hornburg.table.merging import add_document, relatives, replace_document
from hornburg.ui import Child, Page, h, tap
from hornburg.ui.page import frame
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import button

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: In characters. The largest mission is about a tenth of it.
LARGEST = 50_000


def receive(app: "App", data: Json) -> None:
    kind = data.get("hornburg")
    for manifest in catalog.manifests().values():
        for tool in manifest.tools:
            if tool.keeps and tool.keeps == kind:
                app.with_games([manifest.id], partial(_receive, app, manifest.id, tool, data))
                return
    named = f": it holds a Hornburg {kind[:20]}" if isinstance(kind, str) else ""
    raise BadData(f"This is not a game, a backup, or something made in Hornburg{named}.")


def _one(kind: str) -> str:
    return f"an {kind}" if kind[0] in "aeiou" else f"a {kind}"


def _receive(app: "App", game_id: str, tool: Tool, data: Json) -> None:
    if len(dumps(data)) > LARGEST:
        raise BadData(f"This is far too large to be {_one(tool.keeps)}.")
    contents = screens_of(game_id).tools[tool.id]().read(Document.read(data).contents)
    theirs = Document.read(contents | {key: data[key] for key in (IDENTITY,) if key in data})
    documents = app.documents(tool.keeps)
    found = relatives(documents, theirs)
    if IDENTITY not in data:
        # Only its contents can tell whether it is here.
        found[:0] = [(it, "same") for it in documents.readable() if it.contents == contents]
    route = f"#/tool/{game_id}/{tool.id}"
    if not found:
        _open(app, route, add_document(documents, theirs).id)
    elif found[0][1] == "same":
        _open(app, route, found[0][0].identity.id)
    else:
        app.show(OtherVersion(app, route, tool.keeps, theirs, *found[0]))


def _open(app: "App", route: str, document_id: str) -> None:
    app.go(f"{route}/{document_id}", replace=app.route.startswith("#/link"))


class OtherVersion(Page):
    """A friend may have edited their copy, so ours is replaced only when the player says so."""

    title = "Which version?"
    _WHAT: ClassVar[dict[Order, str]] = {
        "newer": "This is a later version of {one} that you have.",
        "older": "This is an earlier version of {one} that you have.",
        "diverged": "You have this {kind}, but the two versions were changed separately.",
    }

    def __init__(
        self, app: "App", route: str, kind: str, theirs: Document, ours: Document, order: Order
    ) -> None:
        self._app, self._route, self._kind = app, route, kind
        self._theirs, self._ours, self._order = theirs, ours, order

    def draw(self) -> Child:
        order = self._order
        ways = [
            order == "newer" and button("Update mine", tap("replace"), "primary"),
            button("Keep both", tap("both"), "primary" if order == "diverged" else ""),
            button("Keep only mine", tap("keep"), "primary" if order == "older" else ""),
            order == "diverged" and button("Replace mine", tap("replace"), "danger"),
        ]
        return frame(
            self.title,
            self._theirs.name and h("h2", self._theirs.name),
            h("p", self._WHAT[order].format(kind=self._kind, one=_one(self._kind)), data_say=True),
            h(".menu", ways),
        )

    def on_keep(self, _: str) -> None:
        _open(self._app, self._route, self._ours.identity.id)

    def on_replace(self, _: str) -> None:
        documents = self._app.documents(self._kind)
        ours = documents.whole(self._ours.identity.id)
        replace_document(documents, ours, self._theirs)
        self.on_keep("")

        def put_back() -> None:
            documents.write(ours)
            self._app.page.storage_changed()

        self._app.overlay.toast(f"Your {self._kind} is replaced.", "Undo", put_back)

    def on_both(self, _: str) -> None:
        _open(
            self._app, self._route, add_document(self._app.documents(self._kind), self._theirs).id
        )
