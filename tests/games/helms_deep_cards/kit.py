import hornburg
from hornburg.games.helms_deep_cards.rules.turns import turn
from tests.support import stage

OUTER = "2H 3H 4H 5H 6H 7H 8H"
INNER = "9H 10H JH QH KH AH"


def position(
    to_play="red",
    outer=OUTER,
    inner=INNER,
    archers=("9D", "5D", "2D"),
    assault="7S 6S 3S",
    deck="4C 5C 6C 7C",
    spies="",
    face_up_inner=False,
    **options,
):
    """Piles and the deck are written top card first, and "-" is an empty place."""
    game = hornburg.new_game("helms-deep-cards", seed=1, options=options)
    game.wall = [card.strip("-") for card in f"{outer} {inner}".split()]
    game.face_down = [n >= 7 and bool(it) and not face_up_inner for n, it in enumerate(game.wall)]
    game.archers = [pile.split()[::-1] for pile in archers]
    game.assault = [card.strip("-") for card in assault.split()]
    game.deck, game.spies, game.removed, game.log = deck.split()[::-1], spies.split(), [], []
    game.idle = game.turn = 0
    return stage(game, turn(to_play))


def tops(game):
    return [pile[-1] if pile else "" for pile in game.archers]
