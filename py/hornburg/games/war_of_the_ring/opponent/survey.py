"""The board as the Shadow's planner sees it: the columns that can march, and the sites to take."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import ELITE, SARUMAN, WHITE, figure_id
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import (
    ADJACENT,
    SETTLEMENTS,
    STRONGHOLDS,
)
from hornburg.games.war_of_the_ring.opponent.campaign import PRIZES, Blocks
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, host_of, strength
from hornburg.games.war_of_the_ring.opponent.expeditions import (
    Column,
    Target,
    target_of,
)
from hornburg.games.war_of_the_ring.opponent.gathering import FAR
from hornburg.games.war_of_the_ring.rules.board import WARDS, distances, is_warded
from hornburg.games.war_of_the_ring.rules.forces import Force, minus, tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import HOME, MOST_BESIEGED, War

#: Where an army is worth raising from nothing.
_DEPOTS = ("angmar", "dol-guldur", "minas-morgul", "moria", "north-rhun", "orthanc", "umbar")
#: The percentage of the troops next to a Stronghold who are expected inside it.
_HELPERS = 60
#: What it costs to be rid of a card that closes a region.
_WARDED = 260
#: What the White Rider adds for each point of his garrison, by silencing the Nazgûl.
_RIDER = 30


class Site(NamedTuple):
    region: str
    port: str
    blocks: Blocks
    garrison: Host
    walls: bool
    besieged: bool
    #: Its nation's Muster dice from recruiting there, and the strength that is left to recruit.
    steps: int
    reserves: int
    toll: int


def column_of(game: War, region: str, force: Force) -> Column:
    """Those figures, if they stood there."""
    count, host = tally(force), host_of(game, force)
    at_home = HOME.get(region) == SHADOW and region not in game.captured
    nations = count.nations or ((SETTLEMENTS[region],) if at_home else ())
    levies = game.reinforcements[figure_id(SETTLEMENTS[region], ELITE)] if at_home else 0
    return Column(
        region,
        host.regulars,
        host.elites,
        host.leadership - (SARUMAN in force and host.leadership > 0),
        min(3, levies),
        30 * min([game.steps[it] for it in nations], default=0),
        region in game.sieges,
    )


def columns_in(game: War, guards: Mapping[str, Force]) -> tuple[Column, ...]:
    found = [
        column_of(game, it, minus(game.force(SHADOW, it), guards.get(it, ())))
        for it in sorted({*game.armies(SHADOW), *_DEPOTS})
        if not game.besieged(SHADOW, it) and (game.units(SHADOW, it) or it not in game.captured)
    ]
    return tuple([it for it in found if it.power or it.levies])


def _blocks(game: War) -> Blocks:
    found = {it: FAR for it in WARDS if is_warded(game, SHADOW, it)}
    for region, force in game.forces[FREE].items():
        if (power := tally(force).strength) and not game.besieging(SHADOW, region):
            walls = region in STRONGHOLDS and game.holder(region) == FREE
            # A City is planned for, and not passed through as if it were worth nothing.
            toll = 70 if walls else 8 + 4 * power + 20 * (region in PRIZES)
            found[region] = found.get(region, 0) + toll
    return tuple(sorted(found.items()))


def sites_in(game: War, can_sail: bool) -> Iterator[Site]:
    blocks, foes = _blocks(game), game.forces[FREE]
    for region in PRIZES:
        if HOME[region] != FREE or region in game.captured:
            continue
        nation, besieged = SETTLEMENTS[region], region in game.sieges
        host, reserves = host_of(game, foes.get(region, ())), 0
        if region in STRONGHOLDS and not besieged:
            near = [it for it in ADJACENT[region] if it in foes and it not in STRONGHOLDS]
            helpers = sum([tally(foes[it]).strength for it in near])
            host = behind_walls(
                host._replace(regulars=host.regulars + (helpers * _HELPERS + 30) // 100)
            )
            reserves = min(4, 1 + 2 * game.reinforcements[figure_id(nation, ELITE)])
        port = "umbar" if can_sail and region == "dol-amroth" and not besieged else region
        away = distances(port)
        yield Site(
            region,
            port,
            tuple([it for it in blocks if 0 < away[it[0]] <= 3 and it[0] != region]),
            host,
            region in STRONGHOLDS,
            besieged,
            _steps_to_war(game, nation),
            reserves,
            _WARDED * is_warded(game, SHADOW, region)
            + _RIDER * strength(host) * (WHITE in foes.get(region, ())),
        )


def _steps_to_war(game: War, nation: str) -> int:
    """A Politics token takes one of them without a die."""
    steps = game.steps[nation] + (nation not in game.active)
    return steps - (steps > 0 and "politics" in game.tokens.get(FREE, ()))


def losses_in(game: War) -> Iterator[Site]:
    """The Shadow's own settlements that the Free Peoples hold, or whose siege could be broken."""
    for region in PRIZES:
        lost, ringed = region in game.captured, region in game.sieges
        if HOME[region] == SHADOW and (lost or ringed):
            away, host = distances(region), host_of(game, game.force(FREE, region))
            blocks = tuple([it for it in _blocks(game) if 0 < away[it[0]] <= 3])
            walls = lost and region in STRONGHOLDS
            held = behind_walls(host) if walls else host
            yield Site(region, region, blocks, held, walls, lost and ringed, 0, 0, 0)


def _reinforced(host: Host, more: int) -> Host:
    """With Elites, and a Regular for an odd point."""
    elites, regulars = host.elites + more // 2, host.regulars + more % 2
    return behind_walls(Host(min(regulars, MOST_BESIEGED), elites, *host[2:]))


@lru_cache(maxsize=1024)
def target_at(site: Site, cleared: tuple[str, ...], more: int) -> Target:
    blocks = tuple([it for it in site.blocks if it[0] not in cleared])
    foe = _reinforced(site.garrison, more) if more else site.garrison
    return target_of(site.region, site.port, blocks, foe, site.walls, site.besieged)
