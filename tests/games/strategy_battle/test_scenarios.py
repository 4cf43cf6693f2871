"""The forces, special rules and objectives of the seven scenarios in the open field."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.rules import check, queries
from hornburg.games.strategy_battle.rules.core.geometry import gap
from hornburg.games.strategy_battle.rules.core.state import BOUND, LEFT, PRONE, WAITING
from hornburg.games.strategy_battle.rules.core.traits import TRAITS
from hornburg.games.strategy_battle.rules.move import activation
from hornburg.games.strategy_battle.rules.scenarios.the_fords_of_isen import RELIEF
from hornburg.games.strategy_battle.rules.setup import deployment
from hornburg.games.strategy_battle.rules.turn import turns
from tests.games.strategy_battle.kit import (
    MAN,
    NARRATIVE,
    ORC,
    RIDER,
    asks,
    at,
    dead,
    defaults,
    end_turn,
    engage,
    fight,
    find,
    holders,
    kill,
    moves,
    new,
    opening,
    outcome,
    place,
    play,
    refused,
    run,
    table,
)
from tests.games.strategy_battle.test_fighting import duel
from tests.games.strategy_battle.test_profiles import BRAND, blow, ours
from tests.support import events, loaded_dice, offered

RAMPAGE, PRINCE, FORDS = "rampage-over-rohan", "the-prince-of-rohan", "the-fords-of-isen"
AMBUSH, WARGS = "ambush-at-night", "warg-attack"
RIDE_OUT, DRUADAN = "ride-out-from-helms-deep", "paths-of-the-druadan"
WILD = "wild-man-of-dunland"
FORCES = {
    RAMPAGE: (25, 25),
    PRINCE: (13, 26),
    FORDS: (40, 47),
    AMBUSH: (16, 28),
    WARGS: (12, 20),
    "walls-of-helms-deep": (28, 41),
    RIDE_OUT: (8, 25),
    "eomers-return": (26, 33),
    "siege-of-helms-deep": (111, 122),
    DRUADAN: (30, 39),
    "ride-of-the-rohirrim": (49, 94),
}


def group(game, name):
    return [it for it in game.models if it.group == name]


def activation_phase(game, side, *dice):
    with loaded_dice(*dice):
        return run(game, turns._activation_phase(side))


def arrivals(game, side, *dice):
    with loaded_dice(*dice):
        return run(game, turns._end_activations(side))


@pytest.mark.parametrize("scenario", NARRATIVE)
def test_each_force_is_whole_and_its_default_deployment_is_legal(scenario):
    game = opening(scenario)
    assert (len(game.army(GOOD)), len(game.army(EVIL))) == FORCES[scenario]
    check.check(game)
    for model in game.models:
        zone = model.where == "board" and queries.zone(game, model.id)
        assert not zone or not deployment.why_not_here(game, model, zone, model.x, model.y)


def test_a_deployment_is_adjusted_within_its_zone():
    game = new(RAMPAGE)
    refused(game, "move:0:100,100", "outside its deployment zone")
    refused(game, "move:0:1200,1200", "obstacles")
    refused(game, "move:30:100,100", "enemy’s")
    play(game, "move:0:1200,700", "swap:0:24", "done", "edge:west")
    assert at(game.models[24]) == (12, 7)
    assert all(it.x <= 649 for it in game.on_board(EVIL))
    refused(game, "move:25:700,2400", "outside")


def test_nobody_deploys_within_an_inch_of_an_enemy():
    game = new(RAMPAGE)
    play(game, "move:0:1450,700", "done", "edge:north")
    refused(game, "move:25:1600,640", 'within 1"')


def test_warriors_may_change_companies_where_the_scenario_leaves_the_choice():
    game = new(FORDS)
    guard, captain, archer = group(game, "bank")[0], *group(game, "rear")[::13]
    refused(game, f"swap:{guard.id}:{captain.id}", "cannot change places")
    refused(game, "move:0:3000,2400", "fixes")
    play(game, f"swap:{guard.id}:{archer.id}")
    assert (guard.group, archer.group, archer.x < 3100) == ("rear", "bank", True)


@pytest.mark.parametrize(
    ("kind", "die", "fire"), [(WILD, 4, 0), (WILD, 5, 1), (BRAND, 4, 1), (BRAND, 3, 0)]
)
def test_burn_the_houses(kind, die, fire):
    game, _ = table((kind, 12, 41))
    play(moves(game, EVIL), "move:0:1200,3850", dice=[die])
    assert game.fires[3] == fire


def test_one_who_stays_by_a_house_rolls_but_one_who_charges_does_not():
    game, *_ = table((WILD, 10, 38.5), (WILD, 13, 38.5), (MAN, 14.5, 38.5))
    play(moves(game, EVIL), "charge:1:2", "end", dice=[1])
    assert events(game, "kindle") == [(0, 3, 1, 5)]


@pytest.mark.parametrize(("die", "fire"), [(1, 2), (2, 1), (5, 1), (6, 0)])
def test_put_the_fire_out(die, fire):
    game, _ = table((MAN, 12, 38.5))
    game.fires[3] = 1
    play(moves(game), "hold:0", "douse", dice=[die])
    assert game.fires[3] == fire


def test_a_consumed_house_stays_lost_and_three_end_the_game():
    game, *_ = table((MAN, 12, 38.5), (MAN, 36, 38.5))
    game.fires = [2, 0, 0, 2, 1]
    play(moves(game), "hold:0", "hold:1", "douse", dice=[1])
    assert outcome(game) == ((EVIL,), "village-burned")


@pytest.mark.parametrize(("turn", "fire", "rung"), [(3, 0, False), (4, 0, True), (4, 2, False)])
def test_to_arms(turn, fire, rung):
    game, *_ = duel(MAN, WILD, (MAN, 24, 26.5), turn=turn)
    game.fires[0] = fire
    play(moves(game), "hold:2")
    assert (ours(game).banner, ours(game, EVIL).banner) == (rung, False)


@pytest.mark.parametrize(
    ("turn", "fires", "result"),
    [
        (9, [1, 1, 1, 1, 1], None),
        (10, [1, 2, 1, 0, 0], ((EVIL,), "village-burned")),
        (10, [1, 2, 0, 0, 0], ((GOOD,), "village-saved")),
    ],
)
def test_the_village_is_judged_after_ten_turns(turn, fires, result):
    game = opening(RAMPAGE, turn)
    game.fires = fires
    end_turn(game)
    assert outcome(game) == result


def test_tents_are_pitched_in_turn_apart_and_away_from_the_edges():
    game = new(PRINCE)
    refused(game, "tent:700,2400", 'least 6"')
    refused(game, "tent:800,800", "open ground")
    assert game.to_act == EVIL
    play(game, "tent:2400,2400")
    assert game.to_act == GOOD
    refused(game, "tent:2400,3499", '8" apart')


def test_no_tent_may_leave_too_little_room_for_the_rest():
    game = new(PRINCE)
    play(game, "tent:1500,1500", "tent:3300,1500", "tent:1500,3300")
    game.tents = [(1450, 1550), (3350, 1550), (1450, 3250), (2400, 1000), (2400, 3800)][:3]
    while asks(game) == "tent":
        game.choose(game.choices()[-1].id)
    assert len(game.tents) == 7


def test_the_camp_is_guarded_and_the_riders_touch_their_edge():
    game = opening(PRINCE)
    assert len(game.on_board(EVIL)) == 8
    assert gap(game.models[0], place(game, game.models[0].copy(), 24, 24)) == 0
    assert all(it.y + it.radius >= 4795 for it in game.on_board(GOOD))


def test_sleepers_come_out_two_to_a_tent_and_may_charge():
    game = activation_phase(opening(PRINCE), EVIL, 3, 1)
    x, y = game.tents[0]
    first, *sleepers = group(game, "sleepers")
    for model in (first, *sleepers[:2]):
        game.choose(f"enter:{model.id}:{x},{y + 200}")
    assert asks(game) == "activate"
    assert [abs(it.x - x) + abs(it.y - y) < 300 for it in (first, *sleepers[:2])] == [
        True,
        True,
        False,
    ]
    place(game, game.on_board(GOOD)[1], first.x / 100 + 3, first.y / 100 + 0.6)
    assert queries.charges(moves(game, EVIL), first.id)


def test_a_rider_destroys_a_tent_that_he_touches_in_the_end_phase():
    game = opening(PRINCE)
    x, y = game.tents[0]
    place(game, game.on_board(GOOD)[1], x / 100 + 2.3, y / 100)
    end_turn(game)
    assert len(game.tents) == 6


@pytest.mark.parametrize(
    ("tents", "slain", "result"),
    [(3, [0], None), (2, [], None), (2, [0], (GOOD,)), (2, [26, 0], ())],
)
def test_theodred_needs_five_tents_the_banner_and_his_life(tents, slain, result):
    game = opening(PRINCE)
    del game.tents[tents:]
    kill(game, *(game.models[it] for it in slain))
    assert (game.result and game.result.winners) == result


def test_the_camp_wins_by_killing_ten():
    game = opening(PRINCE)
    kill(game, *game.army(GOOD)[:9])
    assert not game.result
    kill(game, game.army(GOOD)[9])
    assert outcome(game) == ((EVIL,), "riders-slain")


def test_theodreds_doom():
    game, prince, orc, *_ = table(
        ("theodred@brego", 24, 24), (ORC, 19, 23), (ORC, 19, 25), (MAN, 17, 26), scenario=FORDS
    )
    refused(moves(game, EVIL), "charge:2:3", "Doom")
    play(game, "end", "charge:1:0")
    assert asks(game) is None
    assert (blow(game, orc, prince)[2], blow(game, orc, prince, "mount")[2]) == ("fails", "")


@pytest.mark.parametrize(("die", "comes"), [(4, False), (5, True)])
def test_elfhelm_comes_on_the_turn_after_an_eight(die, comes):
    game = opening(FORDS, 3)
    end_turn(game, die)
    game.phase = "move"
    assert asks(arrivals(game, GOOD)) == ("enter" if comes else None)


def test_reinforcements_move_on_from_their_edge_and_cannot_charge():
    game = opening(FORDS, 4)
    RELIEF.set(game, 4)
    elfhelm, rider, *rest = group(game, "relief")
    orc = place(game, game.on_board(EVIL)[5], 42, 44)
    refused(arrivals(game, GOOD), f"move:{elfhelm.id}:3800,1000", "movement")
    play(game, f"move:{elfhelm.id}:3880,1300", f"enter:{rider.id}:4800,4400")
    refused(game, f"charge:{rider.id}:{orc.id}", "Reinforcements")
    play(game, f"hold:{rider.id}", "end")
    assert at(elfhelm) == (38.8, 13)
    assert {it.x for it in rest} == {4721}


def test_the_five_objectives_of_the_fords():
    game = opening(FORDS, 12)
    RELIEF.set(game, 4)
    assert list(holders(game).values()) == [GOOD, GOOD, GOOD, EVIL, GOOD]
    heroes = [it for it in game.army(EVIL) if it.unit.hero]
    warriors = [it for it in game.army(EVIL) if not it.unit.hero]
    kill(game, find(game, "theodred"), *heroes[:3])
    assert list(holders(game).values()) == [EVIL, "", GOOD, GOOD, GOOD]
    for index, model in enumerate(warriors[:12]):
        place(game, model, 35.6, 30 + index)
    twin = game.copy()
    end_turn(twin)
    assert outcome(twin) == ((), "objectives")
    kill(game, find(game, "elfhelm"))
    place(game, warriors[12], 20.6, 24)
    assert list(holders(game).values()) == [EVIL, EVIL, EVIL, GOOD, EVIL]
    end_turn(game)
    assert game.result.winners == (EVIL,)


@pytest.mark.parametrize("scenario", [AMBUSH, DRUADAN])
def test_an_ambushed_side_cannot_move_on_the_first_turn(scenario):
    game = moves(opening(scenario), EVIL)
    assert [game.models[it].name for it in queries.ready(game, EVIL)] in ([], ["Uglúk"])
    game.turn = 2
    assert len(queries.ready(game, EVIL)) == len(game.army(EVIL))


def hobbits():
    game = opening(AMBUSH, 2)
    return game, *game.models[:3]


def test_bound_hobbits_crawl_and_cut_their_bonds_on_a_six_or_a_five_with_help():
    game, merry, pippin, _ = hobbits()
    refused(moves(game), "move:0:2350,2200", "crawling")
    refused(game, "stand:0", "Prone")
    play(game, "hold:0", "hold:1", dice=[6, 5])
    assert not (merry.marks | pippin.marks) & (PRONE | BOUND)
    game, merry, *_ = hobbits()
    play(moves(game), "move:0:2350,2220", dice=[5])
    assert merry.marks & BOUND


def test_hobbits_and_their_captors_pass_through_each_other_unharmed():
    game, merry, _, _ = hobbits()
    merry.marks = 0
    archer = place(
        game, next(it for it in game.on_board(EVIL) if TRAITS["orc-bow"] in it.has), 10, 18.5
    )
    place(game, merry, 10, 20)
    assert "Hobbits" in queries.why_no_shot(game, archer.id, 0)
    refused(moves(game, EVIL), f"charge:{archer.id}:0", "Only Grishnákh")
    assert queries.preview(game, f"move:{archer.id}:1000,2200").cost == 350
    assert queries.preview(moves(game), "move:0:1000,1700").cost == 300


def test_grishnakh_crawls_after_the_hobbits_and_they_fight_as_if_standing():
    game, merry, _, grishnakh = hobbits()
    assert (grishnakh.might, grishnakh.will, grishnakh.fate) == (1, 1, 1)
    place(game, merry, 10, 20)
    place(game, grishnakh, 10, 23.9)
    refused(moves(game, EVIL), "move:2:1310,2390", "crawling")
    play(game, "charge:2:0")
    grishnakh.might = 0
    fight(game, merry, 1, 6, 1)
    assert (len(events(game, "to-wound")), grishnakh.prone) == (1, True)


def test_only_the_hobbits_leave_and_only_by_the_north():
    game, merry, *_ = hobbits()
    merry.marks = 0
    place(game, merry, 20.5, 2)
    rider = place(game, game.on_board(GOOD)[3], 28, 1)
    refused(moves(game), f"exit:{rider.id}", "edge that the scenario names")
    play(game, "exit:0")
    assert merry.where == LEFT


@pytest.mark.parametrize(
    ("evil", "good", "hobbit", "winners"),
    [
        (20, 0, LEFT, None),
        (21, 0, "board", None),
        (21, 0, LEFT, (GOOD,)),
        (21, 0, "slain", ()),
        (0, 12, LEFT, (EVIL,)),
        (21, 12, LEFT, ()),
    ],
)
def test_the_ambush_ends_at_a_quarter_once_the_hobbits_are_gone(evil, good, hobbit, winners):
    game, merry, pippin, _ = hobbits()
    kill(game, *game.army(EVIL)[:evil], *game.army(GOOD)[2 : 2 + good])
    merry.where, pippin.where = LEFT, hobbit
    end_turn(game)
    assert (game.result and game.result.winners) == winners


def test_the_side_that_fell_to_a_quarter_first_loses():
    game, merry, pippin, _ = hobbits()
    kill(game, *game.army(EVIL)[:21])
    end_turn(game)
    kill(game, *game.army(GOOD)[2:14])
    merry.where = pippin.where = LEFT
    game.turn += 1
    end_turn(game)
    assert outcome(game) == ((GOOD,), "quartered")


def test_the_wargs_strike_first_and_hama_starts_on_the_ground():
    game = new(WARGS)
    play(game, "done", "done")
    hama = find(game, "hama")
    assert (game.priority, game.to_act, hama.prone, hama.might) == (EVIL, EVIL, True, 1)
    assert "first turn" in queries.heroic_actions(game, hama.id)["move"]
    assert find(game, "gimli").carrier == find(game, "legolas").id


@pytest.mark.parametrize(("kind", "value"), [("isengard-warg-rider@warg", 4), ("sharku@warg", 6)])
def test_charging_wargs_fight_better(kind, value):
    game, man, warg = duel(MAN, kind, scenario=WARGS)
    engage(warg, man, charged=True)
    assert ours(game, EVIL).fight_value == value


def test_to_battle():
    game = arrivals(opening(WARGS), GOOD, 2, 3, 6, *[1] * 6)
    assert [it.name for it in game.models if f"enter:{it.id}:" in str(offered(game))] == [
        "Aragorn",
        "Legolas",
    ]
    legolas, gimli = find(game, "legolas"), find(game, "gimli")
    play(game, f"move:{legolas.id}:4000,2400", "end")
    assert (at(gimli), gimli.where, find(game, "aragorn").where) == ((40, 24), "aboard", WAITING)


def test_the_wargs_win_with_three_heroes_and_lose_after_twelve_turns():
    game = opening(WARGS, 12)
    kill(game, find(game, "hama"), find(game, "gamling"))
    twin = game.copy()
    end_turn(twin)
    assert outcome(twin) == ((GOOD,), "heroes-survived")
    kill(game, find(game, "theoden"))
    assert outcome(game) == ((EVIL,), "heroes-slain")


def test_riding_out_adds_strength_to_the_charge():
    game, rider, orc = duel(RIDER, ORC, scenario=RIDE_OUT)
    assert blow(game, rider, orc)[0] == 5
    engage(rider, orc, charged=True)
    assert blow(game, rider, orc)[0] == 4


def test_the_horn_makes_cavalry_terrible_for_one_turn_of_the_game():
    game, _, orc = table((RIDER, 10), (ORC, 14), scenario=RIDE_OUT)
    game.priority = EVIL
    play(run(game, turns._move_phase()), "use:horn", "charge:1:0", dice=[3, 4])
    assert not orc.foes
    end_turn(game)
    game.turn += 1
    play(run(game, turns._move_phase()), "charge:1:0")


@pytest.mark.parametrize(("side", "winner"), [(GOOD, EVIL), (EVIL, GOOD)])
def test_the_ride_out_is_fought_to_the_last_model(side, winner):
    game = opening(RIDE_OUT)
    *most, last = game.army(side)
    kill(game, *most)
    assert not game.result
    kill(game, last)
    assert outcome(game) == ((winner,), "wiped-out")


@pytest.mark.parametrize(
    ("scenario", "result"), [(RIDE_OUT, ((), "stalemate")), (DRUADAN, ((EVIL,), "road-held"))]
)
def test_ten_idle_turns_end_an_open_battle(scenario, result):
    game = opening(scenario)
    run(game, turns.turn())
    while not game.result:
        game.choose("end" if "end" in game.offer() else game.choices()[0].id)
    assert (outcome(game), game.turn) == (result, 10)


def test_the_rohirrim_ride_through_the_woods_as_if_they_were_open():
    game, rider, man, _ = table((RIDER, 25, 23), (MAN, 10, 24), (ORC, 30, 23), scenario=DRUADAN)
    play(moves(game), "charge:0:2", "move:1:1200,2400")
    assert (rider.spent, man.spent, ours(game).dice) == (370, 400, 2)


def test_eowyn_and_merry_leave_as_two_and_the_woses_stay():
    game = opening(DRUADAN, 2)
    eowyn, wose = (
        place(game, find(game, "eowyn"), 30, 45),
        place(game, find(game, "woses-warrior"), 14, 47),
    )
    refused(moves(game), f"exit:{wose.id}", "edge that the scenario names")
    play(game, f"exit:{eowyn.id}")
    assert queries.objectives(game)[0].done == 2


@pytest.mark.parametrize(
    ("out", "slain", "winners"),
    [(8, [], None), (9, [], (GOOD,)), (9, [0], ()), (8, range(8), None), (8, range(9), (EVIL,))],
)
def test_nine_of_the_rohirrim_must_get_through(out, slain, winners):
    game = opening(DRUADAN, 5)
    riders = group(game, "riders")
    for model in riders[-out:]:
        model.where = LEFT
    for index in slain:
        riders[index].where = "slain"
    end_turn(game)
    assert (game.result and game.result.winners) == winners


def test_default_answers_alone_play_a_battle_to_its_end():
    game = new(WARGS)
    defaults(game)
    assert game.result
    assert any(map(dead, game.models)) or game.result.turns == 12


def test_a_passenger_cannot_be_swapped_for_another_model():
    game = new(WARGS)
    refused(game, f"swap:{find(game, 'gimli').id}:{find(game, 'theoden').id}", "cannot change")


@pytest.mark.parametrize(
    ("kind", "fire", "question"),
    [("captain-of-rohan", 1, "douse"), ("wild-man-chieftain", 0, None)],
)
def test_a_heroic_combats_move_may_fight_a_fire_but_not_light_one(kind, fire, question):
    game, hero = table((kind, 12, 41))
    game.phase, game.called, game.fires = "fight", [0], [fire] * 5
    play(run(game, activation.activations(hero.side)), "move:0:1200,3850")
    assert (asks(game), game.fires) == (question, [fire] * 5)
