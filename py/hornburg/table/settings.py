"""This device's settings, and the record of results."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.errors import NewerData
from hornburg.kernel.reading import read_json, read_record
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import require_kind
from hornburg.table.store import StorageFailed, Store

FORMAT = 1
_WHAT = "Hornburg's settings"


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
    #: By game, the standing orders that new games start with.
    orders: dict[str, Json] = field(default_factory=dict)
    #: By sitting: game, scenario, the level faced (or "people"), and won, lost, drawn or played.
    results: dict[str, tuple[str, str, str, str]] = field(default_factory=dict)

    def pause(self, milliseconds: int) -> int:
        return milliseconds * {"slow": 16, "normal": 10, "fast": 4, "instant": 0}[self.speed] // 10


def read_settings(data: Json) -> Settings:
    require_kind(data, "settings", FORMAT, _WHAT)
    return read_record(Settings, data, _WHAT)


def load_settings(store: Store) -> Settings:
    """Unreadable settings give the defaults."""
    try:
        return read_settings(read_json(store.get("settings") or "", _WHAT))
    except BadData:
        return Settings("settings", FORMAT)


def save_settings(store: Store, settings: Settings) -> None:
    """A newer version's settings are left alone, and a full store is no reason to stop."""
    try:
        read_settings(read_json(store.get("settings") or "", _WHAT))
    except NewerData:
        return
    except BadData:
        pass
    with suppress(StorageFailed):
        store.set("settings", dumps(settings))
