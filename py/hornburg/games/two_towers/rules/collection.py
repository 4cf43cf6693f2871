"""Bringing a card in from "your collection": whatever a deck could use in this game."""

from collections.abc import Callable

from hornburg.games.two_towers.content.cards import Printed, cards_with
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.rules.choices import Steps, ask_card
from hornburg.games.two_towers.rules.state import Frame, Saga
from hornburg.games.two_towers.rules.timing import flow
from hornburg.kernel import Step

Wanted = Callable[[Saga, Printed], object]
_SHELVES: dict[str, tuple[str, Wanted]] = {}


def shelf(name: str, kind: str) -> Callable[[Wanted], Wanted]:
    """Declare `test(game, printed)` as the cards of one kind that an effect may bring in."""

    def register(test: Wanted) -> Wanted:
        _SHELVES[name] = (kind, test)
        return test

    return register


def on_the_shelf(game: Saga, name: str) -> list[str]:
    kind, test = _SHELVES[name]
    campaign = game.options["campaign"] or {}
    barred = (PARTS[game.scenario].fellowship_title, *campaign.get("fallen", ()))
    return [
        it.id
        for it in sorted(cards_with("kind", kind), key=lambda it: it.id)
        if it.sphere
        and not it.subtype
        and not (kind == "hero" and (it.sphere == "fellowship" or it.title in barred))
        and test(game, it)
    ]


@flow("tt.from_collection", lambda game, prompt, name, *steps: on_the_shelf(game, name))
def from_collection(game: Saga, prompt: str, name: str, *steps: Step) -> None:
    """You choose a card of that shelf. The steps follow with it set aside, as "it"."""
    found = on_the_shelf(game, name)
    if found and game.you in game.order:
        # They are all in the game for the length of one question.
        game.piles["collection"] = []
        for card_id in found:
            game.create(card_id, game.you, "collection")
        game.then(ask_card(game.you, prompt, "collection", (_collected(game.frame, steps),), False))


@flow("tt.collected")
def _collected(game: Saga, frame: Frame, steps: Steps) -> None:
    name, first = game.names[game.it], game.piles.pop("collection")[0]
    del game.names[first:], game.owners[first:]
    game.take_stock()
    uid = bring_from_collection(game, name)
    game.frame = (frame[0], frame[1], uid, frame[2], frame[4], frame[5])
    game.then(*steps)


def bring_from_collection(game: Saga, name: str) -> int:
    uid = game.create(name, game.you)
    game.from_collection += (uid,)
    return uid
