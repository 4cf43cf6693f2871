"""Part 12: Shelob's Lair, with the encounter set The Great Spider."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    response,
    shadow,
    stage,
    travel,
    when_revealed,
)
from hornburg.games.two_towers.rules.cards.encounter_effects import ALL_DISCARD, DISCARD_AT_RANDOM
from hornburg.games.two_towers.rules.cards.gollum import flip_to_gollum
from hornburg.games.two_towers.rules.cards.orcs import REVEAL_ANOTHER
from hornburg.games.two_towers.rules.groups import find

_THE_GREAT_SPIDER = "blocked-tunnel|shelobs-poison|lurking-malice|rage-and-hunger"
_FEED_SHELOB = do.add_resources("shelob", 1)
_FEED_OR_FIGHT = do.either(
    do.option("Place a resource on Shelob", _FEED_SHELOB),
    do.option("Shelob attacks you", do.attack_you("shelob")),
)

stage(
    "the-stairs-of-cirith-ungol",
    side_a=(
        do.put(f"encounter-deck cleft-of-cirith-ungol|shelob|{_THE_GREAT_SPIDER}", "aside"),
        do.put_into_play("aside smeagol"),
        do.make_active("encounter-deck morgul-vale"),
        do.to_staging("encounter-deck smeagols-secret-way"),
        do.shuffle(),
    ),
)
constant("the-stairs-of-cirith-ungol", "Underground location", cannot_take_progress=1)
response(
    "the-stairs-of-cirith-ungol",
    "explored",
    do.discard("staging Nazgûl enemy"),
    cost=(do.by_all(do.discard_at_random(3)),),
    when="it smeagols-secret-way",
)
forced(
    "the-stairs-of-cirith-ungol", "quest-ends", do.advance(2), when="victory smeagols-secret-way"
)

stage(
    "the-spiders-pass",
    side_a=(
        do.to_staging("aside shelob"),
        do.put(f"aside {_THE_GREAT_SPIDER}", "encounter-discard"),
        do.shuffle_in("encounter-discard"),
    ),
)
constant("the-spiders-pass", "shelob", cannot_leave_staging=1)
constant("the-spiders-pass", "smeagol", cannot_attack=1, cannot_defend=1)
constant("the-spiders-pass", "players", one_ally=1)
constant("the-spiders-pass", most_per_round=4)

stage(
    "gollums-betrayal",
    side_a=(
        do.to_staging("aside cleft-of-cirith-ungol"),
        flip_to_gollum(),
        do.heal("shelob"),
        do.add_resources("shelob", do.PLAYERS),
    ),
)
forced("gollums-betrayal", "destroyed", do.put("it", "victory"), when="it gollum", early=True)
constant("gollums-betrayal", "shelob", shielded=1)
constant(
    "gollums-betrayal",
    when=lambda game: len(find(game, "victory shelob|gollum")) < 2,
    cannot_advance=1,
)

constant("shelob", no_attachments=1, threat=do.total("this", "resources"))
forced("shelob", "quest-begins", do.by("first", _FEED_OR_FIGHT))
# The Cleft's text, which works from the victory display.
constant(
    "shelob", when="victory cleft-of-cirith-ungol", attack=2, indestructible=-1, follows_first=1
)

when_revealed("morgul-orc", do.either(DISCARD_AT_RANDOM, REVEAL_ANOTHER))
shadow("morgul-orc", do.if_it_destroys(do.discard_at_random(1)))

when_revealed(
    "orc-of-cirith-ungol",
    do.either(ALL_DISCARD, do.option("The Orc attacks you", do.attack_you("this"))),
)

constant("morgul-vale", immune=1)
forced(
    "morgul-vale",
    "explored",
    do.search(
        "Take a Morgul Wraith from where?",
        "encounter-deck|encounter-discard morgul-wraith",
        do.to_staging("it"),
    ),
    do.either(ALL_DISCARD, do.option("Exhaust The One Ring", do.exhaust("the-one-ring"))),
    when="it this",
)

constant("smeagols-secret-way", immune=1)
travel(
    "smeagols-secret-way",
    do.either(do.option("Exhaust Sméagol", do.exhaust("smeagol")), ALL_DISCARD),
)
forced(
    "smeagols-secret-way",
    "explored",
    do.by(
        "each",
        do.either(do.option("Exhaust a character", do.exhaust_character()), DISCARD_AT_RANDOM),
    ),
    when="it this",
)

constant("cleft-of-cirith-ungol", immune=1)
travel("cleft-of-cirith-ungol", _FEED_SHELOB)

forced("the-spiders-lair", "explored", do.spend("shelob", 1), when="it this", early=True)
forced("the-spiders-lair", "became-active", do.attack_you("shelob"), when="it this")

constant("the-under-way", "Orc enemy", when="this staging", engagement=-5)
forced("the-under-way", "engaged", do.deal_shadow("it"), when=both("this staging", "it Orc"))
shadow("the-under-way", do.deal_shadow("foe"), do.deal_shadow("foe"))

constant("deep-dark-passage", "staging location", when="this staging", progress_reduction=1)
travel("deep-dark-passage", do.exhaust("smeagol"))

forced("den-of-night", "cancelled", _FEED_SHELOB, when="this staging")
travel("den-of-night", _FEED_SHELOB)

when_revealed(
    "exhalation-of-decay", do.by("each", do.discard_at_random(1), do.discard_attachment())
)
shadow("exhalation-of-decay", do.discard_attachment())

when_revealed(
    "many-openings",
    do.modify_all("staging location", "round", threat=1),
    do.if_less(do.count("staging location"), do.PLAYERS, do.reveal()),
)
shadow("many-openings", do.stronger(do.total("active", "threat")))

when_revealed("blocked-tunnel", do.make_active("this"))
action(
    "blocked-tunnel",
    do.progress("this", 3),
    cost=(
        do.choose(
            "Exhaust a character with a Weapon.", "your character with:Weapon", do.exhaust("it")
        ),
    ),
)

_STING = do.choose(
    "Shelob stings one of your heroes. Which?",
    "your hero non-with:shelobs-poison",
    do.attach("this", "it"),
    do.if_able(do.exhaust("it")),
)
when_revealed("shelobs-poison", _STING)
constant("shelobs-poison", "host", blank=1, cannot_ready=1)
constant("shelobs-poison", when="this attached", trait="Condition")
shadow("shelobs-poison", do.if_any("foe shelob", _STING))

when_revealed("lurking-malice", _FEED_OR_FIGHT)
shadow(
    "lurking-malice",
    do.if_any("foe shelob", _FEED_SHELOB, do.stronger(do.total("shelob", "resources"))),
)

when_revealed(
    "rage-and-hunger",
    do.modify("shelob", "phase", attack=2),
    do.by("each", do.attack_you("shelob")),
)
shadow("rage-and-hunger", do.if_any("foe shelob", do.attack_again("foe")))
