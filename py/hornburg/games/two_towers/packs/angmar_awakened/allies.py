"""The allies of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    plain_or_valour,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    forced,
    response,
    when_revealed,
)


def ranger_of_the_north(card: str) -> None:
    deed = do.either(
        do.option(f"{card}.damage", do.choose("damage-enemy", "enemy", do.damage("it", 2))),
        do.option(
            f"{card}.progress", do.choose("progress-where:2", "location", do.progress("it", 2))
        ),
    )
    when_revealed(
        card, do.by("first", do.choose_player("who-controls", do.take_control("this")), deed)
    )


def dunedain_hunter(card: str) -> None:
    forced(
        card,
        "entered",
        do.if_able(
            do.search_top(
                5,
                "enemy non-unique",
                do.engage("it"),
                deck="encounter-deck",
                prompt="engage-enemy",
                otherwise=DISCARD_THIS,
            )
        ),
        when="it this",
    )


def honour_guard(card: str) -> None:
    most = do.choose_number("how-many", 1, do.least(5, do.INCOMING), do.cancel_damage(do.THAT_MUCH))
    response(
        card,
        "damaging",
        plain_or_valour((do.cancel_damage(1),), (do.and_then(most, *DISCARD_THIS),)),
        cost=EXHAUST_THIS,
    )


def elven_jeweler(card: str) -> None:
    action(card, do.put_into_play("this"), cost=(do.discard_cards(2),), in_hand=True)
