"""What is chosen on the table, and what a tap there then does to it."""

from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.battles.items import SORTS, form_of
from hornburg.games.strategy_battle.battles.plan import Plan
from hornburg.games.strategy_battle.content.scenario import MOST_PIECES
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core.geometry import inches
from hornburg.games.strategy_battle.rules.own.building import is_narrative
from hornburg.games.strategy_battle.screen.aims import KINDS
from hornburg.games.strategy_battle.screen.editor import shaping
from hornburg.games.strategy_battle.screen.editor.shaping import GRID, SIDES, Pick
from hornburg.ui import Attrs, Child, Html, Sheet, h, opens, tap
from hornburg.ui.widgets import button, field, icon, stepper

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.editor.workbench import Workbench

_STRETCH = {"box": "its nearest corner", "line": "its nearer end", "disc": "its rim"}


def _point(text: str) -> Point:
    x, y = text.rpartition("@")[2].split(",")
    return int(x), int(y)


def name_of(plan: Plan, pick: Pick) -> str:
    if pick.what == "zone":
        return f"{SIDES[pick.place].title()}’s zone"
    if pick.what == "aim":
        return KINDS[plan.aims[pick.place].kind][0]
    return SORTS[plan.items[pick.place].kind].name


def size_of(plan: Plan, pick: Pick) -> str:
    shape = shaping.shape_of(plan, pick)
    wide, deep = shaping.measures(shape)
    return f"{inches(wide)} × {inches(deep)}" if shape.box else inches(wide) * bool(wide)


def about(plan: Plan, pick: Pick) -> str:
    if pick.what == "zone":
        return "Every base of its force deploys wholly inside."
    if pick.what == "aim":
        return KINDS[plan.aims[pick.place].kind][2]
    return SORTS[plan.items[pick.place].kind].effect


def _tool(symbol: str, text: str, action: Attrs, able: bool = True, on: bool | None = None) -> Html:
    pressed = None if on is None else str(on).lower()
    return h(
        "button.tool",
        icon(symbol),
        h("small", text),
        action if able else None,
        disabled=not able,
        aria_pressed=pressed,
    )


class Hand:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        self.pick: Pick | None = None
        #: What the next tap on the table does to it: `move`, `stretch` or nothing.
        self.armed = ""
        #: Adding a thing and putting it in its place undo as one.
        self._run, self._added = "", 0

    def follow(self, plan: Plan) -> None:
        """An undo, or another tab, may have taken away what was chosen."""
        pick = self.pick
        if pick and not (pick.what in self._kinds(plan) and pick in shaping.picks(plan, pick.what)):
            self.choose(None)

    def _kinds(self, plan: Plan) -> list[str]:
        return [] if is_narrative(plan) else ["item"] if plan.scenario else ["aim", "item", "zone"]

    def choose(self, pick: Pick | None) -> None:
        self.pick, self.armed, self._run = pick, "", ""

    def bring(self, plan: Plan, pick: Pick) -> None:
        """Something new is on the table, and the next tap says where it belongs."""
        self._added += 1
        run = f"add {self._added}"
        self.bench.change(plan, run)
        self.pick, self.armed, self._run = pick, "move", run

    def on_add(self, kind: str) -> None:
        self.bring(*shaping.added(self.bench.draft, kind))

    def on_pick(self, arg: str) -> None:
        what, _, place = arg.partition(":")
        self.choose(Pick(what, int(place)))
        self.follow(self.bench.draft)
        self.bench.host.close_sheet()

    def on_let_go(self, _: str) -> None:
        self.choose(None)

    def on_arm(self, tool: str) -> None:
        self.armed = "" if self.armed == tool else tool

    def on_ground(self, text: str) -> None:
        plan, tray = self.bench.draft, self.bench.tray
        if self.armed:
            return self.on_drop(text) if self.armed == "move" else self.on_pull(text)
        kinds = [it for it in self._kinds(plan) if it != "zone" or tray == "zone"]
        kinds.sort(key=lambda it: it != tray)
        found = (shaping.pick_at(plan, it, _point(text)) for it in kinds)
        return self.choose(next(filter(None, found), None))

    def on_drop(self, text: str) -> None:
        if self.pick:
            at = shaping.snapped(_point(text))
            self.bench.change(shaping.moved(self.bench.draft, self.pick, at), self._run)
            self.choose(self.pick)

    def on_pull(self, text: str) -> None:
        if self.pick:
            at = shaping.snapped(_point(text))
            self.bench.change(shaping.stretched(self.bench.draft, self.pick, at))
            self.choose(self.pick)

    def on_turn(self, _: str) -> None:
        if self.pick:
            self.bench.change(shaping.turned(self.bench.draft, self.pick))

    def on_scale(self, way: str) -> None:
        if self.pick:
            self.bench.change(shaping.scaled(self.bench.draft, self.pick, int(way)))

    def on_twin(self, _: str) -> None:
        if self.pick:
            self.bring(*shaping.copied(self.bench.draft, self.pick))

    def on_remove(self, _: str) -> None:
        if self.pick:
            self.bench.change(shaping.removed(self.bench.draft, self.pick))
            self.choose(None)

    def prompt(self) -> Child:
        if not (self.pick and self.armed):
            return None
        form = form_of(shaping.shape_of(self.bench.draft, self.pick))
        what = "it" if self.armed == "move" else _STRETCH[form]
        return h(
            "p.pointing", icon("ui-pointer"), h("span", f"Tap where {what} goes.", data_say=True)
        )

    def tools(self) -> Child:
        plan, pick = self.bench.draft, self.pick
        if not pick:
            return None
        least, most = shaping.limits(plan, pick)
        loose, armed = pick.what != "zone", self.armed
        details = opens("aim", pick.place) if pick.what == "aim" else opens("measures")
        return h(
            ".in-hand",
            h(
                ".row",
                button(
                    [
                        h("b", name_of(plan, pick)),
                        h("small", size_of(plan, pick)),
                        icon("ui-sliders-horizontal"),
                    ],
                    details,
                    "quiet",
                ),
                button("Done", tap("let_go")),
            ),
            h(
                ".handling",
                _tool("ui-move", "Move", tap("arm", "move"), on=armed == "move"),
                _tool("ui-rotate-cw", "Turn", tap("turn"), shaping.can_turn(plan, pick)),
                _tool("ui-minus", "Less", tap("scale", -1, "Less: make it smaller"), least < most),
                _tool("ui-plus", "More", tap("scale", 1, "More: make it larger"), least < most),
                _tool(
                    "ui-scaling", "Stretch", tap("arm", "stretch"), least < most, armed == "stretch"
                ),
                _tool("ui-copy", "Copy", tap("twin"), loose),
                _tool("ui-trash-2", "Remove", tap("remove"), loose),
            ),
            h("small.about", about(plan, pick)),
        )

    # By numbers, which also serves a keyboard

    def measures(self, pick: Pick) -> Child:
        plan = self.bench.draft
        shape, (least, most) = shaping.shape_of(plan, pick), shaping.limits(plan, pick)
        names = ["From the west", "From the north"]
        if least < most:
            names += {"box": ["Width", "Depth"], "disc": ["Across"], "line": ["Length"]}[
                form_of(shape)
            ]
        values = (*shape.centre, *shaping.measures(shape))

        def step(index: int, by: int) -> Attrs:
            return tap("measure", f"{pick.what}:{pick.place}:{index}:{by}")

        steppers = [
            field(name, stepper(name, inches(values[n]), step(n, -GRID), step(n, GRID)))
            for n, name in enumerate(names)
        ]
        return h(".numbers", steppers)

    def on_measure(self, arg: str) -> None:
        what, place, index, by = arg.split(":")
        plan, pick = self.bench.draft, Pick(what, int(place))
        shape = shaping.shape_of(plan, pick)
        values = [*shape.centre, *shaping.measures(shape)]
        values[int(index)] += int(by)
        x, y, wide, deep = values
        moves = int(index) < 2
        changed = (
            shaping.moved(plan, pick, (x, y)) if moves else shaping.sized(plan, pick, wide, deep)
        )
        self.bench.change(changed, f"measure {pick} {index}")

    def sheet_measures(self, _: str) -> Sheet:
        plan, pick = self.bench.draft, self.pick
        if not pick:
            return self.sheet_pieces("")
        body = h("p", about(plan, pick)), self.measures(pick)
        return Sheet(name_of(plan, pick), h(".stack", body))

    def sheet_pieces(self, _: str) -> Sheet:
        plan = self.bench.draft
        lines = [
            button(
                "{} {}, {} east and {} south".format(
                    name_of(plan, it),
                    size_of(plan, it),
                    *map(inches, shaping.shape_of(plan, it).centre),
                ),
                tap("pick", f"item:{it.place}"),
            )
            for it in shaping.picks(plan, "item")
        ]
        title = f"Terrain: {len(lines)} of at most {MOST_PIECES} pieces"
        return Sheet(title, h(".menu", lines or h("p", "The table is bare.")))
