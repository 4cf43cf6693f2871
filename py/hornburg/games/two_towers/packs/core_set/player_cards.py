"""The player cards of the core set."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_CONDITION,
    EXHAUST_THIS,
    draws,
    from_the_deck,
    heal_a_hero,
    peek_at_shadow,
    take_one,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    reads_topmost,
    response,
)
from hornburg.games.two_towers.rules.timing import has_ended

LOOK_AHEAD = do.look("encounter-deck top:1")


def aragorn_leadership(card: str) -> None:
    response(card, "committed", do.ready("this"), cost=(do.spend("this", 1),), when="it this")


def theodred(card: str) -> None:
    response(
        card,
        "committed",
        do.choose(f"{card}.hero", "committed hero", do.add_resources("it", 1)),
        when="it this",
        routine=True,
    )


def gloin(card: str) -> None:
    response(card, "damaged", do.add_resources("this", do.THAT_MUCH), when="it this", routine=True)


def gimli_hero(card: str) -> None:
    constant(card, attack=do.total("this", "damage"))


def legolas_hero(card: str) -> None:
    response(card, "slew", do.quest_progress(2), when="it this", routine=True)


def thalin(card: str) -> None:
    forced(
        card,
        "revealing",
        do.damage("it", 1),
        when=both("this committed", "it enemy", from_the_deck),
        early=True,
    )


def eowyn(card: str) -> None:
    action(
        card,
        do.modify("this", "phase", willpower=1),
        cost=(do.discard_from_hand(),),
        limit="round-each",
        anyone=True,
        use="quest self",
    )


def eleanor(card: str) -> None:
    # The replacement card comes after the cancelled card's keywords, just as one more Surge would.
    response(
        card,
        "revealing",
        do.and_then(do.cancel_when_revealed("it treachery"), do.gain_surge("it")),
        cost=EXHAUST_THIS,
        when=from_the_deck,
    )


def dunhere(card: str) -> None:
    constant(card, reaches_staging=1)
    constant(card, when=both("this attacking alone", "foe staging"), attack=1)


def denethor(card: str) -> None:
    action(
        card,
        do.and_then(
            LOOK_AHEAD,
            do.either(
                do.option("leave-on-top"),
                do.option("move-to-bottom", do.to_bottom("encounter-deck top:1")),
            ),
        ),
        cost=EXHAUST_THIS,
        use="spare",
    )


def glorfindel(card: str) -> None:
    action(
        card,
        do.choose("heal-character", "character", do.heal("it", 1)),
        cost=(do.spend("this", 1),),
        limit="round",
        use="heal",
    )


def beravor(card: str) -> None:
    action(card, draws(2), cost=EXHAUST_THIS, limit="round", use="spare")


def faramir_ally(card: str) -> None:
    action(
        card,
        do.choose_player("whose-characters", do.modify("your character", "phase", willpower=1)),
        cost=EXHAUST_THIS,
        use="quest",
    )


def son_of_arnor(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("engage-enemy", "staging|engaged enemy non-your", do.engage("it")),
        when="it this",
    )


def snowbourn_scout(card: str) -> None:
    response(
        card,
        "entered",
        do.choose("progress-where:1", "location", do.progress("it", 1)),
        when="it this",
        routine=True,
    )


def longbeard_orc_slayer(card: str) -> None:
    response(card, "entered", do.damage("Orc enemy", 1), when="it this", routine=True)


def brok_ironfist(card: str) -> None:
    response(
        card,
        "left",
        do.put_into_play("this"),
        when="it Dwarf hero",
        yours=True,
        in_hand=True,
    )


def ever_vigilant(card: str) -> None:
    action(card, do.choose("ready-ally", "ally", do.ready("it")), use="ready")


def common_cause(card: str) -> None:
    action(
        card,
        do.choose(
            "exhaust-hero",
            "your hero",
            do.exhaust("it"),
            do.choose("ready-hero", "hero non-it", do.ready("it")),
        ),
        use="ready",
    )


def for_gondor(card: str) -> None:
    action(
        card,
        do.modify("character", "phase", attack=1),
        do.modify("Gondor character", "phase", defense=1),
        use="defence attack",
    )


def sneak_attack(card: str) -> None:
    action(
        card,
        do.choose(
            "ally-into-play",
            "your hand ally",
            do.put_into_play("it"),
            do.later("phase-ends", "it", do.to_hand("it in-play")),
        ),
        use="muster prevent",
    )


def valiant_sacrifice(card: str) -> None:
    response(card, "left", do.by("who", do.draw(2)), when="it ally")


def grim_resolve(card: str) -> None:
    action(card, do.ready("character"), use="ready")


def steward_of_gondor(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", trait="Gondor")
    action(card, do.add_resources("host", 2), cost=EXHAUST_THIS, use="income")


def celebrians_stone(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=2)
    constant(card, "host", when="host titled:Aragorn", spirit_icon=1)


def gondorian_spearman(card: str) -> None:
    response(card, "defender-declared", do.damage("foe", 1), when="it this", routine=True)


def beorn(card: str) -> None:
    action(
        card,
        do.modify("this", "phase", attack=5),
        do.later("phase-ends", "this", do.shuffle_in("this in-play")),
        when=lambda game: not has_ended(game, "phase"),
        limit="round",
        use="attack self",
    )


def blade_mastery(card: str) -> None:
    action(
        card,
        do.choose("which-character", "character", do.modify("it", "phase", attack=1, defense=1)),
        use="defence attack",
    )


def rain_of_arrows(card: str) -> None:
    action(
        card,
        do.choose_player("whose-enemies", do.damage("your enemy", 1)),
        cost=(do.choose(f"{card}.archer", "your ranged character", do.exhaust("it")),),
        use="prevent finish",
    )


def feint(card: str) -> None:
    action(
        card,
        do.choose("hold-off-enemy", "engaged enemy", do.hold_off("it", "phase")),
        phase="combat",
        use="prevent",
    )


def quick_strike(card: str) -> None:
    action(
        card,
        do.choose(
            f"{card}.striker",
            "your character",
            do.exhaust("it"),
            do.by_the_rules(do.choose(f"{card}.enemy", "enemy", do.strike("other", "it"))),
        ),
        use="prevent",
    )


def thicket_of_spears(card: str) -> None:
    playing(card, pools=3)
    action(
        card,
        do.choose_player(f"{card}.player", do.hold_off("your enemy", "phase")),
        use="prevent",
    )


def swift_strike(card: str) -> None:
    response(card, "defender-declared", do.damage("foe", 2))


def stand_together(card: str) -> None:
    action(
        card,
        do.choose_player(f"{card}.player", do.modify_all("you", "phase", many_defenders=1)),
        use="prevent",
    )


def blade_of_gondolin(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", when=both("host attacking", "foe Orc"), attack=1)
    response(card, "slew", do.quest_progress(1), when="it host", routine=True)


def citadel_plate(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", hit_points=4)


def dwarven_axe(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", attack=do.plus(1, do.count("host Dwarf")))


def horn_of_gondor(card: str) -> None:
    playing(card, "hero")
    response(card, "destroyed", do.add_resources("host", 1), when="it character", routine=True)


def wandering_took(card: str) -> None:
    action(
        card,
        do.choose_player(f"{card}.player", do.take_control("this"), do.raise_threat(3)),
        cost=(do.pay_threat(3),),
        limit="round",
        use="engagement",
    )


def lorien_guide(card: str) -> None:
    response(card, "committed", do.progress("active", 1), when="it this", routine=True)


def northern_tracker(card: str) -> None:
    response(
        card,
        "committed",
        do.progress("staging location", 1),
        when="it this",
        routine=True,
    )


def the_galadhrims_greeting(card: str) -> None:
    action(
        card,
        do.either(
            do.option(f"{card}.one", do.choose_player("whose", do.reduce_threat(6))),
            do.option(f"{card}.each", do.by("each", do.reduce_threat(2))),
        ),
        use="engagement threat",
    )


def strength_of_will(card: str) -> None:
    response(
        card,
        "travelled",
        do.progress("it", 2),
        cost=(
            do.choose(f"{card}.character", "your spirit|spirit_icon character", do.exhaust("it")),
        ),
    )


def hasty_stroke(card: str) -> None:
    response(card, "shadow-turned", do.cancel_shadow())


def will_of_the_west(card: str) -> None:
    action(
        card,
        do.and_then(
            do.choose_player("whose-discard", do.shuffle_in("your discard")),
            do.put("this", "removed"),
        ),
        use="planning",
    )


def a_test_of_will(card: str) -> None:
    response(card, "revealing", do.cancel_when_revealed("it"), when=from_the_deck)


def stand_and_fight(card: str) -> None:
    playing(card, "discard ally non-neutral", extra_cost=do.printed("it", "cost"))
    action(card, do.if_able(do.put_into_play("it")), use="prevent")


def a_light_in_the_dark(card: str) -> None:
    action(
        card,
        do.choose("return-enemy", "engaged enemy", do.to_staging("it")),
        use="prevent",
    )


def dwarven_tomb(card: str) -> None:
    action(
        card,
        do.choose("take-back", "your discard spirit", do.to_hand("it")),
        use="planning",
    )


def fortune_or_fate(card: str) -> None:
    action(
        card,
        do.choose(f"{card}.hero", "discard hero", do.by("it", do.put_into_play("it"))),
        use="prevent",
    )


def the_favor_of_the_lady(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=1)


def power_in_the_earth(card: str) -> None:
    playing(card, "location")
    constant(card, "host", threat=-1)


def unexpected_courage(card: str) -> None:
    playing(card, "hero")
    action(card, do.ready("host"), cost=EXHAUST_THIS, use="ready")


def daughter_of_the_nimrodel(card: str) -> None:
    action(
        card,
        heal_a_hero(2),
        cost=EXHAUST_THIS,
        use="heal spare",
    )


def erebor_hammersmith(card: str) -> None:
    reads_topmost(card, "attachment")
    response(
        card,
        "played",
        do.choose_player(f"{card}.player", do.to_hand("your discard attachment topmost")),
        when="it this",
        routine=True,
    )


def henamarth_riversong(card: str) -> None:
    action(card, LOOK_AHEAD, cost=EXHAUST_THIS, use="spare")


def miner_of_the_iron_hills(card: str) -> None:
    response(card, "entered", DISCARD_CONDITION, when="it this")


def gleowine(card: str) -> None:
    action(card, draws(1), cost=EXHAUST_THIS, use="spare")


def lore_of_imladris(card: str) -> None:
    action(card, do.choose("heal-character", "character", do.heal("it")), use="heal")


def loriens_wealth(card: str) -> None:
    action(card, draws(3), use="planning")


def radagasts_cunning(card: str) -> None:
    action(
        card,
        do.choose(
            "ignore-enemy", "staging enemy non-no_threat", do.modify("it", "phase", no_threat=1)
        ),
        phase="quest",
        use="quest",
    )


def secret_paths(card: str) -> None:
    action(
        card,
        do.choose(
            "ignore-location",
            "staging location non-no_threat",
            do.modify("it", "phase", no_threat=1),
        ),
        phase="quest",
        use="quest",
    )


def gandalfs_search(card: str) -> None:
    playing(card, most_x=do.count("deck"))
    action(card, do.choose_player("whose-deck", take_one(do.THAT_MUCH)), use="planning")


def beorns_hospitality(card: str) -> None:
    action(card, do.choose_player("whose-heroes", do.heal("your hero")), use="heal")


def forest_snare(card: str) -> None:
    playing(card, "engaged enemy")
    constant(card, "host", cannot_attack=1)


def protector_of_lorien(card: str) -> None:
    playing(card, "hero")
    action(
        card,
        do.either(
            do.option("more-willpower:1", do.modify("host", "phase", willpower=1)),
            do.option("more-defense:1", do.modify("host", "phase", defense=1)),
        ),
        cost=(do.discard_from_hand(),),
        limit="phase",
        times=3,
        use="quest defence self",
    )


def dark_knowledge(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=-1)
    response(card, "shadow-dealt", peek_at_shadow(), cost=EXHAUST_THIS, yours=True)


def self_preservation(card: str) -> None:
    playing(card, "character")
    action(card, do.heal("host", 2), cost=EXHAUST_THIS, use="heal spare")


def gandalf_ally(card: str) -> None:
    forced(card, "round-ends", do.discard("this in-play"))
    response(
        card,
        "entered",
        do.either(
            do.option(f"{card}.threat", do.reduce_threat(5)),
            do.option(f"{card}.draw", do.draw(3)),
            do.option(f"{card}.damage", do.choose("which-enemy", "enemy", do.damage("it", 4))),
        ),
        when="it this",
        routine=True,
    )
