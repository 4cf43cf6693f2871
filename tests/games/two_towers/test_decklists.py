import json
import re
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornburg
from hornburg.cli.main import main
from hornburg.games.two_towers.content.cards import CARDS, contracts, player_cards
from hornburg.games.two_towers.content.decklists import FORMATS, SeveralVersions, read_deck
from hornburg.games.two_towers.content.decklists.listing import tidy
from hornburg.games.two_towers.content.decks import Deck
from hornburg.games.two_towers.content.ready_made import READY_MADE

CLEAN = """Heroes (3)
1x Éowyn (Core Set)
1x Théoden (The Treason of Saruman)
1x Gimli (Core Set)

Allies (2)
3x Gandalf (Core Set)
2x Háma (The Treason of Saruman)

Attachments (1)
2x Celebrían's Stone (Core Set)

Events (2)
3x Helm! Helm! (The Treason of Saruman)
1x A Test of Will (Core Set)
"""
HEROES = ["01007", "143002", "01004"]
COPIES = {"01073": 3, "143007": 2, "01027": 2, "143012": 3, "01050": 1}


def each_card(pattern):
    return lambda text: re.sub(r"(?m)^(\d)x (.*) \((.*)\)$", pattern, text)


def unaccented(text):
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


CARD_LINES = {
    "x3": each_card(r"x\1 \2 (\3)"),
    "bare number": each_card(r"\1 \2 (\3)"),
    "spaced": each_card(r"\1 x \2 (\3)"),
    "times sign": each_card(r"\1× \2"),
    "no space": each_card(r"\1x\2"),
    "no pack": each_card(r"\1x \2"),
    "number last": each_card(r"\2 (\3) x\1"),
    "number before the pack": each_card(r"\2 x\1 (\3)"),
    "number in brackets": each_card(r"\2 (\1)"),
    "bare number last": each_card(r"\2: \1"),
    "square brackets": each_card(r"\1x \2 [\3]"),
    "pack after a dash": each_card(r"\1x \2 - \3"),
    "collector number": each_card(r"\1x \2 (\3, 17)"),
    "bullets": each_card(r"• \1x \2 (\3)"),
    "dashes": each_card(r"  - \1 \2"),
    "numbered": each_card(r"12. \1x \2"),
    "spreadsheet": each_card("\\1\t\\2\t\\3"),
    "csv": each_card(r'\1,"\2",\3'),
    "remarks": each_card(r"\1x \2 // a favourite"),
    "markdown": each_card(r"* \1x [\2](https://example.org/card) _(\3)_"),
    "forum": each_card(r"\1x [url=https://example.org]\2[/url] [i](\3)[/i]"),
}
WHOLE_TEXT = {
    "upper": str.upper,
    "lower": str.lower,
    "decomposed": lambda it: unicodedata.normalize("NFD", it),
    "curly": lambda it: it.replace("'", "’"),
    "no apostrophe": lambda it: it.replace("'", ""),
    "crlf": lambda it: it.replace("\n", "\r\n"),
    "blank lines": lambda it: it.replace("\n", " \n\n"),
    "hard spaces": lambda it: it.replace(" ", "\u00a0"),
    "pack codes": lambda it: it.replace("Core Set", "Core").replace(
        "The Treason of Saruman", "ToS"
    ),
    "reprints": lambda it: it.replace("Core Set", "Revised Core Set"),
    "headings": lambda it: re.sub(r"(?m)^(Heroes|Allies|Events) \(\d\)", r"## \1:", it),
    "sideboard": lambda it: it + "\nSideboard\n\nHero (1)\nAragorn\nEvent (3)\n3x Feint\n",
    "footer": lambda it: it + "\n3 Heroes, 11 Cards\nDeck built on http://ringsdb.com.\n",
}
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def assert_clean(data):
    found = hornburg.read_deck(data)
    assert (found.heroes, found.cards, found.unknown) == (HEROES, COPIES, [])
    return found


@pytest.mark.parametrize("name", CARD_LINES | WHOLE_TEXT)
def test_a_list_as_people_type_it_is_the_clean_list(name):
    assert_clean((CARD_LINES | WHOLE_TEXT)[name](CLEAN))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(CARD_LINES.values())),
    st.lists(st.sampled_from(list(WHOLE_TEXT.values())), max_size=4),
    st.sampled_from(ENCODINGS[:-1]),
)
def test_habits_combine(style, habits, encoding):
    text = style(CLEAN)
    for habit in habits:
        text = habit(text)
    assert_clean(text.encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_is_read_in_every_encoding(form, encoding):
    text = FORMATS[form].write(Deck(tuple(HEROES), COPIES, "Éored"))
    assert_clean(text.replace("'", "’").encode(encoding))


@pytest.mark.parametrize("form", FORMATS)
def test_a_code_fence_or_a_comment_above_is_no_obstacle(form):
    text = FORMATS[form].write(Deck(tuple(HEROES), COPIES))
    assert_clean(f"```json\n{text}```\n")
    assert_clean(f"// from a friend\n{text}")


def test_lost_or_garbled_accents_do_not_matter():
    assert_clean(unaccented(CLEAN))
    assert_clean(CLEAN.encode().decode("cp1252"))


@pytest.mark.parametrize("title", ["Rohan (v2)", "3 Hunters", "Treebeard", "Rohan 2", "2024 deck"])
def test_a_title_above_is_the_name(title):
    assert assert_clean(f"{title}\n\n{CLEAN}").name == title
    assert assert_clean(f"Deck: Mine\nby a friend\n{CLEAN}").name == "Mine"


def test_lists_with_few_or_no_headings():
    assert_clean(
        "Heroes: Eowyn, Theoden, Gimli\nAllies (5): 3x Gandalf (73), 2x Hama (15)\n"
        "Deck: 2 Celebrians Stone, 3 Helm Helm, Test of Will"
    )
    assert_clean(re.sub(r"(?m)^[AE]\w+ \(\d\)$| \((Core|The) .*", "", CLEAN))
    assert_clean(re.sub(r"(?m)^\w+ \(\d\)$", "", CLEAN))
    assert read_deck("2x Feint\nSB: 3 Beorn\n1x Feint").cards == {"01034": 3}


def test_a_version_is_settled_by_pack_or_section_or_else_asked():
    assert read_deck("1x Legolas (ToS)\n1x Faramir (LoS)").cards == {"143005": 1}
    assert read_deck("Heroes\nGandalf\nAragorn (Leadership)").heroes == ["142002", "01001"]
    with pytest.raises(SeveralVersions, match=r"hero Legolas \(Core Set\).*Treason") as asked:
        read_deck("1x Legolas\n3x Feint\nHeroes\nAragorn")
    assert list(asked.value.lines) == ["1x Legolas", "1x Aragorn"]
    answers = {"1x Legolas": "143005", "1x Aragorn": "01001"}
    found = read_deck("1x Legolas\n3x Feint\nHeroes\nAragorn", answers)
    assert (found.heroes, found.cards) == (["01001"], {"143005": 1, "01034": 3})


def test_cards_outside_the_pool_are_named_and_never_taken_for_a_namesake():
    found = read_deck(
        "Heroes\nAragorn (The Flame of the West)\nQuickstep\nGríma\n"
        "Allies\n3x Gandalf (A Pack of My Own)\n2x Warden of Ale (The Long Dark)\n"
        "3x Feint (Defenders of Gondor)\nIt wins most of the time, if it draws well enough early."
    )
    assert (found.heroes, found.cards) == ([], {"01034": 3})
    assert found.unknown == [
        "Aragorn (The Flame of the West)",
        "Quickstep",
        "Gríma",
        "Gandalf (A Pack of My Own)",
        "Warden of Ale",
    ]
    assert "It wins most" in found.notes[0]


def test_json_and_octgn_name_what_they_leave_out():
    slots = {"01007": 1, "01034": 3, "300001": 1}
    found = read_deck(json.dumps({"heroes": [], "slots": slots, "sideslots": {"01050": 2}}))
    assert (found.heroes, found.cards) == (["01007"], {"01034": 3})
    assert found.unknown == ["RingsDB card 300001"]
    assert found.notes[0] == "The sideboard (2 cards) stays out." and "fan-made" in found.notes[1]
    found = read_deck(
        f'<deck><section name="Hero"><card qty="1" id="{CARDS["eowyn"].octgn}">Eowin</card>'
        '<card qty="1" id="other">Aragorn</card></section><section name="Sideboard">'
        f'<card qty="3" id="{CARDS["feint"].octgn}">Feint</card></section></deck>'
    )
    assert (found.heroes, found.cards, found.unknown) == (["01007"], {}, ["Aragorn"])


IN_DECKS = [
    it.code for it in CARDS.values() if it.player_back and it.kind not in ("hero", "contract")
]
decks = st.builds(
    Deck,
    st.lists(
        st.sampled_from([it.code for it in player_cards() if it.kind == "hero"]),
        min_size=1,
        max_size=4,
        unique=True,
    ).map(tuple),
    st.dictionaries(
        st.sampled_from(IN_DECKS),
        st.integers(1, 4),
    ),
    st.sampled_from(["", "Sideboard", "3x Feint", "<b>Mine</b>", '{"a', "Heroes", "Éored & co"]),
    st.sampled_from([None, *(it.code for it in contracts())]),
    st.just(()),
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.one_of(st.sampled_from(READY_MADE), decks))
def test_every_export_reads_back(deck):
    for form, it in FORMATS.items():
        found = read_deck(it.write(deck).encode())
        assert (found.heroes, found.cards, found.unknown) == (list(deck.heroes), deck.cards, [])
        assert found.contract == deck.contract
        assert found.name == ("" if form == "o8d" else tidy(deck.name) or "Untitled deck")


def test_the_whole_pool_reads_back():
    cards = dict.fromkeys(IN_DECKS, 1)
    heroes = [it.code for it in player_cards() if it.kind == "hero"]
    for it in FORMATS.values():
        found = read_deck(it.write(Deck(tuple(heroes), cards)))
        assert (found.heroes, found.cards, found.unknown, found.notes) == (heroes, cards, [], [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param(b"3x Feint\n" * 120_000, "over 1 MB", id="large"),
        pytest.param("3x Feint\n" * 2000, "1000 lines", id="long"),
        pytest.param("[" * 100_000, "not a deck", id="deep"),
        pytest.param("(-" * 400_000, "not look like a deck", id="one line"),
        ('<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>', "entities"),
        ("<html><body>3x Feint</body></html>", "not an OCTGN deck"),
        ('<deck game="other"/>', "another game"),
        ('<deck><section name="Quest"><card id="a"/></section></deck>', "scenario"),
        ("<deck><section>", "cut short"),
        ('{"slots": {"01034": 3', "cut short"),
        ('{"slots": {"01034": -1}}', "whole number"),
        ('{"slots": {"01034": true}}', "whole number"),
        ('{"slots": []}', "no cards"),
        ('{"name": "a saved game"}', "not one deck"),
        ('Here it is\n{"heroes": {}, "slots": {"01034": 3}}', "other text before"),
        ("500x Feint", "from 0 to 99"),
        ("Shopping\n3x eggs\n2 loaves", "not look like a deck"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "no readable text"),
        (b" \n", "empty"),
        (None, "text or from a file"),
    ],
)
def test_what_is_no_deck_is_refused_with_the_cause(data, cause):
    with pytest.raises(hornburg.HornburgError, match=cause):
        hornburg.read_deck(data)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(list(FORMATS)), st.integers(0, 900), st.integers(0, 40), st.binary())
def test_a_damaged_file_is_read_or_refused(form, at, lost, noise):
    data = FORMATS[form].write(Deck(tuple(HEROES), COPIES)).encode()
    try:
        found = read_deck(data[:at] + noise + data[at + lost :])
    except hornburg.HornburgError as error:
        assert str(error).endswith(".")
    else:
        assert all(copies > 0 for copies in found.cards.values())
        assert found.remarks()


def test_the_command_reads_checks_and_converts(tmp_path, capsys):
    file = tmp_path / "mine.txt"
    file.write_bytes(f"{CLEAN}2x Warden of Ale".encode("utf-16"))
    assert main(["deck", str(file)]) == 0
    printed = capsys.readouterr().out
    assert "3x Gandalf (Core Set)" in printed
    assert "Not in our card pool: Warden of Ale" in printed
    assert "this has 11" in printed
    assert main(["deck", str(file), "--to", "json"]) == 0
    assert assert_clean(capsys.readouterr().out).name == "mine"
    file.write_text("1x Gandalf")
    assert main(["deck", str(file)]) == 1
    assert "The Road Darkens" in capsys.readouterr().err


def test_importing_the_package_loads_no_game():
    check = "import sys, hornburg; sys.exit(any('.games.' in it for it in sys.modules))"
    env = {"PYTHONPATH": hornburg.__path__[0] + "/.."}
    assert subprocess.run([sys.executable, "-c", check], env=env).returncode == 0
