"""What a game's screen is given, at the table and in a replay."""

import traceback
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any, TypeVar

from hornburg.kernel import Answer, Game, HornburgError, IllegalChoice, Json, LogEntry, Told
from hornburg.kernel.records import as_json
from hornburg.opponents.autoplay import Player, orders_in_force
from hornburg.shell.table.story import Story
from hornburg.shell.words import name_of
from hornburg.table.sitting import Details, Sitting
from hornburg.ui import Form, Host, Page, Position
from hornburg.ui.screen import screens_of

if TYPE_CHECKING:
    from hornburg.shell.app import App

T = TypeVar("T")


class Onlooker(Page):
    """Shows a position to one viewer. It is a `TableHost` that plays nothing."""

    def __init__(self, app: "App", sitting: Sitting) -> None:
        self.app: Host = app
        self.shell = app
        self.sitting = sitting
        self.game_id, self.title = sitting.game.id, sitting.game.manifest.title
        self.position: Position[Any] = Position(sitting.game, None, asked=False)
        self._looked = False
        #: Until the first drawing is made.
        self._opening = True
        self.screen = screens_of(self.game_id).table(self)
        self.story = Story(self.screen)

    def look_at(
        self, game: Game, viewer: str | None, fresh: Sequence[LogEntry], asked: bool
    ) -> None:
        self.position = Position(game, viewer, asked, fresh, self.story.read)
        self._looked = True
        self.forgiving(lambda: self.screen.reset())

    def forgiving(self, use_screen: Callable[[], T]) -> T:
        """Forged events must not keep a game from opening, so a screen gets a try without them.

        The fault may be ours all the same, so it is reported.
        """
        try:
            return use_screen()
        except (LookupError, ValueError, HornburgError):
            if not (self._opening and self.story.has_trusted):
                raise
            self.shell.common.report_fault(traceback.format_exc())
        self.screen = screens_of(self.game_id).table(self)
        self.story = Story(self.screen, trusting=False)
        self.position = self.position.reading_with(self.story.read)
        self.screen.reset()
        return use_screen()

    def sound(self, name: str) -> None:
        settings = self.shell.settings
        for action, wanted in (("sound", settings.sound), ("buzz", settings.haptics)):
            if name and wanted:
                self.shell.platform.do(action, name)

    def events_after(self, decisions: int) -> list[LogEntry]:
        newest_first = self.sitting.history.recent_events()
        return list(takewhile(lambda event: event[0] > decisions, newest_first))[::-1]

    @property
    def details(self) -> Details:
        return self.sitting.details

    @property
    def covered(self) -> bool:
        return False

    @property
    def seat(self) -> str | None:
        """The seat at the device."""
        return self.position.seat

    @property
    def orders(self) -> Json:
        player = self.sitting.players[self.seat] if self.seat else Player()
        return orders_in_force(self.game_id, player)

    @property
    def meanwhile(self) -> Sequence[Told]:
        return self.position.fresh

    def name(self, seat: str) -> str:
        return name_of(self.details, seat)

    def play(self, *answers: Answer) -> None:
        waiting = iter(answers)
        self.play_on(lambda game: next(waiting, None))

    def play_on(self, next_answer: Callable[[Any], Answer | None]) -> bool:
        raise IllegalChoice("This is a replay.")

    def explain(self, answer: Answer) -> None:
        raise IllegalChoice("This is a replay.")

    def set_order(self, name: str, value: Any) -> None:
        raise IllegalChoice("This is a replay.")

    def again(self) -> Form:
        game = self.sitting.game
        players = {seat: player.copy() for seat, player in self.sitting.players.items()}
        options, details = as_json(game.options), self.details
        return Form(game.id, game.scenario, options, players, details.casual, previous=details.id)
