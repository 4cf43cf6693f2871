"""The side quests of Angmar Awakened."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import response


def gather_information(card: str) -> None:
    response(
        card,
        "defeated",
        do.by("each", do.may(f"{card}.search", do.fetch(do.WHOLE_DECK)), do.shuffle("deck")),
        when="it this",
        routine=True,
    )


def delay_the_enemy(card: str) -> None:
    response(
        card,
        "defeated",
        do.by("each", do.may_choose("discard-enemy", "your enemy non-unique", do.discard("it"))),
        when="it this",
        routine=True,
    )


def scout_ahead(card: str) -> None:
    take = do.choose(
        f"{card}.card", "$seen non-objective non-printed:victory", do.put("it", "victory")
    )
    scout = do.look_at_top(
        do.plus(do.PLAYERS, 4), take, do.rearrange("$seen"), deck="encounter-deck"
    )
    response(card, "defeated", do.by("first", scout), when="it this", routine=True)


def double_back(card: str) -> None:
    response(card, "defeated", do.by("each", do.reduce_threat(5)), when="it this")


def send_for_aid(card: str) -> None:
    aid = do.search_top(10, "ally", do.put_into_play("it"), prompt="ally-into-play")
    response(
        card, "defeated", do.by("each", do.may(f"{card}.search", aid)), when="it this", routine=True
    )
