"""Run by `test_adding`, on a copy of the package that also has the files of `added/`."""

import hornburg
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.damage import casualties
from hornburg.ui.screen import rulebook_of
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander
from tests.headless import Device


def test_it_is_in_the_catalog_and_on_the_set_up_page():
    assert hornburg.catalog()["strategy-battle"][:2] == ["rampage-over-rohan", "the-well"]
    assert "The Well" in Device("#/setup/strategy-battle").text


def wounded_troll():
    game, man, troll = kit.table((kit.MAN, 10, 10), ("hill-troll", 11, 10), scenario="the-well")
    kit.engage(man, troll)
    before = queries.fight_odds(game, troll.id)["evil"].dice
    casualties.lose_wounds(game, man.id, troll, False, 1)
    return game, troll, before


def test_its_special_rule_acts_and_is_saved():
    game, troll, before = wounded_troll()
    loaded = hornburg.load(hornburg.save(game))
    assert (before, queries.fight_odds(loaded, troll.id)["evil"].dice) == (1, 3)


def test_the_screen_tells_and_explains_its_special_rule():
    game, troll, _ = wounded_troll()
    table = Commander(game)
    assert any(
        it.endswith("roars with rage.") for it in table.app.page.story.lines(None, game.log, 9)
    )
    table.send("sheet", f"profile:{troll.id}")
    assert "he has two more Attacks" in table.text
    assert {"the-well", "slow-to-anger"} <= {it.id for it in rulebook_of("strategy-battle")}


def test_the_computer_plays_for_its_objective():
    game, computer = kit.new("the-well"), hornburg.opponent("strong", 1)
    reasons = set()
    while not game.result:
        choice, why = computer.advise(game)
        reasons.add(why)
        game.choose(choice)
    assert (game.result.reason, game.result.turns) == ("well-decided", 5)
    assert "The well goes to whoever has more models at it." in reasons


def test_it_is_played_to_its_end_at_the_table():
    table = Commander(kit.new("the-well"), evil="normal")
    assert "The old well" in table.html
    table.send("sheet", "objectives:")
    assert "After turn 5" in table.text
    table.play_until(6)
    assert "Night falls on whoever holds the well." in table.text
