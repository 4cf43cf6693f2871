"""War of the Ring by touch, by keyboard and by accessible names."""

import pytest

from e2e.driver import PHONE, SIDEWAYS, SMALL_PHONE, TABLET
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.turn import end_turn
from tests.games.war_of_the_ring.position import give, move_on, place, ring, turn_to, war
from tests.games.war_of_the_ring.seating import stored

GAME = "war-of-the-ring"
ENDINGS = ("shadow-conquest", "corruption", "ring-destroyed", "free-peoples-conquest")
HANDS = {SHADOW: ("long-planned-war", "stormcrow"), FREE: ("red-arrow", "last-battle")}


def at_the_river(player, others="human"):
    """The Shadow, with an Army die, stands before Osgiliath."""
    game = place(war(at_war="sauron"), "north-ithilien", "5 sauron-regular sauron-elite nazgul")
    place(game, "osgiliath", "2 gondor-regular gondor-elite")
    give(game, *HANDS[SHADOW], *HANDS[FREE])
    turn_to(game, SHADOW, "army")
    return seated_at(player, game, others)


def seated_at(player, game, others):
    game.stack.insert(0, end_turn())
    store, route = stored(game, others)
    player.open().page.evaluate(
        "(data) => { for (const key in data) localStorage['hornburg:' + key] = data[key] }",
        store.data,
    )
    return player.open(route).wait()


def touch(player, region):
    """A finger on a lit region, which must already be in sight."""
    player.page.wait_for_selector(".shield", state="detached")
    player.page.wait_for_function("!document.querySelector('.pane').__transition")
    box = player.page.locator(f"use.lit[href='#r-{region}']").bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return box


def test_the_first_turns_are_played_on_a_phone_against_the_computer(phone):
    phone.start(GAME, "standard", "human,normal", seed=2).play(80)
    assert int(phone.page.get_attribute("[data-turn]", "data-turn")) > 1


@pytest.mark.soak
def test_a_whole_game_is_played_on_a_phone_against_the_computer(phone):
    phone.start(GAME, "standard", "human,normal", seed=2).play()
    assert phone.result in ENDINGS


@pytest.mark.soak
def test_two_friends_bid_for_sides_and_one_plays_a_token(phone, tablet):
    def link_from(player):
        player.wait().tap("[data-tap^=send_turn]")
        return player.page.input_value("#link")

    phone.start(GAME, "standard", "human,link", auction="tokens", opener="first")
    phone.press("More: Action Tokens")
    phone.press("Bid 1 for the Shadow")
    tablet.join(link_from(phone), 1).press("Accept, and play the Free Peoples")
    tablet.reload().press("Begin the war")
    tablet.press("Advance a nation")
    tablet.press("Continue")
    phone.join(link_from(tablet), 2).tap("[data-choice='number:1']")
    tablet.join(link_from(phone), 3).press("Politics token")
    tablet.tap("button.nation.lit")
    phone.join(link_from(tablet), 5)
    assert "The Free Peoples used a Politics token" in phone.text
    assert phone.page.get_attribute("#prompt", "data-seat") == SHADOW


# Keeps everything that has ever been in the page since it was last asked.
_WATCH = """() => {
  window.drawn = app.innerHTML;
  const changes = { childList: true, subtree: true, attributes: true, characterData: true };
  new MutationObserver(() => (window.drawn += app.innerHTML + live.innerHTML))
    .observe(document.body, changes);
}"""


def seen(player):
    """The cards of either hand that have reached the page since the last look."""
    html = player.page.evaluate("[window.drawn + app.innerHTML, window.drawn = ''][0]")
    return {
        card
        for hand in HANDS.values()
        for card in hand
        if any(it in html for it in (card, CARDS[card].title, COMBAT[CARDS[card].combat].title))
    }


def test_no_secret_reaches_the_page_early_in_a_shared_turn_with_a_battle(tablet):
    at_the_river(tablet).page.evaluate(_WATCH)
    tablet.press("Army die")
    touch(tablet, "north-ithilien")
    touch(tablet, "osgiliath")
    tablet.press("Attack with all")
    assert "Pass the device to Shadow" in tablet.text
    assert not seen(tablet)

    tablet.press("I play Shadow")
    tablet.press("Choose a card")
    assert seen(tablet) == set(HANDS[SHADOW])
    tablet.tap("[data-choice='card:long-planned-war']")
    tablet.page.wait_for_selector("text=Pass the device to Free Peoples")
    assert not seen(tablet) & set(HANDS[FREE])
    assert not seen(tablet)

    tablet.press("I play Free Peoples")
    assert "A card, face down" in tablet.text
    tablet.press("Choose a card")
    assert seen(tablet) == set(HANDS[FREE])
    tablet.tap("[data-choice='card:last-battle']")
    tablet.page.wait_for_selector(".rolls")
    assert "Desperate Battle" in tablet.text
    assert "Daylight" in tablet.text

    # For the rest of the turn, a hand is drawn only once its owner has taken the device.
    holder, secrets = FREE, {FREE: "red-arrow", SHADOW: "stormcrow"}
    for seed in range(60):
        if "Turn 2" in tablet.text:
            break
        assert secrets[SHADOW if holder == FREE else FREE] not in seen(tablet)
        if tablet.page.locator("#hand-over").count():
            holder = tablet.page.get_attribute("#prompt", "data-seat")
            seen(tablet)
            tablet.tap("#hand-over .primary")
        elif tablet.page.locator("[data-choice=done]").count():
            tablet.tap("[data-choice=done]")
        else:
            tablet.play(1, seed)
    assert "Turn 2" in tablet.text


def test_an_order_is_given_by_keyboard_and_survives_a_turn_of_the_screen(phone):
    at_the_river(phone, "easy")
    for name in ("Army die", "North Ithilien: 5 Sauron Regulars", "Dagorlad", "March with all"):
        for _ in range(60):
            focused = phone.page.evaluate(
                "document.activeElement.ariaLabel ?? document.activeElement.textContent"
            )
            if focused.startswith(name):
                break
            phone.page.keyboard.press("Tab")
        if name == "Dagorlad":
            phone.resize(SIDEWAYS)
        phone.page.keyboard.press("Enter")
    assert "The Shadow moved 6 units to Dagorlad" in phone.text


def test_selecting_an_army_zooms_to_its_detail_and_to_targets_that_a_finger_can_hit(new_player):
    phone = at_the_river(new_player(SMALL_PHONE, speed="normal"), "easy")
    army = phone.page.locator("#at-north-ithilien")
    assert army.locator(".far").is_visible()
    phone.press("Army die")
    touch(phone, "north-ithilien")
    army.locator(".near").wait_for()
    box = touch(phone, "dead-marshes")
    assert min(box["width"], box["height"]) >= 44
    assert "Who moves to Dead Marshes?" in phone.text


def test_a_revealed_fellowship_takes_the_way_through_moria_by_touch(phone):
    seated_at(phone, move_on(ring(war(), "hollin", progress=1), dice=[6, "0r"]), "easy")
    touch(phone, "north-dunland")
    phone.press("Other ways…")
    assert not phone.accessibility_faults()
    phone.tap(".way:has-text('Moria')")
    assert "1 more tile, for Moria." in phone.text
    phone.press("This way")
    phone.page.wait_for_selector(".drawn + .drawn")


@pytest.mark.soak
@pytest.mark.parametrize(("size", "theme"), [(PHONE, "light"), (TABLET, "dark")])
def test_axe_finds_nothing_serious_on_the_table_or_its_sheets(new_player, size, theme):
    player = at_the_river(new_player(size, color_scheme=theme), "easy")
    faults = []
    for sheet in ("fellowship", "hunt", "politics", "forces", "victory", "dice", "hand"):
        player.tap(f"[data-tap='sheet:{sheet}:']")
        faults += player.accessibility_faults()
        player.press("Close")
    player.press("Army die")
    touch(player, "north-ithilien")
    faults += player.accessibility_faults()
    touch(player, "osgiliath")
    player.press("Rearguard…")
    faults += player.accessibility_faults()
    player.press("Attack with all")
    player.press("No card")
    faults += player.wait().accessibility_faults()
    faults += player.open(f"#/rules/{GAME}").accessibility_faults()
    assert not faults, "\n".join(sorted(set(faults)))
