"""The rulebook's two variants, and our handicap."""

import pytest

import hornburg
from hornburg.games.helms_deep_board.content.figures import ROHAN, URUK
from tests.games.helms_deep_board.field import OPEN, RING, SKULL, SWORD, THREE, TWO, Field
from tests.support import offered

PLANS, ADVANCE = {"new_battle_plans": True}, {"advance": True}


def planning():
    army = "uruk A9, berserker B9, general C8, gimli C2, legolas E2, theoden G2, rider A2"
    return Field(army, options=PLANS, starts=[[4, 0]])


def places(field, name):
    figure = field.figure(name)
    found = [it[2] for it in field.game.answers() if it[:2] == ("place", figure)]
    return {field.game.board.names[it] for it in found}


def place(field, name, to):
    field.game.choose(f"place:{field.figure(name)}:{field.space(to)}")


def test_the_uruk_hai_arrange_first_and_either_side_may_leave_things_be():
    field = planning()
    before = list(field.game.at)
    for side in (URUK, ROHAN):
        assert field.asks == (side, "arrange")
        field.game.choose("done")
    assert field.asks == (URUK, "roll")
    assert field.game.at == before


def test_the_uruk_hai_may_stand_anywhere_in_their_first_two_rows():
    field = planning()
    assert places(field, "A9") == {f"{x}{y}" for x in "ABCDEFGHI" for y in (8, 9)} - {"A9"}
    place(field, "A9", "C8")
    assert (field.who("C8"), field.who("A9")) == ("uruk-swordsman", "general")


def test_their_side_of_the_board_is_the_edge_that_they_start_nearest():
    field = Field("general A5, uruk B4, gimli I5", options=PLANS)
    assert {it[0] for it in places(field, "A5")} == {"A", "B"}


def test_nobody_may_be_arranged_onto_the_target():
    assert "E9" not in places(Field("uruk A9", options=PLANS, target=[4, 8]), "A9")


def test_rohirrim_leaders_take_the_blue_spaces_in_any_order_and_warriors_stay():
    field = planning()
    field.game.choose("done")
    assert places(field, "C2") == {"E1", "E2", "G2"}
    assert not places(field, "A2")


def test_eowyn_and_haldir_may_each_replace_another_leader():
    field = planning()
    game = field.game
    game.choose("done")
    assert f"bring:eowyn:{field.figure('A2')}" not in offered(game)
    game.choose(f"bring:eowyn:{field.figure('C2')}")
    assert f"bring:haldir:{field.figure('C2')}" not in offered(game)
    game.choose(f"bring:haldir:{field.figure('G2')}")
    assert [field.who(it) for it in ("C2", "E2", "G2")] == ["eowyn", "legolas", "haldir"]
    assert not any(it.startswith("bring") for it in offered(game))
    assert hornburg.load(hornburg.save(game)) == game


@pytest.mark.parametrize(
    ("kind", "foe", "side"), [("berserker", "rider", URUK), ("gimli", "uruk", ROHAN)]
)
def test_advance_gives_an_extra_step_after_a_sword_in_place_of_the_charge(kind, foe, side):
    field = Field(f"{kind} E6, {foe} E5", turn_of=side, options=ADVANCE).take(RING, "E6")
    assert not field.offers("charge")
    field.go("E6").strike("E5", SWORD)
    assert field.offers() == {"E6", "E5", "D6", "F6", "E7"}
    assert field.go("E6").who("E6") == kind


@pytest.mark.parametrize(
    ("kind", "face", "options"),
    [("berserker", RING, ADVANCE), ("uruk", SWORD, ADVANCE), ("berserker", SWORD, {})],
)
def test_there_is_no_extra_step_otherwise(kind, face, options):
    field = Field(f"{kind} E6, rider E5", options=options).take(TWO, "E6").go("E6")
    assert field.strike("E5", face).asks == (ROHAN, "roll")


def test_the_extra_step_comes_after_the_push_and_can_start_another_fight():
    field = Field("berserker E6, gimli E5", options=ADVANCE).take(TWO, "E6").go("E6")
    assert field.strike("E5", SWORD).go("E5").offers("foe") == {"E4"}


def test_the_extra_step_can_leave_a_fight():
    field = Field("berserker E6, rider E5 D6", options=ADVANCE).take(TWO, "E6").go("E6")
    assert field.strike("E5", SWORD).go("E7").asks == (ROHAN, "roll")


def test_the_extra_step_needs_an_empty_space():
    field = Field("berserker A9, uruk B9, gimli A8, rider A7", OPEN, options=ADVANCE)
    assert field.take(TWO, "A9").go("A9").strike("A8", SWORD).asks == (URUK, "strike")


def test_a_little_help_is_one_more_space_for_that_side_alone():
    field = Field("uruk E9, rider E1", options={"handicap": "uruk-hai-little"})
    assert "E5" in field.take(THREE, "E9").offers()
    assert "E5" not in field.go("E9").take(THREE, "E1").offers()


def test_a_lot_of_help_also_excuses_the_first_skull_of_each_turn():
    field = Field("general E6, rider E5", options={"handicap": "uruk-hai-lot"})
    assert field.take(TWO, "E6").go("E6").strike("E5", SKULL).health("E6") == 4
    assert field.strike("E5", SKULL).health("E7") == 3
    assert field.take(TWO, "E5").go("E6").strike("E7", SKULL).who("E6") is None
    assert field.game.lucky


def test_an_excused_miss_is_shot_again():
    field = Field("archer E7, rider E4", options={"handicap": "uruk-hai-lot"}).take(RING, "E7")
    assert field.do("shoot", "E4").strike("E4", SKULL).strike("E4", SWORD).who("E4") is None
