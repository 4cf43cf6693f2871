"""The review as a player meets it."""

import os
import re
import subprocess
import sys

import pytest

import hornburg
from hornburg.kernel.records import dumps
from hornburg.opponents.autoplay import Player
from hornburg.review import examine, study, work
from hornburg.shell.review.chart import spread
from hornburg.table.packing import pack
from hornburg.table.sitting import Sitting
from tests.headless import Device
from tests.review.kit import begun, holding, play_on, studied
from tests.sampler import SAMPLES
from tests.shell.test_links import take_turn


@pytest.fixture(autouse=True)
def brief(monkeypatch):
    """These tests are of the pages, and need no more than a little evidence."""
    monkeypatch.setattr(examine, "LOOKS", (2,))
    monkeypatch.setattr(examine, "FARTHEST", 6)
    monkeypatch.setattr(study, "TURNING_POINTS", 2)
    monkeypatch.setattr(study, "SUSPECTS", 0)
    monkeypatch.setattr("hornburg.games.helms_deep_cards.opponent.UNANIMOUS", 1)
    monkeypatch.setattr("hornburg.games.helms_deep_board.opponent.search.EFFORT", 0)


@pytest.fixture
def skirmish():
    return play_on(begun("helms-deep-board", seed=3), "easy")


def follow(device, pattern):
    device.open(re.search(f'href="({pattern})"', device.html)[1])
    return device


def review(device):
    return follow(device, r"#/review/\w+")


def moment(device):
    return follow(device, r"#/review/\w+/[\w-]+/\d+")


def reviewer(device):
    return device.app.page._reviewer


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((it, {}) for it in hornburg.catalog()),
        ("war-of-the-ring", {"players": 3}),
        ("war-of-the-ring", {"players": 4}),
        ("two-towers", {"players": 3}),
    ],
    ids=str,
)
def test_a_conceded_game_is_reviewed_and_tried_again(game, options):
    sitting = play_on(begun(game, **options), "easy", 20 if "cards" in game else 70)
    device = review(holding(sitting))
    assert 'data-review="done"' in device.html
    assert "expected" in device.text
    assert "can be replayed" not in device.text
    scene = next(it for it in reviewer(device).study.scenes[2:] if it.seat == sitting.game.seats[0])
    device.open(f"{reviewer(device).route}/{scene.start}")
    assert "data-verdict" in device.html
    for verb, which in device.hooks("tap"):
        if verb == "show":
            device.send(verb, which)
    assert not device.hooks("choice")
    device.send("branch", settle=False)
    assert device.sitting.game == sitting.history.position(scene.chosen_at)
    assert not device.sitting.details.counts


def test_a_computers_move_is_tried_again_from_the_move_before_it(skirmish):
    device = review(holding(skirmish))
    ours, theirs = reviewer(device).study.scenes[4:6]
    device.open(f"{reviewer(device).route}/{theirs.start}")
    assert "Try again a move earlier" in device.text
    device.tap("branch")
    assert (device.decisions, device.sitting.game.to_act) == (ours.chosen_at, "uruk-hai")


def test_it_is_reached_from_the_saved_games_and_the_replay(skirmish):
    device = holding(skirmish)
    assert "Turning points" in review(follow(device, r"#/replay/\w+")).text
    device.open("#/saved")
    device.tap(f"sheet:game:{skirmish.details.id}")
    assert "Turning points" in review(device).text


def test_an_unfinished_game_has_no_review():
    device = Device("#/new/war-of-the-ring/standard?seed=1&seats=human,link")
    route = device.route.replace("game", "review")
    for address in (route, f"{route}/shadow", f"{route}/shadow/0"):
        device.open(address)
        assert "waits until the game is over" in device.text
        assert not device.app.reviewers
    device.open(route.replace("review", "replay"))
    assert "#/review" not in device.html


def test_leaving_stops_the_work_and_coming_back_takes_it_up(skirmish, monkeypatch):
    monkeypatch.setattr(work.advance, "__defaults__", (0,))
    device, route = holding(skirmish), f"#/review/{skirmish.details.id}"
    device.send("route", route, settle=False)
    for _ in range(8):
        device.step()
    assert 'role="progressbar"' in device.html
    under_way = reviewer(device)
    device.open("#/")
    assert 0 < len(under_way.study.scenes) < 10
    device.open(route)
    assert reviewer(device) is under_way
    assert under_way.study.done


def test_a_turning_point_survives_a_reload(skirmish):
    device = moment(review(holding(skirmish)))
    lessons = [
        re.search('<section class="lesson.*?</section>', it.html)[0]
        for it in (device, device.reloaded())
    ]
    assert lessons[0] == lessons[1]
    device.open(device.route + "999")
    assert "no such moment" in device.text


def test_the_other_sides_chart_is_the_mirror_of_ours(skirmish):
    device = review(holding(skirmish))
    ours = [it.after for it in reviewer(device).study.scenes]
    device.tap("side:rohirrim")
    assert [1000 - it.after for it in reviewer(device).study.scenes] == ours
    assert (ours[-1] == 1000) == ("uruk-hai" in skirmish.game.result.winners)


def test_a_worker_that_fails_is_reported_and_can_be_asked_again(skirmish):
    device = holding(skirmish)
    device.expect_faults = True
    device.send("route", f"#/review/{skirmish.details.id}", settle=False)
    device.thoughts.popleft()[1]({"error": "The computer player did not answer."})
    device.tap("close")
    device.tap("resume")
    assert 'data-review="done"' in device.html


def test_a_game_by_link_is_reviewed_on_both_devices():
    devices = [Device("#/new/helms-deep-cards/standard?seed=3&seats=human,link"), Device()]
    while "data-result" not in devices[1].html:
        devices[1].join(take_turn(devices[0]))
        devices.reverse()
    assert {reviewer(review(it)).study.seat for it in devices} == {"red", "black"}
    assert all("Ranks of the archers" in it.text for it in devices)


def test_a_lost_part_of_the_replay_is_left_out():
    sitting = play_on(begun("helms-deep-board", "fight-for-the-gates"), "easy", 150)
    device = holding(sitting)
    del device.store.data[device.store.keys("past:")[1]]
    device = review(device.reloaded())
    assert 0 < reviewer(device).study.replayed < 90
    assert "that can be replayed" in device.text
    for key in device.store.keys("past:"):
        del device.store.data[key]
    assert "None of this game’s moves" in review(follow(device, r"#/game/\w+").reloaded()).text


def test_moves_that_now_lead_elsewhere_are_not_reviewed(skirmish):
    history = skirmish.history
    chunk = history.chunk(1)
    place = next(n for n, it in enumerate(chunk.events) if it[1] == "rolled" and it[0] > 20)
    at, kind, to, (side, face, *rest) = chunk.events[place]
    chunk.events[place] = (at, kind, to, (side, (face + 1) % 6, *rest))
    history.packed[1] = pack(dumps(chunk))
    scenes = studied(skirmish, only_sweep=True).scenes
    assert not [it for it in scenes if it.end >= at and it.start < history.index[1].end]
    assert [it for it in scenes if it.start >= history.index[1].end]


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("0.1.0/*.export.json")), ids=lambda it: it.name
)
def test_a_game_from_an_earlier_release_is_reviewed(path):
    device = Device().import_file(path.read_text("utf-8"))
    if not device.result:
        device.send("concede", device.sitting.game.seats[0])
    assert 'data-review="done"' in review(device).html


def test_a_finished_save_without_a_history_says_so(skirmish):
    sitting = Sitting.around(skirmish.game, {it: Player() for it in skirmish.game.seats}, 1)
    assert "None of this game’s moves" in review(holding(sitting)).text


def test_starting_the_app_and_a_game_imports_none_of_it():
    script = (
        "import sys; from tests.headless import Device; Device('#/new/helms-deep-cards').play(2);"
        "sys.exit(any('.review' in it for it in sys.modules))"
    )
    paths = {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert not subprocess.run([sys.executable, "-c", script], env=os.environ | paths).returncode


def test_crowded_flags_are_moved_apart():
    assert spread([10, 12, 95, 99], 15) == [10, 25, 85, 100]
