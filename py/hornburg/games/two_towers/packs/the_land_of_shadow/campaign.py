"""What The Land of Shadow adds to a campaign."""

from hornburg.games.two_towers.packs.encounter_effects import EXHAUST_RING_BEARER, REVEAL
from hornburg.games.two_towers.packs.player_effects import TO_VICTORY, draws, heal_a_hero, note
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import action, forced, playing, setup


def brace_of_coneys(card: str) -> None:
    playing(card, only_if="your Ring-bearer", needs=f"{card}.needs")
    action(
        card,
        do.two_of(
            do.option(
                f"{card}.resources", do.choose("which-hero", "hero", do.add_resources("it", 2))
            ),
            do.option(f"{card}.draw", draws(2)),
            do.option(f"{card}.heal", heal_a_hero(2)),
            do.option(f"{card}.threat", do.choose_player("whose", do.reduce_threat(2))),
        ),
        cost=TO_VICTORY,
        phase="planning",
        use="planning",
    )


def the_searching_eye(card: str) -> None:
    forced(
        card,
        "drawn",
        do.either(
            REVEAL,
            do.option(
                f"{card}.exhaust",
                # It is done in full only if all of them are ready.
                do.if_none("your exhausted hero", do.if_able()),
                do.exhaust("your hero"),
            ),
        ),
    )


def a_heavy_burden(card: str) -> None:
    forced(
        card,
        "planning-ends",
        do.either(do.option(f"{card}.threat", do.raise_every_threat(1)), EXHAUST_RING_BEARER),
    )


def part_10(card: str) -> None:
    setup(card, do.by("each", do.from_the_box("the-searching-eye")))


def part_11(card: str) -> None:
    setup(
        card,
        do.by(
            "each",
            do.either(
                do.option(f"{card}.resources", do.add_resources("your hero", 1)),
                do.option(
                    f"{card}.coneys",
                    do.from_the_box("brace-of-coneys"),
                    note("earned", "brace-of-coneys"),
                ),
            ),
        ),
    )


def part_12(card: str) -> None:
    setup(
        card,
        do.from_the_box("a-heavy-burden", "aside"),
        do.attach("aside a-heavy-burden", "Ring-bearer"),
    )
