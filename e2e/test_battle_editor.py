"""The battle editor by touch."""

from e2e.driver import TABLET

EDITOR = "#/tool/strategy-battle/editor"


def on_screen(player, x, y):
    """A point of the table, in inches."""
    return player.page.evaluate(
        """([x, y]) => {
            const world = document.querySelector("#draft svg.world");
            const box = world.getBoundingClientRect(), view = world.viewBox.baseVal;
            const scale = box.width / view.width;
            return [box.x + (x - view.x) * scale, box.y + (y - view.y) * scale];
        }""",
        [100 * x, 100 * y],
    )


def touch(player, x, y):
    player.page.touchscreen.tap(*on_screen(player, x, y))


def drag(player, start, end):
    mouse = player.page.mouse
    mouse.move(*on_screen(player, *start))
    mouse.down()
    mouse.move(*on_screen(player, *end), steps=3)
    mouse.up()


def taps(player, *actions):
    for it in actions:
        player.tap(f"[data-tap^='{it}']:visible")


def test_a_battle_is_built_on_a_tablet_and_played_from_its_link_in_another_profile(new_player):
    author = new_player(TABLET)
    author.open(EDITOR).press("New battle")
    taps(author, "add:house")
    touch(author, 14, 20)
    taps(author, "turn")
    assert 'House\n4" × 6"' in author.text
    drag(author, (14, 20), (10, 24))
    drag(author, (12, 27), (14, 28))
    assert 'House\n6" × 7"' in author.text
    taps(author, "tray:aim", "sheet:new_aim", "add_aim:burn")
    author.press("Close")
    taps(author, "sheet:forces", "force_side:evil", "no_force", "sheet:recruits")
    taps(author, "recruit:wild-man-of-dunland")
    author.press("Close")
    taps(author, "sheet:particulars")
    author.page.get_by_label("Title").fill("<b>Fire</b> at the Mill")
    author.press("Close")
    assert "Ready to play" in author.text
    assert not author.accessibility_faults()
    taps(author, "sheet:battle", "share_document")
    link = author.page.locator("#link").input_value()
    author.page.close()

    friend = new_player(TABLET).open(link)
    taps(friend, "sheet:play", "play:both")
    text = friend.wait().text
    assert "<b>Fire</b> at the Mill" in text and "Houses on fire" in text
    assert friend.play(4).decisions >= 4
