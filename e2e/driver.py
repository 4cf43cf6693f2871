"""A person with a touch screen. Outside pytest: `with playing(PHONE) as player: ...`."""

import json
import random
from contextlib import contextmanager

from playwright.sync_api import Error, sync_playwright

from e2e.hosting import ROOT, Host
from tools.chromium import launch

SMALL_PHONE, PHONE, SIDEWAYS, TABLET = (360, 640), (390, 844), (844, 390), (1180, 820)
SHOTS = ROOT / "build" / "shots"
HOOKS = "[data-choice], [data-advance]"

# Picks a hook, brings it into view, and finds a point at which a finger would really hit it.
AIM = """([selector, luck, choiceFirst]) => {
  let all = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
  const choices = all.filter((it) => it.matches("[data-choice]"));
  if (choiceFirst && choices.length) all = choices;
  const target = all[Math.floor(luck * all.length)];
  if (!target) return null;
  const aim = () => {
    const box = target.getBoundingClientRect();
    for (const down of [0.5, 0.3, 0.7, 0.1, 0.9]) for (const across of [0.5, 0.3, 0.7, 0.1, 0.9]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      const hit = document.elementFromPoint(x, y)?.closest("[data-choice], [data-tap], a");
      if (hit === target) return [x, y];
    }
  };
  return aim() ?? (target.scrollIntoView({ block: "center", inline: "center" }), aim()) ?? null;
}"""

_HAS_SNAPSHOT = """async (game) => {
  const name = (await caches.keys()).find((it) => it.includes("snapshot"));
  return (await (await caches.open(name)).keys()).some((it) => it.url.includes(game));
}"""


class Player:
    """One browser profile. `errors` collects console errors and requests to other origins."""

    def __init__(self, browser, host, size=PHONE, speed="instant", offline=False, **context):
        self.host, self.errors = host, []
        #: The address of the mailbox server that this person has chosen, if any.
        self.allowed = host.url
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            service_workers="allow" if offline else "block",
            **context,
        )
        self.context.set_default_timeout(60_000)
        settings = json.dumps({"hornburg": "settings", "format": 1, "speed": speed})
        if speed != "normal":
            self.context.add_init_script(
                f"try {{ localStorage['hornburg:settings'] ??= {json.dumps(settings)} }} catch {{}}"
            )
        self.context.on("request", self._note_request)
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        return page

    def _note_message(self, message):
        of_mailbox = self.allowed != self.host.url and message.location["url"].startswith(
            self.allowed
        )
        if message.type == "error" and not of_mailbox:
            self.errors.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.host.url, self.allowed, "blob:", "data:")):
            self.errors.append(f"a request left the app: {request.url}")

    def open(self, route="#/"):
        self.page.goto(route if "://" in route else self.host.url + route)
        return self.ready()

    def join(self, link, decisions):
        """Open a friend's link, and take the seat that it is for if this device has none."""
        table, seat = f'[data-decisions="{decisions}"]', "[data-advance][data-tap^=sit]"
        if self.open(link).page.wait_for_selector(f"{table}, {seat}").get_attribute("data-tap"):
            self.tap(seat)
        self.page.wait_for_selector(table)
        return self

    def ready(self):
        self.page.wait_for_selector("html[data-app=ready]", state="attached")
        self.page.wait_for_selector("#app main:not(.waiting)")
        return self

    def saved_for_offline(self):
        self.page.wait_for_selector("html[data-offline=ready]", state="attached")
        return self

    def with_snapshot_of(self, game):
        """Waits until the next start of this game can be a quick one."""
        while not self.page.evaluate(_HAS_SNAPSHOT, game.replace("-", "_")):
            self.page.wait_for_timeout(250)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def start(self, game, scenario, seats="human,normal", seed=1, **options):
        extra = "".join(f"&o.{name}={json.dumps(value)}" for name, value in options.items())
        self.open(f"#/new/{game}/{scenario}?seed={seed}&seats={seats}{extra}")
        self.page.wait_for_url("**/#/game/*")
        return self.wait()

    def wait(self):
        """Until there is something to decide, a link to send, or a result."""
        wanted = f"html:not([data-busy]) :is({HOOKS}, #result, [data-tap^=send_turn])"
        self.page.wait_for_selector(wanted, state="attached")
        return self

    def tap(self, selector):
        self.page.locator(selector).first.tap()

    def press(self, name):
        """Tap the button or link with this accessible name."""
        button, link = (
            self.page.get_by_role(it, name=name, exact=True) for it in ("button", "link")
        )
        button.or_(link).last.tap()

    def tap_any(self, dice, selector=HOOKS):
        """Touch a random hook where it is drawn. False if that one cannot be hit just now."""
        point = self.page.evaluate(AIM, [selector, dice.random(), dice.random() < 0.7])
        if point:
            self.page.touchscreen.tap(*point)
        return bool(point)

    def play(self, decisions=None, seed=1):
        """Tap at random until so many more decisions are made, or the game is over."""
        dice, start, idle = random.Random(seed), self.decisions, 0
        while not self.wait().result and (decisions is None or self.decisions < start + decisions):
            before = self.decisions
            if not self.tap_any(dice):
                self.page.wait_for_timeout(30)
            idle = 0 if self.decisions != before else idle + 1
            assert idle < 300, "tapping leads to no choice"
            assert not self.errors, self.errors
        return self

    @property
    def decisions(self):
        return int(self.page.get_attribute("[data-decisions]", "data-decisions"))

    @property
    def result(self):
        return self.page.get_attribute("[data-decisions]", "data-result")

    @property
    def text(self):
        return self.page.inner_text("#app")

    def python(self, source, result="None"):
        """Runs Python inside the app, as another PyScript tag does, and evaluates `result`."""
        return self.page.evaluate(
            """(source) => new Promise((done) => {
              window.ran = done;
              const tag = Object.assign(document.createElement("script"), { type: "py" });
              tag.textContent = source;
              document.body.append(tag);
            })""",
            f"{source}\nimport js\njs.ran({result})",
        )

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        # A table is fitted to its new box in the frames that follow.
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def shot(self, name):
        """Saves build/shots/NAME.png."""
        self.page.wait_for_timeout(250)
        self.page.screenshot(path=SHOTS / f"{name}.png")

    def accessibility_faults(self):
        """What axe-core finds serious or critical on this screen."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{it['id']}: {node['html'][:160]} {node['failureSummary'][:240]}"
            for it in found
            if it["impact"] in ("serious", "critical")
            for node in it["nodes"]
        ]


@contextmanager
def playing(size=PHONE, **settings):
    """For scripts. Build first, with `python -m tools.site`."""
    host = Host()
    with sync_playwright() as playwright:
        player = Player(launch(playwright), host, size, **settings)
        try:
            yield player
        except (Error, AssertionError):
            player.shot("failure")
            raise
        finally:
            print(*player.errors, sep="\n")
            host.stop()
