"""The mission editor, in the whole app without a browser."""

import json
import random
import re

import pytest

from hornburg.games.helms_deep_board.rules.mission import (
    built_in,
    from_json,
    read_mission,
    write_mission,
)
from hornburg.games.helms_deep_board.screen.editor.drafting import BLANK
from tests.headless import Device

EDITOR = "#/tool/helms-deep-board/editor"


class Author(Device):
    def __init__(self, start="blank"):
        super().__init__(EDITOR)
        self.tap(start)

    @property
    def bench(self):
        return self.app.page.page

    def paint(self, brush, *names):
        """One stroke through those spaces."""
        self.tap(f"brush:{brush}")
        middles = [self.bench.layout.middle(self.bench.board.names.index(it)) for it in names]
        self.send("stroke", " ".join(f"{x},{y}" for x, y in middles))


def test_a_mission_is_built_from_nothing_and_played():
    author = Author()
    assert "The Uruk-hai have no Leader" in author.text
    author.paint("wall", "A4", "I4")
    author.paint("gimli", "E2")
    author.paint("general", "E10")
    author.paint("target", "E1")
    assert "cannot reach the target at E1" in author.text
    author.paint("gate", "E4")
    assert "it takes three Uruk-hai" in author.text
    author.tap("sheet:play:")
    assert "Not playable yet" in author.text
    author.send("close")
    author.paint("berserker", "D9", "F9")
    author.send("title", "", "The <i>Dike</i>")
    author.tap("sheet:play:")
    author.tap("play:rohirrim")
    assert "The <i>Dike</i>" in author.text
    assert author.sitting.game.board.mission.map[3] == "####,####"
    author.play()
    assert author.result


def test_every_change_is_saved_and_can_be_undone_and_typing_undoes_as_one():
    author = Author()
    author.paint("water", "A1", "A3")
    for title in ("H", "He", "Helm"):
        author.send("title", "", title)
    assert author.reloaded().app.page.page.mission == author.bench.mission != BLANK
    author.tap("undo")
    author.tap("undo")
    assert author.reloaded().app.page.page.mission == BLANK
    author.tap("redo")
    assert [row[0] for row in author.bench.mission.map[:4]] == ["~", "~", "~", "."]


def test_the_die_the_range_and_the_size_are_set_in_a_sheet():
    author = Author("copy_of:first-skirmish")
    author.tap("sheet:particulars:")
    for action in ("face_move:1", "face_blow:1", "range:6", "columns:8", "rows:7"):
        author.tap(action)
    mission = author.bench.mission
    assert (mission.die[1], mission.range, mission.width, mission.height) == ((4, "skull"), 6, 8, 7)


def test_things_can_be_placed_by_typing_and_the_board_is_given_in_words():
    author = Author()
    author.send("names", "", "b2 - c3")
    author.send("place")
    author.send("sheet", "typing:")
    assert "Wall B2, C2, B3, C3" in author.text


def test_a_mission_travels_as_a_file_and_as_a_link():
    author = Author("copy_of:battle-of-the-hornburg")
    author.send("export_document")
    ((name, text),) = author.actions("download")
    assert name == "battle-of-the-hornburg.mission.json"
    assert from_json(read_mission(text)) == built_in("battle-of-the-hornburg")
    by_file = Device(EDITOR)
    by_file.send("mission_file", "", text.encode())
    author.send("share_document")
    by_link = Device(re.search(r"#/link/[\w.-]+", author.html)[0])
    assert (
        by_file.app.page.page.mission
        == by_link.app.page.page.mission
        == from_json(read_mission(text))
    )


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (write_mission(BLANK)[:80], "cut short"),
        (json.dumps({"hornburg": "mission", "format": 1, "map": ["." * 31] * 31}), "30 × 30"),
        ("\x89PNG", "not a mission"),
    ],
)
def test_a_bad_file_gets_a_clear_error_and_changes_nothing(data, reason):
    author = Author()
    author.open(EDITOR)
    before = dict(author.store.data)
    author.send("mission_file", "", data.encode())
    assert reason in author.text
    assert author.store.data == before


def test_a_deleted_mission_can_be_brought_back():
    author = Author()
    author.send("discard")
    assert "None yet" in author.text
    author.tap(next(verb for verb, _ in author.hooks("tap") if verb not in ("blank", "copy_of")))
    assert "My mission" in author.text


def test_ones_own_missions_are_offered_at_set_up_with_every_option():
    author = Author("copy_of:fight-for-the-gates")
    author.open("#/setup/helms-deep-board")
    for action in ("mission", "option:advance:1", "start"):
        author.tap(action)
    game = author.sitting.game
    assert (game.own_title, game.options["advance"]) == ("Fight for the Gates", True)


def test_any_tap_at_all_is_answered_without_a_fault():
    author, dice = Author("copy_of:first-skirmish"), random.Random(1)
    route = author.route
    for _ in range(200):
        if author.route != route:
            author = Author()
            route = author.route
        author.send(*dice.choice(author.hooks("tap")))
        author.send("stroke", f"{dice.randint(-50, 990)},{dice.randint(-50, 1300)}")
    assert author.store.keys("shelf:mission:")
