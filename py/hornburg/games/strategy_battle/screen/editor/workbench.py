"""One battle on the bench: its table, the trays beneath, and the ways to play it."""

from dataclasses import replace
from functools import partial

from hornburg.games.strategy_battle.battles.items import SORTS
from hornburg.games.strategy_battle.battles.plan import (
    KIND,
    LONGEST_TITLE,
    Plan,
    beyond_limits,
    from_json,
    to_json,
    write_plan,
)
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.rules.own.building import is_narrative, table_of
from hornburg.games.strategy_battle.rules.own.problems import Problem, problems
from hornburg.games.strategy_battle.screen.editor import drafting
from hornburg.games.strategy_battle.screen.editor.canvas import canvas, swatch
from hornburg.games.strategy_battle.screen.editor.forces import Forces
from hornburg.games.strategy_battle.screen.editor.hand import Hand
from hornburg.games.strategy_battle.screen.editor.objectives import Objectives
from hornburg.games.strategy_battle.screen.editor.particulars import Particulars
from hornburg.games.strategy_battle.screen.editor.stored import EDITOR, form_for, scenario_for
from hornburg.kernel import BadSetUp, Json
from hornburg.kernel.game import new_game
from hornburg.opponents.autoplay import HUMAN, Player
from hornburg.ui import Child, Host, Html, Sheet, h, opens, tap
from hornburg.ui.bench import Bench, verdict
from hornburg.ui.widgets import button, icon, segmented

_TRAYS = (("item", "Terrain"), ("zone", "Zones"), ("aim", "Objectives"))


class Workbench(Bench[Plan]):
    kind, shelf = KIND, EDITOR

    def __init__(self, host: Host, key: str) -> None:
        self.tray, self.hand = "item", Hand(self)
        self.faults: list[Problem] = []
        self._checked: Plan | None = None
        self._rehearsed = False
        super().__init__(host, key)
        self._objectives = Objectives(self)
        self._sheets = Forces(self), Particulars(self)

    def helpers(self) -> tuple[object, ...]:
        return (self.hand, self._objectives, *self._sheets)

    def read(self, document: Json) -> Plan:
        return from_json(document)

    def write(self, draft: Plan) -> Json:
        if fault := beyond_limits(draft):
            raise BadSetUp(fault)
        return to_json(draft)

    @property
    def name(self) -> str:
        return self.draft.name

    def renamed(self, name: str) -> Plan:
        return replace(self.draft, title=name[:LONGEST_TITLE])

    def file_text(self, document: Json) -> str:
        return write_plan(document)

    def take(self, draft: Plan) -> None:
        self.draft = draft
        self.hand.follow(draft)
        self.tray = "item" if draft.scenario else self.tray
        # Without its words, so that typing a story checks nothing.
        bare = replace(draft, title="", story="")
        if bare != self._checked:
            self._checked, self.faults, self._rehearsed = bare, problems(bare), False

    def on_tray(self, tray: str) -> None:
        self.tray = tray

    def on_layout(self, layout: str) -> None:
        self.change(drafting.laid_out(self.draft, layout))

    def on_swap_zones(self, _: str) -> None:
        self.change(drafting.with_zones(self.draft, self.draft.evil.zone, self.draft.good.zone))

    # Drawing

    def draw(self) -> Child:
        plan, hand = self.draft, self.hand
        places = [it.where for it in self.faults if it.where]
        return h(
            "main.page.workbench",
            self.header(),
            h(".canvas", canvas(self.host, plan, self.tray, hand.pick, not hand.armed, places)),
            h(
                ".tools",
                h(".row", hand.prompt() or verdict(self._texts(False), self._texts(True))),
                h(".drawer", hand.tools(), self._trays()),
                h(
                    ".row",
                    button([icon("ui-users"), "Forces"], opens("forces")),
                    button([icon("ui-pencil"), "Story"], opens("particulars")),
                    button([icon("ui-play"), "Play"], opens("play"), "primary"),
                ),
            ),
        )

    def _texts(self, slight: bool) -> list[str]:
        return [it.text for it in self.faults if it.slight == slight]

    def _trays(self) -> Html:
        plan = self.draft
        if is_narrative(plan):
            # The fortress is no terrain that can be placed.
            ground = "the ground without its fortress" if table_of(plan).culvert else "its table"
            return h(
                ".trays",
                h(
                    "small",
                    "The scenario gives the table and the rules. Choose who fights in Forces.",
                ),
                button(f"Edit {ground}, with your own objectives", tap("rules", "")),
            )
        if plan.scenario:
            head = h(
                "small", f"{MANIFEST.scenario(plan.scenario).title} sets zones and objectives."
            )
        else:
            head = segmented("What to change", "tray", _TRAYS, self.tray)
        bodies = {"item": self._terrain, "zone": self._zones, "aim": self._objectives.tray}
        return h(".trays", head, bodies[self.tray](), cls="behind" if self.hand.pick else None)

    def _terrain(self) -> Child:
        sorts = [
            h(
                "button.sort",
                self.host.once(f"swatch-{kind}", 0, partial(swatch, kind), "span"),
                h("small", it.name),
                tap("add", kind, f"Add: {it.name}"),
            )
            for kind, it in SORTS.items()
        ]
        return h(".sorts", sorts)

    def _zones(self) -> Child:
        layouts = [button(it[0], tap("layout", key)) for key, it in drafting.LAYOUTS.items()]
        own = [
            button(f"{it.title()}’s zone", tap("pick", f"zone:{n}"))
            for n, it in enumerate((GOOD, EVIL))
        ]
        return h(".offers", own, layouts, button("Swap the zones", tap("swap_zones")))

    # Sheets

    def sheet_battle(self, _: str) -> Sheet:
        pieces = not is_narrative(self.draft) and button(
            [icon("ui-list"), "List the terrain"], opens("pieces")
        )
        return Sheet(self.name, self.menu(pieces))

    def _rehearse(self) -> None:
        """Whether both forces really find room is known only by drawing them up."""
        if not self._rehearsed and not self._texts(False):
            plan, self._rehearsed = self.draft, True
            try:
                new_game(MANIFEST.id, scenario_for(plan), 0, {"battle": to_json(plan)})
            except BadSetUp as error:
                self.faults.insert(0, Problem(str(error)))

    def sheet_play(self, _: str) -> Sheet:
        self._rehearse()
        notes = bool(self.faults) and h("ul.faults", [h("li", it.text) for it in self.faults])
        if self._texts(False):
            return Sheet("Not playable yet", notes)
        ways = (
            button("Lead Good against the computer", tap("play", GOOD), "primary"),
            button("Lead Evil against the computer", tap("play", EVIL), "primary"),
            button("Two players", tap("play", "both"), "primary"),
            button("Levels, names and other devices", tap("play_with_options")),
        )
        return Sheet("Play", [notes, h(".menu", ways)])

    def on_play(self, person: str) -> None:
        form = form_for(self.draft, self.key)
        form.players = {
            it: Player(HUMAN if person in (it, "both") else "normal") for it in (GOOD, EVIL)
        }
        self.host.start(form)

    def on_play_with_options(self, _: str) -> None:
        self.host.set_up(form_for(self.draft, self.key))
