"""The allies of The Hobbit."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
)

_JOINS_THE_COMPANY = do.all_of("it this", do.FROM_HAND, do.FIVE_DWARVES)


def _fetches(name: str, brother: str) -> None:
    response(
        name,
        "played",
        do.search_top(do.WHOLE_DECK, brother, do.put_into_play("it"), prompt="ally-into-play"),
        when=both("it this", do.FROM_HAND, do.in_phase("planning")),
        routine=True,
    )


def fili(card: str) -> None:
    _fetches(card, "kili")


def kili(card: str) -> None:
    _fetches(card, "fili")


def bofur_tactics_ally(card: str) -> None:
    action(card, do.fetch(5, "Weapon attachment"), cost=EXHAUST_THIS, use="spare")


def dori_lore_ally(card: str) -> None:
    response(card, "assigned", do.redirect_damage("this"), cost=EXHAUST_THIS, when="it hero")


def gandalf_neutral_ally(card: str) -> None:
    constant(card, quests_unexhausted=1)
    toll = do.either(
        do.option(f"{card}.stay", do.raise_threat(2)), do.option(f"{card}.leave", *DISCARD_THIS)
    )
    forced(card, "refresh-ends", do.if_any("this in-play", toll))


def gloin_leadership_ally(card: str) -> None:
    response(
        card,
        "played",
        do.choose("resources-to", "hero", do.add_resources("it", 2)),
        when=_JOINS_THE_COMPANY,
    )


def bifur_lore_ally(card: str) -> None:
    response(card, "played", do.draw(2), when=_JOINS_THE_COMPANY)


def dwalin_spirit_ally(card: str) -> None:
    playing(card, extra_cost=do.depending(do.FIVE_DWARVES, -2))
