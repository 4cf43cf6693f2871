"""Whether the order of effects that happen together can change anything, found by trying them."""

from collections.abc import Iterator

from hornburg.games.two_towers.rules.abilities import ABILITIES, LISTENERS, READS_TOPMOST
from hornburg.games.two_towers.rules.answers import PASS
from hornburg.games.two_towers.rules.choices import ask_option, option
from hornburg.games.two_towers.rules.responses import ask_response
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.timing import order_effects

#: With more effects than this there are too many orders to try.
MOST_TRIED = 4
#: A question that is put under the effects, so that a trial stops when they are done.
_STOP = ask_option("", (option("decline"), option("decline")))


def order_matters(game: Saga) -> bool:
    """At the question of order. It errs towards yes, and uses only what the asked seat knows."""
    if len(game.answers()) > MOST_TRIED:
        return True
    twin = game.redeal(unknown_to=str(game.to_act), seed=0)
    twin.stack.insert(-1, _STOP)
    outcomes = _outcomes(twin, _unknowns(twin), [])
    first = next(outcomes)
    return first is None or any(it != first for it in outcomes)


def _unknowns(game: Saga) -> object:
    """It changes when a card is drawn, revealed, shuffled or picked at random."""
    return game.chance.state, [len(game.deck(it)) for it in ("", *game.seats)]


def _outcomes(game: Saga, unknowns: object, offered: list[str]) -> Iterator[object]:
    """How each order ends; None where that rests on a hidden card or on another decision."""
    if game.result:
        yield game.result
    elif _unknowns(game) != unknowns:
        yield None
    elif game.asking == _STOP:
        yield _position(game), sorted(offered)
    elif game.asking[0] == ask_response.name:
        responses = [it.label for it in game.choices()]
        game.play(PASS)
        yield from _outcomes(game, unknowns, offered + responses)
    elif game.asking[0] == order_effects.name and len(game.answers()) <= MOST_TRIED:
        for answer in game.answers():
            trial = game.copy()
            trial.play(answer)
            yield from _outcomes(trial, unknowns, offered)
    else:
        yield None


def _position(game: Saga) -> object:
    # Most games ask for the topmost enemy or attachment of a pile, and for no other order.
    any_order = any(READS_TOPMOST.get(it, "attachment") != "attachment" for it in game.names)
    piles = {
        key: (
            sorted(pile),
            [it for it in pile if any_order or game.printed(it).kind in ("enemy", "attachment")],
        )
        for key, pile in game.piles.items()
    }
    waiting = sorted(map(repr, (*game.lasting, *game.delayed, *game.discounts)))
    return game.board, piles, waiting, game.players, game.order, game.pursuit, game.attacks


def tie_matters(game: Saga) -> bool:
    """At a tie in engagement checks. Alone, a player is engaged by all of them in the end."""
    if len(game.order) > 1:
        return True
    return any(
        ABILITIES[card.name][place].kind == "forced"
        for card in game.board.values()
        for place in LISTENERS["engaged"].get(card.name, ())
    )
