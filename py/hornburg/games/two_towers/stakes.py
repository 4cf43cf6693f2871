"""What a tap can lose here: any player's hero, or the quest."""

from hornburg.games.two_towers.rules.choices import ask_assign
from hornburg.games.two_towers.rules.groups import is_a
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import remaining
from hornburg.kernel import Answer
from hornburg.table.position import Position
from hornburg.table.stakes import Stakes


def _fallen(game: Saga, seat: str) -> list[str]:
    spent = (uid for it in ("", *game.seats) for uid in game.discards(it))
    return [
        game.title(uid)
        for uid in (*spent, *game.piles["removed"])
        if (
            game.printed(uid).kind == "hero"
            and uid not in set(game.from_collection) & set(game.piles["removed"])
        )
        or any(uid == it.messenger for it in game.players.values())
    ]


def _turned_up(before: Saga, after: Saga) -> bool:
    """A hidden card has moved or been looked at. An eliminated player's no longer matter."""

    def hidden(game: Saga) -> object:
        decks = [game.deck(seat) for seat in ("", *after.order)]
        hands = [game.hand(seat) for seat in after.order if seat != before.to_act]
        under = [pile for key, pile in game.piles.items() if key.startswith("under:") and pile]
        shadows = [card.shadows for card in game.board.values() if card.shadows]
        return decks, hands, under, shadows, game.known

    return hidden(before) != hidden(after)


def _harmless_points(position: Position[Saga], game: Saga) -> dict[int, int]:
    """How much more damage each character can be assigned with no loss but an ally's."""
    *_, assigned = position.args(ask_assign)
    points = {}
    for _, uid in position.answers(ask_assign):
        room = remaining(game, game.board[uid]) - assigned.count(uid)
        points[uid] = room if is_a(game.board[uid], "ally") else room - 1
    return points


def _ways_on(game: Saga) -> list[Answer]:
    """Damage is dealt once it is all shared out. The rest can go where it does least harm."""
    position = Position(game, game.to_act)
    if not position.asks(ask_assign):
        return []
    points = _harmless_points(position, game)
    harmless = [uid for uid in points if points[uid]]
    return [("card", it) for it in harmless[:1] or points]


def _worth_trying(game: Saga, choice: str) -> bool:
    """All but a harmless point of damage that is not the last, and leaves room for the rest."""
    position = Position(game, game.to_act)
    if (answer := position.answer(ask_assign, choice)) is None:
        return True
    left, *_ = position.args(ask_assign)
    points = _harmless_points(position, game)
    return not (points[answer[1]] and 1 < left <= sum(points.values()))


STAKES = Stakes(_fallen, _worth_trying, _turned_up, _ways_on)
