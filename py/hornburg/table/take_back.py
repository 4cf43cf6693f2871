"""Taking back a move that other devices have: one asks, all agree, and the asker goes back."""

from hornburg.kernel import IllegalChoice
from hornburg.table import seats
from hornburg.table.contact import Request
from hornburg.table.sitting import Details, Note, Sitting
from hornburg.table.stamps import stamp


def can_ask(sitting: Sitting) -> bool:
    details = sitting.details
    own = details.last_go and details.undo_seat in sitting.local_seats
    return bool(own) and not (sitting.can_undo or sitting.game.result or details.open_request)


def ask(sitting: Sitting) -> None:
    if not can_ask(sitting):
        raise IllegalChoice("You have no move that can be taken back.")
    details = sitting.details
    number = details.request.number + 1 if details.request else 1
    at, to = sitting.settled.game.decisions, details.last_go[0]
    details.request = Request(
        number, details.undo_seat, at, to, details.take_backs, sitting.local_seats
    )


def is_ours_to_answer(details: Details, ours: list[str]) -> bool:
    request = details.open_request
    return bool(request and ours and not set(ours) <= set(request.agreed))


def answer(sitting: Sitting, yes: bool) -> None:
    """A no from the asker withdraws it."""
    request, ours = sitting.details.open_request, sitting.local_seats
    if request and yes:
        request.agreed = list(dict.fromkeys(request.agreed + ours))
    elif request and ours:
        request.refused = ours[0]


def merged(ours: Details, theirs: Request | None, held: list[str]) -> Request | None:
    """Only this device can say that its own seats have asked or agreed."""
    request = ours.request
    if theirs is None or (
        request and (theirs.number, theirs.seat) < (request.number, request.seat)
    ):
        return request
    agreed = [it for it in theirs.agreed if it not in held]
    if request and (theirs.number, theirs.seat) == (request.number, request.seat):
        both = request.copy()
        both.agreed = list(dict.fromkeys(request.agreed + agreed))
        both.refused = request.refused or theirs.refused
        return both
    if theirs.seat in held:
        return request
    later = theirs.copy()
    later.agreed = agreed
    return later


def agreed_to(sitting: Sitting, take_backs: int) -> int | None:
    """Where a game with so many take-backs went back to, if it was with this device's leave."""
    request, details = sitting.details.request, sitting.details
    if request is None or not request.after == details.take_backs == take_backs - 1:
        return None
    if request.seat in sitting.local_seats or not set(sitting.local_seats) <= set(request.agreed):
        return None
    # The move may be one of a turn that has not been handed over yet.
    return min(request.to, sitting.settled.game.decisions)


def forget_after(details: Details, to: int) -> None:
    details.take_backs += 1
    details.shared, details.undo, details.last_go = to, [], []
    details.seen = {seat: min(at, to) for seat, at in details.seen.items()}
    details.sent = {seat: [it for it in sent if it[0] < to] for seat, sent in details.sent.items()}


def carry_out(sitting: Sitting) -> bool:
    """On the asker's device, once everyone agrees. Undo is then open again, as it was."""
    details, request = sitting.details, sitting.details.open_request
    if not (
        request and request.seat in sitting.local_seats and details.last_go[:1] == [request.to]
    ):
        return False
    if not all(set(it) & set(request.agreed) for it in seats.people(details)):
        return False
    sitting.drop_draft()
    stops, start = details.last_go, sitting.replayed(request.to)
    if start is None:
        request.refused = request.seat
        return False
    details.undo = stops[:]
    sitting.undo()
    forget_after(details, request.to)
    details.undo = stops[:-1]
    details.seen[request.seat] = sitting.game.decisions
    stamp(sitting, start)
    details.add_notes(Note(request.to, "took-back", request.seat))
    return True
