"""Taps on the table, for one model at a time, and what the page then shows."""

import random
import re
from math import hypot

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.games.strategy_battle.content.profiles import profile_ids
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, built_in
from hornburg.games.strategy_battle.rules import queries
from hornburg.games.strategy_battle.rules.core.events import event
from hornburg.games.strategy_battle.rules.core.geometry import encloses, to_line2
from hornburg.games.strategy_battle.rules.core.script import SCRIPTS, Objective
from hornburg.games.strategy_battle.rules.core.state import PRONE
from hornburg.games.strategy_battle.rules.core.traits import TRAITS
from hornburg.games.strategy_battle.rules.core.units import UNITS
from hornburg.games.strategy_battle.rules.fight import fighting
from hornburg.games.strategy_battle.rules.move.mover import mover
from hornburg.games.strategy_battle.screen import cards, reach
from hornburg.games.strategy_battle.screen.art.figures import figure
from hornburg.games.strategy_battle.screen.endings import ENDINGS, sentence
from hornburg.games.strategy_battle.screen.glossary import GLOSSARY, entry_for
from hornburg.games.strategy_battle.screen.narration import SENTENCES, Narrator
from hornburg.kernel import Chance
from hornburg.ui.rulebook import search
from hornburg.ui.screen import rulebook_of
from hornburg.ui.widgets import percent
from tests.games.strategy_battle import kit
from tests.games.strategy_battle.at_table import Commander, staged
from tests.games.strategy_battle.kit import ARCHER, CAPTAIN, LANCER, MAN, ORC, SIEGE, URUK, find
from tests.support import loaded_dice
from tools.site.workshop import PACKAGE

#: A seed whose first three dice are all 3 or more.
SURE_BLAST = 1
_LEAVING = ("concede", "finish", "hand", "hint", "export_game", "standing_order")
SCENARIOS = hornburg.catalog()["strategy-battle"]
RULES = "".join(
    it.read_text("utf-8") for it in (PACKAGE / "games/strategy_battle/rules").rglob("*.py")
)


def moving(*models, side=GOOD, **named):
    """A spare friend in a corner keeps the phase open."""
    game, *placed = staged(*models, (MAN if side == GOOD else ORC, 46, 2), **named)
    return Commander(kit.moves(game, side)), *placed[:-1]


def test_a_tap_moves_a_model_to_any_point_and_shows_the_distance():
    table, man = moving((MAN, 10))
    table.pick(man)
    assert 'class="reach"' in table.html
    table.ground(12.4, 45.8)
    assert kit.at(table.now(man)) == (12.4, 45.8)
    assert re.search('class="fixed tag distance"><text[^>]*>3&quot;<', table.html)
    table.tap("undo")
    assert kit.at(table.now(man)) == (10, 44)


@pytest.mark.parametrize(
    ("others", "places"),
    [
        ([], [("0", "93")]),
        ([(10, 45)], [("0", "-97")]),
        ([(10, 43), (10, 45)], [("-102", "20")]),
        ([(10, 43), (10, 45), (9, 44), (11, 44)], []),
    ],
)
def test_a_heros_name_stands_where_it_hides_no_figure(others, places):
    table, *_ = moving(("gimli", 10, 44), *((MAN, *it) for it in others))
    assert re.findall(r'class="name" x="(.*?)" y="(.*?)">Gimli', table.html) == places


def test_a_model_in_a_rank_can_be_sent_any_way_without_pointing():
    table, _, man, _ = moving((MAN, 9), (MAN, 10), (MAN, 11))
    table.tap("next_model")
    table.tap("next_model")
    table.tap("sheet:commands:")
    table.press("Go east")
    table.send(*table.hooks("choice")[0])
    assert table.now(man).x > 1400


def test_a_drag_moves_a_model():
    table, man = moving((MAN, 10))
    table.send("drop", f"{man.id}@1300,4500")
    assert kit.at(table.now(man)) == (13, 45)


def test_a_tap_out_of_reach_says_why_and_offers_the_most_that_it_can_do():
    table, man = moving((MAN, 10))
    table.pick(man)
    table.ground(20, 44)
    assert kit.at(table.now(man)) == (10, 44)
    assert 'That takes 10" of movement, and it has 6"' in table.text
    table.press("Move 6&quot;")
    assert table.now(man).x == pytest.approx(1600, abs=3)


def test_a_jump_is_explained_before_it_is_rolled():
    table, man = moving((MAN, 24, 37.5))
    table.pick(man)
    table.ground(24, 34)
    assert "It must Jump" in table.text
    assert table.now(man).y == 3750


def test_a_charge_shows_its_exact_odds_and_a_second_tap_makes_it():
    table, man, orc = moving((CAPTAIN, 10), (ORC, 14))
    odds = queries.charge_odds(table.game, man.id, orc.id)[GOOD]
    table.pick(man)
    table.pick(orc)
    assert f"{percent(float(odds.win))} to win" in table.text
    assert not table.now(man).foes
    table.pick(orc)
    assert table.now(man).foes == (orc.id,)


def test_a_thrower_may_charge_with_or_without_the_throw():
    table, rider, orc = moving((LANCER, 10), (ORC, 16))
    table.pick(rider)
    table.pick(orc)
    assert "Chance that a throw wounds: 17%" in table.text
    table.press("Charge")
    assert table.now(rider).foes == (orc.id,)


def test_a_spear_is_put_behind_a_friend_by_a_tap_on_him():
    table, spear, man, orc = moving(("galadhrim-warrior+elven-spear", 6), (MAN, 10), (ORC, 13))
    table.send("choice", f"charge:{man.id}:{orc.id}")
    table.pick(spear)
    table.pick(man)
    assert queries.fight_odds(table.game, man.id)[GOOD].dice == 2


def test_a_move_by_stages_lets_a_model_do_more():
    table, rider = moving((LANCER, 10))
    table.pick(rider)
    table.send("act", "step")
    table.ground(12, 44)
    assert table.asked == "move"
    table.send("sheet", "commands:")
    table.press("Dismount for good")
    assert not table.now(rider).mount


def test_a_shot_shows_its_odds_and_a_refusal_gives_the_rule():
    game, archer, near, far = kit.table((ARCHER, 4), (ORC, 14), (ORC, 44))
    table = Commander(kit.volley(game))
    table.pick(archer)
    assert "hits on 4+ 17% wounds" in table.text
    table.pick(far)
    assert 'the range is 24"' in table.text
    with loaded_dice(6, 6):
        table.press("Shoot")
    assert kit.dead(table.now(near))
    assert f"{near.name} falls" in table.text


def test_a_fight_shows_odds_first_and_its_dice_afterwards():
    game, *models = kit.table((MAN, 10), (URUK, 11), (MAN, 20), (URUK, 21))
    kit.engage(*models[:2])
    kit.engage(*models[2:])
    game.phase = "fight"
    table = Commander(kit.run(game, fighting.fights(GOOD)))
    assert "42% to win" in table.text
    table.tap("next_fight")
    with loaded_dice(5, 2, 6):
        table.press("Fight")
    assert kit.dead(table.now(models[3]))
    assert f"Good wins, and {models[3].name} falls" in table.text
    assert table.html.count('class="d6') == 3


def test_a_mumak_shows_whom_it_would_trample_before_it_goes():
    table, beast, man = moving(
        ("mumak", 20, 20), (MAN, 20, 13), side=EVIL, scenario="ride-of-the-rohirrim"
    )
    table.pick(beast)
    table.ground(30, 20)
    assert "In its path: nobody" in table.text
    assert table.has("sheet:commands"), "without a finger, it is turned from the list"
    table.pick(man)
    assert "1 enemy and 0 of its own side" in table.text
    table.press("Trample")
    assert kit.dead(table.now(man))


def test_heroic_actions_are_explained_and_declared_from_the_hero():
    game, hero, _ = kit.table((CAPTAIN, 10), (ORC, 14))
    table = Commander(kit.declare(game, "move"))
    assert "Move, March" in table.text
    table.pick(hero)
    assert GLOSSARY["heroic-march"].text in table.text
    table.send("choice", f"heroic:{hero.id}:march:might")
    assert table.now(hero).might == 1


def test_a_profile_explains_every_rule_and_links_to_it():
    table = Commander(kit.new("eomers-return"))
    gandalf = find(table.game, "gandalf")
    table.send("sheet", f"profile:{gandalf.id}")
    for key in ("glamdring", "lord-of-the-mearas", "transfix", "heroic-channelling"):
        assert entry_for(gandalf.unit, key).text in table.text
        assert table.has(f"sheet:rule:{key}")


def test_tokens_tell_state_apart():
    table, man, other = moving((MAN, 10), (MAN, 20))
    table.send("choice", f"lie:{man.id}")
    assert table.now(man).marks & PRONE
    assert re.search(
        f'id="m{man.id}"[^>]*class="model done"[^>]*><path[^>]*/><path[^>]*rotate', table.html
    )
    assert re.search(f'id="m{other.id}"[^>]*class="model ready"', table.html)


def test_no_two_warriors_of_a_side_with_different_weapons_look_alike():
    for scenario in SCENARIOS:
        looks = {}
        for it in kit.new(scenario).models:
            arms = frozenset(arm.id for arm in it.has) & {
                "shield",
                "spear",
                "pike",
                "bow",
                "banner",
                "throwing-spears",
            }
            if not it.unit.hero and not it.unit.thing and "banner" not in arms:
                assert looks.setdefault(figure(it.kind, it.mount), arms) == arms, it.kind


def test_one_move_in_the_siege_redraws_one_row_of_models():
    table = Commander(kit.moves(kit.opening(SIEGE), EVIL))
    whole, captain = len(table.html), find(table.game, "uruk-hai-siege-veteran")
    table.pick(captain)
    assert 'id="m' not in table.html
    table.send("choice", f"hold:{captain.id}")
    assert 1 <= table.html.count('<g id="m') <= 8
    assert len(table.html) < whole / 8


def test_the_breach_is_an_event_and_changes_the_picture():
    game = kit.opening(SIEGE)
    charge = find(game, "demolition-charge")
    torch = next(it for it in game.models if TRAITS["torch"] in it.has)
    kit.place(game, charge, 24.6, 36)
    kit.place(game, torch, 25.6, 36)
    game.phase = "fight"
    table = Commander(kit.run(game, ("sbg.detonate", EVIL)))
    assert "Culvert" in table.text
    table.game.chance = Chance(SURE_BLAST)
    table.send("choice", f"detonate:{torch.id}:{charge.id}", settle=False)
    assert table.game.breached
    assert "The wall is breached!" in table.text
    assert '<g id="ground"><defs>' in table.html
    assert ">Culvert<" not in table.html
    assert 'class="cutscene"' in table.html
    table.settle()
    assert table.actions("buzz")


def test_the_siege_can_be_ended_by_agreement():
    table = Commander(kit.moves(kit.opening(SIEGE, turn=3)))
    table.send("sheet", "menu:")
    table.tap("choice:truce")
    table.press("Agree")
    assert table.result == "objectives"
    assert "Objectives held: Good 5, Evil 1" in table.text


def test_people_who_share_a_side_lead_a_force_each():
    table = Commander(kit.moves(kit.opening(SIEGE)))
    table.sitting.players[GOOD].names = ["Ann", "Bo"]
    for profile, name in (("aragorn", "Ann"), ("theoden", "Bo")):
        table.pick(find(table.game, profile))
        assert f'<b class="who">{name}' in table.html


def _shown(fans, x, y, slack):
    edges = (edge for it in fans for edge in zip(it, it[1:] + it[:1], strict=True))
    return any(encloses(it, x, y) for it in fans) or any(
        to_line2(x, y, *a, *b) <= slack**2 for a, b in edges
    )


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 24), st.randoms(use_true_random=False))
def test_the_lit_ground_agrees_with_the_rules(index, dice):
    game = kit.moves(kit.opening("rampage-over-rohan"), EVIL)
    model = game.on_board(EVIL)[index]
    fans, agreed = reach.outline(mover(game, model.id)), 0
    for _ in range(40):
        x, y = model.x + dice.randint(-620, 620), model.y + dice.randint(-620, 620)
        key = f"move:{model.id}:{x},{y}"
        plain = not queries.why_not(game, key) and not queries.preview(game, key).tests
        # The lit ground is a base wider than the fans, and may show less than a long detour finds.
        agreed += _shown(fans, x, y, 49) if plain else not _shown(fans, x, y, 0)
    assert agreed >= 36
    assert all(hypot(x - model.x, y - model.y) <= 603 for it in fans for x, y in it)


def test_every_keyword_has_a_rule_that_search_finds():
    rules = rulebook_of("strategy-battle")
    units = [UNITS[it] for it in profile_ids()]
    units += [it.unit for scenario in SCENARIOS for it in kit.new(scenario).models]
    for unit in units:
        traits = (it.id for it in (*unit.wargear, *unit.rules))
        for key in (*traits, *unit.powers, *(f"heroic-{it}" for it in unit.actions)):
            assert key in GLOSSARY
    assert search(rules, "guthwine")[0].id == "guthwine"
    rulings = (f"ruling-{it}" for it in (*kit.NARRATIVE, "points"))
    assert {it.id for it in rules} >= {*GLOSSARY, *SCENARIOS, *rulings}


def test_every_kind_of_event_and_every_ending_has_words():
    assert set(SENTENCES) == set(event.classes.values())
    for reason in re.findall(r'\.finish\(.*"([a-z-]+)"\)', RULES):
        assert reason in (*ENDINGS, "objectives") or any(
            reason in it.endings for it in SCRIPTS.values()
        )


@pytest.mark.parametrize("scenario", ["warg-attack", "walls-of-helms-deep", "eomers-return"])
def test_a_random_battle_is_narrated_without_a_fault(scenario):
    game, narrator, told = kit.new(scenario), Narrator(built_in(scenario)), 0
    player = hornburg.opponent("random", seed=1)
    while not game.result and game.decisions < 700:
        game.choose(player.pick(game))
        fresh = [it for it in game.log if it[0] == game.decisions]
        told += sum(bool(narrator.tell(event.read(it))) for it in fresh)
    assert told > 200


def _fumble(table, dice):
    """Any gesture at all, near the models so that it often means something."""
    game = table.game
    ready = table.screen.mode.ready
    model = game.models[dice.choice(ready)] if ready else dice.choice(game.models)
    near = game.models[(table.screen.mode.chosen or [model.id])[0]]
    at = f"{near.x + dice.randint(-800, 800)},{near.y + dice.randint(-800, 800)}"
    close = sorted(game.models, key=lambda it: hypot(it.x - near.x, it.y - near.y))[:25]
    harmless = [it for it in table.hooks("tap") if it[0] not in _LEAVING]
    gestures = [
        *[("model", str(model.id)), ("model", str(dice.choice(close).id)), ("ground", at)] * 2,
        ("model", str(dice.choice(game.models).id)),
        ("drop", f"{model.id}@{at}"),
        ("circle", f"{at} {near.x},{near.y} {model.x},{model.y}"),
        *dice.sample(harmless, 4),
    ]
    table.send(*dice.choice(gestures))


@pytest.mark.parametrize(
    ("scenario", "gestures"),
    [
        ("walls-of-helms-deep", 150),
        *(pytest.param(it, 900, marks=pytest.mark.soak) for it in SCENARIOS),
    ],
)
def test_no_gesture_causes_a_fault(scenario, gestures):
    table, dice = Commander(kit.new(scenario)), random.Random(scenario)
    for index in range(gestures):
        if table.result:
            break
        if index % 12:
            _fumble(table, dice)
        else:
            table.send("close")
            table.send("clear")
            table.command()
    assert table.game.turn


def test_a_hoisted_ladder_goes_to_the_place_that_is_tapped():
    crew = [("uruk-hai-siege-crew", x) for x in (37.77, 42.23)]
    game, engine, *_, ladder = staged(
        ("assault-ballista", 40), *crew, ("siege-ladder", 28, 28), scenario=SIEGE
    )
    engine.facing = 30
    table = Commander(kit.volley(game, EVIL))
    table.pick(engine)
    table.pick(ladder)
    table.press("Raise it")
    farthest = list(table.game.offer())[-1]
    assert re.search(f'class="ghost"[^<>]*data-choice="{farthest}"', table.html)
    with loaded_dice(6):
        table.send("choice", farthest)
    assert farthest == f"lean:{table.now(ladder).x},{table.now(ladder).y}"


@pytest.mark.parametrize(
    ("winners", "told"), [([GOOD], "The Evil army"), ([EVIL], "The Good army"), ([], "An army")]
)
def test_an_ending_names_the_army_that_was_lost(winners, told):
    game = kit.new("warg-attack")
    game.finish(winners, "wiped-out")
    assert sentence(game) == f"{told} has been wiped out."


@pytest.mark.parametrize(("done", "told"), [(3, ">3 of 3 slain<"), (4, ">4 slain<")])
def test_an_objective_never_counts_past_its_goal(done, told):
    assert told in cards.objective(Objective("Captains", f"{done} of 3 slain", GOOD, done, 3))
