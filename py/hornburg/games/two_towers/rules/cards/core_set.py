"""The core set's player cards. Those with only numbers and keywords need no lines here."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
)
from hornburg.games.two_towers.rules.cards.player_effects import (
    EXHAUST_THIS,
    draws,
    from_the_deck,
    heal_a_hero,
    peek_at_shadow,
    take_one,
    to_bottom,
)

# Leadership

response(
    "aragorn-leadership", "committed", do.ready("this"), cost=(do.spend("this", 1),), when="it this"
)
response(
    "theodred",
    "committed",
    do.choose("Which questing hero gains a resource?", "committed hero", do.add_resources("it", 1)),
    when="it this",
    routine=True,
)
response("gloin", "damaged", do.add_resources("this", do.THAT_MUCH), when="it this", routine=True)
action(
    "faramir-ally",
    do.choose_player("Whose characters?", do.modify("your character", "phase", willpower=1)),
    cost=EXHAUST_THIS,
    use="quest",
)
response(
    "son-of-arnor",
    "entered",
    do.choose("Engage which enemy?", "staging|engaged enemy non-your", do.engage("it")),
    when="it this",
)
response(
    "snowbourn-scout",
    "entered",
    do.choose("Place 1 progress where?", "location", do.progress("it", 1)),
    when="it this",
    routine=True,
)
response("longbeard-orc-slayer", "entered", do.damage("Orc enemy", 1), when="it this", routine=True)
response(
    "brok-ironfist",
    "left",
    do.put_into_play("this"),
    when="it Dwarf hero",
    yours=True,
    in_hand=True,
)
action("ever-vigilant", do.choose("Ready which ally?", "ally", do.ready("it")), use="ready")
action(
    "common-cause",
    do.choose(
        "Exhaust which hero?",
        "your hero",
        do.exhaust("it"),
        do.choose("Ready which hero?", "hero non-it", do.ready("it")),
    ),
    use="ready",
)
action(
    "for-gondor",
    do.modify("character", "phase", attack=1),
    do.modify("Gondor character", "phase", defense=1),
    use="defence attack",
)
action(
    "sneak-attack",
    do.choose(
        "Put which ally into play?",
        "your hand ally",
        do.put_into_play("it"),
        do.later("phase-ends", "it", do.to_hand("it in-play")),
    ),
    use="muster prevent",
)
response("valiant-sacrifice", "left", do.by("who", do.draw(2)), when="it ally")
action("grim-resolve", do.ready("character"), use="ready")
playing("steward-of-gondor", "hero")
constant("steward-of-gondor", "host", trait="Gondor")
action("steward-of-gondor", do.add_resources("host", 2), cost=EXHAUST_THIS, use="income")
playing("celebrians-stone", "hero")
constant("celebrians-stone", "host", willpower=2)
constant("celebrians-stone", "host", when="host Aragorn", spirit_icon=1)

# Tactics

constant("gimli-hero", attack=do.total("this", "damage"))
response("legolas-hero", "slew", do.quest_progress(2), when="it this", routine=True)
forced(
    "thalin",
    "revealing",
    do.damage("it", 1),
    when=both("this committed", "it enemy", from_the_deck),
    early=True,
)
response(
    "gondorian-spearman", "defender-declared", do.damage("foe", 1), when="it this", routine=True
)
action(
    "beorn",
    do.modify("this", "phase", attack=5),
    do.later("phase-ends", "this", do.shuffle_in("this in-play")),
    limit="round",
    use="attack self",
)
action(
    "blade-mastery",
    do.choose("Which character?", "character", do.modify("it", "phase", attack=1, defense=1)),
    use="defence attack",
)
action(
    "rain-of-arrows",
    do.choose_player("Whose enemies?", do.damage("your enemy", 1)),
    cost=(do.choose("Exhaust a Ranged character.", "your ranged character", do.exhaust("it")),),
    use="prevent finish",
)
action(
    "feint",
    do.choose("Which enemy cannot attack?", "engaged enemy", do.hold_off("it", "phase")),
    phase="combat",
    use="prevent",
)
action(
    "quick-strike",
    do.choose(
        "Who strikes?",
        "your character",
        do.exhaust("it"),
        do.by_the_rules(do.choose("Strike which enemy?", "enemy", do.strike("other", "it"))),
    ),
    use="prevent",
)
playing("thicket-of-spears", pools=3)
action(
    "thicket-of-spears",
    do.choose_player("Whose enemies cannot attack?", do.hold_off("your enemy", "phase")),
    use="prevent",
)
response("swift-strike", "defender-declared", do.damage("foe", 2))
action(
    "stand-together",
    do.choose_player("Who stands together?", do.modify_all("you", "phase", many_defenders=1)),
    use="prevent",
)
playing("blade-of-gondolin", "hero")
constant("blade-of-gondolin", "host", when=both("host attacking", "foe Orc"), attack=1)
response("blade-of-gondolin", "slew", do.quest_progress(1), when="it host", routine=True)
playing("citadel-plate", "hero")
constant("citadel-plate", "host", hit_points=4)
playing("dwarven-axe", "hero")
constant("dwarven-axe", "host", attack=do.plus(1, do.count("host Dwarf")))
playing("horn-of-gondor", "hero")
response(
    "horn-of-gondor", "destroyed", do.add_resources("host", 1), when="it character", routine=True
)

# Spirit

action(
    "eowyn",
    do.modify("this", "phase", willpower=1),
    cost=(do.discard_from_hand(),),
    limit="round-each",
    anyone=True,
    use="quest self",
)
# The replacement card comes after the cancelled card's keywords, just as one more Surge would.
response(
    "eleanor",
    "revealing",
    do.and_then(do.cancel_when_revealed("it treachery"), do.gain_surge("it")),
    cost=EXHAUST_THIS,
    when=from_the_deck,
)
constant("dunhere", reaches_staging=1)
constant("dunhere", when=both("this attacking alone", "foe staging"), attack=1)
action(
    "wandering-took",
    do.choose_player("Who takes the Took?", do.take_control("this"), do.raise_threat(3)),
    cost=(do.pay_threat(3),),
    limit="round",
    use="engagement",
)
response("lorien-guide", "committed", do.progress("active", 1), when="it this", routine=True)
response(
    "northern-tracker",
    "committed",
    do.progress("staging location", 1),
    when="it this",
    routine=True,
)
action(
    "the-galadhrims-greeting",
    do.either(
        do.option(
            "One player's threat falls by 6", do.choose_player("Whose?", do.reduce_threat(6))
        ),
        do.option("Each player's threat falls by 2", do.by("each", do.reduce_threat(2))),
    ),
    use="engagement threat",
)
response(
    "strength-of-will",
    "travelled",
    do.progress("it", 2),
    cost=(
        do.choose(
            "Exhaust a Spirit character.", "your spirit|spirit_icon character", do.exhaust("it")
        ),
    ),
)
response("hasty-stroke", "shadow-turned", do.cancel_shadow())
action(
    "will-of-the-west",
    do.and_then(
        do.choose_player("Whose discard pile?", do.shuffle_in("your discard")),
        do.put("this", "removed"),
    ),
    use="planning",
)
response("a-test-of-will", "revealing", do.cancel_when_revealed("it"), when=from_the_deck)
playing("stand-and-fight", "discard ally non-neutral", extra_cost=do.printed("it", "cost"))
action("stand-and-fight", do.if_able(do.put_into_play("it")), use="prevent")
action(
    "a-light-in-the-dark",
    do.choose("Return which enemy?", "engaged enemy", do.to_staging("it")),
    use="prevent",
)
action(
    "dwarven-tomb",
    do.choose("Take back which card?", "your discard spirit non-hero", do.to_hand("it")),
    use="planning",
)
action(
    "fortune-or-fate",
    do.choose("Which hero returns?", "discard hero", do.by("it", do.put_into_play("it"))),
    use="prevent",
)
playing("the-favor-of-the-lady", "hero")
constant("the-favor-of-the-lady", "host", willpower=1)
playing("power-in-the-earth", "location")
constant("power-in-the-earth", "host", threat=-1)
playing("unexpected-courage", "hero")
action("unexpected-courage", do.ready("host"), cost=EXHAUST_THIS, use="ready")

# Lore

LOOK_AHEAD = do.look("encounter-deck top:1")
action(
    "denethor",
    do.and_then(
        LOOK_AHEAD,
        do.either(
            do.option("Leave it on top"),
            do.option("Move it to the bottom", to_bottom("encounter-deck top:1")),
        ),
    ),
    cost=EXHAUST_THIS,
    use="spare",
)
action(
    "glorfindel",
    do.choose("Heal which character?", "character", do.heal("it", 1)),
    cost=(do.spend("this", 1),),
    limit="round",
    use="heal",
)
action("beravor", draws(2), cost=EXHAUST_THIS, limit="round", use="spare")
action(
    "daughter-of-the-nimrodel",
    heal_a_hero(2),
    cost=EXHAUST_THIS,
    use="heal spare",
)
response(
    "erebor-hammersmith",
    "played",
    do.choose_player("From whose discard pile?", do.to_hand("your discard attachment topmost")),
    when="it this",
    routine=True,
)
action("henamarth-riversong", LOOK_AHEAD, cost=EXHAUST_THIS, use="spare")
DISCARD_CONDITION = do.choose("Discard which Condition?", "Condition attachment", do.discard("it"))
response("miner-of-the-iron-hills", "entered", DISCARD_CONDITION, when="it this")
action("gleowine", draws(1), cost=EXHAUST_THIS, use="spare")
action(
    "lore-of-imladris", do.choose("Heal which character?", "character", do.heal("it")), use="heal"
)
action("loriens-wealth", draws(3), use="planning")
for _name, _kind in (("radagasts-cunning", "enemy"), ("secret-paths", "location")):
    action(
        _name,
        do.choose(
            f"Ignore which {_kind}'s Threat?",
            f"staging {_kind} non-no_threat",
            do.modify("it", "phase", no_threat=1),
        ),
        phase="quest",
        use="quest",
    )
playing("gandalfs-search", most_x=do.count("deck"))
action("gandalfs-search", do.choose_player("Whose deck?", take_one(do.THAT_MUCH)), use="planning")
action("beorns-hospitality", do.choose_player("Whose heroes?", do.heal("your hero")), use="heal")
playing("forest-snare", "engaged enemy")
constant("forest-snare", "host", cannot_attack=1)
playing("protector-of-lorien", "hero")
action(
    "protector-of-lorien",
    do.either(
        do.option("+1 Willpower", do.modify("host", "phase", willpower=1)),
        do.option("+1 Defense", do.modify("host", "phase", defense=1)),
    ),
    cost=(do.discard_from_hand(),),
    limit="phase",
    times=3,
    use="quest defence self",
)
playing("dark-knowledge", "hero")
constant("dark-knowledge", "host", willpower=-1)
response("dark-knowledge", "shadow-dealt", peek_at_shadow(), cost=EXHAUST_THIS, yours=True)
playing("self-preservation", "character")
action("self-preservation", do.heal("host", 2), cost=EXHAUST_THIS, use="heal spare")

# Neutral

forced("gandalf-ally", "round-ends", do.discard("this in-play"))
response(
    "gandalf-ally",
    "entered",
    do.either(
        do.option("Reduce your threat by 5", do.reduce_threat(5)),
        do.option("Draw 3 cards", do.draw(3)),
        do.option(
            "Deal 4 damage to an enemy", do.choose("Which enemy?", "enemy", do.damage("it", 4))
        ),
    ),
    when="it this",
    routine=True,
)
