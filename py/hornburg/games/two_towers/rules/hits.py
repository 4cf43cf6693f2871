"""Damage on its way to characters: it is assigned, may be moved, may be cancelled, and then lands.

A game takes these steps only if one of its cards could answer them.
"""

from hornburg.games.two_towers.rules import events, moves
from hornburg.games.two_towers.rules.amounts import Amount, work_out
from hornburg.games.two_towers.rules.effects import affected, on_cards
from hornburg.games.two_towers.rules.groups import Cards, find
from hornburg.games.two_towers.rules.lasting import add_lasting
from hornburg.games.two_towers.rules.state import NONE, Card, Saga
from hornburg.games.two_towers.rules.timing import effect, has_ended
from hornburg.kernel import Step

ALL = 99


def _sheltered_by(game: Saga, uid: int) -> int:
    """The latest shelter wins."""
    takers = [it.amount for it in game.lasting if (it.stat, it.card) == ("sheltered", uid)]
    return next((it for it in reversed(takers) if it in game.board), uid)


def _announce(game: Saga, kind: str, attacker: int) -> None:
    for uid, amount in game.hits[-1].items():
        if amount and uid in game.board:
            game.announce(kind, uid, game.board[uid].holder, attacker, amount)


@effect("tt.hits")
def hits(game: Saga, dealt: tuple[tuple[int, int, int], ...]) -> None:
    """All that one effect deals is answered together, and lands together."""
    pending: dict[int, int] = {}
    for uid, amount, _ in dealt:
        taker = _sheltered_by(game, uid)
        if taker != uid:
            game.tell(events.DamageAverted(game.ref(uid), amount, game.ref(taker), None))
        pending[taker] = pending.get(taker, 0) + amount
    game.hits.append(pending)
    attacker = dealt[0][2]
    _announce(game, "assigned", attacker)
    game.then(hits_dealt(attacker), hits_land(attacker))


@effect("tt.hits_dealt")
def hits_dealt(game: Saga, attacker: int) -> None:
    _announce(game, "damaging", attacker)


@effect("tt.hits_land")
def hits_land(game: Saga, attacker: int) -> None:
    for uid, amount in game.hits.pop().items():
        if amount and uid in game.board:
            moves.land_damage(game, game.board[uid], amount, attacker)


def _incoming(game: Saga, amount: Amount, *args: object) -> int:
    return min(game.hits[-1].get(game.it, 0), work_out(game, amount)) if game.hits else 0


@effect("tt.cancel_damage", _incoming)
def _cancel_damage(game: Saga, amount: Amount) -> None:
    if averted := _incoming(game, amount):
        game.hits[-1][game.it] -= averted
        game.tell(events.DamageAverted(game.ref(game.it), averted, None, game.cause))


def cancel_damage(amount: Amount = ALL) -> Step:
    """In answer to "damaging". It is aimed at the damage, so it helps an immune character too."""
    return _cancel_damage(amount)


def _takers(game: Saga, amount: Amount, cards: Cards) -> list[Card]:
    return [
        it for it in find(game, cards) if it.zone and it.uid != game.it and _incoming(game, amount)
    ]


@effect("tt.redirect_damage", _takers)
def _redirect_damage(game: Saga, amount: Amount, cards: Cards) -> None:
    for taker in _takers(game, amount, cards)[:1]:
        moved, pending = _incoming(game, amount), game.hits[-1]
        pending[game.it] -= moved
        pending[taker.uid] = pending.get(taker.uid, 0) + moved
        game.tell(events.DamageAverted(game.ref(game.it), moved, game.ref(taker.uid), game.cause))


def redirect_damage(to: Cards, amount: Amount = ALL) -> Step:
    """In answer to "assigned". Ruling: it can then be cancelled, but not moved again."""
    return _redirect_damage(amount, to)


@on_cards(
    "tt.shelter",
    lambda game, card, by, until: card.zone and affected(game, by) and not has_ended(game, until),
)
def shelter(game: Saga, card: Card, by: Cards, until: str) -> None:
    """Another character takes all the damage that is assigned to it."""
    add_lasting(game, "sheltered", affected(game, by)[0].uid, until, card=card.uid)


@on_cards("tt.suffer")
def suffer(game: Saga, card: Card, amount: Amount) -> None:
    """Damage that is a cost. Ruling: it cannot be averted, since the cost would go unpaid."""
    moves.land_damage(game, card, work_out(game, amount), NONE)
