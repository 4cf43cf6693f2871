"""The army builder and the set-up screen, by their taps."""

import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

import hornburg
from hornburg.games.strategy_battle.armies import making
from hornburg.games.strategy_battle.armies.army import read_document
from hornburg.games.strategy_battle.armies.tally import tally
from hornburg.games.strategy_battle.content.lists import army_list, list_ids
from hornburg.games.strategy_battle.screen.builder.stored import ROUTE, SET_UP
from tests.games.strategy_battle.army_kit import ESCORT, ESCORT_JSON, ESCORT_TEXT, army
from tests.headless import Device


def stored(device):
    documents = device.app.documents("army")
    return [read_document(documents.get(it)) for it in documents.ids()]


def pasted(text, device=None):
    device = device or Device()
    device.open(ROUTE)
    device.tap("sheet:import:")
    device.send("paste", "", text)
    device.tap("import")
    return device


def taps(device, *actions):
    for it in actions:
        device.tap(it)
    return device


def fielded(device):
    return {side: read_document(it) for side, it in device.sitting.game.options["armies"].items()}


def test_an_army_is_built_by_taps_with_live_totals_and_undone():
    device = taps(Device(ROUTE), "sheet:new:", "begin:kingdom-of-rohan")
    assert "It needs a Hero to be its General." in device.text
    taps(device, "sheet:captains:0", "appoint:0:captain-of-rohan", "arm:0.-1:0", "close")
    taps(device, "sheet:recruits:0", *["enlist:0:warrior-of-rohan+bow:1"] * 2)
    assert "Rohan Royal Guard follows only" in device.text
    assert "79 /600 Points 3 Models 2 /1 Bows" in device.text
    taps(device, "close", "sheet:captains:1", "appoint:1:theoden")
    taps(
        device, "arm:1.-1:0", "arm:1.-1:1", "close", "sheet:unit:0.0", "arm:0.0:3", "move_to:0.0:1"
    )
    taps(device, "count:1.0:1")
    wanted = ("captain-of-rohan+horse", "*theoden+snowmane, 3 warrior-of-rohan+shield")
    assert stored(device) == [army("kingdom-of-rohan", *wanted, limit=600)]
    assert "Legal" in device.text

    taps(device, "sheet:unit:1.-1", "disband:1")
    assert stored(device) == [army("kingdom-of-rohan", "*captain-of-rohan+horse", limit=600)]
    device.tap("undo")
    assert stored(device.reloaded()) == [army("kingdom-of-rohan", *wanted, limit=600)]


def test_importing_again_doubles_nothing_and_loses_no_edit():
    device = pasted(ESCORT_JSON, pasted(ESCORT_JSON))
    assert stored(device) == [ESCORT]
    device.send("army_name", "", "Mine")
    pasted(ESCORT_JSON, device)
    assert "an earlier version of an army that you have" in device.text
    device.tap("both")
    assert {it.name for it in stored(device)} == {"Mine", ESCORT.name}


def test_a_file_gives_a_text_list_its_name_and_a_guess_is_shown_first():
    device = taps(Device(ROUTE), "sheet:import:")
    device.send("army_file", "Club night.txt", ESCORT_TEXT.replace("369", "370").encode("utf-16"))
    assert "The text says 370 points" in device.text
    assert not stored(device)
    device.tap("import_anyway")
    assert stored(device) == [replace(ESCORT, name="Club night", limit=0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("milk", "not an army list"), ("x" * 1_000_001, "1 MB")],
    ids=["no list", "large"],
)
def test_a_refusal_changes_nothing(text, cause):
    device = pasted(ESCORT_JSON)
    before = dict(device.store.data)
    assert cause in pasted(text, device).text
    assert device.store.data == before


def test_what_we_lack_survives_editing_stops_play_and_stays_text():
    nasty = "<img src=x onerror=alert(1)>"
    device = pasted(ESCORT_TEXT.replace("~ Banner", f"~ Banner\n~ {nasty}:\n2x {nasty} (9 points)"))
    device.send("army_name", "", nasty)
    taps(device, "count:0.0:1", "count:1.2:1")
    for sheet in ("unit:1.1", "unit:1.2", "legality:", "more:", "play:"):
        device.tap(f"sheet:{sheet}")
        assert "<img" not in device.html
    assert not [it for it in device.hooks("tap") if it[0] == "field"]
    device.tap("sheet:more:")
    exported = hornburg.read_army(device.downloaded("export", "json"))
    assert exported.unknown == [f"{nasty}:", nasty]
    assert exported.army.warbands[1].followers[2].count == 3
    taps(device, "close", "drop_unknown")
    assert hornburg.read_army(json.dumps(stored(device)[0].document)).unknown == []


def test_a_list_that_we_lack_is_moved_to_one_of_ours():
    device = pasted(ESCORT_JSON.replace('"Kingdom of Rohan"', '"Custom: Good"'))
    assert "no army list called “Custom: Good”" in device.text
    taps(device, "sheet:unit:0.0", "sheet:legality:", "sheet:relist:", "relist")
    assert stored(device) == [ESCORT]


def shared(device):
    taps(device, "sheet:more:", "share_document", "send:copy", "close")
    return device.actions("copy")[-1][0]


def test_a_friend_sends_his_army_and_then_a_later_version():
    friend = taps(Device(f"{ROUTE}/lurtzs-scouts.400.0"), "duplicate")
    me = taps(
        pasted(ESCORT_JSON), "sheet:play:", "field:own", "scenario:to-the-death", "seat:evil:link"
    )
    me.open(shared(friend))
    taps(me, "sheet:play:", "field:enemy")
    friend.tap("count:0.0:-1")
    pasted(shared(friend), me).tap("replace")
    me.open(SET_UP)
    me.tap("start")
    assert fielded(me) == {"good": ESCORT, "evil": stored(friend)[0]}
    assert (me.sitting.game.scenario, me.sitting.local_seats) == ("to-the-death", ["good"])
    assert len(stored(me)) == 2


def test_a_backup_restores_armies_and_deleting_can_be_undone():
    device = pasted(ESCORT_TEXT, pasted(ESCORT_JSON))
    backup = device.downloaded("back_up")
    other = Device().import_file(backup)
    assert "2 armies" in other.text
    assert stored(other.import_file(backup)) == stored(device)
    taps(device, "sheet:more:", "discard")
    assert stored(device) == [ESCORT]
    device.press_toast("Undo")
    assert stored(device) == stored(other)


def test_a_full_store_loses_nothing_and_a_damaged_army_is_named():
    device = pasted(ESCORT_JSON)
    device.store.blocked = True
    device.tap("count:0.0:1")
    assert "369 /400" in device.text
    device.store.blocked = False
    device.store.data["shelf:army:broken"] = '{"hornburg": "army", "format": 1}'
    device.open(ROUTE)
    assert "damaged" in device.text
    assert stored(taps(device, "forget:broken")) == [ESCORT]


def test_a_hundred_armies_are_drawn_a_page_at_a_time_and_can_be_searched():
    device = Device()
    for seed in range(100):
        it = replace(making.ready_made("harad", 600), name=f"Host {seed}")
        device.app.documents("army").put((it if seed else ESCORT).document)
    device.open(ROUTE)
    assert device.html.count('<a class="army-card"') == 20
    device.send("search", "", "kings ROHAN")
    assert device.html.count('<a class="army-card"') == 1


@pytest.mark.parametrize("list_id", list_ids())
def test_each_list_shows_its_rules_and_every_profile(list_id):
    device = taps(Device(ROUTE), f"sheet:list:{list_id}")
    assert "Army rules" in device.text
    device.tap(f"begin:{list_id}")
    for unit in army_list(list_id).units.values():
        device.send("sheet", f"about:{unit.id}:captains:0")
        assert "Defence" in device.text
    assert all("<svg" in it[1] for it in device.actions("hang"))


@pytest.mark.parametrize("seed", range(3))
def test_any_taps_leave_the_army_stored_as_it_is_shown(seed):
    device, dice = Device(f"{ROUTE}/{list_ids()[7 * seed + 1]}.600.0"), random.Random(seed)
    device.tap("duplicate")
    for _ in range(120):
        leaving = ("discard", "duplicate", "field", "send")
        device.send(*dice.choice([it for it in device.hooks("tap") if it[0] not in leaving]))
        assert f"{tally(stored(device)[0]).points} /600" in device.text


def test_set_up_tells_the_kinds_apart_and_shows_only_the_options_in_use():
    device = Device(f"{SET_UP}/warg-attack")
    assert len([it for it in device.hooks("tap") if it[0] == "scenario"]) == 11
    assert "Length of the Siege" not in device.text
    assert "Rohan has a General" in device.text
    taps(device, "scenario:siege-of-helms-deep", "option:turns:0", "kind:points")
    assert len([it for it in device.hooks("tap") if it[0] == "scenario"]) == 6
    assert "Length of the Siege" not in device.text
    assert "Rohan has a General" not in device.text
    taps(device, "points:400", "kind:stories")
    assert device.app.form.scenario == "siege-of-helms-deep"
    assert "armies" not in device.app.form.options
    taps(device, "kind:points", "start")
    assert device.sitting.game.options["turns"] == 15
    assert {it.limit for it in fielded(device).values()} == {400}


def test_an_opponent_is_built_at_the_armys_points_and_the_army_plays_as_last_edited():
    device = pasted(ESCORT_JSON)
    route = device.route
    taps(device, "sheet:play:", "field:own", "opponent:evil")
    device.open(f"{route}/set-up")
    device.tap("count:0.3:1")
    device.send("limit", "", "380")
    device.open(SET_UP)
    device.tap("start")
    good, evil = fielded(device).values()
    assert (good, tally(good).points) == (stored(device)[0], 376)
    assert (evil.side, evil.limit) == ("evil", 380)

    again = device.app.page.again()
    device.open(route)
    taps(device, "count:0.3:1")
    device.app.form = again
    device.open(SET_UP)
    assert "376 points" in device.text
    taps(device, "keep_army:evil", "start")
    assert fielded(device) == {"good": good, "evil": evil}
    assert evil in stored(device)


def test_a_deleted_army_plays_as_it_was_and_an_illegal_one_does_not_start():
    device = pasted(ESCORT_JSON)
    route = device.route
    taps(device, "sheet:play:", "field:enemy")
    assert device.app.form.players["evil"].kind == "human"
    device.open(route)
    device.send("limit", "", "300")
    device.open(SET_UP)
    device.tap("start")
    assert (device.route, device.saves()) == (SET_UP, [])
    assert "69 over the limit" in device.text
    device.open(route)
    device.send("limit", "", "400")
    device.open(SET_UP)
    device.open(route)
    taps(device, "sheet:more:", "discard")
    device.open(SET_UP)
    assert fielded(taps(device, "start"))["good"] == ESCORT


def test_a_battle_imports_none_of_the_builder():
    source = (
        "import sys; from tests.headless import Device\n"
        "Device('#/new/strategy-battle/warg-attack?seats=human,human')\n"
        "assert not [it for it in sys.modules if '.builder' in it or 'armies.files' in it]"
    )
    subprocess.run([sys.executable, "-c", source], check=True)
