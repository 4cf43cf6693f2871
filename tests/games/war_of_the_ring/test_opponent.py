"""Positions in which a seasoned player sees at once what to do, or what not to."""

import random
from collections import Counter

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.cards import CARDS
from hornburg.games.war_of_the_ring.content.figures import (
    GIMLI,
    GREY,
    LEGOLAS,
    SARUMAN,
    STRIDER,
    WHITE,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDE_OF, SIDES
from hornburg.games.war_of_the_ring.opponent import mordor_odds, weigh
from hornburg.games.war_of_the_ring.opponent.analysis import JUDGES, NOTHING, Analysis
from hornburg.games.war_of_the_ring.opponent.appraisals import APPRAISALS
from hornburg.games.war_of_the_ring.opponent.attacking import judge_attack
from hornburg.games.war_of_the_ring.opponent.event_cards import judge_event
from hornburg.games.war_of_the_ring.opponent.marching import (
    _worth_of_going,
    best_moves,
    judge_path,
)
from hornburg.games.war_of_the_ring.opponent.nazgul import flights
from hornburg.games.war_of_the_ring.opponent.style import STYLES, strong, style_of
from hornburg.games.war_of_the_ring.rules.battle import CORSAIRS
from hornburg.games.war_of_the_ring.rules.board import take
from hornburg.games.war_of_the_ring.rules.characters import MINIONS_MOVE
from hornburg.games.war_of_the_ring.rules.decks.shadow_strategy import VALINOR
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.movement import STEP
from hornburg.games.war_of_the_ring.rules.turn import fellowship_phase, hunt_phase
from hornburg.kernel.steps import QUESTIONS
from tests.games.war_of_the_ring.position import (
    act,
    asked,
    at,
    declare_attack,
    field,
    fight,
    give,
    is_over,
    kill,
    lay,
    move_on,
    only,
    place,
    ring,
    turn_to,
    war,
)
from tests.support import events, stage

both_levels = pytest.mark.parametrize("level", ["normal", "strong"])


def decide(game, level="strong"):
    return hornburg.opponent(level, seed=3).pick(game)


def analyse(game, level="strong"):
    return Analysis(game, STYLES.get(level) or strong(game.to_act, {}), 0)


def one_action(game, seat, face, level="strong"):
    """The computer spends this die, and answers for both sides until the action is over."""
    turn_to(game, seat, face).choose(f"die:{face}")
    game.log.clear()
    choices = []
    while game.result is None and not is_over(game):
        choices.append(decide(game, level))
        game.choose(choices[-1])
    return choices


def test_every_question_and_every_card_is_judged():
    assert set(JUDGES) == {it for it in QUESTIONS if it.startswith("wotr.")}
    assert set(APPRAISALS) == set(CARDS)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_answer_of_a_random_game_has_a_reason(players):
    game = hornburg.new_game("war-of-the-ring", seed=players, options={"players": players})
    dice, seen = random.Random(players), Counter()
    while game.result is None and game.turn < 25:
        choice = dice.choice(game.choices()).id
        seen[game.asking[0]] += 1
        if seen[game.asking[0]] % 8 == 1:
            analysis = Analysis(game.copy(), style_of("strong", SIDE_OF[game.to_act], 1), 1)
            why = weigh(analysis, game.validate(choice))[1] or NOTHING[1]
            assert (why[0].isupper(), why[-1], ". " in why) == (True, ".", False), why
        game.choose(choice)


@both_levels
def test_the_shadow_opens_by_bringing_in_saruman(level):
    game = war()
    assert one_action(game, SHADOW, "muster", level) == ["action:diplomacy", "nation:isengard"]
    assert one_action(game, SHADOW, "muster", level) == ["action:enter:saruman"]


@both_levels
def test_it_does_not_declare_for_nothing(level):
    assert decide(stage(war(), fellowship_phase(), hunt_phase(0)), level) == "done"


@both_levels
def test_it_declares_at_the_gate_and_enters_mordor(level):
    game = stage(ring(war(), "parth-celebrant", progress=5), fellowship_phase(), hunt_phase(0))
    while game.to_act == FREE:
        game.choose(decide(game, level))
    assert game.fellowship.mordor == 0


@both_levels
def test_it_wastes_no_move_once_mordor_is_in_reach(level):
    game = ring(war(), "dagorlad", progress=1)
    assert one_action(game, FREE, "character", level)[0] != "action:move-fellowship"


def test_it_rests_in_lorien_when_corrupted():
    game = stage(
        ring(only(war(), GIMLI, LEGOLAS), "hollin", progress=3, corruption=4),
        fellowship_phase(),
        hunt_phase(0),
    )
    game.choose(decide(game))
    assert decide(game) == "route:lorien"


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_it_gives_up_a_companion_before_the_game(level):
    game = move_on(ring(only(war(), GIMLI), mordor=2, corruption=10), dice=["3"])
    assert decide(game, level) == "option:guide"


def test_it_spends_a_ring_rather_than_idle_in_mordor():
    game = turn_to(ring(war(), mordor=3, corruption=6), FREE, "muster")
    game.choose(decide(game))
    assert decide(game) == "die:character"


@both_levels
def test_an_attack_on_a_stronghold_goes_on_to_lay_the_siege(level):
    game = place(
        place(field(), "dale", "6 sauron-regular sauron-elite 2 nazgul"),
        "woodland-realm",
        "2 elves-elite",
    )
    place(game, "erebor", "2 dwarves-elite 2 dwarves-regular")
    fight(game, SHADOW, "dale", "woodland-realm", "option:withdraw")
    while not is_over(game):
        game.choose(decide(game, level))
    assert game.units(SHADOW, "woodland-realm") >= 5


@both_levels
def test_it_makes_no_hopeless_attack(level):
    game = place(
        place(field(), "lorien", "4 elves-elite elves-leader"), "lorien", "3 sauron-regular"
    )
    assert "action:attack" not in one_action(game, SHADOW, "army", level)


@both_levels
def test_corsairs_sail_together_and_to_a_prize(level):
    game = place(place(field(), "umbar", "8 southrons-regular"), "dol-amroth", "2 gondor-regular")
    one_action(give(game, CORSAIRS), SHADOW, "event", level)
    guard = int(level == "strong")
    assert (game.units(SHADOW, "umbar"), game.units(SHADOW, "dol-amroth")) == (guard, 8 - guard)
    game.captured = dict.fromkeys(("pelargir", "dol-amroth"), SHADOW)
    assert judge_event(analyse(turn_to(game, SHADOW), level), CORSAIRS)[0] <= 0


@both_levels
def test_it_musters_in_the_stronghold_that_is_threatened(level):
    game = place(war(at_war="elves sauron"), "dimrill-dale", "8 sauron-regular")
    assert "recruit:elves-elite:lorien" in one_action(game, FREE, "muster", level)


@both_levels
def test_it_retakes_a_city_to_stave_off_defeat(level):
    game = place(place(field(), "lamedon", "gondor-regular"), "osgiliath", "9 sauron-regular")
    lost = ("pelargir", "dale", "lorien", "erebor", "helms-deep", "woodland-realm")
    game.captured = dict.fromkeys(lost, SHADOW)
    one_action(game, FREE, "will", level)
    assert game.points(SHADOW) == 9


@both_levels
def test_the_shadow_turns_back_to_stave_off_defeat(level):
    game = place(place(field(), "dimrill-dale", "8 sauron-regular"), "lorien", "elves-regular")
    game.captured = dict.fromkeys(("moria", "orthanc"), FREE)
    one_action(game, SHADOW, "army", level)
    assert game.points(FREE) == 2


def test_it_does_not_throw_an_elite_at_a_city_that_it_cannot_keep():
    game = place(
        place(field(), "woodland-realm", "3 elves-elite"), "old-forest-road", "9 sauron-regular"
    )
    game.captured["dale"] = SHADOW
    one_action(game, FREE, "army-muster")
    assert game.units(FREE, "woodland-realm") >= 3


def test_the_shadow_guards_a_stronghold_that_an_army_approaches():
    game = place(place(field(), "dimrill-dale", "3 elves-elite"), "nurn", "5 sauron-regular")
    game.captured["orthanc"] = FREE
    one_action(game, SHADOW, "muster")
    assert game.units(SHADOW, "moria")


def test_saruman_is_not_left_alone_with_a_companion_in_fangorn():
    game = place(war(at_war="isengard"), "orthanc", SARUMAN)
    fight(place(game, "fangorn", WHITE), SHADOW, "orthanc", "fords-of-isen", dice=[6] * 5 + [1] * 3)
    while not is_over(game):
        game.choose(decide(game))
    assert tally(at(game, "orthanc")).strength >= 2


def test_nazgul_fly_to_the_siege_and_then_stay_there():
    game = place(place(war(at_war="all"), "lorien", "8 southrons-regular"), "moria", WITCH_KING)
    ring(game, mordor=0)
    analysis_now = analyse(turn_to(game, SHADOW))
    assert [it[3] for it in flights(analysis_now, MINIONS_MOVE)].count("lorien") >= 2
    act(game, SHADOW, "character", "move-minions")
    while not is_over(game):
        game.choose(decide(game))
    assert not flights(analyse(turn_to(game, SHADOW)), MINIONS_MOVE)


@pytest.mark.parametrize("seat", SIDES)
def test_armies_do_not_shuffle_to_and_fro(seat):
    game = place(war(at_war="all"), "eastemnet", "6 sauron-regular")
    moves = []
    for _ in range(12):
        act(game, seat, "army-muster", "move")
        while not is_over(game):
            if asked(game) == "region.army" and best_moves(analyse(game), STEP, "", 1)[0] <= 0:
                break
            game.log.clear()
            game.choose(decide(game))
            moves += [it[1:3] for it in events(game, "moved")]
    assert len(moves) > 2
    assert not [it for it in moves if it[::-1] in moves]


def test_strider_rides_for_his_crown_and_takes_it():
    game = place(war(), "fangorn", STRIDER)
    one_action(game, FREE, "will")
    assert one_action(game, FREE, "will") == ["action:enter:aragorn"]


def test_it_plays_a_strong_combat_card_at_a_siege_and_keeps_a_better_event():
    game = place(place(field(), "lorien", "3 elves-elite"), "lorien", "9 sauron-regular 4 nazgul")
    declare_attack(give(game, VALINOR, "shelobs-lair", "cruel-weather"), SHADOW, "lorien")
    game.choose("region:lorien")
    game.choose("all")
    assert decide(game) == f"card:{VALINOR}"


def test_easy_makes_a_beginners_mistakes():
    game = move_on(ring(war(), "hollin"), dice=[6, "3"])
    assert (decide(game, "easy"), decide(game)) == ("option:corruption", "option:guide")
    assert decide(stage(war(), hunt_phase(0)), "easy") != decide(stage(war(), hunt_phase(0)))


@pytest.mark.parametrize("players", [2, 4])
def test_a_whole_game_wastes_few_dice(players):
    game = hornburg.new_game("war-of-the-ring", seed=11, options={"players": players})
    computer, actions = hornburg.opponent("normal", 1), Counter()
    while game.result is None:
        choice = computer.pick(game)
        if asked(game) in ("action.die", "card.event"):
            actions[choice] += 1
        game.choose(choice)
    assert 6 <= game.turn <= 16
    assert actions["action:skip"] + actions["done"] <= 4


def test_with_time_to_spare_the_fellowship_waits_out_a_full_hunt_box():
    hurried, leisured = ring(war(), "hollin"), ring(war(), "hollin")
    leisured.turn = 8
    for game in (hurried, leisured):
        game.box[SHADOW] = 5
    assert one_action(hurried, FREE, "character")[0] == "action:move-fellowship"
    assert one_action(leisured, FREE, "character")[0] != "action:move-fellowship"


def thinking(game, seat, *faces, level="strong"):
    return analyse(turn_to(game, seat, *faces), level)


def near_defeat(game):
    """The Shadow has 8 points, and is about to storm a Stronghold for two more."""
    game.captured = dict.fromkeys(("lorien", "erebor", "helms-deep", "dol-amroth"), SHADOW)
    game.dice[SHADOW] = ("army", "army", "army", "character")
    return place(place(game, "rivendell", "elves-regular"), "rivendell", "9 sauron-regular")


@both_levels
def test_it_takes_a_last_step_that_no_tile_could_make_fatal(level):
    game = place(ring(only(field()), mordor=4, corruption=5, tried=True), "lorien", "elves-regular")
    place(game, "dimrill-dale", "9 sauron-regular").box = {FREE: 1, SHADOW: 3}
    assert decide(act_with(game, FREE, "will"), level) == "action:move-fellowship"


def act_with(game, seat, face):
    turn_to(game, seat, face).choose(f"die:{face}")
    return game


def test_it_risks_a_full_hunt_box_in_mordor_only_when_the_war_is_all_but_lost():
    calm, pressed = war(), near_defeat(field())
    for game in (calm, pressed):
        ring(only(game, GIMLI), mordor=4, corruption=8, tried=True).box = {FREE: 1, SHADOW: 5}
    assert decide(act_with(calm, FREE, "character")) != "action:move-fellowship"
    assert decide(act_with(pressed, FREE, "character")) == "action:move-fellowship"


def test_it_does_not_lose_the_race_with_elven_rings_unspent():
    game = ring(only(near_defeat(field()), GIMLI), mordor=2, corruption=3, tried=True)
    place(place(game, "minas-tirith", "gondor-regular"), "osgiliath", "9 southrons-regular")
    game.box, game.captured["dale"] = {FREE: 1, SHADOW: 3}, game.captured.pop("erebor")
    game.choose(decide(turn_to(game, FREE, "muster")))
    assert (asked(game), decide(game)) == ("die.ring", "die:character")


def test_the_phial_goes_into_the_pool_before_the_first_step_in_mordor():
    game = give(ring(only(war(), GIMLI), mordor=0, corruption=5), "phial-of-galadriel")
    game.box[SHADOW] = 2
    assert decide(turn_to(game, FREE, "character")) == "die:event"


def test_the_shadow_plays_its_tile_before_it_marches_once_the_ring_is_in_mordor():
    game = give(ring(only(war(at_war="all"), GIMLI), mordor=2, corruption=4), "shelobs-lair")
    game.dice[FREE] = ("character", "character")
    assert decide(turn_to(game, SHADOW, "army")) == "die:event"


def test_mithril_is_not_spent_on_a_tile_that_wins():
    game = lay(ring(only(war()), mordor=4, corruption=5), "mithril-coat-and-sting")
    assert decide(move_on(game, dice=["3"])) == "option:no"


def test_the_last_will_waits_for_gandalf_when_saruman_is_about_to_come():
    game = kill(war(at_war="isengard"), GREY)
    game.dice[SHADOW] = ("muster", "army")
    assert decide(turn_to(game, FREE, "will")) != "die:will"
    game.dice[SHADOW] = ("army", "army")
    assert decide(turn_to(game, FREE, "will")) == "die:will"


def test_a_third_elven_ring_buys_a_second_step():
    game = ring(war(), "fords-of-bruinen", progress=1)
    game.box = {FREE: 1, SHADOW: 1}
    assert decide(turn_to(game, FREE)) == "ring:event"
    game.rings[FREE] = 2
    assert decide(turn_to(game, FREE)) == "die:event"


def test_a_ring_is_spent_rather_than_fall_one_step_short_of_mordor():
    game = ring(war(at_war="all"), "noman-lands", progress=1)
    game.captured = dict.fromkeys(("lorien", "erebor", "helms-deep", "dale"), SHADOW)
    for site in game.captured:
        take(game, FREE, site, at(game, site))
    game.box, game.rings[FREE] = {FREE: 1, SHADOW: 3}, 2
    assert decide(turn_to(game, FREE, "muster")).startswith("ring:")


def test_strider_does_not_leave_for_a_crown_at_the_gates_of_mordor():
    game = give(ring(kill(war(), GREY), "dead-marshes", progress=2), "we-prove-the-swifter")
    one_action(game, FREE, "event")
    assert STRIDER in game.fellowship.companions


@both_levels
def test_a_full_army_with_reserves_behind_it_storms_a_strong_garrison(level):
    game = place(field(), "erebor", "2 dwarves-regular 3 dwarves-elite 3 dwarves-leader")
    place(
        place(game, "erebor", "9 sauron-regular sauron-elite 4 nazgul"), "dale", "9 sauron-regular"
    )
    game.captured |= dict.fromkeys(("lorien", "helms-deep", "dol-amroth", "edoras"), SHADOW)
    assert judge_attack(thinking(game, SHADOW, level=level), "erebor", "erebor")[0] > 0


def test_besiegers_wait_for_troops_who_are_one_move_away():
    game = place(war(at_war="all"), "lorien", "5 sauron-regular 3 nazgul")
    place(game, "dimrill-dale", "5 southrons-regular")
    assert one_action(game, SHADOW, "army")[0] == "action:move"
    assert game.units(SHADOW, "lorien") >= 9


def test_an_army_at_the_gates_does_not_set_off_across_the_map():
    game = war(at_war="sauron isengard gondor")
    place(game, "lamedon", "8 sauron-regular sauron-elite 4 nazgul")
    place(game, "dol-amroth", "2 gondor-elite").captured |= {"pelargir": SHADOW, "edoras": SHADOW}
    assert thinking(game, SHADOW).objective("lamedon").region == "dol-amroth"


def test_units_do_not_trickle_towards_the_front_one_by_one():
    analysis_now, path = thinking(war(at_war="sauron"), SHADOW), ("eastern-mirkwood",)
    army = analysis_now.own("dol-guldur")
    assert _worth_of_going(analysis_now, "dol-guldur", path, army) > 0
    assert _worth_of_going(analysis_now, "dol-guldur", path, ("sauron-regular",)) <= 0


def test_orthanc_is_manned_before_gandalf_can_return_to_rouse_the_ents():
    game = war(at_war="isengard sauron southrons")
    take(game, SHADOW, "orthanc", at(game, "orthanc"))
    one_action(place(kill(game, GREY), "orthanc", SARUMAN), SHADOW, "muster")
    assert tally(at(game, "orthanc")).strength >= 2


def test_the_black_captain_flies_to_the_army_that_is_to_attack():
    game = place(field(), "helms-deep", "4 rohan-regular rohan-elite")
    place(place(game, "erebor", "2 dwarves-elite"), "dale", "8 sauron-regular 2 nazgul")
    place(game, "westemnet", f"6 sauron-regular 4 isengard-elite {WITCH_KING}")
    game.captured |= dict.fromkeys(("lorien", "dol-amroth", "woodland-realm"), SHADOW)
    one_action(give(game, "black-captain-commands"), SHADOW, "event")
    assert game.sieges == (game.where(WITCH_KING),)


def test_deadly_strife_is_saved_for_a_siege():
    game = place(
        place(field(), "fords-of-isen", "2 rohan-regular"), "orthanc", "5 isengard-regular"
    )
    declare_attack(give(game, VALINOR), SHADOW, "orthanc")
    game.choose("region:fords-of-isen")
    game.choose("all")
    assert decide(game) == "done"


@both_levels
def test_the_shadow_sees_that_one_die_could_take_two_empty_strongholds(level):
    game = place(place(field(), "fords-of-isen", "3 rohan-regular"), "nurn", "5 sauron-regular")
    place(place(game, "western-brown-lands", "2 elves-elite"), "orthanc", SARUMAN)
    one_action(game, SHADOW, "muster", level)
    assert game.units(SHADOW, "orthanc") or game.units(SHADOW, "dol-guldur")


def test_no_dice_are_wasted_on_hunting_a_fellowship_that_stays_put():
    game = place(ring(war(), "hollin", corruption=6), "orthanc", f"{SARUMAN} {WITCH_KING}")
    game.turn = 2
    assert decide(stage(game.copy(), hunt_phase(1))) not in ("number:0", "number:1")
    assert decide(stage(game.copy(), hunt_phase(0))) == "number:1"
    game.turn = 8
    assert decide(stage(game, hunt_phase(0))) == "number:0"


def test_a_hint_gives_the_purpose_of_a_march_through_a_town():
    game = place(
        place(field(), "pelargir", "8 southrons-regular"), "minas-tirith", "5 gondor-elite"
    )
    why = judge_path(thinking(game, SHADOW), "pelargir", ("lamedon",), "")[1]
    assert why == "It brings the army in Pelargir nearer Dol Amroth."


def test_the_odds_of_a_last_step_are_the_share_of_the_tiles_that_it_can_bear():
    way = mordor_odds.Ascent(("1", "2", "3", "eye"), (0,) * mordor_odds.HORIZON, 4)
    climb = mordor_odds.Climb(1, 9, (), True, 1, 0, 4, True, 0)
    # Gollum takes one off the 3. Nothing helps against an Eye worth 4.
    assert way.chance(climb) == 0.75
    assert way.chance(climb._replace(companions=(GIMLI,))) == 1
    assert way.chance(climb._replace(hidden=False)) == 0
