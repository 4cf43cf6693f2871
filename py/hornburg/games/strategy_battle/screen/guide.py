"""A first battle: the Dunlendings' raid on a village, against an easy computer."""

from collections.abc import Callable

from hornburg.games.strategy_battle.content.scenario import EVIL
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.state import Battle
from hornburg.games.strategy_battle.rules.fight import fighting
from hornburg.games.strategy_battle.rules.heroes import heroics
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.queries import charges, ready
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.games.strategy_battle.screen.groups.bands import bands
from hornburg.kernel import Asks
from hornburg.ui import Guide, Lesson, Position

Test = Callable[[Position[Battle]], bool]


def _asked(question: Asks[object, ...]) -> Test:
    return lambda position: position.asks(question)


def _did(kind: type, least: int = 1) -> Test:
    return lambda position: sum(isinstance(it, kind) for it in position.events) >= least


def _has_a_flag(position: Position[Battle]) -> bool:
    game = position.game
    return position.asks(activation.activate) and any(
        it[1:] for it in bands(game, ready(game, EVIL))
    )


def _can_charge(position: Position[Battle]) -> bool:
    game = position.game
    return position.asks(activation.activate) and any(charges(game, it) for it in ready(game, EVIL))


GUIDE: Guide[Battle] = Guide(
    "rampage-over-rohan",
    seed=1,
    seats=("easy", "human"),
    lessons=(
        Lesson(
            "You lead the Wild Men. To win, have three of the five houses on fire after turn 10. "
            "Tap an arrow to choose where you start.",
            _asked(deployment.choose_edge),
            ".battle .pin",
        ),
        Lesson(
            "Your men stand on the red bases with teeth. Their places are good, so tap "
            "“Deploy like this”.",
            _asked(deployment.deploy),
            '[data-choice="done"]',
            done=_did(events.Deployed),
        ),
        Lesson(
            "In each turn both sides move, then shoot, then fight. The side with Priority goes "
            "first. You won the roll, so you choose.",
            _asked(turns.choose_priority),
            "#prompt .primary",
        ),
        Lesson(
            "A Hero can spend Might on a Heroic Action. He has very little, so keep it for now.",
            _asked(heroics.declare),
            '[data-choice="pass"]',
        ),
        Lesson(
            "Tap a flag to choose a whole group. Then tap the ground or a house. Each man who "
            "reaches a house tries to burn it.",
            _has_a_flag,
            ".battle .pennant",
            done=_did(events.Moved, 2),
        ),
        Lesson(
            "Now tap one man with an orange ring. He can reach all the pale ground: tap anywhere "
            "in it. Undo takes back a move that rolled no dice.",
            _asked(activation.activate),
            "#army .ready",
            done=_did(events.Moved),
        ),
        Lesson(
            "Move your other men in the same way. Then tap “End moves”. Those that you did not "
            "move stay where they are.",
            _asked(activation.activate),
            "[data-choice=end]",
            done=lambda position: not position.asks(activation.activate, activation.move),
        ),
        Lesson(
            "A bowman can shoot if he used no more than half of his move. The lines show where "
            "your men aim. One tap shoots with all of them.",
            _asked(shooting.choose_shooter),
            "#prompt .primary",
            done=_did(events.Shot),
        ),
        Lesson(
            "An enemy is close enough to attack. Choose a man or a group, then tap the enemy. "
            "Models whose bases touch will fight.",
            _can_charge,
            "#army .ready",
            done=_did(events.Charged),
        ),
        Lesson(
            "Both sides roll, and the highest die wins. The winner then rolls to wound. The card "
            "shows your chances. Tap “Fight”.",
            _asked(fighting.fights),
            "#card",
            done=_did(events.CombatBegan),
        ),
        Lesson(
            "Tap any model, and then its card, to read its rules. Tap the lines of text under the "
            "table to see every roll. This bar counts the burning houses.",
            lambda position: position.asks(activation.activate) and position.game.turn >= 3,
            "#objectives",
            act=False,
        ),
    ),
    farewell="Now burn three houses! The lamp gives a hint whenever you want one.",
)
