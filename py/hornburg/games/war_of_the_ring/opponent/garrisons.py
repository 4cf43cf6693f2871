"""What troops are worth where they stand, to the defence of either side's settlements."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from hornburg.games.war_of_the_ring.content.figures import (
    GREY,
    SARUMAN,
    WHITE,
)
from hornburg.games.war_of_the_ring.content.nations import ENEMY, FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.campaign import (
    PRIZES,
)
from hornburg.games.war_of_the_ring.opponent.defence import (
    Threat,
    threats_to_the_free,
)
from hornburg.games.war_of_the_ring.opponent.estimates import host_of, strength, weakest_first
from hornburg.games.war_of_the_ring.opponent.holding import avengers, worth_of_holding
from hornburg.games.war_of_the_ring.opponent.offensive import (
    sentry_in,
    worth_of_watch,
)
from hornburg.games.war_of_the_ring.opponent.pressure import (
    Post,
    Pressure,
    pressures_on,
    worth_of_garrison,
)
from hornburg.games.war_of_the_ring.opponent.raids import SITES
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.opponent.vigil import FRONTIER, Vigil
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, plus, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import (
    HOME,
    POINTS_TO_WIN,
    War,
)
from hornburg.kernel import Plain

T = TypeVar("T")

_UNKNOWN = object()
_NOBODY = Host(0, 0, 0, 0)

#: How much of a garrison's worth troops have who are still this far from it.
ON_THE_WAY = (100, 65, 42, 25)

#: The worth of any guard at all in a Stronghold, at the height of its watch.
_SENTRY = 200
#: The percentage of its defence that strong gives to the enemy's nearness, whatever his best plan.
_NEARNESS = 25
#: The worth of a point of strength on the march, and the most units that are ever left on guard.
_MARCHING, _MOST_GUARDS = 45, 5

#: The chance that an army of each strength outlasts one card of Ents.
_SAFE_FROM_ENTS = (0, 12, 50, 87, 100)
#: And that one is played, once a Companion is in Fangorn.
_ENTS, _ENTS_AT_A_GUESS = 60, 33

_PRIZES_OF = {side: {it for it in PRIZES if HOME[it] == side} for side in (FREE, SHADOW)}


def _is_nearly_ready(game: War, force: Force) -> bool:
    """The next blow will bring a nation to war that is one step from it."""
    return any(game.steps[it] == 1 and it in game.active for it in tally(force).nations)


def _safety_from_ents(force: Force) -> int:
    return _SAFE_FROM_ENTS[min(4, tally(force).strength)]


class Garrisons(Vigil):
    def __init__(self, game: War, style: Style, side: str) -> None:
        super().__init__(game, style, side)
        self.enemy = ENEMY[self.side]
        self._own, self._foes = game.forces[self.side], game.forces[self.enemy]
        self._posts: dict[str, Post] = {}
        self._known: dict[tuple[Any, ...], Any] = {}

    def once(self, work: Callable[..., T], *args: Plain) -> T:
        """`work(self, *args)`, done at most once for this decision."""
        key = (work, args)
        known: T = self._known.get(key, _UNKNOWN)
        if known is _UNKNOWN:
            known = self._known[key] = work(self, *args)
        return known

    def own(self, region: str) -> Force:
        return self._own.get(region, ())

    def foes(self, region: str) -> Force:
        return self._foes.get(region, ())

    @cached_property
    def pressures(self) -> dict[str, Pressure]:
        """For each City and Stronghold of ours that an enemy could come for."""
        game = self.game
        held = tuple([it for it in PRIZES if it not in self.prizes])
        threats = []
        for region, force in game.forces[self.enemy].items():
            count = tally(force)
            ready = any(map(game.at_war, count.nations))
            if not (
                ready or (count.units and self.enemy == SHADOW) or _is_nearly_ready(game, force)
            ):
                continue
            if game.besieged(self.enemy, region):
                continue
            # Free Peoples garrisons seldom come out.
            at_home = self.enemy == FREE and HOME.get(region) == FREE and region in STRONGHOLDS
            share = 50 if at_home else 100 if ready else 70
            threats.append((region, count.strength, share))
        return pressures_on(tuple(threats), held, self.style.sight)

    @cached_property
    def strongest_neighbours(self) -> dict[str, int]:
        """By region, the strongest enemy army that could attack it."""
        game, found = self.game, dict[str, int]()
        for region, force in self._foes.items():
            count = tally(force)
            if any(map(game.at_war, count.nations)) and not game.besieged(self.enemy, region):
                for near in ADJACENT[region]:
                    if found.get(near, 0) < count.strength:
                        found[near] = count.strength
        return found

    @cached_property
    def prizes(self) -> set[str]:
        """The Cities and Strongholds that the enemy holds."""
        return _PRIZES_OF[self.enemy] ^ (self.game.captured.keys() & PRIZES)

    def urgency(self, site: str) -> int:
        urgency = self.pressures[site].urgency if site in self.pressures else 0
        if site in self.threats:
            planned = self.threats[site].urgency(host_of(self.game, self.own(site)))
            return (urgency * _NEARNESS + planned * (100 - _NEARNESS)) // 100
        return urgency

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return threats_to_the_free(self.game) if self.style.plans and self.side == FREE else {}

    @cached_property
    def points_lost(self) -> int:
        return self.game.points(self.enemy)

    @cached_property
    def alarm(self) -> int:
        """A percentage that grows as the enemy nears a military victory."""
        return 100 + (9 if self.side == FREE else 45) * self.points_lost

    @cached_property
    def ambition(self) -> int:
        """The same for its own, and greater still while it holds enough to win."""
        points, goal = self.game.points(self.side), POINTS_TO_WIN[self.side]
        return 100 + 30 * points // goal + 400 * (points >= goal)

    @cached_property
    def _watched(self) -> set[str]:
        watching = self.side == SHADOW and self.style.watch
        return {it for it in SITES if watching and it not in self.game.captured}

    def guard(self, site: str, force: Force) -> int:
        """The worth of this force as the garrison there."""
        if force and site in self._watched:
            return self.once(_watch, site, host_of(self.game, force))
        if self.style.plans and self.side == SHADOW and HOME.get(site) == FREE:
            held = force and site in PRIZES and site in self.game.captured
            return self.once(_hold, site, host_of(self.game, force)) if held else 0
        if not force or site not in self.pressures:
            return 0
        if site not in self._posts:
            self._posts[site] = _post(self, site)
        worth = worth_of_garrison(self._posts[site], force)
        if site in self.threats:
            costly = self.once(_costliness, site, host_of(self.game, force))
            # Any army at all can walk into an empty Stronghold.
            manned = (
                3 * self.pressures[site].raid * (site in STRONGHOLDS and tally(force).units > 0)
            )
            return (worth * _NEARNESS + costly * (100 - _NEARNESS)) // 100 + manned
        return worth

    @cached_property
    def invaded(self) -> set[str]:
        """The Shadow's own settlements within two moves of an army that has taken the field."""
        game = self.game
        if self.side == FREE:
            return set()
        afield = [
            it
            for it in game.armies(FREE)
            if not (it in PRIZES and HOME[it] == FREE)
            and any(map(game.at_war, tally(self.foes(it)).nations))
        ]
        return {
            site
            for site in self.pressures
            if HOME[site] == SHADOW and any(distances(site)[it] <= 2 for it in afield)
        }

    def stakes(self, site: str) -> int:
        """A percentage that grows as the side that does not belong there nears victory."""
        if HOME[site] != self.side:
            return self.ambition
        # One Army die can take two empty settlements at once.
        others = self.invaded - {site} if site in self.invaded else ()
        points = REGIONS[site].points + max(
            (REGIONS[it].points for it in others if tally(self.own(it)).strength < 2), default=0
        )
        fatal = self.points_lost + points >= POINTS_TO_WIN[self.enemy]
        return self.alarm + fatal * (350 if self.side == SHADOW else 60)

    def station(self, region: str, force: Force) -> int:
        """Its worth to the defence where it stands: as a garrison, or on its way to be one."""
        worth = self.guard(region, force)
        if SARUMAN in force and tally(self.foes("fangorn")).companions:
            feared = _ENTS if self.style.plans else _ENTS_AT_A_GUESS
            worth += _safety_from_ents(force) * self.extra_die * feared // 10_000
        if self.side == FREE and region not in STRONGHOLDS and tally(force).units:
            for site, share in self.once(strongholds_near, region):
                garrison = self.own(site)
                gain = self.guard(site, plus(garrison, force)) - self.guard(site, garrison)
                worth = max(worth, gain * share // 100)
        return worth

    def reinforcing(self, region: str, figures: Force) -> int:
        game, force = self.game, self.own(region)
        stronger = plus(force, figures)
        worth = self.station(region, stronger) - self.station(region, force)
        if SARUMAN in force and GREY in game.gone and WHITE not in game.entered:
            # Gandalf the White can appear in Fangorn and rouse the Ents at once.
            safer = _safety_from_ents(stronger) - _safety_from_ents(force)
            worth += safer * self.extra_die // (280 if self.style.plans else 500)
        return worth

    @cached_property
    def guards(self) -> dict[str, Force]:
        """By settlement, the Shadow's units who are worth more there than on the march."""
        held = [it for it in PRIZES if it in self._own and it not in self.prizes]
        return {it: _guards(self, it) for it in held}


def _watch(analysis: Garrisons, site: str, garrison: Host) -> int:
    game, danger = analysis.game, analysis.danger
    if not danger:
        at_stake = analysis.extra_die * (site == "orthanc" and SARUMAN not in game.gone)
        return worth_of_watch(analysis.raids, site, garrison, analysis.style.calm_watch, at_stake)
    if not strength(garrison):
        return 0
    sentry = _SENTRY if site in STRONGHOLDS else _SENTRY // 6 * analysis.points_lost
    sentry = max(sentry * analysis.watch // 100, sentry_in(site))
    empty, manned = danger.with_garrison(site, _NOBODY), danger.with_garrison(site, garrison)
    return sentry + analysis.feared(empty - manned)


def _costliness(analysis: Garrisons, site: str, garrison: Host) -> int:
    worth = analysis.threats[site].worth(garrison) * analysis.style.garrison // 50
    return worth * analysis.stakes(site) // 130


def _can_shut_in(analysis: Garrisons, site: str, lair: str) -> bool:
    """Whether its troops would guard it better by besieging the raiders in their own Stronghold."""
    away = distances(site)
    if lair in analysis.game.sieges or away[lair] > min(3, *(away[it] for it in FRONTIER)):
        return False
    return tally(analysis.own(site)).strength > max(4, tally(analysis.foes(lair)).strength - 1)


def _guards(analysis: Garrisons, site: str) -> Force:
    force = analysis.own(site)
    units, others = weakest_first(force)[:_MOST_GUARDS], (SARUMAN,) * (SARUMAN in force)
    best, guards = 0, units[:0]
    if any(_can_shut_in(analysis, site, it) for it in analysis.lairs):
        units = units[:1]
    for count in range(1, len(units) + 1):
        worth = analysis.station(site, plus(units[:count], others))
        if not worth:
            break
        worth -= _MARCHING * tally(units[:count]).strength
        if worth > best:
            best, guards = worth, units[:count]
    return guards


def _avengers(analysis: Garrisons, site: str) -> list[tuple[int, Host]]:
    return avengers(analysis.game, site)


def _hold(analysis: Garrisons, site: str, garrison: Host) -> int:
    worth = worth_of_holding(site, analysis.once(_avengers, site), garrison)
    return worth * analysis.ambition // 100


def _post(analysis: Garrisons, site: str) -> Post:
    return Post(
        site,
        analysis.side,
        analysis.pressures[site],
        site in analysis.invaded,
        analysis.stakes(site),
        analysis.style.garrison,
        analysis.extra_die,
    )


def strongholds_near(analysis: Garrisons, region: str) -> list[tuple[str, int]]:
    away = distances(region)
    return [
        (site, ON_THE_WAY[away[site]])
        for site in analysis.pressures
        if site in STRONGHOLDS and away[site] < len(ON_THE_WAY) and site not in analysis.game.sieges
    ]
