"""Keeps a sitting moving: plays what needs no tap, saves it, shows it, and pauses on it."""

import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Protocol

from hornburg.kernel import Game, HornburgError, IllegalChoice, Json
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import save
from hornburg.opponents.autoplay import COMPUTER, routine
from hornburg.table.sitting import RulesFault, Sitting

#: Seconds of moves that nobody needs to watch, after which the page is drawn and can answer taps.
BATCH = 0.08
#: Saving and drawing cost more than a batch, so this many go together while nobody watches.
UNWATCHED = 3


class Audience(Protocol):
    def linger(self, since: int) -> int:
        """Milliseconds for which to show what happened after so many decisions."""

    def would_cover(self, seat: str) -> bool:
        """Whether asking this seat would hide the table, or its viewer's secrets."""

    def answer_for(self, seat: str) -> None:
        """A standing order is about to answer for a person at this device."""

    def show(self, since: int) -> None:
        """The position is saved, and may be drawn."""

    def catch_up(self) -> None:
        """Another tab has moved the game on."""


class Device(Protocol):
    """The clock, storage and computer that a flow runs on."""

    def pace(self, milliseconds: int) -> int:
        """How long a pause lasts at the speed that the player has set."""

    def later(self, milliseconds: int, action: Callable[[], None]) -> None: ...

    def save(self, sitting: Sitting) -> bool:
        """False if another tab has moved the game on, and so nothing was saved."""

    def think(self, game_id: str, request: str, done: Callable[[Json], None]) -> None:
        """Pass a request to `worker.think`, wherever that runs."""

    def report(self, fault: RulesFault) -> None: ...


class _Planned(NamedTuple):
    """A choice that was made elsewhere and waits to be shown."""

    #: The number of decisions before it.
    after: int
    choice: str
    #: The seats that its maker may decide for.
    seats: Collection[str]


class Flow:
    """A person here decides through `decide`, and the computer through `receive`.

    Either way a choice is checked, played, saved and shown by the same steps.
    """

    def __init__(self, sitting: Sitting, device: Device, audience: Audience) -> None:
        self._sitting, self._device, self._audience = sitting, device, audience
        #: The seat that a person must now decide for, here or by link.
        self.waiting_for: str | None = None
        self.pausing = False
        #: Why the computer could not move.
        self.stuck = ""
        self._hurry = False
        self._thinking = False
        self._planned: deque[_Planned] = deque()
        # Each counts up to make timers and the worker's answers from before then void.
        self._pause = 0
        self._plan = 0

    @property
    def asked(self) -> str | None:
        ours = self.waiting_for in self._sitting.local_seats and not self._sitting.is_held
        return self.waiting_for if ours else None

    def start(self) -> None:
        # A new game shows its set-up, whose events come before the first decision.
        self._go_on(self._sitting.game.decisions or -1, changed=False)

    def stop(self) -> None:
        self._pause += 1
        self._plan += 1
        self._planned.clear()
        self._thinking = self._hurry = self.pausing = False
        self.stuck = ""

    def change(self, action: Callable[[], None]) -> None:
        """A person changes the sitting: a decision, an undo, a standing order, a concession."""
        game, since = self._sitting.game, self._sitting.game.decisions
        try:
            action()
        except HornburgError:
            # A group order may fail part of the way through, and a fault leaves a copy in play.
            if self._sitting.game is not game or game.decisions != since:
                self.stop()
                self._go_on(since)
            raise
        self.moved_on(since)

    def moved_on(self, since: int) -> None:
        """The sitting has changed, here or by a message, since it stood at so many decisions."""
        self.stop()
        self._go_on(min(since, self._sitting.game.decisions))

    def decide(self, next_choice: Callable[[Game], str | None]) -> None:
        if self.asked is None:
            raise IllegalChoice(
                "The game is over." if self._sitting.game.result else "Wait for your turn."
            )
        self.change(partial(self._sitting.decide_all, next_choice))

    def receive(self, after: int, choices: Sequence[str], seats: Collection[str]) -> None:
        """Take choices that were made elsewhere, for these seats, after so many decisions.

        Those that have been played or received already are passed over, so a repeat is harmless.
        """
        known = self._planned[-1].after + 1 if self._planned else self._sitting.game.decisions
        if after > known:
            raise IllegalChoice("Some earlier moves have not arrived.")
        numbered = enumerate(choices, after)
        self._planned.extend(_Planned(at, it, seats) for at, it in numbered if at >= known)
        if not self.pausing:
            self._wake(self._pause)

    def next_question(self) -> Game:
        """The game as it will stand once standing orders have answered all that they can."""
        game, players = self._sitting.game, self._sitting.players
        if self.waiting_for is None:
            game = game.copy()
            # A fault is reported when the choice is really played.
            with suppress(Exception):
                while (choice := routine(game, players)) not in (None, COMPUTER):
                    game.choose(str(choice))
        return game

    def skip(self) -> None:
        self._hurry = True
        if self.pausing:
            self._wake(self._pause)

    def _next(self) -> str | None:
        """A choice that can be played now without asking anyone."""
        if self._planned:
            _, choice, seats = self._planned.popleft()
            if self._sitting.game.to_act in seats:
                return choice
            self._give_up(IllegalChoice("A move arrived for somebody else's seat."), choice)
        ordered = self._sitting.routine()
        return None if ordered == COMPUTER or self.stuck else ordered

    @property
    def _batches(self) -> int:
        return UNWATCHED if self._hurry or not self._device.pace(1000) else 1

    def _linger(self, since: int) -> int:
        if self._hurry or since == self._sitting.game.decisions:
            return 0
        return self._device.pace(self._audience.linger(since))

    def _go_on(self, since: int, changed: bool = True) -> None:
        sitting = self._sitting
        batches = self._batches if self._planned else 1
        made, stop = sitting.game.decisions, time.monotonic() + BATCH * batches
        pause = self._linger(since)
        while not pause and time.monotonic() < stop and (choice := self._next()):
            if (seat := sitting.game.to_act) in sitting.local_seats:
                self._audience.answer_for(str(seat))
            try:
                sitting.play(choice)
            except HornburgError as error:
                self._give_up(error, choice)
                break
            pause = self._linger(sitting.game.decisions - 1)
        if (changed or sitting.game.decisions != made) and not self._device.save(sitting):
            self._audience.catch_up()
            return
        self._arrange(pause)
        self._audience.show(since)

    def _arrange(self, pause: int) -> None:
        """Settle who or what moves the game next."""
        sitting = self._sitting
        seat, ordered = sitting.game.to_act, sitting.routine()
        if self.stuck and seat in sitting.local_seats:
            ordered, self.stuck = None, ""
        if self.stuck:
            self.waiting_for, self.pausing = None, False
            return
        if ordered == COMPUTER and not (self._planned or self._thinking):
            self._think()
        if ordered or self._planned:
            self.pausing = bool(pause or self._planned or ordered != COMPUTER)
        else:
            self.pausing = bool(pause) and (seat is None or self._audience.would_cover(seat))
        self.waiting_for = None if ordered or self.pausing else seat
        self._hurry &= self.waiting_for is None
        self._pause += 1
        if self.pausing:
            self._device.later(pause, partial(self._wake, self._pause))

    def _wake(self, pause: int) -> None:
        if pause == self._pause:
            self.pausing = False
            self._go_on(self._sitting.game.decisions, changed=False)

    def _think(self) -> None:
        self._thinking = True
        self.ask_worker("moves", partial(self._thought, self._sitting.game.decisions))

    def ask_worker(self, wanted: str, done: Callable[[Json], None]) -> None:
        """`done` is not called if a person has changed the game, or left it, in the meantime."""
        sitting, plan = self._sitting, self._plan
        request = {"for": wanted, "save": save(sitting.game), "seed": sitting.details.seed}
        text = dumps(request | {"players": sitting.players, "batches": self._batches})

        def answered(reply: Json) -> None:
            if plan == self._plan:
                done(reply)

        self._device.think(sitting.game.id, text, answered)

    def _thought(self, after: int, reply: Json) -> None:
        self._thinking = False
        game = self._sitting.game
        if reply.get("choices"):
            # It also plays whatever anybody's standing orders answer.
            self.receive(after, reply["choices"], game.seats)
            return
        self._give_up(RulesFault(game, None, reply.get("error", "No move.")), None)
        if not self.pausing:
            self._wake(self._pause)

    def _give_up(self, error: HornburgError, choice: str | None) -> None:
        fault = (
            error
            if isinstance(error, RulesFault)
            else RulesFault(self._sitting.game, choice, str(error))
        )
        self._planned.clear()
        self.stuck = fault.trace
        self._device.report(fault)
