"""What the Shadow stands to lose to raids, however its armies might be arranged.

A foray is one army's attempt on one settlement. It is the less to be feared the longer it takes,
the stronger the garrison, and the more troops stand near enough to catch it in the open or to win
the place back. Time is in tenths of a die, and worth in hundredths.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.campaign import roads
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, duel, strength
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import MOST_BESIEGED, POINTS_TO_WIN

#: What it costs the Shadow that the Free Peoples hold so many points.
_LOSS = (0, 300, 1200, 1600, 3600, 3750, 3900)
#: By the dice that a foray takes: the percentage that counts, since there is time to answer it.
_SOON = (100, 100, 92, 80, 66, 52, 40, 30, 21, 13, 6, 0)
#: By the moves of its march: the hundredths of an Elite that should be mustered against it.
_WARNED = (0, 0, 35, 70, 110, 150, 150)
#: By the dice until it arrives: the percentage that it matters where the armies stand already.
_PRESSING = (100, 100, 70, 40, 20, 10, 10)
#: The percentage of an army that tells against a foray, by its distance from the settlement and
#: from the raiders. In their own region it has them under siege.
_RELIEVING, _CATCHING = (80, 100, 72, 48, 28, 12), (230, 100, 62, 36, 15)
#: The percentage of a foray that no army can be sure to stop, and of a loss that is left to undo.
_UNSTOPPED, _UNDONE = 12, 70
#: What the Free Peoples' combat cards add to their hits, as a percentage.
_EDGE = 55
#: The percentage that each point of a garrison takes off even a sure loss, by the toll it exacts.
_BLUNTING = 4
#: The delay of passing a Stronghold, and of giving up a siege.
_PASSING, _LIFTING = 8, 8
#: The percentage of an army that tells against those whom it would shut in.
_BESIEGING = 200
#: In ten-thousandths: the risk at which a settlement is sure to be the one that they pick.
_SOFT = 7500
_MOST_FORAYS = 4
_ONE_REGULAR = Host(1, 0, 0, 0)


class Band(NamedTuple):
    """A Free Peoples army, as it is or as it could soon be."""

    region: str
    host: Host
    delay: int
    #: Whether the White Rider is with it, who silences the Nazgûl.
    rider: bool
    besieging: bool


class Hold(NamedTuple):
    """One of the Shadow's own Cities and Strongholds."""

    region: str
    garrison: Host
    musters: bool
    lost: bool
    #: What falls with it, beside its points.
    dowry: int


class _Foray(NamedTuple):
    band: Band
    hold: Hold
    march: int
    #: By region: the percentage of an army there that tells against it.
    reach: dict[str, int]


def _between(table: tuple[int, ...], tenths: int) -> int:
    whole, part = divmod(min(tenths, 10 * len(table) - 11), 10)
    return (table[whole] * (10 - part) + table[whole + 1] * part) // 10


@cache
def _reach(origin: str, site: str) -> dict[str, int]:
    found = {it: _RELIEVING[at] for it, at in distances(site).items() if at < len(_RELIEVING)}
    for region, away in distances(origin).items():
        if away < len(_CATCHING):
            found[region] = max(found.get(region, 0), _CATCHING[away])
    return found


@lru_cache(maxsize=16_384)
def _attempt(host: Host, garrison: Host, walls: bool, march: int) -> tuple[int, int]:
    """Its percentage chance if nobody interferes, and the tenths of strength to be beaten."""
    power = strength(host)
    if not power:
        return 0, 1
    chance, left, dice = 100, 100 * power, 0
    if strength(garrison):
        held = behind_walls(garrison) if walls else garrison
        fight = duel(host, held, 6, 6 if walls else 5, _EDGE)
        prolonged = min(host.elites, fight.rounds - 1) * walls
        chance, left = max(2, fight.chance - 4 * prolonged), left - fight.lost - 60 * prolonged
        dice = 3 + 5 * (fight.rounds - prolonged) * walls
        if walls and garrison.regulars + garrison.elites > MOST_BESIEGED:
            chance = min(chance, duel(host, garrison, 6, 5, _EDGE).chance)
        # Nobody sets out on a forlorn hope.
        chance = chance * min(100, 25 + chance) // 100
        chance = chance * (100 - _BLUNTING * min(8, strength(held))) // 100
    might = (100 * power + 2 * max(0, left)) * (14 + host.leadership + host.captains) // 480
    return chance * _between(_SOON, march + dice) // 100, max(10, might)


def _prospect(foray: _Foray, host: Host, garrison: Host) -> tuple[int, int]:
    band, hold, march, _ = foray
    walls = hold.region in STRONGHOLDS
    if hold.lost:
        return _UNDONE, max(10, strength(host) * (14 + host.leadership) * (2 + walls) // 3)
    if band.rider and garrison.leadership:
        garrison = garrison._replace(leadership=0)
    # Once they have set out, there may be dice in hand to muster with.
    levies, part = divmod(_between(_WARNED, march - band.delay) * hold.musters, 100)
    fewer = _attempt(host, garrison._replace(elites=garrison.elites + levies), walls, march)
    if not part:
        return fewer
    more = _attempt(host, garrison._replace(elites=garrison.elites + levies + 1), walls, march)
    return (
        (fewer[0] * (100 - part) + more[0] * part) // 100,
        (fewer[1] * (100 - part) + more[1] * part) // 100,
    )


def _unchecked(chance: int, might: int, cover: int) -> int:
    """In ten-thousandths. `cover` sums squares, so one large army beats two small ones."""
    square = 70 * might * might
    return chance * (_UNSTOPPED + (100 - _UNSTOPPED) * square // (square + cover))


def _together(risks: list[int]) -> int:
    """The worst foray counts in full. A raider picks the softest target, so small risks shrink."""
    risk = (3 * max(risks) + sum(risks)) // 4 if risks else 0
    return risk * min(_SOFT, risk + _SOFT // 5) // _SOFT


class Danger:
    def __init__(
        self, bands: tuple[Band, ...], holds: tuple[Hold, ...], spare: tuple[tuple[str, int], ...]
    ) -> None:
        """`spare` is the strength in each region that could march against a raid."""
        self._spare = dict(spare)
        walls = [it.region for it in holds if it.region in STRONGHOLDS and not it.lost]
        #: By settlement: each foray, with its chance, its might, and the cover against it.
        self._forays: dict[str, list[tuple[_Foray, int, int, int]]] = {}
        for hold in holds:
            if forays := self._likeliest(hold, bands, walls):
                self._forays[hold.region] = [
                    (it, *_prospect(it, it.band.host, hold.garrison), self._cover(it))
                    for it in forays
                ]
        self._risks = {
            site: _together([_unchecked(*it[1:]) for it in forays])
            for site, forays in self._forays.items()
        }
        self._stakes = {it.region: self._stake(it, holds) for it in holds}
        self.total = sum(self._stakes[site] * it for site, it in self._risks.items()) // 10_000
        #: The settlements that an army could come for, each with the time of the quickest march.
        self.marches = {
            site: min(it[0].march for it in forays)
            for site, forays in self._forays.items()
            if not forays[0][0].hold.lost
        }
        pressing = {
            site: self._stakes[site] * _between(_PRESSING, forays[0][0].march) // 100
            for site, forays in self._forays.items()
        }
        self._pressing = {at: it for at, it in pressing.items() if it * self._risks[at] > 150_000}
        self._near = {
            at for it in self._pressing for foray, *_ in self._forays[it] for at in foray.reach
        }
        self._losses: dict[tuple[str, Host], int] = {}
        self._shifts: dict[tuple[tuple[str, int], ...], int] = {}

    @staticmethod
    def _likeliest(hold: Hold, bands: Iterable[Band], walls: list[str]) -> list[_Foray]:
        site = hold.region
        if hold.lost:
            return [_Foray(Band(site, hold.garrison, 0, False, False), hold, 0, _reach(site, site))]
        road, ranked = roads(site, tuple([(it, _PASSING) for it in walls if it != site])), []
        for band in bands:
            march = band.delay + road[band.region]
            march += _LIFTING * (band.besieging and band.region != site)
            if march < 10 * len(_SOON) - 30:
                foray = _Foray(band, hold, march, _reach(band.region, site))
                now, thin = (
                    _prospect(foray, band.host, it) for it in (hold.garrison, _ONE_REGULAR)
                )
                ranked.append((3 * now[0] + thin[0], foray))
        ranked.sort(key=lambda it: -it[0])
        # An army is feared in two shapes at most, to leave room for the next.
        found: list[_Foray] = []
        for _, foray in ranked:
            if sum(it.band.region == foray.band.region for it in found) < 2:
                found.append(foray)
        return found[:_MOST_FORAYS]

    def _cover(self, foray: _Foray) -> int:
        return sum([(foray.reach.get(at, 0) * it) ** 2 for at, it in self._spare.items()])

    def _stake(self, hold: Hold, holds: Iterable[Hold]) -> int:
        """What its points add to those that are lost already, or are likely to be.

        One City is of no use to them without the other.
        """
        others = [it for it in holds if it is not hold]
        lost = sum(10 * REGIONS[it.region].points for it in others if it.lost)
        feared = [
            self._risks.get(it.region, 0) * REGIONS[it.region].points // 1000
            for it in others
            if not it.lost and (hold.region in STRONGHOLDS or it.region not in STRONGHOLDS)
        ]
        points = 10 * REGIONS[hold.region].points
        before = min(10 * POINTS_TO_WIN[FREE] - points, lost + max(feared, default=0))
        before = before if hold.lost else max(lost, before)
        return _between(_LOSS, before + points) - _between(_LOSS, before) + hold.dowry

    def with_garrison(self, site: str, garrison: Host) -> int:
        """The loss to be expected there. Armies that are near now may well have marched on."""
        if (site, garrison) not in self._losses:
            risks = [
                _unchecked(*_prospect(foray, foray.band.host, garrison), cover // 4)
                for foray, _, _, cover in self._forays.get(site, ())
            ]
            self._losses[site, garrison] = self._stakes[site] * _together(risks) // 10_000
        return self._losses[site, garrison]

    def saved_by_moving(self, spare: Mapping[str, int]) -> int:
        """By having that strength to spare in those regions, in place of what is there."""
        key = tuple([it for it in spare.items() if it[0] in self._near])
        if key not in self._shifts:
            squares = [(at, it * it - self._spare.get(at, 0) ** 2) for at, it in key]
            saved = 0
            for site, weight in self._pressing.items():
                risks = []
                for foray, chance, might, cover in self._forays[site]:
                    for region, more in squares:
                        cover += foray.reach.get(region, 0) ** 2 * more
                    risks.append(_unchecked(chance, might, cover))
                saved += weight * (self._risks[site] - _together(risks))
            self._shifts[key] = saved // 10_000
        return self._shifts[key]

    def saved_by_siege(self, region: str, power: int) -> int:
        """By shutting in the Free Peoples' army there with that strength."""
        saved = 0
        for site, forays in self._forays.items():
            risks = [
                _unchecked(chance, might, cover + (_BESIEGING * power) ** 2)
                if it.band.region == region
                else _unchecked(chance, might, cover)
                for it, chance, might, cover in forays
            ]
            saved += self._stakes[site] * (self._risks[site] - _together(risks))
        return saved // 10_000

    def saved_by_hits(self, region: str, hits: int) -> int:
        """On the Free Peoples' army there."""
        saved = 0
        for site, forays in self._forays.items():
            risks = [
                _unchecked(*_prospect(it, it.band.host.after(hits), it.hold.garrison), cover)
                if it.band.region == region
                else _unchecked(chance, might, cover)
                for it, chance, might, cover in forays
            ]
            saved += self._stakes[site] * (self._risks[site] - _together(risks))
        return max(0, saved // 10_000)


danger_of = lru_cache(maxsize=16)(Danger)
