"""Points battles at the table."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.geometry import flat_gap, length
from hornburg.games.strategy_battle.rules.core.state import BOARD, LEFT
from hornburg.games.strategy_battle.rules.points import arrivals, counting
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.games.strategy_battle.screen import cutscenes, rolls
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.ui import h
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander
from tests.games.strategy_battle.points_kit import ROHAN, begin, deployed, gather, lose
from tests.support import loaded_dice

PIKES = ["uruk-hai-captain", "8*uruk-hai-warrior+shield", "7*uruk-hai-warrior+pike"]


def test_a_tap_near_a_legal_place_puts_a_marker_there_and_one_far_from_any_says_why():
    table = Commander(begin("domination"))
    table.ground(24, 20)
    assert '12" from every other' in table.text
    table.ground(5, 10)
    assert table.game.markers[1][0] >= 649


def test_a_warband_is_deployed_in_two_taps_and_adjusted_in_two_more():
    table = Commander(begin("to-the-death", [*ROHAN, PIKES], dice=[6, 1]))
    table.press("South")
    table.tap("act:8")
    table.taps = 0
    table.ground(12, 38)
    assert [it.where for it in table.game.army(GOOD)].count(BOARD) == 16
    table.ground(30, 38)
    assert (table.game.models[8].x, table.game.models[8].y) == (3000, 3800)
    table.pick(table.game.models[9])
    table.ground(30, 44)
    assert (table.game.models[9].x, table.game.models[9].y) == (3000, 4400)
    table.press("Deploy")
    assert (table.asked, table.game.to_act, table.taps) == ("warband", EVIL, 5)


@pytest.mark.parametrize(("point", "goal"), [((24, 48), (24, 30)), ((0, 12), (3, 14))])
def test_one_tap_brings_a_whole_warband_on_in_formation(point, goal):
    game = begin("hold-ground", [PIKES])
    game.turn, game.phase = 1, "move"
    with loaded_dice(6):
        table = Commander(kit.run(game, arrivals.roll_in_turn(GOOD, ())))
    table.ground(*point)
    table.ground(*goal)
    captain, *rest = table.game.army(GOOD)
    assert table.asked == "edge"
    assert all(it.where == BOARD and flat_gap(captain, it) <= 500 for it in rest)


def test_a_group_gathers_round_a_marker_by_its_flag():
    game = deployed("domination")
    for n, model in enumerate(game.army(GOOD)):
        kit.place(game, model, 20.5 + n, 30)
    table = Commander(kit.moves(game))
    table.tap("all")
    table.tap("ground:2400,2400")
    assert counting.near_marker(table.game, GOOD, (2400, 2400)) == 10
    assert "Score: Good 3 – 0 Evil" in table.html


@pytest.mark.parametrize("how", ["button", "edge"])
def test_a_group_leaves_by_the_enemys_edge_and_the_rest_close_up(how):
    game = deployed("reconnoitre")
    game.edge = "west"
    for n, model in enumerate(game.army(GOOD)):
        kit.place(game, model, 44 - n // 4 * 4, 20 + n % 4)
    table = Commander(kit.moves(game))
    table.tap("all")
    table.tap("act:escape") if how == "button" else table.ground(47.5, 30)
    ours = table.game.army(GOOD)
    assert [it.where for it in ours] == [LEFT] * 4 + [BOARD] * 4
    assert all(length(it.x - 4600, 0) < 10 for it in ours[4:])


def test_the_score_is_in_sight_and_opens_to_its_lines_and_the_break_points():
    game = deployed("hold-ground")
    gather(game, (24, 24), 4, 2)
    lose(game, GOOD, 1)
    table = Commander(kit.moves(game))
    table.pick(game.models[0])
    assert "Score: Good 6 – 2 Evil" in table.html
    table.send("sheet", "objectives:")
    for words in (
        "The marker up to 12 4 3 against 2",
        "1 lost; Broken at 5",
        "Maelstrom of Battle",
    ):
        assert words in table.text


def test_either_army_has_a_scene_for_breaking():
    game = kit.new("domination")
    for side in (GOOD, EVIL):
        scene = cutscenes.moment(game, Narrator(game.setting), events.Broken(side))
        assert scene.title == f"The {side.title()} army is Broken"
        assert "<path" in h("g", scene.art())


@pytest.mark.parametrize(("turn", "shown"), [(15, False), (16, True)])
def test_the_turn_limit_is_shown_only_as_it_nears(turn, shown):
    game = deployed("domination")
    game.turn = turn
    assert (f"Turn {turn} of 20" in Commander(kit.moves(game)).text) == shown


def test_the_bar_says_in_few_words_what_might_buys_on_a_roll_to_arrive():
    game = begin("hold-ground")
    game.turn, game.phase = 1, "move"
    with loaded_dice(3):
        table = Commander(kit.run(game, arrivals.roll_in_turn(GOOD, ())))
    assert "Keep 3 1 Might you: N or S 2 Might you: E or W" in table.text


def test_a_game_that_opens_on_a_standing_order_shows_each_die_once_and_ends_with_what_scored():
    game = deployed("hold-ground")
    lose(game, EVIL, 5)
    man = kit.place(game, game.models[1], 8, 21)
    kit.engage(man, kit.place(game, game.models[15], 8, 20))
    kit.fight(game, man, 6, 1, until="back_away", answers=["fight"])
    game.stack[0] = turns._end_phase()
    with loaded_dice(1, 2):
        table = Commander(game)
    dice = rolls.draw(table.game, table.screen._recent)
    assert dice.partition("Ends on 1 or 2")[2].count('id="die-') == 1
    assert "The battle is over" in dice
    assert table.text.index("Enemy Broken up to 3 3 Broken") < table.text.index("The marker up to")
