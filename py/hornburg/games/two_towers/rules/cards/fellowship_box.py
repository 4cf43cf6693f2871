"""The player cards of The Black Riders and The Road Darkens."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
    unless,
)
from hornburg.games.two_towers.rules.cards.core_set import DISCARD_CONDITION
from hornburg.games.two_towers.rules.cards.player_effects import (
    EXHAUST_THIS,
    RING_AND_RESOURCE,
    draws,
    find_attachment,
    from_the_deck,
    swap_with_top,
)

HOBBIT_HEROES = do.count("your Hobbit hero")
STEALTH_DISCOUNT = do.times(do.count("your Hobbit|Ranger hero"), -1)

# The Black Riders

response(
    "frodo-black-riders",
    "revealing",
    do.and_then(do.cancel_and_shuffle_back("it"), do.by_the_rules(do.by("who", do.reveal()))),
    cost=RING_AND_RESOURCE,
    when=from_the_deck,
)
response(
    "sam-gamgee",
    "engaged",
    do.ready("this"),
    do.modify("this", "round", willpower=1, attack=1, defense=1),
    when="it unaware",
    yours=True,
    routine=True,
)
constant("merry", attack=HOBBIT_HEROES)
response(
    "merry",
    "slew",
    do.choose("Ready which attacker?", "attacking non-this", do.ready("it")),
    when="it this",
    routine=True,
)
constant("pippin", "enemy", engagement=HOBBIT_HEROES)
response("pippin", "engaged", do.draw(), when="it unaware", yours=True, routine=True)
action(
    "fatty-bolger",
    do.choose(
        "Ignore which enemy's Threat?",
        "staging enemy non-no_threat",
        do.if_able(do.raise_threat(do.total("it", "threat"))),
        do.modify("it", "phase", no_threat=1),
    ),
    cost=EXHAUST_THIS,
    limit="round",
    use="quest",
)
playing("bill-the-pony", extra_cost=do.times(do.count("your sam-gamgee"), -2))
constant("bill-the-pony", no_attachments=1)
constant("bill-the-pony", "Hobbit character", hit_points=1)
constant("barliman-butterbur", when=unless("your hero non-Hobbit"), takes_undefended=1)
response(
    "farmer-maggot",
    "entered",
    do.choose(
        "Damage which enemy?", "your enemy", do.damage("it", do.plus(1, do.count("it unaware")))
    ),
    when="it this",
    routine=True,
)
action(
    "halfling-determination",
    do.choose(
        "Which Hobbit?",
        "Hobbit character",
        do.modify("it", "phase", willpower=2, attack=2, defense=2),
    ),
    use="quest defence attack",
)
action(
    "smoke-rings",
    do.reduce_threat(do.count("your Pipe")),
    do.modify("hero with:Pipe", "phase", willpower=1),
    use="quest threat",
)
playing("take-no-notice", extra_cost=STEALTH_DISCOUNT)
action("take-no-notice", do.modify("enemy", "round", engagement=5), use="engagement")
action(
    "frodos-intuition",
    do.modify("your hero", "round", willpower=1),
    do.draw(HOBBIT_HEROES),
    use="quest",
)
playing("hobbit-cloak", "Hobbit hero non-with:hobbit-cloak")
constant("hobbit-cloak", "host", when=both("host defending", "foe unaware"), defense=2)
playing("dagger-of-westernesse", "hero")
constant("dagger-of-westernesse", "host", attack=1)
constant("dagger-of-westernesse", "host", when=both("host attacking", "foe unaware"), attack=1)
playing("hobbit-pipe", "Hobbit character non-with:hobbit-pipe")
response(
    "hobbit-pipe",
    "threat-reduced",
    do.draw(),
    cost=EXHAUST_THIS,
    when="other event",
    yours=True,
    routine=True,
)
playing("elf-stone", "active")
constant("elf-stone", "host", quest_points=1)
# Whether the first player holds an ally is their secret, so the response is always offered.
response(
    "elf-stone",
    "explored",
    do.if_able(
        do.by(
            "first", do.choose("Put an ally into play.", "your hand ally", do.put_into_play("it"))
        )
    ),
    when="it host",
    routine=True,
)

# The Road Darkens

response(
    "frodo-road-darkens",
    "defender-declared",
    do.and_then(do.for_each("foe", do.harmless()), do.raise_every_threat(2)),
    cost=RING_AND_RESOURCE,
    when="it this",
)
constant("gandalf-hero", "you", top_card_open=1)
for _guest in ("galadriel", "elrond"):
    forced(_guest, "round-ends", do.discard("this in-play"))
response("galadriel", "played", find_attachment(5), when="it this", routine=True)
constant("boromir", when=both("this defending", "foe unaware"), defense=2)
response("boromir", "damaged", do.ready("this"), when="it this", routine=True)
response(
    "elrond",
    "entered",
    do.either(
        do.option("Heal a hero fully", do.choose("Heal which hero?", "hero", do.heal("it"))),
        do.option("Each player draws a card", do.by("each", do.draw())),
        do.option("Discard a Condition", DISCARD_CONDITION),
    ),
    when="it this",
    routine=True,
)
response(
    "bilbo-baggins",
    "entered",
    do.search("Take which Pipe?", "your deck Pipe attachment", do.to_hand("it")),
    when="it this",
    routine=True,
)
action(
    "flame-of-anor",
    do.for_each(
        "your deck top:1",
        do.discard("it"),
        do.choose(
            "Which wizard?",
            "your Istari character",
            do.if_able(do.ready("it")),
            do.modify("it", "phase", attack=do.printed("other", "cost")),
        ),
    ),
    cost=(do.put("this", "victory"),),
    use="ready attack",
)
playing("gandalfs-staff", "Gandalf character")
action(
    "gandalfs-staff",
    do.either(
        do.option(
            "A hero gains a resource", do.choose("Which hero?", "hero", do.add_resources("it", 1))
        ),
        do.option("A player draws a card", draws(1)),
        do.option(
            "Discard a shadow card",
            do.choose("From which enemy?", "enemy non-unique", do.discard_shadow("it")),
        ),
    ),
    cost=EXHAUST_THIS,
    use="prevent spare",
)
playing("wizard-pipe", "Istari character non-with:wizard-pipe")
action(
    "wizard-pipe",
    do.choose("Put which card on your deck?", "your hand", swap_with_top("it")),
    cost=EXHAUST_THIS,
    use="planning",
)
playing("fellowship-of-the-ring", "Ring-bearer")
constant("fellowship-of-the-ring", "hero", willpower=1)
forced("fellowship-of-the-ring", "destroyed", do.discard("this in-play"), when="it character")
