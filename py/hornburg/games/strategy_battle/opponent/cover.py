"""Shelter from the enemy's bows."""

from hornburg.games.strategy_battle.content.terrain import SOLID, Point
from hornburg.games.strategy_battle.opponent import duels
from hornburg.games.strategy_battle.opponent.threats import Threats
from hornburg.games.strategy_battle.opponent.values import stake
from hornburg.games.strategy_battle.rules.core.blows import RIDER
from hornburg.games.strategy_battle.rules.core.geometry import along, beside, grazes, near, within
from hornburg.games.strategy_battle.rules.core.models import move_value
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import Weapon
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.ground.sight import NIGHT_SIGHT
from hornburg.games.strategy_battle.rules.shoot import shots

#: An archer rides or walks round whatever stands further than this from his mark.
_CLOSE = 220
#: So many of the enemy's archers stand for them all.
_SAMPLE = 3
#: The percent of the shots that are stopped by what hides a model, and by what is in the way.
_HIDDEN, _IN_THE_WAY = 90, 50


def _bow(model: Model) -> Weapon | None:
    return next((it for it in model.unit.weapons if not it.thrown), None)


def _reach(game: Battle, archer: Model, bow: Weapon) -> int:
    sight = min(bow.range, NIGHT_SIGHT) if game.setting.night else bow.range
    return sight + move_value(archer) * bow.halves // 2


class Cover:
    """The terrain that one model could get behind, and the arrows that it would be spared."""

    def __init__(self, threats: Threats, left: int) -> None:
        game, model = threats.game, threats.model
        self._model = model
        self._pieces = [
            it
            for it in field_of(game).cover
            if it.kind != "hill" and it.height and near(it.shape, model.x, model.y, left + _CLOSE)
        ]
        archers = [
            (it, bow)
            for it in (threats.foes if self._pieces else ())
            if not it.foes and (bow := _bow(it)) and within(model, it, _reach(game, it, bow))
        ]
        sample = archers[:: len(archers) // _SAMPLE + 1]
        #: Each of the sample, and the harm that those for whom he stands would do to the model.
        self._harms = []
        for archer, bow in sample:
            marks = 1 + sum(within(it, archer, _reach(game, archer, bow)) for it in threats.friends)
            harm = duels.landing(shots.blow(game, archer, model, RIDER, bow)) * stake(game, model)
            harm = harm * (7 - archer.unit.shoot) * len(archers) // (6 * len(sample) * marks)
            self._harms.append((archer, harm))

    def worth(self, at: Point) -> int:
        pieces = [it for it in self._pieces if near(it.shape, *at, _CLOSE)] if self._harms else []
        return sum(
            harm
            * max(
                (
                    _HIDDEN if it.kind in SOLID else _IN_THE_WAY
                    for it in pieces
                    if grazes(it.shape, archer.x, archer.y, *at, 0)
                ),
                default=0,
            )
            // 100
            for archer, harm in (self._harms if pieces else ())
        )

    def places(self) -> list[Point]:
        """In the lee of each piece, two deep."""
        found = []
        for archer, _ in self._harms[:1]:
            for piece in self._pieces[:4]:
                x, y = piece.shape.centre
                dx, dy = x - archer.x, y - archer.y
                for aside in (-1, 0, 1):
                    lee = along(x, y, 2 * dx - aside * dy, 2 * dy + aside * dx, 1000)
                    found.append(beside(piece.shape, *lee, self._model.radius))
                found.append(along(*found[-2], dx, dy, 2 * self._model.radius + 4))
        return found
