"""An editor's page for one stored document. Its look is in static/css/bench.css."""

from collections.abc import Sequence
from typing import ClassVar, Generic, TypeVar

from hornburg.kernel import BadData, Json
from hornburg.kernel.records import dumps
from hornburg.ui.html import Child, Html, h
from hornburg.ui.page import Host, Page
from hornburg.ui.taps import opens, tap
from hornburg.ui.widgets import button, field, file_name, icon, icon_button, stepper

T = TypeVar("T")
MOST_UNDOS = 200


class Bench(Page, Generic[T]):
    """Every change to its `draft`, which is an immutable value, is saved at once and undoable."""

    #: The kind of document, and the route of their list, below which each has its own.
    kind: ClassVar[str]
    shelf: ClassVar[str]

    def __init__(self, host: Host, key: str) -> None:
        self.host, self.key, self.documents = host, key, host.documents(self.kind)
        self.past: list[T] = []
        self.future: list[T] = []
        self._run = ""
        self.take(self.stored())

    def stored(self) -> T:
        return self.read(self.documents.get(self.key))

    def read(self, document: Json) -> T:
        raise NotImplementedError

    def write(self, draft: T) -> Json:
        raise NotImplementedError

    @property
    def name(self) -> str:
        raise NotImplementedError

    def renamed(self, name: str) -> T:
        raise NotImplementedError

    def file_text(self, document: Json) -> str:
        return dumps(document)

    def take(self, draft: T) -> None:
        """Extend it to work out what follows from a draft."""
        self.draft = draft

    def _keep(self, draft: T) -> None:
        """Storage first: if it refuses, the screen goes on showing what is saved."""
        self.documents.put(self.write(draft), self.key)
        self.take(draft)

    def change(self, draft: T, run: str = "") -> None:
        """Changes in a row with the same `run`, such as keystrokes in one field, undo as one."""
        if draft != self.draft:
            before = self.draft
            self._keep(draft)
            if not run or run != self._run:
                self.past = [*self.past[1 - MOST_UNDOS :], before]
            self._run, self.future = run, []

    def storage_changed(self) -> None:
        try:
            theirs = self.stored()
        except BadData:
            return
        if theirs != self.draft:
            self.past.append(self.draft)
            self.take(theirs)

    def on_undo(self, _: str) -> None:
        self._travel(self.past, self.future)

    def on_redo(self, _: str) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[T], other: list[T]) -> None:
        if source:
            self._run, before = "", self.draft
            self._keep(source[-1])
            source.pop()
            other.append(before)

    def header(self) -> Html:
        """Its menu is the sheet named after the kind."""
        return h(
            "header.bar",
            h(
                "a.icon-btn",
                icon("ui-chevron-left"),
                href=self.shelf,
                aria_label="Back to the list",
            ),
            h("h1", self.name),
            icon_button("ui-undo-2", "Undo", tap("undo"), not self.past),
            icon_button("ui-redo-2", "Redo", tap("redo"), not self.future),
            icon_button("ui-menu", f"{self.kind.capitalize()} menu", opens(self.kind)),
        )

    def menu(self, *first: Child) -> Html:
        return h(
            ".menu",
            first,
            button([icon("ui-link"), "Share as a link"], tap("share_document")),
            button([icon("ui-download"), "Export as a file"], tap("export_document")),
            button([icon("ui-copy"), "Make a copy"], tap("duplicate")),
            button([icon("ui-trash-2"), "Delete"], tap("discard"), "danger"),
        )

    @property
    def outgoing(self) -> Json:
        return self.documents.outgoing(self.write(self.draft), self.key)

    def on_share_document(self, _: str) -> None:
        self.host.share(self.name, self.outgoing)

    def on_export_document(self, _: str) -> None:
        name = file_name(self.name.lower(), f"{self.kind}.json")
        self.host.download(name, self.file_text(self.outgoing))
        self.host.close_sheet()

    def on_duplicate(self, _: str) -> None:
        twin = self.write(self.renamed(f"Copy of {self.name}"))
        self.host.go(f"{self.shelf}/{self.documents.put(twin)}")

    def on_discard(self, _: str) -> None:
        removed = self.documents.remove(self.key)
        self.host.go(self.shelf, replace=True)
        self.host.offer_undo(f"The {self.kind} is deleted.", removed)


def verdict(problems: Sequence[str], oddities: Sequence[str]) -> Html:
    """The first thing that is wrong, or odd. It opens the sheet `play`."""
    found = [*problems, *oddities]
    return h(
        "button.verdict",
        icon("ui-triangle-alert" if found else "ui-check"),
        h(
            "span",
            found[0] if found else "Ready to play.",
            len(found) > 1 and f" (and {len(found) - 1} more)",
            data_say=True,
        ),
        opens("play"),
        cls="bad" if problems else "odd" if found else "good",
    )


def number(label: str, verb: str, value: int, least: int, most: int, step: int = 1) -> Html:
    """A labelled stepper. A tap calls `on_<verb>` with the new number."""
    less = tap(verb, max(least, value - step)) if value > least else None
    more = tap(verb, min(most, value + step)) if value < most else None
    return field(label, stepper(label, value, less, more))
