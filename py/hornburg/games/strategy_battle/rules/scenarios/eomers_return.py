"""Éomer's Return."""

from typing import ClassVar

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.cast import (
    CASTINGS,
    Casting,
    counts_as,
    in_proportion,
    plays,
    worded,
)
from hornburg.games.strategy_battle.rules.core.hooks import Payment
from hornburg.games.strategy_battle.rules.core.models import has_charged
from hornburg.games.strategy_battle.rules.core.script import (
    Objective,
    Script,
    fallen,
    slain,
    survival,
)
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import SpecialRule
from hornburg.games.strategy_battle.rules.special.fellowship import GANDALF
from hornburg.games.strategy_battle.rules.special.keywords import ROHAN
from hornburg.games.strategy_battle.rules.special.rohan import EOMER

DOWN_THE_SLOPE = SpecialRule("down-the-slope")


@hooks.STRENGTH.everyone(DOWN_THE_SLOPE)
def _charge_bonus(game: Battle, model: Model, strength: int) -> int:
    return strength + (has_charged(model) and counts_as(game, model, GOOD, ROHAN))


@hooks.PAYMENTS.everyone(DOWN_THE_SLOPE)
def _eomer_fights_on(game: Battle, model: Model, action: str) -> list[Payment]:
    return [Payment("free")] if action == "combat" and plays(game, model, EOMER) else []


def _toll(game: Battle) -> int:
    return in_proportion(game, EVIL, 25, 33)


class Return(Script, id="eomers-return"):
    endings: ClassVar = {
        "both-objectives": "The host is destroyed, but Éomer and Gandalf fell with it.",
        "host-destroyed": "Three quarters of the Uruk-hai are slain.",
        "heroes-slain": "The Heroes whom Evil hunted are dead.",
    }

    def judge(self, game: Battle) -> None:
        routed = fallen(game.army(EVIL)) >= _toll(game)
        beheaded = slain(game, EOMER) and slain(game, GANDALF)
        if routed and beheaded:
            game.finish([], "both-objectives")
        elif routed or beheaded:
            game.finish([GOOD if routed else EVIL], "host-destroyed" if routed else "heroes-slain")

    def objectives(self, game: Battle) -> list[Objective]:
        lost, toll = fallen(game.army(EVIL)), _toll(game)
        title = worded(game, EVIL, "Uruk-hai slain", "Evil models slain")
        return [
            Objective(title, f"{lost} of {toll}", GOOD * (lost >= toll), lost, toll),
            *(survival(game, it) for it in (EOMER, GANDALF)),
        ]


CASTINGS["eomers-return"] = Casting(
    ("eomer", "gandalf"),
    endings={
        "both-objectives": "The host is destroyed, but Good’s leaders fell with it.",
        "host-destroyed": "Three quarters of the host are slain.",
    },
)
