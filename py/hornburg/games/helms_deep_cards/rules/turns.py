"""Set-up and the order of play."""

from hornburg.games.helms_deep_cards.rules.black import assault
from hornburg.games.helms_deep_cards.rules.cards import BLACK_CARDS, DIAMONDS, HEARTS
from hornburg.games.helms_deep_cards.rules.jokers import settle, turn_up_archer
from hornburg.games.helms_deep_cards.rules.red import place_spies, volley
from hornburg.games.helms_deep_cards.rules.state import BLACK, EMPTY, INNER, RED, Siege
from hornburg.kernel import step


def set_up(game: Siege) -> None:
    game.wall, diamonds, game.deck = list(HEARTS), list(DIAMONDS), list(BLACK_CARDS)
    for cards in (game.wall, diamonds, game.deck):
        game.chance.shuffle(cards)
    game.face_down = [place in INNER for place in range(len(game.wall))]
    game.archers = [diamonds[0:4], diamonds[4:8], diamonds[8:12]]
    game.spies = diamonds[12:]
    game.assault = [EMPTY] * 3
    for pile in range(3):
        turn_up_archer(game, pile)
    settle(game)
    game.then(turn(RED))


@step("cards.turn")
def turn(game: Siege, seat: str) -> None:
    """Ruling: after two turns in a row in which nothing is done, the fortress holds."""
    if game.idle >= 2:
        game.finish((RED,), "stalemate")
        return
    game.idle += 1
    game.turn += 1
    if seat == RED:
        game.then(place_spies(RED), volley(RED), turn(BLACK))
    else:
        game.then(assault(BLACK), turn(RED))
