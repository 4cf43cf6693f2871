"""Warg Attack."""

from typing import ClassVar

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Zone
from hornburg.games.strategy_battle.content.terrain import Shape, box
from hornburg.games.strategy_battle.rules.core import events, hooks
from hornburg.games.strategy_battle.rules.core.cast import CASTINGS, Casting, in_proportion
from hornburg.games.strategy_battle.rules.core.models import has_charged
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, fallen
from hornburg.games.strategy_battle.rules.core.state import (
    DUE,
    NOBODY,
    PRONE,
    WAITING,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule
from hornburg.games.strategy_battle.rules.move.entering import edge_line
from hornburg.kernel import D6

WOLVES_OF_ISENGARD = SpecialRule("wolves-of-isengard", "Wolves of Isengard")


@hooks.FIGHT_VALUE.everyone(WOLVES_OF_ISENGARD)
def _charge_bonus(game: Battle, fight: Fight, model: Model, value: int) -> int:
    return value + (has_charged(model) and model.side == EVIL)


CAUGHT_ON_THE_ROAD = SpecialRule("caught-on-the-road")


@hooks.NO_HEROIC.everyone(CAUGHT_ON_THE_ROAD)
def _surprised(game: Battle, hero: Model, action: str) -> str:
    surprised = hero.side == GOOD and game.turn <= 1
    return "Good may declare no Heroic Action on the first turn." if surprised else ""


class WargAttack(Script, id="warg-attack"):
    endings: ClassVar = {
        "heroes-survived": "The Wargs draw off, and the King’s company lives.",
        "heroes-slain": "The Heroes whom Evil hunted are dead.",
    }
    may_wait = True

    def set_up(self, game: Battle) -> None:
        hama = game.models[0]
        hama.marks |= PRONE
        hama.might = min(1, hama.might)

    def fixed_priority(self, game: Battle) -> str:
        return EVIL * (game.turn == 1)

    def end_activations(self, game: Battle, side: str) -> None:
        for model in game.army(side):
            if model.where == WAITING and model.carrier == NOBODY:
                die = game.roll(D6)
                game.tell(events.Rolled(model.id, "to-battle", die, 3))
                model.marks |= DUE * (die >= 3)

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        return [edge_line(game, "east" if model.side == GOOD else "west")]

    def _fallen(self, game: Battle) -> int:
        return fallen([it for it in game.army(GOOD) if it.unit.hero])

    def _toll(self, game: Battle) -> int:
        return in_proportion(game, GOOD, 3, 6, heroes=True)

    def casualty(self, game: Battle, model: Model) -> None:
        if self._fallen(game) >= self._toll(game):
            game.finish([EVIL], "heroes-slain")

    def judge(self, game: Battle) -> None:
        if game.turn >= self.last_turn(game):
            game.finish([GOOD], "heroes-survived")

    def objectives(self, game: Battle) -> list[Objective]:
        dead, toll = self._fallen(game), self._toll(game)
        return [
            Objective(
                "Good Heroes slain", f"{dead} of {toll}", EVIL if dead >= toll else GOOD, dead, toll
            )
        ]


CASTINGS["warg-attack"] = Casting(
    ("hama", "gamling"),
    afoot=("hama",),
    open_ground=Zone((box(0, 0, 9, 48),), wholly=True),
    endings={"heroes-survived": "The attackers draw off, and enough of the Heroes live."},
)
