"""The army builder's page: the player's armies and the lists, or one army."""

from hornburg.games.strategy_battle.armies.army import read_document
from hornburg.games.strategy_battle.screen.builder.editor import Editor
from hornburg.games.strategy_battle.screen.builder.library import Library
from hornburg.games.strategy_battle.screen.builder.stored import FROM_SET_UP, ROUTE, SET_UP
from hornburg.kernel import HornburgError, Json
from hornburg.ui import Host, Workshop


class ArmyBuilder(Workshop):
    title = "Army builder"

    def __init__(self, host: Host, path: str) -> None:
        super().__init__(host, path)
        key, _, came_from = path.partition("/")
        back = SET_UP if came_from == FROM_SET_UP else ROUTE
        try:
            self.page = Editor(host, key, back) if key else Library(host)
        except HornburgError as error:
            self.page = Library(host, str(error))

    @staticmethod
    def read(document: Json) -> Json:
        return read_document(document).document
