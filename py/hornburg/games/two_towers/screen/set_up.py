"""This game's part of the set-up screen: a deck for each player."""

from dataclasses import replace

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.decks import Deck, clashes, from_option, problems
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.manifest import MANIFEST
from hornburg.games.two_towers.screen.cards import picture
from hornburg.games.two_towers.screen.decks.picker import (
    chosen_deck,
    deck_by_id,
    deck_sheet,
    filled,
)
from hornburg.games.two_towers.screen.decks.saved import KIND, own_decks
from hornburg.ui import Child, Form, Host, SetUp, Sheet, h, tap


class DeckSetUp(SetUp):
    def __init__(self, host: Host, form: Form) -> None:
        super().__init__(host, form)
        # A campaign's games start from its log. One that is set up here stands alone.
        form.options.pop("campaign", None)
        self._follow_edits()

    def _follow_edits(self) -> None:
        """A picked deck is played as it is now, or as it last was if it has been deleted."""
        form, own = self.form, own_decks(self.host.documents(KIND))[0]
        chosen = [from_option(it) for it in form.options.get("decks") or ()]
        for place, deck in enumerate(chosen):
            # A rematch brings its decks along without their ids.
            found = next((key for key, it in own.items() if it == deck), "")
            chosen[place] = own.get(form.picked.setdefault(str(place), found), deck)
        if chosen:
            form.options["decks"] = [it.as_option() for it in chosen]

    def _decks(self) -> list[Deck]:
        chosen = [from_option(it) for it in self.form.options.get("decks") or ()]
        return filled(chosen, len(self.form.seated()))

    def scenarios(self, usual: Child) -> Child:
        picks = [
            h(
                "button.pick.tt-part",
                h("span.tt-vista", picture(CARDS[PARTS[it.id].campaign_card])),
                h("b", it.title),
                h("span", it.story),
                self.badge(it.id),
                tap("scenario", it.id),
                aria_pressed=str(it.id == self.form.scenario).lower(),
            )
            for it in MANIFEST.scenarios
        ]
        return h("h2", "Scenario"), h(".picks", picks)

    def fields(self) -> Child:
        decks = self._decks()
        pickers = [
            (
                len(decks) > 1 and h("span.label", f"Player {place + 1}"),
                chosen_deck(deck, place, problems(deck, self.form.scenario)),
            )
            for place, deck in enumerate(decks)
        ]
        return (
            h("h2", "Decks" if len(decks) > 1 else "Deck"),
            pickers,
            [h("p.tt-notice.bad", it) for it in clashes(decks)],
        )

    def sheet_decks(self, place: str) -> Sheet:
        return deck_sheet(self.host, int(place), lambda deck: problems(deck, self.form.scenario))

    def on_deck(self, arg: str) -> None:
        place, _, deck_id = arg.partition(":")
        decks = self._decks()
        decks[int(place)] = deck_by_id(self.host, deck_id)
        self.form.options["decks"] = [it.as_option() for it in decks]
        self.form.picked = {n: it for n, it in self.form.picked.items() if int(n) < len(decks)}
        self.form.picked[place] = deck_id
        self.host.close_sheet()

    def start(self) -> None:
        self._follow_edits()
        options = dict(self.form.options)
        if options.get("decks"):
            options["decks"] = [it.as_option() for it in self._decks()]
        self.host.start(replace(self.form, options=options))
