"""Quick estimates of fights, by average hits. Hits and losses are in hundredths."""

from functools import cache, lru_cache
from typing import NamedTuple

from hornburg.games.war_of_the_ring.content.figures import (
    ELITE,
    FIGURES,
    NAZGUL,
    UNITS,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.rules.forces import Force, tally
from hornburg.games.war_of_the_ring.rules.groups import elite_leaders
from hornburg.games.war_of_the_ring.rules.odds import CERTAIN, Host, mean, successes
from hornburg.games.war_of_the_ring.rules.state import MOST_BESIEGED, MOST_DICE, War


@lru_cache(maxsize=4096)
def _host(force: Force, elite_leadership: int) -> Host:
    count = tally(force)
    led = min(MOST_DICE, count.leadership + elite_leadership)
    return Host(count.units - count.elites, count.elites, led, count.captains)


def host_of(game: War, force: Force) -> Host:
    return _host(force, elite_leaders(game, force))


def host_against(game: War, force: Force, foes: Force) -> Host:
    """The White Rider takes all Leadership from the Nazgûl."""
    if WHITE in foes:
        force = tuple([it for it in force if it not in (NAZGUL, WITCH_KING)])
    return host_of(game, force)


def strength(host: Host) -> int:
    return host.regulars + 2 * host.elites


def behind_walls(host: Host) -> Host:
    """The five best units."""
    elites = min(host.elites, MOST_BESIEGED)
    return Host(min(host.regulars, MOST_BESIEGED - elites), elites, *host[2:])


@cache
def rate(dice: int, needs: int, again: int, again_needs: int) -> int:
    return mean(successes(dice, needs, min(dice, again), again_needs)) * 100 // CERTAIN


def punch(host: Host, needs: int, left: int = 99) -> int:
    """Its hits in a round, once it is down to this strength."""
    dice = min(MOST_DICE, min(left, host.regulars + host.elites) + host.captains)
    return rate(dice, needs, host.leadership, needs)


class Forecast(NamedTuple):
    #: The attacker's, as a percentage.
    chance: int
    lost: int
    dealt: int
    rounds: int


@lru_cache(maxsize=8192)
def duel(attacker: Host, defender: Host, first: int, later: int, edge: int = 0) -> Forecast:
    """A fight to the end, in which the attacker needs `first` in round 1 and `later` after it.

    `edge` is the percentage that his combat cards add to his hits. The best help the defender too.
    """
    ours, theirs = start = strength(attacker) * 100, strength(defender) * 100
    rounds = 0
    while ours > 30 and theirs > 30:
        dealt = (
            punch(attacker, later if rounds else first, (ours + 69) // 100) * (100 + edge) // 100
        )
        ours -= punch(defender, 5, (theirs + 69) // 100) * (400 + edge) // 400
        theirs -= dealt
        rounds += 1
    ours, theirs = max(0, ours), max(0, theirs)
    chance = 48 + 90 * (ours - theirs) // max(1, sum(start))
    return Forecast(max(2, min(98, chance)), start[0] - ours, start[1] - theirs, rounds)


@lru_cache(maxsize=1024)
def weakest_first(force: Force) -> Force:
    return tuple(
        sorted((it for it in force if it in UNITS), key=lambda it: FIGURES[it].kind == ELITE)
    )


def chance_of_ents(power: int, cards: int) -> int:
    """The percentage chance that so many cards of Ents destroy an army of that strength."""
    return (100, 87, 50, 12, 0)[min(4, (power + cards - 1) // cards)]
