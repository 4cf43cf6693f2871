"""The computer, solo or as a partner. docs/games/two-towers-computer.md has a map of its files."""

from collections.abc import Callable, Mapping
from typing import Any

from hornburg.games.two_towers.opponent.deciding import decide
from hornburg.games.two_towers.opponent.features import features
from hornburg.games.two_towers.opponent.hints import advise
from hornburg.games.two_towers.opponent.viewpoint import STYLES
from hornburg.games.two_towers.rules.state import Saga
from hornburg.opponents.evaluator import chance_of, evaluator_of
from hornburg.opponents.levels import Brain, Thinking


def pick(game: Saga, thinking: Thinking) -> Any:
    return decide(game, thinking).answer


def pick_with(settings: Mapping[str, int]) -> Callable[[Saga, Thinking], Any]:
    """Strong, with some of its tuned settings changed."""
    style = STYLES["strong"]._replace(settings=tuple(settings.items()))
    return lambda game, thinking: decide(game, thinking, style).answer


def win_chance(game: Saga, thinking: Thinking) -> float:
    return chance_of(evaluator_of(__name__).odds(features(game, thinking.seat)))


BRAIN = Brain(pick, advise, win_chance)
