"""Points battles between the ready-made armies of 600 points, by touch."""

from math import dist

import pytest

from e2e.test_strategy_battle import GAME, General

pytestmark = pytest.mark.soak

_MARKERS = """() => [...document.querySelectorAll(".scope")].map((it) =>
  [it.cx.baseVal.value, it.cy.baseVal.value, it.classList.contains("good")])"""


def for_the_markers(general):
    """A band attacks an enemy who is in reach, and otherwise takes the nearest marker."""

    def errand(middle, foe):
        wanted = [it[:2] for it in general.page.evaluate(_MARKERS) if not it[2]]
        near = min(wanted, key=lambda it: dist(it, middle), default=foe)
        return foe if dist(middle, foe) < 900 else near

    return errand


def test_a_turn_of_domination_takes_at_most_30_taps_on_a_phone(phone):
    phone.start(GAME, "domination", "human,normal")
    general, taps = General(phone, "good"), []
    print("taps to deploy:", general.play_turn(None))
    while not phone.result:
        taps.append(general.play_turn(for_the_markers(general)))
        if len(taps) == 2 and not phone.result:
            before = phone.decisions, phone.page.inner_text("#tally")
            phone.reload().wait()
            assert (phone.decisions, phone.page.inner_text("#tally")) == before
    print("taps a turn:", taps)
    assert max(taps) <= 30
    assert general.has("table.lines")


def test_fog_of_war_is_handed_over_and_passes_axe(tablet):
    tablet.start(GAME, "fog-of-war", "human,human")
    general = General(tablet, "good")
    while not general.has(".hand-over"):
        general.step(None)
    assert "In secret" not in tablet.page.content()
    while not general.turn or general.has(".hand-over"):
        general.tap('[data-tap^="take:"]') if general.has(".hand-over") else general.step(None)
    assert not general.has(".picked")
    general.tap("#tally")
    assert not tablet.accessibility_faults()
    tablet.press("Show my secret picks")
    general.tap('[data-tap^="take:"]')
    assert tablet.page.locator(".picked").count() == 3
