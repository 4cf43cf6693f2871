"""The player cards of The Treason of Saruman and The Land of Shadow."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
)
from hornburg.games.two_towers.rules.cards.fellowship_box import STEALTH_DISCOUNT
from hornburg.games.two_towers.rules.cards.player_effects import (
    EXHAUST_THIS,
    RING_AND_RESOURCE,
    from_the_deck,
    gather,
    vengeance,
)
from hornburg.games.two_towers.rules.groups import matches
from hornburg.games.two_towers.rules.state import Card

NEEDS_AN_ENT = "You must control an Ent to play it."


def first_each_round_costs_less(name: str, phrase: str) -> None:
    constant(
        name,
        f"your {phrase}",
        when=lambda game: (
            not any(
                matches(game, Card(it, game.names[it]), phrase)
                for it in game.players[game.you].played
            )
        ),
        cost=-1,
    )


# The Treason of Saruman

action(
    "aragorn-fellowship",
    do.choose("Ready which hero?", "hero", do.ready("it")),
    cost=(do.spend("this", 2),),
    use="ready",
)
first_each_round_costs_less("theoden", "Rohan ally")
constant("treebeard", no_restricted=1)
action(
    "treebeard",
    do.modify("this", "phase", willpower=1, attack=1),
    cost=(do.damage("this", 1),),
    limit="phase",
    times=5,
    use="quest attack self",
)
response(
    "gimli-ally", "revealed", do.ready("this"), when=both("it enemy", from_the_deck), routine=True
)
response("legolas-ally", "slew", do.draw(), when="it this", routine=True)
constant("quickbeam", no_restricted=1, enters_exhausted=1)
response("quickbeam", "entered", do.ready("this"), cost=(do.damage("this", 1),), when="it this")
action(
    "hama",
    do.ready("this"),
    do.modify("this", "phase", defense=3),
    do.later("phase-ends", "this", do.discard("this in-play")),
    phase="combat",
    limit="round",
    use="ready defence self",
)
playing("arod", "hero|legolas-ally")
response(
    "arod",
    "slew",
    do.choose("Place 1 progress where?", "location", do.progress("it", 1)),
    cost=EXHAUST_THIS,
    when="it host",
    routine=True,
)
playing(
    "ent-draught",
    "character non-with:ent-draught",
    only_if="your Ent character",
    needs=NEEDS_AN_ENT,
)
constant("ent-draught", "host", hit_points=2)
playing("herugrim", "Rohan hero", extra_cost=do.times(do.count("it theoden"), -1))
response(
    "herugrim",
    "attacker-declared",
    do.modify("host", "attack", attack=do.total("host", "willpower")),
    cost=EXHAUST_THIS,
    when="it host",
)
playing("entmoot", only_if="your Ent character", needs=NEEDS_AN_ENT)
action("entmoot", gather(5, "Ent"), use="planning")
playing(
    "helm-helm",
    only_if=lambda game: game.enemies_done,
    needs="It is played once all enemy attacks have been resolved.",
)
action(
    "helm-helm",
    do.choose("Discard which enemy?", "your enemy non-unique", do.discard("it")),
    cost=(do.choose("Give up which ally?", "your Rohan ally", do.exhaust("it"), do.discard("it")),),
    phase="combat",
    use="finish",
)
playing("the-three-hunters", only_if="your aragorn-fellowship", needs="You must control Aragorn.")
action(
    "the-three-hunters",
    do.choose_several(
        3,
        "Choose a hunter.",
        "committed hero",
        do.ready("it"),
        do.modify("it", "round", willpower=1, attack=1, defense=1),
    ),
    phase="quest",
    use="quest",
)
playing("shadowfax", "Gandalf character")
constant("shadowfax", "host", ranged=1, sentinel=1)
action("shadowfax", do.ready("host"), cost=EXHAUST_THIS, use="ready")

# The Land of Shadow

action(
    "frodo-land-of-shadow",
    do.modify("this", "round", willpower=2, attack=2),
    cost=RING_AND_RESOURCE,
    use="quest attack self",
)
response(
    "faramir-hero",
    "engaged",
    do.choose("Ready which ally?", "your ally", do.ready("it")),
    yours=True,
    limit="phase",
    routine=True,
)
first_each_round_costs_less("damrod", "Trap")
response(
    "damrod", "attached", do.draw(), when=both("it Trap", "other enemy"), yours=True, routine=True
)
response(
    "anborn",
    "added",
    do.and_then(do.modify("it enemy", "round", engagement=5), do.damage("it", 1)),
    cost=EXHAUST_THIS,
)
response(
    "mablung",
    "entered",
    do.choose(
        "Which enemy gets +5 engagement cost?",
        "enemy",
        do.modify("it", "round", engagement=5),
        do.either(
            do.option("Leave it where it is"),
            do.option("Engage it", do.engage("it staging|engaged")),
            do.option("Return it to the staging area", do.to_staging("it engaged")),
        ),
    ),
    when="it this",
    routine=True,
)
constant("skinbark", no_restricted=1, enters_exhausted=1)
constant("skinbark", "foe Orc", when="this attacking alone", no_defense=1)
response(
    "gamling",
    "discarded",
    do.to_hand("it discard"),
    cost=EXHAUST_THIS,
    when="it Rohan ally",
    yours=True,
)
playing("staff-of-lebethron", "Gondor|Hobbit hero")
response(
    "staff-of-lebethron",
    "defender-declared",
    do.discard_shadow("foe"),
    cost=EXHAUST_THIS,
    when=both("it host", "foe unaware"),
    routine=True,
)
forced(
    "ambush",
    "entered-staging",
    do.attach("this staging", "it"),
    when=both("this staging", "it enemy"),
    early=True,
    which="Which enemy walks into the Ambush?",
)
action(
    "ambush",
    do.for_each("host your", do.discard("this"), do.declare_attack("it")),
    phase="combat",
    anyone=True,
    use="prevent",
)
playing("snowmane", "Rohan hero")
constant("snowmane", when="host theoden", restricted=-1)
response("snowmane", "quest-succeeded", do.ready("host committed"), routine=True)
response(
    "taste-it-again",
    "defended",
    do.ready("it"),
    vengeance(2),
    when=both("it hero", "other unaware"),
    yours=True,
)
playing("in-the-shadows", extra_cost=STEALTH_DISCOUNT)
action(
    "in-the-shadows",
    do.modify("your unaware enemy", "phase", attack=-1, defense=-1),
    phase="combat",
    use="prevent defence attack",
)
_THREAT, _RESOLVE = do.total("it", "threat"), do.total("Ring-bearer", "willpower")
_COWED = do.plus(_THREAT, do.times(_RESOLVE, -1))
action(
    "speak-your-promise",
    do.choose(
        "Cow which enemy?",
        "your enemy",
        do.if_less(_THREAT, _RESOLVE, do.modify("it", "phase", attack=_COWED, defense=_COWED)),
    ),
    cost=(do.ready("Ring-bearer"),),
    use="prevent defence attack",
)
