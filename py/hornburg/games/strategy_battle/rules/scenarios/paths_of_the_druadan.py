"""Paths of the Drúadan."""

from typing import ClassVar

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    counts_as,
    in_proportion,
    worded,
)
from hornburg.games.strategy_battle.rules.core.models import weight
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, fallen, survival
from hornburg.games.strategy_battle.rules.core.state import LEFT, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.games.strategy_battle.rules.special.rohan import THEODEN

GUIDED_BY_THE_WOSES = SpecialRule("guided-by-the-woses")


@hooks.TERRAIN_COST.everyone(GUIDED_BY_THE_WOSES)
def _secret_paths(game: Battle, model: Model, kind: str, times: int) -> int:
    return 1 if kind == "wood" and model.mount and counts_as(game, model, GOOD, ROHAN) else times


def _rohirrim(game: Battle) -> list[Model]:
    return [it for it in game.army(GOOD) if counts_as(game, it, GOOD, ROHAN)]


def half(game: Battle) -> int:
    return in_proportion(game, GOOD, 9, 17)


class Druadan(Script, id="paths-of-the-druadan"):
    endings: ClassVar = {
        "road-held": "The Orcs have held the road.",
        "rode-through": "Nine of the Rohirrim are through the forest.",
    }
    ambush = True
    precious = (THEODEN,)

    def exit_edge(self, game: Battle, model: Model) -> str:
        return "south" if counts_as(game, model, GOOD, ROHAN) else ""

    def _out(self, game: Battle) -> int:
        return sum(weight(game, it) for it in _rohirrim(game) if it.where == LEFT)

    def judge(self, game: Battle) -> None:
        if self._out(game) >= half(game):
            game.finish([] if self.spoilt(game) else [GOOD], "rode-through")
        elif fallen(_rohirrim(game)) >= half(game):
            game.finish([EVIL], "road-held")

    def stall(self, game: Battle) -> None:
        game.finish([EVIL], "road-held")

    def objectives(self, game: Battle) -> list[Objective]:
        out, lost, goal = self._out(game), fallen(_rohirrim(game)), half(game)
        who = worded(game, GOOD, "Rohirrim", "Good models")
        return [
            Objective(
                f"{who} out by the south", f"{out} of {goal}", GOOD * (out >= goal), out, goal
            ),
            Objective(f"{who} slain", f"{lost} of {goal}", EVIL * (lost >= goal), lost, goal),
            survival(game, THEODEN),
        ]


CASTINGS["paths-of-the-druadan"] = Casting(
    ("theoden",),
    endings={
        "road-held": "Evil has held the road.",
        "rode-through": "Half of Good’s army is through the forest.",
    },
)
