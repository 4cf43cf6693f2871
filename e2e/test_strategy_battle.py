"""The Strategy Battle Game, by touch."""

import random
import re
from math import dist

import pytest

from e2e.driver import PHONE, SIDEWAYS, SMALL_PHONE

GAME = "strategy-battle"
HOUSES = ((1200, 3600), (3600, 3600), (2400, 2400))
CULVERT = (2400, 3600)

_ON_SCREEN = """([x, y]) => {
  const at = new DOMPoint(x, y).matrixTransform(document.querySelector(".world").getScreenCTM());
  const under = document.elementFromPoint(at.x, at.y);
  return under?.closest(".world") ? [at.x, at.y] : null;
}"""
_PLACES = """(selector) => [...document.querySelectorAll(selector)].map((it) =>
  it.cx ? [it.cx.baseVal.value, it.cy.baseVal.value]
        : it.style.transform.match(/-?\\d+/g).map(Number))"""


class General:
    """Leads a side by bands, as the guide teaches, and counts every tap."""

    def __init__(self, player, side):
        self.player, self.page, self.side = player, player.page, side
        self.taps = 0
        self._dice = random.Random(1)

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def _touched(self):
        self.taps += 1
        self.player.wait()
        self.page.wait_for_selector(".shield", state="detached")

    def tap(self, selector):
        if not self.player.tap_any(self._dice, selector):
            self.page.locator(selector).last.tap()
        self._touched()

    def point(self, at):
        """Where a place on the table is on the screen, after a look at all of it if need be."""
        if not self.page.evaluate(_ON_SCREEN, at):
            self.tap('[data-tap="overview:"]')
        return self.page.evaluate(_ON_SCREEN, at)

    def ground(self, at):
        self.page.touchscreen.tap(*self.point(at))
        self._touched()

    def places(self, selector):
        return self.page.evaluate(_PLACES, selector)

    @property
    def turn(self):
        found = re.search(r"Turn (\d+)", self.page.text_content("h1.status"))
        return int(found[1]) if found else 0

    def lead(self, errand):
        """A band charges if it is close to the enemy, and otherwise goes where `errand` says."""
        self.tap(".pennant" if self.has(".pennant") else '[data-tap="all:"]')
        ours = self.places(".ring.chosen")
        if not ours:
            # The camera moved under the finger. The wasted tap still counts.
            return
        middle = [sum(it) / len(ours) for it in zip(*ours, strict=True)]
        foes = self.places(f'.model:not([data-side="{self.side}"])')
        foe = min(foes, key=lambda it: dist(it, middle))
        before = self.player.decisions
        self.ground(errand(middle, foe))
        if self.player.decisions == before:
            self.tap('[data-tap="act:stay"], #prompt [data-choice]')

    def step(self, errand):
        moving = self.has('.phases [aria-current]:text-is("Move")')
        if moving and errand and self.has('.pennant, [data-tap="all:"]'):
            return self.lead(errand)
        wanted = ('[data-tap="act:volley"]', '[data-tap="act:plain"]', ".primary", "[data-choice]")
        return self.tap(next(filter(self.has, (f"#prompt .actions {it}" for it in wanted))))

    def play_turn(self, errand):
        """The taps that it takes."""
        turn, before = self.turn, self.taps
        while self.turn == turn and not self.player.result:
            self.step(errand)
            assert self.taps < before + 200
        return self.taps - before


def raid(middle, foe):
    return foe if dist(middle, foe) < 650 else min(HOUSES, key=lambda it: dist(it, middle))


def besiege(middle, foe):
    if abs(middle[1] - CULVERT[1]) < 500:
        return CULVERT
    return (2140, 1990) if middle[1] < 2400 else (2170, middle[1])


def rampage(player):
    player.start(GAME, "rampage-over-rohan", "normal,human")
    general = General(player, "evil")
    general.play_turn(None)
    return general


def test_a_raid_is_begun_on_a_tablet_in_25_taps_a_turn(tablet):
    general = rampage(tablet)
    assert max(general.play_turn(raid) for _ in range(3)) <= 25


@pytest.mark.soak
def test_a_raid_is_fought_to_its_end_on_a_tablet_in_25_taps_a_turn(tablet):
    general, taps = rampage(tablet), []
    while not tablet.result:
        taps.append(general.play_turn(raid))
    print("taps a turn:", taps)
    assert max(taps) <= 25
    assert tablet.result in ("village-burned", "village-saved")
    assert general.has(".fallen")
    assert general.has("#fires .blaze, #fires g")


def test_a_turn_on_a_phone_with_a_free_move_and_a_drag(phone):
    general = rampage(phone)
    while not general.has(".pennant"):
        general.step(None)
    general.tap("#m25")
    (x, y), suggested = general.places("#m25")[0], phone.page.locator(".dot").count()
    goal = (x + 137, y - 283)
    assert suggested
    assert not general.has(f'[data-tap="ground:{goal[0]},{goal[1]}"]')
    general.ground(goal)
    assert dist(general.places("#m25")[0], goal) < 8
    assert phone.page.text_content(".distance") in ('3.1"', '3.2"')

    phone.press("Undo")
    general.tap("#m25")
    phone.resize(SIDEWAYS)
    phone.page.wait_for_timeout(200)
    assert general.has(".ring.chosen"), "turning the phone loses the choice of model"
    start, end = general.point((x, y)), general.point(goal)
    touch = phone.context.new_cdp_session(phone.page)
    for kind, at in (("touchStart", start), ("touchMove", end)):
        points = [{"x": at[0], "y": at[1]}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    phone.page.wait_for_selector(".trail text")
    assert phone.page.text_content(".trail text") in ("3.1″", "3.2″")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert dist(general.places("#m25")[0], goal) < 12

    phone.resize(PHONE)
    assert general.play_turn(raid) <= 25
    assert general.turn == 2


@pytest.mark.soak
def test_the_siege_is_deployed_fought_and_reloaded_in_a_fight(tablet):
    # One wait may span the moves and shots of a hundred models.
    tablet.context.set_default_timeout(240_000)
    tablet.start(GAME, "siege-of-helms-deep", "normal,human")
    general = General(tablet, "evil")
    before = general.places('.model[data-side="evil"]')
    general.tap(".pennant")
    general.ground((4600, general.places(".ring.chosen")[0][1]))
    assert general.places('.model[data-side="evil"]') != before
    general.play_turn(None)
    taps = [general.play_turn(besiege) for _ in range(2)]
    print("taps a turn:", taps)
    assert max(taps) <= 80

    while not general.has(".card.duel"):
        general.step(besiege)
        assert general.turn < 8
    decisions, odds = tablet.decisions, tablet.page.inner_text("#card")
    tablet.reload().wait()
    assert (tablet.decisions, tablet.page.inner_text("#card")) == (decisions, odds)
    general.step(besiege)
    assert tablet.decisions > decisions


def test_cards_and_sheets_fit_a_small_phone_and_pass_axe(new_player):
    player = new_player(SMALL_PHONE)
    player.start(GAME, "warg-attack", "human,human")
    general = General(player, "evil")

    def check():
        for scheme in ("light", "dark"):
            player.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            player.page.wait_for_selector(f"html[data-theme={scheme}]", state="attached")
            assert not player.accessibility_faults()
        assert player.page.evaluate("document.querySelector('#prompt').scrollWidth <= innerWidth")

    general.play_turn(None)
    while not general.has(".pennant"):
        general.step(None)
    general.tap("#army .ready")
    general.tap(".ring.foe")
    assert general.has(".card.duel")
    check()
    general.tap(".lead")
    check()
    player.press("Close")
    player.press("Menu")
    player.press("Armies, and who commands them")
    check()
