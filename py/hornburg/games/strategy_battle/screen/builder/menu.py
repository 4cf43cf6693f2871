"""What is done with a whole army: checking, playing, sharing, exporting, copying and deleting."""

from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.armies import editing
from hornburg.games.strategy_battle.armies.files import FORMATS
from hornburg.games.strategy_battle.armies.legality import may_command, problems
from hornburg.games.strategy_battle.armies.names import nearest_lists, relisted
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.armies.unfolding import heroic_stores
from hornburg.games.strategy_battle.content.lists import list_ids
from hornburg.games.strategy_battle.screen.builder.choices import form_with
from hornburg.games.strategy_battle.screen.builder.library import list_card
from hornburg.games.strategy_battle.screen.builder.profiles import list_rules
from hornburg.ui import Child, Sheet, h, opens, tap
from hornburg.ui.widgets import button, file_name, icon, plural

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.builder.editor import Editor


class Menu:
    def __init__(self, editor: "Editor") -> None:
        self._editor, self._host = editor, editor.host

    def _faults(self) -> Child:
        army = self._editor.draft
        allowed = may_command(army)
        wrong = allowed and [n for n, it in enumerate(army.warbands) if it.general] not in (
            [it] for it in allowed
        )
        captain = army.unit(army.warbands[allowed[0]].captain) if wrong else None
        return (
            h("ul.army-points.fault", [h("li", it.text) for it in problems(army)]),
            captain and button(f"Make {captain.name} the General", tap("promote", allowed[0])),
        )

    def on_promote(self, number: str) -> None:
        self._editor.change(editing.with_general(self._editor.draft, int(number)))

    def sheet_legality(self, _: str) -> Sheet:
        army = self._editor.draft
        total, faults = tally(army), problems(army)
        spare = army.limit - total.points
        might, will, fate = heroic_stores(army)
        facts = (
            ("Points", f"{total.points}, with {spare} to spare" if spare > 0 else total.points),
            ("Models", total.models),
            ("Bows", f"{total.bows}, and it may have {total.bow_limit}"),
            ("Throwing weapons", f"{total.throwing}, and it may have {total.throwing_limit}"),
            ("Broken", f"after {plural(total.break_point, 'casualty', 'casualties')}"),
            ("Quartered", f"with {plural(total.quartered, 'model')} left"),
            ("Might, Will, Fate", f"{might}, {will}, {fate}"),
        )
        return Sheet(
            "Not legal yet" if faults else "This army is legal",
            (
                bool(faults) and self._faults(),
                h("dl.army-facts", [(h("dt", name), h("dd", it)) for name, it in facts]),
            ),
        )

    def sheet_army_rules(self, _: str) -> Sheet | None:
        source = self._editor.draft.source
        return source and Sheet(source.name, (h("p", source.about), list_rules(source)))

    def sheet_play(self, _: str) -> Sheet:
        if problems(self._editor.draft):
            return Sheet("Not legal yet", self._faults())
        ways = (
            button("Lead this army", tap("field", "own"), "primary"),
            button("Fight against it", tap("field", "enemy")),
        )
        note = "Next you choose the scenario, the players and the other army."
        return Sheet("Play", (h(".menu", ways), h("small", note)))

    def on_field(self, whose: str) -> None:
        editor = self._editor
        self._host.set_up(form_with(self._host, editor.key, editor.draft, whose == "own"))

    def sheet_more(self, _: str) -> Sheet:
        fixed = self._editor.fixed

        def export(label: str, form: str) -> Child:
            return button([icon("ui-download"), label], tap("export", form))

        ways = (
            button([icon("ui-share-2"), "Share by link"], tap("share_document")),
            button([icon("ui-clipboard-copy"), "Copy as text"], tap("copy_text")),
            export("Save as text", "text"),
            export("Save as the list builder’s JSON", "json"),
            button([icon("ui-download"), "Save as a Hornburg file"], tap("export_document")),
            button([icon("ui-copy"), "Make a copy"], tap("duplicate")),
            not fixed and button([icon("ui-book-open"), "Change its army list"], opens("relist")),
            not fixed and button([icon("ui-trash"), "Delete"], tap("discard"), "danger"),
        )
        return Sheet(self._editor.draft.title, h(".menu", ways))

    def on_copy_text(self, _: str) -> None:
        self._host.copy(FORMATS["text"].write(self._editor.draft))

    def on_export(self, form: str) -> None:
        army, chosen = self._editor.draft, FORMATS[form]
        self._host.download(file_name(army.title, chosen.extension), chosen.write(army))

    def sheet_relist(self, _: str) -> Sheet:
        army = self._editor.draft
        ids = dict.fromkeys([*nearest_lists(army), *list_ids()])
        picks = [list_card(it, tap("relist", it)) for it in ids if it != army.list]
        note = "The likeliest come first. Units that the new list lacks are kept by their names."
        return Sheet("Which army list?", (h("p", note), h(".army-cards", picks)))

    def on_relist(self, list_id: str) -> None:
        self._editor.change(relisted(self._editor.draft, list_id))
        self._host.close_sheet()
