"""Effects that several encounter sets share."""

from hornburg.games.two_towers.rules import combat
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.amounts import Amount
from hornburg.games.two_towers.rules.groups import find
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import flow
from hornburg.kernel import Step

REVEAL = do.option("reveal", do.reveal())
EXHAUST_RING_BEARER = do.option("exhaust-ring-bearer", do.exhaust("Ring-bearer"))
DISCARD_AT_RANDOM = do.option("discard-at-random", do.discard_at_random(1))
ALL_DISCARD = do.option("all-discard-at-random", do.by_all(do.discard_at_random(1)))


def shared_damage(amount: Amount, cards: str = "controlled character") -> Step:
    """The group's decision. What the characters cannot take is lost."""
    return do.if_able(do.by("first", do.assign(amount, cards)))


def _able_to_attack(game: Saga, enemies: str) -> list[int]:
    return [it.uid for it in find(game, enemies) if combat.can_attack(game, it, game.you)]


@flow("tt.all_attack_you", _able_to_attack)
def all_attack_you(game: Saga, enemies: str) -> None:
    """Each enemy that fits now makes an immediate attack, in the order that you choose."""
    if waiting := "|".join(f"#{it}" for it in _able_to_attack(game, enemies)):
        game.then(do.choose("next-attacker", waiting, do.attack_you("it"), _rest(waiting)))


@flow("tt.rest_attack_you")
def _rest(game: Saga, waiting: str) -> None:
    game.then(all_attack_you(f"{waiting} non-#{game.it}"))


REVEAL_ANOTHER = do.option("reveal-another", do.reveal())
