"""Text that a player wrote."""

_CONTROLS = dict.fromkeys(range(32)) | {ord("\t"): " ", ord("\n"): "\n"}


def storable(text: str) -> str:
    """JSON can carry control characters and half of a surrogate pair, which no page can show."""
    return text.encode("utf-8", "replace").decode().translate(_CONTROLS)
