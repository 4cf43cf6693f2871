"""The chances of an attack on a face-down card, from what everyone can see."""

from hornburg.games.helms_deep_cards.rules.cards import DIAMONDS, GANDALF, HEARTS
from hornburg.games.helms_deep_cards.rules.state import INNER, Siege


def _unseen(game: Siege, place: int) -> list[str]:
    shown = [card for card, down in zip(game.wall, game.face_down, strict=True) if not down]
    shown += game.removed + [pile[-1] for pile in game.archers if pile]
    return [card for card in (HEARTS if place in INNER else DIAMONDS) if card not in shown]


def chance_to_remove(game: Siege, slot: int, place: int) -> float:
    unseen, strength = _unseen(game, place), game.values[game.assault[slot]]
    return sum(card != GANDALF and game.values[card] < strength for card in unseen) / len(unseen)


def chance_of_gandalf(game: Siege, place: int) -> float:
    unseen = _unseen(game, place)
    return unseen.count(GANDALF) / len(unseen)
