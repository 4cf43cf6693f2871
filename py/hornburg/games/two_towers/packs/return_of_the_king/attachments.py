"""The attachments of The Return of the King."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    playing,
    response,
)


def orc_disguise(card: str) -> None:
    playing(card, "Ring-bearer character", one_each=True)
    constant(card, "Orc enemy", when=do.WHO_IS_YOU, check_cost=5)
    response(
        card, "engaged", do.spare_you("it", "round"), cost=DISCARD_THIS, when="it Orc", yours=True
    )


def golden_shield(card: str) -> None:
    playing(card, "Rohan hero")
    response(
        card,
        "defender-declared",
        do.modify("host", "attack", defense=do.total("host", "willpower")),
        cost=EXHAUST_THIS,
        when="it host",
    )


def livery_of_the_tower(card: str) -> None:
    playing(card, "Gondor hero")
    ward = (do.spend("host", do.THAT_MUCH), do.cancel_damage(do.THAT_MUCH))
    response(card, "damaging", do.choose_number("how-many", 1, do.INCOMING, *ward), when="it host")


def roheryn(card: str) -> None:
    playing(card, "Dúnedain hero")
    constant(card, "host", when="host titled:Aragorn", tactics_icon=1)
    response(
        card,
        "engaged",
        do.strike("host", "it"),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
        when=do.BY_CHOICE,
        yours=True,
    )


def banner_of_elendil(card: str) -> None:
    playing(card, "titled:Aragorn character")
    constant(card, "your committed character non-host", when="host committed", willpower=1)
    constant(card, "your attacking character non-host", when="host attacking", attack=1)


def guthwine(card: str) -> None:
    playing(card, "Rohan hero")
    rally = do.choose("take-back", "your discard Rohan ally", do.to_hand("it"))
    response(
        card,
        "attacker-declared",
        do.modify("host", "attack", attack=2),
        do.if_it_slays(rally),
        cost=EXHAUST_THIS,
        when="it host",
    )


def friend_of_friends(card: str) -> None:
    playing(card, "Hobbit hero", only_if=do.at_most(card, 1), needs="needs-no-copy")
    constant(card, f"{card} non-in-play", when=do.at_least(card, 2), cannot_enter=1)
    constant(
        card,
        "host",
        when=f"hero non-host with:{card}",
        willpower=1,
        attack=1,
        defense=1,
        hit_points=1,
    )
