"""The player's armies, and the ways to begin another."""

from functools import cache, lru_cache

from hornburg.games.strategy_battle.armies.army import KIND, Army, Entry
from hornburg.games.strategy_battle.armies.editing import begun
from hornburg.games.strategy_battle.armies.making import SIZES, USUAL_SIZE
from hornburg.games.strategy_battle.armies.names import key
from hornburg.games.strategy_battle.content.lists import army_list, list_ids
from hornburg.games.strategy_battle.screen.builder.cards import army_card
from hornburg.games.strategy_battle.screen.builder.importer import Importer
from hornburg.games.strategy_battle.screen.builder.pictures import mini
from hornburg.games.strategy_battle.screen.builder.profiles import list_rules
from hornburg.games.strategy_battle.screen.builder.stored import ROUTE, SET_UP, Recipe, own_armies
from hornburg.ui import Attrs, Child, Host, Html, Page, Sheet, h, join, opens, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, field, icon, link, text_field

#: More armies than this get a search field.
FEW = 8


@lru_cache(maxsize=512)
def _searchable(title: str, list_name: str, side: str, limit: int) -> str:
    return key(f"{title} {list_name} {side} {limit}")


def matching(armies: dict[str, Army], words: str) -> dict[str, Army]:
    wanted = [key(it) for it in words.split()]

    def fits(army: Army) -> bool:
        text = _searchable(army.title, army.list_name, army.side, army.limit)
        return all(it in text for it in wanted)

    return {name: it for name, it in armies.items() if fits(it)} if wanted else armies


@cache
def _list_words(list_id: str) -> Html:
    source = army_list(list_id)
    unit_id, *options = (source.face or source.habit.heroes[0]).split("+")
    return join(
        mini(source.units[unit_id], Entry(unit_id, 1, tuple(options))),
        h("span.words", h("b", source.name), h("small", source.about)),
    )


def list_card(list_id: str, action: Attrs) -> Child:
    return h("button.army-card", _list_words(list_id), action)


class Library(Page):
    def __init__(self, host: Host, trouble: str = "") -> None:
        self._host, self._trouble, self._search = host, trouble, ""
        self._importer = Importer(host)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._own, self._damaged = own_armies(self._host)

    def helpers(self) -> tuple[object, ...]:
        return (self._importer,)

    def draw(self) -> Child:
        found = matching(self._own, self._search if len(self._own) > FEW else "")
        shown, more = self._host.paged("armies", list(found.items()))
        cards = [h("a.army-card", army_card(it), href=f"{ROUTE}/{n}") for n, it in shown]
        if self._own:
            none = "None of them fits."
        else:
            none = "None yet. Import your list, or begin from one of those below."
        return frame(
            "Army builder",
            self._trouble and h("p.army-notice.fault", self._trouble),
            h("h2", "Your armies"),
            len(self._own) > FEW and text_field("Search", self._search, "search", type="search"),
            h(".army-cards", cards) if cards else h("p", none),
            more,
            [
                h(".army-notice", h("p", why), button("Delete it", tap("forget", it), "danger"))
                for it, why in self._damaged.items()
            ],
            self._lists("h2", "{} army lists", "list"),
            back=SET_UP,
            foot=(
                button([icon("ui-upload"), "Import"], opens("import")),
                button([icon("ui-plus"), "New army"], opens("new"), "primary"),
            ),
        )

    def _lists(self, tag: str, heading: str, sheet: str = "") -> Child:
        def card(list_id: str) -> Child:
            return list_card(list_id, opens(sheet, list_id) if sheet else tap("begin", list_id))

        return [
            (h(tag, heading.format(side.title())), h(".army-cards", map(card, list_ids(side))))
            for side in ("good", "evil")
        ]

    def sheet_new(self, _: str) -> Sheet:
        return Sheet("Which army list?", self._lists("h3", "{}"))

    def sheet_list(self, list_id: str) -> Sheet:
        source = army_list(list_id)
        ready = [link(f"{it} points", f"{ROUTE}/{Recipe(list_id, it).key}") for it in SIZES]
        return Sheet(
            source.name,
            (
                h("p", source.about),
                field("Ready-made armies", h(".row.army-even", ready)),
                button("Begin your own", tap("begin", list_id), "primary"),
                list_rules(source),
            ),
        )

    def on_search(self, _: str, text: str) -> None:
        self._search = text[:80]

    def on_begin(self, list_id: str) -> None:
        army = begun(list_id, USUAL_SIZE)
        self._host.go(f"{ROUTE}/{self._host.documents(KIND).add_once(army.document)}")

    def on_forget(self, army_id: str) -> None:
        self._host.offer_undo("The army is deleted.", self._host.documents(KIND).remove(army_id))
        self.storage_changed()
