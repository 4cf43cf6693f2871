"""The eleven scenarios: boards, forces and where they deploy."""

from typing import NamedTuple

from hornburg.games.strategy_battle.content import fortress
from hornburg.games.strategy_battle.content.terrain import (
    Piece,
    Platform,
    Point,
    Shape,
    box,
    bush,
    disc,
    fence,
    house,
    line,
    outcrop,
    rocks,
    trunk,
)

GOOD, EVIL = "good", "evil"


class Zone(NamedTuple):
    """Where a group may deploy: part of the base in one of the areas, or all of it if `wholly`."""

    areas: tuple[Shape, ...]
    wholly: bool = False
    #: The whole base must also be inside this.
    inside: Shape | None = None
    on_wall: bool = False


class Group(NamedTuple):
    id: str
    name: str
    side: str
    #: Comma-separated: an optional count, a unit's key, and `@mount`. `>` rides the last before it.
    units: str
    #: None for a group that waits off the board, has a fixed place, or whose zone the game decides.
    zone: Zone | None = None
    #: In inches, the points about which the default deployment forms up. None: it waits.
    posts: tuple[tuple[float, float], ...] = ()
    facing: str = "north"
    #: While deploying, Warriors of groups with the same pool may change places.
    pool: str = ""


class Scenario(NamedTuple):
    groups: tuple[Group, ...]
    #: The profile of Good's General.
    general: str
    pieces: tuple[Piece, ...] = ()
    platforms: tuple[Platform, ...] = ()
    #: The last turn; 0 if there is none.
    turns: int = 0
    night: bool = False
    size: Point = (4800, 4800)
    culvert: Shape | None = None


def _within(*areas: Shape) -> Zone:
    return Zone(areas)


def _riders(spears: int, plain: int) -> str:
    return f"{spears} rider-of-rohan+throwing-spears@horse, {plain} rider-of-rohan@horse"


def _each(profile: str, **counts: int) -> str:
    """Warriors by wargear: `shield__spear=4` is four with both, and `plain` has nothing more."""
    kits = {key: "+" + key.replace("__", "+").replace("_", "-") for key in counts} | {"plain": ""}
    return ", ".join(f"{count} {profile}{kits[key]}" for key, count in counts.items())


_WILD, _ROHAN, _URUK = "wild-man-of-dunland", "warrior-of-rohan", "uruk-hai-warrior"
_ELF, _ORC, _SCOUT = "galadhrim-warrior", "morannon-orc-warrior", "uruk-hai-scout"
_CHIEFTAIN = "wild-man-chieftain+light-shield"
_WARRIORS = _each(_ROHAN, shield=8, shield__throwing_spears=8, bow=8)
_WALL_HEROES = "aragorn+armour, legolas+armour, gimli, haldir+heavy-armour+elf-bow"
_KING = "theoden+heavy-armour+shield@snowmane-armoured, gamling+royal-standard@horse"
_ROYALS = (
    f"{_KING}, eomer+shield+throwing-spears@firefoot-armoured, "
    "eowyn+armour+shield+throwing-spears@horse, >merry-esquire+shield"
)
_TEAM = "demolition-charge, 2 uruk-hai-engineer, uruk-hai-berserker+torch"
_HOWDAH = ">6 haradrim-warrior+bow, >6 haradrim-warrior+spear"
_MUMAK = f"mumak, >howdah, >haradrim-commander, {_HOWDAH}"

_HOUSES = tuple(house(x, y) for x, y in ((24, 24), (12, 12), (36, 12), (12, 36), (36, 36)))
_FENCES = (
    fence(24, 12),
    fence(24, 36, "hedge"),
    fence(12, 24, "hedge", upright=True),
    fence(36, 24, upright=True),
)

RAMPAGE = Scenario(
    (
        Group(
            *("villagers", "The men of the Westfold", GOOD),
            f"captain-of-rohan+shield, {_WARRIORS}",
            _within(*(it.shape._replace(r=300) for it in _HOUSES)),
            ((24, 27.5), (16.5, 15.5), (31.5, 15.5), (16.5, 32.5), (31.5, 32.5)),
        ),
        Group(
            *("raiders", "The Dunlendings", EVIL),
            f"{_CHIEFTAIN}, "
            + _each(
                _WILD, light_shield=4, light_shield__flaming_brand=4, spear=4, two_handed=4, bow=8
            ),
        ),
    ),
    "captain-of-rohan",
    _HOUSES + _FENCES,
    turns=10,
)

PRINCE = Scenario(
    (
        Group("standard", "The banner", EVIL, f"{_WILD}+banner"),
        Group(
            *("guards", "The tent guards", EVIL),
            _each(_WILD, light_shield__flaming_brand=4, bow=3),
            pool="camp",
        ),
        Group(
            *("sleepers", "Asleep in the tents", EVIL),
            f"{_CHIEFTAIN}, {_each(_WILD, light_shield=4, spear=4, two_handed=4, bow=5)}",
            pool="camp",
        ),
        Group("riders", "Théodred's riders", GOOD, f"theodred+shield@brego, {_riders(8, 4)}"),
    ),
    "theodred",
    (
        *(house(x, y, "ruin") for x in (8, 40) for y in (8, 40)),
        *(fence(24, 4), fence(24, 44, "hedge")),
        *(fence(4, 24, "hedge", upright=True), fence(44, 24, upright=True)),
    ),
    night=True,
)

FORD = box(21, 21, 27, 27)
FORDS = Scenario(
    (
        Group("prince", "Théodred", GOOD, "theodred+shield@brego", None, ((24, 24),)),
        Group(
            *("bank", "The guard of the ford", GOOD),
            _each(_ROHAN, shield=6, throwing_spears=5, banner=1),
            Zone((disc(24, 24, 13.58),), inside=box(27, 0, 48, 48)),
            *(((28, 24),), "west", "foot"),
        ),
        Group(
            *("rear", "The Captain's company", GOOD),
            "captain-of-rohan+heavy-armour+shield, "
            + _each(_ROHAN, shield=2, throwing_spears=3, bow=8),
            _within(box(36, 0, 48, 48)),
            ((36, 24),),
            "west",
            "foot",
        ),
        Group("relief", "Elfhelm's riders", GOOD, f"elfhelm@horse, {_riders(8, 4)}"),
        Group(
            *("scouts", "The Uruk-hai", EVIL),
            "2 uruk-hai-scout-captain, uruk-hai-drummer, "
            + _each(_SCOUT, shield=8, plain=8, uruk_hai_bow=8, banner=1),
            *(_within(box(0, 0, 18, 48)), ((17, 24),), "east"),
        ),
        Group(
            *("wild-men", "The Dunlendings", EVIL),
            f"{_CHIEFTAIN}, {_each(_WILD, light_shield__flaming_brand=4, spear=4, bow=4)}",
            *(_within(box(0, 0, 18, 48)), ((17, 34),), "east"),
        ),
        Group(
            *("wargs", "The Warg Riders", EVIL),
            "2 isengard-warg-rider+shield@warg, 2 isengard-warg-rider+shield+throwing-spears@warg, "
            "2 isengard-warg-rider+orc-bow@warg",
            *(_within(box(0, 0, 18, 48)), ((17, 14),), "east"),
        ),
    ),
    "theodred",
    (
        *(Piece("river", box(21, -1, 27, 21)), Piece("river", box(21, 27, 27, 49))),
        *(Piece("ford", FORD), bush(8, 10), trunk(12, 38), trunk(36, 8), bush(40, 38)),
    ),
    turns=12,
)

AMBUSH = Scenario(
    (
        Group(
            "hobbits",
            "The Hobbits",
            GOOD,
            "merry+captive, pippin+captive",
            None,
            ((23.5, 23.11), (24.5, 23.11)),
        ),
        Group("grishnakh", "Grishnákh", EVIL, "grishnakh+crawler", None, ((24, 27.06),)),
        Group(
            *("camp", "Uglúk's band", EVIL),
            "ugluk, snaga, uruk-hai-scout-captain, "
            f"{_each(_SCOUT, shield=4, plain=4, uruk_hai_bow=4)}, "
            + _each("isengard-orc-warrior", shield=4, spear=4, two_handed=2, orc_bow=2),
            *(Zone((disc(24, 24, 12),), wholly=True), ((20.5, 24), (27.5, 24)), "outwards"),
        ),
        Group(
            *("west", "Éomer's riders", GOOD, f"eomer@firefoot, {_riders(4, 2)}"),
            Zone((box(0, 0, 6, 48),), wholly=True),
            ((5.2, 24),),
            "east",
            "riders",
        ),
        Group(
            *("east", "The Captain's riders", GOOD),
            f"captain-of-rohan+shield@horse, {_riders(4, 2)}",
            Zone((box(42, 0, 48, 48),), wholly=True),
            ((42.8, 24),),
            "west",
            "riders",
        ),
    ),
    "eomer",
    (
        Piece("wood", box(0, 0, 48, 3)),
        *(trunk(x, 1 + x % 2) for x in range(3, 48, 7)),
        Piece("campfire", disc(24, 24, 1), 30),
        *(bush(12, 13), bush(35, 11), bush(14, 37), bush(37, 35)),
    ),
    night=True,
)

_BY_HAMA = (disc(24, 24, 6.98),)
WARGS = Scenario(
    (
        Group("hama", "Háma", GOOD, "hama", None, ((24, 24),)),
        Group(
            *("gamling", "Gamling", GOOD, "gamling@horse"),
            *(Zone(_BY_HAMA, inside=box(24, 0, 48, 48)), ((27, 24),), "west"),
        ),
        Group(
            *("column", "The King's company", GOOD),
            f"theoden@snowmane, aragorn@brego, legolas@horse, >gimli, {_riders(4, 2)}",
        ),
        Group(
            *("scouts", "The Warg scouts", EVIL),
            "isengard-orc-captain@warg, 2 isengard-warg-rider+shield@warg",
            Zone(_BY_HAMA, inside=box(0, 0, 24, 48)),
            ((21.3, 24),),
            "east",
            "wargs",
        ),
        Group(
            *("pack", "Sharku's pack", EVIL),
            "sharku@warg, 4 isengard-warg-rider+shield@warg, 6 isengard-warg-rider+orc-bow@warg, "
            "6 isengard-warg-rider+throwing-spears@warg",
            pool="wargs",
        ),
    ),
    "theoden",
    (
        *(Piece("hill", disc(12, 12, 8), 150), Piece("hill", disc(34, 36, 8), 150)),
        *(fence(24, 9, "hedge"), fence(22, 40, "hedge")),
    ),
    (outcrop(14, 34), outcrop(36, 12)),
    turns=12,
)

WALLS = Scenario(
    (
        Group("ladders", "The ladders", EVIL, "6 siege-ladder"),
        Group(
            *("wall", "The defenders", GOOD),
            f"{_WALL_HEROES}, {_each(_ELF, plain=8, shield__elven_spear=8, elf_bow=8)}",
            Zone((disc(2, 24, 24),), on_wall=True),
            *(((3.48, 21), (3.48, 27), (3.48, 16), (3.48, 32)), "east"),
        ),
        Group(
            *("assault", "The assault", EVIL),
            f"4 uruk-hai-captain, 8 uruk-hai-berserker, {_each(_URUK, shield=10, pike=10)}",
            _within(box(0, 0, 7, 48)),
            *(((2.5, 10), (2.5, 38), (6.5, 21), (6.5, 27)), "west"),
        ),
        Group(
            *("teams", "The Demolition Teams", EVIL, ", ".join([_TEAM] * 3)),
            *(_within(box(36, 0, 48, 48)), ((36, 24), (36, 17), (36, 31)), "west"),
        ),
    ),
    "aragorn",
    platforms=(Platform("wall", ((400, 0), (400, 4800), (0, 4800), (0, 0)), "booo"),),
    culvert=line(4, 23, 4, 25),
)

_CAUSEWAY = box(0, 9, 6, 15)
RIDE_OUT = Scenario(
    (
        Group(
            *("riders", "The King's riders", GOOD),
            f"{_KING}, aragorn+armour@brego, legolas+armour@horse, "
            "4 rohan-royal-guard+throwing-spears@horse",
            *(Zone((_CAUSEWAY,), wholly=True), ((5.2, 12),), "east"),
        ),
        Group(
            *("host", "The Uruk-hai", EVIL),
            f"4 uruk-hai-captain, {_each(_URUK, shield=10, pike=10, banner=1)}",
            *(_within(disc(24, 24, 12)), ((23, 24),), "west"),
        ),
    ),
    "theoden",
    (Piece("causeway", _CAUSEWAY),),
)

RETURN = Scenario(
    (
        Group("eomer", "Éomer", GOOD, "eomer+shield@firefoot-armoured", None, ((12, 44.21),)),
        Group(
            *("riders", "The riders", GOOD, f"gandalf@shadowfax, {_riders(16, 8)}"),
            *(_within(box(0, 45, 24, 48)), ((12, 44.23),)),
        ),
        Group(
            *("host", "The Uruk-hai", EVIL),
            f"3 uruk-hai-captain, {_each(_URUK, shield=15, pike=15)}",
            *(_within(box(0, 0, 24, 12)), ((12, 12),), "south"),
        ),
    ),
    "eomer",
    (Piece("rock-face", box(0, 24, 3, 48), 800), Piece("rock-face", box(21, 24, 24, 48), 800)),
    size=(2400, 4800),
)

_EAST = Zone((box(36, 0, 48, 48),), wholly=True)
SIEGE = Scenario(
    (
        Group("gates", "The gates", GOOD, ", ".join(fortress.GATES)),
        Group(
            *("wall", "Defenders of the Deeping Wall", GOOD),
            f"{_WALL_HEROES}, haleth, aldor, {_WARRIORS}, "
            f"{_each(_ROHAN, banner=1, war_horn__shield__throwing_spears=1)}, "
            + _each(_ELF, shield=8, shield__elven_spear=8, elf_bow=8, banner=1),
            Zone(fortress.DEEPING_WALL, on_wall=True),
            *(((23.48, 27), (23.48, 33), (23.48, 39), (23.48, 45), (20.5, 21.3)), "east"),
        ),
        Group(
            *("hornburg", "Defenders of the Hornburg", GOOD),
            f"theoden+heavy-armour+shield, gamling+royal-standard, {_WARRIORS}, {_ROHAN}+banner",
            Zone((Shape(0, 0, 0, 0, fortress.HORNBURG_RADIUS),), wholly=True),
            *(((18.4, 6.3), (22.8, 3), (20, 11.4)), "east"),
        ),
        Group(
            *("relief", "The Relief Force", GOOD),
            "eomer@firefoot-armoured, gandalf@shadowfax, captain-of-rohan+shield@horse, "
            + _riders(8, 16),
        ),
        Group(
            *("teams", "The Demolition Teams", EVIL, ", ".join([_TEAM] * 5), _EAST),
            *(((37, 36), (37, 32), (37, 40), (37, 12), (37, 8)), "west"),
        ),
        Group(
            *("ladders", "The ladder parties", EVIL),
            ", ".join(["siege-ladder, uruk-hai-berserker, uruk-hai-warrior+shield"] * 10),
            _EAST,
            *(tuple((36.6, y) for y in (2, 5, 15, 18, 21, 24, 27, 29.5, 43.5, 46.5)), "west"),
        ),
        Group(
            *("ballista", "The ballista", EVIL),
            "assault-ballista, uruk-hai-siege-veteran, 2 uruk-hai-siege-crew",
            *(_EAST, ((45, 19),), "west"),
        ),
        Group(
            *("legions", "The Legions of Isengard", EVIL),
            "5 uruk-hai-captain, 6 uruk-hai-berserker, "
            + _each(_URUK, shield=25, pike=35, crossbow=10, banner=3),
            *(_EAST, ((40.5, 26), (40.5, 9), (40.5, 35), (40.5, 43), (40.5, 3)), "west"),
        ),
    ),
    "theoden",
    (fortress.KEEP,),
    fortress.PLATFORMS,
    turns=15,
    culvert=fortress.CULVERT,
)

_WOODS = ((7, 9), (22, 8), (37, 9), (11, 24), (26, 23), (41, 24), (7, 39), (22, 40), (37, 39))
DRUADAN = Scenario(
    (
        Group(
            *("orcs", "The Orcs", EVIL),
            f"3 morannon-orc-captain+shield, {_each(_ORC, shield=18, shield__spear=18)}",
            *(_within(box(0, 24, 48, 36)), ((24, 31), (10, 31), (38, 31))),
        ),
        Group(
            *("riders", "The Rohirrim", GOOD, f"{_ROYALS}, {_riders(8, 4)}"),
            *(_within(box(0, 0, 48, 12)), ((29, 12),), "south"),
        ),
        Group(
            *("woses", "The Woses", GOOD, "ghan-buri-ghan, 12 woses-warrior"),
            *(_within(box(0, 0, 48, 12)), ((14, 12),), "south"),
        ),
    ),
    "theoden",
    (
        *(Piece("wood", disc(x, y, 10)) for x, y in _WOODS),
        *(
            trunk(x + dx, y + dy)
            for x, y in _WOODS
            for dx, dy in ((-2.5, -1.5), (2, -2), (0.5, 2.5))
        ),
    ),
)

PELENNOR = Scenario(
    (
        Group(
            *("gothmog", "The Army of Gothmog", EVIL),
            "gothmog, gothmogs-enforcer, 2 morannon-orc-captain+shield, "
            + _each(_ORC, shield=24, shield__spear=24),
            *(_within(box(0, 18, 48, 24)), ((28, 22), (16, 22))),
        ),
        Group(
            *("rohirrim", "The Rohirrim", GOOD),
            f"{_ROYALS}, deorwine@horse, elfhelm@horse, "
            f"6 rohan-royal-guard+throwing-spears@horse, {_riders(24, 12)}",
            *(_within(box(0, 0, 48, 12)), ((22, 12),), "south"),
        ),
        Group(
            *("haradrim", "The Haradrim", EVIL),
            f"royal-war-mumak, >royal-howdah, >mumak-war-leader, {_HOWDAH}, {_MUMAK}, {_MUMAK}",
        ),
    ),
    "theoden",
    (rocks(8, 32), rocks(30, 42), bush(20, 30), bush(38, 34)),
    turns=10,
)

SCENARIOS = {
    "rampage-over-rohan": RAMPAGE,
    "the-prince-of-rohan": PRINCE,
    "the-fords-of-isen": FORDS,
    "ambush-at-night": AMBUSH,
    "warg-attack": WARGS,
    "walls-of-helms-deep": WALLS,
    "ride-out-from-helms-deep": RIDE_OUT,
    "eomers-return": RETURN,
    "siege-of-helms-deep": SIEGE,
    "paths-of-the-druadan": DRUADAN,
    "ride-of-the-rohirrim": PELENNOR,
}
