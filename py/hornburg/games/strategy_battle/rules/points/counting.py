"""Counting models: near a marker, at a piece of terrain, and among the fallen."""

from hornburg.games.strategy_battle.content.terrain import Point, Shape
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.geometry import touches, within
from hornburg.games.strategy_battle.rules.core.models import in_howdah, weight
from hornburg.games.strategy_battle.rules.core.script import fallen, script
from hornburg.games.strategy_battle.rules.core.state import LEFT, SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import BANNER
from hornburg.games.strategy_battle.rules.core.units import MARKER_RADIUS
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.special.rohan import ROYAL_STANDARD


def _base(game: Battle, model: Model) -> Model:
    """A passenger is wherever his mount is."""
    carrier = game.models[model.carrier] if model.carrier >= 0 else model
    return carrier if carrier.mount else model


def near_marker(game: Battle, side: str, marker: Point) -> int:
    field, reach = field_of(game), script(game).marker_range
    height = field.height(*marker) if field.platforms else 0
    disc = Model(radius=MARKER_RADIUS, x=marker[0], y=marker[1], z=height)
    close = (it for it in game.in_play(side) if within(_base(game, it), disc, reach))
    return sum(armies.marker_weight(game, it) for it in close)


def at_piece(game: Battle, side: str, shape: Shape) -> int:
    """In it or touching it, which nobody in a howdah is."""
    standing = (it for it in game.in_play(side) if not in_howdah(game, it))
    return sum(weight(game, it) for it in standing if touches(_base(game, it), shape))


def escaped(game: Battle, side: str) -> int:
    gone = (it for it in game.models if it.side == side and it.where == LEFT)
    return sum(weight(game, it) for it in gone if not it.unit.thing)


def casualties(game: Battle, side: str) -> int:
    return fallen(game.army(side))


def break_point(game: Battle, side: str) -> int:
    """The casualties that break it."""
    return armies.breaks_at(game, side)


def is_breaking(game: Battle, side: str) -> bool:
    """Whether it is Broken, or will be as the next turn starts."""
    return casualties(game, side) >= break_point(game, side)


def quarter(game: Battle, side: str) -> int:
    """It is quartered with so many models left."""
    return len(game.army(side)) // 4


def left(game: Battle, side: str) -> int:
    """Those who are yet to arrive, or have escaped, are alive."""
    return len(game.army(side)) - casualties(game, side)


def is_quartered(game: Battle, side: str) -> bool:
    return left(game, side) <= quarter(game, side)


def banners(game: Battle, side: str) -> int:
    """Ruling: a model that others only treat as a banner is not one."""
    alive = (it for it in game.army(side) if it.where != SLAIN)
    return sum(BANNER in it.has or ROYAL_STANDARD in it.has for it in alive)
