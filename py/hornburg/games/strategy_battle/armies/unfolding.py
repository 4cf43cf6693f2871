"""From a legal army to the groups of a scenario: mounts, passengers, crews and howdahs."""

from dataclasses import replace

from hornburg.games.strategy_battle.armies.army import Army, Entry, Warband
from hornburg.games.strategy_battle.armies.tally import taken
from hornburg.games.strategy_battle.content.lists import Unit, army_list, option_of
from hornburg.games.strategy_battle.content.profiles import profile_of
from hornburg.games.strategy_battle.content.scenario import Group, Row

#: Beside its commander.
HOWDAH_HOLDS = 12
ON_THE_GROUND = "on-the-ground"


def rows(unit: Unit, entry: Entry) -> list[Row]:
    """The models and things of one entry. Wargear goes to the first part that can take it."""
    parts = list(unit.parts)
    if unit.tier and unit.tier not in profile_of(parts[-1].profile).keywords:
        parts[-1] = replace(parts[-1], tier=unit.tier)
    for option in map(option_of, taken(unit, entry)):
        for item in option.wargear:
            offers = (n for n, it in enumerate(parts) if item in profile_of(it.profile).options)
            place = next(offers)
            parts[place] = replace(parts[place], options=(*parts[place].options, item))
        if option.mount:
            parts[0] = replace(parts[0], mount=option.mount)
        if option.captain:
            parts[-1] = replace(parts[-1], profile=option.captain)
        if option.passenger:
            parts.append(option.passenger)
    if len(parts) == 1:
        return [replace(parts[0], count=entry.count)]
    return parts * entry.count


def heroic_stores(army: Army) -> list[int]:
    """The Might, Will and Fate of all its Heroes."""
    found = [row for entry, unit in army.known() for row in rows(unit, entry)]
    return [sum(it.count * profile_of(it.profile).heroic[n] for it in found) for n in range(3)]


def _hosts(army: Army) -> dict[str, str]:
    """By unit, the Hero in whose warband he starts, wherever he is listed: Gimli's, and Gríma's."""
    present = {unit.id: unit for _, unit in army.known()}
    hangers_on = {key: it.led_by[0] for key, it in present.items() if it.takes_no_place}
    pairs = (army_list(army.list).passengers | hangers_on).items()
    return {guest: host for guest, host in pairs if guest in present and host in present}


def _warbands(army: Army) -> list[Warband]:
    """Those that take the field, without the Heroes who have a host."""
    guests = _hosts(army)
    return [
        replace(band, followers=tuple(it for it in band.followers if it.unit not in guests))
        for band in army.warbands
        if band.captain and band.captain.unit not in guests
    ]


def _rows_of(army: Army, warband: Warband) -> list[Row]:
    source = army_list(army.list)
    assert warband.captain
    captain = source.units[warband.captain.unit]
    aboard, afoot = rows(captain, warband.captain), []
    hosts, last = _hosts(army), []
    for entry, unit in army.known():
        if hosts.get(unit.id) == captain.id and unit.id in source.passengers:
            aboard += [replace(it, rides=True) for it in rows(unit, entry)]
        elif hosts.get(unit.id) == captain.id:
            last += rows(unit, entry)
    seats = HOWDAH_HOLDS if captain.beast else 0
    for entry in warband.followers:
        unit = source.units[entry.unit]
        climbs = unit.id == source.howdahs_hold and ON_THE_GROUND not in entry.options
        riders = min(seats, entry.count) if climbs else 0
        seats -= riders
        if riders:
            aboard.append(replace(rows(unit, entry)[0], count=riders, rides=True))
        if riders < entry.count:
            afoot += rows(unit, replace(entry, count=entry.count - riders))
    return aboard + afoot + last


def _group_id(side: str, place: int) -> str:
    return f"{side}-{place + 1}"


def groups(army: Army, side: str) -> tuple[Group, ...]:
    """A group for each warband, with no zone yet. Its Captain is the first Hero in it."""
    units, warbands = army_list(army.list).units, _warbands(army)
    names = [units[it.captain.unit].name for it in warbands if it.captain]
    return tuple(
        Group(
            _group_id(side, place),
            f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name,
            side,
            tuple(_rows_of(army, warband)),
        )
        for place, (name, warband) in enumerate(zip(names, warbands, strict=True))
    )


def general_group(army: Army) -> str:
    """The id of the group whose Captain is the General."""
    return next(_group_id(army.side, n) for n, it in enumerate(_warbands(army)) if it.general)
