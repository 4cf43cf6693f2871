"""The army lists of points battles: one file each, choosing from the units of `stock/`.

The ids of lists, units and options are stored in players' armies, and so never change.
"""

import json
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Literal, final

from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.content.scenario import Row
from hornburg.kernel import Json, Record
from hornburg.kernel.reading import read_record

_FOLDER = Path(__file__).parent

#: The followers that a Hero of each tier may lead, from the lowest tier to the highest.
FOLLOWERS = {"independent": 0, "minor": 6, "fortitude": 12, "valour": 15, "legend": 18}


@dataclass(slots=True, frozen=True)
class Option(Record):
    """Something that a unit may buy. Its price is the unit's affair."""

    name: str
    #: What the public list builder calls it, if that is not its name.
    known_as: str = ""
    wargear: tuple[str, ...] = ()
    mount: str = ""
    #: The limit that it counts towards, on a Warrior.
    limit: Literal["", "bow", "throwing"] = ""
    #: Another model, who comes with it.
    passenger: Row | None = None
    #: The profile that replaces the unit's own Hero.
    captain: str = ""
    #: It says where the model starts, and does not use up a Warrior's one option.
    note: bool = False


@final
@dataclass(slots=True, frozen=True)
class Unit(Record):
    """What one entry of a list buys. `stock/units.json` and the list each give some fields."""

    id: str
    #: The public list builder's name for it; the end of its id there, if that is not the name.
    known_as: str
    known_id: str = ""
    #: There it is another unit, with this option.
    upgrade: str = ""
    #: By default it is one model of the profile with its id, whose name and points it has.
    parts: tuple[Row, ...] = ()
    name: str = ""
    points: int = 0
    unique: bool = False
    #: From the Legacies supplements, which an event may forbid.
    legacy: bool = False
    prices: dict[str, int] = field(default_factory=dict)
    #: A Warrior who has to take one option.
    must_pick: bool = False
    #: He has a bow without buying one.
    bow: bool = False
    #: As a follower he is not counted, and he is never the General.
    takes_no_place: bool = False

    #: Empty for a Warrior or a siege engine.
    tier: str = ""
    #: Options that it has to buy, and those that it may.
    included: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    #: The only Heroes whom it follows, if it will not follow any.
    led_by: tuple[str, ...] = ()
    #: It counts neither as a bow nor as a Warrior for the bow limit.
    exempt: bool = False

    # Worked out from its parts.
    engine: bool = False
    beast: bool = False
    models: int = 0
    warriors: int = 0
    keywords: tuple[str, ...] = ()

    @property
    def leads(self) -> bool:
        """Whether it may stand at the head of a warband."""
        return bool(self.tier) or self.engine

    @property
    def follows(self) -> bool:
        return self.tier in ("", "independent") and not self.engine

    @property
    def places(self) -> int:
        """The room that it takes in a warband, as a follower."""
        return 0 if self.takes_no_place else max(1, self.warriors)

    @property
    def rank(self) -> int:
        """Its claim to be the General; -1 if it has none."""
        return list(FOLLOWERS).index(self.tier) if self.tier and not self.takes_no_place else -1


@dataclass(slots=True, frozen=True)
class Habit(Record):
    """How a list is sensibly built. A kit is a unit's id and its options, joined by plus signs."""

    #: The share of the points that goes on Heroes, unless the Warriors need more leaders.
    hero_percent: int
    #: Kits, the best first. The last is taken again as often as it is needed.
    heroes: tuple[str, ...]
    #: Kits, in these proportions.
    troops: dict[str, int]
    #: Kits to take one of, from these sizes of army up.
    extras: dict[str, int] = field(default_factory=dict)


@final
@dataclass(slots=True, frozen=True)
class ArmyList(Record):
    id: str
    name: str
    side: str
    order: int
    about: str
    units: dict[str, Unit]
    habit: Habit
    #: The unit whose picture stands for it, if not the first Hero of its habit.
    face: str = ""
    #: The unit that has to be taken and be the General. Otherwise a Hero of the highest tier is.
    general: str = ""
    #: So many Warriors allow one bow, or one throwing weapon; and so does any remainder.
    bows_one_in: int = 3
    throwing_one_in: int = 3
    #: It is Broken when its casualties are more than this share of its models.
    break_percent: int = 50
    required: tuple[str, ...] = ()
    #: By keyword, the greatest share of the models that may have it.
    most_percent: dict[str, int] = field(default_factory=dict)
    #: By unit, how many of it some one warband has to hold.
    one_warband_of: dict[str, int] = field(default_factory=dict)
    #: Heroes who ride behind another, if both are taken.
    passengers: dict[str, str] = field(default_factory=dict)
    #: The only unit that rides in a howdah.
    howdahs_hold: str = ""
    #: Units of the printed list for which we have no profile.
    lacking: tuple[str, ...] = ()


@cache
def _file(name: str) -> Json:
    data: Json = json.loads((_FOLDER / f"{name}.json").read_bytes())
    return data


@cache
def list_ids(side: str = "") -> tuple[str, ...]:
    """Those of one side, or of both, in the order in which they are offered."""
    ids = sorted((it.stem for it in _FOLDER.glob("*.json")), key=lambda it: _file(it)["order"])
    return tuple(it for it in ids if side in ("", _file(it)["side"]))


@cache
def _stems() -> frozenset[str]:
    return frozenset(it.stem for it in _FOLDER.glob("*.json"))


def is_list(list_id: str) -> bool:
    return list_id in _stems()


@cache
def option_of(option_id: str) -> Option:
    return read_record(Option, _file("stock/options")[option_id], f"the option {option_id}")


@cache
def army_list(list_id: str) -> ArmyList:
    data, stock = _file(list_id), _file("stock/units")
    units = {key: {"id": key} | stock[key] | own for key, own in data["units"].items()}
    found = read_record(ArmyList, data | {"id": list_id, "units": units}, f"the list {list_id}")
    return replace(found, units={key: _completed(it) for key, it in found.units.items()})


def _completed(unit: Unit) -> Unit:
    parts = unit.parts or (Row(unit.id),)
    profiles = [profile_of(row.profile) for row in parts for _ in range(row.count)]
    models = [it for it in profiles if "object" not in it.keywords]
    keywords = tuple(dict.fromkeys(word for it in profiles for word in it.keywords))
    return replace(
        unit,
        parts=parts,
        name=unit.name or models[0].name,
        points=unit.points or models[0].points,
        unique=unit.unique or "unique" in keywords,
        engine="siege-engine" in keywords,
        beast="war-beast" in keywords,
        models=len(models) + sum(bool(option_of(it).passenger) for it in unit.included),
        warriors=sum("warrior" in it.keywords for it in models),
        keywords=keywords,
    )
