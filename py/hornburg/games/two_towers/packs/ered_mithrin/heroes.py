"""The heroes of Ered Mithrin."""

from hornburg.games.two_towers.packs.player_effects import play_from_hand
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    response,
    unless,
)


def bard_son_of_brand(card: str) -> None:
    constant(
        card, when="being-played Item attachment", leadership_icon=1, tactics_icon=1, lore_icon=1
    )
    response(card, "left", do.to_hand("discard left-with-it"), when="it character", limit="phase")


def brand_son_of_bain_leadership_hero(card: str) -> None:
    constant(card, "your Dale character with:player-card", willpower=1)
    response(
        card,
        "played",
        do.draw(),
        when=both("it attachment", "other Dale character non-with:non-it"),
        yours=True,
    )


def grimbeorn_the_old(card: str) -> None:
    response(
        card,
        "defended",
        do.strike("this", "other", True, do.modify("other", "attack", defense=-2)),
        cost=(do.spend("this", 1),),
        when=both("it this", unless("other staging immune non-engaged")),
    )


def haldan(card: str) -> None:
    constant(card, when="active with:attachment", quests_unexhausted=1)
    response(card, "explored", do.draw(do.THAT_MUCH), when="it active")


def thranduil(card: str) -> None:
    action(
        card,
        play_from_hand("Silvan ally", no_match=True),
        phase="combat",
        limit="round",
        use="prevent spare",
    )


def dain_ironfoot_spirit_hero(card: str) -> None:
    action(
        card,
        do.modify("this", "attack", defense=1),
        cost=(do.discard_from_deck(1),),
        when="this defending",
        limit="phase",
        times=3,
    )


def bilbo_baggins_tactics_hero(card: str) -> None:
    sting = do.damage("it", do.depending("it with:guarded", 2, 1))
    riddle = do.choose(
        "which-enemy",
        "staging enemy",
        do.modify("this", "phase", willpower=do.total("it", "threat")),
        do.when_next("quest-succeeded", "phase", sting),
    )
    response(card, "committed", riddle, when="it this", routine=True)


def radagast_lore_hero(card: str) -> None:
    constant(
        card, when="being-played Creature ally", leadership_icon=1, tactics_icon=1, spirit_icon=1
    )
    response(
        card,
        "played",
        do.modify("this", "round", quests_unexhausted=1),
        when="it Creature",
        yours=True,
    )
