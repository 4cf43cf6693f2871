"""Victory Points: the lines that scenarios share, and the score as each seat may know it."""

from collections.abc import Callable, Iterable

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.script import Line, script
from hornburg.games.strategy_battle.rules.core.state import OTHER, SLAIN, Battle, Model
from hornburg.games.strategy_battle.rules.points import counting

#: A side's points on one line, and why.
Tally = tuple[int, str]


def score(game: Battle) -> list[Line]:
    """Every line, with both sides' secrets."""
    return script(game).lines(game)


def known(game: Battle, seat: str | None) -> list[Line]:
    """The lines that a seat may know. With None: those that everyone knows."""
    return [it for it in score(game) if not it.secret or it.side == seat or game.result]


def added(lines: Iterable[Line]) -> dict[str, int]:
    found = {GOOD: 0, EVIL: 0}
    for it in lines:
        found[it.side] += it.points
    return found


def totals(game: Battle) -> dict[str, int]:
    return added(score(game))


def line(title: str, most: int, judge: Callable[[str], Tally], secret: bool = False) -> list[Line]:
    tallies = {side: judge(side) for side in (GOOD, EVIL)}
    return [Line(title, side, it[0], most, it[1], secret) for side, it in tallies.items()]


def best(*steps: tuple[object, int]) -> int:
    """Only the best step that is reached counts."""
    return max((points for reached, points in steps if reached), default=0)


def health(model: Model) -> str:
    if model.where == SLAIN:
        return f"{model.name} is a casualty"
    if not model.hurt:
        return f"{model.name} is unhurt"
    return f"{model.name} has {model.wounds} Wound{'s' * (model.wounds > 1)} left"


def general(game: Battle, wounded: int, dead: int, last_wound: int = 0) -> list[Line]:
    def judge(side: str) -> Tally:
        foe = game.general(OTHER[side])
        if not foe:
            return 0, "The enemy has none"
        failing = foe.hurt and foe.wounds == 1
        points = best((foe.hurt, wounded), (failing, last_wound), (foe.where == SLAIN, dead))
        return points, health(foe)

    return line("Enemy General", dead, judge)


def broken(game: Battle, both: int, alone: int) -> list[Line]:
    """An army that passes its Break Point in the last turn counts as Broken."""
    breaking = {it: counting.is_breaking(game, it) for it in OTHER}

    def judge(side: str) -> Tally:
        foe = OTHER[side]
        points = best((breaking[foe], both), (breaking[foe] and not breaking[side], alone))
        more = counting.break_point(game, foe) - counting.casualties(game, foe)
        if not breaking[foe]:
            return points, f"{more} more to slay"
        return points, "Both are Broken" if breaking[side] else "Broken"

    return line("Enemy Broken", alone, judge)


def no_enemy_banner(game: Battle) -> list[Line]:
    def judge(side: str) -> Tally:
        theirs = counting.banners(game, OTHER[side])
        return 2 * (not theirs), f"{theirs or 'None'} left"

    return line("No enemy banner", 2, judge)


def own_banner(game: Battle) -> list[Line]:
    def judge(side: str) -> Tally:
        ours, theirs = (counting.banners(game, it) for it in (side, OTHER[side]))
        return best((ours, 1), (ours > theirs, 2)), f"{ours} against {theirs}"

    return line("Own banners", 2, judge)


def contest(
    title: str, most: int, count: Callable[[str], int], points: Callable[[int, int], int]
) -> list[Line]:
    """`points` is given a side's count and the enemy's, and is asked only if it is higher."""
    counts = {it: count(it) for it in OTHER}

    def judge(side: str) -> Tally:
        ours, theirs = counts[side], counts[OTHER[side]]
        return points(ours, theirs) if ours > theirs else 0, f"{ours} against {theirs}"

    return line(title, most, judge)
