"""A game's links and messages in few characters: `GAME/1DATA`.

JSON is shortened in two steps. Each word of the game's `primer.json` becomes two bytes, and zlib
then starts from the primer's samples as its dictionary. A primer is format, and never changes.
"""

import json
import re
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from hornburg.kernel import BadData, Json, catalog
from hornburg.kernel.errors import NewerData
from hornburg.kernel.reading import read_json
from hornburg.kernel.records import dumps
from hornburg.table import packing

VERSION = "1"
PRIMER = "primer.json"
#: A whole string, or else a word inside one.
WORD = re.compile(r'"[\w.+-]+"|[a-z][a-z-]{2,}', re.ASCII)
#: Our JSON is ASCII, so the upper half of a byte is free.
_CODE = re.compile(r"[\x80-\xff].", re.DOTALL)
_FIRST_CODE = 0x8000
_LONGEST_WORD = 60


class Primer(NamedTuple):
    codes: dict[str, str]
    words: dict[str, str]
    dictionary: bytes

    @classmethod
    def of(cls, words: list[str], samples: list[str]) -> "Primer":
        codes = {it: n.to_bytes(2).decode("latin-1") for n, it in enumerate(words, _FIRST_CODE)}
        bare = cls(codes, {code: word for word, code in codes.items()}, b"")
        return bare._replace(dictionary=bare.shorten("".join(samples)))

    def shorten(self, text: str) -> bytes:
        return WORD.sub(lambda it: self.codes.get(it[0], it[0]), text).encode("latin-1")

    def spell_out(self, data: bytes) -> str:
        return _CODE.sub(lambda it: self.words.get(it[0], ""), data.decode("latin-1"))


def primer_path(game_id: str) -> Path:
    return Path(str(catalog.part(game_id, "manifest").__file__)).with_name(PRIMER)


@cache
def _primer(game_id: str) -> Primer:
    """The game must be installed."""
    return Primer.of(**json.loads(primer_path(game_id).read_bytes()))


def pack(game_id: str, document: object) -> str:
    primer = _primer(game_id)
    data = packing.deflate_closely(primer.shorten(dumps(document)), primer.dictionary)
    return f"{game_id}/{VERSION}{data}"


def game_of(packed: str, what: str) -> str:
    game_id, _, data = packed.partition("/")
    if not data:
        raise packing.CutShort(what)
    if game_id not in catalog.manifests() or data[0] in "23456789":
        raise NewerData("This comes from a newer version of Hornburg. Update the app to open it.")
    if data[0] != VERSION:
        raise BadData(f"{what} has been altered or damaged.")
    return game_id


def unpack(packed: str, what: str, limit: int) -> Json:
    """`what` starts the error, as in "This link"."""
    primer = _primer(game_of(packed, what))
    data = packing.inflate(packed.partition("/")[2][1:], what, limit, primer.dictionary)
    if len(text := primer.spell_out(data)) > limit:
        raise packing.TooLarge(what)
    return read_json(text, "a Hornburg link")


def in_columns(rows: object) -> Json | None:
    """Many records compress better field by field. None where that would not be exact."""
    listed = list(rows.values()) if isinstance(rows, dict) else rows
    if not (isinstance(listed, list) and len(listed) > 4 and {*map(type, listed)} == {dict}):
        return None
    # A record leaves out fields, but keeps the others in their order.
    order: TopologicalSorter[str] = TopologicalSorter()
    for fields in dict.fromkeys(map(tuple, listed)):
        for n, name in enumerate(fields):
            order.add(name, *fields[:n])
    try:
        names = list(order.static_order())
    except CycleError:
        return None
    columns: Json = {name: [row.get(name) for row in listed] for name in names}
    if isinstance(rows, dict):
        columns = {"": list(rows)} | columns
    return columns if dumps(in_rows(columns)) == dumps(rows) else None


def in_rows(columns: Json) -> object:
    """Raises TypeError, ValueError or AttributeError on anything but columns."""
    fields = {name: it for name, it in columns.items() if 0 < len(name) <= _LONGEST_WORD}
    rows = [
        {name: it for name, it in zip(fields, values, strict=True) if it is not None}
        for values in zip(*fields.values(), strict=True)
    ]
    return dict(zip(columns[""], rows, strict=False)) if "" in columns else rows
