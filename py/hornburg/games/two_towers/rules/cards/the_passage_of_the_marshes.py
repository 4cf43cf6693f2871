"""Part 10: The Passage of the Marshes. A mire token is a resource on a location."""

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
from hornburg.games.two_towers.rules.cards.encounter_effects import all_attack_you
from hornburg.games.two_towers.rules.groups import find
from hornburg.kernel import Step

LOCATIONS_TO_CROSS = 4
_TOPMOST_UNDEAD = "encounter-discard Undead enemy topmost"
_ANY_UNDEAD = "encounter-deck|encounter-discard Undead enemy"
_TOO_FEW_LOCATIONS = (do.count("staging location"), do.PLAYERS)

stage(
    "the-taming-of-smeagol",
    side_a=(
        do.engage("aside gollum"),
        do.by(
            "each",
            do.search(
                "Choose a location to reveal.", "encounter-deck location", do.reveal_card("it")
            ),
        ),
    ),
)
constant("the-taming-of-smeagol", when=unless("smeagol"), cannot_advance=1)
forced(
    "the-taming-of-smeagol",
    "attackers-declared",
    do.discard_top(do.modify("gollum", "attack", defense=do.printed("it", "threat"))),
    when="it gollum",
)

stage(
    "across-the-marshes",
    side_a=(do.if_less(*_TOO_FEW_LOCATIONS, do.discard_until("location", do.to_staging("it"))),),
)
constant("across-the-marshes", "staging location", cannot_take_progress=1)
constant(
    "across-the-marshes",
    when=lambda game: (
        not find(game, "smeagol") or len(find(game, "victory location")) < LOCATIONS_TO_CROSS
    ),
    cannot_advance=1,
)
forced("across-the-marshes", "staging-ends", do.if_less(*_TOO_FEW_LOCATIONS, do.reveal()))

stage(
    "dont-look-at-the-lights",
    side_a=(
        do.by("each", do.search("Choose an Undead to engage you.", _ANY_UNDEAD, do.engage("it"))),
        do.shuffle_in("victory location"),
    ),
)
constant("dont-look-at-the-lights", when="engaged Undead enemy", cannot_take_progress=1)
constant("dont-look-at-the-lights", when=unless("smeagol"), cannot_advance=1)

for _name in ("groping-dead", "dead-things", "candle-bearer"):
    constant(_name, "you", when="this engaged", cannot_reduce_threat=1)

forced("groping-dead", "killed", do.add_resources("active", 1), when="it this")
shadow("groping-dead", do.if_it_destroys(do.add_resources("active", 1)))

forced("dead-things", "killed", do.raise_threat(3), when="it this")
shadow("dead-things", do.raise_threat(do.count("your Undead enemy")))

forced("candle-bearer", "killed", do.modify("this", "round", cannot_take_damage=1), when="it this")
shadow("candle-bearer", do.modify("foe", "round", cannot_take_damage=1))


def _when_it_sinks(name: str, *steps: Step) -> None:
    forced(name, "sank", do.by("first", *steps), when="it this", early=True)


_when_it_sinks("evil-smelling-fens", do.damage("character", 1))
travel("evil-smelling-fens", do.raise_every_threat(1))
shadow("evil-smelling-fens", do.damage("defending", 1))

_when_it_sinks(
    "shifting-quagmire",
    do.either(
        do.option(
            "Everyone's threat rises by 1 for each location in the victory display",
            do.raise_every_threat(do.count("victory location")),
        ),
        do.option(
            "A random location returns from the victory display",
            do.at_random("victory location", do.to_staging("it")),
        ),
    ),
)
travel("shifting-quagmire", do.spend("fellowship hero", 1))

_when_it_sinks(
    "haunted-mere", do.search("Choose an Undead to reveal.", _ANY_UNDEAD, do.reveal_card("it"))
)
travel("haunted-mere", do.exhaust("smeagol"))

_when_it_sinks("stagnant-pools", do.raise_every_threat(5))
constant("stagnant-pools", threat=do.total("this", "resources"))
travel("stagnant-pools", do.exhaust("smeagol"))

_when_it_sinks("soft-mires", do.reveal())
travel("soft-mires", do.raise_every_threat(1))

when_revealed("creeping-marshes", do.attach("this", "quest"))
constant("creeping-marshes", when="this attached", trait="Condition")
forced(
    "creeping-marshes",
    "refresh-ends",
    do.add_resources("staging location", 1),
    do.discard("this in-play"),
    when="this attached",
)

when_revealed(
    "bitter-reek",
    do.either(
        do.option(
            "Your threat rises by 1 for each of your questing characters",
            do.raise_threat(do.count("your committed")),
        ),
        do.option("Deal 1 damage to each questing character", do.damage("committed", 1)),
    ),
)
shadow("bitter-reek", do.raise_threat(do.total("foe", "threat")))

when_revealed("a-fell-light", do.engage(_TOPMOST_UNDEAD), all_attack_you("your Undead enemy"))
shadow("a-fell-light", do.to_staging(_TOPMOST_UNDEAD))
