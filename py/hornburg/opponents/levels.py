"""The computer as a player: it sees a redealt copy of the game and remembers nothing."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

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


class Advice(NamedTuple):
    #: An answer or a choice id.
    choice: Any
    #: One sentence.
    why: str


@dataclass(slots=True, frozen=True)
class Brain(Generic[G]):
    """What a game's `opponent` exports as `BRAIN`. Each function may change the game it gets."""

    #: An answer or a choice id, at level easy, normal or strong.
    pick: Callable[[G, Thinking], Any]
    #: The same pick, with the reason that decided it, both from one search.
    advise: Callable[[G, Thinking], Advice]
    #: The chance, from 0 to 1, that the thinking seat wins. Any seat may be the one to act.
    win_chance: Callable[[G, Thinking], float] | None = None


@dataclass(slots=True, frozen=True)
class Opponent:
    level: str
    seed: int

    def pick(self, game: Game, seconds: float | None = None) -> str:
        """A choice id for the seat to act. After `seconds`, the best found so far."""
        seat = game.to_act
        if seat is None:
            raise IllegalChoice("The game is over.")
        if self.level == "random":
            return choice_id(self._dice(game).pick(game.answers()))
        return choice_id(brain_of(game.id).pick(*self.consider(game, seat, seconds)))

    def advise(self, game: Game, seconds: float | None = None) -> Advice:
        """The choice id that `pick` gives, and why."""
        if game.to_act is None:
            raise IllegalChoice("The game is over.")
        if self.level == "random":
            return Advice(self.pick(game), "It was drawn by lot.")
        choice, why = brain_of(game.id).advise(*self.consider(game, game.to_act, seconds))
        return Advice(choice_id(choice), why)

    def win_chance(self, game: Game, seat: str, seconds: float | None = None) -> float:
        known, thinking = self.consider(game, seat, seconds)
        if game.result:
            return float(seat in game.result.winners)
        judge = brain_of(game.id).win_chance
        if judge is None:
            raise BadSetUp(f"The computer cannot tell the chance of winning {game.manifest.title}.")
        return judge(known, thinking)

    def consider(self, game: G, seat: str, seconds: float | None = None) -> tuple[G, Thinking]:
        """All that a brain gets: the position as the seat knows it, and what it may draw on."""
        chance = self._dice(game)
        known = game.redeal(unknown_to=seat, seed=chance.below(1 << 48))
        deadline = None if seconds is None else time.monotonic() + seconds
        return known, Thinking(self.level, seat, chance, self.seed, deadline)

    def _dice(self, game: Game) -> Chance:
        return Chance(blend(self.seed, game.decisions, 2))


def brain_of(game_id: str) -> Brain[Any]:
    brain: Brain[Any] = catalog.part(game_id, "opponent").BRAIN
    return brain


def win_chance(game: Game, seat: str, seconds: float | None = None) -> float:
    """The chance, from 0 to 1, that the seat wins, judged from what it knows."""
    return Opponent("strong", 0).win_chance(game, seat, seconds)


def opponent(level: str = "normal", seed: int | None = None) -> Opponent:
    """A computer player. Its pick depends on level, seed and what its seat knows, and no more."""
    if level not in LEVELS:
        raise BadSetUp(f"There is no level {level!r}. The levels are: {', '.join(LEVELS)}.")
    return Opponent(level, settle_seed(seed))
