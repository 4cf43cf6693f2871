"""Long lists, drawn a part at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from hornburg.ui import Child, tap
from hornburg.ui.widgets import button

T = TypeVar("T")
PAGE = 20


class Paging:
    def __init__(self) -> None:
        self._more: Counter[str] = Counter()

    def of(self, name: str, items: Sequence[T]) -> tuple[Sequence[T], Child]:
        shown = PAGE << self._more[name]
        hidden = len(items) - shown
        return items[:shown], hidden > 0 and button(f"Show more ({hidden})", tap("show_more", name))

    def on_show_more(self, name: str) -> None:
        self._more[name] += 1
