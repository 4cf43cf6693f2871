"""A Monster that has won a duel strikes, or makes a Brutal Power Attack."""

from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.modes.choosing import Choosing, Listed
from hornburg.ui import Child, advance, choice, h
from hornburg.ui.widgets import button

#: By verb: its name, and what it does in brief and in full.
_ATTACKS = {
    "strikes": ("Strike", "", "Against Defence. Its friends strike too."),
    "rend": ("Rend", "against Strength", "Its Attacks, against Strength in place of Defence."),
    "barge": ("Barge", 'back 3", charge on', 'No Strikes. It moves D3+3" and may fight again.'),
    "hurl": ("Hurl", "at another enemy", "Two Strength 6 hits on him, one on the enemy he hits."),
}


class Mauling(Choosing):
    def _of(self, verb: str) -> list[Listed]:
        return [it for it in self.answers if it[0] == verb]

    def actions(self) -> Child:
        """An attack that can be made in several ways opens the list of them."""
        found = []
        for verb, (name, *_) in _ATTACKS.items():
            if len(ways := self._of(verb)) > 1:
                found.append(button(f"{name}…", advance("sheet", "commands:")))
            elif ways:
                found.append(button(name, choice(ways[0]), "primary" if verb == "strikes" else ""))
        return found

    def commands(self) -> Child:
        return [
            h(
                "button.btn.deed",
                h("b", self.position.label(it)),
                h("small", _ATTACKS[it[0]][2]),
                choice(it),
            )
            for it in self.answers
        ]

    def card(self) -> Child:
        chips = [
            h(
                "button.chip.plain",
                h("span.two-lines", name, h("small", brief)),
                advance("sheet", "commands:"),
            )
            for verb, (name, brief, _) in _ATTACKS.items()
            if brief and self._of(verb)
        ]
        return cards.strip("In place of its Strikes", chips)
