"""The events of Dwarrowdelf."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    response,
)


def ever_onward(card: str) -> None:
    response(
        card,
        "quest-failing",
        do.choose_player("which-player", do.modify_all("you", "phase", spared_failure=1)),
    )


def timely_aid(card: str) -> None:
    aid = do.choose(
        "ally-into-play",
        "$seen ally",
        do.if_able(do.put("it", "aside")),
        do.if_able(do.shuffle("deck")),
        do.put_into_play("it"),
    )
    action(card, do.look_at_top(5, do.or_else(aid, do.shuffle("deck")), public=True))


def hail_of_stones(card: str) -> None:
    stones = do.choose("damage-enemy", "staging enemy", do.damage("it", do.THAT_MUCH))
    action(
        card,
        do.pick("exhaust-character", "your character", do.exhaust("it"), least=1, then=(stones,)),
        use="quest finish",
    )


def hands_upon_the_bow(card: str) -> None:
    shot = do.strike("other", "it", True, do.modify("other", "attack", attack=1))
    action(
        card,
        do.choose(
            "exhaust-character",
            "your ranged character",
            do.exhaust("it"),
            do.choose("which-enemy", "staging enemy", shot),
        ),
        use="quest finish",
    )
