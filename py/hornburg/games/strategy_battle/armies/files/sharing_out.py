"""Warbands for a list that gives only the totals of its units."""

from dataclasses import replace

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import MOST_WARBANDS, Army, Entry, Warband
from hornburg.games.strategy_battle.armies.legality import may_command, wont_follow
from hornburg.kernel import BadData


def share_out(army: Army, entries: list[Entry], general: Entry | None) -> Army:
    """Each Hero leads a warband. Those who find no room in any go where there is most."""
    leaders = [it for it in entries if (unit := army.unit(it)) and unit.leads]
    if sum(it.count for it in leaders) > MOST_WARBANDS or len(entries) > 5 * MOST_WARBANDS:
        raise BadData("This army list cannot be read: it has too many Heroes or lines.")
    bands = [Warband(replace(it, count=1)) for it in leaders for _ in range(it.count)]
    army = replace(army, warbands=tuple(bands) or (Warband(),))
    for entry in sorted(
        (it for it in entries if it not in leaders), key=lambda it: _ease(army, it)
    ):
        army = _poured(army, entry)
    marked = [n for n, it in enumerate(army.warbands) if general and it.captain == general]
    first = (marked or may_command(army))[:1]
    bands = [replace(it, general=n in first) for n, it in enumerate(army.warbands)]
    return replace(army, warbands=tuple(bands))


def _ease(army: Army, entry: Entry) -> tuple[bool, bool, int]:
    """Those who are hardest to place go first."""
    unit, source = army.unit(entry), army.source
    if not (unit and source):
        return True, True, 0
    return not unit.led_by, unit.id not in source.one_warband_of, -unit.places


def _poured(army: Army, entry: Entry) -> Army:
    unit, bands, left = army.unit(entry), list(army.warbands), entry.count
    places = unit.places if unit else 1
    willing = [
        place
        for place, it in enumerate(bands)
        if not (unit and wont_follow(army, unit, army.unit(it.captain)))
    ]

    def room(place: int) -> int:
        return (sums.room(army, bands[place]) - sums.filled(army, bands[place])) // places

    while left:
        place = max(willing or range(len(bands)), key=room)
        count = min(left, room(place)) if room(place) > 0 and unit else left
        followers = (*bands[place].followers, replace(entry, count=count))
        bands[place], left = replace(bands[place], followers=followers), left - count
    return replace(army, warbands=tuple(bands))
