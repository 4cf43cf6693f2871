"""Armies that nobody has to write: ready-made ones, opponents, and random ones for tests."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, repeat

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.armies.legality import MOST_MODELS, problems
from hornburg.games.strategy_battle.armies.recruiting import Kit, Recruits, kit_of
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.content.lists import (
    FOLLOWERS,
    ArmyList,
    Habit,
    Unit,
    army_list,
    list_ids,
    option_of,
)
from hornburg.kernel import BadSetUp, Chance
from hornburg.kernel.chance import blend

SIZES, USUAL_SIZE = (400, 600, 800), 600
DEFAULT_LISTS = {"good": "kingdom-of-rohan", "evil": "muster-of-isengard"}
_TRIES = 40
#: An army that leaves more points than this unspent is tried again with other Heroes.
_SLACK = 5


def default_army(side: str) -> Army:
    return ready_made(DEFAULT_LISTS[side], USUAL_SIZE)


@cache
def ready_made(list_id: str, points: int) -> Army:
    """The list as it is sensibly built. Raises BadSetUp if the points cannot buy a legal army."""
    source = army_list(list_id)
    if army := _by_habit(source, source.habit, points):
        return army
    raise BadSetUp(f"{source.name} has no legal army of {points} points.")


def opponent(side: str, points: int, seed: int, list_id: str = "") -> Army:
    """A sensible army for `side`, whose list, Heroes and mix of troops vary with the seed."""
    chance = Chance(blend(seed, points))
    ids = [list_id] if list_id else list(list_ids(side))
    chance.shuffle(ids)
    made = (_by_habit(it, _varied(it.habit, chance), points) for it in map(army_list, ids))
    short = []
    for army in filter(None, made):
        if tally(army).points * 100 >= points * 97:
            return army
        short.append(army)
    if not short:
        raise BadSetUp(f"{side.title()} has no legal army of {points} points.")
    return max(short, key=lambda it: tally(it).points)


def _varied(habit: Habit, chance: Chance) -> Habit:
    *heroes, last = habit.heroes
    places = [2 * place + chance.below(7) for place in range(len(heroes))]
    return Habit(
        habit.hero_percent - 6 + chance.below(13),
        (*[it for _, it in sorted(zip(places, heroes, strict=True))], last),
        {it: weight * (2 + chance.below(3)) for it, weight in habit.troops.items()},
        {it: size - 100 + chance.below(200) for it, size in habit.extras.items()},
    )


def _kit(source: ArmyList, text: str) -> Kit:
    return kit_of(source, *text.split("+"))


def _by_habit(source: ArmyList, habit: Habit, points: int) -> Army | None:
    """The first legal army that spends its points, with more or less of them going on Heroes."""
    found: list[tuple[int, int, Army]] = []
    for more in (0, 10, -10, 20, -25):
        recruits = _recruit(source, habit, points, habit.hero_percent + more)
        if not problems(army := recruits.army(f"{source.name}, {points}")):
            found.append((recruits.left, len(found), army))
            if recruits.left <= _SLACK:
                break
    return min(found)[-1] if found else None


def _recruit(source: ArmyList, habit: Habit, points: int, hero_percent: int) -> Recruits:
    recruits = Recruits(source, points)
    heroes = [_kit(source, it) for it in habit.heroes]
    troops = {_kit(source, it): weight for it, weight in habit.troops.items()}
    extras = [_kit(source, it) for it, size in habit.extras.items() if size <= points]
    for unit_id in filter(None, (source.general, *source.required)):
        if not recruits.lead(next(it for it in heroes if it.unit == unit_id)):
            recruits.lead(kit_of(source, unit_id))
    _muster_minimums(recruits)

    mean_price = sum(it.price * weight for it, weight in troops.items()) // sum(troops.values())
    mean_price = max(mean_price, points // (MOST_MODELS - 20))
    saved = sum(it.price for it in extras)
    for kit in chain(heroes, repeat(heroes[-1], points // heroes[-1].price)):
        unit = source.units[kit.unit]
        on_heroes = sum(it.price for it in recruits.captains) + kit.price
        unled = recruits.left - saved - mean_price * sum(recruits.free)
        if unit.led_by and not any(map(recruits.has, unit.led_by)):
            continue
        # A cheap leader is better than points that have nowhere to go.
        needed = FOLLOWERS[unit.tier] and unled >= max(kit.price // 2, 2 * kit.price - 100)
        wanted = 100 * on_heroes <= hero_percent * points and kit is not heroes[-1]
        if wanted or not recruits.captains or needed:
            recruits.take(kit)
    for kit in extras:
        recruits.take(kit)
    _fill(recruits, troops)
    _spend_the_rest(recruits, troops)
    return recruits


def _muster_minimums(recruits: Recruits) -> None:
    """The warband that a list insists on goes to the last of the Heroes that it insists on."""
    for unit_id, least in recruits.source.one_warband_of.items():
        for _ in range(least):
            recruits.follow(kit_of(recruits.source, unit_id), len(recruits.captains) - 1)


def _fill(recruits: Recruits, troops: dict[Kit, int]) -> None:
    """Adds whichever kit is furthest behind its share, until none can be added."""
    had: Counter[Kit] = Counter()
    while True:
        wanted = sorted(troops, key=lambda it: (2 * had[it] + 1) * 1000 // troops[it])
        kit = next((it for it in wanted if recruits.follow(it)), None)
        if kit is None:
            return
        had[kit] += 1


def _spend_the_rest(recruits: Recruits, troops: dict[Kit, int]) -> None:
    source = recruits.source
    for place in range(len(recruits.captains)):
        for option in source.units[recruits.captains[place].unit].options:
            captain = recruits.captains[place]
            if option not in captain.options and not option_of(option).mount:
                recruits.rearm(place, kit_of(source, captain.unit, *captain.options, option))
    while any(recruits.swap(*it) for it in _upgrades(recruits, troops)):
        pass


def _upgrades(recruits: Recruits, troops: dict[Kit, int]) -> Iterator[tuple[int, Kit, Kit]]:
    """Swaps for dearer kits, those that keep the troops nearest to their proportions first."""
    had: Counter[Kit] = sum(recruits.followers, Counter())
    scarce_first = sorted(troops, key=lambda it: had[it] * 1000 // troops[it])
    for old in reversed(scarce_first):
        places = [place for place, it in enumerate(recruits.followers) if it[old]]
        for new in scarce_first:
            dearer = 0 < new.price - old.price <= recruits.left
            if dearer and old.unit not in recruits.source.one_warband_of:
                yield from ((place, old, new) for place in places)


def random_army(side: str, points: int, seed: int) -> Army:
    """A legal army and no more. Over many seeds, every unit and option of every list turns up."""
    chance = Chance(blend(seed, points, side == "good"))
    for _ in range(_TRIES):
        source = army_list(chance.pick(list_ids(side)))
        army = _at_random(source, points, chance).army(f"{source.name}, {points}")
        if not problems(army):
            return army
    raise BadSetUp(f"{side.title()} has no legal army of {points} points.")


def _any_kit(source: ArmyList, unit: Unit, chance: Chance) -> Kit:
    notes = [it for it in unit.options if option_of(it).note and not chance.below(4)]
    offered = [it for it in unit.options if not option_of(it).note]
    if unit.tier:
        mounts = [[it] for it in offered if option_of(it).mount]
        gear = [it for it in offered if not option_of(it).mount and chance.below(2)]
        return kit_of(source, unit.id, *chance.pick([[], *mounts]), *gear)
    choices: list[list[str]] = [[it] for it in offered] + ([] if unit.must_pick else [[]])
    return kit_of(source, unit.id, *chance.pick(choices), *notes)


def _at_random(source: ArmyList, points: int, chance: Chance) -> Recruits:
    recruits, units = Recruits(source, points), list(source.units.values())
    for unit_id in filter(None, (source.general, *source.required)):
        recruits.lead(_any_kit(source, source.units[unit_id], chance))
    _muster_minimums(recruits)
    leaders, followers = [it for it in units if it.leads], [it for it in units if it.follows]
    for _ in range(points // 10):
        if not any(recruits.free) or not chance.below(8):
            recruits.lead(_any_kit(source, chance.pick(leaders), chance))
            continue
        kit = _any_kit(source, chance.pick(followers), chance)
        if places := recruits.open_to(kit):
            place = chance.pick(places)
            for _ in range(1 if kit.price > 22 else 1 + chance.below(6)):
                recruits.follow(kit, place)
    return recruits
