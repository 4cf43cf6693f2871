"""Army lists from files and pastes, as people save them, and back again."""

import json
import re
import time
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.cli.main import main
from hornburg.games.strategy_battle.armies import making
from hornburg.games.strategy_battle.armies.files import FORMATS
from hornburg.games.strategy_battle.armies.names import relisted
from hornburg.kernel import BadData
from hornburg.kernel.errors import NewerData
from hornburg.table.links import make_link
from tests.games.strategy_battle.army_kit import ESCORT, ESCORT_JSON, ESCORT_TEXT, FILES, army
from tests.headless import ADDRESS

UNTITLED = replace(ESCORT, name="", limit=0)
seeded = settings(max_examples=40, deadline=None, derandomize=True)
any_army = st.builds(
    making.random_army,
    st.sampled_from(["good", "evil"]),
    st.integers(400, 900),
    st.integers(0, 999),
)


def test_the_builders_json_and_text():
    for data, wanted, name in (
        (ESCORT_JSON, ESCORT, "The King’s Escort"),
        (ESCORT_TEXT, UNTITLED, "Kingdom of Rohan"),
    ):
        found = hornburg.read_army(data)
        assert found.army == wanted
        assert (found.name, found.points, found.models) == (name, 369, 15)
        assert found.problems == found.unknown == found.notes == []
        assert hornburg.read_army(json.dumps(found.document)).army == wanted


SAVED = {
    "mark": lambda it: it.encode("utf-8-sig"),
    "utf-16": lambda it: it.encode("utf-16"),
    "utf-16 with no mark": lambda it: it.encode("utf-16-be"),
    "windows": lambda it: it.replace("\n", "\r\n").encode("cp1252"),
    "old mac": lambda it: it.replace("\n", "\r"),
    "in a chat": lambda it: f"Here is tonight’s list:\n```json\n{it}\n```\nSee you at 7",
    "hard spaces": lambda it: it.replace(" ", "\xa0"),
    "double spaced": lambda it: it.replace("\n", "\n\n"),
    "indented": lambda it: it.replace("\n", "\n\t  "),
}
TYPED = {
    "quoted": lambda it: it.replace("\n", "\n> "),
    "capitals": str.upper,
    "small letters": str.lower,
    "accents": lambda it: it.replace("Theoden", "Théoden"),
    "times sign": lambda it: re.sub(r"(\d)x ", r"\1 × ", it),
    "stars shown as italics": lambda it: it.replace("*", ""),
    "no prices": lambda it: re.sub(r" \(\d+ points\)", "", it),
    "german": lambda it: (
        it.replace("points", "Punkte")
        .replace("Points", "Punkte")
        .replace("Warband", "Kriegertrupp")
        .replace("GENERAL", "ANFÜHRER")
        .replace("Created with", "Erstellt mit")
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved(how):
    assert hornburg.read_army(SAVED[how](ESCORT_JSON)).army == ESCORT
    found = hornburg.read_army(SAVED[how](ESCORT_TEXT))
    assert (found.army, found.notes) == (UNTITLED, [])


@pytest.mark.parametrize("how", TYPED)
def test_however_the_text_was_changed(how):
    found = hornburg.read_army(TYPED[how](ESCORT_TEXT))
    assert (found.army, found.notes) == (UNTITLED, [])


def test_compulsory_wargear_is_charged_once_whether_or_not_it_is_listed():
    for wargear in ("", "~ Snowmane with armour\n~ Shield\n"):
        found = hornburg.read_army(f"Ride Out\nWarband 1\nTheoden *GENERAL*\n{wargear}")
        assert (found.army, found.points) == (army("ride-out", "*theoden"), 110)


def test_unit_totals_are_shared_out_into_legal_warbands():
    found = hornburg.read_army(
        "Ugluk's Scouts\n-----\n| Points: 394 | Units: 33 | Broken: 17 dead |\n-----\n"
        "2x Isengard Orc Captain (90 points)\nUgluk (75 points)\n"
        "14x Isengard Orc Warrior (84 points)\n~ Spear\nUruk-Hai Drummer (35 points)\n"
        "10x Uruk-Hai Scout (80 points)\n5x Isengard Orc Warrior (30 points)\n~ Orc bow\n"
    )
    assert (found.points, found.models, found.problems) == (394, 33, [])
    assert found.notes == ["It has no warbands, so we shared the followers out among the Heroes."]


@seeded
@given(any_army)
def test_the_unit_totals_of_any_legal_army_give_a_legal_one(it):
    text = re.sub(r"Warband.*| \*GENERAL\*", "", FORMATS["text"].write(it))
    found, whole = hornburg.read_army(text), hornburg.read_army(json.dumps(it.document))
    assert (found.points, found.models, found.problems) == (whole.points, whole.models, [])


def test_a_text_that_is_cut_short_or_has_a_stray_line_says_so():
    (note,) = hornburg.read_army(ESCORT_TEXT[: ESCORT_TEXT.index("1x Warrior of Rohan (31")]).notes
    assert "says 369 points, and what it lists comes to 338" in note
    (note,) = hornburg.read_army(ESCORT_TEXT.replace("~ Banner", "~ Banner\nand Bob")).notes
    assert note == "These lines were not understood: and Bob"
    found = hornburg.read_army(ESCORT_TEXT[ESCORT_TEXT.index("Warband 1") :])
    assert found.army == UNTITLED
    assert found.notes == ["It names no army list, so we took it for Kingdom of Rohan."]


def test_an_unfinished_list_is_read_with_its_problems():
    data = json.loads(ESCORT_JSON)
    data["metadata"] = {}
    data["warbands"][1]["hero"] = None
    data["warbands"][1]["units"].append({"id": "a place not yet filled"})
    found = hornburg.read_army(json.dumps(data))
    assert found.problems == ["Warband 2 has no Captain.", "No General is chosen."]
    assert found.models == 14


@pytest.mark.parametrize("form", FORMATS)
def test_what_we_lack_is_named_and_survives_export(form):
    data = json.loads(ESCORT_JSON)
    data["warbands"][1]["hero"]["options"] = [{"name": "Lance <b>"}]
    data["warbands"][0]["units"] += [
        {
            "model_id": "[kingdom-of-rohan] kings-huntsman",
            "quantity": 2,
            "options": [{"name": "Dog"}],
        },
        {"model_id": "[siege] siege-ladder", "quantity": 1},
    ]
    found = hornburg.read_army(json.dumps(data))
    assert found.unknown == ["King's Huntsman", "Siege Ladder", "Lance <b>"]
    assert (found.points, len(found.problems)) == (369, 3)
    assert hornburg.read_army(FORMATS[form].write(found.army)).army == found.army


@pytest.mark.parametrize("form", FORMATS)
def test_a_list_that_we_lack_is_kept_and_can_be_moved_to_one_of_ours(form):
    found = hornburg.read_army(ESCORT_TEXT.replace("Kingdom of Rohan", "Custom: Good"))
    assert found.unknown[:3] == ["Custom: Good", "Theoden", "Rohan Royal Guard"]
    assert hornburg.read_army(FORMATS[form].write(found.army)).army == found.army
    assert relisted(found.army, "kingdom-of-rohan") == UNTITLED


@seeded
@given(any_army, st.sampled_from(list(FORMATS)))
def test_an_export_imports_as_the_same_army(it, form):
    found = hornburg.read_army(FORMATS[form].write(it).encode())
    assert (found.army, found.notes) == (it, [])


@pytest.mark.parametrize("form", FORMATS)
def test_a_name_in_any_script_is_kept(form):
    named = replace(ESCORT, name='Éored 騎兵 👩\u200d🔬 {"x": 1}')
    assert hornburg.read_army(FORMATS[form].write(named).encode()).army == named


def test_a_link_is_read_too():
    assert hornburg.read_army(f"Mine: {make_link(ESCORT.document, ADDRESS)}").army == ESCORT


def altered(**changes):
    return json.dumps(json.loads(ESCORT_JSON) | changes)


REFUSED = {
    "empty": (" \n", "it is empty"),
    "prose": ("Dear Bilbo,\nthanks for the 3 rings.", "not an army list"),
    "a deck": ("Heroes\nThéodred\nAllies\n3x Quickbeam (Core Set)", "not an army list"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not an army list"),
    "a document": (b"PK\x03\x04\x14\x00", "office document"),
    "rich text": ("{\\rtf1 Kingdom of Rohan}", "rich-text"),
    "other JSON": ('{"heroes": []}', "has no warbands"),
    "cut short": (ESCORT_JSON[:-40], "cut short"),
    "a stray comma": (ESCORT_JSON.replace("false }", "false, }"), "check line 5"),
    "curled": (re.sub('"(.*?)"', r"“\1”", ESCORT_JSON), "quotation marks"),
    "two lists": (ESCORT_TEXT.split("=====")[0] * 2, "more than one list"),
    "two lists with their bonuses": (ESCORT_TEXT * 2, "more than one list"),
    "two in JSON": (f"[{ESCORT_JSON}, {ESCORT_JSON}]", "Export one list"),
    "simulator": ("(Theoden: Shield)\n  (4x Rider of Rohan: )\n\n(Hama: )", "Tabletop Simulator"),
    "old edition": (altered(edition="v2018"), "edition “v2018”"),
    "no list": (altered(armyList=None), "names no army list"),
    "a quantity": (ESCORT_JSON.replace('"quantity": 5', '"quantity": -5'), "check a quantity"),
    "a vast quantity": (ESCORT_TEXT.replace("5x", "5000x"), "count is from 1 to 999"),
    "warbands": (altered(warbands="two"), "check warbands"),
    "a deck of ours": ('{"hornburg": "deck", "format": 1}', "holds a Hornburg deck"),
    "too large": (ESCORT_TEXT + " " * 1_000_000, "the limit is 1 MB"),
    "too large in bytes": ("é" * 600_000, "the limit is 1 MB"),
    "deep": ('{"warbands":' + "[" * 100_000 + "}", "nested too deeply"),
    "many lines": ("1x a (1 p)\n" * 90_000, "over 3,000 lines"),
    "one long line": ("(1" * 490_000, "not an army list"),
    "many braces": ("{ " * 490_000, "not an army list"),
    "no text": (None, "it is not text"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_what_is_no_list_is_refused_quickly_with_the_cause(case):
    data, cause = REFUSED[case]
    began = time.process_time()
    with pytest.raises(BadData, match=cause):
        hornburg.read_army(data)
    assert time.process_time() - began < 1


def test_a_later_format_is_left_alone():
    with pytest.raises(NewerData):
        hornburg.read_army(json.dumps(ESCORT.document | {"format": 2}))


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.sampled_from([ESCORT_JSON, ESCORT_TEXT]),
    st.integers(0, 1500),
    st.integers(0, 40),
    st.lists(st.sampled_from([*'{}[]",:-~*x19 \né', "null", "\\ud800"]), max_size=4).map("".join),
)
def test_a_damaged_list_is_refused_or_read_and_can_then_be_exported(text, at, cut, put):
    try:
        found = hornburg.read_army(text[:at] + put + text[at + cut :])
    except BadData:
        return
    assert bool(found.problems) >= bool(found.unknown)
    assert hornburg.read_army(FORMATS["json"].write(found.army)).army == found.army


def test_the_command_checks_and_converts(capsys, tmp_path):
    assert main(["army", str(FILES / "the-kings-escort.json")]) == 0
    out = capsys.readouterr().out
    assert "| Points: 369 | Units: 15 | Broken: 8 dead | Quartered: 3 left |" in out
    assert out.endswith("Legal.\n")

    (path := tmp_path / "list.txt").write_text(ESCORT_TEXT.replace("Erkenbrand,", "Grimbold,"))
    assert main(["army", str(path), "--to", "hornburg"]) == 0
    out, err = capsys.readouterr()
    assert hornburg.read_army(out).unknown == ["Grimbold, Captain of Rohan"]
    assert "Not in Hornburg: Grimbold, Captain of Rohan\nNot legal:" in err

    path.write_text("a shopping list")
    assert main(["army", str(path)]) == 1
    assert "not an army list" in capsys.readouterr().err
