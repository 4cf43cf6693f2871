"""The narrative scenarios with forces that they were not written for."""

from collections import Counter
from dataclasses import replace

import pytest

import hornburg
from hornburg.games.strategy_battle.armies.making import SIZES, default_army, ready_made
from hornburg.games.strategy_battle.armies.unfolding import groups
from hornburg.games.strategy_battle.battles.plan import to_json
from hornburg.games.strategy_battle.content.lists import list_ids
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Row, built_in
from hornburg.games.strategy_battle.rules import abridging
from hornburg.games.strategy_battle.rules.core import events
from hornburg.games.strategy_battle.rules.core.script import script
from hornburg.games.strategy_battle.screen import endings
from hornburg.games.strategy_battle.screen.editor import drafting
from hornburg.games.strategy_battle.screen.narration import Narrator
from hornburg.kernel import BadSetUp
from hornburg.kernel.records import as_json
from tests.games.strategy_battle import kit, plans
from tests.games.strategy_battle.kit import end_turn, find, kill, outcome
from tests.games.strategy_battle.plans import STORIES

ELVES = (Row("haldir"), Row("legolas", mount="horse"), Row("galadhrim-warrior", 6))
ORCS = (Row("gothmog"), Row("morannon-orc-captain"), Row("morannon-orc-warrior", 10))


def recast(scenario, good=ELVES, evil=ORCS, **stand_ins):
    plan = replace(drafting.story(scenario), stand_ins=stand_ins)
    plan = replace(plan, good=replace(plan.good, rows=good), evil=replace(plan.evil, rows=evil))
    game = plans.deployed(kit.new(scenario, battle=to_json(plan)))
    game.phase = "move"
    return kit.run(game)


def goals(game):
    return {it.title: it.goal for it in script(game).objectives(game)}


@pytest.mark.parametrize("scenario", STORIES)
def test_every_model_of_an_army_takes_the_field_and_the_other_side_is_as_written(scenario):
    army = default_army(GOOD)
    game = kit.new(scenario, armies={GOOD: army.document})
    bought = Counter(row.profile for it in groups(army, GOOD) for row in it.roll_call())
    extra = Counter(it.unit.profile for it in game.army(GOOD))
    assert bought <= extra and set(extra - bought) <= {"merry", "pippin"}
    evil = [
        [it for it in of.groups if it.side == EVIL] for of in (game.setting, built_in(scenario))
    ]
    assert evil[0] == evil[1]
    assert hornburg.load(hornburg.save(game)) == game


def test_the_general_stands_in_unless_another_is_named_and_the_doom_follows_him():
    assert "Legolas" in goals(game := recast("the-fords-of-isen"))
    assert kit.at(find(game, "legolas")) == (24, 24)
    game = recast("the-fords-of-isen", theodred="haldir")
    assert kit.at(find(game, "haldir")) == (24, 24) and find(game, "legolas").group == "relief"
    orc = kit.place(game, find(game, "morannon-orc-warrior"), 21, 24)
    kit.moves(game, EVIL)
    kit.refused(game, f"hold:{orc.id}", "must charge")


def test_a_hero_plays_himself_if_he_is_there():
    game = recast("eomers-return", good=(Row("aragorn"), Row("eomer"), Row("gimli")))
    assert list(goals(game))[1:] == ["Éomer", "Aragorn"]
    kill(game, find(game, "eomer"), find(game, "aragorn"))
    end_turn(game)
    assert outcome(game) == ((EVIL,), "heroes-slain")


def test_a_lone_hero_takes_every_part():
    game = recast("eomers-return", good=(Row("gimli"), Row("warrior-of-rohan")))
    kill(game, find(game, "gimli"))
    end_turn(game)
    assert outcome(game) == ((EVIL,), "heroes-slain")


@pytest.mark.parametrize("scenario", STORIES)
def test_a_story_is_told_and_judged_with_one_hero_a_side(scenario):
    game = recast(scenario, (Row("gimli"),), (Row("lurtz"),))
    assert goals(game) and hornburg.load(hornburg.save(game)) == game
    script(game).end_turn(game)
    assert not game.result


@pytest.mark.parametrize(
    ("scenario", "title"), [("ride-of-the-rohirrim", "Gothmog"), ("the-fords-of-isen", "Elfhelm")]
)
def test_a_hero_whom_nobody_plays_is_neither_sides_objective(scenario, title):
    game, *_ = kit.table((kit.MAN, 10), (kit.ORC, 20), scenario=scenario)
    found = {it.title: it for it in script(game).objectives(game)}[title]
    assert (found.status, found.holder) == ("Not in this battle", "")


@pytest.mark.parametrize(
    ("scenario", "title", "goal"),
    [
        ("eomers-return", "Evil models slain", 10),
        ("paths-of-the-druadan", "Good models out by the south", 5),
        ("the-prince-of-rohan", "Good losses", 7),
        ("warg-attack", "Good Heroes slain", 1),
        ("the-fords-of-isen", "Breakthrough", 4),
        ("ride-of-the-rohirrim", "Make safe the city", 2),
    ],
)
def test_counts_keep_their_proportions(scenario, title, goal):
    assert goals(recast(scenario))[title] == goal


def test_the_log_names_no_army_that_is_not_there():
    scenario, broken = "ride-of-the-rohirrim", events.Broken("haradrim")
    assert Narrator(built_in(scenario)).tell(broken) == "The Haradrim are Broken."
    assert Narrator(recast(scenario).setting).tell(broken) == "Evil’s second army is Broken."


def test_any_force_may_take_the_forest_road():
    game = recast("paths-of-the-druadan")
    assert {script(game).exit_edge(game, it) for it in game.army(GOOD)} == {"south"}


def test_the_captives_are_supplied_unless_a_hero_is_named_in_their_place():
    game = recast("ambush-at-night", pippin="legolas")
    assert [it.name for it in game.models[:3]] == ["Merry", "Legolas", "Grishnákh"]
    assert all(it.prone and not it.mount for it in game.models[:3])


def test_riders_hold_a_wall_on_foot_and_the_siege_train_stays():
    riders = (Row("eomer", mount="firefoot"), Row("rider-of-rohan", 8, mount="horse"))
    game = recast("walls-of-helms-deep", good=riders)
    assert {(it.mount, it.z) for it in game.army(GOOD)} == {("", 400)}
    assert Counter(it.kind for it in game.models)["demolition-charge"] == 2


def test_a_zone_grows_to_hold_a_larger_force():
    host = (Row("theoden", mount="snowmane"), Row("rider-of-rohan", 40, mount="horse"))
    assert len(recast("ride-out-from-helms-deep", good=host).on_board(GOOD)) == 41


def test_the_fortress_is_left_out_of_a_link_and_comes_back_whole():
    state = as_json(recast("siege-of-helms-deep"))
    short = abridging.abridge(state)
    assert len(short["own_setting"]) < 1500 and abridging.unabridge(short) == state


@pytest.mark.parametrize("wishes", [{"theodred": "sauron"}, {"frodo": "x"}, {"theodred": 1}, "me"])
def test_a_stand_in_who_is_not_there_is_refused(wishes):
    armies = {GOOD: ready_made("kingdom-of-rohan", 400).document}
    with pytest.raises(BadSetUp, match=r"stand.in"):
        kit.new("the-fords-of-isen", armies=armies, stand_ins=wishes)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scenario", STORIES)
def test_every_story_is_played_to_its_end_with_random_forces(scenario, seed):
    levels = [("normal", "random"), ("easy", "normal"), ("strong", "normal")][seed % 3]
    seed += 10 * STORIES.index(scenario)
    plans.play_to_the_end(plans.recast_battle(scenario, seed), seed, levels)


@pytest.mark.soak
@pytest.mark.parametrize("pair", range(3))
@pytest.mark.parametrize("scenario", STORIES)
def test_every_story_is_played_to_its_end_at_random_with_ready_made_armies(scenario, pair):
    """The lists are taken in turn, so that each is played several times."""
    seed = 3 * STORIES.index(scenario) + pair
    lists = {side: list(list_ids(side)) for side in (GOOD, EVIL)}
    armies = {
        side: ready_made(ids[(seed + seed // len(ids) * (side == EVIL)) % len(ids)], SIZES[pair])
        for side, ids in lists.items()
    }
    game = kit.new(scenario, seed, armies={side: it.document for side, it in armies.items()})
    plans.play_to_the_end(game, seed, ("random", "random"))
    assert endings.sentence(game)
