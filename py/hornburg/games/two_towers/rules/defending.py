"""What player cards do to an enemy's attack and its shadow cards."""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.combat import ask_shadow, can_attack, live_attack
from hornburg.games.two_towers.rules.effects import on_cards
from hornburg.games.two_towers.rules.groups import Cards, find, is_a
from hornburg.games.two_towers.rules.lasting import modify
from hornburg.games.two_towers.rules.searching import show
from hornburg.games.two_towers.rules.staging import look
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.timing import effect, flow, has_ended
from hornburg.games.two_towers.rules.values import bonus, resists
from hornburg.kernel import Step


@on_cards(
    "tt.spare_you",
    lambda game, enemy, until: can_attack(game, enemy, game.you) and not has_ended(game, until),
)
def spare_you(game: Saga, enemy: Card, until: str) -> None:
    """It cannot attack you, wherever it is."""
    game.then(modify(enemy.uid, until, trait="", **{f"spares_player_{game.you[-1]}": 1}))


def _can_step_in(game: Saga, card: Card) -> bool:
    attack = live_attack(game)
    if not (attack and attack.by_enemy and card.zone) or card.uid in attack.characters:
        return False
    is_barred = is_a(card, "ally") and bonus(game, game.board[attack.enemy], "no_allies")
    return not (is_barred or bonus(game, card, "cannot_defend"))


@on_cards("tt.defend_with", _can_step_in)
def defend_with(game: Saga, card: Card) -> None:
    """In answer to "attack-begins": it will be declared a defender, ready or not."""
    game.attacks[-1].characters += (card.uid,)


def _is_open_to_you(game: Saga, *args: object) -> bool:
    attack = live_attack(game)
    return bool(attack and not resists(game, game.board[attack.enemy], game.source))


@effect("tt.cancel_attack", _is_open_to_you)
def cancel_attack(game: Saga) -> None:
    """Nobody has then defended it."""
    if _is_open_to_you(game):
        attack = game.attacks[-1]
        attack.over, attack.characters = True, ()
        game.tell(events.Cancelled(game.ref(attack.enemy), game.cause))


@flow("tt.turn_attack_on", _is_open_to_you)
def turn_attack_on(game: Saga, enemy: Cards) -> None:
    """The attack under way is resolved against another enemy's Defense."""
    for card in find(game, enemy)[:1] if _is_open_to_you(game) else ():
        game.attacks[-1].against = card.uid


@on_cards("tt.discard_shadows", lambda game, enemy: enemy.shadows)
def discard_shadows(game: Saga, enemy: Card) -> None:
    """All that are still face down."""
    for uid in enemy.shadows:
        moves.discard(game, uid)


@on_cards("tt.see_shadow", lambda game, enemy, *args: enemy.shadows)
def _see_shadow(game: Saga, enemy: Card, public: bool, *steps: Step) -> None:
    game.then(ask_shadow(game.you, enemy.uid, (show("it") if public else look("it"), *steps)))


def see_shadow(enemy: Cards, *steps: Step, public: bool = False) -> Step:
    """You look at one of its face-down shadow cards. The steps follow with that as "it"."""
    return _see_shadow(enemy, public, *steps)
