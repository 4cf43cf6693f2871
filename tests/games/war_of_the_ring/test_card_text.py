from hornburg.games.war_of_the_ring.content.card_text import CHARACTER_TEXT, COMBAT_TEXT, EVENT_TEXT
from hornburg.games.war_of_the_ring.content.cards import CARDS, COMBAT
from hornburg.games.war_of_the_ring.content.figures import CHARACTERS


def test_every_card_half_and_character_is_described():
    assert EVENT_TEXT.keys() == CARDS.keys()
    assert COMBAT_TEXT.keys() == COMBAT.keys()
    assert CHARACTER_TEXT.keys() == CHARACTERS.keys()
    for need, effect in (*EVENT_TEXT.values(), *COMBAT_TEXT.values()):
        assert effect.endswith(".")
        assert need == "" or need.endswith(".")


def test_captains_and_only_captains_say_so():
    for character, abilities in CHARACTER_TEXT.items():
        assert ("Captain of the West" in dict(abilities)) == CHARACTERS[character].captain
