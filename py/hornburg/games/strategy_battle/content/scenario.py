"""A scenario as a value: its board, its forces, and the names of its rules.

The built-in ones are the files of `scenarios/`. Distances are in hundredths of an inch.
"""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from hornburg.games.strategy_battle.content.terrain import Piece, Platform, Point, Shape
from hornburg.games.strategy_battle.manifest import MANIFEST, SCENARIO_FILES
from hornburg.kernel import Record
from hornburg.kernel.reading import read_record

GOOD, EVIL = "good", "evil"

MOST_MODELS, MOST_PIECES = 400, 150
#: The bounds on each side of a board.
SMALLEST, LARGEST = 1200, 7200

AimKind = Literal[
    "marker", "hold", "reach", "supplies", "burn", "raze", "leave", "slay", "protect", "kill",
    "heroes", "break", "banner",
]  # fmt: skip


@dataclass(slots=True, frozen=True)
class Row(Record):
    """So many models of one profile, all armed alike."""

    profile: str
    count: int = 1
    #: Wargear that the profile offers.
    options: tuple[str, ...] = ()
    #: Wargear or special rules that only the scenario gives.
    granted: tuple[str, ...] = ()
    mount: str = ""
    #: Whether they are aboard the last model before them that is not.
    rides: bool = False
    #: A Hero's tier in his army list, where that is not his profile's.
    tier: str = ""

    @property
    def kind(self) -> str:
        """Its key in UNITS."""
        return "+".join((self.profile, *self.options, *self.granted, *filter(None, [self.tier])))


@dataclass(slots=True, frozen=True)
class Zone(Record):
    """Where a group may deploy: part of the base in one of the areas, or all of it if `wholly`."""

    areas: tuple[Shape, ...]
    wholly: bool = False
    #: The whole base must also be inside this.
    inside: Shape | None = None
    on_wall: bool = False


@dataclass(slots=True, frozen=True)
class Group(Record):
    id: str
    name: str
    side: str
    units: tuple[Row, ...]
    #: How many times over its units are mustered.
    teams: int = 1
    #: None for a group that waits off the board, has a fixed place, or whose zone the game decides.
    zone: Zone | None = None
    #: The points about which it forms up. Without a zone, the fixed place of each of its models.
    posts: tuple[Point, ...] = ()
    #: An edge, or `outwards`.
    facing: str = "north"
    #: While deploying, Warriors of groups with the same pool may change places.
    pool: str = ""
    #: Whether it may deploy on raised ladders.
    on_ladders: bool = False

    def roll_call(self) -> list[Row]:
        """A row for each of its models, in the order of their ids."""
        return [row for row in self.units for _ in range(row.count)] * self.teams


@dataclass(slots=True, frozen=True)
class Force(Record):
    """A side that was built from an army list. Its groups are its warbands."""

    side: str
    #: The id of that list.
    list: str = ""
    name: str = ""
    points: int = 0


@dataclass(slots=True, frozen=True)
class Aim(Record):
    """An objective of a player's own battle. Each kind reads only the fields that it needs."""

    kind: AimKind
    #: The side that must achieve it. Either side may hold a `marker` or a `hold`.
    side: Literal["good", "evil"] = "good"
    #: In Victory Points.
    worth: int = 1
    count: int = 1
    area: Shape | None = None
    edge: Literal["north", "east", "south", "west"] = "north"
    #: A profile, with `#N` for its Nth model. Empty for the General.
    hero: str = ""
    #: Whether it ends the battle, in favour of the side that settles it.
    decisive: bool = False


@dataclass(slots=True, frozen=True)
class Scenario(Record):
    title: str = ""
    story: str = ""
    length: str = ""
    #: Its place in the catalog.
    order: int = 0
    #: The Script that says how it is won. With none, the last side standing wins.
    script: str = ""
    #: Special rules that are in force for the whole battle.
    rules: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    forces: tuple[Force, ...] = ()
    #: The profile of Good's General in a narrative scenario. A Force's has the trait `general`.
    general: str = ""
    #: The last turn; 0 if there is none.
    turns: int = 0
    night: bool = False
    size: Point = (4800, 4800)
    soil: Literal["grass", "plains", "forest", "mud", "dry"] = "grass"
    pieces: tuple[Piece, ...] = ()
    platforms: tuple[Platform, ...] = ()
    #: Only a board with a culvert has the rules of sieges. `rubble` is left when it is blown.
    culvert: Shape | None = None
    rubble: Shape | None = None
    #: By profile, the line that each gate closes. The gates are the first models.
    gates: dict[str, Shape] = field(default_factory=dict)
    #: The sides whose forces are not the ones that the script was written for; and by each
    #: profile that it names, the model who stands in.
    recast: tuple[str, ...] = ()
    cast: dict[str, int] = field(default_factory=dict)
    #: For a player's own battle: its objectives, its tents if they can be pulled down, and
    #: whether its armies can be Broken.
    aims: tuple[Aim, ...] = ()
    tents: tuple[Point, ...] = ()
    breaking: bool = True

    # It keys caches on the hottest paths. An equal twin only misses them.
    __hash__ = object.__hash__


def is_points_battle(scenario_id: str) -> bool:
    """Whether a built-in scenario takes its armies and its table from the options."""
    return not built_in(scenario_id).groups


@cache
def built_in(scenario_id: str) -> Scenario:
    MANIFEST.scenario(scenario_id)
    data = json.loads((SCENARIO_FILES / f"{scenario_id}.json").read_bytes())
    return read_record(Scenario, data, f"the scenario {scenario_id}")
