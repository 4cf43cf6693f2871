"""The Fords of Isen."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Shape, box
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import RIDER, Blow, Strike
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    in_proportion,
    on_stage,
    plays,
)
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import touches
from hornburg.games.strategy_battle.rules.core.hooks import Duty
from hornburg.games.strategy_battle.rules.core.models import weight
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, majority, survival
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import STEED, SpecialRule
from hornburg.games.strategy_battle.rules.core.units import named
from hornburg.games.strategy_battle.rules.move import entering
from hornburg.games.strategy_battle.rules.special.rohan import THEODRED
from hornburg.kernel import D6

FORD = box(21, 21, 27, 27)
#: The turn from which Elfhelm may come on.
RELIEF = Note("relief", "game")

THEODREDS_DOOM = SpecialRule("theodreds-doom", "Théodred’s Doom")


@event("relief")
class ReliefRolled(NamedTuple):
    die: int
    turn: int


@hooks.DUTY.everyone(THEODREDS_DOOM)
def _hunted(game: Battle, model: Model) -> Duty | None:
    prince = on_stage(game, THEODRED) if model.side == EVIL else None
    if not prince or prince.foes:
        return None
    why = "Théodred’s Doom: Evil models must charge him if they can."
    return Duty(why, (prince.id,), if_safe=True)


@hooks.STRIKE_WOUND.everyone(THEODREDS_DOOM)
def _doomed(game: Battle, strike: Strike, blow: Blow) -> Blow:
    return (
        blow.rerolling("fails")
        if strike.part == RIDER and plays(game, strike.target, THEODRED)
        else blow
    )


_EAST_BANK = box(36, 0, 48, 48)


def breakthrough(game: Battle) -> int:
    return in_proportion(game, EVIL, 12, 47)


class Fords(Script, id="the-fords-of-isen"):
    scored = True

    def end_phase(self, game: Battle) -> None:
        if not RELIEF.get(game):
            die = game.roll(D6)
            game.tell(ReliefRolled(die, game.turn))
            if die + game.turn >= 8:
                RELIEF.set(game, game.turn + 1)

    def end_activations(self, game: Battle, side: str) -> None:
        if side == GOOD and RELIEF.get(game):
            self.summon(game, "relief")

    def entry(self, game: Battle, model: Model) -> list[Shape]:
        return [entering.edge_line(game, "east")]

    def objectives(self, game: Battle) -> list[Objective]:
        def count(side: str, area: Shape) -> int:
            return sum(weight(game, it) for it in game.on_board(side) if _counts(it, area))

        dead = sum(it.where == SLAIN for it in game.army(EVIL) if it.unit.hero)
        through, enough = count(EVIL, _EAST_BANK), breakthrough(game)
        toll = in_proportion(game, EVIL, 3, 4, heroes=True)
        return [
            survival(game, THEODRED),
            majority("The ford", count(GOOD, FORD), count(EVIL, FORD)),
            survival(game, named("elfhelm")),
            Objective(
                "Saruman’s commanders",
                f"{dead} of {toll} slain",
                GOOD if dead >= toll else EVIL,
                dead,
                toll,
            ),
            Objective(
                "Breakthrough",
                f'{through} of {enough} within 12" of the east',
                EVIL if through >= enough else GOOD,
                through,
                enough,
            ),
        ]


def _counts(model: Model, area: Shape) -> bool:
    return STEED not in model.has and touches(model, area, 0)


CASTINGS["the-fords-of-isen"] = Casting(("theodred", "elfhelm"))
