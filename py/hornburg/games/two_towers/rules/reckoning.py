"""Names the modifiers in a sum, for the log. A sum with none tells nothing more."""

from collections.abc import Iterable

from hornburg.games.two_towers.rules import events
from hornburg.games.two_towers.rules.state import NONE, Attack, Card, Saga
from hornburg.games.two_towers.rules.terms import NUMBERS
from hornburg.games.two_towers.rules.values import modifiers, reasons, staging_threat, value


def _causes(game: Saga, card: Card | None, stat: str) -> events.Causes:
    found = reasons(game, card, stat)
    return tuple([("" if it == NONE else game.names[it], amount) for it, amount in found])


def _reckon(game: Saga, cards: Iterable[Card], *stats: str) -> None:
    in_force = modifiers(game)
    modified = [it for it in stats if it in in_force]
    for card in cards if modified else ():
        for stat in modified:
            if causes := _causes(game, card, stat):
                total = value(game, card, stat) if stat in NUMBERS else 1
                game.tell(events.Reckoned(game.ref(card.uid), stat, total, causes))


def reckon_attack(game: Saga, attack: Attack) -> None:
    enemy = [game.board[attack.enemy]]
    characters = [] if attack.undefended else [game.board[it] for it in attack.characters]
    _reckon(game, enemy if attack.by_enemy else characters, "attack")
    _reckon(game, characters if attack.by_enemy else enemy, "defense", "no_defense")


def reckon_quest(game: Saga) -> None:
    cards = game.board.values()
    _reckon(game, (it for it in cards if it.committed), "willpower", "no_willpower")
    _reckon(game, (it for it in cards if it.zone == "staging"), "threat", "no_threat")
    if causes := _causes(game, None, "staging_threat"):
        game.tell(events.Reckoned(None, "threat", staging_threat(game), causes))


def reckon_damage(game: Saga, card: Card) -> None:
    """Why it took less than it was dealt."""
    if toughness := value(game, card, "toughness"):
        causes = _causes(game, card, "toughness")
        game.tell(events.Reckoned(game.ref(card.uid), "toughness", toughness, causes))
    _reckon(game, [card], "cannot_take_damage", "most_per_round", "shielded")
