"""Saves hold keys and phrases, never English, and the words of both outlive every release."""

import json
import re

import pytest

import hornburg
from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.scenarios import PARTS
from hornburg.games.two_towers.content.wording import words
from hornburg.games.two_towers.rules import abilities, migrations, phrases
from hornburg.games.two_towers.rules.groups import find
from tests.games.two_towers.kit import Table
from tests.games.two_towers.save_words import declared_steps, listed_words, save_words

#: By step: where its prompt stands, and where its phrase does.
CHOICES = {
    "tt.choose": (1, 2),
    "tt.may_choose": (1, 2),
    "tt.search": (1, 2),
    "tt.choose_several": (2, 3),
    "tt.choose_player": (1, None),
    "tt.pick": (1, 2),
    "tt.choose_number": (1, None),
    "tt.search_top": (3, 4),
    "tt.from_collection": (1, None),
}


def strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def test_no_word_that_a_save_can_hold_disappears_without_a_migration():
    listed = listed_words()
    for kind, now in save_words().items():
        assert set(listed[kind]) - set(now) == set(), f"these {kind} are gone"
        assert set(now) <= set(listed[kind]), "run python -m tests.games.two_towers.save_words"


@pytest.mark.parametrize(
    ("phrase", "found"),
    [
        ("your hero non-fellowship highest:hit_points", "gimli-hero"),
        ("hero non-fellowship lowest:cost", "dunhere"),
        ("Dwarf|Rohan hero non-unique", ""),
        ("hero with:Weapon", "gimli-hero"),
        ("titled:Aragorn player-card", "aragorn-fellowship"),
        ("your discard topmost", "feint"),
        ("player-1:discard top:2 non-feint", "beorn"),
        ("under:ugluk", "snaga"),
        ("#{axe} non-against:{axe}", "dwarven-axe"),
    ],
)
def test_the_grammar_of_phrases_stands(phrase, found):
    table = Table()
    axe = table.put("dwarven-axe", on="gimli-hero")
    table.discards("feint beorn arod")
    table.pile("under:ugluk", "snaga")
    assert [it.name for it in find(table.game, phrase.format(axe=axe.uid))] == found.split()


def test_no_card_takes_a_word_of_the_phrases_as_its_id():
    assert not set(CARDS) & {*save_words()["phrase words"], "unique", "player-card", "topmost"}


def test_every_prompt_and_option_of_every_card_has_words():
    keys = [it.which for card in abilities.ABILITIES.values() for it in card]
    for step in declared_steps():
        if step[0] in CHOICES:
            keys.append(step[CHOICES[step[0]][0]])
        elif step[0] == "tt.either":
            keys += [key for key, _ in step[1:]]
    keys += [it.needs for it in abilities.PLAYING.values()]
    keys += [it.rebate.option for it in abilities.PLAYING.values() if it.rebate]
    assert len(set(keys)) > 150
    assert all(re.match("[A-Z+]", words(key)) for key in keys if key)


def is_english(text, traits):
    """Neither a key nor a phrase whose capitalised words are all traits."""
    if " " in text:
        try:
            phrases.parse(text)
        except ValueError:
            return True
    capitalised = re.findall(
        r"(?<![\w])[A-Z]\w+(?:-hai|-bearer)?", re.sub(r"titled:[^ |+/]+", "", text)
    )
    return not traits.issuperset(capitalised)


def test_no_card_declares_english_or_a_misspelt_word():
    traits = set(save_words()["traits"]) | {"Condition", "Dark", "Siege"}
    assert is_english("Heal which hero?", traits)
    assert is_english("your Hobit hero", traits)
    assert [it for it in set(strings(declared_steps())) if is_english(it, traits)] == []


@pytest.mark.parametrize("scenario", PARTS)
def test_no_save_holds_english(scenario):
    traits, held = set(save_words()["traits"]) | {"Condition", "Siege"}, set()
    game = hornburg.new_game("two-towers", scenario, seed=2, options={"players": 4})
    player = hornburg.opponent("random", 2)
    while not game.result:
        held.update(strings(json.loads(hornburg.save(game))))
        game.choose(player.pick(game))
    assert [it for it in held if is_english(it, traits)] == []


def test_every_question_and_option_of_the_first_release_still_has_its_words():
    released = migrations._released_words()
    assert [english for english, key in released.items() if not words(key)] == []


def test_the_migration_gives_keys_to_steps_delayed_effects_and_the_log():
    choice = ["tt.choose", "Attach Gandalf's Staff to which card?", "Gandalf character"]
    chose = [3, "chose", None, ["player-1", "+1 Defense", [4, "protector-of-lorien"]]]
    state = {"stack": [choice], "delayed": [{"on": "killed", "steps": [choice]}], "log": [chose]}
    new = migrations.MIGRATIONS[0](state)
    keyed = ["tt.choose", "attach-where:gandalfs-staff", "titled:Gandalf character"]
    assert new["stack"] == new["delayed"][0]["steps"] == [keyed]
    assert new["log"][0][3][1] == "more-defense:1"
