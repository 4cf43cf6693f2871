"""The set-up screen's missions, ours and the player's own."""

from functools import partial

from hornburg.games.helms_deep_board.manifest import MANIFEST
from hornburg.games.helms_deep_board.rules.mission import Mission, built_in, from_json, to_json
from hornburg.games.helms_deep_board.screen import stored
from hornburg.games.helms_deep_board.screen.pictures import thumbnail
from hornburg.opponents.autoplay import HUMAN
from hornburg.ui import Attrs, Child, Form, Host, Html, SetUp, h, tap

#: The key of a mission that is not stored here.
_BROUGHT = "brought"


class MissionSetUp(SetUp):
    def __init__(self, host: Host, form: Form) -> None:
        super().__init__(host, form)
        if form.scenario != MANIFEST.scenarios[0].id:
            self.on_scenario(form.scenario)
        self._follow_edits()

    def _follow_edits(self) -> None:
        """A rematch brings its mission along, and a picked one may since have been deleted."""
        form, chosen = self.form, self._chosen
        found = stored.own_missions(self.host).items()
        self.own = {key: it for key, it in found if isinstance(it, Mission)}
        if chosen is None:
            return
        key = form.picked.get("mission", "")
        if key not in self.own:
            key = next((key for key, it in self.own.items() if it == chosen), _BROUGHT)
            self.own = {key: chosen} | self.own
        self.on_mission(key)

    @property
    def _chosen(self) -> Mission | None:
        document = self.form.options.get("mission")
        return from_json(document) if document else None

    def _pick(self, key: str, mission: Mission, length: str, action: Attrs, on: bool) -> Html:
        return h(
            "button.pick.mission",
            self.host.once(f"map-{key}", mission, partial(thumbnail, mission), "span"),
            h("b", mission.name),
            h("small", length),
            h("span.story", mission.story),
            key not in self.own and self.badge(key),
            action,
            aria_pressed=str(on).lower(),
        )

    def scenarios(self, usual: Child) -> Child:
        chosen = self._chosen
        current = None if chosen else self.form.scenario
        picked = self.form.picked["mission"] if chosen else None
        picks = [
            self._pick(it.id, built_in(it.id), it.length, tap("scenario", it.id), it.id == current)
            for it in MANIFEST.scenarios
        ]
        picks += [
            self._pick(key, it, "Your own", tap("mission", key), key == picked)
            for key, it in self.own.items()
        ]
        return h("h2", "Mission"), h(".picks", picks)

    def fields(self) -> Child:
        both_here = all(it.kind == HUMAN for it in self.form.seated().values())
        return both_here and stored.facing_switch(self.host)

    def on_scenario(self, scenario: str) -> None:
        self.form.scenario = scenario
        self.form.options.pop("mission", None)

    def on_mission(self, key: str) -> None:
        self.form.scenario = MANIFEST.scenarios[0].id
        self.form.options["mission"] = to_json(self.own[key])
        self.form.picked["mission"] = key

    def start(self) -> None:
        # It may have been edited in another tab.
        self._follow_edits()
        super().start()

    def on_facing(self, _: str) -> None:
        stored.toggle_facing(self.host)
