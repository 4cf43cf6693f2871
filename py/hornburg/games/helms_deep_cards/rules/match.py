"""A match: two games, freshly dealt, with sides swapped."""

from typing import NamedTuple

from hornburg.games.helms_deep_cards.rules.state import BLACK, RED, Siege


class Defence(NamedTuple):
    """How one game went for whoever played Red."""

    #: 1 for a win, 0 for a draw, -1 for a loss.
    outcome: int
    destroyed: int
    turns: int


def defence(game: Siege) -> Defence:
    """Ruling: Saruman is not counted among the destroyed, since he leaves by himself."""
    winners = game.result.winners if game.result else ()
    destroyed = sum(card[-1] in "SC" for card in game.removed)
    return Defence((RED in winners) - (BLACK in winners), destroyed, game.turn)


def match_winner(first: Defence, second: Defence) -> tuple[int | None, str]:
    """The game, 0 or 1, in which the match's winner played Red; and what decided it.

    Each player's game wins are their own as Red and the other's losses as Red, so the better
    defence has won more games.
    """
    for reason, one, other in zip(Defence._fields, first, second, strict=True):
        if one != other:
            return int(other > one), reason
    return None, ""
