"""Key-value storage, as the browser's localStorage offers it."""

import os
from typing import Protocol

from hornburg.kernel import HornburgError


class StorageFailed(HornburgError):
    """The write did not happen. What was stored before is still whole."""

    def __init__(self) -> None:
        super().__init__("This browser's storage is full or blocked, so nothing new is saved.")


class Store(Protocol):
    """Keys are given without the prefix that keeps ours apart from other apps on the origin."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None:
        """Write in one piece, or raise StorageFailed."""

    def remove(self, key: str) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...


def new_id() -> str:
    return os.urandom(5).hex()


def is_id(text: str) -> bool:
    return 0 < len(text) <= 40 and text.isascii() and text.replace("-", "").isalnum()
