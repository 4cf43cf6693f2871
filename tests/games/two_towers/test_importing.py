"""Lists from the whole card pool, as RingsDB and its users write them."""

import json

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import BY_CODE, CARDS, player_cards
from hornburg.games.two_towers.content.decklists import FORMATS, SeveralVersions, read_deck
from hornburg.games.two_towers.content.decks import Deck, problems
from hornburg.games.two_towers.content.printings import printings_of, sold_in
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.screen.decks.saved import READY, ROUTE
from tests.headless import Device

PAGE = "http://ringsdb.com/card/"
LISTED = (("", "01002", "Théodred"), ("2x", "01073", "Gandalf"), ("3x", "01034", "Feint"))


def linked(card, heading, end="\n"):
    hero, *cards = (card.format(*it, page=PAGE) for it in LISTED)
    lines = [heading("Hero (1)"), hero, heading("Ally (2)"), cards[0], heading("Event (3)")]
    return end.join([heading("My deck"), heading("Main Deck"), *lines, cards[1], "1 Hero, 5 Cards"])


@pytest.mark.parametrize(
    "text",
    [
        linked("{0} [url={page}{1}]{2}[/url] [i](Core Set)[/i]", "[b]{}[/b]".format)
        + "\nDecklist [url=http://ringsdb.com/view/1]build and published on RingsDB[/url].",
        linked("* {0} [{2}]({page}{1}) _(Core Set)_", "###{}".format),
        linked(
            '{0} <a href="{page}{1}" style="color: #f00;">{2}</a> (Core)',
            "<p><b>{}</b>".format,
            "\n<br>\n",
        )
        + '</p><p>Deck built on <a href="http://ringsdb.com">RingsDB</a>.</p>',
    ],
    ids=["bbcode", "markdown", "html"],
)
def test_ringsdbs_markup_is_read_by_the_codes_in_its_links(text):
    found = read_deck(text, {})
    assert (found.name, found.heroes, found.cards) == (
        "My deck",
        ["01002"],
        {"01073": 2, "01034": 3},
    )
    assert not found.unknown and not found.notes


def test_every_reprint_is_known_by_its_code_its_id_and_its_pack():
    for card in player_cards():
        if card.sphere == "fellowship" or "encounter" in card.keywords:
            continue
        other, section = printings_of(card.id), "Heroes" if card.kind == "hero" else "Allies"
        lists = [json.dumps({"slots": {it: 1}}) for it in other.codes]
        lists += [f'<deck><card id="{it}">{card.title}</card></deck>' for it in other.octgn]
        lists += [f"{section}\n1x {card.title} ({it})" for it in sold_in(card)]
        for text in lists:
            try:
                found = read_deck(text, {})
            except SeveralVersions as asked:
                # An expansion can hold two versions of one character.
                assert all(card in it for it in asked.lines.values()) and card.pack not in text
            else:
                assert [*found.heroes, *found.cards] == [card.code], text


def test_a_messenger_is_a_hero_in_every_form():
    beorn, contract = CARDS["beorn"], CARDS["messenger-of-the-king"].code
    for text in (
        "Hero (2)\nÉowyn (Core Set)\n(MotK) Beorn (Messenger of the King Allies)\nEvent\n3x Feint",
        json.dumps({"slots": {"01007": 1, printings_of("beorn").messenger: 1, "01034": 3}}),
        *(
            it.write(Deck(("01007", beorn.code), {"01034": 3}, "", contract))
            for it in FORMATS.values()
        ),
    ):
        found = read_deck(text, {})
        assert sorted(found.heroes) == ["01007", beorn.code], text
        assert (found.cards, found.contract) == ({"01034": 3}, contract)


def test_a_script_gets_the_sagas_own_version_and_is_told_but_a_player_is_asked():
    text = "1x Treebeard\n3x Feint"
    found = hornburg.read_deck(text)
    assert found.heroes == ["143003"] and "Treebeard is read as the Lore hero" in found.notes[0]
    with pytest.raises(SeveralVersions, match="The Antlered Crown"):
        read_deck(text, {})


@pytest.mark.parametrize(
    ("line", "reason", "kind"),
    [
        ("Heroes\nGríma (The Voice of Isengard)", "belong to the story", "hero"),
        ("Allies\n2x Saruman", "belong to the story", "ally"),
        ("Events\n3x Oath of Eorl (ALeP - The Aldburg Plot)", "fan-made", "event"),
        ("Allies\n3x Snowborn Scout", "You could try: Snowbourn Scout", "ally"),
    ],
)
def test_a_card_that_we_do_not_play_is_named_with_its_reason_and_stand_ins(line, reason, kind):
    found = read_deck(f"Heroes\nThéodred\n{line}\nEvents\n3x Feint")
    assert len(found.unknown) == 1 and reason in found.notes[0]
    assert found.stand_ins and {BY_CODE[it].kind for it in found.stand_ins} == {kind}


def test_a_banned_code_is_given_its_title():
    assert read_deck('{"slots": {"07002": 1, "01034": 3}}').unknown == ["Gríma"]


def test_an_address_says_how_to_export_the_list():
    with pytest.raises(hornburg.HornburgError, match="Download"):
        read_deck("https://ringsdb.com/decklist/view/961/a-deck-1.0")


def test_every_ready_made_deck_is_legal_and_only_a_teaching_deck_may_be_short():
    for deck in READY.values():
        assert sum(not problems(deck, it) for it in PARTS) >= 3
        if deck.size == 30:
            changed = deck._replace(cards={**deck.cards, "01073": 2})
            assert "at least 50" in problems(changed)[0]


def builder(name="", text=""):
    device = Device(ROUTE)
    if text:
        device.send("file", name, text.encode())
    else:
        device.tap("new")
    return device


def test_an_o8d_takes_its_files_name_and_a_stand_in_is_one_tap_away():
    text = FORMATS["o8d"].write(READY["ready-1"])
    device = builder(
        "Tall trees.o8d",
        text.replace("<card ", '<card id="x">Saruman</card><card ', 1).replace('"Hero"', '"Ally"'),
    )
    saved = device.app.page.editor.saved
    assert saved.name == "Tall trees" and "Stand-ins" in device.text
    device.tap(f"more:{saved.stand_ins[0]}")
    assert device.reloaded().app.page.editor.saved.deck.size == 51


def listed(device):
    return [BY_CODE[it[1][5:]] for it in device.hooks("tap") if it[1].startswith("card:")]


def test_the_pool_is_paged_by_popularity_and_narrowed_by_words_traits_and_packs():
    device = builder()
    device.tap("tab:add")
    first = listed(device)
    shares = [printings_of(it.id).popularity for it in first]
    assert len(first) == 24 and shares == sorted(shares, reverse=True)
    device.tap("show_more")
    assert len(listed(device)) == 72
    device.send("trait", "", "Dwarf")
    device.send("find", "", "erebor")
    assert listed(device) and all("Dwarf" in it.traits for it in listed(device))
    device.send("own", "Core Set")
    device = device.reloaded()
    device.tap("tab:add")
    assert {it.pack for it in listed(device)} == {"Core Set"}


def test_a_contract_changes_how_many_heroes_and_copies_the_builder_allows():
    device = builder()
    device.send("contract", CARDS["bond-of-friendship"].code)
    for code in ("01002", "01005", "01007", "01012"):
        device.send("hero", code)
    for _ in range(2):
        device.send("more", "01034")
    assert len(device.app.page.editor.saved.heroes) == 4 and ("more", "01034") not in device.hooks(
        "tap"
    )
    device.send("sheet", "legality")
    assert "exactly 10 Tactics cards" in device.text


def test_a_deck_with_aragorn_says_which_parts_it_cannot_play_and_asks_for_one():
    key = next(key for key, it in READY.items() if "01001" in it.heroes)
    device = Device(f"{ROUTE}/{key}")
    assert "cannot play parts 7, 8 and 9" in device.text
    device.tap("play")
    assert [it[1] for it in device.hooks("tap") if it[0] == "play" and it[1]] == list(PARTS)[3:]
    device.tap("play:shelobs-lair")
    device.tap("start")
    assert device.sitting.game.scenario == "shelobs-lair"
