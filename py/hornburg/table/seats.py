"""Which seats of a game by link are this device's. Every change is noted for the other players."""

from typing import Literal

from hornburg.kernel import IllegalChoice
from hornburg.opponents.autoplay import HUMAN, LINK
from hornburg.table.sitting import Details, Note, Sitting


def person(details: Details, seat: str) -> list[str]:
    """Seats that were given the same name belong to one person."""
    names = details.players[seat].names
    return [
        other
        for other, player in details.players.items()
        if other == seat or (names and player.names == names and player.kind in (HUMAN, LINK))
    ]


def people(details: Details) -> list[list[str]]:
    """Each person's seats."""
    held = (it for it, player in details.players.items() if player.kind in (HUMAN, LINK))
    return [seats for it in held if (seats := person(details, it))[0] == it]


def hold_only(details: Details, seats: list[str]) -> None:
    for seat, player in details.players.items():
        if player.kind in (HUMAN, LINK):
            player.kind = HUMAN if seat in seats else LINK


def take(sitting: Sitting, seat: str) -> list[str]:
    """Sit down in a person's seats, and return those that are new to this device."""
    details, held = sitting.details, sitting.local_seats
    if seat not in details.seats_of(LINK):
        raise IllegalChoice("That seat is not played by link.")
    sitting.drop_draft()
    if details.contact and seat in details.seated:
        # The device that it comes from may have been playing the computer.
        details.contact.follows = sitting.game.to_act in details.seats_of(LINK)
    taken = [it for it in person(details, seat) if it not in held]
    at = sitting.game.decisions
    before = held or [it.seat for it in details.notes if it.kind == "left" and it.at == at]
    if by := next((it for it in before if it not in taken), ""):
        details.add_notes(Note(at, "took", seat, by))
    else:
        details.add_notes(Note(at, "moved" if seat in details.seated else "joined", seat))
    hold_only(details, held + taken)
    details.seated = list(dict.fromkeys(details.seated + held + taken))
    return taken


def leave(sitting: Sitting, seat: str) -> None:
    """Give a person's seats back, to be played by link."""
    details = sitting.details
    if seat not in sitting.local_seats:
        raise IllegalChoice("That seat is not played on this device.")
    given = person(details, seat)
    hold_only(details, [it for it in sitting.local_seats if it not in given])
    details.add_notes(Note(sitting.game.decisions, "left", seat))
    sitting.close_undo()


def note_for_holders(sitting: Sitting, kind: Literal["moved", "went-back", "switched"]) -> None:
    """This device has taken up its seats from a backup, or has left one position for another."""
    at, details = sitting.game.decisions, sitting.details
    for seat, *_ in people(details):
        if seat in sitting.local_seats and sitting.game.result is None:
            details.add_notes(Note(at, kind, seat))
