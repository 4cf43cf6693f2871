"""Moving, battles and sieges."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hornburg.games.war_of_the_ring.content.figures import BOROMIR, GIMLI, NAZGUL, STRIDER
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.content.regions import REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.attacks import targets
from hornburg.games.war_of_the_ring.rules.combat_cards import may_fight_with
from hornburg.games.war_of_the_ring.rules.groups import fault_in
from hornburg.games.war_of_the_ring.rules.seats import lead, mix
from hornburg.games.war_of_the_ring.rules.state import HOME
from hornburg.games.war_of_the_ring.rules.strength import fighter
from tests.games.war_of_the_ring.position import (
    act,
    asked,
    at,
    declare_attack,
    exhaust,
    field,
    fight,
    force,
    give,
    go,
    is_over,
    menu,
    place,
    refusal,
    turn_to,
    war,
)
from tests.support import events, offered


def test_no_figure_moves_twice_but_those_left_behind_may_follow():
    game = place(field(), "hollin", "3 north-regular")
    act(
        game,
        FREE,
        "army-muster",
        "move",
        "region:hollin",
        "region:trollshaws",
        "add:north-regular",
        "done",
    )
    assert "moves twice" in refusal(game, "region:trollshaws")
    assert game.forces[FREE].keys() == {"hollin", "trollshaws"}
    go(game, "region:hollin", "region:south-downs")
    assert at(game, "south-downs") == force("2 north-regular")


def test_a_character_die_moves_one_army_with_its_leader_who_is_never_left_alone():
    game = place(
        place(field(), "hollin", "2 north-regular 2 north-leader"), "bree", "north-regular"
    )
    act(game, FREE, "character", "move")
    assert offered(game) == {"region:hollin"}
    for choice in ("region:hollin", "region:trollshaws", "add:north-regular"):
        game.choose(choice)
    assert "must take part" in refusal(game, "done")
    for choice in ("add:north-regular", "add:north-leader"):
        game.choose(choice)
    assert "cannot be left" in refusal(game, "done")
    assert is_over(go(game, "all"))


def test_troops_not_at_war_stay_out_of_other_nations():
    game = place(
        war(empty=True, at_war="gondor"),
        "druadan-forest",
        "gondor-regular north-regular north-leader",
    )
    act(game, FREE, "army-muster", "move", "region:druadan-forest", "region:folde", "done")
    assert at(game, "folde") == ("gondor-regular",)
    act(game, FREE, "army-muster", "move", "region:druadan-forest")
    assert "not At War" in refusal(game, "region:minas-tirith")
    assert "region:osgiliath" in offered(game)


def test_an_overstack_is_trimmed_when_the_action_ends():
    game = place(place(field(), "nurn", "6 sauron-regular"), "gorgoroth", "6 sauron-regular")
    act(game, SHADOW, "army", "move", "region:nurn", "region:gorgoroth")
    assert (
        go(game.copy(), "region:gorgoroth", "region:morannon").reinforcements["sauron-regular"]
        == 24
    )
    assert go(game, "done").units(SHADOW, "gorgoroth") == 10


def test_control_outlasts_the_army_and_recapture_undoes_it():
    game = place(war(empty=True, at_war="sauron"), "osgiliath", "sauron-regular")
    act(game, SHADOW, "army", "move", "region:osgiliath", "region:pelargir")
    act(game, SHADOW, "army", "move", "region:pelargir", "region:osgiliath")
    assert (game.points(SHADOW), game.steps["gondor"]) == (1, 1)
    act(
        place(game, "lamedon", "gondor-regular"),
        FREE,
        "army-muster",
        "move",
        "region:lamedon",
        "region:pelargir",
    )
    assert (game.captured, game.steps["gondor"]) == ({}, 1)


def test_those_not_at_war_form_a_rearguard_which_neither_dies_nor_advances():
    game = place(
        war(empty=True, at_war="gondor"),
        "osgiliath",
        "gondor-regular boromir north-regular north-leader",
    )
    place(game, "north-ithilien", "sauron-regular")
    won = fight(game.copy(), FREE, "osgiliath", "north-ithilien", "all", "all", dice=[5, 5, 1])
    assert at(won, "north-ithilien") == force("gondor-regular boromir")
    fight(game, FREE, "osgiliath", "north-ithilien", dice=[5, 5, 5])
    assert (at(game, "osgiliath"), game.gone) == (force("north-regular north-leader"), (BOROMIR,))
    assert (at(game, "north-ithilien"), game.steps["sauron"]) == ((), 0)


def test_a_rearguard_needs_a_unit_and_lone_characters_cannot_be_attacked():
    game = place(place(field(), "moria", "sauron-regular nazgul"), "hollin", "north-regular")
    declare_attack(place(game, "dimrill-dale", GIMLI), SHADOW, "moria")
    assert "alone cannot be attacked" in refusal(game, "region:dimrill-dale")
    game.choose("region:hollin")
    game.choose("add:sauron-regular")
    assert "rearguard needs" in refusal(game, "done")


@pytest.mark.parametrize("region", ["pelargir", "osgiliath"])
def test_a_city_or_fortification_needs_sixes_in_round_one_only(region):
    game = place(place(field(), "west-harondor", "sauron-regular"), region, "gondor-regular")
    fight(game, SHADOW, "west-harondor", region, "option:press", "done", dice=[5, 1, 5, 1])
    assert events(game, "combat-roll")[::2] == [(SHADOW, (5,), 6, 0), (SHADOW, (5,), 5, 1)]
    assert not go(game, "done").captured


def test_the_owner_picks_losses_and_an_elites_regular_comes_from_the_dead_first():
    game = place(
        place(field(), "moria", "2 sauron-regular"), "hollin", "elves-regular 2 elves-elite"
    )
    hit = fight(game.copy(), SHADOW, "moria", "hollin", "remove:elves-elite", dice=[5, 5, 1, 1, 1])
    assert hit.casualties == {"elves-elite": 1}
    fight(game, SHADOW, "moria", "hollin", "remove:elves-regular", dice=[5, 5, 1, 1, 1])
    assert at(game, "hollin") == force("elves-regular elves-elite")
    assert (game.casualties["elves-regular"], game.reinforcements["elves-regular"]) == (0, 4)


def test_an_elite_with_no_regular_to_replace_it_is_lost_whole():
    game = place(place(field(), "hollin", "north-regular"), "trollshaws", "isengard-elite nazgul")
    exhaust(game, "isengard-regular")
    fight(game, FREE, "hollin", "trollshaws", dice=[5, 1, 1])
    assert at(game, "trollshaws") == ()


def besieged(attackers="2 sauron-regular sauron-elite", garrison="2 gondor-regular"):
    return place(place(field(), "minas-tirith", garrison), "minas-tirith", attackers)


def test_an_assault_needs_sixes_and_an_elite_for_each_further_round():
    game = fight(besieged(), SHADOW, "minas-tirith", "minas-tirith", dice=[5, 5, 6, 1, 1])
    assert (offered(game), game.points(SHADOW)) == ({"reduce:sauron-elite", "done"}, 0)
    go(game, "reduce:sauron-elite", dice=[5, 5, 6, 1])
    assert (game.points(SHADOW), game.sieges) == (2, ())


def test_a_stronghold_stays_untaken_when_both_armies_die():
    game = besieged("sauron-regular", "gondor-regular")
    fight(game, SHADOW, "minas-tirith", "minas-tirith", dice=[6, 6])
    assert (game.captured, game.sieges) == ({}, ())


def test_a_garrison_cannot_leave_but_can_sortie_on_fives():
    game = place(
        besieged("sauron-regular", "2 gondor-regular boromir"), "osgiliath", "sauron-regular"
    )
    assert "move" not in menu(game, FREE, "army-muster")
    assert at(act(game, FREE, "character", "move-companions"), "minas-tirith", FREE)[0] == BOROMIR
    assert offered(declare_attack(game, FREE, "minas-tirith")) == {"region:minas-tirith"}
    go(game, "region:minas-tirith", "option:press", "region:osgiliath", dice=[4, 4, 4, 4, 4])
    assert (game.sieges, is_over(game), events(game, "combat-roll")[0][2]) == ((), True, 5)


def test_a_relief_fights_without_the_garrison_and_then_may_enter():
    game = place(besieged("sauron-regular"), "druadan-forest", "rohan-regular")
    fight(game, FREE, "druadan-forest", "minas-tirith", "all", dice=[5, 1])
    assert (at(game, "minas-tirith"), game.sieges) == (force("2 gondor-regular rohan-regular"), ())


def test_a_siege_can_be_reinforced_and_ends_when_its_last_unit_leaves():
    game = place(besieged("sauron-regular"), "osgiliath", "sauron-regular")
    assert "attack" in menu(game, SHADOW, "army")
    assert targets(game, SHADOW, "osgiliath", "attack", "") == []
    act(game, SHADOW, "army", "move", "region:osgiliath", "region:minas-tirith", "done")
    assert game.units(SHADOW, "minas-tirith") == 2
    assert not act(game, SHADOW, "army", "move", "region:minas-tirith", "region:osgiliath").sieges


def test_nazgul_fly_anywhere_but_an_unbesieged_free_stronghold():
    game = act(place(besieged(), "moria", NAZGUL), SHADOW, "character", "move-minions")
    closed = {it for it in STRONGHOLDS if HOME[it] == FREE} - {"minas-tirith"}
    assert {it[1] for it in game.answers()} == set(REGIONS) - closed


def test_companions_stop_in_a_shadow_stronghold_and_keep_out_of_a_siege():
    game = act(place(besieged(), "hollin", STRIDER), FREE, "character", "move-companions")
    assert {"region:moria", "region:dimrill-dale"} & offered(game) == {"region:moria"}
    game = act(place(besieged(), "osgiliath", STRIDER), FREE, "character", "move-companions")
    assert "besieged" in refusal(game, "region:minas-tirith")


def test_a_combat_card_is_sealed_until_both_have_chosen():
    game = declare_attack(give(besieged(), "stormcrow", "eomer"), SHADOW, "minas-tirith")
    for choice in ("region:minas-tirith", "all", "card:stormcrow"):
        game.choose(choice)
    assert "stormcrow" not in str(game.view(FREE)) + str(game.view(None))
    assert game.view(FREE)["table"]["battle"]["sides"][SHADOW]["back"] == "shadow-strategy"
    assert offered(game) == {"done"}, "asked, though no card applies"
    guesses = {fighter(game.redeal(FREE, seed), SHADOW).card for seed in range(20)}
    assert len(guesses) > 5
    assert all(may_fight_with(game, it) for it in guesses)


KINDS = ["gondor-regular", "gondor-leader", "north-regular", "north-leader", "rohan-elite"]


@given(
    st.lists(st.sampled_from(KINDS), min_size=1, max_size=4),
    st.sampled_from([2, 4]),
    st.sampled_from(["move", "attack"]),
    st.sampled_from(["character", "army-muster"]),
)
def test_picking_a_group_never_meets_a_dead_end(figures, players, action, face):
    game = war(players, empty=True, at_war="gondor rohan")
    place(game, "osgiliath", " ".join(["gondor-regular", *figures]))
    place(game, "north-ithilien", "sauron-regular")
    mix(game, FREE, "osgiliath", at(game, "osgiliath"))
    if action not in menu(game, lead(game, FREE), face):
        return
    turn_to(game, lead(game, FREE), face)
    game.choose(f"die:{face}")
    game.choose(f"action:{action}")
    target = "minas-tirith" if action == "move" else "north-ithilien"
    for region in ("osgiliath", target)[action == "attack" :]:
        if f"region:{region}" not in offered(game):
            return
        game.choose(f"region:{region}")

    def explore(position):
        if not asked(position).startswith("group.") or position.group.purpose != action:
            return
        group = position.group
        for choice in offered(position):
            after = position.copy()
            after.choose(choice)
            if choice.startswith("add:"):
                assert asked(after) == asked(position)
                explore(after)
            else:
                assert not fault_in(
                    position, group, group.pool if choice == "all" else group.picked
                )

    explore(game)
