"""The allies of Angmar Awakened."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    plain_or_valour,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    reads_topmost,
    response,
    when_revealed,
)


def ranger_of_the_north(card: str) -> None:
    deed = do.either(
        do.option(f"{card}.damage", do.choose("damage-enemy", "enemy", do.damage("it", 2))),
        do.option(
            f"{card}.progress", do.choose("progress-where:2", "location", do.progress("it", 2))
        ),
    )
    when_revealed(
        card, do.by("first", do.choose_player("who-controls", do.take_control("this")), deed)
    )


def dunedain_hunter(card: str) -> None:
    forced(
        card,
        "entered",
        do.if_able(
            do.search_top(
                5,
                "enemy non-unique",
                do.engage("it"),
                deck="encounter-deck",
                prompt="engage-enemy",
                otherwise=DISCARD_THIS,
            )
        ),
        when="it this",
    )


def honour_guard(card: str) -> None:
    most = do.choose_number("how-many", 1, do.least(5, do.INCOMING), do.cancel_damage(do.THAT_MUCH))
    response(
        card,
        "damaging",
        plain_or_valour((do.cancel_damage(1),), (do.and_then(most, *DISCARD_THIS),)),
        cost=EXHAUST_THIS,
    )


def elven_jeweler(card: str) -> None:
    action(card, do.put_into_play("this"), cost=(do.discard_cards(2),), in_hand=True)


def weather_hills_watchman(card: str) -> None:
    response(card, "entered", do.fetch(5, "Signal"), when="it this", routine=True)


def sarn_ford_sentry(card: str) -> None:
    response(card, "entered", do.draw(do.count("your enemy")), when="it this")


def warden_of_annuminas(card: str) -> None:
    constant(card, willpower=do.count("your enemy"))


def ingold(card: str) -> None:
    constant(card, willpower=do.count("your hero value:resources"))


def curious_brandybuck(card: str) -> None:
    forced(card, "explored", do.to_bottom("this in-play"), when="it active")
    response(
        card, "travelled", do.choose_player("who-controls", do.put_into_play("this")), in_hand=True
    )


def east_road_ranger(card: str) -> None:
    constant(card, when=both("this committed", "current-quest side-quest"), willpower=2)


def ranger_of_cardolan(card: str) -> None:
    leave = do.later("round-ends", "this", do.shuffle_in("this in-play"))
    response(
        card,
        "engaged",
        do.and_then(do.put_into_play("this"), leave),
        cost=(do.pay(1),),
        when="your Dúnedain hero",
        yours=True,
        in_hand=True,
    )


def veteran_of_osgiliath(card: str) -> None:
    constant(card, when=do.VALOUR, willpower=1, attack=1, defense=1)


def derndingle_warrior(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1)
    action(
        card,
        do.modify("this", "attack", defense=3),
        cost=(do.damage("this", 1),),
        when="this defending",
        limit="attack",
    )


def longbeard_sentry(card: str) -> None:
    action(
        card,
        do.modify("this", "phase", sentinel=1, defense=1),
        cost=(do.discard_from_deck(2),),
        limit="phase",
        use="prevent defence",
    )


def wellinghall_preserver(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1)
    response(
        card,
        "readied",
        do.choose("heal-character", "Ent character", do.heal("it", 1)),
        when="it this",
    )


def galadhrim_weaver(card: str) -> None:
    reads_topmost(card, "player-card")
    constant(card, cannot_attack=1, cannot_defend=1)
    response(card, "entered", do.shuffle_in("your discard top:1"), when="it this")


def galdor_of_the_havens_lore_ally(card: str) -> None:
    response(card, "shed", do.draw(), yours=True, limit="round", routine=True)


def guardian_of_arnor(card: str) -> None:
    constant(card, defense=do.count("your enemy"))


def beechbone(card: str) -> None:
    constant(card, no_restricted=1, enters_exhausted=1)
    # X counts the damage that is the cost, so it cannot be known before that is paid.
    blow = do.if_able(do.damage("other", do.total("this", "damage")))
    response(
        card,
        "attacker-declared",
        do.if_any("other in-play non-immune non-cannot_take_damage", blow),
        cost=(do.damage("this", 1),),
        when="it this",
    )


def lindir(card: str) -> None:
    response(
        card, "entered", do.draw(do.most(0, do.minus(3, do.count("your hand")))), when="it this"
    )


def eothain(card: str) -> None:
    response(card, "discarded", do.ready("this"), when="it Rohan ally")


def fornost_bowman(card: str) -> None:
    constant(card, attack=do.count("your enemy"))


def galadhrim_healer(card: str) -> None:
    response(
        card, "entered", do.choose_player("whose-heroes", do.heal("your hero", 1)), when="it this"
    )
