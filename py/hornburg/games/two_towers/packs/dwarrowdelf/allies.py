"""The allies of Dwarrowdelf."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
)


def zigil_miner(card: str) -> None:
    reward = do.add_resources("it", do.count("$discarded printed:cost=x"))
    dig = do.discard_from_deck(2, do.choose("resources-to", "your hero", reward))
    action(
        card,
        do.when("your deck", do.choose_number("name-a-number", 0, 6, do.if_able(dig))),
        cost=EXHAUST_THIS,
    )
