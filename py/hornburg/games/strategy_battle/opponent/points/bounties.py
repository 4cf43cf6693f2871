"""What the Victory Points add to a model's worth."""

from dataclasses import dataclass

from hornburg.games.strategy_battle.opponent.points import clock
from hornburg.games.strategy_battle.rules.core.state import NOBODY, OTHER, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting, secrets

#: A Victory Point, in points.
VP = 15
#: For each model whose death would end the battle, while that is wanted or feared.
_DECIDER = 10


@dataclass(frozen=True)
class Bounties:
    """In Victory Points."""

    general: int
    #: For an army's last banner.
    banner: int = 0
    hero: int = 0

    def __call__(self, game: Battle, model: Model) -> int:
        unit = model.unit
        if not unit.hero and not unit.banner:
            return _deciding(game, model)
        points = self.hero * unit.hero
        if unit.banner and self.banner:
            points += self.banner if counting.banners(game, model.side) == 1 else 1
        general = game.general(model.side) if unit.hero else None
        points += self.general * (general is not None and general.id == model.id)
        return VP * (points + _picked(game, model))


def _picked(game: Battle, hero: Model) -> int:
    """Only the picks of the side that is thinking are looked at."""
    seat = game.to_act if game.picks else None
    if not seat:
        return 0
    if hero.side != seat:
        return 5 * (secrets.picked(game, seat, secrets.KILL) == hero.id)
    ward = secrets.picked(game, seat, secrets.PROTECT)
    return 5 if ward == hero.id != NOBODY else 1


def _deciding(game: Battle, model: Model) -> int:
    """The side that is ahead hunts the enemy's last models; the side behind spares its own."""
    seat = game.to_act
    if not seat or model.side not in OTHER or not clock.is_on_the_brink(game, model.side):
        return 0
    return _DECIDER * (clock.is_ahead(game, seat) == (model.side != seat))
