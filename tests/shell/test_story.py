"""The recap, cutscenes and the coach, whoever made the moves."""

from dataclasses import replace

import pytest

import hornburg
from hornburg.games.helms_deep_cards import screen
from hornburg.games.helms_deep_cards.rules import events
from hornburg.games.helms_deep_cards.screen.table import SiegeScreen
from hornburg.ui import Group, Lesson
from tests.headless import Device
from tests.test_telling import recap_of

GAME = "helms-deep-cards"
NEW = f"#/new/{GAME}/standard?seed=3&seats="


def watch(device):
    """The titles of the cutscenes that are drawn from now on, with the decision count at each."""
    seen, draw = [], device.draw

    def drawing(html, title):
        draw(html, title)
        if 'class="cutscene"' in html:
            now = (
                html.split('class="cutscene-words"><h2 data-say="">')[1].split("<")[0],
                device.decisions,
            )
            seen.extend([now] * (now not in seen))

    device.draw = drawing
    return seen


def test_the_coach_does_not_hide_the_recap():
    device = Device(f"#/guide/{GAME}")
    device.play(1)
    assert 'class="coach"' in device.html
    assert "Meanwhile" in recap_of(device)


def test_moves_from_another_device_are_told_and_marked():
    device = Device(NEW + "human,link")
    device.play(1)
    theirs = device.sitting.game.copy()
    choice = next(it.id for it in theirs.choices())
    device.app.run(lambda: device.app.page.flow.receive(1, [choice], ["black"]))
    device.settle()
    assert "breaks down" in recap_of(device).split("Meanwhile")[1]
    assert 'class="path ram"' in device.html


def test_undo_brings_back_the_recap_that_was_there():
    device = Device(NEW + "human,easy")
    device.sitting.details.casual = True
    device.play(1)
    before = recap_of(device)
    device.play(1)
    assert recap_of(device) != before
    device.tap("undo")
    assert recap_of(device) == before


def test_a_careless_group_loses_and_doubles_no_event(monkeypatch):
    device = Device(NEW + "human,easy")
    device.play(6)
    story, told = device.app.page.story, [*device.sitting.story()][::-1]
    monkeypatch.setattr(
        SiegeScreen, "group", lambda _, told: [Group("A", told[::2]), Group("B", told[::3])]
    )
    lines = story.grouped("red", told)
    inside = [it for line in lines for it in story.inside(line) or [line.text] if it not in "AB"]
    assert sorted(inside) == sorted(story.lines("red", told, 99))


def test_a_game_has_an_opening_its_moments_and_an_ending_and_play_waits_for_each():
    device = Device()
    seen = watch(device)
    device.open(NEW + "human,easy")
    device.play()
    titles = [title for title, _ in seen]
    assert titles[0] == "The Long Night"
    assert {"The wall is breached", "Gandalf rides in"} <= set(titles)
    assert titles[-1] in ("The fortress falls", "Dawn")
    assert len(titles) == len(set(titles)), "the game moved on under a cutscene"


def test_an_opening_from_set_up_waits_and_holds_the_computer_back():
    device = Device(f"#/setup/{GAME}")
    device.skips_openings = False
    device.tap("swap")
    device.tap("start")
    assert (device.decisions, device.hooks("choice")) == (0, [])
    assert "You are Black" in device.text
    device.tap("end_cutscene")
    assert device.decisions > 0


@pytest.mark.parametrize("decisions", [0, None])
def test_a_reload_repeats_no_cutscene(decisions):
    device = Device(NEW + "human,easy")
    device.play(decisions)
    again = Device(store=device.store)
    seen = watch(again)
    again.open(device.route)
    assert not seen
    again.tap("sheet:menu:")
    again.tap("opening")
    assert [title for title, _ in seen] == ["The Long Night"]


def test_instant_play_shows_no_cutscene():
    device = Device()
    device.app.settings.speed = "instant"
    seen = watch(device)
    device.open(NEW + "human,easy")
    device.play()
    assert not seen


def test_a_link_shows_the_opening_to_the_friend_once():
    red, black = Device(NEW + "human,link"), Device()
    red.play(1)
    seen = watch(black)
    black.join(red.link_for())
    assert [title for title, _ in seen] == ["The Long Night"]
    seen.clear()
    black.open(black.route)
    assert not seen


def test_a_screen_is_asked_for_cutscenes_only_about_public_events(monkeypatch):
    device, asked = Device("#/new/war-of-the-ring/standard?seed=2&seats=human,easy"), []
    page = device.app.page
    monkeypatch.setattr(page.screen, "cutscene", lambda event: asked.append(event))
    computer = hornburg.opponent("easy", 1)
    while device.sitting.game.turn < 2:
        device.decide(computer.pick(device.sitting.game))
    secret = {type(page.story.read(it)) for it in page.events_after(0) if it[2] is not None}
    assert secret
    assert asked
    assert not secret.intersection(map(type, asked))


def test_a_lesson_is_finished_only_by_doing_it(monkeypatch):
    def shot(position):
        return position.game.decisions > 2 and any(
            isinstance(it, events.Shot) for it in position.events
        )

    lessons = (Lesson("Read this.", act=False), Lesson("Shoot twice.", done=shot))
    guide = screen.GUIDE._replace(seed=3, lessons=lessons)
    monkeypatch.setattr(screen, "SCREEN", replace(screen.SCREEN, guide=guide))
    device = Device(f"#/guide/{GAME}")
    device.tap("next_lesson")
    device.play(1)
    assert "Shoot twice." in device.text
    device.play(1)
    assert guide.farewell in device.reloaded().text
    device.tap("next_lesson")
    assert 'class="coach"' not in device.html


def test_a_lesson_that_is_only_read_outlasts_a_decision():
    device = Device(f"#/guide/{GAME}")
    device.play(1)
    assert 'id="lesson-0"' in device.html
