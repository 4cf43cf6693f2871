"""Changes to an army. Each gives a new one, which may be illegal for now."""

from dataclasses import replace
from typing import NamedTuple

from hornburg.games.strategy_battle.armies.army import Army, Entry, Warband
from hornburg.games.strategy_battle.armies.legality import may_command
from hornburg.games.strategy_battle.armies.names import in_order
from hornburg.games.strategy_battle.content.lists import Unit, army_list, option_of

CAPTAIN = -1


class Place(NamedTuple):
    warband: int
    #: Among its followers.
    line: int = CAPTAIN


def begun(list_id: str, limit: int) -> Army:
    """With the Heroes that the list insists on."""
    source, army = army_list(list_id), Army(list_id, limit=limit)
    for unit_id in filter(None, (source.general, *source.required)):
        army = with_captain(army, len(army.warbands), unit_id)
    return army


def entry_at(army: Army, place: Place) -> Entry | None:
    if not 0 <= place.warband < len(army.warbands):
        return None
    band = army.warbands[place.warband]
    if place.line == CAPTAIN:
        return band.captain
    return band.followers[place.line] if 0 <= place.line < len(band.followers) else None


def _with_warband(army: Army, number: int, band: Warband | None) -> Army:
    kept = (band,) if band and band.entries else ()
    return replace(army, warbands=(*army.warbands[:number], *kept, *army.warbands[number + 1 :]))


def with_entry(army: Army, place: Place, entry: Entry | None) -> Army:
    """None removes it. A Captain's followers stay, to be given another."""
    band = army.warbands[place.warband]
    if place.line != CAPTAIN:
        kept = (entry,) if entry and entry.count else ()
        followers = (*band.followers[: place.line], *kept, *band.followers[place.line + 1 :])
        return _with_warband(army, place.warband, replace(band, followers=followers))
    changed = replace(band, captain=entry, general=band.general and entry is not None)
    army = _with_warband(army, place.warband, changed)
    return army if entry else _commanded(army)


def with_captain(army: Army, number: int, unit_id: str) -> Army:
    """The number after the last begins a new warband."""
    band = army.warbands[number] if number < len(army.warbands) else Warband()
    return _commanded(_with_warband(army, number, replace(band, captain=Entry(unit_id))))


def without_warband(army: Army, number: int) -> Army:
    return _commanded(_with_warband(army, number, None))


def with_general(army: Army, number: int) -> Army:
    bands = (replace(it, general=n == number) for n, it in enumerate(army.warbands))
    return replace(army, warbands=tuple(bands))


def _commanded(army: Army) -> Army:
    """The General stays if he may. Otherwise the first who may takes over."""
    allowed = may_command(army)
    if not allowed or any(army.warbands[it].general for it in allowed):
        return army
    return with_general(army, allowed[0])


def held(band: Warband, kit: Entry) -> int:
    return sum(it.count for it in band.followers if _alike(it, kit))


def _alike(one: Entry, other: Entry) -> bool:
    return (one.unit, one.options) == (other.unit, other.options)


def with_more(army: Army, number: int, kit: Entry, more: int) -> Army:
    """So many more, or fewer, on the line that has these already if there is one."""
    band = army.warbands[number]
    for line, entry in enumerate(band.followers):
        if _alike(entry, kit):
            changed = replace(entry, count=max(0, entry.count + more))
            return with_entry(army, Place(number, line), changed)
    added = (replace(kit, count=more),) if more > 0 else ()
    return _with_warband(army, number, replace(band, followers=band.followers + added))


def moved(army: Army, place: Place, number: int) -> Army:
    """A line of followers, to another warband."""
    entry = army.warbands[place.warband].followers[place.line]
    return with_entry(with_more(army, number, entry, entry.count), place, None)


def toggled(unit: Unit | None, entry: Entry, option: str) -> Entry:
    """With an option dropped, or taken in place of any that it cannot be had beside."""
    if option in entry.options or unit is None or option not in unit.options:
        return replace(entry, options=tuple(it for it in entry.options if it != option))

    def clashes(other: str) -> bool:
        if other not in unit.options or option_of(other).note or option_of(option).note:
            return False
        return not unit.tier or bool(option_of(other).mount and option_of(option).mount)

    kept = [it for it in entry.options if not clashes(it)]
    return replace(entry, options=in_order(unit, [*kept, option]))


def without_unknown(army: Army) -> Army:
    """Without the units and options that its list lacks."""

    def kept(entry: Entry | None) -> Entry | None:
        if not (entry and (unit := army.unit(entry))):
            return None
        return replace(entry, options=tuple(it for it in entry.options if it in unit.options))

    bands = []
    for band in army.warbands:
        captain, followers = kept(band.captain), tuple(filter(None, map(kept, band.followers)))
        if captain or followers:
            bands.append(Warband(captain, followers, band.general and captain is not None))
    return _commanded(replace(army, warbands=tuple(bands)))
