"""Burdens. `campaign.arrival` brings them into a game."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import both, constant, forced, shadow, when_revealed
from hornburg.games.two_towers.rules.cards.encounter_effects import all_attack_you
from hornburg.games.two_towers.rules.state import NONE

REVEAL = do.option("Reveal an encounter card", do.reveal())
EXHAUST_RING_BEARER = do.option("Exhaust the Ring-bearer", do.exhaust("Ring-bearer"))

for _condition in (
    "weight-of-the-ring",
    "lust-for-the-ring",
    "overcome-by-grief",
    "grievous-wound",
    "ill-fate",
    "sarumans-voice",
):
    constant(_condition, when="this attached", trait="Condition")

# From the first six parts

constant("gandalfs-delay", "players", opening_hand=-1)

constant("the-ring-draws-them", when="the-one-ring exhausted", uncancellable=1)
when_revealed(
    "the-ring-draws-them", do.later("phase-ends", NONE, do.by("first", do.engage("staging enemy")))
)

when_revealed("weight-of-the-ring", do.attach("this", "Ring-bearer"))
forced(
    "weight-of-the-ring",
    "quest-begins",
    do.either(
        do.option("Exhaust The One Ring", do.exhaust("the-one-ring")),
        do.option(
            "Reveal one more card in staging", do.modify_all("you", "phase", extra_reveals=1)
        ),
    ),
)

when_revealed("fear-of-discovery", do.by("first", do.either(EXHAUST_RING_BEARER, REVEAL)))
shadow("fear-of-discovery", do.raise_threat(3))

when_revealed("eaten-alive", do.by("first", do.assign(do.PLAYERS, "your hero")))
shadow("eaten-alive", do.choose("Which defender takes 1 damage?", "defending", do.damage("it", 1)))

when_revealed("panicked", do.by("first", do.raise_threat(3), do.pass_first_player()))
shadow("panicked", do.exhaust_character())

when_revealed(
    "overcome-by-terror",
    do.by("first", do.or_else(do.exhaust("the-one-ring"), do.if_able(do.discard_at_random(2)))),
)
shadow("overcome-by-terror", do.discard_at_random(1))

when_revealed(
    "lust-for-the-ring",
    do.choose("Which hero covets the Ring?", "hero non-fellowship", do.attach("this", "it")),
)
forced(
    "lust-for-the-ring",
    "exhausted",
    do.raise_every_threat(1),
    do.modify("host", "round", no_willpower=1),
    when=both("this attached", "it the-one-ring"),
)

when_revealed("shadow-of-fear", do.modify_all("character", "round", blank=1))
shadow("shadow-of-fear", do.modify("defending", "attack", no_defense=1))

when_revealed("pursued-by-the-enemy", do.by("each", all_attack_you("your enemy non-staging")))
shadow("pursued-by-the-enemy", do.attack_again("foe"))

forced(
    "overcome-by-grief",
    "destroyed",
    do.by(
        "first",
        do.choose("Which hero grieves?", "controlled hero", do.attach("this staging", "it")),
    ),
    when=both("this staging", "it character"),
)
forced(
    "overcome-by-grief",
    "destroyed",
    do.exhaust("host"),
    do.modify("host", "round", cannot_ready=1),
    when=both("this attached", "it character"),
    yours=True,
)

forced(
    "grievous-wound",
    "damaged",
    do.attach("this staging", "it"),
    when=both("this staging", "it hero"),
    which="Which hero takes the Grievous Wound?",
)
forced("grievous-wound", "exhausted", do.damage("host", 1), when="it host")

when_revealed("followed-by-night", do.engage("encounter-discard enemy topmost"))

when_revealed(
    "ill-fate", do.choose("Which hero is ill-fated?", "your hero", do.attach("this", "it"))
)
forced(
    "ill-fate",
    "destroyed",
    do.raise_threat(2),
    when=both("this attached", "it character"),
    yours=True,
)

# From this box

forced("poisoned-counsels", "drawn", do.discard("your hand non-this"))

when_revealed(
    "sarumans-voice",
    do.choose(
        "Which hero heeds the voice?", "committed hero", do.uncommit("it"), do.attach("this", "it")
    ),
)
for _deed in ("committed", "attacker-declared", "defender-declared", "used"):
    forced("sarumans-voice", _deed, do.discard_from_hand(), when="it host")

forced(
    "the-searching-eye",
    "drawn",
    do.either(
        REVEAL,
        do.option(
            "Exhaust each of your heroes",
            # It is done in full only if all of them are ready.
            do.if_none("your exhausted hero", do.if_able()),
            do.exhaust("your hero"),
        ),
    ),
)

forced(
    "a-heavy-burden",
    "planning-ends",
    do.either(
        do.option("Each player's threat rises by 1", do.raise_every_threat(1)), EXHAUST_RING_BEARER
    ),
)
