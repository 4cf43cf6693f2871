"""Looking through hundreds of cards: the finder, with traits, owned packs, an order, and pages."""

from collections.abc import Callable, Sequence

from hornburg.games.two_towers.content.cards import Printed
from hornburg.games.two_towers.content.decklists.titles import fold
from hornburg.games.two_towers.content.printings import by_popularity
from hornburg.games.two_towers.screen.decks.collection import Collection
from hornburg.games.two_towers.screen.finder import COSTS, PLURALS, Finder, in_order
from hornburg.ui import Child, h, opens, tap, typed
from hornburg.ui.widgets import button, icon, plural

#: A phone draws so many rows, with their pictures, between two keystrokes.
PAGE = 24
_ORDERS: dict[str, tuple[str, Callable[[Sequence[Printed]], list[Printed]]]] = {
    "popular": ("Popular", by_popularity),
    "cost": ("By cost", lambda cards: sorted(cards, key=lambda it: (it.cost, fold(it.title)))),
    "name": ("A to Z", lambda cards: sorted(cards, key=lambda it: fold(it.title))),
    "type": ("By type", in_order),
}


def _menu(label: str, verb: str, values: Sequence[tuple[str, str]], current: str) -> Child:
    options = [h("option", words, value=it, selected=it == current) for it, words in values]
    return h("select", options, typed(verb), aria_label=label, id=f"tt-{verb}")


class Browser(Finder):
    def __init__(self, collection: Collection, pool: Sequence[Printed]) -> None:
        super().__init__()
        self._collection, self.pool = collection, pool
        self._order, self._trait, self._shown = "popular", "", PAGE

    def on_find(self, _: str, text: str) -> None:
        super().on_find(_, text)
        self._shown = PAGE

    def on_filter(self, arg: str) -> None:
        super().on_filter(arg)
        self._shown = PAGE

    def on_trait(self, _: str, trait: str) -> None:
        self._trait, self._shown = trait, PAGE

    def on_order(self, _: str, order: str) -> None:
        self._order, self._shown = order, PAGE

    def on_show_more(self, _: str) -> None:
        self._shown += 2 * PAGE

    def order(self, cards: Sequence[Printed]) -> list[Printed]:
        return _ORDERS[self._order][1](cards)

    def _chips(self, kinds: Sequence[str]) -> Child:
        costs = [self._chip("cost", it, it, f"Cost {it}") for it in COSTS]
        return (
            h(".tt-chips", [self._chip("kind", it, PLURALS[it]) for it in kinds]),
            h(".tt-chips", h("small", "Cost"), costs),
        )

    def browse(
        self, row: Callable[[Printed], Child], kinds: Sequence[str] = (), packs: bool = True
    ) -> Child:
        """`packs` offers the sheet of owned packs, which a sheet cannot."""
        owned = self._collection.owned(self.pool)
        found = self.found(it for it in owned if self._trait in ("", *it.traits))
        traits = sorted({trait for it in self.pool for trait in it.traits}, key=fold)
        is_limited = bool(self._collection.packs)
        menus = (
            _menu("Trait", "trait", [("", "Any trait"), *((it, it) for it in traits)], self._trait),
            _menu("Order", "order", [(key, it[0]) for key, it in _ORDERS.items()], self._order),
            packs
            and h(
                "button.tt-chip",
                icon("ui-package"),
                " My packs",
                opens("packs"),
                aria_pressed=str(is_limited).lower(),
            ),
        )
        count = plural(len(found), "card") + " in your packs" * is_limited
        more = len(found) - self._shown
        return (
            self.draw(),
            # Folded away, so that what is found stays in sight above a phone's keyboard.
            h(
                "details.tt-filters",
                h("summary", "Filter and sort", h("small", count, data_say=True)),
                h(".tt-finder", kinds and self._chips(kinds), h(".tt-chips.tt-menus", menus)),
                id="tt-filters",
            ),
            not found and h("p.tt-aside", "No card fits that search."),
            h("ul.tt-rows", [row(it) for it in found[: self._shown]]),
            more > 0 and button(f"Show more ({more} left)", tap("show_more")),
        )
