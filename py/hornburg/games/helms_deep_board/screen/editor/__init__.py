"""The mission editor: the list of missions at its own address, and each mission below it."""

from hornburg.games.helms_deep_board.rules.mission import from_json, to_json
from hornburg.games.helms_deep_board.screen.editor.library import Library
from hornburg.games.helms_deep_board.screen.editor.workbench import Workbench
from hornburg.kernel import Json
from hornburg.ui import Host, Workshop


class Editor(Workshop):
    title = "Mission editor"

    def __init__(self, host: Host, path: str) -> None:
        super().__init__(host, path)
        self.page = Workbench(host, path) if path else Library(host)

    @staticmethod
    def read(document: Json) -> Json:
        return to_json(from_json(document))
