"""Choosing the next Combat, with its odds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act
from hornburg.games.strategy_battle.rules.core.models import locked_with
from hornburg.games.strategy_battle.rules.core.state import Model
from hornburg.games.strategy_battle.rules.fight.fighting import fights
from hornburg.games.strategy_battle.screen import cards
from hornburg.games.strategy_battle.screen.art import marks
from hornburg.games.strategy_battle.screen.groups.bands import middle
from hornburg.games.strategy_battle.screen.modes.base import Mode, order
from hornburg.ui import Child, advance, choice, h
from hornburg.ui.widgets import button, plural

if TYPE_CHECKING:
    from hornburg.games.strategy_battle.screen.table import BattleScreen


class Fighting(Mode):
    def __init__(self, screen: "BattleScreen") -> None:
        super().__init__(screen)
        #: Each Combat's models, by the one that its choice names.
        self.combats = {
            hub: locked_with(self.game, self.game.models[hub])
            for _, hub in self.position.answers(fights)
        }
        self.hub = next(iter(self.combats))

    def _turn_to(self, hub: int) -> None:
        self.hub, self.inspected = hub, None
        self.screen.camera.look(self.sights(), insist=True)

    def sights(self) -> Sequence[Point]:
        x, y = middle(self.models(self.combats[self.hub]))
        return [(x - 200, y - 220), (x + 200, y + 180)]

    def over(self) -> Child:
        label = self.position.label
        return [
            marks.ring(self.game, hub, "use", advance("model", hub, label(("fight", hub))))
            for hub in self.combats
            if hub != self.hub
        ] + [marks.ring(self.game, it, "chosen still") for it in self.combats[self.hub]]

    def prompt(self) -> Child:
        name = self.position.label(("fight", self.hub))
        other = " Fight the one in blue, or tap another." * (len(self.combats) > 1)
        return [
            f"{plural(len(self.combats), 'Combat')} left.{other}",
            h("span.unseen", f" Next: {name}."),
        ]

    def actions(self) -> Child:
        plain = sum(
            not any(it.unit.hero for it in self.models(ids)) for ids in self.combats.values()
        )
        return [
            button("Fight", choice(("fight", self.hub)), "primary"),
            plain > 1 and button(f"All {plain} without Heroes", order("plain")),
            self.screen.finish(),
        ]

    def card(self) -> Child:
        chances = queries.fight_odds(self.game, self.hub)
        return cards.duel(self.game, self.combats[self.hub], chances, self.side)

    def tap_model(self, model: Model) -> None:
        hub = next((hub for hub, ids in self.combats.items() if model.id in ids), self.hub)
        if hub == self.hub:
            super().tap_model(model)
        else:
            self._turn_to(hub)

    def act(self, what: str) -> None:
        if what == "plain":
            self.host.set_order("plain", self.game.turn)
        else:
            hubs = list(self.combats)
            self._turn_to(hubs[(hubs.index(self.hub) + 1) % len(hubs)])

    def show(self, answer: Act) -> None:
        self._turn_to(answer[1])
