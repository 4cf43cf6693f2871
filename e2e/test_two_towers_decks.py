"""The Two Towers' deck builder and campaign log, by touch on a phone."""

from e2e.test_everyone import check_both_themes
from e2e.test_two_towers import set_up

SAGA_BOXES = ":has-text('The Black Riders'), :has-text('The Treason of Saruman')"
TYPED = """My hobbits

Heroes
- merry
- Pippin
- TREEBEARD

Allies
• Quickbeam x3
3 Gleowine
3x Mablung
3x Legolas
3x Skinbark
3x Erebor Hammersmith
3x Henamarth Riversong
3x Daughter of the Nimrodel
2x Arwen the Unknown

Attachments
3x Dagger of Westernesse
3x Ent Draught
3x Protector of Lorien
3x Self Preservation
3x Elf-stone

Events
3x Feint
3x Quick Strike
3x Frodo’s Intuition
"""


def test_a_pasted_deck_is_edited_and_taken_into_a_campaign_that_survives_a_reload(phone):
    phone.open("#/setup/two-towers").press("Deck builder")
    phone.press("Import")
    phone.page.get_by_label("Paste a list").fill(TYPED)
    phone.press("Import the list")
    while "Which version?" in phone.text:
        phone.tap(f"dialog .tt-row:is({SAGA_BOXES}) button")
    assert "left out: Arwen the Unknown" in phone.text
    assert "48/50" in phone.text
    check_both_themes(phone)
    phone.press("Add cards")
    phone.page.get_by_label("Search cards").fill("boromir")
    for _ in range(2):
        phone.tap("[data-tap='more:142004']")
    assert "Legal" in phone.text
    check_both_themes(phone)

    phone.open("#/setup/two-towers").press("Campaign")
    phone.press("New campaign")
    phone.tap(".tt-deck")
    phone.tap("dialog .tt-deck:has-text('My hobbits')")
    phone.press("Begin")
    log = phone.page.url
    check_both_themes(phone)
    phone.press("Play part 7")
    set_up(phone.wait())
    made = phone.decisions

    phone.open(log).reload().press("Continue part 7")
    assert phone.wait().decisions == made
    assert "My hobbits" in phone.page.text_content(".tt-strip")
    phone.play(3)
