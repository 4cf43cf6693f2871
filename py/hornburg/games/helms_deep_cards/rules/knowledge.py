"""What can be known. Ruling: nobody sees a face-down card, so both seats know the same."""

from hornburg.games.helms_deep_cards.rules.cards import (
    BLACK_CARDS,
    DIAMONDS,
    GANDALF,
    HEARTS,
    SARUMAN,
)
from hornburg.games.helms_deep_cards.rules.state import INNER, OUTER, Siege
from hornburg.kernel import Json, require

FACE_DOWN = "?"


def view(game: Siege, seat: str | None) -> Json:
    return {
        "aces": game.options["aces"],
        "wall": [
            FACE_DOWN if down else card
            for card, down in zip(game.wall, game.face_down, strict=True)
        ],
        "archers": [{"card": pile[-1] if pile else "", "left": len(pile)} for pile in game.archers],
        "spies": len(game.spies),
        "assault": game.assault,
        "deck": len(game.deck),
        "removed": game.removed,
        "breaches": game.breaches(),
        "in_reach": game.piles_in_reach(),
    }


def redeal(game: Siege, seat: str) -> None:
    inner = [place for place in INNER if game.face_down[place]]
    outer = [place for place in OUTER if game.face_down[place]]
    hearts = [game.wall[place] for place in inner]
    placed_spies = [game.wall[place] for place in outer]
    waiting = [pile[:-1] for pile in game.archers]
    game.chance.deal_again(hearts)
    game.chance.deal_again(placed_spies, game.spies, *waiting)
    game.chance.deal_again(game.deck)
    for place, card in zip(inner + outer, hearts + placed_spies, strict=True):
        game.wall[place] = card
    for pile, cards in zip(game.archers, waiting, strict=True):
        pile[:-1] = cards


def check(game: Siege) -> None:
    sizes = (len(game.wall), len(game.face_down), len(game.archers), len(game.assault))
    require(sizes == (13, 13, 3, 3) and len(game.spies) in (0, 2), "the fortress is misshapen")
    archers = [card for pile in game.archers for card in pile]
    cards = game.wall + archers + game.spies + game.assault + game.deck + game.removed
    whole_deck = sorted(HEARTS + DIAMONDS + BLACK_CARDS)
    require(sorted(filter(None, cards)) == whole_deck, "cards are missing or doubled")
    require(set(game.assault + game.deck) <= {"", *BLACK_CARDS}, "a red card is with Black")
    require(all(archers + game.spies + game.deck), "a pile has a hole in it")
    face_up = game.assault + [pile[-1] for pile in game.archers if pile]
    for card, down in zip(game.wall, game.face_down, strict=True):
        require(card or not down, "an empty place is face down")
        face_up += [] if down else [card]
    require(GANDALF not in face_up and SARUMAN not in face_up, "a joker has not acted")
