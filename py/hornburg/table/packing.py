"""Text compressed into URL-safe ASCII, for storage and for links."""

import binascii
import re
import zlib
from collections.abc import Sequence

from hornburg.kernel import BadData

#: What one piece may unpack to. The largest that a game makes is under a tenth of this.
LARGEST_PIECE = 1_000_000
#: Pieces together may unpack to one largest piece and this many times their size. Ours give 3 to 6.
MOST_GROWTH = 12
#: Nobody can tell how much a damaged piece unpacked to before the damage showed.
MOST_DAMAGED = 50

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_NUMBERS = re.compile(rb"([\d,]{120,})")


class TooLarge(BadData):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is too large: it unpacks to far more than any game needs.")


class CutShort(BadData):
    def __init__(self, what: str) -> None:
        super().__init__(f"{what} is cut short: its end is missing.")


def pack(text: str, effort: int = 9) -> str:
    return _as_text(zlib.compress(text.encode(), effort))


def deflate_closely(data: bytes, dictionary: bytes) -> str:
    """A long run of numbers is shorter in a block of its own, and without short matches."""
    plain = zlib.compressobj(9, zdict=dictionary)
    split = zlib.compressobj(9, strategy=zlib.Z_FILTERED, zdict=dictionary)
    blocks = [split.compress(it) + split.flush(zlib.Z_BLOCK) for it in _NUMBERS.split(data)]
    ways = (plain.compress(data) + plain.flush(), b"".join(blocks) + split.flush())
    return _as_text(min(ways, key=len))


def _as_text(data: bytes) -> str:
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).rstrip(b"=").decode()


def unpack(packed: str, what: str, limit: int = LARGEST_PIECE) -> str:
    """`what` starts the error, as in "This link". zlib's own checksum catches any change."""
    try:
        return inflate(packed, what, limit).decode()
    except ValueError:
        raise BadData(f"{what} has been altered or damaged.") from None


def inflate(packed: str, what: str, limit: int, dictionary: bytes = b"") -> bytes:
    # A lone last character holds no whole byte, which base64 treats as an error of its own.
    whole = packed[:-1] if len(packed) % 4 == 1 else packed
    inflater = zlib.decompressobj(zdict=dictionary)
    try:
        raw = binascii.a2b_base64(whole.encode("ascii").translate(_FROM_URL) + b"==")
        data = inflater.decompress(raw, limit + 1)
    except (ValueError, zlib.error):
        raise BadData(f"{what} has been altered or damaged.") from None
    if len(data) > limit:
        raise TooLarge(what)
    if not inflater.eof:
        raise CutShort(what)
    return data


class Allowance:
    """How much the packed pieces of one file may unpack to, all together."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._left = LARGEST_PIECE
        self._damaged = 0

    def spend(self, pieces: Sequence[str]) -> None:
        """Raises TooLarge. A damaged piece is let through, as the game does not rest on it."""
        self._left += MOST_GROWTH * sum(map(len, pieces))
        for packed in pieces:
            try:
                self._left -= len(unpack(packed, self._what, min(self._left, LARGEST_PIECE)))
            except TooLarge:
                raise
            except BadData:
                self._damaged += bool(packed)
                if self._damaged > MOST_DAMAGED:
                    raise
