"""The set-up screen: scenario, players and options."""

from typing import TYPE_CHECKING

from hornburg.kernel import catalog
from hornburg.opponents.autoplay import HUMAN, LINK, Player
from hornburg.opponents.levels import LEVELS
from hornburg.shell.home import cover, facts
from hornburg.table.sitting import LONGEST_NAME
from hornburg.ui import Child, Form, Html, Page, difficulty, h, tap
from hornburg.ui.page import frame, scenario_picks
from hornburg.ui.screen import screens_of
from hornburg.ui.widgets import (
    button,
    icon,
    link,
    option_field,
    picked,
    segmented,
    switch,
    text_field,
)

if TYPE_CHECKING:
    from hornburg.shell.app import App


class SetUpPage(Page):
    def __init__(self, app: "App", game_id: str, scenario: str) -> None:
        self._app = app
        self._manifest = manifest = catalog.manifest(game_id)
        self.game_id, self.title = game_id, manifest.title
        # The answers outlive the page, so that a look at the rules or a deck loses none of them.
        if app.form is None or app.form.game != game_id:
            results = app.settings.results.values()
            has_won = any(it.game == game_id and it.outcome == "won" for it in results)
            usual = Form(game_id, manifest.scenarios[0].id)
            app.form = usual if has_won else difficulty.for_a_newcomer(game_id)
        self._form = app.form
        if scenario:
            self._form.scenario = manifest.scenario(scenario).id
        self._own = screens_of(game_id).set_up(app, self._form)

    def helpers(self) -> tuple[object, ...]:
        return (self._own, *self._own.helpers())

    def draw(self) -> Child:
        manifest, form = self._manifest, self._form
        options = manifest.settle(form.options)
        fields = {
            it.name: option_field(it, options[it.name], "option")
            for it in manifest.options
            if it.allowed and self._own.uses(it.name)
        }
        return frame(
            manifest.title,
            h(".intro", cover(manifest.id), h("div", h("p", manifest.blurb), facts(manifest))),
            h(".row.ways-in", self._ways_in()),
            self._own.scenarios(self._scenarios()),
            manifest.note and h("p.note", manifest.note),
            h("h2", "Players"),
            "players" in fields and h(".head-count", fields.pop("players")),
            self._seats(),
            self._own.fields(),
            h("h2", "Options"),
            list(fields.values()),
            switch(
                "Casual play",
                form.casual,
                tap("casual"),
                "Take back any move, even after a roll or a draw.",
            ),
            foot=[difficulty.verdict(form), button("Start", tap("start"), "primary")],
        )

    def _ways_in(self) -> Child:
        game_id = self.game_id
        return [
            screens_of(game_id).guide
            and link([icon("ui-graduation-cap"), "Learn by playing"], f"#/guide/{game_id}"),
            link([icon("ui-book-open"), "Rules"], f"#/rules/{game_id}"),
            [link(it.title, f"#/tool/{game_id}/{it.id}") for it in self._manifest.tools],
        ]

    def _scenarios(self) -> Child:
        scenarios = self._manifest.scenarios
        if len(scenarios) == 1:
            return None
        return h("h2", "Scenario"), scenario_picks(scenarios, self._form.scenario, self._own.badge)

    def _seats(self) -> Child:
        players = self._form.seated()
        kinds = [it.kind for it in players.values()]
        rivals = len({self._manifest.team(it) for it in players}) > 1
        return [
            h(".seats", [self._seat(seat, player) for seat, player in players.items()]),
            len(players) == 2
            and rivals
            and button([icon("ui-arrow-up-down"), "Swap sides"], tap("swap"), "quiet"),
            (kinds.count(LINK) > 1 or (self._manifest.secrets and kinds.count(HUMAN) > 1))
            and h("small", "To let one person hold several seats, give those seats the same name."),
            LINK in kinds
            and h(
                "small",
                "Your friend plays on their own device. After Start you choose how: in this room, "
                "far apart through a mailbox, or by sending links.",
            ),
        ]

    def _seat(self, seat: str, player: Player) -> Html:
        name = self._manifest.seat(seat).name
        computer = player.kind if player.kind in LEVELS else "normal"
        kinds = ((HUMAN, "Person"), (computer, "Computer"), (LINK, "Other device"))

        def picker(label: str, values: list[tuple[str, str]]) -> Html:
            pairs = [(f"{seat}:{kind}", text) for kind, text in values]
            return segmented(label, "seat", pairs, f"{seat}:{player.kind}")

        if player.kind in LEVELS:
            more: Child = picker(f"Level of {name}", [(it, it.title()) for it in LEVELS[1:]])
        else:
            names = player.names or [""]
            more = [
                [
                    text_field(
                        "Team-mate" if n else "Name",
                        it,
                        "name",
                        f"{seat}:{n}",
                        maxlength=LONGEST_NAME,
                        placeholder="Optional",
                    )
                    for n, it in enumerate(names)
                ],
                len(names) < self._manifest.people_per_seat
                and button("Add a team-mate", tap("team_mate", seat), "quiet"),
            ]
        return h("section.seat", h("h3", name), picker(f"Who plays {name}", list(kinds)), more)

    def on_scenario(self, scenario: str) -> None:
        self._form.scenario = scenario

    def on_option(self, arg: str) -> None:
        name, value = picked(self._manifest.options, arg)
        self._form.options[name] = value

    def on_casual(self, _: str) -> None:
        self._form.casual = not self._form.casual

    def on_seat(self, arg: str) -> None:
        seat, _, kind = arg.partition(":")
        self._form.players[seat].kind = kind

    def on_name(self, arg: str, text: str) -> None:
        seat, _, index = arg.partition(":")
        player = self._form.players[seat]
        player.names = player.names or [""]
        player.names[int(index)] = text[:LONGEST_NAME]

    def on_team_mate(self, seat: str) -> None:
        player = self._form.players[seat]
        player.names = [*(player.names or [""]), ""]

    def on_swap(self, _: str) -> None:
        self._form.swap_sides()

    def on_start(self, _: str) -> None:
        self._own.start()
        self._form.series, self._form.seed = {}, None
