"""Exact odds, before Might, Fate and other saves."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import hooks
from hornburg.games.strategy_battle.rules.core.blows import MOUNT, RIDER, Blow, wound_needs
from hornburg.games.strategy_battle.rules.core.dice import rerolls
from hornburg.games.strategy_battle.rules.core.models import (
    active,
    is_siege_target,
    locked_with,
    mount_has,
    passenger,
    stays_up,
)
from hornburg.games.strategy_battle.rules.core.state import (
    BOARD,
    NOBODY,
    OTHER,
    Battle,
    Fight,
    Model,
)
from hornburg.games.strategy_battle.rules.core.traits import (
    SURE_FOOTED,
    SWARM,
    WEAPONS,
    WOUNDS_AGAIN,
)
from hornburg.games.strategy_battle.rules.fight import backing, combat, fighting, pairing
from hornburg.games.strategy_battle.rules.ground.sight import lit
from hornburg.games.strategy_battle.rules.shoot import ballista, shots
from hornburg.kernel import D6

NEVER, HALF, SURE = Fraction(0), Fraction(1, 2), Fraction(1)


class ShotOdds(NamedTuple):
    #: The score to hit, and the number of in-the-way rolls, that for a Combat included.
    need: int
    in_the_way: int
    #: The chance that the shot reaches the target, that it wounds it, and that it wounds its mount.
    hit: Fraction
    wound: Fraction
    mount: Fraction


class SideOdds(NamedTuple):
    dice: int
    fight_value: int
    banner: bool
    win: Fraction
    #: The enemy whom it would strike first, and whether that one would be Trapped.
    target: int
    trapped: bool
    #: The chance of winning and then wounding that enemy, and of taking all his Wounds.
    wound: Fraction
    kill: Fraction


@cache
def passes(need: int, again: bool = False) -> Fraction:
    once = Fraction(min(6, max(0, 7 - need)), 6)
    return once + (1 - once) * once if again else once


def _faces(blow: Blow, need: int) -> dict[int, Fraction]:
    """The chance of each natural score on a die To Wound, after its re-roll."""
    again = Fraction(sum(blow.rerolls(it, need) for it in D6), 36)
    return {it: again + Fraction(not blow.rerolls(it, need), 6) for it in D6}


@cache
def wounds(blow: Blow) -> Fraction:
    chance = SURE if blow.need else NEVER
    for need in filter(None, (blow.need, blow.second)):
        chance *= sum(odds for it, odds in _faces(blow, need).items() if blow.wounds(it, need))
    return chance


def shot(game: Battle, shooter: Model, target: Model, weapon_id: str, mode: str = "") -> ShotOdds:
    line, weapon = shots.line_of_fire(game, shooter, target, mode), WEAPONS[weapon_id]
    need = shots.to_hit(game, shooter, target, weapon, mode)
    if isinstance(line, str):
        return ShotOdds(need, 0, NEVER, NEVER, NEVER)
    count = len(line.obstructions) + (line.friend != NOBODY)
    aim = shots.aim_of(game, shooter, weapon)
    past = passes(4, aim.rerolls_way)
    hit = passes(need, aim.rerolls or aim.rerolls_hit) * past**count
    rider, mount = SURE, NEVER
    if target.mount and not shots.picks_part(game, shooter):
        rider, mount = past * (HALF if passenger(game, target) else 1), 1 - past
        mount *= wounds(shots.blow(game, shooter, target, MOUNT, weapon))
    rider *= wounds(shots.blow(game, shooter, target, RIDER, weapon))
    return ShotOdds(need, count, hit, hit * rider, hit * mount)


def bolt(game: Battle, engine: Model, target: Model) -> ShotOdds:
    """The ballista's shot, if the enemy scatters it off this target whenever he may."""
    need, ahead = ballista.to_hit(game, engine, target), ballista.obstructions(game, engine, target)
    # A 1 that is rolled again makes every other face a sixth more likely.
    keen = Fraction(7, 6) if rerolls(game, engine, "engine") else SURE
    hit = passes(need) * keen * HALF ** len(ahead)
    dark = game.setting.night and not lit(game, target)
    if not is_siege_target(target):
        elsewhere = len(ballista.strays(game, target.side, engine.id, target.id, False)) > 1
        hit *= Fraction(1 if elsewhere else 5, 6) * keen
    chances = [
        wounds(Blow(*wound_needs(9, it.defence), int(dark))) if it else NEVER
        for it in (target.unit, target.steed)
    ]
    return ShotOdds(need, len(ahead), hit, hit * chances[0], hit * chances[1])


#: What a die scores on each face, after their sum. It is empty for no die.
_Faces = tuple[int, ...]


class _Roll(NamedTuple):
    """A side's dice, as far as they matter to the duel."""

    top: int = 0
    #: Of those that a banner may roll again: the one that alone holds the best score, if it is the
    #: likeliest to do well; and the likeliest of the others.
    sole: _Faces = ()
    spare: _Faces = ()

    def plus(self, score: int, faces: _Faces) -> "_Roll":
        top, sole, spare = self
        if score > top:
            sole, spare = faces, max(spare, sole)
        elif score == top:
            sole, spare = (), max(spare, sole, faces)
        else:
            spare = max(spare, faces)
        return _Roll(max(top, score), sole if sole > spare else (), spare)


def _rolls(game: Battle, fight: Fight, side: str) -> tuple[dict[_Roll, int], int]:
    """How many of all the ways that a side's dice can fall give each result; and their number."""
    ways, total, bannered = {_Roll(): 1}, 1, combat.bannered(game, fight, side)
    for model in combat.rollers(game, fight, side):
        scores = [combat.score(game, fight, model, it) for it in D6]
        faces = (sum(scores), *scores) if model.id in bannered else ()
        falls = [(it, faces) for it in scores]
        if combat.rerolls_ones(game, model):
            # No die is rolled a third time.
            falls = [*falls[1:] * 6, *((it, ()) for it in scores)]
        counted = Counter(falls)
        for _ in range(combat.dice(game, fight, model)):
            after: dict[_Roll, int] = defaultdict(int)
            for roll, number in ways.items():
                for fall, times in counted.items():
                    after[roll.plus(*fall)] += number * times
            ways, total = after, total * len(falls)
    return ways, total


def _duel(game: Battle, fight: Fight) -> Fraction:
    """Good's chance. A banner is used when behind, and in a tie if there is a die to spare."""
    tie = combat.tie_goes_to(game, fight)
    # Chances are whole numbers out of this: a die for each banner, and one for a tie.
    sure = 6**3
    on_tie = int(sure * passes(tie)) if isinstance(tie, int) else sure * (tie == GOOD)

    def settle(rolls: dict[str, _Roll]) -> int:
        lead = rolls[GOOD].top - rolls[EVIL].top
        chance = sure if lead > 0 else 0 if lead else on_tie
        for side in (OTHER[game.priority], game.priority):
            top, sole, spare = rolls[side]
            faces = max(sole, spare) if top == 1 or chance in (0, sure) else spare
            if faces and chance != sure * (side == GOOD):
                after = (rolls | {side: _Roll(max(top, it))} for it in faces[1:])
                return sum(map(settle, after)) // 6
        return chance

    (good, good_ways), (evil, evil_ways) = (_rolls(game, fight, it) for it in (GOOD, EVIL))
    pairs = product(good.items(), evil.items())
    total = sum(n * m * settle({GOOD: a, EVIL: b}) for (a, n), (b, m) in pairs)
    return Fraction(total, sure * good_ways * evil_ways)


def duel(game: Battle, fight: Fight) -> Fraction:
    """The chance that Good wins, over every roll of any Heroic Strike still to come."""
    heroes = [it for it in fight.fighters if (it, "strike") in game.heroics]
    keys = [it for it in heroes if it not in game.heroic_strikes]
    if not keys:
        return _duel(game, fight)
    trial, total = game.copy(), NEVER
    for bonuses in product((1, 2, 3), repeat=len(keys)):
        trial.heroic_strikes |= dict(zip(keys, bonuses, strict=True))
        total += _duel(trial, fight)
    return total * Fraction(1, 3) ** len(keys)


def _add(one: list[Fraction], other: list[Fraction]) -> list[Fraction]:
    """The chances of each total of two independent counts."""
    total = [NEVER] * (len(one) + len(other) - 1)
    for (a, p), (b, q) in product(enumerate(one), enumerate(other)):
        total[a + b] += p * q
    return total


def _damage(game: Battle, fight: Fight, side: str, target: Model, trapped: bool) -> list[Fraction]:
    """The chance of each number of Wounds, if every Strike is made at the target."""
    total = [SURE]
    for model in combat.rollers(game, fight, side):
        if not combat.may_strike(game, fight, model):
            continue
        blow = combat.blow(game, fight, model, target, RIDER, trapped)
        each = wounds(blow)
        die = [1 - each, each]
        if active(model, WOUNDS_AGAIN) and blow.need:
            six = _faces(blow, blow.need)[6]
            own = wounds(blow._replace(need=blow.second, second=0)) if blow.second else SURE
            both = six * own * each
            die = [1 - each - six * (1 - own) * each, each - both + six * (1 - own) * each, both]
        strike = _add(die, die) if trapped else die
        if fight.attacker != NOBODY and game.models[fight.attacker].side == side:
            strike = [it / 2 + HALF * (not index) for index, it in enumerate(strike)]
        for _ in range(combat.attacks(game, fight, model)):
            total = _add(total, strike)
    return total


def _trapped(
    game: Battle, fight: Fight, side: str, target: Model, cornered: dict[int, bool]
) -> Fraction:
    winners = combat.friends(game, fight, side)
    if target.radius > 300 or SWARM in target.has:
        return NEVER
    if combat.is_trapped(game, fight, target):
        return SURE
    if fight.attacker == NOBODY and target.where == BOARD:
        if target.id not in cornered:
            cornered[target.id] = not backing.ways_back(game, target, winners)
        if cornered[target.id]:
            return SURE
    if any(it.radius > 300 for it in winners):
        return Fraction(5, 6) if mount_has(target, SURE_FOOTED) else SURE
    if any(it.id in fight.charging for it in winners):
        return Fraction(not stays_up(game, target))
    if len(combat.rollers(game, fight, side)) > 1:
        return NEVER
    rules = hooks.TRIP_ODDS.about(game, winners[0])
    return max((rule(game, fight, winners[0], target) for rule in rules), default=NEVER)


def outcome(game: Battle, fight: Fight, cornered: dict[int, bool]) -> dict[str, SideOdds]:
    """`cornered` remembers who cannot back away, between the stances of one Combat."""
    good, found = duel(game, fight), {}
    for side, win in ((GOOD, good), (EVIL, 1 - good)):
        ours = combat.rollers(game, fight, side)
        foes = combat.enemies(game, fight, side)
        target = min(foes, key=lambda it: combat.toughness(game, fight, ours[0], it, RIDER))
        trapped, wound, kill = _trapped(game, fight, side, target, cornered), NEVER, NEVER
        for case, chance in ((True, trapped), (False, 1 - trapped)):
            damage = _damage(game, fight, side, target, case) if chance else []
            wound += win * chance * sum(damage[1:])
            kill += win * chance * sum(damage[target.wounds :])
        found[side] = SideOdds(
            sum(combat.dice(game, fight, it) for it in ours),
            max(combat.fight_value(game, fight, it) for it in ours),
            bool(combat.bannered(game, fight, side)),
            *(win, target.id, trapped == 1, wound, kill),
        )
    return found


def foresee(game: Battle, model_id: int) -> tuple[Battle, Fight]:
    """A model's Combat as it would be with the default pairing and supports, and a game with it."""
    if game.fight and model_id in (*game.fight.fighters, *game.fight.supports):
        fight = game.fight.copy()
    else:
        group = locked_with(game, game.models[model_id])
        if pairing.cuts(game, game.priority, group):
            game = game.copy()
        while cuts := pairing.cuts(game, game.priority, group):
            pairing.part(game, *cuts[0][1:])
            group = locked_with(game, game.models[model_id])
        fight = combat.muster(game, group)
    if not fight.dice:
        support(game, fight)
    return game, fight


def support(game: Battle, fight: Fight) -> None:
    """Give each model in a Combat its default support, if it has none."""
    file = [*fight.fighters, *fight.supports]
    for front in file:
        for spear in fighting.offers_support(game, fight, game.models[front])[:1]:
            fight.supports[spear.id] = front
            file.append(spear.id)
