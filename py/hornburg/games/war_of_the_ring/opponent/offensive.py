"""What a Free Peoples conquest is worth: to them to pursue, and to the Shadow to prevent."""

from functools import lru_cache

from hornburg.games.war_of_the_ring.content.nations import FREE, NATIONS_OF
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.campaign import Objective, Plan
from hornburg.games.war_of_the_ring.opponent.estimates import strength
from hornburg.games.war_of_the_ring.opponent.raids import (
    SITES,
    Raids,
    chance_of_conquest,
    chance_of_fall,
)
from hornburg.games.war_of_the_ring.opponent.style import Style
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import War

_NOBODY = Host(0, 0, 0, 0)
#: Below this, a die is better spent on anything else.
_LEAST_PRIORITY = 25
#: What it adds that a conquest is likelier than the Ring's success.
_THE_BETTER_HOPE = 180
#: The worth of any guard at all in a Stronghold that so many tenths of dice would walk into.
_SENTRY, _WALKING = 70, 42
#: And in any other, and in those that the enemy lives beside.
_WATCHMAN = 50
_OUTPOSTS = {"orthanc": 160, "moria": 100, "dol-guldur": 100, "mount-gundabad": 70}


def has_taken_the_field(game: War) -> bool:
    """Whether an army At War is abroad near a Shadow Stronghold. A lone Elite may be a decoy."""
    return bool(game.points(FREE)) or any(
        REGIONS[region].nation not in NATIONS_OF[FREE]
        and region != "osgiliath"
        and tally(force).strength > 2
        and any(distances(region)[it] <= 3 for it in SITES if it in STRONGHOLDS)
        and any(map(game.at_war, tally(force).nations))
        for region, force in game.forces[FREE].items()
    )


def with_offensive(plan: Plan, game: War, raids: Raids, style: Style, hope: int) -> Plan:
    """The plan, with orders for the cheapest conquest. `hope` is the Ring's chance in percent."""
    gain = chance_of_conquest(raids.dice - 10) - chance_of_conquest(raids.dice)
    priority = gain * (100 - hope) * style.zeal // 10_000 + max(
        style.bent, 5 * (style.despair - hope)
    )
    if chance_of_conquest(raids.dice) > 10 * hope:
        priority += _THE_BETTER_HOPE
    if priority < _LEAST_PRIORITY:
        return plan
    objectives, orders = list(plan.objectives), dict(plan.orders)
    for raid in raids.conquest:
        need = strength(raid.raider.host) + raid.short
        objectives.append(Objective(raid.site, need, raid.short, priority, raids.road(raid.site)))
        for region in (raid.raider.region, *raid.raider.joiners):
            outranked = region in orders and orders[region].priority >= priority
            if game.units(FREE, region) and not outranked:
                orders[region] = objectives[-1]
    return Plan(tuple(objectives), orders)


def sentry_in(site: str) -> int:
    """The worth of any guard at all in a settlement of the Shadow's, with nobody in sight."""
    return _OUTPOSTS.get(site, _WATCHMAN * (site in STRONGHOLDS))


@lru_cache(maxsize=2048)
def worth_of_watch(raids: Raids, site: str, garrison: Host, watch: int, extra_die: int) -> int:
    """Of that garrison in one of the Shadow's own settlements, against having none.

    `extra_die` is the worth of Saruman's, if he would fall with it.
    """
    last = REGIONS[site].points >= raids.missing
    rest = 0 if last else raids.beside(site)
    worth = (220 if site in STRONGHOLDS else 60) + extra_die

    def danger(host: Host) -> int:
        dice = raids.against(site, host)
        return (
            chance_of_conquest(dice + rest) * (10 if last else 5) // 2
            + chance_of_fall(dice) * worth // 1000
        )

    if not strength(garrison):
        return 0
    # Where the enemy is two moves off, there may be no time to muster.
    sentry = sentry_in(site)
    if site in STRONGHOLDS and raids.against(site, _NOBODY) <= _WALKING:
        sentry = max(sentry, _SENTRY)
    if (unguarded := danger(_NOBODY)) < 15:
        return sentry
    return (unguarded - danger(garrison)) * watch // 100 + sentry
