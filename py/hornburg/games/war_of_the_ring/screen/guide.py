"""A first game as the Free Peoples, against the easy computer.

No lesson waits for one move of the computer's: each waits for something that every game brings.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from hornburg.games.war_of_the_ring.content.nations import FREE, SIDE_OF
from hornburg.games.war_of_the_ring.rules.battle import choose_combat_card, choose_ground
from hornburg.games.war_of_the_ring.rules.events import Acted
from hornburg.games.war_of_the_ring.rules.hunt import choose_reveal, meet_damage
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.games.war_of_the_ring.rules.turn import choose_die, guide_the_ring
from hornburg.kernel import Asks
from hornburg.table.position import Position
from hornburg.ui import Guide, Lesson

Test: TypeAlias = Callable[[Position[War]], bool]


def _asks(question: Asks[Any, ...], when: Callable[[War], object] = lambda game: True) -> Test:
    return lambda position: position.asks(question) and bool(when(position.game))


def _can(action: str, *faces: str) -> Test:
    """The learner is to spend a die, and has one of these that can pay for the action."""
    return lambda position: (
        position.asks(choose_die)
        and any(
            position.after(("die", it)).offers(("action", action))
            for it in faces
            if it in position.game.dice[FREE]
        )
    )


def _did(*actions: str) -> Test:
    return lambda position: any(
        isinstance(it, Acted) and SIDE_OF[it.seat] == FREE and it.action in actions
        for it in position.events
    )


def _die(*faces: str) -> str:
    return f".own-dice:not(:has(.chosen)) > :is({', '.join(f'.{it}' for it in faces)})"


def _gauge(sheet: str) -> str:
    return f".gauge[data-tap='sheet:{sheet}:']"


def _action(name: str) -> str:
    return f"#prompt [data-tap='pick:action:{name}']"


_CONFIRM, _ANSWERS = "#prompt .primary", "#prompt .actions > .btn"
_HELMETS = ("muster", "army-muster")

GUIDE: Guide[War] = Guide(
    scenario="standard",
    seed=270,
    seats=("human", "easy"),
    lessons=(
        Lesson(
            "You lead the Free Peoples. The two Hobbits in the golden Ring are the Fellowship. "
            "Take them to Mount Doom before the Shadow conquers the West.",
            point=".bearers",
            act=False,
        ),
        Lesson(
            "A turn begins with the Fellowship. It has not moved yet, so tap Continue to roll the "
            "dice.",
            _asks(guide_the_ring, lambda game: game.turn == 1),
            "#prompt [data-tap='pick:done']",
            done=lambda position: position.game.phase != "fellowship",
        ),
        Lesson(
            "Each die is one action. To move the Fellowship, tap a sword die, then Fellowship. "
            "You will see the risk first.",
            _can("move-fellowship", "character"),
            f"{_die('character')}, {_action('move-fellowship')}, {_CONFIRM}",
            done=_did("move-fellowship"),
        ),
        Lesson(
            "The Fellowship moves in secret. Its piece stays, and the footprints count its moves. "
            "Each extra move in one turn is easier to find.",
            _asks(choose_die, lambda game: game.fellowship.progress and game.fellowship.hidden),
            f".bearers, {_gauge('fellowship')}:first-child",
            act=False,
        ),
        Lesson(
            "A nation must be At War to recruit or attack. Tap a helmet die, then Politics, to "
            "move one a step nearer.",
            _can("diplomacy", *_HELMETS),
            f"{_die(*_HELMETS)}, {_action('diplomacy')}, .nation.lit",
            done=_did("diplomacy"),
        ),
        Lesson(
            "A flag die moves two armies. Tap it, tap a lit army, then tap where it goes. Keep "
            "units in your Strongholds.",
            _can("move", "army-muster"),
            f"{_die('army-muster')}, {_CONFIRM}",
            done=_did("move"),
        ),
        Lesson(
            "A crystal ball die plays any card, or draws one. Tap it, then Play or Draw.",
            _can("draw", "event"),
            f"{_die('event')}, {_action('play')}, {_action('draw')}",
            done=_did("play", "draw"),
        ),
        Lesson(
            "Hunt damage becomes Corruption, and you lose at 12. Or lose a Companion: he stops as "
            "much damage as his Level.",
            _asks(meet_damage, lambda game: game.fellowship.companions),
            _ANSWERS,
        ),
        Lesson(
            "The Fellowship is revealed. Tap a lit region to show where it is. Go south and east, "
            "but avoid Shadow Strongholds.",
            _asks(choose_reveal),
            f".bearers, {_CONFIRM}",
        ),
        Lesson(
            "A revealed Fellowship cannot move until it hides. Tap a sword or star die, then Hide.",
            _can("hide", "character", "will"),
            f"{_die('character', 'will')}, {_action('hide')}",
            done=_did("hide"),
        ),
        Lesson(
            "Battle! Each side rolls one die for each unit, up to five. Leaders roll misses again. "
            "First you may play the lower half of a card.",
            _asks(choose_combat_card),
            _ANSWERS,
        ),
        Lesson(
            "Your Stronghold is attacked. Up to five units can go inside its walls. There the "
            "enemy hits them only on a 6.",
            _asks(choose_ground),
            _CONFIRM,
        ),
        Lesson(
            "Declare moves the Fellowship’s piece by its secret moves. If it ends in your own City "
            "or Stronghold, it heals 1 Corruption.",
            lambda position: position.game.turn > 1 and position.offers(("action", "declare")),
            _action("declare"),
            act=False,
        ),
        Lesson(
            "A nation At War can recruit. Tap a helmet or star die, then a lit settlement.",
            _can("recruit", *_HELMETS, "will"),
            f"{_die(*_HELMETS, 'will')}, {_CONFIRM}",
            done=_did("recruit"),
        ),
        Lesson(
            "Mordor has two gates, Morannon and Minas Morgul, ten moves from Rivendell. Declare "
            "the Fellowship in one to enter. Five more steps win.",
            _asks(choose_die, lambda game: game.turn >= 2 and game.fellowship.mordor is None),
            "#stronghold-morannon, #stronghold-minas-morgul",
            act=False,
        ),
        Lesson(
            "A captured City is 1 point, and a Stronghold is 2. The Shadow wins with 10, so keep "
            "the Fellowship moving.",
            _asks(choose_die, lambda game: game.turn >= 3),
            ".score",
            act=False,
        ),
    ),
    farewell="You know enough to play on. I will speak again only if something new happens. The "
    "lamp gives a hint, and the question mark gives the rule.",
)
