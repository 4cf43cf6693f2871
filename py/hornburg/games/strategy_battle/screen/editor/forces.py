"""The sheets for a side's force: an army from a list, or free rows of any profiles."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from hornburg.games.strategy_battle.armies.making import SIZES, USUAL_SIZE
from hornburg.games.strategy_battle.battles.plan import Muster
from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, MOST_MODELS, Row, built_in
from hornburg.games.strategy_battle.rules.core.traits import UNIQUE, WAR_BEAST
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.own import forces
from hornburg.games.strategy_battle.rules.own.building import is_narrative, troops_of
from hornburg.games.strategy_battle.rules.own.recasting import Part
from hornburg.games.strategy_battle.screen.builder.cards import army_card
from hornburg.games.strategy_battle.screen.builder.picker import army_offers
from hornburg.games.strategy_battle.screen.builder.pictures import row_picture
from hornburg.games.strategy_battle.screen.builder.stored import army_at
from hornburg.games.strategy_battle.screen.editor import drafting, stand_ins
from hornburg.games.strategy_battle.screen.editor.stand_ins import chips
from hornburg.games.strategy_battle.screen.words import name_of
from hornburg.kernel import BadSetUp
from hornburg.ui import Child, Sheet, h, opens, tap
from hornburg.ui.widgets import button, field, icon, plural, segmented, stepper

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.editor.workbench import Workbench


def _card(row: Row) -> Child:
    gear = [name_of(it) for it in row.options]
    gear += [f"on {UNITS[row.mount].name}"] if row.mount else ["aboard"] * row.rides
    gear += ["with its crew"] * bool(forces.crew_of(row.profile))
    words = h("span.words", h("b", UNITS[row.profile].name), h("small.gear", ", ".join(gear)))
    return h("span.mini", row_picture(row), cls="hero" if UNITS[row.profile].hero else None), words


def _count(rows: tuple[Row, ...]) -> int:
    parts = [
        (it, row.count)
        for row in rows
        for it in (replace(row, count=1), *forces.crew_of(row.profile))
    ]
    return sum(it.count * times for it, times in parts if not UNITS[it.profile].thing)


class Forces:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        self.side, self._points = GOOD, USUAL_SIZE
        #: The row whose sheet is open.
        self._place = 0

    @property
    def _muster(self) -> Muster:
        return self.bench.draft.muster(self.side)

    def _set(self, run: str = "", **force: Any) -> None:
        muster = Muster(self._muster.zone, **force)
        self.bench.change(self.bench.draft.with_muster(self.side, muster), run)

    def _parts(self) -> list[Part]:
        plan = self.bench.draft
        if not is_narrative(plan):
            return []
        try:
            troops = troops_of(self._muster, self.side)
            return stand_ins.parts(built_in(plan.scenario), [troops], plan.stand_ins)
        except BadSetUp:
            return []

    def sheet_forces(self, _: str) -> Sheet:
        muster, story = self._muster, is_narrative(self.bench.draft)
        if muster.army:
            force: Child = (
                h("button.army-card", army_card(muster.army), opens("army_lists")),
                h(
                    "small",
                    "The battle keeps its own copy." + " Its list’s rules apply." * (not story),
                ),
            )
        elif muster.rows or not story:
            force = self._rows()
        else:
            force = h("p", "The scenario’s own force.")
        ways = (
            button("Choose an army", opens("army_lists")),
            (muster.army or (story and muster.is_empty))
            and button("Change it freely", tap("free_rows")),
            not muster.is_empty
            and button("The scenario’s own" if story else "Start afresh", tap("no_force")),
        )
        sides = segmented(
            "Side", "force_side", [(it, it.title()) for it in (GOOD, EVIL)], self.side
        )
        parts = stand_ins.stand_in_fields(self._parts())
        return Sheet("Forces", h(".stack", sides, force, h(".row.army-even", ways), parts))

    def _rows(self) -> Child:
        lines = [
            h(
                ".unit-row",
                h("button.unit", _card(row), opens("row", place)),
                stepper(
                    UNITS[row.profile].name,
                    row.count,
                    tap("row_count", f"{place}:{row.count - 1}"),
                    None
                    if UNIQUE in UNITS[row.profile].has
                    else tap("row_count", f"{place}:{row.count + 1}"),
                ),
            )
            for place, row in enumerate(self._muster.rows)
        ]
        total = (
            h("b", plural(_count(self._muster.rows), "model")),
            h("br"),
            f"At most {MOST_MODELS} in a battle",
        )
        add = button([icon("ui-plus"), "Add models"], opens("recruits"), "primary")
        return h(".row.muster-roll", h("small", total), add), h(".recruits", lines)

    def on_force_side(self, side: str) -> None:
        self.side = side

    def on_no_force(self, _: str) -> None:
        self._set()

    def on_free_rows(self, _: str) -> None:
        if self._muster.army:
            self._set(
                rows=forces.as_free_rows(troops_of(self._muster, self.side).groups, self.side)
            )
        else:
            self.bench.change(drafting.with_own_force(self.bench.draft, self.side))

    def on_stand_in(self, arg: str) -> None:
        plan, parts = self.bench.draft, self._parts()
        others = {
            k: it for k, it in plan.stand_ins.items() if all(k != part.profile for part in parts)
        }
        self.bench.change(replace(plan, stand_ins=others | stand_ins.wished(parts, arg)))

    # Armies

    def sheet_army_lists(self, _: str) -> Sheet:
        sizes = segmented("Points", "army_points", [(it, it) for it in SIZES], self._points)
        offers = army_offers(
            self.bench.host, self.side, self._points, lambda it: tap("take_army", it)
        )
        return Sheet(f"{self.side.title()}’s army", h(".stack", field("Points", sizes), offers))

    def on_army_points(self, points: str) -> None:
        self._points = int(points)

    def on_take_army(self, key: str) -> None:
        self._set(army=army_at(self.bench.host, key))
        self.bench.host.open_sheet("forces")

    # Free rows

    def sheet_recruits(self, _: str) -> Sheet:
        rows = [Row(it, mount=forces.usual_mount(it)) for it in forces.recruits(self.side)]
        rows.sort(key=lambda it: UNITS[it.profile].name)

        def offers(heroes: bool) -> Child:
            found = [it for it in rows if UNITS[it.profile].hero == heroes]
            return h(
                ".army-cards",
                [h("button.unit", _card(it), tap("recruit", it.profile)) for it in found],
            )

        body = (
            h("h3", "Warriors, beasts and engines"),
            offers(False),
            h("h3", "Heroes"),
            offers(True),
        )
        return Sheet("Add models", h(".stack", body))

    def on_recruit(self, profile: str) -> None:
        alone = UNITS[profile].hero or forces.crew_of(profile) or UNITS[profile].radius > 100
        row = Row(profile, 1 if alone else 6, mount=forces.usual_mount(profile))
        self._set(rows=(*self._muster.rows, row))
        self.bench.host.open_sheet("row", str(len(self._muster.rows) - 1))

    def _carriers(self) -> dict[str, str]:
        return {
            str(place): UNITS[it.profile].name
            for place, it in enumerate(self._muster.rows)
            if it.mount or WAR_BEAST in UNITS[it.profile].has
        }

    def sheet_row(self, place: str) -> Sheet:
        self._place = int(place)
        rows = self._muster.rows
        if self._place >= len(rows):
            return self.sheet_forces("")
        row = rows[self._place]
        gear = {it: name_of(it) for it in profile_of(row.profile).options}
        steeds = {it: UNITS[it].name for it in forces.mounts(row.profile)}
        carriers = self._carriers() if forces.can_ride_along(row) else {}
        bearer = max((n for n in range(self._place) if not rows[n].rides), default=-1)
        counts = [(f"{self._place}:{it}", it) for it in (1, 3, 6, 12, 18, 24)]
        body = (
            h(".unit.large", _card(row)),
            UNIQUE not in UNITS[row.profile].has
            and field(
                f"How many: {row.count}",
                segmented("How many", "row_count", counts, f"{self._place}:{row.count}"),
            ),
            bool(gear) and field("Wargear", chips("row_gear", gear, row.options)),
            bool(steeds) and field("Mount", chips("row_mount", steeds, [row.mount])),
            bool(carriers)
            and field("Rides with", chips("row_rides", carriers, [str(bearer)] * row.rides)),
            h(
                ".row.army-even",
                button("Remove", tap("row_count", f"{self._place}:0"), "danger"),
                button("Done", opens("forces"), "primary"),
            ),
        )
        return Sheet(UNITS[row.profile].name, h(".stack", body))

    def _change_row(self, place: int, run: str = "", **terms: Any) -> None:
        rows = list(self._muster.rows)
        rows[place] = replace(rows[place], **terms)
        gone = not rows[place].count or ("mount" in terms and not rows[place].mount)
        for after in range(place + 1, len(rows)) if gone and not rows[place].rides else ():
            if not rows[after].rides:
                break
            rows[after] = replace(rows[after], rides=False)
        self._set(run, rows=tuple(it for it in rows if it.count))

    def on_row_count(self, arg: str) -> None:
        place, count = map(int, arg.split(":"))
        self._change_row(place, f"count {self.side} {place}" * bool(count), count=count)
        if not count:
            self.bench.host.open_sheet("forces")

    def on_row_gear(self, item: str) -> None:
        row = self._muster.rows[self._place]
        chosen = set(row.options) ^ {item}
        offered = profile_of(row.profile).options
        self._change_row(self._place, options=tuple(it for it in offered if it in chosen))

    def on_row_mount(self, mount: str) -> None:
        row = self._muster.rows[self._place]
        if row.rides:
            self._seat(None)
        self._change_row(self._place, mount="" if mount == row.mount else mount)

    def on_row_rides(self, carrier: str) -> None:
        rows = self._muster.rows
        aboard = int(carrier) < self._place and all(
            it.rides for it in rows[int(carrier) + 1 : self._place + 1]
        )
        self._seat(None if aboard else int(carrier))

    def _seat(self, carrier: int | None) -> None:
        """A row that rides is listed after its carrier, and one that gets down goes last."""
        rows = list(self._muster.rows)
        row = replace(rows.pop(self._place), rides=carrier is not None)
        place = len(rows) if carrier is None else carrier + (carrier < self._place)
        rows.insert(place, row)
        self._set(rows=tuple(rows))
        self._place = place
        self.bench.host.open_sheet("row", str(place))
