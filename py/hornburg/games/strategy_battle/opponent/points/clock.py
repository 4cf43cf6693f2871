"""How long a points battle has to run, and how the score stands."""

from math import isqrt

from hornburg.games.strategy_battle.opponent.values import apart, power
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import OTHER, Battle
from hornburg.games.strategy_battle.rules.points import counting, scoring, secrets
from hornburg.games.strategy_battle.rules.points.battle import PointsBattle

#: Once the armies have met, so many times a model's `power` kills one such in each turn.
_KILL = 10
#: An army is on the brink with so few models to lose.
_BRINK = 3


def has_random_end(game: Battle) -> bool:
    rules = script(game)
    return isinstance(rules, PointsBattle) and rules.random_end


def to_lose(game: Battle, side: str) -> int:
    """The casualties after which the battle ends, or may."""
    key = "to-lose", side
    if key not in game._memo:
        if has_random_end(game):
            spare = counting.break_point(game, side) - counting.casualties(game, side)
        else:
            spare = counting.left(game, side) - counting.quarter(game, side)
        game._memo[key] = max(0, spare)
    return int(game._memo[key])


def turns_allowed(game: Battle) -> int:
    """Until the last turn is over, this one included."""
    return script(game).last_turn(game) - max(1, game.turn) + 1


def turns_left(game: Battle) -> int:
    """The turns that it is likely to run, this one included."""
    if "turns-left" not in game._memo:
        armies = {side: game.on_board(side) for side in OTHER}
        one, other = armies.values()
        squares = (apart(it, foe.x, foe.y) for it in one[::3] for foe in other[::3])
        closing = isqrt(min(squares, default=4000**2)) // 1100
        lasting = []
        for side, army in armies.items():
            ours, theirs = (sum(map(power, armies[it])) for it in (side, OTHER[side]))
            tenths = max(10, min(10 * theirs * len(army) // (_KILL * max(1, ours)), 3 * len(army)))
            tenths += len(army) * game.is_broken(side)
            lasting.append(closing + -(-10 * to_lose(game, side) // tenths))
        if has_random_end(game) and all(to_lose(game, it) for it in OTHER):
            lasting = [it + 1 for it in lasting]
        # The side that is losing dies ever faster.
        likely = min(lasting) - (min(lasting) + 1) // 4
        game._memo["turns-left"] = max(1, min(turns_allowed(game), likely))
    return int(game._memo["turns-left"])


def _guessed(game: Battle, side: str) -> int:
    """Tenths of a point that its secret lines are likely to be worth, whatever it has picked."""
    real, total = game.picks.get(side), 0
    able = [secrets.candidates(game, side, what) for what in range(len(real or ()))]
    for what, picks in enumerate(able):
        scores = []
        for pick in picks:
            game.picks[side] = [-1] * what + [pick]
            scores.append(
                sum(it.points for it in scoring.score(game) if it.secret and it.side == side)
            )
        # A side works for what it has picked, so the best is likelier than the rest.
        total += 5 * (max(scores) * len(scores) + sum(scores)) // len(scores) if scores else 0
    if real:
        game.picks[side] = real
    return total


def margin(game: Battle, side: str, viewer: str | None) -> int:
    """Its lead in tenths of a Victory Point, as far as the viewer can judge it."""
    points = {it: 10 * total for it, total in scoring.added(scoring.known(game, viewer)).items()}
    for it in OTHER if game.has_secrets and not game.result else ():
        points[it] += 0 if it == viewer else _guessed(game, it)
    return points[side] - points[OTHER[side]]


def is_on_the_brink(game: Battle, side: str) -> bool:
    return 0 < to_lose(game, side) <= _BRINK and turns_allowed(game) > 1


def is_ahead(game: Battle, side: str) -> bool:
    key = "ahead", side
    if key not in game._memo:
        game._memo[key] = margin(game, side, side) > 0
    return bool(game._memo[key])
