"""The player cards of The Road Darkens."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_CONDITION,
    EXHAUST_THIS,
    RING_AND_RESOURCE,
    draws,
    find_attachment,
    swap_with_top,
    with_the_ring_exhausted,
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


def frodo_road_darkens(card: str) -> None:
    ward_off = do.for_each("foe", do.harmless())
    response(
        card,
        "defender-declared",
        do.and_then(ward_off, do.raise_every_threat(2)),
        cost=RING_AND_RESOURCE,
        when=both("it this", with_the_ring_exhausted(ward_off)),
    )


def gandalf_hero(card: str) -> None:
    constant(card, "you", top_card_open=1)


def galadriel(card: str) -> None:
    forced(card, "round-ends", do.discard("this in-play"))
    response(card, "played", find_attachment(5), when=both("it this", do.FROM_HAND), routine=True)


def boromir(card: str) -> None:
    constant(card, when=both("this defending", "foe unaware"), defense=2)
    response(card, "damaged", do.ready("this"), when="it this", routine=True)


def elrond(card: str) -> None:
    forced(card, "round-ends", do.discard("this in-play"))
    response(
        card,
        "entered",
        do.either(
            do.option(f"{card}.heal", do.choose("heal-hero", "hero", do.heal("it"))),
            do.option(f"{card}.draw", do.by("each", do.draw())),
            do.option(f"{card}.condition", DISCARD_CONDITION),
        ),
        when="it this",
        routine=True,
    )


def bilbo_baggins(card: str) -> None:
    response(
        card,
        "entered",
        do.search(f"{card}.pipe", "your deck Pipe attachment", do.to_hand("it")),
        when="it this",
        routine=True,
    )


def flame_of_anor(card: str) -> None:
    action(
        card,
        do.for_each(
            "your deck top:1",
            do.discard("it"),
            do.choose(
                f"{card}.wizard",
                "your Istari character",
                do.if_able(do.ready("it")),
                do.if_able(do.modify("it", "phase", attack=do.printed("other", "cost"))),
            ),
        ),
        cost=(do.put("this", "victory"),),
        use="ready attack",
    )


def gandalfs_staff(card: str) -> None:
    playing(card, "titled:Gandalf character")
    action(
        card,
        do.either(
            do.option(
                f"{card}.resource", do.choose("which-hero", "hero", do.add_resources("it", 1))
            ),
            do.option(f"{card}.draw", draws(1)),
            do.option(
                f"{card}.shadow",
                do.choose(f"{card}.enemy", "enemy non-unique", do.discard_shadow("it")),
            ),
        ),
        cost=EXHAUST_THIS,
        use="prevent spare",
    )


def wizard_pipe(card: str) -> None:
    playing(card, "Istari character non-with:wizard-pipe")
    action(
        card,
        do.choose(f"{card}.card", "your hand", swap_with_top("it")),
        cost=EXHAUST_THIS,
        use="planning",
    )


def fellowship_of_the_ring(card: str) -> None:
    playing(card, "Ring-bearer")
    constant(card, "hero", willpower=1)
    forced(card, "destroyed", do.discard("this in-play"), when="it character")
