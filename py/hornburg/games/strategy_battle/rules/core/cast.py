"""A narrative scenario with other forces: who takes its named parts, and what its counts become."""

from collections.abc import Mapping
from typing import NamedTuple

from hornburg.games.strategy_battle.content.profiles import profile_ids
from hornburg.games.strategy_battle.content.scenario import Zone
from hornburg.games.strategy_battle.rules.core.state import Battle, Model
from hornburg.games.strategy_battle.rules.core.traits import Trait
from hornburg.games.strategy_battle.rules.core.units import UNITS, named


class Casting(NamedTuple):
    """What a scenario needs of any force. The rest is shared out as its own force is."""

    #: The profiles that its script names. A model of the new force stands in for each.
    parts: tuple[str, ...] = ()
    #: Those of them whom the scenario supplies, unless the force has him or its player names one.
    supplied: tuple[str, ...] = ()
    #: Groups that have no more models than they are written with; and those that are on foot.
    limited: tuple[str, ...] = ()
    afoot: tuple[str, ...] = ()
    #: Where Evil's engines and War Beasts deploy, if none of its groups has a zone that suits.
    open_ground: Zone | None = None
    #: By reason, sentences for the endings whose own would name the wrong force.
    endings: Mapping[str, str] = {}


#: By the id of a script. The files of `rules/scenarios` add to it.
CASTINGS: dict[str, Casting] = {}


def playing(game: Battle, who: Trait) -> Model | None:
    """The Hero whom a script names, or his stand-in, wherever he is."""
    for part, model in game.setting.cast.items():
        if named(part) is who:
            return game.models[model]
    return game.find(who)


def on_stage(game: Battle, who: Trait) -> Model | None:
    """As `playing`, if he is in play."""
    model = playing(game, who)
    return model if model and model.in_play else None


def part_name(game: Battle, who: Trait) -> str:
    """The name of whoever takes a part; or the part's own, if nobody does."""
    model = playing(game, who)
    return model.name if model else next(UNITS[it].name for it in profile_ids() if named(it) is who)


def plays(game: Battle, model: Model, who: Trait) -> bool:
    for part, stand_in in game.setting.cast.items():
        if named(part) is who:
            return model.id == stand_in
    return who in model.has


def counts_as(game: Battle, model: Model, side: str, keyword: Trait) -> bool:
    """A keyword that marks a side's own force marks all of any force that replaces it."""
    return model.side == side if side in game.setting.recast else keyword in model.has


def in_proportion(game: Battle, side: str, count: int, of: int, heroes: bool = False) -> int:
    """`count` of the side's own `of` models, or Heroes; or as great a share of another force."""
    if side not in game.setting.recast:
        return count
    size = sum(it.unit.hero or not heroes for it in game.army(side))
    return max(1, -(-count * size // of))


def worded(game: Battle, side: str, written: str, otherwise: str) -> str:
    """Words that name the side's own force, or else words for any."""
    return otherwise if side in game.setting.recast else written


def frontage(game: Battle, side: str) -> int:
    """The width of all of a side's bases, side by side."""
    return sum(2 * it.radius for it in game.models if it.side == side and it.carrier < 0)
