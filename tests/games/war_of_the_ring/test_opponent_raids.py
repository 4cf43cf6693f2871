"""Strong's Shadow against Free Peoples who go for four points, and the league's own raider."""

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.figures import BOROMIR, GREY, STRIDER, WHITE
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent.attacking import judge_attack
from hornburg.games.war_of_the_ring.opponent.danger import Band, Danger, Hold
from hornburg.games.war_of_the_ring.opponent.last_stand import last_stand
from hornburg.games.war_of_the_ring.rules.odds import Host
from tests.games.war_of_the_ring.position import field, place, ring, turn_to, war
from tests.games.war_of_the_ring.test_opponent import analyse, decide
from tests.games.war_of_the_ring.test_opponent_plans import spent
from tools.league.players import choose_for
from tools.league.war_of_the_ring.raid.odds import Might, odds

HEROES = f"{GREY} gimli legolas peregrin"
TWO_REGULARS = Host(2, 0, 0, 0)


def moria(garrison=TWO_REGULARS, delay=0, lost=False, **spare):
    band = Band("lorien", Host(1, 3, 4, 2), delay, False, False)
    holds = (Hold("moria", garrison, True, False, 0), Hold("umbar", garrison, False, lost, 0))
    return Danger((band,), holds, tuple(spare.items()))


def test_a_raid_is_feared_less_for_a_garrison_a_delay_or_an_army_near_by():
    feared = moria().total
    assert 0 < moria(Host(3, 2, 0, 0)).total < feared
    assert 0 < moria(delay=30).total < feared
    assert 0 < moria(hollin=9).total < moria(trollshaws=9).total < feared
    assert moria().saved_by_moving({"hollin": 9}) > 0
    assert moria().saved_by_siege("lorien", 9) > moria().saved_by_hits("lorien", 2) > 0


def test_the_second_stronghold_is_dearer_than_the_first():
    thin = Host(1, 0, 0, 0)
    assert moria(lost=True).with_garrison("moria", thin) > moria().with_garrison("moria", thin)


def test_a_few_steps_by_the_ring_do_not_lull_it_while_the_companions_are_with_an_army():
    game = ring(place(war(at_war="sauron"), "lorien", HEROES), progress=5)
    analysis = analyse(turn_to(game, SHADOW))
    assert not analysis.ring_is_idle
    assert analysis.lairs == ("lorien",)


def test_companions_who_gather_an_army_in_lorien_are_shut_in():
    game = place(war(at_war="sauron"), "lorien", HEROES)
    spent(game, SHADOW, "army", "army", "army")
    assert game.besieging(SHADOW, "lorien")
    assert game.units(SHADOW, "dol-guldur")


def test_one_band_is_not_let_out_for_the_sake_of_another():
    game = place(place(war(at_war="all"), "lorien", HEROES), "minas-tirith", f"{STRIDER} {BOROMIR}")
    place(game, "minas-tirith", "7 southrons-regular")
    spent(game, SHADOW, "army", "army")
    assert game.units(SHADOW, "minas-tirith") >= 5 or "minas-tirith" in game.captured


def test_it_keeps_its_last_order_until_a_raider_has_shown_his_hand():
    game = place(war(at_war="all"), "dimrill-dale", f"3 elves-elite {HEROES}")
    game.dice[FREE] = ("character", "will")
    analysis = analyse(turn_to(game, SHADOW, "army", "event", "muster"))
    assert analysis.danger
    assert decide(game) != "die:army"


def four_points_lost():
    game = place(place(field(), "moria", "elves-regular"), "umbar", "5 gondor-elite")
    return place(
        place(game, "hollin", "6 sauron-regular nazgul"), "west-harondor", "9 sauron-regular"
    )


@pytest.mark.parametrize(("dice", "site"), [(("army", "character"), "moria"), (("army",), None)])
def test_with_four_points_lost_only_what_this_turns_dice_can_win_back_counts(dice, site):
    stand = last_stand(turn_to(four_points_lost(), SHADOW, *dice))
    assert (stand and stand.site) == site


def test_the_last_dice_go_to_the_weaker_of_two_lost_strongholds():
    game = turn_to(four_points_lost(), SHADOW, "army", "army")
    while game.actor == SHADOW and "moria" not in game.sieges and game.holder("moria") == FREE:
        game.choose(decide(game))
    assert game.units(SHADOW, "west-harondor") == 9
    assert game.besieging(SHADOW, "moria") or game.holder("moria") == SHADOW


def test_a_stronghold_that_the_raiders_have_stripped_is_taken_in_passing():
    game = place(place(field(), "lorien", "elves-regular"), "eastemnet", f"elves-elite {HEROES}")
    place(game, "dimrill-dale", "3 sauron-regular sauron-elite nazgul")
    spent(game, SHADOW, "character")
    assert game.besieging(SHADOW, "lorien")


def test_the_last_dice_go_for_ten_points_where_those_are_nearer():
    game = place(place(field(), "moria", "5 elves-elite"), "umbar", "5 gondor-elite")
    game.captured |= dict.fromkeys(("lorien", "helms-deep", "erebor", "rivendell"), SHADOW)
    place(place(game, "minas-tirith", "gondor-regular"), "minas-tirith", "5 sauron-regular nazgul")
    place(game, "hollin", "6 sauron-regular nazgul")
    assert last_stand(turn_to(game, SHADOW, "army", "army")).site == "minas-tirith"


@pytest.mark.parametrize(("gandalf", "storms"), [(GREY, True), (WHITE, False)])
def test_nazgul_are_not_counted_on_against_the_white_rider(gandalf, storms):
    game = place(field(), "lorien", f"elves-regular 2 elves-elite {gandalf} gimli legolas peregrin")
    place(game, "lorien", "7 sauron-regular 3 sauron-elite 5 nazgul")
    assert (judge_attack(analyse(turn_to(game, SHADOW)), "lorien", "lorien")[0] > 0) == storms


def test_dol_guldur_keeps_a_guard_when_its_army_marches_before_sauron_is_at_war():
    game = war()
    spent(game, SHADOW, "character", "army", "army", "army")
    assert game.units(SHADOW, "dol-guldur")


def test_the_raiders_odds_are_those_of_the_dice():
    # One die that needs a 6 against one that needs a 5: (1/6 * 2/3) / (1 - 5/6 * 2/3).
    assert odds(Might(1, 1, 0, 0), Might(1, 1, 0, 0), True)[0] == pytest.approx(1 / 4)


def test_the_raider_takes_the_companions_out_of_the_fellowship_at_once():
    game = hornburg.new_game("war-of-the-ring", seed=104)
    while game.turn == 1:
        game.choose(choose_for("raid" if game.to_act == FREE else "easy", 0, game))
    assert not game.fellowship.companions


def test_the_raider_takes_the_stronghold_that_wins_the_game():
    game = place(place(field(), "umbar", "gondor-regular"), "hollin", f"3 elves-elite {HEROES}")
    spent(game, FREE, "army-muster", player="raid")
    assert game.holder("moria") == FREE
