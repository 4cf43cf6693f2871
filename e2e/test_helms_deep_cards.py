"""The 54-card game, by touch on its cards."""

from e2e.driver import SIDEWAYS, SMALL_PHONE

GAME = ("helms-deep-cards", "standard")


def test_a_whole_game_on_a_phone_with_the_server_stopped(new_player, host):
    phone = new_player(offline=True).open()
    phone.saved_for_offline()
    assert "Ready to play offline" in phone.text
    host.stop()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.reload()
    phone.tap("a.game[href$=helms-deep-cards]")
    phone.press("Strong")
    phone.press("Start")
    phone.play()
    assert phone.result
    phone.press("Rematch")
    phone.press("Swap sides")
    phone.page.wait_for_selector(".card.target")
    assert "Black" in phone.page.inner_text(".who")


def test_pass_and_play_on_a_tablet_with_a_reload_mid_game(tablet):
    tablet.open("#/setup/helms-deep-cards")
    tablet.tap('[data-tap="seat:black:human"]')
    for field, name in zip(
        tablet.page.get_by_label("Name").all(), ("Háma", "<b>Uglúk"), strict=True
    ):
        field.press_sequentially(name)
    tablet.press("Start")
    tablet.play(5)

    def table():
        cards = tablet.page.locator("button.card").all_text_contents()
        return tablet.decisions, tablet.page.inner_text(".question"), cards

    before = table()
    tablet.reload()
    assert table() == before
    tablet.play()
    assert (
        any(f"Victory for {it}" in tablet.text for it in ("Háma", "<b>Uglúk"))
        or "draw" in tablet.text
    )


def test_cards_are_large_enough_and_turning_the_phone_loses_nothing(new_player):
    phone = new_player(SMALL_PHONE).start(*GAME, seed=3)
    phone.tap(".card.ready")
    chosen = phone.page.get_attribute(".card.chosen", "id")
    for size in (SMALL_PHONE, SIDEWAYS):
        phone.resize(size)
        assert phone.page.get_attribute(".card.chosen", "id") == chosen
        for card in phone.page.locator("button.card").all():
            box = card.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert 0 <= box["x"] <= size[0] - box["width"]
