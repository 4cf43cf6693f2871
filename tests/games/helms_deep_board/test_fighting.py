import pytest

import hornburg
from hornburg.games.helms_deep_board.content.figures import KINDS, ROHAN, URUK
from hornburg.games.helms_deep_board.rules.odds import fight_odds
from tests.games.helms_deep_board.field import GATES, RING, SKULL, SWORD, TWO, WALLED, Field
from tests.support import events


def fight(army, fighter="E6", *args, **kwargs):
    return Field(army, *args, **kwargs).take(TWO, fighter).go(fighter)


def test_leaders_start_with_four_health_and_warriors_with_one():
    leaders = {
        "aragorn",
        "gimli",
        "eowyn",
        "theoden",
        "haldir",
        "legolas",
        "general",
        "uruk-archer",
    }
    game = hornburg.new_game("helms-deep-board", "battle-of-the-hornburg")
    assert {kind for kind in KINDS if KINDS[kind].leader} == leaders
    assert game.health == [4 if kind in leaders else 1 for kind in game.kinds]


@pytest.mark.parametrize(("face", "left"), [(RING, 2), (SWORD, 3)])
def test_a_wounded_leader_is_pushed_directly_away_and_the_fight_ends(face, left):
    field = fight("uruk E6, gimli E5").strike("E5", face)
    assert (field.who("E5"), field.who("E4"), field.health("E4")) == (None, "gimli", left)
    assert field.asks == (ROHAN, "roll")


@pytest.mark.parametrize("face", [RING, SWORD])
def test_a_warrior_falls_to_any_wound(face):
    field = fight("uruk E6, rider E5").strike("E5", face)
    assert field.game.position.army(ROHAN) == [field.figure("A1")]


def test_a_skull_defeats_a_fighting_warrior_and_ends_the_turn():
    field = fight("uruk E6, rider E5 D6").strike("E5", SKULL)
    assert field.who("E6") is None
    assert field.asks == (ROHAN, "roll")


def test_a_skull_pushes_the_moving_leader_back():
    field = fight("general E6, rider E5").strike("E5", SKULL)
    assert field.health("E7") == 3
    assert field.asks == (ROHAN, "roll")


def test_a_moving_leader_pushed_next_to_another_enemy_fights_on():
    field = fight("general E6, rider E5 E8").strike("E5", SKULL)
    assert field.offers("foe") == {"E8"}


@pytest.mark.parametrize(
    ("army", "fighter", "foe"),
    [
        ("uruk E8, gimli E7, rider E6", "E8", "E7"),
        ("uruk E8 E6, gimli E7", "E8", "E7"),
        ("uruk E6, gimli E5", "E6", "E5"),
        ("uruk B7, gimli A7", "B7", "A7"),
        ("uruk B5, gimli B4", "B5", "B4"),
    ],
    ids=["a friend", "an enemy", "a wall", "the edge", "a drop"],
)
def test_a_leader_who_cannot_fall_back_is_fought_again(army, fighter, foe):
    field = fight(army, fighter, WALLED).strike(foe, SWORD)
    assert field.health(foe) == 3
    assert field.asks == (URUK, "strike")


def test_a_leader_can_be_pushed_down_a_ladder():
    field = fight("rider B4, general B5", "B4", WALLED, ROHAN).strike("B5", SWORD)
    assert field.who("B6") == "general"


def test_a_leader_pushed_onto_the_third_space_opens_the_gates():
    field = fight("rider F7, general F6, uruk D5 E5", "F7", WALLED, ROHAN, gates=GATES)
    assert field.strike("F6", SWORD).game.opened == [0]


def test_the_moving_player_picks_the_opponent_before_each_roll_until_none_is_left():
    field = fight("uruk E6, rider E5 D6 F6 D5")
    assert field.offers("foe") == {"E5", "D6", "F6"}
    assert field.strike("D6", SWORD).offers("foe") == {"E5", "F6"}
    assert field.strike("F6", RING).strike("E5", SWORD).asks == (ROHAN, "roll")


def test_a_leader_falls_only_with_its_last_health():
    field = fight("uruk E6, gimli E5, legolas A1", health={"E5": 1}).strike("E5", RING)
    assert (field.who("E5"), field.who("E4"), field.outcome) == (None, None, None)
    assert events(field.game, "wounded")[-1][-2:] == (1, 0)


def test_defeating_every_enemy_leader_wins_at_once_even_in_mid_fight():
    field = fight("uruk E6, gimli E5, rider D6", health={"E5": 2}).strike("E5", RING)
    assert field.outcome == (URUK, "leaders-defeated")


def test_a_side_loses_when_its_last_leader_falls_on_its_own_turn():
    field = fight("general E6, uruk A9, rider E5", health={"E6": 1}).strike("E5", SKULL)
    assert field.outcome == (ROHAN, "leaders-defeated")


def test_the_uruk_hai_win_by_ending_their_turn_on_the_target():
    assert Field("uruk E6", target=[4, 3]).take(TWO, "E6").go("E4").outcome == (
        URUK,
        "target-reached",
    )


def test_passing_over_the_target_or_holding_it_for_rohan_wins_nothing():
    assert not Field("uruk E5", target=[4, 3]).take(TWO, "E5").go("E3").outcome
    assert not Field("rider E4", target=[4, 3]).wait().wait().outcome


@pytest.mark.parametrize(("face", "outcome"), [(SWORD, (URUK, "target-reached")), (SKULL, None)])
def test_the_target_is_checked_after_any_fight(face, outcome):
    field = Field("uruk E6, rider E3", target=[4, 3]).take(TWO, "E6").go("E4")
    assert not field.outcome
    assert field.strike("E3", face).outcome == outcome


def test_an_uruk_pushed_onto_the_target_wins_only_at_the_end_of_its_own_turn():
    field = fight("rider E6, general E5", "E6", turn_of=ROHAN, target=[4, 3]).strike("E5", SWORD)
    assert not field.outcome
    assert field.wait().outcome == (URUK, "target-reached")


def test_after_twenty_quiet_turns_a_side_the_fortress_holds_with_five_turns_of_warning():
    field = Field("uruk E6")
    for _ in range(29):
        assert not events(field.wait().game, "warning")
    assert events(field.wait().game, "warning") == [(5,)]
    for _ in range(9):
        assert not field.wait().outcome
    assert field.wait().outcome == (ROHAN, "fortress-holds")
    assert field.game.result.turns == 40


@pytest.mark.parametrize("stir", ["a wound", "the gates"])
def test_a_wound_or_an_opened_gate_starts_the_count_again(stir):
    field = Field("uruk D5 E5 F6 B8, rider B9", WALLED, gates=GATES)
    for _ in range(38):
        field.wait()
    if stir == "a wound":
        field.take(TWO, "B8").go("B8").strike("B9", SWORD)
    else:
        field.take(TWO, "F6").go("F5")
    assert field.game.turns_left() == 40


@pytest.mark.parametrize(
    ("army", "lucky", "odds"),
    [
        ("uruk E6, rider E5", False, (67, 67, 33, 33)),
        ("uruk E6, rider E5", True, (89, 89, 11, 11)),
        ("uruk E6, rider E5 D6", False, (67, 67, 56, 56)),
        ("general E6, gimli E5", False, (0, 67, 33, 0)),
    ],
)
def test_the_odds_of_a_fight(army, lucky, odds):
    field = Field(army)
    assert fight_odds(field.game.position, field.figure("E6"), field.space("E6"), lucky) == odds
