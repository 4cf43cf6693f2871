"""The computer in points battles: setting up, and playing for Victory Points."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.answers import point_of
from hornburg.games.strategy_battle.rules.core.geometry import gap, length
from hornburg.games.strategy_battle.rules.core.state import ACTED, LEFT, SLAIN, TURN_MARKS
from hornburg.games.strategy_battle.rules.points import counting, secrets
from hornburg.games.strategy_battle.rules.points.arrivals import pick_point
from hornburg.games.strategy_battle.rules.scenarios.destroy_the_supplies import supplies
from tests.games.strategy_battle.kit import end_turn, moves, new, place, run, volley
from tests.games.strategy_battle.points_kit import SCENARIOS, begin, deployed, lose, warriors
from tests.games.strategy_battle.test_opponent import let, pick
from tests.games.strategy_battle.test_opponent_heroes import hint

MEN = (["captain-of-rohan+general", "11*warrior-of-rohan+shield"],)
URUKS = (["uruk-hai-captain+general", "11*uruk-hai-warrior+shield"],)
RIDERS = (["captain-of-rohan+general@horse", "7*rider-of-rohan@horse"],)
MARKERS = ((2400, 2400), (1000, 3400), (3800, 3400), (1000, 1400), (3800, 1400))


def lines(game, good, evil, x=18):
    """Each army in a row across the middle of the table, at these depths."""
    for side, y in ((GOOD, good), (EVIL, evil)):
        for n, model in enumerate(game.on_board(side)):
            place(game, model, x + n * (model.radius + 2) / 50, y)
    return game


def turn(game, side, level="strong", count=1):
    """It moves second, so many times."""
    for _ in range(count):
        for it in game.models:
            it.marks = it.marks & ~TURN_MARKS | ACTED * (it.side != side)
            it.spent = 0
        let(moves(game, side), level)


def held(game, side):
    return sum(bool(counting.near_marker(game, side, it)) for it in game.markers)


@pytest.mark.parametrize("scenario", ["domination", "fog-of-war"])
def test_strong_deploys_its_warbands_in_one_line_and_gives_a_reason_for_each_step(scenario):
    game = new(scenario)
    while game.phase == "deploy":
        assert hint(game) != "This is the usual choice here."
        game.choose(pick(game, "strong"))
    for side in (GOOD, EVIL):
        army = game.on_board(side)
        for group in {it.group for it in army}:
            band, rest = ([it for it in army if (it.group == group) == own] for own in (1, 0))
            assert min(gap(one, other) for one in band for other in rest) < 400


def test_normal_garrisons_the_markers_at_once_and_strong_only_as_the_end_nears():
    def after(level, at_turn):
        game = lines(deployed("domination", MEN, URUKS), 34, 4)
        game.markers, game.turn = MARKERS, at_turn
        turn(game, GOOD, level, 2)
        return [bool(counting.near_marker(game, GOOD, it)) for it in MARKERS[1:3]]

    assert after("normal", 2) == after("strong", 19) == [True, True]
    assert after("strong", 2) == [False, False]


def last_stand():
    """Evil is one death from being quartered, and holds three markers."""
    game = deployed("domination", MEN, URUKS)
    game.markers = MARKERS
    lose(game, EVIL, 8)
    lines(game, 30, 2)
    for uruk, (x, y) in zip(
        game.on_board(EVIL), (MARKERS[3], MARKERS[4], MARKERS[1], (2400, 3300)), strict=True
    ):
        place(game, uruk, x / 100, y / 100 + 1.5)
    return game, game.on_board(EVIL)[-1]


def test_strong_spares_a_straggler_whose_death_would_end_the_battle_while_it_is_behind():
    game, straggler = last_stand()
    turn(game, GOOD)
    assert not straggler.foes and held(game, GOOD)
    game, straggler = last_stand()
    game.markers = MARKERS[:1]
    turn(game, GOOD)
    assert straggler.foes


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_an_army_makes_for_the_ground_that_it_must_hold_and_not_for_a_distant_enemy(level):
    game = lines(deployed("hold-ground", MEN, URUKS), 36, 47, x=18)
    for n, it in enumerate(game.on_board(EVIL)):
        place(game, it, 1 + n % 3, 47 - n // 3)
    turn(game, GOOD, level, 2)
    assert counting.near_marker(game, GOOD, game.markers[0]) >= 10


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_rider_at_the_supplies_destroys_them_and_does_not_spoil_it_by_shooting(level):
    game = deployed("destroy-the-supplies", RIDERS, URUKS)
    rider = place(game, warriors(game, GOOD)[0], 36, 17)
    turn(game, GOOD, level)
    volley(game).choose(f"aim:{rider.id}")
    assert "destroys the supplies" in hint(game)
    let(game, level)
    end_turn(game)
    assert len(supplies(game, EVIL)) == 2


def test_a_raider_who_touches_the_supplies_is_charged_however_bad_the_fight():
    game = deployed("destroy-the-supplies", MEN, URUKS)
    captain = place(game, game.general(EVIL), 36, 35)
    place(game, warriors(game, GOOD)[0], 39, 38)
    turn(game, GOOD)
    assert captain.foes


def test_two_guards_leave_a_rider_no_way_to_the_supplies():
    game = deployed("destroy-the-supplies", RIDERS, URUKS)
    place(game, warriors(game, GOOD)[0], 36, 22.5)
    for n, uruk in enumerate(warriors(game, EVIL)[:2]):
        place(game, uruk, 34 + 4 * n, 10)
    turn(game, EVIL)
    turn(game, GOOD)
    end_turn(game)
    assert len(supplies(game, EVIL)) == 3


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_scouts_cross_the_table_and_leave_it(level):
    game = lines(deployed("reconnoitre", RIDERS, URUKS), 26, 20, x=2)
    for n, it in enumerate(game.on_board(GOOD)):
        place(game, it, 32 + 2 * n, 22)
    turn(game, GOOD, level, 3)
    assert counting.escaped(game, GOOD) >= 2


def test_a_scout_who_creeps_up_the_flank_is_headed_off():
    game = lines(deployed("reconnoitre", MEN, URUKS), 44, 10, x=24)
    scout = place(game, warriors(game, GOOD)[0], 46, 24)
    turn(game, EVIL, count=2)
    assert any(gap(it, scout) < 600 and it.y < scout.y for it in game.on_board(EVIL))


def test_a_general_who_is_nearly_dead_leaves_the_fight():
    game = lines(deployed("to-the-death", MEN, URUKS), 28, 24)
    general = game.general(GOOD)
    general.hurt, general.fate = 1, 0
    assert "General" in hint(moves(game))
    turn(game, GOOD)
    assert min(gap(general, it) for it in game.on_board(EVIL)) > 700


def fog(enemy_picks):
    good = (*MEN, ["captain-of-rohan", "2*warrior-of-rohan"], ["gamling"])
    evil = (*URUKS, ["uruk-hai-captain"], ["isengard-orc-captain"])
    game = lines(deployed("fog-of-war", good, evil), 29, 24, x=14)
    for side, place_ in ((GOOD, 0), (EVIL, enemy_picks)):
        heroes = (secrets.candidates(game, side, it) for it in (secrets.PROTECT, secrets.KILL))
        game.picks[side] = [*(it[place_] for it in heroes), -1]
    return game


def test_the_hero_to_protect_keeps_away_and_the_enemys_picks_change_nothing():
    one, other = fog(0), fog(1)
    chances = {hornburg.win_chance(moves(it), GOOD) for it in (one, other)}
    turn(one, GOOD)
    turn(other, GOOD)
    assert len(chances) == 1 and one.models == other.models
    ward = one.models[one.picks[GOOD][secrets.PROTECT]]
    assert min(gap(ward, it) for it in one.on_board(EVIL)) > 800


def test_the_enemy_is_brought_on_far_from_the_marker_and_our_own_near_it():
    def way(seat):
        game = begin("hold-ground", MEN, URUKS)
        run(game, pick_point(seat, game.general(GOOD).id, ("north", "south"), False))
        x, y = point_of(pick(game, "strong").removeprefix("point:"))
        return length(x - 2400, y - 2400)

    assert way(GOOD) == 2400 < 2900 < way(EVIL)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_chance_of_winning_follows_the_losses(scenario):
    game = deployed(scenario, MEN, URUKS)
    before = hornburg.win_chance(game, GOOD)
    lose(game, EVIL, 8)
    assert hornburg.win_chance(game, GOOD) > before + 0.2


def test_late_in_a_battle_the_score_counts_for_more_than_the_dead():
    game = deployed("reconnoitre", MEN, URUKS)
    game.turn = 20
    for it, where in zip(warriors(game, GOOD), [LEFT] * 3 + [SLAIN] * 3, strict=False):
        it.where = where
    assert hornburg.win_chance(game, GOOD) > 0.85
