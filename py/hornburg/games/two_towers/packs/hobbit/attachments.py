"""The attachments of The Hobbit."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    KINDS_IN_A_DECK,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Steps,
    action,
    constant,
    playing,
    response,
)


def cram(card: str) -> None:
    playing(card, "hero")
    action(card, do.ready("host"), cost=DISCARD_THIS)


def thrors_key(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", when="host location", blank=1)
    response(card, "added", do.attach("this", "it"), when="it location")


def spare_hood_and_cloak(card: str) -> None:
    playing(card, "character")
    action(
        card,
        do.choose(
            "ready-character",
            "character non-host",
            do.ready("it"),
            do.if_able(do.attach("this in-play", "it")),
        ),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
    )


def thrors_map(card: str) -> None:
    playing(card, "hero")
    action(
        card,
        do.choose("which-location", "staging location", do.make_active("it")),
        cost=DISCARD_THIS,
        phase="travel",
    )


def great_yew_bow(card: str) -> None:
    playing(card, "hero printed:ranged")
    shot = do.strike("host", "it", True, do.modify("host", "attack", shooting=1))
    action(
        card,
        do.choose("which-enemy", "staging enemy", shot),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
        phase="combat",
        use="spare",
    )


def black_arrow(card: str) -> None:
    playing(card, "hero ranged")
    response(
        card,
        "attacker-declared",
        do.modify("it", "attack", attack=5),
        cost=(do.put("this in-play", "victory"),),
        when="it host",
    )


def expert_treasure_hunter(card: str) -> None:
    def dig(kind: str) -> Steps:
        return (do.discard_from_deck(1, do.to_hand(f"it discard {kind}")),)

    playing(card, "hero", one_each=True)
    response(
        card,
        "quest-succeeded",
        do.if_any("your deck", do.name_one(KINDS_IN_A_DECK, dig)),
        when="host committed",
    )


def king_under_the_mountain(card: str) -> None:
    playing(card, "Dwarf hero")
    take = do.choose(
        f"{card}.card", "$seen", do.to_hand("it"), do.if_able(do.discard("$seen non-it"))
    )
    action(card, do.look_at_top(2, take), cost=EXHAUST_THIS)
