"""The board game by touch: each mission to its end, and one built in the editor."""

import pytest

from e2e.driver import PHONE, SIDEWAYS, SMALL_PHONE, TABLET
from hornburg.games.helms_deep_board.rules.board import Board
from hornburg.games.helms_deep_board.rules.mission import from_json, read_mission
from hornburg.games.helms_deep_board.screen.art.layout import Layout
from hornburg.games.helms_deep_board.screen.editor.drafting import BLANK

GAME = "helms-deep-board"


@pytest.mark.parametrize(
    ("scenario", "seats", "size", "options"),
    [
        ("first-skirmish", "human,normal", SMALL_PHONE, {"advance": True}),
        pytest.param(
            "fight-for-the-gates",
            "normal,human",
            TABLET,
            {"new_battle_plans": True},
            marks=pytest.mark.soak,
        ),
        pytest.param("battle-of-the-hornburg", "human,normal", PHONE, {}, marks=pytest.mark.soak),
    ],
)
def test_a_mission_is_played_to_its_end(new_player, scenario, seats, size, options):
    player = new_player(size, color_scheme="dark" if size == TABLET else "light")
    player.start(GAME, scenario, seats, seed=3, **options).play(12)
    assert not player.accessibility_faults()
    assert player.play().result in ("leaders-defeated", "target-reached", "fortress-holds")
    assert "Victory for" in player.text


def test_a_small_phone_closes_in_on_the_spaces_that_a_figure_can_reach(new_player):
    player = new_player(PHONE).start(GAME, "battle-of-the-hornburg", "human,human")
    player.tap("#cup")
    player.tap("#spots [data-advance]")
    for size in (SIDEWAYS, SMALL_PHONE):
        player.resize(size)
        player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        pane = player.page.locator("#castle .pane").bounding_box()
        spots = [it.bounding_box() for it in player.page.locator("[data-tap^=aim]").all()]
        assert spots
        for spot in spots:
            assert spot["width"] >= 38
            assert pane["y"] <= spot["y"] <= pane["y"] + pane["height"] - spot["height"]


def test_the_editor_zooms_by_a_button_that_covers_no_space(new_player):
    player = new_player(SMALL_PHONE).open(f"#/tool/{GAME}/editor")
    player.press("New mission")
    player.press("Zoom in")
    world, pane, zoom = (
        player.page.locator(f"#draft .{it}").bounding_box() for it in ("world", "pane", "zoom")
    )
    assert world["width"] / Layout(Board(BLANK), roomy=False).size[0] >= 0.44
    assert pane["x"] + pane["width"] <= zoom["x"]


def touch(player, *names):
    """Tap a space of a new mission, or drag a finger from one to another."""
    layout = Layout(Board(BLANK), roomy=False)
    box = player.page.locator("#draft .world").bounding_box()
    scale = box["width"] / layout.size[0]
    middles = [layout.middle(layout.board.names.index(it)) for it in names]
    points = [{"x": box["x"] + x * scale, "y": box["y"] + y * scale} for x, y in middles]
    screen = player.context.new_cdp_session(player.page)
    for n, point in enumerate(points):
        kind = "touchMove" if n else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_mission_is_built_in_the_editor_exported_and_played(phone):
    phone.open(f"#/tool/{GAME}/editor").press("New mission")
    phone.page.wait_for_selector("#draft")
    touch(phone, "A5", "E5", "I5")
    for tray, brush, spaces in (
        ("Terrain", "Ladder", ["B6"]),
        ("Spaces", "Gates", ["E5"]),
        ("Spaces", "Target", ["E3"]),
        ("Rohirrim", "Éowyn", ["C5"]),
        ("Uruk-hai", "Uruk Archer", ["E8"]),
        ("Uruk-hai", "Berserker", ["D7", "F7"]),
    ):
        assert "Ready to play" not in phone.text
        phone.press(tray)
        phone.press(brush)
        touch(phone, *spaces)
    assert "Ready to play" in phone.text
    assert not phone.accessibility_faults()
    phone.press("Story and settings")
    phone.page.get_by_label("Title").fill("Éowyn’s Stand")
    phone.reload().press("Mission menu")
    with phone.page.expect_download() as download:
        phone.press("Export as a file")
    mission = from_json(read_mission(download.value.path().read_bytes()))
    assert (mission.map[4], mission.target, len(mission.figures)) == ("####,####", (4, 2), 5)
    phone.press("Play")
    phone.press("Defend against the computer")
    assert "Éowyn’s Stand" in phone.wait().text
    assert phone.play().result
