"""The packs that this player owns, and the sheet in which they say so."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from hornburg.games.two_towers.content.cards import CARDS, Printed, pack_names
from hornburg.games.two_towers.content.printings import printings_of, sold_in
from hornburg.kernel import BadData
from hornburg.kernel.reading import read_value
from hornburg.ui import Host, Sheet, h, tap
from hornburg.ui.widgets import button, switch

KIND, ID = "collection", "two-towers"
_REPRINTS, _SAGA = "In the shops now", "The core set and the saga"


@cache
def _shelves() -> dict[str, list[str]]:
    """Every pack with a player card, by its cycle, in the order of their codes."""
    shelves: dict[str, dict[str, None]] = {_REPRINTS: {}, _SAGA: {}}
    cards = (it for it in CARDS.values() if (it.sphere or it.kind == "contract") and not it.subtype)
    for card in sorted(cards, key=lambda it: (len(it.code), it.code)):
        cycle = pack_names(card.folder)[0] if card.printed_in else _SAGA
        shelves.setdefault(cycle, {})[card.pack] = None
        shelves[_REPRINTS] |= dict.fromkeys(printings_of(card.id).packs)
    return {name: sorted(it) if name == _REPRINTS else list(it) for name, it in shelves.items()}


class Collection:
    def __init__(self, host: Host) -> None:
        self._host, self._documents = host, host.documents(KIND)
        self.packs: set[str] = set()
        with suppress(BadData):
            self.packs = set(read_value(list[str], self._documents.get(ID).get("packs")) or ())

    def owned(self, cards: Iterable[Printed]) -> list[Printed]:
        """With no pack chosen, all of them."""
        return [it for it in cards if not self.packs or self.packs.intersection(sold_in(it))]

    def sheet_packs(self, _: str) -> Sheet:
        shelves = [
            h(
                "details.tt-shelf",
                h("summary", name, h("small", f" {len(self.packs & {*packs})} of {len(packs)}")),
                switch("All of these", self.packs >= {*packs}, tap("own_all", name)),
                [switch(it, it in self.packs, tap("own", it)) for it in packs],
                id=f"shelf-{n}",
            )
            for n, (name, packs) in enumerate(_shelves().items())
        ]
        words = "Only cards from the packs that you switch on are listed. With none, all are."
        clear = bool(self.packs) and button("List every card", tap("own_none"))
        return Sheet("My packs", (h("p", words), shelves, clear))

    def _keep(self, packs: set[str]) -> None:
        self._documents.put({"hornburg": KIND, "format": 1, "packs": sorted(packs)}, ID)
        self.packs = packs

    def on_own(self, pack: str) -> None:
        self._keep(self.packs ^ {pack})

    def on_own_all(self, shelf: str) -> None:
        packs = {*_shelves()[shelf]}
        self._keep(self.packs - packs if self.packs >= packs else self.packs | packs)

    def on_own_none(self, _: str) -> None:
        self._keep(set())
        self._host.close_sheet()
