"""The attachments of Shadows of Mirkwood."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    moves_for_a_resource,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    constant,
    playing,
    response,
)


def song_of_travel(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", spirit_icon=1)


def song_of_mocking(card: str) -> None:
    playing(card, "hero")
    action(
        card,
        do.choose("which-hero", "hero non-host", do.shelter("it", "host", "phase")),
        cost=EXHAUST_THIS,
    )


def song_of_kings(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", leadership_icon=1)


def song_of_wisdom(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", lore_icon=1)


def song_of_battle(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", tactics_icon=1)


def dunedain_mark(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", attack=1)
    moves_for_a_resource(card)


def dunedain_warning(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", defense=1)
    moves_for_a_resource(card)


def dunedain_quest(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=1)
    moves_for_a_resource(card)


def dunedain_cache(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", ranged=1)
    moves_for_a_resource(card)


def dunedain_signal(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", sentinel=1)
    moves_for_a_resource(card)


def born_aloft(card: str) -> None:
    playing(card, "ally")
    action(card, do.to_hand("host in-play ally"), cost=DISCARD_THIS, use="heal spare")


def nor_am_i_a_stranger(card: str) -> None:
    playing(card, "character")
    constant(card, "host", trait="Rohan")


def a_burning_brand(card: str) -> None:
    playing(card, "character sphere:lore")
    response(card, "shadow-turned", do.cancel_shadow(), cost=EXHAUST_THIS, when="host defending")


def ancient_mathom(card: str) -> None:
    playing(card, "location")
    response(card, "explored", do.by("first", do.draw(3)), when="it host")


def fast_hitch(card: str) -> None:
    playing(card, "Hobbit character")
    action(card, do.ready("host"), cost=EXHAUST_THIS)


def support_of_the_eagles(card: str) -> None:
    playing(card, "hero sphere:tactics")
    attack, defense = do.total("it", "attack"), do.total("it", "defense")
    lend = do.either(
        do.option(f"{card}.attack", do.when(attack, do.modify("host", "phase", attack=attack))),
        do.option(f"{card}.defense", do.when(defense, do.modify("host", "phase", defense=defense))),
    )
    action(card, do.choose("which-ally", "Eagle ally", lend), cost=EXHAUST_THIS)
