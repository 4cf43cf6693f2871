"""Reads and writes players' deck files: typed or pasted text, RingsDB JSON and OCTGN."""

import re
from collections.abc import Mapping

from hornburg.games.two_towers.content.decklists.decoding import LARGEST_FILE, decode
from hornburg.games.two_towers.content.decklists.listing import DeckList, SeveralVersions
from hornburg.games.two_towers.content.decklists.octgn import read_octgn
from hornburg.games.two_towers.content.decklists.ringsdb_json import read_json
from hornburg.games.two_towers.content.decklists.typed import read_text
from hornburg.games.two_towers.content.decklists.writers import FORMATS
from hornburg.kernel import BadData

__all__ = ["FORMATS", "LARGEST_FILE", "DeckList", "SeveralVersions", "read_deck"]


def read_deck(data: bytes | str, versions: Mapping[str, str] | None = None) -> DeckList:
    """Read a deck in any of the formats, which is told from the content.

    `versions` answers a SeveralVersions error: a card code for each line that it asks about.
    """
    # A list copied from a chat may come inside a code fence.
    text = re.sub(r"(?m)^```\w*\s?$", "", decode(data)).strip()
    if not re.match(r"[^\n]*\n\s*(Packs:|Main Deck)", text):
        body = re.sub(r"\A((#|//)[^\n]*\n\s*){1,9}", "", text)
        if re.match(r'\{\s*(["}]|$)|\[\s*[\[{"]', body):
            return read_json(body)
        if re.match(r"<[?!a-zA-Z]", body):
            return read_octgn(body)
    if re.search(r'"slots"\s*:|<deck\b', text):
        raise BadData("This deck file has other text before it. Remove that and try again.")
    return read_text(text, versions or {})
