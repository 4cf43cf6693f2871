"""The Voice of Saruman: what he may do in place of a spell, in the Army of the White Hand."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Point
from hornburg.games.strategy_battle.rules.core import hooks, places
from hornburg.games.strategy_battle.rules.core.answers import Answer, point_of
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import INCH, length, ring
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.state import (
    ACTED,
    BUFFETED,
    CAST,
    DAUNTED,
    NOBODY,
    Battle,
    Model,
)
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.heroes import magic
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.move.mover import DEEDS, Deed, Mover
from hornburg.games.strategy_battle.rules.special.common import army_rule
from hornburg.games.strategy_battle.rules.special.saruman import SARUMAN
from hornburg.kernel import IllegalChoice, question, step

VOICE = army_rule(
    "voice-of-saruman",
    "The Voice of Saruman",
    "In place of a spell he may do each of three things once in a game. Lightning deals a "
    'Strength 6 hit to everything within 2" of a point that is 12" or more from all his friends. '
    "A Gale halves every enemy’s Move for the turn, and Thunder makes them all Fearful.",
)
#: How far the lightning reaches, and how far it keeps from a friend.
FLASH, CLEARANCE = 2 * INCH, 12 * INCH
WORKINGS = {
    "lightning": 'Conjure Lightning: Strength 6 within 2" of a point',
    "gale": "Summon a Gale: enemies have half their Move",
    "thunder": "Call Thunder: enemies are Fearful",
}
#: The turn in which each was used.
USED = {it: Note(f"voice-{it}", "game") for it in WORKINGS}


@event("voice")
class VoiceRaised(NamedTuple):
    model: int
    working: str


def unused(game: Battle, model: Model) -> list[str]:
    has_it = VOICE in game.roster.in_force and SARUMAN in model.has
    return [it for it in WORKINGS if has_it and not USED[it].get(game)]


def _workings(plan: Mover) -> list[Answer]:
    game, model = plan.game, plan.model
    left = unused(game, model) if magic.may_cast(plan) else []
    return [("voice", model.id, it) for it in left if it != "lightning" or _reaches(game)]


@step("sbg.voice")
def _speak(game: Battle, working: str) -> None:
    saruman, _ = game.moving
    if not saruman.in_play:
        return
    saruman.marks |= CAST
    USED[working].set(game, game.turn)
    game.tell(VoiceRaised(saruman.id, working))
    game.then(activation.go_on())
    if working == "lightning":
        game.then(strike(saruman.side))
    for it in game.models:
        if it.side != saruman.side and working == "thunder":
            it.marks |= DAUNTED
        elif it.side != saruman.side and working == "gale" and not it.marks & ACTED:
            it.marks |= BUFFETED


DEEDS["voice"] = Deed(
    _workings,
    lambda game, answer: f"{WORKINGS[answer[2]]} (once)",
    lambda plan, answer: _speak(answer[2]),
    "Saruman does each of these once in a game, on his feet and in place of a spell.",
    needs=SARUMAN,
    always=True,
)


@hooks.PHASE_BEGINS.everyone(VOICE)
def _gale_blows_on(game: Battle) -> None:
    """One who moved before it rose may still shoot, but feels it in a Heroic Combat's Move."""
    if game.phase == "fight" and USED["gale"].get(game) == game.turn:
        for it in game.in_play(GOOD):
            it.marks |= BUFFETED


def _distance(model: Model, at: Point) -> int:
    return length(model.x - at[0], model.y - at[1]) - model.radius


def _is_clear(friends: list[Model], at: Point) -> bool:
    return all(_distance(it, at) >= CLEARANCE for it in friends)


def struck(game: Battle, at: Point) -> list[Model]:
    return [it for it in game.on_board(GOOD) if _distance(it, at) <= FLASH]


def _points(game: Battle) -> Iterator[Point]:
    """On and about each enemy, the points where it may fall."""
    friends, (width, depth) = game.in_play(EVIL), game.setting.size
    for it in game.on_board(GOOD):
        for at in ((it.x, it.y), *ring(it.x, it.y, it.radius + FLASH - 5, 6)):
            if 0 <= at[0] <= width and 0 <= at[1] <= depth and _is_clear(friends, at):
                yield at


def _reaches(game: Battle) -> bool:
    return any(_points(game))


def marks(game: Battle, seat: str) -> list[Answer]:
    """A few points, each far from the others, that would catch most."""
    found: list[Point] = []
    for at in sorted(_points(game), key=lambda it: -len(struck(game, it))):
        if len(found) < 4 and all(length(at[0] - x, at[1] - y) > 2 * FLASH for x, y in found):
            found.append(at)
    return places.spots(found)


def _judge(game: Battle, at: Point) -> Point:
    if not _is_clear(game.in_play(EVIL), places.on_table(game, at)):
        raise IllegalChoice('The lightning must fall at least 12" from every friend.')
    return at


@question(
    "sbg.lightning",
    options=marks,
    prompt='Choose where the lightning falls, at least 12" from every friend.',
    label=lambda game, seat, answer: (
        f"Hit {len(struck(game, point_of(answer[1])))} of them, {places.bearings(answer)}"
    ),
    accept=lambda game, seat, choice: places.tapped(
        choice, marks(game, seat), partial(_judge, game)
    ),
    skip_empty=True,
)
def strike(game: Battle, seat: str, answer: places.Spot) -> None:
    """The hits are nobody's, so no Might can be added."""
    hit = [mark for it in struck(game, point_of(answer[1])) for mark in wounds.marks_on(game, it)]
    game.then(*(wounds.hit(NOBODY, *it, 6, "spell") for it in reversed(hit)))
