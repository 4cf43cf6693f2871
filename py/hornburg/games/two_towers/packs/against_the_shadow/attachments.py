"""The attachments of Against the Shadow."""

from hornburg.games.two_towers.packs.player_effects import EXHAUST_THIS, record, trap
from hornburg.games.two_towers.rules import vocabulary as do
from hornburg.games.two_towers.rules.abilities import (
    action,
    both,
    constant,
    forced,
    playing,
    response,
)
from hornburg.kernel import Step


def ranger_spikes(card: str) -> None:
    trap(card)
    constant(card, "host", threat=-2, no_checks=1)


def book_of_eldacar(card: str) -> None:
    record(card, "tactics")


def spear_of_the_citadel(card: str) -> None:
    playing(card, "character sphere:tactics", one_each=True)
    response(card, "defender-declared", do.damage("foe", 1), when="it host", routine=True)


def _draws_on_the_pool(name: str, stat: str) -> None:
    playing(name, "Gondor|Dúnedain hero")
    boost = do.modify("host", "phase", trait="", **{stat: do.total("host", "resources")})
    action(name, boost, cost=(do.spend("host", 1),), worth="host value:resources>1", limit="phase")


def blood_of_numenor(card: str) -> None:
    _draws_on_the_pool(card, "defense")


def gondorian_shield(card: str) -> None:
    playing(card, "hero", one_each=True)
    constant(card, "host", defense=do.depending("host Gondor", 2, 1))


def ring_of_barahir(card: str) -> None:
    playing(card, "hero")
    constant(card, "host", hit_points=do.count("Artifact attachment on:host"))
    constant(card, "host", when="host titled:Aragorn", lore_icon=1)


def mighty_prowess(card: str) -> None:
    playing(card, "hero sphere:tactics", one_each=True)
    response(
        card,
        "slew",
        do.choose("damage-enemy", "enemy non-other trait-of:other", do.damage("it", 1)),
        when="it host",
        routine=True,
    )


def lord_of_morthond(card: str) -> None:
    playing(card, "Gondor|Outlands hero")
    response(
        card,
        "played",
        do.draw(),
        when=both("it lore|spirit|tactics ally", do.every_hero("leadership")),
        yours=True,
    )


def ithilien_pit(card: str) -> None:
    trap(card)
    constant(card, "host", exposed=1)


def sword_of_morthond(card: str) -> None:
    playing(card, "Gondor ally")
    constant(card, "host", trait="Outlands")


def gondorian_fire(card: str) -> None:
    _draws_on_the_pool(card, "attack")


def map_of_earnil(card: str) -> None:
    record(card, "spirit")


def ranger_bow(card: str) -> None:
    playing(card, "Ranger character")
    action(
        card,
        do.choose("damage-enemy", "staging enemy", do.damage("it", 1)),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
        use="quest spare",
    )


def palantir(card: str) -> None:
    def gaze(kind: str) -> tuple[Step, ...]:
        hits, misses = do.count(f"$seen {kind}"), do.count(f"$seen non-{kind}")
        tally = (do.repeat(hits, do.draw()), do.repeat(misses, do.raise_threat(2)))
        return (do.look_at_top(3, *tally, deck="encounter-deck"),)

    playing(card, "Noble hero")
    # Encounter cards bring allies and events into that deck.
    kinds = (*do.ENCOUNTER_KINDS, "ally", "event")
    action(
        card,
        do.if_any("encounter-deck top:1", do.name_one(kinds, gaze)),
        cost=(*EXHAUST_THIS, do.exhaust("host")),
        phase="planning",
    )


def tome_of_atanatar(card: str) -> None:
    record(card, "leadership")


def poisoned_stakes(card: str) -> None:
    trap(card)
    forced(card, "round-ends", do.damage("host", 2), when="this attached")


def visionary_leadership(card: str) -> None:
    playing(card, "Gondor hero")
    constant(card, "Gondor character", when="host value:resources", willpower=1)


def spear_of_the_mark(card: str) -> None:
    playing(card, "Rohan character")
    constant(card, "host", attack=do.depending(do.all_of("host attacking", "foe staging"), 2, 1))


def steed_of_the_mark(card: str) -> None:
    playing(card, "Gondor|Rohan hero")
    response(card, "committed", do.ready("host"), cost=(do.spend("host", 1),), when="it host")


def scroll_of_isildur(card: str) -> None:
    record(card, "lore")
