"""The list of battles at the editor's own address, and each battle below it."""

from hornburg.games.strategy_battle.battles.plan import from_json, to_json
from hornburg.games.strategy_battle.screen.editor.library import Library
from hornburg.games.strategy_battle.screen.editor.workbench import Workbench
from hornburg.kernel import Json
from hornburg.ui import Host, Workshop


class Editor(Workshop):
    title = "Battle editor"

    def __init__(self, host: Host, path: str) -> None:
        super().__init__(host, path)
        self.page = Workbench(host, path) if path else Library(host)

    @staticmethod
    def read(document: Json) -> Json:
        return to_json(from_json(document))
