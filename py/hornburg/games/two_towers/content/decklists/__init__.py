"""Reads and writes players' deck files: typed or pasted text, RingsDB JSON and OCTGN."""

import re
from collections.abc import Mapping

from hornburg.games.two_towers.content.decklists.decoding import LARGEST_FILE, decode
from hornburg.games.two_towers.content.decklists.listing import DeckList, SeveralVersions
from hornburg.games.two_towers.content.decklists.markup import is_html, text_of
from hornburg.games.two_towers.content.decklists.octgn import read_octgn
from hornburg.games.two_towers.content.decklists.ringsdb_json import read_json
from hornburg.games.two_towers.content.decklists.typed import read_text
from hornburg.games.two_towers.content.decklists.writers import FORMATS
from hornburg.kernel import BadData

__all__ = ["FORMATS", "LARGEST_FILE", "DeckList", "SeveralVersions", "read_deck"]

_ONLY_AN_ADDRESS = (
    "This is a deck's address, and Hornburg fetches nothing from other sites. Open it on RingsDB, "
    "and choose Download, then Text file. Import that file here, or paste its list."
)


def read_deck(data: bytes | str, versions: Mapping[str, str] | None = None) -> DeckList:
    """Read a deck in any of the formats, which is told from the content.

    A bare title that fits several cards is taken for the one in the core set or this saga's boxes,
    with a note. Where that does not settle it, SeveralVersions is raised. Whoever can ask the
    player gives `versions`, a card code for each line that was asked about, and is asked about all.
    """
    # A list copied from a chat may come inside a code fence.
    text = re.sub(r"(?m)^```\w*\s?$", "", decode(data)).strip()
    if re.fullmatch(r"\S*ringsdb\.com\S*", text, re.I):
        raise BadData(_ONLY_AN_ADDRESS)
    return _read(text, versions).explained()


def _read(text: str, versions: Mapping[str, str] | None) -> DeckList:
    if is_html(text):
        text = text_of(text)
    elif not re.match(r"[^\n]*\n\s*(Packs:|Main Deck)", text):
        body = re.sub(r"\A((#|//)[^\n]*\n\s*){1,9}", "", text)
        if re.match(r'\{\s*(["}]|$)|\[\s*[\[{"]', body):
            return read_json(body)
        if re.match(r"<[?!a-zA-Z]", body):
            return read_octgn(body)
    if re.search(r'"slots"\s*:|<deck\b', text):
        raise BadData("This deck file has other text before it. Remove that and try again.")
    return read_text(text, versions)
