"""RingsDB's JSON, and the `{heroes, cards}` of the game option `decks`."""

import json
import re
from typing import Any

from hornburg.games.two_towers.content.decklists.listing import DeckList, tidy
from hornburg.games.two_towers.content.decklists.strangers import Stranger
from hornburg.games.two_towers.content.printings import identify
from hornburg.kernel import BadData

MOST_SLOTS = 1000


def read_json(text: str) -> DeckList:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadData(f"This JSON is broken or cut short, at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise BadData("This JSON is not a deck.") from None
    if isinstance(data, list) and len(data) == 1:
        data = data[0]
    if not isinstance(data, dict) or not ("slots" in data or {"heroes", "cards"} <= data.keys()):
        raise BadData('This JSON is not one deck: RingsDB lists a deck\'s cards under "slots".')
    name = data.get("name")
    found = DeckList(name=tidy(name) if isinstance(name, str) else "")
    slots = _slots(data.get("slots", data.get("cards")))
    if isinstance(contract := data.get("contract"), str):
        slots |= _slots([contract])
    heroes = _slots(data.get("heroes"))
    for code, copies in heroes.items():
        _add(found, code, copies, "hero")
    for code, copies in slots.items():
        # RingsDB lists the heroes twice.
        if code not in heroes or "slots" not in data:
            _add(found, code, copies, "")
    if not (found.heroes or found.cards or found.unknown):
        raise BadData("This deck has no cards in it.")
    found.note_sideboard(sum(_slots(data.get("sideslots")).values()))
    return found


def _add(found: DeckList, code: str, copies: int, kind: str) -> None:
    card, is_messenger = identify(code)
    if card and (card.player_back or card.sphere):
        found.add(card, copies, as_hero=is_messenger or kind == "hero")
    else:
        # The file holds no titles, so a code is all the name there is.
        found.add(Stranger(f"RingsDB card {code}", code=code, kind=kind), copies)


def _slots(value: Any) -> dict[str, int]:
    if not value:
        return {}
    if not isinstance(value, dict | list) or len(value) > MOST_SLOTS:
        raise BadData("This JSON is not a deck: its cards are not listed by code.")
    slots: dict[str, int] = {}
    for code, copies in value.items() if isinstance(value, dict) else ((it, 1) for it in value):
        if type(code) not in (str, int):
            raise BadData("This JSON is not a deck: its cards are not listed by code.")
        # A spreadsheet drops the core set's leading zero.
        code = str(code).strip().zfill(5)
        number = re.fullmatch(r"\s*([0-9]{1,9})(\.0*)?\s*", str(copies))
        if not number:
            raise BadData(f"The copies of card {tidy(code)} are not a whole number, 0 or more.")
        slots[code] = slots.get(code, 0) + int(number[1])
    return slots
