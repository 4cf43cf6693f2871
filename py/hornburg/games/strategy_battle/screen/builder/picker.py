"""The sheet that offers a side its armies."""

from collections.abc import Callable
from contextlib import suppress

from hornburg.games.strategy_battle.armies.army import Army
from hornburg.games.strategy_battle.content.lists import army_list, list_ids
from hornburg.games.strategy_battle.screen.builder.cards import army_card
from hornburg.games.strategy_battle.screen.builder.stored import ROUTE, Recipe, own_armies, size_of
from hornburg.kernel import BadSetUp
from hornburg.ui import Attrs, Child, Host, h
from hornburg.ui.widgets import link


def army_offers(
    host: Host, side: str, points: int, action: Callable[[str], Attrs], current: str = ""
) -> Child:
    """The player's own, the nearest in size first, and the ready-made. `action` is given a key."""

    def offer(key: str, army: Army, about: str = "") -> Child:
        chosen = str(key == current).lower()
        return h("button.army-card", army_card(army, about), action(key), aria_pressed=chosen)

    own = [it for it in own_armies(host)[0].items() if it[1].side == side]
    own.sort(key=lambda it: abs(size_of(it[1]) - points))
    shown, more = host.paged(f"{side} armies", own)
    ready = []
    for recipe in (Recipe(it, points) for it in list_ids(side)):
        with suppress(BadSetUp):
            ready.append(offer(recipe.key, recipe.army, army_list(recipe.of).about))
    return (
        link("Build or import an army", ROUTE),
        bool(own) and (h("h3", "Your armies"), h(".army-cards", [offer(*it) for it in shown])),
        more,
        bool(ready) and (h("h3", f"Ready-made, at {points} points"), h(".army-cards", ready)),
    )
