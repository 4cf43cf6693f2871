"""A save names each card of a player's own deck twice. A link need not. This is format."""

from hornburg.games.two_towers.content.cards import BY_CODE
from hornburg.kernel import Json

_MOST_COPIES = 99


def _listed(state: Json) -> list[list[str]]:
    return [
        [
            BY_CODE[code].id
            for code, copies in sorted(deck["cards"].items())
            for _ in range(min(copies, _MOST_COPIES))
        ]
        for deck in (state["options"].get("decks") or ())[:4]
    ]


def abridge(state: Json) -> Json:
    """Among the names, a deck's place stands for all its cards."""
    names = list(state["names"])
    for place, cards in enumerate(_listed(state)):
        starts = (n for n in range(len(names)) if cards and names[n : n + len(cards)] == cards)
        if (start := next(starts, None)) is not None:
            names[start : start + len(cards)] = [place]
    return state | {"names": names}


def unabridge(state: Json) -> Json:
    # Each deck is given once, so a small link cannot ask for a vast game.
    decks = dict(enumerate(_listed(state)))
    runs = (decks.pop(it) if type(it) is int else [it] for it in state["names"])
    return state | {"names": [name for run in runs for name in run]}
