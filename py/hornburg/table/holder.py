"""Who holds the device, and so whose secrets may be drawn."""

from hornburg.kernel import Game
from hornburg.table.sitting import Sitting


class DeviceHolder:
    """Never saved: after a reload nobody holds a shared device until they say so."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._holder: str | None = None
        #: The generator's state when they last decided or took the device.
        self._chance = 0

    def _person(self, seat: str) -> tuple[str, ...]:
        """Seats given the same name belong to one person."""
        return tuple(self._sitting.players[seat].names) or ("", seat)

    @property
    def shared(self) -> bool:
        """Whether people who must not see each other's secrets use this device."""
        people = {self._person(seat) for seat in self._sitting.local_seats}
        return self._sitting.game.has_secrets and len(people) > 1

    def follow(self, asked: str | None) -> None:
        """Note whom the game now asks. A shared device is covered when that is someone else."""
        if asked is not None:
            keeps = not self.shared or self._holds(asked)
            self._holder = asked if keeps else None
            self._chance = self._sitting.game.chance.state

    def _holds(self, seat: str | None) -> bool:
        holder = self._holder
        return bool(holder and seat and self._person(holder) == self._person(seat))

    @property
    def has_secrets_on_show(self) -> bool:
        return self._holder is not None and self.shared

    def follow_play(self, ahead: Game) -> None:
        """Cover secrets the moment their decision is made, before its outcome is shown.

        They stay only while their owner has more to decide, and no dice call everyone over to
        look. `ahead` is the game at the next question that a person or the computer must answer.
        """
        rolled = ahead.chance.state != self._chance
        if not self._holds(ahead.to_act) or (rolled and not ahead.asks_secret):
            self.cover()

    def would_cover(self, asked: str) -> bool:
        """Whether asking this seat hides someone's secrets, or the table behind a hand-over."""
        if not self.shared or self._holds(asked):
            return False
        return self._holder is not None or self._sitting.game.asks_secret

    def take(self, seat: str) -> None:
        self._holder, self._chance = seat, self._sitting.game.chance.state

    def cover(self) -> None:
        self._holder = None

    @property
    def viewer(self) -> str | None:
        """The seat whose view is drawn; None draws only what everyone knows."""
        if self._holder or self.shared:
            return self._holder
        return next(iter(self._sitting.local_seats), None)

    def must_hand_over(self, asked: str | None) -> bool:
        return asked is not None and self.viewer is None and self._sitting.game.asks_secret
