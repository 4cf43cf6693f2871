"""Battles may be lopsided, so two players are also compared on the same side and seed."""

from collections.abc import Sequence

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.points.scoring import totals
from hornburg.games.strategy_battle.rules.queries import objectives


def _points(model: Model) -> int:
    """Printed points, which no tuning can alter; ten a Wound where the profile has none."""
    return model.unit.points or 10 * model.unit.wounds


def score(game: Battle) -> list[float]:
    """How Good did: the result, then objectives or Victory Points, then the losses."""
    assert game.result

    def lead(sides: Sequence[str]) -> int:
        return sides.count(GOOD) - sides.count(EVIL)

    def lost(side: str) -> float:
        army = game.army(side)
        return sum(_points(it) for it in army if it.where == SLAIN) / sum(map(_points, army))

    holders = [it.holder for it in objectives(game) if script(game).scored]
    points = totals(game)
    objective = lead(holders) + points[GOOD] - points[EVIL]
    return [lead(game.result.winners), objective, lost(EVIL) - lost(GOOD)]
