"""The pictures that a scenario may add to its table."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import Scenario
from hornburg.games.strategy_battle.content.terrain import Point, Shape


class Scenery(NamedTuple):
    #: A worn track, as an SVG path.
    track: str = ""
    #: Ground that counts for an objective, its name, and that name's x, y, size and angle.
    goal: tuple[Shape, str, tuple[int, int, int, int]] | None = None
    #: (whether the wall is breached, dice): SVG to draw over the terrain.
    buildings: Callable[[bool, Random], list[str]] = lambda breached, dice: []
    #: `day`, `dawn` or `storm`. A scenario whose rules say that it is night is drawn so.
    hour: str = "day"
    #: How much land is drawn beyond the west, north, east and south edges.
    margins: tuple[int, int, int, int] = (300, 360, 300, 300)
    #: (dice): SVG for that land, in place of the soil's own trees or stones.
    beyond: Callable[[Random], list[str]] | None = None
    #: Where braziers burn.
    braziers: tuple[Point, ...] = ()
    #: What the opening view shows beside the armies, if it is near them.
    landmark: Point | None = None


#: By the id of a script. The files of `screen/scenarios` add to it.
SCENERY: dict[str, Scenery] = {}


def scenery_of(setting: Scenario) -> Scenery:
    return SCENERY.get(setting.script, Scenery())


def hour_of(setting: Scenario) -> str:
    return "night" if setting.night else scenery_of(setting).hour


def land_of(setting: Scenario) -> Shape:
    """All that is drawn: the table, and what lies round it."""
    (west, north, east, south), (width, depth) = scenery_of(setting).margins, setting.size
    return Shape(-west, -north, width + east, depth + south, box=True)
