"""One army: its warbands, with every change saved at once."""

from dataclasses import replace

from hornburg.games.strategy_battle.armies import editing
from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import (
    HIGHEST_LIMIT,
    KIND,
    LONGEST_NAME,
    Army,
    Entry,
    Warband,
    checked,
)
from hornburg.games.strategy_battle.armies.editing import Place
from hornburg.games.strategy_battle.armies.legality import WHOLE_ARMY, Problem, problems, unknown
from hornburg.games.strategy_battle.screen.builder.cards import gauges, unit_card
from hornburg.games.strategy_battle.screen.builder.choices import form_with
from hornburg.games.strategy_battle.screen.builder.menu import Menu
from hornburg.games.strategy_battle.screen.builder.stored import (
    FROM_SET_UP,
    ROUTE,
    SET_UP,
    army_at,
    recipe_of,
)
from hornburg.games.strategy_battle.screen.builder.units import UnitSheets, place_id
from hornburg.kernel import BadData, Json
from hornburg.kernel.text import storable
from hornburg.ui import Child, Host, h, opens, tap
from hornburg.ui.bench import Bench
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, icon, icon_button, plural, stepper, text_field


class Editor(Bench[Army]):
    kind, shelf = KIND, ROUTE

    def __init__(self, host: Host, key: str, back: str) -> None:
        super().__init__(host, key)
        self.back = back
        #: A ready-made army is not stored, and only a copy of it can be changed.
        self.fixed = recipe_of(key) is not None
        self._helpers = (UnitSheets(self), Menu(self))

    def helpers(self) -> tuple[object, ...]:
        return self._helpers

    def stored(self) -> Army:
        return army_at(self.host, self.key)

    def write(self, draft: Army) -> Json:
        try:
            return checked(draft).document
        except BadData:
            raise BadData("An army cannot hold more than this.") from None

    @property
    def name(self) -> str:
        return self.draft.title

    def renamed(self, name: str) -> Army:
        return replace(self.draft, name=storable(name)[:LONGEST_NAME])

    def storage_changed(self) -> None:
        """After a change in another tab, an open sheet's line may be another one."""
        before = self.draft
        super().storage_changed()
        if self.draft != before:
            self.host.close_sheet()

    def draw(self) -> Child:
        army, faults = self.draft, problems(self.draft)
        bands = [self._warband(number, it, faults) for number, it in enumerate(army.warbands)]
        verdict = button(
            plural(len(faults), "problem") if faults else [icon("ui-check"), "Legal"],
            opens("legality"),
            "army-verdict fault" if faults else "army-verdict",
        )
        undo = (
            icon_button("ui-undo-2", "Undo", tap("undo"), not self.past),
            icon_button("ui-redo-2", "Redo", tap("redo"), not self.future),
        )
        return frame(
            army.title,
            h("button.gauges", gauges(army), opens("legality")),
            self._heading(),
            self._lacking(),
            h(".warbands", bands),
            army.source
            and not self.fixed
            and button([icon("ui-plus"), "Add a warband"], opens("captains", len(bands))),
            army.source
            and [h("p.army-notice.fault", it.text) for it in faults if it.warband == WHOLE_ARMY],
            back=self.back,
            tools=not self.fixed and undo,
            foot=(verdict, button("More", opens("more")), button("Play", opens("play"), "primary")),
        )

    def _heading(self) -> Child:
        army = self.draft
        rules = army.source and button([icon("ui-book-open"), army.list_name], opens("army_rules"))
        if self.fixed:
            return h(".row.army-even", rules, button("Edit a copy", tap("duplicate"), "primary"))
        name = text_field(
            "Name", army.name, "army_name", maxlength=LONGEST_NAME, placeholder=army.list_name
        )
        limit = text_field(
            "Points",
            str(army.limit or ""),
            "limit",
            inputmode="numeric",
            maxlength=len(str(HIGHEST_LIMIT)),
            placeholder="Any",
        )
        return h(".army-heading", name, limit, rules)

    def _lacking(self) -> Child:
        army = self.draft
        if army.source is None:
            words = f"Hornburg has no army list called “{army.list}”. Its units are kept."
            way = button("Choose a list for them", opens("relist"))
        elif names := unknown(army):
            words = f"Hornburg lacks these, so they cost nothing here: {'; '.join(names)}."
            way = button("Remove them", tap("drop_unknown"))
        else:
            return None
        return h(".army-notice", h("p", words), way)

    def _warband(self, number: int, band: Warband, faults: list[Problem]) -> Child:
        army = self.draft
        filled, room = sums.filled(army, band), sums.room(army, band)
        captain = army.unit(band.captain)
        places = h("span", f"{filled}/{room} followers · ", cls="fault" if filled > room else None)
        if band.captain:
            badge = band.general and h("span.badge", "General")
            card = unit_card(army, band.captain, badge)
            head = h("button.unit", card, opens("unit", place_id(Place(number))))
        else:
            head = button("Choose a Captain", opens("captains", number), disabled=not army.source)
        adds = army.source and not self.fixed and (room or captain is None)
        return h(
            "section.warband",
            h(
                "header",
                h("h2", f"Warband {number + 1}"),
                h("small", bool(room) and places, f"{sums.points_of(army, *band.entries)} points"),
            ),
            head,
            [self._follower(Place(number, line), it) for line, it in enumerate(band.followers)],
            [h("p.fault", it.text) for it in faults if it.warband == number],
            adds and button([icon("ui-plus"), "Add followers"], opens("recruits", number), "quiet"),
        )

    def _follower(self, place: Place, entry: Entry) -> Child:
        at, unit = place_id(place), self.draft.unit(entry)
        card = h("button.unit", unit_card(self.draft, entry), opens("unit", at))
        if self.fixed:
            return h(".unit-row", card, h("b.count", f"× {entry.count}"))
        more = None if unit and unit.unique else tap("count", f"{at}:1")
        name = unit.name if unit else entry.unit
        return h(".unit-row", card, stepper(name, entry.count, tap("count", f"{at}:-1"), more))

    def on_army_name(self, _: str, text: str) -> None:
        self.change(self.renamed(text), "name")

    def on_limit(self, _: str, text: str) -> None:
        digits = "".join(it for it in text if it in "0123456789")[: len(str(HIGHEST_LIMIT))]
        self.change(replace(self.draft, limit=int(digits or 0)), "limit")

    def on_drop_unknown(self, _: str) -> None:
        self.change(editing.without_unknown(self.draft))

    def on_duplicate(self, _: str) -> None:
        """The copy of an army that was opened from the set-up screen takes its place there."""
        copy = self.draft if self.fixed else self.renamed(f"Copy of {self.name}")
        key = self.documents.put(copy.document)
        if self.back == SET_UP:
            form_with(self.host, key, copy)
            key += f"/{FROM_SET_UP}"
        self.host.go(f"{ROUTE}/{key}", replace=self.fixed)
