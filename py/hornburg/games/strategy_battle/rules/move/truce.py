"""Ending a battle by agreement. Like conceding, a proposal is accepted but never listed."""

from typing import Literal

from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.answers import Answer
from hornburg.games.strategy_battle.rules.core.notes import Note
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import ACTED, OTHER, Battle
from hornburg.kernel import IllegalChoice, question, step

PROPOSAL: Answer = ("truce",)
PROPOSED = Note("truce-proposed", "turn")
AGREED_TURN = Note("agreed-turn", "game")


def is_open(game: Battle) -> bool:
    return script(game).by_agreement and not PROPOSED.get(game)


def require_open(game: Battle) -> Answer:
    if not is_open(game):
        raise IllegalChoice(
            "There is one proposal a turn."
            if PROPOSED.get(game)
            else "This battle is not ended by agreement."
        )
    return PROPOSAL


def _is_fresh(game: Battle) -> bool:
    return game.phase == "move" and not any(it.marks & ACTED for it in game.models)


@step("sbg.propose")
def propose(game: Battle, seat: str) -> None:
    PROPOSED.set(game)
    game.then(_agree(OTHER[seat]))


@question(
    "sbg.truce",
    options=lambda game, seat: [("agree",), ("refuse",)],
    prompt=lambda game, seat: (
        f"End the battle {'now' if _is_fresh(game) else 'after this turn'}, "
        f"and count the {'Victory Points' if script(game).for_points else 'objectives'}?"
    ),
    label=lambda game, seat, answer: "Agree" if answer == ("agree",) else "Fight on",
)
def _agree(game: Battle, seat: str, answer: tuple[Literal["agree", "refuse"]]) -> None:
    agreed = answer[0] == "agree"
    game.tell(events.TruceAnswered(seat, agreed))
    if agreed and _is_fresh(game):
        game.turn -= 1
        script(game).score(game)
    elif agreed:
        AGREED_TURN.set(game, game.turn)
