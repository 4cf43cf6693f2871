"""Part 8: Helm's Deep."""

from hornburg.games.two_towers.content.cards import CARDS
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    both,
    constant,
    forced,
    shadow,
    stage,
    unless,
    when_revealed,
    whenever,
)
from hornburg.games.two_towers.rules.cards.encounter_effects import shared_damage
from hornburg.games.two_towers.rules.combat import enemies_of
from hornburg.games.two_towers.rules.groups import held, word
from hornburg.games.two_towers.rules.state import Card, Saga

DEFENSE = "the-defense-of-helms-deep"
ROUNDS_TO_DAWN = 8


def _matches_a_hero(game: Saga, card: Card) -> bool:
    spheres = {CARDS[it.name].sphere for it in held(game, game.you, "hero")}
    return CARDS[card.name].sphere in spheres


word("in-your-spheres", _matches_a_hero)

_REINFORCEMENTS = (
    do.shuffle_in("encounter-discard"),
    do.repeat(do.PLAYERS, do.discard_until("enemy", do.to_staging("it"))),
)

stage(
    "the-king-of-the-golden-hall",
    side_a=(
        do.put(f"encounter-deck {DEFENSE}", "aside"),
        do.put("encounter-deck deeping-wall topmost", "aside"),
        do.by("each", do.put("encounter-deck soldier-of-isengard topmost", "aside")),
        do.either(
            do.option(
                "Stay a round at Edoras; everyone takes Poisoned Counsels",
                do.by_all(do.from_the_box("poisoned-counsels")),
            ),
            do.option("Ride to Helm's Deep at once", do.advance(2)),
        ),
    ),
    side_b=(
        do.by(
            "each",
            do.choose(
                "Put an ally from your hand into play.",
                "your hand ally in-your-spheres",
                do.put_into_play("it"),
            ),
        ),
    ),
)
constant("the-king-of-the-golden-hall", "players", skip_quest=1, skip_combat=1)
forced("the-king-of-the-golden-hall", "round-ends", do.advance(2))

stage(
    "assault-on-helms-deep",
    side_a=(
        do.to_staging(f"aside {DEFENSE}"),
        do.to_staging("aside soldier-of-isengard"),
        do.make_active("aside deeping-wall"),
        do.shuffle(),
        do.by("each", do.reveal()),
    ),
)
forced(
    "assault-on-helms-deep",
    "combat-ends",
    do.if_less(do.count("staging enemy"), do.PLAYERS, do.reveal()),
)
forced("assault-on-helms-deep", "round-ends", do.progress("this", do.count("staging enemy")))

stage(
    "the-hosts-of-isengard",
    side_a=(
        do.or_else(
            do.search(
                "Take Helm's Gate from where?",
                "encounter-deck|encounter-discard|victory helms-gate",
                do.to_staging("it"),
                do.make_active("it"),
            ),
            do.shuffle(),
            do.if_none(
                "active helms-gate",
                do.choose("Which Helm's Gate?", "staging helms-gate", do.make_active("it")),
            ),
        ),
    ),
)
forced("the-hosts-of-isengard", "quest-resolved", do.if_less(do.THAT_MUCH, 1, do.reveal()))

stage("the-wall-is-breached", side_a=_REINFORCEMENTS, defeated=(do.lose("helms-deep-fell"),))
forced("the-wall-is-breached", "destroyed", do.progress("this", 1), when="it character")

stage("the-king-rides-out", side_a=_REINFORCEMENTS)
constant("the-king-rides-out", "players", skip_quest=1, cannot_reduce_threat=1)
whenever("the-king-rides-out", unless("enemy"), do.win())

constant(DEFENSE, "players", staging_threat=do.total("this", "resources"))
forced(DEFENSE, "quest-ends", do.add_resources("this", 1))
whenever(
    DEFENSE,
    lambda game: game.card(game.source).resources >= ROUNDS_TO_DAWN,
    do.put("this", "victory"),
    do.advance(5),
)

forced("wild-hillman", "enemy-attacked", do.progress("active", 1), when="it this")
shadow("wild-hillman", do.progress("active", 1), do.stronger(do.total("active", "progress")))

when_revealed("warrior-of-dunland", do.attack_you("this"))
forced("warrior-of-dunland", "killed", do.progress("active", 3), when="it this")

forced("soldier-of-isengard", "killed", do.quest_progress(1), when="it this")
shadow("soldier-of-isengard", do.exhaust_character())

constant("the-hornburg", "players", when="this active", archery_total=do.times(do.PLAYERS, -1))
forced("the-hornburg", "explored", shared_damage(do.count("enemy")), when="it this", early=True)

constant("deeping-wall", "hero", when="this active", defense=1)
forced("deeping-wall", "explored", do.raise_every_threat(4), when="it this", early=True)

constant("deeping-culvert", threat=lambda game: 1 + len(held(game, game.first, "ally")))
forced(
    "deeping-culvert",
    "explored",
    do.by(
        "each",
        do.search(
            "Choose an enemy to reveal.",
            "encounter-deck|encounter-discard enemy",
            do.reveal_card("it"),
        ),
    ),
    when="it this",
    early=True,
)

constant("postern-door", "hero", when="this active", attack=1)
forced(
    "postern-door",
    "explored",
    do.modify_all("players", "round", cannot_declare_attacks=1),
    when="it this",
    early=True,
)

forced(
    "helms-gate",
    "staging-ends",
    do.reveal(),
    when=both("this active", lambda game: not all(enemies_of(game, it) for it in game.order)),
)
forced(
    "helms-gate",
    "explored",
    do.modify_all("enemy", "round", engagement=-20, attack=2),
    when="it this",
    early=True,
)

when_revealed("scaling-ladders", do.attach("this", "active"))
constant("scaling-ladders", "enemy", when="this attached", threat=1)
constant("scaling-ladders", when="this attached", trait="Siege")
shadow("scaling-ladders", do.stronger(1), do.if_it_destroys(do.quest_progress(1)))

when_revealed(
    "devilry-of-saruman", do.progress("quest", 3), do.modify_all("character", "round", blank=1)
)
shadow("devilry-of-saruman", do.modify("foe", "round", attack=2, toughness=2))

when_revealed(
    "reckless-hate",
    do.or_else(
        do.choose("Which enemy attacks you?", "staging enemy highest:attack", do.attack_you("it")),
        do.gain_surge("this"),
    ),
)
shadow("reckless-hate", do.attack_again("foe"))

when_revealed(
    "night-without-end",
    do.either(
        do.option("Dawn comes a round later", do.spend(DEFENSE, 1)),
        do.option("Reveal 2 more encounter cards", do.reveal(2)),
    ),
)
shadow("night-without-end", do.after_this_attack(do.to_staging("foe")))
