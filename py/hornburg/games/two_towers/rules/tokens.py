"""Paying for abilities, and moving resources, progress, damage and threat about."""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.amounts import THAT_MUCH, Amount, total, work_out
from hornburg.games.two_towers.rules.binding import choose_number
from hornburg.games.two_towers.rules.choices import choose
from hornburg.games.two_towers.rules.effects import affected, can_gain, on_cards, spend
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.state import Card, Saga
from hornburg.games.two_towers.rules.timing import can_all, effect, flow
from hornburg.games.two_towers.rules.values import bonus, value
from hornburg.kernel import Step


def _can_pay(game: Saga, amount: Amount, pools: str) -> bool:
    return sum(it.resources for it in find(game, pools)) >= work_out(game, amount) > 0


@flow("tt.pay_from", _can_pay)
def pay_from(game: Saga, amount: Amount, pools: str) -> None:
    """From these cards' pools, split as you like."""
    if not _can_pay(game, amount, pools):
        return
    due, funded = work_out(game, amount), [it for it in find(game, pools) if it.resources]
    if len(funded) == 1 or sum(it.resources for it in funded) == due:
        game.then(*(spend(it.uid, min(due, it.resources)) for it in funded))
    else:
        game.then(choose("pay-from", pools, spend("it", 1)), pay_from(due - 1, pools))


def pay(amount: Amount, sphere: str = "", *, as_a_group: bool = False) -> Step:
    """From your heroes of that sphere, or from anybody's."""
    whose = "controlled" if as_a_group else "your"
    return pay_from(amount, f"{whose} hero sphere:{sphere}" if sphere else f"{whose} hero")


def _can_move_resources(game: Saga, giver: Card, to: Cards, amount: Amount) -> bool:
    takers = [it for it in find(game, to) if it.uid != giver.uid and can_gain(game, it, amount)]
    return bool(takers) and giver.resources >= work_out(game, amount)


@on_cards("tt.move_resources", _can_move_resources, on_pools=True)
def move_resources(game: Saga, giver: Card, to: Cards, amount: Amount) -> None:
    moved, taker = work_out(game, amount), next(it for it in find(game, to) if it.uid != giver.uid)
    moves.add_resources(game, giver, -moved)
    moves.add_resources(game, taker, moved)
    game.announce("resources-gained", taker.uid, taker.holder, game.source, moved)


def _to_whom(game: Saga, takers: str, amount: int) -> Step:
    step = move_resources(game.it, "it", amount or THAT_MUCH)
    chosen = choose("resources-to", f"{takers} non-#{game.it}", step)
    return chosen if amount else choose_number("how-many", 1, total(game.it, "resources"), chosen)


@flow("tt.transfer_to", lambda game, *args: can_all(game, (_to_whom(game, *args),)))
def _transfer_to(game: Saga, takers: str, amount: int) -> None:
    game.then(_to_whom(game, takers, amount))


def transfer(givers: str, takers: str, amount: int = 0) -> Step:
    """Move resources from a hero whom you choose to another. With no amount, any number."""
    return choose("resources-from", givers, _transfer_to(takers, amount))


@on_cards(
    "tt.remove_progress", lambda game, card, amount: card.progress >= work_out(game, amount) > 0
)
def remove_progress(game: Saga, card: Card, amount: Amount) -> None:
    removed, needed = work_out(game, amount), value(game, card, "quest_points")
    card.progress -= removed
    game.tell(events.ProgressChanged(game.ref(card.uid), -removed, card.progress, needed))


def _can_move_damage(game: Saga, card: Card, to: Cards, amount: Amount) -> bool:
    moved = work_out(game, amount)
    return card.damage >= moved > 0 and any(
        it.zone
        and not bonus(game, it, "cannot_take_damage")
        and moves.capped(game, it, moved) == moved
        for it in affected(game, to)
    )


@on_cards("tt.move_damage", _can_move_damage)
def move_damage(game: Saga, card: Card, to: Cards, amount: Amount) -> None:
    """Ruling: it is neither healed nor dealt, so Toughness does not lessen it."""
    moved, taker = work_out(game, amount), affected(game, to)[0]
    card.damage -= moved
    taker.damage += moved
    taker.this_round += moved
    game.tell(events.DamageAverted(game.ref(card.uid), moved, game.ref(taker.uid), game.cause))


def _threat_gap(game: Saga, amount: Amount) -> int:
    if game.you not in game.order:
        return 0
    gap = work_out(game, amount) - game.players[game.you].threat
    return gap if gap > 0 or moves.can_reduce_threat(game, game.you) else 0


@effect("tt.set_threat", _threat_gap)
def set_threat(game: Saga, amount: Amount) -> None:
    """That is raising or reducing it."""
    if gap := _threat_gap(game, amount):
        moves.change_threat(game, game.you, gap)


@effect("tt.doomed")
def doomed(game: Saga, amount: Amount) -> None:
    """For Doomed X, whose player picks the X."""
    moves.doom(game, work_out(game, amount), game.source)


@effect("tt.take_first_player", lambda game: game.you in game.order[1:])
def take_first_player(game: Saga) -> None:
    if game.you in game.order[1:]:
        place = game.order.index(game.you)
        game.order = game.order[place:] + game.order[:place]
        game.tell(events.BecameFirstPlayer(game.first))


@on_cards("tt.flip")
def flip(game: Saga, card: Card) -> None:
    """A contract."""
    card.flipped = not card.flipped
    game.tell(events.Flipped(game.ref(card.uid), "B" if card.flipped else "A"))
