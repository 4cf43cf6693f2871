"""Points battles up to the first turn, and warbands that arrive by a roll."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.strategy_battle.armies.making import ready_made
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, box, disc
from hornburg.games.strategy_battle.rules import check
from hornburg.games.strategy_battle.rules.core.geometry import flat_gap, holds, length
from hornburg.games.strategy_battle.rules.core.state import BOARD, NO_CHARGE, SLAIN, WAITING
from hornburg.games.strategy_battle.rules.fight import backing
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.move import loads
from hornburg.games.strategy_battle.rules.points import arrivals, zones
from hornburg.games.strategy_battle.rules.special.lists import rules_of
from hornburg.games.strategy_battle.tables import table_for
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.kit import asks, new, place, play, refused
from tests.games.strategy_battle.points_kit import ISENGARD, ROHAN, SCENARIOS, begin, deployed
from tests.support import loaded_dice

BALLISTA = ["assault-ballista", "uruk-hai-siege-veteran", "2*uruk-hai-siege-crew"]
MUMAK = ["mumak", "^howdah", "^haradrim-commander", "4*haradrim-warrior+spear"]


# Options


def test_the_six_follow_the_narrative_scenarios():
    assert tuple(hornburg.catalog()["strategy-battle"][-6:]) == SCENARIOS


def test_armies_and_a_table_come_from_the_options_and_are_kept_with_the_game():
    army = ready_made("fords-of-isen", 400)
    document = army.document | {"identity": {"id": "abc"}}
    game = new("domination", armies={GOOD: document}, table={"seed": 5})
    assert game.options["armies"] == {GOOD: army.document}
    assert game.setting.pieces == table_for({"seed": 5}).pieces
    assert game.force(GOOD).list == "fords-of-isen"
    assert 380 <= game.force(EVIL).points <= 400
    game.options["armies"], game.options["table"] = {}, "wold"
    assert hornburg.load(hornburg.save(game)).setting == game.setting


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"armies": []}, "The option 'armies' is"),
        ({"armies": {"neutral": {}}}, "The option 'armies' is"),
        ({"armies": {GOOD: "Rohan"}}, "Good’s army: This is not an army list"),
        ({"armies": {EVIL: ready_made("ride-out", 600).document}}, "fights for Good"),
        (
            {"armies": {GOOD: ready_made("ride-out", 600).document | {"limit": 300}}},
            "over the limit",
        ),
        ({"table": "moon"}, "A table is"),
    ],
)
def test_bad_options_are_refused_in_words(options, problem):
    with pytest.raises(hornburg.HornburgError, match=problem):
        new("domination", **options)


def test_an_added_option_leaves_an_older_game_as_it_was():
    assert set(new("warg-attack", armies=None).options) == {"general", "turns"}


# Markers


def test_the_winner_of_a_roll_off_places_the_second_marker_and_edges_come_after():
    game, order = begin("domination", dice=[3, 3, 2, 5]), []
    assert game.markers == ((2400, 2400),)
    while asks(game) == "marker":
        order.append(game.to_act)
        game.play(game.answers()[0])
    assert (order, len(game.markers), asks(game)) == ([EVIL, GOOD] * 2, 5, "table_edge")


def test_a_marker_keeps_from_other_markers_the_edges_and_solid_terrain():
    game = begin("domination", pieces=(Piece("house", box(8, 8, 12, 12), 400),))
    refused(game, "marker:2400,1103", '12" from every other')
    refused(game, "marker:648,2400", '6" from every edge')
    refused(game, "marker:1000,1000", "can touch it")
    play(game, "marker:2400,1102", "marker:649,2400")


def test_a_fixed_marker_gives_way_to_terrain():
    game = begin("hold-ground", pieces=(Piece("rocks", disc(24, 24, 2), 200),))
    assert 149 <= length(game.markers[0][0] - 2400, game.markers[0][1] - 2400) <= 176


def test_a_marker_is_not_placed_under_a_model():
    game = begin("domination")
    place(game, game.models[1], 10, 10)
    refused(game, "marker:1000,1090", "can touch it")


def test_nobody_makes_way_on_to_a_marker():
    game = deployed("hold-ground")
    man = place(game, game.models[1], 24, 26)
    place(game, game.models[2], 24, 25)
    around = backing.Surroundings(game, man)
    assert not around.way(2400, 2500, True, (2400, 2400))
    assert around.way(2400, 2500, True, (2500, 2500))


def test_a_heavy_object_is_not_set_down_on_a_marker():
    game = deployed("hold-ground", ROHAN, [["uruk-hai-engineer", "demolition-charge"]])
    bearer, charge = place(game, game.models[8], 24, 25), game.models[9]
    assert not loads.room_beside(game, bearer, charge, (2400, 2400))
    assert loads.room_beside(game, bearer, charge, (2400, 2600))


def test_a_marker_is_crossed_but_not_stood_on_nor_backed_on_to():
    game = deployed("hold-ground")
    man, foe = place(game, game.models[1], 24, 25.5), game.models[9]
    kit.moves(game)
    refused(game, "move:1:2400,2490", "cannot stop on it")
    place(game, foe, 24, 26.5)
    for way in backing.ways_back(game, man, [foe]):
        assert not field_of(game).on_marker(*map(int, way[2].split(",")), man.radius)
    place(game, foe, 40, 40)
    kit.moves(game).choose("move:1:2400,2200")
    assert man.spent == 350


# Deploying


def test_the_winner_picks_an_edge_then_engines_and_warbands_alternate():
    good, evil = [["theoden"], ["hama"]], [["ugluk"], BALLISTA, ["grishnakh"], ["snaga"]]
    game, order = begin("to-the-death", good, evil, dice=[6, 1]), []
    assert game.to_act == GOOD
    game.choose("edge:east")
    assert zones.edge_of(game, EVIL) == "west"
    while game.phase == "deploy":
        if asks(game) == "adjust":
            order.append(game.models[game.asking[2]].unit.profile)
        game.play(game.answers()[0])
    assert order == ["uruk-hai-siege-veteran", "theoden", "ugluk", "hama", "grishnakh", "snaga"]


def drawn_up(scenario="to-the-death", *armies, at="2400,3650", **more):
    game = begin(scenario, *armies, **more)
    while asks(game) == "marker":
        game.play(game.answers()[0])
    game.choose("edge:south" if game.to_act == GOOD else "edge:north")
    while game.to_act != GOOD:
        game.play(game.answers()[0])
    game.choose(f"band:{game.answers()[0][1]}:{at}")
    return game


@pytest.mark.parametrize(
    ("scenario", "front"),
    [
        ("domination", 2400),
        ("to-the-death", 3600),
        ("destroy-the-supplies", 3600),
        ("fog-of-war", 3600),
    ],
)
def test_a_base_is_wholly_within_the_zone(scenario, front):
    game = drawn_up(scenario, at=f"1750,{front + 200}")
    for model in game.models[1:8]:
        model.where = WAITING if model.id > 1 else BOARD
    place(game, game.models[1], 17.5, front / 100 + 4)
    refused(game, f"move:1:1750,{front + 48}", "outside its deployment zone")
    game.choose(f"move:1:1750,{front + 49}")
    refused(game, f"band:0:1750,{front - 400}", "outside your deployment zone")


def test_followers_stay_within_six_inches_of_their_captain():
    game = drawn_up()
    x, y = game.models[0].x, game.models[0].y
    refused(game, f"move:1:{x},{y + 699}", "outside its deployment zone")
    game.choose(f"move:1:{x},{y + 698}")
    refused(game, f"move:0:{x + 500},{y}", 'within 6" of its Captain')
    refused(game, "move:9:2400,600", "Only the warband that is deploying")
    game.choose("band:0:800,4400")
    assert all(flat_gap(game.models[0], it) <= 600 for it in game.army(GOOD))


def test_nobody_deploys_within_an_inch_of_an_enemy():
    game = drawn_up("domination", at="1000,2450")
    place(game, game.models[9], 10, 23.5)
    refused(game, "move:0:1000,2540", 'within 1" of an enemy')


def test_spears_stand_behind_shields_with_the_captain_in_the_middle():
    band = ["uruk-hai-captain", "4*uruk-hai-warrior+shield", "10*uruk-hai-warrior+pike"]
    game = drawn_up("to-the-death", [band])
    assert [it.y - 3650 for it in game.army(GOOD)] == [0] * 5 + [100] * 5 + [200] * 5
    assert sorted(it.x for it in game.army(GOOD)[:5]) == list(range(2200, 2601, 100))


def test_an_engine_deploys_wholly_within_six_inches_of_an_edge():
    game = drawn_up("to-the-death", [BALLISTA])
    engine = game.models[0]
    assert engine.y - engine.radius >= 4200
    assert all(flat_gap(engine, it) <= 5 for it in game.army(GOOD))
    refused(game, "move:0:2400,4000", "outside its deployment zone")


def test_an_engine_may_deploy_by_a_flank_edge_inside_the_zone():
    engine = drawn_up("domination", [BALLISTA], at="300,2800").models[0]
    assert engine.x + engine.radius <= 600
    assert engine.y == 2800


def test_the_first_turns_priority_is_rolled():
    game = begin("hold-ground", dice=[2, 5])
    assert (asks(game), game.to_act) == ("priority", EVIL)


@pytest.mark.parametrize("scenario", ["hold-ground", "reconnoitre"])
def test_where_nobody_deploys_engines_still_do(scenario):
    game = begin(scenario, ROHAN, [*ISENGARD, BALLISTA], dice=[1, 6] * (scenario == "reconnoitre"))
    assert (asks(game), game.to_act) == ("table_edge", EVIL)
    game.choose("edge:west")
    kit.defaults(game, "priority")
    placed = [it for it in game.models if it.where == BOARD]
    assert len(placed) == 4
    assert all(it.x + it.radius <= 600 and not it.spent for it in placed)


@pytest.mark.parametrize(
    ("leader", "reach"), [("haradrim-commander", 600), ("mumak-war-leader", 1200)]
)
def test_a_mumaks_followers_measure_from_the_beast(leader, reach):
    game = drawn_up("to-the-death", [["mumak", "^howdah", f"^{leader}", "haradrim-warrior"]])
    beast = game.models[0]
    far = beast.x + beast.radius + 49 + reach
    refused(game, f"move:3:{far + 1},{beast.y}", "outside")
    game.choose(f"move:3:{far},{beast.y}")


@settings(max_examples=12, deadline=None, derandomize=True, phases=[Phase.generate])
@given(st.integers(0, 4800), st.integers(3400, 4800), st.integers(0, 99))
def test_a_warband_is_drawn_up_legally_wherever_it_is_sent(x, y, seed):
    band = ["theoden@snowmane", "6*rider-of-rohan@horse", "12*warrior-of-rohan+shield"]
    game = drawn_up("to-the-death", [band], at=f"{x},{y}", pieces=table_for({"seed": seed}).pieces)
    assert not check.overlapping(game)
    for it in game.army(GOOD):
        assert holds(zones.zone_of(game, GOOD), it.x, it.y, it.radius)
        assert field_of(game).has_room(it.x, it.y, it.radius)
        assert flat_gap(game.models[0], it) <= 600


# Arriving


def rolling(scenario, *dice, good=ROHAN, turn=1, might=0, **more):
    """Good's first warband has just rolled to arrive."""
    game = begin(scenario, good, **more)
    game.edge, game.turn, game.phase, game.models[0].might = "south", turn, "move", might
    with loaded_dice(*dice):
        return kit.run(game, arrivals.roll_in_turn(GOOD, ()))


def edges(game):
    return {it.label.split()[0].lower() for it in game.choices()}


@pytest.mark.parametrize(
    ("die", "picker", "allowed"),
    [
        (2, EVIL, "north south"),
        (3, EVIL, "east west"),
        (4, GOOD, "north south"),
        (5, GOOD, "east west"),
        (6, GOOD, "north south east west"),
    ],
)
def test_maelstrom_of_battle(die, picker, allowed):
    game = rolling("hold-ground", die)
    assert (asks(game), game.to_act, edges(game)) == ("entry_point", picker, set(allowed.split()))
    assert asks(rolling("hold-ground", 1)) is None


@pytest.mark.parametrize(("turn", "need"), [(1, 4), (2, 3), (3, 2)])
def test_scouts_arrive_by_their_own_edge_more_easily_each_turn(turn, need):
    assert asks(rolling("reconnoitre", need - 1, turn=turn)) is None
    game = rolling("reconnoitre", need, turn=turn)
    assert (game.to_act, edges(game)) == (GOOD, {"south"})


def test_scouts_arrive_without_a_roll_in_turn_four():
    game = rolling("reconnoitre", turn=4)
    assert asks(game) == "entry_point"
    assert "arrival-rolled" not in [it[1] for it in game.log]


def test_the_captain_may_add_might():
    game = rolling("hold-ground", 3, might=2)
    assert list(game.offer()) == ["pass", "might:1", "might:2"]
    game.choose("might:1")
    assert (game.to_act, edges(game), game.models[0].might) == (GOOD, {"north", "south"}, 1)
    assert list(rolling("reconnoitre", 2, might=2).offer()) == ["pass", "might:2"]
    assert asks(rolling("reconnoitre", 1, might=2)) is None


def test_master_of_reserves_shifts_his_own_roll_and_once_on_the_table_any_friends():
    good = [["captain-of-rohan"], ["captain-of-rohan+master-of-reserves"]]
    game = rolling("hold-ground", good=good)
    play(game, "next:0", dice=[1, 3])
    assert list(game.offer())[0::2][:1] == ["shift:4"]
    assert "shift:2" in game.offer()
    play(game, "shift:4", "pass", "point:2400,0", "end")
    with loaded_dice(1):
        kit.run(game, arrivals.roll_in_turn(GOOD, ()))
    assert list(game.offer()) == ["shift:2", "pass"]


def test_lurtz_picks_his_result_only_in_a_maelstrom():
    game = rolling("hold-ground", good=[["lurtz"]])
    game.choose("result:5")
    assert edges(game) == {"east", "west"}
    assert asks(rolling("reconnoitre", 1, good=[["lurtz"]])) is None


def test_the_captain_comes_on_first_and_the_rest_within_three_inches_and_none_may_charge():
    game = rolling("reconnoitre", 6, good=[*ROHAN])
    refused(game, "point:2400,0", "on the south edge")
    game.choose("point:300,4800")
    assert arrivals.entry_point(game) == (600, 4800)
    refused(game, "enter:1:600,4800", "not due")
    game.choose("enter:0:2000,4800")
    assert (game.models[0].x, game.models[0].y) == (600, 4751)
    play(game, "move:0:600,4300", "enter:1:2000,4800")
    assert game.models[1].x == 900
    play(game, "hold:1", "end")
    assert all(it.where == BOARD and it.marks & NO_CHARGE for it in game.army(GOOD))


@pytest.mark.parametrize(
    ("dice", "left"), [((6, 6), [BOARD] * 3), ((1, 1, 6, 6, 1, 1), [SLAIN, BOARD, SLAIN])]
)
def test_a_broken_warband_is_tested_even_if_it_only_enters_and_stops(dice, left):
    game = rolling("reconnoitre", 6, good=[["captain-of-rohan", "2*warrior-of-rohan"]])
    game.broken, game.models[0].will = [GOOD], 0
    game.choose("point:2400,4800")
    play(game, "end", "end", dice=dice)
    assert [it.where for it in game.army(GOOD)] == left


def test_each_warband_comes_on_before_the_next_rolls():
    game = rolling("reconnoitre", good=[["theoden"], ["hama"]])
    play(game, "next:1", dice=[6])
    game.choose("point:2400,4800")
    play(game, "end", dice=[4])
    assert (asks(game), game.asking[2], game.models[1].where) == ("entry_point", 0, BOARD)


@pytest.mark.parametrize(
    "band",
    [
        ["theoden@snowmane", "18*rider-of-rohan@horse"],
        MUMAK,
        [
            "uruk-hai-captain",
            "demolition-charge",
            "2*uruk-hai-engineer",
            "uruk-hai-berserker+torch",
        ],
    ],
)
def test_the_whole_warband_gets_on_however_it_is_led(band):
    game = rolling("reconnoitre", 6, good=[band])
    game.choose("point:2400,4800")
    while asks(game):
        game.choose("end" if "end" in game.offer() else game.choices()[0].id)
    assert all(it.in_play for it in game.models if it.side == GOOD)
    assert not check.overlapping(game)


def test_a_point_must_let_the_whole_warband_on():
    cove = box(0, 40, 8, 48), box(8, 40, 12, 46.9), box(12, 40, 20, 48)
    game = rolling("reconnoitre", 6, pieces=tuple(Piece("rock-face", it, 400) for it in cove))
    refused(game, "point:1000,4800", "whole warband")
    assert "point:1200,4800" not in game.offer()


def test_with_no_room_anywhere_it_rolls_again_next_turn_at_plus_one():
    cliff = Piece("rock-face", box(0, 40, 48, 48), 400)
    game = rolling("reconnoitre", 6, pieces=(cliff,))
    assert asks(game) is None
    game.edge, game.turn = "north", 2
    with loaded_dice(2):
        kit.run(game, arrivals.roll_in_turn(GOOD, ()))
    assert asks(game) == "entry_point"
    assert not arrivals.CROWDED_OUT.get(game, 0)


@pytest.mark.parametrize(("scenario", "charges"), [("hold-ground", True), ("reconnoitre", False)])
def test_an_ambush_charges_as_it_arrives_only_in_a_maelstrom(scenario, charges):
    game = begin(scenario, ROHAN, [["sharku@warg"]], rules=rules_of("wolves-of-isengard"))
    game.edge, game.turn, game.phase = "south", 1, "move"
    place(game, game.models[1], 24, 6)
    with loaded_dice(6):
        kit.run(game, arrivals.roll_in_turn(EVIL, ()))
    play(game, "point:2400,0", "enter:8:2400,0")
    assert ("charge:8:1" in game.offer()) == charges


def test_a_hero_who_has_not_arrived_declares_no_heroic_action():
    game = begin("hold-ground")
    game.choose(game.choices()[0].id)
    assert asks(game) != "heroic"
