"""The games that are measured in a browser, each well under way."""

from typing import NamedTuple

import hornburg
from hornburg.games.strategy_battle.armies.making import DEFAULT_LISTS, ready_made
from hornburg.games.two_towers.content.ready_made import SHELVES
from hornburg.kernel import Json
from hornburg.opponents.autoplay import Player
from hornburg.table.sitting import Sitting

RETAIL_DECKS = SHELVES["The starter decks in the shops"]
_ARMIES = {side: ready_made(it, 600).document for side, it in DEFAULT_LISTS.items()}
_OPTIONS: dict[str, Json] = {
    "": {},
    "retail deck": {"decks": [RETAIL_DECKS[0].as_option()]},
    "600 points": {"armies": _ARMIES},
}


class Case(NamedTuple):
    game: str
    scenario: str
    variant: str = ""

    @property
    def name(self) -> str:
        return " ".join(self).strip()

    @property
    def options(self) -> Json:
        return _OPTIONS[self.variant]

    @property
    def seats(self) -> list[str]:
        """A person in the first seat, against the normal computer."""
        seats = hornburg.new_game(self.game, self.scenario).seats
        return ["normal" if n else "human" for n in range(len(seats))]

    def begin(self) -> Sitting:
        players = [Player(it) for it in self.seats]
        return Sitting.begin(self.game, self.scenario, self.options, players, seed=3)

    def mid_game(self) -> Sitting:
        sitting, computer = self.begin(), hornburg.opponent("normal", 3)
        while sitting.game.decisions < MID_GAMES[self] or sitting.routine():
            sitting.play(computer.pick(sitting.game))
        return sitting


RIDE = Case("strategy-battle", "ride-of-the-rohirrim")
SIEGE = Case("strategy-battle", "siege-of-helms-deep")

#: Each game's largest scenario, and the number of decisions that brings it well under way.
MID_GAMES = {
    Case("helms-deep-cards", "standard"): 12,
    Case("helms-deep-board", "battle-of-the-hornburg"): 150,
    Case("war-of-the-ring", "standard"): 250,
    Case("two-towers", "helms-deep"): 80,
    Case("two-towers", "helms-deep", "retail deck"): 80,
    Case("strategy-battle", "rampage-over-rohan"): 150,
    Case("strategy-battle", "domination", "600 points"): 300,
    RIDE: 500,
    SIEGE: 1000,
}
