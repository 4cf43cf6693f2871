"""Takes in a game or a document by its identity: a later state updates ours, and none is lost."""

from collections.abc import Collection
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from hornburg.kernel import BadData
from hornburg.table import seats, turns
from hornburg.table.documents import Document, Documents
from hornburg.table.library import Library
from hornburg.table.lineage import Order, compare
from hornburg.table.saved_games import SavedGames
from hornburg.table.sitting import Sitting
from hornburg.table.store import new_id

#: "beside": it has gone another way than ours, so both are kept. "behind": ours is further on.
Outcome: TypeAlias = Literal["added", "updated", "same", "behind", "beside"]

_OUTCOMES: dict[Order, Outcome] = {"same": "same", "older": "behind", "newer": "updated"}
_MATCH_ON = ("due", "begun")


class Merged(NamedTuple):
    #: The id under which it is here.
    id: str
    outcome: Outcome


def merge_game(games: SavedGames, theirs: Sitting, copies: Collection[str] | None = None) -> Merged:
    """Keeps its date. Raises StorageFailed, and then nothing has changed.

    `copies` are the ids of the games that earlier imports kept beside ours, if known.
    """
    # Old replays make way only for play in progress.
    library = games.library if theirs.game.result is None else Library(games.storage.plain)
    known_as, theirs.details.contact = theirs.details.id, None
    if copies is None:
        copies = [it.id for it in games.games() if it.copy_of == known_as]
    for sitting_id in filter(games.has, (known_as, *copies)):
        try:
            ours = games.open(sitting_id)
        except BadData:
            continue
        if ours.details.by_link or theirs.details.by_link:
            seats.hold_only(theirs.details, ours.local_seats)
        if outcome := _OUTCOMES.get(compare(ours, theirs)):
            if outcome == "same" and _lost(theirs) < _lost(ours):
                ours.history, outcome = theirs.history, "updated"
            elif outcome == "same" and (ours.details.sequel, theirs.details.sequel) == _MATCH_ON:
                ours.details.sequel, outcome = "begun", "updated"
            elif outcome == "updated":
                ours = _updated(ours, theirs)
            if outcome == "updated":
                library.replace(ours)
                games.unsaved.pop(sitting_id, None)
            return Merged(sitting_id, outcome)
    if games.has(known_as):
        set_apart(theirs)
    library.replace(theirs)
    return Merged(theirs.details.id, "beside" if theirs.details.id != known_as else "added")


def _lost(sitting: Sitting) -> int:
    return sitting.history.packed.count("")


def _updated(ours: Sitting, theirs: Sitting) -> Sitting:
    """Their position, with what belongs to this device: its id, its seats and its record."""
    details = ours.details
    if details.by_link or theirs.details.by_link:
        later = Sitting(details.copy(), ours.game, ours.history.copy())
        turns.hear_from(later, theirs.details)
        turns.catch_up(later, theirs)
        later.details.updated = theirs.details.updated
    else:
        later = theirs
        later.details.id, later.details.copy_of = details.id, details.copy_of
        later.details.counts = details.counts
    later.details.sequel, later.details.verdict = theirs.details.sequel, theirs.details.verdict
    return later


def set_apart(sitting: Sitting) -> None:
    """Give a game a new id, as another goes on under its old one. Only that one is counted."""
    details = sitting.details
    details.copy_of, details.id, details.counts = details.id, new_id(), False
    details.sequel, details.contact, sitting.stored = "", None, None


def drop_twins(games: SavedGames, sitting: Sitting) -> None:
    """A copy is no longer needed once the game itself goes on from it."""
    for details in games.games():
        if details.copy_of == sitting.details.id:
            with suppress(BadData):
                if compare(games.open(details.id), sitting) in ("same", "newer"):
                    games.delete(details.id)


def relatives(documents: Documents, theirs: Document) -> list[tuple[Document, Order]]:
    """Each version of a document that is here, and how theirs stands to it; nearest first."""
    found = [(it, it.compare(theirs)) for it in documents.readable() if it.line & theirs.line]
    return sorted(found, key=lambda it: ("same", "newer", "older", "diverged").index(it[1]))


def merge_document(documents: Documents, theirs: Document, copies: Collection[str]) -> Merged:
    """`copies` are those that earlier imports kept beside ours. Raises StorageFailed."""
    for ours in documents.readable([theirs.identity.id, *copies]):
        if outcome := _OUTCOMES.get(ours.compare(theirs)):
            if outcome == "updated":
                replace_document(documents, ours, theirs)
            return Merged(ours.identity.id, outcome)
    return add_document(documents, theirs)


def replace_document(documents: Documents, ours: Document, theirs: Document) -> None:
    identity = theirs.identity
    other = identity.id if identity.id != ours.identity.id else ""
    identity.id, identity.copy_of = ours.identity.id, ours.identity.copy_of or other
    documents.write(theirs)


def add_document(documents: Documents, theirs: Document) -> Merged:
    identity = theirs.identity
    beside = documents.has(identity.id)
    if beside:
        identity.id, identity.copy_of = new_id(), identity.id
    documents.write(theirs)
    return Merged(identity.id, "beside" if beside else "added")
