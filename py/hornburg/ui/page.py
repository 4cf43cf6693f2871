"""What a page is, and what the app does for it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from hornburg.kernel import Json, catalog
from hornburg.kernel.manifest import Scenario
from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.table.documents import Documents
from hornburg.table.sitting import Details
from hornburg.ui.html import Child, Html, h
from hornburg.ui.taps import tap
from hornburg.ui.widgets import icon

T = TypeVar("T")


class Sheet(NamedTuple):
    """A bottom sheet. A method `sheet_<name>(arg)` returns one."""

    title: str
    body: Child


@dataclass(slots=True)
class Form:
    """The set-up screen's answers so far."""

    game: str
    scenario: str
    options: Json = field(default_factory=dict)
    #: By seat. A seat that is missing gets the default.
    players: dict[str, Player] = field(default_factory=dict)
    casual: bool = False
    series: Json = field(default_factory=dict)
    seed: int | None = None
    #: The ids of the player's own documents that fill options, under keys of the game's choosing.
    picked: dict[str, str] = field(default_factory=dict)
    #: The game before it in a match. Every device then starts the same game, and only once.
    after: Details | None = None
    #: The id of the game whose players, on other devices, are invited to this one.
    previous: str = ""

    def seated(self) -> dict[str, Player]:
        """Every seat in play. By default a person has the first, and the computer the rest."""
        manifest = catalog.manifest(self.game)
        seats = manifest.seats_for(manifest.settle(self.options))
        for seat in seats:
            self.players.setdefault(seat, Player(HUMAN if seat == seats[0] else "normal"))
        return {seat: self.players[seat] for seat in seats}

    def swap_sides(self) -> None:
        seated = self.seated()
        self.players = dict(zip(seated, reversed(seated.values()), strict=True))


class Host(Protocol):
    """After every tap the page is drawn again. A HornburgError from a handler becomes a toast."""

    #: The answers on the set-up screen that was last shown.
    form: Form | None

    def toast(self, text: str) -> None: ...

    def open_sheet(self, name: str, arg: str = "") -> None: ...

    def close_sheet(self) -> None: ...

    def go(self, route: str, replace: bool = False) -> None:
        """Show another page, such as "#/tool/GAME/ID/REST"."""

    def paged(self, name: str, items: Sequence[T]) -> tuple[Sequence[T], Child]:
        """The part of a long list to draw, and the button for more if there is any."""

    def documents(self, kind: str) -> Documents: ...

    def receive(self, document: Json) -> None:
        """Take in a document from a file, by its identity, and show it in its tool."""

    def has_game(self, sitting_id: str) -> bool: ...

    def offer_undo(self, text: str, removed: dict[str, str]) -> None:
        """Say that something was deleted, with a button that puts back what `remove` returned."""

    def download(self, name: str, text: str) -> None: ...

    def copy(self, text: str) -> None: ...

    def share(self, title: str, document: Json) -> None:
        """Offer a document as a link, which opens in the tool that keeps its kind."""

    def set_up(self, form: Form) -> None:
        """Show the set-up screen with these answers filled in."""

    def start(self, form: Form) -> str:
        """Start a game at once, and return the id at whose `#/game/ID` it is saved."""

    def once(self, key: str, version: object, make: Callable[[], Child], tag: str = "g") -> Html:
        """An element with id `key` that is rebuilt and parsed only when `version` changes."""


class Page:
    """One route. `on_<verb>` methods answer taps, and `sheet_<name>` methods make sheets."""

    title = "Hornburg"
    #: The game whose styles apply. The app sets it for a tool.
    game_id = ""

    @property
    def veiled(self) -> bool:
        """Whether something of its own covers its controls, as a sheet would."""
        return False

    def draw(self) -> Child:
        raise NotImplementedError

    def touch_up(self, html: Html) -> Html:
        """A last look at all that is about to be drawn, any open sheet included."""
        return html

    def helpers(self) -> tuple[object, ...]:
        """Objects whose `on_` and `sheet_` methods are tried before this page's own."""
        return ()

    def enter(self) -> None:
        """It has become the page that is shown."""

    def leave(self) -> None:
        """Another page is about to be shown."""

    def storage_changed(self) -> None:
        """Another tab has written to storage."""


class Tool(Page):
    """A game's own page, such as an editor. `path` is what follows `#/tool/GAME/ID/`."""

    def __init__(self, host: Host, path: str) -> None:
        self.host = host
        self.path = path

    @staticmethod
    def read(document: Json) -> Json:
        """Check a document from a link or file, raising BadData; return it as it is stored.

        The app then shows it at `#/tool/GAME/ID/<its id>`.
        """
        raise NotImplementedError


class Workshop(Tool):
    """A tool that shows one of its own pages: the list of documents, or one of them."""

    page: Page

    def helpers(self) -> tuple[object, ...]:
        return (self.page, *self.page.helpers())

    def storage_changed(self) -> None:
        self.page.storage_changed()

    def draw(self) -> Child:
        return self.page.draw()


class SetUp:
    """A game's own part of the set-up screen. Its handlers change `self.form`."""

    def __init__(self, host: Host, form: Form) -> None:
        self.host = host
        self.form = form

    def helpers(self) -> tuple[object, ...]:
        """Other objects whose `on_` and `sheet_` methods answer for it."""
        return ()

    def scenarios(self, usual: Child) -> Child:
        """The scenario picker: add to the usual one, or replace it."""
        return usual

    def badge(self, scenario: str) -> Child:
        """How hard it is for the chosen seats. It belongs in that scenario's button."""
        from hornburg.ui.difficulty import badge

        return badge(self.form, scenario)

    def uses(self, option: str) -> bool:
        """Whether the chosen scenario takes any notice of an option. If not, it is not shown."""
        return True

    def fields(self) -> Child:
        """Shown below the players."""
        return None

    def start(self) -> None:
        """Start has been tapped."""
        self.host.start(self.form)


def scenario_picks(
    scenarios: Iterable[Scenario], current: str, badge: Callable[[str], Child]
) -> Html:
    picks = [
        h(
            "button.pick",
            h("b", it.title),
            it.length and h("small", it.length),
            h("span", it.story),
            badge(it.id),
            tap("scenario", it.id),
            aria_pressed=str(it.id == current).lower(),
        )
        for it in scenarios
    ]
    return h(".picks", picks)


def frame(
    title: str, *body: Child, back: str = "#/", tools: Child = None, foot: Child = None
) -> Html:
    """A page with a title bar, a scrolling body, and a foot that stays under the thumb."""
    return h(
        "main.page",
        h(
            "header.bar",
            h("a.icon-btn", icon("ui-chevron-left"), href=back, aria_label="Back"),
            h("h1", title),
            tools,
        ),
        h(".scroll", h(".column", body), tabindex=0),
        foot and h("footer.foot", h(".column.row", foot)),
    )
