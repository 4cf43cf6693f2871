"""The sheets that choose and arm units. A tap for a line that has just gone does nothing."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.armies import editing
from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import Army, Entry
from hornburg.games.strategy_battle.armies.editing import CAPTAIN, Place
from hornburg.games.strategy_battle.armies.legality import may_command, option_name, wont_follow
from hornburg.games.strategy_battle.content.lists import Unit, option_of
from hornburg.games.strategy_battle.screen.builder import cards
from hornburg.games.strategy_battle.screen.builder.pictures import mini
from hornburg.games.strategy_battle.screen.builder.profiles import profile
from hornburg.ui import Child, Sheet, h, opens, tap
from hornburg.ui.widgets import button, field, icon, icon_button, stepper, switch

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.builder.editor import Editor


def place_id(place: Place) -> str:
    return f"{place.warband}.{place.line}"


def _place(text: str) -> Place:
    return Place(*map(int, text.split(".")))


def _kits(unit: Unit) -> list[Entry]:
    """Each way to arm a Warrior, the cheapest first. A Hero is armed once he is in the army."""
    offered = [] if unit.tier else [it for it in unit.options if not option_of(it).note]
    armed = [Entry(unit.id, 1, (it,)) for it in sorted(offered, key=unit.prices.__getitem__)]
    return armed if unit.must_pick else [Entry(unit.id), *armed]


class UnitSheets:
    def __init__(self, editor: "Editor") -> None:
        self._editor = editor

    @property
    def _army(self) -> Army:
        return self._editor.draft

    def _has(self, unit: Unit) -> bool:
        return any(it.unit == unit.id for it in self._army.entries())

    def _gauges(self) -> Child:
        return h(".gauges", cards.gauges(self._army))

    # One line of the army

    def sheet_unit(self, at: str) -> Sheet | None:
        army, place = self._army, _place(at)
        entry = editing.entry_at(army, place)
        if entry is None:
            return None
        unit, fixed = army.unit(entry), self._editor.fixed
        if unit:
            words = h("b", f"{sums.price(unit, entry)} points"), h("small", cards.standing(unit))
        else:
            words = h("b", "No profile"), h("small", "It is kept, and exported, by its name.")
        has = cards.gear(unit, entry if fixed else Entry(entry.unit))
        return Sheet(
            unit.name if unit else entry.unit,
            (
                not fixed and self._gauges(),
                h(
                    ".unit.large",
                    mini(unit, entry),
                    h("span.words", words, has and h("small", f"With: {has}")),
                ),
                not fixed and (self._options(at, unit, entry), self._dispositions(place)),
                unit and army.source and profile(army.source, unit, entry),
            ),
        )

    def _options(self, at: str, unit: Unit | None, entry: Entry) -> Child:
        offered = list(unit.options) if unit else []
        captain = self._army.unit(self._army.warbands[_place(at).warband].captain)
        if not (captain and captain.beast):
            offered = [it for it in offered if not option_of(it).note]
        picks = []
        for option in dict.fromkeys([*offered, *entry.options]):
            price = unit.prices[option] if unit and option in unit.options else None
            cost = "not in this list" if price is None else f"+{price}" if price else "free"
            # The place of an option, since a name that came from a file may hold anything.
            number = self._all_options(unit, entry).index(option)
            picks.append(
                h(
                    "button.option",
                    option_name(option, unit),
                    h("small", cost),
                    tap("arm", f"{at}:{number}"),
                    aria_pressed=str(option in entry.options).lower(),
                )
            )
        if unit is None or unit.tier:
            label = "Options"
        else:
            label = "One option" if unit.must_pick else "One option, or none"
        return bool(picks) and field(label, h(".options", picks))

    @staticmethod
    def _all_options(unit: Unit | None, entry: Entry) -> list[str]:
        return [*(unit.options if unit else ()), *entry.options]

    def _dispositions(self, place: Place) -> Child:
        army, at = self._army, place_id(place)
        band = army.warbands[place.warband]
        if place.line != CAPTAIN:
            others = [
                button(self._warband_name(n), tap("move_to", f"{at}:{n}"))
                for n in range(len(army.warbands))
                if n != place.warband
            ]
            return (
                bool(others) and field("Move to the warband of", h(".row", others)),
                button([icon("ui-trash"), "Remove"], tap("dismiss", at), "danger"),
            )
        may = place.warband in may_command(army)
        return (
            (may or band.general)
            and switch("The General", band.general, tap("command", place.warband)),
            h(
                ".row.army-even",
                army.source and button("Another Captain", opens("captains", place.warband)),
                button("Remove warband", tap("disband", place.warband), "danger"),
            ),
        )

    def _warband_name(self, number: int) -> str:
        captain = self._army.warbands[number].captain
        unit = self._army.unit(captain)
        return f"{number + 1}. {unit.name if unit else captain.unit if captain else 'Nobody'}"

    def _target(self, arg: str) -> tuple[Place, Entry | None, int]:
        at, _, number = arg.partition(":")
        return _place(at), editing.entry_at(self._army, _place(at)), int(number or 0)

    def on_arm(self, arg: str) -> None:
        place, entry, number = self._target(arg)
        unit = self._army.unit(entry)
        if entry and number < len(options := self._all_options(unit, entry)):
            armed = editing.toggled(unit, entry, options[number])
            self._editor.change(editing.with_entry(self._army, place, armed))

    def on_count(self, arg: str) -> None:
        place, entry, more = self._target(arg)
        if entry:
            counted = replace(entry, count=entry.count + more)
            self._editor.change(editing.with_entry(self._army, place, counted))

    def on_move_to(self, arg: str) -> None:
        place, entry, number = self._target(arg)
        if entry and number < len(self._army.warbands):
            self._finish(editing.moved(self._army, place, number))

    def on_dismiss(self, arg: str) -> None:
        place, entry, _ = self._target(arg)
        if entry:
            self._finish(editing.with_entry(self._army, place, None))

    def on_disband(self, number: str) -> None:
        self._finish(editing.without_warband(self._army, int(number)))

    def on_command(self, number: str) -> None:
        army = self._army
        resigns = any(it.general for it in army.warbands[int(number) : int(number) + 1])
        others = [it for it in may_command(army) if it != int(number)]
        if resigns and not others and int(number) in may_command(army):
            self._editor.host.toast("Nobody else in this army may be the General.")
        else:
            self._editor.change(
                editing.with_general(army, [*others, -1][0] if resigns else int(number))
            )

    def _finish(self, army: Army) -> None:
        self._editor.change(army)
        self._editor.host.close_sheet()

    # Captains

    def sheet_captains(self, number: str) -> Sheet | None:
        source = self._army.source
        if source is None:
            return None
        rows = []
        for unit in (it for it in source.units.values() if it.leads):
            entry, taken = Entry(unit.id), unit.unique and self._has(unit)
            words = h(
                "span.words",
                h("b", unit.name),
                h("small", "Already in the army" if taken else cards.standing(unit)),
                h("small", f"{sums.price(unit, entry)} points"),
            )
            action = None if taken else tap("appoint", f"{number}:{unit.id}")
            pick = h("button.unit", mini(unit, entry), words, action, disabled=taken)
            rows.append(h(".unit-row", pick, self._about(unit, f"captains:{number}")))
        return Sheet("Who leads it?", (self._gauges(), h(".recruits", rows)))

    def on_appoint(self, arg: str) -> None:
        number, _, unit_id = arg.partition(":")
        place = Place(min(int(number), len(self._army.warbands)))
        self._finish(editing.with_captain(self._army, place.warband, unit_id))
        unit = self._army.unit(Entry(unit_id))
        if unit and unit.options:
            self._editor.host.open_sheet("unit", place_id(place))

    def _about(self, unit: Unit, back: str) -> Child:
        return icon_button("ui-info", f"Profile: {unit.name}", opens("about", f"{unit.id}:{back}"))

    def sheet_about(self, arg: str) -> Sheet | None:
        unit_id, sheet, number = arg.split(":")
        source, entry = self._army.source, Entry(unit_id)
        if not (source and (unit := self._army.unit(entry))):
            return None
        offers = [f"{option_of(it).name} +{unit.prices[it]}" for it in unit.options]
        words = (
            h("b", f"{sums.price(unit, entry)} points"),
            h("small", cards.standing(unit)),
            bool(offers) and h("small", f"Options: {'; '.join(offers)}"),
        )
        return Sheet(
            unit.name,
            (
                button([icon("ui-chevron-left"), "Back to the list"], opens(sheet, number)),
                h(".unit.large", mini(unit, entry), h("span.words", words)),
                profile(source, unit, entry),
            ),
        )

    # Followers

    def sheet_recruits(self, number: str) -> Sheet | None:
        army = self._army
        if army.source is None or int(number) >= len(army.warbands):
            return None
        band = army.warbands[int(number)]
        captain = army.unit(band.captain)
        units = [it for it in army.source.units.values() if it.follows]
        # The rank and file come first, and last those who will not follow this Captain.
        units.sort(key=lambda it: (bool(wont_follow(army, it, captain)), bool(it.tier), it.points))
        sections = [self._recruit(int(number), it, wont_follow(army, it, captain)) for it in units]
        title = f"Followers: {sums.filled(army, band)}"
        if captain:
            title += f" of {sums.room(army, band)}"
        done = button("Done", tap("close"), "primary")
        return Sheet(title, (self._gauges(), sections, done))

    def _recruit(self, number: int, unit: Unit, barred: str) -> Child:
        band, rows = self._army.warbands[number], []
        for kit in () if barred else _kits(unit):
            count, name = editing.held(band, kit), cards.gear(unit, kit)
            arg = f"{number}:{'+'.join((kit.unit, *kit.options))}"
            less = tap("enlist", f"{arg}:-1") if count else None
            more = None if unit.unique and self._has(unit) else tap("enlist", f"{arg}:1")
            words = h(
                "span.words",
                name or ("No option" if unit.options else cards.standing(unit)),
                h("small", f"{sums.price(unit, kit)} points"),
            )
            label = ", ".join(filter(None, (unit.name, name)))
            card = h(".unit", mini(unit, kit), words)
            rows.append(
                h(
                    ".unit-row",
                    card,
                    stepper(label, count, less, more),
                    cls="enlisted" if count else None,
                )
            )
        head = h(".unit-row", h("h3", unit.name), self._about(unit, f"recruits:{number}"))
        return h(".recruits", head, rows or h("small", barred))

    def on_enlist(self, arg: str) -> None:
        number, kit, more = arg.split(":")
        unit_id, *options = kit.split("+")
        if int(number) < len(self._army.warbands):
            entry = Entry(unit_id, 1, tuple(options))
            self._editor.change(editing.with_more(self._army, int(number), entry, int(more)))
