"""Keeps a sitting moving: plays what needs no tap, saves it, shows it, and pauses on it."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from hornburg.kernel import Game, HornburgError, IllegalChoice, Json
from hornburg.kernel.records import dumps
from hornburg.kernel.saves import save
from hornburg.opponents.autoplay import COMPUTER
from hornburg.table.library import Overtaken
from hornburg.table.sitting import RulesFault, Sitting

if TYPE_CHECKING:
    from hornburg.shell.app import App

#: Seconds of moves that nobody needs to watch, after which the page is drawn and can answer taps.
BATCH = 0.08
#: Saving and drawing cost more than a batch, so this many go together while nobody watches.
UNWATCHED = 3


class Audience(Protocol):
    def linger(self, since: int) -> int:
        """Milliseconds for which to show what happened after so many decisions."""

    def would_cover(self, seat: str) -> bool:
        """Whether asking this seat would take the present viewer's secrets off the screen."""

    def show(self, since: int) -> None:
        """The position is saved, and may be drawn."""

    def catch_up(self) -> None:
        """Another tab has moved the game on."""


class Flow:
    def __init__(self, app: "App", sitting: Sitting, audience: Audience) -> None:
        self._app, self._sitting, self._audience = app, sitting, audience
        #: The seat that a person must now decide for, here or by link.
        self.waiting_for: str | None = None
        self.pausing = False
        #: Why the computer could not move.
        self.stuck = ""
        self._hurry = False
        self._thinking = False
        self._planned: deque[str] = deque()
        # Each counts up to make timers and the worker's answers from before then void.
        self._pause = 0
        self._plan = 0

    @property
    def asked(self) -> str | None:
        return self.waiting_for if self.waiting_for in self._sitting.local_seats else None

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
        since = self._sitting.game.decisions
        try:
            action()
        except HornburgError:
            # A group order may fail part of the way through.
            if self._sitting.game.decisions != since:
                self.stop()
                self._go_on(since)
            raise
        self.stop()
        self._go_on(min(since, self._sitting.game.decisions))

    def decide(self, next_choice: Callable[[Game], str | None]) -> None:
        if self.asked is None:
            raise IllegalChoice(
                "The game is over." if self._sitting.game.result else "Wait for your turn."
            )
        self.change(partial(self._sitting.decide_all, next_choice))

    def skip(self) -> None:
        self._hurry = True
        if self.pausing:
            self._wake(self._pause)

    def _next(self) -> str | None:
        """A choice that can be played now without asking anyone."""
        if self._planned:
            return self._planned.popleft()
        choice = self._sitting.routine()
        return None if choice == COMPUTER or self.stuck else choice

    @property
    def _batches(self) -> int:
        return UNWATCHED if self._hurry or not self._app.settings.pause(1000) else 1

    def _linger(self, since: int) -> int:
        if self._hurry or since == self._sitting.game.decisions:
            return 0
        return self._app.settings.pause(self._audience.linger(since))

    def _go_on(self, since: int, changed: bool = True) -> None:
        sitting = self._sitting
        batches = self._batches if self._planned else 1
        made, stop = sitting.game.decisions, time.monotonic() + BATCH * batches
        pause = self._linger(since)
        while not pause and time.monotonic() < stop and (choice := self._next()):
            try:
                sitting.play(choice)
            except HornburgError as error:
                self._give_up(error, choice)
                break
            pause = self._linger(sitting.game.decisions - 1)
        if changed or sitting.game.decisions != made:
            try:
                self._app.keeper.save(sitting)
            except Overtaken:
                self._audience.catch_up()
                return
        self._arrange(pause)
        self._audience.show(since)

    def _arrange(self, pause: int) -> None:
        """Settle who or what moves the game next."""
        sitting = self._sitting
        seat, routine = sitting.game.to_act, sitting.routine()
        if self.stuck and seat in sitting.local_seats:
            routine, self.stuck = None, ""
        if self.stuck:
            self.waiting_for, self.pausing = None, False
            return
        if routine == COMPUTER and not (self._planned or self._thinking):
            self._think()
        if routine:
            self.pausing = bool(pause or self._planned or routine != COMPUTER)
        else:
            self.pausing = bool(pause) and (seat is None or self._audience.would_cover(seat))
        self.waiting_for = None if routine or self.pausing else seat
        self._hurry &= self.waiting_for is None
        self._pause += 1
        if self.pausing:
            self._app.later(pause, partial(self._wake, self._pause))

    def _wake(self, pause: int) -> None:
        if pause == self._pause:
            self.pausing = False
            self._go_on(self._sitting.game.decisions, changed=False)

    def _think(self) -> None:
        self._thinking = True
        self.ask_worker("moves", self._thought)

    def ask_worker(self, wanted: str, done: Callable[[Json], None]) -> None:
        """`done` is not called if a person has changed the game, or left it, in the meantime."""
        sitting, plan = self._sitting, self._plan
        request = {"for": wanted, "save": save(sitting.game), "seed": sitting.details.seed}
        text = dumps(request | {"players": sitting.players, "batches": self._batches})

        def answered(reply: Json) -> None:
            if plan == self._plan:
                self._app.run(partial(done, reply))

        self._app.platform.think(sitting.game.id, text, answered)

    def _thought(self, reply: Json) -> None:
        self._thinking = False
        if reply.get("choices"):
            self._planned.extend(reply["choices"])
        else:
            self._give_up(
                RulesFault(self._sitting.game, None, reply.get("error", "No move.")), None
            )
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
        self._app.common.report_fault(fault.trace, fault.report)
