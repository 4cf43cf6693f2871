"""Own battles: each kind of objective, what makes one unplayable, and the document."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.strategy_battle.battles.items import SORTS, Item, pieces_of
from hornburg.games.strategy_battle.battles.plan import (
    Muster,
    beyond_limits,
    from_json,
    read_file,
    to_json,
    write_plan,
)
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim, Row
from hornburg.games.strategy_battle.content.terrain import KINDS, box, disc
from hornburg.games.strategy_battle.rules.core.geometry import holds
from hornburg.games.strategy_battle.rules.ground.field import field_of
from hornburg.games.strategy_battle.rules.own.building import table_of
from hornburg.games.strategy_battle.rules.points import scoring
from hornburg.games.strategy_battle.screen.art.battlefield import battlefield
from hornburg.games.strategy_battle.screen.editor import drafting, shaping
from hornburg.games.strategy_battle.tables import READY_MADE, table_for
from hornburg.kernel import BadData, BadSetUp
from tests.games.strategy_battle import kit, plans
from tests.games.strategy_battle.kit import end_turn, kill, outcome, place, play
from tests.games.strategy_battle.plans import ROHAN, URUKS, faults, item, plan, start

MIDDLE, SQUARE = disc(12, 12, 0), box(9, 9, 15, 15)
BREAK = Aim("break")


def begun(*aims, **more):
    """In the Move Phase of turn 1, with Good's models and Evil's."""
    game = plans.deployed(start(plan(*aims, **more)))
    game.phase = "move"
    return kit.run(game), game.army(GOOD), game.army(EVIL)


def score(game):
    return tuple(scoring.totals(game).values())


# Objectives


def test_a_marker_scores_as_in_domination_times_its_worth():
    game, good, evil = begun(Aim("marker", worth=2, area=MIDDLE))
    assert score(game) == (0, 0)
    place(game, good[0], 12, 14)
    assert score(game) == (6, 0)
    for model, x in zip(evil[1:3], (10, 14), strict=True):
        place(game, model, x, 10)
    assert score(game) == (2, 0), "a General counts as three"
    place(game, good[0], 12, 16.1)
    place(game, good[1], 12, 14)
    assert score(game) == (0, 4)


def test_ground_goes_to_whoever_has_more_in_it():
    game, good, evil = begun(Aim("hold", worth=3, area=SQUARE))
    place(game, evil[1], 8.6, 12)
    assert score(game) == (0, 3)
    place(game, good[1], 14, 14)
    assert score(game) == (0, 0)


def test_an_objective_that_is_not_achieved_is_the_enemys():
    game, good, _ = begun(Aim("reach", worth=2, count=2, area=SQUARE))
    place(game, good[1], 10, 12)
    assert score(game) == (0, 2)
    place(game, good[2], 12, 12)
    assert score(game) == (2, 0)


def test_either_side_may_be_the_one_that_burns_and_the_other_fights_the_fire():
    houses = tuple(item("house", x, 12) for x in (4, 12, 20))
    game, good, evil = begun(Aim("burn", GOOD, count=1), items=houses)
    place(game, good[1], 20, 14.5)
    place(game, evil[1], 20, 9.5)
    kit.moves(game, GOOD)
    play(game, f"hold:{good[1].id}", dice=[5])
    assert (game.fires, score(game)) == ([0, 0, 1], (1, 0))
    kit.moves(game, EVIL)
    play(game, f"hold:{evil[1].id}", "douse", dice=[6])
    assert (game.fires, score(game)) == ([0, 0, 0], (0, 1))


def test_a_tent_is_pulled_down_and_no_longer_blocks():
    game, _, evil = begun(Aim("raze", EVIL), items=(item("tent", 12, 12),))
    assert not field_of(game).has_room(1200, 1200, 49)
    place(game, evil[1], 12, 10)
    end_turn(game)
    assert score(game) == (0, 1) and field_of(game).has_room(1200, 1200, 49)


def test_only_the_enemy_destroys_supplies():
    game, good, evil = begun(Aim("supplies", EVIL, worth=3, area=MIDDLE))
    place(game, good[1], 12, 13)
    end_turn(game)
    assert score(game) == (3, 0)
    place(game, good[1], 12, 20)
    place(game, evil[1], 12, 11)
    end_turn(game)
    assert (score(game), game.markers) == ((0, 3), ())


def test_only_its_side_leaves_by_the_edge_and_a_decisive_count_wins_as_the_turn_ends():
    game, good, evil = begun(
        Aim("leave", edge="west", count=2, decisive=True), Aim("break", worth=9)
    )
    for model, y in ((good[1], 14), (good[2], 16), (evil[1], 8)):
        place(game, model, 1, y)
    kit.moves(game, EVIL)
    kit.refused(game, f"exit:{evil[1].id}", "edge")
    kit.moves(game, GOOD)
    play(game, f"exit:{good[1].id}", f"exit:{good[2].id}")
    assert not game.result and score(game) == (1, 9)
    end_turn(game)
    assert outcome(game) == ((GOOD,), "decisive")


def test_the_hero_to_protect_may_be_the_second_of_his_profile():
    two = (Row("captain-of-rohan", 2), ROHAN[1])
    game, good, _ = begun(Aim("protect", hero="captain-of-rohan#2", decisive=True), good=two)
    first, second = (it for it in good if it.unit.hero)
    kill(game, first)
    end_turn(game)
    assert not game.result
    kill(game, second)
    end_turn(game)
    assert outcome(game) == ((EVIL,), "decisive")


def test_if_both_sides_settle_a_decisive_objective_the_score_decides():
    aims = Aim("slay", GOOD, decisive=True), Aim("slay", EVIL, worth=2, decisive=True)
    game, good, evil = begun(*aims)
    kill(game, good[0], evil[0])
    end_turn(game)
    assert outcome(game) == ((EVIL,), "decisive")


@pytest.mark.parametrize(
    ("aim", "victims"),
    [
        (Aim("kill", count=2), (1, 2)),
        (Aim("heroes"), (1, 0)),
        (BREAK, (1, 2, 3)),
        (Aim("banner"), (1, 4)),
    ],
)
def test_a_count_of_the_fallen_is_met_by_its_last_victim(aim, victims):
    game, _, evil = begun(aim, evil=(*URUKS, Row("uruk-hai-warrior", options=("banner",))))
    for victim in victims:
        assert score(game) == (0, 1)
        kill(game, evil[victim])
    assert score(game) == (1, 0)


@pytest.mark.parametrize("breaking", [True, False])
def test_an_army_is_broken_only_if_the_battle_says_so(breaking):
    game, _, evil = begun(BREAK, breaking=breaking)
    kill(game, *evil[1:])
    kit.run(game, ("sbg.turn",))
    assert (EVIL in game.broken) == breaking


def test_with_a_last_turn_it_is_fought_out_and_with_none_it_ends_at_a_quarter():
    for turns, ending in ((6, None), (1, "last-turn"), (0, "quartered")):
        game, _, evil = begun(BREAK, turns=turns)
        kill(game, *evil[1:])
        end_turn(game)
        assert outcome(game) == (ending and ((GOOD,), ending))


def test_each_force_is_drawn_up_wholly_in_its_zone_and_in_the_chosen_order():
    host = (Row("mumak"), Row("haradrim-warrior", 5, rides=True), Row("assault-ballista"), *URUKS)
    battle = drafting.laid_out(plan(BREAK, evil=host, size=(4800, 4800), first=EVIL), "corners")
    game = start(battle)
    assert game.to_act == EVIL
    plans.deployed(game)
    for side in (GOOD, EVIL):
        assert all(
            holds(battle.muster(side).zone, it.x, it.y, it.radius) for it in game.on_board(side)
        )
    assert len(game.in_play(EVIL)) == 2 + 5 + 3 + 4


def test_a_wall_is_climbed_by_its_stairs_whichever_way_it_faces():
    battle, pick = shaping.added(plan(BREAK), "wall")
    for x, y in ((12, 17), (7, 12), (12, 7), (17, 12)):
        game, good, _ = begun(BREAK, items=battle.items)
        for model in game.models[:]:
            place(game, model, 1 + model.id * 1.2, 23)
        for model in game.army(EVIL):
            place(game, model, 18 + model.id % 4 * 1.2, 1)
        place(game, good[1], x, y)
        kit.moves(game, GOOD)
        play(game, f"move:{good[1].id}:1200,1200")
        assert good[1].z == 400
        battle = shaping.turned(battle, pick)


def test_a_ford_parts_the_river_under_it():
    parts = pieces_of([item("river", 12, 12), item("ford", 12, 12)])
    assert [it.shape[1:4:2] for it in parts if it.kind == "river"] == [(400, 900), (1500, 2000)]


@pytest.mark.parametrize(
    ("aim", "more"),
    [
        (Aim("leave", edge="west", count=3, decisive=True), {}),
        (Aim("reach", count=3, area=box(18, 12, 24, 18)), {}),
        (Aim("supplies", area=disc(3, 14, 0), decisive=True), {}),
        (Aim("raze", count=2), {"items": (item("tent", 3, 16), item("tent", 21, 16))}),
        (Aim("burn", decisive=True), {"items": (item("house", 4, 15),)}),
        (Aim("marker", area=disc(3, 16, 0)), {}),
    ],
    ids=lambda it: getattr(it, "kind", ""),
)
def test_the_computer_plays_for_the_objective(aim, more):
    """The enemy only stands, far from it."""
    battle = plan(aim, **more, size=(2400, 4800), turns=4)
    game = start(battle.with_muster(EVIL, Muster(box(0, 44, 24, 48), rows=URUKS)))
    while not game.result:
        offer = game.offer()
        idle = "end" if "end" in offer else next(iter(offer))
        game.choose(hornburg.opponent("normal", 1).pick(game) if game.to_act == GOOD else idle)
    assert game.result.winners == (GOOD,)


# What is unplayable

WALLED = (Item("rock-face", box(0, 8, 24, 10)),)


@pytest.mark.parametrize(
    ("battle", "fault"),
    [
        (plan(), "Add an objective"),
        (plan(BREAK, good=()), "Good has no force yet"),
        (plan(BREAK, good=URUKS), "Uruk-hai Captain cannot be a row of Good’s force"),
        (plan(BREAK, good=(Row("gimli", 2),)), "only one Gimli"),
        (plan(BREAK, good=(Row("gimli", rides=True),)), "Gimli has no seat"),
        (plan(BREAK, good=(Row("gimli", mount="warg"),)), "Gimli cannot ride"),
        (plan(BREAK, evil=(Row("mumak"),)), "Evil’s zone has no room"),
        (plan(BREAK, good=(Row("warrior-of-rohan", 200),)), "Good’s zone has no room"),
        (plan(BREAK, items=(Item("river", box(0, 17, 24, 25)),)), "Good’s zone has no room"),
        (drafting.with_zones(plan(BREAK), box(0, 0, 9, 9), box(9.5, 0, 20, 9)), "more than 1"),
        (plan(Aim("leave"), items=WALLED), "Good cannot reach the north edge: terrain"),
        (
            plan(Aim("hold", area=SQUARE._replace(y1=1200)), items=WALLED),
            "Evil cannot reach the area",
        ),
        (plan(Aim("leave"), turns=1), "Good cannot reach the north edge in time"),
        (plan(Aim("leave", count=5)), "get 5 models off the table, but it has only 4"),
        (plan(Aim("burn")), "Good must burn 1 house, but the table has none"),
        (plan(Aim("heroes", count=2)), "slay 2 Heroes, but Evil has only 1"),
        (plan(Aim("slay", hero="ugluk")), "Hero to slay is not in Evil’s force"),
        (plan(Aim("marker", area=MIDDLE), items=(item("rocks", 12, 12),)), "on open ground"),
        (plan(Aim("marker", area=MIDDLE), Aim("supplies", area=MIDDLE)), "at least 2"),
        (plan(Aim("leave"), Aim("leave", edge="east")), "only one edge"),
        (plan(Aim("banner", decisive=True)), "Evil has no banner"),
        (plan(BREAK, items=(item("wall", 12, 12), item("outcrop", 12, 12))), "cannot overlap"),
        (plan(scenario="fog-of-war"), "a piece of terrain wholly in the north half"),
        (plan(scenario="warg-attack", good=ROHAN[1:]), "needs a Hero"),
    ],
)
def test_what_makes_a_battle_unplayable_is_named_and_refused(battle, fault):
    assert fault in faults(battle)[0]
    with pytest.raises(BadSetUp, match=fault):
        start(battle)


def test_a_gap_that_a_man_fits_through_is_a_way():
    cliffs = (Item("rock-face", box(0, 8, 11.2, 10)), Item("rock-face", box(12.3, 8, 24, 10)))
    assert not faults(plan(Aim("leave"), items=cliffs))


def test_a_zone_that_proves_too_small_only_in_drawing_up_is_refused_at_the_start():
    riders = (Row("rider-of-rohan", 5, mount="horse"),)
    battle = plan(BREAK).with_muster(EVIL, Muster(box(0, 0, 7, 2), rows=URUKS))
    battle = battle.with_muster(GOOD, Muster(box(0, 20, 4, 23.5), rows=riders))
    with pytest.raises(BadSetUp, match="Good’s zone has no room"):
        start(battle)


# The document


def spoilt(**changes):
    return json.dumps(to_json(plan(BREAK)) | changes)


def rows(*found):
    return {"zone": [0, 0, 900, 900, 0, True], "rows": found}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "it is empty"),
        (spoilt()[:90], "cut short"),
        (spoilt(hornburg="deck"), "holds a Hornburg deck"),
        (spoilt(format=2), "newer version"),
        (spoilt(title=7), "check title"),
        (spoilt(story="x" * 601), "at most 600 characters"),
        (spoilt(story="x" * 1_000_001), "too large"),
        (spoilt(size=[10**9, 4800]), "Each side of the table"),
        (spoilt(turns=-1), "at most 30 turns"),
        (spoilt(scenario="../mordor"), "no scenario"),
        (spoilt(soil="lava"), "check soil"),
        (spoilt(items=[item("rocks", 5, 5)] * 151), "at most 150 pieces"),
        (spoilt(items=[["<svg>", [0, 0, 0, 0]]]), "no terrain"),
        (spoilt(items=[["wood", [5, 5, 5, 5, 10**9]]]), "Wood: it cannot have that shape"),
        (spoilt(items=[["fence", [5, 5, 5, 5, 10]]]), "Fence: it cannot have that shape"),
        (spoilt(items=[item("rocks", 50, 5)]), "off the table"),
        (spoilt(aims=[{"kind": "hold"}]), "wrong shape"),
        (spoilt(aims=[{"kind": "win"}]), "check aims"),
        (spoilt(aims=[{"kind": "kill", "count": 0}]), "counts from 1"),
        (spoilt(good=rows({"profile": "warrior-of-rohan", "count": 10**12})), "at most 400 models"),
        (spoilt(good=rows({"profile": "sauron"})), "no profile"),
        (spoilt(good=rows({"profile": "gimli", "granted": ["terror"]})), "does not offer"),
        (spoilt(good={"zone": [0, 0, 0, 0]}), "zone must be a box"),
    ],
    ids=lambda it: it[:24],
)
def test_a_damaged_or_hostile_document_is_refused_in_words(text, why):
    with pytest.raises(BadData, match=why):
        read_file(text)


def test_a_file_holds_the_whole_battle_and_no_control_characters():
    battle = drafting.on_table(drafting.blank(), table_for("westfold"))
    assert from_json(read_file(write_plan(to_json(battle)).encode("utf-16"))) == battle
    assert from_json(json.loads(spoilt(title="a\x00\ud800b"))).title == "a?b"


def test_every_table_and_story_can_be_taken_into_the_editor():
    assert set(SORTS) == KINDS | {"wall", "outcrop"}
    for table in map(table_for, [*READY_MADE, {"seed": 1}]):
        battle = drafting.on_table(drafting.blank(), table)
        assert not beyond_limits(battle)
        assert pieces_of(battle.items) == table.pieces
    for scenario in plans.STORIES:
        assert not beyond_limits(drafting.with_rules(drafting.story(scenario), ""))


@settings(max_examples=5, derandomize=True, deadline=None)
@given(st.integers(0, 10**6))
def test_no_use_of_the_tools_makes_a_document_that_cannot_be_opened(seed):
    dice = random.Random(seed)
    battle = plan(Aim("hold", area=SQUARE), Aim("marker", area=MIDDLE))
    for kind in dice.sample(list(SORTS), 7):
        battle, _ = shaping.added(battle, kind)
    for _ in range(40):
        pick = dice.choice(shaping.picks(battle, dice.choice(("item", "item", "zone", "aim"))))
        battle = plans.handled(dice, battle, pick)
        if dice.random() < 0.1:
            battle = drafting.resized(battle, (dice.randrange(1200, 7201, 600), 1200))
        assert not beyond_limits(battle)
    assert battlefield(table_of(battle), plain=True)


@pytest.mark.parametrize("seed", [1])
def test_a_random_small_battle_is_played_to_its_end(seed):
    plans.play_to_the_end(plans.random_battle(seed, 200, 2), seed, ("normal", "random"))


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100, 160))
def test_random_battles_are_played_to_their_ends(seed):
    levels = [("normal", "random"), ("easy", "normal"), ("random", "strong")][seed % 3]
    plans.play_to_the_end(plans.random_battle(seed), seed, levels)
