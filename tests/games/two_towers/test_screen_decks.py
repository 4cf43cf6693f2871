"""The deck builder, through the whole app without a browser."""

import json

import pytest

from hornburg.games.two_towers.content.cards import BY_CODE, CARDS
from hornburg.games.two_towers.content.decklists import FORMATS
from hornburg.games.two_towers.content.ready_made import READY_MADE
from hornburg.games.two_towers.screen.decks.saved import ROUTE, SavedDeck
from tests.headless import Device
from tests.test_screens import MARKUP, check_the_page_is_sound

ENTS = READY_MADE[0]


def stored(device):
    shelf = device.app.documents("deck")
    return [SavedDeck.read(shelf.get(it)) for it in shelf.ids()]


def pasted(text, device=None):
    device = device or Device(ROUTE)
    device.tap("sheet:import:")
    device.send("paste", "", text)
    device.tap("import")
    return device


def test_a_deck_is_built_from_nothing_and_played():
    device = Device(ROUTE)
    device.tap("new")
    device.tap("sheet:legality:")
    assert "one to three heroes, and this has 0" in device.text
    device.tap("choose:heroes")
    for hero in ENTS.heroes:
        device.send("find", "", BY_CODE[hero].title)
        device.tap(f"hero:{hero}")
    device.tap("tab:add")
    for code, copies in ENTS.cards.items():
        device.send("find", "", next(it.title for it in CARDS.values() if it.code == code))
        assert "Legal" not in device.text
        for _ in range(copies):
            device.tap(f"more:{code}")
    assert "50/50 Legal" in device.text
    check_the_page_is_sound(device)
    device = device.reloaded()
    device.tap("play")
    device.tap("start")
    (deck,) = device.sitting.game.options["decks"]
    assert (deck["heroes"], deck["cards"]) == (list(ENTS.heroes), ENTS.cards)


def test_set_up_uses_a_picked_deck_as_it_was_last_edited():
    device = Device(f"{ROUTE}/ready-1")
    device.tap("copy")
    builder = device.route
    device.tap("play")
    device.open(builder)
    device.tap(f"more:{CARDS['beorn'].code}")
    device.open("#/setup/two-towers")
    assert "51 cards" in device.text


def test_filters_narrow_the_pool_and_a_fourth_copy_is_not_offered():
    device = Device(f"{ROUTE}/ready-1")
    device.tap("copy")
    device.tap("tab:add")
    for it in ("sphere:lore", "kind:ally", "cost:2"):
        device.tap(f"filter:{it}")
    device.send("find", "", "gleowine")
    offered = [arg for verb, arg in device.hooks("tap") if verb == "more"]
    assert offered == [CARDS["gleowine"].code]
    device.tap("more")
    assert "more" not in dict(device.hooks("tap"))
    device.tap("filter:sphere:lore")
    device.tap("filter:sphere:spirit")
    assert "No card fits" in device.text


def test_figures_and_a_sample_hand():
    device = Device(f"{ROUTE}/ready-1")
    device.tap("tab:figures")
    assert "Tactics 19 Lore 26 Fellowship 3 Neutral 2" in device.text
    assert device.html.count('class="tt-card ') == 6
    device.tap("draw")
    assert device.html.count('class="tt-card ') == 7


@pytest.mark.parametrize("form", ["text", "json", "o8d"])
def test_an_exported_file_imports(form):
    device = Device(f"{ROUTE}/ready-1")
    device.tap("sheet:more:")
    device.tap(f"export:{form}")
    ((name, text),) = device.actions("download")
    assert name == f"Ents-and-Friends.{FORMATS[form].extension}"
    other = Device(ROUTE)
    other.send("file", "", text.encode())
    (deck,) = stored(other)
    assert (tuple(deck.heroes), deck.cards) == (ENTS.heroes, ENTS.cards)


def test_a_link_carries_a_deck_once():
    device, friend = Device(f"{ROUTE}/ready-1"), Device()
    device.tap("sheet:more:")
    device.tap("share")
    url = next(it["value"] for it in device.elements() if "#/link" in it.get("value", ""))
    friend.open(url)
    friend.open(url)
    assert [it.deck for it in stored(friend)] == [ENTS]


def test_an_import_asks_for_a_version_and_names_what_it_left_out():
    device = pasted(
        "Heroes\nAragorn\nMerry\n\nAllies\n3 Quickbeam\n2x Arwen the Unknown\n1 Frodo Baggins (LoS)"
    )
    while "Which version?" in device.text:
        assert not stored(device)
        device.tap("version")
    assert "Not in our card pool, so left out: Arwen the Unknown" in device.reloaded().text
    assert stored(device)[0].cards == {CARDS["quickbeam"].code: 3}


@pytest.mark.parametrize("data", [b"", b"Dear diary", b"\x89PNG\r\n\x1a\n\0\0", b"x" * 1_100_000])
def test_what_is_no_deck_changes_nothing(data):
    device = Device(ROUTE)
    device.tap("sheet:import:")
    before = dict(device.store.data)
    device.send("file", "", data)
    assert 'role="alert"' in device.html
    assert device.store.data == before


def test_a_name_stays_text():
    device = pasted(
        json.dumps({"name": MARKUP, "slots": dict.fromkeys(ENTS.heroes, 1) | ENTS.cards})
    )
    device.send("name", "", MARKUP)
    for action in ("sheet:more:", "play", "start"):
        device.tap(action)
        assert MARKUP in device.text
        assert "<img src=x" not in device.html


def test_a_deleted_deck_can_be_put_back_and_a_damaged_one_is_kept():
    device = Device(f"{ROUTE}/ready-2")
    device.tap("copy")
    device.tap("sheet:more:")
    device.tap("delete")
    assert not stored(device)
    device.press_toast("Undo")
    assert len(stored(device)) == 1
    device.app.documents("deck").put({"hornburg": "deck", "format": 1, "heroes": ["nobody"]}, "odd")
    device.open(ROUTE)
    assert "This deck is damaged" in device.text
    assert "(copy)" in device.text


def test_a_full_store_leaves_the_deck_as_it_is_saved():
    device = Device(f"{ROUTE}/ready-1")
    device.tap("copy")
    device.store.blocked = True
    device.tap("less")
    assert "50/50" in device.text
    assert 'class="toast"' in device.html
