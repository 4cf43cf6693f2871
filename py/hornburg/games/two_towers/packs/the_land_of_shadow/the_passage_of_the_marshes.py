"""Part 10: The Passage of the Marshes. A mire token is a resource on a location."""

from hornburg.games.two_towers.packs.encounter_effects import all_attack_you
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    constant,
    forced,
    shadow,
    stage,
    travel,
    unless,
    when_revealed,
)
from hornburg.games.two_towers.rules.groups import find
from hornburg.kernel import Step

LOCATIONS_TO_CROSS = 4
_TOPMOST_UNDEAD = "encounter-discard Undead enemy topmost"
_ANY_UNDEAD = "encounter-deck|encounter-discard Undead enemy"
_TOO_FEW_LOCATIONS = (do.count("staging location"), do.PLAYERS)


def _when_it_sinks(name: str, *steps: Step) -> None:
    forced(name, "sank", do.by("first", *steps), when="it this", early=True)


def groping_dead(card: str) -> None:
    constant(card, "you", when="this engaged", cannot_reduce_threat=1)
    forced(card, "killed", do.add_resources("active", 1), when="it this")
    shadow(card, do.if_it_destroys(do.add_resources("active", 1)))


def dead_things(card: str) -> None:
    constant(card, "you", when="this engaged", cannot_reduce_threat=1)
    forced(card, "killed", do.raise_threat(3), when="it this")
    shadow(card, do.raise_threat(do.count("your Undead enemy")))


def candle_bearer(card: str) -> None:
    constant(card, "you", when="this engaged", cannot_reduce_threat=1)
    forced(card, "killed", do.modify("this", "round", cannot_take_damage=1), when="it this")
    shadow(card, do.modify("foe", "round", cannot_take_damage=1))


def evil_smelling_fens(card: str) -> None:
    _when_it_sinks(card, do.damage("character", 1))
    travel(card, do.raise_every_threat(1))
    shadow(card, do.on_defender(do.damage("it", 1)))


def shifting_quagmire(card: str) -> None:
    _when_it_sinks(
        card,
        do.either(
            do.option(
                f"{card}.threat",
                do.raise_every_threat(do.count("victory location")),
            ),
            do.option(
                f"{card}.location",
                do.at_random("victory location", do.to_staging("it")),
            ),
        ),
    )
    travel(card, do.spend("fellowship hero", 1))


def haunted_mere(card: str) -> None:
    _when_it_sinks(card, do.search(f"{card}.enemy", _ANY_UNDEAD, do.reveal_card("it")))
    travel(card, do.exhaust("smeagol"))


def stagnant_pools(card: str) -> None:
    _when_it_sinks(card, do.raise_every_threat(5))
    constant(card, threat=do.total("this", "resources"))
    travel(card, do.exhaust("smeagol"))


def soft_mires(card: str) -> None:
    _when_it_sinks(card, do.reveal())
    travel(card, do.raise_every_threat(1))


def creeping_marshes(card: str) -> None:
    when_revealed(card, do.attach("this", "current-quest"))
    constant(card, when="this attached", trait="Condition")
    forced(
        card,
        "refresh-ends",
        do.add_resources("staging location", 1),
        do.discard("this in-play"),
        when="this attached",
    )


def bitter_reek(card: str) -> None:
    when_revealed(
        card,
        do.either(
            do.option(
                f"{card}.threat",
                do.raise_threat(do.count("your committed")),
            ),
            do.option("damage-questers:1", do.damage("committed", 1)),
        ),
    )
    shadow(card, do.raise_threat(do.total("foe", "threat")))


def a_fell_light(card: str) -> None:
    when_revealed(card, do.engage(_TOPMOST_UNDEAD), all_attack_you("your Undead enemy"))
    shadow(card, do.to_staging(_TOPMOST_UNDEAD))


def the_taming_of_smeagol(card: str) -> None:
    stage(
        card,
        side_a=(
            do.engage("aside gollum"),
            do.by(
                "each",
                do.search(f"{card}.location", "encounter-deck location", do.reveal_card("it")),
            ),
        ),
    )
    constant(card, when=unless("smeagol"), cannot_advance=1)
    forced(
        card,
        "attackers-declared",
        do.discard_top(do.modify("gollum", "attack", defense=do.printed("it", "threat"))),
        when="it gollum",
    )


def across_the_marshes(card: str) -> None:
    stage(
        card,
        side_a=(
            do.if_less(*_TOO_FEW_LOCATIONS, do.discard_until("location", do.to_staging("it"))),
        ),
    )
    constant(card, "staging location", cannot_take_progress=1)
    constant(
        card,
        when=lambda game: (
            not find(game, "smeagol") or len(find(game, "victory location")) < LOCATIONS_TO_CROSS
        ),
        cannot_advance=1,
    )
    forced(card, "staging-ends", do.if_less(*_TOO_FEW_LOCATIONS, do.reveal()))


def dont_look_at_the_lights(card: str) -> None:
    stage(
        card,
        side_a=(
            do.by("each", do.search(f"{card}.enemy", _ANY_UNDEAD, do.engage("it"))),
            do.shuffle_in("victory location"),
        ),
    )
    constant(card, when="engaged Undead enemy", cannot_take_progress=1)
    constant(card, when=unless("smeagol"), cannot_advance=1)
