"""A unit is a profile with its wargear. Its key joins their ids: `uruk-hai-warrior+pike`."""

from functools import cache
from typing import NamedTuple

from hornburg.games.strategy_battle.content.profiles import STATS, TRAITS


class Weapon(NamedTuple):
    id: str
    range: int
    strength: int
    #: The share of its Move that a model may use and still shoot, in halves.
    halves: int
    thrown: bool = False


WEAPONS = {
    it.id: it
    for it in (
        Weapon("bow", 2400, 2, 1),
        Weapon("elf-bow", 2400, 3, 1),
        Weapon("orc-bow", 1800, 2, 1),
        Weapon("uruk-hai-bow", 1800, 3, 1),
        Weapon("crossbow", 2400, 4, 0),
        Weapon("blowpipe", 1200, 2, 1),
        Weapon("throwing-spears", 800, 3, 2, thrown=True),
        Weapon("throwing-weapons", 600, 3, 2, thrown=True),
        Weapon("whip", 200, 1, 2, thrown=True),
        Weapon("stones", 800, 1, 0),
    )
}

ARMOUR = {"armour": 1, "heavy-armour": 2, "heavy-dwarf-armour": 3}
_BANNERS = {"banner": 300, "royal-standard": 600, "awesome-presence": 600}
TIERS = ("independent", "minor", "fortitude", "valour", "legend")
FOOT_RADIUS, MOUNTED_RADIUS, MOUNTED_HEIGHT = 49, 79, 200

#: Radius and height by keyword. Ruling: an oval base plays as a round one of its mean width.
_SIZES = {
    "war-beast": (315, 600),
    "siege-engine": (172, 200),
    "gate": (0, 400),
    "object": (FOOT_RADIUS, 60),
    "mount": (MOUNTED_RADIUS, 130),
    "dwarf": (FOOT_RADIUS, 100),
    "hobbit": (FOOT_RADIUS, 80),
}


class Unit(NamedTuple):
    key: str
    profile: str
    name: str
    move: int
    fight: int
    shoot: int
    strength: int
    defence: int
    attacks: int
    wounds: int
    courage: int
    intelligence: int
    might: int
    will: int
    fate: int
    #: The bare profile's points; 0 where it is only bought as part of something else.
    points: int
    radius: int
    height: int
    keywords: tuple[str, ...]
    wargear: tuple[str, ...]
    rules: tuple[str, ...]
    #: Every Heroic Action that it may declare.
    actions: tuple[str, ...]
    #: Keywords, wargear and rules together.
    has: frozenset[str]
    weapons: tuple[Weapon, ...]
    hero: bool
    #: A charge, ladder, gate, howdah or engine: on the table, but not a model.
    thing: bool
    #: The reach of its banner, or 0.
    banner: int


@cache
def _tables() -> dict[str, tuple[list[str], list[list[str]]]]:
    traits = dict(line.split(": ") for line in TRAITS.replace("\n    ", " ").splitlines())
    rows = (line.split(maxsplit=14) for line in STATS.splitlines())
    return {
        row[0]: (row[1:], [part.split() for part in (traits[row[0]] + "///").split("/")[:4]])
        for row in rows
    }


def profile_ids() -> list[str]:
    return list(_tables())


class _Units(dict[str, Unit]):
    def __missing__(self, key: str) -> Unit:
        profile, *extras = key.split("+")
        (*numbers, name), (keywords, gear, rules, actions) = _tables()[profile]
        move, fight, shoot, strength, defence, *rest = map(int, numbers)
        attacks, wounds, courage, intelligence, might, will, fate, points = rest
        for extra in extras:
            if extra in ARMOUR:
                defence += ARMOUR[extra] - sum(ARMOUR.get(it, 0) for it in gear)
                gear = [it for it in gear if it not in ARMOUR]
            defence += extra == "shield"
        wargear = (*gear, *extras)
        has = frozenset((*keywords, *wargear, *rules))
        radius, height = next((_SIZES[it] for it in _SIZES if it in has), (FOOT_RADIUS, 130))
        hero = "hero" in has
        unit = self[key] = Unit(
            *(key, profile, name, move * 100, fight, shoot, strength, defence, attacks, wounds),
            *(courage, intelligence, might, will, fate, points, radius, height),
            keywords=tuple(keywords),
            wargear=wargear,
            rules=tuple(rules),
            actions=("move", "shoot", "combat", *actions) if hero else (),
            has=has,
            weapons=tuple(WEAPONS[it] for it in (*wargear, *rules) if it in WEAPONS),
            hero=hero,
            thing="object" in has,
            banner=max(_BANNERS.get(it, 0) for it in has),
        )
        return unit


#: Any unit or mount by its key, made on first use.
UNITS = _Units()


class Power(NamedTuple):
    id: str
    name: str
    #: 0 for a power that the caster casts on himself.
    range: int
    cast: int


#: Gandalf's powers that can affect anything in these scenarios.
POWERS = {
    it.id: it
    for it in (
        Power("blinding-light", "Blinding Light", 0, 3),
        Power("terrifying-aura", "Terrifying Aura", 0, 3),
        Power("transfix", "Transfix", 1200, 3),
        Power("strengthen-will", "Strengthen Will", 1200, 4),
        Power("sorcerous-blast", "Sorcerous Blast", 1200, 5),
    )
}


def wound_needs(strength: int, defence: int) -> tuple[int, int]:
    """The To Wound chart: the score needed, and that of a second die or 0. (0, 0) cannot wound."""
    lead = defence - strength
    if lead <= 4:
        return max(3, 4 + (lead + 1) // 2), 0
    return (6, lead - 1) if lead <= 7 else (0, 0)
