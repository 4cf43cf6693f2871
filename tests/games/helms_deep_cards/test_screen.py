from hornburg.kernel.saves import save
from tests.headless import Device

NEW = "#/new/helms-deep-cards/standard?seed=3&seats=human,human"


def test_every_pair_can_be_played_on_the_cards():
    device = Device(NEW)
    while not device.result:
        reachable = {choice for _, choice in device.hooks("choice")}
        for verb, source in device.hooks("advance"):
            device.send(verb, source)
            reachable |= {choice for _, choice in device.hooks("choice")}
        assert reachable == {it.id for it in device.sitting.game.choices()}
        device.play(1)


def test_a_target_that_is_out_of_reach_says_why():
    device = Device(NEW)
    device.play(1)
    before = save(device.sitting.game)
    device.send(*next(it for it in device.hooks("tap") if it[1].endswith(":wall:7")))
    assert "both outer cards" in device.text
    assert save(device.sitting.game) == before


def test_a_match_swaps_sides_survives_a_reload_and_names_a_winner():
    device = Device("#/setup/helms-deep-cards")
    device.send("name", "red:0", "Hama")
    device.tap("match")
    device.tap("start")
    device.play()
    assert "To beat as Red" in device.text
    device.tap("next_game")
    assert device.sitting.players["black"].names == ["Hama"]
    device = device.reloaded()
    device.play()
    assert "won the match" in device.text or "match is drawn" in device.text


def test_a_standing_order_keeps_the_spies_back_until_the_inner_wall_is_exposed():
    device = Device(NEW)
    device.send("standing_order", "spies:1")
    asked = 0
    while not device.result:
        game = device.sitting.game
        if game.asking[0] == "cards.spies":
            asked += 1
            assert any(game.exposed(place) for place in range(7, 13))
        device.play(1)
    assert asked
