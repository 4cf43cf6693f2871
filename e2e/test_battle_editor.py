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


def test_a_battle_is_built_on_a_tablet_and_played_from_its_link_in_another_profile(new_player):
    author = new_player(TABLET)
    author.open(EDITOR).press("New battle")
    for kind, x, y in (("House", 14, 20), ("Wood", 36, 26)):
        author.press(f"Add: {kind}")
        touch(author, x, y)
    touch(author, 14, 20)
    author.press("Turn")
    assert 'House\n4" × 6"' in author.text
    drag(author, (14, 20), (10, 24))
    drag(author, (12, 27), (14, 28))
    assert 'House\n6" × 7"' in author.text
    author.press("Objectives")
    author.press("Add an objective")
    author.tap("[data-tap='add_aim:burn']")
    author.press("Close")
    author.press("Forces")
    for side, profile in (("Good", "rider-of-rohan"), ("Evil", "wild-man-of-dunland")):
        for name in (side, "Start afresh", "Add models"):
            author.press(name)
        author.tap(f"[data-tap='recruit:{profile}']")
        author.press("Done")
    author.press("Close")
    author.press("Story")
    author.page.get_by_label("Title").fill("<b>Fire</b> at the Mill")
    author.press("Close")
    assert "Ready to play" in author.text
    assert not author.accessibility_faults()
    author.press("Battle menu")
    author.press("Share as a link")
    link = author.page.locator("#link").input_value()

    friend = new_player(TABLET).open(link)
    friend.press("Play")
    friend.press("Lead Good against the computer")
    assert "<b>Fire</b> at the Mill" in friend.wait().text
    friend.play(8)
    assert "Houses on fire" in friend.text and friend.decisions >= 8
