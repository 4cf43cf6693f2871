"""The battle editor and its part of the set-up screen, in the whole app without a browser."""

import json
import random
from dataclasses import replace

import pytest

from hornburg.games.strategy_battle.battles.plan import from_json, to_json
from hornburg.games.strategy_battle.content.scenario import EVIL, GOOD, Aim, Row
from hornburg.games.strategy_battle.screen.editor import drafting
from hornburg.games.strategy_battle.tables import table_for
from tests.games.strategy_battle import plans
from tests.games.strategy_battle.plans import item
from tests.headless import Device

EDITOR, SET_UP = "#/tool/strategy-battle/editor", "#/setup/strategy-battle"
SKIRMISH = plans.plan(Aim("break"), title="Skirmish")
HOSTILE = '<img src=x onerror="alert(1)">{0}'


class Author(Device):
    def __init__(self, plan=SKIRMISH):
        super().__init__(EDITOR)
        self.send("battle_file", "", json.dumps(to_json(plan)).encode())

    @property
    def plan(self):
        return self.app.page.page.draft

    def taps(self, *actions):
        """A pair is a point of the table, in inches."""
        for it in actions:
            self.tap(it) if isinstance(it, str) else self.send("ground", f"{it[0]}00,{it[1]}00")
        return self


def test_terrain_is_placed_turned_sized_and_removed_by_taps_and_each_can_be_undone():
    author = Author().taps("add:house", (6, 10))
    assert author.plan.items == (item("house", 6, 10),)
    author.taps("turn", "arm:stretch", (10, 15), "let_go", "add:wood", (18, 12))
    assert author.plan.items[0].shape[:4] == (400, 700, 1000, 1500)
    assert [it.kind for it in author.plan.items[1:]] == ["wood", "trunk", "trunk", "trunk"]
    assert all(1400 < it.shape.x1 < 2200 for it in author.plan.items[1:]), "its trees went with it"
    author.taps("remove", (5, 8), "scale:-1")
    assert [it.shape[:4] for it in author.plan.items] == [(450, 750, 950, 1450)]
    assert author.reloaded().app.page.page.draft == author.plan
    author.taps(*["undo"] * 6)
    assert author.plan == SKIRMISH


def test_dragging_moves_and_stretches():
    author = Author().taps("add:fence", (6, 10))
    author.send("drop", "@1210,990")
    author.send("pull", "@1500,1500")
    assert author.plan.items[0].shape[:4] == (900, 1000, 1500, 1500)


def test_a_fault_is_named_as_it_is_made_and_stops_play():
    author = Author().taps("tray:aim", "sheet:new_aim:", "add_aim:burn", "close")
    assert "burn 1 house, but the table has none" in author.text
    assert "Not playable yet" in author.taps("sheet:play:").text
    author.taps("close", "tray:item", "add:house", (12, 12))
    assert "Ready to play" in author.text


def test_the_limits_refuse_more_and_lose_nothing():
    full = replace(SKIRMISH, items=(item("bush", 2, 12),) * 149)
    author = Author(full).taps("add:wood")
    assert "at most 150 pieces" in author.text and author.plan == full
    author.taps("sheet:forces:")
    author.send("row_count", "1:400")
    assert "at most 400 models" in author.text and author.plan == full


def test_a_battle_at_both_limits_can_be_begun():
    scrub = tuple(item("bush", 3 + n % 15 * 3, 15 + n // 15 * 2) for n in range(150))
    hosts = {"good": (Row("warrior-of-rohan", 200),), "evil": (Row("uruk-hai-scout", 200),)}
    plan = drafting.resized(plans.plan(Aim("break"), **hosts), (4800, 4800))
    game = plans.start(replace(drafting.laid_out(plan, "lines"), items=scrub))
    assert (len(game.models), len(game.setting.pieces)) == (400, 150)


def test_free_rows_are_armed_mounted_and_given_passengers():
    author = Author().taps("sheet:forces:", "no_force", "sheet:recruits:", "recruit:gimli")
    author.taps("sheet:forces:", "sheet:recruits:", "recruit:legolas", "row_mount:horse")
    author.taps("row_gear:armour", "sheet:forces:", "sheet:row:0", "row_rides:1")
    legolas = Row("legolas", options=("armour",), mount="horse")
    assert author.plan.good.rows == (legolas, Row("gimli", rides=True))
    author.taps("sheet:forces:", "row_count:0:0")
    assert author.plan.good.rows == (Row("gimli"),)


def test_a_players_words_stay_text_from_the_editor_to_the_last_scene():
    army = replace(drafting.blank().good.army, name=HOSTILE)
    aims = Aim("burn", EVIL), Aim("slay"), Aim("leave", edge="east", decisive=True)
    plan = plans.plan(*aims, title=HOSTILE, story=HOSTILE, turns=2, items=(item("house", 12, 8),))
    pages = []

    class Watched(Author):
        def draw(self, html, title):
            pages.append(html)
            super().draw(html, title)

    Watched(plan.with_muster(GOOD, replace(plan.good, rows=(), army=army))).taps("sheet:forces:")
    author = Watched(plan).taps("sheet:particulars:", "close", "sheet:play:", "play:both")
    author.send("sheet", "objectives:")
    author.send("close")
    author.play()
    assert author.result
    for route in (EDITOR, "#/", "#/saved"):
        author.open(route)
    assert not any("<img src=x" in it for it in pages)
    assert sum("&lt;img src=x" in it for it in pages) > 5


@pytest.mark.parametrize(("story", "told"), [("Hold the mill.",) * 2, ("", "Skirmish")])
def test_a_battle_opens_with_its_own_story_and_no_other(story, told):
    author = Author(replace(SKIRMISH, story=story)).taps("sheet:play:", "play:both")
    assert author.sitting.game.story == told
    assert told in author.text and "raid a village" not in author.text


def test_a_battle_travels_as_a_file_and_a_link_and_keeps_its_identity():
    author = Author(drafting.on_table(drafting.blank(), table_for("entwade")))
    text = author.downloaded("export_document")
    author.send("share_document")
    author.tap("send:copy")
    link = author.actions("copy")[-1][0]
    assert len(link) < 2000
    friend = Device().import_file(text)
    friend.import_file(link)
    assert friend.route == author.route and friend.app.page.page.draft == author.plan
    assert len(friend.app.documents("battle").ids()) == 1
    author.taps("close", "add:rocks")
    friend.import_file(author.downloaded("export_document")).tap("replace")
    assert friend.app.page.page.draft == author.plan


def test_a_backup_brings_a_battle_back_once():
    author = Author().taps("add:house", (6, 10))
    plan, there = author.plan, Device()
    author.open("#/saved")
    backup = author.downloaded("back_up")
    there.import_file(backup).import_file(backup)
    battles = there.app.documents("battle")
    assert [from_json(battles.get(it)) for it in battles.ids()] == [plan]


def test_a_stored_battle_that_cannot_be_read_is_named_and_kept():
    author = Author()
    (key,) = author.store.keys("shelf:battle:")
    author.store.set(key, json.dumps(to_json(SKIRMISH) | {"turns": 99}))
    author.open(EDITOR)
    assert "at most 30 turns" in author.text and author.store.keys("shelf:battle:")


def test_an_own_battle_is_offered_at_set_up_as_it_now_stands():
    author = Author()
    bench = author.route
    author.open(SET_UP)
    author.tap("kind:own")
    author.open(bench)
    author.send("title", "", "Renamed")
    author.open(SET_UP)
    author.tap("start")
    game = author.sitting.game
    assert game.own_title == "Renamed" and from_json(game.options["battle"]).aims == SKIRMISH.aims


def test_set_up_offers_tables_for_points_and_stand_ins_for_stories():
    device = Device(SET_UP)
    for action in ("kind:points", "sheet:tables:"):
        device.tap(action)
    device.send("seed", "", "42")
    for action in ("table:42", "start"):
        device.tap(action)
    assert device.sitting.game.setting.pieces == table_for({"seed": 42}).pieces
    device.open(f"{SET_UP}/the-fords-of-isen")
    device.send("army", "good:kingdom-of-rohan.600.0")
    wish = [arg for verb, arg in device.hooks("tap") if arg.startswith("theodred:")][-1]
    device.tap(f"stand_in:{wish}")
    device.tap("start")
    game = device.sitting.game
    assert wish.split(":")[1].startswith(game.models[game.setting.cast["theodred"]].unit.profile)


@pytest.mark.parametrize("taps", [60, pytest.param(1500, marks=pytest.mark.soak)])
def test_any_tap_at_all_is_answered_without_a_fault(taps):
    author, dice = Author(), random.Random(taps)
    route = author.route
    for _ in range(taps):
        if author.route != route:
            author = Author()
            route = author.route
        leaving = ("play", "discard", "duplicate", "play_with_options")
        verbs = {}
        for hook in (it for it in author.hooks("tap") if it[0] not in leaving):
            verbs.setdefault(hook[0] + hook[1][:3] * (hook[0] == "sheet"), []).append(hook)
        author.send(*dice.choice(dice.choice(list(verbs.values()))))
        if dice.random() < 0.3:
            author.send("ground", f"{dice.randint(-300, 2700)},{dice.randint(-300, 2700)}")
    assert author.reloaded().app.page.page.draft == author.plan
