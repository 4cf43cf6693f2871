"""Why an army is illegal. Every screen and command asks here."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import Army, Entry, Warband, read_document
from hornburg.games.strategy_battle.armies.names import key
from hornburg.games.strategy_battle.content.lists import ArmyList, Unit, option_of
from hornburg.kernel import BadData, BadSetUp

#: No rule of the game: the most that one side of a table is made to hold.
MOST_MODELS = 150
WHOLE_ARMY = -1

SHARES = {2: "half", 3: "a third"}
PEOPLES = {"lothlorien": "Lothlórien"}


class Problem(NamedTuple):
    text: str
    #: The place of the warband at fault.
    warband: int = WHOLE_ARMY


def either(names: Iterable[str], word: str = "or") -> str:
    *first, last = names
    return f"{', '.join(first)} {word} {last}" if first else last


def unknown(army: Army) -> list[str]:
    """The names of the list, units and options that we lack, each once."""
    names = [] if army.source else [army.list]
    for entry in army.entries():
        if unit := army.unit(entry):
            names += [option_name(it, unit) for it in _strange_options(unit, entry)]
        else:
            names.append(entry.unit)
    return list(dict.fromkeys(names))


def option_name(option: str, unit: Unit | None) -> str:
    return option_of(option).name if unit and option in unit.prices else option


def _strange_options(unit: Unit, entry: Entry) -> list[str]:
    return [it for it in entry.options if it not in unit.options and it not in unit.included]


def problems(army: Army) -> list[Problem]:
    source = army.source
    if source is None:
        return [Problem(f"Hornburg has no army list called “{army.list}”.")]
    found = list(map(Problem, _points(army)))
    for place, warband in enumerate(army.warbands):
        texts = [it for entry in warband.entries for it in entry_faults(army, entry)]
        found += [Problem(it, place) for it in (*texts, *_warband(army, warband, place + 1))]
    whole = (*_general(source, army), *_limits(source, army), *_composition(source, army))
    return list(dict.fromkeys([*found, *map(Problem, whole)]))


def fielded(document: object, side: str) -> Army:
    """The army in a game's options. Raises BadSetUp unless it is a legal one of that side."""
    try:
        army = read_document(document)
    except BadData as error:
        raise BadSetUp(f"{side.title()}’s army: {error}") from None
    if army.source and army.side != side:
        raise BadSetUp(f"{army.list_name} fights for {army.side.title()}, not {side.title()}.")
    if found := problems(army):
        more = f" It has {len(found) - 1} more to mend." if found[1:] else ""
        raise BadSetUp(f"{side.title()}’s army is not legal. {found[0].text}{more}")
    return army


def _points(army: Army) -> Iterator[str]:
    total = sums.tally(army)
    if 0 < army.limit < total.points:
        over = total.points - army.limit
        yield f"It costs {total.points} points, which is {over} over the limit of {army.limit}."
    if total.models > MOST_MODELS:
        yield f"It has {total.models} models, and Hornburg fields at most {MOST_MODELS} a side."


def entry_faults(army: Army, entry: Entry) -> Iterator[str]:
    """What is wrong with a unit and its options, wherever it stands."""
    source, unit = army.source, army.unit(entry)
    if source is None:
        return
    if unit is None:
        if key(entry.unit) in map(key, source.lacking):
            yield f"{entry.unit} is in the printed list, but Hornburg has no profile for it."
        else:
            yield f"{entry.unit} is not a unit of {source.name}."
        return
    for option in _strange_options(unit, entry):
        yield f"{unit.name} has no option “{option_name(option, unit)}” in this list."
    for option, times in Counter(entry.options).items():
        if times > 1 and option in unit.options:
            yield f"{unit.name} may take {option_of(option).name} only once."
    chosen = [it for it in unit.options if it in entry.options and not option_of(it).note]
    if unit.tier:
        if sum(bool(option_of(it).mount) for it in sums.taken(unit, entry)) > 1:
            yield f"{unit.name} may have only one mount."
    elif len(chosen) > 1:
        names = either([option_of(it).name for it in chosen], "and")
        yield f"{unit.name} may take only one option, and has {names}."
    elif unit.must_pick and not chosen:
        names = "; ".join(option_of(it).name for it in unit.options if not option_of(it).note)
        yield f"{unit.name} has to take one option: {names}."


def wont_follow(army: Army, unit: Unit, captain: Unit | None) -> str:
    """Why a unit may not be among this Captain's followers; empty if it may."""
    source = army.source
    if source is None or (captain and source.passengers.get(unit.id) == captain.id):
        return ""
    if unit.engine:
        return f"{unit.name} is a warband by itself."
    if not unit.follows:
        return f"{unit.name} leads a warband of his own, and follows nobody."
    if captain and unit.led_by and captain.id not in unit.led_by:
        return f"{unit.name} follows only {either(source.units[it].name for it in unit.led_by)}."
    return ""


def _warband(army: Army, warband: Warband, number: int) -> Iterator[str]:
    captain = army.unit(warband.captain)
    filled, room = sums.filled(army, warband), sums.room(army, warband)
    if warband.captain is None:
        yield f"Warband {number} has no Captain."
    elif captain is None:
        pass
    elif not captain.leads:
        yield f"{captain.name} is no Hero, and cannot lead a warband."
    elif filled <= room:
        pass
    elif captain.engine:
        yield f"{captain.name} and its crew are a warband alone, with no followers."
    elif sums.is_passenger(army, captain):
        yield f"{captain.name} starts as a passenger, and so may lead no followers."
    elif not room:
        yield f"{captain.name} is an Independent Hero, and may lead no followers."
    else:
        yield f"{captain.name} may lead {room} followers, and has {filled}."
    for entry in warband.followers:
        if (unit := army.unit(entry)) and (why := wont_follow(army, unit, captain)):
            yield why


def may_command(army: Army) -> list[int]:
    """The places of the warbands whose Captain may be the General."""
    named = army.source.general if army.source else ""
    captains = {n: unit for n, it in enumerate(army.warbands) if (unit := army.unit(it.captain))}
    if named:
        return [n for n, it in captains.items() if it.id == named]
    highest = max([0, *[it.rank for it in captains.values()]])
    return [n for n, it in captains.items() if it.rank == highest]


def _general(source: ArmyList, army: Army) -> Iterator[str]:
    chosen = [n for n, it in enumerate(army.warbands) if it.general and it.captain]
    allowed = may_command(army)
    if source.general and not allowed:
        yield f"{source.units[source.general].name} has to be taken, as the General."
    elif len(chosen) > 1:
        yield "It has more than one General."
    elif not chosen:
        yield "No General is chosen." if allowed else "It needs a Hero to be its General."
    elif chosen[0] in allowed:
        pass
    elif source.general:
        yield f"The General has to be {source.units[source.general].name}."
    elif general := army.unit(army.warbands[chosen[0]].captain):
        better = [it.name for n in allowed if (it := army.unit(army.warbands[n].captain))]
        if general.rank < 0:
            yield f"{general.name} can never be the General."
        else:
            names = either(dict.fromkeys(better))
            yield f"The General has to be a Hero of the highest tier: {names}."


def _limits(source: ArmyList, army: Army) -> Iterator[str]:
    total = sums.tally(army)
    for what, count, limit, one_in in (
        ("bows", total.bows, total.bow_limit, source.bows_one_in),
        ("throwing weapons", total.throwing, total.throwing_limit, source.throwing_one_in),
    ):
        if count > limit:
            yield (
                f"It has {count} {what}, and may have {limit}: "
                f"{SHARES[one_in]} of its Warriors, rounded up."
            )
    counts: Counter[str] = Counter()
    for entry, unit in army.known():
        counts[unit.id] += entry.count
    units = [(source.units[it], count) for it, count in counts.items()]
    for unit, count in units:
        if unit.unique and count > 1:
            yield f"{unit.name} is Unique, and may be taken only once."
    engines = sum(count for unit, count in units if unit.engine)
    masters = sum(count for unit, count in units if unit.tier in ("fortitude", "valour", "legend"))
    if engines > masters:
        yield (
            "Each siege engine needs a Hero of Fortitude or higher. "
            f"Engines: {engines}. Such Heroes: {masters}."
        )


def _composition(source: ArmyList, army: Army) -> Iterator[str]:
    for unit_id in source.required:
        if all(it.unit != unit_id for it in army.entries()):
            yield f"{source.units[unit_id].name} has to be taken."
    for keyword, most in source.most_percent.items():
        if (share := sums.share(army, keyword)) > most:
            people = PEOPLES[keyword]
            yield f"At most {most}% of its models may be of {people}, and {share}% are."
    for unit_id, least in source.one_warband_of.items():
        held = [
            sum(it.count for it in band.followers if it.unit == unit_id) for band in army.warbands
        ]
        if max(held, default=0) < least:
            yield f"One warband has to hold at least {least} × {source.units[unit_id].name}."
