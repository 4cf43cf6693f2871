"""With four points lost, the Shadow has only this turn's dice left. It must win some back, or
reach ten points of its own, which count first.
"""

from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import WHITE
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.opponent.campaign import PRIZES
from hornburg.games.war_of_the_ring.opponent.estimates import (
    behind_walls,
    duel,
    host_against,
    host_of,
    strength,
)
from hornburg.games.war_of_the_ring.rules.actions import has_ring
from hornburg.games.war_of_the_ring.rules.board import distances, is_warded
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.state import HOME, POINTS_TO_WIN, War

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


def _chance(game: War, origin: str, site: str, orders: int) -> int:
    force, foes = game.force(SHADOW, origin), game.force(FREE, site)
    ours, theirs, walls = host_against(game, force, foes), host_of(game, foes), site in STRONGHOLDS
    spare = orders - distances(site)[origin] - (walls and strength(theirs) > 0)
    if spare < 0 or not strength(theirs):
        return 100 * (spare >= 0)
    if spare and ours.leadership < _FLOWN - 1 and WHITE not in foes:
        ours, spare = ours._replace(leadership=_FLOWN), spare - 1
    fight = duel(ours, behind_walls(theirs) if walls else theirs, 6, 6 if walls else 5, 30)
    rounds = min(fight.rounds, 1 + ours.elites + spare) if walls else fight.rounds
    return max(1, fight.chance * rounds**2 // fight.rounds**2)


def last_stand(game: War) -> Stand | None:
    """The likeliest way, unless it has ten points already."""
    excess = game.points(FREE) - POINTS_TO_WIN[FREE] + 1
    missing = POINTS_TO_WIN[SHADOW] - game.points(SHADOW)
    if excess <= 0 or missing <= 0:
        return None
    needed = {SHADOW: min(2, excess), FREE: missing}
    sites = [
        it
        for it in PRIZES
        if game.holder(it) == FREE
        and REGIONS[it].points >= needed[HOME[it]]
        and not is_warded(game, SHADOW, it)
    ]
    dice = [it for it in (*game.dice[SHADOW], game.die) if it]
    found = []
    for origin in game.armies(SHADOW):
        force = game.force(SHADOW, origin)
        if game.besieged(SHADOW, origin) or not any(map(game.at_war, tally(force).nations)):
            continue
        led = host_of(game, force).leadership > 0
        orders = sum("army" in it or (it == "character" and led) for it in dice)
        orders += has_ring(game, SHADOW) and orders < len(dice)
        found += [Stand(_chance(game, origin, it, orders), origin, it) for it in sites]
    return max((it for it in found if it.chance), default=None)
