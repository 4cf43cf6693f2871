"""Marks of the positions that have left this device. See `lineage`."""

from hornburg.kernel import Game
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import checksum
from hornburg.opponents.autoplay import LINK
from hornburg.table.history import without_log
from hornburg.table.sitting import Sitting

#: The one before the last shows whether a turn was played twice.
KEPT_STAMPS = 2
KEPT_ORDERS = 4


def fingerprint(game: Game) -> int:
    return checksum(dumps(without_log(game)))


def stamp(sitting: Sitting, game: Game) -> None:
    sent, mark = sitting.details.sent, (game.decisions, fingerprint(game))
    for seat in sitting.local_seats:
        sent[seat] = [*sent.get(seat, ()), mark][-KEPT_STAMPS:]


def awaits_a_friend(sitting: Sitting) -> bool:
    """Never while the computer is to play: the device that runs it must stay the one."""
    return sitting.settled.game.to_act in sitting.details.seats_of(LINK) and not sitting.routine()


def note_sent(sitting: Sitting) -> None:
    """Someone else may now know this position, so it cannot be taken back unasked."""
    details, game = sitting.details, sitting.settled.game
    details.seated = list(dict.fromkeys(details.seated + sitting.local_seats))
    if game.decisions > details.shared:
        details.shared = game.decisions
        stamp(sitting, game)
    if details.contact and awaits_a_friend(sitting):
        details.contact.follows = True
    note_orders_sent(sitting)
    sitting.close_undo()


def note_orders_sent(sitting: Sitting) -> None:
    if contact := sitting.details.contact:
        orders = {it: sitting.players[it].copy().orders for it in sitting.local_seats}
        contact.orders = [*(it for it in contact.orders if it != orders), orders][-KEPT_ORDERS:]
