"""This game's part of the set-up screen: the kind of battle, the points and the two armies."""

import os
from dataclasses import replace

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.armies.legality import problems
from hornburg.games.strategy_battle.armies.making import SIZES
from hornburg.games.strategy_battle.content.scenario import built_in, is_points_battle
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.screen.builder.cards import army_card
from hornburg.games.strategy_battle.screen.builder.choices import (
    BROUGHT,
    SIDES,
    Choices,
)
from hornburg.games.strategy_battle.screen.builder.picker import army_offers
from hornburg.games.strategy_battle.screen.builder.stored import (
    FROM_SET_UP,
    ROUTE,
    Recipe,
    recipe_of,
    summary,
)
from hornburg.games.strategy_battle.screen.editor.choosing import BattleChoices
from hornburg.kernel import BadSetUp
from hornburg.opponents.autoplay import HUMAN, LINK
from hornburg.ui import Child, Form, Host, SetUp, Sheet, h, opens, tap
from hornburg.ui.page import scenario_picks
from hornburg.ui.widgets import button, field, icon, link, segmented, stepper

_STORIES, _POINTS, _OWN = "stories", "points", "own"
_SMALLEST, _LARGEST, _STEP = 200, 1500, 50
_SIEGE = "siege-of-helms-deep"


def _kind(scenario: str) -> str:
    return _POINTS if is_points_battle(scenario) else _STORIES


class BattleSetUp(SetUp):
    def __init__(self, host: Host, form: Form) -> None:
        super().__init__(host, form)
        self._choices, self._battles = Choices(host, form), BattleChoices(host, form)
        self._own = "battle" in form.options

    def helpers(self) -> tuple[object, ...]:
        return (self._battles,)

    def uses(self, option: str) -> bool:
        scenario = self.form.scenario
        if option in ("armies", "table", "stand_ins") and self._own:
            return False
        if option == "general":
            return bool(built_in(scenario).general) and not self._own
        if option == "stand_ins":
            return not self._choices.for_points
        if option == "table":
            return self._choices.for_points
        return option != "turns" or scenario == _SIEGE

    def scenarios(self, usual: Child) -> Child:
        kind = _kind(self.form.scenario)
        shown = [it for it in MANIFEST.scenarios if _kind(it.id) == kind]
        kinds = ((_STORIES, "Narrative"), (_POINTS, "Points battle"), (_OWN, "Your own"))
        if self._own:
            tabs = segmented("Kind of battle", "kind", kinds, _OWN)
            return h("h2", "Scenario"), tabs, self._battles.battles()
        about = (
            "Each side brings an army of the same points, and victory points decide."
            if kind == _POINTS
            else "Each has its own story, table and forces."
        )
        return (
            h("h2", "Scenario"),
            segmented("Kind of battle", "kind", kinds, kind),
            h("small", about),
            scenario_picks(shown, self.form.scenario, self.badge),
        )

    def on_kind(self, kind: str) -> None:
        form = self.form
        if not self._own:
            form.picked[_kind(form.scenario) + " scenario"] = form.scenario
        self._own = kind == _OWN
        if self._own:
            self._battles.choose_any()
            return
        form.options.pop("battle", None)
        first = next(it.id for it in MANIFEST.scenarios if _kind(it.id) == kind)
        form.scenario = form.picked.get(f"{kind} scenario", first)

    def fields(self) -> Child:
        if self._own:
            return None
        choices = self._choices
        armies = {side: self._army(side) for side in SIDES}
        made = any(recipe_of(choices.key(it)) for it in SIDES)
        self._settle(quietly=True)
        return (
            h("h2", "Armies"),
            (choices.for_points or made) and self._size(),
            h(".seats", [self._side(side, it) for side, it in armies.items()]),
            self._remarks([it for it in armies.values() if isinstance(it, Army)]),
            self._battles.table() if choices.for_points else self._battles.stand_ins(),
        )

    def _army(self, side: str) -> Army | str | None:
        """Or why there is none."""
        try:
            return self._choices.army(side)
        except BadSetUp as error:
            return str(error)

    def _size(self) -> Child:
        points = self._choices.points
        down, up = (points - 1) // _STEP * _STEP, points // _STEP * _STEP + _STEP
        less = tap("points", down) if down >= _SMALLEST else None
        more = tap("points", up) if up <= _LARGEST else None
        usual = segmented("Usual sizes", "points", [(it, it) for it in SIZES], points)
        return field("Points", h(".army-size", usual, stepper("points", points, less, more)))

    def _side(self, side: str, army: Army | str | None) -> Child:
        key = self._choices.key(side)
        if isinstance(army, Army):
            card = army_card(army)
        else:
            card = h("span.words", h("b", "Choose another") if army else "The scenario’s own force")
        change = icon("ui-chevrons-up-down"), h("span.unseen", f"Change {side.title()}’s army")
        mine = self.form.seated()[side].kind == HUMAN
        ways = (
            isinstance(army, Army)
            and (
                button("Keep a copy", tap("keep_army", side))
                if key == BROUGHT
                else link("View" if recipe_of(key) else "Edit", f"{ROUTE}/{key}/{FROM_SET_UP}")
            ),
            button(
                [icon("ui-dices"), "Surprise me" if mine else "Build me an opponent"],
                tap("opponent", side),
            ),
        )
        faults = [it.text for it in problems(army)] if isinstance(army, Army) else [army]
        return h(
            "section.seat",
            h("h3", f"{side.title()}’s army"),
            h("button.army-card", card, change, opens("armies", side)),
            [h("p.army-notice.fault", it) for it in faults[:3] if it],
            bool(army) and h(".row.army-even", ways),
        )

    def _remarks(self, armies: list[Army]) -> Child:
        choices = self._choices
        costs = [(it, summary(it)[0].points) for it in armies if choices.for_points]
        notes = [
            f"{it.title} is {cost - choices.points} points over the size of this battle."
            if cost > choices.points
            else f"{it.title} leaves {choices.points - cost} points unspent."
            for it, cost in costs
            if not choices.points * 9 // 10 <= cost <= choices.points
        ]
        if choices.for_points and any(it.kind == LINK for it in self.form.seated().values()):
            notes.append(
                "Your friend can send an army from the army builder, with Share by link. "
                "Open that link here, then tap Play and “Fight against it”."
            )
        return [h("p.note", it) for it in notes]

    def sheet_armies(self, side: str) -> Sheet:
        choices = self._choices
        own_force = not choices.for_points and button(
            "The scenario’s own force", tap("army", f"{side}:")
        )
        offers = army_offers(
            self.host,
            side,
            choices.points,
            lambda it: tap("army", f"{side}:{it}"),
            choices.key(side),
        )
        return Sheet(f"{side.title()}’s army", (own_force, offers))

    def on_army(self, arg: str) -> None:
        side, _, key = arg.partition(":")
        self._choices.pick(side, key)
        self.host.close_sheet()

    def on_opponent(self, side: str) -> None:
        seed = int.from_bytes(os.urandom(3), "big")
        self._choices.pick(side, Recipe(side, self._choices.points, seed).key)

    def on_points(self, points: str) -> None:
        self._choices.points = int(points)

    def on_keep_army(self, side: str) -> None:
        if army := self._choices.army(side):
            self._choices.pick(side, self.host.documents("army").add_once(army.document))
            self.host.toast(f"{army.title} is now among your armies.")

    def _settle(self, quietly: bool = False) -> None:
        try:
            armies = self._choices.option()
        except BadSetUp:
            if not quietly:
                raise
            return
        self.form.options.pop("armies", None)
        if armies:
            self.form.options["armies"] = armies
        others = (self._choices.army(it) for it in SIDES if not self._choices.for_points)
        self._battles.settle_parts(filter(None, others))

    def start(self) -> None:
        # An army or a battle may have been edited in another tab.
        if self._own:
            self._battles.require_battle()
        else:
            self._settle()
        options = {name: it for name, it in self.form.options.items() if self.uses(name)}
        self.host.start(replace(self.form, options=options))
