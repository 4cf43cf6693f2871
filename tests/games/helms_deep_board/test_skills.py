import pytest

import hornburg
from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from tests.games.helms_deep_board.field import GATES, RING, SKULL, SWORD, THREE, WALLED, Field


def verbs(field):
    return {verb for verb, _ in field.game.answers()}


@pytest.mark.parametrize(
    ("kind", "skill"),
    [
        ("aragorn", "charge"),
        ("gimli", "charge"),
        ("eowyn", "heal"),
        ("theoden", "heal"),
        ("haldir", "shoot"),
        ("legolas", "shoot"),
        ("rohan-swordsman", "go"),
        ("general", "reinforce"),
        ("uruk-archer", "shoot"),
        ("berserker", "charge"),
        ("uruk-swordsman", "go"),
    ],
)
def test_each_figure_has_its_skill_and_only_with_the_ring(kind, skill):
    side = KINDS[kind].side
    friend = "gimli" if kind != "gimli" else "aragorn"
    army = f"{kind} E6, {'rider' if side == URUK else 'uruk'} E4, uruk A9, {friend} B1"
    for face, expected in ((RING, {"go", skill}), (THREE, {"go"})):
        field = Field(army, turn_of=side, health={"B1": 1}, reinforcements=[[0, 7]]).remove("A9")
        assert verbs(field.take(face, "E6")) == expected


@pytest.mark.parametrize("kind", ["gimli", "theoden", "legolas", "general", "berserker"])
def test_a_skill_that_would_do_nothing_is_not_offered(kind):
    side = KINDS[kind].side
    space = "H8" if side == URUK else "B2"
    field = Field(f"{kind} {space}", turn_of=side, reinforcements=[[0, 7]]).take(RING, space)
    assert verbs(field) == {"go"}


def test_a_charge_moves_up_to_two_spaces_to_an_enemy():
    assert Field("berserker E7, rider E4 G8").take(RING, "E7").offers("charge") == {
        "E5",
        "G7",
        "F8",
    }


def test_a_charge_takes_two_health_without_a_roll_and_pushes_back():
    field = Field("berserker E7, gimli E4").take(RING, "E7").do("charge", "E5")
    assert field.health("E3") == 2
    assert field.asks == (ROHAN, "roll")


def test_a_charger_may_stand_still_and_picks_one_enemy_and_then_fights_the_rest():
    field = Field("gimli E5, uruk E6 D5", turn_of=ROHAN).take(RING, "E5").do("charge", "E5")
    assert field.asks == (ROHAN, "charge")
    assert field.do("foe", "D5").who("D5") is None
    assert field.asks == (ROHAN, "strike")
    assert field.offers("foe") == {"E6"}


@pytest.mark.parametrize(("before", "after"), [(1, 3), (2, 4), (3, 4)])
def test_a_healer_restores_up_to_two_health_at_any_distance(before, after):
    field = Field("eowyn A1, gimli I7", turn_of=ROHAN, health={"I7": before})
    assert field.take(RING, "A1").do("heal", "I7").health("I7") == after
    assert field.who("A1") == "eowyn"
    assert field.asks == (URUK, "roll")


def test_a_healer_heals_itself_but_not_the_whole_the_defeated_or_the_enemy():
    army = "eowyn A1, gimli C1, aragorn E1, general I9"
    field = Field(army, turn_of=ROHAN, health={"A1": 2, "I9": 1}).remove("C1")
    assert field.take(RING, "A1").offers("heal") == {"A1"}


def test_range_is_a_straight_line_of_five_that_nothing_blocks():
    field = Field("archer A7, uruk A6, rider A2 D3 F7 G7 E3 F6", WALLED).take(RING, "A7")
    assert field.offers("shoot") == {"A2", "D3", "F7"}


def test_a_mission_can_change_the_range():
    assert Field("archer A7, rider A5 A4", range=2).take(RING, "A7").offers("shoot") == {"A5"}


@pytest.mark.parametrize(("face", "left"), [(RING, 3), (SWORD, 3), (SKULL, 4)])
def test_an_arrow_takes_one_health_or_misses_and_pushes_nobody(face, left):
    field = Field("archer E7, gimli E4").take(RING, "E7").do("shoot", "E4").strike("E4", face)
    assert (field.health("E4"), field.health("E7")) == (left, 4)
    assert field.asks == (ROHAN, "roll")


def test_an_archer_beside_an_enemy_may_shoot_and_does_not_fight():
    field = Field("archer E7, rider E6 E4").take(RING, "E7").do("shoot", "E4").strike("E4", SWORD)
    assert field.who("E4") is None
    assert field.asks == (ROHAN, "roll")


def test_the_general_puts_a_defeated_swordsman_on_an_empty_reinforcement_space():
    field = Field("general I9, uruk A9 B9, rider C8", reinforcements=[[1, 8], [2, 8]]).remove("A9")
    assert field.take(RING, "I9").offers("reinforce") == {"C9"}
    assert field.do("reinforce", "C9").who("C9") == "uruk-swordsman"
    assert field.asks == (ROHAN, "roll"), "he has not moved, so he does not fight"


def test_the_general_cannot_bring_back_a_berserker():
    field = Field("general I9, berserker A9", reinforcements=[[2, 8]]).remove("A9")
    assert not field.take(RING, "I9").offers("reinforce")


def test_a_reinforcement_can_open_the_gates():
    field = Field("general I9, uruk A9 D5 E5", WALLED, gates=GATES, reinforcements=[[5, 4]])
    assert field.remove("A9").take(RING, "I9").do("reinforce", "F5").game.opened == [0]


@pytest.mark.parametrize(
    ("face", "verb", "reason"),
    [(THREE, "shoot", "needs the Ring"), (RING, "heal", "not have"), (RING, "shoot", "within 5")],
)
def test_a_refused_skill_names_the_rule(face, verb, reason):
    field = Field("archer I9, gimli A1").take(face, "I9")
    with pytest.raises(hornburg.HornburgError, match=reason):
        field.do(verb, "A1")
