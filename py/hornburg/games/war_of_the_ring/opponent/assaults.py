"""What a fight costs the Shadow, from the odds of every round. Costs are hundredths of a die."""

from functools import cache, lru_cache
from math import comb, sqrt
from typing import NamedTuple

from hornburg.games.war_of_the_ring.opponent.estimates import strength
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.state import MOST_DICE, MOST_UNITS

ORDER = 100
#: Flying Nazgûl in, and the Leadership that it brings.
_FLIGHT, _FLOWN = 70, 4
#: What a failure costs: another army, and more for each point of the garrison that still stands.
_FAILURE, _STANDING = 420, 110
#: The percentage of dice that hit, the usual combat cards included: at a siege, in the field, and
#: for the defender.
_STORMING, _CHARGING, _DEFENDING = 26, 31, 47
_MOST_STRENGTH = 18


def _rolled(dice: int, percent: int) -> list[float]:
    return [
        comb(dice, it) * percent**it * (100 - percent) ** (dice - it) / 100**dice
        for it in range(dice + 1)
    ]


@cache
def _hits(dice: int, leadership: int, percent: int) -> list[tuple[int, float]]:
    shares = [0.0] * (dice + 1)
    for first, share in enumerate(_rolled(dice, percent)):
        for second, more in enumerate(_rolled(min(leadership, dice - first), percent)):
            shares[first + second] += share * more
    return [it for it in enumerate(shares) if it[1] > 0.004]


class _Odds(NamedTuple):
    win: float
    rounds: float
    #: The strength that each side should have left.
    left: float
    standing: float


@lru_cache(maxsize=32_768)
def _odds(power: int, dice: int, leadership: int, foe: Host, percent: int) -> _Odds:
    if power <= 0 or not strength(foe):
        return _Odds(float(power > 0), 0, power, strength(foe))
    theirs = min(MOST_DICE, foe.regulars + foe.elites + foe.captains)
    taken = _hits(theirs, min(theirs, foe.leadership), _DEFENDING)
    win = rounds = left = standing = whole = idle = 0.0
    for dealt, share in _hits(dice, leadership, percent):
        hurt = foe.after(dealt)
        for lost, more in taken:
            if not (dealt or lost):
                idle = share * more
                continue
            rest, weight = max(0, power - lost), share * more
            after = _odds(rest, min(dice, rest), min(leadership, rest), hurt, percent)
            whole += weight
            win += weight * after.win
            rounds += weight * after.rounds
            left += weight * after.left
            standing += weight * after.standing
    return _Odds(win / whole, (rounds + whole + idle) / whole, left / whole, standing / whole)


class Fight(NamedTuple):
    #: Beyond the order that brings the army to the place.
    cost: int
    #: The percentage chance of winning, and the tenths of strength that should be left.
    chance: int
    left: int
    elites: int
    leadership: int


@lru_cache(maxsize=16_384)
def fight(regulars: int, elites: int, leadership: int, foe: Host, walls: bool) -> Fight:
    """By that army as it stands. Units beyond a full army follow it, and count for half."""
    power = regulars + 2 * elites - (max(0, regulars + elites - MOST_UNITS) + 1) // 2
    if power and not strength(foe):
        return Fight(0, 100, 10 * power, elites, leadership)
    power, dice = min(_MOST_STRENGTH, power), min(MOST_DICE, regulars + elites)

    def priced(spent: int) -> tuple[float, _Odds]:
        rest = power - spent
        percent = _STORMING if walls else _CHARGING
        odds = _odds(rest, min(dice, rest), min(dice, rest, leadership), foe, percent)
        orders = odds.rounds if walls else 0
        return ORDER * orders + _FAILURE * (1 - odds.win) + _STANDING * odds.standing, odds

    (cost, odds), prolonged = priced(0), 0.0
    if walls and elites and odds.rounds > 1:
        # An Elite's step pays for a further round in place of a die, if there is one to pay for.
        more = odds.rounds - 1
        steps = elites * more / sqrt(elites * elites + more * more)
        whole, part = divmod(steps * 0.8, 1)
        worn = priced(int(whole))[0] * (1 - part) + priced(int(whole) + 1)[0] * part
        if worn - ORDER * steps < cost:
            cost, prolonged = worn - ORDER * steps, steps
    left = max(0, int(10 * (odds.left - prolonged * odds.win)))
    elites = min(left // 30, int(elites - prolonged + 0.3))
    return Fight(int(cost), int(100 * odds.win), left, elites, leadership)


@lru_cache(maxsize=16_384)
def led_fight(regulars: int, elites: int, leadership: int, foe: Host, walls: bool) -> Fight:
    """The same, with Nazgûl flown in first if they are worth their die."""
    plain = fight(regulars, elites, leadership, foe, walls)
    if not walls or leadership >= _FLOWN:
        return plain
    led = fight(regulars, elites, _FLOWN, foe, walls)
    return min(plain, led._replace(cost=led.cost + _FLIGHT))


def worth_of_hits(besiegers: Host, garrison: Host) -> tuple[int, int]:
    """What one hit on the garrison saves the Shadow, and what one on the besiegers costs it."""
    hits = min(2, strength(garrison))
    now = fight(*besiegers[:3], garrison, True).cost
    sooner = now - fight(*besiegers[:3], garrison.after(hits), True).cost
    later = fight(*besiegers.after(2, True)[:3], garrison, True).cost - now
    return max(60, min(220, sooner // hits)), 15 + max(0, min(120, later // 2))
