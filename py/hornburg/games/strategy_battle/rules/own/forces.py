"""A side's force as warbands, whether it comes from an army list or from free rows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

from hornburg.games.strategy_battle.armies.unfolding import HOWDAH_HOLDS
from hornburg.games.strategy_battle.content.lists import army_list, list_ids
from hornburg.games.strategy_battle.content.profiles import profile_ids, side_of
from hornburg.games.strategy_battle.content.scenario import Group, Row
from hornburg.games.strategy_battle.rules.core.traits import (
    EXPLOSIVE,
    SIEGE_ENGINE,
    STEED,
    TIERS,
    UNIQUE,
    WAR_BEAST,
)
from hornburg.games.strategy_battle.rules.core.units import FOOT_RADIUS, MOUNTED_RADIUS, UNITS
from hornburg.kernel import BadSetUp

#: A row for each of those who go together: a base and all aboard it, or a thing and its crew.
Stand = tuple[Row, ...]
_LARGEST_WARBAND = 18


@cache
def _as_listed() -> dict[str, tuple[Row, ...]]:
    """By its first profile, each unit that the lists sell with a mount or in several parts."""
    units = (it for list_id in list_ids() for it in army_list(list_id).units.values())
    return {it.parts[0].profile: it.parts for it in units if it.parts[1:] or it.parts[0].mount}


def crew_of(profile: str) -> tuple[Row, ...]:
    """Those who come with a War Beast, an engine or a charge."""
    unit = UNITS[profile]
    crewed = unit.thing or WAR_BEAST in unit.has
    return _as_listed().get(profile, ())[1:] if crewed else ()


def usual_mount(profile: str) -> str:
    return _as_listed().get(profile, (Row(profile),))[0].mount


@cache
def recruits(side: str) -> tuple[str, ...]:
    """The profiles that a free row may have. Gates and ladders belong to the fortress."""
    own = [it for it in profile_ids() if side_of(it) == side]
    aboard = {row.profile for it in own for row in crew_of(it) if row.rides}
    return tuple(
        it
        for it in own
        if STEED not in UNITS[it].has and it not in aboard and (crew_of(it) or not UNITS[it].thing)
    )


def mounts(profile: str) -> list[str]:
    """What a model of this profile can ride."""
    if UNITS[profile].thing or UNITS[profile].radius > FOOT_RADIUS:
        return []
    side = side_of(profile)
    return [it for it in profile_ids() if side_of(it) == side and STEED in UNITS[it].has]


def can_ride_along(row: Row) -> bool:
    return bool(mounts(row.profile)) and not row.mount


def radius_of(row: Row) -> int:
    return MOUNTED_RADIUS if row.mount else UNITS[row.kind].radius


def is_crewed(stand: Stand) -> bool:
    return UNITS[stand[0].kind].thing


def is_beast(stand: Stand) -> bool:
    return WAR_BEAST in UNITS[stand[0].kind].has


def has_hero(stand: Stand) -> bool:
    return any(UNITS[it.kind].hero for it in stand)


def singly(rows: Iterable[Row]) -> list[Row]:
    return [replace(row, count=1) for row in rows for _ in range(row.count)]


def merged(stands: Iterable[Stand]) -> tuple[Row, ...]:
    rows = (row for it in stands for row in it)
    return tuple(replace(row, count=len(list(alike))) for row, alike in groupby(rows))


def stands_of(group: Group) -> list[Stand]:
    found: list[Stand] = []
    crew = 0
    for row in singly(group.units) * group.teams:
        if found and (row.rides or crew):
            found[-1] += (row,)
            crew -= not row.rides
            continue
        found.append((row,))
        has = UNITS[row.kind].has
        crew = len(group.roll_call()) if SIEGE_ENGINE in has else 3 * (EXPLOSIVE in has)
    return found


def _free_stands(rows: Sequence[Row], side: str) -> list[Stand]:
    found: list[Stand] = []
    seats = 0
    for row in singly(rows):
        name = UNITS[row.profile].name
        if row.profile not in recruits(side):
            raise BadSetUp(f"{name} cannot be a row of {side.title()}’s force.")
        if row.mount and row.mount not in mounts(row.profile):
            raise BadSetUp(f"{name} cannot ride {UNITS[row.mount].name}.")
        if not row.rides:
            found.append((row, *singly(crew_of(row.profile))))
            seats = HOWDAH_HOLDS if is_beast(found[-1]) else int(bool(row.mount))
        elif seats and can_ride_along(row):
            found[-1] += (row,)
            seats -= 1
        else:
            raise BadSetUp(f"{name} has no seat: a rider takes one, and a howdah {HOWDAH_HOLDS}.")
    return found


def standing(row: Row) -> tuple[int, int]:
    """A Hero's claim to lead."""
    unit = UNITS[row.kind]
    return max((n for n, it in enumerate(TIERS) if it in unit.has), default=-1), unit.points


def company_name(rows: Iterable[Row]) -> str:
    units = [UNITS[it.kind] for it in rows]
    hero = next((it for it in units if it.hero), None)
    return f"{hero.name}’s company" if hero and not units[0].thing else units[0].name


def warbands(rows: Sequence[Row], side: str) -> tuple[Group, ...]:
    """Free rows, with the Warriors shared among the Heroes. The General's warband is the first."""
    stands = _free_stands(rows, side)
    heroes = [it for it in stands if has_hero(it) and not is_crewed(it)]
    heroes.sort(key=lambda it: standing(next(r for r in it if UNITS[r.kind].hero)), reverse=True)
    warriors = [it for it in stands if not has_hero(it) and not is_crewed(it)]
    bands = [[it] for it in heroes]
    leading = [it for it in bands if not is_beast(it[0])]
    while len(leading) * _LARGEST_WARBAND < len(warriors):
        leading.append([])
        bands.append(leading[-1])
    leading.sort(key=lambda it: not (it and it[0][0].mount))
    warriors.sort(key=lambda it: not it[0].mount)
    for place, stand in enumerate(warriors):
        leading[place * len(leading) // len(warriors)].append(stand)
    bands += [[it] for it in stands if is_crewed(it)]
    return tuple(
        Group(f"{side}-{place + 1}", company_name(units), side, units)
        for place, units in enumerate(merged(it) for it in bands if it)
    )


def keys_of(rows: Iterable[Row]) -> list[str]:
    """How a document names each model: by its profile, and a second of that as `ID#2`."""
    seen: Counter[str] = Counter()
    found = []
    for row in rows:
        seen[row.profile] += 1
        found.append(row.profile + f"#{seen[row.profile]}" * (seen[row.profile] > 1))
    return found


def heroes_of(groups: Iterable[Group]) -> dict[str, str]:
    """By key, the name of each Hero and War Beast."""
    rows = [row for it in groups for row in it.roll_call()]
    return {
        key: UNITS[row.kind].name + f" {key.partition('#')[2]}".rstrip()
        for key, row in zip(keys_of(rows), rows, strict=True)
        if UNITS[row.kind].hero or WAR_BEAST in UNITS[row.kind].has
    }


def as_free_rows(groups: Iterable[Group], side: str) -> tuple[Row, ...]:
    """A force as rows that can be edited freely, without what only a list or a scenario gives."""
    stands = []
    for stand in (it for group in groups for it in stands_of(group)):
        kept = (
            stand[:1] if is_crewed(stand) else (it for it in stand if it.profile in recruits(side))
        )
        stands.append(tuple(replace(it, granted=(), tier="") for it in kept))
    stands = [it for it in stands if it and it[0].profile in recruits(side)]
    first = {it: n for n, it in reversed(list(enumerate(stands)))}
    return merged(sorted(stands, key=lambda it: (not has_hero(it), first[it])))


def twins(rows: Iterable[Row]) -> list[str]:
    """The names of the Unique models that there are two of."""
    names = Counter(UNITS[it.kind].name for it in singly(rows) if UNIQUE in UNITS[it.kind].has)
    return [name for name, count in names.items() if count > 1]
