"""What an army adds up to. Only what its list knows is counted."""

from typing import NamedTuple

from hornburg.games.strategy_battle.armies.army import Army, Entry, Warband
from hornburg.games.strategy_battle.content.lists import FOLLOWERS, Unit, option_of


class Tally(NamedTuple):
    points: int = 0
    models: int = 0
    bows: int = 0
    bow_limit: int = 0
    throwing: int = 0
    throwing_limit: int = 0
    #: The casualties at which it is Broken.
    break_point: int = 0
    #: The models left at which it is quartered.
    quartered: int = 0


def taken(unit: Unit, entry: Entry) -> tuple[str, ...]:
    """The options that it has: the compulsory ones, and those chosen from what the list offers."""
    return (*unit.included, *[it for it in unit.options if it in entry.options])


def price(unit: Unit, entry: Entry) -> int:
    """Of one, with its options."""
    return unit.points + sum(unit.prices[it] for it in taken(unit, entry))


def counts_as(limit: str, unit: Unit, entry: Entry) -> bool:
    """Whether it counts towards the "bow" or the "throwing" limit. A Hero never does."""
    if unit.tier or (limit == "bow" and unit.exempt):
        return False
    bought = any(option_of(it).limit == limit for it in taken(unit, entry))
    return bought or (limit == "bow" and unit.bow)


def allowance(warriors: int, one_in: int) -> int:
    return -(-warriors // one_in)


def tally(army: Army) -> Tally:
    source = army.source
    if source is None:
        return Tally()
    points = models = bows = throwing = warriors = exempt = 0
    for entry, unit in army.known():
        count = entry.count
        points += count * price(unit, entry)
        models += count * unit.models
        bows += count * counts_as("bow", unit, entry)
        throwing += count * counts_as("throwing", unit, entry)
        warriors += count * unit.warriors
        exempt += count * unit.warriors * unit.exempt
    return Tally(
        points,
        models,
        bows,
        allowance(warriors - exempt, source.bows_one_in),
        throwing,
        allowance(warriors, source.throwing_one_in),
        models and models * source.break_percent // 100 + 1,
        models // 4,
    )


def points_of(army: Army, *entries: Entry) -> int:
    return sum(it.count * price(unit, it) for it in entries if (unit := army.unit(it)))


def is_passenger(army: Army, unit: Unit) -> bool:
    """Whether he starts behind another Hero, as Gimli does on the road to Helm's Deep."""
    rider = army.source and army.source.passengers.get(unit.id)
    return bool(rider) and any(it.unit == rider for it in army.entries())


def room(army: Army, warband: Warband) -> int:
    """The followers that its Captain may lead."""
    captain = army.unit(warband.captain)
    if captain is None or is_passenger(army, captain):
        return 0
    return FOLLOWERS.get(captain.tier, 0)


def filled(army: Army, warband: Warband) -> int:
    """The places that its followers take."""
    known = ((it, unit) for it in warband.followers if (unit := army.unit(it)))
    return sum(it.count * unit.places for it, unit in known if not is_passenger(army, unit))


def share(army: Army, keyword: str) -> int:
    """The percentage of its models that have a keyword, rounded down."""
    counts = [(it.count * unit.models, keyword in unit.keywords) for it, unit in army.known()]
    return 100 * sum(n for n, has in counts if has) // max(1, sum(n for n, _ in counts))
