"""What every points battle asks of a model, around the errands of its own scenario."""

from collections.abc import Callable
from functools import partial

from hornburg.games.strategy_battle.content.scenario import GOOD
from hornburg.games.strategy_battle.opponent.errands import flee, visit
from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.opponent.points.bounties import Bounties
from hornburg.games.strategy_battle.opponent.strategy import Errand, Strategy
from hornburg.games.strategy_battle.opponent.values import health
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points.markers import shape_of
from hornburg.games.strategy_battle.rules.special.isengard_lists import (
    GET_A_FIRE_GOING,
    UGLUK,
    campfire,
)

Errands = Callable[[Battle, Model, bool], Errand | None]
_SPARING = (
    "A few more deaths would end the battle while we are behind, so the objectives come first."
)


def _withdraws(game: Battle, model: Model, bounties: Bounties) -> Errand | None:
    """A General who is nearly dead gives away more than he could still win."""
    if not model.unit.hero or model is not game.general(model.side):
        return None
    foes = game.on_board(OTHER[model.side])
    if model.wounds > 1 or model.fate > 1 or health(model) > 600 or len(foes) < 4:
        return None
    if bounties.general < 3 and not any(within(model, it, 1000) for it in foes):
        return None
    return flee(game, model, "The General is nearly dead, and his death would score.", far=1300)


def _kindles(game: Battle, model: Model) -> Errand | None:
    """Uglúk's fire goes at the middle marker, where most will be counted."""
    if UGLUK not in model.has or GET_A_FIRE_GOING not in game.roster.in_force or campfire(game):
        return None
    marks = [shape_of(it) for it in game.markers[:1] if touches(model, shape_of(it), 1000)]
    why = "Round his fire each of ours will count as two."
    return visit(model, marks, why) if len(game.markers) in (1, 5) else None


def spares(game: Battle, side: str, errands: Errands) -> str:
    """Why it should kill nobody for now, if it should not."""
    if not clock.is_on_the_brink(game, OTHER[side]) or clock.is_on_the_brink(game, side):
        return ""
    key = "spares", side
    if key not in game._memo:
        # Breaking the enemy may itself turn the score.
        breaking = 30 * (clock.has_random_end(game) and not game.is_broken(side))
        behind = clock.margin(game, side, side) + breaking <= 0
        found = ((it, errands(game, it, True)) for it in game.on_board(side))
        game._memo[key] = behind and any(
            errand and errand.vital and errand.goal != (it.x, it.y) for it, errand in found
        )
    return _SPARING if game._memo[key] else ""


def _errand(
    errands: Errands, bounties: Bounties, game: Battle, model: Model, keen: bool
) -> Errand | None:
    found = keen and (_withdraws(game, model, bounties) or _kindles(game, model))
    return found or errands(game, model, keen)


def _standing(weight: int, game: Battle, lead: int) -> int:
    """Early on the stronger army should take the objectives. Late, it is the score that counts."""
    left = clock.turns_left(game)
    score = clock.margin(game, GOOD, game._memo.get("viewer"))
    return 7 * lead * left // (left + 1) + weight * score // (left + 1)


def for_points(errands: Errands, bounties: Bounties, weight: int = 100) -> Strategy:
    """`weight` is how far the score so far foretells the result."""
    return Strategy(
        partial(_errand, errands, bounties),
        pitched=True,
        bounty=bounties,
        spares=lambda game, side: spares(game, side, errands),
        standing=partial(_standing, weight),
    )
