"""Every game's screen joins this suite by being in the catalog."""

import random
import re
from collections import Counter
from importlib.util import find_spec

import pytest

import hornburg
from hornburg.kernel import catalog
from hornburg.kernel.steps import QUESTIONS
from hornburg.ui import Position
from hornburg.ui.rulebook import draw_rule
from hornburg.ui.screen import rulebook_of, screens_of
from tests.contract import SCENARIOS
from tests.headless import Device
from tools.site import art
from tools.site.workshop import PACKAGE


def has_screen(game):
    spec = find_spec(f"hornburg.games.{catalog.folder_name(game)}.screen")
    return spec is not None and spec.origin is not None


GAMES = [game for game in hornburg.catalog() if has_screen(game)]
TABLES = [case for case in SCENARIOS if case.game in GAMES]
MARKUP = "<img src=x>&\"'"


def sit_down(game, scenario=None, others="human", seed=1):
    seats = ["human"] + [others] * (len(hornburg.new_game(game, scenario, seed=1).seats) - 1)
    return Device(f"#/new/{game}/{scenario or ''}?seed={seed}&seats={','.join(seats)}")


def check_the_page_is_sound(device):
    elements = device.elements()
    ids = Counter(it["id"] for it in elements if "id" in it)
    assert not [name for name, count in ids.items() if count > 1], "an id is used twice"
    for it in elements:
        verb = (it.get("data-tap") or it.get("data-input") or "close:").partition(":")[0]
        assert device.app.find(f"on_{verb}"), f"nothing answers {verb}"
    for _, choice in device.hooks("choice")[::7]:
        device.sitting.game.validate(choice)


@pytest.mark.parametrize("case", TABLES, ids=str)
def test_tapping_what_is_lit_makes_decisions(case):
    device = sit_down(case.game, case.scenario)
    for seed in range(3):
        device.play(8, seed)
        check_the_page_is_sound(device)
    again = device.reloaded()
    assert hornburg.save(again.sitting.game) == hornburg.save(device.sitting.game)


@pytest.mark.parametrize("others", ["human", "random"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_that_a_redeal_made_up_is_drawn(game, others, monkeypatch):
    device = sit_down(game, others=others)
    for seed in range(5):
        device.play(7, seed)
        pages = []
        for redeal in (1, 2, 0):
            monkeypatch.setattr(Position, "SEED", redeal)
            pages.append(device.reloaded().html)
        assert pages[0] == pages[1] == pages[2]


@pytest.mark.soak
@pytest.mark.parametrize("case", TABLES, ids=str)
def test_tapping_what_is_lit_reaches_the_end(case):
    device = sit_down(case.game, case.scenario, "random")
    device.play(1500 if case.turn_limit else None)
    assert case.turn_limit or device.result == device.sitting.game.result.reason


@pytest.mark.parametrize("game", GAMES)
def test_any_tap_at_all_is_answered_without_a_fault(game):
    device, dice = sit_down(game), random.Random(2)
    for _ in range(120):
        taps = [it for it in device.hooks("tap") if it[0] != "concede"]
        if device.result or not device.route.startswith("#/game/"):
            break
        device.tap_any(dice) if dice.random() < 0.4 else device.send(*dice.choice(taps))
    assert device.sitting.game.decisions


def check_sheets_outlive_their_subjects(device, decisions, seed):
    """Every sheet that has been on offer is drawn again in each later position."""
    dice, sheets = random.Random(seed), {}
    while device.decisions < decisions and not device.result:
        device.tap_any(dice)
        offered = [arg for verb, arg in device.hooks("tap") if verb == "sheet"]
        offered += [":".join(it) for it in [device.app.overlay.sheet] if it]
        for arg in offered:
            sheets.setdefault(arg.partition(":")[0], set()).add(arg)
        shown = device.app.overlay.sheet
        for name in sorted(sheets.keys() - {"rules", "rule", "log"}):
            device.send("sheet", dice.choice(sorted(sheets[name])))
        device.send("sheet", ":".join(shown)) if shown else device.send("close")
    assert len(sheets) > 1


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_whose_subject_has_gone_closes_without_a_fault(game):
    check_sheets_outlive_their_subjects(sit_down(game, others="random"), 25, seed=1)


@pytest.mark.soak
@pytest.mark.parametrize("others", ["human", "random"])
@pytest.mark.parametrize("case", TABLES, ids=str)
def test_no_sheet_faults_late_in_a_game(case, others):
    check_sheets_outlive_their_subjects(sit_down(case.game, case.scenario, others), 350, seed=2)


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text(game):
    device = Device(f"#/setup/{game}")
    device.send("name", f"{catalog.manifest(game).seats[0].id}:0", MARKUP)
    assert "<img src=x" not in device.html
    device.tap("start")
    device.play(6)
    device.send("sheet", "log:")
    assert "<img src=x" not in device.html
    device.open("#/saved")
    assert MARKUP in device.text
    assert "<img src=x" not in device.html


@pytest.mark.parametrize("game", GAMES)
def test_a_conceded_game_has_a_result_and_a_replay(game):
    device = sit_down(game)
    device.play(10)
    device.send("concede", device.sitting.game.seats[0])
    assert device.result == "conceded"
    device.open(device.route.replace("game", "replay"))
    for _ in range(4):
        device.tap("step:1")
    assert 'class="swing"' in device.html
    assert not device.hooks("choice")
    device.tap("branch")
    assert device.decisions >= 4
    assert not device.result


@pytest.mark.parametrize("game", GAMES)
def test_every_question_links_to_a_rule(game):
    screens, package = screens_of(game), catalog.part(game, "rules").__name__
    rules = [rule.id for rule in rulebook_of(game)]
    assert len(rules) == len(set(rules))
    for rule in rulebook_of(game):
        assert set(re.findall(r'"sheet:rule:(.+?)"', draw_rule(rule))) <= set(rules), rule.id
    for name, question in QUESTIONS.items():
        if question.resolve.__module__.startswith(package):
            assert screens.topics.get(name) in rules, f"{name} links to no rule"
    assert "Our ruling" in Device(f"#/rules/{game}").text


@pytest.mark.parametrize("game", GAMES)
def test_the_contents_can_be_narrowed_to_our_rulings_and_open_one(game):
    ruling = next(it for it in rulebook_of(game) if it.kind == "ruling")
    device = Device(f"#/rules/{game}")
    device.tap("titles_only:1")
    assert device.html.count("sheet:rule:") == len(rulebook_of(game))
    device.send("search_rules", "", "our ruling")
    assert device.html.count("sheet:rule:") < len(rulebook_of(game))
    assert "<article" not in device.html
    device.tap(f"sheet:rule:{ruling.id}")
    assert draw_rule(ruling) in device.html


@pytest.mark.parametrize("game", GAMES)
def test_following_the_hints_brings_up_every_lesson_of_the_guide(game):
    lessons = screens_of(game).guide.lessons
    device = Device(f"#/guide/{game}")
    shown = set()
    while missed := [it.text for n, it in enumerate(lessons) if str(n) not in shown]:
        assert not device.result, f"the game ended before: {missed}"
        assert device.decisions < 600, f"never reached: {missed}"
        lesson = re.findall(r'id="lesson-(\d+)"', device.html)
        ignored = shown.intersection(lesson)
        shown.update(lesson)
        if 'data-tap="next_lesson:"' in device.html:
            device.tap("next_lesson")
        elif ignored:
            device.tap("skip_lesson")
        elif 'data-tap="take:' in device.html:
            device.tap("take")
        else:
            device.tap("hint")
            device.tap("choice")


def test_every_icon_that_is_named_exists():
    named = art.icons_named(
        it for it in PACKAGE.rglob("*") if it.suffix in (".py", ".svg", ".json")
    )
    assert named
    assert not [name for name in named if not art.symbol(name)]
