"""The attachments of Ered Mithrin."""

from hornburg.games.two_towers.packs.player_effects import (
    DISCARD_THIS,
    EXHAUST_THIS,
    return_to_hand,
    trap_in_your_area,
)
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    playing,
    response,
)


def glamdring_lore_attachment(card: str) -> None:
    playing(card, "hero|titled:Gandalf character")
    constant(card, "host", attack=2)
    response(card, "slew", do.draw(), when="it host")


def outmatched(card: str) -> None:
    trap_in_your_area(card)
    response(card, "defended", do.ready("it"), when="other host")


def hauberk_of_mail(card: str) -> None:
    playing(card, "Dale|Warrior character", one_each=True)
    constant(card, "host", defense=1)
    constant(card, "host", when="host sentinel", hit_points=1)


def king_of_dale(card: str) -> None:
    playing(card, "Dale|Esgaroth hero")
    regalia = do.different("player-card on:host", "title")
    action(
        card, do.discount("Dale ally", regalia, no_match=True), cost=EXHAUST_THIS, phase="planning"
    )


def bow_of_yew(card: str) -> None:
    playing(card, "Dale|Warrior character")
    response(card, "attacker-declared", do.damage("other", 1), cost=EXHAUST_THIS, when="it host")


def map_of_rhovanion(card: str) -> None:
    playing(card, "Dale|Scout character", one_each=True)
    response(card, "committed", do.progress("active", 1), when="it host")


def necklace_of_girion(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", willpower=2, income=1)


def squires_helm(card: str) -> None:
    playing(card, "ally", one_each=True)
    constant(card, "host", hit_points=2)


def woodmens_clearing(card: str) -> None:
    playing(card, "location", one_each=True)
    response(card, "explored", do.by("first", do.reduce_threat(3)), when="it host")


def grey_cloak(card: str) -> None:
    playing(card, "Scout|sphere:spirit character", one_each=True)
    hide = do.modify_against_you("it", "phase", no_checks=1)
    action(
        card,
        do.choose("which-enemy", "staging enemy non-unique", hide),
        cost=(do.exhaust("host"), *DISCARD_THIS),
        phase="encounter",
    )


def the_arkenstone(card: str) -> None:
    playing(card, "hero")
    constant(card, "your unique character", willpower=1)
    hand_over = do.choose(
        "which-hero",
        "controlled hero non-your",
        do.attach("this", "it"),
        do.by("it", do.raise_threat(2)),
    )
    action(card, hand_over, cost=(do.pay_threat(2),), limit="round", use="quest threat")


def ancestral_armor(card: str) -> None:
    playing(card, "Noble|sphere:leadership character", one_each=True)
    constant(card, "host", defense=2, hit_points=2)


def woodmens_path(card: str) -> None:
    playing(card, "location value:progress=0")
    constant(card, "host", when="host active", one_quest_point=1)


def the_elvenking(card: str) -> None:
    playing(card, "Silvan hero")
    action(
        card,
        do.ready("host"),
        cost=(*EXHAUST_THIS, return_to_hand("your Silvan ally")),
        use="ready spare self",
    )


def orcrist(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", attack=2)
    response(card, "slew", do.add_resources("host", 1), when="it host")


def leather_boots(card: str) -> None:
    playing(card, "Ranger|sphere:lore character", one_each=True)
    response(
        card,
        "revealed",
        do.ready("host"),
        cost=EXHAUST_THIS,
        when=both("it location", do.FROM_THE_DECK),
        routine=True,
    )


def warrior_sword(card: str) -> None:
    playing(card, "Warrior|sphere:tactics character", one_each=True)
    constant(card, "host", attack=do.least(3, do.count("your enemy")))


def valiant_determination(card: str) -> None:
    playing(card, "ally")
    constant(card, "host", quests_unexhausted=1)


def ring_of_thror(card: str) -> None:
    playing(card, "Dwarf hero")
    action(
        card,
        do.discard_from_deck(1, do.ready("host"), do.bring_in("it discard attachment")),
        cost=EXHAUST_THIS,
        use="ready spare",
    )


def sting_tactics_attachment(card: str) -> None:
    playing(card, "Hobbit hero")
    constant(card, "host", willpower=1, attack=1, defense=1)
    # An enemy that dies of it is not destroyed by the attack, so an attacker is asked.
    response(card, "attacker-declared", do.damage("other", 1), when="it host")
    response(card, "defender-declared", do.damage("other", 1), when="it host", routine=True)


def round_shield(card: str) -> None:
    playing(card, "character")
    brace = do.modify("host", "attack", defense=2)
    response(card, "shadow-turned", brace, cost=EXHAUST_THIS, when="host defending")
    response(card, "shadow-turned", brace, cost=EXHAUST_THIS, when="host non-defending", idle=True)


def armor_of_erebor(card: str) -> None:
    playing(card, "Dale|Dwarf character")
    constant(card, "host", defense=1, sentinel=1)


def mithril_shirt_spirit_attachment(card: str) -> None:
    playing(card, "hero")
    response(card, "damaging", do.cancel_damage(1), when="it host", routine=True)


def radagasts_staff(card: str) -> None:
    playing(card, "titled:Radagast character")
    drive_off = do.choose("return-enemy", "your Creature enemy non-unique", do.to_staging("it"))
    uses = do.either(
        do.option(f"{card}.discount", do.discount("Creature ally", 2)),
        do.option(f"{card}.ready", do.choose("ready-ally", "Creature ally", do.ready("it"))),
        do.option("return-an-enemy", drive_off),
    )
    action(card, uses, cost=EXHAUST_THIS, use="ready")
