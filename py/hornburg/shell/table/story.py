"""The log in sentences. They are made from events only when shown."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from hornburg.kernel import Event, HornburgError, LogEntry, Told
from hornburg.kernel.events import is_from_outside
from hornburg.kernel.game import rules_of
from hornburg.shell.words import note_sentence
from hornburg.table.sitting import Note
from hornburg.ui import GREAT, NOTABLE, ROUTINE, Child, Group, Html, Screen, h
from hornburg.ui.html import classes
from hornburg.ui.widgets import icon

_REMEMBERED = 4000
#: How many events to read back for each sentence wanted, since some events have none.
_EVENTS_A_LINE = 8
#: How the sentences begin that are set as headings.
_CHAPTERS = tuple(f"{word} {digit}" for word in ("Turn", "Round") for digit in range(1, 10))


class Line(NamedTuple):
    text: str
    #: The events that it opens to.
    entries: Sequence[LogEntry] = ()
    icon: str = ""
    weight: int = NOTABLE

    @property
    def is_chapter(self) -> bool:
        return not self.entries and self.text.startswith(_CHAPTERS)


class Story:
    def __init__(self, screen: Screen[Any], trusting: bool = True) -> None:
        self._screen = screen
        #: Whether `read` passes on events from storage, a link or a file, and whether it has.
        self._trusting, self.has_trusted = trusting, False
        self._events = rules_of(screen.host.details.game).events
        self._told: dict[tuple[str | None, LogEntry], str | None] = {}
        self._checked: dict[LogEntry, Event | None] = {}

    def read(self, entry: LogEntry) -> Event | None:
        """The typed event, unless it came from outside and makes no sense in this game."""
        if is_from_outside(entry):
            if not self._trusting or self._sentence(entry) is None:
                return None
            self.has_trusted = True
        return self._typed(entry)

    def _typed(self, entry: LogEntry) -> Event | None:
        if not is_from_outside(entry):
            return self._events.read(entry)
        if entry not in self._checked:
            self._checked[entry] = self._events.read(entry)
        return self._checked[entry]

    def _sentence(self, entry: LogEntry) -> str | None:
        key = (self._screen.position.seat, entry)
        if key not in self._told:
            if len(self._told) > _REMEMBERED:
                self._told.clear()
                self._checked.clear()
            self._told[key] = self._narrate(entry)
        return self._told[key]

    def _narrate(self, entry: LogEntry) -> str | None:
        event = self._typed(entry)
        if event is None:
            return None
        try:
            return self._screen.narrate(event, entry[0])
        except (LookupError, ValueError, HornburgError):
            # A forged event can fit its types, and yet name a card or a model that does not exist.
            if is_from_outside(entry):
                return None
            raise

    def lines(
        self, viewer: str | None, newest_first: Iterable[LogEntry | Note], most: int
    ) -> list[str]:
        """The last sentences, oldest first."""
        details = self._screen.host.details
        seen = (it for it in newest_first if isinstance(it, Note) or _may_read(viewer, it))
        told = (
            note_sentence(details, it) if isinstance(it, Note) else self._sentence(it)
            for it in islice(seen, most * _EVENTS_A_LINE)
        )
        return list(islice(filter(None, told), most))[::-1]

    def grouped(self, viewer: str | None, oldest_first: Sequence[LogEntry | Note]) -> list[Line]:
        """Each event that has a sentence is a line, or is inside one."""
        details = self._screen.host.details
        lines: dict[int, Line] = {}
        entries: dict[int, LogEntry] = {}
        told: dict[int, Told] = {}
        for place, it in enumerate(oldest_first):
            if isinstance(it, Note):
                lines[place] = Line(note_sentence(details, it), weight=GREAT)
            elif is_from_outside(it) and _may_read(viewer, it) and self._sentence(it) is None:
                continue
            elif _may_read(viewer, it) and (event := self._typed(it)) is not None:
                entries[place], told[place] = it, Told(it[0], event)
        # Two events may be equal, so they are told apart as objects.
        places = {id(it): place for place, it in told.items()}
        for group in self._groups([*told.values()], entries.values()):
            own = sorted(places.pop(id(it)) for it in group.told if id(it) in places)
            inside = [entries[it] for it in own]
            if inside and (text := group.text or self._sentence(inside[0])):
                alone = len(inside) == 1 and self._sentence(inside[0]) in (text, "")
                lines[own[0]] = Line(text, () if alone else inside, group.icon, group.weight)
        for place in places.values():
            if text := self._sentence(entries[place]):
                lines[place] = Line(text, weight=ROUTINE if text.startswith(_CHAPTERS) else NOTABLE)
        return [lines[place] for place in sorted(lines)]

    def _groups(self, told: list[Told], entries: Iterable[LogEntry]) -> list[Group]:
        try:
            return list(self._screen.group(told)) if told else []
        except (LookupError, ValueError, HornburgError):
            # Forged events can each make sense, and yet come in an order that makes none.
            if any(map(is_from_outside, entries)):
                return []
            raise

    def inside(self, line: Line) -> list[str]:
        return [text for it in line.entries if (text := self._sentence(it))]


def _may_read(viewer: str | None, entry: LogEntry) -> bool:
    return entry[2] is None or viewer in entry[2]


def log(story: Story, lines: Sequence[Line], news: Sequence[Line] = ()) -> Html:
    """Its box is laid out from the bottom, so that it opens at the newest line."""
    items: list[Child] = [_item(story, it) for it in lines]
    if news:
        items += [h("li.since", "Since your last move"), [_item(story, it) for it in news]]
    return h(".log", h("ol", items), tabindex=0, role="region", aria_label="Log")


def _item(story: Story, line: Line) -> Html:
    if line.is_chapter:
        return h("li.chapter", line.text.rstrip("."))
    words = [icon(line.icon) if line.icon else h("i"), h("span", line.text)]
    weight = classes(great=line.weight == GREAT, routine=line.weight == ROUTINE)
    if inside := story.inside(line):
        summary = h("summary", words, icon("ui-chevron-down"))
        return h("li", h("details", summary, [h("p", it) for it in inside]), cls=weight)
    return h("li", h("p", words), cls=weight)
