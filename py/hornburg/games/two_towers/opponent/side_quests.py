"""What a side quest is worth. Its reward is taken to repay its quest points, as it is costed to."""

from hornburg.games.two_towers.opponent.aims import Aims
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.loading import FACTS
from hornburg.games.two_towers.rules.state import Saga


def _reward(aims: Aims, name: str) -> int:
    return (400 + 130 * FACTS[name].cost + 80 * FACTS[name].quest_points) * aims.fighting_span // 4


def worth_at(aims: Aims, name: str, progress: int) -> int:
    """In play. Part of its worth is kept back, so that finishing is better than starting."""
    points, reward = max(1, FACTS[name].quest_points), _reward(aims, name)
    return reward if progress >= points else reward * (30 + 45 * progress // points) // 100


def side_quests_of(game: Saga, aims: Aims) -> int:
    if "side-quests" not in game.heeded:
        return 0
    open_ones = sum(worth_at(aims, it.name, it.progress) for it in find(game, "staging side-quest"))
    return open_ones + sum(_reward(aims, it.name) for it in find(game, "victory side-quest"))
