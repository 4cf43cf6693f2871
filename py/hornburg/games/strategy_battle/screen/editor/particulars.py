"""The sheet for all that is not placed: the story, the rules, and the table's size and look."""

from dataclasses import replace
from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.battles.plan import LONGEST_STORY, LONGEST_TITLE, MOST_TURNS
from hornburg.games.strategy_battle.content.scenario import (
    EVIL,
    GOOD,
    LARGEST,
    SMALLEST,
    is_points_battle,
)
from hornburg.games.strategy_battle.content.terrain import SoilName
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.rules.own.building import is_narrative
from hornburg.games.strategy_battle.rules.points.battle import TURN_LIMIT
from hornburg.games.strategy_battle.screen.art.ground import SOILS
from hornburg.games.strategy_battle.screen.editor import drafting
from hornburg.games.strategy_battle.screen.editor.stand_ins import chips
from hornburg.games.strategy_battle.screen.editor.tables import option_for, seed_field, table_offers
from hornburg.games.strategy_battle.tables import table_for
from hornburg.kernel.reading import read_value
from hornburg.kernel.text import storable
from hornburg.ui import Child, Sheet, h, opens, tap
from hornburg.ui.bench import number
from hornburg.ui.widgets import button, field, icon, segmented, switch, text_field

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.editor.workbench import Workbench

_OWN = "Your own zones and objectives"


class Particulars:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        self._seed = ""

    def sheet_particulars(self, _: str) -> Sheet:
        plan = self.bench.draft
        rules = MANIFEST.scenario(plan.scenario).title if plan.scenario else _OWN
        body = (
            text_field("Title", plan.title, "title", maxlength=LONGEST_TITLE),
            text_field("Story", plan.story, "story", rows=3, maxlength=LONGEST_STORY),
            field("Played by", button([rules, icon("ui-chevrons-up-down")], opens("ways"))),
            not is_narrative(plan) and (self._length(), self._table()),
        )
        return Sheet("Story and table", h(".stack", body))

    def _length(self) -> Child:
        plan = self.bench.draft
        ends = "as its scenario says" if plan.scenario else "when an army is down to a quarter"
        sides = [(it, it.title()) for it in (GOOD, EVIL)]
        return (
            h(
                ".numbers",
                number("Last turn", "turns", plan.turns, 0, MOST_TURNS),
                not plan.scenario
                and field("Deploys first", segmented("Deploys first", "first", sides, plan.first)),
            ),
            h("small", f"With 0 it ends {ends}, or after turn {TURN_LIMIT}."),
            not plan.scenario
            and switch(
                "Armies can be Broken",
                plan.breaking,
                tap("breaking"),
                "Past its Break Point, each of an army’s models must test its Courage or flee.",
            ),
        )

    def _table(self) -> Child:
        plan = self.bench.draft
        sizes = [
            number(f"{name}, in inches", verb, side // 100, SMALLEST // 100, LARGEST // 100, 6)
            for name, verb, side in zip(
                ("Width", "Depth"), ("width", "depth"), plan.size, strict=True
            )
        ]
        return (
            h(".numbers", sizes),
            field(
                "Ground", segmented("Ground", "soil", [(it, it.title()) for it in SOILS], plan.soil)
            ),
            switch(
                "Night",
                plan.night,
                tap("night"),
                'Nobody sees beyond 12", and shots wound more easily.',
            ),
            button([icon("ui-map"), "Lay out another table"], opens("tables")),
        )

    def sheet_ways(self, _: str) -> Sheet:
        current = [self.bench.draft.scenario]

        def offers(for_points: bool) -> Child:
            found = [it for it in MANIFEST.scenarios if is_points_battle(it.id) == for_points]
            return chips("rules", {it.id: it.title for it in found}, current)

        body = (
            chips("rules", {"": _OWN}, current),
            field("A points scenario, on your table", offers(True)),
            field("A narrative scenario, on its own table", offers(False)),
        )
        return Sheet("Played by", h(".stack", body))

    def sheet_tables(self, _: str) -> Sheet:
        body = (
            h("p", "It takes the place of all the terrain. Undo brings that back."),
            table_offers(self.bench.host, "table"),
            seed_field("table", self._seed),
            button("Clear the table", tap("clear")),
        )
        return Sheet("Another table", h(".stack", body))

    def on_seed(self, _: str, text: str) -> None:
        self._seed = text[:6]

    def on_table(self, key: str) -> None:
        self.bench.change(drafting.on_table(self.bench.draft, table_for(option_for(key))))
        self.bench.hand.choose(None)
        self.bench.host.close_sheet()

    def on_clear(self, _: str) -> None:
        self.bench.change(replace(self.bench.draft, items=()))
        self.bench.host.close_sheet()

    def on_rules(self, scenario: str) -> None:
        self.bench.change(drafting.with_rules(self.bench.draft, scenario))
        self.bench.host.close_sheet()

    def on_title(self, _: str, text: str) -> None:
        self.bench.change(replace(self.bench.draft, title=storable(text[:LONGEST_TITLE])), "title")

    def on_story(self, _: str, text: str) -> None:
        self.bench.change(replace(self.bench.draft, story=storable(text[:LONGEST_STORY])), "story")

    def on_turns(self, turns: str) -> None:
        self.bench.change(replace(self.bench.draft, turns=int(turns)), "turns")

    def on_first(self, side: str) -> None:
        self.bench.change(replace(self.bench.draft, first="good" if side == GOOD else "evil"))

    def on_breaking(self, _: str) -> None:
        self.bench.change(replace(self.bench.draft, breaking=not self.bench.draft.breaking))

    def on_width(self, width: str) -> None:
        plan = self.bench.draft
        self.bench.change(drafting.resized(plan, (100 * int(width), plan.size[1])))

    def on_depth(self, depth: str) -> None:
        plan = self.bench.draft
        self.bench.change(drafting.resized(plan, (plan.size[0], 100 * int(depth))))

    def on_soil(self, soil: str) -> None:
        self.bench.change(replace(self.bench.draft, soil=read_value(SoilName, soil)))

    def on_night(self, _: str) -> None:
        self.bench.change(replace(self.bench.draft, night=not self.bench.draft.night))
