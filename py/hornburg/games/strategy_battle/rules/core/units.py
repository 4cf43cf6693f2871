"""A unit is a profile with its wargear. Its key joins their ids with plus signs."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.rules.core.traits import (
    CASTER,
    HERO,
    KNOWN,
    OBJECT,
    SHIELD,
    TIERS,
    Trait,
    Wargear,
    Weapon,
    trait_of,
)

FOOT_RADIUS, MOUNTED_RADIUS, MOUNTED_HEIGHT = 49, 79, 200
#: An objective marker is 25 mm across.
MARKER_RADIUS = 49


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
    keywords: tuple[Trait, ...]
    wargear: tuple[Trait, ...]
    rules: tuple[Trait, ...]
    #: Every Heroic Action that it may declare.
    actions: tuple[str, ...]
    powers: tuple[str, ...]
    #: Its profile, keywords, wargear and rules together, and all that they imply.
    has: frozenset[Trait]
    weapons: tuple[Weapon, ...]
    hero: bool
    #: A charge, ladder, gate, howdah or engine: on the table, but not a model.
    thing: bool
    #: The reach of its banner, or 0.
    banner: int
    #: The hits that a War Beast deals to each model that it tramples.
    impacts: int


_Change = Callable[[Unit], Unit]
_CHANGES: dict[Trait, _Change] = {}


def alters(trait: Trait) -> Callable[[_Change], _Change]:
    """For a trait that changes the profile itself of a unit which has it."""
    return lambda change: _CHANGES.setdefault(trait, change)


def granted(kind: str) -> list[str]:
    """The ids in a key that are not wargear, and so are kept through a change of kit."""
    return [it for it in kind.split("+")[1:] if not isinstance(trait_of(it), Wargear)]


def without(kind: str, trait: Trait) -> str:
    profile, *extras = kind.split("+")
    return "+".join((profile, *(it for it in extras if it != trait.id)))


@cache
def named(profile_id: str) -> Trait:
    """The trait that all models of a profile have."""
    profile_of(profile_id)
    return Trait()


def _build(key: str) -> Unit:
    profile_id, *extra_ids = key.split("+")
    profile = profile_of(profile_id)
    keywords, wargear, rules, extras = (
        [trait_of(it) for it in ids]
        for ids in (profile.keywords, profile.wargear, profile.rules, extra_ids)
    )
    defence = profile.stats.defence
    for extra in extras:
        if extra.armour:
            defence += extra.armour - sum(it.armour for it in wargear)
            wargear = [it for it in wargear if not it.armour]
        if extra is SHIELD:
            defence += 1
        if extra in TIERS:
            keywords = [*(it for it in keywords if it not in TIERS), extra]
            continue
        defence -= SHIELD in extra.displaces and SHIELD in wargear
        wargear = [it for it in wargear if it not in extra.displaces]
        (wargear if isinstance(extra, Wargear) else rules).append(extra)
    traits = [named(profile_id), *keywords, *wargear, *rules, *[CASTER] * bool(profile.powers)]
    traits += [KNOWN[it] for it in profile.powers if it in KNOWN]
    for trait in traits:
        traits += trait.implies
    stats = profile.stats._replace(move=profile.stats.move * 100, defence=defence)
    unit = Unit(
        key,
        profile_id,
        profile.name,
        *stats,
        *profile.heroic,
        profile.points,
        *profile.base,
        keywords=tuple(keywords),
        wargear=tuple(wargear),
        rules=tuple(rules),
        actions=("move", "shoot", "combat", *profile.actions) if HERO in traits else (),
        powers=profile.powers,
        has=frozenset(traits),
        weapons=tuple(it.weapon for it in traits if it.weapon),
        hero=HERO in traits,
        thing=OBJECT in traits,
        banner=max(it.banner for it in traits),
        impacts=profile.impacts,
    )
    for trait in traits:
        if trait in _CHANGES:
            unit = _CHANGES[trait](unit)
    return unit


class _Units(dict[str, Unit]):
    def __missing__(self, key: str) -> Unit:
        unit = self[key] = _build(key)
        return unit


#: Any unit or mount by its key, made on first use. An unknown part of a key raises BadSetUp.
UNITS = _Units()
