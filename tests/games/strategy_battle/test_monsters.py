"""Trolls and their Brutal Power Attacks; Crebain and Fly."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.geometry import within
from hornburg.games.strategy_battle.rules.core.models import causes_terror, weight
from hornburg.games.strategy_battle.rules.core.state import PRONE
from hornburg.games.strategy_battle.rules.damage import falls
from hornburg.games.strategy_battle.rules.move.mover import allowance
from hornburg.games.strategy_battle.rules.shoot import shooting
from tests.games.strategy_battle.kit import (
    MAN,
    ORC,
    ORC_CAPTAIN,
    RIDER,
    asks,
    at,
    dead,
    engage,
    fight,
    moves,
    play,
    refused,
    run,
    shoot,
)
from tests.games.strategy_battle.listed import TROLL, WOOD, clash, field, told
from tests.support import offered

SPEARMAN = "galadhrim-warrior+elven-spear"
#: One Good die that loses, and a Troll's three.
WON = (1, 6, 1, 1)


def test_a_troll_holds_ground_terrifies_and_throws_only_if_it_stood_still():
    game, troll, man = field("", (TROLL, 5), (MAN, 18))
    assert (weight(game, troll), causes_terror(game, troll, man)) == (3, True)
    troll.spent = 1
    assert shooting.why_unable(game, troll)
    troll.spent = 0
    shoot(game, troll, man, 5, 3)
    assert dead(man)


@pytest.mark.parametrize("kind", [TROLL, "crebain"])
def test_cavalry_knocks_down_no_monster_and_no_swarm(kind):
    game, rider, foe = clash("", RIDER, kind, charged=True)
    fight(game, rider, 6, 6, *[1] * foe.unit.attacks, 1, 1)
    assert not foe.prone


def test_a_monster_that_kills_strikes_the_supporter_too():
    game, troll, man, spear = clash("", TROLL, MAN, (SPEARMAN, 12.69))
    fight(game, troll, 1, *WON, 3, 3, answers=["strikes"])
    assert (dead(man), dead(spear)) == (True, True)


def test_rend_is_against_strength_and_is_not_doubled():
    game, troll, gimli = clash("", TROLL, "gimli")
    gimli.might = gimli.fate = 0
    gimli.marks |= PRONE
    fight(game, troll, 1, 1, *WON, 3, 2, 2, answers=["rend:0:1:rider"])
    assert gimli.hurt == 1
    assert "Strength 7 against Defence 4" in told(game)


def test_a_barge_drives_back_fighter_and_supporter_and_charges_again_but_only_once():
    game, troll, man, spear, other = clash("", TROLL, MAN, (SPEARMAN, 12.69), (MAN, 10, 39))
    fight(game, troll, 1, *WON, answers=["barge:0"], until="barge")
    play(game, "spot:3000,4400", "spot:1169,4800", dice=[1])
    assert (at(spear), at(man), man.prone) == ((15.69, 44), (11.69, 47), False)
    refused(game, "move:0:550,4400", "movement")
    play(game, "charge:0:3")
    fight(game, troll, *WON, 3)
    assert dead(other)


def test_one_who_cannot_be_barged_three_inches_is_prone():
    walls = tuple(
        Piece("house", Shape(*it, 0, True), 400)
        for it in ((900, 4000, 1400, 4260), (900, 4540, 1400, 4800), (1330, 4000, 1500, 4800))
    )
    game, troll, man = clash("", TROLL, MAN, pieces=walls)
    fight(game, troll, *WON, 1, answers=["barge:0"], until="move")
    assert man.prone


def test_a_barge_must_go_the_whole_way_if_it_can():
    game, troll, _, _ = clash("", TROLL, MAN, (MAN, 14))
    fight(game, troll, *WON, answers=["barge:0"], until="barge")
    refused(game, "spot:3000,4400", "full 3")


@pytest.mark.parametrize(("test", "seat"), [((4, 4), EVIL), ((4, 3), GOOD)])
def test_a_hurl_is_aimed_by_whoever_the_intelligence_test_says(test, seat):
    game, troll, man, target, _ = clash("", TROLL, MAN, (MAN, 10, 38), (MAN, 10, 36))
    fight(game, troll, *WON, 1, *test, answers=["hurl:0:1"], until="hurl")
    assert (game.to_act, offered(game)) == (seat, {"at:2"})
    refused(game, "spot:1300,4400", "at a model")
    play(game, "at:2", dice=[2, 2, 3])
    assert (man.prone, dead(target), within(man, target, 10), game.fight) == (
        True,
        True,
        True,
        None,
    )


def test_with_no_target_a_model_is_hurled_at_a_spot():
    game, troll, man = clash("", TROLL, MAN)
    fight(game, troll, *WON, 1, 6, 6, answers=["hurl:0:1"], until="hurl")
    refused(game, "spot:2000,4400", "no more than 5")
    play(game, "spot:1500,4400", dice=[1, 1])
    assert (at(man), man.prone, man.foes) == ((15, 44), True, ())


def test_a_heroic_combat_leaves_only_rend():
    game, troll, man, hero = clash("", TROLL, MAN, (ORC_CAPTAIN, 12.69))
    engage(hero, man)
    hero.might, game.heroics = 0, [(2, "combat")]
    fight(game, troll, *WON, 1, 1, until="brutal")
    assert offered(game) == {"strikes", "rend:0:1:rider"}


def test_crebain_fly_over_everything_but_land_in_a_zone_only_to_charge():
    house = Piece("house", Shape(800, 4000, 900, 4800, 0, True), 150)
    game, birds, _, _ = field("", ("crebain", 5), (MAN, 11), (MAN, 16, 46), pieces=(house,))
    assert queries.preview(moves(game, EVIL), "move:0:1400,4300")[1:3] == (906, ())
    refused(game, "move:0:1300,4400", "Control Zone")
    refused(game, "move:0:850,4400", "obstacle")
    play(game, "charge:0:2")
    assert birds.foes == (2,)


def test_crebain_charge_one_with_no_zone_only_from_outside_all_others():
    game, _, man, orc, _ = field("", ("crebain", 5), (MAN, 12), (ORC, 13), (MAN, 10.7, 45.8))
    engage(man, orc)
    refused(moves(game, EVIL), "charge:0:1:500,4400", "Control Zone")
    play(game, "charge:0:1:1200,3000")


def test_crebain_enter_a_wood_only_on_foot_and_fly_again_once_out():
    game, birds, _ = field("", ("crebain", 12), (MAN, 40), pieces=(WOOD,))
    refused(moves(game, EVIL), "move:0:1350,4400", "wood")
    assert queries.preview(game, "move:0:2380,4400").cost == 1180
    play(game, "walk:0", "move:0:1350,4400")
    birds.marks = 0
    assert allowance(game, birds) == 400
    play(moves(game, EVIL), "move:0:1150,4400")
    assert allowance(game, birds) == 1200


def test_a_swarm_is_never_prone_or_trapped_and_carries_nothing():
    game, birds, _, _ = field("", ("crebain", 10), ("demolition-charge", 8.7), (MAN, 40))
    assert not {it[0] for it in queries.acts(moves(game, EVIL), 0)} & {"lie", "lift"}
    run(game, falls.knock_down(0))
    assert not birds.prone
    game, birds, man = field("", ("crebain", 0.8, 47.2), (MAN, 1.72, 46.28))
    engage(man, birds)
    fight(game, man, 6, 1, 1, 4)
    assert birds.hurt == 1


@pytest.mark.parametrize(("rolls", "hurt"), [([5], 0), ([6, 4], 1)])
def test_only_a_natural_six_hits_a_cloud_of_birds(rolls, hurt):
    game, legolas, birds = field("", ("legolas", 5), ("crebain", 15))
    shoot(game, legolas, birds, *rolls)
    assert (asks(game), birds.hurt) == ("target", hurt)
    assert "+ 4 (Cloud of Birds) = 6+" in told(game)
