"""Set-up, the phases, dice, politics, mustering and winning."""

import hornburg
from hornburg.games.war_of_the_ring.content.dice import FACES
from hornburg.games.war_of_the_ring.content.figures import NAZGUL
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDES
from hornburg.games.war_of_the_ring.content.regions import ADJACENT, REGIONS, STRONGHOLDS
from hornburg.games.war_of_the_ring.rules.decks.free_strategy import SPIRIT
from hornburg.games.war_of_the_ring.rules.state import HOME, POINTS_TO_WIN
from hornburg.games.war_of_the_ring.rules.turn import begin_turn, end_turn, hunt_phase, next_go
from tests.games.war_of_the_ring.position import (
    act,
    asked,
    at,
    exhaust,
    field,
    force,
    give,
    go,
    is_over,
    menu,
    move_on,
    only,
    place,
    refusal,
    ring,
    turn_to,
    war,
)
from tests.support import offered, stage


def new(seed=7):
    return hornburg.new_game("war-of-the-ring", seed=seed)


def test_set_up():
    game = new()
    assert len(REGIONS) == 105
    assert sum(map(len, ADJACENT.values())) == 2 * 232
    assert at(game, "minas-tirith") == force("3 gondor-regular gondor-elite gondor-leader")
    assert (game.reinforcements["sauron-regular"], game.reinforcements[NAZGUL]) == (8, 4)
    assert game.active == ("elves", "isengard", "sauron", "southrons")
    assert (len(game.pool), game.rings) == (16, {FREE: 3, SHADOW: 0})


def test_a_seed_gives_the_same_deal_everywhere():
    assert new().hands == {
        "free-peoples": ("ents-huorns", "faramirs-rangers"),
        "shadow": ("cruel-weather", "monsters-roused"),
    }


def test_each_turn_draws_one_of_each_deck_and_discards_to_six():
    game = give(war(), "athelas", "eomer", "red-arrow", "elven-rope", "bilbos-song")
    game.discards[SHADOW], game.decks["shadow-strategy"] = game.decks["shadow-strategy"], ()
    stage(game, begin_turn())
    assert (asked(game), game.asks_secret, len(game.hands[SHADOW])) == ("card.discard", True, 1)
    game.choose("card:eomer")
    assert (len(game.hands[FREE]), asked(game)) == (6, "action.fellowship")


def test_hunt_allocation_runs_from_a_forced_one_to_the_number_of_companions():
    assert [it[1] for it in stage(war(), hunt_phase(0)).answers()] == list(range(8))
    assert [it[1] for it in stage(only(war()), hunt_phase(0)).answers()] == [0, 1]
    game = go(stage(move_on(war(), eyes=0), begin_turn()), "done")
    assert (game.answers()[0], game.box[FREE]) == (("number", 1), 0)


def test_rolled_eyes_join_the_box_and_the_free_peoples_go_first():
    game = go(
        stage(war(), hunt_phase(0)), "number:2", dice=["will"] * 4 + ["eye"] * 2 + ["army"] * 3
    )
    assert (game.box[SHADOW], game.dice[SHADOW], game.to_act) == (4, ("army",) * 3, FREE)


def test_passing_needs_fewer_dice_and_the_side_with_dice_left_plays_on():
    game = war()
    game.dice = {FREE: ("event",), SHADOW: ("army", "army")}
    go(stage(game, next_go(FREE)), "pass", "die:army", "action:skip")
    assert "fewer unused dice" in refusal(game, "pass")
    game.dice[SHADOW] = ("army", "army")
    go(game, "die:event", "action:skip", "die:army", "action:skip")
    assert game.to_act == SHADOW


def test_what_each_die_offers():
    game = give(war(at_war="gondor sauron"), "eomer", "grond")
    assert menu(game, FREE, "character") == {"move-fellowship", "separate", "move", "skip"}
    assert menu(game, FREE, "muster") == {"recruit", "diplomacy", "play", "skip"}
    assert menu(game, FREE, "event") == {"draw", "play", "skip"}
    assert menu(game, SHADOW, "character") == {"move", "move-minions", "play", "skip"}
    assert menu(game, SHADOW, "army") == {"move", "skip"}
    every = set().union(*(menu(game, FREE, it) for it in FACES[FREE] if it != "will"))
    assert menu(game, FREE, "will") == every


def test_a_die_menu_never_says_which_cards_are_playable():
    playable_hand, stuck = give(war(), "shelobs-lair"), give(war(), "grond")
    for game in (playable_hand, stuck):
        turn_to(game, SHADOW, "character").choose("die:character")
    assert not stuck.asks_secret
    assert stuck.view(None) == playable_hand.view(None)
    stuck.choose("action:play")
    assert (stuck.asks_secret, offered(stuck)) == (True, {"done"})
    assert "The Witch-king is with a besieging army" in refusal(stuck, "card:grond")


def test_a_card_takes_its_own_die():
    game = act(give(war(), "eomer", SPIRIT), FREE, "muster", "play")
    assert offered(game) == {"card:eomer", "done"}
    assert "an Army or Event die" in refusal(game, f"card:{SPIRIT}")


def test_an_elven_ring_changes_one_die_a_turn_and_passes_on():
    game = go(turn_to(war(), FREE, "muster"), "ring:muster")
    assert offered(game) == {"die:character", "die:army-muster", "die:event"}
    go(game, "die:character")
    assert (game.to_act, offered(game)) == (FREE, {"die:character", "die:event"})
    assert game.rings == {FREE: 2, SHADOW: 1}
    go(turn_to(game, SHADOW, "army"), "ring:army", "die:eye")
    assert (game.box[SHADOW], game.dice[SHADOW], game.rings[SHADOW]) == (1, ("event",), 0)


def test_a_passive_nation_stops_one_step_short_of_war():
    game = act(war(), FREE, "muster", "diplomacy", "nation:gondor")
    assert "passive" in refusal(act(game, FREE, "muster", "diplomacy"), "nation:gondor")


def test_a_muster_is_one_elite_or_two_others_in_different_settlements():
    game = act(war(at_war="gondor rohan"), FREE, "muster", "recruit")
    assert is_over(go(game.copy(), "recruit:gondor-elite:lamedon"))
    assert "At War" in refusal(game, "recruit:north-regular:dale")
    assert "needs a unit" in refusal(game, "recruit:gondor-leader:lamedon")
    go(game, "recruit:gondor-leader:pelargir")
    assert "different" in refusal(game, "recruit:gondor-regular:pelargir")
    assert "whole action" in refusal(game, "recruit:rohan-elite:folde")
    assert at(go(game, "recruit:rohan-regular:folde"), "folde") == ("rohan-regular",)


def test_nobody_musters_under_siege_in_a_captured_settlement_or_without_figures():
    game = place(place(war(at_war="sauron"), "moria", "elves-elite"), "angmar", "north-regular")
    exhaust(game, "sauron-elite")
    act(game, SHADOW, "muster", "recruit")
    assert "besieged" in refusal(game, "recruit:sauron-regular:moria")
    assert "captured" in refusal(game, "recruit:sauron-regular:angmar")
    assert "reinforcements" in refusal(game, "recruit:sauron-elite:nurn")
    assert "Strongholds" in refusal(game, "recruit:nazgul:nurn")


def conquests(side):
    strongholds = [it for it in STRONGHOLDS if HOME[it] != side]
    return dict.fromkeys(strongholds[: POINTS_TO_WIN[side] // 2], side)


def test_military_victory_waits_for_the_end_of_the_turn_and_the_shadow_wins_a_tie():
    for sides, winner in (((FREE,), FREE), ((SHADOW,), SHADOW), (SIDES, SHADOW)):
        game = field()
        for side in sides:
            game.captured |= conquests(side)
        assert act(game, FREE, "event", "skip").result is None
        result = stage(game, end_turn()).result
        assert (result.winners, result.reason) == ((winner,), f"{winner}-conquest")


def test_idling_in_mordor_corrupts_and_comes_before_a_military_victory():
    game = ring(field(), mordor=1, corruption=11)
    game.captured = conquests(FREE)
    assert stage(game, end_turn()).result.reason == "corruption"
    game = act(ring(war(), mordor=1, hidden=False), FREE, "character", "hide")
    assert stage(game, end_turn()).fellowship.corruption == 0
