"""Twelve rules that are often taught wrongly. Each test holds the right one."""

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.dice import STANDARD_TILES
from hornburg.games.war_of_the_ring.content.figures import GIMLI, LEGOLAS
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW
from hornburg.games.war_of_the_ring.rules.forces import minus
from hornburg.games.war_of_the_ring.rules.turn import fellowship_phase, hunt_phase
from tests.games.war_of_the_ring.position import (
    act,
    asked,
    field,
    fight,
    give,
    go,
    is_over,
    lay,
    move_on,
    only,
    place,
    play,
    playable,
    ring,
    war,
)
from tests.support import events, offered, stage


def test_1_a_whole_army_withdraws_and_the_excess_returns_only_if_besieged():
    game = place(
        place(field(), "minas-tirith", "8 gondor-regular"), "osgiliath", "5 sauron-regular"
    )
    fight(game, SHADOW, "osgiliath", "minas-tirith", "option:withdraw")
    assert go(game.copy(), "done").units(FREE, "minas-tirith") == 8
    go(game, "all")
    assert (game.units(FREE, "minas-tirith"), game.reinforcements["gondor-regular"]) == (5, 10)
    assert not game.casualties


def test_2_only_an_unconquered_free_peoples_city_or_stronghold_heals():
    game = ring(place(field(), "moria", "elves-elite"), "hollin", progress=3, corruption=3)
    place(game, "rivendell", "sauron-regular")
    for region, corruption in (("moria", 3), ("rivendell", 3), ("bree", 3), ("lorien", 2)):
        trial = stage(game.copy(), fellowship_phase(), hunt_phase(0))
        assert go(trial, "action:declare", f"route:{region}").fellowship.corruption == corruption


def test_3_one_companion_soaks_up_a_tile_and_none_soaks_up_plain_corruption():
    game = move_on(only(war(), GIMLI, LEGOLAS), "option:guide", dice=[6, "3"])
    assert (len(game.fellowship.companions), game.fellowship.corruption) == (1, 1)
    game = play(ring(war(), hidden=False), "morgul-wound")
    assert (is_over(game), game.fellowship.corruption) == (True, 2)


def test_4_no_card_needs_gollum():
    game = ring(war(), "hollin", hidden=False)
    with_gollum = only(game.copy())
    assert not [it for it in CARDS if playable(with_gollum, it) and not playable(game, it)]


def test_5_the_hunt_rolls_five_dice_at_most():
    game = move_on(war(), dice=[1] * 5, eyes=7)
    assert events(game, "hunt-roll") == [((1,) * 5, 6, 0, False)]


def test_6_damage_comes_first_then_the_move_and_then_the_reset():
    game = move_on(ring(war(), progress=1), dice=[6, "1r"])
    assert (asked(game), game.fellowship.hidden) == ("option.damage", True)
    go(game, "option:corruption")
    assert game.fellowship.progress == 2
    go(game, "route:hollin")
    assert (game.fellowship.region, game.fellowship.progress) == ("hollin", 0)


def test_7_only_standard_tiles_refill_the_pool():
    game = lay(ring(war(), mordor=0), "elven-rope")
    game.removed, game.drawn = ("eye",), minus(game.pool, ["eye", "1"])
    game.pool = ("1",)
    move_on(game, "option:corruption", dice=["1"])
    assert game.pool == tuple(sorted(minus(STANDARD_TILES, ["eye"])))
    assert game.drawn == ("elven-rope",)


def test_8_the_last_tile_is_resolved_before_the_ring_is_destroyed():
    for corruption, reason in ((9, "corruption"), (8, "ring-destroyed")):
        game = move_on(
            ring(war(), mordor=4, corruption=corruption), "option:corruption", dice=["3"]
        )
        assert game.result.reason == reason


def test_9_only_an_army_activates_the_nation_that_it_enters():
    game = place(war(at_war="sauron"), "fangorn", "sauron-regular")
    act(game, SHADOW, "character", "move-minions", "region:morannon", "region:eastemnet", "done")
    assert "rohan" not in game.active
    act(game, SHADOW, "army", "move", "region:fangorn", "region:eastemnet", "done")
    assert ("rohan" in game.active, game.steps["rohan"]) == (True, 3)


def test_10_some_extra_attacks_come_after_losses():
    game = give(
        place(place(field(), "moria", "sauron-elite"), "hollin", "2 north-regular"), "olog-hai"
    )
    fight(game, SHADOW, "moria", "hollin", "card:olog-hai", dice=[2, 5, 2])
    assert not events(game, "card-roll"), "its only Elite was reduced before it could strike"


def test_11_an_army_may_enter_an_empty_enemy_settlement_but_not_retreat_into_one():
    game = place(place(field(), "hollin", "2 elves-elite"), "north-dunland", "isengard-regular")
    moved = act(game.copy(), FREE, "army-muster", "move", "region:hollin", "region:moria")
    assert moved.points(FREE) == 2
    fight(game, SHADOW, "north-dunland", "hollin", "option:press", dice=[1, 1, 1])
    assert {"region:trollshaws", "region:moria"} & offered(game) == {"region:trollshaws"}


def test_12_two_three_or_four_can_play():
    assert [len(war(it).seats) for it in (2, 3, 4)] == [2, 3, 4]
    assert hornburg.new_game("war-of-the-ring").seats == (FREE, SHADOW)
    with pytest.raises(hornburg.HornburgError):
        war(5)
