"""The events of Dream-chaser."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Rebate,
    action,
    playing,
    response,
)


def anchor_watch(card: str) -> None:
    watch = do.choose("which-character", "your exhausted character", do.defend_with("it"))
    response(
        card,
        "attack-begins",
        do.repeat(do.plus(1, do.count(f"your discard {card}")), watch),
        yours=True,
    )


def vanish_from_sight(card: str) -> None:
    playing(card, only_if=do.at_most("your hero", 2), needs="needs-card")
    action(card, do.modify_all("you", "phase", low_profile=1), use="planning engagement")


def revealed_in_wrath(card: str) -> None:
    playing(card, only_if="your Noldor hero", needs="needs-card")
    action(
        card,
        do.choose("which-enemy", "enemy non-unique non-blank", do.modify("it", "phase", blank=1)),
    )


def the_houses_of_healing(card: str) -> None:
    healers = "your ready Healer character"
    playing(
        card,
        rebate=Rebate(
            f"{card}.healer",
            1,
            do.count(healers),
            (do.choose("exhaust-character", healers, do.exhaust("it")),),
        ),
    )
    action(
        card,
        do.choose("which-hero", "discard hero", do.by("it", do.enter("it", damage=1))),
        phase="refresh",
    )
