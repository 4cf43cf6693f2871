"""The computer as a player: it sees a redealt copy of the game and remembers nothing."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from hornburg.kernel import BadSetUp, Chance, Game, IllegalChoice, catalog, choice_id
from hornburg.kernel.chance import blend
from hornburg.kernel.game import settle_seed

G = TypeVar("G", bound=Game)

LEVELS = ("random", "easy", "normal", "strong")


@dataclass(slots=True)
class Thinking:
    """What one pick may draw on, beside the game."""

    level: str
    seat: str
    #: The pick's own dice, for noise and for seeding further redeals.
    chance: Chance
    #: Stays the same all game, for a plan that should not flicker from one pick to the next.
    seed: int
    deadline: float | None = None

    @property
    def late(self) -> bool:
        """Effort is counted in work. Only a slow device's deadline cuts a search short."""
        return self.deadline is not None and time.monotonic() > self.deadline


@dataclass(slots=True, frozen=True)
class Brain(Generic[G]):
    """What a game's `opponent` exports as `BRAIN`. Both functions may change the game they get."""

    #: An answer or a choice id, at level easy, normal or strong.
    pick: Callable[[G, Thinking], Any]
    #: One sentence on why a choice id is good, for hints.
    explain: Callable[[G, str], str]


@dataclass(slots=True, frozen=True)
class Opponent:
    level: str
    seed: int

    def pick(self, game: Game, seconds: float | None = None) -> str:
        """A choice id for the seat to act. After `seconds`, the best found so far."""
        seat = game.to_act
        if seat is None:
            raise IllegalChoice("The game is over.")
        chance = Chance(blend(self.seed, game.decisions, 2))
        if self.level == "random":
            return choice_id(chance.pick(game.answers()))
        known = game.redeal(unknown_to=seat, seed=chance.below(1 << 48))
        deadline = None if seconds is None else time.monotonic() + seconds
        thinking = Thinking(self.level, seat, chance, self.seed, deadline)
        return choice_id(_brain(game).pick(known, thinking))

    def explain(self, game: Game, choice: str) -> str:
        known = game.redeal(unknown_to=str(game.to_act), seed=self.seed)
        return _brain(game).explain(known, choice)


def _brain(game: Game) -> Brain[Any]:
    brain: Brain[Any] = catalog.part(game.id, "opponent").BRAIN
    return brain


def opponent(level: str = "normal", seed: int | None = None) -> Opponent:
    """A computer player. Its pick depends on level, seed and what its seat knows, and no more."""
    if level not in LEVELS:
        raise BadSetUp(f"There is no level {level!r}. The levels are: {', '.join(LEVELS)}.")
    return Opponent(level, settle_seed(seed))
