"""The computer: it takes the most useful kind of action that a die allows."""

from typing import Any

from hornburg.games.war_of_the_ring.rules.asking import Answer
from hornburg.games.war_of_the_ring.rules.state import War
from hornburg.opponents import Brain, Thinking, roughly_best

_PRIORITY = ("enter", "hide", "move-fellowship", "attack", "recruit", "diplomacy", "move", "draw")


def _worth(answer: Answer) -> int:
    if answer[0] == "action" and answer[1] in _PRIORITY:
        return 20 - _PRIORITY.index(answer[1])
    return {"all": 9, "die": 5, "done": -1, "ring": -5}.get(answer[0], 0)


def _pick(game: War, thinking: Thinking) -> Any:
    return roughly_best(game.answers(), _worth, 1, thinking.chance)


def _explain(game: War, choice: str) -> str:
    return "It is the most useful kind of action on offer."


BRAIN = Brain(_pick, _explain)
