"""The attachments of Dwarrowdelf."""

from hornburg.games.two_towers.packs.player_effects import (
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
)


def light_of_valinor(card: str) -> None:
    playing(card, "Noldor|Silvan hero")
    constant(card, "host", quests_unexhausted=1)


def vilya(card: str) -> None:
    playing(card, "titled:Elrond character")
    constant(card, "host", spirit_icon=1)
    uses = do.either(
        do.option(f"{card}.play", do.play("it", free=True)),
        do.option(f"{card}.put", do.bring_in("it")),
        do.option("move-to-bottom", do.to_bottom("it")),
    )
    action(
        card,
        do.look_at_top(1, uses, public=True),
        cost=(do.exhaust("host"), *EXHAUST_THIS),
        use="muster quest prevent spare",
    )
