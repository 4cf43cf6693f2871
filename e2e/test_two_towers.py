"""The Two Towers by touch: the table on a phone and a tablet."""

import json
import re

import pytest

import hornburg
from e2e.driver import PHONE, SIDEWAYS, SMALL_PHONE, TABLET
from e2e.test_everyone import check_both_themes
from hornburg.games.two_towers.rules import rounds
from tests.games.two_towers.fingers import following
from tests.games.two_towers.kit import P1, Table
from tests.games.two_towers.test_wins import WINS

MOST_TAPS, SEED = 15, 29
# Waits for something to tap. A person would also wait out the guard against double taps.
_AIM = """async (selectors) => {
  for (let tries = 0; tries < 600; tries++) {
    document.querySelectorAll(".shield").forEach((it) => it.remove());
    const target = selectors.map((it) => document.querySelector(it)).find(Boolean);
    target?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = target?.getBoundingClientRect();
    const point = box && [box.x + box.width / 2, box.y + box.height / 2];
    if (point && target.contains(document.elementFromPoint(...point))) return point;
    await new Promise((wake) => setTimeout(wake, 25));
  }
}"""
_CLIPPED = """() => [...document.querySelectorAll(".tt-zones button, .tt-plate")].filter((it) => {
  const box = it.getBoundingClientRect();
  const room = it.closest(".tt-zones, #board").getBoundingClientRect();
  const isAside = box.left < 0 || box.right > innerWidth;
  return isAside || box.top < room.top - 4 || box.bottom > room.bottom + 1;
}).map((it) => it.textContent)"""
_HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((it) => {
  const { left, right, top, bottom } = it.getBoundingClientRect();
  const middle = (left + right) / 2;
  const ends = [[middle, top + 3], [middle, bottom - 3]];
  const isCovered = ends.some((at) => !it.contains(document.elementFromPoint(...at)));
  return left < 0 || right > innerWidth || isCovered;
}).map((it) => it.textContent)"""
_PAINTED = """() => [...document.querySelectorAll(".picture")].every(
  (it) => getComputedStyle(it).backgroundImage
    .includes(it.closest(".enlarged") ? "svg" : "blob:"),
)"""
_TINY = """() => [...document.querySelectorAll("#board button, #tray button")].filter((it) => {
  const box = it.getBoundingClientRect();
  return Math.min(box.width, box.height) < 43.5;
}).map((it) => it.textContent)"""


def has(player, selector):
    return bool(player.page.locator(selector).count())


def round_of(player):
    return int(re.search(r"Round (\d+)", player.page.text_content("h1.status"))[1])


def touch(player, *selectors):
    """Touch the first of these that the page has, where it is drawn."""
    point = player.page.evaluate(_AIM, list(selectors))
    assert point, f"a finger can reach none of {selectors}: {player.text[-300:]}"
    player.page.touchscreen.tap(*point)


def play_plainly(player):
    """One step of plain play: send two on the quest, defend, and otherwise take the main button."""
    if has(player, "[data-tap^=toggle]"):
        for _ in range(2):
            if has(player, ".own .lit, .engaged .lit"):
                touch(player, ".own .lit, .engaged .lit")
        touch(player, "#prompt .primary", "[data-choice=done]")
    else:
        ways = ("#hand-over [data-advance]", "#prompt .primary", ".own .lit", "[data-choice]")
        touch(player, *ways, ".tt-card.lit")
    player.wait()


def set_up(player):
    while "Setting up" in player.page.text_content("h1.status") or has(player, "#hand-over"):
        play_plainly(player)


def open_position(player, game):
    file = {"name": "game.json", "mimeType": "text/plain", "buffer": hornburg.save(game).encode()}
    player.open("#/open").page.locator("input[type=file]").set_input_files(file)
    player.page.wait_for_url("**/#/game/*")
    player.wait()


def test_a_quiet_solo_round_takes_at_most_fifteen_taps(phone):
    """An ally is played, two characters quest, and the standing orders are the defaults."""
    set_up(phone.start("two-towers", "the-uruk-hai", "human", seed=SEED, mode="easy"))
    phone.page.evaluate("window.taps = 0; addEventListener('touchend', () => taps++, true)")
    phone.tap(".hand .lit:has-text(', ally,')")
    phone.tap("dialog .primary")
    while round_of(phone) == 1:
        play_plainly(phone)
    assert 6 <= phone.page.evaluate("taps") <= MOST_TAPS
    phone.tap(".recap-lines")
    log = phone.page.text_content(".log")
    assert all(it in log for it in ("You played", "You committed", "You revealed"))


def test_two_people_play_a_round_on_a_tablet(tablet):
    tablet.start("two-towers", "the-passage-of-the-marshes", "human,human", seed=2, mode="easy")
    hand_overs = 0
    while "Setting up" in tablet.page.text_content("h1.status") or round_of(tablet) == 1:
        if has(tablet, "#hand-over"):
            hand_overs += 1
            assert not has(tablet, ".hand .tt-card")
        play_plainly(tablet)
    assert hand_overs >= 4
    assert "First player" in tablet.page.text_content("#area-player-2")
    assert "Frodo Baggins" in tablet.page.text_content("#area-player-2")
    assert not tablet.page.evaluate(_CLIPPED)


def crowded_table(allies="", hand=""):
    t = Table("treebeard merry pippin", phase="quest").fund(2)
    for name in ("quickbeam", "mablung", "gleowine", "boromir", "daughter-of-the-nimrodel"):
        t.put(name, damage=int(name == "boromir"))
    for name in allies.split():
        t.put(name)
    for name in ("ugluk", "to-isengard", "the-wold", "plains-of-rohan", "grishnakh"):
        t.put(name)
    t.put("eastemnet", "active", progress=1)
    t.put("ugluks-uruk-hai", "engaged", damage=2)
    t.put("dagger-of-westernesse", on="merry")
    t.hand(f"feint beorn skinbark gandalf-ally elf-stone quick-strike {hand}")
    t.game.stack[:] = [rounds.play_round(), rounds.ask_commit(P1, ())]
    t.game.run()
    return t.game


def test_a_full_solo_table_fits_a_phone_and_turning_it_loses_nothing(phone):
    open_position(phone, crowded_table())
    assert not phone.page.evaluate(_CLIPPED)
    phone.tap(".own .lit")
    for size in (SMALL_PHONE, SIDEWAYS, TABLET, PHONE):
        phone.resize(size)
        assert "Commit 1" in phone.text
        assert not phone.page.evaluate(_TINY)
    check_both_themes(phone)
    phone.press("Read")
    phone.tap(".own .tt-card:has-text('Merry')")
    assert "from Dagger of Westernesse" in phone.text
    check_both_themes(phone)


def test_the_staging_area_and_every_card_in_hand_stay_whole_on_the_fullest_table(phone):
    allies = "hama gamling anborn beorn skinbark elrond galadriel bill-the-pony farmer-maggot"
    hand = "sneak-attack citadel-plate a-test-of-will hasty-stroke the-galadhrims-greeting ambush"
    open_position(phone, crowded_table(allies, hand))
    for size in (SMALL_PHONE, PHONE, TABLET):
        phone.resize(size)
        phone.page.evaluate("document.getElementById('players').scrollTop = 999")
        assert not phone.page.evaluate(_HIDDEN, ".staged .tt-card, .hand .tt-card"), size
        assert not phone.page.evaluate(_TINY), size
    phone.page.wait_for_function(_PAINTED)


def test_a_tablet_shows_the_text_of_cards_in_play_and_in_hand(tablet):
    open_position(tablet, crowded_table())
    for zone, words in ((".staged", "Allies can neither"), (".own", "Hobbit"), (".hand", "Action")):
        assert words in tablet.page.inner_text(zone)
        assert tablet.page.locator(f"{zone} .tt-brief").first.is_visible()


def test_a_lesson_lights_the_cards_that_it_speaks_of(phone):
    phone.open("#/guide/two-towers").page.wait_for_selector("#lesson-0")
    hero = phone.page.locator(".own .tt-card").first
    assert hero.evaluate("(it) => getComputedStyle(it).animationName") == "pointed"


@pytest.mark.soak
def test_a_recorded_win_is_played_through_by_touch_on_a_phone(phone):
    win = json.loads((WINS / "solo.json").read_text())
    game = hornburg.new_game("two-towers", win["scenario"], win["seed"], win["options"])
    phone.start("two-towers", win["scenario"], "human", win["seed"], **win["options"])
    for name in ("Menu", "Stops"):
        phone.press(name)
    phone.tap("[data-tap^=everywhere]")
    phone.press("Close")
    for ways in following(game, win["choices"]):
        touch(phone, *(f"[{it}]" for it in ways))
    phone.page.wait_for_selector("#result")
    assert (phone.result, phone.decisions) == ("quest-completed", len(win["choices"]))
    assert "Score" in phone.text
