"""Whether a free response is a mixed blessing, for standing orders and the computer."""

from collections.abc import Iterator
from typing import Any

from hornburg.games.two_towers.rules.abilities import ABILITIES, LISTENERS, Ability
from hornburg.games.two_towers.rules.state import Saga
from hornburg.games.two_towers.rules.values import PLAYER_CARDS

#: The triggers that make an effect a mixed blessing when an encounter card is waiting for them.
_SIDE_EFFECTS = {
    "tt.draw": ("drew",),
    "tt.progress": ("progress-placed", "explored"),
    "tt.quest_progress": ("progress-placed", "explored"),
    "tt.heal": ("healed",),
}


def _words(steps: Any) -> Iterator[Any]:
    for it in steps:
        yield from _words(it) if isinstance(it, tuple) else (it,)


def could_backfire(game: Saga, seat: str, ability: Ability) -> bool:
    effects = [it for it in _words(ability.steps) if it in _SIDE_EFFECTS]
    triggers = ["used", *(trigger for it in effects for trigger in _SIDE_EFFECTS[it])]
    for card in game.board.values():
        for trigger in triggers if card.name not in PLAYER_CARDS else ():
            places = LISTENERS[trigger].get(card.name, ())
            if any(ABILITIES[card.name][it].kind == "forced" for it in places):
                return True
    if "progress-placed" in triggers:
        return game.scenario in ("helms-deep", "the-road-to-isengard")
    # A player knows what is left in their deck, if not in what order.
    burdens = LISTENERS["drawn"]
    return "drew" in triggers and any(game.names[it] in burdens for it in game.deck(seat))
