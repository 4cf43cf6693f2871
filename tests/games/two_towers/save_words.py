"""The names that a save can hold besides steps. Run this module to list the new ones."""

import json
import re
from pathlib import Path

from hornburg.games.two_towers.content.cards import CARDS, SPHERES
from hornburg.games.two_towers.content.wording import common_prompts, wording_of
from hornburg.games.two_towers.rules import abilities, amounts, phrases, terms
from hornburg.games.two_towers.rules.loading import load
from hornburg.games.two_towers.rules.state import SHARED_PILES

#: One file for each cycle's own words, and one for all the rest.
LISTED = Path(__file__).with_suffix(".json")
BY_CYCLE = Path(__file__).parent / "packs/save_words"


def declared_steps():
    """Every step of every card, at any depth."""
    for card in CARDS:
        load(card)
    tables = (
        abilities.WHEN_REVEALED,
        abilities.SHADOWS,
        abilities.TRAVEL,
        abilities.SETUP,
        abilities.EARLY_SETUP,
    )
    found = [it.cost + it.steps for card in abilities.ABILITIES.values() for it in card]
    found += [tuple(it.values()) for it in (*tables, abilities.STAGES)]
    found += [(it.also, it.arrives, it.rebate) for it in abilities.PLAYING.values()]
    return list(nested(tuple(found)))


def nested(value):
    if isinstance(value, tuple):
        if value and isinstance(value[0], str) and value[0].startswith("tt."):
            yield value
        for part in value:
            yield from nested(part)


def save_words():
    declared_steps()
    own_prompts = [f"{card}.{key}" for card in CARDS for key in wording_of(card).prompts]
    return {
        "cards": list(CARDS),
        "abilities": [
            f"{card}:{place}:{ability.kind}:{ability.on}"
            for card, declared in abilities.ABILITIES.items()
            for place, ability in enumerate(declared)
        ],
        "phrase words": [
            *phrases.WORDS,
            *phrases.REFERENCES,
            *phrases.KINDS,
            *phrases.OWN_PILES,
            *SHARED_PILES,
            *SPHERES,
        ],
        "traits": [trait for card in CARDS.values() for trait in card.traits],
        "stats": [*terms.NUMBERS, *terms.STATES, *terms.RULES],
        "triggers": list(terms.TRIGGERS),
        "amounts": list(amounts._WORKINGS),
        "windows": list(terms.WINDOWS),
        "prompts": [*common_prompts(), *own_prompts],
    }


def listed_words():
    found = {}
    for file in (LISTED, *BY_CYCLE.glob("*.json")):
        for kind, words in json.loads(file.read_text("utf-8")).items():
            found.setdefault(kind, set()).update(words)
    return found


def _file_for(kind, word):
    card = (
        CARDS.get(re.split("[:.]", word)[0]) if kind in ("cards", "abilities", "prompts") else None
    )
    return BY_CYCLE / f"{card.folder}.json" if card and card.printed_in else LISTED


def list_new_words():
    listed, new = listed_words(), {}
    for kind, words in save_words().items():
        for word in set(words) - listed.get(kind, set()):
            new.setdefault(_file_for(kind, word), {}).setdefault(kind, []).append(word)
    for file, kinds in new.items():
        old = json.loads(file.read_text("utf-8")) if file.exists() else {}
        merged = old | {kind: sorted([*old.get(kind, ()), *it]) for kind, it in kinds.items()}
        file.write_text(json.dumps(merged, ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    list_new_words()
