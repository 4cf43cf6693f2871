"""This device's settings, and the record of results."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.errors import NewerData
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import require_kind
from hornburg.table.contact import DEFAULT_SERVER
from hornburg.table.store import StorageFailed, Store

KEY, FORMAT = "settings", 2
_WHAT = "Hornburg's settings"


@dataclass(slots=True, frozen=True)
class Entry(Record):
    """One game in the record."""

    game: str
    scenario: str
    #: The level faced, "people" or "the game".
    against: str
    outcome: Literal["won", "lost", "drawn", "played", "undone"]
    #: Seconds since 1970, if known.
    when: int = 0
    #: It stays listed, so that reopening its game or restoring a backup does not count it again.
    removed: bool = False


@dataclass(slots=True)
class Settings(Record):
    hornburg: str
    format: int
    theme: Literal["system", "light", "dark"] = "system"
    text: Literal["normal", "large"] = "normal"
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    sound: bool = False
    haptics: bool = True
    awake: bool = True
    install_hint: bool = True
    #: Whether to chime when another device hands the game back.
    chime: bool = True
    #: Where new mailboxes are opened.
    server: str = DEFAULT_SERVER
    #: The day, counted from 1970, and how many letters were posted on it.
    posted: tuple[int, int] = (0, 0)
    #: By game, the standing orders that new games start with.
    orders: dict[str, Json] = field(default_factory=dict)
    #: The standing orders, as "GAME/NAME", of whose defaults the player has been told.
    told_orders: list[str] = field(default_factory=list)
    #: By the id of its game.
    results: dict[str, Entry] = field(default_factory=dict)
    #: For each deleted game by link, how many decisions had been seen here.
    reached: dict[str, int] = field(default_factory=dict)

    def pause(self, milliseconds: int) -> int:
        return milliseconds * {"slow": 16, "normal": 10, "fast": 4, "instant": 0}[self.speed] // 10

    def restored(self, backup: "Settings") -> "Settings":
        """The backup's preferences, and all that either has recorded."""
        merged = backup.copy()
        for game, orders in self.orders.items():
            merged.orders[game] = orders | merged.orders.get(game, {})
        merged.told_orders = list(dict.fromkeys(self.told_orders + merged.told_orders))
        merged.results |= self.results
        merged.reached |= self.reached
        return merged


def read_settings(text: str) -> Settings:
    data = read_json(text, _WHAT)
    if require_kind(data, "settings", FORMAT, _WHAT) == 1:
        rows = read_record(dict[str, tuple[str, str, str, str]], data.get("results", {}), _WHAT)
        names = ("game", "scenario", "against", "outcome")
        data["results"] = {key: dict(zip(names, it, strict=True)) for key, it in rows.items()}
    return read_record(Settings, data | {"format": FORMAT}, _WHAT)


def load_settings(store: Store) -> Settings:
    """Unreadable settings give the defaults."""
    try:
        return read_settings(store.get(KEY) or "")
    except BadData:
        return Settings("settings", FORMAT)


def are_newer(store: Store) -> bool:
    """A newer version's settings are left alone."""
    try:
        read_settings(store.get(KEY) or "")
    except BadData as error:
        return isinstance(error, NewerData)
    return False


def save_settings(store: Store, settings: Settings) -> bool:
    """False if storage is full, which is no reason to stop."""
    with suppress(StorageFailed):
        if not are_newer(store):
            store.set(KEY, dumps(settings))
        return True
    return False
