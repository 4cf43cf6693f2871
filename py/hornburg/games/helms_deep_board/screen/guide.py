"""A guided First Skirmish, as the Rohirrim against an easy opponent."""

from collections.abc import Callable

from hornburg.games.helms_deep_board.content.figures import ROHAN
from hornburg.games.helms_deep_board.rules import events
from hornburg.games.helms_deep_board.rules.fighting import strike
from hornburg.games.helms_deep_board.rules.moving import choose_figure, roll
from hornburg.games.helms_deep_board.rules.state import Assault
from hornburg.games.helms_deep_board.screen.selection import Selection
from hornburg.ui import Guide, Lesson, Position

_DIE, _LIT = ".cup", ".board .lit"


def _was_pushed(position: Position[Assault]) -> bool:
    return any(isinstance(it.event, events.Pushed) for it in position.recent)


def _did(*kinds: type) -> Callable[[Position[Assault]], bool]:
    return lambda position: any(isinstance(it, kinds) for it in position.events)


def _can_fight(position: Position[Assault]) -> bool:
    """Whether some figure can end its move beside an enemy."""
    if not position.asks(choose_figure):
        return False
    picked = (Selection(position, figure) for _, figure in position.answers(choose_figure))
    return any(it.foes(space) for it in picked for space in it.actions)


def _began_a_fight(position: Position[Assault]) -> bool:
    asked = position.game.asking[0] if position.game.stack else ""
    return asked == strike.name or _did(events.Struck, events.Charged)(position)


def _has_both_leaders(game: Assault) -> bool:
    return {"gimli", "legolas"} <= {game.kinds[it] for it in game.position.army(ROHAN)}


def _choosing(position: Position[Assault], ring: bool) -> bool:
    return position.asks(choose_figure) and position.game.ring == ring


GUIDE: Guide[Assault] = Guide(
    scenario="first-skirmish",
    seed=46,
    seats=("easy", "human"),
    lessons=(
        Lesson(
            "You hold the wall with Gimli and Legolas, your Leaders. Defeat the two Uruk-hai "
            "Leaders before they defeat yours.",
            point=".roster, .pips",
            act=False,
        ),
        Lesson("Every turn starts with the die. Tap it.", lambda it: it.asks(roll), _DIE),
        Lesson(
            "One figure may move that many spaces. Tap a figure, then a lit space. The ladder is "
            "the only way up, so guard it.",
            lambda it: _choosing(it, ring=False),
            _LIT,
            done=_did(events.Moved),
        ),
        Lesson(
            "An enemy is in reach. Move to a space with crossed swords to fight. Only the mover "
            "rolls, and wins two times in three, so attack first.",
            lambda it: _choosing(it, ring=False) and _can_fight(it),
            _LIT,
            done=_began_a_fight,
        ),
        Lesson(
            "Roll to fight. A Sword takes 1 health from the enemy and the Ring takes 2, but a "
            "Skull takes 1 from you. Warriors have only 1.",
            lambda it: it.asks(strike),
            _DIE,
        ),
        Lesson(
            "The Ring! Move up to 4, or use a skill. Gimli’s charge takes 2 health with no roll, "
            "and Legolas shoots at no risk. Tap each to see.",
            lambda it: _choosing(it, ring=True) and _has_both_leaders(it.game),
            _LIT,
        ),
        Lesson(
            "Leaders have 4 health, shown by their bars. A Leader hurt in a fight is pushed back "
            "a space, which usually ends that fight.",
            lambda it: it.asks(roll) and _was_pushed(it),
            ".roster, .pips",
            act=False,
        ),
        Lesson(
            "Tap any figure to learn its skill, or the lamp for a hint.",
            lambda it: it.asks(roll) and it.game.turn >= 12,
            ".advice",
            act=False,
        ),
    ),
    farewell="That was the last lesson. The other missions add gates, and a target to reach.",
)
