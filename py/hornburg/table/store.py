"""Key-value storage, as the browser's localStorage offers it."""

import os
import zlib
from collections.abc import Mapping
from typing import Protocol

from hornburg.kernel import HornburgError


class StorageFailed(HornburgError):
    """The write did not happen. What was stored before is still whole."""

    def __init__(self) -> None:
        super().__init__("This browser’s storage is full or blocked, so that was not saved.")


class Store(Protocol):
    """Keys are given without the prefix that keeps ours apart from other apps on the origin."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """Write in one piece, or raise StorageFailed."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...


class Records:
    """A store in memory: the contents of a backup, or what a deletion took."""

    def __init__(self, stored: Mapping[str, str]) -> None:
        self.stored = dict(stored)

    def get(self, key: str) -> str | None:
        return self.stored.get(key)

    def set(self, key: str, value: str) -> None:
        self.stored[key] = value

    def remove(self, key: str) -> None:
        self.stored.pop(key, None)

    def keys(self, prefix: str) -> list[str]:
        return [key for key in self.stored if key.startswith(prefix)]


class Scratch:
    """Reads a store, and keeps every change to itself."""

    def __init__(self, under: Store) -> None:
        self._under = under
        self._changed: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._changed[key] if key in self._changed else self._under.get(key)

    def set(self, key: str, value: str) -> None:
        self._changed[key] = value

    def remove(self, key: str) -> None:
        self._changed[key] = None

    def keys(self, prefix: str) -> list[str]:
        known = dict.fromkeys(self._under.keys(prefix), "") | self._changed
        return [key for key, it in known.items() if it is not None and key.startswith(prefix)]


def read_all(store: Store, prefix: str) -> dict[str, str]:
    return {key: text for key in store.keys(prefix) if (text := store.get(key)) is not None}


def size(records: Mapping[str, str]) -> int:
    return sum(len(key) + len(text) for key, text in records.items())


def write_all(store: Store, records: Mapping[str, str]) -> None:
    """Write in order. If one write fails, those before it are taken back."""
    before: dict[str, str | None] = {}
    try:
        for key, text in records.items():
            old = store.get(key)
            store.set(key, text)
            before[key] = old
    except StorageFailed:
        for key, old in reversed(before.items()):
            if old is None:
                store.remove(key)
            else:
                store.set(key, old)
        raise


def new_id() -> str:
    return os.urandom(5).hex()


def id_from(text: str) -> str:
    """An id that every device works out alike."""
    data = text.encode("utf-8", "replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def is_id(text: str) -> bool:
    return 0 < len(text) <= 40 and text.isascii() and text.replace("-", "").isalnum()
