"""The sheets in which a deck is given its heroes, its contract and its loot."""

from typing import TYPE_CHECKING

from hornburg.games.two_towers.content.cards import BY_CODE, Printed, contracts, player_cards
from hornburg.games.two_towers.content.contracts import (
    BURGLAR,
    LOOT,
    MESSENGER,
    can_be_loot,
    can_be_messenger,
)
from hornburg.games.two_towers.content.printings import by_popularity
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decks.browsing import Browser
from hornburg.kernel import HornburgError
from hornburg.ui import Child, Sheet, h, tap
from hornburg.ui.widgets import button, icon

if TYPE_CHECKING:
    from hornburg.games.two_towers.screen.decks.editor import Editor

_COUNTS = {1: "one hero", 3: "three heroes", 4: "four heroes"}


def _offer(card: Printed, verb: str, chosen: bool, fault: str = "") -> Child:
    text = wording_of(card.id)
    return cards.row(
        card,
        {**tap(verb, card.code), "aria-pressed": str(chosen).lower()},
        fault and h("p.tt-fault", fault),
        [cards.wording(it) for it in (text.front, text.rules) if it],
        cls="hero chosen" if chosen else "hero",
    )


def _chosen(codes: list[str], verb: str, otherwise: str) -> Child:
    drops = [
        button(
            [cards.title(BY_CODE[it].id), icon("ui-x")], tap(verb, it, f"Drop {BY_CODE[it].title}")
        )
        for it in codes
    ]
    return h(".row.tt-company", drops or otherwise)


class Company:
    def __init__(self, editor: "Editor") -> None:
        self._editor, self._host = editor, editor.host
        #: That of the sheet which was last opened.
        self.browser = Browser(editor.collection, ())

    def on_choose(self, what: str) -> None:
        pool = [it for it in player_cards() if it.sphere != "fellowship"]
        if what == "heroes":
            allies = self._editor.saved.deck.contract_id == MESSENGER
            pool = [it for it in pool if it.kind == "hero" or (allies and can_be_messenger(it))]
        else:
            pool = [it for it in pool if can_be_loot(it)]
        self.browser = Browser(self._editor.collection, pool)
        self._host.open_sheet(what)

    def sheet_heroes(self, _: str) -> Sheet:
        editor, deck = self._editor, self._editor.saved.deck
        most, chosen = deck.terms.most_heroes, editor.saved.heroes

        def row(hero: Printed) -> Child:
            return _offer(hero, "hero", hero.code in chosen, editor.barred(hero.title))

        title = f"{len(chosen)} of {most} heroes · threat {deck.threat}"
        company = _chosen(chosen, "hero", f"Tap up to {_COUNTS[most]}.")
        return Sheet(title, (company, self.browser.browse(row, packs=False)))

    def on_hero(self, code: str) -> None:
        heroes, most = self._editor.saved.heroes, self._editor.saved.deck.terms.most_heroes
        if code in heroes:
            self._editor.change(heroes=[it for it in heroes if it != code])
        elif len(heroes) >= most:
            raise HornburgError(
                f"This deck has at most {_COUNTS[most]}. Tap one of yours to drop it."
            )
        else:
            self._editor.change(heroes=[*heroes, code])
            if len(heroes) + 1 == most:
                self._host.close_sheet()

    def sheet_contracts(self, _: str) -> Sheet:
        chosen = self._editor.saved.contract
        rows = [_offer(it, "contract", it.code == chosen) for it in by_popularity(contracts())]
        words = "A deck may have one contract. It changes how the deck is built and played."
        none = bool(chosen) and button("No contract", tap("contract", chosen))
        return Sheet("Contract", (h("p", words), none, h("ul.tt-rows", rows)))

    def on_contract(self, code: str) -> None:
        saved = self._editor.saved
        contract = None if code == saved.contract else code
        keeps_loot = contract is not None and BY_CODE[contract].id == BURGLAR
        self._editor.change(contract=contract, loot=saved.loot if keeps_loot else [])
        self._host.close_sheet()

    def sheet_loot(self, _: str) -> Sheet:
        chosen = self._editor.saved.loot
        company = _chosen(chosen, "loot", "What you leave open is chosen at set-up.")
        rows = self.browser.browse(lambda it: _offer(it, "loot", it.code in chosen), packs=False)
        return Sheet(f"Loot: {len(chosen)} of {LOOT}", (company, rows))

    def on_loot(self, code: str) -> None:
        loot = self._editor.saved.loot
        if code not in loot and len(loot) >= LOOT:
            raise HornburgError(f"The loot is {LOOT} cards. Tap one of yours to drop it.")
        self._editor.change(
            loot=[it for it in loot if it != code] if code in loot else [*loot, code]
        )
