"""Decks as they are kept in the browser."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain

from hornburg.games.two_towers.content.cards import BY_CODE, contracts
from hornburg.games.two_towers.content.contracts import LOOT, can_be_a_hero
from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.content.ready_made import BLURBS, SHELVES
from hornburg.kernel import BadData, Json, Record
from hornburg.kernel.reading import read_record
from hornburg.kernel.saves import require_kind
from hornburg.table.documents import Documents
from hornburg.ui import Child, h

KIND, FORMAT = "deck", 1
ROUTE = "#/tool/two-towers/decks"
READY = {f"ready-{n}": it for n, it in enumerate(chain(*SHELVES.values()), 1)}
BLURB = dict(zip(READY, BLURBS, strict=True))


@dataclass(slots=True)
class SavedDeck(Record):
    """It need not be legal: a deck in the making is kept too."""

    hornburg: str = KIND
    format: int = FORMAT
    name: str = ""
    heroes: list[str] = field(default_factory=list)
    cards: dict[str, int] = field(default_factory=dict)
    contract: str | None = None
    loot: list[str] = field(default_factory=list)
    #: What an import left out, shown until the player dismisses it.
    unknown: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stand_ins: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, deck: Deck) -> "SavedDeck":
        saved = cls(name=deck.name, heroes=list(deck.heroes), cards=dict(deck.cards))
        saved.contract, saved.loot = deck.contract, list(deck.loot)
        return saved

    @classmethod
    def read(cls, document: Json) -> "SavedDeck":
        require_kind(document, KIND, FORMAT, "a deck")
        saved = read_record(cls, document, "a deck")
        heroes = all(it in BY_CODE and can_be_a_hero(BY_CODE[it]) for it in saved.heroes)
        cards = all(
            it in BY_CODE and BY_CODE[it].player_back and BY_CODE[it].kind != "hero" and copies > 0
            for it, copies in saved.cards.items()
        )
        contract = not saved.contract or saved.contract in [it.code for it in contracts()]
        loot = len(saved.loot) <= LOOT and all(it in BY_CODE for it in saved.loot)
        saved.stand_ins = [it for it in saved.stand_ins if it in BY_CODE and BY_CODE[it].sphere]
        if not (heroes and cards and contract and loot):
            raise BadData("This deck is damaged: it lists something that is not a player's card.")
        if len(saved.heroes) + sum(saved.cards.values()) > 1000 or len(saved.name) > 60:
            raise BadData("This deck is damaged: it is far too large.")
        return saved

    @property
    def deck(self) -> Deck:
        name = self.name or "Untitled deck"
        return Deck(tuple(self.heroes), dict(self.cards), name, self.contract, tuple(self.loot))

    def document(self) -> Json:
        remarks = {"unknown": self.unknown, "notes": self.notes, "stand_ins": self.stand_ins}
        kept = {name: it for name, it in remarks.items() if it}
        return {"hornburg": KIND, "format": FORMAT, **self.deck.as_option(), **kept}


def shelved(offer: Callable[[str, Deck], Child]) -> Child:
    """The ready-made decks under their headings."""
    return [
        (h("h2", heading), [offer(key, it) for key, it in READY.items() if it in decks])
        for heading, decks in SHELVES.items()
    ]


def _deck_in(document: Json) -> Deck:
    return SavedDeck.read(document).deck


def own_decks(documents: Documents) -> tuple[dict[str, Deck], dict[str, str]]:
    """The player's decks by id, in the order of their names; and why any others cannot be read."""
    decks, damaged = documents.read_all(_deck_in)
    return dict(sorted(decks.items(), key=lambda it: it[1].name.casefold())), damaged
