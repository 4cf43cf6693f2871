"""A first game as Red, against the easy computer."""

from collections.abc import Callable

from hornburg.games.helms_deep_cards.rules import events
from hornburg.games.helms_deep_cards.rules.cards import GANDALF, SARUMAN
from hornburg.games.helms_deep_cards.rules.red import HOLD, place_spies, shoot
from hornburg.games.helms_deep_cards.rules.state import EMPTY, Siege
from hornburg.ui import Guide, Lesson, Position


def _shot(position: Position[Siege]) -> bool:
    return any(isinstance(it, events.Shot) for it in position.events)


def _has_come(joker: str) -> Callable[[Position[Siege]], bool]:
    return lambda position: joker in position.game.removed


GUIDE: Guide[Siege] = Guide(
    scenario="standard",
    seed=28,
    seats=("human", "easy"),
    lessons=(
        Lesson(
            "The hearts are your two walls. The diamonds behind them are your archers, in three "
            "piles.",
            point=".card.diamonds",
            act=False,
        ),
        Lesson(
            "An archer can shoot a black card that is lower than itself. Tap a lit black card.",
            lambda position: position.asks(shoot) and not position.offers(HOLD),
            ".card.target",
            done=_shot,
        ),
        Lesson(
            "Black broke a wall card with a higher card. Shoot the highest black card that you "
            "can: low cards break little.",
            lambda position: position.asks(shoot) and EMPTY in position.game.wall,
            ".card.target",
            done=_shot,
        ),
        Lesson(
            "Once a game, your two spies can fill two gaps. They help most when Black is nearly "
            "through, so you may want to wait.",
            lambda position: position.asks(place_spies),
            ".card.gap.target, [data-choice=wait]",
        ),
        Lesson(
            "An archer can also shoot an equal card, but then both fall. When that is your only "
            "shot, you may hold fire.",
            lambda position: position.offers(HOLD),
            ".card.target, [data-choice=hold]",
        ),
        Lesson(
            "That was Gandalf, the red joker. When he is turned up, he destroys the three "
            "attackers and the next three black cards.",
            _has_come(GANDALF),
            "#pile-Fallen",
            act=False,
        ),
        Lesson(
            "That was Saruman, the black joker. When he is dealt, you lose the top two cards of "
            "every archer pile.",
            _has_come(SARUMAN),
            ".card.diamonds",
            act=False,
        ),
        Lesson(
            "A breach! Black can now attack the nearest archers. If the last one falls, you lose.",
            lambda position: bool(position.game.breaches()),
            ".breach",
            act=False,
        ),
    ),
    farewell="You can play on alone now. The lamp gives a hint whenever you want one. Good luck!",
)
