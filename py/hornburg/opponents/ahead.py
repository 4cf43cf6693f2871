"""Answers given ahead, while another device is to play. They are kept among the standing orders.

A plan is an action that a player has played on the position as it would be if the other side did
nothing. Each of its choices has a mark of the facts that it was made under, and is played only
where that mark fits.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from typing import Any, Generic, NamedTuple, TypeVar

from hornburg.kernel import Game, Json, catalog
from hornburg.kernel.manifest import Option
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.kernel.steps import QUESTIONS

G = TypeVar("G", bound=Game)

#: The names of the orders: `ahead:NAME` for each answer, and one for all plans. And their types.
ANSWER, PLANS = "ahead", "plans"
UNLISTED: Json = {ANSWER: str, PLANS: list[list[tuple[int, str]]]}
MOST_PLANS, LONGEST_PLAN = 4, 24
#: Marks travel in links, so they are short.
_MARKS = 10_000_000


class Plan(NamedTuple):
    #: Each choice, after its mark.
    steps: list[tuple[int, str]]
    words: str


@dataclass(slots=True, frozen=True)
class Ahead(Generic[G]):
    """What a game's `ahead` module exports as `AHEAD`. Each is given a seat that is waiting."""

    #: What it may soon be asked. Each answer is a standing order, and "" is none.
    questions: Callable[[G, str], Sequence[Option]]
    #: Whether those are worth asking before a link is sent.
    is_pressing: Callable[[G, str], bool]
    #: Skips, in place, to the seat's next action. False if that cannot be foreseen.
    skip_to: Callable[[G, str], bool]
    #: Whether an action begins with the open question.
    begins: Callable[[G], bool]
    #: What must be unchanged for a plan to be played. Only what the seat knows.
    facts: Callable[[G, str], object]
    #: The same, in words.
    caution: str

    def mark(self, game: G) -> int:
        return checksum(dumps([game.asking, self.facts(game, str(game.to_act))])) % _MARKS

    def planned(self, game: G, orders: Json) -> str | None:
        """A plan is begun only if all of it can be played."""
        plans = orders.get(PLANS, ())[:MOST_PLANS]
        mark = self.mark(game) if plans else 0
        for steps in plans:
            for n, (made_under, choice) in enumerate(steps[:LONGEST_PLAN]):
                if made_under == mark and self._follow(game.copy(), steps[n:]):
                    return str(choice)
        return None

    def _follow(self, game: G, steps: list[tuple[int, str]]) -> Plan | None:
        """Only the last choice can lead to something unknown, and nothing is read after it."""
        draft = Draft(self, game)
        for mark, choice in steps:
            if not (draft.is_open and self.mark(game) == mark and choice in game.offer()):
                return None
            draft.choose(choice)
        return draft.plan if steps else None

    def plans_to_come(self, known: G, seat: str, orders: Json) -> "tuple[list[Plan], Draft | None]":
        """The plans that still hold, and a draft of the next. `known` is the seat's redeal."""
        game, kept = known.copy(), []
        can_go_on = self.skip_to(game, seat)
        for steps in orders.get(PLANS, ())[:MOST_PLANS]:
            trial = game.copy()
            if can_go_on and (plan := self._follow(trial, steps)):
                kept.append(plan)
                can_go_on = trial.learned == game.learned and self.skip_to(trial, seat)
                game = trial
        return kept, Draft(self, game) if can_go_on and len(kept) < MOST_PLANS else None


class Draft:
    """A plan in the making. It ends with the action, or before anything would be learned."""

    def __init__(self, ahead: Ahead[Any], game: Game) -> None:
        self._ahead, self._learned = ahead, game.learned
        self.game, self.seat = game, str(game.to_act)
        self._steps: list[tuple[int, str]] = []
        self._words: list[str] = []

    @property
    def is_open(self) -> bool:
        game = self.game
        if game.to_act != self.seat or game.learned != self._learned:
            return False
        return len(self._steps) < LONGEST_PLAN and not (self._steps and self._ahead.begins(game))

    def choose(self, choice: str) -> None:
        game, answer = self.game, self.game.validate(choice)
        name, seat, *args = game.asking
        self._words.append(QUESTIONS[name].label(game, seat, answer, *args))
        self._steps.append((self._ahead.mark(game), choice))
        game.play(answer)

    @property
    def plan(self) -> Plan:
        return Plan(self._steps, " · ".join(dict.fromkeys(self._words)))


def as_order(plans: Sequence[Plan]) -> list[Any]:
    return [[list(step) for step in it.steps] for it in plans]


def lasting(orders: Json) -> Json:
    """Without what was answered ahead."""
    return {name: it for name, it in orders.items() if name.partition(":")[0] not in UNLISTED}


@cache
def ahead_of(game_id: str) -> Ahead[Any] | None:
    if find_spec(f"hornburg.games.{catalog.folder_name(game_id)}.ahead") is None:
        return None
    ahead: Ahead[Any] = catalog.part(game_id, "ahead").AHEAD
    return ahead
