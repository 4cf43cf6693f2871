"""What a game's screen provides, and what the table does for it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol

from hornburg.kernel import Game, Json, catalog
from hornburg.table.sitting import Details
from hornburg.ui.html import Child
from hornburg.ui.page import Form, Host, SetUp, Tool
from hornburg.ui.rulebook import Rule
from hornburg.ui.taps import choice
from hornburg.ui.widgets import button


class TableHost(Protocol):
    #: Toasts, sheets, the shelf, `once`.
    app: Host
    #: `game.view(seat)` for whoever may look. Its "choices" are empty and its "question" is None
    #: unless someone at this device decides now. Its "seat" is None while secrets are covered.
    view: Json
    #: The events since the last drawing, to animate. Each has "at", "kind" and "data".
    fresh: list[Json]

    @property
    def details(self) -> Details:
        """The sitting's id, players and series."""

    @property
    def covered(self) -> bool:
        """Secrets are hidden on a shared device. `tap("peek")` offers to show the actor's."""

    @property
    def orders(self) -> Json:
        """The standing orders of the seat at the device, defaults included."""

    def name(self, seat: str) -> str:
        """What to call a seat: its person's name, or else the seat's."""

    def known(self) -> Any:
        """The game as the viewer knows it (a redeal), for previews. Copy before changing."""

    def play(self, choice_id: str) -> None: ...

    def play_group(self, choices: Sequence[str] | Callable[[Any], str | None]) -> None:
        """Play several choices that undo as one: a list, or a function from game to next choice.

        It stops when the function gives None or another seat must decide. The function gets the
        real game, so it must look only at what its seat knows.
        """

    def explain(self, choice_id: str) -> None:
        """Show the rule that stops a choice."""

    def set_order(self, name: str, value: Any) -> None:
        """Change a standing order of the seat at the device. None takes it away."""

    def again(self) -> Form:
        """This game's set-up, for a rematch or the next game of a series."""


class Screen:
    """Draws one game from `self.view`. A half-made selection lives here, never in the game.

    Methods named `on_<verb>(arg)` answer taps, and `sheet_<name>(arg)` make bottom sheets.
    """

    #: By kind of event, the milliseconds for which it stays on show.
    pauses: ClassVar[Mapping[str, int]] = {}
    #: The kinds of event that make each sound: "move", "card", "dice", "hit", "crash", "horn" or
    #: "magic". The first that applies is heard.
    sounds: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def __init__(self, host: TableHost) -> None:
        self.host = host

    @property
    def view(self) -> Json:
        return self.host.view

    @property
    def offered(self) -> dict[str, str]:
        """The labels of the choices open to the person at the device, by id."""
        return {it["id"]: it["label"] for it in self.view["choices"]}

    def reset(self) -> None:
        """The view is new: forget any selection. Also called before the first drawing."""

    def status(self) -> Child:
        """One line at the top."""
        return f"Turn {self.view['turn']}"

    def table(self) -> Child:
        """Fills the screen. Its box is a CSS size container, so `cqw` and `cqh` measure it."""
        raise NotImplementedError

    def tray(self) -> Child:
        """A hand or dice: under the table on a phone, beside it on a wide screen."""
        return None

    def prompt(self) -> Child:
        """What is being decided. Called only while someone at this device decides."""
        return str(self.view["prompt"])

    def actions(self) -> Child:
        """Buttons for the choices that have no place on the table."""
        return [button(label, choice(key)) for key, label in self.offered.items()]

    def question(self) -> str:
        """The question whose rule the prompt links to, if a selection has got beyond the game's."""
        return str(self.view["question"])

    def menu(self) -> Child:
        """More buttons for the table's menu."""
        return None

    def narrate(self, event: Json) -> str:
        """An event as a sentence for the log and the recap; "" leaves it out.

        It is also asked about old events, so it must not depend on the present position.
        """
        raise NotImplementedError

    def linger(self, events: list[Json]) -> int:
        """Milliseconds to show one decision's events before play goes on by itself.

        With 0 they are saved and drawn together with what follows.
        """
        return max((self.pauses.get(it["kind"], 0) for it in events), default=0)

    def sound(self, events: list[Json]) -> str:
        kinds = {it["kind"] for it in events}
        return next(
            (name for name, causes in self.sounds.items() if kinds.intersection(causes)), ""
        )

    def show_hint(self, choice_id: str) -> None:
        """Select whatever makes this choice visible."""

    def rota(self) -> int:
        """Counts up whenever the next of the people sharing the acting seat should take over."""
        return int(self.view["turn"])

    def flipped(self) -> bool:
        """Whether the prompt should face someone across the table."""
        return False

    def ending(self) -> str:
        """One sentence on how the game ended. A concession needs none."""
        raise NotImplementedError

    def finished(self) -> None:
        """The game is over. Called again whenever it is reopened, so record by the sitting's id."""

    def aftermath(self) -> Child:
        """Shown with the result: a score, or the way on in a match or campaign."""
        return None


class Lesson(NamedTuple):
    """One idea. The coach shows the first unfinished lesson whose moment has come."""

    text: str
    #: Whether this is its moment, given the view. Asked only when the learner is to decide.
    when: Callable[[Json], bool] = lambda view: True
    #: A CSS selector for the thing to look at or tap.
    point: str = ".board [data-advance], .board [data-choice]"
    #: Finished by making a decision. Otherwise it is finished by tapping "Next".
    act: bool = True


class Guide(NamedTuple):
    """A guided first game. A test plays it by the hints and expects every lesson to come up."""

    scenario: str
    seed: int
    #: For each seat, "human" or a level.
    seats: tuple[str, ...]
    lessons: tuple[Lesson, ...]
    options: tuple[tuple[str, Any], ...] = ()


@dataclass(frozen=True)
class Screens:
    """What a game's `screen` package exports as `SCREEN`."""

    table: type[Screen]
    #: Called when the rules are first opened, so that they need not be imported at start-up.
    rules: Callable[[], Sequence[Rule]]
    #: For each question's name, the id of the rule that explains it.
    topics: Mapping[str, str]
    #: How far ahead the first seat is, from -100 to 100, for the replay's chart.
    swing: Callable[[Any], int]
    set_up: type[SetUp] = SetUp
    #: By the ids in the manifest's `tools`: a function that imports and returns the page's class.
    tools: Mapping[str, Callable[[], type[Tool]]] = field(default_factory=dict)
    guide: Guide | None = None


def screens_of(game: Game | str) -> Screens:
    screens: Screens = catalog.part(game if isinstance(game, str) else game.id, "screen").SCREEN
    return screens
