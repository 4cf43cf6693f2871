import pytest

import hornburg
from hornburg.games.helms_deep_board.content.figures import ROHAN, URUK
from hornburg.games.helms_deep_board.rules.mission import built_in
from tests.games.helms_deep_board.field import GATES, OPEN, RING, THREE, TWO, WALLED, Field, point
from tests.support import events


def steps_between(one, other):
    return sum(abs(a - b) for a, b in zip(point(one), point(other), strict=True))


@pytest.mark.parametrize("scenario", hornburg.catalog()["helms-deep-board"])
def test_the_die_and_the_range_are_those_of_our_ruling(scenario):
    mission = built_in(scenario)
    faces = ["ring/ring", "3/sword", "3/sword", "2/sword", "2/skull", "2/skull"]
    assert [f"{move}/{blow}" for move, blow in mission.die] == faces
    assert mission.range == 5


def test_the_uruk_hai_go_first_and_the_sides_take_turns():
    field = Field("uruk E5")
    assert field.asks == (URUK, "roll")
    assert field.wait().asks == (ROHAN, "roll")
    assert field.wait().asks == (URUK, "roll")


def test_a_player_rolls_and_then_chooses_one_of_their_own_figures():
    field = Field("uruk E5 F7, rider C3").roll(TWO)
    assert field.offers("figure") == {"E5", "F7", "I9"}


@pytest.mark.parametrize(("face", "steps"), [(RING, 4), (THREE, 3), (TWO, 2)])
def test_a_figure_moves_up_to_its_roll_and_never_diagonally(face, steps):
    field = Field("uruk E5").take(face, "E5")
    assert field.offers() == {
        it for it in field.game.board.names if steps_between(it, "E5") <= steps
    }


def test_a_mission_can_change_the_die():
    field = Field("uruk E5", die=[[1, "sword"]] * 6).take(0, "E5")
    assert field.offers() == {"E5", "E4", "E6", "D5", "F5"}


def test_a_figure_passes_through_friends():
    corridor = ["^^^^.^^^^" if 1 < y < 8 else row for y, row in enumerate(OPEN)]
    field = Field("uruk E7 E6", corridor).take(THREE, "E7")
    assert {"E5", "E4"} <= field.offers()
    assert "E6" not in field.offers()


def test_a_figure_never_passes_through_an_enemy():
    corridor = ["^^^^.^^^^" if 1 < y < 8 else row for y, row in enumerate(OPEN)]
    field = Field("uruk E6, rider E5", corridor).take(RING, "E6")
    assert not field.offers() & {"E5", "E4", "E3"}


def test_coming_next_to_an_enemy_ends_the_move_and_starts_a_fight():
    field = Field("uruk E8, rider D6").take(THREE, "E8")
    assert "E6" in field.offers()
    assert "E5" not in field.offers()
    assert field.go("E6").asks == (URUK, "strike")


def test_an_enemy_on_the_diagonal_neither_stops_a_move_nor_is_fought():
    assert Field("uruk E8, rider D6").take(TWO, "E8").go("E7").asks == (ROHAN, "roll")


def test_a_figure_that_starts_beside_an_enemy_may_stay_and_fight_or_step_away():
    assert Field("uruk E6, rider E5").take(TWO, "E6").go("E6").asks == (URUK, "strike")
    assert Field("uruk E6, rider E5").take(TWO, "E6").go("E8").asks == (ROHAN, "roll")


def test_a_move_that_ends_on_a_friend_carries_on_to_the_first_empty_space():
    field = Field("uruk E8 E6 E5").take(TWO, "E8")
    assert "E4" in field.offers()
    assert "E3" not in field.offers()
    field.go("E4")
    path = events(field.game, "moved")[-1][2]
    assert [field.game.board.names[it] for it in path] == ["E8", "E7", "E6", "E5", "E4"]


def test_a_figure_that_carries_on_fights_whatever_it_lands_beside():
    field = Field("uruk E8 E6, rider D5").take(TWO, "E8").go("E5")
    assert field.asks == (URUK, "strike")
    assert field.offers("foe") == {"D5"}


def test_a_friend_beside_an_enemy_ends_the_move_and_the_figure_carries_straight_on():
    field = Field("uruk E8 E7, rider D7").take(THREE, "E8")
    assert "E6" in field.offers()
    assert "E5" not in field.offers()


def test_carrying_on_goes_up_a_ladder():
    assert "B4" in Field("uruk B7 B5", WALLED).take(TWO, "B7").offers()


@pytest.mark.parametrize(
    ("army", "start", "beyond"),
    [("uruk E7 E5", "E7", "E4"), ("uruk E9 E7, rider E6", "E9", "E5"), ("uruk C7 A7", "C7", "I6")],
    ids=["a wall", "an enemy", "the edge"],
)
def test_carrying_on_is_not_offered_when_something_is_in_the_way(army, start, beyond):
    assert beyond not in Field(army, WALLED).take(TWO, start).offers()


@pytest.mark.parametrize("mark", "^~T")
def test_nobody_enters_rock_water_or_a_tower(mark):
    rows = [*OPEN[:4], f"....{mark}....", *OPEN[:4]]
    assert not Field("uruk E6", rows).take(THREE, "E6").offers() & {"E5", "E4"}


def test_ground_and_wall_meet_only_through_a_ladder_or_stairs():
    assert "E4" not in Field("uruk E5", WALLED).take(THREE, "E5").offers()
    assert {"B5", "B4", "C4"} <= Field("uruk B6", WALLED).take(THREE, "B6").offers()
    down = Field("rider G4", WALLED, ROHAN).take(THREE, "G4").offers()
    assert {"H3", "H2", "G3"} <= down
    assert not down & {"G5", "F3"}


def test_both_sides_use_the_ladders():
    assert "B6" in Field("rider B4", WALLED, ROHAN).take(TWO, "B4").offers()


def test_there_is_no_fight_between_wall_and_ground_but_there_is_on_a_ladder():
    assert Field("uruk E6, rider E4", WALLED).take(TWO, "E6").go("E5").asks == (ROHAN, "roll")
    assert Field("uruk B6, rider B4", WALLED).take(TWO, "B6").go("B5").asks == (URUK, "strike")


def test_closed_gates_block_both_sides():
    assert not Field("uruk E5 A9 B9", WALLED, gates=GATES).take(TWO, "E5").offers() & {"E4", "E3"}
    inside = Field("rider E3, uruk A9 B9", WALLED, ROHAN, gates=GATES).take(TWO, "E3")
    assert not inside.offers() & {"E4", "E5"}


def test_three_uruk_hai_in_front_of_the_gates_open_them_for_good():
    field = Field("uruk D5 E5 F6", WALLED, gates=GATES)
    assert not field.game.opened
    field.take(TWO, "F6").go("F5")
    assert events(field.game, "gates") == [(0,)]
    field.wait().take(TWO, "F5").go("F7").wait()
    assert {"E4", "E3"} <= field.take(TWO, "E5").offers()


def test_a_rohirrim_figure_does_not_count_towards_the_gates():
    field = Field("uruk D5 E5, rider F6", WALLED, ROHAN, gates=GATES).take(TWO, "F6").go("F5")
    assert not field.game.opened


def test_the_gates_open_before_the_fight_that_follows():
    field = Field("uruk D5 E5 F6, rider G5", WALLED, gates=GATES).take(TWO, "F6").go("F5")
    assert field.asks == (URUK, "strike")
    assert field.game.opened == [0]


def test_gates_that_are_manned_from_the_start_open_at_once():
    assert Field("uruk D5 E5 F5", WALLED, gates=GATES).game.opened == [0]


@pytest.mark.parametrize(
    ("space", "reason"),
    [
        ("E9", "too far"),
        ("D4", "ladder or stairs"),
        ("E4", "gates are shut"),
        ("F6", "move to a space next to it"),
        ("C5", "carries on"),
        ("G5", "must stop and fight"),
    ],
)
def test_a_refused_move_names_the_rule(space, reason):
    field = Field("uruk E5 C5, rider F6", WALLED, gates=GATES).take(TWO, "E5")
    with pytest.raises(hornburg.HornburgError, match=reason):
        field.go(space)
