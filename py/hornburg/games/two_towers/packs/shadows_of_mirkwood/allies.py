"""The allies of Shadows of Mirkwood."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    response,
)


def eagles_of_the_misty_mountains(card: str) -> None:
    flock = do.count("facedown on-this")
    constant(card, no_restricted=1, attack=flock, defense=flock)
    response(
        card,
        "left",
        do.attach_facedown("it discard|hand|deck", "this"),
        when="it Eagle character non-this",
    )


def winged_guardian(card: str) -> None:
    constant(card, no_restricted=1)
    upkeep = do.either(
        do.option(f"{card}.pay", do.pay(1, "tactics")), do.option("discard-it", *DISCARD_THIS)
    )
    forced(card, "defended", do.if_any("this in-play", upkeep), when="it this")


def westfold_horse_breaker(card: str) -> None:
    action(card, do.choose("ready-hero", "hero", do.ready("it")), cost=DISCARD_THIS)


def rivendell_minstrel(card: str) -> None:
    response(
        card,
        "played",
        do.fetch(do.WHOLE_DECK, "Song"),
        when=both("it this", do.FROM_HAND),
        routine=True,
    )


def beorning_beekeeper(card: str) -> None:
    action(card, do.damage("staging enemy", 1), cost=DISCARD_THIS, use="quest engagement")


def eomund(card: str) -> None:
    response(card, "left", do.ready("Rohan character"), when="it this")


def longbeard_map_maker(card: str) -> None:
    action(card, do.modify("this", "phase", willpower=1), cost=(do.pay(1, "lore"),))


def landroval(card: str) -> None:
    constant(card, no_restricted=1)
    response(
        card,
        "destroyed",
        do.by("owner:it", do.enter("it discard", damage=1)),
        cost=(do.to_hand("this in-play"),),
        when="it hero",
        limit="game-player",
    )


def escort_from_edoras(card: str) -> None:
    constant(card, when="this committed", willpower=2)
    forced(card, "quest-resolved", *DISCARD_THIS, when="this committed")


def radagast_neutral_ally(card: str) -> None:
    constant(card, income=1)
    constant(card, when="being-played Creature from-hand", may_pay=1)
    most = do.least(do.total("this", "resources"), do.total("it", "damage"))
    tend = do.choose_number(
        f"{card}.amount", 1, most, do.spend("this", do.THAT_MUCH), do.heal("it", do.THAT_MUCH)
    )
    action(card, do.choose(f"{card}.creature", "Creature damaged", tend), use="heal")


def keen_eyed_took(card: str) -> None:
    response(card, "entered", do.show("deck top:1"), when="it this", routine=True)
    action(
        card,
        do.by("each", do.discard_from_deck(1)),
        cost=(do.to_hand("this in-play"),),
        use="planning",
    )


def descendant_of_thorondor(card: str) -> None:
    constant(card, no_restricted=1)
    swoop = do.choose("damage-enemy", "staging enemy", do.damage("it", 2))
    for trigger in ("entered", "left"):
        response(card, trigger, swoop, when="it this", routine=True)


def the_riddermarks_finest(card: str) -> None:
    action(
        card,
        do.choose("progress-where:2", "location", do.progress("it", 2)),
        cost=(*EXHAUST_THIS, *DISCARD_THIS),
    )


def gildor_inglorion_lore_ally(card: str) -> None:
    swap = do.choose(
        f"{card}.give",
        "your hand",
        do.to_hand("other"),
        do.to_top("it"),
        do.rearrange("your deck $seen|it"),
    )
    action(card, do.look_at_top(3, do.choose("take-card", "$seen", swap)), cost=EXHAUST_THIS)


def dunedain_watcher(card: str) -> None:
    response(card, "shadow-turned", do.cancel_shadow(), cost=DISCARD_THIS)


def vassal_of_the_windlord(card: str) -> None:
    constant(card, no_restricted=1)
    forced(card, "attacked", *DISCARD_THIS, when="it this")


def elfhelm_spirit_ally(card: str) -> None:
    response(card, "threat-from-quest", do.reduce_threat(1), when="this ready", yours=True)
    response(
        card,
        "threat-raised",
        do.reduce_threat(1),
        when=both("this ready", "other non-player-card"),
        yours=True,
    )


def silvan_tracker(card: str) -> None:
    response(
        card, "readied", do.heal("it", 1), when=both(do.in_phase("refresh"), "it Silvan character")
    )


def west_road_traveller(card: str) -> None:
    response(
        card,
        "played",
        do.if_any(
            "active", do.choose(f"{card}.location", "staging location", do.make_active("it"))
        ),
        when=both("it this", do.FROM_HAND),
    )


def mirkwood_runner(card: str) -> None:
    constant(card, "foe", when="this attacking alone", no_defense=1)
