"""Strong's reckoning of what a conquest costs, and of Corruption against time."""

import pytest

from hornburg.games.war_of_the_ring.content.figures import GREY, MOUTH, SARUMAN, STRIDER, WITCH_KING
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.opponent import assaults
from hornburg.games.war_of_the_ring.opponent.attacking import judge_attack
from hornburg.games.war_of_the_ring.opponent.event_cards import judge_event
from hornburg.games.war_of_the_ring.opponent.marching import judge_path
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.board import take
from hornburg.games.war_of_the_ring.rules.odds import Host
from hornburg.games.war_of_the_ring.rules.turn import fellowship_phase, hunt_phase
from tests.games.war_of_the_ring.position import (
    at,
    declare_attack,
    give,
    kill,
    move_on,
    place,
    ring,
    war,
)
from tests.games.war_of_the_ring.test_opponent import decide, one_action, thinking
from tests.support import stage


def cleared(game, *regions):
    for region in regions:
        for side in (FREE, SHADOW):
            take(game, side, region, at(game, region, side))
    return game


def conquered(game, *sites):
    cleared(game, *sites).captured |= dict.fromkeys(sites, SHADOW)
    return game


def test_one_unit_against_one_wins_as_often_as_it_hits_and_is_not_hit():
    hit, hurt = assaults._STORMING / 100, assaults._DEFENDING / 100
    fight = assaults.fight(1, 0, 0, Host(1, 0, 0, 0), True)
    assert fight.chance == int(100 * hit * (1 - hurt) / (1 - (1 - hit) * (1 - hurt)))


@pytest.mark.parametrize("regulars", [4, 6, 8])
def test_an_assault_is_cheaper_for_leadership_and_elites_and_dearer_for_defenders(regulars):
    def cost(elites=0, leadership=0, defenders=1):
        return assaults.fight(regulars, elites, leadership, Host(1, defenders, 1, 0), True).cost

    assert cost(elites=1, leadership=4) < cost(leadership=4) < cost() < cost(defenders=2)


def test_every_plan_of_conquest_makes_up_ten_points_and_a_march_on_it_makes_it_cheaper():
    game = war(at_war="sauron isengard southrons")
    before = thinking(game, SHADOW).conquest
    points = {"dale": 1, "edoras": 1, "pelargir": 1, "the-shire": 1}
    assert sum(points.get(it.region, 2) for it in before.plan.objectives) in (10, 11)
    for _ in range(3):
        one_action(game, SHADOW, "army")
    assert thinking(game, SHADOW).conquest.cost < before.cost - 100


def test_sauron_goes_to_war_before_troops_are_raised():
    game = war(at_war="isengard")
    one_action(game, SHADOW, "muster")
    assert one_action(game, SHADOW, "muster") == ["action:diplomacy", "nation:sauron"]


def test_a_full_army_lays_its_siege_though_more_troops_are_behind_it():
    game = conquered(war(at_war="all"), "dale", "woodland-realm", "helms-deep", "edoras")
    conquered(game, "pelargir", "the-shire")
    place(game, "dale", "7 southrons-regular 2 southrons-elite 3 nazgul")
    place(place(game, "woodland-realm", "4 sauron-regular"), "erebor", "north-regular north-leader")
    assert judge_attack(thinking(game, SHADOW), "dale", "erebor")[0] > 100


def test_a_whole_army_is_not_tied_to_a_city_by_a_few_enemies_next_door():
    game = conquered(
        war(at_war="all"), "pelargir", "woodland-realm", "helms-deep", "lorien", "dale"
    )
    place(game, "pelargir", "7 southrons-regular 2 southrons-elite 3 nazgul")
    place(game, "lossarnach", "gondor-regular 2 gondor-elite")
    assert judge_path(thinking(game, SHADOW), "pelargir", ("lamedon",), "")[0] > 0


def test_with_the_corsairs_in_hand_an_army_gathers_in_umbar():
    def gathering(game):
        return judge_path(thinking(game, SHADOW), "near-harad", ("umbar",), "")[0]

    assert gathering(give(war(at_war="southrons"), CORSAIRS)) > 60 > gathering(war())


def test_gondor_is_woken_once_the_free_peoples_have_no_die_left_to_muster_with():
    def worth(*free_dice):
        game = war(at_war="sauron southrons elves")
        place(game, "west-harondor", "8 southrons-regular 2 southrons-elite").dice[FREE] = free_dice
        return judge_attack(thinking(game, SHADOW), "west-harondor", "pelargir")[0]

    assert worth("character") > worth("muster") + 50


def test_the_uruk_hai_are_not_sent_in_for_three_rounds_that_could_kill_the_witch_king():
    game = place(
        cleared(war(at_war="all"), "helms-deep"), "helms-deep", "3 rohan-regular rohan-leader"
    )
    place(game, "helms-deep", f"4 isengard-regular 2 nazgul {WITCH_KING}")
    assert judge_event(thinking(game, SHADOW), "fighting-uruk-hai")[0] < 50


def test_every_stronghold_keeps_a_guard_even_while_the_free_peoples_are_at_peace():
    guards = thinking(war(at_war="sauron"), SHADOW).guards
    assert [len(guards[it]) for it in ("dol-guldur", "barad-dur", "umbar")] == [1, 1, 1]


def test_the_witch_king_trades_a_poor_character_card_for_a_new_one_and_keeps_a_good_one():
    game = place(war(at_war="all"), "northern-rhovanion", f"7 sauron-regular {WITCH_KING}")
    declare_attack(give(game, "wormtongue", "orc-patrol"), SHADOW, "northern-rhovanion")
    game.choose("region:dale")
    game.choose("all")
    assert decide(game) == "card:wormtongue"


def test_gondor_musters_where_the_blow_will_fall_and_not_where_idle_armies_are_near():
    game = conquered(war(at_war="gondor sauron southrons"), "pelargir")
    place(game, "pelargir", "7 southrons-regular 2 southrons-elite")
    assert "recruit:gondor-elite:dol-amroth" in one_action(game, FREE, "muster")


def test_strider_is_not_risked_for_one_point_of_corruption():
    game = move_on(ring(kill(war(), GREY), "hollin"), dice=[6, "1"])
    assert (game.fellowship.guide, decide(game)) == (STRIDER, "option:corruption")


def test_the_fellowship_does_not_declare_where_its_only_short_road_is_through_dol_guldur():
    game = stage(ring(war(), "hollin", progress=3), fellowship_phase(), hunt_phase(0))
    game.choose("action:declare")
    assert decide(game) in ("route:parth-celebrant", "route:south-anduin-vale")


def test_a_third_move_is_risked_only_when_the_war_is_the_greater_danger():
    calm = ring(war(), "eastemnet", progress=2, corruption=6)
    pressed = conquered(war(at_war="all"), "woodland-realm", "helms-deep", "lorien", "dale")
    for site in pressed.captured:
        place(pressed, site, "3 southrons-regular")
    ring(pressed, "eastemnet", progress=2)
    for game in (calm, pressed):
        game.box = {FREE: 2, SHADOW: 3}
    assert one_action(calm, FREE, "character")[0] != "action:move-fellowship"
    assert one_action(pressed, FREE, "character")[0] == "action:move-fellowship"


def test_a_lone_elite_in_the_field_does_not_send_the_shadow_back_to_its_strongholds():
    def watch(army):
        game = place(war(at_war="elves sauron"), "dimrill-dale", army)
        return thinking(place(game, "moria", "3 sauron-regular"), SHADOW).watch

    assert watch("elves-elite") < watch("3 elves-elite") // 4


def test_the_shadow_musters_against_an_ambush_though_the_ring_is_hurrying():
    game = cleared(conquered(war(at_war="all"), "edoras"), "dol-guldur", "fords-of-isen", "orthanc")
    place(place(game, "orthanc", f"isengard-regular {SARUMAN}"), "morannon", WITCH_KING)
    place(game, "helms-deep", "2 rohan-regular 2 rohan-elite 2 rohan-leader")
    ring(kill(game, MOUTH), "eastemnet").turn = 4
    game.entered += (MOUTH,)
    one_action(game, SHADOW, "muster")
    assert game.units(SHADOW, "dol-guldur") + game.units(SHADOW, "orthanc") > 1


def test_the_fellowship_still_takes_one_step_a_turn_under_a_full_hunt_box():
    game = ring(war(), "eastemnet", corruption=2)
    game.turn, game.box[SHADOW] = 3, 4
    assert one_action(game, FREE, "character")[0] == "action:move-fellowship"


def test_the_shadow_gives_up_the_hunt_for_its_garrisons_when_the_fellowship_stays_at_home():
    early, late = war(), war()
    late.turn = 4
    assert not thinking(early, SHADOW).danger
    assert thinking(late, SHADOW).ring_is_idle
    assert "moria" in thinking(late, SHADOW).danger.marches


def test_a_lost_stronghold_comes_first_in_the_plan_of_conquest():
    game = cleared(war(at_war="all"), "moria")
    place(place(game, "moria", "elves-regular"), "dimrill-dale", "6 sauron-regular 2 sauron-elite")
    game.captured["moria"] = FREE
    assert thinking(game, SHADOW).conquest.tasks[0].target.region == "moria"
