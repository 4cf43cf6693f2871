"""Strong against the plans that people try on it, and its reading of who is winning."""

import pytest

import hornburg
from hornburg.games.war_of_the_ring.content.figures import (
    ARAGORN,
    GREY,
    SARUMAN,
    STRIDER,
    WITCH_KING,
)
from hornburg.games.war_of_the_ring.content.nations import FREE, SHADOW, SIDES
from hornburg.games.war_of_the_ring.opponent.event_cards import judge_event
from hornburg.games.war_of_the_ring.opponent.features import Features
from hornburg.games.war_of_the_ring.opponent.outlook import TO_MORDOR
from hornburg.games.war_of_the_ring.opponent.raids import raids_in
from hornburg.games.war_of_the_ring.opponent.style import style_of
from hornburg.games.war_of_the_ring.rules.board import take
from hornburg.games.war_of_the_ring.rules.forces import tally
from hornburg.games.war_of_the_ring.rules.turn import end_turn, next_go
from hornburg.opponents.evaluator import evaluator_of
from tests.games.war_of_the_ring.position import (
    at,
    field,
    fight,
    is_over,
    kill,
    only,
    place,
    ring,
    turn_to,
    war,
)
from tests.games.war_of_the_ring.test_opponent import analyse, decide, near_defeat, one_action
from tests.support import stage
from tools.league.players import choose_for


def emptied(game, *regions):
    for region in regions:
        take(game, SHADOW, region, at(game, region))
    return game


def spent(game, side, *faces, player="strong", seed=3):
    """The actions on which these dice go, while the enemy has none."""
    game.dice = {FREE: (), SHADOW: (), side: faces}
    stage(game, next_go(side), end_turn())
    turn, actions = game.turn, []
    while game.turn == turn and game.result is None:
        choice = choose_for(player, seed, game)
        if game.asking[0] == "wotr.action.die":
            actions.append(choice.removeprefix("action:"))
        game.choose(choice)
    return actions


def test_it_leaves_a_guard_in_orthanc_when_it_advances_on_the_first_turn():
    game = fight(war(at_war="isengard"), SHADOW, "orthanc", "fords-of-isen", dice=[6] * 5 + [1] * 3)
    while not is_over(game):
        game.choose(decide(game))
    assert game.units(SHADOW, "orthanc") >= 1
    assert game.units(SHADOW, "fords-of-isen") >= 2


@pytest.mark.parametrize("seed", [11, 12])
def test_no_stronghold_near_an_army_is_left_empty_in_the_opening(seed):
    game = hornburg.new_game("war-of-the-ring", seed=seed)
    manned = {"orthanc", "moria", "mount-gundabad"}
    while game.turn < 4:
        game.choose(decide(game, "strong" if game.to_act == SHADOW else "normal"))
        if SARUMAN in game.gone:
            # The Ents have destroyed the guard.
            manned.discard("orthanc")
        if game.asking[0] == "wotr.die.spend":
            assert all(game.units(SHADOW, it) for it in manned)


def test_the_free_peoples_march_on_an_empty_orthanc():
    game = place(emptied(war(at_war="rohan isengard"), "orthanc"), "orthanc", SARUMAN)
    one_action(game, FREE, "army-muster")
    assert game.holder("orthanc") == FREE


def test_a_conquest_is_reckoned_dearer_for_a_garrison_and_for_a_nation_at_peace():
    def dice(at_war, *empty):
        return raids_in(emptied(war(at_war=at_war), *empty)).dice

    both = ("moria", "orthanc")
    assert dice("elves rohan", *both) < dice("elves rohan", "moria") < dice("elves rohan")
    assert dice("elves rohan", *both) < dice("rohan", *both)
    assert dice("elves rohan", *both) <= 30


def test_the_shadow_sets_out_to_relieve_a_besieged_stronghold():
    game = place(place(field(), "moria", "2 sauron-regular"), "moria", "2 elves-elite")
    place(game, "south-anduin-vale", "7 sauron-regular").captured["orthanc"] = FREE
    place(game, "lorien", "4 elves-elite")
    one_action(game, SHADOW, "army")
    assert game.units(SHADOW, "dimrill-dale") >= 6


def test_nazgul_are_flown_in_before_an_assault():
    game = place(war(at_war="sauron"), "lorien", "7 sauron-regular sauron-elite")
    assert spent(game, SHADOW, "army", "character")[0] == "move-minions"
    assert tally(game.force(SHADOW, "lorien")).nazgul >= 3


def test_saruman_waits_until_gandalf_has_no_will_to_return_with():
    def first_die(*free_dice):
        game = kill(war(at_war="isengard"), GREY)
        game.dice[FREE] = free_dice
        return decide(turn_to(game, SHADOW, "muster", "army", "army"))

    assert first_die("will") != "die:muster"
    assert first_die("character") == "die:muster"


def test_strider_leaves_for_his_crown_only_when_he_can_reach_it():
    early = only(war(), STRIDER, GREY)
    one_action(early, FREE, "will")
    assert STRIDER in early.fellowship.companions
    near = ring(war(), "dimrill-dale", progress=1)
    near.box = {FREE: 2, SHADOW: 3}
    spent(near, FREE, "character", "will", player="crown")
    assert ARAGORN in near.entered


def test_strong_crowns_aragorn_in_some_games_when_a_step_would_be_dear():
    crowned = []
    for seed in range(8):
        game = ring(war(), "dimrill-dale", progress=1)
        game.box = {FREE: 2, SHADOW: 3}
        spent(game, FREE, "character", "will", seed=seed)
        crowned.append(ARAGORN in game.entered)
    assert any(crowned)


def test_strong_takes_the_two_strongholds_that_win_the_game():
    game = place(place(field(), "hollin", "3 elves-elite"), "west-harondor", "3 gondor-regular")
    spent(game, FREE, "army-muster")
    assert game.result.reason == "free-peoples-conquest"


def test_action_tokens_in_hand_count_towards_the_chance_of_winning():
    def chance(**options):
        game = hornburg.new_game("war-of-the-ring", seed=1, options=options)
        return hornburg.win_chance(game, FREE)

    assert chance(shadow_tokens=4) < chance() < chance(action_tokens=2) < chance(action_tokens=4)


@pytest.mark.parametrize("side", SIDES)
def test_strong_has_another_leaning_in_another_game(side):
    assert len({style_of("strong", side, seed) for seed in range(30)}) >= 4


@pytest.mark.parametrize(
    "style", ["rush", "fast-ring", "crown", "north", "gondor", "hunt", "look-ahead"]
)
def test_a_sparring_style_plays_its_own_way(style):
    game, differences = hornburg.new_game("war-of-the-ring", seed=2), 0
    while not (differences or game.result):
        choice = choose_for(style, 0, game)
        differences += choice != choose_for("strong", 0, game)
        game.choose(choice)
    assert differences


def chance(game, seat=FREE):
    return hornburg.win_chance(turn_to(game, FREE), seat)


def test_the_weights_are_for_todays_features():
    learned = evaluator_of("hornburg.games.war_of_the_ring.opponent")
    assert tuple(learned.features) == Features._fields


def test_the_chance_of_winning_follows_the_ring_and_the_war():
    assert 0.35 < chance(war()) < 0.65
    assert chance(ring(war(), "hollin", corruption=7)) < chance(ring(war(), "hollin")) - 0.2
    assert chance(ring(war(), mordor=4, corruption=2)) > 0.9
    assert chance(ring(only(war()), mordor=0, corruption=10)) < 0.2
    assert chance(near_defeat(field())) < 0.15
    assert chance(near_defeat(field()), SHADOW) > 0.85


def test_entering_mordor_is_no_leap_in_the_chance():
    at_the_gate, within = ring(war(), "morannon", corruption=6), ring(war(), mordor=0, corruption=6)
    assert chance(at_the_gate) == pytest.approx(chance(within), abs=0.12)


def test_cruel_weather_is_kept_for_the_gate_of_mordor():
    def worth(progress, *free_dice):
        game = ring(war(), "eastemnet", progress=progress)
        game.dice[FREE] = free_dice
        return judge_event(analyse(turn_to(game, SHADOW, "character")), "cruel-weather")[0]

    gate = TO_MORDOR["eastemnet"]
    assert worth(gate, "muster") > 500 > 100 > max(worth(gate, "will"), worth(gate - 2, "muster"))


def test_grond_is_not_rolled_out_where_three_rounds_could_kill_the_witch_king():
    game = place(field(), "woodland-realm", "elves-regular elves-elite elves-leader")
    place(game, "woodland-realm", f"3 sauron-regular {WITCH_KING}")
    assert judge_event(analyse(turn_to(game, SHADOW)), "grond")[0] < 50
    place(game, "woodland-realm", "5 sauron-regular 2 nazgul")
    assert judge_event(analyse(turn_to(game, SHADOW)), "grond")[0] > 200
