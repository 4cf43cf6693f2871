"""A first game: The Uruk-hai, alone, in easy mode."""

from collections.abc import Callable
from typing import Any

from hornburg.games.two_towers.content.scenarios import ARAGORN
from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.choices import ask_card
from hornburg.games.two_towers.rules.combat import ask_defender
from hornburg.games.two_towers.rules.player_attacks import player_attacks
from hornburg.games.two_towers.rules.playing import ask_action
from hornburg.games.two_towers.rules.rounds import (
    ask_commit,
    ask_engage,
    ask_travel,
)
from hornburg.games.two_towers.rules.set_up import ask_mulligan
from hornburg.games.two_towers.rules.state import NONE, Saga
from hornburg.kernel import Asks
from hornburg.table.position import Position
from hornburg.ui import Guide, Lesson


def _asks(question: Asks[Any, ...]) -> Callable[[Position[Saga]], bool]:
    return lambda position: position.asks(question)


def _plans(position: Position[Saga]) -> bool:
    return position.asks(ask_action) and position.args(ask_action)[0] == "planning"


def _can_play(position: Position[Saga]) -> bool:
    return _plans(position) and any(it[0] == "play" for it in position.answers(ask_action))


def _has(kind: type) -> Callable[[Position[Saga]], bool]:
    """Whether it has happened lately."""
    return lambda position: any(isinstance(it.event, kind) for it in position.recent)


def _did(kind: type) -> Callable[[Position[Saga]], bool]:
    """Whether the decision just made led to it."""
    return lambda position: any(isinstance(it, kind) for it in position.events)


def _chose(
    kind: type[events.Committed | events.DefendersDeclared],
) -> Callable[[Position[Saga]], bool]:
    return lambda position: any(isinstance(it, kind) and bool(it.cards) for it in position.events)


def _is_staged(card_id: str) -> Callable[[Position[Saga]], bool]:
    return lambda position: any(
        (it.name, it.zone) == (card_id, "staging") for it in position.game.board.values()
    )


def _has_aragorn(position: Position[Saga]) -> bool:
    return any(it.name == ARAGORN for it in position.game.board.values())


def _is_defending(position: Position[Saga]) -> bool:
    return position.asks(ask_defender) and len(position.offer) > 1


def _has_fought(position: Position[Saga]) -> bool:
    return _plans(position) and _has(events.PlayerStruck)(position)


#: By their pictures' keys, which are their codes.
_ARAGORN, _UGLUK = (f".tt-zones .tt-card:has(.picture-{it})" for it in ("143001", "143023"))


GUIDE: Guide[Saga] = Guide(
    scenario="the-uruk-hai",
    seed=29,
    seats=("human",),
    options=(("mode", "easy"),),
    lessons=(
        Lesson(
            "These are your heroes. You play against the game itself. Tap any card to read it.",
            point=".own .tt-card",
            act=False,
        ),
        Lesson(
            "Your hand is below them. It has cheap allies, and that is a good start. Keep it.",
            _asks(ask_mulligan),
            "[data-choice=keep]",
        ),
        Lesson(
            "The Orcs capture one hero. You cannot use that hero in this game. Tap one, then "
            "confirm.",
            lambda position: position.asks(ask_card) and position.game.phase == "setup",
            ".own .lit, .own .chosen",
        ),
        Lesson(
            "Keep Aragorn safe. If he is destroyed, you lose at once.",
            _has_aragorn,
            _ARAGORN,
            act=False,
        ),
        Lesson(
            "Fill the quest’s bar in two stages. It needs as much progress as the pursuit, which "
            "rises every round. At 30, you lose.",
            _plans,
            ".tt-plate.tt-quest, .tt-counter.pursuit",
            act=False,
        ),
        Lesson(
            "To win, you must also destroy Uglúk. He cannot be hurt until stage 2, and only heroes "
            "can fight him.",
            lambda position: _plans(position) and _is_staged("ugluk")(position),
            _UGLUK,
            act=False,
        ),
        Lesson(
            "Each hero gains a coin every round, and pays for cards of the same colour. Tap a "
            "glowing card in your hand, and play it.",
            _can_play,
            ".hand .lit",
            done=_did(events.Played),
        ),
        Lesson(
            "Send characters on the quest. Their Willpower must be higher than the Threat in the "
            "staging area. They cannot fight this round, so keep some back.",
            _asks(ask_commit),
            ".own .lit, .tt-heading",
            done=_chose(events.Committed),
        ),
        Lesson(
            "The game has stopped because a glowing card could help now. Tap it to read it, or "
            "continue.",
            lambda position: (
                position.asks(ask_action) and not _plans(position) and len(position.offer) > 1
            ),
            ".tt-card.lit, [data-choice=pass]",
        ),
        Lesson(
            "Extra Willpower becomes progress, first on the active location. Too little raises "
            "your threat, on this dial. At 50, you lose.",
            _has(events.QuestResolved),
            ".tt-dial",
            act=False,
        ),
        Lesson(
            "Travel to a location, and it stops adding Threat. Your progress then goes there "
            "until it is explored.",
            _asks(ask_travel),
            ".staged .lit, .staged .chosen",
            done=lambda position: position.game.active != NONE,
        ),
        Lesson(
            "An enemy engages you when your threat reaches the number on its shield. You may also "
            "choose to engage one. It then stops adding Threat.",
            _asks(ask_engage),
            ".staged .lit",
        ),
        Lesson(
            "An enemy attacks! Tap a defender. Each shows the damage that it would take. The "
            "hidden shadow card may add more.",
            _is_defending,
            ".own .lit, .own .chosen",
            done=_chose(events.DefendersDeclared),
        ),
        Lesson(
            "Now attack with characters who are still ready. Add their Attack, then subtract the "
            "enemy’s Defense and Toughness.",
            _asks(player_attacks),
            ".engaged .tt-card, .own .lit",
            done=_did(events.AttackersDeclared),
        ),
        Lesson(
            "That was a whole round, from planning to combat. Stops, in the menu, sets when the "
            "game waits for you.",
            _has_fought,
            "[data-tap='sheet:menu:']",
            act=False,
        ),
    ),
    farewell="The lamp gives a hint. This chase is hard alone: next time, try a computer partner.",
)
