"""The computer's Might, Heroic Actions and magic."""

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules.core.state import ACTED, LEFT
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.special.powers import AURA
from tests.games.strategy_battle.kit import (
    CAPTAIN,
    MAN,
    ORC,
    RIDER,
    URUK,
    add,
    declare,
    engage,
    fight,
    find,
    moves,
    table,
)
from tests.games.strategy_battle.test_fighting import duel
from tests.games.strategy_battle.test_heroics import move_phase
from tests.games.strategy_battle.test_magic_and_beasts import herd
from tests.games.strategy_battle.test_opponent import OPEN, let, pick


def hint(game):
    adviser = hornburg.opponent("strong", 1)
    return adviser.advise(game).why


def declaring(game, side=GOOD):
    """The Fight Phase's declarations, with this side to speak first."""
    game.priority = EVIL if side == GOOD else GOOD
    return declare(game, "fight")


@pytest.mark.parametrize(("turn", "choice"), [(2, "pass"), (10, "might:0:3")])
def test_all_of_a_heros_might_goes_on_a_duel_with_one_orc_only_in_the_last_turn(turn, choice):
    game, gimli, _ = duel("gimli", ORC, turn=turn)
    fight(game, gimli, 2, 1, 1, 5, until="duel_dice")
    assert pick(game) == choice


@pytest.mark.parametrize(("wounds", "choice"), [((4,), "pass"), ((1, 4), "might:1")])
def test_might_goes_on_the_last_strike_and_not_on_one_that_the_next_may_make_good(wounds, choice):
    game, captain, _ = duel(CAPTAIN, URUK)
    fight(game, captain, 6, 6, 1, *wounds, until="might")
    assert pick(game) == choice


@pytest.mark.parametrize(("x", "choice"), [(16, "heroic:0:combat:might"), (40, "pass")])
def test_a_heroic_combat_needs_a_second_enemy_in_reach(x, choice):
    game, *_ = duel("eomer@firefoot", ORC, (URUK, x), charged=True)
    assert pick(declaring(game)) == choice


def test_a_heroic_strike_is_for_a_rival_who_would_win_the_ties():
    game, *_ = duel("theoden@snowmane", "ugluk", charged=True)
    assert pick(declaring(game, EVIL)) == "heroic:1:strike:might"
    game, *_ = duel(CAPTAIN + "@horse", "ugluk", charged=True)
    assert pick(declaring(game, EVIL)) == "pass"


def test_the_better_fighter_challenges_and_his_rival_accepts():
    game, *_ = duel("aragorn", "ugluk")
    assert pick(declaring(game)) == "heroic:0:challenge:might:1"
    game.choose(pick(game))
    assert (pick(game), "same bonuses" in hint(game)) == ("accept", True)
    game, *_ = duel("eomer", "snaga")
    assert pick(declaring(game, EVIL)) == "pass"


@pytest.mark.parametrize(
    ("x", "choice"), [(36, "heroic:0:march:might"), (28, "pass"), (46, "pass")]
)
def test_a_captain_marches_only_if_that_gets_him_to_the_ford_in_time(x, choice):
    game, *_ = table((CAPTAIN, x, 23), (URUK, 5, 5), scenario="the-fords-of-isen", turn=11)
    assert pick(move_phase(game)) == choice


def test_a_march_takes_a_band_off_the_field_a_turn_sooner():
    band = [(RIDER, 30, 35), (RIDER, 28, 35), ("gamling@horse", 32, 35)]
    game, *riders, _ = table(*band, (ORC, 5, 5), scenario="paths-of-the-druadan")
    game.priority = EVIL
    declare(game, "move", activation.activations(GOOD))
    assert "march" in hint(game)
    let(game)
    assert [it.where for it in riders] == [LEFT] * 3


@pytest.mark.parametrize(("x", "choice"), [(18, "heroic:0:march:free"), (10, "pass")])
def test_the_drum_is_beaten_unless_it_would_stop_a_charge(x, choice):
    game, *_ = table(("uruk-hai-drummer", 2), ("uruk-hai-scout", 5), (MAN, x), scenario=OPEN)
    assert pick(declare(game, "move")) == choice


def test_a_mumak_marches_to_trample_those_who_stand_just_beyond_its_move():
    game, *_ = herd(*((MAN, 24, y) for y in (22.5, 23.6)))
    driver = find(game, "haradrim-commander")
    driver.might, game.priority = 2, GOOD
    assert pick(declare(game, "move")) == f"heroic:{driver.id}:march:might"


def test_gandalf_shines_against_a_volley_and_otherwise_blasts():
    game, *_ = table(("gandalf@shadowfax", 5, 10), (URUK, 14, 10), scenario=OPEN)
    assert pick(moves(game)) == "cast:0:sorcerous-blast"
    for y in range(12, 22, 2):
        add(game, URUK + "+crossbow", 20, y)
    assert pick(moves(game)) == "cast:0:blinding-light"
    assert "only on a 6" in hint(game)


def test_gandalf_gives_a_friend_the_staffs_spare_point():
    models = ("gandalf@shadowfax", 5, 10), ("eomer@firefoot", 8, 10), (URUK, 40, 10)
    game, gandalf, eomer, _ = table(*models, scenario=OPEN)
    AURA.set(game, about=gandalf.id)
    eomer.marks = ACTED
    assert not pick(moves(game)).startswith("cast")
    eomer.will = 0
    assert pick(moves(game)) == "cast:0:strengthen-will"
    game.choose(pick(game))
    assert pick(game) == "dice:1"


def test_a_hero_who_only_supports_is_asked_about_his_might_and_answers():
    models = ("woses-warrior", 10), ("ghan-buri-ghan", 9), (ORC, 11)
    game, wose, chief, orc = table(*models, scenario=OPEN)
    engage(wose, orc)
    fight(game, wose, 1, 3, 4, until="duel_dice")
    assert pick(game) in ("pass", f"might:{chief.id}:1")
