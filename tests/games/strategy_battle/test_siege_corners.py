"""Corners of the rules for Heavy Objects, charges, ladders, the ballista and the Mûmakil."""

import re
from dataclasses import replace

import pytest

import hornburg
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, Shape
from hornburg.games.strategy_battle.opponent import advise
from hornburg.games.strategy_battle.opponent.going import BLOCKED
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.models import BESPELLED, commander, howdah_crew
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import PANICKED, PRONE, TRANSFIXED
from hornburg.games.strategy_battle.rules.ground import ladders
from hornburg.games.strategy_battle.rules.ground.field import in_contact
from hornburg.games.strategy_battle.rules.move import howdahs
from hornburg.games.strategy_battle.rules.shoot import shooting
from hornburg.games.strategy_battle.rules.siege import demolition
from hornburg.kernel import Chance, choice_id
from hornburg.opponents import Thinking
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.kit import (
    MAN,
    ORC,
    PIKE,
    RIDER,
    URUK,
    add,
    asks,
    at,
    dead,
    end_turn,
    engage,
    find,
    kill,
    moves,
    opening,
    place,
    play,
    refused,
    run,
    table,
    volley,
)
from tests.games.strategy_battle.test_sieges import (
    CHARGE,
    LADDER,
    TORCH,
    attempts,
    battery,
    climber,
    escalade,
    fire,
    siege,
)
from tests.support import events, offered

PELENNOR = "ride-of-the-rohirrim"


def test_a_carrier_names_his_partner_or_carries_alone():
    game, _, _, left, right = siege((CHARGE, 40), (URUK, 41), (URUK, 40, 45), (URUK, 40, 43))
    refused(moves(game, EVIL), "carry:4:3:4:4500,4400", "movement")
    refused(game, "carry:4:3:0:4500,4400", "both touch it")
    play(game, "carry:4:3:6:4500,4400")
    assert (at(left), at(right)) == ((40, 45), (44, 43))


def test_the_second_carrier_keeps_touching_the_object():
    game, charge, _, partner = siege((CHARGE, 33, 36), (URUK, 32, 36), (URUK, 34, 36))
    twin = moves(game, EVIL).copy()
    play(game, "carry:4:3:2600,3600")
    assert in_contact(game, charge, partner)
    assert partner.spent <= 600
    play(twin, "lift:4:3:5", "step:4:2650,3600")
    refused(twin, "put:4:2500,3600", "keep hold")


@pytest.mark.parametrize(("x", "raised"), [(2552, True), (2590, False)])
def test_a_ladder_is_raised_only_where_its_carrier_touches_it(x, raised):
    game, ladder, uruk = siege((LADDER, 28), (URUK, 27))
    play(moves(game, EVIL), f"carry:4:3:{x},4400")
    assert (ladders.is_raised(ladder), in_contact(game, ladder, uruk)) == (raised, True)


def test_a_climber_may_stop_at_any_inch_going_up_or_down():
    game, ladder, uruk = escalade((URUK, 25.52))
    top = climber(game, ladder, 400)
    play(moves(game, EVIL), "rung:4:3:1")
    refused(game, "rung:5:3:1", "one model to each inch")
    play(game, "rung:5:3:2")
    assert (uruk.z, top.z, top.spent) == (100, 200, 200)


def test_a_prone_model_may_light_a_charge_or_disable_one():
    game, _, torch = siege((CHARGE, 25, 36), (TORCH, 26, 36))
    torch.marks |= PRONE
    assert "detonate:4:3" in offered(attempts(game))
    game, charge, man = siege((CHARGE, 40), (MAN, 39))
    man.marks |= PRONE
    twin = game.copy()
    end_turn(game)
    assert dead(charge)
    BESPELLED.set(twin, about=man.id)
    end_turn(twin)
    assert twin.models[charge.id].in_play


def test_a_spear_that_touches_the_gate_is_not_spent_on_supporting():
    game, uruk, pike = siege((URUK, 22.8, 7.74), (PIKE, 22.48, 8.68))
    game.phase = "fight"
    play(run(game, demolition.battering(EVIL)), f"batter:{uruk.id}:0", dice=[1, 1])
    assert f"batter:{pike.id}:0" in offered(game)


def test_one_who_rides_a_ladder_to_an_empty_wall_is_free_to_move():
    game, engine, ladder, uruk = battery((LADDER, 28, 28), (URUK, 29, 28))
    engine.facing = 30
    play(volley(game, EVIL), "aim:3")
    play(game, next(it for it in offered(game) if it.startswith("hoist")))
    play(game, game.choices()[0].id, "ride:8", dice=[4])
    assert {"hold:8", "climb:8:7"} <= offered(game)
    play(game, "climb:8:7", f"move:8:2250,{ladder.y + 300}")
    assert (uruk.x, uruk.z) == (2250, 400)


def test_the_ballista_is_hauled_round_what_is_in_its_way():
    game, engine, _ = battery((URUK, 38.6, 41.5))
    for it, x, y in zip(game.models[4:7], (40, 42.23, 41.58), (46.23, 44, 45.58), strict=True):
        place(game, it, x, y)
    play(moves(game, EVIL), "haul:4:4000,3900")
    assert at(engine) == (40, 39)


def test_at_night_an_engine_shoots_beyond_twelve_inches_on_a_six_with_one_more_to_wound():
    game, _, hero = battery(("gimli", 40, 25))
    game.setting, hero.fate = replace(game.setting, night=True), 0
    assert queries.shot_odds(game, queries.shots(game, 3)[0]).need == 6
    fire(game, hero, 6, 6, 1, 3)
    assert dead(hero)


@pytest.fixture(scope="module")
def the_field():
    game = opening(PELENNOR, 4)
    place(game, find(game, "mumak"), 40, 42)
    return game


@pytest.fixture
def field(the_field):
    game = the_field.copy()
    return game, find(game, "mumak")


def test_the_player_chooses_who_succeeds_a_commander(field):
    game, beast = field
    first, *crew = howdah_crew(game, beast)
    archer = next(it for it in crew if it.unit.weapons)
    kill(game, crew[0])
    assert asks(game) is None
    kill(game, first)
    assert (game.to_act, len(offered(game))) == (EVIL, 11)
    assert not game.models[
        advise(game, Thinking("normal", EVIL, Chance(0), 0)).choice[1]
    ].unit.weapons
    play(game, f"command:{archer.id}")
    assert (commander(game, beast), at(archer)) == (archer, at(beast))
    assert "never shoots" in shooting.why_unable(game, archer)
    kill(game, archer)
    assert asks(game) == "commander"


def test_riders_move_about_the_howdah_where_there_is_room(field):
    game, beast = field
    assert not [it for it in queries.acts(moves(game, EVIL), beast.id) if it[0] == "shift"]
    leader, *crew = howdah_crew(game, beast)
    gone = max(crew, key=lambda it: it.x)
    kill(game, gone)
    shift = next(it for it in queries.acts(moves(game, EVIL), beast.id) if it[0] == "shift")
    refused(game, f"shift:{beast.id}:{leader.id}:{shift[3]}", "but for its commander")
    refused(game, f"shift:{beast.id}:{shift[2]}:100,100", "no clear way")
    play(game, choice_id(shift))
    rider = game.models[shift[2]]
    assert (at(rider), asks(game)) == (at(gone), "move")
    assert rider.spent


def test_under_a_transfixed_commander_it_cannot_pivot(field):
    game, beast = field
    beast.facing = 24
    commander(game, beast).marks |= TRANSFIXED
    acts = queries.acts(moves(game, EVIL), beast.id)
    assert [it for it in acts if it[0] == "trample"] == [("trample", beast.id, 24)]


def charged_by(field, count):
    game, beast = field
    riders = [it for it in game.on_board(GOOD) if it.kind.startswith("rider")][:count]
    for rider, (dx, dy) in zip(riders, ((-3.96, 0), (0, -3.96), (3.96, 0)), strict=False):
        engage(place(game, rider, 40 + dx, 42 + dy), beast, charged=True)
    return game, beast


def test_the_strength_that_riders_gain_on_the_charge_helps_to_hold_a_beast(field):
    game, beast = charged_by(field, 3)
    refused(moves(game, EVIL), f"trample:{beast.id}:24", "stronger")
    find(game, "theoden").where = "slain"
    assert not queries.why_not(moves(game, EVIL), f"trample:{beast.id}:24")


def test_a_beast_that_is_charged_may_trample_or_stand_and_fight(field):
    game, beast = charged_by(field, 1)
    for choice in (f"trample:{beast.id}:24", f"hold:{beast.id}"):
        assert not queries.why_not(moves(game, EVIL), choice)


def test_a_beast_that_is_held_stays_still_even_in_a_stampede(field):
    game, beast = charged_by(field, 3)
    beast.marks |= PANICKED
    assert (asks(moves(game, EVIL)), at(beast)) == ("activate", (40, 42))
    assert not events(game, "trampled")


def test_a_wood_stops_a_stampede_without_hurting_the_beast(field):
    game, beast = field
    wood = Piece("wood", Shape(3300, 4200, 3300, 4200, 100))
    game.setting = replace(game.setting, pieces=(wood,))
    beast.marks |= PANICKED
    play(moves(game, EVIL), f"trample:{beast.id}:24")
    assert 3700 < beast.x < 3730
    assert not events(game, "to-wound")


def test_a_rider_may_leave_a_tent_standing():
    game, *_ = table((RIDER, 22.3, 20), (ORC, 40), scenario="the-prince-of-rohan")
    game.tents = [(2000, 2000), (3500, 3500), (1000, 3500)]
    script(run(game)).end_phase(game)
    game.run()
    play(game, "pass")
    assert len(game.tents) == 3


def test_a_hero_who_lies_by_the_gate_may_take_his_horse():
    game, king = table(("theoden", 18, 6), scenario=kit.SIEGE, turn=8)
    king.marks |= PRONE
    script(game).start_turn(game)
    game.run()
    play(game, "mount:3")
    assert (king.mount, king.prone) == ("snowmane", False)


def test_a_hint_does_not_say_that_a_model_closes_in_when_it_stays():
    game, orc, *_ = table((ORC, 0.5, 47.5), (MAN, 20, 40), scenario="ride-out-from-helms-deep")
    friends = [add(game, ORC, *it) for it in ((1.5, 47.5), (0.5, 46.5), (1.5, 46.5))]
    for it in friends:
        it.marks |= 1
    adviser = hornburg.opponent("strong", 0)
    assert adviser.advise(moves(game, EVIL)) == (f"hold:{orc.id}", BLOCKED)


_GOES = re.compile(r"closes on|goes round|takes the|Half a Move|from there|most harm|joins the")
_STAYS = re.compile(r"so it stays|stands still|holds its post|waits its turn")


@pytest.mark.parametrize("scenario", ["warg-attack", "ride-out-from-helms-deep"])
def test_every_hint_of_a_move_gives_a_reason_that_fits_it(scenario):
    game, moved = kit.new(scenario), set()
    while game.turn < 5 and not game.result:
        choice, why = advise(game, Thinking("strong", game.to_act, Chance(0), 0))
        verb = choice_id(choice).partition(":")[0]
        if asks(game) in ("activate", "move"):
            moved.add(verb)
            assert not (_GOES if verb in ("hold", "stand") else _STAYS).search(why), (choice, why)
        game.choose(choice_id(choice))
    assert {"move", "charge"} <= moved


def test_the_player_may_say_where_the_second_carrier_ends():
    game, _, _, partner = siege((CHARGE, 40), (URUK, 41), (URUK, 40, 45))
    play(moves(game, EVIL), "lift:4:3:5", "post:4:3000,4100", "move:4:4100,4100")
    assert (at(partner), game.notes.get("post-x")) == ((39, 41), None)


@pytest.mark.parametrize("answer", ["rise", "pass"])
def test_one_who_lies_in_a_howdah_stands_only_if_his_player_likes(field, answer):
    game, beast = field
    rider = howdah_crew(game, beast)[1]
    rider.marks |= PRONE
    howdahs.rouse(run(game), EVIL)
    game.run()
    play(game, answer)
    assert rider.prone == (answer == "pass")
