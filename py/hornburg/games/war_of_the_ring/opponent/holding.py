"""What the Shadow stands to lose by leaving a conquest weakly held."""

from hornburg.games.war_of_the_ring.content.nations import FREE
from hornburg.games.war_of_the_ring.content.regions import SETTLEMENTS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.estimates import duel, host_of, strength
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import War

#: By its distance: the percentage chance that an army walks into an empty settlement, and that it
#: attacks one where it would win.
_WALKS, _ATTACKS = (0, 80, 30, 8), (0, 50, 12, 0)
#: The same for an army that is not yet in sight.
_EVER = 10
#: The worth of the dice that it takes to turn back and win it again.
_CITY, _STRONGHOLD = 260, 480


def avengers(game: War, site: str) -> list[tuple[int, Host]]:
    """Each army that could enter it, by its distance, with those of it who would attack."""
    found, away = [], distances(site)
    for region, force in game.forces[FREE].items():
        count = tally(force)
        if count.units and 0 < away[region] < len(_WALKS) and not game.besieged(FREE, region):
            if any(map(game.at_war, count.nations)):
                host = host_of(game, force)
                found.append((away[region], host.after(2) if region in STRONGHOLDS else host))
            elif SETTLEMENTS[site] in count.nations:
                found.append((away[region], Host(0, 0, 0, 0)))
    return found


def worth_of_holding(site: str, armies: list[tuple[int, Host]], garrison: Host) -> int:
    """Of that garrison, against having none."""
    if not strength(garrison):
        return 0
    walls = site in STRONGHOLDS
    odds = [
        _ATTACKS[away] * max(0, duel(host, garrison, 6, 6 if walls else 5).chance - 35) // 55
        for away, host in armies
        if strength(host)
    ]
    attacked = max(odds, default=0) // (3 if walls else 1)
    spared = max(0, max([_EVER, *(_WALKS[away] for away, _ in armies)]) - attacked)
    return spared * (_STRONGHOLD if walls else _CITY) // 100
