"""The deck builder's page: the list of decks, or one of them."""

from hornburg.games.two_towers.content.cards import BY_CODE
from hornburg.games.two_towers.content.decklists import DeckList, SeveralVersions, read_deck
from hornburg.games.two_towers.content.decklists.listing import tidy
from hornburg.games.two_towers.content.decks import problems
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decks.editor import Editor
from hornburg.games.two_towers.screen.decks.saved import (
    BLURB,
    KIND,
    READY,
    ROUTE,
    SavedDeck,
    own_decks,
    shelved,
)
from hornburg.games.two_towers.screen.decks.summary import banner
from hornburg.kernel import BadData, HornburgError, Json
from hornburg.ui import Child, Host, Sheet, Tool, h, opens, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, file_button, text_field


class DeckBuilder(Tool):
    title = "Deck builder"

    def __init__(self, host: Host, path: str) -> None:
        super().__init__(host, path)
        self.documents = host.documents(KIND)
        self.editor: Editor | None = None
        self.trouble = ""
        self.importer = Importer(host)
        self.storage_changed()

    @staticmethod
    def read(document: Json) -> Json:
        return SavedDeck.read(document).document()

    def storage_changed(self) -> None:
        if not self.path:
            return
        try:
            if self.path in READY:
                saved = SavedDeck.of(READY[self.path])
            else:
                saved = SavedDeck.read(self.documents.get(self.path))
        except BadData as error:
            self.editor, self.trouble = None, str(error)
            return
        self.editor = self.editor or Editor(self.host, self.path, saved)
        self.editor.saved = saved

    def helpers(self) -> tuple[object, ...]:
        return self.editor.helpers() if self.editor else (self.importer,)

    def draw(self) -> Child:
        if self.editor:
            return self.editor.draw()
        decks, damaged = own_decks(self.documents)
        shown, more = self.host.paged("decks", list(decks.items()))
        own = [
            h("a.tt-deck", banner(deck, faults=problems(deck)), href=f"{ROUTE}/{deck_id}")
            for deck_id, deck in shown
        ]
        return frame(
            self.title,
            self.trouble and h("p.tt-notice.bad", self.trouble),
            h("h2", "Your decks"),
            own or h("p.tt-aside", "Build a deck, import one, or copy a ready-made deck."),
            more,
            [
                h(".tt-notice.bad", h("p", why), button("Delete it", tap("forget", it), "danger"))
                for it, why in damaged.items()
            ],
            shelved(lambda key, it: h("a.tt-deck", banner(it, BLURB[key]), href=f"{ROUTE}/{key}")),
            back="#/setup/two-towers",
            foot=(button("Import", opens("import")), button("New deck", tap("new"), "primary")),
        )

    def on_new(self, _: str) -> None:
        self.host.go(f"{ROUTE}/{self.documents.put(SavedDeck(name='New deck').document())}")

    def on_forget(self, deck_id: str) -> None:
        self.host.offer_undo("The deck is deleted.", self.documents.remove(deck_id))


class Importer:
    """Reads a pasted list or a file, asking which version a title means where it must."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.pasted = ""
        self.source: bytes | str = ""
        self.answers: dict[str, str] = {}
        self.asked: SeveralVersions | None = None
        #: The file's, for a list that holds none.
        self.name = self.refusal = ""

    def sheet_import(self, _: str) -> Sheet:
        if self.asked:
            line, versions = next(iter(self.asked.lines.items()))
            rows = [
                cards.row(
                    it,
                    tap("version", it.code),
                    h("small", f"{it.sphere.capitalize()} {it.kind}", h("br"), it.pack),
                )
                for it in versions
            ]
            question = h("p", f"Several cards fit “{line}”. Tap the one you mean.")
            again = button("Start again", tap("again"), "quiet")
            return Sheet("Which version?", (question, h("ul.tt-rows", rows), again))
        hint = "Heroes\nThéodred\nGlóin (Core Set)\n\nAllies\n3x Quickbeam"
        return Sheet(
            "Import a deck",
            (
                text_field("Paste a list", self.pasted, "paste", rows=9, placeholder=hint),
                self.refusal and h("p.tt-notice.bad", self.refusal, role="alert"),
                h(
                    ".row",
                    file_button("Choose a file", "file"),
                    button("Import the list", tap("import"), "primary"),
                ),
                h("p.tt-aside", "Any of RingsDB’s exports, an OCTGN .o8d, or a list you typed."),
            ),
        )

    def on_paste(self, _: str, text: str) -> None:
        self.pasted, self.refusal = text, ""

    def on_import(self, _: str) -> None:
        self.source, self.answers, self.name = self.pasted, {}, ""
        self._read()

    def on_file(self, file_name: str, data: bytes) -> None:
        self.source, self.answers, self.name = data, {}, tidy(file_name.rsplit(".", 1)[0])
        self._read()

    def on_version(self, code: str) -> None:
        if self.asked:
            self.answers[next(iter(self.asked.lines))] = code
            self._read()

    def on_again(self, _: str) -> None:
        self.asked = None

    def _read(self) -> None:
        self.asked, self.refusal = None, ""
        try:
            found = read_deck(self.source, self.answers)
            found.name = found.name or self.name
            document = DeckBuilder.read(_to_keep(found).document())
        except SeveralVersions as asked:
            self.asked = asked
        except HornburgError as error:
            self.refusal = str(error)
        else:
            self.host.go(f"{ROUTE}/{self.host.documents(KIND).put(document)}")


def _to_keep(found: DeckList) -> SavedDeck:
    supplied = [BY_CODE[it] for it in found.heroes if BY_CODE[it].sphere == "fellowship"]
    notes = [f"The scenario supplies the Fellowship {it.title}." for it in supplied]
    return SavedDeck(
        name=found.name or "Imported deck",
        heroes=[it for it in found.heroes if BY_CODE[it] not in supplied],
        cards=found.cards,
        contract=found.contract,
        unknown=found.unknown,
        notes=notes + found.notes,
        stand_ins=found.stand_ins,
    )
