"""From a file's bytes to text, in whichever encoding an editor saved it."""

import codecs
import re

from hornburg.kernel import BadData

LARGEST_FILE = 1_000_000


def decode(data: bytes | str) -> str:
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise BadData("A deck is read from text or from a file's bytes.")
    if len(data) > LARGEST_FILE:
        raise BadData("This file is over 1 MB, which is far too large for a deck.")
    text = data if isinstance(data, str) else _from_bytes(bytes(data))
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if re.search("[\x00-\x08\ud800-\udfff]", text):
        raise BadData("This is not a deck: it holds no readable text. Use .txt, .json or .o8d.")
    if not text.strip():
        raise BadData("There is no deck here: the text is empty.")
    return _repaired(text)


def _from_bytes(data: bytes) -> str:
    try:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16")
        # Without a mark, UTF-16 shows by the zero half of each Latin letter.
        for zeros, encoding in ((data[1:200:2], "utf-16-le"), (data[:200:2], "utf-16-be")):
            if zeros.count(0) * 2 > len(zeros):
                return data.decode(encoding)
    except UnicodeDecodeError:
        raise BadData("This is not a deck, or the file is cut short.") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def _repaired(text: str) -> str:
    """Undo UTF-8 that was once opened as Windows-1252, which turns é into Ã©."""
    if "Ã" in text or "â€" in text:
        try:
            return text.encode("cp1252").decode("utf-8").replace("\ufeff", "")
        except UnicodeError:
            pass
    return text
