"""Choosing a deck for each player, at set-up and in a campaign."""

from collections.abc import Callable, Sequence

from hornburg.games.two_towers.content.decks import Deck, clashes
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.screen.decks.saved import (
    BLURB,
    KIND,
    READY,
    ROUTE,
    own_decks,
    shelved,
)
from hornburg.games.two_towers.screen.decks.summary import banner
from hornburg.kernel import BadData
from hornburg.ui import Child, Host, Sheet, h, opens, tap
from hornburg.ui.widgets import icon, link


def filled(decks: Sequence[Deck], players: int) -> list[Deck]:
    """One deck a player. A new seat gets the first ready-made deck that can sit with the rest."""
    seated = list(decks[:players])
    while len(seated) < players:
        fitting = (it for it in READY_MADE if len(clashes([*seated, it])) == len(clashes(seated)))
        seated.append(next(fitting, READY_MADE[len(seated)]))
    return seated


def deck_by_id(host: Host, deck_id: str) -> Deck:
    if deck := (own_decks(host.documents(KIND))[0] | READY).get(deck_id):
        return deck
    raise BadData("That deck is no longer saved in this browser.")


def chosen_deck(deck: Deck, place: int, faults: Sequence[str] = ()) -> Child:
    """It opens the sheet `decks`."""
    change = (icon("ui-chevrons-up-down"), h("span.unseen", f"Change player {place + 1}’s deck"))
    return h("button.tt-deck", banner(deck, faults=faults), change, opens("decks", place))


def deck_sheet(host: Host, place: int, faults: Callable[[Deck], Sequence[str]]) -> Sheet:
    """A tap calls `on_deck("PLACE:DECK ID")`."""

    def offer(deck_id: str, deck: Deck) -> Child:
        words = banner(deck, BLURB.get(deck_id, ""), faults(deck))
        return h("button.tt-deck", words, tap("deck", f"{place}:{deck_id}"))

    shown, more = host.paged("decks", list(own_decks(host.documents(KIND))[0].items()))
    own = [offer(*it) for it in shown]
    build = link("Build or import a deck", ROUTE)
    return Sheet(f"Player {place + 1}’s deck", (own, more, build, shelved(offer)))
