"""The list of the player's battles, and the ways to begin another."""

from hornburg.games.strategy_battle.battles.plan import KIND, Plan, read_file, to_json
from hornburg.games.strategy_battle.content.scenario import is_points_battle
from hornburg.games.strategy_battle.manifest import MANIFEST
from hornburg.games.strategy_battle.screen.editor import drafting
from hornburg.games.strategy_battle.screen.editor.stored import EDITOR, card, own_battles
from hornburg.games.strategy_battle.screen.editor.tables import option_for, table_offers
from hornburg.games.strategy_battle.tables import table_for
from hornburg.ui import Child, Host, Page, h, tap
from hornburg.ui.page import frame
from hornburg.ui.widgets import button, file_button, icon


class Library(Page):
    def __init__(self, host: Host) -> None:
        self.host, self.documents = host, host.documents(KIND)

    def draw(self) -> Child:
        plans, damaged = own_battles(self.host)
        shown, more = self.host.paged("battles", list(plans.items()))
        own = [
            h("a.pick.mapped", card(self.host, key, it), href=f"{EDITOR}/{key}")
            for key, it in shown
        ]
        own += [
            h(".pick", h("p", why), button("Delete it", tap("discard", key), "danger"))
            for key, why in damaged.items()
        ]
        stories = [
            h("button.pick", h("b", it.title), h("span", it.story), tap("from_story", it.id))
            for it in MANIFEST.scenarios
            if not is_points_battle(it.id)
        ]
        return frame(
            "Battle editor",
            h("h2", "Your battles"),
            h(".picks", own)
            if own
            else h("p", "None yet. Start on a bare table, or on one of ours."),
            more,
            h("h2", "Start on a table"),
            table_offers(self.host, "from_table"),
            h("h2", "A story with other forces"),
            h(".picks", stories),
            back=f"#/setup/{MANIFEST.id}",
            foot=[
                file_button([icon("ui-upload"), "Import a file"], "battle_file"),
                button([icon("ui-plus"), "New battle"], tap("blank"), "primary"),
            ],
        )

    def _open(self, plan: Plan) -> None:
        self.host.go(f"{EDITOR}/{self.documents.add_once(to_json(plan))}")

    def on_blank(self, _: str) -> None:
        self._open(drafting.blank())

    def on_from_table(self, key: str) -> None:
        self._open(drafting.on_table(drafting.blank(), table_for(option_for(key))))

    def on_from_story(self, scenario: str) -> None:
        self._open(drafting.story(scenario))

    def on_battle_file(self, _: str, data: bytes) -> None:
        self.host.receive(read_file(data))

    def on_discard(self, key: str) -> None:
        self.host.offer_undo("The battle is deleted.", self.documents.remove(key))
