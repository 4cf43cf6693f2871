"""The whole app without a browser: taps go in, HTML comes out, and timers run when asked."""

import json
import random
import re
import traceback
from collections import deque
from html import unescape
from html.parser import HTMLParser

from hornburg.kernel.saves import save
from hornburg.shell.app import App
from hornburg.table.store import StorageFailed
from hornburg.worker import think

ADDRESS = "https://example.test/hornburg/"


class MemoryStore:
    def __init__(self):
        self.data = {}
        #: In characters.
        self.quota = 2_600_000
        self.blocked = False

    def get(self, key):
        return self.data.get(key)

    def set(self, key, value):
        growth = len(value) - len(self.data[key]) if key in self.data else len(key) + len(value)
        if self.blocked or (growth > 0 and self.size + growth > self.quota):
            raise StorageFailed
        self.data[key] = value

    def remove(self, key):
        self.data.pop(key, None)

    def keys(self, prefix):
        return [key for key in self.data if key.startswith(prefix)]

    @property
    def size(self):
        return sum(len(key) + len(value) for key, value in self.data.items())


class _Elements(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})


class Device:
    """A `Platform`, and the person holding it. Any fault inside the app fails the test."""

    #: Whether the person confirms at once any tap that surely loses the game or a hero.
    accepts_losses = True
    #: Whether they tap an opening away, which would otherwise wait for them.
    skips_openings = True

    def __init__(self, route="#/", store=None, expect_faults=False):
        self.store = store or MemoryStore()
        self.html = self.route = ""
        self.done = []
        self.timers, self.thoughts = deque(), deque()
        self.expect_faults = expect_faults
        self.app = App(self)
        self.open(route)

    # The platform

    def draw(self, html, title):
        self.html = html

    def set_route(self, route, replace):
        self.route = route

    def address(self):
        return ADDRESS

    def facts(self):
        flags = ("installed", "installable", "ios", "can_share", "persistent", "update")
        return dict.fromkeys(flags, False) | {"offline": "ready", "offline_games": []}

    def later(self, milliseconds, action):
        # Toasts stay up, so that tests can read them.
        if milliseconds < 2500 or "expire" not in repr(action):
            self.timers.append(action)

    def install(self, game_id, done):
        self.timers.append(lambda: done(""))

    def think(self, game_id, request, done):
        self.thoughts.append((request, done))

    def qr_code(self, text, done):
        self.timers.append(lambda: done("21 M0 0h1v1h-1z"))

    def do(self, action, *args):
        self.done.append((action, *args))

    # The person

    def send(self, verb, arg="", value=None, settle=True):
        self.app.handle(verb, arg, value)
        if self.accepts_losses and self.app.overlay.sheet == ("loss", ""):
            self.app.handle("accept_loss", "")
        if settle:
            self.settle()

    def settle(self):
        """Let timers fire and the computer think, until a person is needed."""
        while self.timers or self.thoughts or self._skip_opening():
            if self.timers or self.thoughts:
                self.step()
        faults = self.actions("log")
        assert self.expect_faults or not faults, faults[0][0]

    def _skip_opening(self):
        found = self.skips_openings and re.search(r'data-tap="end_cutscene:(\d+)"', self.html)
        if found:
            self.app.handle("end_cutscene", found[1])
        return found

    def step(self):
        if self.timers:
            self.timers.popleft()()
            return
        request, done = self.thoughts.popleft()
        try:
            reply = json.loads(think(request))
        except Exception:
            reply = {"error": traceback.format_exc()}
        done(reply)

    def open(self, route):
        self.route = route.removeprefix(ADDRESS)
        self.send("route", self.route)

    def join(self, link):
        """Open a friend's link, and take the seat that it is for if this device has none."""
        self.open(link)
        if seat := [it for it in self.hooks("advance") if it[0] == "sit"]:
            self.send(*seat[0])
        return self

    def import_file(self, text):
        self.open("#/open")
        self.send("file", "", text.encode())
        return self

    def downloaded(self, verb, arg=""):
        self.send(verb, arg)
        return self.actions("download")[-1][1]

    def link_for(self, seat=None):
        """The link for whoever is awaited."""
        self.send("send_turn", seat) if seat else self.tap("send_turn")
        self.tap("send:copy")
        self.tap("close")
        return self.actions("copy")[-1][0]

    def press_toast(self, label):
        """Tap the button of the newest toast that has this one."""
        self.send("toast_button", re.findall(rf'toast_button:(\d+)"[^>]*>{label}<', self.html)[-1])

    def saves(self):
        games = self.app.saved_games
        return sorted(save(games.open(it.id).game) for it in games.games())

    def reloaded(self):
        return Device(self.route, self.store)

    def elements(self):
        return _Elements(self.html).found

    def hooks(self, name):
        """What each `data-choice` or `data-advance` in the page sends when tapped."""
        tags = re.findall(rf'<[^<>]* data-{name}="[^<>]*>', self.html)
        if name == "choice":
            return [("choice", unescape(re.search('data-choice="(.*?)"', it)[1])) for it in tags]
        actions = [unescape(re.search('data-tap="(.*?)"', it)[1]) for it in tags]
        return [tuple(it.split(":", 1)) for it in actions]

    def tap(self, action):
        """Tap the element whose `data-tap` is this, or starts with this verb."""
        found = [it for it in self.hooks("tap") if action in (it[0], ":".join(it))]
        assert found, f"nothing in the page answers to {action}"
        self.send(*found[0])

    def decide(self, choice):
        """Play a choice, whether or not it is drawn, and confirm it if asked."""
        self.send("choice", choice)

    def tap_any(self, dice):
        """Tap some choice, or something that leads towards one."""
        choices, advances = self.hooks("choice"), self.hooks("advance")
        assert choices or advances, f"nothing can be tapped: {self.text[-400:]}"
        self.send(*dice.choice(choices if choices and dice.random() < 0.6 else choices + advances))

    def play(self, decisions=None, seed=1):
        """Tap at random until so many more decisions are made, or the game is over."""
        dice, start, idle = random.Random(seed), self.decisions, 0
        while not self.result and (decisions is None or self.decisions < start + decisions):
            before = self.decisions
            self.tap_any(dice)
            idle = 0 if self.decisions != before else idle + 1
            assert idle < 300, f"tapping leads to no choice: {self.text[-400:]}"

    def actions(self, name):
        return [args for action, *args in self.done if action == name]

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def decisions(self):
        return int(re.search(r'data-decisions="(\d+)"', self.html)[1])

    @property
    def result(self):
        found = re.search(r'data-result="(.*?)"', self.html)
        return found and found[1]

    @property
    def sitting(self):
        return self.app.page.sitting
