"""Climbs that stop part-way, going down, and Leaps."""

from dataclasses import replace

import pytest

import hornburg
from hornburg.games.strategy_battle.content.terrain import Piece, box
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.state import ACTED, CLINGING, PRONE, TESTED
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.kernel import choice_id
from tests.games.strategy_battle.at_table import Commander, staged
from tests.games.strategy_battle.kit import (
    CAPTAIN,
    MAN,
    ORC,
    RIDER,
    SIEGE,
    add,
    asks,
    at,
    dead,
    fight,
    moves,
    play,
    refused,
    run,
    table,
)
from tests.support import events, loaded_dice, offered

HILLS = "warg-attack"
#: On the inner wall, beside the gap over its door.
BY_THE_DOOR = 12.45, 4.4


def next_turn(game, model):
    model.marks &= ~(ACTED | TESTED)
    model.spent = 0
    return moves(game, model.side)


def part_way():
    """A man 1" up the north face of a rock that is 1.5" high."""
    game, man = table((MAN, 14, 28), scenario=HILLS)
    play(moves(game), "scale:0:1400,3200", dice=[4])
    return game, man


def leap_of(game, model):
    return choice_id(next(it for it in queries.acts(moves(game), model.id) if it[0] == "leap"))


def test_a_climb_may_be_begun_without_the_move_to_finish_it():
    game, man = part_way()
    assert (at(man), man.z, asks(game)) == ((14, 32), 100, None)
    assert events(game, "clung") == [(0, 100)]


def test_one_who_is_part_way_must_test_again():
    game, man = part_way()
    for choice in ("hold:0", "move:0:1400,3000", "lie:0", "scale:0:1400,3200"):
        refused(next_turn(game, man), choice, "part-way")
    play(game, "end")
    assert offered(game) == {"clamber:0:up", "clamber:0:down"}


@pytest.mark.parametrize(
    ("way", "die", "z", "prone", "goes_on"),
    [("up", 1, 0, True, False), ("up", 2, 150, False, False), ("down", 6, 0, False, True)],
)
def test_the_second_test(way, die, z, prone, goes_on):
    game, man = part_way()
    play(next_turn(game, man), f"clamber:0:{way}", dice=[die])
    assert (man.z, man.prone, asks(game) == "move") == (z, prone, goes_on)
    assert not man.marks & CLINGING


def test_a_climber_in_reach_is_charged_and_falls_if_he_loses():
    game, man = part_way()
    orc = add(game, ORC, 14, 29)
    play(moves(game, orc.side), "charge:1:0")
    fight(game, man, 1, 6, 1)
    assert (man.z, man.prone) == (0, True)


def test_the_computer_takes_up_a_climb():
    game, man = part_way()
    add(game, ORC, 40, 10)
    assert hornburg.opponent("normal", 1).pick(next_turn(game, man)) == "clamber:0:up"


def test_the_inner_edge_of_a_wall_is_climbed_down_in_two_moves_and_never_up():
    game, man, below = table((MAN, 21.52, 35), (MAN, 19, 38), scenario=SIEGE)
    refused(moves(game), f"scale:{below.id}:2040,3800", "without a ladder")
    play(game, f"scale:{man.id}:2152,3500", dice=[3])
    assert (at(man), man.z) == ((20.48, 35), 100)
    play(next_turn(game, man), f"activate:{man.id}")
    assert offered(game) == {f"clamber:{man.id}:down"}
    play(game, f"clamber:{man.id}:down", dice=[3])
    assert (man.z, man.prone, man.spent) == (0, False, 200)


def test_a_slip_from_the_top_is_the_whole_fall_and_battlements_are_not_climbed():
    game, man = table((MAN, 22.5, 35), scenario=SIEGE)
    refused(moves(game), f"scale:{man.id}:2345,3500", "no edge")
    play(game, f"scale:{man.id}:2152,3500", dice=[1, 1, 1, 1])
    assert (events(game, "fall"), man.z, man.prone) == ([(man.id, 400)], 0, True)


def test_one_who_is_high_on_a_face_cannot_be_charged_and_falls_if_knocked_down():
    game, man, orc = table((MAN, 23.4, 35), (ORC, 17, 35), scenario=SIEGE)
    play(moves(game), f"scale:{man.id}:2152,3500", dice=[3])
    refused(moves(game, orc.side), f"charge:{orc.id}:{man.id}", "out of reach")
    with loaded_dice(1):
        run(game, falls.knock_down(man.id))
    assert (man.z, man.prone) == (0, True)


def test_a_low_drop_from_a_stair_takes_no_test():
    game, man = table((MAN, 18.7, 27), scenario=SIEGE)
    play(moves(game), f"scale:{man.id}:1870,2758")
    assert (man.z, asks(game), bool(man.marks & TESTED)) == (0, "move", False)


def test_cavalry_jump_on_to_a_rock_no_taller_than_they_are_and_ride_off_it_freely():
    game, rider = table((RIDER, 14, 30), scenario=HILLS)
    assert queries.preview(moves(game), "move:0:1400,3400").tests == ("jump",)
    play(game, "move:0:1400,3400", dice=[6])
    assert (rider.z, rider.spent) == (150, 400)
    play(next_turn(game, rider), "move:0:1400,3900")
    assert (rider.z, rider.spent) == (0, 500)


def test_riding_down_a_wall_hurts_the_mount_alone():
    game, rider = table((RIDER, 22.5, 35), scenario=SIEGE)
    play(moves(game), f"scale:{rider.id}:2182,3500", dice=[1, 1, 1])
    assert (rider.z, rider.mount, rider.prone, asks(game)) == (0, "horse", False, "move")


@pytest.mark.parametrize(("die", "z", "goes_on"), [(1, 0, False), (3, 400, False), (6, 400, True)])
def test_a_leap_over_the_inner_door(die, z, goes_on):
    game, man = table((MAN, *BY_THE_DOOR), scenario=SIEGE)
    play(game, leap_of(game, man), dice=[die, 1, 1, 1][: 4 if die == 1 else 1])
    assert (man.z, man.prone, asks(game) == "move") == (z, die == 1, goes_on)
    assert man.y > (550 if die == 1 else 690)
    assert man.marks & TESTED


def test_might_mends_a_leap():
    game, hero = table((CAPTAIN, *BY_THE_DOOR), scenario=SIEGE)
    play(game, leap_of(game, hero), "might:1", dice=[1])
    assert (hero.z, hero.prone) == (400, False)


def test_the_great_gate_is_too_wide_and_a_leap_needs_the_move_to_get_across():
    game, man, tired = table((MAN, 21.7, 4.9), (MAN, 13.6, 0.6), scenario=SIEGE)
    refused(moves(game), f"leap:{man.id}:2160,520", "twice the model’s height")
    refused(game, f"leap:{tired.id}:1280,470", "of movement")


@pytest.mark.parametrize(("die", "x", "drowns"), [(4, 10.52, False), (1, 9, True)])
def test_a_narrow_river_is_leapt_and_a_slip_is_a_swim(die, x, drowns):
    game, man = table((MAN, 5))
    game.setting = replace(game.setting, pieces=(Piece("river", box(8, -1, 10, 49)),))
    play(game, leap_of(game, man), dice=[die, 2][: 1 + drowns])
    assert (at(man)[0], dead(man)) == (pytest.approx(x, abs=0.03), drowns)


def test_one_who_lands_in_a_zone_must_charge():
    game, man, orc = table((MAN, 14, 31.9), (ORC, 14, 34.5), scenario=HILLS)
    play(moves(game), "scale:0:1400,3200", dice=[3])
    assert man.foes == (orc.id,)


def test_a_prone_model_with_no_move_to_stand_cannot_climb():
    game, man = table((MAN, 14, 31.9), scenario=HILLS)
    play(moves(game), "activate:0")
    man.marks |= PRONE
    game.active.turned = True
    refused(game, "scale:0:1400,3200", "standing")


def test_a_tap_beyond_an_edge_shows_the_climb_and_then_its_buttons():
    game, man, _ = staged((MAN, 22.5, 35), (ORC, 40, 35), scenario=SIEGE)
    player = Commander(moves(game))
    player.pick(man)
    player.ground(20, 35)
    assert "on a 1 it falls, and takes 3 hits at Strength 3" in player.text
    with loaded_dice(4):
        player.press("Climb down")
    assert player.now(man).marks & CLINGING


def test_a_tap_across_a_gap_shows_the_leap():
    game, man, _ = staged((MAN, *BY_THE_DOOR), (ORC, 40, 35), scenario=SIEGE)
    player = Commander(moves(game))
    player.pick(man)
    player.ground(11.3, 8.0)
    with loaded_dice(4):
        player.press("Leap")
    assert (player.now(man).z, player.now(man).y > 690) == (400, True)


def test_a_boxed_in_model_is_told_so():
    ring = [(MAN, 5 + dx, 44 + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    game, man, *_ = staged((MAN, 5), *ring, (ORC, 40))
    player = Commander(moves(game))
    player.pick(man)
    assert "It has no room to move. Move a friend first, or stay." in player.text
    assert "Tap the ground" not in player.text


def test_a_group_order_leaves_a_climber_to_his_test():
    game, man, friend, _ = staged((MAN, 14, 28), (MAN, 16, 30), (ORC, 40, 10), scenario=HILLS)
    play(moves(game), "scale:0:1400,3200", dice=[4])
    player = Commander(next_turn(game, man))
    player.tap("all")
    player.ground(20, 28)
    assert player.now(friend).marks & ACTED
    player.pick(man)
    with loaded_dice(4):
        player.press("Climb up")
    assert player.now(man).z == 150
