"""The log in sentences. They are made from events only when shown."""

from collections.abc import Iterable
from itertools import islice

from hornburg.kernel import Event
from hornburg.kernel.game import seen_by
from hornburg.kernel.records import as_json
from hornburg.ui import Html, Screen, h

_REMEMBERED = 2000
#: How many events to read back for each sentence wanted, since some events have none.
_EVENTS_A_LINE = 8
#: How the sentences begin that are set as headings.
_CHAPTERS = tuple(f"{word} {digit}" for word in ("Turn", "Round") for digit in range(1, 10))


class Story:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._told: dict[tuple[str | None, Event], str] = {}

    def _sentence(self, viewer: str | None, event: Event) -> str:
        if (viewer, event) not in self._told:
            if len(self._told) > _REMEMBERED:
                self._told.clear()
            try:
                told = "".join(map(self._screen.narrate, as_json(seen_by(viewer, [event]))))
            except (LookupError, TypeError, ValueError, AttributeError):
                # History may come from a file, or from other rules. The game does not rest on it.
                told = ""
            self._told[viewer, event] = told
        return self._told[viewer, event]

    def lines(self, viewer: str | None, newest_first: Iterable[Event], most: int) -> list[str]:
        """The last sentences, oldest first."""
        seen = (it for it in newest_first if it[2] is None or viewer in it[2])
        told = (self._sentence(viewer, it) for it in islice(seen, most * _EVENTS_A_LINE))
        return list(islice(filter(None, told), most))[::-1]


def log(lines: list[str], label: str = "Log") -> Html:
    """Its box is laid out from the bottom, so that it opens at the newest line."""
    items = [
        h("li.chapter", it.rstrip(".")) if it.startswith(_CHAPTERS) else h("li", it) for it in lines
    ]
    return h(".log", h("ol", items), tabindex=0, role="region", aria_label=label)
