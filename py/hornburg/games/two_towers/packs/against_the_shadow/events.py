"""The events of Against the Shadow."""

from hornburg.games.two_towers.content.cards import SPHERES
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    playing,
    response,
)
from hornburg.kernel import Step


def a_good_harvest(card: str) -> None:
    def harvest(sphere: str) -> tuple[Step, ...]:
        return (do.modify_all(f"your hero if:being-played+{sphere}", "phase", may_pay=1),)

    action(card, do.name_one(SPHERES[:5], harvest))


def trained_for_war(card: str) -> None:
    playing(card, only_if=do.every_hero("tactics"), needs="needs-card")
    action(card, do.modify("current-quest non-battle", "phase", battle=1))


def against_the_shadow(card: str) -> None:
    playing(card, only_if=do.every_hero("spirit"), needs="needs-card")
    action(
        card, do.modify("sphere:spirit character", "phase", defends_with_willpower=1), use="defence"
    )


def small_target(card: str) -> None:
    dodge = do.if_none("it printed:shadow", do.turn_attack_on("$prey"))
    response(
        card,
        "defender-declared",
        do.choose(
            "which-enemy",
            "your enemy non-foe",
            do.call("prey", "it", do.see_shadow("foe", dodge, public=True)),
        ),
        when=both("it Hobbit hero", do.BY_EXHAUSTING),
        yours=True,
    )


def hidden_cache(card: str) -> None:
    response(
        card,
        "milled",
        do.choose("resources-to", "your hero", do.add_resources("it", 2)),
        when="it this",
        from_deck=True,
    )
    action(card, do.draw(), cost=(do.pay(1),))
