"""What each side notes in secret: a Hero to protect, a Hero to kill, and terrain to take.

Whom a side may pick is public and never changes, so a redeal can pick again at any time.
"""

from typing import Literal, NamedTuple

from hornburg.games.strategy_battle.content.terrain import Piece
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import holds
from hornburg.games.strategy_battle.rules.core.state import NOBODY, OTHER, Battle
from hornburg.games.strategy_battle.rules.points import markers, zones
from hornburg.games.strategy_battle.tables import landmarks
from hornburg.kernel import Step, question, step

#: Their places in `Battle.picks`.
PROTECT, KILL, TAKE = range(3)


@event("hero-picked")
class HeroPicked(NamedTuple):
    """`what` is `protect` or `kill`."""

    side: str
    what: str
    hero: int


@event("terrain-picked")
class TerrainPicked(NamedTuple):
    side: str
    kind: str
    where: str


@event("picks-noted")
class PicksNoted(NamedTuple):
    side: str


def _heroes(game: Battle, side: str) -> list[int]:
    """Not the General, unless there is no other."""
    heroes = [it for it in game.army(side) if it.unit.hero and armies.is_pickable(it)]
    general = game.general(side)
    return [it.id for it in heroes if it is not general] or [it.id for it in heroes]


def _is_wholly_in(game: Battle, piece: Piece, side: str) -> bool:
    """What hangs over the table's edge does not matter."""
    (width, depth), (west, north, east, south) = game.setting.size, piece.shape.bounds
    corners = (max(0, west), max(0, north)), (min(width, east), min(depth, south))
    return all(holds(zones.half_of(game, side), *it, 0) for it in corners)


def candidates(game: Battle, side: str, what: int) -> list[int]:
    """Models' ids, or places in the scenario's pieces."""
    if what != TAKE:
        return _heroes(game, side if what == PROTECT else OTHER[side])
    pieces = game.setting.pieces
    return [it for it in landmarks(pieces) if _is_wholly_in(game, pieces[it], OTHER[side])]


def picked(game: Battle, side: str, what: int) -> int:
    """NOBODY until it is picked, or if there was nothing to pick."""
    picks = game.picks.get(side, ())
    return picks[what] if what < len(picks) else NOBODY


def piece_name(game: Battle, index: int) -> str:
    """Those of one kind that lie the same way are numbered."""
    pieces = game.setting.pieces

    def plain(it: int) -> str:
        return f"{markers.where(game, pieces[it].shape.centre)} {pieces[it].kind.replace('-', ' ')}"

    twins = [it for it in landmarks(pieces) if plain(it) == plain(index)]
    return f"the {plain(index)}" + f" ({twins.index(index) + 1})" * (len(twins) > 1)


def tell(game: Battle, side: str, what: int, to: tuple[str, ...] | None) -> None:
    pick, say = picked(game, side, what), game.tell if to else game.show
    if pick != NOBODY and what == TAKE:
        kind, shape, _ = game.setting.pieces[pick]
        say(TerrainPicked(side, kind, markers.where(game, shape.centre)), to)
    elif pick != NOBODY:
        say(HeroPicked(side, "protect" if what == PROTECT else "kill", pick), to)


def _note(game: Battle, seat: str, pick: int) -> None:
    game.picks.setdefault(seat, []).append(pick)
    tell(game, seat, len(game.picks[seat]) - 1, (seat,))


def _hero_options(game: Battle, seat: str, what: int) -> list[Answer]:
    """The hardiest to protect, and the frailest to kill."""
    heroes = [game.models[it] for it in candidates(game, seat, what)]
    heroes.sort(key=lambda it: (it.unit.wounds + it.unit.fate, it.unit.defence), reverse=not what)
    return [("hero", it.id) for it in heroes]


@question(
    "sbg.pick_hero",
    options=_hero_options,
    prompt=lambda game, seat, what: (
        "In secret, pick one of your Heroes to protect."
        if what == PROTECT
        else "In secret, pick an enemy Hero to kill."
    ),
    label=lambda game, seat, answer, what: game.models[answer[1]].name,
    auto=True,
    secret=True,
)
def pick_hero(game: Battle, seat: str, answer: tuple[Literal["hero"], int], what: int) -> None:
    _note(game, seat, answer[1])


def _terrain_options(game: Battle, seat: str) -> list[Answer]:
    """The nearest to the centre first."""
    (x, y), pieces = zones.centre(game), game.setting.pieces

    def far(index: int) -> int:
        at = pieces[index].shape.centre
        return (at[0] - x) ** 2 + (at[1] - y) ** 2

    return [("piece", it) for it in sorted(candidates(game, seat, TAKE), key=far)]


@question(
    "sbg.pick_terrain",
    options=_terrain_options,
    prompt="In secret, pick a piece of terrain in the enemy’s half to take.",
    label=lambda game, seat, answer: piece_name(game, answer[1]).capitalize(),
    auto=True,
    secret=True,
)
def pick_terrain(game: Battle, seat: str, answer: tuple[Literal["piece"], int]) -> None:
    _note(game, seat, answer[1])


@step("sbg.next_pick")
def _next_pick(game: Battle, side: str) -> None:
    what = len(game.picks.get(side, ()))
    if what > TAKE:
        game.tell(PicksNoted(side))
        return
    game.then(_next_pick(side))
    if not candidates(game, side, what):
        _note(game, side, NOBODY)
    else:
        game.then(pick_terrain(side) if what == TAKE else pick_hero(side, what))


def note_picks() -> list[Step]:
    return [_next_pick(it) for it in OTHER]


def pick_afresh(game: Battle, side: str) -> None:
    """For a redeal: as many picks as the side has made, each as likely as any other."""
    for what in range(len(game.picks.get(side, ()))):
        able = candidates(game, side, what) or [NOBODY]
        game.picks[side][what] = able[game.chance.below(len(able))]
