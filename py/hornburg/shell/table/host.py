"""What a game's screen is given, at the table and in a replay."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from hornburg.kernel import Event, Game, IllegalChoice, Json
from hornburg.kernel.game import seen_by
from hornburg.kernel.records import as_json
from hornburg.opponents.autoplay import Player, orders_in_force
from hornburg.shell.words import name_of
from hornburg.table.sitting import Details, Sitting
from hornburg.ui import Form, Host, Page
from hornburg.ui.screen import screens_of

if TYPE_CHECKING:
    from hornburg.shell.app import App


class Onlooker(Page):
    """Shows a position to one viewer. It is a `TableHost` that plays nothing."""

    def __init__(self, app: "App", sitting: Sitting) -> None:
        self.app: Host = app
        self.shell = app
        self.sitting = sitting
        self.game_id, self.title = sitting.game.id, sitting.game.manifest.title
        self.view: Json = {}
        self.fresh: list[Json] = []
        self._position = sitting.game
        self._known: Game | None = None
        self.screen = screens_of(self.game_id).table(self)

    def look_at(self, game: Game, viewer: str | None, events: Sequence[Event], asked: bool) -> None:
        self._position, self._known = game, None
        self.view = game.view(viewer)
        if not asked:
            self.view |= {"question": None, "args": [], "prompt": None, "choices": []}
        self.fresh = as_json(seen_by(viewer, events))
        self.screen.reset()

    def events_after(self, decisions: int) -> list[Event]:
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
        seat: str | None = self.view["seat"]
        return seat

    @property
    def orders(self) -> Json:
        player = self.sitting.players[self.seat] if self.seat else Player()
        return orders_in_force(self.game_id, player)

    def name(self, seat: str) -> str:
        return name_of(self.details, seat)

    def known(self) -> Any:
        if self._known is None:
            game = self._position
            # With nobody's secrets on show, every seat's are dealt again.
            for seat in [self.view["seat"]] if self.view["seat"] else game.seats:
                game = game.redeal(unknown_to=seat, seed=0)
            self._known = game
        return self._known

    def play(self, choice_id: str) -> None:
        self.play_group([choice_id])

    def play_group(self, choices: Sequence[str] | Callable[[Any], str | None]) -> None:
        raise IllegalChoice("This is a replay.")

    def explain(self, choice_id: str) -> None:
        self.play(choice_id)

    def set_order(self, name: str, value: Any) -> None:
        raise IllegalChoice("This is a replay.")

    def again(self) -> Form:
        game = self.sitting.game
        players = {seat: player.copy() for seat, player in self.sitting.players.items()}
        return Form(game.id, game.scenario, as_json(game.options), players, self.details.casual)
