"""A card's facts and behaviour come into the rules when a game first holds it.

What is loaded stays loaded, and is shared by all games in the process. So no rule may depend on
which other cards happen to be here.
"""

from collections.abc import Callable
from importlib import import_module

from hornburg.games.two_towers.content.cards import CARDS, PACKS, Printed
from hornburg.games.two_towers.rules.terms import NUMBERS

#: As `CARDS`, for those that are loaded. A plain dict is faster.
FACTS: dict[str, Printed] = {}
#: By card: its printed numbers, and 1 for each keyword.
PRINTED_VALUES: dict[str, dict[str, int]] = {}
#: By card: what a game that holds it has to look out for. See `Saga.heeded`.
HEEDS: dict[str, set[str]] = {}
_BY_KIND = {
    "hero": "heroes",
    "ally": "allies",
    "attachment": "attachments",
    "event": "events",
    "side-quest": "side_quests",
    "contract": "contracts",
}
_SETS: list[tuple[Callable[[Printed], object], set[str]]] = []


def cards_that(test: Callable[[Printed], object]) -> set[str]:
    """The ids of the loaded cards that pass a test. The set grows as more are loaded."""
    found = {name for name, printed in FACTS.items() if test(printed)}
    _SETS.append((test, found))
    return found


def module_of(printed: Printed) -> str:
    """The module of its pack that holds a card's behaviour."""
    if printed.printed_in:
        return f"{PACKS}.{printed.folder}.{_BY_KIND[printed.kind]}"
    in_campaign = printed.subtype or printed.kind == "campaign"
    name = "campaign" if in_campaign else printed.set.replace("-", "_") or "player_cards"
    return f"{PACKS}.{printed.folder}.{name}"


def load(name: str) -> None:
    """A card's behaviour is declared by the function named after it, if it needs one."""
    if name in FACTS:
        return
    printed = CARDS[name]
    module = import_module(module_of(printed))
    FACTS[name] = printed
    values = {stat: getattr(printed, stat) for stat in NUMBERS if getattr(printed, stat)}
    # The Defense keyword belongs to stages, and is not the number.
    PRINTED_VALUES[name] = values | {it: 1 for it in printed.keywords if it != "defense"}
    HEEDS[name] = {"side-quests"} if printed.kind == "side-quest" else set()
    for test, found in _SETS:
        if test(printed):
            found.add(name)
    if declare := getattr(module, name.replace("-", "_"), None):
        declare(name)
