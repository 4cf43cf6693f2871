"""What a game's screen provides, and what the table does for it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from hornburg.kernel import Answer, Event, Game, Json, Told, catalog
from hornburg.table.position import Position
from hornburg.table.sitting import Details
from hornburg.ui.html import Child
from hornburg.ui.page import Form, Host, SetUp, Tool
from hornburg.ui.rulebook import Rule, written
from hornburg.ui.taps import choice
from hornburg.ui.telling import Cutscene, Group, Guide
from hornburg.ui.widgets import button

G = TypeVar("G", bound=Game)


class TableHost(Protocol[G]):
    #: Toasts, sheets, documents, `once`.
    app: Host
    #: The game as whoever may look knows it.
    position: Position[G]

    @property
    def details(self) -> Details:
        """The sitting's id, players and series."""

    @property
    def covered(self) -> bool:
        """Secrets are hidden on a shared device. `tap("peek")` offers to show the actor's."""

    @property
    def orders(self) -> Json:
        """The standing orders of the seat at the device, defaults included."""

    @property
    def meanwhile(self) -> Sequence[Told]:
        """What the viewer may know of all that happened after their last decision.

        Mark it on the table, and give its place to `viewport` as `glance`.
        """

    def name(self, seat: str) -> str:
        """What to call a seat: its person's name, or else the seat's."""

    def play(self, *answers: Answer) -> None:
        """Play one answer, or several that undo as one."""

    def play_on(self, next_answer: Callable[[G], Answer | None]) -> bool:
        """Play a group order, which undoes as one, until it gives None or another seat must decide.

        The function gets the real game, so it must look only at what its seat knows. False
        means that it has stopped to have a fatal choice confirmed, and goes on by itself if it is.
        """

    def explain(self, answer: Answer) -> None:
        """Show the rule that stops an answer."""

    def set_order(self, name: str, value: Any) -> None:
        """Change a standing order of the seat at the device. None takes it away."""

    def again(self) -> Form:
        """This game's set-up, for a rematch or the next game of a series."""


class Screen(Generic[G]):
    """Draws one game from `self.position`. A half-made selection lives here, never in the game.

    Methods named `on_<verb>(arg)` answer taps, and `sheet_<name>(arg)` make bottom sheets.
    """

    #: By class of event, the milliseconds for which it stays on show.
    pauses: ClassVar[Mapping[type, int]] = {}
    #: The classes of event that make each sound: "move", "card", "dice", "hit", "crash", "horn"
    #: or "magic". The first that applies is heard.
    sounds: ClassVar[Mapping[str, tuple[type, ...]]] = {}
    #: The questions that only lead to another of the same seat's. A hint then shows both answers.
    hinted_in_two: ClassVar[tuple[str, ...]] = ()
    #: Whether its table needs a tablet's height more than its width. The rest is then beside it.
    upright: ClassVar[bool] = False

    def __init__(self, host: TableHost[G]) -> None:
        self.host = host

    @property
    def position(self) -> Position[G]:
        return self.host.position

    @property
    def game(self) -> G:
        """The game as the viewer knows it. See `Position.game`."""
        return self.host.position.game

    def reset(self) -> None:
        """The position is new: forget any selection. Also called before the first drawing."""

    def status(self) -> Child:
        """One line at the top."""
        return f"Turn {self.game.turn}"

    def table(self) -> Child:
        """Fills the screen. Its box is a CSS size container, so `cqw` and `cqh` measure it."""
        raise NotImplementedError

    def tray(self) -> Child:
        """A hand or dice: under the table on a phone, beside it on a wide screen."""
        return None

    def prompt(self) -> Child:
        """What is being decided. Called only while someone at this device decides."""
        return self.position.prompt

    def actions(self) -> Child:
        """Buttons for the choices that have no place on the table."""
        return [button(self.position.label(it), choice(it)) for it in self.position.offer]

    def question(self) -> str:
        """The question whose rule the prompt links to, if a selection has got beyond the game's."""
        return self.position.question

    def menu(self) -> Child:
        """More buttons for the table's menu."""
        return None

    def rematches(self) -> Child:
        """More buttons for the rematch sheet."""
        return None

    def narrate(self, event: Event, at: int) -> str:
        """An event as a sentence for the log and the recap; "" leaves it out.

        `at` numbers the decision that led to it. It is also asked about old events, and before
        `reset`, so it may read only what never changes in a game.
        """
        raise NotImplementedError

    def group(self, told: Sequence[Told]) -> Iterable[Group]:
        """Events that make one line together. Each of the rest is a line by itself.

        `told` is any stretch of the game, so it may begin or end in the middle of something. As
        with `narrate`, only what never changes may be read.
        """
        return ()

    def opening(self) -> Cutscene | None:
        """The scenario's story and aim. The menu shows it again at any time."""
        return None

    def cutscene(self, event: Event) -> Cutscene | None:
        """Asked about every public event, perhaps before `reset`. It must show no secret."""
        return None

    def finale(self) -> Cutscene | None:
        """Asked when the game has ended, unless by a concession."""
        return None

    def linger(self, events: Sequence[Event]) -> int:
        """Milliseconds to show one decision's events before play goes on by itself.

        With 0 they are saved and drawn together with what follows.
        """
        return max((self.pauses.get(type(it), 0) for it in events), default=0)

    def sound(self, events: Sequence[Event]) -> str:
        kinds = set(map(type, events))
        return next(
            (name for name, causes in self.sounds.items() if kinds.intersection(causes)), ""
        )

    def show_hint(self, answer: Any) -> None:
        """Select whatever makes this answer visible."""

    def rota(self) -> int:
        """Counts up whenever the next of the people sharing the acting seat should take over."""
        return self.game.turn

    def flipped(self) -> bool:
        """Whether the prompt should face someone across the table."""
        return False

    def ending(self) -> str:
        """One sentence on how the game ended. A concession needs none."""
        raise NotImplementedError

    def finished(self) -> None:
        """The game is over. Called again whenever it is reopened, so record by the sitting's id."""

    def match_standing(self) -> tuple[bool, str]:
        """At a game's end: whether its match goes on, and the headline if the match is decided."""
        return False, ""

    def aftermath(self) -> Child:
        """Shown with the result: a score, or the way on in a match or campaign."""
        return None


@dataclass(frozen=True)
class Screens(Generic[G]):
    """What a game's `screen` package exports as `SCREEN`."""

    #: The screen's class, or a function that picks one.
    table: Callable[[TableHost[G]], Screen[G]]
    #: For each question's name, the id of the rule that explains it.
    topics: Mapping[str, str]
    #: How far ahead the first seat is, from -100 to 100, for the replay's chart.
    swing: Callable[[G], int]
    #: Given the rules from `rulebook/`, the whole page, with entries made from data such as
    #: profiles. Called when the rules are first opened, so it can import what it needs then.
    rulebook: Callable[[Sequence[Rule]], Sequence[Rule]] = tuple
    set_up: Callable[[Host, Form], SetUp] = SetUp
    #: By the ids in the manifest's `tools`: a function that imports and returns the page's class.
    tools: Mapping[str, Callable[[], type[Tool]]] = field(default_factory=dict)
    guide: Guide[G] | None = None
    #: Draws the SVG document for a key given to `widgets.picture`. Asked once for each.
    paint: Callable[[str], str] = lambda key: ""


def screens_of(game: Game | str) -> Screens[Any]:
    game_id = game if isinstance(game, str) else game.id
    screens: Screens[Any] = catalog.part(game_id, "screen").SCREEN
    return screens


@cache
def rulebook_of(game_id: str) -> Sequence[Rule]:
    return screens_of(game_id).rulebook(written(game_id))
