"""Where the army lists' rules meet the other rules."""

import pytest

from hornburg.games.strategy_battle import orders
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core import armies
from hornburg.games.strategy_battle.rules.core.models import bulk, weight
from hornburg.games.strategy_battle.rules.core.state import CHARGED, WAITING
from hornburg.games.strategy_battle.rules.core.traits import WEAPONS
from hornburg.games.strategy_battle.rules.fight import brutal
from hornburg.games.strategy_battle.rules.shoot import shots
from hornburg.games.strategy_battle.rules.special import lists, sorcery
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.opponents.autoplay import COMPUTER
from tests.games.strategy_battle import points_kit
from tests.games.strategy_battle.kit import (
    CAPTAIN,
    MAN,
    ORC,
    RIDER,
    asks,
    behind,
    fight,
    kill,
    moves,
    play,
    run,
)
from tests.games.strategy_battle.listed import TROLL, WARG_RIDER, clash, field, mumak, needs, told
from tests.games.strategy_battle.test_odds import chance, plain, resolve, wins

GUARD = "rohan-royal-guard"


@pytest.mark.parametrize("foe", [WARG_RIDER, pytest.param(ORC, marks=pytest.mark.soak)])
def test_the_odds_know_that_a_banner_cannot_reroll_a_rerolled_one(foe):
    game, *_ = clash("ride-out", RIDER, foe, (MAN + "+banner", 7), charged=True)
    assert queries.fight_odds(plain(game), 0)[GOOD].win == chance(game, resolve, wins)


def test_a_banner_does_not_throw_away_the_tying_die_unasked_when_the_other_is_rerolled():
    game, rider, *_ = clash("ride-out", RIDER, ORC, (MAN + "+banner", 7), charged=True)
    fight(game, rider, 4, 1, 4, 2, until="duel_dice")
    assert list(game.offer()) == ["pass", "reroll:0"]


def test_bodyguards_guard_the_hero_whom_their_player_picks_in_a_tie():
    game, guard, first, second = field("", (GUARD, 5), (CAPTAIN, 20), ("hama", 30))
    run(game, armies.before_deployment())
    assert (game.to_act, list(game.offer())) == (GOOD, ["at:1", "at:2"])
    play(game, "at:2")
    assert "The Bodyguards guard Háma." in told(game)
    kill(game, first)
    assert needs(game, guard) == [0]
    kill(game, second)
    assert needs(game, guard) == [7]


@pytest.mark.parametrize("lord", ["theoden", CAPTAIN + "+general"])
def test_nobody_is_asked_where_one_hero_has_the_best_claim(lord):
    game, *_ = field("", (GUARD, 5), (lord, 20), ("hama", 30))
    assert asks(run(game, armies.before_deployment())) is None


@pytest.mark.parametrize(
    ("list_id", "strength"), [("", 4), ("kingdom-of-rohan", 5), ("ride-out", 5)]
)
def test_the_strength_of_a_charge_counts_against_a_hurl(list_id, strength):
    game, rider, _ = clash(list_id, CAPTAIN + "@horse", TROLL, charged=True)
    assert bulk(game, rider) == strength
    rider.might = 0
    fight(game, rider, 2, 2, 2, 6, 6, 6, 1, 6, 6, answers=["hurl:1:0"], until="hurl")
    assert game.asking[-1] == 100 * (1 + 7 - strength)


def test_a_rend_is_no_strike_and_so_bladewrath_does_not_weaken_it():
    game, troll, eomer, shaman = clash(
        "kingdom-of-rohan", TROLL, "eomer@firefoot", ("uruk-hai-shaman", 5)
    )
    sorcery.WRATHFUL.set(game, shaman.id + 1, troll.id)
    eomer.marks |= CHARGED
    assert (bulk(game, eomer, "rider"), brutal.rending(game, troll, eomer, "rider").need) == (5, 3)


@pytest.mark.parametrize(("list_id", "reroll"), [("", ""), ("harad", "ones")])
def test_a_rock_is_poisoned_only_by_the_scorpions_sting(list_id, reroll):
    game, _, _, thrower, man = mumak(list_id, "+rocks", (MAN, 30, 24))
    assert shots.blow(game, thrower, man, "rider", WEAPONS["rock"]).reroll == reroll


def test_resolute_rohirrim_counts_in_the_turn_in_which_the_army_passes_its_break_point():
    game = points_kit.deployed("domination", rules=lists.rules_of("fords-of-isen"))
    last = points_kit.warriors(game, GOOD)[-1]
    points_kit.lose(game, GOOD, 4)
    assert weight(game, last) == 1
    points_kit.lose(game, GOOD, 1)
    assert (weight(game, last), game.broken) == (2, [])


@pytest.mark.parametrize(
    ("list_id", "late", "other", "horn"),
    [
        ("ride-out", RIDER, ORC, "horn"),
        ("", "gandalf", "erkenbrand", "hammerhand"),
        ("", "demolition-charge", "erkenbrand", "hammerhand"),
    ],
)
def test_a_horn_may_be_sounded_for_what_is_about_to_arrive(list_id, late, other, horn):
    game, model, *_ = field(list_id, (late, 5), (other, 20), (ORC, 30))
    model.where = WAITING
    assert f"use:{horn}" in run(game, turns._move_phase()).offer()


def test_crebain_may_walk_anywhere_and_then_charge_as_others_do():
    game, birds, _ = field("", ("crebain", 10), (MAN, 14))
    play(moves(game, EVIL), "walk:0")
    assert game.active.left == 400
    play(game, "charge:0:1")
    assert birds.foes == (1,)


def _transfixes(target, *choices, dice):
    game, saruman, hero = field("road-to-helms-deep", ("saruman", 5), (target, 15))
    gimli = behind(game, hero, "gimli") if "legolas" in target else None
    saruman.might = hero.might = 0
    hero.will = 1
    play(moves(game, EVIL), "cast:0:transfix", "dice:1", *choices, dice=dice)
    return hero, gimli


def test_a_six_to_resist_gives_the_will_back_to_whoever_paid():
    gandalf, _ = _transfixes("gandalf@shadowfax", "dice:1", "whose:mount", dice=[3, 6])
    assert (gandalf.will, gandalf.mount_will) == (1, gandalf.steed.will)
    legolas, gimli = _transfixes("legolas@horse", "dice:1", "whose:lent", dice=[3, 6])
    assert (legolas.will, gimli.will) == (1, gimli.unit.will)


@pytest.mark.parametrize(("rolls", "will"), [((6, 1), 0), ((1, 6), 1)])
def test_a_staffs_free_point_does_not_come_back(rolls, will):
    gandalf, _ = _transfixes("gandalf", "dice:2", dice=[3, *rolls])
    assert gandalf.will == will


def test_a_caster_who_is_handed_to_the_computer_steers_his_own_victim():
    game, *_ = field("", ("saruman", 5), (MAN, 15), (ORC, 2))
    play(moves(game, EVIL), "cast:0:compel", "dice:1", dice=[6])
    assert orders.answer(game, {"delegated": [0]}) == COMPUTER
    assert orders.answer(game, {"delegated": [2]}) is None
