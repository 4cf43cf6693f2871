"""Ride Out from Helm's Deep."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.models import has_charged
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, losses
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule
from hornburg.games.strategy_battle.rules.turn.once import Once

FORTH_EORLINGAS = SpecialRule("forth-eorlingas", "Forth Eorlingas")


@hooks.STRENGTH.everyone(FORTH_EORLINGAS)
def _charge_bonus(game: Battle, model: Model, strength: int) -> int:
    return strength + has_charged(model)


HORN_OF_HELM = SpecialRule("horn-of-helm")
HORN = Once(
    "horn",
    "Sound the horn? You can do it once. Your riders cause Terror this turn.",
    "Sound the horn",
    "The horn of Helm Hammerhand sounds in the Deep: the riders cause Terror.",
)


@hooks.PHASE_BEGINS.everyone(HORN_OF_HELM)
def _may_sound(game: Battle) -> None:
    if game.phase == "move" and any(it.mount for it in game.on_board(GOOD)):
        HORN.offer(game, GOOD)


@hooks.TERROR.everyone(HORN_OF_HELM)
def _sounds(game: Battle, target: Model, charger: Model) -> bool:
    return bool(target.mount) and target.side == GOOD and HORN.in_force(game)


class RideOut(Script, id="ride-out-from-helms-deep"):
    def casualty(self, game: Battle, model: Model) -> None:
        if self.wiped_out(game, model.side):
            game.finish([GOOD if model.side == EVIL else EVIL], "wiped-out")

    def objectives(self, game: Battle) -> list[Objective]:
        return [losses(game, EVIL, "Uruk-hai slain"), losses(game, GOOD, "Riders slain")]
