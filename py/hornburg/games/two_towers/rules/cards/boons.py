"""Boons. `campaign.arrival` brings them into a game."""

from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    Steps,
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
    note,
)
from hornburg.kernel import Step

TO_VICTORY: Steps = (do.put("this", "victory"),)


def used_up(name: str) -> Steps:
    """To the victory display, and out of the campaign pool if this game is won."""
    return (*TO_VICTORY, note("spent", name))


def two_of(*options: do.Option) -> Step:
    return do.either(
        *(
            do.option(
                label, *steps, do.if_able(do.either(*(it for it in options if it[0] != label)))
            )
            for label, steps in options
        )
    )


# From the first six parts

action(
    "mr-underhill",
    do.choose("Which enemy cannot attack you?", "your enemy", do.hold_off("it", "round")),
    cost=TO_VICTORY,
    use="prevent",
)
constant("tireless-ranger", "host", defense=1, trait="Ranger")
constant("skilled-healer", "host", hit_points=2, trait="Healer")
constant("valiant-warrior", "host", attack=1, trait="Warrior")
constant("noble-hero", "host", willpower=1, trait="Noble")

constant("gildor-inglorion", follows_first=1)
forced(
    "gildor-inglorion",
    "round-ends",
    do.either(
        do.option("Spend a Fellowship resource to keep him", do.spend("fellowship hero", 1)),
        do.option("Discard Gildor", do.discard("this in-play")),
    ),
)

playing("sting", "Hobbit hero")
constant("sting", "host", willpower=1, attack=1, defense=1)
response(
    "sting",
    "defender-declared",
    do.discard_top(do.damage("foe", do.printed("it", "threat"))),
    when="it host",
)
playing("mithril-shirt", "Ring-bearer")
constant("mithril-shirt", "host", defense=1, hit_points=1)
playing("glamdring", "Warrior|Gandalf hero|Gandalf")
constant("glamdring", "host", attack=2)
response("glamdring", "slew", do.draw(), when=both("it host", "other Orc"), routine=True)
playing("anduril", "Noble|Aragorn hero")
constant("anduril", "host", willpower=1, attack=1, defense=1)
response(
    "anduril",
    "defended",
    do.for_each("other", do.strike("host", "it", True)),
    cost=EXHAUST_THIS,
    when="it host",
)

action(
    "phial-of-galadriel",
    do.modify("your enemy", "round", attack=-4),
    cost=used_up("phial-of-galadriel"),
    use="prevent",
)
action(
    "three-golden-hairs",
    do.and_then(do.by("each", do.reduce_threat(3)), do.by("each", do.draw(3))),
    cost=used_up("three-golden-hairs"),
    use="threat",
)
action(
    "lorien-rope",
    do.modify("staging location", "phase", threat=-2),
    cost=used_up("lorien-rope"),
    use="quest",
)
action("leaf-wrapped-lembas", do.ready("hero"), cost=used_up("leaf-wrapped-lembas"), use="ready")
action(
    "old-bogey-stories",
    do.shuffle_in("your hand"),
    do.draw(6),
    cost=TO_VICTORY,
    when=lambda game: len(game.hand(game.you)) >= 6,
    use="planning",
)
response(
    "ho-tom-bombadil",
    "revealing",
    do.cancel_when_revealed("it"),
    cost=used_up("ho-tom-bombadil"),
    when=from_the_deck,
)

# From this box

response(
    "intimidation",
    "attacker-declared",
    do.modify("foe non-unique", "attack", defense=-2),
    cost=EXHAUST_THIS,
    when="it host alone",
)
action(
    "hands-of-a-healer",
    heal_a_hero(3),
    cost=(do.exhaust("host"), *EXHAUST_THIS),
    use="heal spare",
)
response(
    "forewarned",
    "defender-declared",
    do.discard_shadow("foe non-unique"),
    cost=EXHAUST_THIS,
    when="it host",
    routine=True,
)
response(
    "leader-of-men",
    "quest-succeeded",
    do.add_resources("host committed", 1),
    cost=EXHAUST_THIS,
    routine=True,
)
constant("beyond-all-hope", "host", willpower=1, attack=1, defense=1, no_treacheries=1)

playing("palantir-of-orthanc", "aragorn-fellowship")
action(
    "palantir-of-orthanc",
    do.discard_top(
        do.if_less(
            do.printed("it", "threat"),
            do.total("host", "willpower"),
            do.may(
                "Give up the Palantír: a player reveals one card fewer",
                *used_up("palantir-of-orthanc"),
                do.choose_player(
                    "Who reveals one card fewer?", do.modify_all("you", "phase", extra_reveals=-1)
                ),
                decline="Keep the Palantír",
            ),
        )
    ),
    cost=(do.exhaust("host"), *EXHAUST_THIS),
    phase="quest",
    use="muster",
)

playing("brace-of-coneys", only_if="your Ring-bearer", needs="You must control the Ring-bearer.")
action(
    "brace-of-coneys",
    two_of(
        do.option(
            "A hero gains 2 resources", do.choose("Which hero?", "hero", do.add_resources("it", 2))
        ),
        do.option("A player draws 2 cards", draws(2)),
        do.option("Heal 2 damage from a hero", heal_a_hero(2)),
        do.option("A player's threat falls by 2", do.choose_player("Whose?", do.reduce_threat(2))),
    ),
    cost=TO_VICTORY,
    phase="planning",
    use="planning",
)
