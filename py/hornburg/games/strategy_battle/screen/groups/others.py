"""Group orders outside the Move Phase: shifting a deployed formation, and a volley."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import islice

from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.answers import Act, Aimed, spot
from hornburg.games.strategy_battle.rules.core.geometry import ring
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.points import warbands
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.screen.groups.bands import distance, middle
from hornburg.games.strategy_battle.screen.groups.order import Order


def place_near(game: Battle, model: Model, to: Point, slack: int) -> Act | None:
    """The choice that deploys a model at the nearest place that is allowed."""
    zone = deployment.zone_of(game, model)
    places = (it for far in range(0, slack, 18) for it in ring(*to, far, 3 if far else 48))
    for x, y in places if zone else ():
        if zone and not deployment.why_not_here(game, model, zone, x, y):
            return ("move", model.id, spot((x, y)))
    return None


class Redeploy(Order):
    asked_by = (deployment.deploy, warbands.adjust)

    def __init__(self, game: Battle, ids: Sequence[int], goal: Point) -> None:
        models = [game.models[it] for it in ids]
        x, y = middle(models)
        self._shift = dx, dy = goal[0] - x, goal[1] - y
        super().__init__(
            game, [it.id for it in sorted(models, key=lambda it: -it.x * dx - it.y * dy)]
        )

    def begin(self, game: Battle, model: Model) -> Act | None:
        return place_near(game, model, (model.x + self._shift[0], model.y + self._shift[1]), 700)


#: How many of a shooter's targets are weighed, nearest first.
_WEIGHED = 4

Shot = tuple[Aimed, Fraction]


def harm(game: Battle, shot: Aimed) -> Fraction:
    """The chance of wounding the target or its mount."""
    odds = queries.shot_odds(game, shot)
    return odds.wound + odds.mount


def _is_fair(game: Battle, shot: Aimed) -> bool:
    """Nobody is sent to shoot at a thing, or where a friend may be hit, unless told to."""
    if shot[0] != "shoot":
        return False
    target, shooter = game.models[shot[2]], game.models[shot[1]]
    safe = not target.foes or shooter.side == "good"
    return safe and (not target.unit.thing or shooter.unit.thing)


def best_shot(game: Battle, shots: Sequence[Aimed]) -> Shot | None:
    rated = [(it, harm(game, it)) for it in shots]
    return max((it for it in rated if it[1]), key=lambda it: it[1], default=None)


def aim(game: Battle, model: Model, mark: Model | None = None) -> Shot | None:
    """A shooter's best shot: at the mark if he can, else among those nearest to it or to him."""
    again = game.asking[0] == shooting.choose_target.name
    found = iter(game.answers()) if again else shooting.targets(game, model)
    if mark is None:
        return best_shot(game, list(islice((it for it in found if _is_fair(game, it)), _WEIGHED)))
    shots = [it for it in found if it[0] == "shoot"]
    direct = best_shot(game, [it for it in shots if it[2] == mark.id])
    fair = [it for it in shots if _is_fair(game, it)]
    fair.sort(key=lambda it: distance(game.models[it[2]], (mark.x, mark.y)))
    return direct or best_shot(game, fair[:_WEIGHED])


class Volley(Order):
    """Each shoots in turn, and so never at a model that has already fallen."""

    asked_by = (shooting.choose_shooter,)
    continued_by = shooting.choose_target.name

    def __init__(self, game: Battle, ids: Sequence[int], mark: Model | None = None) -> None:
        super().__init__(game, ids)
        self._mark = mark
        self._aimed: Shot | None = None

    def begin(self, game: Battle, model: Model) -> Act | None:
        self._aimed = None if shooting.why_unable(game, model) else aim(game, model, self._mark)
        return ("aim", model.id) if self._aimed else None

    def go_on(self, game: Battle, model: Model) -> Act | None:
        shot, self._aimed = self._aimed or aim(game, model, self._mark), None
        return shot[0] if shot else ("hold", model.id)


class Ceasefire(Order):
    asked_by = (shooting.choose_shooter,)
    continued_by = shooting.choose_target.name

    def begin(self, game: Battle, model: Model) -> Act | None:
        return ("aim", model.id)

    def go_on(self, game: Battle, model: Model) -> Act | None:
        return ("hold", model.id)
