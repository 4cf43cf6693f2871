"""Editing one deck. Every change is saved at once."""

import os

from hornburg.games.two_towers.content.cards import BY_CODE, Printed, player_cards
from hornburg.games.two_towers.content.contracts import BURGLAR, LOOT
from hornburg.games.two_towers.content.decklists import FORMATS
from hornburg.games.two_towers.content.decklists.listing import LONGEST_NAME
from hornburg.games.two_towers.content.decks import DECK_KINDS, problems
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.screen import cards
from hornburg.games.two_towers.screen.decks.browsing import Browser
from hornburg.games.two_towers.screen.decks.collection import Collection
from hornburg.games.two_towers.screen.decks.company import Company
from hornburg.games.two_towers.screen.decks.saved import KIND, READY, ROUTE, SavedDeck
from hornburg.games.two_towers.screen.decks.summary import advice, barred_parts, figures, limits
from hornburg.games.two_towers.screen.finder import PLURALS, in_order
from hornburg.kernel import Chance
from hornburg.ui import Child, Form, Host, Sheet, h, opens, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, file_name, icon, plural, segmented, stepper, text_field

TABS = (("deck", "Deck"), ("add", "Add cards"), ("figures", "Figures"))
OPENING_HAND = 6


class Editor:
    def __init__(self, host: Host, deck_id: str, saved: SavedDeck) -> None:
        self.host = host
        self.id = deck_id
        self.saved = saved
        self.fixed = deck_id in READY
        self.back = ROUTE
        self.tab = "deck"
        self.collection = Collection(host)
        self.finder = Browser(self.collection, ())
        self.company = Company(self)
        #: Cards taken down to none stay listed for now, so that a slip is one tap to mend.
        self.listed: set[str] = set()
        self.shuffled: list[str] = []
        self.drawn = 0

    # A campaign's deck differs in these.

    def store(self, changed: SavedDeck) -> None:
        self.host.documents(KIND).put(changed.document(), self.id)

    def faults(self) -> list[str]:
        return problems(self.saved.deck)

    def barred(self, title: str) -> str:
        """Why a hero cannot be fielded, if he cannot."""
        return ""

    def main_button(self) -> Child:
        return button("Play", tap("play"), "primary")

    def helpers(self) -> tuple[object, ...]:
        finder = self.finder if self.tab == "add" else self.company.browser
        return (self, self.company, finder, self.collection)

    def draw(self) -> Child:
        deck, faults = self.saved.deck, self.faults()
        tabs = [it for it in TABS if it[0] != "add" or not self.fixed]
        body = {"deck": self._deck, "add": self._pool, "figures": self._figures}[self.tab]
        verdict = h(
            "button.btn.tt-verdict",
            h("b", f"{deck.size}/{deck.smallest}"),
            plural(len(faults), "problem") if faults else "Legal",
            opens("legality"),
            cls="bad" if faults else "good",
        )
        return frame(
            deck.name,
            h(".tt-tabs", segmented("Page", "tab", tabs, self.tab)),
            body(),
            back=self.back,
            foot=(verdict, button("More", opens("more")), self.main_button()),
        )

    def _deck(self) -> Child:
        saved = self.saved
        heroes = [
            cards.tile(BY_CODE[it], opens("card", it), cards.corners(BY_CODE[it]))
            for it in saved.heroes
        ]
        if not self.fixed:
            words = "Change heroes" if saved.heroes else "Pick heroes"
            heroes.append(
                h("button.tt-card.empty", icon("gi-three-friends"), words, tap("choose", "heroes"))
            )
        listed = in_order(BY_CODE[it] for it in {*saved.cards, *self.listed})
        return (
            self._remarks(),
            button("Make a copy to edit", tap("copy"))
            if self.fixed
            else text_field("Name", saved.name, "name", maxlength=LONGEST_NAME),
            h("h2", "Heroes", h("small", f"starting threat {saved.deck.threat}")),
            h(".tt-cards.large", heroes),
            (why := limits(saved.deck)) and h("p.tt-notice", why),
            self._contract(),
            self._groups(listed) or button("Add cards", tap("tab", "add")),
        )

    def _contract(self) -> Child:
        saved = self.saved
        if not saved.contract:
            return not self.fixed and button("Add a contract", opens("contracts"), "quiet")
        change = not self.fixed and button("Change", opens("contracts"), "quiet")
        row = cards.row(BY_CODE[saved.contract], opens("card", saved.contract), change)
        loot = button(f"Loot: {len(saved.loot)} of {LOOT} chosen", tap("choose", "loot"))
        return h("h2", "Contract"), h("ul.tt-rows", row), saved.deck.contract_id == BURGLAR and loot

    def _stand_in(self, card: Printed) -> Child:
        add = button("Drop" if card.code in self.saved.heroes else "Add", tap("hero", card.code))
        return (
            cards.row(card, opens("card", card.code), add)
            if card.kind == "hero"
            else self._row(card)
        )

    def _remarks(self) -> Child:
        unknown, notes = self.saved.unknown, self.saved.notes
        stand_ins = [self._stand_in(BY_CODE[it]) for it in self.saved.stand_ins]
        return (unknown or notes) and h(
            ".tt-notice",
            unknown and h("p", h("b", "Not in our card pool, so left out: "), ", ".join(unknown)),
            [h("p", note) for note in notes],
            stand_ins and (h("h3", "Stand-ins"), h("ul.tt-rows", stand_ins)),
            button("Got it", tap("dismiss"), "quiet"),
        )

    def _groups(self, listed: list[Printed]) -> list[Child]:
        groups: list[Child] = []
        for kind in dict.fromkeys(it.kind for it in listed):
            members = [it for it in listed if it.kind == kind]
            copies = sum(self.saved.cards.get(it.code, 0) for it in members)
            rows = [self._row(it) for it in members]
            groups += [
                h("h2", PLURALS[kind], h("small", f"{copies} in deck")),
                h("ul.tt-rows", rows),
            ]
        return groups

    def _copies(self, card: Printed) -> Child:
        copies = self.saved.cards.get(card.code, 0)
        if self.fixed:
            return h("b.tt-copies", f"×{copies}")
        less = tap("less", card.code) if copies else None
        most = 1 if card.subtype else min(card.deck_limit, self.saved.deck.terms.most_copies)
        more = tap("more", card.code) if copies < most else None
        return stepper(card.title, copies, less, more)

    def _row(self, card: Printed) -> Child:
        held = "held" * (card.code in self.saved.cards)
        return cards.row(card, opens("card", card.code), self._copies(card), cls=held)

    def _pool(self) -> Child:
        return self.finder.browse(self._row, DECK_KINDS)

    def _figures(self) -> Child:
        hand = [BY_CODE[it] for it in self.shuffled[: self.drawn]]
        return (
            figures(self.saved.deck),
            h("h2", "Sample hand"),
            h(
                ".tt-cards.large",
                [cards.tile(it, opens("card", it.code), cards.corners(it)) for it in hand],
            ),
            h(
                ".row",
                button("Deal again", tap("deal"), disabled=not self.shuffled),
                button("Draw a card", tap("draw"), disabled=self.drawn >= len(self.shuffled)),
            ),
        )

    def sheet_card(self, code: str) -> Sheet:
        card = BY_CODE[code]
        count = card.kind not in ("hero", "contract") and h(
            ".tt-count", "In this deck", self._copies(card)
        )
        return Sheet(card.title, (cards.face(card), count, cards.glossary(card, linked=False)))

    def sheet_legality(self, _: str) -> Sheet:
        deck, faults = self.saved.deck, self.faults()
        return Sheet(
            "Not legal yet" if faults else "This deck is legal",
            (
                [h("p.tt-notice.bad", it) for it in faults],
                [h("p.tt-notice", it) for it in (limits(deck), *advice(deck)) if it],
                h(
                    "p.tt-aside",
                    "A deck has one to three heroes and 50 cards or more, with at most three of a "
                    "title. A contract may change that. The scenario adds Aragorn or Frodo.",
                ),
            ),
        )

    def sheet_parts(self, _: str) -> Sheet:
        barred = barred_parts(self.saved.deck)
        parts = [
            (
                button(f"{it.number}. {it.title}", tap("play", it.id), disabled=it.id in barred),
                it.id in barred and h("small", barred[it.id]),
            )
            for it in sorted(PARTS.values(), key=lambda it: it.id in barred)
        ]
        return Sheet("Which part?", (h("p", limits(self.saved.deck)), h(".menu", parts)))

    def sheet_more(self, _: str) -> Sheet:
        files = [
            button(f"{it.title} (.{it.extension})", tap("export", form))
            for form, it in FORMATS.items()
            if form != "paste"
        ]
        return Sheet(
            self.saved.deck.name,
            h(
                ".stack",
                button("Share as a link", tap("share")),
                button("Copy the list as text", tap("export", "paste")),
                h("h3", "Save as a file"),
                files,
                bool(self.saved.loot) and h("small", "Only a link holds the loot."),
                h("h3", "This deck"),
                button("Make a copy", tap("copy")),
                bool(self.id) and not self.fixed and button("Delete", tap("delete"), "danger"),
            ),
        )

    def change(self, **changes: object) -> None:
        """Storage first: if it refuses, the screen goes on showing what is saved."""
        changed = self.saved.copy()
        for name, value in changes.items():
            setattr(changed, name, value)
        self.store(changed)
        self.saved = changed

    def on_tab(self, tab: str) -> None:
        self.tab = tab
        self.listed.clear()
        if tab == "add" and not self.finder.pool:
            pool = (it for it in player_cards() if it.kind in DECK_KINDS)
            self.finder.pool = [it for it in pool if "encounter" not in it.keywords]
        if tab == "figures":
            self.on_deal("")

    def on_name(self, _: str, name: str) -> None:
        self.change(name=name[:LONGEST_NAME])

    def on_dismiss(self, _: str) -> None:
        self.change(unknown=[], notes=[], stand_ins=[])

    def on_more(self, code: str, step: int = 1) -> None:
        counts = self.saved.cards | {code: self.saved.cards.get(code, 0) + step}
        self.change(cards={it: copies for it, copies in counts.items() if copies > 0})
        self.listed.add(code)

    def on_less(self, code: str) -> None:
        self.on_more(code, -1)

    def on_deal(self, _: str) -> None:
        self.shuffled = [it for it, copies in self.saved.cards.items() for _ in range(copies)]
        Chance(int.from_bytes(os.urandom(6), "big")).shuffle(self.shuffled)
        self.drawn = OPENING_HAND

    def on_draw(self, _: str) -> None:
        self.drawn += 1

    def on_export(self, form: str) -> None:
        deck, chosen = self.saved.deck, FORMATS[form]
        if form == "paste":
            self.host.copy(chosen.write(deck))
        else:
            self.host.download(file_name(deck.name, chosen.extension), chosen.write(deck))

    def on_share(self, _: str) -> None:
        contents = self.saved.document()
        self.host.share(self.saved.deck.name, self.host.documents(KIND).outgoing(contents, self.id))

    def on_copy(self, _: str) -> None:
        copy = SavedDeck.of(self.saved.deck)
        copy.name = f"{copy.name[: LONGEST_NAME - 7]} (copy)"
        self.host.go(f"{ROUTE}/{self.host.documents(KIND).put(copy.document())}")

    def on_delete(self, _: str) -> None:
        removed = self.host.documents(KIND).remove(self.id)
        self.host.go(ROUTE, replace=True)
        self.host.offer_undo(f"{self.saved.deck.name} is deleted.", removed)

    def on_play(self, part: str) -> None:
        deck = self.saved.deck
        if problems(deck):
            self.host.open_sheet("legality")
        elif not part and barred_parts(deck):
            self.host.open_sheet("parts")
        else:
            options, part = {"decks": [deck.as_option()]}, part or next(iter(PARTS))
            self.host.set_up(Form("two-towers", part, options, picked={"0": self.id}))
