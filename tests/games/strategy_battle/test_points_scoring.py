"""Every scoring line of the points battles, Break Points, and each way in which they end."""

import pytest

from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD
from hornburg.games.strategy_battle.content.terrain import Piece, box
from hornburg.games.strategy_battle.rules.core import armies, state
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.rules.core.state import LEFT, SLAIN, WAITING
from hornburg.games.strategy_battle.rules.damage import wounds
from hornburg.games.strategy_battle.rules.move import stand_fast
from hornburg.games.strategy_battle.rules.points import counting, scoring
from hornburg.games.strategy_battle.rules.special.lists import rules_of
from hornburg.games.strategy_battle.rules.turn import turns
from hornburg.games.strategy_battle.screen import endings
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.kit import asks, end_turn, outcome, place, play
from tests.games.strategy_battle.points_kit import (
    ISENGARD,
    ROHAN,
    SCENARIOS,
    begin,
    deployed,
    gather,
    lose,
    points,
    warriors,
)
from tests.support import loaded_dice

CENTRE = (24, 24)
STEPS = {"to-the-death": (1, 3, 5), "hold-ground": (1, 1, 3), "destroy-the-supplies": (1, 1, 3)}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_scenario_is_worth_twenty_points(scenario):
    game = begin(scenario)
    while game.phase == "deploy":
        game.play(game.answers()[0])
    most = {it.title: it.most for it in scoring.score(game)}
    # Supplies are either destroyed or overrun.
    assert sum(most.values()) - most.get("Supplies overrun", 0) == 20


# Markers


@pytest.mark.parametrize(
    ("good", "evil", "scored"),
    [(0, 0, 0), (2, 2, 0), (3, 2, 1), (4, 2, 2), (7, 1, 2), (1, 0, 3)],
)
def test_domination_scores_each_marker(good, evil, scored):
    game = deployed("domination")
    game.markers += ((1000, 1000),)
    gather(game, CENTRE, good, evil)
    assert points(game, "Centre marker") == (scored, 0)
    gather(game, (10, 10), evil=1)
    assert points(game, "North-west marker") == (0, 3)


@pytest.mark.parametrize(
    ("good", "evil", "scored"),
    [(0, 0, 0), (2, 2, 0), (3, 2, 4), (4, 2, 8), (5, 2, 8), (6, 2, 12), (1, 0, 12)],
)
def test_hold_ground_scores_the_centre(good, evil, scored):
    game = deployed("hold-ground")
    gather(game, CENTRE, good, evil)
    assert points(game, "The marker") == (scored, 0)


@pytest.mark.parametrize(("scenario", "reach"), [("domination", 3), ("hold-ground", 6)])
def test_range_runs_from_the_rim_of_a_marker_to_that_of_a_base(scenario, reach):
    game = deployed(scenario)
    for beyond, count in ((0.98, 1), (0.99, 0)):
        place(game, game.models[1], 24 + reach + beyond, 24)
        assert counting.near_marker(game, GOOD, game.markers[0]) == count


def test_generals_brands_passengers_and_the_prone_count_but_not_engines():
    good = [["theoden+general"], ["legolas@horse", "^gimli", "warrior-of-rohan"]]
    evil = [["assault-ballista", "uruk-hai-siege-veteran", "wild-man-of-dunland+flaming-brand"]]
    game = deployed("hold-ground", good, evil)
    king, elf, _, man, engine, _, brand = game.models
    counts = []
    man.marks |= state.PRONE
    for model, x, y in (
        (king, 22, 26),
        (elf, 24, 26),
        (man, 26, 26),
        (engine, 22, 21),
        (brand, 26, 22),
    ):
        place(game, model, x, y)
        counts.append(counting.near_marker(game, model.side, game.markers[0]))
    assert counts == [3, 5, 6, 0, 2]


# The lines that scenarios share


@pytest.mark.parametrize(
    ("scenario", "steps"),
    [(it, STEPS.get(it, (1, 1, 2))) for it in SCENARIOS],
)
def test_the_enemy_general_wounded_on_his_last_wound_and_dead(scenario, steps):
    game = deployed(scenario, [["aragorn+general"]])
    general, found = game.models[0], [points(game, "Enemy General")]
    for general.hurt in (1, 2):
        found.append(points(game, "Enemy General"))
    general.hurt, general.where = 0, SLAIN  # As when he flees.
    assert [*found, points(game, "Enemy General")] == [(0, it) for it in (0, *steps)]


def test_a_wound_that_fate_stops_or_that_his_mount_takes_is_not_the_generals():
    game = deployed("domination", [["captain-of-rohan+general@horse"]])
    kit.run(game, wounds.wound(2, 0, "rider", 1))
    play(game, "fate", dice=[6])
    game.models[0].marks |= state.UNHORSED
    assert points(game, "Enemy General") == (0, 0)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_breaking_the_enemy_is_worth_more_to_one_who_is_not_broken(scenario):
    both, alone = (3, 5) if scenario == "to-the-death" else (1, 3)
    game = deployed(scenario)
    lose(game, EVIL, 4)
    assert points(game, "Enemy Broken") == (0, 0)
    lose(game, EVIL, 1)
    assert not game.broken
    assert points(game, "Enemy Broken") == (alone, 0)
    lose(game, GOOD, 5)
    assert points(game, "Enemy Broken") == (both, both)


@pytest.mark.parametrize("scenario", ["to-the-death", "hold-ground", "destroy-the-supplies"])
def test_banners(scenario):
    good = [["gamling+royal-standard", "warrior-of-rohan+banner"]]
    game = deployed(scenario, good, [["uruk-hai-captain", "uruk-hai-warrior+banner"]])
    lines = ["No enemy banner", *["Own banners"] * (scenario != "hold-ground")]

    def scored(*expected):
        return [points(game, it) for it in lines] == list(expected[: len(lines)])

    assert scored((0, 0), (2, 1))
    game.models[1].where = SLAIN
    assert scored((0, 0), (1, 1))
    game.models[3].where = SLAIN
    assert scored((2, 0), (2, 0))


def test_a_model_that_is_only_treated_as_a_banner_is_none():
    game = deployed("to-the-death", [["erkenbrand"]], [["mumak", "^howdah", "^haradrim-commander"]])
    assert points(game, "No enemy banner") == (2, 2)


def test_to_the_death_scores_three_heroes_at_most_and_a_quartered_enemy():
    game = deployed("to-the-death", ROHAN, [["uruk-hai-captain+general", "7*uruk-hai-captain"]])
    found = []
    for model in game.army(EVIL)[:6]:
        model.where = SLAIN
        found.append((points(game, "Enemy Heroes")[0], points(game, "Enemy quartered")[0]))
    assert found == [(1, 0), (2, 0), (3, 0), (3, 0), (3, 0), (3, 3)]


# Destroy the Supplies


def raid():
    game = deployed("destroy-the-supplies")
    return game, place(game, game.models[1], 24, 13)


def test_supplies_lie_on_the_front_line_of_each_zone():
    game = begin("destroy-the-supplies", dice=[6, 1])
    game.choose("edge:west")
    assert sorted(game.markers) == [(x, y) for x in (1200, 3600) for y in (1200, 2400, 3600)]


def test_a_model_that_touches_enemy_supplies_destroys_them_in_the_end_phase():
    game, _ = raid()
    place(game, game.models[2], 24, 37)
    place(game, game.models[3], 12, 13.1)
    assert points(game, "Supplies overrun") == (2, 0)
    end_turn(game)
    assert len(game.markers) == 5
    assert (2400, 1200) not in game.markers
    lines = ("Supplies destroyed", "Supplies overrun", "More destroyed")
    assert [points(game, it) for it in lines] == [(3, 0), (1, 0), (1, 0)]
    place(game, warriors(game, EVIL)[0], 12, 35)
    place(game, warriors(game, EVIL)[1], 12, 10)
    end_turn(game)
    assert [points(game, it) for it in lines] == [(3, 3), (0, 0), (0, 0)]


@pytest.mark.parametrize(
    "why",
    [
        "PRONE",
        "CAST",
        "LOOSED",
        "THREW",
        "FOUGHT",
        "SUPPORTED",
        "DAZED",
        "BALKED",
        "TRANSFIXED",
        "",
    ],
)
def test_one_who_was_busy_held_or_under_a_spell_destroys_nothing(why):
    game, raider = raid()
    if why:
        raider.marks |= getattr(state, why)
    else:
        armies.HEXED.set(game, about=raider.id)
    end_turn(game)
    assert len(game.markers) == 6


# Reconnoitre


def scouts(good, evil):
    game = deployed("reconnoitre")
    for side, count in ((GOOD, good), (EVIL, evil)):
        for model in warriors(game, side)[:count]:
            model.where = LEFT
    return game


@pytest.mark.parametrize(
    ("good", "evil", "scored"),
    [(1, 1, 0), (1, 0, 4), (3, 2, 4), (2, 0, 8), (4, 2, 8), (5, 2, 8), (3, 0, 12), (6, 2, 12)],
)
def test_reconnoitre_scores_those_who_escape(good, evil, scored):
    assert points(scouts(good, evil), "Models escaped") == (scored, 0)


def test_escaped_heroes_score_up_to_three_and_the_general_counts_as_three_models():
    game = deployed("reconnoitre", [["captain-of-rohan+general", "4*captain-of-rohan"]])
    game.models[0].where = LEFT
    assert (points(game, "Models escaped"), points(game, "Heroes escaped")) == ((12, 0), (1, 0))
    for model in game.army(GOOD):
        model.where = LEFT
    assert points(game, "Heroes escaped") == (3, 0)


def test_dominant_that_needs_a_friend_near_is_lost_on_leaving():
    game = deployed("reconnoitre", [["theoden", "hama", "rohan-royal-guard"]])
    assert counting.at_piece(game, GOOD, box(6, 40, 9, 48)) == 2
    game.models[2].where = LEFT
    assert counting.escaped(game, GOOD) == 1


@pytest.mark.parametrize(
    ("edge", "far", "near"),
    [
        ("south", (24, 3), (24, 45)),
        ("north", (24, 45), (24, 5)),
        ("west", (45, 24), (3, 24)),
        ("east", (3, 24), (45, 24)),
    ],
)
def test_a_model_leaves_only_by_the_enemys_edge(edge, far, near):
    game = deployed("reconnoitre")
    game.edge = edge
    scout, stayer = place(game, game.models[1], *far), place(game, game.models[2], *near)
    kit.moves(game)
    kit.refused(game, f"exit:{stayer.id}", "leaves only by an edge")
    game.choose(f"exit:{scout.id}")
    assert scout.where == LEFT
    assert counting.casualties(game, GOOD) == 0


def test_a_war_beast_leaves_with_its_riders_but_not_round_a_base_nor_while_engaged():
    game = deployed("reconnoitre", ROHAN, [["mumak", "^howdah", "^haradrim-commander"]])
    beast, man = place(game, game.models[8], 30, 40), game.models[1]
    place(game, man, 30, 46)
    kit.refused(kit.moves(game, EVIL), "exit:8", "leaves only")
    kit.engage(place(game, man, 30, 36.35), beast)
    kit.refused(kit.moves(game, EVIL), "exit:8", "leaves only")
    kit.kill(game, man)
    kit.moves(game, EVIL).choose("exit:8")
    assert [it.where for it in game.models[8:]] == [LEFT] * 3
    assert counting.escaped(game, EVIL) == 11


def test_a_side_that_is_alone_on_the_table_plays_on_until_it_stops_or_has_gone():
    for last in ("stop", "on"):
        game = scouts(7, 0)
        game.models[0].where = LEFT
        kit.run(game, turns._end_phase())
        assert (asks(game), game.to_act) == ("play_on", EVIL)
        game.choose(last)
        if last == "on":
            assert not game.result
            for model in game.army(EVIL):
                model.where = LEFT
            end_turn(game)
        assert outcome(game) == ((GOOD,) * (last == "stop"), "field-left")


# Fog of War


def fog():
    good = [["theoden+general", "7*warrior-of-rohan"], ["captain-of-rohan"]]
    evil = [["ugluk+general", "7*uruk-hai-scout"], ["uruk-hai-captain"]]
    woods = Piece("wood", box(22, 8, 26, 12)), Piece("wood", box(22, 36, 26, 40))
    game = deployed("fog-of-war", good, evil, pieces=woods)
    game.picks = {GOOD: [8, 17, 0], EVIL: [17, 8, 1]}
    return game, game.models[8], game.models[17]


def test_the_hero_to_protect_alive_unhurt_and_with_all_his_fate():
    game, ward, _ = fog()
    found = [points(game, "Hero to protect")[0]]
    ward.fate -= 1  # As by a Curse, which is not spending.
    found.append(points(game, "Hero to protect")[0])
    ward.fate += 1
    kit.run(game, wounds.wound(9, ward.id, "rider", 1))
    play(game, "fate", dice=[6])
    found.append(points(game, "Hero to protect")[0])
    ward.hurt = 1
    found.append(points(game, "Hero to protect")[0])
    ward.where = SLAIN
    assert [*found, points(game, "Hero to protect")[0]] == [5, 5, 3, 1, 0]


@pytest.mark.parametrize(("how", "scored"), [("shot", 3), ("combat", 5)])
def test_the_hero_to_kill_wounded_dead_and_slain_in_a_combat(how, scored):
    game, ward, mark = fog()
    assert points(game, "Hero to kill")[0] == 0
    mark.hurt, mark.fate, mark.might = 1, 0, 0
    assert points(game, "Hero to kill")[0] == 1
    if how == "shot":
        kit.run(game, wounds.wound(ward.id, mark.id, "rider", 1))
    else:
        kit.engage(place(game, ward, 24, 25), place(game, mark, 24, 24))
        kit.fight(game, ward, 6, 6, 1, 1, 6)
    assert mark.where == SLAIN
    assert points(game, "Hero to kill")[0] == scored


def test_a_warriors_kill_in_a_combat_counts_and_fleeing_is_only_a_casualty():
    game, _, mark = fog()
    mark.hurt, mark.fate, mark.might = 1, 0, 0
    twin = game.copy()
    man = place(game, game.models[1], 24, 25)
    kit.engage(man, place(game, mark, 24, 24))
    kit.fight(game, man, 6, 1, 1, 6)
    kit.run(twin, stand_fast.held(mark.id))
    assert [points(it, "Hero to kill")[0] for it in (game, twin)] == [5, 3]


@pytest.mark.parametrize(
    ("good", "evil", "scored"), [(1, 1, 0), (1, 0, 1), (3, 2, 1), (2, 1, 3), (4, 2, 3), (2, 0, 5)]
)
def test_the_terrain_to_take(good, evil, scored):
    game, *_ = fog()
    gather(game, (24, 10), good, evil)
    assert points(game, "Terrain to take") == (scored, 0)


def test_a_model_takes_terrain_by_touching_it():
    game, *_ = fog()
    for y, scored in ((12.5, 1), (12.6, 0)):
        place(game, game.models[1], 24, y)
        assert points(game, "Terrain to take")[0] == scored


# Breaking and ending


@pytest.mark.parametrize(
    ("size", "half", "most", "quarter"),
    [(20, 11, 14, 5), (30, 16, 20, 7), (39, 20, 26, 9), (48, 25, 32, 12)],
)
def test_break_points_and_quarters(size, half, most, quarter):
    good, evil = ([[f"{size}*{it}"]] for it in ("warrior-of-rohan", "uruk-hai-warrior"))
    game = begin("to-the-death", good, evil, rules=rules_of("muster-of-isengard"))
    assert [counting.break_point(game, it) for it in (GOOD, EVIL)] == [half, most]
    assert counting.quarter(game, GOOD) == quarter


def test_an_army_breaks_as_a_turn_starts_and_those_yet_to_come_are_alive():
    game = deployed("hold-ground")
    for model in game.army(GOOD):
        model.where = WAITING
    lose(game, EVIL, 5)
    assert not game.broken
    kit.run(game, turns.turn())
    assert game.broken == [EVIL]


def test_a_good_army_breaks_and_those_who_then_flee_quarter_it():
    game = deployed("to-the-death")
    lose(game, GOOD, 5)
    kit.run(game, turns.turn())
    assert game.broken == [GOOD]
    captain, near, far = (it for it in game.army(GOOD) if it.in_play)
    place(game, near, 4, 46)
    captain.might = captain.will = 0
    play(kit.moves(game), "end", dice=[6, 6, 1, 1])
    assert (near.in_play, far.in_play) == (True, False)
    end_turn(game)
    assert outcome(game) == ((EVIL,), "quartered")


def test_the_escaped_are_alive_and_prevent_sudden_death():
    game = scouts(1, 0)
    for model in game.on_board(GOOD):
        model.where = SLAIN
    assert counting.left(game, GOOD) == 1
    end_turn(game)
    assert game.result.reason == "quartered"


@pytest.mark.parametrize(
    "scenario", ["domination", "to-the-death", "destroy-the-supplies", "reconnoitre"]
)
def test_the_battle_ends_with_the_turn_in_which_an_army_is_quartered(scenario):
    game = deployed(scenario)
    lose(game, EVIL, 5)
    end_turn(game)
    assert not game.result
    lose(game, EVIL, 1)
    end_turn(game)
    assert outcome(game) == ((GOOD,), "quartered")
    assert endings.sentence(game).startswith("The Evil army is down to a quarter")


@pytest.mark.parametrize("scenario", ["hold-ground", "fog-of-war"])
def test_once_an_army_passes_its_break_point_a_one_or_two_ends_it(scenario):
    game = deployed(scenario)
    lose(game, GOOD, 4)
    before = game.chance.state
    end_turn(game)
    assert game.chance.state == before
    lose(game, GOOD, 3)
    end_turn(game, 3)
    assert not game.result
    end_turn(game, 2)
    assert outcome(game) == ((EVIL,), "random-end")


def test_an_army_with_no_models_loses_whatever_the_score():
    game = deployed("destroy-the-supplies")
    game.markers = tuple(it for it in game.markers if it[1] > 2400)
    lose(game, GOOD, 8)
    assert scoring.totals(game)[GOOD] > scoring.totals(game)[EVIL]
    end_turn(game)
    assert outcome(game) == ((EVIL,), "sudden-death")


def test_after_turn_twenty_the_battle_is_scored_and_equal_scores_draw():
    game = deployed("to-the-death", ROHAN, ISENGARD)
    game.turn = game.idle = 19
    end_turn(game)
    assert not game.result
    game.turn = script(game).last_turn(game)
    end_turn(game)
    assert (*outcome(game), game.turn) == ((), "last-turn", 20)


def test_the_players_may_agree_to_score_it():
    game = deployed("domination")
    gather(game, CENTRE, evil=1)
    kit.moves(game)
    with loaded_dice():
        play(game, "truce", "agree")
    assert outcome(game) == ((EVIL,), "last-turn")
