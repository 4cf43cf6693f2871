"""No card may go without behaviour, or without a test of it."""

import json
from importlib import import_module
from pathlib import Path

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.content.wording import wording_of
from hornburg.games.two_towers.rules import abilities
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.rules.values import CONSTANTS, FROM_VICTORY
from tests.games.two_towers.kit import COVERED

HERE = Path(__file__).parent


def test_every_card_and_shadow_effect_has_a_behaviour_test():
    for file in HERE.rglob("test_*.py"):
        import_module(
            ".".join(("tests.games.two_towers", *file.relative_to(HERE).with_suffix("").parts))
        )
    wanted = {*CARDS, *(f"{it.id}:shadow" for it in CARDS.values() if it.shadow)}
    assert sorted(wanted - COVERED) == []


def test_every_kind_of_ability_in_a_cards_wording_is_declared():
    missing = []
    for card in CARDS.values():
        load(card.id)
        rules, declared = wording_of(card.id).rules, abilities.ABILITIES.get(card.id, [])
        kinds = {it.kind for it in declared}
        has = {
            "Action:": "action" in kinds,
            "Response:": "response" in declared_by(card.id),
            "Travel:": card.id in abilities.TRAVEL,
            "When Revealed:": card.id in abilities.WHEN_REVEALED or card.id in abilities.STAGES,
        }
        missing += [(card.id, it) for it in has if it in rules and not has[it]]
        missing += [(card.id, "Shadow")] * (card.shadow != (card.id in abilities.SHADOWS))
        needs_host = card.kind == "attachment" and not card.subtype and "Trap" not in card.traits
        missing += [(card.id, "host")] * (needs_host and card.id not in abilities.PLAYING)
    assert missing == []


def declared_by(card):
    kinds = [it.kind.replace("whenever", "forced") for it in abilities.ABILITIES.get(card, ())]
    tables = {
        "setup": (abilities.SETUP, abilities.EARLY_SETUP),
        "revealed": (abilities.WHEN_REVEALED,),
    }
    kinds += [kind for kind, found in tables.items() if any(card in it for it in found)]
    # A response to being played, which lowers the card's own cost, is asked as it is paid for.
    kinds += ["response"] * bool(abilities.PLAYING.get(card, abilities.Playing()).rebate)
    has_text = kinds or any(card in it for it in (CONSTANTS, FROM_VICTORY, abilities.PLAYING))
    return {*kinds, *["text"] * bool(has_text)}


def test_every_kind_of_ability_that_is_printed_on_a_card_is_declared_and_worded():
    """`packs/printed` has the labels in each card's printed text, or "text" if it has none."""
    missing = []
    for file in (HERE / "packs/printed").glob("*.json"):
        for card, labels in json.loads(file.read_text()).items():
            if card in CARDS and labels:
                load(card)
                text = wording_of(card)
                # This contract's whole text is about the deck.
                found = declared_by(card) | ({"text"} if card == "bond-of-friendship" else set())
                missing += [(card, it) for it in labels.split() if it not in found]
                said = f"{text.front} {text.rules}".lower()
                missing += [
                    (card, f"wording: {it}")
                    for it in labels.split()
                    if (f"{it}:" not in said if it != "text" else not text.rules)
                ]
    assert missing == []


def test_an_event_has_one_action_at_most():
    """A second could never be played. Put them in one, with `either`."""
    assert [
        it for it, places in abilities.ACTIONS.items() if CARDS[it].kind == "event" and places[1:]
    ] == []
