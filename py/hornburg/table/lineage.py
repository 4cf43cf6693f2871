"""How two states of one game stand to each other, whatever rules either was saved under.

On one device the moves tell. A link holds few moves, so each seat also stamps the last positions
that it sent: a later state has all of an earlier one's stamps, or newer ones in their place. That
takes the same room however many links have passed, and among whom.
"""

from typing import Literal, TypeAlias

from hornburg.table.history import without_log
from hornburg.table.sitting import Sitting, Stamp
from hornburg.table.stamps import KEPT_STAMPS
from hornburg.table.take_back import agreed_to

Order: TypeAlias = Literal["same", "newer", "older", "diverged"]


def compare(ours: Sitting, theirs: Sitting) -> Order:
    """How their state stands to ours."""
    one, other = ours.game, theirs.game
    if (one.id, one.scenario, one.seats) != (other.id, other.scenario, other.seats):
        return "diverged"
    if theirs.details.take_backs < ours.details.take_backs:
        return "older"
    if theirs.details.take_backs > ours.details.take_backs:
        return "diverged" if agreed_to(ours, theirs.details.take_backs) is None else "newer"
    if without_log(one) == without_log(other):
        return "same"
    if conceder(ours) and conceder(ours) == conceder(theirs):
        return "same"
    if _follows(theirs, ours):
        return "newer"
    return "older" if _follows(ours, theirs) else "diverged"


def conceder(sitting: Sitting) -> str | None:
    """In a game by link, a seat may concede while it waits, and so from an earlier position."""
    game = sitting.game
    if not (game.result and game.result.reason == "conceded" and sitting.details.by_link):
        return None
    losers = (it for it in game.seats if it not in game.result.winners)
    return max(losers, key=lambda it: sitting.details.seen.get(it, 0))


def _follows(later: Sitting, earlier: Sitting) -> bool:
    end, details = earlier.game.decisions, earlier.details
    if earlier.game.result or later.game.decisions <= end:
        return False
    travelled = details.by_link or later.details.by_link
    # Up to `base` the stamps vouch for it. After that only its moves can.
    base = details.shared if travelled else earlier.history.first
    since = min(base, max(it.history.chunk(0).start for it in (earlier, later)))
    played, known = earlier.history.moves(since), later.history.moves(since)
    if any(known.get(n, move) != move for n, move in played.items()):
        return False
    decided = not travelled or any(at > base for at in details.seen.values())
    if decided and not all(n in known and n in played for n in range(base, end)):
        # Unless the same people have played two more turns elsewhere, they may have played anew.
        deciders = [seat for seat, at in details.seen.items() if at > base]
        onward = (sum(at >= end for at, _ in later.details.sent.get(it, ())) for it in deciders)
        if not travelled or any(it < KEPT_STAMPS for it in onward):
            return False
    if not travelled:
        return True
    if base and not details.sent:
        return _follows_unstamped(later, earlier)
    return all(
        _stamps_follow(later.details.sent.get(seat, []), details.sent.get(seat, []), base)
        for seat in earlier.game.seats
    )


def _stamps_follow(later: list[Stamp], earlier: list[Stamp], base: int) -> bool:
    common = [it for it in later if it[0] <= base]
    return common[-1:] == earlier[-1:] or (not common and len(later) == KEPT_STAMPS)


def _follows_unstamped(later: Sitting, earlier: Sitting) -> bool:
    """A game last shared in format 1 has only the count at each seat's last decision."""
    end, before, after = earlier.game.decisions, earlier.details.seen, later.details.seen
    awaited = earlier.game.to_act
    if awaited in earlier.local_seats and after.get(str(awaited), 0) <= end:
        return later.game.result is not None and later.game.decisions == end + 1
    return all(at > end or at == before.get(seat) for seat, at in after.items())
