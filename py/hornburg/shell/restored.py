"""Restoring a backup, and the report on what became of everything in it."""

import re
from collections import Counter
from typing import TYPE_CHECKING

from hornburg.kernel import BadData
from hornburg.shell.words import game_title, standing
from hornburg.table import settings
from hornburg.table.restoring import Fate, Item, Restoring
from hornburg.table.store import Records
from hornburg.ui import Child, Page, h
from hornburg.ui.page import frame
from hornburg.ui.widgets import capitalised, link, listed, plural

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: For each fate, bad news first: its heading, and what it means if the items are worth naming.
_FATES: dict[Fate, tuple[str, str]] = {
    "no-room": (
        "Left out: no room",
        "Keep the file. Archive or delete games, then import it again.",
    ),
    "refused": ("Left out: damaged", "Keep the file. These could not be read."),
    "added": ("Added", ""),
    "updated": ("Updated", "These are now as the file has them."),
    "beside": ("Kept beside yours", "These have gone another way than yours, so you have both."),
    "aside": ("Stored, but not readable", "They are damaged, or need a newer version."),
    "behind": ("Further on here", ""),
    "same": ("Here already", ""),
}
MOST_NAMED = 8


def restore(app: "App", backup: Records) -> None:
    # The settings go first: they are small, and hold the record.
    items = (
        _restore_settings(app, backup)
        + Restoring(app.saved_games, backup, app.settings.reached).restore()
    )
    app.saved_games.try_again()
    app.saved_games.storage.emptied = False
    app.platform.do("persist")
    app.go("#/saved", replace=True)
    app.show(Report(items))


def _restore_settings(app: "App", backup: Records) -> list[Item]:
    text = backup.get(settings.KEY)
    if text is None:
        return []
    try:
        merged = app.settings.restored(settings.read_settings(text))
    except BadData:
        return [Item("settings", "refused")]
    if merged == app.settings:
        return [Item("settings", "same")]
    fate: Fate = "updated" if app.saved_games.storage.get(settings.KEY) else "added"
    app.settings = merged
    app.save_settings()
    return [Item("settings", "no-room" if app.settings_unsaved else fate)]


class Report(Page):
    title = "Backup imported"

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        if any(it.fate in ("no-room", "refused") for it in items):
            self.title = "Not all of it is imported"

    def draw(self) -> Child:
        sections = [self._section(fate) for fate in _FATES]
        return frame(
            self.title,
            sections if self._items else h("p", "That backup is empty."),
            foot=link("To my saved games", "#/saved", "primary"),
        )

    def _section(self, fate: Fate) -> Child:
        items = [it for it in self._items if it.fate == fate]
        heading, meaning = _FATES[fate]
        counts = Counter(it.kind for it in items)
        tally = [
            "your settings and record"
            if kind == "settings"
            else plural(count, kind, re.sub("y$", "ie", kind) + "s")
            for kind, count in counts.items()
        ]
        names = [name for it in items if (name := _name(it))] if meaning else []
        more = len(names) - MOST_NAMED
        return bool(items) and h(
            "section.fate",
            h("h2", heading),
            h("p", h("b", capitalised(listed(tally))), ". ", meaning, data_say=True),
            names
            and h(
                "ul",
                [h("li", it) for it in names[:MOST_NAMED]],
                more > 0 and h("li", f"and {more} more"),
            ),
            data_fate=fate,
        )


def _name(item: Item) -> str:
    about = item.about
    return about[:80] if isinstance(about, str) else f"{game_title(about)}: {standing(about)}"
