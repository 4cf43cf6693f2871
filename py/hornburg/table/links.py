"""Games and documents that travel in a link's fragment."""

import re

from hornburg.kernel import BadData, HornburgError, Json
from hornburg.kernel.reading import MAX_SIZE, read_json
from hornburg.kernel.records import dumps
from hornburg.table import shorthand, turns
from hornburg.table.packing import CutShort, pack, unpack
from hornburg.table.sitting import Sitting

ROUTE = "#/link/"

#: Discord cuts a message at 2,000 characters, and Telegram at 4,096. A link grows to the first of
#: these that its game fits in.
SHORT, LONGEST = 2000, 4000
#: iMessage ends a link at about 300 characters without a dash. This is never in the data.
_BREAK, _RUN = ".-", 240
_WHAT = "This link"


class TooLongForALink(HornburgError):
    def __init__(self) -> None:
        super().__init__("This is too large for a link. Send it as a file instead.")


def _link(packed: str, address: str) -> str:
    return address + ROUTE + _BREAK.join(packed[n : n + _RUN] for n in range(0, len(packed), _RUN))


def game_link(sitting: Sitting, to: str, address: str) -> str:
    """The link for seat `to`, with its moves and as much recap as fits. `address` is the app's."""
    packed = turns.pack_turn(sitting, to, (SHORT, LONGEST), lambda it: len(_link(it, address)))
    if len(link := _link(packed, address)) >= LONGEST:
        raise TooLongForALink
    return link


def make_link(document: object, address: str) -> str:
    text = dumps(document)
    if len(text) > turns.LARGEST or len(link := _link(pack(text), address)) >= LONGEST:
        raise TooLongForALink
    return link


def find_link(text: str) -> str:
    """The data in a link, even one wrapped over lines, quoted, or followed by other words."""
    if len(text) > MAX_SIZE:
        raise BadData("This link is too large.")
    joined = re.sub(r"[\s>\u200b\u00ad]+|%20|%0[ADad]", "", text).replace("%23", "#")
    pattern = re.escape(ROUTE) + r"([a-z-]+/)?([\w-]*)"
    found = re.search(pattern, joined.replace(_BREAK, ""), re.ASCII)
    if not found:
        raise BadData("This is not a Hornburg link.")
    if not found[1] and re.fullmatch(r"[a-z-]*", found[2]):
        raise CutShort(_WHAT)
    return (found[1] or "") + found[2]


def games_needed(packed: str) -> list[str]:
    """Those that must be installed before it can be read."""
    return [shorthand.game_of(packed, _WHAT)] if "/" in packed else []


def read_packed(packed: str) -> Json:
    if "/" in packed:
        return turns.unpack_turn(packed, _WHAT)
    return read_json(unpack(packed, _WHAT, turns.LARGEST), "a Hornburg link")


def read_link(text: str) -> Json:
    return read_packed(find_link(text))
