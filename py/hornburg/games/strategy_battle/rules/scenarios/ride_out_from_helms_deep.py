"""Ride Out from Helm's Deep."""

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.cast import worded
from hornburg.games.strategy_battle.rules.core.models import has_charged
from hornburg.games.strategy_battle.rules.core.script import Objective, Script, losses
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule

FORTH_EORLINGAS = SpecialRule("forth-eorlingas", "Forth Eorlingas")


@hooks.STRENGTH.everyone(FORTH_EORLINGAS)
def _charge_bonus(game: Battle, model: Model, strength: int) -> int:
    return strength + has_charged(model)


class RideOut(Script, id="ride-out-from-helms-deep"):
    def casualty(self, game: Battle, model: Model) -> None:
        if self.wiped_out(game, model.side):
            game.finish([GOOD if model.side == EVIL else EVIL], "wiped-out")

    def objectives(self, game: Battle) -> list[Objective]:
        return [
            losses(game, EVIL, worded(game, EVIL, "Uruk-hai slain", "Evil losses")),
            losses(game, GOOD, worded(game, GOOD, "Riders slain", "Good losses")),
        ]
