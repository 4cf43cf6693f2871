"""Every screen passes axe-core, and every game can be played by keyboard and by name."""

import random

import pytest

import hornburg
from e2e.driver import HOOKS

GAMES = list(hornburg.catalog())


def check_both_themes(player):
    for scheme in ("light", "dark"):
        player.page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        player.page.wait_for_selector(f"html[data-theme={scheme}]", state="attached")
        player.page.wait_for_timeout(200)
        assert not player.accessibility_faults(), f"{player.page.url}, {scheme}"


def test_the_shell_passes_axe(phone):
    phone.start("helms-deep-cards", "standard", seats="human,human").play(2)
    for sheet in ("Menu", "Log"):
        phone.press(sheet)
        check_both_themes(phone)
    phone.press("Close")
    phone.play()
    check_both_themes(phone)
    replay = phone.page.url.replace("#/game", "#/replay")
    for route in (
        replay,
        "#/",
        "#/saved",
        "#/open",
        "#/settings",
        "#/record",
        "#/about",
        "#/rules",
    ):
        check_both_themes(phone.open(route))


def test_a_sheet_keeps_the_keyboard_and_screen_readers_to_itself(phone):
    page = phone.start("helms-deep-cards", "standard", seats="human,human").page
    menu = page.get_by_role("button", name="Menu", exact=True)
    for tabs in (0, 40):
        menu.press("Enter")
        assert page.get_by_role("dialog").is_visible()
        assert not menu.count()
        for _ in range(tabs):
            page.keyboard.press("Tab")
            assert not page.locator("main :focus").count()
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog", state="detached")
    assert menu.is_visible()


def press_a_hook(player, dice):
    """Tab to one of the next few hooks, which must have a name and a role, and press Enter."""
    skip = dice.randrange(min(3, player.page.locator(HOOKS).count()) or 1)
    for _ in range(600):
        if player.page.evaluate("(hooks) => document.activeElement.matches(hooks)", HOOKS):
            skip -= 1
            if skip < 0:
                assert player.page.locator(":focus").aria_snapshot().lstrip("- '").split('"')[1]
                player.page.keyboard.press("Enter")
                return
        player.page.keyboard.press("Tab")
    pytest.fail("the keyboard reaches nothing that leads to a choice")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_passes_axe_and_plays_by_keyboard(phone, game):
    check_both_themes(phone.open(f"#/setup/{game}"))
    phone.start(game, "", seats="human,human")
    dice = random.Random(1)
    for _ in range(100):
        if phone.wait().decisions >= 6:
            break
        press_a_hook(phone, dice)
    assert phone.decisions >= 6
    check_both_themes(phone)
