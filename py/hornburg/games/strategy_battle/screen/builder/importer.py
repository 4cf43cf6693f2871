"""The sheet that takes in a pasted list, a link or a file."""

from hornburg.games.strategy_battle.armies.files import ArmyFile, read_army
from hornburg.games.strategy_battle.screen.builder.cards import army_card
from hornburg.kernel import HornburgError
from hornburg.table.documents import IDENTITY
from hornburg.ui import Host, Sheet, h, tap
from hornburg.ui.widgets import button, file_button, text_field

#: More of a paste than this is not drawn again, since it is no list.
_LONGEST_SHOWN = 60_000


class Importer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._pasted = self._refusal = ""
        #: A list that is read, while the player looks at what had to be guessed.
        self._doubtful: ArmyFile | None = None

    def sheet_import(self, _: str) -> Sheet:
        if found := self._doubtful:
            body = (
                h(".army-card", army_card(found.army)),
                [h("p.army-notice", it) for it in found.notes],
                h(
                    ".row.army-even",
                    button("Back", tap("import_again")),
                    button("Import it", tap("import_anyway"), "primary"),
                ),
            )
            return Sheet("Is this right?", body)
        shown = self._pasted[:_LONGEST_SHOWN]
        return Sheet(
            "Import an army",
            (
                text_field("Paste a list or a link", shown, "paste", rows=7, spellcheck="false"),
                self._refusal and h("p.army-notice.fault", self._refusal, role="alert"),
                h(
                    ".row.army-even",
                    file_button("Choose a file", "army_file"),
                    button("Import the list", tap("import"), "primary"),
                ),
                h("small", "The MESBG List Builder’s JSON or text, or an army from Hornburg."),
            ),
        )

    def on_paste(self, _: str, text: str) -> None:
        self._pasted, self._refusal = text, ""

    def on_import(self, _: str) -> None:
        self._read(self._pasted)

    def on_army_file(self, file_name: str, data: bytes) -> None:
        self._read(data, file_name.rsplit(".", 1)[0])

    def on_import_again(self, _: str) -> None:
        self._doubtful = None

    def on_import_anyway(self, _: str) -> None:
        if self._doubtful:
            self._keep(self._doubtful)

    def _read(self, data: bytes | str, file_stem: str = "") -> None:
        self._refusal = ""
        try:
            found = read_army(data)
            found.call_after(file_stem)
            if found.notes:
                self._doubtful = found
            else:
                self._keep(found)
        except HornburgError as error:
            self._refusal = str(error)

    def _keep(self, found: ArmyFile) -> None:
        self._host.receive(found.document | ({IDENTITY: found.identity} if found.identity else {}))
