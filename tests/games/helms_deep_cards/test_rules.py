import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornburg
from hornburg.games.helms_deep_cards.rules.match import Defence, defence, match_winner
from hornburg.games.helms_deep_cards.rules.odds import chance_of_gandalf, chance_to_remove
from tests.games.helms_deep_cards.kit import position, tops
from tests.support import events, offered

BREACH = {"outer": "- - 4H 5H 6H 7H 8H", "inner": "- 10H JH QH KH AH"}


def targets(game):
    return {choice.split(":", 2)[2] for choice in offered(game)}


def test_the_deal():
    game = hornburg.new_game("helms-deep-cards", seed=3)
    assert not game.removed
    assert all(card.endswith("H") for card in game.wall)
    assert game.face_down == [False] * 7 + [True] * 6
    assert [len(pile) for pile in game.archers] == [4, 4, 4]
    assert (len(game.spies), len(game.assault), len(game.deck)) == (2, 3, 24)
    assert game.to_act == "red"


def test_a_higher_archer_removes_an_attacker_and_the_deck_replaces_it():
    game = position()
    assert offered(game) == {"shoot:0:0", "shoot:0:1", "shoot:0:2", "shoot:1:2"}
    game.choose("shoot:0:1")
    assert game.assault == ["7S", "4C", "3S"]
    assert (tops(game), game.removed, game.to_act) == (["9D", "5D", "2D"], ["6S"], "black")


def test_a_lower_archer_cannot_shoot():
    with pytest.raises(hornburg.HornburgError, match="equal or lower"):
        position().choose("shoot:2:0")


def test_an_equal_shot_removes_both_and_turns_up_the_next_archer():
    game = position(archers=("7D KD", "2D", ""))
    game.choose("shoot:0:0")
    assert (tops(game), game.removed) == (["KD", "2D", ""], ["7S", "7D"])


def test_red_must_shoot_while_an_archer_is_higher():
    with pytest.raises(hornburg.HornburgError, match="must shoot"):
        position().choose("hold")


def test_with_only_equal_shots_red_may_hold_fire():
    game = position(archers=("3D", "2D", ""))
    assert offered(game) == {"shoot:0:2", "hold"}
    game.choose("hold")
    assert (game.removed, game.to_act) == ([], "black")


def test_the_option_takes_away_a_lone_equal_shot():
    game = position(archers=("3D", "2D", ""), equal_shots=False)
    assert game.to_act == "black"
    assert events(game, "no-shot")


@pytest.mark.parametrize(("aces", "to_act"), [("high", "red"), ("low", "black")])
def test_aces(aces, to_act):
    assert position(archers=("AD", "", ""), aces=aces).to_act == to_act


def test_an_attacker_must_be_strictly_higher_and_always_stays():
    game = position("black", assault="4S - -", deck="")
    assert targets(game) == {"wall:0", "wall:1"}
    game.choose("attack:0:wall:1")
    assert (game.wall[1], game.assault[0], game.removed) == ("", "4S", ["3H"])


def test_an_inner_card_is_exposed_only_when_both_cards_before_it_are_gone():
    assert "wall:7" not in targets(position("black", outer="- 3H - 5H 6H 7H 8H"))
    assert {"wall:7", "wall:8"} <= targets(position("black", outer="- - - 5H 6H 7H 8H"))
    with pytest.raises(hornburg.HornburgError, match="both outer cards"):
        position("black").choose("attack:0:wall:7")


def test_a_face_down_card_that_holds_stays_face_up():
    game = position("black", outer="- - 4H 5H 6H 7H 8H", assault="9S 2S 3S", archers=("2D", "", ""))
    game.choose("attack:0:wall:7")
    assert (game.wall[7], game.view("black")["table"]["wall"][7]) == ("9H", "9H")
    game.choose("hold")
    assert "wall:7" not in targets(game)


def test_nobody_sees_a_face_down_card():
    for seat in ("red", "black"):
        assert position().view(seat)["table"]["wall"][7:] == ["?"] * 6


def test_removing_the_inner_card_opens_a_breach():
    game = position("black", outer="- - 4H 5H 6H 7H 8H", assault="10S 2S 3S")
    game.choose("attack:0:wall:7")
    assert game.breaches() == [7]
    assert events(game, "breach")


def test_a_breach_reaches_only_the_nearest_pile_and_the_walls_stay_open():
    game = position("black", assault="KS 2S 3S", archers=("9D 4D", "5D", "2D"), **BREACH)
    assert {"archer:0", "wall:2"} <= targets(game)
    assert "archer:1" not in targets(game)
    game.choose("attack:0:archer:0")
    assert tops(game) == ["4D", "5D", "2D"]


@pytest.mark.parametrize(("inner", "pile"), list(enumerate([0, 0, 0, 2, 2, 2])))
def test_with_the_middle_pile_empty_each_half_reaches_its_own_end(inner, pile):
    game = position(archers=("9D", "", "2D"))
    game.wall[inner] = game.wall[inner + 1] = game.wall[inner + 7] = ""
    assert game.piles_in_reach() == [pile]


def test_a_breach_passes_empty_piles():
    assert position(archers=("", "", "9D"), **BREACH).piles_in_reach() == [2]


def test_spies_need_two_gaps():
    assert "wait" not in offered(position(outer="- 3H 4H 5H 6H 7H 8H", spies="3D 4D"))


def test_spies_fill_any_two_gaps_once_close_a_breach_and_leave_the_shot():
    game = position(outer="- - 4H 5H - 7H 8H", inner=BREACH["inner"], spies="3D 4D")
    assert offered(game) == {"spies:0:1", "spies:0:4", "spies:1:4", "wait"}
    game.choose("spies:1:4")
    assert game.view("red")["table"]["wall"][:5] == ["", "?", "4H", "5H", "?"]
    assert (game.breaches(), game.spies) == ([], [])
    assert "shoot:0:0" in offered(game)


def test_spies_that_wait_are_offered_again():
    game = position(spies="3D 4D", **BREACH)
    for choice in ("wait", "shoot:0:2", "attack:0:wall:2"):
        game.choose(choice)
    assert "spies:0:2" in offered(game)


def test_gandalf_removes_the_force_and_three_more_which_do_not_act():
    game = position(archers=("7D gandalf KD", "5D", ""), deck="2C saruman 3C 4C 8C 9C 10C JC")
    game.choose("shoot:0:0")
    assert set(game.removed) == {"7S", "7D", "gandalf", "2C", "6S", "3S", "saruman", "3C", "4C"}
    assert (game.assault, tops(game)) == (["8C", "9C", "10C"], ["KD", "5D", ""])


def test_saruman_removes_two_from_each_pile_and_a_buried_gandalf_does_not_act():
    game = position(archers=("9D gandalf KD", "5D", "2D 3D 4D QD"), deck="saruman 2C")
    game.choose("shoot:0:0")
    assert (tops(game), game.assault) == (["KD", "", "4D"], ["2C", "6S", "3S"])


def test_when_both_jokers_show_gandalf_removes_saruman_unused():
    game = position(archers=("7D gandalf KD", "5D", ""), deck="saruman 2C 3C 4C 8C")
    game.choose("shoot:0:0")
    assert "saruman" in game.removed
    assert tops(game) == ["KD", "5D", ""]


def test_gandalf_acts_when_saruman_uncovers_him():
    game = position(archers=("9D 8D gandalf KD", "", ""), deck="saruman 2C 3C 4C 5C 8C")
    game.choose("shoot:0:0")
    assert (tops(game)[0], game.assault) == ("KD", ["8C", "", ""])


def test_jokers_act_in_the_opening_deal():
    games = [hornburg.new_game("helms-deep-cards", seed=seed) for seed in range(30)]
    assert any("gandalf" in it.removed for it in games)
    assert any("saruman" in it.removed for it in games)
    assert not any({"gandalf", "saruman"} & {*tops(it), *it.assault} for it in games)


def test_gandalf_as_a_spy_acts_when_attacked_and_leaves_a_gap():
    game = position(spies="3D gandalf", **BREACH)
    for choice in ("spies:0:1", "shoot:0:0"):
        game.choose(choice)
    assert "gandalf" not in game.removed
    game.choose("attack:2:wall:0")
    assert (game.wall[0], game.result.reason) == ("", "assault-destroyed")


@pytest.mark.parametrize(
    ("set_up", "choice", "winners", "reason"),
    [
        ({"assault": "7S - -", "deck": ""}, "shoot:0:0", ("red",), "assault-destroyed"),
        ({"archers": ("7D", "", "")}, "shoot:0:0", ("black",), "archers-destroyed"),
        (
            {"archers": ("7D", "", ""), "assault": "7S - -", "deck": ""},
            "shoot:0:0",
            (),
            "both-destroyed",
        ),
        (
            {"to_play": "black", "archers": ("2D", "", ""), **BREACH},
            "attack:0:archer:0",
            ("black",),
            "archers-destroyed",
        ),
    ],
)
def test_the_end(set_up, choice, winners, reason):
    game = position(**set_up)
    game.choose(choice)
    assert (game.result.winners, game.result.reason) == (winners, reason)


def test_a_side_without_a_move_is_skipped_and_the_log_says_so():
    game = position("black", assault="2S 2C -", deck="")
    assert game.to_act == "red"
    assert events(game, "no-attack")


def test_two_idle_turns_are_a_stalemate_which_red_wins():
    game = position(archers=("2D", "", ""), assault="2S 2C -", deck="")
    game.choose("hold")
    assert (game.result.winners, game.result.reason) == (("red",), "stalemate")


def test_the_odds_count_the_cards_that_nobody_has_seen():
    game = position("black", assault="QS 2S 3S")
    assert chance_to_remove(game, 0, 7) == 3 / 6
    assert chance_of_gandalf(game, 7) == 0
    assert chance_of_gandalf(game, 0) == 1 / 11
    assert chance_to_remove(game, 0, 0) == 7 / 11


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        ((1, 5, 9), (-1, 25, 40), (0, "outcome")),
        ((-1, 20, 9), (0, 5, 9), (1, "outcome")),
        ((-1, 12, 40), (-1, 13, 9), (1, "destroyed")),
        ((1, 26, 41), (1, 26, 40), (0, "turns")),
        ((-1, 12, 30), (-1, 12, 30), (None, "")),
    ],
)
def test_a_match_goes_by_wins_then_cards_destroyed_then_turns(first, second, outcome):
    assert match_winner(Defence(*first), Defence(*second)) == outcome


def test_saruman_does_not_count_as_destroyed():
    game = position(deck="saruman 2C")
    game.choose("shoot:0:0")
    assert defence(game) == (-1, 1, 1)


@given(st.integers(), st.randoms(use_true_random=False))
def test_all_54_cards_are_always_somewhere(seed, dice):
    game = hornburg.new_game("helms-deep-cards", seed=seed)
    while not game.result:
        game.choose(dice.choice(game.choices()).id)
        piles = [game.wall, *game.archers, game.spies, game.assault, game.deck, game.removed]
        assert len({card for pile in piles for card in pile if card}) == 54
