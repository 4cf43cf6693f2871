"""OCTGN's .o8d files, which DragnCards reads too."""

import re
from typing import NoReturn

from hornburg.games.two_towers.content.decklists import titles
from hornburg.games.two_towers.content.decklists.listing import DeckList, tidy
from hornburg.games.two_towers.content.decklists.strangers import Stranger
from hornburg.games.two_towers.content.printings import identify, printings_of
from hornburg.kernel import BadData

GAME = "a21af4e8-be4b-4cda-a6b6-534f9717391f"
SHARED_SECTIONS = ("Quest", "Encounter", "Special", "Setup")
MOST_ELEMENTS = 2000


def read_octgn(text: str) -> DeckList:
    # The browser's standard library has the parser, but not the xml package around it.
    import pyexpat

    reader = _Reader()
    parser = pyexpat.ParserCreate()
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = reader.start
    parser.CharacterDataHandler = reader.label.append
    parser.EndElementHandler = reader.end
    try:
        parser.Parse(text, True)
    except pyexpat.ExpatError:
        line = parser.ErrorLineNumber
        raise BadData(f"This XML is broken or cut short, at line {line}.") from None
    found = reader.found
    if not (found.heroes or found.cards or found.unknown):
        raise BadData("This deck has no cards in it.")
    found.note_sideboard(reader.sideboard)
    return found


def _refuse_doctype(*_: object) -> NoReturn:
    raise BadData("This is not a deck: XML with a document type or entities is refused.")


class _Reader:
    def __init__(self) -> None:
        self.found = DeckList()
        self.elements = 0
        self.section = ""
        self.card: dict[str, str] = {}
        self.label: list[str] = []
        self.sideboard = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.elements += 1
        if (self.elements == 1 and tag != "deck") or self.elements > MOST_ELEMENTS:
            raise BadData("This XML is not an OCTGN deck.")
        if tag == "deck" and attributes.get("game", GAME).strip().lower() != GAME:
            raise BadData("This OCTGN deck is for another game.")
        if tag == "section":
            self.section = attributes.get("name", "").strip().capitalize()
        elif tag == "card":
            self.card = attributes
            self.label.clear()

    def end(self, tag: str) -> None:
        if tag != "card":
            return
        if self.section in SHARED_SECTIONS:
            raise BadData("This OCTGN file is a scenario, not a player's deck.")
        guid = self.card.get("id", "").strip().lower()
        label = tidy("".join(self.label)) or f"OCTGN card {tidy(guid)}"
        copies = self.card.get("qty", "1").strip()
        if not re.fullmatch("[0-9]{1,9}", copies):
            raise BadData(f"The copies of {label} are not a whole number, 0 or more.")
        if self.section == "Sideboard":
            self.sideboard += int(copies)
            return
        # Where the id is not known, its title is enough if no other card can share it.
        alone = (it for it in titles.titled(label) if not titles.has_namesakes(it))
        title = label if self.label else ""
        stranger = Stranger(label, title, guid, kind=self.section.lower().replace(" ", "-"))
        # Reprints of two different cards have been given one id.
        named = (it for it in titles.titled(label) if guid in printings_of(it.id).octgn)
        card = next(named, None) or identify(guid)[0] or next(alone, stranger)
        self.found.add(card, int(copies), as_hero=self.section == "Hero")
