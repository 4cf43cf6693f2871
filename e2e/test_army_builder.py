"""A wargamer's own list, on a phone."""

from e2e.test_strategy_battle import General
from tests.games.strategy_battle.army_kit import ESCORT_TEXT


def test_a_list_is_imported_edited_fought_for_two_turns_and_reloaded(phone):
    page = phone.open("#/setup/strategy-battle").page
    phone.press("Army builder")
    phone.press("Import")
    saved = ESCORT_TEXT.replace("\n", "\r\n").encode("utf-16")
    file = {"name": "Club night.txt", "mimeType": "text/plain", "buffer": saved}
    page.set_input_files("input[type=file]", file)
    page.wait_for_selector(".gauges:has-text('369')")

    page.get_by_label("Points", exact=True).fill("400")
    phone.tap('[data-tap="count:0.3:1"]')
    phone.tap('[data-tap="sheet:unit:0.-1"]')
    phone.tap(".option:has-text('Shield')")
    assert not phone.accessibility_faults()
    phone.press("Close")
    assert "381/400" in page.inner_text(".gauges")
    page.wait_for_function(
        "getComputedStyle(document.querySelector('.picture')).backgroundImage != 'none'"
    )

    phone.press("Play")
    phone.press("Lead this army")
    phone.tap('[data-tap="scenario:to-the-death"]')
    phone.tap('[data-tap="seat:evil:easy"]')
    phone.press("Start")
    page.wait_for_url("**/#/game/*")
    general = General(phone.wait(), "good")
    general.play_turn(None)
    assert len(general.places('.model[data-side="good"]')) == 16
    for _ in range(2):
        general.play_turn(lambda middle, foe: foe)
    assert general.turn == 3

    def position():
        return phone.decisions, general.places(".model")

    before = position()
    phone.reload().wait()
    assert position() == before
    phone.open("#/tool/strategy-battle/armies")
    page.wait_for_selector(".army-card:has-text('Club night'):has-text('381 points')")
