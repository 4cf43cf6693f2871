"""How near the Free Peoples are to four victory points, as either side would reckon it.

They use it to see a chance, and the Shadow to leave them none. Dice are counted in tenths.
"""

from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import ELITE, figure_id
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    REGIONS,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.campaign import PRIZES, Blocks, roads
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, duel, host_of, strength
from hornburg.games.war_of_the_ring.opponent.gathering import MARCH
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import Force, plus, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, POINTS_TO_WIN, War

SITES = tuple(it for it in PRIZES if HOME[it] == SHADOW)
NEVER = 200
#: No raid is considered that needs more dice than this before it can strike.
_REACH = 75
#: What it costs to lift a siege, beside the dice already spent on it.
_LIFTING = 25

#: In thousandths, by the dice that it takes: the chance that a whole conquest comes off, and that
#: one settlement falls before the Shadow can answer.
_CONQUEST = (900, 800, 660, 520, 400, 300, 220, 155, 105, 70, 45, 28, 16, 8, 3, 0)
_FALL = (1000, 850, 500, 250, 110, 45, 15, 0)


def _read(table: tuple[int, ...], dice: int) -> int:
    whole, part = divmod(max(0, dice), 10)
    return (
        (table[whole] * (10 - part) + table[whole + 1] * part) // 10
        if whole < len(table) - 1
        else 0
    )


def chance_of_conquest(dice: int) -> int:
    return _read(_CONQUEST, dice)


def chance_of_fall(dice: int) -> int:
    return _read(_FALL, dice)


class Raider(NamedTuple):
    region: str
    host: Host
    #: The dice before it can set out: steps to war, and those who must first join it.
    delay: int
    #: How many Elites could be mustered where it stands.
    levies: int
    joiners: tuple[str, ...] = ()
    besieging: bool = False


class Raid(NamedTuple):
    dice: int
    site: str
    raider: Raider
    #: The part of the dice that is marching, which two armies can share.
    marching: int
    #: The strength to be mustered first, and what should be left afterwards.
    short: int
    left: int


class _Site(NamedTuple):
    region: str
    garrison: Host
    #: The strength that could come to its help, and whether it can muster.
    relief: int
    musters: bool
    blocks: Blocks


@lru_cache(maxsize=8192)
def _storming(ours: Host, theirs: Host, walls: bool, levies: int) -> tuple[int, int, int]:
    """The dice that it takes beyond the march, the strength to muster, and the survivors."""
    if not strength(theirs):
        return 0, 0, strength(ours)
    ways = []
    for elites in range(levies + 1):
        host = ours._replace(elites=ours.elites + elites)
        fight = duel(host, behind_walls(theirs) if walls else theirs, 6, 6 if walls else 5)
        dice = max(12, 10 * fight.rounds - 6 * host.elites) if walls else 3
        doubt = max(0, 95 - fight.chance) * 7 // 10 + 2 * max(0, 40 - fight.chance)
        ways.append((10 * elites + dice + doubt, 2 * elites, strength(host) - fight.lost // 100))
    return min(ways)


def _raid(raider: Raider, site: _Site) -> Raid:
    marching = roads(site.region, site.blocks)[raider.region]
    warning = raider.delay + marching
    walled_in = raider.region == site.region
    more = site.musters * min(2, max(0, warning - 11) // MARCH)
    if warning > MARCH or strength(site.garrison):
        more += site.relief
    theirs = site.garrison._replace(regulars=site.garrison.regulars + more)
    walls = site.region in STRONGHOLDS
    dice, short, left = _storming(raider.host, theirs, walls, raider.levies * (not walled_in))
    dice += _LIFTING * (raider.besieging and not walled_in)
    return Raid(warning + dice, site.region, raider, marching, short, left)


@lru_cache(maxsize=2048)
def _ways(raiders: tuple[Raider, ...], site: _Site) -> list[Raid]:
    return sorted([_raid(it, site) for it in raiders])


def _delay(game: War, force: Force) -> int:
    nations = tally(force).nations
    dice = min([10 * game.steps[it] + 20 * (it not in game.active) for it in nations])
    # A Politics token takes one step without a die.
    return dice - 8 * (dice > 0 and "politics" in game.tokens.get(FREE, ()))


def _raiders(game: War) -> tuple[Raider, ...]:
    free = {
        region: force
        for region, force in sorted(game.forces[FREE].items())
        if tally(force).units and not game.besieged(FREE, region)
    }
    delays = {region: _delay(game, force) for region, force in free.items()}
    found = []
    for region, force in free.items():
        nation, delay = SETTLEMENTS.get(region, ""), delays[region]
        if delay > 40:
            continue
        at_home = nation in tally(force).nations and game.holder(region) == FREE
        levies = min(3, game.reinforcements[figure_id(nation, ELITE)]) if at_home else 0
        found.append(Raider(region, host_of(game, force), delay, levies, (), region in game.sieges))
        near = [it for it in ADJACENT[region] if delays.get(it, NEVER) <= delay]
        joiners = tuple(
            [it for it in near if tally(free[it]).strength > 1 and it not in game.sieges]
        )
        if joiners:
            host = host_of(game, plus(force, [it for other in joiners for it in free[other]]))
            found.append(
                Raider(
                    region,
                    host,
                    delay + 3 + 5 * len(joiners),
                    levies,
                    joiners,
                    region in game.sieges,
                )
            )
    return tuple(found)


def _sites(game: War) -> tuple[_Site, ...]:
    armies = [
        (region, power)
        for region, force in sorted(game.forces[SHADOW].items())
        if (power := tally(force).strength)
    ]
    walled = [it for it in STRONGHOLDS if game.holder(it) == SHADOW and it not in game.sieges]
    found = []
    for site in SITES:
        if game.holder(site) == SHADOW:
            away, relief, blocks = distances(site), 0, []
            for region, power in armies:
                if 0 < away[region] <= 3 and not game.besieged(SHADOW, region):
                    spare = power - (region in PRIZES or region in game.sieges)
                    relief = max(relief, spare * (0, 6, 3, 1)[away[region]] // 10)
                    blocks.append((region, 8 + power // 2 * 14 + 25 * (region in walled)))
            musters = game.at_war(SETTLEMENTS[site]) and site not in game.sieges
            garrison = host_of(game, game.force(SHADOW, site))
            found.append(_Site(site, garrison, relief, musters, tuple(blocks)))
    return tuple(found)


def _meet(one: Raider, other: Raider) -> bool:
    return not {one.region, *one.joiners}.isdisjoint((other.region, *other.joiners))


class Raids:
    def __init__(self, raiders: tuple[Raider, ...], sites: tuple[_Site, ...], missing: int) -> None:
        self._sites, self.missing = {it.region: it for it in sites}, missing
        self._near = {
            site: tuple([it for it in raiders if away[it.region] * MARCH + it.delay <= _REACH])
            for site in self._sites
            for away in [distances(site)]
        }
        #: By site, the cheapest first.
        self.ways = {site: _ways(self._near[site], it) for site, it in self._sites.items()}
        #: By site: the cheapest conquest that it is a part of.
        self.through: dict[str, tuple[int, tuple[Raid, ...]]] = {}
        firsts = sorted(it for ways in self.ways.values() for it in ways[:3] if it.dice < 150)
        for index, first in enumerate(firsts[:8]):
            if REGIONS[first.site].points >= missing:
                self._note(first.dice, (first,))
                continue
            seconds = [it for it in firsts[index + 1 :] if not _meet(first.raider, it.raider)]
            for second in seconds:
                shared = min(first.marching, second.marching) * 2 // 5
                self._pair(first, second, shared, missing)
            for second in self._onward(first) if index < 3 else ():
                self._pair(first, second, 0, missing)
        self.dice, self.conquest = min(self.through.values(), default=(NEVER, ()))
        if missing <= 0:
            self.dice = 0
        self._garrisoned: dict[tuple[str, Host], int] = {}

    def road(self, site: str) -> dict[str, int]:
        return roads(site, self._sites[site].blocks)

    def _onward(self, first: Raid) -> list[Raid]:
        """By the survivors, less a guard."""
        host = first.raider.host
        elites = min(host.elites, (first.left - 1) // 3)
        if first.left < 2:
            return []
        host = host._replace(regulars=first.left - 1 - 2 * elites, elites=elites)
        raider, away = Raider(first.site, host, 0, 0), distances(first.site)
        near = [it for it in self._sites.values() if 0 < away[it.region] <= 5]
        warned = [it._replace(relief=it.relief + it.musters) for it in near]
        return [_raid(raider, it) for it in warned]

    def _pair(self, first: Raid, second: Raid, shared: int, missing: int) -> None:
        points = REGIONS[first.site].points + REGIONS[second.site].points
        if first.site != second.site and points >= missing:
            self._note(first.dice + second.dice - shared, (first, second))

    def _note(self, dice: int, raids: tuple[Raid, ...]) -> None:
        for raid in raids:
            if dice < self.through.get(raid.site, (NEVER,))[0]:
                self.through[raid.site] = dice, raids

    def against(self, site: str, garrison: Host) -> int:
        """The dice that it would take, with that garrison."""
        if (site, garrison) not in self._garrisoned:
            ways = _ways(self._near[site], self._sites[site]._replace(garrison=garrison))
            self._garrisoned[site, garrison] = ways[0].dice if ways else NEVER
        return self._garrisoned[site, garrison]

    def beside(self, site: str) -> int:
        """The dice that the rest of a conquest would take, once that site has fallen."""
        if site in self.through:
            dice, raids = self.through[site]
            return dice - next(it.dice for it in raids if it.site == site)
        return min(
            (it[0].dice for it in self.ways.values() if it and it[0].site != site), default=NEVER
        )


_raids = lru_cache(maxsize=32)(Raids)


def raids_in(game: War) -> Raids:
    return _raids(_raiders(game), _sites(game), POINTS_TO_WIN[FREE] - game.points(FREE))
