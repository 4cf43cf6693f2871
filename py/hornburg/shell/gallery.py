"""Has a game draw the pictures that a page names, and gives each to the browser once.

A picture is a background image in a style sheet, so a redraw neither sends nor compares it.
"""

import json
import re

from hornburg.ui.platform import Platform
from hornburg.ui.screen import screens_of

_NAMED = re.compile(r'class="picture picture-([\w-]+)"')
#: So many are drawn between two frames, after the page itself: no tap waits for long.
_BATCH, _FRAME = 6, 16


def painted(game_id: str, keys: list[str]) -> dict[str, str]:
    """Each picture's SVG, by its class."""
    paint = screens_of(game_id).paint
    return {f"picture-{it}": paint(it) for it in keys}


def named_in(html: str) -> list[str]:
    return list(dict.fromkeys(_NAMED.findall(html)))


class Gallery:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform
        self._hung: set[tuple[str, str]] = set()
        self._game_id = ""
        self._wanted: list[str] = []
        self._is_due = False

    def follow(self, game_id: str, html: str) -> None:
        """This page has just been drawn. What the last one still wanted is forgotten."""
        self._game_id = game_id
        named = named_in(html) if game_id else []
        self._wanted = [it for it in named if (game_id, it) not in self._hung]
        self._go_on()

    def _go_on(self) -> None:
        if self._wanted and not self._is_due:
            self._is_due = True
            self._platform.later(_FRAME, self._hang)

    def _hang(self) -> None:
        keys, self._wanted = self._wanted[:_BATCH], self._wanted[_BATCH:]
        self._hung.update((self._game_id, it) for it in keys)
        self._is_due = False
        self._go_on()
        if keys:
            self._platform.do("hang", self._game_id, json.dumps(painted(self._game_id, keys)))
