"""The objectives of a battle: their list, the kinds to add, and each one's terms."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from hornburg.games.strategy_battle.battles.plan import AREAS, MOST_WORTH
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, MOST_MODELS, Aim, AimKind
from hornburg.games.strategy_battle.content.terrain import Shape
from hornburg.games.strategy_battle.rules.own.building import marked_side, troops_of
from hornburg.games.strategy_battle.rules.own.forces import heroes_of
from hornburg.games.strategy_battle.rules.scenarios.own import CONTESTED
from hornburg.games.strategy_battle.screen import aims
from hornburg.games.strategy_battle.screen.editor import drafting, shaping
from hornburg.games.strategy_battle.screen.editor.shaping import Pick
from hornburg.games.strategy_battle.screen.editor.stand_ins import chips
from hornburg.games.strategy_battle.screen.words import WAYS
from hornburg.kernel import BadSetUp
from hornburg.kernel.reading import read_value
from hornburg.ui import Attrs, Child, Html, Sheet, h, opens, tap
from hornburg.ui.bench import number
from hornburg.ui.widgets import button, field, icon, segmented, switch

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.editor.workbench import Workbench

_COUNTED = ("reach", "leave", "burn", "raze", "kill", "heroes")


def _entry(symbol: str, title: str, about: str, action: Attrs) -> Html:
    return h("button.entry", icon(symbol), h("span", h("b", title), h("small", about)), action)


class Objectives:
    def __init__(self, bench: "Workbench") -> None:
        self.bench = bench
        #: The one whose sheet is open.
        self._place = 0

    def _heroes(self, aim: Aim) -> dict[str, str]:
        side = marked_side(aim)
        general = {"": f"{side.title()}’s General"}
        try:
            return general | heroes_of(troops_of(self.bench.draft.muster(side), side).groups)
        except BadSetUp:
            return general

    def _sentence(self, aim: Aim) -> str:
        heroes = self._heroes(aim) if aim.kind in ("slay", "protect") else {}
        return aims.sentence(aim, heroes.get(aim.hero, "a Hero who is not there"))

    def tray(self) -> Child:
        entries = [
            _entry(aims.KINDS[it.kind][1], self._sentence(it), aims.stakes(it), opens("aim", n))
            for n, it in enumerate(self.bench.draft.aims)
        ]
        add = button([icon("ui-plus"), "Add"], opens("new_aim", "", "Add an objective"))
        return h(".offers.entries", add, entries)

    def sheet_new_aim(self, _: str) -> Sheet:
        entries = [
            _entry(symbol, title, about, tap("add_aim", kind))
            for kind, (title, symbol, about) in aims.KINDS.items()
        ]
        return Sheet("Add an objective", h(".entries", entries))

    def on_add_aim(self, kind: str) -> None:
        bench, place = self.bench, len(self.bench.draft.aims)
        aim = drafting.new_aim(bench.draft, read_value(AimKind, kind))
        plan = replace(bench.draft, aims=(*bench.draft.aims, aim))
        if aim.area:
            bench.hand.bring(plan, Pick("aim", place))
            bench.host.close_sheet()
        else:
            bench.change(plan)
            bench.host.open_sheet("aim", str(place))

    def sheet_aim(self, place: str) -> Sheet:
        self._place = int(place)
        if self._place >= len(self.bench.draft.aims):
            return self.sheet_new_aim("")
        aim = self.bench.draft.aims[self._place]
        title, _, about = aims.KINDS[aim.kind]
        sides, edges = ([(it, it.title()) for it in keys] for keys in ((GOOD, EVIL), WAYS))
        own, forms = aim.kind not in CONTESTED, (("box", "Square"), ("disc", "Round"))
        settled = "he falls" if aim.kind == "protect" else "it is achieved"
        body = (
            h("p", h("b", f"{self._sentence(aim)}."), " ", about),
            own and field("Whose it is", segmented("Side", "aim_side", sides, aim.side)),
            aim.kind == "leave" and field("Edge", segmented("Edge", "aim_edge", edges, aim.edge)),
            aim.kind in ("slay", "protect")
            and field("Hero", chips("aim_hero", self._heroes(aim), [aim.hero])),
            h(
                ".numbers",
                aim.kind in _COUNTED and number("How many", "aim_count", aim.count, 1, MOST_MODELS),
                number("Victory Points", "aim_worth", aim.worth, 1, MOST_WORTH),
            ),
            own
            and h("small", "If it is not achieved when the battle ends, the enemy has the points."),
            own
            and switch(
                "Decisive",
                aim.decisive,
                tap("aim_decisive"),
                f"It decides the battle at the end of the turn in which {settled}.",
            ),
            aim.area
            and aim.kind in AREAS
            and segmented("Shape", "aim_form", forms, "box" if aim.area.box else "disc"),
            aim.area and self.bench.hand.measures(Pick("aim", self._place)),
            button([icon("ui-trash-2"), "Remove this objective"], tap("drop_aim"), "danger"),
        )
        return Sheet(title, h(".stack", body))

    @property
    def _aim(self) -> Aim:
        return self.bench.draft.aims[self._place]

    def _set(self, **terms: Any) -> None:
        plan, found = self.bench.draft, list(self.bench.draft.aims)
        found[self._place] = replace(self._aim, **terms)
        self.bench.change(replace(plan, aims=tuple(found)), f"aim {self._place} {[*terms]}")

    def on_aim_side(self, side: str) -> None:
        if side != self._aim.side:
            self._set(side=side, hero="")

    def on_aim_edge(self, edge: str) -> None:
        self._set(edge=edge)

    def on_aim_hero(self, key: str) -> None:
        self._set(hero=key)

    def on_aim_count(self, count: str) -> None:
        self._set(count=int(count))

    def on_aim_worth(self, worth: str) -> None:
        self._set(worth=int(worth))

    def on_aim_decisive(self, _: str) -> None:
        self._set(decisive=not self._aim.decisive)

    def on_aim_form(self, form: str) -> None:
        area = self._aim.area
        if area and area.box != (form == "box"):
            (x, y), r = area.centre, min(shaping.measures(area)) // 2
            self._set(area=Shape(x, y, x, y, r) if area.box else Shape(*area.bounds, 0, True))

    def on_drop_aim(self, _: str) -> None:
        self.bench.hand.choose(None)
        self.bench.change(shaping.removed(self.bench.draft, Pick("aim", self._place)))
        self.bench.host.close_sheet()
