"""The strong computer in a pitched battle: bringing the whole army to bear, on any ground."""

import pytest

from hornburg.games.strategy_battle.battles.plan import to_json
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim
from hornburg.games.strategy_battle.content.terrain import Piece, disc, line
from hornburg.games.strategy_battle.rules.core.answers import point_of
from hornburg.games.strategy_battle.rules.core.geometry import gap, touches
from hornburg.games.strategy_battle.rules.points.arrivals import alter_roll, pick_point
from tests.games.strategy_battle import plans
from tests.games.strategy_battle.kit import engage, place, run
from tests.games.strategy_battle.points_kit import SCENARIOS, begin, deployed, warriors
from tests.games.strategy_battle.test_opponent import pick
from tests.games.strategy_battle.test_opponent_points import MEN, RIDERS, URUKS, lines, turn
from tests.review.kit import begun, play_on, studied

WOOD = Piece("wood", disc(24, 30, 10))


def joined(good, evil, scenario="to-the-death"):
    """Three of each army are fighting in the middle, and the rest are by their own edges."""
    game = lines(deployed(scenario, good, evil), 46, 2)
    pairs = zip(warriors(game, GOOD)[:3], warriors(game, EVIL), strict=False)
    for n, (ours, theirs) in enumerate(pairs):
        place(game, theirs, 21 + 2 * n, 24)
        engage(place(game, ours, 21 + 2 * n, 24.02 + (ours.radius + theirs.radius) / 100), theirs)
    return game


def test_a_second_line_does_not_stand_by_while_the_first_is_ridden_down():
    game = joined(RIDERS, (["uruk-hai-captain+general", "11*uruk-hai-warrior"],))
    rest = [place(game, it, 20 + n, 10) for n, it in enumerate(warriors(game, EVIL)[3:])]
    turn(game, EVIL)
    assert all(it.y > 1500 for it in rest)


def test_riders_leave_off_shooting_from_afar_once_the_foot_is_fighting():
    good = (["captain-of-rohan+general", "3*warrior-of-rohan", "3*rider-of-rohan@horse"],)
    game = joined(good, URUKS)
    for n, it in enumerate(warriors(game, EVIL)[3:]):
        place(game, it, 28 + n, 23)
    riders = [place(game, it, 28 + 2 * n, 42) for n, it in enumerate(warriors(game, GOOD)[3:])]
    turn(game, GOOD)
    assert all(min(gap(it, foe) for foe in game.on_board(EVIL)) < 1000 for it in riders)


def test_a_troll_does_not_hang_back_to_throw_stones():
    game = joined(MEN, (["uruk-hai-captain+general", "3*uruk-hai-warrior", "mordor-troll"],))
    troll = place(game, warriors(game, EVIL)[-1], 30, 14)
    place(game, warriors(game, GOOD)[-1], 30, 25)
    turn(game, EVIL, "normal")
    assert troll.y > 1900


def test_riders_go_round_a_wood_and_not_through_it():
    game = lines(deployed("to-the-death", RIDERS, URUKS, pieces=(WOOD,)), 40, 2)
    turn(game, GOOD, count=2)
    assert not any(touches(it, WOOD.shape, -30) for it in game.on_board(GOOD))
    assert sum(it.y < 3400 for it in game.on_board(GOOD)) > 4


def test_a_warband_that_came_on_in_a_wood_does_not_stay_there_to_dress_its_ranks():
    spears = (["uruk-hai-captain+general", "4*uruk-hai-warrior", "4*uruk-hai-warrior+pike"],)
    wood = Piece("wood", disc(22, 2, 10))
    game = lines(deployed("hold-ground", RIDERS, spears, pieces=(wood,)), 46, 2)
    turn(game, EVIL, count=3)
    assert all(it.y > 800 for it in game.on_board(EVIL))


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_nobody_is_brought_on_in_a_river(level):
    game = begin("hold-ground", MEN, URUKS, pieces=(Piece("river", line(24, 0, 24, 48, 1.5)),))
    run(game, pick_point(GOOD, game.general(GOOD).id, ("north", "south"), False))
    assert abs(point_of(pick(game, level).removeprefix("point:"))[0] - 2400) > 500


def test_might_is_spent_so_that_the_enemy_does_not_choose_where_a_warband_comes_on():
    game = begin("hold-ground", MEN, URUKS)
    run(game, alter_roll(GOOD, game.general(GOOD).id, 3, False))
    assert pick(game, "strong") == "might:1"


def test_raiders_go_round_the_end_of_the_enemys_line():
    game = lines(deployed("destroy-the-supplies", RIDERS, URUKS), 36, 22)
    turn(game, GOOD)
    assert any(not 1300 < it.x < 3400 for it in warriors(game, GOOD))


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_mumak_that_is_all_that_is_left_on_the_ground_is_led_and_is_fought(scenario):
    harad = (["mumak", "^haradrim-commander+general"],)
    game = deployed(scenario, (["captain-of-rohan+general", "warrior-of-rohan"],), harad)
    beast = place(game, game.on_board(EVIL)[0], 30, 16)
    turn(game, EVIL)
    turn(game, GOOD)
    assert (beast.x, beast.y) != (3000, 1600)


@pytest.mark.parametrize("own", [False, True])
def test_a_points_battle_and_a_players_own_are_reviewed(own):
    options = {"battle": to_json(plans.plan(Aim("break")))} if own else {}
    sitting = begun("strategy-battle", None if own else "domination", **options)
    study = studied(play_on(sitting, "easy", 150), only_sweep=True)
    assert study.replayed >= min(150, sitting.game.decisions - 1) and study.tallies
    assert len({it.before for it in study.scenes}) > 1
