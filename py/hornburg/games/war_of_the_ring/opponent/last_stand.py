"""With four points lost, the Shadow has only this turn's dice in which to win some back."""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.estimates import behind_walls, duel, host_of, strength
from hornburg.games.war_of_the_ring.opponent.raids import SITES
from hornburg.games.war_of_the_ring.rules.actions import has_ring
from hornburg.games.war_of_the_ring.rules.board import distances
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import POINTS_TO_WIN, War

#: The worth of a step of it, and the Leadership that a die to spare can fly in.
_STEP, _FLOWN = 1200, 4


class Stand(NamedTuple):
    #: As a percentage.
    chance: int
    origin: str
    site: str

    def worth(self, origin: str, target: str) -> int:
        """Of that army's move or attack."""
        away = distances(self.site)
        return _STEP * (origin == self.origin and away[target] < max(1, away[origin]))


def _chance(ours: Host, theirs: Host, walls: bool, spare: int) -> int:
    if not strength(theirs):
        return 100
    if spare and ours.leadership < _FLOWN - 1:
        ours, spare = ours._replace(leadership=_FLOWN), spare - 1
    fight = duel(ours, behind_walls(theirs) if walls else theirs, 6, 6 if walls else 5, 30)
    rounds = min(fight.rounds, 1 + ours.elites + spare) if walls else fight.rounds
    return fight.chance * rounds**2 // fight.rounds**2


def last_stand(game: War) -> Stand | None:
    """The likeliest way, unless ten points of its own would win first."""
    excess = game.points(FREE) - POINTS_TO_WIN[FREE] + 1
    if excess <= 0 or game.points(SHADOW) >= POINTS_TO_WIN[SHADOW]:
        return None
    dice = [it for it in (*game.dice[SHADOW], game.die) if it]
    found = []
    for origin in game.armies(SHADOW):
        force = game.force(SHADOW, origin)
        if game.besieged(SHADOW, origin) or not any(map(game.at_war, tally(force).nations)):
            continue
        ours = host_of(game, force)
        orders = sum("army" in it or (it == "character" and ours.leadership > 0) for it in dice)
        orders += has_ring(game, SHADOW) and orders < len(dice)
        for site in SITES:
            if site in game.captured and REGIONS[site].points >= min(2, excess):
                theirs, walls = host_of(game, game.force(FREE, site)), site in STRONGHOLDS
                spare = orders - distances(site)[origin] - (walls and strength(theirs) > 0)
                if spare >= 0:
                    found.append(Stand(_chance(ours, theirs, walls, spare), origin, site))
    return max(found, default=None)
