"""An army that grows a model at a time, and never past one of its limits."""

from collections import Counter
from typing import NamedTuple

from hornburg.games.strategy_battle.armies import tally as sums
from hornburg.games.strategy_battle.armies.army import MOST_WARBANDS, Army, Entry, Warband
from hornburg.games.strategy_battle.armies.legality import MOST_MODELS, may_command
from hornburg.games.strategy_battle.armies.names import in_order
from hornburg.games.strategy_battle.content.lists import FOLLOWERS, ArmyList, option_of


class Kit(NamedTuple):
    """One of a unit, with its options."""

    unit: str
    options: tuple[str, ...]
    price: int
    bow: bool
    throwing: bool
    mounted: bool


def kit_of(source: ArmyList, unit_id: str, *options: str) -> Kit:
    unit = source.units[unit_id]
    entry = Entry(unit_id, 1, in_order(unit, options))
    mounts = [unit.parts[0].mount, *[option_of(it).mount for it in sums.taken(unit, entry)]]
    limits = sums.counts_as("bow", unit, entry), sums.counts_as("throwing", unit, entry)
    return Kit(unit_id, entry.options, sums.price(unit, entry), *limits, any(mounts))


class Recruits:
    def __init__(self, source: ArmyList, limit: int) -> None:
        self.source, self.limit = source, limit
        self.captains: list[Kit] = []
        self.followers: list[Counter[Kit]] = []
        #: The places that are free in each warband.
        self.free: list[int] = []
        #: Points, models and the rest, under the names that `_worth` gives them.
        self._sums: Counter[str] = Counter()

    @property
    def left(self) -> int:
        return self.limit - self._sums["points"]

    def has(self, unit_id: str) -> int:
        return self._sums[f"unit {unit_id}"]

    def _worth(self, kit: Kit) -> dict[str, int]:
        unit = self.source.units[kit.unit]
        return {
            "points": kit.price,
            "models": unit.models,
            "warriors": unit.warriors,
            "archers": 0 if unit.exempt else unit.warriors,
            "bows": kit.bow,
            "throwing": kit.throwing,
            "spare engines": (FOLLOWERS.get(unit.tier, 0) >= FOLLOWERS["fortitude"]) - unit.engine,
            f"unit {unit.id}": 1,
            **{it: unit.models for it in self.source.most_percent if it in unit.keywords},
        }

    def _fits(self, kit: Kit) -> bool:
        source, unit, worth = self.source, self.source.units[kit.unit], self._worth(kit)
        if kit.price > self.left or (unit.unique and self.has(unit.id)):
            return False

        def then(name: str) -> int:
            return self._sums[name] + worth.get(name, 0)

        return (
            then("models") <= MOST_MODELS
            and then("bows") <= sums.allowance(then("archers"), source.bows_one_in)
            and then("throwing") <= sums.allowance(then("warriors"), source.throwing_one_in)
            and then("spare engines") >= 0
            # Heroes come first, when there is nobody yet to be a share of.
            and all(
                unit.leads or 100 * then(it) // then("models") <= most
                for it, most in source.most_percent.items()
                if it in worth
            )
        )

    def lead(self, kit: Kit) -> bool:
        """Begins a warband, if the army can have this Captain."""
        if len(self.captains) == MOST_WARBANDS or not self._fits(kit):
            return False
        unit = self.source.units[kit.unit]
        self.captains.append(kit)
        self.followers.append(Counter())
        self.free.append(0 if unit.id in self.source.passengers else FOLLOWERS.get(unit.tier, 0))
        self._sums.update(self._worth(kit))
        return True

    def open_to(self, kit: Kit) -> list[int]:
        """The warbands that have room for it, and that it will follow."""
        unit = self.source.units[kit.unit]
        return [
            place
            for place, captain in enumerate(self.captains)
            if unit.follows
            and unit.places <= self.free[place]
            and (not unit.led_by or captain.unit in unit.led_by)
        ]

    def follow(self, kit: Kit, place: int | None = None) -> bool:
        """Adds a follower if it can: to the warband that suits it and is not yet crowded."""
        places = [it for it in self.open_to(kit) if place in (None, it)]
        if not places or not self._fits(kit):
            return False
        best = max(places, key=lambda it: 4 * self._suits(it, kit) - self.followers[it].total())
        self.followers[best][kit] += 1
        self.free[best] -= self.source.units[kit.unit].places
        self._sums.update(self._worth(kit))
        return True

    def _suits(self, place: int, kit: Kit) -> int:
        """Riders go with riders, a people with its own Heroes, and archers into the howdah."""
        captain = self.captains[place]
        leader, unit = self.source.units[captain.unit], self.source.units[kit.unit]
        if leader.beast:
            return 9 if unit.id == self.source.howdahs_hold else -1
        return 3 * (captain.mounted == kit.mounted) + sum(
            it in leader.keywords for it in unit.keywords
        )

    def take(self, kit: Kit) -> None:
        """As a follower if it can be one, and otherwise as a Captain."""
        if not self.follow(kit) and self.source.units[kit.unit].leads:
            self.lead(kit)

    def swap(self, place: int, old: Kit, new: Kit) -> bool:
        """Replaces one follower, if the army stays within its limits."""
        self.followers[place] -= Counter([old])
        self.free[place] += self.source.units[old.unit].places
        self._sums.subtract(self._worth(old))
        if self.follow(new, place):
            return True
        self.followers[place][old] += 1
        self.free[place] -= self.source.units[old.unit].places
        self._sums.update(self._worth(old))
        return False

    def rearm(self, place: int, kit: Kit) -> None:
        """Gives a Captain other options, if they can be paid for."""
        dearer = kit.price - self.captains[place].price
        if dearer <= self.left:
            self.captains[place] = kit
            self._sums["points"] += dearer

    def army(self, name: str) -> Army:
        order = list(self.source.units)

        def made(general: int) -> Army:
            warbands = []
            for place, captain in enumerate(self.captains):
                kits = sorted(self.followers[place].items(), key=lambda it: order.index(it[0].unit))
                followers = tuple(Entry(it.unit, count, it.options) for it, count in kits)
                head = Entry(captain.unit, 1, captain.options)
                warbands.append(Warband(head, followers, place == general))
            return Army(self.source.id, name, self.limit, tuple(warbands))

        return made(next(iter(may_command(made(-1))), -1))
