"""Stand-ins for static/js/live: a mailbox with ntfy.sh's documented limits, a room, and a clock."""

import heapq
import json
import random
from collections import Counter, defaultdict, deque
from contextlib import ExitStack
from itertools import count
from unittest.mock import patch

from tests.headless import Device

HOUR, DAY = 3600, 86_400
BURST, REFILL, DAILY, KEPT, DELAY, PIECE = 60, 5, 250, 12 * HOUR, 3 * DAY, 2970


class Phone(Device):
    """Its long timers follow the network's clock."""

    def __init__(self, network, route="#/", store=None, address=None):
        self.network, self.address_at_isp = network, address or object()
        self.watching, self.seats, self.inbox = {}, [""], deque()
        self.release, self.is_off, self.name = "one", False, str(next(network.numbers))
        network.phones.append(self)
        super().__init__(route, store)
        network.run()

    def facts(self):
        return super().facts() | {"release": self.release}

    def later(self, milliseconds, action):
        if (milliseconds < 1900 and "Postman" not in repr(action)) or "expire" in repr(action):
            super().later(milliseconds, action)
        else:
            self.network.at(milliseconds / 1000, lambda: self.is_off or self.timers.append(action))

    def do(self, action, *args):
        super().do(action, *args)
        if action == "live":
            name, *rest = json.loads(args[0])
            getattr(self.network, name)(self, *rest)

    def report(self, *event):
        self.inbox.append(json.dumps(event))

    def send(self, *args, **named):
        super().send(*args, **named)
        self.network.run()

    def switch_off(self):
        self.is_off = True
        self.network.leave(self)
        if self in self.network.phones:
            self.network.phones.remove(self)

    def reloaded(self, route=None):
        self.switch_off()
        return Phone(self.network, route or self.route, self.store, self.address_at_isp)

    def copied(self):
        """The link on offer."""
        self.tap("send:copy")
        self.tap("close")
        return self.actions("copy")[-1][0]

    def open_mailbox(self):
        self.send("open_mailbox")
        return self.copied()

    def accept(self, invitation, seat=None):
        self.open(invitation)
        self.tap(f"sit:{seat}" if seat else "sit")
        self.tap("open_mailbox")
        return self

    @property
    def asked(self):
        return hasattr(self.app.page, "flow") and self.app.page.flow.asked

    def move(self, dice=random):
        self.decide(dice.choice(self.sitting.game.choices()).id)

    def take_turn(self, dice=random):
        while self.asked:
            self.move(dice)


class Network(ExitStack):
    def __init__(self):
        super().__init__()
        self.now = 20_000 * DAY + 8 * HOUR
        self.enter_context(patch("time.time", lambda: self.now))
        self.phones, self.room, self.cut_off = [], [], set()
        self.letters = defaultdict(list)
        #: What the server answers instead of 200, if anything; 0 is silence.
        self.fault = None
        #: Given a message in the room, the messages that arrive in its place.
        self.meddle = lambda to, text: [text]
        self.posts, self.said, self.refusals = Counter(), 0, 0
        self._allowance, self._timers, self.numbers = {}, [], count()
        self._running = False

    def phone(self, route="#/"):
        return Phone(self, route)

    def at(self, seconds, action):
        heapq.heappush(self._timers, (self.now + seconds, next(self.numbers), action))

    def wait(self, seconds):
        end = self.now + seconds
        while self._timers and self._timers[0][0] <= end:
            when, _, action = heapq.heappop(self._timers)
            self.now = max(self.now, when)
            action()
            self.run()
        self.now = end

    def run(self):
        if self._running:
            return
        self._running = True
        try:
            for _ in range(500):
                busy = [it for it in self.phones if it.inbox or it.timers or it.thoughts]
                if not busy:
                    return
                for phone in busy:
                    if phone.inbox:
                        phone.app.handle("live", phone.inbox.popleft())
                    phone.settle()
            raise AssertionError("the devices never stop talking")
        finally:
            self._running = False

    # The mailbox

    def _status(self, phone, letters=0):
        if self.fault is not None:
            return self.fault
        who = phone.address_at_isp
        left, when = self._allowance.get(who, (BURST, self.now))
        left = min(BURST, left + (self.now - when) / REFILL) - max(1, letters)
        if left < 0 or self.posts[who, self.now // DAY] + letters > DAILY:
            self.refusals += 1
            return 429
        self._allowance[who] = (left, self.now)
        self.posts[who, self.now // DAY] += letters
        return 200

    def post(self, phone, game, mailbox, text, as_copy):
        status = self._status(phone, len(text) // PIECE + 1)
        phone.report("posted", game, status)
        if status == 200:
            self.deliver(mailbox["secret"], text, as_copy)

    def deliver(self, secret, text, as_copy=False):
        self.letters[secret].append((text, int(self.now) + DELAY * as_copy, as_copy))
        for listener in self.phones if not as_copy else ():
            for watch in listener.watching.values():
                if watch["mailbox"]["secret"] == secret and watch.get("open"):
                    watch["cursor"] = str(len(self.letters[secret]))
                    listener.report(
                        "letters", watch["game"], self.letters[secret][-1:], watch["cursor"]
                    )

    def watch(self, phone, watches):
        before = phone.watching
        phone.watching = {it["game"]: before.get(it["game"], it) for it in watches}
        for watch in phone.watching.values():
            if watch["game"] not in before:
                self._fetch(phone, watch)

    def _fetch(self, phone, watch):
        status = self._status(phone)
        phone.report("line", watch["game"], status)
        watch["open"] = status == 200
        every, since = self.letters[watch["mailbox"]["secret"]], int(watch["cursor"] or 0)
        kept = [
            it for n, it in enumerate(every) if it[1] + KEPT > self.now and (n >= since or it[2])
        ]
        if kept and status == 200:
            watch["cursor"] = str(len(every))
            phone.report(
                "letters", watch["game"], sorted(kept, key=lambda it: it[1]), watch["cursor"]
            )

    def server_answers(self, status):
        self.fault = None if status == 200 else status
        for phone in self.phones:
            for watch in phone.watching.values():
                self._fetch(phone, watch)
        self.run()

    # The room

    def pair(self, host, guest):
        host.send("pair")
        guest.open("#/join")
        self.leave(guest)
        self.room += [it for it in (host, guest) if it not in self.room]
        for it in (host, guest):
            it.report("pairing", "paired", "")
        self.call_the_roll()
        self.run()
        host.send("close")

    def call_the_roll(self):
        for phone in self.room:
            here = [it for it in self.room if it is not phone and not {it, phone} & self.cut_off]
            phone.report("roll", {it.name: it.seats for it in here})

    def reach(self, phone, can):
        self.cut_off = self.cut_off - {phone} if can else self.cut_off | {phone}
        self.call_the_roll()
        self.run()

    def say(self, phone, text):
        self.said += 1
        for other in self.room if phone in self.room else ():
            if other is not phone and not {other, phone} & self.cut_off:
                for it in self.meddle(other, text):
                    other.report("said", it)

    def sit(self, phone, seats):
        phone.seats = seats or [""]
        self.call_the_roll()

    def leave(self, phone):
        self.room = [it for it in self.room if it is not phone]
        phone.name = str(next(self.numbers))
        self.call_the_roll()

    def host(self, phone):
        phone.report("pairing", "join", "join/code")

    def join(self, phone, code):
        phone.report("pairing", "reply", "reply/code")

    def stop_pairing(self, phone):
        pass
