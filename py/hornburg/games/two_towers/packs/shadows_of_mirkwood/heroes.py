"""The heroes of Shadows of Mirkwood."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    response,
)


def frodo_baggins_spirit_hero(card: str) -> None:
    response(
        card,
        "damaging",
        do.with_amount(do.INCOMING, do.cancel_damage(), do.raise_threat(do.THAT_MUCH)),
        when="it this",
        limit="phase",
    )


def bilbo_baggins_lore_hero(card: str) -> None:
    constant(card, "first", extra_draws=1)


def prince_imrahil_leadership_hero(card: str) -> None:
    response(card, "left", do.ready("this"), when="it character", limit="round")


def brand_son_of_bain_tactics_hero(card: str) -> None:
    # They are the other player's characters, but the choice is Brand's player's.
    ready_one = do.by("this", do.choose("ready-character", "$theirs", do.ready("it")))
    response(
        card,
        "slew",
        do.by("was:other", do.call("theirs", "your character", ready_one)),
        when=both("it this", "other engaged non-your"),
        routine=True,
    )


def boromir_tactics_hero(card: str) -> None:
    action(
        card, do.ready("this"), cost=(do.raise_threat(1),), limit="phase", use="quest ready self"
    )
    last_stand = do.choose_player("whose-enemies", do.damage("your enemy", 2))
    action(
        card,
        # If he was your last hero, the effect still resolves.
        do.when("your hero", last_stand, otherwise=(do.by("first", last_stand),)),
        cost=DISCARD_THIS,
        use="prevent",
    )


def dain_ironfoot_leadership_hero(card: str) -> None:
    constant(card, "Dwarf character", when="this ready", willpower=1, attack=1)
