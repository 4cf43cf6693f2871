"""How a fight can end, worked out exactly, for the preview and for the computer."""

from collections.abc import Callable
from typing import NamedTuple

from hornburg.games.helms_deep_board.rules.fighting import DAMAGE
from hornburg.games.helms_deep_board.rules.mission import SKULL
from hornburg.games.helms_deep_board.rules.position import Position

#: A chance of one. It divides by six for more rolls than nearly any fight has.
CERTAIN = 6**10

Aim = Callable[[Position, int, list[int]], int]


class Odds(NamedTuple):
    """In per cent. A Leader's fight can both hurt an enemy and get the Leader hurt."""

    defeats: int
    wounds: int
    hurt: int
    falls: int


def weakest(position: Position, fighter: int, foes: list[int]) -> int:
    return min(foes, key=position.health.__getitem__)


def endings(
    start: Position, fighter: int, lucky: bool = False, aim: Aim = weakest
) -> list[tuple[int, Position]]:
    """Each position that a fight can leave, with its chance. Any Advance! step is declined."""
    blows = start.board.blows
    ended = []
    going = [(CERTAIN, start)]
    if lucky and start.foes_beside(fighter):
        return _lucky_endings(start, fighter, aim)
    while going:
        merged: dict[tuple[int, ...], tuple[int, Position]] = {}
        for chance, position in going:
            foes = position.foes_beside(fighter) if position.health[fighter] else []
            if not foes:
                ended.append((chance, position))
                continue
            foe = foes[0] if len(foes) == 1 else aim(position, fighter, foes)
            for blow, faces in blows.items():
                if faces:
                    after, over = _after(position, fighter, foe, blow)
                    share = chance * faces // 6
                    if over:
                        ended.append((share, after))
                        continue
                    key = (*after.at, *after.health)
                    merged[key] = (share + merged.get(key, (0,))[0], after)
        going = list(merged.values())
    return _merged(ended)


def _lucky_endings(start: Position, fighter: int, aim: Aim) -> list[tuple[int, Position]]:
    """As `endings`, while the handicap has a Skull left to excuse."""
    foes = start.foes_beside(fighter)
    foe = aim(start, fighter, foes)
    ended = []
    for blow, faces in start.board.blows.items():
        after, over = (start, False) if blow == SKULL else _after(start, fighter, foe, blow)
        rest = [(CERTAIN, after)] if over else endings(after, fighter, blow != SKULL, aim)
        ended += [(chance * faces // 6, position) for chance, position in rest if faces]
    return _merged(ended)


def _after(position: Position, fighter: int, foe: int, blow: str) -> tuple[Position, bool]:
    """The position after one roll, and whether that ended the game."""
    after = position.copy()
    victim, striker = (fighter, foe) if blow == SKULL else (foe, fighter)
    after.blow(victim, DAMAGE.get(blow, 1), striker)
    fell = not after.health[victim] and after.kinds[victim].leader
    return after, fell and after.leaderless() is not None


def _merged(ended: list[tuple[int, Position]]) -> list[tuple[int, Position]]:
    merged: dict[tuple[int, ...], tuple[int, Position]] = {}
    for chance, position in ended:
        key = (*position.at, *position.health)
        merged[key] = (chance + merged.get(key, (0,))[0], position)
    return list(merged.values())


def fight_odds(position: Position, fighter: int, space: int, lucky: bool = False) -> Odds:
    """The odds of a fight from that space, taking on the weakest enemy first."""
    start = position.copy()
    start.put(fighter, space)
    totals = [0, 0, 0, 0]
    for chance, end in endings(start, fighter, lucky):
        losers = [it for it, left in enumerate(end.health) if left < start.health[it]]
        foes = [it for it in losers if it != fighter]
        outcomes = (
            any(not end.health[it] for it in foes),
            bool(foes),
            fighter in losers,
            not end.health[fighter],
        )
        totals = [total + chance * it for total, it in zip(totals, outcomes, strict=True)]
    return Odds(*map(percent, totals))


def hit_chance(position: Position, lucky: bool = False) -> int:
    """The chance that an arrow is on target."""
    skulls = position.board.blows[SKULL]
    return CERTAIN - CERTAIN * skulls * (skulls if lucky else 6) // 36


def percent(chance: int) -> int:
    """Rounded, but never to 0 for something that can happen."""
    return max((200 * chance + CERTAIN) // (2 * CERTAIN), chance > 0)
