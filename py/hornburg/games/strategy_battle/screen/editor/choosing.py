"""The set-up screen's own battles, its tables, and its stand-ins."""

from collections.abc import Iterable

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.armies.legality import problems
from hornburg.games.strategy_battle.battles.plan import Plan, from_json, to_json
from hornburg.games.strategy_battle.content.scenario import built_in
from hornburg.games.strategy_battle.rules.own.building import troops_of_army
from hornburg.games.strategy_battle.rules.own.recasting import Part
from hornburg.games.strategy_battle.screen.editor import stand_ins, stored, tables
from hornburg.games.strategy_battle.tables import table_for
from hornburg.kernel import BadSetUp
from hornburg.ui import Child, Form, Host, Sheet, h, opens, tap
from hornburg.ui.widgets import button, icon, link

#: The key of a battle that a rematch brought along, and that is not stored here.
_BROUGHT = "brought"


class BattleChoices:
    def __init__(self, host: Host, form: Form) -> None:
        self._host, self._form = host, form
        self._seed = ""
        self._parts: list[Part] = []
        chosen = form.options.get("battle")
        if chosen and stored.scenario_for(from_json(chosen)) != form.scenario:
            # The address has asked for another scenario.
            del form.options["battle"]

    # Own battles

    def _battles(self) -> dict[str, Plan]:
        """The one that is chosen follows any edits, and stays if it has been deleted."""
        form, plans = self._form, stored.own_battles(self._host)[0]
        if "battle" in form.options:
            key, chosen = form.picked.get("battle", ""), from_json(form.options["battle"])
            if key not in plans:
                key = next((key for key, it in plans.items() if it == chosen), _BROUGHT)
                plans = {key: chosen} | plans
            self._take(key, plans[key])
        return plans

    def _take(self, key: str, plan: Plan) -> None:
        form = self._form
        form.scenario, form.picked["battle"] = stored.scenario_for(plan), key
        form.options["battle"] = to_json(plan)

    def require_battle(self) -> None:
        self._battles()
        if "battle" not in self._form.options:
            raise BadSetUp("Make a battle of your own first, or choose another kind.")

    def choose_any(self) -> None:
        """The one that was last chosen, or else the first."""
        plans = self._battles()
        for key in [it for it in (self._form.picked.get("battle"), *plans) if it in plans][:1]:
            self._take(key, plans[key])

    def battles(self) -> Child:
        plans = self._battles()
        chosen = self._form.picked.get("battle") if "battle" in self._form.options else None
        shown, more = self._host.paged("battles", list(plans.items()))
        if chosen and chosen not in dict(shown):
            shown = [(chosen, plans[chosen]), *shown]
        picks = [
            h(
                "button.pick.mapped",
                stored.card(self._host, key, it),
                tap("battle", key),
                aria_pressed=str(key == chosen).lower(),
            )
            for key, it in shown
        ]
        ways = (
            chosen not in (None, _BROUGHT) and link("Edit it", f"{stored.EDITOR}/{chosen}"),
            chosen == _BROUGHT and button("Keep a copy", tap("keep_battle")),
            link([icon("ui-plus"), "Make a battle"], stored.EDITOR, "" if plans else "primary"),
        )
        return h(".picks", picks), more, h(".row.army-even", ways)

    def on_battle(self, key: str) -> None:
        self._take(key, self._battles()[key])

    def on_keep_battle(self, _: str) -> None:
        document = self._form.options["battle"]
        self._form.picked["battle"] = self._host.documents("battle").add_once(document)

    # Tables

    def table(self) -> Child:
        option = self._form.options.get("table")
        table = table_for(option, self._form.scenario)
        about = f"Random table {option['seed']}" if isinstance(option, dict) else "Ready-made"
        return (
            h("h2", "Table"),
            h(
                ".chosen-table",
                tables.table_picture(self._host, "chosen", table),
                h(
                    ".stack",
                    h("p", h("b", table.title), h("br"), h("small", about), data_say=True),
                    button("Choose a table", opens("tables")),
                    button([icon("ui-dices"), "Random"], tap("table", "random")),
                ),
            ),
        )

    def sheet_tables(self, _: str) -> Sheet:
        table = table_for(self._form.options.get("table"), self._form.scenario)
        body = (
            h("p", "Each is the same from either side, whichever edges are taken."),
            tables.table_offers(self._host, "table", table),
            tables.seed_field("table", self._seed),
        )
        return Sheet("Table", h(".stack", body))

    def on_seed(self, _: str, text: str) -> None:
        self._seed = text[:6]

    def on_table(self, key: str) -> None:
        self._form.options["table"] = tables.option_for(key)
        self._host.close_sheet()

    # Stand-ins

    def settle_parts(self, armies: Iterable[Army]) -> None:
        """Forget any wish that these armies or this scenario cannot meet."""
        wishes = self._form.options.pop("stand_ins", None) or {}
        sides = [troops_of_army(it) for it in armies if not problems(it)]
        self._parts = stand_ins.parts(built_in(self._form.scenario), sides, wishes)
        if met := {part: key for part, _, key in self._parts if wishes.get(part) == key}:
            self._form.options["stand_ins"] = met

    def stand_ins(self) -> Child:
        return bool(self._parts) and (h("h2", "Stand-ins"), stand_ins.stand_in_fields(self._parts))

    def on_stand_in(self, arg: str) -> None:
        self._form.options["stand_ins"] = stand_ins.wished(self._parts, arg)
